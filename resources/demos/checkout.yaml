title: Checkout with a held press
assistant: Shop assistant

scenes:
  - caption: A visitor asks the shop's chat widget a question.
    say: Is Express next-day?

  - caption: Then they ask the agent to **do the work** for them.
    say: "Order this as a gift: express, 2 packs of filters and a kettle."
    steps:
      delivery: The agent chooses **Express** delivery, and the page reads the value back.
      "items[1].qty": It finds the second row of the basket, and makes it **2 packs**.
      gift: Ticking **This is a gift** uncovers a field, and the page reports that too.
      add: The agent **adds a row** to the basket…
      $new: …and fills in the field that has **just appeared**.
      send: "**Place order** submits the form, so the agent may only ask for that press."

  - caption: The press is **held**. Only the visitor can let it through.
    confirm: true

  - caption: The agent did the typing, and **the visitor made the decision**.
