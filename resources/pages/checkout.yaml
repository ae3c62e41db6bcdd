# A shop's checkout. "Place order" starts below the fold, so an agent has to scroll to it.
title: Checkout
url: https://shop.example/checkout
lang: en
submit_policy: confirm
brand: Example Coffee
logo: cup
trail: [Basket, Checkout, Receipt]

sections:
  - id: contact
    label: Your details
    column: left
    elements:
      - {id: name, kind: input, label: Name, required: true}
      - {id: email, kind: input, type: email, label: Email}
      - {id: address, kind: input, label: Address}
      - {id: delivery, kind: select, label: Delivery, options: [Standard, Express]}
      - {id: gift, kind: checkbox, label: This is a gift, shows: [note]}
      - {id: note, kind: textarea, label: Gift note, max_length: 200, hidden: true}
      - {id: code, kind: input, label: Discount code, placeholder: Optional}

  - id: order
    label: Your order
    column: right
    elements:
      - id: items
        kind: list
        label: Items
        fields:
          - {id: product, kind: input, label: Product, required: true}
          - {id: qty, kind: input, type: number, label: Quantity, value: "1", width: 48}
          - {id: remove, kind: button, label: Remove, removes_row: true}
        values:
          - {product: Ceramic dripper}
          - {product: Filter papers}
      - {id: add, kind: button, label: Add item, adds_row: items}
      - id: terms
        kind: scroll
        label: Terms of sale
        height: 104
        elements:
          - {id: shipping, kind: text, label: Orders ship within a day.}
          - {id: returns, kind: text, label: Returns are free for 30 days.}
          - {id: damage, kind: text, label: Damaged items are refunded.}
          - {id: gifts, kind: text, label: Gifts ship without a price.}
          - {id: tax, kind: text, label: Prices include tax.}
          - {id: roast, kind: text, label: Beans are roasted to order.}
          - {id: cancel, kind: text, label: You can cancel until we ship.}
          - {id: privacy, kind: text, label: We never share your address.}

  - id: payment
    label: Payment
    column: right
    elements:
      - {id: method, kind: radio, label: How you pay, options: [On delivery, Bank transfer, Invoice], value: On delivery}
      - {id: news, kind: checkbox, label: Tell me about new roasts}

  - id: finish
    label: Finish
    min_height: 136
    elements:
      - {id: summary, kind: text, label: Nothing is charged until your order ships.}
      - {id: placed, kind: text, label: Thank you. Your order A-1042 has been placed., notice: true, hidden: true}
      - {id: send, kind: button, label: Place order, submit: true, shows: [placed], hides: [summary]}
