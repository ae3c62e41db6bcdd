title:
  en: A dropped connection resumes
  uk: Обірване з’єднання відновлюється
  vi: Kết nối bị rớt được nối lại
notes:
  en: A fault rule will cut the socket in the middle of the answer.
  uk: Правило збою обірве сокет посеред відповіді.
  vi: Một quy tắc sự cố sẽ cắt socket giữa câu trả lời.
assistant: Brewing guide
workspace: brewing/workspace.yaml
page: brewing/page.yaml
protocol: session

scenes:
  - caption:
      en: On the **session protocol**, a long answer begins to stream in.
      uk: За **протоколом сесій** починає надходити довга відповідь.
      vi: Trên **giao thức phiên**, một câu trả lời dài bắt đầu truyền về.
    say: How do I use the dripper?
    fault: {match: "type:content_block_delta", nth: 27, action: cut}
    until: content_block_delta

  - caption:
      en: The network **fails mid-sentence**.
      uk: Мережа **зникає на півслові**.
      vi: Mạng **bị rớt giữa câu**.
    notes:
      en: The turn goes on without its client. The server writes each event to its log before it sends it.
      uk: Хід триває й без клієнта. Сервер записує кожну подію в журнал, перш ніж її надіслати.
      vi: Lượt vẫn tiếp tục dù không có client. Máy chủ ghi từng sự kiện vào nhật ký trước khi gửi.
    until: close

  - caption:
      en: The client signs in again, and names **the last event** that it saw.
      uk: Клієнт знову входить і називає **останню подію**, яку бачив.
      vi: Client đăng nhập lại và nêu **sự kiện cuối cùng** mà nó đã thấy.
    until: subscribe

  - caption:
      en: The server sends the rest. **Nothing is lost**, and nothing comes twice.
      uk: Сервер надсилає решту. **Нічого не втрачено**, і ніщо не повторюється.
      vi: Máy chủ gửi phần còn lại. **Không mất gì**, và không có gì lặp lại.
    notes:
      en: The steps are numbered, so a gap or a repeat would show.
      uk: Кроки пронумеровано, тож пропуск чи повтор було б видно.
      vi: Các bước được đánh số, nên nếu thiếu hay lặp sẽ thấy ngay.
