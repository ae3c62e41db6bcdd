title: Підписка
url: https://shop.example/uk
lang: uk
brand: Зразкова кава
logo: cup
trail: [Каталог, Підписка, Оплата]

sections:
  - id: box
    label: Ваша кава
    column: left
    elements:
      - {id: plan, kind: select, label: План, options: [Щомісяця, Щотижня]}
      - {id: grind, kind: select, label: Помел, options: [У зернах, Під фільтр, Під еспресо]}
      - {id: news, kind: checkbox, label: Повідомляти про новинки}
      - {id: wishes, kind: textarea, label: Побажання, placeholder: Необов’язково}

  - id: contact
    label: Ваші дані
    column: right
    elements:
      - {id: name, kind: input, label: Ім’я, required: true}
      - {id: delivery, kind: radio, label: Доставка, options: [Кур’єром, У поштомат], value: Кур’єром}
      - {id: terms, kind: text, label: Скасувати можна будь-коли.}
      - {id: thanks, kind: text, label: Дякуємо! Підписку оформлено., notice: true, hidden: true}
      - {id: send, kind: button, label: Підписатися, submit: true, shows: [thanks], hides: [terms]}
