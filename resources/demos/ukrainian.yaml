title:
  en: A teaser, and a chat in Ukrainian
  uk: Тизер і розмова українською
  vi: Lời gợi ý và cuộc trò chuyện bằng tiếng Ukraina
notes:
  en: The same protocol and the same safeguards work in any language.
  uk: Той самий протокол і ті самі запобіжники працюють будь-якою мовою.
  vi: Cùng một giao thức và cùng các biện pháp bảo vệ dùng được với mọi ngôn ngữ.
assistant: Помічник крамниці
workspace: kava/workspace.yaml
page: kava/page.yaml

scenes:
  - caption:
      en: A visitor opens the subscription page of a **Ukrainian** shop.
      uk: Відвідувач відкриває сторінку підписки в **українській** крамниці.
      vi: Một vị khách mở trang đăng ký của một cửa hàng **Ukraina**.
    visit: https://shop.example/uk/subscription

  - caption:
      en: The server knows this page, and offers a **teaser** before anyone asks.
      uk: Сервер знає цю сторінку й пропонує **тизер**, хоч ніхто ще не питав.
      vi: Máy chủ biết trang này và đưa ra **lời gợi ý** trước khi có ai hỏi.
    notes:
      en: "It says: “Not sure which plan to choose? I can help.”"
      uk: Текст тизера й сторінки, де він з’являється, задано в робочому просторі.
      vi: "Lời gợi ý viết: “Chưa biết chọn gói nào? Tôi sẽ gợi ý.”"

  - caption:
      en: The visitor asks which plan suits two cups a day. The agent recommends **the weekly one**.
      uk: Відвідувач питає, який план пасує до двох чашок на день. Агент радить **щотижневий**.
      vi: Khách hỏi gói nào hợp với hai tách mỗi ngày. Agent khuyên chọn **gói hằng tuần**.
    say: Який план мені підійде? П’ю дві чашки на день.

  - caption:
      en: "“Sign me up, please. Ground for filter.”"
      uk: Відвідувач просить оформити підписку з помелом під фільтр.
      vi: "“Đăng ký giúp tôi nhé. Xay cho phễu lọc.”"
    say: Оформіть, будь ласка. Помел під фільтр.
    steps:
      plan:
        en: The agent chooses the **weekly** plan…
        uk: Агент обирає **щотижневий** план…
        vi: Agent chọn gói **hằng tuần**…
      grind:
        en: …and a grind for **filter** coffee.
        uk: …і помел **під фільтр**.
        vi: …và cỡ xay cho **phễu lọc**.
      name:
        en: It fills in the visitor's **name**.
        uk: Вписує **ім’я** відвідувача.
        vi: Agent điền **tên** của khách.

  - caption:
      en: The last press is held, and even its buttons speak **the visitor's language**.
      uk: Останнє натискання притримано, і навіть його кнопки говорять **мовою відвідувача**.
      vi: Lần nhấn cuối bị giữ lại, và cả các nút cũng dùng **ngôn ngữ của khách**.

  - caption:
      en: The visitor agrees, and **the subscription is made**.
      uk: Відвідувач погоджується, і **підписку оформлено**.
      vi: Khách đồng ý, và **việc đăng ký hoàn tất**.
    confirm: true
