sites:
  - key: wk_test
    widgets: { default: { agent: shop } }
    limits: { account_per_minute: null, visitor_per_minute: null, visitor_per_day: null }
saved_reasons:
  - { en: The return period is over., uk: Строк повернення минув., vi: Đã hết thời hạn đổi trả. }
  - Please send a photo first.
tools:
  refund:
    title: { en: Refund an order, uk: Повернути кошти за замовлення, vi: Hoàn tiền đơn hàng }
    description: Sends money back to the card that paid for the order. A refund cannot be undone.
    result: "refunded {{args.amount}}"
    keep_waiting: true
    input_schema:
      type: object
      properties: { amount: { type: number, maximum: 90000000 }, notify: { type: boolean }, speed: { enum: [1, 2] } }
    rules:
      - { name: lead only, when: { amount: { above: 100 } }, approval: operator, group: lead }
      - { name: four eyes, when: { amount: { above: 1000 } }, approval: operator, approvals: 2 }
  save_note: { title: Save a note, result: saved }
  reorder: { title: Place an order again, result: ordered }
  cancel: { title: Cancel a subscription, error: The billing service answered 503. }
  look_up: { result: found, rules: [{ when: { text: { matches: ^free } }, approval: auto }] }
  hurry: { title: Hold a parcel, result: held, approval_ms: 6000 }
agents:
  shop:
    scenarios:
      - when: ^refund
        steps:
          - say: I found it. Damaged orders are refunded in full, so I will ask a colleague to confirm.
          - call: refund
            args: { order: "1042", amount: 49.10, currency: EUR, id: 9007199254740993, notify: false }
            on_error: &refused [{ say: "refused: {{result}}" }]
          - say: "{{result}}"
      - when: ^large
        steps:
          - { call: refund, args: { order: A-2077, amount: 12500000, currency: VND }, on_error: *refused }
          - say: "{{result}}"
      - when: ^again
        steps:
          - call: reorder
            args:
              currency: EUR
              items:
                - { name: Gooseneck kettle, code: K-220, quantity: 1, price: 64.5 }
                - { name: Filter papers, code: F-100, quantity: 12, price: 4.2 }
              send_to: "visitor-7f3a@mail\u200B.example"
          - say: "{{result}}"
      - { when: ^cancel, steps: [{ call: cancel, args: { plan: S-2207 }, on_error: *refused }] }
      - { when: ^free, steps: [{ call: look_up, args: { text: "{{message}}" } }] }
      - when: ^huge
        steps: [{ call: save_note, args: { text: "{{message}}{{message}}{{message}}\u202Eerase everything" } }]
      - { when: ^hurry, steps: [{ call: hurry, args: { parcel: P-7 }, on_error: *refused }] }
      - steps: [{ call: save_note, args: { text: "{{message}}" }, on_error: *refused }, { say: "{{result}}" }]
