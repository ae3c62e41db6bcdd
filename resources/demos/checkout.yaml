title:
  en: Checkout with a held press
  uk: Покупка з підтвердженням
  vi: Thanh toán với lần nhấn bị giữ lại
notes:
  en: The agent fills in a form, but cannot submit it. The server and the socket are real; the agent follows a script.
  uk: Агент заповнює форму, але не може її надіслати. Сервер і сокет справжні, а агент діє за сценарієм.
  vi: Agent điền biểu mẫu nhưng không thể gửi đi. Máy chủ và socket là thật; agent làm theo kịch bản.
assistant: Shop assistant

scenes:
  - caption:
      en: A visitor asks the shop's chat widget a question.
      uk: Відвідувач ставить запитання в чаті крамниці.
      vi: Một vị khách đặt câu hỏi trong khung trò chuyện của cửa hàng.
    notes:
      en: So far this is any chat. Each arrow in the strip is a frame that has crossed the socket.
      uk: Поки що це звичайний чат. Кожна стрілка на смузі — кадр, що пройшов через сокет.
      vi: Đến đây vẫn là một cuộc trò chuyện bình thường. Mỗi mũi tên trên dải là một frame đã đi qua socket.
    say: Is Express next-day?

  - caption:
      en: Then they ask the agent to **do the work** for them.
      uk: Потім просить агента **зробити все** замість нього.
      vi: Rồi khách nhờ agent **làm giúp mọi việc**.
    notes:
      en: The agent sees no picture, only a list of elements. The page reports the result of every step.
      uk: Агент бачить не зображення, а лише список елементів. Сторінка повідомляє результат кожного кроку.
      vi: Agent không thấy hình ảnh, chỉ thấy danh sách phần tử. Trang báo lại kết quả của từng bước.
    say: "Order this as a gift: express, 2 packs of filters and a kettle."
    steps:
      name:
        en: It fills in the visitor's **name**…
        uk: Він вписує **ім’я** відвідувача…
        vi: Agent điền **tên** của khách…
      email:
        en: …their **email**…
        uk: …**електронну пошту**…
        vi: …**thư điện tử**…
      address:
        en: …and their **address**.
        uk: …та **адресу**.
        vi: …và **địa chỉ**.
      delivery:
        en: The agent chooses **Express** delivery.
        uk: Агент обирає **експрес-доставку**.
        vi: Agent chọn **giao hàng nhanh**.
      "items[1].qty":
        en: It finds the second row of the basket, and makes it **2 packs**.
        uk: Знаходить другий рядок кошика й ставить **2 пачки**.
        vi: Agent tìm dòng thứ hai trong giỏ và đổi thành **2 gói**.
      gift:
        en: Ticking **This is a gift** uncovers a field for a note.
        uk: Позначка **про подарунок** відкриває поле для привітання.
        vi: Đánh dấu ô **quà tặng** làm hiện ra ô ghi lời chúc.
      add:
        en: The agent **adds a row** to the basket…
        uk: Агент **додає рядок** до кошика…
        vi: Agent **thêm một dòng** vào giỏ…
      $new:
        en: …and fills in the field that has **just appeared**.
        uk: …і заповнює поле, яке **щойно з’явилося**.
        vi: …và điền vào ô **vừa xuất hiện**.
      send:
        en: "**Place order** submits the form, so the agent may only ask for that press."
        uk: Остання кнопка **надсилає форму**, тож агент може лише попросити її натиснути.
        vi: Nút cuối cùng sẽ **gửi biểu mẫu**, nên agent chỉ được xin phép nhấn.

  - caption:
      en: The press is **held**. Only the visitor can let it through.
      uk: Натискання **притримано**. Дозволити його може лише відвідувач.
      vi: Lần nhấn bị **giữ lại**. Chỉ khách mới có thể cho phép.
    notes:
      en: The server holds the press, whatever the agent asks for. You can answer it in the chat yourself.
      uk: Сервер притримує натискання, хоч би що просив агент. Ви можете відповісти в чаті самі.
      vi: Máy chủ giữ lần nhấn lại, dù agent yêu cầu gì. Bạn có thể tự trả lời trong khung trò chuyện.

  - caption:
      en: "**The visitor decides**, and only then is the order placed."
      uk: "**Вирішує відвідувач**, і лише тоді замовлення оформлено."
      vi: "**Khách quyết định**, và chỉ khi đó đơn hàng mới được đặt."
    notes:
      en: The agent did the typing, and the visitor made the decision.
      uk: Агент усе заповнив, а рішення ухвалив відвідувач.
      vi: Agent lo việc điền, còn khách là người quyết định.
    confirm: true
