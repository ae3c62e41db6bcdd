title: A teaser, and a chat in Ukrainian
assistant: Помічник крамниці
workspace: kava/workspace.yaml
page: kava/page.yaml

scenes:
  - caption: A visitor opens the subscription page of a **Ukrainian** shop.
    visit: https://shop.example/uk/subscription

  - caption: The server knows this page, and offers a **teaser** before anyone asks.

  - caption: "The visitor takes it up: “Which plan suits me? I drink two cups a day.”"
    say: Який план мені підійде? П’ю дві чашки на день.

  - caption: "The agent recommends the weekly plan. “Sign me up, ground for filter.”"
    say: Оформіть, будь ласка. Помел під фільтр.
    steps:
      plan: The agent chooses the **weekly** plan…
      grind: …and a grind for **filter** coffee.
      name: It fills in the visitor's **name**.

  - caption: The last press is held, and even its buttons speak **the visitor's language**.
    confirm: true

  - caption: "The same protocol and the same safeguards, **in any language**."
