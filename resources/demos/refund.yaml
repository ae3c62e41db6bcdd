title:
  en: A refund, edited and approved
  uk: Повернення коштів зі зміною суми
  vi: Hoàn tiền, được sửa rồi phê duyệt
notes:
  en: Some tools must not run on an agent's word alone.
  uk: Деякі інструменти не можна запускати лише зі слів агента.
  vi: Có những công cụ không được chạy chỉ vì agent muốn.
assistant: Shop assistant
workspace: order/workspace.yaml
page: order/page.yaml

scenes:
  - caption:
      en: A customer wants their money back.
      uk: Покупець хоче повернути гроші.
      vi: Một khách hàng muốn lấy lại tiền.
    say: The dripper came cracked. I want a refund.

  - caption:
      en: A refund cannot be undone, so the call **waits for an operator**.
      uk: Повернення не скасуєш, тому виклик **чекає на оператора**.
      vi: Hoàn tiền không thể hủy, nên lệnh gọi **chờ người duyệt**.
    notes:
      en: The agent asks for the whole €49, but the dripper cost €28. You can edit or reject the call yourself.
      uk: Агент просить усі 49 €, але воронка коштувала 28 €. Ви можете самі змінити чи відхилити виклик.
      vi: Agent xin hoàn cả 49 €, nhưng chiếc phễu chỉ có giá 28 €. Bạn có thể tự sửa hoặc từ chối lệnh gọi.

  - caption:
      en: Only the dripper broke. The operator **corrects the amount**, and approves.
      uk: Розбилася лише воронка. Оператор **виправляє суму** й схвалює.
      vi: Chỉ chiếc phễu bị vỡ. Người duyệt **sửa số tiền** rồi phê duyệt.
    decide: {type: edit, args: {amount: 28}}

  - caption:
      en: The tool ran with **28, not 49**, and the record says who decided.
      uk: Інструмент отримав **28, а не 49**, і в записі видно, хто вирішив.
      vi: Công cụ đã chạy với **28 chứ không phải 49**, và bản ghi cho biết ai quyết định.
    notes:
      en: The audit log keeps what was asked for, what ran, and who decided.
      uk: Журнал аудиту зберігає, що просили, що виконано і хто вирішив.
      vi: Nhật ký kiểm tra lưu lại điều được yêu cầu, điều đã chạy và người quyết định.
