timeouts:
  approval_ms: 3600000 # time for the presenter to talk

sites:
  - key: wk_demo
    widgets: {default: {agent: support}}

agents:
  support:
    kind: script
    reasoning: true
    scenarios:
      - steps:
          - think: Order A-1042 arrived damaged, and cost €49. I will ask an operator to refund it.
            delay_ms: 110
          - call: refund
            args: {order: A-1042, amount: 49, reason: The dripper arrived cracked.}
            on_error: [{say: "I could not make the refund: {{result}}"}]
          - say: I am sorry about the dripper. {{result}}
            delay_ms: 110

tools:
  refund:
    title: Refund an order
    description: Sends money back to the customer's card.
    approval: operator
    input_schema:
      type: object
      properties:
        order: {type: string, title: Order}
        amount: {type: number, title: Amount in €}
        reason: {type: string, title: Reason}
    result: "€{{args.amount}} is on its way back to your card."
