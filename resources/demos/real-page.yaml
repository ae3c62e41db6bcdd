title:
  en: An agent on a real page
  uk: Агент на справжній сторінці
  vi: Agent trên một trang thật
notes:
  en: This page is ordinary HTML in a browser. A demo can name your own site's address in its place.
  uk: Це звичайна вебсторінка в браузері. Замість неї в демо можна вказати адресу вашого сайту.
  vi: Đây là một trang web bình thường trong trình duyệt. Demo có thể dùng địa chỉ trang của bạn thay cho nó.
assistant: Shop assistant
page: sample-shop

scenes:
  - caption:
      en: This is **a real page**, in a browser. The visitor says what they want.
      uk: Це **справжня сторінка** в браузері. Відвідувач каже, чого хоче.
      vi: Đây là **một trang thật** trong trình duyệt. Khách nói điều mình muốn.
    notes:
      en: The agent finds each field by its label, as a person does.
      uk: Агент знаходить кожне поле за підписом, як і людина.
      vi: Agent tìm từng ô theo nhãn, giống như con người.
    say: Fill Name with Ada, choose Express for Delivery and press Place order
    steps:
      name:
        en: The agent finds a field **by its label**, and fills it in.
        uk: Агент знаходить поле **за підписом** і заповнює його.
        vi: Agent tìm một ô **theo nhãn** rồi điền vào.
      delivery:
        en: It chooses **Express** delivery.
        uk: Обирає **експрес-доставку**.
        vi: Agent chọn **giao hàng nhanh**.

  - caption:
      en: The last press would place the order, so it is **held** for the visitor.
      uk: Останнє натискання оформило б замовлення, тому його **притримано** для відвідувача.
      vi: Lần nhấn cuối sẽ đặt hàng, nên nó bị **giữ lại** chờ khách.
    notes:
      en: The page needs no marking for this. Any button that submits a form is held.
      uk: Сторінку не треба для цього розмічати. Притримується кожна кнопка, що надсилає форму.
      vi: Trang không cần đánh dấu gì cả. Mọi nút gửi biểu mẫu đều bị giữ lại.

  - caption:
      en: "**The visitor decides**, and only then is the order placed."
      uk: "**Вирішує відвідувач**, і лише тоді замовлення оформлено."
      vi: "**Khách quyết định**, và chỉ khi đó đơn hàng mới được đặt."
    confirm: true
