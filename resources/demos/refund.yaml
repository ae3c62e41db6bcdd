title: A refund, edited and approved
assistant: Shop assistant
workspace: order/workspace.yaml
page: order/page.yaml

scenes:
  - caption: A customer wants their money back.
    say: The dripper came cracked. I want a refund.

  - caption: A refund cannot be undone, so the call **waits for an operator**.

  - caption: Only the dripper broke. The operator **corrects the amount**, and approves.
    decide: {type: edit, args: {amount: 28}}

  - caption: The tool ran with **28, not 49**, and the audit log says who decided.
