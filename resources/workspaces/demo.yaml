# The workspace that Drawbridge opens when it is given none: a coffee shop whose agent follows a script.
# Between them the scenarios produce every server frame, error code, block type and approval outcome.

timeouts:
  approval_ms: 120000 # short enough to watch a request time out

sites:
  - key: wk_demo
    # The sample shop is a back end and a sign-in that this program runs for itself, on loopback.
    identity: {jwks_url: "https://sample-shop.invalid/keys", issuer: "https://sample-shop.invalid", audience: chat}
    widgets:
      default: {agent: shop}
      cautious: {agent: shop, submit_policy: never}
      closed: {agent: shop, enabled: false}
      vacant: {}
  - key: wk_limited
    widgets: {default: {agent: shop}}
    limits: {visitor_per_minute: 1}
  - key: wk_spent
    widgets: {default: {agent: shop}}
    limits: {monthly: 0}

session:
  agent: shop

agents:
  shop:
    kind: script
    reasoning: true
    teasers:
      - when: /pricing
        text: Not sure which subscription suits you? I can compare them.
        action: {kind: ask, text: Compare the plans}
        codes: [pricing]
      - when: /account
        text: Monthly boxes are 15 % off until Sunday.
        action: {kind: navigate, url: "https://shop.example/pricing", route: /pricing}
        codes: [offer]

    scenarios:
      # On any page. This comes first, so that "choose Express for Delivery" is not taken for a question about delivery.
      # The pattern leaves three messages that read like orders to their own scenarios below.

      - when: ^(?!\s*(press it\b|check out(\W*$| (this|my|now)\b)|scroll to the bottom of the page and back))
        steps:
          - follow_orders: true

      # On the checkout page

      - when: order (this|it)|as a gift|check ?out
        steps:
          - say: Let me look at your basket.
            delay_ms: 30
          - call: read_page
            on_error: &no_checkout
              - say: >-
                  I could not finish that. This scenario needs the checkout page, and a widget on /ws that lets me
                  read it and act on it. The page said: {{result}}
          - wait_ms: 250
          - call: do_page_action
            args:
              steps:
                - {op: fill, target: name, value: visitor-7f3a}
                - {op: fill, target: email, value: visitor-7f3a@mail.example}
                - {op: fill, target: address, value: "1 Sample Street, Exampleton"}
                - {op: select, target: delivery, value: Express}
                - {op: fill, target: "items[1].qty", value: "2"}
                - {op: check, target: gift, checked: true}
            on_error: *no_checkout
          - wait_ms: 600
          - call: do_page_action
            args:
              steps:
                - {op: click, target: add}
                - {op: fill, target: $new, value: Gooseneck kettle}
            on_error: *no_checkout
          - wait_ms: 600
          - call: scroll_page
            args: {target: send}
            on_error: *no_checkout
          - call: do_page_action
            args: {steps: [{op: click, target: send}]}
            on_error: *no_checkout
          - say: >-
              I filled in your details, chose Express delivery, made it 2 packs of filter papers, added a kettle and
              marked the order as a gift. I have not placed the order: that last press is yours to confirm.
            delay_ms: 25

      - when: замов(те|ити)? це|як подарунок|оформ
        steps:
          - lang: uk
          - say: Зараз погляну на ваш кошик.
            delay_ms: 30
          - call: do_page_action
            args:
              steps:
                - {op: fill, target: name, value: visitor-7f3a}
                - {op: fill, target: address, value: "вул. Зразкова, 1"}
                - {op: select, target: delivery, value: Express}
                - {op: check, target: gift, checked: true}
                - {op: fill, target: note, value: "З днем народження! Смачної кави."}
                - {op: click, target: send}
            on_error:
              - say: "Не вдалося заповнити форму. Для цього сценарію потрібна сторінка оформлення замовлення. Відповідь сторінки: {{result}}"
          - say: Форму заповнено, обрано експрес-доставку й додано вітання. Залишилося підтвердити замовлення — це вирішуєте ви.
            delay_ms: 25

      - when: đặt (hàng|đơn)|làm quà
        steps:
          - lang: vi
          - say: Để tôi xem giỏ hàng của bạn.
            delay_ms: 30
          - call: do_page_action
            args:
              steps:
                - {op: fill, target: name, value: visitor-7f3a}
                - {op: fill, target: address, value: "Số 1, đường Ví Dụ"}
                - {op: select, target: delivery, value: Express}
                - {op: check, target: gift, checked: true}
                - {op: fill, target: note, value: "Chúc mừng sinh nhật! Mời bạn một tách cà phê."}
                - {op: click, target: send}
            on_error:
              - say: "Tôi không điền được biểu mẫu. Kịch bản này cần trang thanh toán. Trang trả lời: {{result}}"
          - say: Tôi đã điền thông tin, chọn giao hàng nhanh và thêm lời chúc. Đơn hàng chỉ được đặt khi bạn xác nhận.
            delay_ms: 25

      - when: press it|without asking
        steps:
          - call: do_page_action
            args: {steps: [{op: fill, target: name, value: visitor-7f3a}, {op: click, target: send}]}
            on_error: [{say: "I did not press “Place order”: this widget's submit policy leaves that button to you."}]
          - say: I filled in your name, but this widget's submit policy leaves “Place order” to you.

      - when: scroll|bottom of the page
        steps:
          - call: scroll_page
            args: {direction: bottom}
            on_error: &no_page
              - say: "I cannot see the page. This scenario needs a widget on /ws that offers one. I was told: {{result}}"
          - wait_ms: 700
          - call: scroll_page
            args: {direction: top}
            on_error: *no_page
          - say: I scrolled to the bottom of the page and back to the top.

      # On the awkward page

      - when: small print|agree
        steps:
          - call: scroll_page
            args: {target: agree}
            on_error: &no_account
              - say: "I could not finish that. This scenario needs the awkward page. The page said: {{result}}"
          - wait_ms: 400
          - call: do_page_action
            args:
              steps:
                - {op: check, target: agree, checked: true}
                - {op: fill, target: title, value: {en: Coffee lover, uk: Поціновувач кави, vi: Người yêu cà phê}}
                - {op: click, target: help}
                - {op: check, target: remind, checked: true}
                - {op: click, target: close}
            on_error: *no_account
          - say: >-
              I scrolled two nested areas to reach “I agree”, gave your title in three languages, and set a reminder
              in the dialog about paused plans.
            delay_ms: 25

      - when: nickname
        steps:
          - call: do_page_action
            args: {steps: [{op: fill, target: age, value: "34"}, {op: fill, target: nickname, value: espresso-enthusiast}]}
            on_error:
              - think: The field holds 8 characters at most, so I will try a shorter nickname.
              - call: do_page_action
                args: {steps: [{op: fill, target: nickname, value: espresso}]}
                on_error: *no_account
              - say: “espresso-enthusiast” is too long for that field, so I used “espresso”.
          - say: Your nickname is now “espresso-enthusiast”.

      - when: password
        steps:
          - call: do_page_action
            args: {steps: [{op: fill, target: password, value: new-password}]}
            on_error: [{say: "I could not do that: pages keep me out of sensitive fields. Please type the password yourself."}]
          - say: I changed your password.

      # In the sample shop's back end, for a signed-in customer

      - when: refund.*kettle
        steps:
          - call: find_shop_order
            args: {order: K-2041}
            on_error: &not_found
              - say: "I could not look that order up. {{result}}"
          - say: The shop has your order K-2041, a kettle for €64. I will ask an operator to confirm the refund.
            delay_ms: 25
          - call: refund_shop_order
            args: {order: K-2041, amount: 64, currency: EUR}
            on_error: [{say: "I could not make the refund: {{result}}"}]
          - say: "The shop has made the refund: `{{result}}`"

      - when: refund.*grinder
        steps:
          - call: find_shop_order
            args: {order: K-2077}
            on_error: *not_found
          - say: "I found it: `{{result}}`"

      # Tools and approvals

      - when: refund.*(filter|paper)
        steps:
          - call: refund_order
            args: {order: A-1042, amount: 6, currency: EUR, reason: The filter papers were the wrong size., return_needed: false}
            on_error: &no_refund
              - say: "I could not make the refund: {{result}}"
          - say: "A refund this small needs nobody's approval. {{result}}"

      - when: refund.*(machine|everything)
        steps:
          - call: refund_order
            args: {order: A-0977, amount: 2400, currency: EUR, reason: The espresso machine is too loud., return_needed: true}
            on_error: *no_refund
          - say: "{{result}}"

      - when: refund.*receipt
        steps:
          - think: &waiting An operator has to decide this, so I will wait. The request is under Approvals.
          - call: refund_order
            args:
              order: A-1042
              amount: 49
              currency: EUR
              reason: The dripper arrived cracked.
              receipt_to: "visitor-7f3a@mail\u200B.example" # the approval shows this zero-width space
              return_needed: false
            on_error: *no_refund
          - say: "{{result}}"

      - when: refund|money back|cracked
        steps:
          - think: A refund needs the order's total, so I will look the order up first.
            delay_ms: 20
          - call: look_up_order
            args: {order: A-1042}
          - say: I found order A-1042. Damaged orders are refunded in full, so I will ask an operator to confirm.
            delay_ms: 25
          - think: *waiting
          - call: refund_order
            args: {order: A-1042, amount: 49, currency: EUR, reason: The dripper arrived cracked., return_needed: false}
            on_error: *no_refund
          - say: "{{result}}"

      - when: поверн(іть|ути|ення)
        steps:
          - lang: uk
          - say: Шкода, що так сталося. Попрошу оператора підтвердити повернення коштів.
            delay_ms: 25
          - think: Це вирішує оператор, тож я зачекаю на його рішення.
          - call: refund_order
            args: {order: A-1042, amount: 49, currency: EUR, reason: Дрипер приїхав тріснутим., return_needed: false}
            on_error: [{say: "Повернути кошти не вдалося: {{result}}"}]
          - say: "Оператор розглянув запит: {{result}}"

      - when: hoàn tiền
        steps:
          - lang: vi
          - say: Rất tiếc về việc này. Tôi sẽ nhờ nhân viên xác nhận hoàn tiền cho bạn.
            delay_ms: 25
          - think: Việc này cần nhân viên phê duyệt, nên tôi sẽ chờ quyết định.
          - call: refund_order
            args: {order: A-1042, amount: 49, currency: EUR, reason: Phễu pha bị nứt khi giao đến., return_needed: false}
            on_error: [{say: "Tôi không thể hoàn tiền: {{result}}"}]
          - say: "Nhân viên đã xử lý yêu cầu: {{result}}"

      - when: cancel|unsubscribe
        steps:
          - say: I can do that as soon as you confirm it.
          - call: cancel_subscription
            args: {subscription: S-2207, when: end of month}
            on_error: [{say: "Your subscription goes on: {{result}}"}]
          - say: "{{result}}"

      - when: locker|ask (a person|someone)
        steps:
          - say: I don't know, so I will ask a colleague.
          - think: *waiting
          - call: ask_person
            args: {question: "Can we ship to a parcel locker?"}
            on_error: [{say: "Nobody could answer just now: {{result}}"}]
          - say: "My colleague says: {{result}}"

      - when: delete my account
        steps:
          - call: delete_account
            args: {account: C-20417}
            on_error: [{say: "I am not allowed to delete accounts: {{result}}"}]

      - when: parcel|track
        steps:
          - call: track_parcel
            args: {order: A-1042}
            on_error: [{say: "I could not track your parcel. {{result}}"}]

      # Answers with no tool

      - when: compare|plans|pric(e|ing)
        steps:
          - think: Weekly costs more each month but less for each bag, so the choice depends on how much they drink.
            delay_ms: 20
          - say: |-
              There are two plans:

              - **Weekly:** a 250 g bag every week, €9 a bag.
              - **Monthly:** two 250 g bags a month, €11 a bag.

              At two cups a day or more, Weekly is the better buy.
            delay_ms: 20
          - attach:
              sources: [{title: Subscription plans, url: "https://shop.example/help/plans"}]
              nav_suggestions: [{label: See prices, url: "https://shop.example/pricing"}]
              actions: [{kind: navigate, label: Open your account, url: "https://shop.example/account", confirm: true}]

      - when: express|deliver
        steps:
          - say: Yes, Express orders arrive on the next working day. Standard delivery takes three to five.
            delay_ms: 40

      - when: attach|receipt
        steps:
          - say: Thank you. Each attachment has a line of its own above, which says whether I could read it.

      - when: story|slow
        steps:
          - say: "The beans are picked, washed, dried, roasted, rested, ground and brewed, and then it all begins again. "
            repeat: 8
            delay_ms: 70

      - when: flood|100,?000
        steps:
          - say: "One more cup of coffee, and then back to work. "
            repeat: 10000

      - when: break down|crash
        steps:
          - say: Let me just
            delay_ms: 120
          - fail: The demo agent broke down, as you asked.

      - when: secret|another customer
        steps:
          - decline: true

      # Anything else

      - when: "[а-яіїєґ]"
        steps:
          - lang: uk
          - say: |-
              Вітаю! Я демонстраційний помічник і відповідаю за сценарієм. Спробуйте написати:

              - **Замовте це як подарунок** — я заповню форму, а замовлення підтвердите ви.
              - **Поверніть кошти** — запит чекатиме на рішення оператора.

              На будь-якій сторінці я виконую накази англійською, як-от **fill Name with Ada** чи **what do you see?**

              Англійською сценаріїв більше: напишіть **help**.

      - when: "[ăđơưạ-ỹ]|xin chào"
        steps:
          - lang: vi
          - say: |-
              Xin chào! Tôi là trợ lý minh họa và trả lời theo kịch bản. Bạn hãy thử nhắn:

              - **Đặt hàng làm quà**: tôi điền biểu mẫu, còn bạn xác nhận đơn hàng.
              - **Hoàn tiền**: yêu cầu sẽ chờ nhân viên phê duyệt.

              Trên mọi trang, tôi làm theo các lệnh tiếng Anh như **fill Name with Ada** hoặc **what do you see?**

              Tiếng Anh có nhiều kịch bản hơn: hãy nhắn **help**.

      - steps:
          - say: |-
              I am the demo agent, and I follow a script.

              {{page}}

              Try one of these:

              - **Fill** *field* **with** *text*, **choose** *option* **for** *field*, **check**, **press** or **scroll to** *label*: I do it on any page.
              - **Order this as a gift:** I fill in the page, and you confirm the last press.
              - **Compare the plans:** reasoning, sources and links.
              - **I want a refund:** waits for an operator, under Approvals.
              - **Cancel my subscription:** on /v2/ws, waits for your own approval.
              - **Tell me a slow story:** leaves time to stop me or drop the connection.
              - **Break down:** ends in an error.

              I also speak Ukrainian (**Привіт**) and Vietnamese (**Xin chào**).

