title: Order A-1042
url: https://shop.example/orders/A-1042
brand: Example Coffee
logo: cup
trail: [Account, Order A-1042]

sections:
  - id: order
    label: Your order
    column: left
    elements:
      - {id: dripper, kind: input, label: Ceramic dripper, value: €28.00, readonly: true}
      - {id: beans, kind: input, label: "House blend, 500 g", value: €21.00, readonly: true}
      - {id: total, kind: input, label: Total paid, value: €49.00, readonly: true}

  - id: delivery
    label: Delivery
    column: right
    elements:
      - {id: status, kind: text, label: Delivered today., notice: true}
      - {id: address, kind: input, label: Address, value: "1 Sample Street, Exampleton", readonly: true}
      - {id: help, kind: text, label: "Something wrong? Tell us in the chat."}
