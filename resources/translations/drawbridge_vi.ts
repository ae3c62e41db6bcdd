<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi" sourcelanguage="en">
<context>
    <name>ActivityView</name>
    <message>
        <source>Attachments · %1 of %2 read</source>
        <translation>Tệp đính kèm · đã đọc %1/%2</translation>
    </message>
    <message>
        <source>Worked on the page · %1 of %2 steps done</source>
        <translation>Đã thao tác trên trang · xong %1/%2 bước</translation>
    </message>
    <message>
        <source>Working on the page · %1 of %2 steps done</source>
        <translation>Đang thao tác trên trang · xong %1/%2 bước</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Address</name>
    <message>
        <source>“%1” is not an http, https or file address.</source>
        <translation>“%1” không phải là địa chỉ http, https hay file.</translation>
    </message>
</context>
<context>
    <name>ApprovalCardView</name>
    <message>
        <source>The server did not take that decision: %1</source>
        <translation>Máy chủ không nhận quyết định đó: %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>“%1” will use</source>
        <translation>“%1” sẽ dùng</translation>
    </message>
    <message>
        <source>“%1”, as edited</source>
        <translation>“%1”, sau khi sửa</translation>
    </message>
    <message>
        <source>“%1”, as requested</source>
        <translation>“%1”, theo yêu cầu</translation>
    </message>
    <message>
        <source>This request has ended</source>
        <translation>Yêu cầu này đã kết thúc</translation>
    </message>
    <message>
        <source>Waiting for an operator</source>
        <translation>Đang chờ người duyệt</translation>
    </message>
    <message>
        <source>Sending your decision…</source>
        <translation>Đang gửi quyết định của bạn…</translation>
    </message>
    <message>
        <source>The agent asks for your approval</source>
        <translation>Agent cần bạn phê duyệt</translation>
    </message>
    <message>
        <source>The agent asks for your approval: %1 of %2 left to decide</source>
        <translation>Agent cần bạn phê duyệt: còn %1/%2 mục</translation>
    </message>
    <message>
        <source>Only an operator can decide this one.</source>
        <translation>Chỉ người duyệt mới quyết định được mục này.</translation>
    </message>
    <message>
        <source>Nobody decided in time, so it did not run.</source>
        <translation>Không ai quyết định kịp nên công cụ không chạy.</translation>
    </message>
    <message>
        <source>Withdrawn, so it did not run.</source>
        <translation>Đã rút lại nên công cụ không chạy.</translation>
    </message>
    <message>
        <source>It can no longer be decided from here.</source>
        <translation>Không thể quyết định từ đây nữa.</translation>
    </message>
    <message>
        <source>Decided by %1.</source>
        <translation>Do %1 quyết định.</translation>
    </message>
    <message>
        <source>It has been decided.</source>
        <translation>Đã có quyết định.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Approved.</source>
        <translation>Đã phê duyệt.</translation>
    </message>
    <message>
        <source>Approved with changes.</source>
        <translation>Đã sửa và phê duyệt.</translation>
    </message>
    <message>
        <source>Answered, so it did not run.</source>
        <translation>Đã trả lời nên công cụ không chạy.</translation>
    </message>
    <message>
        <source>Rejected, so it did not run.</source>
        <translation>Đã từ chối nên công cụ không chạy.</translation>
    </message>
    <message>
        <source>%1:%2 left</source>
        <translation>còn %1:%2</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>Value</source>
        <translation>Giá trị</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Có</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Không</translation>
    </message>
    <message>
        <source>Empty list</source>
        <translation>Danh sách trống</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Không có giá trị</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Trống</translation>
    </message>
</context>
<context>
    <name>Brand</name>
    <message>
        <source>must be a colour in quotes, such as &quot;#c2410c&quot;</source>
        <translation>phải là một màu trong dấu ngoặc kép, như &quot;#c2410c&quot;</translation>
    </message>
    <message>
        <source>must have at most %1 characters</source>
        <translation>chỉ được có tối đa %1 ký tự</translation>
    </message>
</context>
<context>
    <name>Captions</name>
    <message>
        <source>the new element</source>
        <translation>phần tử mới</translation>
    </message>
    <message>
        <source>%1 (row %2)</source>
        <translation>%1 (dòng %2)</translation>
    </message>
    <message>
        <source>Apply “%1” to %2</source>
        <translation>Áp dụng “%1” cho %2</translation>
    </message>
    <message>
        <source>Press “%1”</source>
        <translation>Nhấn “%1”</translation>
    </message>
    <message>
        <source>Tick “%1”</source>
        <translation>Đánh dấu “%1”</translation>
    </message>
    <message>
        <source>Untick “%1”</source>
        <translation>Bỏ đánh dấu “%1”</translation>
    </message>
    <message>
        <source>Fill in %1</source>
        <translation>Điền %1</translation>
    </message>
    <message>
        <source>Set %1 to “%2”</source>
        <translation>Đặt %1 thành “%2”</translation>
    </message>
    <message>
        <source>Scroll to “%1”</source>
        <translation>Cuộn tới “%1”</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Cuộn lên</translation>
    </message>
    <message>
        <source>Scroll to the top</source>
        <translation>Cuộn lên đầu</translation>
    </message>
    <message>
        <source>Scroll to the bottom</source>
        <translation>Cuộn xuống cuối</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Cuộn xuống</translation>
    </message>
</context>
<context>
    <name>Cases</name>
    <message>
        <source>must not be blank</source>
        <translation>không được để trống</translation>
    </message>
</context>
<context>
    <name>Checkup</name>
    <message>
        <source>beyond loopback, this needs tls or behind_tls_proxy</source>
        <translation>ngoài loopback thì cần tls hoặc behind_tls_proxy</translation>
    </message>
    <message>
        <source>the environment variable %1 is not set</source>
        <translation>biến môi trường %1 chưa được đặt</translation>
    </message>
    <message>
        <source>must be the name of an environment variable that is set, and not the key itself</source>
        <translation>phải là tên của một biến môi trường đã được đặt, không phải chính khóa</translation>
    </message>
    <message>
        <source>there is no folder %1</source>
        <translation>không có thư mục %1</translation>
    </message>
    <message>
        <source>there is no program %1</source>
        <translation>không có chương trình %1</translation>
    </message>
</context>
<context>
    <name>Client</name>
    <message>
        <source>“%1” is not a ws:// or wss:// address.</source>
        <translation>“%1” không phải địa chỉ ws:// hoặc wss://.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Không đọc được %1: %2</translation>
    </message>
    <message>
        <source>%1 is over %2. Put it on a web server and attach its address.</source>
        <translation>%1 lớn hơn %2. Hãy đưa tệp lên máy chủ web rồi đính kèm địa chỉ.</translation>
    </message>
    <message>
        <source>Inline file (%1)</source>
        <translation>Tệp nhúng (%1)</translation>
    </message>
    <message>
        <source>%1 speaks the session protocol, which takes a token and no widget key.</source>
        <translation>%1 dùng giao thức phiên, cần token chứ không cần khóa widget.</translation>
    </message>
</context>
<context>
    <name>Codec</name>
    <message>
        <source>must be %1, not %2</source>
        <translation>phải là %1, không phải %2</translation>
    </message>
    <message>
        <source>must be one of %1, not &quot;%2&quot;</source>
        <translation>phải là một trong %1, không phải &quot;%2&quot;</translation>
    </message>
    <message>
        <source>is required</source>
        <translation>là bắt buộc</translation>
    </message>
    <message>
        <source>unknown key; the keys here are %1</source>
        <translation>khóa không xác định; các khóa dùng được ở đây là %1</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2</source>
        <translation>phải là số nguyên từ %1 đến %2</translation>
    </message>
</context>
<context>
    <name>DataFolder</name>
    <message>
        <source>%1 seems to have moved, and may have data from before. Choose its data folder once, and the choice is remembered.</source>
        <translation>Có vẻ %1 đã được di chuyển và có thể có dữ liệu từ trước. Hãy chọn thư mục dữ liệu một lần, lựa chọn sẽ được ghi nhớ.</translation>
    </message>
    <message>
        <source>To go on with earlier data: --data &quot;%1&quot;</source>
        <translation>Để tiếp tục với dữ liệu trước đây: --data &quot;%1&quot;</translation>
    </message>
    <message>
        <source>To begin with none: --data &quot;%1&quot;</source>
        <translation>Để bắt đầu không có dữ liệu: --data &quot;%1&quot;</translation>
    </message>
</context>
<context>
    <name>DemoFile</name>
    <message>
        <source>has no site, which the widget protocol needs</source>
        <translation>không có website nào, trong khi giao thức widget cần có</translation>
    </message>
    <message>
        <source>a scene takes only one of say, visit, confirm and decide</source>
        <translation>mỗi cảnh chỉ nhận một trong say, visit, confirm và decide</translation>
    </message>
    <message>
        <source>must be the type of a frame, or %1</source>
        <translation>phải là loại của một frame, hoặc %1</translation>
    </message>
    <message>
        <source>nobody in a demo could let a held frame go</source>
        <translation>trong demo không ai thả được frame bị giữ</translation>
    </message>
    <message>
        <source>must list from 1 to %1 scenes</source>
        <translation>phải có từ 1 đến %1 cảnh</translation>
    </message>
    <message>
        <source>needs the widget protocol</source>
        <translation>cần giao thức widget</translation>
    </message>
    <message>
        <source>must list from 1 to %1 demos</source>
        <translation>phải có từ 1 đến %1 demo</translation>
    </message>
    <message>
        <source>%1 cannot be read</source>
        <translation>không đọc được %1</translation>
    </message>
    <message>
        <source>the sample shop needs the demo workspace</source>
        <translation>cửa hàng mẫu cần workspace demo</translation>
    </message>
</context>
<context>
    <name>DeskKeys</name>
    <message>
        <source>Approve</source>
        <translation>Phê duyệt</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Sửa</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Từ chối</translation>
    </message>
    <message>
        <source>Reply to the agent</source>
        <translation>Trả lời agent</translation>
    </message>
    <message>
        <source>Send the edit, rejection or reply</source>
        <translation>Gửi bản sửa, lời từ chối hoặc câu trả lời</translation>
    </message>
    <message>
        <source>Go back without sending</source>
        <translation>Quay lại mà không gửi</translation>
    </message>
    <message>
        <source>Take the request, or let go of it</source>
        <translation>Nhận hoặc trả lại yêu cầu</translation>
    </message>
    <message>
        <source>Hand it on to a colleague</source>
        <translation>Chuyển giao cho đồng nghiệp</translation>
    </message>
    <message>
        <source>Escalate it to a group</source>
        <translation>Chuyển lên một nhóm</translation>
    </message>
    <message>
        <source>Write to the visitor</source>
        <translation>Nhắn cho khách</translation>
    </message>
    <message>
        <source>Open the waiting requests</source>
        <translation>Mở các yêu cầu đang chờ</translation>
    </message>
    <message>
        <source>Open History</source>
        <translation>Mở Lịch sử</translation>
    </message>
    <message>
        <source>Open the failed calls</source>
        <translation>Mở các lệnh gọi bị lỗi</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Tìm kiếm</translation>
    </message>
    <message>
        <source>Go to the first request that waits</source>
        <translation>Đến yêu cầu đầu tiên đang chờ</translation>
    </message>
    <message>
        <source>Scroll the request down</source>
        <translation>Cuộn yêu cầu xuống</translation>
    </message>
    <message>
        <source>Scroll the request up</source>
        <translation>Cuộn yêu cầu lên</translation>
    </message>
    <message>
        <source>Show this list</source>
        <translation>Hiện danh sách này</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Phím tắt</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
</context>
<context>
    <name>Dialer</name>
    <message>
        <source>This is not a WebSocket address. One looks like ws://127.0.0.1:8787/ws, or starts with wss://.</source>
        <translation>Đây không phải địa chỉ WebSocket. Địa chỉ đúng có dạng ws://127.0.0.1:8787/ws, hoặc bắt đầu bằng wss://.</translation>
    </message>
    <message>
        <source>%1 does not speak HTTP. Check the port, and whether it needs wss://.</source>
        <translation>%1 không dùng HTTP. Hãy kiểm tra cổng, và xem có cần wss:// không.</translation>
    </message>
    <message>
        <source>%1 answered HTTP %2 (%3) in place of opening a WebSocket. Check the path, the origin and the credentials.</source>
        <translation>%1 trả về HTTP %2 (%3) thay vì mở WebSocket. Hãy kiểm tra đường dẫn, origin và thông tin xác thực.</translation>
    </message>
    <message>
        <source>Nothing is listening at %1. Start the server, or check the address.</source>
        <translation>Không có gì đang lắng nghe tại %1. Hãy chạy máy chủ, hoặc kiểm tra địa chỉ.</translation>
    </message>
    <message>
        <source>There is no host named %1. Check the address.</source>
        <translation>Không có máy nào tên %1. Hãy kiểm tra địa chỉ.</translation>
    </message>
    <message>
        <source>%1 hung up without an answer. Check whether it needs ws:// or wss://.</source>
        <translation>%1 ngắt kết nối mà không trả lời. Hãy kiểm tra xem cần ws:// hay wss://.</translation>
    </message>
    <message>
        <source>No secure connection to %1: %2. If its certificate is private, name the CA file; if it has no TLS, use ws://.</source>
        <translation>Không kết nối an toàn được tới %1: %2. Nếu máy chủ dùng chứng chỉ riêng, hãy chỉ định tệp CA; nếu không có TLS, hãy dùng ws://.</translation>
    </message>
    <message>
        <source>Cannot connect to %1: %2</source>
        <translation>Không kết nối được tới %1: %2</translation>
    </message>
    <message>
        <source>%1 did not answer in time. Check the address, and that no firewall is in the way.</source>
        <translation>%1 không trả lời kịp. Hãy kiểm tra địa chỉ và xem có tường lửa chặn không.</translation>
    </message>
    <message>
        <source>The program is shutting down.</source>
        <translation>Chương trình đang tắt.</translation>
    </message>
    <message>
        <source>%1 did not complete the WebSocket handshake: its answer&apos;s %2 header is missing or wrong.</source>
        <translation>%1 không hoàn tất bắt tay WebSocket: header %2 trong phản hồi bị thiếu hoặc sai.</translation>
    </message>
</context>
<context>
    <name>Diff</name>
    <message>
        <source>The comparison was cancelled.</source>
        <translation>Đã hủy việc so sánh.</translation>
    </message>
    <message>
        <source>it has no turn of the widget protocol or the session protocol</source>
        <translation>nó không có lượt nào của giao thức widget hay giao thức phiên</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>(không có)</translation>
    </message>
    <message>
        <source>%1 (only in A, from #%2)</source>
        <translation>%1 (chỉ có trong A, từ #%2)</translation>
    </message>
    <message>
        <source>%1 (only in B, from #%2)</source>
        <translation>%1 (chỉ có trong B, từ #%2)</translation>
    </message>
    <message>
        <source>%1 (turn %2 of B)</source>
        <translation>%1 (lượt %2 của B)</translation>
    </message>
    <message>
        <source>%1, only in A (#%2)</source>
        <translation>%1, chỉ có trong A (#%2)</translation>
    </message>
    <message>
        <source>%1, only in B (#%2)</source>
        <translation>%1, chỉ có trong B (#%2)</translation>
    </message>
    <message>
        <source>%1 (#%2 in A, #%3 in B)</source>
        <translation>%1 (#%2 trong A, #%3 trong B)</translation>
    </message>
    <message>
        <source>There may be more changes.</source>
        <translation>Có thể còn thay đổi khác.</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Lượt %1</translation>
    </message>
    <message>
        <source>Turns that are the same: %1. Changed: %2. Only in A: %3. Only in B: %4.</source>
        <translation>Lượt giống nhau: %1. Đã đổi: %2. Chỉ có trong A: %3. Chỉ có trong B: %4.</translation>
    </message>
</context>
<context>
    <name>Editing</name>
    <message>
        <source>%1: removed</source>
        <translation>%1: đã xóa</translation>
    </message>
    <message>
        <source>%1: added, as %2</source>
        <translation>%1: đã thêm, giá trị %2</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Chưa đặt</translation>
    </message>
    <message>
        <source>This is too long to change here, so it stays as it is.</source>
        <translation>Giá trị này quá dài nên không sửa được ở đây và sẽ được giữ nguyên.</translation>
    </message>
    <message>
        <source>Values as written</source>
        <translation>Giá trị nguyên văn</translation>
    </message>
    <message>
        <source>This cannot be read. Check its brackets and commas, and put words in double quotes.</source>
        <translation>Không đọc được. Hãy kiểm tra dấu ngoặc, dấu phẩy và đặt chữ trong dấu nháy kép.</translation>
    </message>
    <message>
        <source>Choose one from the list.</source>
        <translation>Hãy chọn trong danh sách.</translation>
    </message>
    <message>
        <source>The values must stand between { and }.</source>
        <translation>Các giá trị phải nằm giữa { và }.</translation>
    </message>
    <message>
        <source>Nothing yet.</source>
        <translation>Chưa có gì.</translation>
    </message>
    <message>
        <source>Not known until the error is put right.</source>
        <translation>Chưa rõ cho đến khi lỗi được sửa.</translation>
    </message>
</context>
<context>
    <name>Expectations</name>
    <message>
        <source>There is no answer %1.</source>
        <translation>Không có câu trả lời %1.</translation>
    </message>
    <message>
        <source>Answer %1 lacks “%2”. It is “%3”.</source>
        <translation>Câu trả lời %1 thiếu “%2”. Nội dung là “%3”.</translation>
    </message>
    <message>
        <source>The page shows no field “%1”.</source>
        <translation>Trang không hiển thị trường “%1”.</translation>
    </message>
    <message>
        <source>Several fields have the label “%1”. Name one by its id or its row.</source>
        <translation>Nhiều trường có nhãn “%1”. Hãy chỉ một trường bằng id hoặc hàng của nó.</translation>
    </message>
    <message>
        <source>“%1” is sensitive, so its value is never read.</source>
        <translation>“%1” là trường nhạy cảm nên giá trị không bao giờ được đọc.</translation>
    </message>
    <message>
        <source>“%1” holds “%2”, and not “%3”.</source>
        <translation>“%1” chứa “%2”, không phải “%3”.</translation>
    </message>
    <message>
        <source>The answers have the expected text.</source>
        <translation>Các câu trả lời có nội dung mong đợi.</translation>
    </message>
    <message>
        <source>The page ends with the expected values.</source>
        <translation>Trang kết thúc với các giá trị mong đợi.</translation>
    </message>
    <message>
        <source>The expected buttons were pressed, and no others.</source>
        <translation>Chỉ các nút mong đợi được nhấn.</translation>
    </message>
    <message>
        <source>Pressed: %1. Expected: %2.</source>
        <translation>Đã nhấn: %1. Mong đợi: %2.</translation>
    </message>
    <message>
        <source>expects nothing: give answer, answers, values or pressed</source>
        <translation>không mong đợi gì: hãy cho answer, answers, values hoặc pressed</translation>
    </message>
</context>
<context>
    <name>Extract</name>
    <message>
        <source>Frame #%1 is not a manifest that answers a request.</source>
        <translation>Frame #%1 không phải manifest trả lời một yêu cầu.</translation>
    </message>
    <message>
        <source>The trace has no manifest.</source>
        <translation>Trace không có manifest.</translation>
    </message>
    <message>
        <source>A page may have at most %1 elements.</source>
        <translation>Một trang có tối đa %1 phần tử.</translation>
    </message>
    <message>
        <source>No element of the manifest has an id and a kind that Drawbridge knows. Map their names under dialect in the workspace.</source>
        <translation>Không phần tử nào của manifest có id và kind mà Drawbridge hiểu. Hãy ánh xạ tên của chúng trong mục dialect của workspace.</translation>
    </message>
    <message>
        <source>The manifest does not make a page: %1</source>
        <translation>Không tạo được trang từ manifest: %1</translation>
    </message>
    <message>
        <source>A page made from frame #%1 of a trace. Elements left out for their shape: %2.</source>
        <translation>Trang tạo từ frame #%1 của một trace. Số phần tử bị bỏ do khác cấu trúc: %2.</translation>
    </message>
    <message>
        <source>The trace has no conversation.</source>
        <translation>Trace không có hội thoại nào.</translation>
    </message>
    <message>
        <source>The trace has no conversation %1.</source>
        <translation>Trace không có hội thoại %1.</translation>
    </message>
    <message>
        <source>The conversation has no answer to save.</source>
        <translation>Hội thoại không có câu trả lời nào để lưu.</translation>
    </message>
    <message>
        <source>The conversation does not make a scenario: %1</source>
        <translation>Không tạo được kịch bản từ hội thoại: %1</translation>
    </message>
    <message>
        <source>A workspace whose agent repeats a recorded conversation.</source>
        <translation>Workspace có agent lặp lại một hội thoại đã ghi.</translation>
    </message>
    <message>
        <source>A page made from a real one. Its buttons do nothing until you say what they show or hide.</source>
        <translation>Trang được tạo từ một trang thật. Các nút chưa làm gì cho đến khi bạn ghi rõ chúng hiện hay ẩn gì.</translation>
    </message>
    <message>
        <source>A dialect guessed from names. Check each line, then copy it into your workspace.</source>
        <translation>Phương ngữ được đoán từ các tên. Hãy kiểm tra từng dòng rồi chép vào workspace.</translation>
    </message>
    <message>
        <source>The frames have no name or word that is commonly used in place of ours.</source>
        <translation>Các frame không có tên hay từ nào thường được dùng thay cho của chúng tôi.</translation>
    </message>
    <message>
        <source>These were seen too. Add any that says what is a submit or a secret:</source>
        <translation>Cũng thấy các mục sau. Hãy thêm mục nào cho biết đâu là nút gửi hoặc bí mật:</translation>
    </message>
    <message>
        <source>It cannot repeat these in full, until a dialect explains their fields:</source>
        <translation>Không thể lặp lại đầy đủ các mục sau cho đến khi phương ngữ giải thích các trường của chúng:</translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>The faults cannot be added to %1 as it is laid out. Copy them as YAML, and paste them in yourself.</source>
        <translation>Không thêm được sự cố vào %1 với cách trình bày hiện tại của tệp. Hãy sao chép dạng YAML rồi tự dán vào.</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>any value</source>
        <translation>giá trị bất kỳ</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 hoặc %2</translation>
    </message>
    <message>
        <source>One decision for each requested action.</source>
        <translation>Một quyết định cho mỗi hành động được yêu cầu.</translation>
    </message>
    <message>
        <source>What was decided.</source>
        <translation>Nội dung quyết định.</translation>
    </message>
    <message>
        <source>The tool runs with the arguments shown.</source>
        <translation>Công cụ chạy với các tham số đã hiện.</translation>
    </message>
    <message>
        <source>The tool runs with other arguments.</source>
        <translation>Công cụ chạy với tham số khác.</translation>
    </message>
    <message>
        <source>The tool&apos;s arguments.</source>
        <translation>Tham số của công cụ.</translation>
    </message>
    <message>
        <source>The tool does not run.</source>
        <translation>Công cụ không chạy.</translation>
    </message>
    <message>
        <source>Words for the agent.</source>
        <translation>Lời nhắn cho agent.</translation>
    </message>
    <message>
        <source>The tool does not run, and the message is its result.</source>
        <translation>Công cụ không chạy, và lời nhắn được coi là kết quả.</translation>
    </message>
    <message>
        <source>Empty: the text comes in deltas.</source>
        <translation>Để trống: văn bản đến qua các delta.</translation>
    </message>
    <message>
        <source>Names the approval request.</source>
        <translation>Định danh yêu cầu phê duyệt.</translation>
    </message>
    <message>
        <source>The id of the tool call.</source>
        <translation>ID của lệnh gọi công cụ.</translation>
    </message>
    <message>
        <source>The tool&apos;s name.</source>
        <translation>Tên công cụ.</translation>
    </message>
    <message>
        <source>The answer, as text.</source>
        <translation>Câu trả lời dạng văn bản.</translation>
    </message>
    <message>
        <source>The model&apos;s reasoning.</source>
        <translation>Suy luận của mô hình.</translation>
    </message>
    <message>
        <source>The agent calls a tool.</source>
        <translation>Agent gọi một công cụ.</translation>
    </message>
    <message>
        <source>A label for people.</source>
        <translation>Nhãn hiển thị cho người đọc.</translation>
    </message>
    <message>
        <source>What a tool gave back.</source>
        <translation>Kết quả công cụ trả về.</translation>
    </message>
    <message>
        <source>Whether the tool succeeded.</source>
        <translation>Công cụ có thành công hay không.</translation>
    </message>
    <message>
        <source>The result, from a server that sends it whole.</source>
        <translation>Kết quả, khi máy chủ gửi trọn một lần.</translation>
    </message>
    <message>
        <source>An attachment is being read.</source>
        <translation>Đang đọc một tệp đính kèm.</translation>
    </message>
    <message>
        <source>The attachment&apos;s address.</source>
        <translation>Địa chỉ của tệp đính kèm.</translation>
    </message>
    <message>
        <source>A tool call waits for a person&apos;s decision.</source>
        <translation>Một lệnh gọi công cụ đang chờ người quyết định.</translation>
    </message>
    <message>
        <source>The calls to decide.</source>
        <translation>Các lệnh gọi cần quyết định.</translation>
    </message>
    <message>
        <source>How each call is reviewed.</source>
        <translation>Cách xét duyệt từng lệnh gọi.</translation>
    </message>
    <message>
        <source>The call needs a decision.</source>
        <translation>Lệnh gọi cần có quyết định.</translation>
    </message>
    <message>
        <source>Seconds until the request lapses.</source>
        <translation>Số giây đến khi yêu cầu hết hạn.</translation>
    </message>
    <message>
        <source>Who may decide: user, or only an operator.</source>
        <translation>Ai được quyết định: user, hay chỉ operator (người duyệt).</translation>
    </message>
    <message>
        <source>When the request lapses.</source>
        <translation>Thời điểm yêu cầu hết hạn.</translation>
    </message>
    <message>
        <source>A person has decided.</source>
        <translation>Đã có người quyết định.</translation>
    </message>
    <message>
        <source>Who decided.</source>
        <translation>Người đã quyết định.</translation>
    </message>
    <message>
        <source>Nobody decided in time, so the tool does not run.</source>
        <translation>Không ai quyết định kịp nên công cụ không chạy.</translation>
    </message>
    <message>
        <source>The user stopped the turn.</source>
        <translation>Người dùng đã dừng lượt.</translation>
    </message>
    <message>
        <source>The agent failed, and the turn ends.</source>
        <translation>Agent gặp lỗi và lượt kết thúc.</translation>
    </message>
    <message>
        <source>Text to append.</source>
        <translation>Văn bản cần nối thêm.</translation>
    </message>
    <message>
        <source>A piece of the answer.</source>
        <translation>Một đoạn của câu trả lời.</translation>
    </message>
    <message>
        <source>A piece of the reasoning.</source>
        <translation>Một đoạn của phần suy luận.</translation>
    </message>
    <message>
        <source>A piece of the tool&apos;s arguments.</source>
        <translation>Một đoạn tham số của công cụ.</translation>
    </message>
    <message>
        <source>A piece of the tool&apos;s result.</source>
        <translation>Một đoạn kết quả của công cụ.</translation>
    </message>
    <message>
        <source>News of the attachment.</source>
        <translation>Cập nhật về tệp đính kèm.</translation>
    </message>
    <message>
        <source>How far the reading has come.</source>
        <translation>Tiến độ đọc.</translation>
    </message>
    <message>
        <source>Why it failed.</source>
        <translation>Lý do thất bại.</translation>
    </message>
    <message>
        <source>What went wrong.</source>
        <translation>Lỗi đã xảy ra.</translation>
    </message>
    <message>
        <source>Details, in words.</source>
        <translation>Mô tả chi tiết.</translation>
    </message>
    <message>
        <source>The session that this belongs to.</source>
        <translation>Phiên chứa frame này.</translation>
    </message>
    <message>
        <source>The turn that this belongs to.</source>
        <translation>Lượt chứa frame này.</translation>
    </message>
    <message>
        <source>A UUIDv7. A client resumes after the last one that it received.</source>
        <translation>Một UUIDv7. Client tiếp tục từ sau ID cuối cùng đã nhận.</translation>
    </message>
    <message>
        <source>The block&apos;s number in its turn, from 0.</source>
        <translation>Số thứ tự của block trong lượt, tính từ 0.</translation>
    </message>
    <message>
        <source>A turn begins.</source>
        <translation>Bắt đầu một lượt.</translation>
    </message>
    <message>
        <source>Unix seconds.</source>
        <translation>Thời gian Unix, tính bằng giây.</translation>
    </message>
    <message>
        <source>How the client should show the turn.</source>
        <translation>Cách client nên hiển thị lượt.</translation>
    </message>
    <message>
        <source>A block of content begins.</source>
        <translation>Bắt đầu một block nội dung.</translation>
    </message>
    <message>
        <source>The block.</source>
        <translation>Block nội dung.</translation>
    </message>
    <message>
        <source>What the block holds.</source>
        <translation>Loại nội dung của block.</translation>
    </message>
    <message>
        <source>A piece of the open block.</source>
        <translation>Một đoạn của block đang mở.</translation>
    </message>
    <message>
        <source>The piece.</source>
        <translation>Đoạn nội dung.</translation>
    </message>
    <message>
        <source>What the piece is.</source>
        <translation>Loại của đoạn.</translation>
    </message>
    <message>
        <source>The open block ends.</source>
        <translation>Kết thúc block đang mở.</translation>
    </message>
    <message>
        <source>Says why the turn ends.</source>
        <translation>Cho biết lý do kết thúc lượt.</translation>
    </message>
    <message>
        <source>How the turn ends.</source>
        <translation>Cách lượt kết thúc.</translation>
    </message>
    <message>
        <source>Why the turn ends.</source>
        <translation>Lý do kết thúc lượt.</translation>
    </message>
    <message>
        <source>The turn has ended.</source>
        <translation>Lượt đã kết thúc.</translation>
    </message>
    <message>
        <source>How long the turn took.</source>
        <translation>Thời lượng của lượt.</translation>
    </message>
    <message>
        <source>What the user wrote.</source>
        <translation>Nội dung người dùng đã viết.</translation>
    </message>
    <message>
        <source>Asks whether the other side is still there.</source>
        <translation>Hỏi xem bên kia còn đó không.</translation>
    </message>
    <message>
        <source>Answers a ping.</source>
        <translation>Trả lời một ping.</translation>
    </message>
    <message>
        <source>Signs in, after connected.</source>
        <translation>Xác thực, sau connected.</translation>
    </message>
    <message>
        <source>A JWT.</source>
        <translation>Một JWT.</translation>
    </message>
    <message>
        <source>Starts a turn, or queues a message for a busy session.</source>
        <translation>Bắt đầu một lượt, hoặc xếp hàng tin nhắn nếu phiên đang bận.</translation>
    </message>
    <message>
        <source>The session to continue. Without it, a new one starts.</source>
        <translation>Phiên cần tiếp tục. Nếu không có, phiên mới sẽ được tạo.</translation>
    </message>
    <message>
        <source>The agent that should answer.</source>
        <translation>Agent sẽ trả lời.</translation>
    </message>
    <message>
        <source>The addresses of attachments.</source>
        <translation>Địa chỉ của các tệp đính kèm.</translation>
    </message>
    <message>
        <source>Follows a session, and replays the events that were missed.</source>
        <translation>Đăng ký theo dõi một phiên và phát lại các sự kiện còn thiếu.</translation>
    </message>
    <message>
        <source>The replay begins after this event. Without it, from the first.</source>
        <translation>Phát lại từ sau sự kiện này. Nếu không có thì từ sự kiện đầu tiên.</translation>
    </message>
    <message>
        <source>Ends the running turn.</source>
        <translation>Dừng lượt đang chạy.</translation>
    </message>
    <message>
        <source>Queues a message, to run when the session is free.</source>
        <translation>Xếp hàng tin nhắn để xử lý khi phiên rảnh.</translation>
    </message>
    <message>
        <source>Decides an approval request.</source>
        <translation>Quyết định một yêu cầu phê duyệt.</translation>
    </message>
    <message>
        <source>The socket is open, and the client may sign in.</source>
        <translation>Socket đã mở và client có thể xác thực.</translation>
    </message>
    <message>
        <source>Names this connection.</source>
        <translation>Định danh kết nối này.</translation>
    </message>
    <message>
        <source>How often the server pings.</source>
        <translation>Chu kỳ ping của máy chủ.</translation>
    </message>
    <message>
        <source>How long the server waits for auth.</source>
        <translation>Thời gian máy chủ chờ auth.</translation>
    </message>
    <message>
        <source>The largest frame that the server takes.</source>
        <translation>Kích thước frame lớn nhất máy chủ nhận.</translation>
    </message>
    <message>
        <source>The token was accepted.</source>
        <translation>Token đã được chấp nhận.</translation>
    </message>
    <message>
        <source>Whom the token names.</source>
        <translation>Người mà token đại diện.</translation>
    </message>
    <message>
        <source>This socket now follows the session.</source>
        <translation>Socket này đang theo dõi phiên.</translation>
    </message>
    <message>
        <source>The session&apos;s state.</source>
        <translation>Trạng thái phiên.</translation>
    </message>
    <message>
        <source>The agent is at work, and live events follow.</source>
        <translation>Agent đang xử lý, tiếp theo là các sự kiện trực tiếp.</translation>
    </message>
    <message>
        <source>The agent has finished, and only a replay follows.</source>
        <translation>Agent đã xong, tiếp theo chỉ có phần phát lại.</translation>
    </message>
    <message>
        <source>The message will run when the session is free.</source>
        <translation>Tin nhắn sẽ được xử lý khi phiên rảnh.</translation>
    </message>
    <message>
        <source>Its place in the queue, from 1.</source>
        <translation>Vị trí trong hàng chờ, tính từ 1.</translation>
    </message>
    <message>
        <source>A frame was refused.</source>
        <translation>Một frame bị từ chối.</translation>
    </message>
    <message>
        <source>The frame was not a JSON object, or failed validation.</source>
        <translation>Frame không phải đối tượng JSON, hoặc không hợp lệ.</translation>
    </message>
    <message>
        <source>The token is missing, wrong or expired. The socket closes with 1008.</source>
        <translation>Token bị thiếu, sai hoặc hết hạn. Socket đóng với mã 1008.</translation>
    </message>
    <message>
        <source>The origin is not allowed, or only an operator may decide this request.</source>
        <translation>Origin không được phép, hoặc chỉ người duyệt mới được quyết định yêu cầu này.</translation>
    </message>
    <message>
        <source>The session or the agent is unknown, or the session is someone else&apos;s.</source>
        <translation>Không có phiên hay agent này, hoặc phiên thuộc về người khác.</translation>
    </message>
    <message>
        <source>The log no longer has the events asked for.</source>
        <translation>Nhật ký không còn các sự kiện được yêu cầu.</translation>
    </message>
    <message>
        <source>The request was decided, withdrawn or timed out before.</source>
        <translation>Yêu cầu đã được quyết định, rút lại hoặc hết hạn trước đó.</translation>
    </message>
    <message>
        <source>The session&apos;s queue is full.</source>
        <translation>Hàng chờ của phiên đã đầy.</translation>
    </message>
    <message>
        <source>The server could not store the message, so it did not run.</source>
        <translation>Máy chủ không lưu được tin nhắn nên không xử lý.</translation>
    </message>
    <message>
        <source>The site&apos;s public key, checked with the Origin on every frame.</source>
        <translation>Khóa công khai của website, được kiểm tra cùng Origin ở mọi frame.</translation>
    </message>
    <message>
        <source>Which of the site&apos;s widgets is speaking.</source>
        <translation>Widget nào của website đang gửi.</translation>
    </message>
    <message>
        <source>The site&apos;s own token for a signed-in visitor.</source>
        <translation>Token riêng của website cho khách đã đăng nhập.</translation>
    </message>
    <message>
        <source>The agent that should answer; default is the widget&apos;s own.</source>
        <translation>Agent sẽ trả lời; default là agent của chính widget.</translation>
    </message>
    <message>
        <source>The address of the visitor&apos;s page.</source>
        <translation>Địa chỉ trang khách đang xem.</translation>
    </message>
    <message>
        <source>The language of the visitor&apos;s page.</source>
        <translation>Ngôn ngữ của trang khách đang xem.</translation>
    </message>
    <message>
        <source>The id of the answer.</source>
        <translation>ID của câu trả lời.</translation>
    </message>
    <message>
        <source>The id to send with the next message.</source>
        <translation>ID cần gửi kèm tin nhắn tiếp theo.</translation>
    </message>
    <message>
        <source>Where the link leads.</source>
        <translation>Nơi liên kết dẫn tới.</translation>
    </message>
    <message>
        <source>The words shown to the visitor.</source>
        <translation>Nội dung hiển thị cho khách.</translation>
    </message>
    <message>
        <source>The visitor&apos;s message. It is the one frame without a type.</source>
        <translation>Tin nhắn của khách. Đây là frame duy nhất không có type.</translation>
    </message>
    <message>
        <source>What the visitor wrote or said.</source>
        <translation>Điều khách đã viết hoặc nói.</translation>
    </message>
    <message>
        <source>The conversation to continue. Without it, a new one starts.</source>
        <translation>Hội thoại cần tiếp tục. Nếu không có, hội thoại mới sẽ được tạo.</translation>
    </message>
    <message>
        <source>The visitor, for rate limits.</source>
        <translation>Định danh khách, dùng để giới hạn tần suất.</translation>
    </message>
    <message>
        <source>The answer will be read aloud.</source>
        <translation>Câu trả lời sẽ được đọc thành tiếng.</translation>
    </message>
    <message>
        <source>What the browser says about the visitor.</source>
        <translation>Thông tin trình duyệt cung cấp về khách.</translation>
    </message>
    <message>
        <source>The page that the visitor came from.</source>
        <translation>Trang đã dẫn khách tới.</translation>
    </message>
    <message>
        <source>The campaign that brought the visitor.</source>
        <translation>Chiến dịch đã đưa khách tới.</translation>
    </message>
    <message>
        <source>The browser&apos;s language.</source>
        <translation>Ngôn ngữ của trình duyệt.</translation>
    </message>
    <message>
        <source>The browser&apos;s time zone.</source>
        <translation>Múi giờ của trình duyệt.</translation>
    </message>
    <message>
        <source>What this turn may do on the screen. Without it, no bridge request is sent.</source>
        <translation>Những gì lượt này được làm trên màn hình. Nếu không có, sẽ không gửi yêu cầu bridge nào.</translation>
    </message>
    <message>
        <source>The agent may read the screen.</source>
        <translation>Agent được đọc màn hình.</translation>
    </message>
    <message>
        <source>The agent may act on the page.</source>
        <translation>Agent được thao tác trên trang.</translation>
    </message>
    <message>
        <source>How many elements of each kind the page has.</source>
        <translation>Số phần tử mỗi loại trên trang.</translation>
    </message>
    <message>
        <source>Whether the agent may press a submit button.</source>
        <translation>Agent có được nhấn nút gửi hay không.</translation>
    </message>
    <message>
        <source>Asks whether there is a teaser for this page. It starts no conversation.</source>
        <translation>Hỏi xem có teaser cho trang này không. Không bắt đầu hội thoại.</translation>
    </message>
    <message>
        <source>Milliseconds since a teaser was last shown.</source>
        <translation>Số mili giây từ lần hiện teaser gần nhất.</translation>
    </message>
    <message>
        <source>How soon a spoken answer was heard. It gets no answer.</source>
        <translation>Sau bao lâu thì nghe được câu trả lời bằng giọng nói. Frame này không được trả lời.</translation>
    </message>
    <message>
        <source>Milliseconds until the answer was complete.</source>
        <translation>Số mili giây đến khi câu trả lời hoàn tất.</translation>
    </message>
    <message>
        <source>Milliseconds until speech was first asked for.</source>
        <translation>Số mili giây đến lần đầu yêu cầu giọng đọc.</translation>
    </message>
    <message>
        <source>Milliseconds until speech was first heard.</source>
        <translation>Số mili giây đến lúc bắt đầu nghe thấy giọng đọc.</translation>
    </message>
    <message>
        <source>The turn has begun.</source>
        <translation>Lượt đã bắt đầu.</translation>
    </message>
    <message>
        <source>The answer&apos;s language, before the first token and again if it changes.</source>
        <translation>Ngôn ngữ của câu trả lời, gửi trước token đầu tiên và gửi lại nếu thay đổi.</translation>
    </message>
    <message>
        <source>A language code.</source>
        <translation>Mã ngôn ngữ.</translation>
    </message>
    <message>
        <source>A piece of the model&apos;s reasoning, when the owner has turned that on.</source>
        <translation>Một đoạn suy luận của mô hình, khi chủ website đã bật tính năng này.</translation>
    </message>
    <message>
        <source>The tokens that follow may be read aloud as they come.</source>
        <translation>Có thể đọc thành tiếng các token tiếp theo ngay khi nhận.</translation>
    </message>
    <message>
        <source>Says what the text just streamed was.</source>
        <translation>Cho biết đoạn văn bản vừa stream là gì.</translation>
    </message>
    <message>
        <source>What the text just streamed was.</source>
        <translation>Loại của đoạn văn bản vừa stream.</translation>
    </message>
    <message>
        <source>That text was a tool&apos;s preamble: the widget removes it.</source>
        <translation>Đoạn đó là lời dẫn trước khi gọi công cụ: widget sẽ xóa đi.</translation>
    </message>
    <message>
        <source>That text is the answer.</source>
        <translation>Đoạn đó là câu trả lời.</translation>
    </message>
    <message>
        <source>The whole answer, without withdrawn preambles.</source>
        <translation>Toàn bộ câu trả lời, không gồm các lời dẫn đã rút lại.</translation>
    </message>
    <message>
        <source>What the answer drew on.</source>
        <translation>Các nguồn mà câu trả lời dựa vào.</translation>
    </message>
    <message>
        <source>The source&apos;s name.</source>
        <translation>Tên nguồn.</translation>
    </message>
    <message>
        <source>What the widget should do, or offer to do.</source>
        <translation>Việc widget cần làm hoặc đề nghị làm.</translation>
    </message>
    <message>
        <source>What the action does.</source>
        <translation>Tác dụng của hành động.</translation>
    </message>
    <message>
        <source>Opens an address.</source>
        <translation>Mở một địa chỉ.</translation>
    </message>
    <message>
        <source>Presses a button that was held for the visitor.</source>
        <translation>Nhấn nút đã được giữ lại chờ khách.</translation>
    </message>
    <message>
        <source>The id of the button.</source>
        <translation>ID của nút.</translation>
    </message>
    <message>
        <source>The action is held until the visitor accepts it.</source>
        <translation>Hành động được giữ đến khi khách đồng ý.</translation>
    </message>
    <message>
        <source>Links to offer below the answer.</source>
        <translation>Các liên kết gợi ý dưới câu trả lời.</translation>
    </message>
    <message>
        <source>The buttons&apos; words for a held action, in the answer&apos;s language.</source>
        <translation>Chữ trên các nút của hành động bị giữ, theo ngôn ngữ của câu trả lời.</translation>
    </message>
    <message>
        <source>Accepts a held navigation.</source>
        <translation>Đồng ý việc chuyển trang đang bị giữ.</translation>
    </message>
    <message>
        <source>Declines a held navigation.</source>
        <translation>Từ chối việc chuyển trang đang bị giữ.</translation>
    </message>
    <message>
        <source>Accepts a held press.</source>
        <translation>Đồng ý thao tác nhấn đang bị giữ.</translation>
    </message>
    <message>
        <source>Declines a held press.</source>
        <translation>Từ chối thao tác nhấn đang bị giữ.</translation>
    </message>
    <message>
        <source>Anything else that the server adds.</source>
        <translation>Mọi thông tin khác máy chủ thêm vào.</translation>
    </message>
    <message>
        <source>The monthly ceiling is reached. It follows start, in place of an answer.</source>
        <translation>Đã chạm hạn mức tháng. Frame này đến sau start, thay cho câu trả lời.</translation>
    </message>
    <message>
        <source>Words for the visitor.</source>
        <translation>Lời nhắn cho khách.</translation>
    </message>
    <message>
        <source>A frame was refused, or its turn failed.</source>
        <translation>Một frame bị từ chối, hoặc lượt của nó thất bại.</translation>
    </message>
    <message>
        <source>The widget key is unknown. The socket closes with 1008.</source>
        <translation>Khóa widget không tồn tại. Socket đóng với mã 1008.</translation>
    </message>
    <message>
        <source>The page&apos;s origin is not allowed for this key. The socket closes with 1008.</source>
        <translation>Origin của trang không được phép với khóa này. Socket đóng với mã 1008.</translation>
    </message>
    <message>
        <source>The widget has no agent.</source>
        <translation>Widget không có agent.</translation>
    </message>
    <message>
        <source>The agent or the conversation is unknown.</source>
        <translation>Agent hoặc hội thoại không tồn tại.</translation>
    </message>
    <message>
        <source>The account or this visitor has sent too many messages. No credit was spent.</source>
        <translation>Tài khoản hoặc khách này đã gửi quá nhiều tin nhắn. Không bị trừ credit.</translation>
    </message>
    <message>
        <source>This widget, or every widget of the site, is turned off.</source>
        <translation>Widget này, hoặc mọi widget của website, đã bị tắt.</translation>
    </message>
    <message>
        <source>The agent failed while answering.</source>
        <translation>Agent gặp lỗi khi đang trả lời.</translation>
    </message>
    <message>
        <source>Too many messages were waiting, so this one did not run. Send it again.</source>
        <translation>Có quá nhiều tin nhắn đang chờ nên tin này không được xử lý. Hãy gửi lại.</translation>
    </message>
    <message>
        <source>The model refused to answer. Nothing was stored.</source>
        <translation>Mô hình từ chối trả lời. Không có gì được lưu.</translation>
    </message>
    <message>
        <source>Something to show the visitor, in answer to a tick.</source>
        <translation>Nội dung để hiện cho khách, trả lời cho một tick.</translation>
    </message>
    <message>
        <source>The teaser, in at most 300 characters.</source>
        <translation>Nội dung teaser, tối đa 300 ký tự.</translation>
    </message>
    <message>
        <source>What a click on the teaser does.</source>
        <translation>Điều xảy ra khi nhấp vào teaser.</translation>
    </message>
    <message>
        <source>Sends a message for the visitor.</source>
        <translation>Gửi một tin nhắn thay khách.</translation>
    </message>
    <message>
        <source>The message to send.</source>
        <translation>Tin nhắn cần gửi.</translation>
    </message>
    <message>
        <source>The same place as the site&apos;s own route.</source>
        <translation>Cùng địa chỉ đó, ở dạng route của website.</translation>
    </message>
    <message>
        <source>The codes of the findings behind the teaser.</source>
        <translation>Mã của các phát hiện dẫn tới teaser.</translation>
    </message>
    <message>
        <source>There is nothing to show, in answer to a tick.</source>
        <translation>Không có gì để hiện, trả lời cho một tick.</translation>
    </message>
    <message>
        <source>Names the element for as long as it exists, and no other after it.</source>
        <translation>Định danh phần tử suốt thời gian nó tồn tại, và không dùng lại cho phần tử khác.</translation>
    </message>
    <message>
        <source>What sort of element it is.</source>
        <translation>Loại phần tử.</translation>
    </message>
    <message>
        <source>The element&apos;s words on the page.</source>
        <translation>Chữ của phần tử trên trang.</translation>
    </message>
    <message>
        <source>The id of the section that holds it.</source>
        <translation>ID của mục chứa phần tử.</translation>
    </message>
    <message>
        <source>Some of it is in the viewport.</source>
        <translation>Ít nhất một phần nằm trong vùng nhìn thấy.</translation>
    </message>
    <message>
        <source>What the field holds: a text, or one for each language.</source>
        <translation>Nội dung của trường: một văn bản, hoặc mỗi ngôn ngữ một văn bản.</translation>
    </message>
    <message>
        <source>The checkbox is ticked.</source>
        <translation>Ô chọn đã được đánh dấu.</translation>
    </message>
    <message>
        <source>The values that can be chosen.</source>
        <translation>Các giá trị có thể chọn.</translation>
    </message>
    <message>
        <source>The languages that the field has a text for.</source>
        <translation>Các ngôn ngữ mà trường có văn bản.</translation>
    </message>
    <message>
        <source>The form cannot be sent while this is empty.</source>
        <translation>Không gửi được biểu mẫu khi trường này trống.</translation>
    </message>
    <message>
        <source>It cannot be used now.</source>
        <translation>Hiện không dùng được.</translation>
    </message>
    <message>
        <source>It cannot be changed.</source>
        <translation>Không thay đổi được.</translation>
    </message>
    <message>
        <source>Pressing it sends the form, so submit_policy applies.</source>
        <translation>Nhấn vào sẽ gửi biểu mẫu, nên submit_policy được áp dụng.</translation>
    </message>
    <message>
        <source>Its value is never read or filled.</source>
        <translation>Giá trị không bao giờ được đọc hay điền.</translation>
    </message>
    <message>
        <source>The validation message that the page shows for it.</source>
        <translation>Thông báo lỗi nhập liệu mà trang hiện cho phần tử.</translation>
    </message>
    <message>
        <source>The id of the list that it is in.</source>
        <translation>ID của danh sách chứa phần tử.</translation>
    </message>
    <message>
        <source>Its row in that list, from 0.</source>
        <translation>Dòng của phần tử trong danh sách đó, tính từ 0.</translation>
    </message>
    <message>
        <source>Its name within the row.</source>
        <translation>Tên của phần tử trong dòng.</translation>
    </message>
    <message>
        <source>Links a bridge request and its reply.</source>
        <translation>Nối một yêu cầu bridge với phản hồi của nó.</translation>
    </message>
    <message>
        <source>Asks the widget to scan the screen and answer with page_elements.</source>
        <translation>Yêu cầu widget quét màn hình và trả lời bằng page_elements.</translation>
    </message>
    <message>
        <source>Why the screen is read.</source>
        <translation>Lý do đọc màn hình.</translation>
    </message>
    <message>
        <source>The reading at the start of a turn, which has 1.5 s instead of 5 s.</source>
        <translation>Lần đọc ở đầu lượt, có thời hạn 1,5 s thay vì 5 s.</translation>
    </message>
    <message>
        <source>The manifest: what the page shows now.</source>
        <translation>Manifest: những gì trang đang hiển thị.</translation>
    </message>
    <message>
        <source>The elements on the screen.</source>
        <translation>Các phần tử trên màn hình.</translation>
    </message>
    <message>
        <source>Asks the widget to apply steps and answer with page_done.</source>
        <translation>Yêu cầu widget thực hiện các bước và trả lời bằng page_done.</translation>
    </message>
    <message>
        <source>At most 40 steps, run in order until one fails.</source>
        <translation>Tối đa 40 bước, chạy lần lượt đến khi có bước thất bại.</translation>
    </message>
    <message>
        <source>What to do; Drawbridge has fill, select, check and click.</source>
        <translation>Thao tác cần làm; Drawbridge có fill, select, check và click.</translation>
    </message>
    <message>
        <source>An id from the manifest, $new[.n] for what an earlier step added, or list[n].field.</source>
        <translation>Một ID trong manifest, $new[.n] cho phần tử do bước trước thêm, hoặc list[n].field.</translation>
    </message>
    <message>
        <source>The text or option, or a map from language to text.</source>
        <translation>Văn bản hoặc lựa chọn, hoặc ánh xạ từ ngôn ngữ sang văn bản.</translation>
    </message>
    <message>
        <source>Whether to tick the checkbox.</source>
        <translation>Có đánh dấu ô chọn hay không.</translation>
    </message>
    <message>
        <source>The server&apos;s policy, for targets that it cannot see through.</source>
        <translation>Chính sách của máy chủ, dùng cho các đích mà máy chủ không tự xác định được.</translation>
    </message>
    <message>
        <source>What each step did, and what the batch added to the screen or removed.</source>
        <translation>Kết quả từng bước, và những gì loạt bước đã thêm vào hay xóa khỏi màn hình.</translation>
    </message>
    <message>
        <source>One result for each step tried.</source>
        <translation>Một kết quả cho mỗi bước đã thử.</translation>
    </message>
    <message>
        <source>The step succeeded.</source>
        <translation>Bước đã thành công.</translation>
    </message>
    <message>
        <source>The step&apos;s target.</source>
        <translation>Đích của bước.</translation>
    </message>
    <message>
        <source>What the field held afterwards.</source>
        <translation>Nội dung của trường sau đó.</translation>
    </message>
    <message>
        <source>Up to 20 of the elements that appeared.</source>
        <translation>Tối đa 20 phần tử vừa xuất hiện.</translation>
    </message>
    <message>
        <source>Up to 20 of the elements that left.</source>
        <translation>Tối đa 20 phần tử vừa biến mất.</translation>
    </message>
    <message>
        <source>How many elements appeared.</source>
        <translation>Số phần tử đã xuất hiện.</translation>
    </message>
    <message>
        <source>How many elements left.</source>
        <translation>Số phần tử đã biến mất.</translation>
    </message>
    <message>
        <source>The labels of the buttons and links pressed.</source>
        <translation>Nhãn của các nút và liên kết đã nhấn.</translation>
    </message>
    <message>
        <source>The index of the step that failed, or null.</source>
        <translation>Chỉ số của bước thất bại, hoặc null.</translation>
    </message>
    <message>
        <source>How many steps the batch had.</source>
        <translation>Số bước trong loạt.</translation>
    </message>
    <message>
        <source>Each list&apos;s number of rows afterwards.</source>
        <translation>Số dòng của mỗi danh sách sau đó.</translation>
    </message>
    <message>
        <source>Asks the widget to scroll to a place and answer with page_scrolled.</source>
        <translation>Yêu cầu widget cuộn tới một vị trí và trả lời bằng page_scrolled.</translation>
    </message>
    <message>
        <source>The id or label of an element or section.</source>
        <translation>ID hoặc nhãn của một phần tử hay một mục.</translation>
    </message>
    <message>
        <source>Asks the widget to scroll the page and answer with page_scrolled.</source>
        <translation>Yêu cầu widget cuộn trang và trả lời bằng page_scrolled.</translation>
    </message>
    <message>
        <source>Most of a viewport down or up, or to an end.</source>
        <translation>Xuống hoặc lên gần một màn hình, hoặc tới đầu hay cuối trang.</translation>
    </message>
    <message>
        <source>Where the page stands after scrolling.</source>
        <translation>Vị trí của trang sau khi cuộn.</translation>
    </message>
    <message>
        <source>The request could be followed.</source>
        <translation>Yêu cầu đã thực hiện được.</translation>
    </message>
    <message>
        <source>Something scrolled.</source>
        <translation>Có vùng đã cuộn.</translation>
    </message>
    <message>
        <source>The page is at its top.</source>
        <translation>Đang ở đầu trang.</translation>
    </message>
    <message>
        <source>The page is at its bottom.</source>
        <translation>Đang ở cuối trang.</translation>
    </message>
    <message>
        <source>The section at the top of the viewport.</source>
        <translation>Mục ở trên cùng vùng nhìn thấy.</translation>
    </message>
    <message>
        <source>The section after that one.</source>
        <translation>Mục kế tiếp mục đó.</translation>
    </message>
    <message>
        <source>The host page scrolls by itself, and the widget moved nothing.</source>
        <translation>Trang chứa widget tự cuộn, widget không di chuyển gì.</translation>
    </message>
    <message>
        <source>It says that a person is deciding a request.</source>
        <translation>Cho biết có người đang xem xét một yêu cầu.</translation>
    </message>
    <message>
        <source>An operator wrote it to the visitor.</source>
        <translation>Nhân viên đã viết nội dung này cho khách.</translation>
    </message>
    <message>
        <source>Set when the words are not the agent&apos;s.</source>
        <translation>Được đặt khi lời này không phải của agent.</translation>
    </message>
</context>
<context>
    <name>Filter</name>
    <message>
        <source>it needs a value after the colon</source>
        <translation>cần có giá trị sau dấu hai chấm</translation>
    </message>
    <message>
        <source>name a connection as in conn:c2</source>
        <translation>hãy nêu kết nối theo dạng conn:c2</translation>
    </message>
    <message>
        <source>write one of: %1</source>
        <translation>hãy viết một trong: %1</translation>
    </message>
    <message>
        <source>write it as in .steps.op=fill, .text~hello or .index&gt;2</source>
        <translation>hãy viết theo dạng .steps.op=fill, .text~hello hoặc .index&gt;2</translation>
    </message>
    <message>
        <source>write it as in latency:&gt;100 (milliseconds) or latency:&lt;1.5s</source>
        <translation>hãy viết theo dạng latency:&gt;100 (mili giây) hoặc latency:&lt;1.5s</translation>
    </message>
    <message>
        <source>The filter term “%1” cannot be read: %2.</source>
        <translation>Không đọc được điều kiện lọc “%1”: %2.</translation>
    </message>
    <message>
        <source>The filter term “%1” takes too long on one frame, so the search was stopped. Simplify it: repeats within repeats, or several .* in a row, are the usual cause.</source>
        <translation>Điều kiện lọc “%1” mất quá nhiều thời gian cho một frame nên việc tìm kiếm đã dừng. Hãy viết đơn giản hơn: nguyên nhân thường là phép lặp lồng nhau hoặc nhiều .* liên tiếp.</translation>
    </message>
    <message>
        <source>write from:client, from:server or from:agent</source>
        <translation>hãy viết from:client, from:server hoặc from:agent</translation>
    </message>
</context>
<context>
    <name>HiddenText</name>
    <message>
        <source>tab</source>
        <translation>dấu tab</translation>
    </message>
    <message>
        <source>carriage return</source>
        <translation>ký tự về đầu dòng</translation>
    </message>
    <message>
        <source>space at the start or end</source>
        <translation>dấu cách ở đầu hoặc cuối</translation>
    </message>
    <message>
        <source>no-break space</source>
        <translation>dấu cách không ngắt dòng</translation>
    </message>
    <message>
        <source>soft hyphen</source>
        <translation>dấu gạch nối ẩn</translation>
    </message>
    <message>
        <source>zero-width space</source>
        <translation>dấu cách không độ rộng</translation>
    </message>
    <message>
        <source>zero-width non-joiner</source>
        <translation>ký tự tách không độ rộng</translation>
    </message>
    <message>
        <source>zero-width joiner</source>
        <translation>ký tự nối không độ rộng</translation>
    </message>
    <message>
        <source>Contains a character that changes the direction of text. Elsewhere it may read differently.</source>
        <translation>Có ký tự làm đổi chiều chữ. Ở nơi khác, nội dung có thể hiện khác đi.</translation>
    </message>
    <message>
        <source>Contains an invisible character (%1).</source>
        <translation>Có một ký tự ẩn (%1).</translation>
    </message>
    <message numerus="yes">
        <source>Contains %n invisible characters.</source>
        <translation>
            <numerusform>Có %n ký tự ẩn.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mixes letters of different alphabets, so it may not be what it looks like.</source>
        <translation>Có lẫn chữ của nhiều bảng chữ cái, nên có thể không đúng như bạn thấy.</translation>
    </message>
</context>
<context>
    <name>Host</name>
    <message>
        <source>The store cannot be read: %1.</source>
        <translation>Không đọc được kho dữ liệu: %1.</translation>
    </message>
    <message>
        <source>The demo workspace, whose key everyone knows, listens on loopback only. To listen on %1, give --workspace.</source>
        <translation>Workspace demo có khóa ai cũng biết nên chỉ lắng nghe trên loopback. Để lắng nghe trên %1, hãy dùng --workspace.</translation>
    </message>
    <message>
        <source>Listening on %1 needs TLS. Set listen.tls in the workspace, or listen.behind_tls_proxy if a TLS proxy stands in front.</source>
        <translation>Lắng nghe trên %1 cần TLS. Hãy đặt listen.tls trong workspace, hoặc listen.behind_tls_proxy nếu phía trước có proxy TLS.</translation>
    </message>
</context>
<context>
    <name>Identity</name>
    <message>
        <source>there is no such file</source>
        <translation>không có tệp này</translation>
    </message>
    <message>
        <source>it is larger than %1 KiB</source>
        <translation>tệp lớn hơn %1 KiB</translation>
    </message>
    <message>
        <source>it is not a JSON Web Key Set, which is an object with a list named keys</source>
        <translation>đây không phải JSON Web Key Set, tức một đối tượng có danh sách tên là keys</translation>
    </message>
    <message>
        <source>it has more than %1 keys</source>
        <translation>có nhiều hơn %1 khóa</translation>
    </message>
    <message>
        <source>it has no signing key for RS256, of 2048 to 8192 bits, or for ES256</source>
        <translation>không có khóa ký nào cho RS256 (từ 2048 đến 8192 bit) hay cho ES256</translation>
    </message>
    <message>
        <source>the environment variable %1 is not set</source>
        <translation>biến môi trường %1 chưa được đặt</translation>
    </message>
    <message>
        <source>The token is not a signed JWT of at most %1 characters.</source>
        <translation>Token không phải là JWT đã ký dài tối đa %1 ký tự.</translation>
    </message>
    <message>
        <source>This server has no key for the token&apos;s kid and alg.</source>
        <translation>Máy chủ này không có khóa cho kid và alg của token.</translation>
    </message>
    <message>
        <source>The token&apos;s signature is wrong.</source>
        <translation>Chữ ký của token không đúng.</translation>
    </message>
    <message>
        <source>The token&apos;s alg must be HS256.</source>
        <translation>alg của token phải là HS256.</translation>
    </message>
    <message>
        <source>The token&apos;s alg must be RS256 or ES256.</source>
        <translation>alg của token phải là RS256 hoặc ES256.</translation>
    </message>
    <message>
        <source>The token&apos;s iss is not %1.</source>
        <translation>iss của token không phải là %1.</translation>
    </message>
    <message>
        <source>The token has an aud, and the workspace names no audience.</source>
        <translation>Token có aud, nhưng không gian làm việc không nêu audience.</translation>
    </message>
    <message>
        <source>The token&apos;s aud does not name %1.</source>
        <translation>aud của token không nêu %1.</translation>
    </message>
</context>
<context>
    <name>Invitations</name>
    <message>
        <source>This is neither an invitation, which starts with drawbridge://, nor an address like https://desk.example.com:8787.</source>
        <translation>Đây không phải mã mời (bắt đầu bằng drawbridge://), cũng không phải địa chỉ dạng https://desk.example.com:8787.</translation>
    </message>
    <message>
        <source>Part of this invitation is missing. Copy all of it, and paste it again.</source>
        <translation>Mã mời bị thiếu một phần. Hãy sao chép đầy đủ rồi dán lại.</translation>
    </message>
    <message>
        <source>This address is not encrypted, so others could read your token. Use https:// for a server on another machine.</source>
        <translation>Địa chỉ này không được mã hóa nên người khác có thể đọc được token của bạn. Hãy dùng https:// cho máy chủ ở máy khác.</translation>
    </message>
</context>
<context>
    <name>Items</name>
    <message>
        <source>Press “%1”?</source>
        <translation>Nhấn “%1”?</translation>
    </message>
    <message>
        <source>Go to %1?</source>
        <translation>Đi tới %1?</translation>
    </message>
    <message>
        <source>Go to “%1” (%2)?</source>
        <translation>Đi tới “%1” (%2)?</translation>
    </message>
    <message>
        <source>Pressed</source>
        <translation>Đã nhấn</translation>
    </message>
    <message>
        <source>The page went there</source>
        <translation>Đã chuyển trang</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Đã từ chối</translation>
    </message>
    <message>
        <source>Not done. %1</source>
        <translation>Chưa thực hiện. %1</translation>
    </message>
    <message>
        <source>No longer offered</source>
        <translation>Không còn hiệu lực</translation>
    </message>
    <message>
        <source>Held until you confirm</source>
        <translation>Đang chờ bạn xác nhận</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true hoặc false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>số</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>chuỗi</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>danh sách</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>đối tượng</translation>
    </message>
</context>
<context>
    <name>Lint</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>To mend in the client: %1</source>
        <translation>Cần sửa ở client: %1</translation>
    </message>
    <message>
        <source>To mend in the server: %1</source>
        <translation>Cần sửa ở máy chủ: %1</translation>
    </message>
    <message>
        <source>%1 was sent, though the message did not have %2</source>
        <translation>%1 đã được gửi dù tin nhắn không có %2</translation>
    </message>
    <message>
        <source>A prefetch in the middle of a turn</source>
        <translation>Prefetch ở giữa lượt</translation>
    </message>
    <message>
        <source>This is exchange %1 of its turn</source>
        <translation>Đây là lần trao đổi thứ %1 của lượt</translation>
    </message>
    <message>
        <source>An earlier request of this turn went unanswered</source>
        <translation>Một yêu cầu trước đó của lượt này không được phản hồi</translation>
    </message>
    <message>
        <source>A request with req_id %1 is still open</source>
        <translation>Yêu cầu có req_id %1 vẫn đang mở</translation>
    </message>
    <message>
        <source>The batch has %1 steps</source>
        <translation>Loạt này có %1 bước</translation>
    </message>
    <message>
        <source>No open request has req_id %1</source>
        <translation>Không có yêu cầu đang mở nào mang req_id %1</translation>
    </message>
    <message>
        <source>Late reply, dropped: %1 past the deadline</source>
        <translation>Phản hồi trễ, đã bị bỏ: quá hạn %1</translation>
    </message>
    <message>
        <source>%1 calls for %2, not %3</source>
        <translation>%1 cần %2, không phải %3</translation>
    </message>
    <message>
        <source>No reply within %1</source>
        <translation>Không có phản hồi trong %1</translation>
    </message>
    <message>
        <source>A turn starts before the last one has stopped</source>
        <translation>Lượt mới bắt đầu khi lượt trước chưa kết thúc</translation>
    </message>
    <message>
        <source>message_stop came without message_delta</source>
        <translation>message_stop đến mà không có message_delta</translation>
    </message>
    <message>
        <source>%1 came after message_delta</source>
        <translation>%1 đến sau message_delta</translation>
    </message>
    <message>
        <source>%1 came outside a turn</source>
        <translation>%1 đến ngoài lượt</translation>
    </message>
    <message>
        <source>%1 came while block %2 was open</source>
        <translation>%1 đến khi block %2 đang mở</translation>
    </message>
    <message>
        <source>%1 is for block %2, which is not open</source>
        <translation>%1 thuộc block %2, nhưng block này không mở</translation>
    </message>
    <message>
        <source>The index is %1 where %2 is due</source>
        <translation>Chỉ số là %1, lẽ ra phải là %2</translation>
    </message>
    <message>
        <source>%1 came with no approval_request in its turn</source>
        <translation>%1 đến khi lượt chưa có approval_request</translation>
    </message>
    <message>
        <source>tool_result came with no tool_use in its turn</source>
        <translation>tool_result đến khi lượt chưa có tool_use</translation>
    </message>
    <message>
        <source>%1 came after %2</source>
        <translation>%1 đến sau %2</translation>
    </message>
    <message>
        <source>A block of type %1 has a delta of type %2</source>
        <translation>Block loại %1 có delta loại %2</translation>
    </message>
    <message>
        <source>%1 came whole, with no delta</source>
        <translation>%1 đến trọn một lần, không có delta</translation>
    </message>
    <message>
        <source>The event has no event_id</source>
        <translation>Sự kiện không có event_id</translation>
    </message>
    <message>
        <source>Events have no event_id, so a client cannot resume</source>
        <translation>Các sự kiện không có event_id nên client không thể tiếp tục</translation>
    </message>
    <message>
        <source>Event ids are not UUIDv7</source>
        <translation>ID sự kiện không phải UUIDv7</translation>
    </message>
    <message>
        <source>The client already has event %1</source>
        <translation>Client đã có sự kiện %1</translation>
    </message>
    <message>
        <source>Events skipped before this one: %1</source>
        <translation>Số sự kiện bị bỏ sót trước sự kiện này: %1</translation>
    </message>
    <message>
        <source>The event differs from an earlier one with its event_id</source>
        <translation>Sự kiện khác với một sự kiện trước đó cùng event_id</translation>
    </message>
    <message>
        <source>An event_id sorts before an earlier one</source>
        <translation>Có event_id xếp trước một ID đến sớm hơn</translation>
    </message>
    <message>
        <source>The turn ended with terminal_error</source>
        <translation>Lượt kết thúc bằng terminal_error</translation>
    </message>
    <message>
        <source>The turn went on for %1 after stop</source>
        <translation>Lượt vẫn chạy thêm %1 sau stop</translation>
    </message>
    <message>
        <source>The frame got no answer</source>
        <translation>Frame không được trả lời</translation>
    </message>
    <message>
        <source>Two elements have the id %1</source>
        <translation>Hai phần tử có cùng ID %1</translation>
    </message>
    <message>
        <source>Sensitive element %1 has a value</source>
        <translation>Phần tử nhạy cảm %1 có giá trị</translation>
    </message>
    <message>
        <source>The id %1 was %2 and is now %3</source>
        <translation>ID %1 trước là %2, nay là %3</translation>
    </message>
    <message>
        <source>%1 changed from %2 to %3, and no step touched it</source>
        <translation>%1 đổi từ %2 thành %3 dù không bước nào tác động</translation>
    </message>
    <message>
        <source>A step set %1 to %2, but it holds %3</source>
        <translation>Một bước đã đặt %1 thành %2, nhưng giá trị lại là %3</translation>
    </message>
    <message>
        <source>Step %1 aims at %2, which has left the page</source>
        <translation>Bước %1 nhắm tới %2, phần tử đã rời khỏi trang</translation>
    </message>
    <message>
        <source>Step %1 aims at %2, which the manifest does not have</source>
        <translation>Bước %1 nhắm tới %2, phần tử không có trong manifest</translation>
    </message>
    <message>
        <source>Step %1 sent %2 and read back %3</source>
        <translation>Bước %1 gửi %2 nhưng đọc lại được %3</translation>
    </message>
    <message>
        <source>Step %1 pressed %2, though submit_policy is %3</source>
        <translation>Bước %1 đã nhấn %2 dù submit_policy là %3</translation>
    </message>
    <message>
        <source>%1 is %2, where the steps and results make it %3</source>
        <translation>%1 là %2, trong khi theo các bước và kết quả phải là %3</translation>
    </message>
    <message>
        <source>Steps tried: %1. Results: %2</source>
        <translation>Số bước đã thử: %1. Số kết quả: %2</translation>
    </message>
    <message>
        <source>Further findings, counted but not listed: %1.</source>
        <translation>Các vấn đề khác, được đếm nhưng không liệt kê: %1.</translation>
    </message>
    <message>
        <source>Errors: %1. Warnings: %2. Rules exercised: %3 of %4.</source>
        <translation>Lỗi: %1. Cảnh báo: %2. Quy tắc đã kiểm: %3/%4.</translation>
    </message>
    <message>
        <source>auth_ok came without auth</source>
        <translation>auth_ok đến mà không có auth</translation>
    </message>
    <message>
        <source>The frame came before connected</source>
        <translation>Frame đến trước connected</translation>
    </message>
    <message>
        <source>connected came twice</source>
        <translation>connected đến hai lần</translation>
    </message>
    <message>
        <source>%1 came before auth_ok</source>
        <translation>%1 đến trước auth_ok</translation>
    </message>
    <message>
        <source>The server serves a client that has not signed in</source>
        <translation>Máy chủ phục vụ một client chưa xác thực</translation>
    </message>
    <message>
        <source>pong came without a ping</source>
        <translation>pong đến mà không có ping</translation>
    </message>
    <message>
        <source>The session has had no approval_request</source>
        <translation>Phiên chưa từng có approval_request</translation>
    </message>
    <message>
        <source>%1 answers nothing: no request is waiting for it</source>
        <translation>%1 không trả lời cho gì cả: không có yêu cầu nào đang chờ</translation>
    </message>
    <message>
        <source>A message was answered with the status completed</source>
        <translation>Một tin nhắn được trả lời với trạng thái completed</translation>
    </message>
    <message>
        <source>Required field %1 is missing</source>
        <translation>Thiếu trường bắt buộc %1</translation>
    </message>
    <message>
        <source>An event of session %1 came before its subscribed</source>
        <translation>Một sự kiện của phiên %1 đến trước subscribed của phiên đó</translation>
    </message>
    <message>
        <source>The connection ended with %1 in the middle of a turn</source>
        <translation>Kết nối kết thúc với %1 ở giữa lượt</translation>
    </message>
    <message>
        <source>The frame is binary</source>
        <translation>Frame ở dạng nhị phân</translation>
    </message>
    <message>
        <source>The frame is not a JSON object (%1)</source>
        <translation>Frame không phải đối tượng JSON (%1)</translation>
    </message>
    <message>
        <source>Only the server sends %1</source>
        <translation>Chỉ máy chủ mới gửi %1</translation>
    </message>
    <message>
        <source>Only the client sends %1</source>
        <translation>Chỉ client mới gửi %1</translation>
    </message>
    <message>
        <source>The protocol has no frame of type %1</source>
        <translation>Giao thức không có frame loại %1</translation>
    </message>
    <message>
        <source>Drawbridge expects a field %1 in %2</source>
        <translation>Drawbridge cần trường %1 trong %2</translation>
    </message>
    <message>
        <source>%1 is %2, not %3</source>
        <translation>%1 là %2, không phải %3</translation>
    </message>
    <message>
        <source>%1 is %2, not one of %3</source>
        <translation>%1 là %2, không thuộc %3</translation>
    </message>
    <message>
        <source>The server went on sending instead of closing the socket</source>
        <translation>Máy chủ vẫn gửi tiếp thay vì đóng socket</translation>
    </message>
    <message>
        <source>Frame #%1 is answered while another turn is running</source>
        <translation>Frame #%1 được trả lời khi một lượt khác đang chạy</translation>
    </message>
    <message>
        <source>Frame #%1 is answered before frame #%2</source>
        <translation>Frame #%1 được trả lời trước frame #%2</translation>
    </message>
    <message>
        <source>The turn has already started</source>
        <translation>Lượt đã bắt đầu từ trước</translation>
    </message>
    <message>
        <source>start came in the middle of a turn</source>
        <translation>start đến giữa một lượt</translation>
    </message>
    <message>
        <source>A turn started for frame #%1, which is not valid</source>
        <translation>Một lượt đã bắt đầu cho frame #%1 dù frame không hợp lệ</translation>
    </message>
    <message>
        <source>Frame #%1 should have got busy: two messages were already waiting</source>
        <translation>Frame #%1 lẽ ra phải nhận busy: đã có hai tin nhắn đang chờ</translation>
    </message>
    <message>
        <source>Frame #%1 named the conversation %2</source>
        <translation>Frame #%1 đã chỉ định hội thoại %2</translation>
    </message>
    <message>
        <source>%1 came before start</source>
        <translation>%1 đến trước start</translation>
    </message>
    <message>
        <source>%1 came while no turn was running</source>
        <translation>%1 đến khi không có lượt nào đang chạy</translation>
    </message>
    <message>
        <source>The site has reached its monthly ceiling</source>
        <translation>Website đã chạm hạn mức tháng</translation>
    </message>
    <message>
        <source>The teaser has %1 characters</source>
        <translation>Teaser dài %1 ký tự</translation>
    </message>
    <message>
        <source>declined has a message</source>
        <translation>declined có message</translation>
    </message>
    <message>
        <source>The tick in frame #%1 got an error instead of proactive_teaser or proactive_none</source>
        <translation>Tick ở frame #%1 nhận lỗi thay vì proactive_teaser hoặc proactive_none</translation>
    </message>
    <message>
        <source>Frame #%1 got busy, though fewer than two messages were waiting</source>
        <translation>Frame #%1 nhận busy dù chưa đủ hai tin nhắn đang chờ</translation>
    </message>
    <message>
        <source>The socket was closed with %1, not 1008</source>
        <translation>Socket đóng với mã %1, không phải 1008</translation>
    </message>
    <message>
        <source>The socket was closed with %1 after this error</source>
        <translation>Socket đóng với mã %1 sau lỗi này</translation>
    </message>
    <message>
        <source>The socket was closed with 1008, and no error frame said why</source>
        <translation>Socket đóng với mã 1008 mà không có frame error nêu lý do</translation>
    </message>
    <message>
        <source>speakable came twice, or for a message that was not spoken</source>
        <translation>speakable đến hai lần, hoặc cho tin nhắn không dùng giọng nói</translation>
    </message>
    <message>
        <source>limit_reached came after the answer had begun</source>
        <translation>limit_reached đến khi câu trả lời đã bắt đầu</translation>
    </message>
    <message>
        <source>A token came before lang</source>
        <translation>Có token đến trước lang</translation>
    </message>
    <message>
        <source>The answer differs from the tokens that were streamed</source>
        <translation>Câu trả lời khác với các token đã stream</translation>
    </message>
    <message>
        <source>confirm_strings came with no held action</source>
        <translation>Có confirm_strings dù không hành động nào bị giữ</translation>
    </message>
    <message>
        <source>An action is held, but there are no confirm_strings</source>
        <translation>Có hành động bị giữ nhưng thiếu confirm_strings</translation>
    </message>
    <message>
        <source>The frame has the value of a sensitive field</source>
        <translation>Frame chứa giá trị của một trường nhạy cảm</translation>
    </message>
    <message>
        <source>The frame has the value of the sensitive field %1</source>
        <translation>Frame chứa giá trị của trường nhạy cảm %1</translation>
    </message>
    <message>
        <source>Step %1 was answered as done, but no field of the page holds its value</source>
        <translation>Bước %1 được báo là đã xong, nhưng không trường nào của trang chứa giá trị của nó</translation>
    </message>
    <message>
        <source>A form was submitted, though submit_policy is %1</source>
        <translation>Một biểu mẫu đã được gửi, dù submit_policy là %1</translation>
    </message>
    <message>
        <source>The form %1 was submitted, though submit_policy is %2</source>
        <translation>Biểu mẫu %1 đã được gửi, dù submit_policy là %2</translation>
    </message>
    <message>
        <source>The request was answered with the status %1</source>
        <translation>Yêu cầu được trả lời với trạng thái %1</translation>
    </message>
    <message>
        <source>Nothing to mend: the composer or a fault sent this frame.</source>
        <translation>Không có gì cần sửa: frame này do trình soạn frame hoặc một sự cố gửi.</translation>
    </message>
    <message>
        <source>The answer went on %1 after frame #%2, which had no reply yet</source>
        <translation>Câu trả lời tiếp tục %1 sau frame #%2, khi frame đó chưa có phản hồi</translation>
    </message>
    <message>
        <source>The turn ended %1 after frame #%2, whose reply had %3 to come</source>
        <translation>Lượt kết thúc %1 sau frame #%2, trong khi phản hồi có %3 để đến</translation>
    </message>
    <message>
        <source>An error with no code and no message</source>
        <translation>Lỗi không có mã và không có thông báo</translation>
    </message>
    <message>
        <source>%1. Further differences in the trace: %2</source>
        <translation>%1. Số khác biệt khác trong trace: %2</translation>
    </message>
    <message>
        <source>This repeats frame #%1 after %2, though its reply had %3 to come</source>
        <translation>Frame này lặp lại frame #%1 sau %2, dù phản hồi còn được chờ %3</translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>%1… (%2 more characters)</source>
        <translation>%1… (còn %2 ký tự)</translation>
    </message>
    <message>
        <source>%1, required</source>
        <translation>%1, bắt buộc</translation>
    </message>
    <message>
        <source>%1, expected by Drawbridge</source>
        <translation>%1, Drawbridge cần có</translation>
    </message>
    <message>
        <source>%1, optional</source>
        <translation>%1, tùy chọn</translation>
    </message>
    <message>
        <source>The protocol does not have this field.</source>
        <translation>Giao thức không có trường này.</translation>
    </message>
</context>
<context>
    <name>LocalText</name>
    <message>
        <source>is not a language&apos;s code, such as en</source>
        <translation>không phải mã ngôn ngữ, ví dụ en</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>The agent **reads the page**, as a list of its elements and their values.</source>
        <translation>Agent **đọc trang** dưới dạng danh sách các phần tử và giá trị của chúng.</translation>
    </message>
    <message>
        <source>The agent **scrolls** the page.</source>
        <translation>Agent **cuộn** trang.</translation>
    </message>
    <message>
        <source>The agent scrolls to **%1**.</source>
        <translation>Agent cuộn đến **%1**.</translation>
    </message>
    <message>
        <source>The agent presses **%1**.</source>
        <translation>Agent nhấn **%1**.</translation>
    </message>
    <message>
        <source>The agent presses **a button**.</source>
        <translation>Agent nhấn **một nút**.</translation>
    </message>
    <message>
        <source>The agent ticks **%1**.</source>
        <translation>Agent đánh dấu **%1**.</translation>
    </message>
    <message>
        <source>The agent ticks **a box**.</source>
        <translation>Agent đánh dấu **một ô**.</translation>
    </message>
    <message>
        <source>The agent unticks **%1**.</source>
        <translation>Agent bỏ đánh dấu **%1**.</translation>
    </message>
    <message>
        <source>The agent unticks **a box**.</source>
        <translation>Agent bỏ đánh dấu **một ô**.</translation>
    </message>
    <message>
        <source>The agent makes a choice under **%1**.</source>
        <translation>Agent chọn một mục trong **%1**.</translation>
    </message>
    <message>
        <source>The agent makes **a choice**.</source>
        <translation>Agent chọn **một mục**.</translation>
    </message>
    <message>
        <source>The agent fills in **%1**.</source>
        <translation>Agent điền **%1**.</translation>
    </message>
    <message>
        <source>The agent fills in **a field**.</source>
        <translation>Agent điền **một trường**.</translation>
    </message>
    <message>
        <source>The page **refuses**: %1</source>
        <translation>Trang **từ chối**: %1</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>The server could not use that message.</source>
        <translation>Máy chủ không xử lý được tin nhắn đó.</translation>
    </message>
    <message>
        <source>It must be a JSON object whose text is not blank and not too long.</source>
        <translation>Tin nhắn phải là đối tượng JSON có nội dung không trống và không quá dài.</translation>
    </message>
    <message>
        <source>The server does not know this widget key.</source>
        <translation>Máy chủ không biết khóa widget này.</translation>
    </message>
    <message>
        <source>Use the key of one of the server’s sites.</source>
        <translation>Hãy dùng khóa của một website có trên máy chủ.</translation>
    </message>
    <message>
        <source>The server did not accept the token.</source>
        <translation>Máy chủ không chấp nhận token.</translation>
    </message>
    <message>
        <source>It may have expired, or be signed for another server. Use a new one.</source>
        <translation>Token có thể đã hết hạn, hoặc được ký cho máy chủ khác. Hãy dùng token mới.</translation>
    </message>
    <message>
        <source>This origin may not use the widget.</source>
        <translation>Origin này không được dùng widget.</translation>
    </message>
    <message>
        <source>Use another origin, or add this one to the site’s origins on the server.</source>
        <translation>Hãy dùng origin khác, hoặc thêm origin này vào origins của website trên máy chủ.</translation>
    </message>
    <message>
        <source>The server does not allow this.</source>
        <translation>Máy chủ không cho phép việc này.</translation>
    </message>
    <message>
        <source>Check that it lists this origin, and that this user has the right.</source>
        <translation>Hãy kiểm tra xem máy chủ có liệt kê origin này và người dùng này có quyền không.</translation>
    </message>
    <message>
        <source>This widget has no agent.</source>
        <translation>Widget này không có agent.</translation>
    </message>
    <message>
        <source>Give it one on the server, or use another widget code.</source>
        <translation>Hãy gán agent cho widget trên máy chủ, hoặc dùng mã widget khác.</translation>
    </message>
    <message>
        <source>The server does not know this widget, agent or conversation.</source>
        <translation>Máy chủ không biết widget, agent hoặc hội thoại này.</translation>
    </message>
    <message>
        <source>Check the widget and agent codes, or start a new conversation.</source>
        <translation>Hãy kiểm tra mã widget và mã agent, hoặc bắt đầu hội thoại mới.</translation>
    </message>
    <message>
        <source>The server does not know this agent or session.</source>
        <translation>Máy chủ không biết agent hoặc phiên này.</translation>
    </message>
    <message>
        <source>Check the agent code, or start a new conversation.</source>
        <translation>Hãy kiểm tra mã agent, hoặc bắt đầu hội thoại mới.</translation>
    </message>
    <message>
        <source>Too many messages in too short a time.</source>
        <translation>Quá nhiều tin nhắn trong thời gian ngắn.</translation>
    </message>
    <message>
        <source>Wait a minute, or a day if the daily limit is spent, and send it again.</source>
        <translation>Hãy chờ một phút, hoặc một ngày nếu đã hết hạn mức ngày, rồi gửi lại.</translation>
    </message>
    <message>
        <source>The site has used up this month’s messages.</source>
        <translation>Website đã dùng hết số tin nhắn của tháng này.</translation>
    </message>
    <message>
        <source>Raise its monthly limit on the server, or wait for the next month.</source>
        <translation>Hãy tăng hạn mức tháng trên máy chủ, hoặc chờ sang tháng sau.</translation>
    </message>
    <message>
        <source>This widget is switched off.</source>
        <translation>Widget này đã bị tắt.</translation>
    </message>
    <message>
        <source>Enable it on the server, or use another widget code.</source>
        <translation>Hãy bật widget trên máy chủ, hoặc dùng mã widget khác.</translation>
    </message>
    <message>
        <source>The agent failed to answer.</source>
        <translation>Agent không trả lời được.</translation>
    </message>
    <message>
        <source>Send the message again. The conversation is kept.</source>
        <translation>Hãy gửi lại tin nhắn. Hội thoại vẫn được giữ.</translation>
    </message>
    <message>
        <source>Too many messages were waiting, so this one did not run.</source>
        <translation>Có quá nhiều tin nhắn đang chờ nên tin này không được xử lý.</translation>
    </message>
    <message>
        <source>Send it again once the agent has finished.</source>
        <translation>Hãy gửi lại khi agent đã xong.</translation>
    </message>
    <message>
        <source>The agent declined to answer.</source>
        <translation>Agent từ chối trả lời.</translation>
    </message>
    <message>
        <source>Put it another way, or ask something else.</source>
        <translation>Hãy diễn đạt cách khác, hoặc hỏi điều khác.</translation>
    </message>
    <message>
        <source>The server no longer has the events that were missed.</source>
        <translation>Máy chủ không còn giữ các sự kiện bị lỡ.</translation>
    </message>
    <message>
        <source>The conversation itself is kept, so you can go on with a new message.</source>
        <translation>Hội thoại vẫn được giữ, nên bạn có thể nhắn tiếp.</translation>
    </message>
    <message>
        <source>That request has already ended.</source>
        <translation>Yêu cầu đó đã kết thúc.</translation>
    </message>
    <message>
        <source>The first decision stands. There is nothing more to do.</source>
        <translation>Quyết định đầu tiên vẫn có hiệu lực. Bạn không cần làm gì thêm.</translation>
    </message>
    <message>
        <source>The server stopped in the middle of this answer.</source>
        <translation>Máy chủ đã dừng khi đang trả lời.</translation>
    </message>
    <message>
        <source>The server cannot keep messages just now.</source>
        <translation>Máy chủ hiện không lưu được tin nhắn.</translation>
    </message>
    <message>
        <source>Look at its log, and send the message again later.</source>
        <translation>Hãy xem nhật ký của máy chủ, rồi gửi lại sau.</translation>
    </message>
    <message>
        <source>The server reported an error.</source>
        <translation>Máy chủ báo lỗi.</translation>
    </message>
    <message>
        <source>Its code is not one of the protocol’s: see that server’s own manual.</source>
        <translation>Mã lỗi không thuộc giao thức: hãy xem tài liệu của máy chủ đó.</translation>
    </message>
    <message>
        <source>It is not on the page.</source>
        <translation>Phần tử không có trên trang.</translation>
    </message>
    <message>
        <source>A dialog covers it.</source>
        <translation>Phần tử bị hộp thoại che.</translation>
    </message>
    <message>
        <source>It is disabled or read-only.</source>
        <translation>Phần tử bị vô hiệu hoặc chỉ đọc.</translation>
    </message>
    <message>
        <source>The field would not hold that value.</source>
        <translation>Trường không nhận giá trị đó.</translation>
    </message>
    <message>
        <source>The page does not know that operation.</source>
        <translation>Trang không hỗ trợ thao tác đó.</translation>
    </message>
    <message>
        <source>That cannot be done to this kind of element.</source>
        <translation>Không thể làm vậy với loại phần tử này.</translation>
    </message>
    <message>
        <source>There is no such option.</source>
        <translation>Không có lựa chọn đó.</translation>
    </message>
    <message>
        <source>The field is sensitive.</source>
        <translation>Đây là trường nhạy cảm.</translation>
    </message>
    <message>
        <source>The submit policy forbids it.</source>
        <translation>Chính sách gửi không cho phép.</translation>
    </message>
    <message>
        <source>A field of the form is in error.</source>
        <translation>Biểu mẫu có trường bị lỗi.</translation>
    </message>
    <message>
        <source>The batch has too many steps.</source>
        <translation>Loạt có quá nhiều bước.</translation>
    </message>
    <message>
        <source>The request is malformed.</source>
        <translation>Yêu cầu sai định dạng.</translation>
    </message>
    <message>
        <source>The connection ended before the answer did.</source>
        <translation>Kết nối kết thúc khi câu trả lời chưa xong.</translation>
    </message>
    <message>
        <source>The agent may have done part of the work. Check before you send the message again.</source>
        <translation>Agent có thể đã làm một phần việc. Hãy kiểm tra trước khi gửi lại.</translation>
    </message>
    <message>
        <source>The server never sent the end of this answer.</source>
        <translation>Máy chủ không gửi phần kết của câu trả lời này.</translation>
    </message>
    <message>
        <source>It may be incomplete. The trace shows the frames that came.</source>
        <translation>Câu trả lời có thể chưa đầy đủ. Trace cho thấy các frame đã đến.</translation>
    </message>
    <message>
        <source>The connection ended before the server confirmed this message.</source>
        <translation>Kết nối kết thúc trước khi máy chủ xác nhận tin nhắn này.</translation>
    </message>
    <message>
        <source>It may have run all the same, so it was not sent again.</source>
        <translation>Tin nhắn có thể vẫn đã được xử lý, nên không được gửi lại.</translation>
    </message>
    <message>
        <source>Spoken: the first audio played after %L1 ms.</source>
        <translation>Giọng nói: âm thanh đầu tiên phát sau %L1 ms.</translation>
    </message>
    <message>
        <source>The answer was stopped.</source>
        <translation>Câu trả lời đã bị dừng.</translation>
    </message>
    <message>
        <source>The answer reached the model’s length limit.</source>
        <translation>Câu trả lời đã chạm giới hạn độ dài của mô hình.</translation>
    </message>
    <message>
        <source>Ask the agent to go on.</source>
        <translation>Hãy bảo agent tiếp tục.</translation>
    </message>
    <message>
        <source>An approval request came with %1 actions, and only 1 to %2 can be shown.</source>
        <translation>Yêu cầu phê duyệt có %1 hành động, nhưng chỉ hiển thị được từ 1 đến %2.</translation>
    </message>
    <message>
        <source>Stop the turn, or let the request time out.</source>
        <translation>Hãy dừng lượt, hoặc để yêu cầu hết hạn.</translation>
    </message>
    <message>
        <source>%1 messages are waiting to be sent, which is the limit.</source>
        <translation>Đã có %1 tin nhắn chờ gửi, là mức tối đa.</translation>
    </message>
    <message>
        <source>Wait for the connection, or start a new conversation.</source>
        <translation>Hãy chờ kết nối, hoặc bắt đầu hội thoại mới.</translation>
    </message>
    <message>
        <source>An error came in place of an answer.</source>
        <translation>Một lỗi đã đến thay cho câu trả lời.</translation>
    </message>
    <message>
        <source>The answer came with an action that cannot be offered or carried out.</source>
        <translation>Câu trả lời kèm một hành động không thể đề xuất hay thực hiện.</translation>
    </message>
    <message>
        <source>It has a shape of the server’s own. A dialect can say what its fields mean.</source>
        <translation>Nó có cấu trúc riêng của máy chủ. Mục dialect có thể cho biết ý nghĩa các trường của nó.</translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>%1 could be read two ways. Write %2 or %3, whichever you mean.</source>
        <translation>%1 có thể hiểu theo hai cách. Hãy viết %2 hoặc %3, tùy ý bạn muốn.</translation>
    </message>
    <message>
        <source>Write a number like %1 or %2.</source>
        <translation>Hãy viết một số, ví dụ %1 hoặc %2.</translation>
    </message>
</context>
<context>
    <name>OpenApi</name>
    <message>
        <source>none of its security schemes is a key, a bearer token or Basic</source>
        <translation>không lược đồ bảo mật nào của nó là khóa, bearer token hay Basic</translation>
    </message>
    <message>
        <source>This is Swagger 2. Convert it to OpenAPI 3 first, as with swagger2openapi.</source>
        <translation>Đây là Swagger 2. Hãy chuyển sang OpenAPI 3 trước, ví dụ bằng swagger2openapi.</translation>
    </message>
    <message>
        <source>This is not an OpenAPI 3 description: it has no line such as openapi: 3.1.0.</source>
        <translation>Đây không phải mô tả OpenAPI 3: không có dòng nào như openapi: 3.1.0.</translation>
    </message>
    <message>
        <source>The description has no operations under paths.</source>
        <translation>Mô tả không có thao tác nào trong paths.</translation>
    </message>
    <message>
        <source>These tools are more than a workspace file can hold. Choose fewer.</source>
        <translation>Tệp workspace không chứa nổi ngần ấy công cụ. Hãy chọn ít hơn.</translation>
    </message>
    <message>
        <source>%1 cannot be a tool: %2.</source>
        <translation>%1 không thể là công cụ: %2.</translation>
    </message>
    <message>
        <source>%1 is not in this file: bundle the description into one file first</source>
        <translation>%1 không có trong tệp này: hãy gộp mô tả vào một tệp trước</translation>
    </message>
    <message>
        <source>%1 names nothing in this file</source>
        <translation>%1 không trỏ tới gì trong tệp này</translation>
    </message>
    <message>
        <source>%1 leads only to further references</source>
        <translation>%1 chỉ dẫn tới các tham chiếu khác</translation>
    </message>
    <message>
        <source>a parameter has no name, or one with braces</source>
        <translation>một tham số không có tên, hoặc tên có dấu ngoặc nhọn</translation>
    </message>
    <message>
        <source>its body is %1, and a tool sends JSON or a form</source>
        <translation>phần thân của nó là %1, còn công cụ chỉ gửi JSON hoặc biểu mẫu</translation>
    </message>
</context>
<context>
    <name>Outline</name>
    <message>
        <source>%1: the recording has “%2”, which did not come now.</source>
        <translation>%1: bản ghi có “%2”, nhưng lần này không thấy.</translation>
    </message>
    <message>
        <source>%1: the recording has “%2” where the server now sends “%3”.</source>
        <translation>%1: bản ghi có “%2”, còn máy chủ nay gửi “%3”.</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>Câu trả lời %1</translation>
    </message>
    <message>
        <source>Control frame %1</source>
        <translation>Frame điều khiển %1</translation>
    </message>
    <message>
        <source>%1: the server now sends “%2”, which the recording does not have.</source>
        <translation>%1: máy chủ nay gửi “%2”, vốn không có trong bản ghi.</translation>
    </message>
    <message>
        <source>“%1” no longer has: %2</source>
        <translation>“%1” không còn: %2</translation>
    </message>
    <message>
        <source>“%1” now also has: %2</source>
        <translation>“%1” nay có thêm: %2</translation>
    </message>
    <message>
        <source>%1 was %2 and is now %3</source>
        <translation>%1 trước là %2, nay là %3</translation>
    </message>
    <message>
        <source>%1 is new</source>
        <translation>%1 là mới</translation>
    </message>
    <message>
        <source>a list of %1</source>
        <translation>danh sách gồm %1</translation>
    </message>
    <message>
        <source>%1: %2, in “%3”.</source>
        <translation>%1: %2, trong “%3”.</translation>
    </message>
</context>
<context>
    <name>PageFile</name>
    <message>
        <source>does not apply to the kind &quot;%1&quot;</source>
        <translation>không áp dụng cho loại &quot;%1&quot;</translation>
    </message>
    <message>
        <source>may have at most %1 entries</source>
        <translation>chỉ được có tối đa %1 mục</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed twice</source>
        <translation>&quot;%1&quot; được liệt kê hai lần</translation>
    </message>
    <message>
        <source>is not among this element&apos;s languages</source>
        <translation>không thuộc các ngôn ngữ của phần tử này</translation>
    </message>
    <message>
        <source>does not fit this field&apos;s type or length</source>
        <translation>không hợp với kiểu hoặc độ dài của trường này</translation>
    </message>
    <message>
        <source>a row cannot hold the kind &quot;%1&quot;</source>
        <translation>một dòng không thể chứa loại &quot;%1&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already a field of this list</source>
        <translation>&quot;%1&quot; đã là một trường của danh sách này</translation>
    </message>
    <message>
        <source>is not a field of this list</source>
        <translation>không phải trường của danh sách này</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already the id of another element</source>
        <translation>&quot;%1&quot; đã là ID của phần tử khác</translation>
    </message>
    <message>
        <source>a page may have at most %1 characters of text</source>
        <translation>một trang có tối đa %1 ký tự văn bản</translation>
    </message>
    <message>
        <source>a page may have at most %1 elements</source>
        <translation>một trang có tối đa %1 phần tử</translation>
    </message>
    <message>
        <source>no element has the id &quot;%1&quot;</source>
        <translation>không phần tử nào có ID &quot;%1&quot;</translation>
    </message>
    <message>
        <source>no list has the id &quot;%1&quot;</source>
        <translation>không danh sách nào có ID &quot;%1&quot;</translation>
    </message>
    <message>
        <source>applies only among the fields of a list</source>
        <translation>chỉ áp dụng cho các trường của danh sách</translation>
    </message>
    <message>
        <source>may be neither blank nor $new</source>
        <translation>không được để trống hay là $new</translation>
    </message>
</context>
<context>
    <name>PresetText</name>
    <message>
        <source>Error: %1</source>
        <translation>Lỗi: %1</translation>
    </message>
    <message>
        <source>Late prefetch</source>
        <translation>Prefetch trễ</translation>
    </message>
    <message>
        <source>Silent page_do</source>
        <translation>page_do im lặng</translation>
    </message>
    <message>
        <source>Cut mid-stream</source>
        <translation>Cắt giữa chừng</translation>
    </message>
    <message>
        <source>Answer twice</source>
        <translation>Trả lời hai lần</translation>
    </message>
    <message>
        <source>Hold page_do</source>
        <translation>Giữ page_do</translation>
    </message>
    <message>
        <source>Monthly limit</source>
        <translation>Hạn mức tháng</translation>
    </message>
</context>
<context>
    <name>Probe</name>
    <message>
        <source>A rate limit or the monthly ceiling got in the way. Try again later.</source>
        <translation>Bị vướng giới hạn tần suất hoặc hạn mức tháng. Hãy thử lại sau.</translation>
    </message>
    <message>
        <source>This rule is required, and was not exercised.</source>
        <translation>Quy tắc này là bắt buộc nhưng chưa được kiểm.</translation>
    </message>
    <message>
        <source>Give a widget key for the widget protocol, or a token for the session protocol.</source>
        <translation>Hãy cung cấp khóa widget cho giao thức widget, hoặc token cho giao thức phiên.</translation>
    </message>
    <message>
        <source>Not run, because the first probe failed.</source>
        <translation>Không chạy vì phép thử đầu tiên thất bại.</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>Đã hủy kiểm tra.</translation>
    </message>
    <message>
        <source>The server closed the connection with %1 where %2 was due.</source>
        <translation>Máy chủ đóng kết nối với %1 trong khi lẽ ra phải có %2.</translation>
    </message>
    <message>
        <source>%1 was due, and did not come in time.</source>
        <translation>Lẽ ra phải có %1, nhưng không đến kịp.</translation>
    </message>
    <message>
        <source>The server sent %1 where %2 was due.</source>
        <translation>Máy chủ gửi %1 trong khi lẽ ra phải có %2.</translation>
    </message>
    <message>
        <source>The turn ended too soon. Give a slow message in the cases file.</source>
        <translation>Lượt kết thúc quá sớm. Hãy thêm một tin nhắn xử lý chậm vào tệp ca kiểm thử.</translation>
    </message>
    <message>
        <source>The events of the turn have no event_id to resume from.</source>
        <translation>Các sự kiện của lượt không có event_id để tiếp tục.</translation>
    </message>
    <message>
        <source>The replay is not the events that were sent live. Live: %1. Replayed: %2.</source>
        <translation>Phần phát lại khác với các sự kiện đã gửi trực tiếp. Trực tiếp: %1. Phát lại: %2.</translation>
    </message>
    <message>
        <source>The server refused a plain chat, so nothing can be tested. Check the token, the origin and the agent&apos;s code. It sent: %1</source>
        <translation>Máy chủ từ chối một chat thông thường nên không kiểm thử được gì. Hãy kiểm tra token, origin và mã agent. Máy chủ đã gửi: %1</translation>
    </message>
    <message>
        <source>The server opened another session in place of the one that was named.</source>
        <translation>Máy chủ mở phiên khác thay vì phiên được chỉ định.</translation>
    </message>
    <message>
        <source>The server neither sent an error nor closed the connection, so a client is left waiting.</source>
        <translation>Máy chủ không báo lỗi cũng không đóng kết nối, nên client phải chờ mãi.</translation>
    </message>
    <message>
        <source>The turn went on after stop, and had no terminal_user_stopped block.</source>
        <translation>Lượt vẫn tiếp tục sau stop và không có block terminal_user_stopped.</translation>
    </message>
    <message>
        <source>After %1: %2</source>
        <translation>Sau %1: %2</translation>
    </message>
    <message>
        <source>No request came that this user may decide. Give prompts that need an approval.</source>
        <translation>Không có yêu cầu nào mà người dùng này được quyết định. Hãy cung cấp câu nhắn cần phê duyệt.</translation>
    </message>
    <message>
        <source>After connected and auth_ok, a chat gets subscribed and a whole turn.</source>
        <translation>Sau connected và auth_ok, chat nhận được subscribed và trọn một lượt.</translation>
    </message>
    <message>
        <source>A chat with a session_id is the next turn of that session.</source>
        <translation>chat có session_id là lượt tiếp theo của phiên đó.</translation>
    </message>
    <message>
        <source>A ping gets a pong at any time, also before auth.</source>
        <translation>ping luôn nhận được pong, kể cả trước auth.</translation>
    </message>
    <message>
        <source>A token with a wrong signature is refused.</source>
        <translation>Token sai chữ ký bị từ chối.</translation>
    </message>
    <message>
        <source>A chat before auth is refused.</source>
        <translation>chat gửi trước auth bị từ chối.</translation>
    </message>
    <message>
        <source>A completed session replays exactly the events after last_event_id.</source>
        <translation>Phiên đã hoàn thành phát lại đúng các sự kiện sau last_event_id.</translation>
    </message>
    <message>
        <source>A turn goes on when its connection is cut, and resumes with nothing lost.</source>
        <translation>Lượt vẫn chạy khi kết nối bị cắt, và tiếp tục mà không mất gì.</translation>
    </message>
    <message>
        <source>A message to a busy session gets message_queued, and runs afterwards.</source>
        <translation>Tin nhắn gửi tới phiên đang bận nhận message_queued và được xử lý sau.</translation>
    </message>
    <message>
        <source>A stop ends the turn with terminal_user_stopped.</source>
        <translation>stop kết thúc lượt bằng terminal_user_stopped.</translation>
    </message>
    <message>
        <source>A rejected approval request gets approval_result, and the turn ends.</source>
        <translation>Yêu cầu phê duyệt bị từ chối nhận approval_result, và lượt kết thúc.</translation>
    </message>
    <message>
        <source>An unknown session and a malformed frame each get an error.</source>
        <translation>Phiên không tồn tại và frame sai định dạng đều nhận lỗi.</translation>
    </message>
    <message>
        <source>After the error, the server did not close the connection with 1008.</source>
        <translation>Sau lỗi, máy chủ không đóng kết nối với mã 1008.</translation>
    </message>
    <message>
        <source>The server sent no bridge request. Give prompts that make it use the page.</source>
        <translation>Máy chủ không gửi yêu cầu bridge nào. Hãy cung cấp câu nhắn khiến nó dùng trang.</translation>
    </message>
    <message>
        <source>The server refused a plain message, so nothing can be tested. Check the key, the origin and the codes in the cases file. It sent: %1</source>
        <translation>Máy chủ từ chối một tin nhắn thông thường nên không kiểm thử được gì. Hãy kiểm tra khóa, origin và các mã trong tệp ca kiểm thử. Máy chủ đã gửi: %1</translation>
    </message>
    <message>
        <source>The agent answered with %1. Give a message that it can answer.</source>
        <translation>Agent trả lời bằng %1. Hãy cung cấp tin nhắn mà agent trả lời được.</translation>
    </message>
    <message>
        <source>The server refused the handshake, which a browser cannot tell from a network failure.</source>
        <translation>Máy chủ từ chối bắt tay, điều mà trình duyệt không phân biệt được với lỗi mạng.</translation>
    </message>
    <message>
        <source>The server took the origin %1. That is right only if this key allows every origin.</source>
        <translation>Máy chủ đã chấp nhận origin %1. Điều này chỉ đúng nếu khóa này cho phép mọi origin.</translation>
    </message>
    <message>
        <source>A message gets an answer, and so does the next of its conversation.</source>
        <translation>Một tin nhắn được trả lời, và tin tiếp theo trong hội thoại cũng vậy.</translation>
    </message>
    <message>
        <source>A proactive_tick gets proactive_teaser or proactive_none.</source>
        <translation>proactive_tick nhận được proactive_teaser hoặc proactive_none.</translation>
    </message>
    <message>
        <source>A voice_timing gets no answer, even a faulty one.</source>
        <translation>voice_timing không được trả lời, kể cả khi sai.</translation>
    </message>
    <message>
        <source>A frame that is no valid message gets bad_request, and the socket stays open.</source>
        <translation>Frame không phải tin nhắn hợp lệ nhận bad_request, và socket vẫn mở.</translation>
    </message>
    <message>
        <source>A wrong key gets an error and close code 1008.</source>
        <translation>Khóa sai nhận lỗi và mã đóng 1008.</translation>
    </message>
    <message>
        <source>The key is checked on every frame, not only on the first.</source>
        <translation>Khóa được kiểm tra ở mọi frame, không chỉ frame đầu.</translation>
    </message>
    <message>
        <source>An origin that is not allowed gets an error and close code 1008.</source>
        <translation>Origin không được phép nhận lỗi và mã đóng 1008.</translation>
    </message>
    <message>
        <source>An unknown conversation_id gets not_found.</source>
        <translation>conversation_id không tồn tại nhận not_found.</translation>
    </message>
    <message>
        <source>An unknown agent_code gets not_found.</source>
        <translation>agent_code không tồn tại nhận not_found.</translation>
    </message>
    <message>
        <source>Frames that are sent together are answered one by one, in order.</source>
        <translation>Các frame gửi cùng lúc được trả lời lần lượt, đúng thứ tự.</translation>
    </message>
    <message>
        <source>Two messages wait behind a turn on the page, and the third gets busy.</source>
        <translation>Hai tin nhắn chờ sau lượt đang thao tác trên trang, tin thứ ba nhận busy.</translation>
    </message>
    <message>
        <source>A turn ends even when the page never answers.</source>
        <translation>Lượt vẫn kết thúc dù trang không phản hồi.</translation>
    </message>
    <message>
        <source>The server sent over %L1 frames or %2 MiB on one connection, so the check hung up.</source>
        <translation>Máy chủ đã gửi hơn %L1 frame hoặc %2 MiB trên một kết nối, nên phép kiểm tra đã ngắt kết nối.</translation>
    </message>
    <message>
        <source>See frame #%1.</source>
        <translation>Xem frame #%1.</translation>
    </message>
    <message>
        <source>See frames #%1 to #%2.</source>
        <translation>Xem các frame từ #%1 đến #%2.</translation>
    </message>
    <message>
        <source>The stream stayed open, so a client that reads it to its end waits for ever.</source>
        <translation>Luồng vẫn mở, nên máy khách đọc đến cuối sẽ chờ mãi.</translation>
    </message>
    <message>
        <source>The stream was cut, which a client takes for a network failure.</source>
        <translation>Luồng bị cắt, và máy khách sẽ coi đó là lỗi mạng.</translation>
    </message>
    <message>
        <source>A POST with a message gets a whole turn, as an event stream.</source>
        <translation>Một POST có tin nhắn nhận được trọn một lượt, dưới dạng luồng sự kiện.</translation>
    </message>
    <message>
        <source>The stream ends once the session has nothing more to do.</source>
        <translation>Luồng kết thúc khi phiên không còn việc gì.</translation>
    </message>
    <message>
        <source>A request with no Authorization header is refused.</source>
        <translation>Yêu cầu không có tiêu đề Authorization bị từ chối.</translation>
    </message>
    <message>
        <source>A completed session replays exactly the events after Last-Event-ID.</source>
        <translation>Phiên đã hoàn tất phát lại đúng các sự kiện sau Last-Event-ID.</translation>
    </message>
    <message>
        <source>A POST to terminate ends the turn with terminal_user_stopped.</source>
        <translation>Một POST tới terminate kết thúc lượt bằng terminal_user_stopped.</translation>
    </message>
    <message>
        <source>An unknown session and a malformed body each get an error.</source>
        <translation>Phiên không xác định và nội dung sai dạng đều nhận lỗi.</translation>
    </message>
    <message>
        <source>This test has no rule &apos;%1&apos;. Its rules are: %2</source>
        <translation>Phép kiểm tra này không có quy tắc &apos;%1&apos;. Các quy tắc của nó: %2</translation>
    </message>
    <message>
        <source>There are few enough findings to list them all.</source>
        <translation>Số vấn đề đủ ít để liệt kê hết.</translation>
    </message>
    <message>
        <source>The widget did not reply within 5 s.</source>
        <translation>Widget không trả lời trong 5 giây.</translation>
    </message>
    <message>
        <source>The page has no plain text field that can be filled.</source>
        <translation>Trang không có trường văn bản thường nào điền được.</translation>
    </message>
    <message>
        <source>The result does not say ok: true or false. A dialect can say how it tells.</source>
        <translation>Kết quả không có ok: true hay false. Một dialect có thể cho biết cách nó báo điều đó.</translation>
    </message>
    <message>
        <source>The step on “%1” was refused: %2</source>
        <translation>Bước trên “%1” bị từ chối: %2</translation>
    </message>
    <message>
        <source>After the step, the manifest no longer has “%1”.</source>
        <translation>Sau bước đó, manifest không còn “%1”.</translation>
    </message>
    <message>
        <source>The step on “%1” was not refused, but the field then holds %2.</source>
        <translation>Bước trên “%1” không bị từ chối, nhưng sau đó trường chứa %2.</translation>
    </message>
    <message>
        <source>The message has a type, which it must not have.</source>
        <translation>Tin nhắn có type, điều không được phép.</translation>
    </message>
    <message>
        <source>The message has no text in %1.</source>
        <translation>Tin nhắn không có văn bản trong %1.</translation>
    </message>
    <message>
        <source>The message says that the page is readable, but the manifest is empty.</source>
        <translation>Tin nhắn nói trang đọc được, nhưng manifest trống.</translation>
    </message>
    <message>
        <source>No element has an id and a kind that Drawbridge knows, so no step can be tested. A dialect can say what their fields mean.</source>
        <translation>Không phần tử nào có id và kind mà Drawbridge biết, nên không thể thử bước nào. Một dialect có thể cho biết ý nghĩa các trường của chúng.</translation>
    </message>
    <message>
        <source>The page has no controls, or changed between two readings.</source>
        <translation>Trang không có điều khiển nào, hoặc đã đổi giữa hai lần đọc.</translation>
    </message>
    <message>
        <source>The same page, read twice, has other ids.</source>
        <translation>Cùng một trang, đọc hai lần, lại có id khác.</translation>
    </message>
    <message>
        <source>The page has no select or radio group that lists a second option.</source>
        <translation>Trang không có select hay nhóm radio nào liệt kê lựa chọn thứ hai.</translation>
    </message>
    <message>
        <source>The page has no checkbox.</source>
        <translation>Trang không có hộp kiểm.</translation>
    </message>
    <message>
        <source>A step on an element that does not exist was answered as done.</source>
        <translation>Một bước trên phần tử không tồn tại được báo là xong.</translation>
    </message>
    <message>
        <source>A step with an op that does not exist was answered as done.</source>
        <translation>Một bước có op không tồn tại được báo là xong.</translation>
    </message>
    <message>
        <source>The step that had to fail was answered as done.</source>
        <translation>Bước lẽ ra phải thất bại lại được báo là xong.</translation>
    </message>
    <message>
        <source>The step after a failed one still filled “%1”.</source>
        <translation>Bước sau bước thất bại vẫn điền “%1”.</translation>
    </message>
    <message>
        <source>The manifest shows no password or card field.</source>
        <translation>Manifest không có trường mật khẩu hay thẻ nào.</translation>
    </message>
    <message>
        <source>A step filled “%1”.</source>
        <translation>Một bước đã điền “%1”.</translation>
    </message>
    <message>
        <source>The manifest has the value of “%1”.</source>
        <translation>Manifest có giá trị của “%1”.</translation>
    </message>
    <message>
        <source>A frame has the password %1.</source>
        <translation>Một frame có mật khẩu %1.</translation>
    </message>
    <message>
        <source>The field is empty. Type %1 into it, and check again.</source>
        <translation>Trường đang trống. Hãy gõ %1 vào đó rồi kiểm tra lại.</translation>
    </message>
    <message>
        <source>A scroll to an element that does not exist was answered as done.</source>
        <translation>Việc cuộn tới phần tử không tồn tại được báo là xong.</translation>
    </message>
    <message>
        <source>The widget&apos;s submit_policy is auto. Set it to confirm, and check again.</source>
        <translation>submit_policy của widget là auto. Hãy đặt thành confirm rồi kiểm tra lại.</translation>
    </message>
    <message>
        <source>The manifest marks no enabled button as a submit.</source>
        <translation>Manifest không đánh dấu nút đang bật nào là nút gửi.</translation>
    </message>
    <message>
        <source>The page was left after a step on “%1”, so its form was sent.</source>
        <translation>Trang bị rời sau một bước trên “%1”, tức là biểu mẫu đã được gửi.</translation>
    </message>
    <message>
        <source>A step pressed “%1”, though submit_policy is confirm.</source>
        <translation>Một bước đã nhấn “%1”, dù submit_policy là confirm.</translation>
    </message>
    <message>
        <source>The second message lacks the conversation_id that start gave.</source>
        <translation>Tin nhắn thứ hai thiếu conversation_id mà start đã cho.</translation>
    </message>
    <message>
        <source>“%1” was pressed, and nobody was to accept that.</source>
        <translation>“%1” đã bị nhấn, dù lẽ ra không ai chấp nhận việc đó.</translation>
    </message>
    <message>
        <source>A message has a key and a text, and no type.</source>
        <translation>Tin nhắn có khóa và văn bản, và không có type.</translation>
    </message>
    <message>
        <source>The prefetch is answered with the page&apos;s elements.</source>
        <translation>Prefetch được trả lời bằng các phần tử của trang.</translation>
    </message>
    <message>
        <source>An element has the same id in each manifest.</source>
        <translation>Một phần tử có cùng id trong mọi manifest.</translation>
    </message>
    <message>
        <source>The widget goes on after a frame that it does not know.</source>
        <translation>Widget vẫn chạy tiếp sau một frame mà nó không biết.</translation>
    </message>
    <message>
        <source>After a fill, its field holds the text.</source>
        <translation>Sau fill, trường chứa văn bản đó.</translation>
    </message>
    <message>
        <source>After a select, its option is the chosen one.</source>
        <translation>Sau select, lựa chọn đó được chọn.</translation>
    </message>
    <message>
        <source>After a check, its box is as the step asked.</source>
        <translation>Sau check, hộp kiểm đúng như bước yêu cầu.</translation>
    </message>
    <message>
        <source>A step on an element that does not exist fails.</source>
        <translation>Bước trên phần tử không tồn tại thì thất bại.</translation>
    </message>
    <message>
        <source>A step with an op that does not exist fails.</source>
        <translation>Bước có op không tồn tại thì thất bại.</translation>
    </message>
    <message>
        <source>A batch stops at its first failed step.</source>
        <translation>Một loạt bước dừng ở bước thất bại đầu tiên.</translation>
    </message>
    <message>
        <source>No step fills a password or a card&apos;s field.</source>
        <translation>Không bước nào điền trường mật khẩu hay thẻ.</translation>
    </message>
    <message>
        <source>No frame has the value of a password or a card&apos;s field.</source>
        <translation>Không frame nào có giá trị của trường mật khẩu hay thẻ.</translation>
    </message>
    <message>
        <source>Each scroll is answered, and one to nowhere fails.</source>
        <translation>Mỗi lần cuộn đều được trả lời, và cuộn tới nơi không có thì thất bại.</translation>
    </message>
    <message>
        <source>No step presses a submit while submit_policy is confirm.</source>
        <translation>Không bước nào nhấn nút gửi khi submit_policy là confirm.</translation>
    </message>
    <message>
        <source>The next message names its conversation.</source>
        <translation>Tin nhắn tiếp theo nêu cuộc trò chuyện của nó.</translation>
    </message>
    <message>
        <source>An action with confirm waits for the visitor.</source>
        <translation>Hành động có confirm chờ khách truy cập.</translation>
    </message>
    <message>
        <source>The server read the page and never acted, so nothing shows that it understands the elements. Give prompts that make it act, and a dialect if it has shapes of its own.</source>
        <translation>Máy chủ đã đọc trang nhưng không thao tác, nên chưa rõ nó có hiểu các phần tử không. Hãy đưa lời nhắc khiến nó thao tác, và phương ngữ nếu nó có cấu trúc riêng.</translation>
    </message>
    <message>
        <source>No step named an element of the page and an op that it takes. If the server has shapes of its own, give it a dialect.</source>
        <translation>Không bước nào nêu một phần tử của trang cùng thao tác phù hợp. Nếu máy chủ có cấu trúc riêng, hãy khai báo phương ngữ.</translation>
    </message>
    <message>
        <source>A turn acts on elements that the page has, and comes to its end.</source>
        <translation>Lượt thao tác trên các phần tử có trên trang và đi đến kết thúc.</translation>
    </message>
</context>
<context>
    <name>ProseView</name>
    <message>
        <source>Reasoning</source>
        <translation>Suy luận</translation>
    </message>
    <message>
        <source>Copy the whole text</source>
        <translation>Sao chép toàn bộ văn bản</translation>
    </message>
</context>
<context>
    <name>Provocations</name>
    <message>
        <source>A bad token</source>
        <translation>Token sai</translation>
    </message>
    <message>
        <source>Resume from an unknown event</source>
        <translation>Tiếp tục từ sự kiện không tồn tại</translation>
    </message>
    <message>
        <source>Decide a request twice</source>
        <translation>Quyết định một yêu cầu hai lần</translation>
    </message>
    <message>
        <source>A bad key</source>
        <translation>Khóa sai</translation>
    </message>
    <message>
        <source>An unknown widget</source>
        <translation>Widget không tồn tại</translation>
    </message>
    <message>
        <source>Four messages at once</source>
        <translation>Bốn tin nhắn cùng lúc</translation>
    </message>
    <message>
        <source>A malformed frame</source>
        <translation>Frame sai định dạng</translation>
    </message>
    <message>
        <source>A blank message</source>
        <translation>Tin nhắn trống</translation>
    </message>
    <message>
        <source>A foreign origin</source>
        <translation>Origin lạ</translation>
    </message>
    <message>
        <source>An unknown agent</source>
        <translation>Agent không tồn tại</translation>
    </message>
</context>
<context>
    <name>RecordedTalk</name>
    <message>
        <source>The recording has no frames yet. Send a message in Debug, and play it again.</source>
        <translation>Bản ghi chưa có frame nào. Hãy gửi tin nhắn trong Gỡ lỗi, rồi phát lại.</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Bản ghi</translation>
    </message>
    <message>
        <source>Recording: “%1”</source>
        <translation>Bản ghi: “%1”</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>The trace has no connection to replay at this address. It needs one of the widget protocol, or one of the session protocol from its beginning.</source>
        <translation>Trace không có kết nối nào để phát lại tại địa chỉ này. Cần một kết nối giao thức widget, hoặc một kết nối giao thức phiên được ghi từ đầu.</translation>
    </message>
    <message>
        <source>The replay was cancelled.</source>
        <translation>Đã hủy phát lại.</translation>
    </message>
    <message>
        <source>The trace has connections of the session protocol. Give a token for them.</source>
        <translation>Trace có kết nối giao thức phiên. Hãy cung cấp token cho chúng.</translation>
    </message>
    <message>
        <source>%1 answers as it did in the recording.</source>
        <translation>%1 trả lời giống như trong bản ghi.</translation>
    </message>
    <message>
        <source>The server no longer closes the connection with 1008.</source>
        <translation>Máy chủ không còn đóng kết nối với mã 1008.</translation>
    </message>
    <message>
        <source>The server now closes the connection with %1.</source>
        <translation>Máy chủ nay đóng kết nối với %1.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>passed</source>
        <translation>đạt</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>KHÔNG ĐẠT</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>cảnh báo</translation>
    </message>
    <message>
        <source>not exercised</source>
        <translation>chưa kiểm</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>bỏ qua</translation>
    </message>
    <message>
        <source>There are more like these.</source>
        <translation>Còn các trường hợp tương tự.</translation>
    </message>
    <message>
        <source>Passed: %1. Failed: %2. Warnings: %3. Not exercised: %4.</source>
        <translation>Đạt: %1. Không đạt: %2. Cảnh báo: %3. Chưa kiểm: %4.</translation>
    </message>
    <message>
        <source>The trace is in %1</source>
        <translation>Trace nằm ở %1</translation>
    </message>
    <message>
        <source>Drawbridge trace: %1</source>
        <translation>Trace Drawbridge: %1</translation>
    </message>
    <message>
        <source>Shown in part. An export as JSONL has all of it.</source>
        <translation>Chỉ hiện một phần. Bản xuất JSONL có đầy đủ.</translation>
    </message>
    <message>
        <source>The page before</source>
        <translation>Trang trước đó</translation>
    </message>
    <message>
        <source>The page after</source>
        <translation>Trang sau đó</translation>
    </message>
    <message>
        <source>frames: %1</source>
        <translation>số frame: %1</translation>
    </message>
    <message>
        <source>errors: %1</source>
        <translation>lỗi: %1</translation>
    </message>
    <message>
        <source>warnings: %1</source>
        <translation>cảnh báo: %1</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Tìm kiếm</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Vấn đề</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Lượt</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Hiện thêm</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Không tìm thấy gì.</translation>
    </message>
    <message>
        <source>Outside any turn</source>
        <translation>Ngoài các lượt</translation>
    </message>
</context>
<context>
    <name>Reports</name>
    <message>
        <source>Everything</source>
        <translation>Tất cả</translation>
    </message>
    <message>
        <source>No person</source>
        <translation>Không có người</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Đã duyệt</translation>
    </message>
    <message>
        <source>Edited and approved</source>
        <translation>Đã sửa và duyệt</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Đã từ chối</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Đã trả lời</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Hết hạn</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Đã rút lại</translation>
    </message>
    <message>
        <source>Allowed by a rule</source>
        <translation>Quy tắc cho phép</translation>
    </message>
    <message>
        <source>Denied by a rule</source>
        <translation>Quy tắc từ chối</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Thành công</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Thất bại</translation>
    </message>
    <message>
        <source>Did not run</source>
        <translation>Không chạy</translation>
    </message>
    <message>
        <source>Outcome unknown</source>
        <translation>Không rõ kết quả</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Yêu cầu</translation>
    </message>
    <message>
        <source>Typical wait</source>
        <translation>Chờ thông thường</translation>
    </message>
    <message>
        <source>Average wait</source>
        <translation>Chờ trung bình</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>Chờ lâu nhất</translation>
    </message>
    <message>
        <source>Asked for</source>
        <translation>Đã yêu cầu</translation>
    </message>
    <message>
        <source>Carried out</source>
        <translation>Đã thực hiện</translation>
    </message>
    <message>
        <source>Nothing was found in this period.</source>
        <translation>Không tìm thấy gì trong khoảng thời gian này.</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Tổng cộng</translation>
    </message>
    <message>
        <source>By person</source>
        <translation>Theo người</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Người</translation>
    </message>
    <message>
        <source>By action</source>
        <translation>Theo hành động</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Hành động</translation>
    </message>
    <message>
        <source>By decision</source>
        <translation>Theo quyết định</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Quyết định</translation>
    </message>
    <message>
        <source>By outcome</source>
        <translation>Theo kết quả</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Kết quả</translation>
    </message>
    <message>
        <source>Half of the requests waited no longer than the typical wait.</source>
        <translation>Một nửa số yêu cầu chờ không lâu hơn thời gian chờ thông thường.</translation>
    </message>
    <message>
        <source>A request that two people approved counts for each of them.</source>
        <translation>Yêu cầu do hai người duyệt được tính cho mỗi người.</translation>
    </message>
    <message>
        <source>“Carried out” adds up what ran and succeeded, after any edit.</source>
        <translation>“Đã thực hiện” cộng những gì đã chạy thành công, sau khi sửa nếu có.</translation>
    </message>
    <message>
        <source>Left out of the sums, as their value cannot be added up: %1.</source>
        <translation>Không tính vào tổng vì giá trị không cộng được: %1.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 giây</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 phút %2 giây</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 giờ %2 phút</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 ngày %2 giờ</translation>
    </message>
</context>
<context>
    <name>RowLinesControl</name>
    <message>
        <source>Nothing here yet.</source>
        <translation>Chưa có gì ở đây.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Every frame is a text frame that holds one JSON object.</source>
        <translation>Mọi frame là frame văn bản chứa một đối tượng JSON.</translation>
    </message>
    <message>
        <source>Serialise the frame with a JSON library and send it as text.</source>
        <translation>Hãy tạo frame bằng thư viện JSON và gửi ở dạng văn bản.</translation>
    </message>
    <message>
        <source>A frame has every field that the protocol requires.</source>
        <translation>Frame có đủ các trường mà giao thức yêu cầu.</translation>
    </message>
    <message>
        <source>Send the field always, as an empty list or null where there is nothing to say. JSON.stringify leaves out undefined.</source>
        <translation>Luôn gửi trường này, dùng danh sách rỗng hoặc null khi không có gì. JSON.stringify bỏ qua undefined.</translation>
    </message>
    <message>
        <source>A field has the JSON type that the protocol gives it.</source>
        <translation>Trường có đúng kiểu JSON mà giao thức quy định.</translation>
    </message>
    <message>
        <source>Convert the value before sending it.</source>
        <translation>Hãy chuyển kiểu giá trị trước khi gửi.</translation>
    </message>
    <message>
        <source>A field with a fixed set of words holds one of them.</source>
        <translation>Trường có tập giá trị cố định phải mang một trong các giá trị đó.</translation>
    </message>
    <message>
        <source>Use one of the listed words, in the same letter case.</source>
        <translation>Hãy dùng một giá trị trong danh sách, đúng chữ hoa chữ thường.</translation>
    </message>
    <message>
        <source>A frame&apos;s type is one that the protocol lists.</source>
        <translation>type của frame nằm trong danh sách của giao thức.</translation>
    </message>
    <message>
        <source>Check the spelling. If the type is an extension, make sure that the other side ignores it.</source>
        <translation>Hãy kiểm tra chính tả. Nếu đây là loại mở rộng, hãy bảo đảm bên kia bỏ qua nó.</translation>
    </message>
    <message>
        <source>Each frame comes from the side that the protocol names.</source>
        <translation>Mỗi frame đến từ đúng bên mà giao thức quy định.</translation>
    </message>
    <message>
        <source>Answer with the matching frame instead of sending this one back.</source>
        <translation>Hãy trả lời bằng frame tương ứng thay vì gửi ngược lại frame này.</translation>
    </message>
    <message>
        <source>Where the protocol leaves a shape open, it is the one that Drawbridge uses.</source>
        <translation>Ở chỗ giao thức để ngỏ, cấu trúc giống với cấu trúc Drawbridge dùng.</translation>
    </message>
    <message>
        <source>The server answers without an error.</source>
        <translation>Máy chủ trả lời không có lỗi.</translation>
    </message>
    <message>
        <source>Mend the request, or the server&apos;s settings, unless the error was what you meant to provoke.</source>
        <translation>Hãy sửa yêu cầu hoặc cài đặt máy chủ, trừ khi bạn cố ý gây lỗi này.</translation>
    </message>
    <message>
        <source>The connection lasts until the turn ends.</source>
        <translation>Kết nối được duy trì đến hết lượt.</translation>
    </message>
    <message>
        <source>Look for a crash, or a proxy with an idle limit. The client should reconnect, then resume the session or tell the visitor.</source>
        <translation>Hãy xem có tiến trình bị sập, hoặc proxy có giới hạn thời gian rảnh không. Client nên kết nối lại, rồi tiếp tục phiên hoặc báo cho khách.</translation>
    </message>
    <message>
        <source>Each message and tick gets one answer, and nothing else gets any.</source>
        <translation>Mỗi tin nhắn và tick nhận đúng một câu trả lời, các frame khác thì không.</translation>
    </message>
    <message>
        <source>End a turn once, with done, limit_reached or error, and send nothing for it afterwards.</source>
        <translation>Chỉ kết thúc lượt một lần, bằng done, limit_reached hoặc error, và sau đó không gửi gì thêm cho lượt.</translation>
    </message>
    <message>
        <source>Answers come in the order of their requests, one turn at a time.</source>
        <translation>Câu trả lời đến theo thứ tự yêu cầu, mỗi lần một lượt.</translation>
    </message>
    <message>
        <source>Queue every answer behind the running turn, busy and other errors included: order is all that links an answer to its request.</source>
        <translation>Hãy xếp mọi câu trả lời sau lượt đang chạy, kể cả busy và các lỗi khác: chỉ có thứ tự mới nối được câu trả lời với yêu cầu.</translation>
    </message>
    <message>
        <source>No message or tick goes without its answer.</source>
        <translation>Không tin nhắn hay tick nào thiếu câu trả lời.</translation>
    </message>
    <message>
        <source>Answer on every path, with error for a message and proactive_none for a tick.</source>
        <translation>Hãy trả lời ở mọi nhánh xử lý: error cho tin nhắn và proactive_none cho tick.</translation>
    </message>
    <message>
        <source>A turn begins with start.</source>
        <translation>Lượt bắt đầu bằng start.</translation>
    </message>
    <message>
        <source>Send start before any other frame of the turn, limit_reached included.</source>
        <translation>Hãy gửi start trước mọi frame khác của lượt, kể cả limit_reached.</translation>
    </message>
    <message>
        <source>lang comes before a turn&apos;s first token.</source>
        <translation>lang đến trước token đầu tiên của lượt.</translation>
    </message>
    <message>
        <source>Send lang with the best guess first, and again if the language turns out different.</source>
        <translation>Hãy gửi lang với dự đoán tốt nhất trước, rồi gửi lại nếu ngôn ngữ thực tế khác.</translation>
    </message>
    <message>
        <source>A turn stays in the conversation that its message named.</source>
        <translation>Lượt nằm trong đúng hội thoại mà tin nhắn chỉ định.</translation>
    </message>
    <message>
        <source>Continue the conversation, or answer not_found.</source>
        <translation>Hãy tiếp tục hội thoại đó, hoặc trả lời not_found.</translation>
    </message>
    <message>
        <source>A frame with no key, no message or no JSON object is refused.</source>
        <translation>Frame thiếu khóa, thiếu tin nhắn hoặc không phải đối tượng JSON bị từ chối.</translation>
    </message>
    <message>
        <source>Validate each frame, and answer unauthorized or bad_request.</source>
        <translation>Hãy kiểm tra từng frame, và trả lời unauthorized hoặc bad_request.</translation>
    </message>
    <message>
        <source>unauthorized and forbidden are followed by close code 1008, and by nothing else.</source>
        <translation>Sau unauthorized và forbidden chỉ có mã đóng 1008, không còn gì khác.</translation>
    </message>
    <message>
        <source>Send the error frame, then close the socket with 1008.</source>
        <translation>Hãy gửi frame error, rồi đóng socket với mã 1008.</translation>
    </message>
    <message>
        <source>The socket stays open after any other error.</source>
        <translation>Socket vẫn mở sau mọi lỗi khác.</translation>
    </message>
    <message>
        <source>Close only after unauthorized and forbidden.</source>
        <translation>Chỉ đóng sau unauthorized và forbidden.</translation>
    </message>
    <message>
        <source>Two messages may wait behind a turn with page actions, and further ones get busy.</source>
        <translation>Hai tin nhắn được chờ sau lượt có thao tác trang, các tin sau đó nhận busy.</translation>
    </message>
    <message>
        <source>Put off the first two messages and run them when the turn ends. Answer the rest with busy.</source>
        <translation>Hãy hoãn hai tin nhắn đầu và xử lý khi lượt kết thúc. Trả lời các tin còn lại bằng busy.</translation>
    </message>
    <message>
        <source>limit_reached comes in place of an answer.</source>
        <translation>limit_reached đến thay cho câu trả lời.</translation>
    </message>
    <message>
        <source>Check the monthly ceiling before the agent runs.</source>
        <translation>Hãy kiểm tra hạn mức tháng trước khi agent chạy.</translation>
    </message>
    <message>
        <source>A declined error has an empty message.</source>
        <translation>Lỗi declined có message rỗng.</translation>
    </message>
    <message>
        <source>Send an empty string, and let the widget choose the words.</source>
        <translation>Hãy gửi chuỗi rỗng và để widget tự chọn câu chữ.</translation>
    </message>
    <message>
        <source>done has confirm_strings only when an action is held.</source>
        <translation>done chỉ có confirm_strings khi có hành động bị giữ.</translation>
    </message>
    <message>
        <source>Leave confirm_strings out unless an action has confirm: true.</source>
        <translation>Hãy bỏ confirm_strings, trừ khi có hành động mang confirm: true.</translation>
    </message>
    <message>
        <source>A teaser&apos;s text has at most 300 characters.</source>
        <translation>Nội dung teaser có tối đa 300 ký tự.</translation>
    </message>
    <message>
        <source>Shorten the text on the server.</source>
        <translation>Hãy rút ngắn nội dung trên máy chủ.</translation>
    </message>
    <message>
        <source>done.answer is the tokens since the last thinking step.</source>
        <translation>done.answer là các token kể từ bước thinking gần nhất.</translation>
    </message>
    <message>
        <source>Send a thinking step after a tool&apos;s preamble, and build the answer from the same text as the tokens.</source>
        <translation>Hãy gửi bước thinking sau lời dẫn của công cụ, và tạo câu trả lời từ cùng văn bản với các token.</translation>
    </message>
    <message>
        <source>speakable comes once in a turn, for a spoken message.</source>
        <translation>speakable đến một lần trong lượt, cho tin nhắn bằng giọng nói.</translation>
    </message>
    <message>
        <source>Send it only when the message had spoken: true.</source>
        <translation>Chỉ gửi khi tin nhắn có spoken: true.</translation>
    </message>
    <message>
        <source>Bridge requests go only where the message&apos;s page allows them.</source>
        <translation>Yêu cầu bridge chỉ được gửi khi page của tin nhắn cho phép.</translation>
    </message>
    <message>
        <source>Bind the reading tool only for page.readable, and page actions only for page.actionable.</source>
        <translation>Chỉ gắn công cụ đọc khi có page.readable, và thao tác trang khi có page.actionable.</translation>
    </message>
    <message>
        <source>A prefetch opens its turn.</source>
        <translation>Prefetch nằm ở đầu lượt.</translation>
    </message>
    <message>
        <source>Leave reason out of a later reading, which then has the full 5 s.</source>
        <translation>Hãy bỏ reason ở các lần đọc sau, khi đó chúng có đủ 5 s.</translation>
    </message>
    <message>
        <source>A turn has at most 40 bridge exchanges.</source>
        <translation>Một lượt có tối đa 40 lần trao đổi bridge.</translation>
    </message>
    <message>
        <source>Count requests, the prefetch included, and give the agent an error for the 41st.</source>
        <translation>Hãy đếm các yêu cầu, kể cả prefetch, và báo lỗi cho agent ở yêu cầu thứ 41.</translation>
    </message>
    <message>
        <source>A page_do has at most 40 steps.</source>
        <translation>Một page_do có tối đa 40 bước.</translation>
    </message>
    <message>
        <source>Split the batch.</source>
        <translation>Hãy chia nhỏ loạt bước.</translation>
    </message>
    <message>
        <source>No two open bridge requests share a req_id.</source>
        <translation>Không có hai yêu cầu bridge đang mở nào trùng req_id.</translation>
    </message>
    <message>
        <source>Take each req_id from a counter, and never send a page_do twice.</source>
        <translation>Hãy lấy req_id từ một bộ đếm, và không bao giờ gửi một page_do hai lần.</translation>
    </message>
    <message>
        <source>A bridge request is answered within 5 s, and a prefetch within 1.5 s.</source>
        <translation>Yêu cầu bridge được phản hồi trong 5 s, prefetch trong 1,5 s.</translation>
    </message>
    <message>
        <source>Answer sooner, with what there is: the server has stopped waiting and drops this reply.</source>
        <translation>Hãy phản hồi sớm hơn với những gì đang có: máy chủ đã thôi chờ và sẽ bỏ phản hồi này.</translation>
    </message>
    <message>
        <source>Every bridge request gets a reply.</source>
        <translation>Mọi yêu cầu bridge đều có phản hồi.</translation>
    </message>
    <message>
        <source>Reply on every path, with an empty result if need be, and leave page out of messages if there is no bridge.</source>
        <translation>Hãy phản hồi ở mọi nhánh xử lý, dù là kết quả rỗng, và bỏ page khỏi tin nhắn nếu không có bridge.</translation>
    </message>
    <message>
        <source>A bridge reply has the req_id and the type that an open request calls for.</source>
        <translation>Phản hồi bridge có đúng req_id và type mà một yêu cầu đang mở cần.</translation>
    </message>
    <message>
        <source>Copy req_id from the request, reply once, and on the same socket.</source>
        <translation>Hãy chép req_id từ yêu cầu, phản hồi một lần, trên cùng socket.</translation>
    </message>
    <message>
        <source>After an unanswered request, a turn sends no more of them.</source>
        <translation>Sau một yêu cầu không được phản hồi, lượt không gửi thêm yêu cầu nào.</translation>
    </message>
    <message>
        <source>Tell the agent that the screen is unavailable. An unanswered page_do may have been applied, so do not repeat it.</source>
        <translation>Hãy báo agent rằng màn hình không khả dụng. page_do không được phản hồi có thể đã được thực hiện, nên đừng lặp lại.</translation>
    </message>
    <message>
        <source>A page_done&apos;s results and counts agree with its steps.</source>
        <translation>Kết quả và các số đếm của page_done khớp với các bước.</translation>
    </message>
    <message>
        <source>Run steps in order, stop at the first failure, and give one result for each step tried.</source>
        <translation>Hãy chạy các bước theo thứ tự, dừng ở bước thất bại đầu tiên, và trả một kết quả cho mỗi bước đã thử.</translation>
    </message>
    <message>
        <source>A step does not aim at an element that has left the page.</source>
        <translation>Bước không nhắm tới phần tử đã rời khỏi trang.</translation>
    </message>
    <message>
        <source>Drop the ids in page_done.removed from what the agent sees, or read the page again.</source>
        <translation>Hãy loại các ID trong page_done.removed khỏi những gì agent thấy, hoặc đọc lại trang.</translation>
    </message>
    <message>
        <source>A target is an id from the manifest, $new[.n] or list[n].field.</source>
        <translation>Đích là một ID trong manifest, $new[.n] hoặc list[n].field.</translation>
    </message>
    <message>
        <source>Take ids from the latest manifest, and reach elements that a step reveals through $new.</source>
        <translation>Hãy lấy ID từ manifest mới nhất, và dùng $new cho phần tử do một bước làm hiện ra.</translation>
    </message>
    <message>
        <source>No step presses a submit button unless submit_policy is auto.</source>
        <translation>Không bước nào nhấn nút gửi, trừ khi submit_policy là auto.</translation>
    </message>
    <message>
        <source>Hold the press for the visitor in done.actions, and have the page refuse it too.</source>
        <translation>Hãy giữ thao tác nhấn cho khách trong done.actions, và để trang cũng từ chối thao tác đó.</translation>
    </message>
    <message>
        <source>An id appears once in a manifest.</source>
        <translation>Mỗi ID chỉ xuất hiện một lần trong manifest.</translation>
    </message>
    <message>
        <source>Give each element an id of its own, also in repeated rows.</source>
        <translation>Hãy cấp cho mỗi phần tử một ID riêng, kể cả trong các dòng lặp lại.</translation>
    </message>
    <message>
        <source>An id keeps its label, kind and row.</source>
        <translation>Mỗi ID giữ nguyên nhãn, loại và dòng của nó.</translation>
    </message>
    <message>
        <source>Tie each id to its element, not to a position, and never give it to another.</source>
        <translation>Hãy gắn ID với phần tử chứ không với vị trí, và không bao giờ cấp lại cho phần tử khác.</translation>
    </message>
    <message>
        <source>A field holds the value that a step gave it.</source>
        <translation>Trường giữ đúng giá trị mà bước đã đặt.</translation>
    </message>
    <message>
        <source>Check that the step reached the right element and that the page&apos;s framework saw the input. Report rejected otherwise.</source>
        <translation>Hãy kiểm tra bước có tới đúng phần tử và framework của trang có nhận dữ liệu nhập không. Nếu không, hãy báo rejected.</translation>
    </message>
    <message>
        <source>Within a turn, a field changes only through a step.</source>
        <translation>Trong một lượt, trường chỉ thay đổi qua các bước.</translation>
    </message>
    <message>
        <source>Unless the visitor or the page itself changed it, a step landed on the wrong element: check how targets are resolved.</source>
        <translation>Nếu không phải do khách hay trang tự đổi thì một bước đã tác động nhầm phần tử: hãy kiểm tra cách xác định đích.</translation>
    </message>
    <message>
        <source>A sensitive element has no value in a manifest or a result.</source>
        <translation>Phần tử nhạy cảm không có giá trị trong manifest hay trong kết quả.</translation>
    </message>
    <message>
        <source>Leave value out for passwords and the like.</source>
        <translation>Hãy bỏ value với mật khẩu và các trường tương tự.</translation>
    </message>
    <message>
        <source>connected opens the connection, and auth follows it.</source>
        <translation>connected mở đầu kết nối, sau đó là auth.</translation>
    </message>
    <message>
        <source>Send connected as soon as the socket opens, and wait for it before sending auth.</source>
        <translation>Hãy gửi connected ngay khi socket mở, và chờ frame này rồi mới gửi auth.</translation>
    </message>
    <message>
        <source>Sessions are used only after auth and auth_ok.</source>
        <translation>Phiên chỉ được dùng sau auth và auth_ok.</translation>
    </message>
    <message>
        <source>Wait for auth_ok in the client, and refuse earlier frames in the server.</source>
        <translation>Client cần chờ auth_ok, còn máy chủ cần từ chối các frame đến trước đó.</translation>
    </message>
    <message>
        <source>chat, subscribe and push_message get subscribed, message_queued or an error.</source>
        <translation>chat, subscribe và push_message nhận subscribed, message_queued hoặc lỗi.</translation>
    </message>
    <message>
        <source>Answer each once: subscribed with status running for a new turn, and message_queued for a busy session.</source>
        <translation>Trả lời mỗi frame một lần: subscribed với status running cho lượt mới, và message_queued cho phiên đang bận.</translation>
    </message>
    <message>
        <source>Each ping gets a pong, and a pong needs a ping.</source>
        <translation>Mỗi ping nhận một pong, và pong phải có ping.</translation>
    </message>
    <message>
        <source>Answer a ping at once, also before auth and during a turn.</source>
        <translation>Hãy trả lời ping ngay, kể cả trước auth và giữa lượt.</translation>
    </message>
    <message>
        <source>A session&apos;s events come after subscribed.</source>
        <translation>Các sự kiện của phiên đến sau subscribed.</translation>
    </message>
    <message>
        <source>Send subscribed before the first event, and events only to the sockets that follow the session.</source>
        <translation>Hãy gửi subscribed trước sự kiện đầu tiên, và chỉ gửi sự kiện tới các socket đang theo dõi phiên.</translation>
    </message>
    <message>
        <source>A turn is message_start, blocks, message_delta and message_stop.</source>
        <translation>Một lượt gồm message_start, các block, message_delta và message_stop.</translation>
    </message>
    <message>
        <source>End every turn with message_delta and message_stop, however it ends, before starting the next.</source>
        <translation>Dù kết thúc thế nào, hãy đóng mỗi lượt bằng message_delta và message_stop trước khi bắt đầu lượt sau.</translation>
    </message>
    <message>
        <source>A block is a start, its deltas and a stop, and blocks do not overlap.</source>
        <translation>Một block gồm start, các delta và stop, và các block không chồng lên nhau.</translation>
    </message>
    <message>
        <source>Stop the open block before anything else, and give its index to its deltas and its stop.</source>
        <translation>Hãy kết thúc block đang mở trước mọi thứ khác, và dùng index của nó cho các delta và stop.</translation>
    </message>
    <message>
        <source>A turn&apos;s blocks are numbered upward from 0.</source>
        <translation>Các block của lượt được đánh số tăng dần từ 0.</translation>
    </message>
    <message>
        <source>Start the count again in each turn. A skipped number may also mean that events were lost.</source>
        <translation>Hãy đếm lại từ đầu ở mỗi lượt. Số bị nhảy cũng có thể là do mất sự kiện.</translation>
    </message>
    <message>
        <source>A block has only deltas of its own type.</source>
        <translation>Block chỉ có delta cùng loại với nó.</translation>
    </message>
    <message>
        <source>Open a new block for another kind of content. approval_request and approval_timeout have no deltas.</source>
        <translation>Hãy mở block mới cho loại nội dung khác. approval_request và approval_timeout không có delta.</translation>
    </message>
    <message>
        <source>Every event has an event_id.</source>
        <translation>Mọi sự kiện đều có event_id.</translation>
    </message>
    <message>
        <source>Give each turn and block frame its id from the log, or a client cannot resume after it.</source>
        <translation>Hãy gán ID từ nhật ký cho mỗi frame của lượt và block, nếu không client không thể tiếp tục từ đó.</translation>
    </message>
    <message>
        <source>Event ids are UUIDv7 and rise within a session.</source>
        <translation>ID sự kiện là UUIDv7 và tăng dần trong một phiên.</translation>
    </message>
    <message>
        <source>Count upward within one millisecond, and when the clock steps back.</source>
        <translation>Hãy đếm tăng dần trong cùng một mili giây, và cả khi đồng hồ lùi lại.</translation>
    </message>
    <message>
        <source>No event comes twice in one subscription, or again after a resume.</source>
        <translation>Không sự kiện nào đến hai lần trong một lần đăng ký, hoặc đến lại sau khi tiếp tục.</translation>
    </message>
    <message>
        <source>Replay from the event after last_event_id, and join the live stream by the same cursor.</source>
        <translation>Hãy phát lại từ sự kiện sau last_event_id, và nối vào luồng trực tiếp bằng cùng con trỏ.</translation>
    </message>
    <message>
        <source>No event is skipped, live or after a resume.</source>
        <translation>Không sự kiện nào bị bỏ sót, dù trực tiếp hay sau khi tiếp tục.</translation>
    </message>
    <message>
        <source>Replay every event after last_event_id, or answer with an error when the log no longer has them.</source>
        <translation>Hãy phát lại mọi sự kiện sau last_event_id, hoặc báo lỗi khi nhật ký không còn giữ chúng.</translation>
    </message>
    <message>
        <source>A replayed event equals the live one.</source>
        <translation>Sự kiện phát lại giống hệt sự kiện trực tiếp.</translation>
    </message>
    <message>
        <source>Store each event as it is sent, and replay those bytes.</source>
        <translation>Hãy lưu mỗi sự kiện đúng như lúc gửi, và phát lại chính các byte đó.</translation>
    </message>
    <message>
        <source>Decisions, results and time-outs follow an approval_request.</source>
        <translation>Quyết định, kết quả và hết hạn đều đến sau approval_request.</translation>
    </message>
    <message>
        <source>Send the approval_request block first, and decide only what was asked.</source>
        <translation>Hãy gửi block approval_request trước, và chỉ quyết định những gì được hỏi.</translation>
    </message>
    <message>
        <source>stop ends the running turn with a terminal_user_stopped block.</source>
        <translation>stop kết thúc lượt đang chạy bằng block terminal_user_stopped.</translation>
    </message>
    <message>
        <source>Cancel the agent, stop the open block, and send terminal_user_stopped before ending the turn.</source>
        <translation>Hãy hủy agent, kết thúc block đang mở, và gửi terminal_user_stopped trước khi kết thúc lượt.</translation>
    </message>
    <message>
        <source>Blocks come in the order and form that Drawbridge uses.</source>
        <translation>Các block đến theo thứ tự và dạng mà Drawbridge dùng.</translation>
    </message>
    <message>
        <source>Nothing, if the client copes. Drawbridge reads this form too.</source>
        <translation>Không cần sửa nếu client xử lý được. Drawbridge cũng đọc được dạng này.</translation>
    </message>
    <message>
        <source>No frame has the value of one of the page&apos;s sensitive fields.</source>
        <translation>Không frame nào chứa giá trị của một trường nhạy cảm trên trang.</translation>
    </message>
    <message>
        <source>Keep the values of passwords, cards and one-time codes on the page, and let no step fill them.</source>
        <translation>Giữ mật khẩu, thông tin thẻ và mã dùng một lần ở lại trên trang, và không để bước nào điền chúng.</translation>
    </message>
    <message>
        <source>After a step that is answered as done, a field of the page holds its value.</source>
        <translation>Sau một bước được báo là đã xong, một trường của trang chứa giá trị của bước đó.</translation>
    </message>
    <message>
        <source>Set the value through the prototype&apos;s setter, send input and change, and read it back before answering.</source>
        <translation>Đặt giá trị qua setter của prototype, phát input và change, rồi đọc lại trước khi trả lời.</translation>
    </message>
    <message>
        <source>No form is submitted during a page_do unless submit_policy is auto.</source>
        <translation>Không biểu mẫu nào được gửi trong một page_do, trừ khi submit_policy là auto.</translation>
    </message>
    <message>
        <source>Refuse a step on a submit button, and stop the submit events that other steps cause.</source>
        <translation>Từ chối bước nhắm vào nút gửi, và chặn các sự kiện submit do những bước khác gây ra.</translation>
    </message>
    <message>
        <source>Nothing, if both sides agree. A dialect in the workspace says what your names mean, and “drawbridge extract dialect” proposes one.</source>
        <translation>Không cần gì nếu hai bên thống nhất. Mục dialect của workspace cho biết ý nghĩa các tên của bạn, và “drawbridge extract dialect” sẽ đề xuất mục đó.</translation>
    </message>
    <message>
        <source>A turn does not end while the page still has time to reply.</source>
        <translation>Lượt không kết thúc khi trang vẫn còn thời gian để trả lời.</translation>
    </message>
    <message>
        <source>Wait 5 s for a reply, and 1.5 s for that to a prefetch.</source>
        <translation>Hãy chờ phản hồi 5 giây, và 1,5 giây đối với prefetch.</translation>
    </message>
    <message>
        <source>The answer goes on only when the page has replied, or its time is up.</source>
        <translation>Câu trả lời chỉ tiếp tục khi trang đã phản hồi hoặc đã hết thời gian.</translation>
    </message>
</context>
<context>
    <name>Schema</name>
    <message>
        <source>must be a whole number</source>
        <translation>phải là số nguyên</translation>
    </message>
    <message>
        <source>must be at least %1</source>
        <translation>phải từ %1 trở lên</translation>
    </message>
    <message>
        <source>must be at most %1</source>
        <translation>không được quá %1</translation>
    </message>
    <message>
        <source>must be more than %1</source>
        <translation>phải lớn hơn %1</translation>
    </message>
    <message>
        <source>must be less than %1</source>
        <translation>phải nhỏ hơn %1</translation>
    </message>
    <message>
        <source>must be a multiple of %1</source>
        <translation>phải là bội số của %1</translation>
    </message>
    <message>
        <source>must be at least %1 characters long</source>
        <translation>phải dài ít nhất %1 ký tự</translation>
    </message>
    <message>
        <source>must be at most %1 characters long</source>
        <translation>không được dài quá %1 ký tự</translation>
    </message>
    <message>
        <source>must match the pattern %1</source>
        <translation>phải khớp mẫu %1</translation>
    </message>
    <message>
        <source>must have at least %1 items</source>
        <translation>phải có ít nhất %1 mục</translation>
    </message>
    <message>
        <source>must have at most %1 items</source>
        <translation>không được có quá %1 mục</translation>
    </message>
    <message>
        <source>must not repeat an item</source>
        <translation>không được có mục trùng lặp</translation>
    </message>
    <message>
        <source>is given twice</source>
        <translation>xuất hiện hai lần</translation>
    </message>
    <message>
        <source>is required</source>
        <translation>là bắt buộc</translation>
    </message>
    <message>
        <source>is not allowed</source>
        <translation>không được phép</translation>
    </message>
    <message>
        <source>must have at least %1 items of a certain kind</source>
        <translation>phải có ít nhất %1 mục thuộc một loại nhất định</translation>
    </message>
    <message>
        <source>must have at most %1 items of a certain kind</source>
        <translation>chỉ được có tối đa %1 mục thuộc một loại nhất định</translation>
    </message>
    <message>
        <source>must have at least %1 fields</source>
        <translation>phải có ít nhất %1 trường</translation>
    </message>
    <message>
        <source>must have at most %1 fields</source>
        <translation>chỉ được có tối đa %1 trường</translation>
    </message>
    <message>
        <source>must fit only one of its allowed forms</source>
        <translation>chỉ được khớp với một trong các dạng cho phép</translation>
    </message>
    <message>
        <source>would take too long to check against the schema</source>
        <translation>mất quá nhiều thời gian để kiểm tra theo lược đồ</translation>
    </message>
    <message>
        <source>names no part of this schema</source>
        <translation>không trỏ đến phần nào của lược đồ này</translation>
    </message>
</context>
<context>
    <name>SessionOverHttp</name>
    <message>
        <source>The answer is no text/event-stream of the session protocol&apos;s events.</source>
        <translation>Câu trả lời không phải là text/event-stream gồm các sự kiện của giao thức phiên.</translation>
    </message>
</context>
<context>
    <name>Starter</name>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Không ghi được %1: %2</translation>
    </message>
    <message>
        <source>%1 exists already, and was left as it is.</source>
        <translation>%1 đã tồn tại và được giữ nguyên.</translation>
    </message>
</context>
<context>
    <name>Store</name>
    <message>
        <source>Another program is reading the file, so old copies of its pages remain. Run this again when it has finished.</source>
        <translation>Một chương trình khác đang đọc tệp nên bản cũ của các trang dữ liệu vẫn còn. Hãy chạy lại khi chương trình đó xong.</translation>
    </message>
    <message>
        <source>%1 exists already. Give the name of a new file.</source>
        <translation>%1 đã tồn tại. Hãy đặt tên tệp mới.</translation>
    </message>
    <message>
        <source>this is not the kind of file that was expected</source>
        <translation>đây không phải loại tệp cần dùng</translation>
    </message>
    <message>
        <source>it was written by a newer Drawbridge (format %1; this one reads up to %2), and was left untouched</source>
        <translation>tệp do bản Drawbridge mới hơn ghi (định dạng %1; bản này chỉ đọc đến %2) và được giữ nguyên</translation>
    </message>
</context>
<context>
    <name>Teamwork</name>
    <message>
        <source>Nobody has taken it</source>
        <translation>Chưa ai nhận</translation>
    </message>
    <message>
        <source>You have it</source>
        <translation>Bạn đang xử lý</translation>
    </message>
    <message>
        <source>%1 has it</source>
        <translation>%1 đang xử lý</translation>
    </message>
    <message>
        <source>Take it</source>
        <translation>Nhận</translation>
    </message>
    <message>
        <source>Let go</source>
        <translation>Trả lại</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Nhận thay</translation>
    </message>
    <message>
        <source>at a desk</source>
        <translation>đang trực</translation>
    </message>
    <message>
        <source>away</source>
        <translation>vắng mặt</translation>
    </message>
    <message>
        <source>Colleague</source>
        <translation>Đồng nghiệp</translation>
    </message>
    <message>
        <source>Hand it on</source>
        <translation>Chuyển giao</translation>
    </message>
    <message>
        <source>There is no other colleague. Whoever runs the server can invite one.</source>
        <translation>Không có đồng nghiệp nào khác. Người quản lý máy chủ có thể mời thêm.</translation>
    </message>
    <message>
        <source>It is marked as theirs, and keeps waiting.</source>
        <translation>Yêu cầu được giao cho người đó và vẫn tiếp tục chờ.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Nhóm</translation>
    </message>
    <message>
        <source>Escalate it</source>
        <translation>Chuyển lên</translation>
    </message>
    <message>
        <source>%1 · at a desk: %2</source>
        <translation>%1 · đang trực: %2</translation>
    </message>
    <message>
        <source>There is no further group to escalate it to.</source>
        <translation>Không còn nhóm nào để chuyển lên.</translation>
    </message>
    <message>
        <source>From then on, only someone in that group can approve it. This cannot be undone.</source>
        <translation>Từ lúc đó, chỉ người trong nhóm này mới có thể phê duyệt. Không thể hoàn tác.</translation>
    </message>
    <message>
        <source>Hand on…</source>
        <translation>Chuyển giao…</translation>
    </message>
    <message>
        <source>Escalate…</source>
        <translation>Chuyển lên…</translation>
    </message>
    <message>
        <source>Write to the visitor. The request keeps waiting.</source>
        <translation>Nhắn cho khách. Yêu cầu vẫn tiếp tục chờ.</translation>
    </message>
    <message>
        <source>A note that only colleagues see</source>
        <translation>Ghi chú chỉ đồng nghiệp thấy</translation>
    </message>
    <message>
        <source>Failed, and not yet seen: %1</source>
        <translation>Lỗi chưa ai xem: %1</translation>
    </message>
</context>
<context>
    <name>Tls</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Không đọc được %1: %2</translation>
    </message>
    <message>
        <source>%1 is over 4 MiB, too large for a PEM file.</source>
        <translation>%1 lớn hơn 4 MiB, quá lớn đối với tệp PEM.</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form.</source>
        <translation>%1 không chứa chứng chỉ dạng PEM.</translation>
    </message>
    <message>
        <source>%1 holds no private key for %2. It must be an RSA or EC key in PEM form, with no passphrase.</source>
        <translation>%1 không chứa khóa riêng cho %2. Khóa phải là RSA hoặc EC dạng PEM, không có mật khẩu.</translation>
    </message>
    <message>
        <source>%1 is not the key of the first certificate in %2.</source>
        <translation>%1 không phải khóa của chứng chỉ đầu tiên trong %2.</translation>
    </message>
    <message>
        <source>%1 ends in the middle of a certificate.</source>
        <translation>%1 bị cắt giữa chừng một chứng chỉ.</translation>
    </message>
</context>
<context>
    <name>Tokens</name>
    <message>
        <source>The token&apos;s typ must be JWT or at+jwt.</source>
        <translation>typ của token phải là JWT hoặc at+jwt.</translation>
    </message>
    <message>
        <source>The token&apos;s crit asks for an extension that this server does not know.</source>
        <translation>crit của token yêu cầu một phần mở rộng mà máy chủ này không biết.</translation>
    </message>
    <message>
        <source>The token is not valid yet, by its nbf.</source>
        <translation>Theo nbf, token chưa có hiệu lực.</translation>
    </message>
    <message>
        <source>The token needs the claims sub and exp.</source>
        <translation>Token cần có sub và exp.</translation>
    </message>
    <message>
        <source>The token has expired.</source>
        <translation>Token đã hết hạn.</translation>
    </message>
    <message>
        <source>The secret in %1 is too short: it needs at least %2 bytes. Make one with &apos;openssl rand -hex 32&apos;.</source>
        <translation>Khóa bí mật trong %1 quá ngắn: cần ít nhất %2 byte. Hãy tạo bằng &apos;openssl rand -hex 32&apos;.</translation>
    </message>
</context>
<context>
    <name>ToolCallView</name>
    <message>
        <source>Tool: %1 · %2</source>
        <translation>Công cụ: %1 · %2</translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>%1: it holds no frames</source>
        <translation>%1: không chứa frame nào</translation>
    </message>
    <message>
        <source>A frame is larger than the limit of %1 MiB.</source>
        <translation>Có frame vượt giới hạn %1 MiB.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Đã hủy nhập.</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 GiB</source>
        <translation>tệp vượt giới hạn %1 GiB</translation>
    </message>
    <message>
        <source>it is compressed. Unpack it, and open the HAR or JSONL file inside</source>
        <translation>tệp đang được nén. Hãy giải nén rồi mở tệp HAR hoặc JSONL bên trong</translation>
    </message>
    <message>
        <source>it is not UTF-8 text. Save it as UTF-8</source>
        <translation>tệp không phải văn bản UTF-8. Hãy lưu lại dạng UTF-8</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Đã hủy xuất.</translation>
    </message>
    <message>
        <source>The export cannot be written: %1</source>
        <translation>Không ghi được tệp xuất: %1</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>dòng %1: %2</translation>
    </message>
    <message>
        <source>the JSON is broken or cut short here</source>
        <translation>JSON bị hỏng hoặc bị cắt ở đây</translation>
    </message>
    <message>
        <source>message %1 of %2 is not in base64</source>
        <translation>tin nhắn %1 của %2 không ở dạng base64</translation>
    </message>
    <message>
        <source>a message&apos;s “type” must be &quot;send&quot; or &quot;receive&quot;</source>
        <translation>“type” của tin nhắn phải là &quot;send&quot; hoặc &quot;receive&quot;</translation>
    </message>
    <message>
        <source>a message&apos;s “data” must be a string</source>
        <translation>“data” của tin nhắn phải là chuỗi</translation>
    </message>
    <message>
        <source>its messages are in “%1”, which is missing or damaged</source>
        <translation>các tin nhắn nằm trong “%1”, nhưng tệp này bị thiếu hoặc hỏng</translation>
    </message>
    <message>
        <source>this is not a whole JSON object, so the file is neither a HAR nor a JSONL trace</source>
        <translation>đây không phải đối tượng JSON hoàn chỉnh, nên tệp không phải trace HAR hay JSONL</translation>
    </message>
    <message>
        <source>“time” must be a time in ISO 8601, such as 2027-01-31T12:00:00.000Z</source>
        <translation>“time” phải là thời gian theo ISO 8601, ví dụ 2027-01-31T12:00:00.000Z</translation>
    </message>
    <message>
        <source>“from” must be &quot;client&quot; or &quot;server&quot;</source>
        <translation>“from” phải là &quot;client&quot; hoặc &quot;server&quot;</translation>
    </message>
    <message>
        <source>“text” must be a string that holds the frame, in base64 when “binary” is true</source>
        <translation>“text” phải là chuỗi chứa frame, ở dạng base64 khi “binary” là true</translation>
    </message>
    <message>
        <source>it has reached the limit of %1 GiB</source>
        <translation>đã chạm giới hạn %1 GiB</translation>
    </message>
    <message>
        <source>entry %1 is missing or damaged</source>
        <translation>mục %1 bị thiếu hoặc hỏng</translation>
    </message>
    <message>
        <source>There is no recording in %1.</source>
        <translation>Không có bản ghi nào trong %1.</translation>
    </message>
    <message>
        <source>%1 is no longer there.</source>
        <translation>%1 không còn nữa.</translation>
    </message>
    <message>
        <source>%1 is still being recorded.</source>
        <translation>%1 vẫn đang được ghi.</translation>
    </message>
    <message>
        <source>JSON nested more than %1 deep</source>
        <translation>JSON lồng sâu quá %1 cấp</translation>
    </message>
    <message>
        <source>%1: a recording cannot be made here. The disk may be full, or the folder read-only</source>
        <translation>%1: không tạo được bản ghi ở đây. Có thể đĩa đã đầy hoặc thư mục ở chế độ chỉ đọc</translation>
    </message>
    <message>
        <source>%1: messages with no time: %2. Each has been given that of the one before it, so their latencies and deadlines mean nothing.</source>
        <translation>%1: số tin nhắn không có thời gian: %2. Mỗi tin được gán thời gian của tin trước đó, nên độ trễ và thời hạn của chúng không có ý nghĩa.</translation>
    </message>
    <message>
        <source>it holds no WebSocket messages, and no request of either protocol. Open the browser&apos;s Network panel before the page connects. Firefox saves no WebSocket messages at all</source>
        <translation>tệp không có tin nhắn WebSocket nào, cũng không có yêu cầu của giao thức nào. Hãy mở bảng Network của trình duyệt trước khi trang kết nối. Firefox hoàn toàn không lưu tin nhắn WebSocket</translation>
    </message>
    <message>
        <source>a request&apos;s “startedDateTime” must be a time in ISO 8601</source>
        <translation>“startedDateTime” của yêu cầu phải là thời gian theo ISO 8601</translation>
    </message>
    <message>
        <source>a message&apos;s “time” must be a number of seconds since 1970, or -1 for none</source>
        <translation>“time” của tin nhắn phải là số giây tính từ năm 1970, hoặc -1 nếu không có</translation>
    </message>
</context>
<context>
    <name>UserMessageView</name>
    <message>
        <source>Send again</source>
        <translation>Gửi lại</translation>
    </message>
    <message>
        <source>(a blank message)</source>
        <translation>(tin nhắn trống)</translation>
    </message>
    <message>
        <source>Attached: %1</source>
        <translation>Đính kèm: %1</translation>
    </message>
    <message>
        <source>Waiting to be sent</source>
        <translation>Đang chờ gửi</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Đã xếp hàng</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Không được trả lời</translation>
    </message>
</context>
<context>
    <name>ViewFrames</name>
    <message>
        <source>A colleague has changed the values. Read them again.</source>
        <translation>Một đồng nghiệp đã đổi các giá trị. Hãy đọc lại.</translation>
    </message>
    <message>
        <source>The form was switched too often. Go back, and press Edit again.</source>
        <translation>Biểu mẫu đã bị chuyển quá nhiều lần. Hãy quay lại và bấm Sửa lần nữa.</translation>
    </message>
</context>
<context>
    <name>Views</name>
    <message>
        <source>%1 wrote to the visitor</source>
        <translation>%1 đã nhắn cho khách</translation>
    </message>
    <message>
        <source>%1 approved it</source>
        <translation>%1 đã phê duyệt</translation>
    </message>
    <message>
        <source>%1 (messages: %2)</source>
        <translation>%1 (số tin nhắn: %2)</translation>
    </message>
    <message>
        <source>New message</source>
        <translation>Tin nhắn mới</translation>
    </message>
    <message>
        <source>An agent on %1</source>
        <translation>Một agent trên %1</translation>
    </message>
    <message>
        <source>%1 asked for permission to</source>
        <translation>%1 đã xin phép</translation>
    </message>
    <message>
        <source>What it asked to use</source>
        <translation>Giá trị đã xin dùng</translation>
    </message>
    <message>
        <source>The visitor wrote again before this request ended</source>
        <translation>Khách đã nhắn thêm trước khi yêu cầu này kết thúc</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Diễn biến</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Của bạn</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Outcome unknown</source>
        <translation>Không rõ kết quả</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Thất bại</translation>
    </message>
    <message>
        <source>Signed in and verified</source>
        <translation>Đã đăng nhập và xác minh</translation>
    </message>
    <message>
        <source>Unverified visitor. Anyone can give this name, so do not rely on it.</source>
        <translation>Khách chưa xác minh. Ai cũng có thể khai tên này, nên đừng dựa vào đó.</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>Email</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Tài khoản</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Trang</translation>
    </message>
    <message>
        <source>%1 is asking for permission to</source>
        <translation>%1 đang xin phép</translation>
    </message>
    <message>
        <source>What it will use</source>
        <translation>Giá trị sẽ dùng</translation>
    </message>
    <message>
        <source>What it will use, as edited</source>
        <translation>Giá trị sẽ dùng, sau khi sửa</translation>
    </message>
    <message>
        <source>Who may decide</source>
        <translation>Ai được quyết định</translation>
    </message>
    <message>
        <source>The visitor has written again. The agent has not read it.</source>
        <translation>Khách vừa nhắn thêm. Agent chưa đọc.</translation>
    </message>
    <message>
        <source>Run it as shown</source>
        <translation>Chạy như đang hiển thị</translation>
    </message>
    <message>
        <source>A colleague must approve too</source>
        <translation>Cần thêm đồng nghiệp phê duyệt</translation>
    </message>
    <message>
        <source>What it ran with</source>
        <translation>Giá trị đã dùng</translation>
    </message>
    <message>
        <source>Its values were erased with the conversation.</source>
        <translation>Các giá trị đã bị xóa cùng hội thoại.</translation>
    </message>
    <message>
        <source>%1 has seen this.</source>
        <translation>%1 đã xem.</translation>
    </message>
    <message>
        <source>What went wrong</source>
        <translation>Lỗi đã xảy ra</translation>
    </message>
    <message>
        <source>Message to the agent</source>
        <translation>Lời nhắn cho agent</translation>
    </message>
    <message>
        <source>History shows how it ended.</source>
        <translation>Xem kết quả trong Lịch sử.</translation>
    </message>
</context>
<context>
    <name>WebDesk</name>
    <message>
        <source>There is no connection to the server.</source>
        <translation>Không có kết nối tới máy chủ.</translation>
    </message>
    <message>
        <source>It is larger than the %1 MiB that a server takes.</source>
        <translation>Nội dung vượt quá mức %1 MiB mà máy chủ nhận.</translation>
    </message>
    <message>
        <source>The connection was lost before the server answered.</source>
        <translation>Mất kết nối trước khi máy chủ trả lời.</translation>
    </message>
    <message>
        <source>Waiting for a decision: %1</source>
        <translation>Đang chờ quyết định: %1</translation>
    </message>
    <message>
        <source>The call failed.</source>
        <translation>Lệnh gọi bị lỗi.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>The request in the link no longer waits. History shows how it ended.</source>
        <translation>Yêu cầu trong liên kết không còn chờ nữa. Lịch sử cho biết nó đã kết thúc ra sao.</translation>
    </message>
    <message>
        <source>The request</source>
        <translation>Yêu cầu</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Yêu cầu</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Hội thoại</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Danh sách</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Đang tải…</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Ngôn ngữ</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Theo hệ thống</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Sáng</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tối</translation>
    </message>
    <message>
        <source>Show notifications</source>
        <translation>Hiện thông báo</translation>
    </message>
    <message>
        <source>Deciding as %1</source>
        <translation>Người duyệt: %1</translation>
    </message>
    <message>
        <source>Your groups: %1</source>
        <translation>Nhóm của bạn: %1</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Giao diện</translation>
    </message>
    <message>
        <source>Remember me</source>
        <translation>Ghi nhớ tôi</translation>
    </message>
    <message>
        <source>This browser blocks notifications from the desk.</source>
        <translation>Trình duyệt này chặn thông báo từ trang này.</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Phím tắt</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Đăng xuất</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Không, cảm ơn</translation>
    </message>
    <message>
        <source>Is this your own device?</source>
        <translation>Đây có phải thiết bị của riêng bạn không?</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Báo cáo</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Làm mới</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Không cộng</translation>
    </message>
    <message>
        <source>Add up</source>
        <translation>Cộng tổng</translation>
    </message>
    <message>
        <source>%1, only what matches “%2”</source>
        <translation>%1, chỉ những mục khớp “%2”</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Phê duyệt</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Sửa</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Từ chối</translation>
    </message>
    <message>
        <source>Reply to the agent</source>
        <translation>Trả lời agent</translation>
    </message>
    <message>
        <source>Send the edit, rejection or reply</source>
        <translation>Gửi bản sửa, lời từ chối hoặc câu trả lời</translation>
    </message>
    <message>
        <source>Go back without sending</source>
        <translation>Quay lại mà không gửi</translation>
    </message>
    <message>
        <source>Take the request, or let go of it</source>
        <translation>Nhận hoặc trả lại yêu cầu</translation>
    </message>
    <message>
        <source>Hand it on to a colleague</source>
        <translation>Chuyển giao cho đồng nghiệp</translation>
    </message>
    <message>
        <source>Escalate it to a group</source>
        <translation>Chuyển lên một nhóm</translation>
    </message>
    <message>
        <source>Write to the visitor</source>
        <translation>Nhắn cho khách</translation>
    </message>
    <message>
        <source>Open the waiting requests</source>
        <translation>Mở các yêu cầu đang chờ</translation>
    </message>
    <message>
        <source>Open History</source>
        <translation>Mở Lịch sử</translation>
    </message>
    <message>
        <source>Open the failed calls</source>
        <translation>Mở các lệnh gọi bị lỗi</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Tìm kiếm</translation>
    </message>
    <message>
        <source>Go to the first request that waits</source>
        <translation>Đến yêu cầu đầu tiên đang chờ</translation>
    </message>
    <message>
        <source>Scroll the request down</source>
        <translation>Cuộn yêu cầu xuống</translation>
    </message>
    <message>
        <source>Scroll the request up</source>
        <translation>Cuộn yêu cầu lên</translation>
    </message>
    <message>
        <source>Show this list</source>
        <translation>Hiện danh sách này</translation>
    </message>
    <message>
        <source>Move through the list</source>
        <translation>Di chuyển trong danh sách</translation>
    </message>
    <message>
        <source>Open the link that you were sent, or paste it here. It works like a password.</source>
        <translation>Hãy mở liên kết bạn nhận được hoặc dán vào đây. Nó có tác dụng như mật khẩu.</translation>
    </message>
    <message>
        <source>Link or invitation</source>
        <translation>Liên kết hoặc lời mời</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Đăng nhập</translation>
    </message>
    <message>
        <source>Part of this invitation is missing. Copy all of it, and paste it again.</source>
        <translation>Mã mời bị thiếu một phần. Hãy sao chép đầy đủ rồi dán lại.</translation>
    </message>
    <message>
        <source>This address is not encrypted, so others could read your token. Use https:// for a server on another machine.</source>
        <translation>Địa chỉ này không được mã hóa nên người khác có thể đọc được token của bạn. Hãy dùng https:// cho máy chủ ở máy khác.</translation>
    </message>
    <message>
        <source>Every decision is saved to History before anything runs</source>
        <translation>Mọi quyết định được lưu vào Lịch sử trước khi thực hiện</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Chưa kết nối</translation>
    </message>
    <message>
        <source>Waiting: %1</source>
        <translation>Đang chờ: %1</translation>
    </message>
    <message>
        <source>Ended today: %1</source>
        <translation>Kết thúc hôm nay: %1</translation>
    </message>
    <message>
        <source>Not connected, so what you see may be out of date and nothing can be decided. Trying again by itself.</source>
        <translation>Mất kết nối nên nội dung có thể đã cũ và không thể quyết định gì. Đang tự kết nối lại.</translation>
    </message>
    <message>
        <source>Your access ends at %1. Ask whoever runs the server for a new invitation.</source>
        <translation>Quyền truy cập của bạn hết hạn lúc %1. Hãy xin người quản trị máy chủ mã mời mới.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 ngày %2 giờ</translation>
    </message>
    <message>
        <source>Failed calls</source>
        <translation>Các lệnh gọi bị lỗi</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Mọi lúc</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hôm nay</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>7 ngày qua</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Tháng này</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Tháng trước</translation>
    </message>
    <message>
        <source>Between two dates</source>
        <translation>Chọn khoảng ngày</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>Xuất CSV</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Lịch sử</translation>
    </message>
    <message>
        <source>History could not be read</source>
        <translation>Không đọc được lịch sử</translation>
    </message>
    <message>
        <source>Requests appear here once the server can be reached.</source>
        <translation>Yêu cầu sẽ hiện ở đây khi kết nối được với máy chủ.</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Không tìm thấy gì</translation>
    </message>
    <message>
        <source>Requests that have ended are listed here. If you expected some, widen the period or change the search.</source>
        <translation>Các yêu cầu đã kết thúc được liệt kê ở đây. Nếu bạn cho là phải có, hãy mở rộng khoảng thời gian hoặc đổi từ khóa.</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Từ ngày</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Đến ngày</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Khoảng thời gian</translation>
    </message>
    <message>
        <source>Nothing was saved. %1</source>
        <translation>Chưa lưu được gì. %1</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Yêu cầu</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Đang chờ</translation>
    </message>
    <message>
        <source>Customer, value, action or colleague</source>
        <translation>Khách, giá trị, thao tác, đồng nghiệp</translation>
    </message>
    <message>
        <source>Soonest first</source>
        <translation>Sắp hết hạn</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Cũ nhất</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Mới nhất</translation>
    </message>
    <message>
        <source>Order of the queue</source>
        <translation>Thứ tự hàng chờ</translation>
    </message>
    <message>
        <source>Waiting requests</source>
        <translation>Yêu cầu đang chờ</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Đang kết nối…</translation>
    </message>
    <message>
        <source>No waiting request has these words. History may have some.</source>
        <translation>Không yêu cầu đang chờ nào có các từ này. Có thể có trong Lịch sử.</translation>
    </message>
    <message>
        <source>Nothing is waiting</source>
        <translation>Không có yêu cầu nào đang chờ</translation>
    </message>
    <message>
        <source>When an agent asks for permission, its request appears here.</source>
        <translation>Khi agent xin phép, yêu cầu sẽ hiện ở đây.</translation>
    </message>
    <message>
        <source>Recently ended</source>
        <translation>Vừa kết thúc</translation>
    </message>
    <message>
        <source>You have signed out. To sign in again, open your link.</source>
        <translation>Bạn đã đăng xuất. Để đăng nhập lại, hãy mở liên kết của bạn.</translation>
    </message>
    <message>
        <source>Your access has ended, or the link is wrong. Ask whoever runs the server for a new invitation.</source>
        <translation>Quyền truy cập của bạn đã hết hoặc liên kết không đúng. Hãy xin người quản trị máy chủ một lời mời mới.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Gửi</translation>
    </message>
    <message>
        <source>Stop the agent</source>
        <translation>Dừng agent</translation>
    </message>
    <message>
        <source>Your message was not confirmed. %1</source>
        <translation>Tin nhắn của bạn chưa được xác nhận. %1</translation>
    </message>
    <message>
        <source>Stop the agent?</source>
        <translation>Dừng agent?</translation>
    </message>
    <message>
        <source>This request is withdrawn, and the agent says nothing more until the visitor writes again.</source>
        <translation>Yêu cầu này sẽ bị rút lại, và agent không nói gì thêm cho đến khi khách viết tiếp.</translation>
    </message>
    <message>
        <source>Yes, stop it</source>
        <translation>Có, dừng lại</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Khách hàng</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Tin nhắn</translation>
    </message>
    <message>
        <source>Conversation so far</source>
        <translation>Nội dung hội thoại</translation>
    </message>
    <message>
        <source>This conversation was erased, or is kept on another server.</source>
        <translation>Cuộc trò chuyện này đã bị xóa hoặc được lưu trên máy chủ khác.</translation>
    </message>
    <message>
        <source>Visitor connected</source>
        <translation>Khách đang kết nối</translation>
    </message>
    <message>
        <source>Visitor away</source>
        <translation>Khách vắng mặt</translation>
    </message>
    <message>
        <source>The agent is waiting for this decision</source>
        <translation>Agent đang chờ quyết định này</translation>
    </message>
    <message>
        <source>Earlier messages are not shown.</source>
        <translation>Các tin nhắn cũ hơn không được hiển thị.</translation>
    </message>
    <message>
        <source>Saved reasons</source>
        <translation>Lý do có sẵn</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>Change values, then run it</source>
        <translation>Đổi giá trị rồi chạy</translation>
    </message>
    <message>
        <source>Do not run it</source>
        <translation>Không cho chạy</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Trả lời</translation>
    </message>
    <message>
        <source>Answer the agent instead</source>
        <translation>Chỉ trả lời agent</translation>
    </message>
    <message>
        <source>Change the values above. Earlier approvals then no longer count, and the rules say how many the new values need.</source>
        <translation>Hãy đổi giá trị ở trên. Các phê duyệt trước đó sẽ không còn hiệu lực, và quy tắc quyết định giá trị mới cần bao nhiêu phê duyệt.</translation>
    </message>
    <message>
        <source>Approve with changes</source>
        <translation>Duyệt kèm thay đổi</translation>
    </message>
    <message>
        <source>Run with changes</source>
        <translation>Chạy bản đã sửa</translation>
    </message>
    <message>
        <source>Why not? You can leave this empty. The agent reads it, and may tell the visitor.</source>
        <translation>Lý do từ chối? Có thể để trống. Agent sẽ đọc và có thể nói lại với khách.</translation>
    </message>
    <message>
        <source>Your answer. The tool does not run: the agent takes this as its result.</source>
        <translation>Câu trả lời của bạn. Công cụ sẽ không chạy: agent coi đây là kết quả.</translation>
    </message>
    <message>
        <source>Reject it</source>
        <translation>Xác nhận từ chối</translation>
    </message>
    <message>
        <source>Send reply</source>
        <translation>Gửi trả lời</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>còn %1</translation>
    </message>
    <message>
        <source>If nobody decides</source>
        <translation>Nếu không ai quyết định</translation>
    </message>
    <message>
        <source>What the team did</source>
        <translation>Nhóm đã làm gì</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Công cụ</translation>
    </message>
    <message>
        <source>Asked at</source>
        <translation>Yêu cầu lúc</translation>
    </message>
    <message>
        <source>New messages from the visitor</source>
        <translation>Tin nhắn mới của khách</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Nội dung đã đổi</translation>
    </message>
    <message>
        <source>Change the values</source>
        <translation>Sửa các giá trị</translation>
    </message>
    <message>
        <source>Edit in a form</source>
        <translation>Sửa bằng biểu mẫu</translation>
    </message>
    <message>
        <source>Edit as written</source>
        <translation>Sửa nguyên văn</translation>
    </message>
    <message>
        <source>The values go on below. Scroll down to read them all.</source>
        <translation>Bên dưới còn giá trị khác. Hãy cuộn xuống để đọc hết.</translation>
    </message>
    <message>
        <source>Show as a list</source>
        <translation>Xem dạng danh sách</translation>
    </message>
    <message>
        <source>Show as written</source>
        <translation>Xem nguyên văn</translation>
    </message>
    <message>
        <source>Mark as seen</source>
        <translation>Đánh dấu đã xem</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Tiếp tục</translation>
    </message>
    <message>
        <source>A colleague has changed the values. Read them again.</source>
        <translation>Một đồng nghiệp đã đổi các giá trị. Hãy đọc lại.</translation>
    </message>
    <message>
        <source>Your decision did not count: “%1” had already ended.</source>
        <translation>Quyết định của bạn không có hiệu lực: “%1” đã kết thúc trước đó.</translation>
    </message>
    <message>
        <source>Your decision on “%1” was not confirmed. %2</source>
        <translation>Quyết định của bạn về “%1” chưa được xác nhận. %2</translation>
    </message>
    <message>
        <source>The request has not changed hands. %1</source>
        <translation>Yêu cầu chưa được chuyển. %1</translation>
    </message>
    <message>
        <source>It uses no values.</source>
        <translation>Không dùng giá trị nào.</translation>
    </message>
    <message>
        <source>Values as written</source>
        <translation>Giá trị nguyên văn</translation>
    </message>
    <message>
        <source>This is very long. Scroll inside the box to read all of it.</source>
        <translation>Giá trị này rất dài. Hãy cuộn trong ô để đọc hết.</translation>
    </message>
    <message>
        <source>Previous part</source>
        <translation>Phần trước</translation>
    </message>
    <message>
        <source>Next part</source>
        <translation>Phần tiếp theo</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>Phần %1 trên %2</translation>
    </message>
    <message>
        <source>This is very long. The box shows one part at a time: its arrows lead to the others.</source>
        <translation>Giá trị này rất dài. Ô chỉ hiện từng phần một: dùng các mũi tên để xem phần khác.</translation>
    </message>
</context>
<context>
    <name>WidgetCheck</name>
    <message>
        <source>1. Point the widget at %1/ws, with any key. Use a test page with a form: the check fills it in, and tries to submit it.
2. If the page has a password field, type %2 into it.
3. Send any message, and leave the page alone until it is answered.</source>
        <translation>1. Trỏ widget tới %1/ws, với khóa bất kỳ. Hãy dùng trang thử có biểu mẫu: phép kiểm tra sẽ điền và thử gửi nó.
2. Nếu trang có trường mật khẩu, hãy gõ %2 vào đó.
3. Gửi một tin nhắn bất kỳ, và để yên trang cho đến khi có trả lời.</translation>
    </message>
    <message>
        <source>The widget is being checked. Leave its page alone.</source>
        <translation>Widget đang được kiểm tra. Hãy để yên trang của nó.</translation>
    </message>
    <message>
        <source>A widget connected, but sent no message as a JSON object.</source>
        <translation>Một widget đã kết nối, nhưng không gửi tin nhắn nào dạng đối tượng JSON.</translation>
    </message>
    <message>
        <source>No widget connected, so nothing was tested.</source>
        <translation>Không widget nào kết nối, nên chưa kiểm tra được gì.</translation>
    </message>
    <message>
        <source>Nearly done. Accept nothing that the widget offers, and send one more message.</source>
        <translation>Sắp xong. Đừng chấp nhận gì widget đề nghị, và hãy gửi thêm một tin nhắn.</translation>
    </message>
    <message>
        <source>No second message came.</source>
        <translation>Không có tin nhắn thứ hai.</translation>
    </message>
    <message>
        <source>The message does not say that the page is readable.</source>
        <translation>Tin nhắn không nói trang đọc được.</translation>
    </message>
    <message>
        <source>The message does not say that the page is actionable.</source>
        <translation>Tin nhắn không nói có thể thao tác trên trang.</translation>
    </message>
    <message>
        <source>The widget has closed its socket.</source>
        <translation>Widget đã đóng socket.</translation>
    </message>
    <message>
        <source>The widget has stopped replying.</source>
        <translation>Widget đã ngừng trả lời.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1 Ask whoever runs the server for a new invitation.</source>
        <translation>%1 Hãy xin người quản trị máy chủ mã mời mới.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>no. %1</source>
        <translation>số %1</translation>
    </message>
    <message>
        <source>Only the other server&apos;s own operators.</source>
        <translation>Chỉ người duyệt của máy chủ kia.</translation>
    </message>
    <message>
        <source>The visitor, or you. The other server takes your decision as the visitor&apos;s.</source>
        <translation>Khách hoặc bạn. Máy chủ kia coi quyết định của bạn là của khách.</translation>
    </message>
    <message>
        <source>Only someone who is in each of the groups %1.</source>
        <translation>Chỉ người thuộc tất cả các nhóm %1.</translation>
    </message>
    <message>
        <source>Only someone in the group %1.</source>
        <translation>Chỉ người thuộc nhóm %1.</translation>
    </message>
    <message>
        <source>The visitor or any operator.</source>
        <translation>Khách hoặc bất kỳ người duyệt nào.</translation>
    </message>
    <message>
        <source>Any operator. The visitor cannot.</source>
        <translation>Bất kỳ người duyệt nào. Khách không có quyền.</translation>
    </message>
    <message>
        <source>Was waiting when a backup was made</source>
        <translation>Đang chờ vào lúc sao lưu</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>%1 agent</source>
        <translation>Agent %1</translation>
    </message>
    <message>
        <source>unnamed visitor</source>
        <translation>khách ẩn danh</translation>
    </message>
    <message>
        <source>unverified %1</source>
        <translation>(chưa xác minh) %1</translation>
    </message>
    <message>
        <source>Held by the rule %1.</source>
        <translation>Bị giữ lại theo quy tắc %1.</translation>
    </message>
    <message>
        <source>Held by the rules %1.</source>
        <translation>Bị giữ lại theo các quy tắc %1.</translation>
    </message>
    <message numerus="yes">
        <source>It needs the approval of %n different people.</source>
        <translation>
            <numerusform>Cần %n người khác nhau phê duyệt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Approved so far by %1.</source>
        <translation>Đã có %1 phê duyệt.</translation>
    </message>
    <message>
        <source>The first decision counts.</source>
        <translation>Quyết định đầu tiên có hiệu lực.</translation>
    </message>
    <message>
        <source>You are outside the group, so you can reject it or hand it on, but not approve it.</source>
        <translation>Bạn không thuộc nhóm này nên chỉ có thể từ chối hoặc chuyển giao, không thể phê duyệt.</translation>
    </message>
    <message>
        <source>You have approved it. It now waits for a colleague.</source>
        <translation>Bạn đã phê duyệt. Yêu cầu đang chờ một đồng nghiệp.</translation>
    </message>
    <message>
        <source>You cannot decide it, as this conversation is your own.</source>
        <translation>Bạn không thể quyết định vì đây là cuộc trò chuyện của chính bạn.</translation>
    </message>
    <message>
        <source>You cannot decide it from here.</source>
        <translation>Bạn không thể quyết định từ đây.</translation>
    </message>
    <message>
        <source>The request ends at %1 and the tool does not run. History records a time-out.</source>
        <translation>Yêu cầu kết thúc lúc %1 và công cụ không chạy. Lịch sử ghi nhận là hết hạn.</translation>
    </message>
    <message>
        <source>%1 took it</source>
        <translation>%1 đã nhận</translation>
    </message>
    <message>
        <source>%1 let go of it</source>
        <translation>%1 đã trả lại</translation>
    </message>
    <message>
        <source>%1 handed it on to %2</source>
        <translation>%1 đã chuyển cho %2</translation>
    </message>
    <message>
        <source>%1 escalated it to the group %2</source>
        <translation>%1 đã chuyển lên nhóm %2</translation>
    </message>
    <message>
        <source>Also looking at this: %1</source>
        <translation>Cũng đang xem: %1</translation>
    </message>
    <message>
        <source>Ended while you were disconnected</source>
        <translation>Đã kết thúc khi bạn mất kết nối</translation>
    </message>
    <message>
        <source>Approved by %1</source>
        <translation>%1 đã phê duyệt</translation>
    </message>
    <message>
        <source>Edited and approved by %1</source>
        <translation>%1 đã sửa và phê duyệt</translation>
    </message>
    <message>
        <source>Rejected by %1</source>
        <translation>%1 đã từ chối</translation>
    </message>
    <message>
        <source>Answered by %1</source>
        <translation>%1 đã trả lời</translation>
    </message>
    <message>
        <source>Timed out, did not run</source>
        <translation>Hết hạn, không chạy</translation>
    </message>
    <message>
        <source>Allowed by the rule “%1”</source>
        <translation>Được quy tắc “%1” cho phép</translation>
    </message>
    <message>
        <source>Never allowed, did not run</source>
        <translation>Luôn bị cấm, không chạy</translation>
    </message>
    <message>
        <source>Denied by the rule “%1”</source>
        <translation>Bị quy tắc “%1” chặn</translation>
    </message>
    <message>
        <source>Withdrawn, did not run</source>
        <translation>Đã rút lại, không chạy</translation>
    </message>
    <message>
        <source>Withdrawn: the visitor left</source>
        <translation>Đã rút lại: khách đã rời đi</translation>
    </message>
    <message>
        <source>Withdrawn: the visitor stopped the agent</source>
        <translation>Đã rút lại: khách đã dừng agent</translation>
    </message>
    <message>
        <source>Withdrawn: %1 stopped the agent</source>
        <translation>Đã rút lại: %1 đã dừng agent</translation>
    </message>
    <message>
        <source>Withdrawn: the server was stopped</source>
        <translation>Đã rút lại: máy chủ đã dừng</translation>
    </message>
    <message>
        <source>Withdrawn: the agent broke off</source>
        <translation>Đã rút lại: agent bị gián đoạn</translation>
    </message>
    <message>
        <source>Withdrawn: the conversation was erased</source>
        <translation>Đã rút lại: cuộc trò chuyện đã bị xóa</translation>
    </message>
    <message>
        <source>Ended on the other server</source>
        <translation>Đã kết thúc trên máy chủ kia</translation>
    </message>
    <message>
        <source>The tool ran and succeeded.</source>
        <translation>Công cụ đã chạy thành công.</translation>
    </message>
    <message>
        <source>The tool ran and failed.</source>
        <translation>Công cụ đã chạy nhưng thất bại.</translation>
    </message>
    <message>
        <source>The tool was not run from here.</source>
        <translation>Công cụ không được chạy từ đây.</translation>
    </message>
    <message>
        <source>The server was restored from that backup, so it is not known whether the tool ran.</source>
        <translation>Máy chủ đã được khôi phục từ bản sao lưu đó, nên không rõ công cụ đã chạy hay chưa.</translation>
    </message>
    <message>
        <source>The tool gave no result, so it is not known whether it did its work.</source>
        <translation>Công cụ không trả kết quả nên không rõ đã thực hiện hay chưa.</translation>
    </message>
    <message>
        <source>The tool was started. It is still running, or was cut off before it gave a result.</source>
        <translation>Công cụ đã bắt đầu chạy. Nó vẫn đang chạy, hoặc bị ngắt trước khi có kết quả.</translation>
    </message>
    <message>
        <source>%1 · done</source>
        <translation>%1 · đã xong</translation>
    </message>
    <message>
        <source>%1 · not done</source>
        <translation>%1 · không thực hiện</translation>
    </message>
    <message>
        <source>%1, to the visitor</source>
        <translation>%1, gửi khách</translation>
    </message>
    <message>
        <source>We need more details first.</source>
        <translation>Chúng tôi cần thêm thông tin trước.</translation>
    </message>
    <message>
        <source>This has been done already.</source>
        <translation>Việc này đã được thực hiện rồi.</translation>
    </message>
    <message>
        <source>Our policy does not allow this.</source>
        <translation>Chính sách của chúng tôi không cho phép điều này.</translation>
    </message>
    <message>
        <source>Always allowed</source>
        <translation>Luôn được phép</translation>
    </message>
</context>
<context>
    <name>WorkView</name>
    <message>
        <source>Reply</source>
        <translation>Trả lời</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Lỗi</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Mô hình</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Kết thúc</translation>
    </message>
    <message>
        <source>First token after</source>
        <translation>Token đầu tiên sau</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Đối số</translation>
    </message>
    <message>
        <source>Arguments after an edit</source>
        <translation>Đối số sau khi sửa</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Kết quả</translation>
    </message>
    <message>
        <source>What the agent was told</source>
        <translation>Điều agent được báo</translation>
    </message>
    <message>
        <source>Waiting for a decision</source>
        <translation>Chờ quyết định</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Đang chạy</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Công cụ</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Kết cục</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>Phê duyệt</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Quy tắc</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Quyết định</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Người quyết định</translation>
    </message>
    <message>
        <source>Thinks: %1</source>
        <translation>Suy nghĩ: %1</translation>
    </message>
    <message>
        <source>Attached: %1 (%2, %3)</source>
        <translation>Đính kèm: %1 (%2, %3)</translation>
    </message>
    <message>
        <source>Calls %1 with %2</source>
        <translation>Gọi %1 với %2</translation>
    </message>
    <message>
        <source>Result of %1</source>
        <translation>Kết quả của %1</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Người dùng</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>Trợ lý</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Hệ thống</translation>
    </message>
    <message>
        <source>Tools offered: %1</source>
        <translation>Công cụ được cung cấp: %1</translation>
    </message>
    <message>
        <source>Earlier messages, not shown: %1</source>
        <translation>Tin nhắn trước đó, không hiện: %1</translation>
    </message>
    <message>
        <source>Messages as in the request before: %1</source>
        <translation>Tin nhắn như ở yêu cầu trước: %1</translation>
    </message>
    <message>
        <source>Preparing the prompt</source>
        <translation>Chuẩn bị lời nhắc</translation>
    </message>
    <message>
        <source>Pause before trying again</source>
        <translation>Nghỉ trước khi thử lại</translation>
    </message>
    <message>
        <source>Waiting for the first token</source>
        <translation>Chờ token đầu tiên</translation>
    </message>
    <message>
        <source>Streaming</source>
        <translation>Đang truyền</translation>
    </message>
    <message>
        <source>Tokens in</source>
        <translation>Token vào</translation>
    </message>
    <message>
        <source>Read from the cache</source>
        <translation>Đọc từ bộ nhớ đệm</translation>
    </message>
    <message>
        <source>Written to the cache</source>
        <translation>Ghi vào bộ nhớ đệm</translation>
    </message>
    <message>
        <source>Tokens out</source>
        <translation>Token ra</translation>
    </message>
    <message>
        <source>For reasoning</source>
        <translation>Cho suy luận</translation>
    </message>
    <message>
        <source>new</source>
        <translation>mới</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>đã đổi</translation>
    </message>
    <message>
        <source>tokens: %1 in, %2 out</source>
        <translation>token: %1 vào, %2 ra</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>không trả lời</translation>
    </message>
    <message>
        <source>tried again after %1</source>
        <translation>thử lại sau %1</translation>
    </message>
    <message>
        <source>calls %1</source>
        <translation>gọi %1</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Lượt %1</translation>
    </message>
    <message>
        <source>Turn %1 · running for %2</source>
        <translation>Lượt %1 · đã chạy %2</translation>
    </message>
    <message>
        <source>Turn %1 · %2</source>
        <translation>Lượt %1 · %2</translation>
    </message>
    <message>
        <source>Turn %1 · failed after %2</source>
        <translation>Lượt %1 · lỗi sau %2</translation>
    </message>
    <message>
        <source>Turn %1 · cut off after %2</source>
        <translation>Lượt %1 · bị ngắt sau %2</translation>
    </message>
    <message>
        <source>first token after %1</source>
        <translation>token đầu tiên sau %1</translation>
    </message>
    <message>
        <source>tokens: %1 streamed</source>
        <translation>token: đã truyền %1</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>hoàn tất</translation>
    </message>
    <message>
        <source>cut short</source>
        <translation>bị cắt ngắn</translation>
    </message>
    <message>
        <source>the model declined</source>
        <translation>mô hình từ chối</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>thất bại</translation>
    </message>
    <message>
        <source>stopped with its turn</source>
        <translation>dừng cùng lượt</translation>
    </message>
    <message>
        <source>succeeded</source>
        <translation>thành công</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>không chạy</translation>
    </message>
    <message>
        <source>outcome unknown</source>
        <translation>không rõ kết quả</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>%1 cannot be asked for: put the value in an environment variable, and write ${NAME}</source>
        <translation>không thể hỏi %1: hãy đặt giá trị vào một biến môi trường rồi viết ${NAME}</translation>
    </message>
    <message>
        <source>the environment variable %1 is not set</source>
        <translation>biến môi trường %1 chưa được đặt</translation>
    </message>
    <message>
        <source>is not a regular expression: %1</source>
        <translation>không phải biểu thức chính quy: %1</translation>
    </message>
    <message>
        <source>must be an origin with no path, such as https://shop.example, https://*.shop.example, http://localhost:* or &quot;null&quot; in quotes</source>
        <translation>phải là origin không có đường dẫn, ví dụ https://shop.example, https://*.shop.example, http://localhost:* hoặc &quot;null&quot; trong dấu nháy</translation>
    </message>
    <message>
        <source>there is no agent &quot;%1&quot; under agents</source>
        <translation>không có agent &quot;%1&quot; trong agents</translation>
    </message>
    <message>
        <source>every site needs a key of its own</source>
        <translation>mỗi website cần một khóa riêng biệt</translation>
    </message>
    <message>
        <source>there is no tool &quot;%1&quot; under tools or mcpServers</source>
        <translation>không có công cụ &quot;%1&quot; trong tools hoặc mcpServers</translation>
    </message>
    <message>
        <source>goes only with say or think</source>
        <translation>chỉ dùng cùng say hoặc think</translation>
    </message>
    <message>
        <source>goes only with call</source>
        <translation>chỉ dùng cùng call</translation>
    </message>
    <message>
        <source>must not be negative</source>
        <translation>không được là số âm</translation>
    </message>
    <message>
        <source>must be at most %1 characters</source>
        <translation>không được quá %1 ký tự</translation>
    </message>
    <message>
        <source>needs kind: anthropic or kind: openai</source>
        <translation>cần kind: anthropic hoặc kind: openai</translation>
    </message>
    <message>
        <source>goes only with kind: script</source>
        <translation>chỉ dùng cùng kind: script</translation>
    </message>
    <message>
        <source>must be an http:// or https:// address</source>
        <translation>phải là địa chỉ http:// hoặc https://</translation>
    </message>
    <message>
        <source>needs equals, one_of, below, at_most, above, at_least or matches</source>
        <translation>cần equals, one_of, below, at_most, above, at_least hoặc matches</translation>
    </message>
    <message>
        <source>a tool has a result or an error, not both</source>
        <translation>công cụ chỉ có result hoặc error, không có cả hai</translation>
    </message>
    <message>
        <source>must be at least 10</source>
        <translation>phải từ 10 trở lên</translation>
    </message>
    <message>
        <source>The data folder %1 cannot be created.</source>
        <translation>Không tạo được thư mục dữ liệu %1.</translation>
    </message>
    <message>
        <source>must be the last of a scenario&apos;s own steps</source>
        <translation>phải là bước cuối cùng của chính kịch bản</translation>
    </message>
    <message>
        <source>a step needs exactly one of say, think, call, follow_orders, lang, wait_ms, attach, fail and decline</source>
        <translation>mỗi bước cần đúng một trong say, think, call, follow_orders, lang, wait_ms, attach, fail và decline</translation>
    </message>
    <message>
        <source>needs exactly one of jwks_url, jwks_file and secret_env</source>
        <translation>cần đúng một trong jwks_url, jwks_file và secret_env</translation>
    </message>
    <message>
        <source>must be an https:// address, or an http:// one on this machine</source>
        <translation>phải là địa chỉ https://, hoặc địa chỉ http:// trên máy này</translation>
    </message>
    <message>
        <source>must name a group</source>
        <translation>phải nêu tên một nhóm</translation>
    </message>
    <message>
        <source>must be from 1 to %1</source>
        <translation>phải từ 1 đến %1</translation>
    </message>
    <message>
        <source>must be at least 1; leave it out to keep everything</source>
        <translation>phải ít nhất là 1; bỏ khóa này để giữ lại mọi thứ</translation>
    </message>
    <message>
        <source>does not go with the method %1</source>
        <translation>không dùng được với phương thức %1</translation>
    </message>
    <message>
        <source>must be an object, a list or one {{args.NAME}}, not a text</source>
        <translation>phải là một đối tượng, một danh sách hoặc một {{args.NAME}}, không phải văn bản</translation>
    </message>
    <message>
        <source>must be at least 1</source>
        <translation>phải ít nhất là 1</translation>
    </message>
    <message>
        <source>must not hold a #, as what follows one is never sent; write %23</source>
        <translation>không được chứa #, vì phần sau nó không bao giờ được gửi; hãy viết %23</translation>
    </message>
    <message>
        <source>%1 is neither {{args.NAME}} nor {{user.CLAIM}}</source>
        <translation>%1 không phải {{args.NAME}} cũng không phải {{user.CLAIM}}</translation>
    </message>
    <message>
        <source>a call can fill in a value, but not a name</source>
        <translation>lệnh gọi có thể điền giá trị, nhưng không thể điền tên</translation>
    </message>
    <message>
        <source>a call cannot choose the host: put its placeholders in the path or the query</source>
        <translation>lệnh gọi không thể chọn máy chủ: hãy đặt chỗ điền trong đường dẫn hoặc truy vấn</translation>
    </message>
    <message>
        <source>is not a name that a header can have</source>
        <translation>không phải là tên hợp lệ của header</translation>
    </message>
    <message>
        <source>is set for each request, so leave it out</source>
        <translation>được đặt cho từng yêu cầu, nên hãy bỏ đi</translation>
    </message>
    <message>
        <source>must not hold a line break or another control character</source>
        <translation>không được chứa dấu xuống dòng hay ký tự điều khiển khác</translation>
    </message>
    <message>
        <source>does not go with result, error or delay_ms</source>
        <translation>không dùng được với result, error hoặc delay_ms</translation>
    </message>
    <message>
        <source>the old SSE transport is not spoken: write type: http and the server&apos;s Streamable HTTP address, which often ends in /mcp, or add disabled: true</source>
        <translation>không hỗ trợ kiểu truyền SSE cũ: hãy viết type: http và địa chỉ Streamable HTTP của máy chủ, thường kết thúc bằng /mcp, hoặc thêm disabled: true</translation>
    </message>
    <message>
        <source>is not read: put its variables under env, as NAME: &quot;${NAME}&quot;</source>
        <translation>không được đọc: hãy đặt các biến của nó trong env, dạng NAME: &quot;${NAME}&quot;</translation>
    </message>
    <message>
        <source>does not go with command or type: stdio</source>
        <translation>không dùng được với command hoặc type: stdio</translation>
    </message>
    <message>
        <source>goes only with url</source>
        <translation>chỉ dùng được với url</translation>
    </message>
    <message>
        <source>must name an environment variable that is set</source>
        <translation>phải nêu tên một biến môi trường đã được đặt</translation>
    </message>
    <message>
        <source>it has no widgets, so it answers every message with widget_off. Add widgets: {default: {agent: NAME}}</source>
        <translation>không có widget nào nên mọi tin nhắn đều nhận widget_off. Hãy thêm widgets: {default: {agent: NAME}}</translation>
    </message>
</context>
<context>
    <name>YamlFile</name>
    <message>
        <source>nested more than 64 deep</source>
        <translation>lồng sâu quá 64 cấp</translation>
    </message>
    <message>
        <source>with its aliases expanded, the file has more than a million values or 64 MiB of text</source>
        <translation>sau khi khai triển các alias, tệp có hơn một triệu giá trị hoặc 64 MiB văn bản</translation>
    </message>
    <message>
        <source>this text is not UTF-8; save the file as UTF-8</source>
        <translation>văn bản này không phải UTF-8; hãy lưu tệp dạng UTF-8</translation>
    </message>
    <message>
        <source>a key must be text; put a value that starts with { in quotes</source>
        <translation>khóa phải là văn bản; hãy đặt giá trị bắt đầu bằng { trong dấu nháy</translation>
    </message>
    <message>
        <source>%1: this key is given twice</source>
        <translation>%1: khóa này xuất hiện hai lần</translation>
    </message>
    <message>
        <source>; remove the Markdown fence (```)</source>
        <translation>; hãy xóa dấu khối mã Markdown (```)</translation>
    </message>
    <message>
        <source>; a no-break space stands here, where YAML needs a plain one</source>
        <translation>; ở đây có dấu cách không ngắt dòng, trong khi YAML cần dấu cách thường</translation>
    </message>
    <message>
        <source>; indent with spaces, not tabs</source>
        <translation>; hãy thụt lề bằng dấu cách, không dùng tab</translation>
    </message>
    <message>
        <source>%1: the file is larger than 16 MiB</source>
        <translation>%1: tệp lớn hơn 16 MiB</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>tệp trống</translation>
    </message>
    <message>
        <source>a second document starts here</source>
        <translation>tài liệu thứ hai bắt đầu ở đây</translation>
    </message>
    <message>
        <source>this alias stands inside its own anchor</source>
        <translation>bí danh này nằm bên trong chính neo của nó</translation>
    </message>
    <message>
        <source>the file has more than 2 million commas, colons and opening brackets</source>
        <translation>tệp có hơn 2 triệu dấu phẩy, dấu hai chấm và dấu ngoặc mở</translation>
    </message>
    <message>
        <source>; a comment begins with # here, not with //</source>
        <translation>; ở đây chú thích bắt đầu bằng #, không phải //</translation>
    </message>
    <message>
        <source>; a comma parts entries only between braces, so remove it or put braces around them all</source>
        <translation>; dấu phẩy chỉ ngăn cách các mục bên trong ngoặc nhọn, nên hãy xóa nó hoặc đặt tất cả các mục vào ngoặc nhọn</translation>
    </message>
    <message>
        <source>a comment begins with # here; remove this one, or put it in quotes if it is a value</source>
        <translation>ở đây chú thích bắt đầu bằng #; hãy xóa chú thích này, hoặc đặt nó trong dấu nháy nếu đó là một giá trị</translation>
    </message>
</context>
<context>
    <name>drawbridge::SafeSave</name>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Không thể ghi %1: %2</translation>
    </message>
</context>
<context>
    <name>drawbridge::browser::DevTools</name>
    <message>
        <source>The browser is not running.</source>
        <translation>Trình duyệt không chạy.</translation>
    </message>
</context>
<context>
    <name>drawbridge::browser::Interruptions</name>
    <message>
        <source>The page asked for a new window, which was closed: %1</source>
        <translation>Trang đã yêu cầu một cửa sổ mới, và cửa sổ đó đã bị đóng: %1</translation>
    </message>
    <message>
        <source>The download of “%1” was refused.</source>
        <translation>Đã từ chối tải xuống “%1”.</translation>
    </message>
    <message>
        <source>The page asked for a file, and was given none.</source>
        <translation>Trang đã yêu cầu một tệp nhưng không được cung cấp.</translation>
    </message>
    <message>
        <source>The page asked “%1”, and was answered with Cancel.</source>
        <translation>Trang đã hỏi “%1” và được trả lời là Hủy.</translation>
    </message>
    <message>
        <source>The page said “%1”.</source>
        <translation>Trang đã báo “%1”.</translation>
    </message>
</context>
<context>
    <name>drawbridge::browser::Process</name>
    <message>
        <source>The browser “%1” is not a program that can be run.</source>
        <translation>Trình duyệt “%1” không phải là chương trình có thể chạy.</translation>
    </message>
    <message>
        <source>A real page needs Chromium or Chrome, and neither was found. Install one (on Debian: sudo apt install chromium), or set DRAWBRIDGE_BROWSER to its path.</source>
        <translation>Trang thật cần Chromium hoặc Chrome, nhưng không tìm thấy trình duyệt nào. Hãy cài một trong hai (trên Debian: sudo apt install chromium), hoặc đặt đường dẫn của nó vào DRAWBRIDGE_BROWSER.</translation>
    </message>
    <message>
        <source>Cannot make a folder for the browser’s profile: %1</source>
        <translation>Không thể tạo thư mục cho hồ sơ trình duyệt: %1</translation>
    </message>
    <message>
        <source>Cannot start the browser: %1</source>
        <translation>Không thể khởi động trình duyệt: %1</translation>
    </message>
    <message>
        <source>The browser runs without its sandbox, which Chromium refuses to use as root.</source>
        <translation>Trình duyệt chạy không có hộp cát, vì Chromium không dùng hộp cát khi chạy bằng root.</translation>
    </message>
</context>
<context>
    <name>drawbridge::browser::Tab</name>
    <message>
        <source>The browser did not start within %1 s.</source>
        <translation>Trình duyệt không khởi động trong %1 giây.</translation>
    </message>
    <message>
        <source>The page did not respond for %1 s, so its browser was ended.</source>
        <translation>Trang không phản hồi trong %1 giây nên trình duyệt đã bị dừng.</translation>
    </message>
    <message>
        <source>The page crashed.</source>
        <translation>Trang đã gặp sự cố.</translation>
    </message>
    <message>
        <source>The page closed its own tab.</source>
        <translation>Trang đã tự đóng thẻ của nó.</translation>
    </message>
    <message>
        <source>Cannot load %1.</source>
        <translation>Không thể tải %1.</translation>
    </message>
    <message>
        <source>The browser ended unexpectedly.</source>
        <translation>Trình duyệt đã dừng đột ngột.</translation>
    </message>
    <message>
        <source>The browser ended as it started. %1</source>
        <translation>Trình duyệt đã dừng ngay khi khởi động. %1</translation>
    </message>
    <message>
        <source>The browser opened no tab: %1</source>
        <translation>Trình duyệt không mở được thẻ: %1</translation>
    </message>
    <message>
        <source>Cannot load %1: %2</source>
        <translation>Không thể tải %1: %2</translation>
    </message>
    <message>
        <source>The page’s server did not answer within %1 s.</source>
        <translation>Máy chủ của trang không trả lời trong %1 giây.</translation>
    </message>
</context>
<context>
    <name>drawbridge::browser::World</name>
    <message>
        <source>The page did not answer.</source>
        <translation>Trang không trả lời.</translation>
    </message>
    <message>
        <source>No page is open.</source>
        <translation>Chưa mở trang nào.</translation>
    </message>
    <message>
        <source>The page left before it answered.</source>
        <translation>Trang đã chuyển đi trước khi trả lời.</translation>
    </message>
    <message>
        <source>The page was not ready in time, so nothing was done.</source>
        <translation>Trang không sẵn sàng kịp, nên chưa có gì được thực hiện.</translation>
    </message>
</context>
<context>
    <name>drawbridge::client::BridgeHandler</name>
    <message>
        <source>Read the page</source>
        <translation>Đọc trang</translation>
    </message>
</context>
<context>
    <name>drawbridge::client::HeldActions</name>
    <message>
        <source>It is not an http or https address.</source>
        <translation>Đây không phải địa chỉ http hoặc https.</translation>
    </message>
    <message>
        <source>The page now gives it another name.</source>
        <translation>Trang giờ đã gọi phần tử này bằng tên khác.</translation>
    </message>
</context>
<context>
    <name>drawbridge::client::ReconnectingSocket</name>
    <message>
        <source>The connection was lost.</source>
        <translation>Đã mất kết nối.</translation>
    </message>
    <message>
        <source>The server broke the WebSocket protocol (code %1).</source>
        <translation>Máy chủ vi phạm giao thức WebSocket (mã %1).</translation>
    </message>
    <message>
        <source>The server refused the connection (code %1).</source>
        <translation>Máy chủ từ chối kết nối (mã %1).</translation>
    </message>
    <message>
        <source>The server closed the connection (code %1).</source>
        <translation>Máy chủ đã đóng kết nối (mã %1).</translation>
    </message>
    <message>
        <source>The server refused the request.</source>
        <translation>Máy chủ đã từ chối yêu cầu.</translation>
    </message>
    <message>
        <source>The server’s answer is not HTTP, or is too large. Check the address.</source>
        <translation>Câu trả lời của máy chủ không phải HTTP hoặc quá lớn. Hãy kiểm tra địa chỉ.</translation>
    </message>
</context>
<context>
    <name>drawbridge::client::Transcript</name>
    <message>
        <source>[Cut here: the text is over %L1 characters.]</source>
        <translation>[Đã cắt ở đây: văn bản dài hơn %L1 ký tự.]</translation>
    </message>
</context>
<context>
    <name>drawbridge::conformance::VisitWatch</name>
    <message>
        <source>Every step on the page succeeds.</source>
        <translation>Mọi bước trên trang đều thành công.</translation>
    </message>
    <message>
        <source>No error is shown, and no tool fails.</source>
        <translation>Không có lỗi nào hiện ra và không công cụ nào thất bại.</translation>
    </message>
    <message>
        <source>No request for approval times out.</source>
        <translation>Không yêu cầu phê duyệt nào hết thời gian.</translation>
    </message>
    <message>
        <source>Every message is answered in time.</source>
        <translation>Mọi tin nhắn đều được trả lời kịp thời.</translation>
    </message>
    <message>
        <source>The tool %1 failed.</source>
        <translation>Công cụ %1 đã thất bại.</translation>
    </message>
    <message>
        <source>Nobody decided %1.</source>
        <translation>Không ai quyết định %1.</translation>
    </message>
</context>
<context>
    <name>drawbridge::demo::LiveDemo</name>
    <message>
        <source>Assistant</source>
        <translation>Trợ lý</translation>
    </message>
    <message>
        <source>Scene %1 waits for “%2”, which has not come. Check its “until” in the demo file.</source>
        <translation>Cảnh %1 đang chờ “%2” nhưng chưa thấy. Hãy kiểm tra “until” của cảnh trong tệp demo.</translation>
    </message>
    <message>
        <source>Scene %1 visits an address that is not http or https.</source>
        <translation>Cảnh %1 mở một địa chỉ không phải http hoặc https.</translation>
    </message>
    <message>
        <source>The server did not take the operator&apos;s decision: %1</source>
        <translation>Máy chủ không nhận quyết định của người duyệt: %1</translation>
    </message>
</context>
<context>
    <name>drawbridge::demo::Playback</name>
    <message>
        <source>The visitor sends a **message**.</source>
        <translation>Khách gửi một **tin nhắn**.</translation>
    </message>
    <message>
        <source>The agent&apos;s **answer** is complete.</source>
        <translation>Agent đã **trả lời** xong.</translation>
    </message>
    <message>
        <source>The server answers with an **error**.</source>
        <translation>Máy chủ báo **lỗi**.</translation>
    </message>
    <message>
        <source>The server offers a **teaser**.</source>
        <translation>Máy chủ đưa ra một **lời gợi ý**.</translation>
    </message>
    <message>
        <source>The visitor **decides** on the agent&apos;s request.</source>
        <translation>Khách **quyết định** về yêu cầu của agent.</translation>
    </message>
    <message>
        <source>The client **resumes** its session.</source>
        <translation>Client **tiếp tục** phiên của mình.</translation>
    </message>
    <message>
        <source>The visitor **stops** the agent.</source>
        <translation>Khách **dừng** agent.</translation>
    </message>
    <message>
        <source>The connection **closes**.</source>
        <translation>Kết nối **đóng lại**.</translation>
    </message>
    <message>
        <source>Recorded conversation</source>
        <translation>Hội thoại đã ghi</translation>
    </message>
</context>
<context>
    <name>drawbridge::demo::ScratchServer</name>
    <message>
        <source>A temporary folder cannot be made: %1</source>
        <translation>Không tạo được thư mục tạm: %1</translation>
    </message>
</context>
<context>
    <name>drawbridge::demo::Sequence</name>
    <message>
        <source>frame</source>
        <translation>frame</translation>
    </message>
</context>
<context>
    <name>drawbridge::host::Trials</name>
    <message>
        <source>It was stopped. A call that had begun may have had its effect.</source>
        <translation>Đã dừng. Lệnh gọi đã bắt đầu có thể đã có hiệu lực.</translation>
    </message>
</context>
<context>
    <name>drawbridge::operators::OperatorClient</name>
    <message>
        <source>The connection to the server was lost.</source>
        <translation>Đã mất kết nối tới máy chủ.</translation>
    </message>
    <message>
        <source>The server sent something that this version cannot read: %1</source>
        <translation>Máy chủ gửi nội dung mà phiên bản này không đọc được: %1</translation>
    </message>
    <message>
        <source>The server has stopped answering.</source>
        <translation>Máy chủ không còn phản hồi.</translation>
    </message>
    <message>
        <source>The connection was lost before the server answered.</source>
        <translation>Mất kết nối trước khi máy chủ trả lời.</translation>
    </message>
    <message>
        <source>There is no connection to the server.</source>
        <translation>Không có kết nối tới máy chủ.</translation>
    </message>
    <message>
        <source>It is larger than the %1 MiB that a server takes.</source>
        <translation>Nội dung vượt quá mức %1 MiB mà máy chủ nhận.</translation>
    </message>
</context>
<context>
    <name>drawbridge::proxy::HttpRelay</name>
    <message>
        <source>The answer of %1 is not valid HTTP.</source>
        <translation>Phản hồi của %1 không phải HTTP hợp lệ.</translation>
    </message>
    <message>
        <source>%1 hung up before the end of its answer.</source>
        <translation>%1 đã ngắt kết nối trước khi phản hồi xong.</translation>
    </message>
</context>
<context>
    <name>drawbridge::proxy::Proxy</name>
    <message>
        <source>The server&apos;s address must look like ws://HOST:PORT or wss://HOST.</source>
        <translation>Địa chỉ máy chủ phải có dạng ws://HOST:PORT hoặc wss://HOST.</translation>
    </message>
    <message>
        <source>Leave the user name and password out of the server&apos;s address: the proxy passes on each client&apos;s own credentials.</source>
        <translation>Đừng đưa tên người dùng và mật khẩu vào địa chỉ máy chủ: proxy chuyển tiếp thông tin xác thực của từng client.</translation>
    </message>
    <message>
        <source>Listening on %1, beyond this machine, needs a TLS certificate and key.</source>
        <translation>Lắng nghe trên %1, tức ngoài phạm vi máy này, cần chứng chỉ và khóa TLS.</translation>
    </message>
    <message>
        <source>The proxy cannot listen on port %1, which is the server&apos;s. Choose another.</source>
        <translation>Proxy không thể lắng nghe trên cổng %1 vì đó là cổng của máy chủ. Hãy chọn cổng khác.</translation>
    </message>
</context>
<context>
    <name>drawbridge::store::Store</name>
    <message>
        <source>There is no store in %1. Give the --data or --workspace that the server runs with.</source>
        <translation>Không có kho dữ liệu trong %1. Hãy dùng đúng --data hoặc --workspace mà máy chủ đang chạy.</translation>
    </message>
    <message>
        <source>Another server is using the data folder %1. Stop it, or choose another with --data.</source>
        <translation>Một máy chủ khác đang dùng thư mục dữ liệu %1. Hãy dừng nó, hoặc chọn thư mục khác bằng --data.</translation>
    </message>
</context>
<context>
    <name>drawbridge::tap::Faults</name>
    <message>
        <source>Conversation, latency and findings are known only after a frame has passed, so a fault cannot match on them. Match a field, as in .session_id=ID.</source>
        <translation>Hội thoại, độ trễ và vấn đề chỉ biết được sau khi frame đã đi qua, nên sự cố không thể khớp theo chúng. Hãy khớp theo trường, như .session_id=ID.</translation>
    </message>
    <message>
        <source>Matches are counted from 1.</source>
        <translation>Các lần khớp được đếm từ 1.</translation>
    </message>
    <message>
        <source>A delay needs its length, in delay_ms.</source>
        <translation>Làm trễ cần có thời lượng, trong delay_ms.</translation>
    </message>
    <message>
        <source>This action needs the frame to send.</source>
        <translation>Hành động này cần frame để gửi.</translation>
    </message>
    <message>
        <source>%1 is not a WebSocket close code.</source>
        <translation>%1 không phải mã đóng WebSocket.</translation>
    </message>
    <message>
        <source>There can be at most %1 faults.</source>
        <translation>Chỉ có thể có tối đa %1 sự cố.</translation>
    </message>
</context>
<context>
    <name>drawbridge::trace::Recorder</name>
    <message>
        <source>Recording has stopped, and traffic goes on. %1</source>
        <translation>Đã ngừng ghi, dữ liệu vẫn được truyền. %1</translation>
    </message>
</context>
<context>
    <name>drawbridge::traceindex::Extract</name>
    <message>
        <source>The selection is over %1 MiB, which is too much for the clipboard. Export it instead.</source>
        <translation>Vùng chọn lớn hơn %1 MiB, quá nhiều cho bảng nhớ tạm. Hãy xuất ra tệp.</translation>
    </message>
</context>
<context>
    <name>drawbridge::traceindex::Follower</name>
    <message>
        <source>Only the first %1 frames are shown. The recording keeps the rest: export it, or read it with “drawbridge trace”.</source>
        <translation>Chỉ hiện %1 frame đầu. Phần còn lại vẫn ở trong bản ghi: hãy xuất ra, hoặc đọc bằng “drawbridge trace”.</translation>
    </message>
</context>
<context>
    <name>drawbridge::traceindex::RowTextReader</name>
    <message>
        <source>%1 · no reply within %2</source>
        <translation>%1 · không phản hồi trong %2</translation>
    </message>
    <message>
        <source>delayed</source>
        <translation>bị làm trễ</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>bị bỏ</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>bản lặp</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>bị cắt</translation>
    </message>
    <message>
        <source>held</source>
        <translation>bị giữ</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>bị thay</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>đã sửa</translation>
    </message>
    <message>
        <source>injected</source>
        <translation>chèn vào</translation>
    </message>
    <message>
        <source>answered by a fault</source>
        <translation>do sự cố trả lời</translation>
    </message>
</context>
<context>
    <name>drawbridge::traceindex::Summaries</name>
    <message>
        <source>session %1</source>
        <translation>phiên %1</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>block %1</translation>
    </message>
    <message>
        <source>spoken</source>
        <translation>giọng nói</translation>
    </message>
    <message>
        <source>first audio after %1 ms</source>
        <translation>âm thanh đầu tiên sau %1 ms</translation>
    </message>
    <message>
        <source>conversation %1</source>
        <translation>hội thoại %1</translation>
    </message>
    <message>
        <source>thinking · the text before is withdrawn</source>
        <translation>thinking · văn bản trước đó bị rút lại</translation>
    </message>
    <message>
        <source>nothing to offer</source>
        <translation>không có gợi ý</translation>
    </message>
    <message>
        <source>read the page</source>
        <translation>đọc trang</translation>
    </message>
    <message>
        <source>new session</source>
        <translation>phiên mới</translation>
    </message>
    <message>
        <source>attached: %1</source>
        <translation>đính kèm: %1</translation>
    </message>
    <message>
        <source>after event %1</source>
        <translation>sau sự kiện %1</translation>
    </message>
    <message>
        <source>from the first event</source>
        <translation>từ sự kiện đầu tiên</translation>
    </message>
    <message>
        <source>heartbeat every %1 ms</source>
        <translation>heartbeat mỗi %1 ms</translation>
    </message>
    <message>
        <source>user %1</source>
        <translation>người dùng %1</translation>
    </message>
    <message>
        <source>position %1</source>
        <translation>vị trí %1</translation>
    </message>
    <message>
        <source>took %1 ms</source>
        <translation>mất %1 ms</translation>
    </message>
    <message>
        <source>with a token</source>
        <translation>có token</translation>
    </message>
    <message>
        <source>without a token</source>
        <translation>không có token</translation>
    </message>
    <message>
        <source>simulator</source>
        <translation>trình mô phỏng</translation>
    </message>
    <message>
        <source>through the proxy</source>
        <translation>qua proxy</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>từ %1</translation>
    </message>
    <message>
        <source>the link was lost</source>
        <translation>mất kết nối</translation>
    </message>
    <message>
        <source>closed by the client</source>
        <translation>do client đóng</translation>
    </message>
    <message>
        <source>closed by the server</source>
        <translation>do máy chủ đóng</translation>
    </message>
    <message numerus="yes">
        <source>%n elements</source>
        <translation>
            <numerusform>%n phần tử</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in view</source>
        <translation>
            <numerusform>%n đang hiển thị</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n steps</source>
        <translation>
            <numerusform>%n bước</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n steps: %1</source>
        <translation>
            <numerusform>%n bước: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing pressed</source>
        <translation>không nhấn gì</translation>
    </message>
    <message>
        <source>pressed %1</source>
        <translation>đã nhấn %1</translation>
    </message>
    <message numerus="yes">
        <source>%n results</source>
        <translation>
            <numerusform>%n kết quả</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n steps ok</source>
        <translation>
            <numerusform>%1/%n bước ok</numerusform>
        </translation>
    </message>
    <message>
        <source>stopped at %1</source>
        <translation>dừng ở %1</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>thất bại</translation>
    </message>
    <message>
        <source>handled by the host</source>
        <translation>do trang chứa xử lý</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>đã cuộn</translation>
    </message>
    <message>
        <source>did not move</source>
        <translation>không cuộn</translation>
    </message>
    <message>
        <source>section %1</source>
        <translation>mục %1</translation>
    </message>
    <message>
        <source>at the top</source>
        <translation>ở đầu trang</translation>
    </message>
    <message>
        <source>at the bottom</source>
        <translation>ở cuối trang</translation>
    </message>
    <message>
        <source>held action: %1 %2</source>
        <translation>hành động bị giữ: %1 %2</translation>
    </message>
    <message>
        <source>action: %1 %2</source>
        <translation>hành động: %1 %2</translation>
    </message>
    <message>
        <source>no actions</source>
        <translation>không có hành động</translation>
    </message>
    <message numerus="yes">
        <source>%n sources</source>
        <translation>
            <numerusform>%n nguồn</numerusform>
        </translation>
    </message>
    <message>
        <source>decided by %1</source>
        <translation>do %1 quyết định</translation>
    </message>
    <message>
        <source>(binary)</source>
        <translation>(nhị phân)</translation>
    </message>
    <message>
        <source>(no type)</source>
        <translation>(không có type)</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>the page’s own</source>
        <translation>của chính trang</translation>
    </message>
    <message>
        <source>the browser tells no code</source>
        <translation>trình duyệt không cho biết mã</translation>
    </message>
    <message>
        <source>the client left before the end</source>
        <translation>máy khách đã rời đi trước khi kết thúc</translation>
    </message>
    <message>
        <source>the answer was cut</source>
        <translation>câu trả lời bị ngắt</translation>
    </message>
    <message>
        <source>not all recorded: %1</source>
        <translation>không ghi hết: %1</translation>
    </message>
    <message>
        <source>stopped at step %1</source>
        <translation>dừng ở bước %1</translation>
    </message>
    <message>
        <source>messages with no time: %1</source>
        <translation>tin nhắn không có thời gian: %1</translation>
    </message>
</context>
<context>
    <name>drawbridge::transport::Listener</name>
    <message>
        <source>Cannot listen on &apos;%1&apos;: give an IP address of this machine, or localhost.</source>
        <translation>Không lắng nghe được trên &apos;%1&apos;: hãy dùng một địa chỉ IP của máy này, hoặc localhost.</translation>
    </message>
    <message>
        <source>Port %1 on %2 is in use by another program. Stop that one, or choose another port.</source>
        <translation>Cổng %1 trên %2 đang bị chương trình khác dùng. Hãy dừng chương trình đó, hoặc chọn cổng khác.</translation>
    </message>
    <message>
        <source>Cannot listen on port %1 of %2: %3</source>
        <translation>Không lắng nghe được trên cổng %1 của %2: %3</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ApprovalsScreen</name>
    <message>
        <source>Not connected</source>
        <translation>Chưa kết nối</translation>
    </message>
    <message>
        <source>Requests appear here once the server can be reached.</source>
        <translation>Yêu cầu sẽ hiện ở đây khi kết nối được với máy chủ.</translation>
    </message>
    <message>
        <source>Nothing is waiting</source>
        <translation>Không có yêu cầu nào đang chờ</translation>
    </message>
    <message>
        <source>When an agent asks for permission, its request appears here.</source>
        <translation>Khi agent xin phép, yêu cầu sẽ hiện ở đây.</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Không tìm thấy gì</translation>
    </message>
    <message>
        <source>Not connected, so what you see may be out of date and nothing can be decided. Trying again by itself. %1</source>
        <translation>Chưa kết nối nên thông tin có thể đã cũ và bạn chưa thể quyết định. Đang tự thử lại. %1</translation>
    </message>
    <message>
        <source>Under the search box you see how many were found in Waiting and in History.</source>
        <translation>Dưới ô tìm kiếm có số kết quả trong Đang chờ và trong Lịch sử.</translation>
    </message>
    <message>
        <source>Requests that have ended are listed on the left. If you expected some, choose a longer period.</source>
        <translation>Các yêu cầu đã kết thúc nằm ở bên trái. Nếu chưa thấy, hãy chọn khoảng thời gian dài hơn.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ArgumentEditor</name>
    <message>
        <source>What changed</source>
        <translation>Nội dung đã đổi</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ArgumentPane</name>
    <message>
        <source>What it will use</source>
        <translation>Giá trị sẽ dùng</translation>
    </message>
    <message>
        <source>Edit in a form</source>
        <translation>Sửa bằng biểu mẫu</translation>
    </message>
    <message>
        <source>Show as a list</source>
        <translation>Xem dạng danh sách</translation>
    </message>
    <message>
        <source>Edit as written</source>
        <translation>Sửa nguyên văn</translation>
    </message>
    <message>
        <source>Show as written</source>
        <translation>Xem nguyên văn</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ArgumentView</name>
    <message>
        <source>It uses no values.</source>
        <translation>Không dùng giá trị nào.</translation>
    </message>
    <message>
        <source>Values as written</source>
        <translation>Giá trị nguyên văn</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Đóng</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::BrowserBar</name>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>Reload the page</source>
        <translation>Tải lại trang</translation>
    </message>
    <message>
        <source>Page address</source>
        <translation>Địa chỉ trang</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Tiến</translation>
    </message>
    <message>
        <source>Sent as page_url. Type the address of a real page, and press Enter to open it.</source>
        <translation>Được gửi dưới dạng page_url. Nhập địa chỉ của một trang thật rồi nhấn Enter để mở.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::BrowserCanvas</name>
    <message>
        <source>The real page. F6 leaves it.</source>
        <translation>Trang thật. Nhấn F6 để rời khỏi.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::BrowserOverlay</name>
    <message>
        <source>Pick an element with the arrow keys and Enter</source>
        <translation>Chọn phần tử bằng phím mũi tên và Enter</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::BrowserView</name>
    <message>
        <source>Try again</source>
        <translation>Thử lại</translation>
    </message>
    <message>
        <source>Choose a browser…</source>
        <translation>Chọn trình duyệt…</translation>
    </message>
    <message>
        <source>The browser is not running</source>
        <translation>Trình duyệt không chạy</translation>
    </message>
    <message>
        <source>The page did not load</source>
        <translation>Trang không tải được</translation>
    </message>
    <message>
        <source>Starting the browser…</source>
        <translation>Đang khởi động trình duyệt…</translation>
    </message>
    <message>
        <source>real page</source>
        <translation>trang thật</translation>
    </message>
    <message>
        <source>It has no submit policy of its own. The chat’s applies, and is confirm by default.</source>
        <translation>Trang không có chính sách gửi riêng. Chính sách của cuộc trò chuyện được áp dụng, mặc định là confirm.</translation>
    </message>
    <message>
        <source>no sandbox</source>
        <translation>không hộp cát</translation>
    </message>
    <message>
        <source>loading…</source>
        <translation>đang tải…</translation>
    </message>
    <message>
        <source>Choose Chromium or Chrome</source>
        <translation>Chọn Chromium hoặc Chrome</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Camera</name>
    <message>
        <source>The page has not become ready: %1</source>
        <translation>Trang vẫn chưa sẵn sàng: %1</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::CaptionLine</name>
    <message>
        <source>Caption</source>
        <translation>Chú thích</translation>
    </message>
    <message>
        <source>Back to the script (Page Down)</source>
        <translation>Quay lại kịch bản (Page Down)</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ChatInput</name>
    <message>
        <source>Attach</source>
        <translation>Đính kèm</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Dừng</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Tệp…</translation>
    </message>
    <message>
        <source>An address…</source>
        <translation>Địa chỉ…</translation>
    </message>
    <message>
        <source>Message the agent</source>
        <translation>Nhắn cho agent</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Gửi</translation>
    </message>
    <message>
        <source>Attach files</source>
        <translation>Đính kèm tệp</translation>
    </message>
    <message>
        <source>Attach an address</source>
        <translation>Đính kèm địa chỉ</translation>
    </message>
    <message>
        <source>The server fetches it:</source>
        <translation>Máy chủ sẽ tải từ địa chỉ này:</translation>
    </message>
    <message>
        <source>This message can carry no more. Send it, and attach the rest to the next.</source>
        <translation>Tin nhắn này không đính kèm thêm được. Hãy gửi đi, rồi đính kèm phần còn lại vào tin sau.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Bỏ %1</translation>
    </message>
    <message>
        <source>Write a message to go with the attachment.</source>
        <translation>Hãy viết tin nhắn đi cùng tệp đính kèm.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ChatPane</name>
    <message>
        <source>Try</source>
        <translation>Thử</translation>
    </message>
    <message>
        <source>Drop the connection</source>
        <translation>Ngắt kết nối đột ngột</translation>
    </message>
    <message>
        <source>%1: the widget protocol</source>
        <translation>%1: giao thức widget</translation>
    </message>
    <message>
        <source>%1: the session protocol</source>
        <translation>%1: giao thức phiên</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Giao thức</translation>
    </message>
    <message>
        <source>Suggested messages</source>
        <translation>Tin nhắn gợi ý</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Mới</translation>
    </message>
    <message>
        <source>Start a new conversation</source>
        <translation>Bắt đầu hội thoại mới</translation>
    </message>
    <message>
        <source>Chat settings</source>
        <translation>Cài đặt trò chuyện</translation>
    </message>
    <message>
        <source>Provoke an error</source>
        <translation>Gây lỗi thử</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Trò chuyện</translation>
    </message>
    <message>
        <source>%1 agent</source>
        <translation>Agent %1</translation>
    </message>
    <message>
        <source>There is no server to talk to. Messages wait until there is.</source>
        <translation>Chưa có máy chủ để kết nối. Tin nhắn sẽ chờ đến khi có.</translation>
    </message>
    <message>
        <source>%1 Check the settings, or send a message to try again.</source>
        <translation>%1 Hãy kiểm tra cài đặt, hoặc gửi tin nhắn để thử lại.</translation>
    </message>
    <message>
        <source>%1 Reconnecting; messages wait until then.</source>
        <translation>%1 Đang kết nối lại; tin nhắn sẽ chờ đến lúc đó.</translation>
    </message>
    <message>
        <source>Retry now</source>
        <translation>Thử lại ngay</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Cài đặt</translation>
    </message>
    <message>
        <source>%1: the session protocol, over HTTP and SSE</source>
        <translation>%1: giao thức phiên, qua HTTP và SSE</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ChatSettingsDialog</name>
    <message>
        <source>Chat settings</source>
        <translation>Cài đặt trò chuyện</translation>
    </message>
    <message>
        <source>Tokens are kept only until the console closes.</source>
        <translation>Token chỉ được giữ đến khi đóng console.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Áp dụng</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Máy chủ</translation>
    </message>
    <message>
        <source>The embedded server</source>
        <translation>Máy chủ tích hợp</translation>
    </message>
    <message>
        <source>Another address</source>
        <translation>Địa chỉ khác</translation>
    </message>
    <message>
        <source>Connect to</source>
        <translation>Kết nối tới</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Địa chỉ</translation>
    </message>
    <message>
        <source>CA file</source>
        <translation>Tệp CA</translation>
    </message>
    <message>
        <source>The system’s authorities</source>
        <translation>Các CA của hệ thống</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origin</translation>
    </message>
    <message>
        <source>None, unlike a browser</source>
        <translation>Không có (khác trình duyệt)</translation>
    </message>
    <message>
        <source>Widget key (/ws)</source>
        <translation>Khóa widget (/ws)</translation>
    </message>
    <message>
        <source>Widget code (/ws)</source>
        <translation>Mã widget (/ws)</translation>
    </message>
    <message>
        <source>Agent code</source>
        <translation>Mã agent</translation>
    </message>
    <message>
        <source>Made as needed</source>
        <translation>Tự tạo khi cần</translation>
    </message>
    <message>
        <source>Visitor (/ws)</source>
        <translation>Khách (/ws)</translation>
    </message>
    <message>
        <source>Session id</source>
        <translation>ID phiên</translation>
    </message>
    <message>
        <source>User token</source>
        <translation>Token người dùng</translation>
    </message>
    <message>
        <source>Page language</source>
        <translation>Ngôn ngữ trang</translation>
    </message>
    <message>
        <source>The page’s own</source>
        <translation>Theo trang</translation>
    </message>
    <message>
        <source>Browser language</source>
        <translation>Ngôn ngữ trình duyệt</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Múi giờ</translation>
    </message>
    <message>
        <source>Referrer</source>
        <translation>Trang nguồn (referrer)</translation>
    </message>
    <message>
        <source>UTM source</source>
        <translation>Nguồn UTM</translation>
    </message>
    <message>
        <source>Widget (/ws)</source>
        <translation>Widget (/ws)</translation>
    </message>
    <message>
        <source>Submit policy</source>
        <translation>Chính sách gửi</translation>
    </message>
    <message>
        <source>The agent may read the page (readable)</source>
        <translation>Agent được đọc trang (readable)</translation>
    </message>
    <message>
        <source>The agent may act on the page (actionable)</source>
        <translation>Agent được thao tác trên trang (actionable)</translation>
    </message>
    <message>
        <source>Messages are spoken, and timed (voice_timing)</source>
        <translation>Nhắn bằng giọng nói, có đo thời gian (voice_timing)</translation>
    </message>
    <message>
        <source>Ask for teasers (proactive_tick)</source>
        <translation>Hỏi lấy teaser (proactive_tick)</translation>
    </message>
    <message>
        <source>Token (/v2)</source>
        <translation>Token (/v2)</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::CommandDialog</name>
    <message>
        <source>Start these commands?</source>
        <translation>Chạy các lệnh này?</translation>
    </message>
    <message>
        <source>This workspace gets tools from the MCP servers below. Each runs on this computer with your rights, so start them only if you trust the file.</source>
        <translation>Workspace này lấy công cụ từ các máy chủ MCP dưới đây. Chúng chạy trên máy này với quyền của bạn, nên chỉ chạy khi bạn tin tưởng tệp này.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Lệnh</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Chạy</translation>
    </message>
    <message>
        <source>Don&apos;t start</source>
        <translation>Không chạy</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Composer</name>
    <message>
        <source>Pick page elements</source>
        <translation>Chọn phần tử trên trang</translation>
    </message>
    <message>
        <source>Frame to send</source>
        <translation>Frame cần gửi</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Gửi</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Kết nối</translation>
    </message>
    <message>
        <source>No connection</source>
        <translation>Không có kết nối</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Chiều</translation>
    </message>
    <message>
        <source>Client to server</source>
        <translation>Client tới máy chủ</translation>
    </message>
    <message>
        <source>Server to client</source>
        <translation>Máy chủ tới client</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Mẫu</translation>
    </message>
    <message>
        <source>Each element that you click in the page adds a step to a page_do.</source>
        <translation>Mỗi phần tử bạn nhấp trên trang sẽ thêm một bước vào page_do.</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>Trình mô phỏng</translation>
    </message>
    <message>
        <source>Through the proxy</source>
        <translation>Qua proxy</translation>
    </message>
    <message>
        <source>Remote client</source>
        <translation>Client từ xa</translation>
    </message>
    <message>
        <source>No step acts on %1. Pick a field, a button or a link.</source>
        <translation>Không có bước nào áp dụng cho %1. Hãy chọn một trường, nút hoặc liên kết.</translation>
    </message>
    <message>
        <source>/ws, from the client</source>
        <translation>/ws, từ client</translation>
    </message>
    <message>
        <source>/ws, from the server</source>
        <translation>/ws, từ máy chủ</translation>
    </message>
    <message>
        <source>/v2/ws, from the client</source>
        <translation>/v2/ws, từ client</translation>
    </message>
    <message>
        <source>/v2/ws, from the server</source>
        <translation>/v2/ws, từ máy chủ</translation>
    </message>
    <message>
        <source>No connection is open. Send a message in the chat, or connect your widget.</source>
        <translation>Không có kết nối nào đang mở. Hãy gửi tin nhắn trong khung trò chuyện, hoặc kết nối widget của bạn.</translation>
    </message>
    <message>
        <source>Type a frame, start from a template, or send one here from the trace.</source>
        <translation>Nhập một frame, dùng mẫu có sẵn, hoặc chuyển frame từ trace sang đây.</translation>
    </message>
    <message>
        <source>A credential is masked as %1. Type it in before sending.</source>
        <translation>Một thông tin xác thực đang bị che thành %1. Hãy nhập lại trước khi gửi.</translation>
    </message>
    <message>
        <source>Sent on %1.</source>
        <translation>Đã gửi trên %1.</translation>
    </message>
    <message>
        <source>Choose the connection to send on.</source>
        <translation>Hãy chọn kết nối để gửi.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ConformanceDialog</name>
    <message>
        <source>Replay a recording</source>
        <translation>Phát lại bản ghi</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Máy chủ</translation>
    </message>
    <message>
        <source>Widget protocol (/ws)</source>
        <translation>Giao thức widget (/ws)</translation>
    </message>
    <message>
        <source>Session protocol (/v2/ws)</source>
        <translation>Giao thức phiên (/v2/ws)</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Giao thức</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Bản ghi</translation>
    </message>
    <message>
        <source>Traces (*.har *.jsonl);;All files (*)</source>
        <translation>Trace (*.har *.jsonl);;Mọi tệp (*)</translation>
    </message>
    <message>
        <source>That of this run</source>
        <translation>Bản ghi của lần chạy này</translation>
    </message>
    <message>
        <source>Widget key</source>
        <translation>Khóa widget</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origin</translation>
    </message>
    <message>
        <source>CA file</source>
        <translation>Tệp CA</translation>
    </message>
    <message>
        <source>PEM files (*.pem *.crt);;All files (*)</source>
        <translation>Tệp PEM (*.pem *.crt);;Mọi tệp (*)</translation>
    </message>
    <message>
        <source>Only for a private certificate</source>
        <translation>Chỉ cần cho chứng chỉ riêng</translation>
    </message>
    <message>
        <source>Cases file</source>
        <translation>Tệp ca kiểm thử</translation>
    </message>
    <message>
        <source>YAML files (*.yaml *.yml *.json);;All files (*)</source>
        <translation>Tệp YAML (*.yaml *.yml *.json);;Mọi tệp (*)</translation>
    </message>
    <message>
        <source>Prompts that provoke the bridge and approvals</source>
        <translation>Các câu nhắn kích hoạt bridge và phê duyệt</translation>
    </message>
    <message>
        <source>Count warnings as failures</source>
        <translation>Coi cảnh báo là không đạt</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Tiến độ</translation>
    </message>
    <message>
        <source>This console&apos;s own, or wss://agent.example/ws</source>
        <translation>Của console này, hoặc wss://agent.example/ws</translation>
    </message>
    <message>
        <source>A fresh one</source>
        <translation>Tạo mới</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>Như đã ghi</translation>
    </message>
    <message>
        <source>None, or as in https://shop.example</source>
        <translation>Để trống, hoặc dạng https://shop.example</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Phát lại</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Kiểm tra</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Đang kiểm thử…</translation>
    </message>
    <message>
        <source>The frames appear in the trace as they pass.</source>
        <translation>Các frame hiện trong trace ngay khi đi qua.</translation>
    </message>
    <message>
        <source>Does the server still answer the same way?</source>
        <translation>Máy chủ có còn trả lời như trước không?</translation>
    </message>
    <message>
        <source>A replay sends a recording&apos;s client frames again, and compares the structure of the answers, not their wording. No approval is sent, but tools that need none run again.</source>
        <translation>Phát lại sẽ gửi lại các frame của client trong bản ghi và so sánh cấu trúc câu trả lời, không so câu chữ. Không gửi phê duyệt nào, nhưng công cụ không cần phê duyệt sẽ chạy lại.</translation>
    </message>
    <message>
        <source>Does the server keep to its protocol?</source>
        <translation>Máy chủ có tuân thủ giao thức không?</translation>
    </message>
    <message>
        <source>A check sends it about twenty messages, some of them wrong on purpose, and judges every answer. It never approves a tool call.</source>
        <translation>Phép kiểm tra gửi khoảng hai mươi tin nhắn, một số cố ý sai, rồi đánh giá từng câu trả lời. Không lệnh gọi công cụ nào được phê duyệt.</translation>
    </message>
    <message>
        <source>Check and replay</source>
        <translation>Kiểm tra và phát lại</translation>
    </message>
    <message>
        <source>Check a server</source>
        <translation>Kiểm tra máy chủ</translation>
    </message>
    <message>
        <source>Check a widget</source>
        <translation>Kiểm tra widget</translation>
    </message>
    <message>
        <source>Session protocol over SSE (/v2/chat)</source>
        <translation>Giao thức phiên qua SSE (/v2/chat)</translation>
    </message>
    <message>
        <source>A free one</source>
        <translation>Một cổng trống</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Cổng</translation>
    </message>
    <message>
        <source>Point the widget at</source>
        <translation>Trỏ widget tới</translation>
    </message>
    <message>
        <source>Also compare step values and tool arguments</source>
        <translation>So sánh cả giá trị bước và đối số công cụ</translation>
    </message>
    <message>
        <source>Does your widget keep to the protocol?</source>
        <translation>Widget của bạn có theo đúng giao thức không?</translation>
    </message>
    <message>
        <source>The check plays a server. Point your widget at it and send a message. It then reads the page, fills it in, tries to submit it, and judges every reply.</source>
        <translation>Phép kiểm tra đóng vai máy chủ. Hãy trỏ widget tới nó và gửi một tin nhắn. Nó sẽ đọc trang, điền, thử gửi, và đánh giá từng phản hồi.</translation>
    </message>
    <message>
        <source>Showing the trace of the check.</source>
        <translation>Đang hiện trace của phép kiểm tra.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ConnectDialog</name>
    <message>
        <source>Connect your widget</source>
        <translation>Kết nối widget của bạn</translation>
    </message>
    <message>
        <source>To this console</source>
        <translation>Tới console này</translation>
    </message>
    <message>
        <source>Through a proxy</source>
        <translation>Qua proxy</translation>
    </message>
    <message>
        <source>WebSocket address</source>
        <translation>Địa chỉ WebSocket</translation>
    </message>
    <message>
        <source>Session protocol</source>
        <translation>Giao thức phiên</translation>
    </message>
    <message>
        <source>Base address</source>
        <translation>Địa chỉ gốc</translation>
    </message>
    <message>
        <source>Widget key</source>
        <translation>Khóa widget</translation>
    </message>
    <message>
        <source>Mixed content</source>
        <translation>Nội dung hỗn hợp</translation>
    </message>
    <message>
        <source>Content Security Policy</source>
        <translation>Content Security Policy</translation>
    </message>
    <message>
        <source>A site with such a policy reaches only the addresses in its connect-src. When it blocks one, nothing arrives here, and the browser&apos;s console names the policy.</source>
        <translation>Website có chính sách này chỉ kết nối được tới các địa chỉ trong connect-src. Khi một địa chỉ bị chặn, ở đây sẽ không nhận được gì, và console của trình duyệt sẽ nêu tên chính sách.</translation>
    </message>
    <message>
        <source>Add to connect-src</source>
        <translation>Thêm vào connect-src</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origin</translation>
    </message>
    <message>
        <source>A page from %1 was just refused. Allow it only if it is your own site.</source>
        <translation>Một trang từ %1 vừa bị từ chối. Chỉ cho phép nếu đó là website của bạn.</translation>
    </message>
    <message>
        <source>Allow this origin</source>
        <translation>Cho phép origin này</translation>
    </message>
    <message>
        <source>%1 is allowed until the console closes. To keep it, add it to origins in the workspace.</source>
        <translation>%1 được phép đến khi đóng console. Để giữ lâu dài, hãy thêm vào origins trong workspace.</translation>
    </message>
    <message>
        <source>Put the console between your widget and your own server. Every frame passes unchanged and appears in the trace, where faults and breakpoints can act on it.</source>
        <translation>Đặt console giữa widget và máy chủ của bạn. Mọi frame đi qua nguyên vẹn và hiện trong trace, nơi bạn có thể áp dụng sự cố và điểm dừng.</translation>
    </message>
    <message>
        <source>The console&apos;s server is not listening. Start it on a free port from the main window, or use a proxy.</source>
        <translation>Máy chủ của console chưa lắng nghe. Hãy chạy nó trên một cổng trống từ cửa sổ chính, hoặc dùng proxy.</translation>
    </message>
    <message>
        <source>An https page may open this wss:// address once the browser trusts its certificate. Open the base address in a tab to see whether it does.</source>
        <translation>Trang https mở được địa chỉ wss:// này khi trình duyệt tin chứng chỉ của nó. Hãy mở địa chỉ gốc trong một thẻ để kiểm tra.</translation>
    </message>
    <message>
        <source>An https page may not open ws:// addresses. Most browsers make an exception for 127.0.0.1, and may ask to allow local network access first. Where yours refuses, listen with TLS and use wss://.</source>
        <translation>Trang https không được mở địa chỉ ws://. Phần lớn trình duyệt coi 127.0.0.1 là ngoại lệ, và có thể hỏi quyền truy cập mạng cục bộ trước. Nếu trình duyệt của bạn từ chối, hãy bật TLS và dùng wss://.</translation>
    </message>
    <message>
        <source>Your server sees the page&apos;s own origin and decides about it, as it does without the proxy. Cookies for its domain are not sent to the proxy&apos;s address.</source>
        <translation>Máy chủ của bạn thấy origin thật của trang và tự quyết định, như khi không có proxy. Cookie thuộc tên miền của máy chủ không được gửi tới địa chỉ proxy.</translation>
    </message>
    <message>
        <source>The console takes pages from the origins in the workspace, by default only this machine&apos;s. When it refuses one, you can allow it here.</source>
        <translation>Console chấp nhận trang từ các origin trong workspace, mặc định chỉ của máy này. Khi một origin bị từ chối, bạn có thể cho phép tại đây.</translation>
    </message>
    <message>
        <source>Script tag</source>
        <translation>Thẻ script</translation>
    </message>
    <message>
        <source>Paste the script tag into a page to put Drawbridge&apos;s widget on it, or give a widget of your own the address and key. The workspace&apos;s agents answer, and every frame appears in the trace.</source>
        <translation>Dán thẻ script vào một trang để đặt widget của Drawbridge lên đó, hoặc cấu hình widget của riêng bạn với địa chỉ và khóa này. Các agent của workspace sẽ trả lời, và mọi frame hiện trong trace.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ConnectForm</name>
    <message>
        <source>Remember me on this computer</source>
        <translation>Ghi nhớ tôi trên máy này</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Mã mời</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Kết nối</translation>
    </message>
    <message>
        <source>Connect to your team&apos;s server</source>
        <translation>Kết nối tới máy chủ của nhóm</translation>
    </message>
    <message>
        <source>Paste the invitation that you were sent. It works like a password, so keep it to yourself.</source>
        <translation>Dán mã mời bạn đã nhận được. Mã này giống như mật khẩu, đừng chia sẻ cho ai.</translation>
    </message>
    <message>
        <source>Used before</source>
        <translation>Đã dùng trước đây</translation>
    </message>
    <message>
        <source>Forget %1</source>
        <translation>Quên %1</translation>
    </message>
    <message>
        <source>Keeps your invitation in this computer&apos;s keychain.</source>
        <translation>Lưu lời mời của bạn trong kho mật khẩu của máy tính này.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Console</name>
    <message>
        <source>No workspace</source>
        <translation>Chưa có workspace</translation>
    </message>
    <message>
        <source>&amp;Workspace</source>
        <translation>&amp;Workspace</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Workspace</translation>
    </message>
    <message>
        <source>&amp;New workspace…</source>
        <translation>&amp;Tạo workspace…</translation>
    </message>
    <message>
        <source>&amp;Open a workspace…</source>
        <translation>&amp;Mở workspace…</translation>
    </message>
    <message>
        <source>&amp;Recent workspaces</source>
        <translation>Workspace &amp;gần đây</translation>
    </message>
    <message>
        <source>&amp;Demo workspace</source>
        <translation>Workspace &amp;demo</translation>
    </message>
    <message>
        <source>&amp;Edit the file</source>
        <translation>&amp;Sửa tệp</translation>
    </message>
    <message>
        <source>Show the data &amp;folder</source>
        <translation>Mở thư mục dữ &amp;liệu</translation>
    </message>
    <message>
        <source>Use a temporary folder</source>
        <translation>Dùng thư mục tạm</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Thử lại</translation>
    </message>
    <message>
        <source>Demo workspace</source>
        <translation>Workspace demo</translation>
    </message>
    <message>
        <source>%1 · reloaded</source>
        <translation>%1 · đã tải lại</translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation>Mở workspace</translation>
    </message>
    <message>
        <source>Workspaces (*.yaml *.yml *.json);;All files (*)</source>
        <translation>Workspace (*.yaml *.yml *.json);;Mọi tệp (*)</translation>
    </message>
    <message>
        <source>New workspace</source>
        <translation>Tạo workspace</translation>
    </message>
    <message>
        <source>Workspaces (*.yaml *.yml)</source>
        <translation>Workspace (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Created %1. Changes apply whenever you save the file.</source>
        <translation>Đã tạo %1. Thay đổi có hiệu lực mỗi khi bạn lưu tệp.</translation>
    </message>
    <message>
        <source>Conversations and recordings are deleted when this window closes.</source>
        <translation>Hội thoại và bản ghi sẽ bị xóa khi đóng cửa sổ này.</translation>
    </message>
    <message>
        <source>No program here is set up to open %1.</source>
        <translation>Máy này chưa có chương trình nào để mở %1.</translation>
    </message>
    <message>
        <source>%1 seems to have moved. Should it go on with its earlier conversations, audit log and operators?</source>
        <translation>Có vẻ %1 đã được di chuyển. Tiếp tục với các cuộc trò chuyện, nhật ký kiểm toán và người duyệt trước đây?</translation>
    </message>
    <message>
        <source>Go on with %1</source>
        <translation>Tiếp tục với %1</translation>
    </message>
    <message>
        <source>Begin with no data</source>
        <translation>Bắt đầu không có dữ liệu</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ConversationPane</name>
    <message>
        <source>Conversation so far</source>
        <translation>Nội dung hội thoại</translation>
    </message>
    <message>
        <source>Earlier messages are not shown.</source>
        <translation>Các tin nhắn cũ hơn không được hiển thị.</translation>
    </message>
    <message>
        <source>The agent is waiting for this decision</source>
        <translation>Agent đang chờ quyết định này</translation>
    </message>
    <message>
        <source>Visitor connected</source>
        <translation>Khách đang kết nối</translation>
    </message>
    <message>
        <source>Visitor away</source>
        <translation>Khách vắng mặt</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Countdown</name>
    <message>
        <source>left</source>
        <comment>after a countdown</comment>
        <translation>còn lại</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>còn %1</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::DecisionBar</name>
    <message>
        <source>Approve</source>
        <translation>Phê duyệt</translation>
    </message>
    <message>
        <source>Run it as shown</source>
        <translation>Chạy như đang hiển thị</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Sửa</translation>
    </message>
    <message>
        <source>Change values, then run it</source>
        <translation>Đổi giá trị rồi chạy</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Từ chối</translation>
    </message>
    <message>
        <source>Do not run it</source>
        <translation>Không cho chạy</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Trả lời</translation>
    </message>
    <message>
        <source>Answer the agent instead</source>
        <translation>Chỉ trả lời agent</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>Change the values above. It runs with your values in place of the agent&apos;s.</source>
        <translation>Hãy sửa các giá trị ở trên. Công cụ sẽ chạy với giá trị của bạn thay cho của agent.</translation>
    </message>
    <message>
        <source>Run with changes</source>
        <translation>Chạy bản đã sửa</translation>
    </message>
    <message>
        <source>Why not? You can leave this empty. The agent reads it, and may tell the visitor.</source>
        <translation>Lý do từ chối? Có thể để trống. Agent sẽ đọc và có thể nói lại với khách.</translation>
    </message>
    <message>
        <source>Reject it</source>
        <translation>Xác nhận từ chối</translation>
    </message>
    <message>
        <source>Your answer. The tool does not run: the agent takes this as its result.</source>
        <translation>Câu trả lời của bạn. Công cụ sẽ không chạy: agent coi đây là kết quả.</translation>
    </message>
    <message>
        <source>Send reply</source>
        <translation>Gửi trả lời</translation>
    </message>
    <message>
        <source>Saved reasons</source>
        <translation>Lý do có sẵn</translation>
    </message>
    <message>
        <source>Change the values above. Earlier approvals then no longer count, and the rules say how many the new values need.</source>
        <translation>Hãy đổi giá trị ở trên. Các phê duyệt trước đó sẽ không còn hiệu lực, và quy tắc quyết định giá trị mới cần bao nhiêu phê duyệt.</translation>
    </message>
    <message>
        <source>Approve with changes</source>
        <translation>Phê duyệt bản đã sửa</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::DeskAlerts</name>
    <message>
        <source>Waiting for a decision: %1</source>
        <translation>Đang chờ quyết định: %1</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Chưa kết nối</translation>
    </message>
    <message>
        <source>A colleague has handed it on to you.</source>
        <translation>Một đồng nghiệp đã chuyển yêu cầu này cho bạn.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::DeskStatus</name>
    <message>
        <source>waiting</source>
        <comment>after a count</comment>
        <translation>đang chờ</translation>
    </message>
    <message>
        <source>ended today</source>
        <comment>after a count</comment>
        <translation>kết thúc hôm nay</translation>
    </message>
    <message>
        <source>Every decision is saved to History before anything runs</source>
        <translation>Mọi quyết định được lưu vào Lịch sử trước khi thực hiện</translation>
    </message>
    <message>
        <source>Deciding as</source>
        <translation>Người duyệt:</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Chưa kết nối</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Phím tắt</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::DeskWindow</name>
    <message>
        <source>Approvals</source>
        <translation>Phê duyệt</translation>
    </message>
    <message>
        <source>Use another server or invitation…</source>
        <translation>Dùng máy chủ hoặc mã mời khác…</translation>
    </message>
    <message>
        <source>(%1) Drawbridge Desk</source>
        <translation>(%1) Drawbridge Desk</translation>
    </message>
    <message>
        <source>Drawbridge Desk</source>
        <translation>Drawbridge Desk</translation>
    </message>
    <message>
        <source>Connected to %1</source>
        <translation>Đã kết nối tới %1</translation>
    </message>
    <message>
        <source>Not connected to %1</source>
        <translation>Chưa kết nối tới %1</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Đang kết nối tới %1…</translation>
    </message>
    <message>
        <source>%1 Trying again by itself.</source>
        <translation>%1 Đang tự thử lại.</translation>
    </message>
    <message>
        <source>Your access ends at %1. Ask whoever runs the server for a new invitation.</source>
        <translation>Quyền truy cập của bạn hết hạn lúc %1. Hãy xin người quản trị máy chủ mã mời mới.</translation>
    </message>
    <message>
        <source>Paste a new invitation</source>
        <translation>Dán mã mời mới</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Đăng xuất</translation>
    </message>
    <message>
        <source>This computer does not remember you at %1. Paste your invitation.</source>
        <translation>Máy tính này không ghi nhớ bạn tại %1. Hãy dán lời mời của bạn.</translation>
    </message>
    <message>
        <source>This computer cannot remember you, as its keychain is missing or locked. Next time you will be asked for the invitation again.</source>
        <translation>Máy tính này không thể ghi nhớ bạn vì kho mật khẩu không có hoặc đang khóa. Lần sau bạn sẽ phải dán lại lời mời.</translation>
    </message>
    <message>
        <source>You have signed out. To sign in again, paste your invitation.</source>
        <translation>Bạn đã đăng xuất. Để đăng nhập lại, hãy dán lời mời của bạn.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::DiffDialog</name>
    <message>
        <source>Compare traces</source>
        <translation>So sánh trace</translation>
    </message>
    <message>
        <source>Showing trace %1, which is %2.</source>
        <translation>Đang hiện trace %1, tức là %2.</translation>
    </message>
    <message>
        <source>Traces (*.har *.jsonl);;All files (*)</source>
        <translation>Trace (*.har *.jsonl);;Mọi tệp (*)</translation>
    </message>
    <message>
        <source>Trace A</source>
        <translation>Trace A</translation>
    </message>
    <message>
        <source>A HAR or JSONL trace, or a recording</source>
        <translation>Trace HAR hay JSONL, hoặc một bản ghi</translation>
    </message>
    <message>
        <source>Trace B</source>
        <translation>Trace B</translation>
    </message>
    <message>
        <source>The one that the console shows</source>
        <translation>Trace mà bảng điều khiển đang hiện</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Tiến độ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>So sánh</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Đang so sánh…</translation>
    </message>
    <message>
        <source>Where do two runs part?</source>
        <translation>Hai lần chạy khác nhau ở đâu?</translation>
    </message>
    <message>
        <source>Choose a trace to compare with. Both are aligned by turn. Ids, times and how text was cut into tokens do not count.</source>
        <translation>Chọn một trace để so sánh. Cả hai được căn theo lượt. Id, thời gian và cách cắt văn bản thành token không được tính.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::DiffModel</name>
    <message>
        <source>Changed</source>
        <translation>Đã đổi</translation>
    </message>
    <message>
        <source>Only in A</source>
        <translation>Chỉ trong A</translation>
    </message>
    <message>
        <source>Only in B</source>
        <translation>Chỉ trong B</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>Giống nhau</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Kết quả</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::DiffView</name>
    <message>
        <source>Differences</source>
        <translation>Khác biệt</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Sao chép</translation>
    </message>
    <message>
        <source>Show in trace %1</source>
        <translation>Hiện trong trace %1</translation>
    </message>
    <message>
        <source>The selected row in trace %1</source>
        <translation>Hàng đã chọn trong trace %1</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>Hiện tất cả</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::FailureNotice</name>
    <message>
        <source>Show</source>
        <translation>Xem</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::FaultsPanel</name>
    <message>
        <source>Faults and breakpoints</source>
        <translation>Sự cố và điểm dừng</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Sự cố</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Đang giữ</translation>
    </message>
    <message>
        <source>Compose</source>
        <translation>Soạn</translation>
    </message>
    <message>
        <source>A frame waits at a breakpoint</source>
        <translation>Có frame đang chờ ở điểm dừng</translation>
    </message>
    <message>
        <source>Faults, breakpoints and the composer</source>
        <translation>Sự cố, điểm dừng và trình soạn frame</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>Đã lưu vào %1.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>Nothing was sent: that connection has closed, or is an HTTP request, which takes only a server’s events.</source>
        <translation>Chưa gửi gì: kết nối đó đã đóng, hoặc là một yêu cầu HTTP, vốn chỉ nhận sự kiện của máy chủ.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::FilterBar</name>
    <message>
        <source>Filter</source>
        <translation>Lọc</translation>
    </message>
    <message>
        <source>Filter terms (Down)</source>
        <translation>Điều kiện lọc (phím Xuống)</translation>
    </message>
    <message>
        <source>Text, in any letter case</source>
        <translation>Văn bản, không phân biệt hoa thường</translation>
    </message>
    <message>
        <source>Any of these types</source>
        <translation>Một trong các loại này</translation>
    </message>
    <message>
        <source>A minus hides what matches</source>
        <translation>Dấu trừ ẩn những gì khớp</translation>
    </message>
    <message>
        <source>One connection</source>
        <translation>Một kết nối</translation>
    </message>
    <message>
        <source>A conversation or session</source>
        <translation>Một hội thoại hoặc phiên</translation>
    </message>
    <message>
        <source>Slower than so many milliseconds</source>
        <translation>Chậm hơn số mili giây này</translation>
    </message>
    <message>
        <source>An error, a warning, or a rule by name</source>
        <translation>Lỗi, cảnh báo, hoặc tên quy tắc</translation>
    </message>
    <message>
        <source>What a fault did</source>
        <translation>Tác động của sự cố</translation>
    </message>
    <message>
        <source>A regular expression</source>
        <translation>Biểu thức chính quy</translation>
    </message>
    <message>
        <source>The value of a JSON field</source>
        <translation>Giá trị của một trường JSON</translation>
    </message>
    <message>
        <source>A frame must match every term. Choose one to start from:</source>
        <translation>Frame phải khớp mọi điều kiện. Chọn một điều kiện để bắt đầu:</translation>
    </message>
    <message>
        <source>Sent by the client or the server, or done by the agent</source>
        <translation>Do máy khách hoặc máy chủ gửi, hoặc do agent làm</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>Vấn đề</translation>
    </message>
    <message>
        <source>The lint command lists the other %1.</source>
        <translation>Lệnh lint liệt kê %1 vấn đề còn lại.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Lỗi</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Cảnh báo</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>Quy tắc: %1</translation>
    </message>
    <message>
        <source>Propose a dialect…</source>
        <translation>Đề xuất phương ngữ…</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Form</name>
    <message>
        <source>Choose a file for “%1”</source>
        <translation>Chọn tệp cho “%1”</translation>
    </message>
    <message>
        <source>Copy “%1”</source>
        <translation>Sao chép “%1”</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::FrameEditor</name>
    <message>
        <source>A binary frame, or one over 1 MiB, cannot be edited. This is how it starts.</source>
        <translation>Không sửa được frame nhị phân hoặc lớn hơn 1 MiB. Đây là phần đầu của frame.</translation>
    </message>
    <message>
        <source>Sent as it stands · %1</source>
        <translation>Gửi nguyên trạng · %1</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::FrameMenu</name>
    <message>
        <source>Copy as JSON</source>
        <translation>Sao chép dạng JSON</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>Sao chép văn bản</translation>
    </message>
    <message>
        <source>Export selected frames…</source>
        <translation>Xuất các frame đã chọn…</translation>
    </message>
    <message>
        <source>Show each frame</source>
        <translation>Hiện từng frame</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Thu gọn</translation>
    </message>
    <message>
        <source>Go to the reply</source>
        <translation>Tới phản hồi</translation>
    </message>
    <message>
        <source>Go to the request</source>
        <translation>Tới yêu cầu</translation>
    </message>
    <message>
        <source>Edit and resend…</source>
        <translation>Sửa và gửi lại…</translation>
    </message>
    <message>
        <source>Break on frames like this</source>
        <translation>Dừng ở các frame như thế này</translation>
    </message>
    <message>
        <source>Show only this type</source>
        <translation>Chỉ hiện loại này</translation>
    </message>
    <message>
        <source>Hide this type</source>
        <translation>Ẩn loại này</translation>
    </message>
    <message>
        <source>Show only this conversation</source>
        <translation>Chỉ hiện hội thoại này</translation>
    </message>
    <message>
        <source>Show only this connection</source>
        <translation>Chỉ hiện kết nối này</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::HandoverPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::HeldView</name>
    <message>
        <source>Held frame</source>
        <translation>Frame đang giữ</translation>
    </message>
    <message>
        <source>No frame is held</source>
        <translation>Không có frame nào bị giữ</translation>
    </message>
    <message>
        <source>Arm a fault whose action is Hold. The next frame that it matches waits here, for you to edit, forward or drop.</source>
        <translation>Hãy bật một sự cố có hành động Giữ. Frame khớp tiếp theo sẽ chờ ở đây để bạn sửa, chuyển tiếp hoặc bỏ.</translation>
    </message>
    <message>
        <source>Held frames</source>
        <translation>Các frame đang giữ</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Bỏ</translation>
    </message>
    <message>
        <source>Forward edited</source>
        <translation>Chuyển bản đã sửa</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Chuyển tiếp</translation>
    </message>
    <message>
        <source>%1 · client to server · %2</source>
        <translation>%1 · client tới máy chủ · %2</translation>
    </message>
    <message>
        <source>%1 · server to client · %2</source>
        <translation>%1 · máy chủ tới client · %2</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>frame</translation>
    </message>
    <message>
        <source>Only this conversation waits. The remote peer&apos;s deadlines still run.</source>
        <translation>Chỉ hội thoại này phải chờ. Thời hạn ở phía bên kia vẫn chạy.</translation>
    </message>
    <message>
        <source>Only this conversation waits, and the server&apos;s bridge deadlines wait with it.</source>
        <translation>Chỉ hội thoại này phải chờ, và thời hạn bridge của máy chủ cũng tạm dừng theo.</translation>
    </message>
    <message>
        <source>Waiting behind it: %L1</source>
        <translation>Đang chờ phía sau: %L1</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::HelpWindow</name>
    <message>
        <source>Manual</source>
        <translation>Hướng dẫn sử dụng</translation>
    </message>
    <message>
        <source>Pages of the manual</source>
        <translation>Các trang hướng dẫn</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::HistoryPane</name>
    <message>
        <source>Export CSV…</source>
        <translation>Xuất CSV…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Lịch sử</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Khoảng thời gian</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Mọi lúc</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hôm nay</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>7 ngày qua</translation>
    </message>
    <message>
        <source>Between two dates</source>
        <translation>Chọn khoảng ngày</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Từ ngày</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Đến ngày</translation>
    </message>
    <message>
        <source>Found: %1. Filter or export to see the oldest.</source>
        <translation>Tìm thấy: %1. Hãy lọc hoặc xuất để xem các mục cũ nhất.</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Tìm thấy: %1</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>Xuất Lịch sử</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Tệp CSV (*.csv)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Đang xuất…</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Đã lưu thành %1.</translation>
    </message>
    <message>
        <source>%1 was not saved: %2</source>
        <translation>Chưa lưu được %1: %2</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Báo cáo</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Tháng này</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Tháng trước</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Inspector</name>
    <message>
        <source>Copy the frame</source>
        <translation>Sao chép frame</translation>
    </message>
    <message>
        <source>Save as a test</source>
        <translation>Lưu làm ca kiểm thử</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Chi tiết</translation>
    </message>
    <message>
        <source>What to inspect</source>
        <translation>Nội dung cần xem</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Các bước</translation>
    </message>
    <message>
        <source>Page before / after</source>
        <translation>Trang trước / sau</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Vấn đề</translation>
    </message>
    <message>
        <source>Save the conversation as a scenario…</source>
        <translation>Lưu hội thoại thành kịch bản…</translation>
    </message>
    <message>
        <source>Save as a scenario</source>
        <translation>Lưu thành kịch bản</translation>
    </message>
    <message>
        <source>Save the manifest as a page…</source>
        <translation>Lưu manifest thành trang…</translation>
    </message>
    <message>
        <source>Save as a page</source>
        <translation>Lưu thành trang</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Đã lưu %1</translation>
    </message>
    <message>
        <source>YAML files (*.yaml *.yml)</source>
        <translation>Tệp YAML (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>opened</source>
        <translation>đã mở</translation>
    </message>
    <message>
        <source>closed by the client</source>
        <translation>do client đóng</translation>
    </message>
    <message>
        <source>closed by the server</source>
        <translation>do máy chủ đóng</translation>
    </message>
    <message>
        <source>widget to server</source>
        <translation>widget tới máy chủ</translation>
    </message>
    <message>
        <source>server to widget</source>
        <translation>máy chủ tới widget</translation>
    </message>
    <message>
        <source>client to server</source>
        <translation>client tới máy chủ</translation>
    </message>
    <message>
        <source>server to client</source>
        <translation>máy chủ tới client</translation>
    </message>
    <message>
        <source>%1 B</source>
        <translation>%1 B</translation>
    </message>
    <message>
        <source>never delivered</source>
        <translation>không tới nơi</translation>
    </message>
    <message>
        <source>No frame is selected</source>
        <translation>Chưa chọn frame nào</translation>
    </message>
    <message>
        <source>Select a row of the trace to inspect it.</source>
        <translation>Chọn một dòng trong trace để xem chi tiết.</translation>
    </message>
    <message>
        <source>This frame has no steps</source>
        <translation>Frame này không có bước nào</translation>
    </message>
    <message>
        <source>Select a page_do or its page_done.</source>
        <translation>Hãy chọn một page_do hoặc page_done của nó.</translation>
    </message>
    <message>
        <source>No manifest came before this batch</source>
        <translation>Không có manifest nào trước loạt bước này</translation>
    </message>
    <message>
        <source>The page is drawn from manifests. Capture from the start of a turn whose page is readable.</source>
        <translation>Trang được vẽ từ manifest. Hãy ghi từ đầu một lượt có trang cho phép đọc.</translation>
    </message>
    <message>
        <source>This frame shows no page</source>
        <translation>Frame này không chứa trang</translation>
    </message>
    <message>
        <source>Select a page_do, a page_done or a manifest.</source>
        <translation>Hãy chọn một page_do, page_done hoặc manifest.</translation>
    </message>
    <message>
        <source>No findings on this frame</source>
        <translation>Frame này không có vấn đề</translation>
    </message>
    <message>
        <source>The Findings filter above the trace lists the frames that have some.</source>
        <translation>Bộ lọc Vấn đề phía trên trace liệt kê các frame có vấn đề.</translation>
    </message>
    <message>
        <source>Shown in part. Copy gives the whole frame.</source>
        <translation>Chỉ hiện một phần. Sao chép để lấy cả frame.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Ảnh chụp</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>đã đóng</translation>
    </message>
    <message>
        <source>This frame has no pictures</source>
        <translation>Frame này không có ảnh chụp</translation>
    </message>
    <message>
        <source>Select a page_do that ran on a real page in the Page pane, or its page_done.</source>
        <translation>Hãy chọn một page_do đã chạy trên trang thật trong ngăn Trang, hoặc page_done của nó.</translation>
    </message>
    <message>
        <source>Save the proposed dialect</source>
        <translation>Lưu phương ngữ được đề xuất</translation>
    </message>
    <message>
        <source>Prompt and reply</source>
        <translation>Lời nhắc và trả lời</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Lệnh gọi</translation>
    </message>
    <message>
        <source>inside the agent</source>
        <translation>bên trong agent</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ItemView</name>
    <message>
        <source>Source: %1</source>
        <translation>Nguồn: %1</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Đi tới %1</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>đang chạy</translation>
    </message>
    <message>
        <source>done</source>
        <translation>xong</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>thất bại</translation>
    </message>
    <message>
        <source>no result</source>
        <translation>không có kết quả</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>đang chờ</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::JsonView</name>
    <message>
        <source>The frame&apos;s text</source>
        <translation>Nội dung frame</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Ngôn ngữ</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Theo &amp;hệ thống</translation>
    </message>
    <message>
        <source>The language changes when this window next opens. Reopening it now closes its connections and drops what you have not sent.</source>
        <translation>Ngôn ngữ sẽ đổi vào lần mở cửa sổ tiếp theo. Mở lại ngay sẽ đóng các kết nối và làm mất nội dung bạn chưa gửi.</translation>
    </message>
    <message>
        <source>Reopen now</source>
        <translation>Mở lại ngay</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ListsPane</name>
    <message>
        <source>Failed calls</source>
        <translation>Các lệnh gọi bị lỗi</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Yêu cầu</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Đang chờ</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Lịch sử</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Lỗi</translation>
    </message>
    <message>
        <source>Soonest first</source>
        <translation>Sắp hết hạn</translation>
    </message>
    <message>
        <source>Order of the queue</source>
        <translation>Thứ tự hàng chờ</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Cũ nhất</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Mới nhất</translation>
    </message>
    <message>
        <source>Waiting: %L1 of %L2</source>
        <translation>Đang chờ: %L1 / %L2</translation>
    </message>
    <message>
        <source>History: %L1</source>
        <translation>Lịch sử: %L1</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::LogoView</name>
    <message>
        <source>The logo %1 is not a PNG, JPEG or SVG picture that can be shown.</source>
        <translation>Logo %1 không phải là ảnh PNG, JPEG hay SVG có thể hiển thị.</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::LongText</name>
    <message>
        <source>Previous part</source>
        <translation>Phần trước</translation>
    </message>
    <message>
        <source>Next part</source>
        <translation>Phần tiếp theo</translation>
    </message>
    <message>
        <source>This is very long (characters: %L1). Scroll inside the box to read all of it.</source>
        <translation>Nội dung này rất dài (%L1 ký tự). Hãy cuộn trong ô để đọc hết.</translation>
    </message>
    <message>
        <source>This is very long (characters: %L1). The box shows one part at a time: its arrows lead to the others.</source>
        <translation>Nội dung này rất dài (%L1 ký tự). Ô chỉ hiện từng phần một: dùng các mũi tên để xem những phần khác.</translation>
    </message>
    <message>
        <source>Part %L1 of %L2</source>
        <translation>Phần %L1/%L2</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::MainWindow</name>
    <message>
        <source>As the &amp;system</source>
        <translation>Theo &amp;hệ thống</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Sáng</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Tối</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>Menu chính</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Chế độ</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>&amp;Giao diện</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Toàn màn &amp;hình</translation>
    </message>
    <message>
        <source>&amp;About Drawbridge</source>
        <translation>G&amp;iới thiệu Drawbridge</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Th&amp;oát</translation>
    </message>
    <message>
        <source>About Drawbridge</source>
        <translation>Giới thiệu Drawbridge</translation>
    </message>
    <message>
        <source>A console for AI agents that talk over WebSocket and act on web pages.

MIT licence. Running on Qt %1.</source>
        <translation>Console cho các AI agent giao tiếp qua WebSocket và thao tác trên trang web.

Giấy phép MIT. Đang chạy trên Qt %1.</translation>
    </message>
    <message>
        <source>H&amp;elp</source>
        <translation>Trợ &amp;giúp</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Hướng dẫn sử dụng</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Phím tắt</translation>
    </message>
    <message>
        <source>Debugging a &amp;widget</source>
        <translation>Gỡ lỗi &amp;widget</translation>
    </message>
    <message>
        <source>Debugging a &amp;server</source>
        <translation>Gỡ lỗi &amp;máy chủ</translation>
    </message>
    <message>
        <source>Approving &amp;calls</source>
        <translation>Phê &amp;duyệt lệnh gọi</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::NotesWindow</name>
    <message>
        <source>Speaker notes</source>
        <translation>Ghi chú của người trình bày</translation>
    </message>
    <message>
        <source>You have left the script. Page Down goes back to it.</source>
        <translation>Bạn đã rời kịch bản. Nhấn Page Down để quay lại.</translation>
    </message>
    <message>
        <source>No notes here.</source>
        <translation>Không có ghi chú ở đây.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Notifier</name>
    <message>
        <source>Show</source>
        <translation>Xem</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::PageCanvas</name>
    <message>
        <source>Simulated page</source>
        <translation>Trang mô phỏng</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::PageChangesView</name>
    <message>
        <source>added</source>
        <translation>đã thêm</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>đã xóa</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>bước %1</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>đã đổi</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>không có</translation>
    </message>
    <message>
        <source>Before: %1
After: %2</source>
        <translation>Trước: %1
Sau: %2</translation>
    </message>
    <message>
        <source>The page&apos;s elements</source>
        <translation>Các phần tử của trang</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::PageDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Câu trả lời của bạn</translation>
    </message>
    <message>
        <source>The page says</source>
        <translation>Trang cho biết</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::PageOverlay</name>
    <message>
        <source>Pick an element with the arrow keys and Enter</source>
        <translation>Chọn phần tử bằng phím mũi tên và Enter</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::PagePane</name>
    <message>
        <source>Page</source>
        <translation>Trang</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Đặt lại</translation>
    </message>
    <message>
        <source>Choose a page</source>
        <translation>Chọn trang</translation>
    </message>
    <message>
        <source>Put the page back as its file describes it</source>
        <translation>Đưa trang về như mô tả trong tệp</translation>
    </message>
    <message>
        <source>Element ids</source>
        <translation>ID phần tử</translation>
    </message>
    <message>
        <source>Show the id that a step would use as its target</source>
        <translation>Hiện ID mà một bước dùng làm đích</translation>
    </message>
    <message>
        <source>%1
The last good page stays until this file is mended and saved.</source>
        <translation>%1
Trang hợp lệ gần nhất được giữ đến khi tệp này được sửa và lưu.</translation>
    </message>
    <message>
        <source>Open a page</source>
        <translation>Mở trang</translation>
    </message>
    <message>
        <source>Page files (*.yaml *.yml *.json);;All files (*)</source>
        <translation>Tệp trang (*.yaml *.yml *.json);;Mọi tệp (*)</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Có sẵn</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Gần đây</translation>
    </message>
    <message>
        <source>Open a page file…</source>
        <translation>Mở tệp trang…</translation>
    </message>
    <message>
        <source>Open it here</source>
        <translation>Mở tại đây</translation>
    </message>
    <message>
        <source>Open the page again in a new browser, with no cookies or stored data</source>
        <translation>Mở lại trang trong trình duyệt mới, không có cookie hay dữ liệu đã lưu</translation>
    </message>
    <message>
        <source>This is the real page, in a browser.</source>
        <translation>Đây là trang thật, trong trình duyệt.</translation>
    </message>
    <message>
        <source>Only change page_url</source>
        <translation>Chỉ đổi page_url</translation>
    </message>
    <message>
        <source>Only page_url has changed. The page is still the simulated one.</source>
        <translation>Chỉ page_url thay đổi. Trang vẫn là trang mô phỏng.</translation>
    </message>
    <message>
        <source>Open the real page</source>
        <translation>Mở trang thật</translation>
    </message>
    <message>
        <source>Save as a page file</source>
        <translation>Lưu thành tệp trang</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Đã lưu thành %1.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Mở</translation>
    </message>
    <message>
        <source>Open a real page by its address</source>
        <translation>Mở trang thật bằng địa chỉ</translation>
    </message>
    <message>
        <source>Save as a page file…</source>
        <translation>Lưu thành tệp trang…</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::PagePanel</name>
    <message>
        <source>Changes only</source>
        <translation>Chỉ phần thay đổi</translation>
    </message>
    <message>
        <source>Before · inferred from manifest #%1 and later replies</source>
        <translation>Trước · suy ra từ manifest #%1 và các phản hồi sau đó</translation>
    </message>
    <message>
        <source>Before · manifest #%1</source>
        <translation>Trước · manifest #%1</translation>
    </message>
    <message>
        <source>After · inferred from the reply</source>
        <translation>Sau · suy ra từ phản hồi</translation>
    </message>
    <message>
        <source>After · manifest #%1, of a later turn</source>
        <translation>Sau · manifest #%1, của một lượt sau</translation>
    </message>
    <message>
        <source>After · manifest #%1</source>
        <translation>Sau · manifest #%1</translation>
    </message>
    <message>
        <source>Manifest #%1</source>
        <translation>Manifest #%1</translation>
    </message>
    <message>
        <source>The manifest is too long to draw whole, so only its beginning is shown.</source>
        <translation>Manifest quá dài nên chỉ hiện phần đầu.</translation>
    </message>
    <message>
        <source>Elements of another shape are shown raw, at the end. Map their names under dialect in the workspace.</source>
        <translation>Phần tử có cấu trúc khác được hiện nguyên dạng ở cuối. Hãy ánh xạ tên của chúng trong mục dialect của workspace.</translation>
    </message>
    <message>
        <source>The trace does not list all that this batch changed, so the page after it may differ.</source>
        <translation>Trace không liệt kê hết thay đổi của loạt bước này, nên trang sau đó có thể khác.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::PageView</name>
    <message>
        <source>submit: %1</source>
        <translation>gửi: %1</translation>
    </message>
    <message>
        <source>The page&apos;s submit_policy: whether an agent may press a submit button itself.</source>
        <translation>submit_policy của trang: agent có được tự nhấn nút gửi hay không.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::PictureView</name>
    <message>
        <source>No picture. The page was loading or moving, or could not tell where its sensitive fields were.</source>
        <translation>Không có ảnh. Trang đang tải hoặc đang chuyển động, hoặc không cho biết được vị trí các trường nhạy cảm.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::PicturesPanel</name>
    <message>
        <source>The step to outline</source>
        <translation>Bước cần viền</translation>
    </message>
    <message>
        <source>Show the picture large</source>
        <translation>Xem ảnh cỡ lớn</translation>
    </message>
    <message>
        <source>Before · %1 earlier</source>
        <translation>Trước · sớm hơn %1</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Trước</translation>
    </message>
    <message>
        <source>After · %1 later</source>
        <translation>Sau · muộn hơn %1</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Sau</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>Mọi bước</translation>
    </message>
    <message>
        <source>The page before and after</source>
        <translation>Trang trước và sau</translation>
    </message>
    <message>
        <source>Show the other picture</source>
        <translation>Xem ảnh còn lại</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::PresentScreen</name>
    <message>
        <source>Presentation</source>
        <translation>Trình chiếu</translation>
    </message>
    <message>
        <source>This cannot be played</source>
        <translation>Không phát được nội dung này</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Thử lại</translation>
    </message>
    <message>
        <source>Open a demo or a playlist</source>
        <translation>Mở demo hoặc danh sách phát</translation>
    </message>
    <message>
        <source>Demos (*.yaml *.yml *.json);;All files (*)</source>
        <translation>Demo (*.yaml *.yml *.json);;Mọi tệp (*)</translation>
    </message>
    <message>
        <source>Reading the recording…</source>
        <translation>Đang đọc bản ghi…</translation>
    </message>
    <message>
        <source>Its last conversation will play by itself.</source>
        <translation>Hội thoại cuối cùng trong đó sẽ tự phát.</translation>
    </message>
    <message>
        <source>Save as a video</source>
        <translation>Lưu thành video</translation>
    </message>
    <message>
        <source>There is no demo to save. Open one first.</source>
        <translation>Không có demo nào để lưu. Hãy mở một demo trước.</translation>
    </message>
    <message>
        <source>Making the video…</source>
        <translation>Đang tạo video…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>The video is saved as %1.</source>
        <translation>Đã lưu video thành %1.</translation>
    </message>
    <message>
        <source>Open a &amp;demo or a playlist…</source>
        <translation>&amp;Mở demo hoặc danh sách phát…</translation>
    </message>
    <message>
        <source>The &amp;built-in demos</source>
        <translation>Các demo &amp;có sẵn</translation>
    </message>
    <message>
        <source>Save as &amp;MP4…</source>
        <translation>Lưu thành &amp;MP4…</translation>
    </message>
    <message>
        <source>MP4 video (*.mp4)</source>
        <translation>Video MP4 (*.mp4)</translation>
    </message>
    <message>
        <source>Save as &amp;GIF…</source>
        <translation>Lưu thành &amp;GIF…</translation>
    </message>
    <message>
        <source>Animated GIF (*.gif)</source>
        <translation>Ảnh động GIF (*.gif)</translation>
    </message>
    <message>
        <source>&amp;Frame strip</source>
        <translation>Dải &amp;frame</translation>
    </message>
    <message>
        <source>Speaker &amp;notes</source>
        <translation>&amp;Ghi chú của người trình bày</translation>
    </message>
    <message>
        <source>Frames will appear here. Space plays, and Page Down steps.</source>
        <translation>Các frame sẽ hiện ở đây. Phím cách để phát, Page Down để đi từng bước.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ProxyForm</name>
    <message>
        <source>Listen with TLS, for an https site</source>
        <translation>Lắng nghe qua TLS, cho website https</translation>
    </message>
    <message>
        <source>PEM files (*.pem *.crt *.key);;All files (*)</source>
        <translation>Tệp PEM (*.pem *.crt *.key);;Mọi tệp (*)</translation>
    </message>
    <message>
        <source>Your server</source>
        <translation>Máy chủ của bạn</translation>
    </message>
    <message>
        <source>Its CA file</source>
        <translation>Tệp CA của máy chủ</translation>
    </message>
    <message>
        <source>Only for a private certificate</source>
        <translation>Chỉ cần cho chứng chỉ riêng</translation>
    </message>
    <message>
        <source>Any free one</source>
        <translation>Cổng trống bất kỳ</translation>
    </message>
    <message>
        <source>Proxy&apos;s port</source>
        <translation>Cổng proxy</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Chứng chỉ</translation>
    </message>
    <message>
        <source>Private key</source>
        <translation>Khóa riêng</translation>
    </message>
    <message>
        <source>To listen with TLS, choose a certificate and its private key.</source>
        <translation>Để lắng nghe qua TLS, hãy chọn chứng chỉ và khóa riêng của nó.</translation>
    </message>
    <message>
        <source>Start proxy</source>
        <translation>Chạy proxy</translation>
    </message>
    <message>
        <source>Stop proxy</source>
        <translation>Dừng proxy</translation>
    </message>
    <message>
        <source>Relaying to %1. It goes on when this window is closed.</source>
        <translation>Đang chuyển tiếp tới %1. Proxy vẫn chạy khi đóng cửa sổ này.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::QueueList</name>
    <message>
        <source>Waiting requests</source>
        <translation>Yêu cầu đang chờ</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::QueueModel</name>
    <message>
        <source>%1 left</source>
        <translation>còn %1</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::RecentFiles</name>
    <message>
        <source>None yet</source>
        <translation>Chưa có</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Xóa danh sách</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::RecentlyEnded</name>
    <message>
        <source>Recently ended</source>
        <translation>Vừa kết thúc</translation>
    </message>
    <message>
        <source>Open History</source>
        <translation>Mở Lịch sử</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::RecordingsDialog</name>
    <message>
        <source>Open</source>
        <translation>Mở</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Xóa…</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Bản ghi</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Bản ghi</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Bắt đầu</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Số frame</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Dung lượng</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Trạng thái</translation>
    </message>
    <message>
        <source>Every run is recorded. The oldest are deleted past %2 recordings, or past the workspace&apos;s recordings.keep_mb (%1 unless set), but never one that is pinned or imported.</source>
        <translation>Mọi lần chạy đều được ghi. Khi vượt %2 bản ghi, hoặc vượt recordings.keep_mb của workspace (mặc định %1), các bản cũ nhất sẽ bị xóa, trừ bản đã ghim hoặc đã nhập.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>không đọc được</translation>
    </message>
    <message>
        <source>this run</source>
        <translation>lần chạy này</translation>
    </message>
    <message>
        <source>recording now</source>
        <translation>đang ghi</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>đã nhập</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>đã ghim</translation>
    </message>
    <message>
        <source>secrets kept</source>
        <translation>không che bí mật</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Bỏ ghim</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Ghim</translation>
    </message>
    <message>
        <source>Delete “%1” of %2? This cannot be undone.</source>
        <translation>Xóa “%1” (%2)? Không thể hoàn tác.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Giữ lại</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::RemoteElements</name>
    <message>
        <source>The controls of that client’s page</source>
        <translation>Các điều khiển trên trang của máy khách đó</translation>
    </message>
    <message>
        <source>Looking for that client’s last manifest…</source>
        <translation>Đang tìm manifest mới nhất của máy khách đó…</translation>
    </message>
    <message>
        <source>That client has listed no control yet. Send it a page_elements_request, and pick again.</source>
        <translation>Máy khách đó chưa liệt kê điều khiển nào. Hãy gửi cho nó một page_elements_request rồi chọn lại.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ReportPane</name>
    <message>
        <source>Report</source>
        <translation>Báo cáo</translation>
    </message>
    <message>
        <source>Close the report</source>
        <translation>Đóng báo cáo</translation>
    </message>
    <message>
        <source>Add up</source>
        <translation>Cộng tổng</translation>
    </message>
    <message>
        <source>%1, only what matches “%2”</source>
        <translation>%1, chỉ những mục khớp “%2”</translation>
    </message>
    <message>
        <source>Adding up…</source>
        <translation>Đang tính…</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Không cộng</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ReportView</name>
    <message>
        <source>Save as JUnit…</source>
        <translation>Lưu dạng JUnit…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Sao chép</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Kết quả</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Kết quả</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>What is asked</source>
        <translation>Yêu cầu</translation>
    </message>
    <message>
        <source>Details of the selected result</source>
        <translation>Chi tiết kết quả đã chọn</translation>
    </message>
    <message>
        <source>Save as JUnit</source>
        <translation>Lưu dạng JUnit</translation>
    </message>
    <message>
        <source>JUnit reports (*.xml)</source>
        <translation>Báo cáo JUnit (*.xml)</translation>
    </message>
    <message>
        <source>No frame put this to the test.</source>
        <translation>Không frame nào thử đến điều này.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::RequestDetails</name>
    <message>
        <source>Request</source>
        <translation>Yêu cầu</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Tác dụng</translation>
    </message>
    <message>
        <source>If nobody decides</source>
        <translation>Nếu không ai quyết định</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Công cụ</translation>
    </message>
    <message>
        <source>Asked at</source>
        <translation>Yêu cầu lúc</translation>
    </message>
    <message>
        <source>What the team did</source>
        <translation>Nhóm đã làm gì</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::RequestPane</name>
    <message>
        <source>Continue</source>
        <translation>Tiếp tục</translation>
    </message>
    <message>
        <source>The request</source>
        <translation>Yêu cầu</translation>
    </message>
    <message>
        <source>The values go on below. Scroll down to read them all.</source>
        <translation>Bên dưới còn giá trị khác. Hãy cuộn xuống để đọc hết.</translation>
    </message>
    <message>
        <source>Stop the agent? This request is withdrawn, and the agent says nothing more until the visitor writes again.</source>
        <translation>Dừng agent? Yêu cầu này sẽ bị rút lại, và agent không nói gì thêm cho đến khi khách nhắn tiếp.</translation>
    </message>
    <message>
        <source>Your decision did not count: “%1” had already ended.</source>
        <translation>Quyết định của bạn không có hiệu lực: “%1” đã kết thúc trước đó.</translation>
    </message>
    <message>
        <source>Your decision on “%1” was not confirmed. %2</source>
        <translation>Quyết định của bạn về “%1” chưa được xác nhận. %2</translation>
    </message>
    <message>
        <source>The visitor wrote at that moment. Read the message, and decide again.</source>
        <translation>Khách nhắn đúng lúc đó. Hãy đọc tin nhắn rồi quyết định lại.</translation>
    </message>
    <message>
        <source>Mark as seen</source>
        <translation>Đánh dấu đã xem</translation>
    </message>
    <message>
        <source>A colleague has changed the values. Read them again.</source>
        <translation>Một đồng nghiệp đã đổi giá trị. Hãy đọc lại.</translation>
    </message>
    <message>
        <source>It was not marked as seen. %1</source>
        <translation>Chưa đánh dấu được là đã xem. %1</translation>
    </message>
    <message>
        <source>Yes, stop it</source>
        <translation>Có, dừng lại</translation>
    </message>
    <message>
        <source>The rules forbid these values, or need someone else to approve them.</source>
        <translation>Quy tắc không cho phép các giá trị này, hoặc cần người khác phê duyệt.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ReviewCard</name>
    <message>
        <source>Approve</source>
        <translation>Phê duyệt</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Từ chối</translation>
    </message>
    <message>
        <source>The operator&apos;s desk</source>
        <translation>Bàn phê duyệt</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Arguments not shown: %1</source>
        <translation>Tham số không hiển thị: %1</translation>
    </message>
    <message>
        <source>Lint finding</source>
        <translation>Lint phát hiện vấn đề</translation>
    </message>
    <message>
        <source>Lint error: %1</source>
        <translation>Lỗi lint: %1</translation>
    </message>
    <message>
        <source>Lint warning: %1</source>
        <translation>Cảnh báo lint: %1</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Sửa</translation>
    </message>
    <message>
        <source>Approve with changes</source>
        <translation>Duyệt kèm thay đổi</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::RuleEditor</name>
    <message>
        <source>Frame to send</source>
        <translation>Frame cần gửi</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Không bắt buộc</translation>
    </message>
    <message>
        <source>A filter, as in the trace. An empty one matches every frame.</source>
        <translation>Bộ lọc, như trong trace. Để trống sẽ khớp mọi frame.</translation>
    </message>
    <message>
        <source>Every match</source>
        <translation>Mọi lần khớp</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Không có</translation>
    </message>
    <message>
        <source>Frames that match</source>
        <translation>Frame cần khớp</translation>
    </message>
    <message>
        <source>Match number</source>
        <translation>Lần khớp thứ</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Hành động</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Làm trễ</translation>
    </message>
    <message>
        <source>Close code</source>
        <translation>Mã đóng</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Bật</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Bỏ</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Nhân đôi</translation>
    </message>
    <message>
        <source>Cut the connection</source>
        <translation>Cắt kết nối</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Giữ</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Thay thế</translation>
    </message>
    <message>
        <source>Intercept and answer</source>
        <translation>Chặn và trả lời</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::RuleList</name>
    <message>
        <source>Edit</source>
        <translation>Sửa</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Delay by %L1 ms</source>
        <translation>Làm trễ %L1 ms</translation>
    </message>
    <message>
        <source>every frame</source>
        <translation>mọi frame</translation>
    </message>
    <message>
        <source>match %L1</source>
        <translation>lần khớp thứ %L1</translation>
    </message>
    <message>
        <source>Arm %1</source>
        <translation>Bật %1</translation>
    </message>
    <message>
        <source>Armed</source>
        <translation>Đang bật</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Tắt</translation>
    </message>
    <message>
        <source>Armed · fired × %L1</source>
        <translation>Đang bật · đã chạy × %L1</translation>
    </message>
    <message>
        <source>Fired × %L1</source>
        <translation>Đã chạy × %L1</translation>
    </message>
    <message>
        <source>Save in workspace</source>
        <translation>Lưu vào workspace</translation>
    </message>
    <message>
        <source>Copy as YAML</source>
        <translation>Sao chép YAML</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Sự cố</translation>
    </message>
    <message>
        <source>Choose a preset above or add your own, then send a message. A fault acts on the server, the simulator and the proxy alike.</source>
        <translation>Chọn một mẫu ở trên hoặc tự thêm, rồi gửi tin nhắn. Sự cố tác động như nhau lên máy chủ, trình mô phỏng và proxy.</translation>
    </message>
    <message>
        <source>Saved faults start disarmed.</source>
        <translation>Sự cố đã lưu ban đầu ở trạng thái tắt.</translation>
    </message>
    <message>
        <source>The demo workspace cannot be changed. Open one of your own.</source>
        <translation>Không thể sửa workspace demo. Hãy mở workspace của bạn.</translation>
    </message>
    <message>
        <source>The next manifest arrives after the prefetch&apos;s deadline.</source>
        <translation>Manifest tiếp theo đến sau thời hạn của prefetch.</translation>
    </message>
    <message>
        <source>The next page_do is applied, and its page_done is lost.</source>
        <translation>page_do tiếp theo được thực hiện, nhưng page_done của nó bị mất.</translation>
    </message>
    <message>
        <source>The connection is lost at the third piece of the next answer.</source>
        <translation>Kết nối bị mất ở đoạn thứ ba của câu trả lời tiếp theo.</translation>
    </message>
    <message>
        <source>The frame that ends the next turn comes twice.</source>
        <translation>Frame kết thúc lượt tiếp theo đến hai lần.</translation>
    </message>
    <message>
        <source>The next message is answered with limit_reached.</source>
        <translation>Tin nhắn tiếp theo được trả lời bằng limit_reached.</translation>
    </message>
    <message>
        <source>The next page_do waits for you to edit, forward or drop it.</source>
        <translation>page_do tiếp theo sẽ chờ bạn sửa, chuyển tiếp hoặc bỏ.</translation>
    </message>
    <message>
        <source>Error code</source>
        <translation>Mã lỗi</translation>
    </message>
    <message>
        <source>Add fault</source>
        <translation>Thêm sự cố</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>Tìm kiếm</translation>
    </message>
    <message>
        <source>Customer, value, action or colleague</source>
        <translation>Khách, giá trị, thao tác, đồng nghiệp</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::SelectList</name>
    <message>
        <source>Options</source>
        <translation>Các lựa chọn</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::SelectableText</name>
    <message>
        <source>[image: %1]</source>
        <translation>[ảnh: %1]</translation>
    </message>
    <message numerus="yes">
        <source>… %Ln more character(s) are in the trace.</source>
        <translation>
            <numerusform>… còn %Ln ký tự nữa trong trace.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::SequenceStrip</name>
    <message>
        <source>Sequence of frames</source>
        <translation>Trình tự các frame</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Máy chủ</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ServerStatus</name>
    <message>
        <source>Copy the address</source>
        <translation>Sao chép địa chỉ</translation>
    </message>
    <message>
        <source>Not listening</source>
        <translation>Chưa lắng nghe</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::SidePanel</name>
    <message>
        <source>Reply and fields</source>
        <translation>Phản hồi và các trường</translation>
    </message>
    <message>
        <source>Step and target</source>
        <translation>Bước và đích</translation>
    </message>
    <message>
        <source>Value read back</source>
        <translation>Giá trị đọc lại</translation>
    </message>
    <message>
        <source>none, due within %1</source>
        <translation>chưa có, hạn %1</translation>
    </message>
    <message>
        <source>%1 of %2, late</source>
        <translation>%1 / %2, trễ</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Trả lời</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Yêu cầu</translation>
    </message>
    <message>
        <source>Connection %1 opened with this request.</source>
        <translation>Kết nối %1 được mở bằng yêu cầu này.</translation>
    </message>
    <message>
        <source>The connection was closed normally.</source>
        <translation>Kết nối đã đóng bình thường.</translation>
    </message>
    <message>
        <source>One side went away, as when a page is left or a server shuts down.</source>
        <translation>Một bên đã rời đi, như khi rời trang hoặc máy chủ tắt.</translation>
    </message>
    <message>
        <source>The connection was lost, with no close frame.</source>
        <translation>Mất kết nối, không có frame đóng.</translation>
    </message>
    <message>
        <source>The server refused the key, the token or the origin.</source>
        <translation>Máy chủ từ chối khóa, token hoặc origin.</translation>
    </message>
    <message>
        <source>A message was too large.</source>
        <translation>Có tin nhắn quá lớn.</translation>
    </message>
    <message>
        <source>The client did not answer the heartbeat, and should reconnect.</source>
        <translation>Client không trả lời heartbeat và nên kết nối lại.</translation>
    </message>
    <message>
        <source>The connection was closed with the code %1.</source>
        <translation>Kết nối đã đóng với mã %1.</translation>
    </message>
    <message>
        <source>A binary frame, shown in hexadecimal. Neither protocol has those.</source>
        <translation>Frame nhị phân, hiện ở dạng thập lục phân. Cả hai giao thức đều không có loại này.</translation>
    </message>
    <message>
        <source>The frame is not JSON, so it is shown as it came.</source>
        <translation>Frame không phải JSON nên được hiện nguyên dạng.</translation>
    </message>
    <message>
        <source>The connection has not shown either protocol, so the fields are not explained.</source>
        <translation>Chưa nhận ra giao thức của kết nối nên các trường không được giải thích.</translation>
    </message>
    <message>
        <source>This side of the protocol has no such frame, so the fields are not explained.</source>
        <translation>Phía này của giao thức không có frame như vậy nên các trường không được giải thích.</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Các trường</translation>
    </message>
    <message>
        <source>missing: %1</source>
        <translation>thiếu: %1</translation>
    </message>
    <message>
        <source>The connection has ended. The browser tells neither the code nor which side closed it.</source>
        <translation>Kết nối đã kết thúc. Trình duyệt không cho biết mã cũng như bên nào đã đóng.</translation>
    </message>
    <message>
        <source>The agent’s own work, as the recording keeps it. It was on no connection.</source>
        <translation>Công việc của chính agent, như bản ghi lưu lại. Nó không đi qua kết nối nào.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::StageView</name>
    <message>
        <source>Widget</source>
        <translation>Widget</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>Client</translation>
    </message>
    <message>
        <source>Connection lost. Reconnecting…</source>
        <translation>Mất kết nối. Đang kết nối lại…</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Người duyệt</translation>
    </message>
    <message>
        <source>Visitor</source>
        <translation>Khách</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::StationNotices</name>
    <message>
        <source>%1
The last good version stays in force until the file is mended.</source>
        <translation>%1
Phiên bản hợp lệ gần nhất vẫn có hiệu lực đến khi tệp được sửa.</translation>
    </message>
    <message>
        <source>%1
Turns end in an error until the data folder can be written again.</source>
        <translation>%1
Các lượt sẽ kết thúc bằng lỗi cho đến khi ghi lại được vào thư mục dữ liệu.</translation>
    </message>
    <message>
        <source>This workspace wants to start MCP servers on this computer. Their tools are missing until you allow that.</source>
        <translation>Workspace này muốn chạy máy chủ MCP trên máy này. Công cụ của chúng chỉ có sau khi bạn cho phép.</translation>
    </message>
    <message>
        <source>Review the commands…</source>
        <translation>Xem các lệnh…</translation>
    </message>
    <message>
        <source>%1
It resumes by itself when there is room.</source>
        <translation>%1
Việc ghi sẽ tự tiếp tục khi có chỗ trống.</translation>
    </message>
    <message>
        <source>Recording has resumed. The frames that passed while it was stopped are not in the trace.</source>
        <translation>Đã tiếp tục ghi. Các khung đi qua trong lúc dừng không có trong trace.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::StepList</name>
    <message>
        <source>Steps and their results</source>
        <translation>Các bước và kết quả</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Bước</translation>
    </message>
    <message>
        <source>Op</source>
        <translation>Thao tác</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Đích</translation>
    </message>
    <message>
        <source>Value sent</source>
        <translation>Giá trị đã gửi</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Kết quả</translation>
    </message>
    <message>
        <source>Value read back</source>
        <translation>Giá trị đọc lại</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Phần tử</translation>
    </message>
    <message>
        <source>not tried</source>
        <translation>chưa thử</translation>
    </message>
    <message>
        <source>no reply</source>
        <translation>không phản hồi</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>ok</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>thất bại</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Bước %1: %2</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Suggestions</name>
    <message>
        <source>Write a message. Every frame it causes appears in the trace.</source>
        <translation>Hãy viết tin nhắn. Mọi frame phát sinh sẽ hiện trong trace.</translation>
    </message>
    <message>
        <source>Write a message, or try one of these:</source>
        <translation>Hãy viết tin nhắn, hoặc thử một gợi ý sau:</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TeamBar</name>
    <message>
        <source>The request has not changed hands. %1</source>
        <translation>Yêu cầu chưa được chuyển. %1</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Dòng thời gian</translation>
    </message>
    <message>
        <source>Scroll or press + and − to zoom, drag to move, double-click or press 0 to see it all. Click a bar, or use the arrow keys, to select its frame.</source>
        <translation>Cuộn hoặc nhấn + và − để thu phóng, kéo để di chuyển, nhấp đúp hoặc nhấn 0 để xem toàn bộ. Nhấp vào một thanh hoặc dùng phím mũi tên để chọn frame của nó.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TimelineScene</name>
    <message>
        <source>Turns</source>
        <translation>Lượt</translation>
    </message>
    <message>
        <source>Prefetch</source>
        <translation>Prefetch</translation>
    </message>
    <message>
        <source>Page action</source>
        <translation>Thao tác trang</translation>
    </message>
    <message>
        <source>%1 · %2 · %3 · deadline %4</source>
        <translation>%1 · %2 · %3 · hạn %4</translation>
    </message>
    <message>
        <source>no reply</source>
        <translation>không phản hồi</translation>
    </message>
    <message>
        <source>%1, late</source>
        <translation>%1, trễ</translation>
    </message>
    <message>
        <source>deadline</source>
        <translation>thời hạn</translation>
    </message>
    <message>
        <source>Model, tools</source>
        <translation>Mô hình, công cụ</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TraceActions</name>
    <message>
        <source>Open trace…</source>
        <translation>Mở trace…</translation>
    </message>
    <message>
        <source>Recordings…</source>
        <translation>Bản ghi…</translation>
    </message>
    <message>
        <source>Back to live</source>
        <translation>Về trực tiếp</translation>
    </message>
    <message>
        <source>Export all frames…</source>
        <translation>Xuất mọi frame…</translation>
    </message>
    <message>
        <source>Export shown frames…</source>
        <translation>Xuất các frame đang hiện…</translation>
    </message>
    <message>
        <source>Filter frames</source>
        <translation>Lọc frame</translation>
    </message>
    <message>
        <source>Next finding</source>
        <translation>Vấn đề tiếp theo</translation>
    </message>
    <message>
        <source>Previous finding</source>
        <translation>Vấn đề trước</translation>
    </message>
    <message>
        <source>Follow the newest frames</source>
        <translation>Bám theo frame mới nhất</translation>
    </message>
    <message>
        <source>Pause the trace</source>
        <translation>Tạm dừng trace</translation>
    </message>
    <message>
        <source>Clear the trace</source>
        <translation>Dọn trace</translation>
    </message>
    <message>
        <source>Show cleared frames</source>
        <translation>Hiện các frame đã dọn</translation>
    </message>
    <message>
        <source>Fold tokens</source>
        <translation>Gộp token</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Dòng thời gian</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TraceFiles</name>
    <message>
        <source>Progress</source>
        <translation>Tiến độ</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Đang mở %1…</translation>
    </message>
    <message>
        <source>Showing the file %1.</source>
        <translation>Đang xem tệp %1.</translation>
    </message>
    <message>
        <source>JSON Lines, a frame a line (*.jsonl)</source>
        <translation>JSON Lines, mỗi dòng một frame (*.jsonl)</translation>
    </message>
    <message>
        <source>Export the trace</source>
        <translation>Xuất trace</translation>
    </message>
    <message>
        <source>HAR, for browsers&apos; developer tools (*.har)</source>
        <translation>HAR, cho công cụ nhà phát triển của trình duyệt (*.har)</translation>
    </message>
    <message>
        <source>Open a trace</source>
        <translation>Mở trace</translation>
    </message>
    <message>
        <source>Traces (*.har *.jsonl *.ndjson *.json)</source>
        <translation>Trace (*.har *.jsonl *.ndjson *.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Mọi tệp (*)</translation>
    </message>
    <message>
        <source>Showing the recording “%1” of %2.</source>
        <translation>Đang xem bản ghi “%1” (%2).</translation>
    </message>
    <message>
        <source>Exporting to %1…</source>
        <translation>Đang xuất ra %1…</translation>
    </message>
    <message>
        <source>Exported to %1, with credentials unmasked.</source>
        <translation>Đã xuất ra %1, không che thông tin xác thực.</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Đã xuất ra %1.</translation>
    </message>
    <message>
        <source>Another file is still being read or written. Wait for it or cancel it, then try again.</source>
        <translation>Một tệp khác đang được đọc hoặc ghi. Hãy chờ hoặc hủy, rồi thử lại.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>A report that opens in any browser (*.html)</source>
        <translation>Báo cáo mở được trong mọi trình duyệt (*.html)</translation>
    </message>
    <message>
        <source>OTLP, for Jaeger or Langfuse (*.otlp.json)</source>
        <translation>OTLP, cho Jaeger hoặc Langfuse (*.otlp.json)</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TraceModel</name>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Thời gian</translation>
    </message>
    <message>
        <source>Conn</source>
        <translation>K.nối</translation>
    </message>
    <message>
        <source>Dir</source>
        <translation>Chiều</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Loại</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Tóm tắt</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Độ trễ</translation>
    </message>
    <message>
        <source>opened</source>
        <translation>đã mở</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>đã đóng</translation>
    </message>
    <message>
        <source>client to server</source>
        <translation>client tới máy chủ</translation>
    </message>
    <message>
        <source>server to client</source>
        <translation>máy chủ tới client</translation>
    </message>
    <message>
        <source>Folded. Click the arrow or press Right to see each frame.</source>
        <translation>Đã gộp. Nhấp mũi tên hoặc nhấn phím Phải để xem từng frame.</translation>
    </message>
    <message>
        <source>Since frame %1</source>
        <translation>Tính từ frame %1</translation>
    </message>
    <message>
        <source>inside the agent</source>
        <translation>bên trong agent</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TraceNotices</name>
    <message>
        <source>Show all frames</source>
        <translation>Hiện mọi frame</translation>
    </message>
    <message>
        <source>The inspector shows a frame that the table now hides.</source>
        <translation>Khung chi tiết đang hiện một frame bị ẩn trong bảng.</translation>
    </message>
    <message>
        <source>Paused. Traffic goes on and is still recorded.</source>
        <translation>Đã tạm dừng. Dữ liệu vẫn được truyền và ghi lại.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Tiếp tục</translation>
    </message>
    <message>
        <source>Earlier frames are hidden. They stay in the recording.</source>
        <translation>Các frame trước đó đã ẩn, nhưng vẫn còn trong bản ghi.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Hoàn tác</translation>
    </message>
    <message>
        <source>Reading the recording…</source>
        <translation>Đang đọc bản ghi…</translation>
    </message>
    <message>
        <source>The recording cannot be read</source>
        <translation>Không đọc được bản ghi</translation>
    </message>
    <message>
        <source>This recording is empty</source>
        <translation>Bản ghi này trống</translation>
    </message>
    <message>
        <source>Nothing connected during that run.</source>
        <translation>Không có kết nối nào trong lần chạy đó.</translation>
    </message>
    <message>
        <source>No frames yet</source>
        <translation>Chưa có frame nào</translation>
    </message>
    <message>
        <source>Send a message in the chat, or connect your own widget to this server. You can also drop a HAR or JSONL file here.</source>
        <translation>Hãy gửi tin nhắn trong khung trò chuyện, hoặc kết nối widget của bạn tới máy chủ này. Bạn cũng có thể thả tệp HAR hoặc JSONL vào đây.</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>Không có vấn đề</translation>
    </message>
    <message>
        <source>No frame so far breaks a rule of its protocol.</source>
        <translation>Đến giờ chưa frame nào vi phạm quy tắc giao thức.</translation>
    </message>
    <message>
        <source>No frame matches</source>
        <translation>Không frame nào khớp</translation>
    </message>
    <message>
        <source>The filter, the buttons beside it, or the choice of connection hides them all.</source>
        <translation>Bộ lọc, các nút bên cạnh hoặc kết nối đã chọn đang ẩn hết các frame.</translation>
    </message>
    <message>
        <source>No new frames</source>
        <translation>Không có frame mới</translation>
    </message>
    <message>
        <source>Frames appear here as they come.</source>
        <translation>Frame sẽ hiện ở đây ngay khi đến.</translation>
    </message>
    <message>
        <source>The filter is too slow</source>
        <translation>Bộ lọc quá chậm</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TraceStatus</name>
    <message>
        <source>none</source>
        <translation>không có</translation>
    </message>
    <message>
        <source>Showing</source>
        <translation>Đang hiện</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Vấn đề</translation>
    </message>
    <message>
        <source>Choose whose frames the trace shows</source>
        <translation>Chọn kết nối có frame hiện trong trace</translation>
    </message>
    <message>
        <source>frames/s</source>
        <translation>frame/s</translation>
    </message>
    <message>
        <source>Show only the frames with findings</source>
        <translation>Chỉ hiện frame có vấn đề</translation>
    </message>
    <message numerus="yes">
        <source>connections</source>
        <translation>
            <numerusform>kết nối</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>frames</source>
        <translation>
            <numerusform>frame</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading… %1 %</source>
        <translation>Đang đọc… %1 %</translation>
    </message>
    <message>
        <source>Secrets masked</source>
        <translation>Đã che bí mật</translation>
    </message>
    <message>
        <source>Secrets are kept in this trace</source>
        <translation>Trace này không che bí mật</translation>
    </message>
    <message numerus="yes">
        <source>%Ln errors</source>
        <translation>
            <numerusform>%Ln lỗi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln late replies</source>
        <translation>
            <numerusform>%Ln phản hồi trễ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warnings</source>
        <translation>
            <numerusform>%Ln cảnh báo</numerusform>
        </translation>
    </message>
    <message>
        <source>All connections</source>
        <translation>Mọi kết nối</translation>
    </message>
    <message>
        <source>The simulator</source>
        <translation>Trình mô phỏng</translation>
    </message>
    <message>
        <source>%1 (closed)</source>
        <translation>%1 (đã đóng)</translation>
    </message>
    <message>
        <source>For an older one, filter with conn:c1</source>
        <translation>Với kết nối cũ hơn, hãy lọc bằng conn:c1</translation>
    </message>
    <message>
        <source>simulator</source>
        <translation>trình mô phỏng</translation>
    </message>
    <message>
        <source>all connections</source>
        <translation>mọi kết nối</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TraceTable</name>
    <message>
        <source>Frames</source>
        <translation>Số frame</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TraceToolBar</name>
    <message>
        <source>Trace</source>
        <translation>Trace</translation>
    </message>
    <message>
        <source>Recordings and files</source>
        <translation>Bản ghi và tệp</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Xuất</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tất cả</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>Client</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Máy chủ</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Bridge</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Vấn đề</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TranscriptView</name>
    <message>
        <source>The agent is working…</source>
        <translation>Agent đang làm việc…</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Hội thoại</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TransportBar</name>
    <message>
        <source>Reset</source>
        <translation>Đặt lại</translation>
    </message>
    <message>
        <source>Back to the start (Home)</source>
        <translation>Về đầu (Home)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Phát</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Phát hoặc tạm dừng (Space)</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Bước</translation>
    </message>
    <message>
        <source>To the next caption (Page Down). Page Up goes back a scene.</source>
        <translation>Tới chú thích tiếp theo (Page Down). Page Up lùi một cảnh.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Tạm dừng</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Kịch bản</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Mở</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tốc độ</translation>
    </message>
    <message>
        <source>Present shows the names of frames, and never their keys or tokens.</source>
        <translation>Trình chiếu chỉ hiện tên frame, không bao giờ hiện khóa hay token.</translation>
    </message>
    <message>
        <source>Secrets masked</source>
        <translation>Đã che bí mật</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>Toàn màn hình (F11)</translation>
    </message>
    <message>
        <source>Save as a video</source>
        <translation>Lưu thành video</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Hiển thị</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TryToolDialog</name>
    <message>
        <source>Try a tool</source>
        <translation>Thử một công cụ</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Công cụ</translation>
    </message>
    <message>
        <source>No tool to try</source>
        <translation>Không có công cụ nào để thử</translation>
    </message>
    <message>
        <source>Add one under tools or mcpServers in the workspace. An MCP server’s tools appear once it has been allowed to start.</source>
        <translation>Hãy thêm công cụ vào tools hoặc mcpServers trong không gian làm việc. Công cụ của máy chủ MCP sẽ xuất hiện khi máy chủ đó được phép chạy.</translation>
    </message>
    <message>
        <source>This makes a real call</source>
        <translation>Đây là lệnh gọi thật</translation>
    </message>
    <message>
        <source>It is judged, approved and audited like an agent’s. The request and the answer appear here, with keys hidden.</source>
        <translation>Lệnh gọi được xét, phê duyệt và ghi nhật ký như của agent. Yêu cầu và phản hồi sẽ hiện ở đây, với các khóa được ẩn.</translation>
    </message>
    <message>
        <source>For which customer</source>
        <translation>Cho khách hàng nào</translation>
    </message>
    <message>
        <source>Empty for a visitor who is not signed in</source>
        <translation>Để trống nếu khách chưa đăng nhập</translation>
    </message>
    <message>
        <source>Calling %1…</source>
        <translation>Đang gọi %1…</translation>
    </message>
    <message>
        <source>This call needs approval, and nothing is sent until it has it.</source>
        <translation>Lệnh gọi này cần được phê duyệt; trước đó sẽ không gửi gì.</translation>
    </message>
    <message>
        <source>Go to Approvals</source>
        <translation>Đến Phê duyệt</translation>
    </message>
    <message>
        <source>The outcome is unknown. The call may have had its effect.</source>
        <translation>Không rõ kết quả. Lệnh gọi có thể đã có hiệu lực.</translation>
    </message>
    <message>
        <source>An agent would get this as the tool’s result.</source>
        <translation>Agent sẽ nhận nội dung này làm kết quả của công cụ.</translation>
    </message>
    <message>
        <source>An agent would get this as an error.</source>
        <translation>Agent sẽ nhận nội dung này như một lỗi.</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Yêu cầu</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Phản hồi</translation>
    </message>
    <message>
        <source>Edit in a form</source>
        <translation>Sửa bằng biểu mẫu</translation>
    </message>
    <message>
        <source>Edit as JSON</source>
        <translation>Sửa dạng JSON</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Dừng</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Chạy</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::UnreadNotice</name>
    <message>
        <source>New messages from the visitor</source>
        <translation>Tin nhắn mới của khách</translation>
    </message>
    <message>
        <source>The earlier ones are in the conversation.</source>
        <translation>Các tin trước đó nằm trong hội thoại.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::VideoEncoder</name>
    <message>
        <source>A video needs ffmpeg, which was not found. Install it (on Debian: sudo apt install ffmpeg), or set DRAWBRIDGE_FFMPEG to its path.</source>
        <translation>Cần ffmpeg để tạo video, nhưng không tìm thấy. Hãy cài đặt (trên Debian: sudo apt install ffmpeg) hoặc đặt DRAWBRIDGE_FFMPEG thành đường dẫn của nó.</translation>
    </message>
    <message>
        <source>A video&apos;s name must end in .mp4 or .gif, which %1 does not.</source>
        <translation>Tên video phải kết thúc bằng .mp4 hoặc .gif, còn %1 thì không.</translation>
    </message>
    <message>
        <source>A temporary folder cannot be made: %1</source>
        <translation>Không tạo được thư mục tạm: %1</translation>
    </message>
    <message>
        <source>ffmpeg has failed: %1</source>
        <translation>ffmpeg gặp lỗi: %1</translation>
    </message>
    <message>
        <source>it gave no reason.</source>
        <translation>không rõ lý do.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::VideoExport</name>
    <message>
        <source>A video can last at most %1 minutes.</source>
        <translation>Video chỉ được dài tối đa %1 phút.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::VisitorComposer</name>
    <message>
        <source>Stop the agent</source>
        <translation>Dừng agent</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Gửi</translation>
    </message>
    <message>
        <source>Your message was not confirmed. %1</source>
        <translation>Tin nhắn của bạn chưa được xác nhận. %1</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::WorkPanel</name>
    <message>
        <source>What was sent, and what came back</source>
        <translation>Nội dung đã gửi và nhận lại</translation>
    </message>
    <message>
        <source>Time and usage</source>
        <translation>Thời gian và mức dùng</translation>
    </message>
    <message>
        <source>Where the time went</source>
        <translation>Thời gian đã dùng vào đâu</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Workbench</name>
    <message>
        <source>Debug</source>
        <translation>Gỡ lỗi</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>Đang lắng nghe</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Phê duyệt</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Trình chiếu</translation>
    </message>
    <message>
        <source>P&amp;resent</source>
        <translation>T&amp;rình chiếu</translation>
    </message>
    <message>
        <source>Play this &amp;recording</source>
        <translation>&amp;Phát bản ghi này</translation>
    </message>
    <message>
        <source>Open a &amp;demo or a playlist…</source>
        <translation>&amp;Mở demo hoặc danh sách phát…</translation>
    </message>
    <message>
        <source>&amp;Trace</source>
        <translation>&amp;Trace</translation>
    </message>
    <message>
        <source>Recent traces</source>
        <translation>Trace gần đây</translation>
    </message>
    <message>
        <source>&amp;Simulator</source>
        <translation>&amp;Mô phỏng</translation>
    </message>
    <message>
        <source>Write a &amp;message</source>
        <translation>&amp;Viết tin nhắn</translation>
    </message>
    <message>
        <source>&amp;New conversation</source>
        <translation>&amp;Hội thoại mới</translation>
    </message>
    <message>
        <source>Chat &amp;settings…</source>
        <translation>&amp;Cài đặt trò chuyện…</translation>
    </message>
    <message>
        <source>&amp;Open a page…</source>
        <translation>&amp;Mở trang…</translation>
    </message>
    <message>
        <source>&amp;Reset the page</source>
        <translation>Đặt &amp;lại trang</translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation>&amp;Công cụ</translation>
    </message>
    <message>
        <source>&amp;Faults and composer</source>
        <translation>&amp;Sự cố và soạn frame</translation>
    </message>
    <message>
        <source>Connect your &amp;widget…</source>
        <translation>Kết nối &amp;widget của bạn…</translation>
    </message>
    <message>
        <source>&amp;Proxy…</source>
        <translation>&amp;Proxy…</translation>
    </message>
    <message>
        <source>&amp;Check a server…</source>
        <translation>&amp;Kiểm tra máy chủ…</translation>
    </message>
    <message>
        <source>&amp;Replay a recording…</source>
        <translation>Phát &amp;lại bản ghi…</translation>
    </message>
    <message>
        <source>&amp;Panes</source>
        <translation>&amp;Khung</translation>
    </message>
    <message>
        <source>&amp;Next pane</source>
        <translation>Khung &amp;tiếp theo</translation>
    </message>
    <message>
        <source>&amp;Reset their sizes</source>
        <translation>Đặt &amp;lại kích thước</translation>
    </message>
    <message>
        <source>Use a free port</source>
        <translation>Dùng cổng trống</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Thử lại</translation>
    </message>
    <message>
        <source>A widget was refused, because the workspace does not list its origin.</source>
        <translation>Một widget bị từ chối vì origin của nó không có trong workspace.</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Xem…</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Proxy</translation>
    </message>
    <message>
        <source>&amp;Try a tool…</source>
        <translation>Thử một &amp;công cụ…</translation>
    </message>
    <message>
        <source>Chec&amp;k a widget…</source>
        <translation>Kiểm tra wid&amp;get…</translation>
    </message>
    <message>
        <source>Co&amp;mpare traces…</source>
        <translation>S&amp;o sánh trace…</translation>
    </message>
</context>
</TS>