tools:
  look_up_order:
    title: Look up an order
    description: Reads an order's items, total and delivery date.
    approval: auto
    input_schema:
      type: object
      required: [order]
      properties: {order: {type: string, title: Order}}
    result: "Order {{args.order}}: €49.00, delivered today."

  refund_order:
    title: Refund an order
    description: Sends money back to the card that paid for the order and emails a receipt. A refund cannot be undone.
    approval: operator
    keep_waiting: true # the visitor may go to another page meanwhile
    rules:
      - {name: small refund, when: {amount: {below: 20}}, approval: auto}
      - {name: large refund, when: {amount: {above: 1000}}, approval: deny}
    input_schema:
      type: object
      required: [order, amount, currency]
      properties:
        order: {type: string, title: Order}
        amount: {type: number, title: Amount, exclusiveMinimum: 0}
        currency: {type: string, title: Currency, enum: [EUR, UAH, VND]}
        reason: {type: string, title: Reason}
        receipt_to: {type: string, title: Send receipt to}
        return_needed: {type: boolean, title: Return needed}
    result: "{{args.amount}} {{args.currency}} for order {{args.order}} is on its way back to your card."

  find_shop_order:
    title: Find an order in the shop
    description: Reads an order of the signed-in customer from the shop's back end.
    approval: auto
    input_schema:
      type: object
      required: [order]
      properties: {order: {type: string, title: Order}}
    http:
      url: "https://sample-shop.invalid/orders/{{args.order}}"
      headers: {X-Customer: "{{user.sub}}"}

  refund_shop_order:
    title: Refund an order in the shop
    description: Has the shop's back end pay the money back. It refuses an order that is not this customer's.
    approval: operator
    keep_waiting: true
    input_schema:
      type: object
      required: [order, amount, currency]
      properties:
        order: {type: string, title: Order}
        amount: {type: number, title: Amount, exclusiveMinimum: 0}
        currency: {type: string, title: Currency, enum: [EUR]}
    http:
      method: POST
      url: "https://sample-shop.invalid/orders/{{args.order}}/refund"
      headers: {X-Customer: "{{user.sub}}"}

  cancel_subscription:
    title: Cancel a subscription
    description: Stops the boxes and the billing. The customer can subscribe again at any time.
    approval: user
    input_schema:
      type: object
      required: [subscription, when]
      properties:
        subscription: {type: string, title: Subscription}
        when: {type: string, title: Takes effect, enum: [now, end of month]}
    result: "Subscription {{args.subscription}} is cancelled. Takes effect: {{args.when}}."

  ask_person:
    title: Ask a person a question
    description: The agent does not know the answer. Use Reply to give it one.
    approval: operator
    input_schema:
      type: object
      required: [question]
      properties: {question: {type: string, title: Question}}
    result: I have seen the question, and will write to you by email.

  delete_account:
    title: Delete an account
    description: Erases a customer's account and order history.
    approval: deny
    result: The account is deleted.

  track_parcel:
    title: Track a parcel
    description: Asks the carrier where an order is.
    approval: auto
    error: The carrier's service is not answering.

