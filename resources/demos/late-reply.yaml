title:
  en: A late reply, caught by lint
  uk: Lint ловить запізнілу відповідь
  vi: Lint phát hiện phản hồi muộn
notes:
  en: A fault rule will delay one reply of the widget's.
  uk: Правило збою затримає одну відповідь віджета.
  vi: Một quy tắc sự cố sẽ làm chậm một phản hồi của widget.
assistant: Shop assistant

scenes:
  - caption:
      en: Before it answers, the server asks the widget **what is on the page**.
      uk: Перш ніж відповісти, сервер питає у віджета, **що є на сторінці**.
      vi: Trước khi trả lời, máy chủ hỏi widget **trên trang có gì**.
    say: Is Express next-day?
    fault: {match: "type:page_elements", nth: 1, action: delay, delay_ms: 1750}
    until: page_elements_request

  - caption:
      en: This widget is slow. After **1.5 seconds** the server goes on without the page.
      uk: Цей віджет повільний. Через **1,5 секунди** сервер продовжує без сторінки.
      vi: Widget này chậm. Sau **1,5 giây**, máy chủ tiếp tục mà không có trang.
    until: page_elements

  - caption:
      en: The chat looks fine, so nobody would notice. **Lint** names the frame and the fix.
      uk: У чаті все гаразд, тож ніхто б не помітив. **Lint** називає кадр і як це виправити.
      vi: Cuộc trò chuyện trông vẫn ổn nên chẳng ai để ý. **Lint** chỉ ra frame lỗi và cách sửa.
    notes:
      en: The agent answered without seeing the page. The same rules run on live traffic and on a browser's recording.
      uk: Агент відповів, не бачивши сторінки. Ті самі правила працюють і наживо, і на записі з браузера.
      vi: Agent đã trả lời mà không thấy trang. Cùng các quy tắc đó chạy trên lưu lượng trực tiếp và bản ghi của trình duyệt.