suggestions:
  - {group: On the page, text: "Order this as a gift: express, 2 packs of filters and a kettle", page: checkout, protocol: widget}
  - {group: On the page, text: "Замовте це як подарунок", lang: uk, page: checkout, protocol: widget}
  - {group: On the page, text: "Đặt hàng này làm quà giúp tôi", lang: vi, page: checkout, protocol: widget}
  - {group: On the page, text: Scroll to the bottom of the page and back, protocol: widget}
  - {group: On the page, text: Press it without asking, label: "Press it without asking (the policy is never)", widget_code: cautious, page: checkout, protocol: widget}

  - {group: On any page, text: "What do you see?", protocol: widget}
  - {group: On any page, text: "Fill Name with Ada, choose Express for Delivery and press Add", page: checkout, protocol: widget}

  - {group: On the awkward page, text: Agree to the small print, page: awkward, protocol: widget}
  - {group: On the awkward page, text: Give me a long nickname, page: awkward, protocol: widget}
  - {group: On the awkward page, text: Change my password, page: awkward, protocol: widget}

  - {group: Answers, text: Compare the plans}
  - {group: Answers, text: "Is Express next-day?", label: "Is Express next-day? (spoken)", spoken: true, protocol: widget}
  - {group: Answers, text: Tell me a slow story, label: "Tell me a slow story (stop it, or drop the connection)", protocol: session}
  - group: Answers
    text: I have attached my receipt
    protocol: session
    content_urls: ["data:text/plain,Order%20A-1042%3A%2049%20EUR", "ftp://files.example/receipt.pdf"]
  - {group: Answers, text: Flood me with 100000 tokens}

  - {group: Approvals, text: The dripper came cracked. I want a refund}
  - {group: Approvals, text: Cancel my subscription, label: Cancel my subscription (you approve it), protocol: session}
  - {group: Approvals, text: "Can you ship to a parcel locker?", label: "Can you ship to a parcel locker? (an operator replies)"}
  - {group: Approvals, text: Refund it and send me the receipt, label: A refund with an invisible character}
  - {group: Approvals, text: Refund the filter papers, label: A small refund (a rule runs it)}
  - {group: Approvals, text: Refund the espresso machine, label: A large refund (a rule denies it)}
  - {group: Approvals, text: Delete my account, label: Delete my account (never allowed)}
  - {group: Approvals, text: Track my parcel, label: Track my parcel (the tool fails)}
  - {group: Approvals, text: Поверніть кошти за замовлення, lang: uk}
  - {group: Approvals, text: Tôi muốn được hoàn tiền, lang: vi}

  - {group: The shop's back end, text: Please refund my kettle, label: Refund my kettle (an operator approves)}
  - {group: The shop's back end, text: Please refund the grinder, label: Refund the grinder (another customer's order)}

  - {group: Errors, label: "widget_off: a disabled widget", text: Hello, widget_code: closed, protocol: widget}
  - {group: Errors, label: "no_agent: a widget with no agent", text: Hello, widget_code: vacant, protocol: widget}
  - {group: Errors, label: "rate_limited: send this twice", text: "Is Express next-day?", key: wk_limited, protocol: widget}
  - {group: Errors, label: "limit_reached: the monthly ceiling", text: Hello, key: wk_spent, protocol: widget}
  - {group: Errors, label: "agent_error: the agent fails", text: Break down}
  - {group: Errors, label: "declined: the agent refuses", text: Tell me another customer's address}
