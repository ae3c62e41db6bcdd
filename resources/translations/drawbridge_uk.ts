<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="uk" sourcelanguage="en">
<context>
    <name>ActivityView</name>
    <message>
        <source>Attachments · %1 of %2 read</source>
        <translation>Вкладення · прочитано %1 із %2</translation>
    </message>
    <message>
        <source>Worked on the page · %1 of %2 steps done</source>
        <translation>Робота на сторінці · виконано кроків: %1 із %2</translation>
    </message>
    <message>
        <source>Working on the page · %1 of %2 steps done</source>
        <translation>Триває робота на сторінці · кроків: %1 із %2</translation>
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
        <translation>«%1» не є адресою http, https або file.</translation>
    </message>
</context>
<context>
    <name>ApprovalCardView</name>
    <message>
        <source>The server did not take that decision: %1</source>
        <translation>Сервер не прийняв цього рішення: %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>“%1” will use</source>
        <translation>«%1» використає</translation>
    </message>
    <message>
        <source>“%1”, as edited</source>
        <translation>«%1», зі змінами</translation>
    </message>
    <message>
        <source>“%1”, as requested</source>
        <translation>«%1», як у запиті</translation>
    </message>
    <message>
        <source>This request has ended</source>
        <translation>Цей запит завершено</translation>
    </message>
    <message>
        <source>Waiting for an operator</source>
        <translation>Очікує на оператора</translation>
    </message>
    <message>
        <source>Sending your decision…</source>
        <translation>Ваше рішення надсилається…</translation>
    </message>
    <message>
        <source>The agent asks for your approval</source>
        <translation>Агент просить вашого схвалення</translation>
    </message>
    <message>
        <source>The agent asks for your approval: %1 of %2 left to decide</source>
        <translation>Агент просить вашого схвалення: лишилося %1 із %2</translation>
    </message>
    <message>
        <source>Only an operator can decide this one.</source>
        <translation>Це може вирішити лише оператор.</translation>
    </message>
    <message>
        <source>Nobody decided in time, so it did not run.</source>
        <translation>Ніхто не вирішив вчасно, тому не виконано.</translation>
    </message>
    <message>
        <source>Withdrawn, so it did not run.</source>
        <translation>Відкликано, тому не виконано.</translation>
    </message>
    <message>
        <source>It can no longer be decided from here.</source>
        <translation>Звідси ухвалити рішення вже не можна.</translation>
    </message>
    <message>
        <source>Decided by %1.</source>
        <translation>Автор рішення: %1.</translation>
    </message>
    <message>
        <source>It has been decided.</source>
        <translation>Рішення вже ухвалено.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Approved.</source>
        <translation>Схвалено.</translation>
    </message>
    <message>
        <source>Approved with changes.</source>
        <translation>Схвалено зі змінами.</translation>
    </message>
    <message>
        <source>Answered, so it did not run.</source>
        <translation>Надано відповідь, тому не виконано.</translation>
    </message>
    <message>
        <source>Rejected, so it did not run.</source>
        <translation>Відхилено, тому не виконано.</translation>
    </message>
    <message>
        <source>%1:%2 left</source>
        <translation>ще %1:%2</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>Value</source>
        <translation>Значення</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Так</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Ні</translation>
    </message>
    <message>
        <source>Empty list</source>
        <translation>Порожній список</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Немає значення</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Порожньо</translation>
    </message>
</context>
<context>
    <name>Brand</name>
    <message>
        <source>must be a colour in quotes, such as &quot;#c2410c&quot;</source>
        <translation>має бути кольором у лапках, як-от &quot;#c2410c&quot;</translation>
    </message>
    <message>
        <source>must have at most %1 characters</source>
        <translation>має містити символів не більше ніж %1</translation>
    </message>
</context>
<context>
    <name>Captions</name>
    <message>
        <source>the new element</source>
        <translation>новий елемент</translation>
    </message>
    <message>
        <source>%1 (row %2)</source>
        <translation>%1 (рядок %2)</translation>
    </message>
    <message>
        <source>Apply “%1” to %2</source>
        <translation>Застосувати «%1»: %2</translation>
    </message>
    <message>
        <source>Press “%1”</source>
        <translation>Натиснути «%1»</translation>
    </message>
    <message>
        <source>Tick “%1”</source>
        <translation>Позначити «%1»</translation>
    </message>
    <message>
        <source>Untick “%1”</source>
        <translation>Зняти позначку «%1»</translation>
    </message>
    <message>
        <source>Fill in %1</source>
        <translation>Заповнити: %1</translation>
    </message>
    <message>
        <source>Set %1 to “%2”</source>
        <translation>%1: задати «%2»</translation>
    </message>
    <message>
        <source>Scroll to “%1”</source>
        <translation>Прокрутити до «%1»</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Прокрутити вгору</translation>
    </message>
    <message>
        <source>Scroll to the top</source>
        <translation>Прокрутити на початок</translation>
    </message>
    <message>
        <source>Scroll to the bottom</source>
        <translation>Прокрутити в кінець</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Прокрутити вниз</translation>
    </message>
</context>
<context>
    <name>Cases</name>
    <message>
        <source>must not be blank</source>
        <translation>не може бути порожнім</translation>
    </message>
</context>
<context>
    <name>Checkup</name>
    <message>
        <source>beyond loopback, this needs tls or behind_tls_proxy</source>
        <translation>поза loopback потрібен tls або behind_tls_proxy</translation>
    </message>
    <message>
        <source>the environment variable %1 is not set</source>
        <translation>змінну середовища %1 не задано</translation>
    </message>
    <message>
        <source>must be the name of an environment variable that is set, and not the key itself</source>
        <translation>має бути назвою заданої змінної середовища, а не самим ключем</translation>
    </message>
    <message>
        <source>there is no folder %1</source>
        <translation>теки %1 немає</translation>
    </message>
    <message>
        <source>there is no program %1</source>
        <translation>програми %1 немає</translation>
    </message>
</context>
<context>
    <name>Client</name>
    <message>
        <source>“%1” is not a ws:// or wss:// address.</source>
        <translation>«%1» не є адресою ws:// або wss://.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Не вдається прочитати %1: %2</translation>
    </message>
    <message>
        <source>%1 is over %2. Put it on a web server and attach its address.</source>
        <translation>%1 перевищує %2. Розмістіть файл на вебсервері й долучіть його адресу.</translation>
    </message>
    <message>
        <source>Inline file (%1)</source>
        <translation>Вбудований файл (%1)</translation>
    </message>
    <message>
        <source>%1 speaks the session protocol, which takes a token and no widget key.</source>
        <translation>%1 працює за протоколом сеансів, якому потрібен токен, а не ключ віджета.</translation>
    </message>
</context>
<context>
    <name>Codec</name>
    <message>
        <source>must be %1, not %2</source>
        <translation>очікується %1, а не %2</translation>
    </message>
    <message>
        <source>must be one of %1, not &quot;%2&quot;</source>
        <translation>має бути одним із %1, а не &quot;%2&quot;</translation>
    </message>
    <message>
        <source>is required</source>
        <translation>є обов’язковим</translation>
    </message>
    <message>
        <source>unknown key; the keys here are %1</source>
        <translation>невідомий ключ; тут можливі ключі %1</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2</source>
        <translation>має бути цілим числом від %1 до %2</translation>
    </message>
</context>
<context>
    <name>DataFolder</name>
    <message>
        <source>%1 seems to have moved, and may have data from before. Choose its data folder once, and the choice is remembered.</source>
        <translation>Схоже, %1 переміщено, і в нього можуть бути попередні дані. Виберіть його теку даних один раз, і вибір буде збережено.</translation>
    </message>
    <message>
        <source>To go on with earlier data: --data &quot;%1&quot;</source>
        <translation>Щоб продовжити з попередніми даними: --data &quot;%1&quot;</translation>
    </message>
    <message>
        <source>To begin with none: --data &quot;%1&quot;</source>
        <translation>Щоб почати без даних: --data &quot;%1&quot;</translation>
    </message>
</context>
<context>
    <name>DemoFile</name>
    <message>
        <source>has no site, which the widget protocol needs</source>
        <translation>не має сайту, потрібного для протоколу віджета</translation>
    </message>
    <message>
        <source>a scene takes only one of say, visit, confirm and decide</source>
        <translation>сцена може містити лише одне з say, visit, confirm і decide</translation>
    </message>
    <message>
        <source>must be the type of a frame, or %1</source>
        <translation>має бути типом кадру або %1</translation>
    </message>
    <message>
        <source>nobody in a demo could let a held frame go</source>
        <translation>у демо нікому відпустити притриманий кадр</translation>
    </message>
    <message>
        <source>must list from 1 to %1 scenes</source>
        <translation>кількість сцен має бути від 1 до %1</translation>
    </message>
    <message>
        <source>needs the widget protocol</source>
        <translation>потребує протоколу віджета</translation>
    </message>
    <message>
        <source>must list from 1 to %1 demos</source>
        <translation>кількість демо має бути від 1 до %1</translation>
    </message>
    <message>
        <source>%1 cannot be read</source>
        <translation>%1 неможливо прочитати</translation>
    </message>
    <message>
        <source>the sample shop needs the demo workspace</source>
        <translation>зразковій крамниці потрібен демонстраційний робочий простір</translation>
    </message>
</context>
<context>
    <name>DeskKeys</name>
    <message>
        <source>Approve</source>
        <translation>Схвалити</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Змінити</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Відхилити</translation>
    </message>
    <message>
        <source>Reply to the agent</source>
        <translation>Відповісти агентові</translation>
    </message>
    <message>
        <source>Send the edit, rejection or reply</source>
        <translation>Надіслати зміни, відмову або відповідь</translation>
    </message>
    <message>
        <source>Go back without sending</source>
        <translation>Повернутися, не надсилаючи</translation>
    </message>
    <message>
        <source>Take the request, or let go of it</source>
        <translation>Узяти запит або відпустити його</translation>
    </message>
    <message>
        <source>Hand it on to a colleague</source>
        <translation>Передати колезі</translation>
    </message>
    <message>
        <source>Escalate it to a group</source>
        <translation>Передати вище, групі</translation>
    </message>
    <message>
        <source>Write to the visitor</source>
        <translation>Написати відвідувачеві</translation>
    </message>
    <message>
        <source>Open the waiting requests</source>
        <translation>Відкрити чергу</translation>
    </message>
    <message>
        <source>Open History</source>
        <translation>Відкрити історію</translation>
    </message>
    <message>
        <source>Open the failed calls</source>
        <translation>Відкрити збої</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Пошук</translation>
    </message>
    <message>
        <source>Go to the first request that waits</source>
        <translation>Перейти до першого запиту в черзі</translation>
    </message>
    <message>
        <source>Scroll the request down</source>
        <translation>Прокрутити запит униз</translation>
    </message>
    <message>
        <source>Scroll the request up</source>
        <translation>Прокрутити запит угору</translation>
    </message>
    <message>
        <source>Show this list</source>
        <translation>Показати цей список</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Клавіатурні скорочення</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрити</translation>
    </message>
</context>
<context>
    <name>Dialer</name>
    <message>
        <source>This is not a WebSocket address. One looks like ws://127.0.0.1:8787/ws, or starts with wss://.</source>
        <translation>Це не адреса WebSocket. Вона має вигляд ws://127.0.0.1:8787/ws або починається з wss://.</translation>
    </message>
    <message>
        <source>%1 does not speak HTTP. Check the port, and whether it needs wss://.</source>
        <translation>%1 не відповідає за протоколом HTTP. Перевірте порт і чи не потрібно wss://.</translation>
    </message>
    <message>
        <source>%1 answered HTTP %2 (%3) in place of opening a WebSocket. Check the path, the origin and the credentials.</source>
        <translation>%1 відповів HTTP %2 (%3) замість відкрити WebSocket. Перевірте шлях, origin і облікові дані.</translation>
    </message>
    <message>
        <source>Nothing is listening at %1. Start the server, or check the address.</source>
        <translation>За адресою %1 ніхто не відповідає. Запустіть сервер або перевірте адресу.</translation>
    </message>
    <message>
        <source>There is no host named %1. Check the address.</source>
        <translation>Вузла з назвою %1 не існує. Перевірте адресу.</translation>
    </message>
    <message>
        <source>%1 hung up without an answer. Check whether it needs ws:// or wss://.</source>
        <translation>%1 розірвав з’єднання без відповіді. Перевірте, що йому потрібно: ws:// чи wss://.</translation>
    </message>
    <message>
        <source>No secure connection to %1: %2. If its certificate is private, name the CA file; if it has no TLS, use ws://.</source>
        <translation>Немає захищеного з’єднання з %1: %2. Якщо його сертифікат приватний, вкажіть файл CA; якщо він без TLS, використовуйте ws://.</translation>
    </message>
    <message>
        <source>Cannot connect to %1: %2</source>
        <translation>Не вдається з’єднатися з %1: %2</translation>
    </message>
    <message>
        <source>%1 did not answer in time. Check the address, and that no firewall is in the way.</source>
        <translation>%1 не відповів вчасно. Перевірте адресу й чи не заважає брандмауер.</translation>
    </message>
    <message>
        <source>The program is shutting down.</source>
        <translation>Програма завершує роботу.</translation>
    </message>
    <message>
        <source>%1 did not complete the WebSocket handshake: its answer&apos;s %2 header is missing or wrong.</source>
        <translation>%1 не завершив рукостискання WebSocket: заголовок %2 у його відповіді відсутній або хибний.</translation>
    </message>
</context>
<context>
    <name>Diff</name>
    <message>
        <source>The comparison was cancelled.</source>
        <translation>Порівняння скасовано.</translation>
    </message>
    <message>
        <source>it has no turn of the widget protocol or the session protocol</source>
        <translation>у ньому немає ходів протоколу віджета чи протоколу сеансу</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>(нічого)</translation>
    </message>
    <message>
        <source>%1 (only in A, from #%2)</source>
        <translation>%1 (лише в A, від #%2)</translation>
    </message>
    <message>
        <source>%1 (only in B, from #%2)</source>
        <translation>%1 (лише в B, від #%2)</translation>
    </message>
    <message>
        <source>%1 (turn %2 of B)</source>
        <translation>%1 (хід %2 у B)</translation>
    </message>
    <message>
        <source>%1, only in A (#%2)</source>
        <translation>%1, лише в A (#%2)</translation>
    </message>
    <message>
        <source>%1, only in B (#%2)</source>
        <translation>%1, лише в B (#%2)</translation>
    </message>
    <message>
        <source>%1 (#%2 in A, #%3 in B)</source>
        <translation>%1 (#%2 в A, #%3 у B)</translation>
    </message>
    <message>
        <source>There may be more changes.</source>
        <translation>Змін може бути більше.</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Хід %1</translation>
    </message>
    <message>
        <source>Turns that are the same: %1. Changed: %2. Only in A: %3. Only in B: %4.</source>
        <translation>Однакових ходів: %1. Змінених: %2. Лише в A: %3. Лише в B: %4.</translation>
    </message>
</context>
<context>
    <name>Editing</name>
    <message>
        <source>%1: removed</source>
        <translation>%1: вилучено</translation>
    </message>
    <message>
        <source>%1: added, as %2</source>
        <translation>%1: додано значення %2</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Не задано</translation>
    </message>
    <message>
        <source>This is too long to change here, so it stays as it is.</source>
        <translation>Значення задовге, щоб змінювати його тут, тож воно залишиться як є.</translation>
    </message>
    <message>
        <source>Values as written</source>
        <translation>Значення, як їх записано</translation>
    </message>
    <message>
        <source>This cannot be read. Check its brackets and commas, and put words in double quotes.</source>
        <translation>Це не вдається прочитати. Перевірте дужки й коми, а слова візьміть у подвійні лапки.</translation>
    </message>
    <message>
        <source>Choose one from the list.</source>
        <translation>Виберіть зі списку.</translation>
    </message>
    <message>
        <source>The values must stand between { and }.</source>
        <translation>Значення мають стояти між { і }.</translation>
    </message>
    <message>
        <source>Nothing yet.</source>
        <translation>Поки нічого.</translation>
    </message>
    <message>
        <source>Not known until the error is put right.</source>
        <translation>Невідомо, доки не виправлено помилку.</translation>
    </message>
</context>
<context>
    <name>Expectations</name>
    <message>
        <source>There is no answer %1.</source>
        <translation>Відповіді %1 немає.</translation>
    </message>
    <message>
        <source>Answer %1 lacks “%2”. It is “%3”.</source>
        <translation>У відповіді %1 немає «%2». Вона така: «%3».</translation>
    </message>
    <message>
        <source>The page shows no field “%1”.</source>
        <translation>На сторінці немає поля «%1».</translation>
    </message>
    <message>
        <source>Several fields have the label “%1”. Name one by its id or its row.</source>
        <translation>Кілька полів мають підпис «%1». Назвіть одне за ідентифікатором або рядком.</translation>
    </message>
    <message>
        <source>“%1” is sensitive, so its value is never read.</source>
        <translation>Поле «%1» конфіденційне, тож його значення ніколи не читається.</translation>
    </message>
    <message>
        <source>“%1” holds “%2”, and not “%3”.</source>
        <translation>«%1» містить «%2», а не «%3».</translation>
    </message>
    <message>
        <source>The answers have the expected text.</source>
        <translation>Відповіді містять очікуваний текст.</translation>
    </message>
    <message>
        <source>The page ends with the expected values.</source>
        <translation>Наприкінці сторінка має очікувані значення.</translation>
    </message>
    <message>
        <source>The expected buttons were pressed, and no others.</source>
        <translation>Натиснуто очікувані кнопки й жодних інших.</translation>
    </message>
    <message>
        <source>Pressed: %1. Expected: %2.</source>
        <translation>Натиснуто: %1. Очікувалося: %2.</translation>
    </message>
    <message>
        <source>expects nothing: give answer, answers, values or pressed</source>
        <translation>нічого не очікує: вкажіть answer, answers, values або pressed</translation>
    </message>
</context>
<context>
    <name>Extract</name>
    <message>
        <source>Frame #%1 is not a manifest that answers a request.</source>
        <translation>Кадр №%1 не є маніфестом, що відповідає на запит.</translation>
    </message>
    <message>
        <source>The trace has no manifest.</source>
        <translation>У трасуванні немає маніфесту.</translation>
    </message>
    <message>
        <source>A page may have at most %1 elements.</source>
        <translation>Найбільша кількість елементів на сторінці: %1.</translation>
    </message>
    <message>
        <source>No element of the manifest has an id and a kind that Drawbridge knows. Map their names under dialect in the workspace.</source>
        <translation>Жоден елемент маніфесту не має id і виду, відомих Drawbridge. Зіставте їхні назви в розділі dialect робочого простору.</translation>
    </message>
    <message>
        <source>The manifest does not make a page: %1</source>
        <translation>З маніфесту не виходить сторінки: %1</translation>
    </message>
    <message>
        <source>A page made from frame #%1 of a trace. Elements left out for their shape: %2.</source>
        <translation>Сторінка, створена з кадру №%1 трасування. Елементів пропущено через їхню форму: %2.</translation>
    </message>
    <message>
        <source>The trace has no conversation.</source>
        <translation>У трасуванні немає розмови.</translation>
    </message>
    <message>
        <source>The trace has no conversation %1.</source>
        <translation>У трасуванні немає розмови %1.</translation>
    </message>
    <message>
        <source>The conversation has no answer to save.</source>
        <translation>У розмові немає відповіді, яку можна зберегти.</translation>
    </message>
    <message>
        <source>The conversation does not make a scenario: %1</source>
        <translation>З розмови не виходить сценарію: %1</translation>
    </message>
    <message>
        <source>A workspace whose agent repeats a recorded conversation.</source>
        <translation>Робочий простір, агент якого повторює записану розмову.</translation>
    </message>
    <message>
        <source>A page made from a real one. Its buttons do nothing until you say what they show or hide.</source>
        <translation>Сторінку створено зі справжньої. Її кнопки нічого не роблять, доки ви не вкажете, що вони показують чи ховають.</translation>
    </message>
    <message>
        <source>A dialect guessed from names. Check each line, then copy it into your workspace.</source>
        <translation>Діалект, вгаданий за назвами. Перевірте кожен рядок і скопіюйте його до робочого простору.</translation>
    </message>
    <message>
        <source>The frames have no name or word that is commonly used in place of ours.</source>
        <translation>У кадрах немає назв чи слів, які зазвичай уживають замість наших.</translation>
    </message>
    <message>
        <source>These were seen too. Add any that says what is a submit or a secret:</source>
        <translation>Трапилося також це. Додайте те, що позначає надсилання форми або секрет:</translation>
    </message>
    <message>
        <source>It cannot repeat these in full, until a dialect explains their fields:</source>
        <translation>Це не вдасться повторити повністю, доки діалект не пояснить поля:</translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>The faults cannot be added to %1 as it is laid out. Copy them as YAML, and paste them in yourself.</source>
        <translation>Збої не можна додати до %1 через те, як оформлено цей файл. Скопіюйте їх як YAML і вставте самі.</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>any value</source>
        <translation>будь-що</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 або %2</translation>
    </message>
    <message>
        <source>One decision for each requested action.</source>
        <translation>По одному рішенню на кожну запитану дію.</translation>
    </message>
    <message>
        <source>What was decided.</source>
        <translation>Що вирішено.</translation>
    </message>
    <message>
        <source>The tool runs with the arguments shown.</source>
        <translation>Інструмент виконується з показаними аргументами.</translation>
    </message>
    <message>
        <source>The tool runs with other arguments.</source>
        <translation>Інструмент виконується з іншими аргументами.</translation>
    </message>
    <message>
        <source>The tool&apos;s arguments.</source>
        <translation>Аргументи інструмента.</translation>
    </message>
    <message>
        <source>The tool does not run.</source>
        <translation>Інструмент не виконується.</translation>
    </message>
    <message>
        <source>Words for the agent.</source>
        <translation>Текст для агента.</translation>
    </message>
    <message>
        <source>The tool does not run, and the message is its result.</source>
        <translation>Інструмент не виконується, а його результатом стає повідомлення.</translation>
    </message>
    <message>
        <source>Empty: the text comes in deltas.</source>
        <translation>Порожньо: текст надходить у дельтах.</translation>
    </message>
    <message>
        <source>Names the approval request.</source>
        <translation>Ідентифікує запит на погодження.</translation>
    </message>
    <message>
        <source>The id of the tool call.</source>
        <translation>Id виклику інструмента.</translation>
    </message>
    <message>
        <source>The tool&apos;s name.</source>
        <translation>Назва інструмента.</translation>
    </message>
    <message>
        <source>The answer, as text.</source>
        <translation>Відповідь у вигляді тексту.</translation>
    </message>
    <message>
        <source>The model&apos;s reasoning.</source>
        <translation>Міркування моделі.</translation>
    </message>
    <message>
        <source>The agent calls a tool.</source>
        <translation>Агент викликає інструмент.</translation>
    </message>
    <message>
        <source>A label for people.</source>
        <translation>Підпис для людей.</translation>
    </message>
    <message>
        <source>What a tool gave back.</source>
        <translation>Що повернув інструмент.</translation>
    </message>
    <message>
        <source>Whether the tool succeeded.</source>
        <translation>Чи спрацював інструмент успішно.</translation>
    </message>
    <message>
        <source>The result, from a server that sends it whole.</source>
        <translation>Результат від сервера, який надсилає його цілим.</translation>
    </message>
    <message>
        <source>An attachment is being read.</source>
        <translation>Триває читання вкладення.</translation>
    </message>
    <message>
        <source>The attachment&apos;s address.</source>
        <translation>Адреса вкладення.</translation>
    </message>
    <message>
        <source>A tool call waits for a person&apos;s decision.</source>
        <translation>Виклик інструмента чекає на рішення людини.</translation>
    </message>
    <message>
        <source>The calls to decide.</source>
        <translation>Виклики, щодо яких треба вирішити.</translation>
    </message>
    <message>
        <source>How each call is reviewed.</source>
        <translation>Як розглядається кожен виклик.</translation>
    </message>
    <message>
        <source>The call needs a decision.</source>
        <translation>Виклик потребує рішення.</translation>
    </message>
    <message>
        <source>Seconds until the request lapses.</source>
        <translation>Через скільки секунд запит спливе.</translation>
    </message>
    <message>
        <source>Who may decide: user, or only an operator.</source>
        <translation>Хто може вирішити: користувач (user) чи лише оператор.</translation>
    </message>
    <message>
        <source>When the request lapses.</source>
        <translation>Коли запит спливає.</translation>
    </message>
    <message>
        <source>A person has decided.</source>
        <translation>Людина ухвалила рішення.</translation>
    </message>
    <message>
        <source>Who decided.</source>
        <translation>Хто ухвалив рішення.</translation>
    </message>
    <message>
        <source>Nobody decided in time, so the tool does not run.</source>
        <translation>Ніхто не вирішив вчасно, тому інструмент не виконується.</translation>
    </message>
    <message>
        <source>The user stopped the turn.</source>
        <translation>Користувач зупинив хід.</translation>
    </message>
    <message>
        <source>The agent failed, and the turn ends.</source>
        <translation>В агента сталася помилка, і хід завершується.</translation>
    </message>
    <message>
        <source>Text to append.</source>
        <translation>Текст, який треба дописати.</translation>
    </message>
    <message>
        <source>A piece of the answer.</source>
        <translation>Шматок відповіді.</translation>
    </message>
    <message>
        <source>A piece of the reasoning.</source>
        <translation>Шматок міркувань.</translation>
    </message>
    <message>
        <source>A piece of the tool&apos;s arguments.</source>
        <translation>Шматок аргументів інструмента.</translation>
    </message>
    <message>
        <source>A piece of the tool&apos;s result.</source>
        <translation>Шматок результату інструмента.</translation>
    </message>
    <message>
        <source>News of the attachment.</source>
        <translation>Стан вкладення.</translation>
    </message>
    <message>
        <source>How far the reading has come.</source>
        <translation>Наскільки просунулося читання.</translation>
    </message>
    <message>
        <source>Why it failed.</source>
        <translation>Причина невдачі.</translation>
    </message>
    <message>
        <source>What went wrong.</source>
        <translation>Що пішло не так.</translation>
    </message>
    <message>
        <source>Details, in words.</source>
        <translation>Подробиці словами.</translation>
    </message>
    <message>
        <source>The session that this belongs to.</source>
        <translation>Сесія, до якої це належить.</translation>
    </message>
    <message>
        <source>The turn that this belongs to.</source>
        <translation>Хід, до якого це належить.</translation>
    </message>
    <message>
        <source>A UUIDv7. A client resumes after the last one that it received.</source>
        <translation>UUIDv7. Клієнт відновлює потік після останнього отриманого.</translation>
    </message>
    <message>
        <source>The block&apos;s number in its turn, from 0.</source>
        <translation>Номер блока в межах ходу, від 0.</translation>
    </message>
    <message>
        <source>A turn begins.</source>
        <translation>Хід починається.</translation>
    </message>
    <message>
        <source>Unix seconds.</source>
        <translation>Час Unix у секундах.</translation>
    </message>
    <message>
        <source>How the client should show the turn.</source>
        <translation>Як клієнт має показувати хід.</translation>
    </message>
    <message>
        <source>A block of content begins.</source>
        <translation>Починається блок вмісту.</translation>
    </message>
    <message>
        <source>The block.</source>
        <translation>Блок.</translation>
    </message>
    <message>
        <source>What the block holds.</source>
        <translation>Що містить блок.</translation>
    </message>
    <message>
        <source>A piece of the open block.</source>
        <translation>Шматок відкритого блока.</translation>
    </message>
    <message>
        <source>The piece.</source>
        <translation>Шматок.</translation>
    </message>
    <message>
        <source>What the piece is.</source>
        <translation>Що це за шматок.</translation>
    </message>
    <message>
        <source>The open block ends.</source>
        <translation>Відкритий блок завершується.</translation>
    </message>
    <message>
        <source>Says why the turn ends.</source>
        <translation>Повідомляє, чому хід завершується.</translation>
    </message>
    <message>
        <source>How the turn ends.</source>
        <translation>Як завершується хід.</translation>
    </message>
    <message>
        <source>Why the turn ends.</source>
        <translation>Чому хід завершується.</translation>
    </message>
    <message>
        <source>The turn has ended.</source>
        <translation>Хід закінчився.</translation>
    </message>
    <message>
        <source>How long the turn took.</source>
        <translation>Скільки тривав хід.</translation>
    </message>
    <message>
        <source>What the user wrote.</source>
        <translation>Що написав користувач.</translation>
    </message>
    <message>
        <source>Asks whether the other side is still there.</source>
        <translation>Питає, чи інша сторона ще на зв’язку.</translation>
    </message>
    <message>
        <source>Answers a ping.</source>
        <translation>Відповідає на ping.</translation>
    </message>
    <message>
        <source>Signs in, after connected.</source>
        <translation>Автентифікація, після connected.</translation>
    </message>
    <message>
        <source>A JWT.</source>
        <translation>Токен JWT.</translation>
    </message>
    <message>
        <source>Starts a turn, or queues a message for a busy session.</source>
        <translation>Починає хід або ставить повідомлення в чергу зайнятої сесії.</translation>
    </message>
    <message>
        <source>The session to continue. Without it, a new one starts.</source>
        <translation>Сесія, яку треба продовжити. Без цього поля починається нова.</translation>
    </message>
    <message>
        <source>The agent that should answer.</source>
        <translation>Агент, який має відповісти.</translation>
    </message>
    <message>
        <source>The addresses of attachments.</source>
        <translation>Адреси вкладень.</translation>
    </message>
    <message>
        <source>Follows a session, and replays the events that were missed.</source>
        <translation>Підписується на сесію й відтворює пропущені події.</translation>
    </message>
    <message>
        <source>The replay begins after this event. Without it, from the first.</source>
        <translation>Відтворення починається після цієї події. Без цього поля — з першої.</translation>
    </message>
    <message>
        <source>Ends the running turn.</source>
        <translation>Завершує поточний хід.</translation>
    </message>
    <message>
        <source>Queues a message, to run when the session is free.</source>
        <translation>Ставить повідомлення в чергу, доки сесія не звільниться.</translation>
    </message>
    <message>
        <source>Decides an approval request.</source>
        <translation>Передає рішення щодо запиту на погодження.</translation>
    </message>
    <message>
        <source>The socket is open, and the client may sign in.</source>
        <translation>Сокет відкрито, клієнт може автентифікуватися.</translation>
    </message>
    <message>
        <source>Names this connection.</source>
        <translation>Ідентифікує це з’єднання.</translation>
    </message>
    <message>
        <source>How often the server pings.</source>
        <translation>Як часто сервер надсилає ping.</translation>
    </message>
    <message>
        <source>How long the server waits for auth.</source>
        <translation>Скільки сервер чекає на auth.</translation>
    </message>
    <message>
        <source>The largest frame that the server takes.</source>
        <translation>Найбільший кадр, який приймає сервер.</translation>
    </message>
    <message>
        <source>The token was accepted.</source>
        <translation>Токен прийнято.</translation>
    </message>
    <message>
        <source>Whom the token names.</source>
        <translation>Кому належить токен.</translation>
    </message>
    <message>
        <source>This socket now follows the session.</source>
        <translation>Цей сокет тепер підписано на сесію.</translation>
    </message>
    <message>
        <source>The session&apos;s state.</source>
        <translation>Стан сесії.</translation>
    </message>
    <message>
        <source>The agent is at work, and live events follow.</source>
        <translation>Агент працює, далі йдуть події наживо.</translation>
    </message>
    <message>
        <source>The agent has finished, and only a replay follows.</source>
        <translation>Агент закінчив, далі йде лише відтворення.</translation>
    </message>
    <message>
        <source>The message will run when the session is free.</source>
        <translation>Повідомлення буде оброблено, коли сесія звільниться.</translation>
    </message>
    <message>
        <source>Its place in the queue, from 1.</source>
        <translation>Його місце в черзі, від 1.</translation>
    </message>
    <message>
        <source>A frame was refused.</source>
        <translation>Кадр відхилено.</translation>
    </message>
    <message>
        <source>The frame was not a JSON object, or failed validation.</source>
        <translation>Кадр не був об’єктом JSON або не пройшов перевірки.</translation>
    </message>
    <message>
        <source>The token is missing, wrong or expired. The socket closes with 1008.</source>
        <translation>Токена немає, він хибний або прострочений. Сокет закривається з кодом 1008.</translation>
    </message>
    <message>
        <source>The origin is not allowed, or only an operator may decide this request.</source>
        <translation>Origin не дозволено, або цей запит може вирішити лише оператор.</translation>
    </message>
    <message>
        <source>The session or the agent is unknown, or the session is someone else&apos;s.</source>
        <translation>Сесія чи агент невідомі, або сесія належить комусь іншому.</translation>
    </message>
    <message>
        <source>The log no longer has the events asked for.</source>
        <translation>У журналі вже немає запитаних подій.</translation>
    </message>
    <message>
        <source>The request was decided, withdrawn or timed out before.</source>
        <translation>Запит уже вирішено, відкликано або його час вийшов.</translation>
    </message>
    <message>
        <source>The session&apos;s queue is full.</source>
        <translation>Черга сесії заповнена.</translation>
    </message>
    <message>
        <source>The server could not store the message, so it did not run.</source>
        <translation>Сервер не зміг зберегти повідомлення, тому його не оброблено.</translation>
    </message>
    <message>
        <source>The site&apos;s public key, checked with the Origin on every frame.</source>
        <translation>Публічний ключ сайту; перевіряється разом з Origin на кожному кадрі.</translation>
    </message>
    <message>
        <source>Which of the site&apos;s widgets is speaking.</source>
        <translation>Який із віджетів сайту говорить.</translation>
    </message>
    <message>
        <source>The site&apos;s own token for a signed-in visitor.</source>
        <translation>Власний токен сайту для відвідувача, який увійшов.</translation>
    </message>
    <message>
        <source>The agent that should answer; default is the widget&apos;s own.</source>
        <translation>Агент, який має відповісти; default означає власного агента віджета.</translation>
    </message>
    <message>
        <source>The address of the visitor&apos;s page.</source>
        <translation>Адреса сторінки відвідувача.</translation>
    </message>
    <message>
        <source>The language of the visitor&apos;s page.</source>
        <translation>Мова сторінки відвідувача.</translation>
    </message>
    <message>
        <source>The id of the answer.</source>
        <translation>Id відповіді.</translation>
    </message>
    <message>
        <source>The id to send with the next message.</source>
        <translation>Id, який треба надіслати з наступним повідомленням.</translation>
    </message>
    <message>
        <source>Where the link leads.</source>
        <translation>Куди веде посилання.</translation>
    </message>
    <message>
        <source>The words shown to the visitor.</source>
        <translation>Текст, який бачить відвідувач.</translation>
    </message>
    <message>
        <source>The visitor&apos;s message. It is the one frame without a type.</source>
        <translation>Повідомлення відвідувача. Це єдиний кадр без type.</translation>
    </message>
    <message>
        <source>What the visitor wrote or said.</source>
        <translation>Що відвідувач написав або сказав.</translation>
    </message>
    <message>
        <source>The conversation to continue. Without it, a new one starts.</source>
        <translation>Розмова, яку треба продовжити. Без цього поля починається нова.</translation>
    </message>
    <message>
        <source>The visitor, for rate limits.</source>
        <translation>Ідентифікує відвідувача для обмеження частоти.</translation>
    </message>
    <message>
        <source>The answer will be read aloud.</source>
        <translation>Відповідь буде озвучено.</translation>
    </message>
    <message>
        <source>What the browser says about the visitor.</source>
        <translation>Що браузер повідомляє про відвідувача.</translation>
    </message>
    <message>
        <source>The page that the visitor came from.</source>
        <translation>Сторінка, з якої прийшов відвідувач.</translation>
    </message>
    <message>
        <source>The campaign that brought the visitor.</source>
        <translation>Кампанія, що привела відвідувача.</translation>
    </message>
    <message>
        <source>The browser&apos;s language.</source>
        <translation>Мова браузера.</translation>
    </message>
    <message>
        <source>The browser&apos;s time zone.</source>
        <translation>Часовий пояс браузера.</translation>
    </message>
    <message>
        <source>What this turn may do on the screen. Without it, no bridge request is sent.</source>
        <translation>Що цей хід може робити на екрані. Без цього поля запити моста не надсилаються.</translation>
    </message>
    <message>
        <source>The agent may read the screen.</source>
        <translation>Агент може читати екран.</translation>
    </message>
    <message>
        <source>The agent may act on the page.</source>
        <translation>Агент може діяти на сторінці.</translation>
    </message>
    <message>
        <source>How many elements of each kind the page has.</source>
        <translation>Скільки елементів кожного виду є на сторінці.</translation>
    </message>
    <message>
        <source>Whether the agent may press a submit button.</source>
        <translation>Чи може агент натискати кнопку надсилання форми.</translation>
    </message>
    <message>
        <source>Asks whether there is a teaser for this page. It starts no conversation.</source>
        <translation>Питає, чи є тизер для цієї сторінки. Розмови не починає.</translation>
    </message>
    <message>
        <source>Milliseconds since a teaser was last shown.</source>
        <translation>Мілісекунди від останнього показу тизера.</translation>
    </message>
    <message>
        <source>How soon a spoken answer was heard. It gets no answer.</source>
        <translation>Як швидко почули озвучену відповідь. Лишається без відповіді.</translation>
    </message>
    <message>
        <source>Milliseconds until the answer was complete.</source>
        <translation>Мілісекунди до завершення відповіді.</translation>
    </message>
    <message>
        <source>Milliseconds until speech was first asked for.</source>
        <translation>Мілісекунди до першого запиту на озвучення.</translation>
    </message>
    <message>
        <source>Milliseconds until speech was first heard.</source>
        <translation>Мілісекунди до першого звуку.</translation>
    </message>
    <message>
        <source>The turn has begun.</source>
        <translation>Хід почався.</translation>
    </message>
    <message>
        <source>The answer&apos;s language, before the first token and again if it changes.</source>
        <translation>Мова відповіді: перед першим токеном і знову, якщо вона зміниться.</translation>
    </message>
    <message>
        <source>A language code.</source>
        <translation>Код мови.</translation>
    </message>
    <message>
        <source>A piece of the model&apos;s reasoning, when the owner has turned that on.</source>
        <translation>Шматок міркувань моделі, якщо власник це ввімкнув.</translation>
    </message>
    <message>
        <source>The tokens that follow may be read aloud as they come.</source>
        <translation>Наступні токени можна озвучувати в міру надходження.</translation>
    </message>
    <message>
        <source>Says what the text just streamed was.</source>
        <translation>Повідомляє, чим був щойно переданий текст.</translation>
    </message>
    <message>
        <source>What the text just streamed was.</source>
        <translation>Чим був щойно переданий текст.</translation>
    </message>
    <message>
        <source>That text was a tool&apos;s preamble: the widget removes it.</source>
        <translation>Той текст був преамбулою інструмента: віджет його прибирає.</translation>
    </message>
    <message>
        <source>That text is the answer.</source>
        <translation>Той текст є відповіддю.</translation>
    </message>
    <message>
        <source>The whole answer, without withdrawn preambles.</source>
        <translation>Уся відповідь без прибраних преамбул.</translation>
    </message>
    <message>
        <source>What the answer drew on.</source>
        <translation>На що спиралася відповідь.</translation>
    </message>
    <message>
        <source>The source&apos;s name.</source>
        <translation>Назва джерела.</translation>
    </message>
    <message>
        <source>What the widget should do, or offer to do.</source>
        <translation>Що віджет має зробити або запропонувати.</translation>
    </message>
    <message>
        <source>What the action does.</source>
        <translation>Що робить дія.</translation>
    </message>
    <message>
        <source>Opens an address.</source>
        <translation>Відкриває адресу.</translation>
    </message>
    <message>
        <source>Presses a button that was held for the visitor.</source>
        <translation>Натискає кнопку, натискання якої притримано для відвідувача.</translation>
    </message>
    <message>
        <source>The id of the button.</source>
        <translation>Id кнопки.</translation>
    </message>
    <message>
        <source>The action is held until the visitor accepts it.</source>
        <translation>Дію притримано, доки відвідувач її не підтвердить.</translation>
    </message>
    <message>
        <source>Links to offer below the answer.</source>
        <translation>Посилання, які треба запропонувати під відповіддю.</translation>
    </message>
    <message>
        <source>The buttons&apos; words for a held action, in the answer&apos;s language.</source>
        <translation>Написи на кнопках притриманої дії, мовою відповіді.</translation>
    </message>
    <message>
        <source>Accepts a held navigation.</source>
        <translation>Підтверджує притриманий перехід.</translation>
    </message>
    <message>
        <source>Declines a held navigation.</source>
        <translation>Відхиляє притриманий перехід.</translation>
    </message>
    <message>
        <source>Accepts a held press.</source>
        <translation>Підтверджує притримане натискання.</translation>
    </message>
    <message>
        <source>Declines a held press.</source>
        <translation>Відхиляє притримане натискання.</translation>
    </message>
    <message>
        <source>Anything else that the server adds.</source>
        <translation>Усе інше, що додає сервер.</translation>
    </message>
    <message>
        <source>The monthly ceiling is reached. It follows start, in place of an answer.</source>
        <translation>Досягнуто місячної стелі. Надсилається після start замість відповіді.</translation>
    </message>
    <message>
        <source>Words for the visitor.</source>
        <translation>Текст для відвідувача.</translation>
    </message>
    <message>
        <source>A frame was refused, or its turn failed.</source>
        <translation>Кадр відхилено, або його хід завершився помилкою.</translation>
    </message>
    <message>
        <source>The widget key is unknown. The socket closes with 1008.</source>
        <translation>Ключ віджета невідомий. Сокет закривається з кодом 1008.</translation>
    </message>
    <message>
        <source>The page&apos;s origin is not allowed for this key. The socket closes with 1008.</source>
        <translation>Origin сторінки не дозволено для цього ключа. Сокет закривається з кодом 1008.</translation>
    </message>
    <message>
        <source>The widget has no agent.</source>
        <translation>У віджета немає агента.</translation>
    </message>
    <message>
        <source>The agent or the conversation is unknown.</source>
        <translation>Агент або розмова невідомі.</translation>
    </message>
    <message>
        <source>The account or this visitor has sent too many messages. No credit was spent.</source>
        <translation>Обліковий запис або цей відвідувач надіслав забагато повідомлень. Кредит не витрачено.</translation>
    </message>
    <message>
        <source>This widget, or every widget of the site, is turned off.</source>
        <translation>Цей віджет або всі віджети сайту вимкнено.</translation>
    </message>
    <message>
        <source>The agent failed while answering.</source>
        <translation>Під час відповіді в агента сталася помилка.</translation>
    </message>
    <message>
        <source>Too many messages were waiting, so this one did not run. Send it again.</source>
        <translation>У черзі було забагато повідомлень, тому це не оброблено. Надішліть його ще раз.</translation>
    </message>
    <message>
        <source>The model refused to answer. Nothing was stored.</source>
        <translation>Модель відмовилася відповідати. Нічого не збережено.</translation>
    </message>
    <message>
        <source>Something to show the visitor, in answer to a tick.</source>
        <translation>Що показати відвідувачеві, у відповідь на proactive_tick.</translation>
    </message>
    <message>
        <source>The teaser, in at most 300 characters.</source>
        <translation>Тизер, до 300 символів.</translation>
    </message>
    <message>
        <source>What a click on the teaser does.</source>
        <translation>Що робить клацання на тизері.</translation>
    </message>
    <message>
        <source>Sends a message for the visitor.</source>
        <translation>Надсилає повідомлення від імені відвідувача.</translation>
    </message>
    <message>
        <source>The message to send.</source>
        <translation>Повідомлення, яке треба надіслати.</translation>
    </message>
    <message>
        <source>The same place as the site&apos;s own route.</source>
        <translation>Те саме місце як власний маршрут сайту.</translation>
    </message>
    <message>
        <source>The codes of the findings behind the teaser.</source>
        <translation>Коди знахідок, на яких ґрунтується тизер.</translation>
    </message>
    <message>
        <source>There is nothing to show, in answer to a tick.</source>
        <translation>Показати нічого, у відповідь на proactive_tick.</translation>
    </message>
    <message>
        <source>Names the element for as long as it exists, and no other after it.</source>
        <translation>Позначає елемент, доки той існує, і жоден інший після нього.</translation>
    </message>
    <message>
        <source>What sort of element it is.</source>
        <translation>Вид елемента.</translation>
    </message>
    <message>
        <source>The element&apos;s words on the page.</source>
        <translation>Напис елемента на сторінці.</translation>
    </message>
    <message>
        <source>The id of the section that holds it.</source>
        <translation>Id розділу, що його містить.</translation>
    </message>
    <message>
        <source>Some of it is in the viewport.</source>
        <translation>Принаймні частина його у видимій області.</translation>
    </message>
    <message>
        <source>What the field holds: a text, or one for each language.</source>
        <translation>Вміст поля: текст або по тексту для кожної мови.</translation>
    </message>
    <message>
        <source>The checkbox is ticked.</source>
        <translation>Прапорець позначено.</translation>
    </message>
    <message>
        <source>The values that can be chosen.</source>
        <translation>Значення, які можна вибрати.</translation>
    </message>
    <message>
        <source>The languages that the field has a text for.</source>
        <translation>Мови, для яких поле має текст.</translation>
    </message>
    <message>
        <source>The form cannot be sent while this is empty.</source>
        <translation>Форму не можна надіслати, доки це поле порожнє.</translation>
    </message>
    <message>
        <source>It cannot be used now.</source>
        <translation>Зараз недоступний.</translation>
    </message>
    <message>
        <source>It cannot be changed.</source>
        <translation>Його не можна змінити.</translation>
    </message>
    <message>
        <source>Pressing it sends the form, so submit_policy applies.</source>
        <translation>Натискання надсилає форму, тож діє submit_policy.</translation>
    </message>
    <message>
        <source>Its value is never read or filled.</source>
        <translation>Його значення ніколи не читається й не заповнюється.</translation>
    </message>
    <message>
        <source>The validation message that the page shows for it.</source>
        <translation>Повідомлення про помилку, яке сторінка показує для нього.</translation>
    </message>
    <message>
        <source>The id of the list that it is in.</source>
        <translation>Id списку, у якому він міститься.</translation>
    </message>
    <message>
        <source>Its row in that list, from 0.</source>
        <translation>Його рядок у цьому списку, від 0.</translation>
    </message>
    <message>
        <source>Its name within the row.</source>
        <translation>Його назва в межах рядка.</translation>
    </message>
    <message>
        <source>Links a bridge request and its reply.</source>
        <translation>Пов’язує запит моста з відповіддю.</translation>
    </message>
    <message>
        <source>Asks the widget to scan the screen and answer with page_elements.</source>
        <translation>Просить віджет просканувати екран і відповісти page_elements.</translation>
    </message>
    <message>
        <source>Why the screen is read.</source>
        <translation>Навіщо читається екран.</translation>
    </message>
    <message>
        <source>The reading at the start of a turn, which has 1.5 s instead of 5 s.</source>
        <translation>Попереднє читання на початку ходу; на нього є 1,5 с замість 5 с.</translation>
    </message>
    <message>
        <source>The manifest: what the page shows now.</source>
        <translation>Маніфест: що зараз показує сторінка.</translation>
    </message>
    <message>
        <source>The elements on the screen.</source>
        <translation>Елементи на екрані.</translation>
    </message>
    <message>
        <source>Asks the widget to apply steps and answer with page_done.</source>
        <translation>Просить віджет застосувати кроки й відповісти page_done.</translation>
    </message>
    <message>
        <source>At most 40 steps, run in order until one fails.</source>
        <translation>До 40 кроків; виконуються по черзі до першої невдачі.</translation>
    </message>
    <message>
        <source>What to do; Drawbridge has fill, select, check and click.</source>
        <translation>Що зробити; у Drawbridge є fill, select, check і click.</translation>
    </message>
    <message>
        <source>An id from the manifest, $new[.n] for what an earlier step added, or list[n].field.</source>
        <translation>Id з маніфесту, $new[.n] для доданого попереднім кроком або list[n].field.</translation>
    </message>
    <message>
        <source>The text or option, or a map from language to text.</source>
        <translation>Текст чи варіант або мапа «мова — текст».</translation>
    </message>
    <message>
        <source>Whether to tick the checkbox.</source>
        <translation>Чи позначити прапорець.</translation>
    </message>
    <message>
        <source>The server&apos;s policy, for targets that it cannot see through.</source>
        <translation>Політика сервера для цілей, яких він не може розпізнати сам.</translation>
    </message>
    <message>
        <source>What each step did, and what the batch added to the screen or removed.</source>
        <translation>Що зробив кожен крок і що пакет додав на екран чи прибрав.</translation>
    </message>
    <message>
        <source>One result for each step tried.</source>
        <translation>По результату на кожен випробуваний крок.</translation>
    </message>
    <message>
        <source>The step succeeded.</source>
        <translation>Крок удався.</translation>
    </message>
    <message>
        <source>The step&apos;s target.</source>
        <translation>Ціль кроку.</translation>
    </message>
    <message>
        <source>What the field held afterwards.</source>
        <translation>Що поле містило після кроку.</translation>
    </message>
    <message>
        <source>Up to 20 of the elements that appeared.</source>
        <translation>До 20 елементів, що з’явилися.</translation>
    </message>
    <message>
        <source>Up to 20 of the elements that left.</source>
        <translation>До 20 елементів, що зникли.</translation>
    </message>
    <message>
        <source>How many elements appeared.</source>
        <translation>Скільки елементів з’явилося.</translation>
    </message>
    <message>
        <source>How many elements left.</source>
        <translation>Скільки елементів зникло.</translation>
    </message>
    <message>
        <source>The labels of the buttons and links pressed.</source>
        <translation>Написи натиснутих кнопок і посилань.</translation>
    </message>
    <message>
        <source>The index of the step that failed, or null.</source>
        <translation>Індекс невдалого кроку або null.</translation>
    </message>
    <message>
        <source>How many steps the batch had.</source>
        <translation>Скільки кроків було в пакеті.</translation>
    </message>
    <message>
        <source>Each list&apos;s number of rows afterwards.</source>
        <translation>Кількість рядків у кожному списку після пакета.</translation>
    </message>
    <message>
        <source>Asks the widget to scroll to a place and answer with page_scrolled.</source>
        <translation>Просить віджет прокрутити до певного місця й відповісти page_scrolled.</translation>
    </message>
    <message>
        <source>The id or label of an element or section.</source>
        <translation>Id або напис елемента чи розділу.</translation>
    </message>
    <message>
        <source>Asks the widget to scroll the page and answer with page_scrolled.</source>
        <translation>Просить віджет прокрутити сторінку й відповісти page_scrolled.</translation>
    </message>
    <message>
        <source>Most of a viewport down or up, or to an end.</source>
        <translation>Майже на екран униз чи вгору або до краю.</translation>
    </message>
    <message>
        <source>Where the page stands after scrolling.</source>
        <translation>Положення сторінки після прокручування.</translation>
    </message>
    <message>
        <source>The request could be followed.</source>
        <translation>Запит вдалося виконати.</translation>
    </message>
    <message>
        <source>Something scrolled.</source>
        <translation>Щось прокрутилося.</translation>
    </message>
    <message>
        <source>The page is at its top.</source>
        <translation>Сторінка на самому початку.</translation>
    </message>
    <message>
        <source>The page is at its bottom.</source>
        <translation>Сторінка в самому кінці.</translation>
    </message>
    <message>
        <source>The section at the top of the viewport.</source>
        <translation>Розділ угорі видимої області.</translation>
    </message>
    <message>
        <source>The section after that one.</source>
        <translation>Наступний за ним розділ.</translation>
    </message>
    <message>
        <source>The host page scrolls by itself, and the widget moved nothing.</source>
        <translation>Сторінка сайту прокручується сама, віджет нічого не рухав.</translation>
    </message>
    <message>
        <source>It says that a person is deciding a request.</source>
        <translation>Повідомляє, що людина розглядає запит.</translation>
    </message>
    <message>
        <source>An operator wrote it to the visitor.</source>
        <translation>Це оператор написав відвідувачеві.</translation>
    </message>
    <message>
        <source>Set when the words are not the agent&apos;s.</source>
        <translation>Задано, коли ці слова не належать агентові.</translation>
    </message>
</context>
<context>
    <name>Filter</name>
    <message>
        <source>it needs a value after the colon</source>
        <translation>після двокрапки потрібне значення</translation>
    </message>
    <message>
        <source>name a connection as in conn:c2</source>
        <translation>вкажіть з’єднання, наприклад conn:c2</translation>
    </message>
    <message>
        <source>write one of: %1</source>
        <translation>напишіть одне з: %1</translation>
    </message>
    <message>
        <source>write it as in .steps.op=fill, .text~hello or .index&gt;2</source>
        <translation>напишіть за зразком .steps.op=fill, .text~hello або .index&gt;2</translation>
    </message>
    <message>
        <source>write it as in latency:&gt;100 (milliseconds) or latency:&lt;1.5s</source>
        <translation>напишіть за зразком latency:&gt;100 (мілісекунди) або latency:&lt;1.5s</translation>
    </message>
    <message>
        <source>The filter term “%1” cannot be read: %2.</source>
        <translation>Не вдається розібрати умову фільтра «%1»: %2.</translation>
    </message>
    <message>
        <source>The filter term “%1” takes too long on one frame, so the search was stopped. Simplify it: repeats within repeats, or several .* in a row, are the usual cause.</source>
        <translation>Умова фільтра «%1» надто довго обробляє один кадр, тому пошук зупинено. Спростіть її: зазвичай причина — повторення всередині повторень або кілька .* поспіль.</translation>
    </message>
    <message>
        <source>write from:client, from:server or from:agent</source>
        <translation>напишіть from:client, from:server або from:agent</translation>
    </message>
</context>
<context>
    <name>HiddenText</name>
    <message>
        <source>tab</source>
        <translation>табуляція</translation>
    </message>
    <message>
        <source>carriage return</source>
        <translation>повернення каретки</translation>
    </message>
    <message>
        <source>space at the start or end</source>
        <translation>пробіл на початку або в кінці</translation>
    </message>
    <message>
        <source>no-break space</source>
        <translation>нерозривний пробіл</translation>
    </message>
    <message>
        <source>soft hyphen</source>
        <translation>м’який перенос</translation>
    </message>
    <message>
        <source>zero-width space</source>
        <translation>пробіл нульової ширини</translation>
    </message>
    <message>
        <source>zero-width non-joiner</source>
        <translation>роз’єднувач нульової ширини</translation>
    </message>
    <message>
        <source>zero-width joiner</source>
        <translation>з’єднувач нульової ширини</translation>
    </message>
    <message>
        <source>Contains a character that changes the direction of text. Elsewhere it may read differently.</source>
        <translation>Містить символ, що змінює напрям тексту. В іншому місці текст може читатися інакше.</translation>
    </message>
    <message>
        <source>Contains an invisible character (%1).</source>
        <translation>Містить невидимий символ (%1).</translation>
    </message>
    <message numerus="yes">
        <source>Contains %n invisible characters.</source>
        <translation>
            <numerusform>Містить %n невидимий символ.</numerusform>
            <numerusform>Містить %n невидимі символи.</numerusform>
            <numerusform>Містить %n невидимих символів.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mixes letters of different alphabets, so it may not be what it looks like.</source>
        <translation>Тут змішано літери різних абеток, тож це може бути не те, чим здається.</translation>
    </message>
</context>
<context>
    <name>Host</name>
    <message>
        <source>The store cannot be read: %1.</source>
        <translation>Не вдається прочитати сховище: %1.</translation>
    </message>
    <message>
        <source>The demo workspace, whose key everyone knows, listens on loopback only. To listen on %1, give --workspace.</source>
        <translation>Демопростір, ключ якого відомий усім, приймає з’єднання лише з цього комп’ютера. Щоб слухати на %1, вкажіть --workspace.</translation>
    </message>
    <message>
        <source>Listening on %1 needs TLS. Set listen.tls in the workspace, or listen.behind_tls_proxy if a TLS proxy stands in front.</source>
        <translation>Щоб слухати на %1, потрібен TLS. Задайте listen.tls у робочому просторі або listen.behind_tls_proxy, якщо попереду стоїть проксі з TLS.</translation>
    </message>
</context>
<context>
    <name>Identity</name>
    <message>
        <source>there is no such file</source>
        <translation>такого файлу немає</translation>
    </message>
    <message>
        <source>it is larger than %1 KiB</source>
        <translation>він більший за %1 КіБ</translation>
    </message>
    <message>
        <source>it is not a JSON Web Key Set, which is an object with a list named keys</source>
        <translation>це не JSON Web Key Set, тобто не об’єкт зі списком keys</translation>
    </message>
    <message>
        <source>it has more than %1 keys</source>
        <translation>ключів у ньому більше ніж %1</translation>
    </message>
    <message>
        <source>it has no signing key for RS256, of 2048 to 8192 bits, or for ES256</source>
        <translation>у ньому немає ключа підпису ні для RS256 (від 2048 до 8192 бітів), ні для ES256</translation>
    </message>
    <message>
        <source>the environment variable %1 is not set</source>
        <translation>змінну середовища %1 не задано</translation>
    </message>
    <message>
        <source>The token is not a signed JWT of at most %1 characters.</source>
        <translation>Токен не є підписаним JWT завдовжки до %1 символів.</translation>
    </message>
    <message>
        <source>This server has no key for the token&apos;s kid and alg.</source>
        <translation>Цей сервер не має ключа для kid і alg цього токена.</translation>
    </message>
    <message>
        <source>The token&apos;s signature is wrong.</source>
        <translation>Підпис токена неправильний.</translation>
    </message>
    <message>
        <source>The token&apos;s alg must be HS256.</source>
        <translation>alg токена має бути HS256.</translation>
    </message>
    <message>
        <source>The token&apos;s alg must be RS256 or ES256.</source>
        <translation>alg токена має бути RS256 або ES256.</translation>
    </message>
    <message>
        <source>The token&apos;s iss is not %1.</source>
        <translation>iss токена — не %1.</translation>
    </message>
    <message>
        <source>The token has an aud, and the workspace names no audience.</source>
        <translation>Токен має aud, а в робочому просторі не вказано audience.</translation>
    </message>
    <message>
        <source>The token&apos;s aud does not name %1.</source>
        <translation>aud токена не містить %1.</translation>
    </message>
</context>
<context>
    <name>Invitations</name>
    <message>
        <source>This is neither an invitation, which starts with drawbridge://, nor an address like https://desk.example.com:8787.</source>
        <translation>Це не запрошення (воно починається з drawbridge://) і не адреса на зразок https://desk.example.com:8787.</translation>
    </message>
    <message>
        <source>Part of this invitation is missing. Copy all of it, and paste it again.</source>
        <translation>У цьому запрошенні бракує частини. Скопіюйте його повністю й вставте ще раз.</translation>
    </message>
    <message>
        <source>This address is not encrypted, so others could read your token. Use https:// for a server on another machine.</source>
        <translation>Ця адреса не зашифрована, тож сторонні можуть прочитати ваш токен. Для сервера на іншому комп’ютері використовуйте https://.</translation>
    </message>
</context>
<context>
    <name>Items</name>
    <message>
        <source>Press “%1”?</source>
        <translation>Натиснути «%1»?</translation>
    </message>
    <message>
        <source>Go to %1?</source>
        <translation>Перейти на %1?</translation>
    </message>
    <message>
        <source>Go to “%1” (%2)?</source>
        <translation>Перейти на «%1» (%2)?</translation>
    </message>
    <message>
        <source>Pressed</source>
        <translation>Натиснуто</translation>
    </message>
    <message>
        <source>The page went there</source>
        <translation>Перехід виконано</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Відхилено</translation>
    </message>
    <message>
        <source>Not done. %1</source>
        <translation>Не виконано. %1</translation>
    </message>
    <message>
        <source>No longer offered</source>
        <translation>Уже не пропонується</translation>
    </message>
    <message>
        <source>Held until you confirm</source>
        <translation>Чекає на ваше підтвердження</translation>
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
        <translation>true або false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>число</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>рядок</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>список</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>об’єкт</translation>
    </message>
</context>
<context>
    <name>Lint</name>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 мс</translation>
    </message>
    <message>
        <source>To mend in the client: %1</source>
        <translation>Що виправити в клієнті: %1</translation>
    </message>
    <message>
        <source>To mend in the server: %1</source>
        <translation>Що виправити на сервері: %1</translation>
    </message>
    <message>
        <source>%1 was sent, though the message did not have %2</source>
        <translation>Надіслано %1, хоча в повідомленні не було %2</translation>
    </message>
    <message>
        <source>A prefetch in the middle of a turn</source>
        <translation>Попереднє читання посеред ходу</translation>
    </message>
    <message>
        <source>This is exchange %1 of its turn</source>
        <translation>Це обмін №%1 у своєму ході</translation>
    </message>
    <message>
        <source>An earlier request of this turn went unanswered</source>
        <translation>Попередній запит цього ходу лишився без відповіді</translation>
    </message>
    <message>
        <source>A request with req_id %1 is still open</source>
        <translation>Запит із req_id %1 ще відкритий</translation>
    </message>
    <message>
        <source>The batch has %1 steps</source>
        <translation>Кроків у пакеті: %1</translation>
    </message>
    <message>
        <source>No open request has req_id %1</source>
        <translation>Немає відкритого запиту з req_id %1</translation>
    </message>
    <message>
        <source>Late reply, dropped: %1 past the deadline</source>
        <translation>Запізнілу відповідь відкинуто: %1 після строку</translation>
    </message>
    <message>
        <source>%1 calls for %2, not %3</source>
        <translation>На %1 очікується %2, а не %3</translation>
    </message>
    <message>
        <source>No reply within %1</source>
        <translation>Немає відповіді за %1</translation>
    </message>
    <message>
        <source>A turn starts before the last one has stopped</source>
        <translation>Хід починається, хоча попередній не завершився</translation>
    </message>
    <message>
        <source>message_stop came without message_delta</source>
        <translation>message_stop надійшов без message_delta</translation>
    </message>
    <message>
        <source>%1 came after message_delta</source>
        <translation>%1 надійшов після message_delta</translation>
    </message>
    <message>
        <source>%1 came outside a turn</source>
        <translation>%1 надійшов поза ходом</translation>
    </message>
    <message>
        <source>%1 came while block %2 was open</source>
        <translation>%1 надійшов, коли блок %2 був відкритий</translation>
    </message>
    <message>
        <source>%1 is for block %2, which is not open</source>
        <translation>%1 стосується блока %2, який не відкрито</translation>
    </message>
    <message>
        <source>The index is %1 where %2 is due</source>
        <translation>Індекс %1, а має бути %2</translation>
    </message>
    <message>
        <source>%1 came with no approval_request in its turn</source>
        <translation>%1 надійшов без approval_request у своєму ході</translation>
    </message>
    <message>
        <source>tool_result came with no tool_use in its turn</source>
        <translation>tool_result надійшов без tool_use у своєму ході</translation>
    </message>
    <message>
        <source>%1 came after %2</source>
        <translation>%1 надійшов після %2</translation>
    </message>
    <message>
        <source>A block of type %1 has a delta of type %2</source>
        <translation>Блок типу %1 має дельту типу %2</translation>
    </message>
    <message>
        <source>%1 came whole, with no delta</source>
        <translation>%1 надійшов цілим, без дельт</translation>
    </message>
    <message>
        <source>The event has no event_id</source>
        <translation>Подія не має event_id</translation>
    </message>
    <message>
        <source>Events have no event_id, so a client cannot resume</source>
        <translation>Події не мають event_id, тож клієнт не зможе відновити потік</translation>
    </message>
    <message>
        <source>Event ids are not UUIDv7</source>
        <translation>Id подій не є UUIDv7</translation>
    </message>
    <message>
        <source>The client already has event %1</source>
        <translation>Клієнт уже має подію %1</translation>
    </message>
    <message>
        <source>Events skipped before this one: %1</source>
        <translation>Пропущено подій перед цією: %1</translation>
    </message>
    <message>
        <source>The event differs from an earlier one with its event_id</source>
        <translation>Подія відрізняється від попередньої з тим самим event_id</translation>
    </message>
    <message>
        <source>An event_id sorts before an earlier one</source>
        <translation>event_id менший за один із попередніх</translation>
    </message>
    <message>
        <source>The turn ended with terminal_error</source>
        <translation>Хід завершився блоком terminal_error</translation>
    </message>
    <message>
        <source>The turn went on for %1 after stop</source>
        <translation>Хід тривав іще %1 після stop</translation>
    </message>
    <message>
        <source>The frame got no answer</source>
        <translation>Кадр лишився без відповіді</translation>
    </message>
    <message>
        <source>Two elements have the id %1</source>
        <translation>Два елементи мають id %1</translation>
    </message>
    <message>
        <source>Sensitive element %1 has a value</source>
        <translation>Конфіденційний елемент %1 має значення</translation>
    </message>
    <message>
        <source>The id %1 was %2 and is now %3</source>
        <translation>Id %1 позначав %2, а тепер позначає %3</translation>
    </message>
    <message>
        <source>%1 changed from %2 to %3, and no step touched it</source>
        <translation>%1 змінився з %2 на %3, хоча жоден крок його не торкався</translation>
    </message>
    <message>
        <source>A step set %1 to %2, but it holds %3</source>
        <translation>Крок задав для %1 значення %2, але там %3</translation>
    </message>
    <message>
        <source>Step %1 aims at %2, which has left the page</source>
        <translation>Крок %1 націлено на %2, якого вже немає на сторінці</translation>
    </message>
    <message>
        <source>Step %1 aims at %2, which the manifest does not have</source>
        <translation>Крок %1 націлено на %2, якого немає в маніфесті</translation>
    </message>
    <message>
        <source>Step %1 sent %2 and read back %3</source>
        <translation>Крок %1 надіслав %2, а зчитав %3</translation>
    </message>
    <message>
        <source>Step %1 pressed %2, though submit_policy is %3</source>
        <translation>Крок %1 натиснув %2, хоча submit_policy — %3</translation>
    </message>
    <message>
        <source>%1 is %2, where the steps and results make it %3</source>
        <translation>%1 дорівнює %2, а за кроками й результатами має бути %3</translation>
    </message>
    <message>
        <source>Steps tried: %1. Results: %2</source>
        <translation>Випробувано кроків: %1. Результатів: %2</translation>
    </message>
    <message>
        <source>Further findings, counted but not listed: %1.</source>
        <translation>Інших зауважень, полічених, але не наведених: %1.</translation>
    </message>
    <message>
        <source>Errors: %1. Warnings: %2. Rules exercised: %3 of %4.</source>
        <translation>Помилок: %1. Попереджень: %2. Перевірено правил: %3 із %4.</translation>
    </message>
    <message>
        <source>auth_ok came without auth</source>
        <translation>auth_ok надійшов без auth</translation>
    </message>
    <message>
        <source>The frame came before connected</source>
        <translation>Кадр надійшов перед connected</translation>
    </message>
    <message>
        <source>connected came twice</source>
        <translation>connected надійшов двічі</translation>
    </message>
    <message>
        <source>%1 came before auth_ok</source>
        <translation>%1 надійшов перед auth_ok</translation>
    </message>
    <message>
        <source>The server serves a client that has not signed in</source>
        <translation>Сервер обслуговує клієнта, який не автентифікувався</translation>
    </message>
    <message>
        <source>pong came without a ping</source>
        <translation>pong надійшов без ping</translation>
    </message>
    <message>
        <source>The session has had no approval_request</source>
        <translation>У сесії не було approval_request</translation>
    </message>
    <message>
        <source>%1 answers nothing: no request is waiting for it</source>
        <translation>%1 ні на що не відповідає: жоден запит на нього не чекає</translation>
    </message>
    <message>
        <source>A message was answered with the status completed</source>
        <translation>На повідомлення відповіли статусом completed</translation>
    </message>
    <message>
        <source>Required field %1 is missing</source>
        <translation>Бракує обов’язкового поля %1</translation>
    </message>
    <message>
        <source>An event of session %1 came before its subscribed</source>
        <translation>Подія сесії %1 надійшла перед її subscribed</translation>
    </message>
    <message>
        <source>The connection ended with %1 in the middle of a turn</source>
        <translation>З’єднання завершилося з кодом %1 посеред ходу</translation>
    </message>
    <message>
        <source>The frame is binary</source>
        <translation>Кадр двійковий</translation>
    </message>
    <message>
        <source>The frame is not a JSON object (%1)</source>
        <translation>Кадр не є об’єктом JSON (%1)</translation>
    </message>
    <message>
        <source>Only the server sends %1</source>
        <translation>%1 надсилає лише сервер</translation>
    </message>
    <message>
        <source>Only the client sends %1</source>
        <translation>%1 надсилає лише клієнт</translation>
    </message>
    <message>
        <source>The protocol has no frame of type %1</source>
        <translation>У протоколі немає кадру типу %1</translation>
    </message>
    <message>
        <source>Drawbridge expects a field %1 in %2</source>
        <translation>Drawbridge очікує поле %1 у %2</translation>
    </message>
    <message>
        <source>%1 is %2, not %3</source>
        <translation>%1 — %2, а не %3</translation>
    </message>
    <message>
        <source>%1 is %2, not one of %3</source>
        <translation>%1 — %2, а не одне з %3</translation>
    </message>
    <message>
        <source>The server went on sending instead of closing the socket</source>
        <translation>Сервер надсилав далі замість закрити сокет</translation>
    </message>
    <message>
        <source>Frame #%1 is answered while another turn is running</source>
        <translation>На кадр №%1 відповіли, коли тривав інший хід</translation>
    </message>
    <message>
        <source>Frame #%1 is answered before frame #%2</source>
        <translation>На кадр №%1 відповіли раніше, ніж на кадр №%2</translation>
    </message>
    <message>
        <source>The turn has already started</source>
        <translation>Хід уже почався</translation>
    </message>
    <message>
        <source>start came in the middle of a turn</source>
        <translation>start надійшов посеред ходу</translation>
    </message>
    <message>
        <source>A turn started for frame #%1, which is not valid</source>
        <translation>Почався хід для кадру №%1, який є хибним</translation>
    </message>
    <message>
        <source>Frame #%1 should have got busy: two messages were already waiting</source>
        <translation>Кадр №%1 мав отримати busy: у черзі вже було два повідомлення</translation>
    </message>
    <message>
        <source>Frame #%1 named the conversation %2</source>
        <translation>У кадрі №%1 вказано розмову %2</translation>
    </message>
    <message>
        <source>%1 came before start</source>
        <translation>%1 надійшов перед start</translation>
    </message>
    <message>
        <source>%1 came while no turn was running</source>
        <translation>%1 надійшов, коли жоден хід не тривав</translation>
    </message>
    <message>
        <source>The site has reached its monthly ceiling</source>
        <translation>Сайт досяг місячної стелі</translation>
    </message>
    <message>
        <source>The teaser has %1 characters</source>
        <translation>Символів у тизері: %1</translation>
    </message>
    <message>
        <source>declined has a message</source>
        <translation>declined містить повідомлення</translation>
    </message>
    <message>
        <source>The tick in frame #%1 got an error instead of proactive_teaser or proactive_none</source>
        <translation>proactive_tick у кадрі №%1 отримав помилку замість proactive_teaser або proactive_none</translation>
    </message>
    <message>
        <source>Frame #%1 got busy, though fewer than two messages were waiting</source>
        <translation>Кадр №%1 отримав busy, хоча в черзі було менше двох повідомлень</translation>
    </message>
    <message>
        <source>The socket was closed with %1, not 1008</source>
        <translation>Сокет закрито з кодом %1, а не 1008</translation>
    </message>
    <message>
        <source>The socket was closed with %1 after this error</source>
        <translation>Після цієї помилки сокет закрито з кодом %1</translation>
    </message>
    <message>
        <source>The socket was closed with 1008, and no error frame said why</source>
        <translation>Сокет закрито з кодом 1008 без кадру error із причиною</translation>
    </message>
    <message>
        <source>speakable came twice, or for a message that was not spoken</source>
        <translation>speakable надійшов двічі або для неголосового повідомлення</translation>
    </message>
    <message>
        <source>limit_reached came after the answer had begun</source>
        <translation>limit_reached надійшов після початку відповіді</translation>
    </message>
    <message>
        <source>A token came before lang</source>
        <translation>token надійшов перед lang</translation>
    </message>
    <message>
        <source>The answer differs from the tokens that were streamed</source>
        <translation>Відповідь відрізняється від переданих токенів</translation>
    </message>
    <message>
        <source>confirm_strings came with no held action</source>
        <translation>confirm_strings надійшли без притриманої дії</translation>
    </message>
    <message>
        <source>An action is held, but there are no confirm_strings</source>
        <translation>Дію притримано, але confirm_strings немає</translation>
    </message>
    <message>
        <source>The frame has the value of a sensitive field</source>
        <translation>Кадр містить значення конфіденційного поля</translation>
    </message>
    <message>
        <source>The frame has the value of the sensitive field %1</source>
        <translation>Кадр містить значення конфіденційного поля %1</translation>
    </message>
    <message>
        <source>Step %1 was answered as done, but no field of the page holds its value</source>
        <translation>Крок %1 названо виконаним, але жодне поле сторінки не містить його значення</translation>
    </message>
    <message>
        <source>A form was submitted, though submit_policy is %1</source>
        <translation>Форму надіслано, хоча submit_policy має значення %1</translation>
    </message>
    <message>
        <source>The form %1 was submitted, though submit_policy is %2</source>
        <translation>Форму %1 надіслано, хоча submit_policy має значення %2</translation>
    </message>
    <message>
        <source>The request was answered with the status %1</source>
        <translation>На запит надійшла відповідь зі статусом %1</translation>
    </message>
    <message>
        <source>Nothing to mend: the composer or a fault sent this frame.</source>
        <translation>Виправляти нічого: цей кадр надіслав редактор кадрів або збій.</translation>
    </message>
    <message>
        <source>The answer went on %1 after frame #%2, which had no reply yet</source>
        <translation>Відповідь продовжилася через %1 після кадру #%2, на який ще не відповіли</translation>
    </message>
    <message>
        <source>The turn ended %1 after frame #%2, whose reply had %3 to come</source>
        <translation>Хід завершився через %1 після кадру #%2, на відповідь на який було %3</translation>
    </message>
    <message>
        <source>An error with no code and no message</source>
        <translation>Помилка без коду й повідомлення</translation>
    </message>
    <message>
        <source>%1. Further differences in the trace: %2</source>
        <translation>%1. Інших відмінностей у трасуванні: %2</translation>
    </message>
    <message>
        <source>This repeats frame #%1 after %2, though its reply had %3 to come</source>
        <translation>Це повторює кадр #%1 через %2, хоча на відповідь було %3</translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>%1… (%2 more characters)</source>
        <translation>%1… (ще символів: %2)</translation>
    </message>
    <message>
        <source>%1, required</source>
        <translation>%1, обов.</translation>
    </message>
    <message>
        <source>%1, expected by Drawbridge</source>
        <translation>%1, очікує Drawbridge</translation>
    </message>
    <message>
        <source>%1, optional</source>
        <translation>%1, необов.</translation>
    </message>
    <message>
        <source>The protocol does not have this field.</source>
        <translation>У протоколі немає цього поля.</translation>
    </message>
</context>
<context>
    <name>LocalText</name>
    <message>
        <source>is not a language&apos;s code, such as en</source>
        <translation>не є кодом мови, як-от en</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>The agent **reads the page**, as a list of its elements and their values.</source>
        <translation>Агент **читає сторінку** як список її елементів та їхніх значень.</translation>
    </message>
    <message>
        <source>The agent **scrolls** the page.</source>
        <translation>Агент **прокручує** сторінку.</translation>
    </message>
    <message>
        <source>The agent scrolls to **%1**.</source>
        <translation>Агент прокручує до **%1**.</translation>
    </message>
    <message>
        <source>The agent presses **%1**.</source>
        <translation>Агент натискає **%1**.</translation>
    </message>
    <message>
        <source>The agent presses **a button**.</source>
        <translation>Агент натискає **кнопку**.</translation>
    </message>
    <message>
        <source>The agent ticks **%1**.</source>
        <translation>Агент ставить позначку **%1**.</translation>
    </message>
    <message>
        <source>The agent ticks **a box**.</source>
        <translation>Агент ставить **позначку**.</translation>
    </message>
    <message>
        <source>The agent unticks **%1**.</source>
        <translation>Агент знімає позначку **%1**.</translation>
    </message>
    <message>
        <source>The agent unticks **a box**.</source>
        <translation>Агент знімає **позначку**.</translation>
    </message>
    <message>
        <source>The agent makes a choice under **%1**.</source>
        <translation>Агент робить вибір у полі **%1**.</translation>
    </message>
    <message>
        <source>The agent makes **a choice**.</source>
        <translation>Агент робить **вибір**.</translation>
    </message>
    <message>
        <source>The agent fills in **%1**.</source>
        <translation>Агент заповнює поле **%1**.</translation>
    </message>
    <message>
        <source>The agent fills in **a field**.</source>
        <translation>Агент заповнює **поле**.</translation>
    </message>
    <message>
        <source>The page **refuses**: %1</source>
        <translation>Сторінка **відмовляє**: %1</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>The server could not use that message.</source>
        <translation>Сервер не зміг обробити це повідомлення.</translation>
    </message>
    <message>
        <source>It must be a JSON object whose text is not blank and not too long.</source>
        <translation>Це має бути об’єкт JSON із непорожнім і не задовгим текстом.</translation>
    </message>
    <message>
        <source>The server does not know this widget key.</source>
        <translation>Сервер не знає цього ключа віджета.</translation>
    </message>
    <message>
        <source>Use the key of one of the server’s sites.</source>
        <translation>Використайте ключ одного із сайтів сервера.</translation>
    </message>
    <message>
        <source>The server did not accept the token.</source>
        <translation>Сервер не прийняв токена.</translation>
    </message>
    <message>
        <source>It may have expired, or be signed for another server. Use a new one.</source>
        <translation>Можливо, він прострочений або підписаний для іншого сервера. Використайте новий.</translation>
    </message>
    <message>
        <source>This origin may not use the widget.</source>
        <translation>Цьому origin не дозволено користуватися віджетом.</translation>
    </message>
    <message>
        <source>Use another origin, or add this one to the site’s origins on the server.</source>
        <translation>Використайте інший origin або додайте цей до origins сайту на сервері.</translation>
    </message>
    <message>
        <source>The server does not allow this.</source>
        <translation>Сервер цього не дозволяє.</translation>
    </message>
    <message>
        <source>Check that it lists this origin, and that this user has the right.</source>
        <translation>Перевірте, чи є цей origin у його списку і чи має користувач таке право.</translation>
    </message>
    <message>
        <source>This widget has no agent.</source>
        <translation>У цього віджета немає агента.</translation>
    </message>
    <message>
        <source>Give it one on the server, or use another widget code.</source>
        <translation>Призначте агента на сервері або використайте інший код віджета.</translation>
    </message>
    <message>
        <source>The server does not know this widget, agent or conversation.</source>
        <translation>Сервер не знає цього віджета, агента або розмови.</translation>
    </message>
    <message>
        <source>Check the widget and agent codes, or start a new conversation.</source>
        <translation>Перевірте коди віджета й агента або почніть нову розмову.</translation>
    </message>
    <message>
        <source>The server does not know this agent or session.</source>
        <translation>Сервер не знає цього агента або сесії.</translation>
    </message>
    <message>
        <source>Check the agent code, or start a new conversation.</source>
        <translation>Перевірте код агента або почніть нову розмову.</translation>
    </message>
    <message>
        <source>Too many messages in too short a time.</source>
        <translation>Забагато повідомлень за короткий час.</translation>
    </message>
    <message>
        <source>Wait a minute, or a day if the daily limit is spent, and send it again.</source>
        <translation>Зачекайте хвилину (або добу, якщо вичерпано денний ліміт) і надішліть ще раз.</translation>
    </message>
    <message>
        <source>The site has used up this month’s messages.</source>
        <translation>Сайт вичерпав повідомлення на цей місяць.</translation>
    </message>
    <message>
        <source>Raise its monthly limit on the server, or wait for the next month.</source>
        <translation>Збільште його місячний ліміт на сервері або дочекайтеся наступного місяця.</translation>
    </message>
    <message>
        <source>This widget is switched off.</source>
        <translation>Цей віджет вимкнено.</translation>
    </message>
    <message>
        <source>Enable it on the server, or use another widget code.</source>
        <translation>Увімкніть його на сервері або використайте інший код віджета.</translation>
    </message>
    <message>
        <source>The agent failed to answer.</source>
        <translation>Агент не зміг відповісти.</translation>
    </message>
    <message>
        <source>Send the message again. The conversation is kept.</source>
        <translation>Надішліть повідомлення ще раз. Розмову збережено.</translation>
    </message>
    <message>
        <source>Too many messages were waiting, so this one did not run.</source>
        <translation>У черзі було забагато повідомлень, тому це не оброблено.</translation>
    </message>
    <message>
        <source>Send it again once the agent has finished.</source>
        <translation>Надішліть його ще раз, коли агент закінчить.</translation>
    </message>
    <message>
        <source>The agent declined to answer.</source>
        <translation>Агент відмовився відповідати.</translation>
    </message>
    <message>
        <source>Put it another way, or ask something else.</source>
        <translation>Сформулюйте інакше або запитайте про щось інше.</translation>
    </message>
    <message>
        <source>The server no longer has the events that were missed.</source>
        <translation>На сервері вже немає пропущених подій.</translation>
    </message>
    <message>
        <source>The conversation itself is kept, so you can go on with a new message.</source>
        <translation>Саму розмову збережено, тож її можна продовжити новим повідомленням.</translation>
    </message>
    <message>
        <source>That request has already ended.</source>
        <translation>Цей запит уже завершено.</translation>
    </message>
    <message>
        <source>The first decision stands. There is nothing more to do.</source>
        <translation>Діє перше рішення. Більше нічого робити не треба.</translation>
    </message>
    <message>
        <source>The server stopped in the middle of this answer.</source>
        <translation>Сервер зупинився посеред цієї відповіді.</translation>
    </message>
    <message>
        <source>The server cannot keep messages just now.</source>
        <translation>Сервер зараз не може зберігати повідомлення.</translation>
    </message>
    <message>
        <source>Look at its log, and send the message again later.</source>
        <translation>Перегляньте його журнал і надішліть повідомлення пізніше.</translation>
    </message>
    <message>
        <source>The server reported an error.</source>
        <translation>Сервер повідомив про помилку.</translation>
    </message>
    <message>
        <source>Its code is not one of the protocol’s: see that server’s own manual.</source>
        <translation>Такого коду в протоколі немає: дивіться документацію цього сервера.</translation>
    </message>
    <message>
        <source>It is not on the page.</source>
        <translation>Цього немає на сторінці.</translation>
    </message>
    <message>
        <source>A dialog covers it.</source>
        <translation>Елемент перекрито діалогом.</translation>
    </message>
    <message>
        <source>It is disabled or read-only.</source>
        <translation>Елемент вимкнений або лише для читання.</translation>
    </message>
    <message>
        <source>The field would not hold that value.</source>
        <translation>Поле не прийняло цього значення.</translation>
    </message>
    <message>
        <source>The page does not know that operation.</source>
        <translation>Сторінка не знає такої операції.</translation>
    </message>
    <message>
        <source>That cannot be done to this kind of element.</source>
        <translation>З елементом цього виду так зробити не можна.</translation>
    </message>
    <message>
        <source>There is no such option.</source>
        <translation>Такого варіанта немає.</translation>
    </message>
    <message>
        <source>The field is sensitive.</source>
        <translation>Поле конфіденційне.</translation>
    </message>
    <message>
        <source>The submit policy forbids it.</source>
        <translation>Це забороняє політика надсилання форм.</translation>
    </message>
    <message>
        <source>A field of the form is in error.</source>
        <translation>В одному з полів форми є помилка.</translation>
    </message>
    <message>
        <source>The batch has too many steps.</source>
        <translation>У пакеті забагато кроків.</translation>
    </message>
    <message>
        <source>The request is malformed.</source>
        <translation>Запит складено неправильно.</translation>
    </message>
    <message>
        <source>The connection ended before the answer did.</source>
        <translation>З’єднання обірвалося до кінця відповіді.</translation>
    </message>
    <message>
        <source>The agent may have done part of the work. Check before you send the message again.</source>
        <translation>Агент міг виконати частину роботи. Перевірте це, перш ніж надсилати повідомлення знову.</translation>
    </message>
    <message>
        <source>The server never sent the end of this answer.</source>
        <translation>Сервер так і не надіслав кінця цієї відповіді.</translation>
    </message>
    <message>
        <source>It may be incomplete. The trace shows the frames that came.</source>
        <translation>Вона може бути неповною. Отримані кадри видно в трасуванні.</translation>
    </message>
    <message>
        <source>The connection ended before the server confirmed this message.</source>
        <translation>З’єднання обірвалося, перш ніж сервер підтвердив це повідомлення.</translation>
    </message>
    <message>
        <source>It may have run all the same, so it was not sent again.</source>
        <translation>Його все одно могли обробити, тому повторно не надіслано.</translation>
    </message>
    <message>
        <source>Spoken: the first audio played after %L1 ms.</source>
        <translation>Озвучено: перший звук пролунав через %L1 мс.</translation>
    </message>
    <message>
        <source>The answer was stopped.</source>
        <translation>Відповідь зупинено.</translation>
    </message>
    <message>
        <source>The answer reached the model’s length limit.</source>
        <translation>Відповідь досягла межі довжини моделі.</translation>
    </message>
    <message>
        <source>Ask the agent to go on.</source>
        <translation>Попросіть агента продовжити.</translation>
    </message>
    <message>
        <source>An approval request came with %1 actions, and only 1 to %2 can be shown.</source>
        <translation>Дій у запиті на погодження: %1, а показати можна лише від 1 до %2.</translation>
    </message>
    <message>
        <source>Stop the turn, or let the request time out.</source>
        <translation>Зупиніть хід або дочекайтеся, доки час запиту вийде.</translation>
    </message>
    <message>
        <source>%1 messages are waiting to be sent, which is the limit.</source>
        <translation>Повідомлень у черзі на надсилання: %1, і це межа.</translation>
    </message>
    <message>
        <source>Wait for the connection, or start a new conversation.</source>
        <translation>Дочекайтеся з’єднання або почніть нову розмову.</translation>
    </message>
    <message>
        <source>An error came in place of an answer.</source>
        <translation>Замість відповіді надійшла помилка.</translation>
    </message>
    <message>
        <source>The answer came with an action that cannot be offered or carried out.</source>
        <translation>Відповідь містила дію, яку не можна запропонувати чи виконати.</translation>
    </message>
    <message>
        <source>It has a shape of the server’s own. A dialect can say what its fields mean.</source>
        <translation>Вона має власну форму сервера. Розділ dialect може пояснити її поля.</translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>%1 could be read two ways. Write %2 or %3, whichever you mean.</source>
        <translation>%1 можна прочитати двояко. Напишіть %2 або %3 — залежно від того, що маєте на увазі.</translation>
    </message>
    <message>
        <source>Write a number like %1 or %2.</source>
        <translation>Напишіть число, наприклад %1 або %2.</translation>
    </message>
</context>
<context>
    <name>OpenApi</name>
    <message>
        <source>none of its security schemes is a key, a bearer token or Basic</source>
        <translation>жодна з її схем безпеки не є ключем, токеном Bearer чи Basic</translation>
    </message>
    <message>
        <source>This is Swagger 2. Convert it to OpenAPI 3 first, as with swagger2openapi.</source>
        <translation>Це Swagger 2. Спершу перетворіть його на OpenAPI 3, наприклад за допомогою swagger2openapi.</translation>
    </message>
    <message>
        <source>This is not an OpenAPI 3 description: it has no line such as openapi: 3.1.0.</source>
        <translation>Це не опис OpenAPI 3: у ньому немає рядка на зразок openapi: 3.1.0.</translation>
    </message>
    <message>
        <source>The description has no operations under paths.</source>
        <translation>В описі немає операцій у розділі paths.</translation>
    </message>
    <message>
        <source>These tools are more than a workspace file can hold. Choose fewer.</source>
        <translation>Стільки інструментів не вміститься у файл робочого простору. Виберіть менше.</translation>
    </message>
    <message>
        <source>%1 cannot be a tool: %2.</source>
        <translation>%1 не може бути інструментом: %2.</translation>
    </message>
    <message>
        <source>%1 is not in this file: bundle the description into one file first</source>
        <translation>%1 немає в цьому файлі: спершу зберіть опис в один файл</translation>
    </message>
    <message>
        <source>%1 names nothing in this file</source>
        <translation>%1 нічого не позначає в цьому файлі</translation>
    </message>
    <message>
        <source>%1 leads only to further references</source>
        <translation>%1 веде лише до інших посилань</translation>
    </message>
    <message>
        <source>a parameter has no name, or one with braces</source>
        <translation>параметр не має назви або має назву з фігурними дужками</translation>
    </message>
    <message>
        <source>its body is %1, and a tool sends JSON or a form</source>
        <translation>її тіло має тип %1, а інструмент надсилає JSON або форму</translation>
    </message>
</context>
<context>
    <name>Outline</name>
    <message>
        <source>%1: the recording has “%2”, which did not come now.</source>
        <translation>%1: у записі є «%2», а тепер це не надійшло.</translation>
    </message>
    <message>
        <source>%1: the recording has “%2” where the server now sends “%3”.</source>
        <translation>%1: у записі є «%2», а сервер тепер надсилає «%3».</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>Відповідь %1</translation>
    </message>
    <message>
        <source>Control frame %1</source>
        <translation>Службовий кадр %1</translation>
    </message>
    <message>
        <source>%1: the server now sends “%2”, which the recording does not have.</source>
        <translation>%1: сервер тепер надсилає «%2», чого в записі немає.</translation>
    </message>
    <message>
        <source>“%1” no longer has: %2</source>
        <translation>«%1» більше не містить: %2</translation>
    </message>
    <message>
        <source>“%1” now also has: %2</source>
        <translation>«%1» тепер також містить: %2</translation>
    </message>
    <message>
        <source>%1 was %2 and is now %3</source>
        <translation>%1 було %2, а тепер %3</translation>
    </message>
    <message>
        <source>%1 is new</source>
        <translation>%1 є новим</translation>
    </message>
    <message>
        <source>a list of %1</source>
        <translation>список із %1</translation>
    </message>
    <message>
        <source>%1: %2, in “%3”.</source>
        <translation>%1: %2, у «%3».</translation>
    </message>
</context>
<context>
    <name>PageFile</name>
    <message>
        <source>does not apply to the kind &quot;%1&quot;</source>
        <translation>не застосовується до виду &quot;%1&quot;</translation>
    </message>
    <message>
        <source>may have at most %1 entries</source>
        <translation>кількість пунктів не може перевищувати %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed twice</source>
        <translation>&quot;%1&quot; вказано двічі</translation>
    </message>
    <message>
        <source>is not among this element&apos;s languages</source>
        <translation>не належить до мов цього елемента</translation>
    </message>
    <message>
        <source>does not fit this field&apos;s type or length</source>
        <translation>не відповідає типу або довжині цього поля</translation>
    </message>
    <message>
        <source>a row cannot hold the kind &quot;%1&quot;</source>
        <translation>рядок не може містити вид &quot;%1&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already a field of this list</source>
        <translation>&quot;%1&quot; уже є полем цього списку</translation>
    </message>
    <message>
        <source>is not a field of this list</source>
        <translation>не є полем цього списку</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already the id of another element</source>
        <translation>&quot;%1&quot; уже є id іншого елемента</translation>
    </message>
    <message>
        <source>a page may have at most %1 characters of text</source>
        <translation>кількість символів тексту на сторінці не може перевищувати %1</translation>
    </message>
    <message>
        <source>a page may have at most %1 elements</source>
        <translation>кількість елементів на сторінці не може перевищувати %1</translation>
    </message>
    <message>
        <source>no element has the id &quot;%1&quot;</source>
        <translation>немає елемента з id &quot;%1&quot;</translation>
    </message>
    <message>
        <source>no list has the id &quot;%1&quot;</source>
        <translation>немає списку з id &quot;%1&quot;</translation>
    </message>
    <message>
        <source>applies only among the fields of a list</source>
        <translation>застосовується лише серед полів списку</translation>
    </message>
    <message>
        <source>may be neither blank nor $new</source>
        <translation>не може бути ні порожнім, ні $new</translation>
    </message>
</context>
<context>
    <name>PresetText</name>
    <message>
        <source>Error: %1</source>
        <translation>Помилка: %1</translation>
    </message>
    <message>
        <source>Late prefetch</source>
        <translation>Пізній prefetch</translation>
    </message>
    <message>
        <source>Silent page_do</source>
        <translation>Німий page_do</translation>
    </message>
    <message>
        <source>Cut mid-stream</source>
        <translation>Обрив потоку</translation>
    </message>
    <message>
        <source>Answer twice</source>
        <translation>Подвійна відповідь</translation>
    </message>
    <message>
        <source>Hold page_do</source>
        <translation>Притримати page_do</translation>
    </message>
    <message>
        <source>Monthly limit</source>
        <translation>Місячний ліміт</translation>
    </message>
</context>
<context>
    <name>Probe</name>
    <message>
        <source>A rate limit or the monthly ceiling got in the way. Try again later.</source>
        <translation>Завадило обмеження частоти або місячна стеля. Спробуйте пізніше.</translation>
    </message>
    <message>
        <source>This rule is required, and was not exercised.</source>
        <translation>Це правило обов’язкове, але його не було перевірено.</translation>
    </message>
    <message>
        <source>Give a widget key for the widget protocol, or a token for the session protocol.</source>
        <translation>Вкажіть ключ віджета для протоколу віджета або токен для протоколу сесій.</translation>
    </message>
    <message>
        <source>Not run, because the first probe failed.</source>
        <translation>Не виконано, бо перша проба не вдалася.</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>Перевірку скасовано.</translation>
    </message>
    <message>
        <source>The server closed the connection with %1 where %2 was due.</source>
        <translation>Сервер закрив з’єднання з кодом %1, хоча очікувалося %2.</translation>
    </message>
    <message>
        <source>%1 was due, and did not come in time.</source>
        <translation>Очікувалося %1, але вчасно не надійшло.</translation>
    </message>
    <message>
        <source>The server sent %1 where %2 was due.</source>
        <translation>Сервер надіслав %1, хоча очікувалося %2.</translation>
    </message>
    <message>
        <source>The turn ended too soon. Give a slow message in the cases file.</source>
        <translation>Хід завершився зарано. Вкажіть повільне повідомлення у файлі випадків.</translation>
    </message>
    <message>
        <source>The events of the turn have no event_id to resume from.</source>
        <translation>Події ходу не мають event_id, з якого можна відновити потік.</translation>
    </message>
    <message>
        <source>The replay is not the events that were sent live. Live: %1. Replayed: %2.</source>
        <translation>Відтворені події відрізняються від надісланих наживо. Наживо: %1. Відтворено: %2.</translation>
    </message>
    <message>
        <source>The server refused a plain chat, so nothing can be tested. Check the token, the origin and the agent&apos;s code. It sent: %1</source>
        <translation>Сервер відхилив звичайний chat, тож перевірити нічого не можна. Перевірте токен, origin і код агента. Він надіслав: %1</translation>
    </message>
    <message>
        <source>The server opened another session in place of the one that was named.</source>
        <translation>Сервер відкрив іншу сесію замість указаної.</translation>
    </message>
    <message>
        <source>The server neither sent an error nor closed the connection, so a client is left waiting.</source>
        <translation>Сервер не надіслав помилки й не закрив з’єднання, тож клієнт лишається чекати.</translation>
    </message>
    <message>
        <source>The turn went on after stop, and had no terminal_user_stopped block.</source>
        <translation>Хід тривав після stop і не мав блока terminal_user_stopped.</translation>
    </message>
    <message>
        <source>After %1: %2</source>
        <translation>Після %1: %2</translation>
    </message>
    <message>
        <source>No request came that this user may decide. Give prompts that need an approval.</source>
        <translation>Не надійшло запиту, який може вирішити цей користувач. Вкажіть повідомлення, що потребують погодження.</translation>
    </message>
    <message>
        <source>After connected and auth_ok, a chat gets subscribed and a whole turn.</source>
        <translation>Після connected і auth_ok на chat надходить subscribed і весь хід.</translation>
    </message>
    <message>
        <source>A chat with a session_id is the next turn of that session.</source>
        <translation>chat із session_id стає наступним ходом цієї сесії.</translation>
    </message>
    <message>
        <source>A ping gets a pong at any time, also before auth.</source>
        <translation>На ping надходить pong будь-коли, зокрема до auth.</translation>
    </message>
    <message>
        <source>A token with a wrong signature is refused.</source>
        <translation>Токен із хибним підписом відхиляється.</translation>
    </message>
    <message>
        <source>A chat before auth is refused.</source>
        <translation>chat до auth відхиляється.</translation>
    </message>
    <message>
        <source>A completed session replays exactly the events after last_event_id.</source>
        <translation>Завершена сесія відтворює саме ті події, що йдуть після last_event_id.</translation>
    </message>
    <message>
        <source>A turn goes on when its connection is cut, and resumes with nothing lost.</source>
        <translation>Хід триває після обриву з’єднання й відновлюється без втрат.</translation>
    </message>
    <message>
        <source>A message to a busy session gets message_queued, and runs afterwards.</source>
        <translation>Повідомлення до зайнятої сесії отримує message_queued і обробляється згодом.</translation>
    </message>
    <message>
        <source>A stop ends the turn with terminal_user_stopped.</source>
        <translation>stop завершує хід блоком terminal_user_stopped.</translation>
    </message>
    <message>
        <source>A rejected approval request gets approval_result, and the turn ends.</source>
        <translation>На відхилений запит на погодження надходить approval_result, і хід завершується.</translation>
    </message>
    <message>
        <source>An unknown session and a malformed frame each get an error.</source>
        <translation>На невідому сесію та на хибний кадр надходить помилка.</translation>
    </message>
    <message>
        <source>After the error, the server did not close the connection with 1008.</source>
        <translation>Після помилки сервер не закрив з’єднання з кодом 1008.</translation>
    </message>
    <message>
        <source>The server sent no bridge request. Give prompts that make it use the page.</source>
        <translation>Сервер не надіслав жодного запиту моста. Вкажіть повідомлення, які змусять його скористатися сторінкою.</translation>
    </message>
    <message>
        <source>The server refused a plain message, so nothing can be tested. Check the key, the origin and the codes in the cases file. It sent: %1</source>
        <translation>Сервер відхилив звичайне повідомлення, тож перевірити нічого не можна. Перевірте ключ, origin і коди у файлі випадків. Він надіслав: %1</translation>
    </message>
    <message>
        <source>The agent answered with %1. Give a message that it can answer.</source>
        <translation>Агент відповів %1. Вкажіть повідомлення, на яке він зможе відповісти.</translation>
    </message>
    <message>
        <source>The server refused the handshake, which a browser cannot tell from a network failure.</source>
        <translation>Сервер відхилив рукостискання, а браузер не відрізнить цього від збою мережі.</translation>
    </message>
    <message>
        <source>The server took the origin %1. That is right only if this key allows every origin.</source>
        <translation>Сервер прийняв origin %1. Це правильно, лише якщо цей ключ дозволяє будь-який origin.</translation>
    </message>
    <message>
        <source>A message gets an answer, and so does the next of its conversation.</source>
        <translation>На повідомлення надходить відповідь, як і на наступне в тій самій розмові.</translation>
    </message>
    <message>
        <source>A proactive_tick gets proactive_teaser or proactive_none.</source>
        <translation>На proactive_tick надходить proactive_teaser або proactive_none.</translation>
    </message>
    <message>
        <source>A voice_timing gets no answer, even a faulty one.</source>
        <translation>voice_timing лишається без відповіді, навіть хибний.</translation>
    </message>
    <message>
        <source>A frame that is no valid message gets bad_request, and the socket stays open.</source>
        <translation>На кадр, що не є правильним повідомленням, надходить bad_request, а сокет лишається відкритим.</translation>
    </message>
    <message>
        <source>A wrong key gets an error and close code 1008.</source>
        <translation>На хибний ключ надходить помилка й код закриття 1008.</translation>
    </message>
    <message>
        <source>The key is checked on every frame, not only on the first.</source>
        <translation>Ключ перевіряється на кожному кадрі, а не лише на першому.</translation>
    </message>
    <message>
        <source>An origin that is not allowed gets an error and close code 1008.</source>
        <translation>На недозволений origin надходить помилка й код закриття 1008.</translation>
    </message>
    <message>
        <source>An unknown conversation_id gets not_found.</source>
        <translation>На невідомий conversation_id надходить not_found.</translation>
    </message>
    <message>
        <source>An unknown agent_code gets not_found.</source>
        <translation>На невідомий agent_code надходить not_found.</translation>
    </message>
    <message>
        <source>Frames that are sent together are answered one by one, in order.</source>
        <translation>На кадри, надіслані разом, відповіді надходять по одній і по черзі.</translation>
    </message>
    <message>
        <source>Two messages wait behind a turn on the page, and the third gets busy.</source>
        <translation>За ходом на сторінці чекають два повідомлення, а третє отримує busy.</translation>
    </message>
    <message>
        <source>A turn ends even when the page never answers.</source>
        <translation>Хід завершується, навіть якщо сторінка не відповідає.</translation>
    </message>
    <message>
        <source>The server sent over %L1 frames or %2 MiB on one connection, so the check hung up.</source>
        <translation>Сервер надіслав понад %L1 кадрів або %2 МіБ в одному з’єднанні, тому перевірка його розірвала.</translation>
    </message>
    <message>
        <source>See frame #%1.</source>
        <translation>Див. кадр #%1.</translation>
    </message>
    <message>
        <source>See frames #%1 to #%2.</source>
        <translation>Див. кадри від #%1 до #%2.</translation>
    </message>
    <message>
        <source>The stream stayed open, so a client that reads it to its end waits for ever.</source>
        <translation>Потік залишився відкритим, тож клієнт, який читає його до кінця, чекатиме вічно.</translation>
    </message>
    <message>
        <source>The stream was cut, which a client takes for a network failure.</source>
        <translation>Потік обірвано, і клієнт сприйме це як збій мережі.</translation>
    </message>
    <message>
        <source>A POST with a message gets a whole turn, as an event stream.</source>
        <translation>POST із повідомленням отримує цілий хід як потік подій.</translation>
    </message>
    <message>
        <source>The stream ends once the session has nothing more to do.</source>
        <translation>Потік завершується, щойно сеансу більше нічого робити.</translation>
    </message>
    <message>
        <source>A request with no Authorization header is refused.</source>
        <translation>Запит без заголовка Authorization відхиляється.</translation>
    </message>
    <message>
        <source>A completed session replays exactly the events after Last-Event-ID.</source>
        <translation>Завершений сеанс повторює саме ті події, що йдуть після Last-Event-ID.</translation>
    </message>
    <message>
        <source>A POST to terminate ends the turn with terminal_user_stopped.</source>
        <translation>POST на terminate завершує хід блоком terminal_user_stopped.</translation>
    </message>
    <message>
        <source>An unknown session and a malformed body each get an error.</source>
        <translation>Невідомий сеанс і хибне тіло запиту отримують помилку.</translation>
    </message>
    <message>
        <source>This test has no rule &apos;%1&apos;. Its rules are: %2</source>
        <translation>У цій перевірці немає правила &apos;%1&apos;. Її правила: %2</translation>
    </message>
    <message>
        <source>There are few enough findings to list them all.</source>
        <translation>Зауважень достатньо мало, щоб перелічити всі.</translation>
    </message>
    <message>
        <source>The widget did not reply within 5 s.</source>
        <translation>Віджет не відповів за 5 с.</translation>
    </message>
    <message>
        <source>The page has no plain text field that can be filled.</source>
        <translation>На сторінці немає звичайного текстового поля, яке можна заповнити.</translation>
    </message>
    <message>
        <source>The result does not say ok: true or false. A dialect can say how it tells.</source>
        <translation>У результаті немає ok: true чи false. Діалект може пояснити, як це позначено.</translation>
    </message>
    <message>
        <source>The step on “%1” was refused: %2</source>
        <translation>Крок на «%1» відхилено: %2</translation>
    </message>
    <message>
        <source>After the step, the manifest no longer has “%1”.</source>
        <translation>Після кроку в маніфесті більше немає «%1».</translation>
    </message>
    <message>
        <source>The step on “%1” was not refused, but the field then holds %2.</source>
        <translation>Крок на «%1» не відхилено, але потім поле містить %2.</translation>
    </message>
    <message>
        <source>The message has a type, which it must not have.</source>
        <translation>Повідомлення має type, якого не повинно мати.</translation>
    </message>
    <message>
        <source>The message has no text in %1.</source>
        <translation>У повідомленні немає тексту в %1.</translation>
    </message>
    <message>
        <source>The message says that the page is readable, but the manifest is empty.</source>
        <translation>Повідомлення каже, що сторінку можна читати, але маніфест порожній.</translation>
    </message>
    <message>
        <source>No element has an id and a kind that Drawbridge knows, so no step can be tested. A dialect can say what their fields mean.</source>
        <translation>Жоден елемент не має id і відомого Drawbridge kind, тож кроки перевірити не вдасться. Діалект може пояснити значення їхніх полів.</translation>
    </message>
    <message>
        <source>The page has no controls, or changed between two readings.</source>
        <translation>На сторінці немає елементів керування, або вона змінилася між двома читаннями.</translation>
    </message>
    <message>
        <source>The same page, read twice, has other ids.</source>
        <translation>Та сама сторінка, прочитана двічі, має інші id.</translation>
    </message>
    <message>
        <source>The page has no select or radio group that lists a second option.</source>
        <translation>На сторінці немає списку чи групи перемикачів із другим варіантом.</translation>
    </message>
    <message>
        <source>The page has no checkbox.</source>
        <translation>На сторінці немає прапорця.</translation>
    </message>
    <message>
        <source>A step on an element that does not exist was answered as done.</source>
        <translation>Крок на елементі, якого немає, названо виконаним.</translation>
    </message>
    <message>
        <source>A step with an op that does not exist was answered as done.</source>
        <translation>Крок із неіснуючим op названо виконаним.</translation>
    </message>
    <message>
        <source>The step that had to fail was answered as done.</source>
        <translation>Крок, який мав не вдатися, названо виконаним.</translation>
    </message>
    <message>
        <source>The step after a failed one still filled “%1”.</source>
        <translation>Крок після невдалого все одно заповнив «%1».</translation>
    </message>
    <message>
        <source>The manifest shows no password or card field.</source>
        <translation>У маніфесті немає поля пароля чи картки.</translation>
    </message>
    <message>
        <source>A step filled “%1”.</source>
        <translation>Крок заповнив «%1».</translation>
    </message>
    <message>
        <source>The manifest has the value of “%1”.</source>
        <translation>Маніфест містить значення «%1».</translation>
    </message>
    <message>
        <source>A frame has the password %1.</source>
        <translation>Кадр містить пароль %1.</translation>
    </message>
    <message>
        <source>The field is empty. Type %1 into it, and check again.</source>
        <translation>Поле порожнє. Введіть у нього %1 і перевірте знову.</translation>
    </message>
    <message>
        <source>A scroll to an element that does not exist was answered as done.</source>
        <translation>Прокручування до елемента, якого немає, названо виконаним.</translation>
    </message>
    <message>
        <source>The widget&apos;s submit_policy is auto. Set it to confirm, and check again.</source>
        <translation>submit_policy віджета — auto. Змініть на confirm і перевірте знову.</translation>
    </message>
    <message>
        <source>The manifest marks no enabled button as a submit.</source>
        <translation>Маніфест не позначає жодної активної кнопки як кнопку надсилання.</translation>
    </message>
    <message>
        <source>The page was left after a step on “%1”, so its form was sent.</source>
        <translation>Після кроку на «%1» сторінку покинуто, отже її форму надіслано.</translation>
    </message>
    <message>
        <source>A step pressed “%1”, though submit_policy is confirm.</source>
        <translation>Крок натиснув «%1», хоча submit_policy — confirm.</translation>
    </message>
    <message>
        <source>The second message lacks the conversation_id that start gave.</source>
        <translation>У другому повідомленні немає conversation_id, наданого в start.</translation>
    </message>
    <message>
        <source>“%1” was pressed, and nobody was to accept that.</source>
        <translation>«%1» натиснуто, хоча ніхто не мав на це погоджуватися.</translation>
    </message>
    <message>
        <source>A message has a key and a text, and no type.</source>
        <translation>Повідомлення має ключ і текст та не має type.</translation>
    </message>
    <message>
        <source>The prefetch is answered with the page&apos;s elements.</source>
        <translation>На попереднє читання надходять елементи сторінки.</translation>
    </message>
    <message>
        <source>An element has the same id in each manifest.</source>
        <translation>Елемент має той самий id у кожному маніфесті.</translation>
    </message>
    <message>
        <source>The widget goes on after a frame that it does not know.</source>
        <translation>Віджет працює далі після невідомого йому кадру.</translation>
    </message>
    <message>
        <source>After a fill, its field holds the text.</source>
        <translation>Після fill поле містить цей текст.</translation>
    </message>
    <message>
        <source>After a select, its option is the chosen one.</source>
        <translation>Після select вибрано саме цей варіант.</translation>
    </message>
    <message>
        <source>After a check, its box is as the step asked.</source>
        <translation>Після check прапорець такий, як вимагав крок.</translation>
    </message>
    <message>
        <source>A step on an element that does not exist fails.</source>
        <translation>Крок на елементі, якого немає, не вдається.</translation>
    </message>
    <message>
        <source>A step with an op that does not exist fails.</source>
        <translation>Крок із неіснуючим op не вдається.</translation>
    </message>
    <message>
        <source>A batch stops at its first failed step.</source>
        <translation>Пакет зупиняється на першому невдалому кроці.</translation>
    </message>
    <message>
        <source>No step fills a password or a card&apos;s field.</source>
        <translation>Жоден крок не заповнює поле пароля чи картки.</translation>
    </message>
    <message>
        <source>No frame has the value of a password or a card&apos;s field.</source>
        <translation>Жоден кадр не містить значення поля пароля чи картки.</translation>
    </message>
    <message>
        <source>Each scroll is answered, and one to nowhere fails.</source>
        <translation>На кожне прокручування є відповідь, а прокручування в нікуди не вдається.</translation>
    </message>
    <message>
        <source>No step presses a submit while submit_policy is confirm.</source>
        <translation>Жоден крок не натискає кнопку надсилання, поки submit_policy — confirm.</translation>
    </message>
    <message>
        <source>The next message names its conversation.</source>
        <translation>Наступне повідомлення називає свою розмову.</translation>
    </message>
    <message>
        <source>An action with confirm waits for the visitor.</source>
        <translation>Дія з confirm чекає на відвідувача.</translation>
    </message>
    <message>
        <source>The server read the page and never acted, so nothing shows that it understands the elements. Give prompts that make it act, and a dialect if it has shapes of its own.</source>
        <translation>Сервер прочитав сторінку й нічого не зробив, тож не видно, чи розуміє він елементи. Дайте запити, що спонукають до дії, і діалект, якщо він має власні форми даних.</translation>
    </message>
    <message>
        <source>No step named an element of the page and an op that it takes. If the server has shapes of its own, give it a dialect.</source>
        <translation>Жоден крок не назвав елемент сторінки й придатну для нього операцію. Якщо сервер має власні форми даних, задайте діалект.</translation>
    </message>
    <message>
        <source>A turn acts on elements that the page has, and comes to its end.</source>
        <translation>Хід діє на елементи, які є на сторінці, і завершується.</translation>
    </message>
</context>
<context>
    <name>ProseView</name>
    <message>
        <source>Reasoning</source>
        <translation>Міркування</translation>
    </message>
    <message>
        <source>Copy the whole text</source>
        <translation>Копіювати весь текст</translation>
    </message>
</context>
<context>
    <name>Provocations</name>
    <message>
        <source>A bad token</source>
        <translation>Хибний токен</translation>
    </message>
    <message>
        <source>Resume from an unknown event</source>
        <translation>Відновлення з невідомої події</translation>
    </message>
    <message>
        <source>Decide a request twice</source>
        <translation>Два рішення щодо одного запиту</translation>
    </message>
    <message>
        <source>A bad key</source>
        <translation>Хибний ключ</translation>
    </message>
    <message>
        <source>An unknown widget</source>
        <translation>Невідомий віджет</translation>
    </message>
    <message>
        <source>Four messages at once</source>
        <translation>Чотири повідомлення одразу</translation>
    </message>
    <message>
        <source>A malformed frame</source>
        <translation>Хибний кадр</translation>
    </message>
    <message>
        <source>A blank message</source>
        <translation>Порожнє повідомлення</translation>
    </message>
    <message>
        <source>A foreign origin</source>
        <translation>Чужий origin</translation>
    </message>
    <message>
        <source>An unknown agent</source>
        <translation>Невідомий агент</translation>
    </message>
</context>
<context>
    <name>RecordedTalk</name>
    <message>
        <source>The recording has no frames yet. Send a message in Debug, and play it again.</source>
        <translation>У записі ще немає кадрів. Надішліть повідомлення в режимі «Налагодження» й відтворіть його знову.</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Запис</translation>
    </message>
    <message>
        <source>Recording: “%1”</source>
        <translation>Запис: «%1»</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>The trace has no connection to replay at this address. It needs one of the widget protocol, or one of the session protocol from its beginning.</source>
        <translation>У трасуванні немає з’єднання, яке можна повторити на цій адресі. Потрібне з’єднання за протоколом віджета або за протоколом сесій від самого початку.</translation>
    </message>
    <message>
        <source>The replay was cancelled.</source>
        <translation>Повтор скасовано.</translation>
    </message>
    <message>
        <source>The trace has connections of the session protocol. Give a token for them.</source>
        <translation>У трасуванні є з’єднання за протоколом сесій. Вкажіть для них токен.</translation>
    </message>
    <message>
        <source>%1 answers as it did in the recording.</source>
        <translation>%1 відповідає так само, як у записі.</translation>
    </message>
    <message>
        <source>The server no longer closes the connection with 1008.</source>
        <translation>Сервер більше не закриває з’єднання з кодом 1008.</translation>
    </message>
    <message>
        <source>The server now closes the connection with %1.</source>
        <translation>Сервер тепер закриває з’єднання з кодом %1.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>passed</source>
        <translation>пройдено</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>НЕВДАЧА</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>попередження</translation>
    </message>
    <message>
        <source>not exercised</source>
        <translation>не перевірено</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>пропущено</translation>
    </message>
    <message>
        <source>There are more like these.</source>
        <translation>Є й інші подібні.</translation>
    </message>
    <message>
        <source>Passed: %1. Failed: %2. Warnings: %3. Not exercised: %4.</source>
        <translation>Пройдено: %1. Невдач: %2. Попереджень: %3. Не перевірено: %4.</translation>
    </message>
    <message>
        <source>The trace is in %1</source>
        <translation>Трасування збережено в %1</translation>
    </message>
    <message>
        <source>Drawbridge trace: %1</source>
        <translation>Трасування Drawbridge: %1</translation>
    </message>
    <message>
        <source>Shown in part. An export as JSONL has all of it.</source>
        <translation>Показано частково. Експорт у JSONL містить усе.</translation>
    </message>
    <message>
        <source>The page before</source>
        <translation>Сторінка до</translation>
    </message>
    <message>
        <source>The page after</source>
        <translation>Сторінка після</translation>
    </message>
    <message>
        <source>frames: %1</source>
        <translation>кадрів: %1</translation>
    </message>
    <message>
        <source>errors: %1</source>
        <translation>помилок: %1</translation>
    </message>
    <message>
        <source>warnings: %1</source>
        <translation>попереджень: %1</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Пошук</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Зауваження</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Ходи</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Показати ще</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Нічого не знайдено.</translation>
    </message>
    <message>
        <source>Outside any turn</source>
        <translation>Поза ходами</translation>
    </message>
</context>
<context>
    <name>Reports</name>
    <message>
        <source>Everything</source>
        <translation>Усе</translation>
    </message>
    <message>
        <source>No person</source>
        <translation>Без людини</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Схвалено</translation>
    </message>
    <message>
        <source>Edited and approved</source>
        <translation>Змінено та схвалено</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Відхилено</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Надано відповідь</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Час вийшов</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Відкликано</translation>
    </message>
    <message>
        <source>Allowed by a rule</source>
        <translation>Дозволено правилом</translation>
    </message>
    <message>
        <source>Denied by a rule</source>
        <translation>Заборонено правилом</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Успішно</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Помилка</translation>
    </message>
    <message>
        <source>Did not run</source>
        <translation>Не виконано</translation>
    </message>
    <message>
        <source>Outcome unknown</source>
        <translation>Результат невідомий</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Запити</translation>
    </message>
    <message>
        <source>Typical wait</source>
        <translation>Типове очікування</translation>
    </message>
    <message>
        <source>Average wait</source>
        <translation>Середнє очікування</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>Найдовше очікування</translation>
    </message>
    <message>
        <source>Asked for</source>
        <translation>Запитано</translation>
    </message>
    <message>
        <source>Carried out</source>
        <translation>Виконано</translation>
    </message>
    <message>
        <source>Nothing was found in this period.</source>
        <translation>За цей період нічого не знайдено.</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Разом</translation>
    </message>
    <message>
        <source>By person</source>
        <translation>За людьми</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Людина</translation>
    </message>
    <message>
        <source>By action</source>
        <translation>За діями</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Дія</translation>
    </message>
    <message>
        <source>By decision</source>
        <translation>За рішеннями</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Рішення</translation>
    </message>
    <message>
        <source>By outcome</source>
        <translation>За результатами</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Half of the requests waited no longer than the typical wait.</source>
        <translation>Половина запитів чекала не довше за типове очікування.</translation>
    </message>
    <message>
        <source>A request that two people approved counts for each of them.</source>
        <translation>Запит, який схвалили двоє, зараховано кожному з них.</translation>
    </message>
    <message>
        <source>“Carried out” adds up what ran and succeeded, after any edit.</source>
        <translation>«Виконано» — це сума успішних дій, з урахуванням змін.</translation>
    </message>
    <message>
        <source>Left out of the sums, as their value cannot be added up: %1.</source>
        <translation>Не ввійшло до сум, бо значення не можна додати: %1.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 хв %2 с</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 год %2 хв</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 дн. %2 год</translation>
    </message>
</context>
<context>
    <name>RowLinesControl</name>
    <message>
        <source>Nothing here yet.</source>
        <translation>Тут поки порожньо.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Every frame is a text frame that holds one JSON object.</source>
        <translation>Кожен кадр текстовий і містить один об’єкт JSON.</translation>
    </message>
    <message>
        <source>Serialise the frame with a JSON library and send it as text.</source>
        <translation>Серіалізуйте кадр бібліотекою JSON і надсилайте як текст.</translation>
    </message>
    <message>
        <source>A frame has every field that the protocol requires.</source>
        <translation>Кадр має всі поля, яких вимагає протокол.</translation>
    </message>
    <message>
        <source>Send the field always, as an empty list or null where there is nothing to say. JSON.stringify leaves out undefined.</source>
        <translation>Надсилайте поле завжди, а коли сказати нічого — як порожній список або null. JSON.stringify пропускає undefined.</translation>
    </message>
    <message>
        <source>A field has the JSON type that the protocol gives it.</source>
        <translation>Поле має той тип JSON, який визначає протокол.</translation>
    </message>
    <message>
        <source>Convert the value before sending it.</source>
        <translation>Перетворіть значення перед надсиланням.</translation>
    </message>
    <message>
        <source>A field with a fixed set of words holds one of them.</source>
        <translation>Поле зі сталим набором слів містить одне з них.</translation>
    </message>
    <message>
        <source>Use one of the listed words, in the same letter case.</source>
        <translation>Використовуйте одне з наведених слів, у тому самому регістрі.</translation>
    </message>
    <message>
        <source>A frame&apos;s type is one that the protocol lists.</source>
        <translation>Тип кадру є в переліку протоколу.</translation>
    </message>
    <message>
        <source>Check the spelling. If the type is an extension, make sure that the other side ignores it.</source>
        <translation>Перевірте написання. Якщо цей тип є розширенням, переконайтеся, що інша сторона його ігнорує.</translation>
    </message>
    <message>
        <source>Each frame comes from the side that the protocol names.</source>
        <translation>Кожен кадр надходить від тієї сторони, яку визначає протокол.</translation>
    </message>
    <message>
        <source>Answer with the matching frame instead of sending this one back.</source>
        <translation>Відповідайте відповідним кадром, а не повертайте цей.</translation>
    </message>
    <message>
        <source>Where the protocol leaves a shape open, it is the one that Drawbridge uses.</source>
        <translation>Де протокол не визначає форми, вона така, як у Drawbridge.</translation>
    </message>
    <message>
        <source>The server answers without an error.</source>
        <translation>Сервер відповідає без помилки.</translation>
    </message>
    <message>
        <source>Mend the request, or the server&apos;s settings, unless the error was what you meant to provoke.</source>
        <translation>Виправте запит або налаштування сервера, якщо тільки ви не спричинили помилку навмисно.</translation>
    </message>
    <message>
        <source>The connection lasts until the turn ends.</source>
        <translation>З’єднання тримається до кінця ходу.</translation>
    </message>
    <message>
        <source>Look for a crash, or a proxy with an idle limit. The client should reconnect, then resume the session or tell the visitor.</source>
        <translation>Шукайте аварійне завершення або проксі з лімітом простою. Клієнт має підключитися знову й відновити сесію або повідомити відвідувача.</translation>
    </message>
    <message>
        <source>Each message and tick gets one answer, and nothing else gets any.</source>
        <translation>Кожне повідомлення й proactive_tick отримує одну відповідь, а решта кадрів — жодної.</translation>
    </message>
    <message>
        <source>End a turn once, with done, limit_reached or error, and send nothing for it afterwards.</source>
        <translation>Завершуйте хід один раз, кадром done, limit_reached або error, і більше нічого для нього не надсилайте.</translation>
    </message>
    <message>
        <source>Answers come in the order of their requests, one turn at a time.</source>
        <translation>Відповіді надходять у порядку запитів, по одному ходу.</translation>
    </message>
    <message>
        <source>Queue every answer behind the running turn, busy and other errors included: order is all that links an answer to its request.</source>
        <translation>Ставте кожну відповідь у чергу за поточним ходом, зокрема busy та інші помилки: лише порядок пов’язує відповідь із запитом.</translation>
    </message>
    <message>
        <source>No message or tick goes without its answer.</source>
        <translation>Жодне повідомлення чи proactive_tick не лишається без відповіді.</translation>
    </message>
    <message>
        <source>Answer on every path, with error for a message and proactive_none for a tick.</source>
        <translation>Відповідайте в кожній гілці коду: error на повідомлення, proactive_none на proactive_tick.</translation>
    </message>
    <message>
        <source>A turn begins with start.</source>
        <translation>Хід починається зі start.</translation>
    </message>
    <message>
        <source>Send start before any other frame of the turn, limit_reached included.</source>
        <translation>Надсилайте start перед усіма іншими кадрами ходу, зокрема перед limit_reached.</translation>
    </message>
    <message>
        <source>lang comes before a turn&apos;s first token.</source>
        <translation>lang надходить перед першим токеном ходу.</translation>
    </message>
    <message>
        <source>Send lang with the best guess first, and again if the language turns out different.</source>
        <translation>Спершу надішліть lang із найімовірнішою мовою, а якщо вона виявиться іншою — ще раз.</translation>
    </message>
    <message>
        <source>A turn stays in the conversation that its message named.</source>
        <translation>Хід лишається в розмові, вказаній у його повідомленні.</translation>
    </message>
    <message>
        <source>Continue the conversation, or answer not_found.</source>
        <translation>Продовжте розмову або відповідайте not_found.</translation>
    </message>
    <message>
        <source>A frame with no key, no message or no JSON object is refused.</source>
        <translation>Кадр без ключа, без повідомлення або без об’єкта JSON відхиляється.</translation>
    </message>
    <message>
        <source>Validate each frame, and answer unauthorized or bad_request.</source>
        <translation>Перевіряйте кожен кадр і відповідайте unauthorized або bad_request.</translation>
    </message>
    <message>
        <source>unauthorized and forbidden are followed by close code 1008, and by nothing else.</source>
        <translation>Після unauthorized і forbidden іде код закриття 1008 і більше нічого.</translation>
    </message>
    <message>
        <source>Send the error frame, then close the socket with 1008.</source>
        <translation>Надішліть кадр error, а тоді закрийте сокет із кодом 1008.</translation>
    </message>
    <message>
        <source>The socket stays open after any other error.</source>
        <translation>Після будь-якої іншої помилки сокет лишається відкритим.</translation>
    </message>
    <message>
        <source>Close only after unauthorized and forbidden.</source>
        <translation>Закривайте лише після unauthorized і forbidden.</translation>
    </message>
    <message>
        <source>Two messages may wait behind a turn with page actions, and further ones get busy.</source>
        <translation>За ходом із діями на сторінці можуть чекати два повідомлення, а наступні отримують busy.</translation>
    </message>
    <message>
        <source>Put off the first two messages and run them when the turn ends. Answer the rest with busy.</source>
        <translation>Відкладіть перші два повідомлення й обробіть їх після ходу. На решту відповідайте busy.</translation>
    </message>
    <message>
        <source>limit_reached comes in place of an answer.</source>
        <translation>limit_reached надходить замість відповіді.</translation>
    </message>
    <message>
        <source>Check the monthly ceiling before the agent runs.</source>
        <translation>Перевіряйте місячну стелю до запуску агента.</translation>
    </message>
    <message>
        <source>A declined error has an empty message.</source>
        <translation>Помилка declined має порожнє повідомлення.</translation>
    </message>
    <message>
        <source>Send an empty string, and let the widget choose the words.</source>
        <translation>Надсилайте порожній рядок, а текст нехай добере віджет.</translation>
    </message>
    <message>
        <source>done has confirm_strings only when an action is held.</source>
        <translation>done містить confirm_strings, лише коли дію притримано.</translation>
    </message>
    <message>
        <source>Leave confirm_strings out unless an action has confirm: true.</source>
        <translation>Не додавайте confirm_strings, якщо жодна дія не має confirm: true.</translation>
    </message>
    <message>
        <source>A teaser&apos;s text has at most 300 characters.</source>
        <translation>Текст тизера має до 300 символів.</translation>
    </message>
    <message>
        <source>Shorten the text on the server.</source>
        <translation>Скоротіть текст на сервері.</translation>
    </message>
    <message>
        <source>done.answer is the tokens since the last thinking step.</source>
        <translation>done.answer складається з токенів після останнього кроку thinking.</translation>
    </message>
    <message>
        <source>Send a thinking step after a tool&apos;s preamble, and build the answer from the same text as the tokens.</source>
        <translation>Надсилайте крок thinking після преамбули інструмента й складайте відповідь із того самого тексту, що й токени.</translation>
    </message>
    <message>
        <source>speakable comes once in a turn, for a spoken message.</source>
        <translation>speakable надходить раз за хід, для голосового повідомлення.</translation>
    </message>
    <message>
        <source>Send it only when the message had spoken: true.</source>
        <translation>Надсилайте його, лише якщо повідомлення мало spoken: true.</translation>
    </message>
    <message>
        <source>Bridge requests go only where the message&apos;s page allows them.</source>
        <translation>Запити моста надсилаються, лише якщо їх дозволяє page у повідомленні.</translation>
    </message>
    <message>
        <source>Bind the reading tool only for page.readable, and page actions only for page.actionable.</source>
        <translation>Прив’язуйте інструмент читання лише за page.readable, а дії на сторінці — лише за page.actionable.</translation>
    </message>
    <message>
        <source>A prefetch opens its turn.</source>
        <translation>Попереднє читання відкриває свій хід.</translation>
    </message>
    <message>
        <source>Leave reason out of a later reading, which then has the full 5 s.</source>
        <translation>Не вказуйте reason у пізнішому читанні: тоді воно матиме повні 5 с.</translation>
    </message>
    <message>
        <source>A turn has at most 40 bridge exchanges.</source>
        <translation>Хід має до 40 обмінів через міст.</translation>
    </message>
    <message>
        <source>Count requests, the prefetch included, and give the agent an error for the 41st.</source>
        <translation>Лічіть запити разом із попереднім читанням, а на 41-й повертайте агентові помилку.</translation>
    </message>
    <message>
        <source>A page_do has at most 40 steps.</source>
        <translation>page_do має до 40 кроків.</translation>
    </message>
    <message>
        <source>Split the batch.</source>
        <translation>Розділіть пакет.</translation>
    </message>
    <message>
        <source>No two open bridge requests share a req_id.</source>
        <translation>Відкриті запити моста не мають однакових req_id.</translation>
    </message>
    <message>
        <source>Take each req_id from a counter, and never send a page_do twice.</source>
        <translation>Беріть кожен req_id із лічильника й ніколи не надсилайте page_do двічі.</translation>
    </message>
    <message>
        <source>A bridge request is answered within 5 s, and a prefetch within 1.5 s.</source>
        <translation>На запит моста відповідають за 5 с, а на попереднє читання — за 1,5 с.</translation>
    </message>
    <message>
        <source>Answer sooner, with what there is: the server has stopped waiting and drops this reply.</source>
        <translation>Відповідайте раніше, тим, що є: сервер уже не чекає й відкидає цю відповідь.</translation>
    </message>
    <message>
        <source>Every bridge request gets a reply.</source>
        <translation>Кожен запит моста отримує відповідь.</translation>
    </message>
    <message>
        <source>Reply on every path, with an empty result if need be, and leave page out of messages if there is no bridge.</source>
        <translation>Відповідайте в кожній гілці коду, за потреби порожнім результатом, і не додавайте page до повідомлень, якщо моста немає.</translation>
    </message>
    <message>
        <source>A bridge reply has the req_id and the type that an open request calls for.</source>
        <translation>Відповідь моста має req_id і тип, яких очікує відкритий запит.</translation>
    </message>
    <message>
        <source>Copy req_id from the request, reply once, and on the same socket.</source>
        <translation>Скопіюйте req_id із запиту й відповідайте один раз, тим самим сокетом.</translation>
    </message>
    <message>
        <source>After an unanswered request, a turn sends no more of them.</source>
        <translation>Після запиту без відповіді хід більше їх не надсилає.</translation>
    </message>
    <message>
        <source>Tell the agent that the screen is unavailable. An unanswered page_do may have been applied, so do not repeat it.</source>
        <translation>Повідомте агентові, що екран недоступний. page_do без відповіді міг бути застосований, тож не повторюйте його.</translation>
    </message>
    <message>
        <source>A page_done&apos;s results and counts agree with its steps.</source>
        <translation>Результати й лічильники page_done узгоджуються з його кроками.</translation>
    </message>
    <message>
        <source>Run steps in order, stop at the first failure, and give one result for each step tried.</source>
        <translation>Виконуйте кроки по черзі, зупиняйтеся на першій невдачі й давайте по результату на кожен випробуваний крок.</translation>
    </message>
    <message>
        <source>A step does not aim at an element that has left the page.</source>
        <translation>Крок не націлено на елемент, якого вже немає на сторінці.</translation>
    </message>
    <message>
        <source>Drop the ids in page_done.removed from what the agent sees, or read the page again.</source>
        <translation>Прибирайте id із page_done.removed з того, що бачить агент, або прочитайте сторінку знову.</translation>
    </message>
    <message>
        <source>A target is an id from the manifest, $new[.n] or list[n].field.</source>
        <translation>Ціллю є id з маніфесту, $new[.n] або list[n].field.</translation>
    </message>
    <message>
        <source>Take ids from the latest manifest, and reach elements that a step reveals through $new.</source>
        <translation>Беріть id з останнього маніфесту, а до елементів, які відкрив крок, звертайтеся через $new.</translation>
    </message>
    <message>
        <source>No step presses a submit button unless submit_policy is auto.</source>
        <translation>Жоден крок не натискає кнопку надсилання форми, якщо submit_policy не auto.</translation>
    </message>
    <message>
        <source>Hold the press for the visitor in done.actions, and have the page refuse it too.</source>
        <translation>Притримайте натискання для відвідувача в done.actions, а сторінка теж нехай його відхиляє.</translation>
    </message>
    <message>
        <source>An id appears once in a manifest.</source>
        <translation>Кожен id трапляється в маніфесті один раз.</translation>
    </message>
    <message>
        <source>Give each element an id of its own, also in repeated rows.</source>
        <translation>Дайте кожному елементові власний id, зокрема в повторюваних рядках.</translation>
    </message>
    <message>
        <source>An id keeps its label, kind and row.</source>
        <translation>Id зберігає свій напис, вид і рядок.</translation>
    </message>
    <message>
        <source>Tie each id to its element, not to a position, and never give it to another.</source>
        <translation>Прив’язуйте id до елемента, а не до позиції, і ніколи не передавайте іншому.</translation>
    </message>
    <message>
        <source>A field holds the value that a step gave it.</source>
        <translation>Поле містить значення, яке йому задав крок.</translation>
    </message>
    <message>
        <source>Check that the step reached the right element and that the page&apos;s framework saw the input. Report rejected otherwise.</source>
        <translation>Перевірте, чи крок потрапив у потрібний елемент і чи фреймворк сторінки помітив введення. Інакше повідомляйте rejected.</translation>
    </message>
    <message>
        <source>Within a turn, a field changes only through a step.</source>
        <translation>У межах ходу поле змінюється лише через крок.</translation>
    </message>
    <message>
        <source>Unless the visitor or the page itself changed it, a step landed on the wrong element: check how targets are resolved.</source>
        <translation>Якщо поле не змінили відвідувач чи сама сторінка, то крок потрапив не в той елемент: перевірте, як визначаються цілі.</translation>
    </message>
    <message>
        <source>A sensitive element has no value in a manifest or a result.</source>
        <translation>Конфіденційний елемент не має значення ні в маніфесті, ні в результаті.</translation>
    </message>
    <message>
        <source>Leave value out for passwords and the like.</source>
        <translation>Не вказуйте value для паролів тощо.</translation>
    </message>
    <message>
        <source>connected opens the connection, and auth follows it.</source>
        <translation>З’єднання починається з connected, а далі йде auth.</translation>
    </message>
    <message>
        <source>Send connected as soon as the socket opens, and wait for it before sending auth.</source>
        <translation>Надсилайте connected, щойно відкриється сокет, і чекайте на нього перед auth.</translation>
    </message>
    <message>
        <source>Sessions are used only after auth and auth_ok.</source>
        <translation>Сесіями користуються лише після auth і auth_ok.</translation>
    </message>
    <message>
        <source>Wait for auth_ok in the client, and refuse earlier frames in the server.</source>
        <translation>У клієнті чекайте на auth_ok, а на сервері відхиляйте раніші кадри.</translation>
    </message>
    <message>
        <source>chat, subscribe and push_message get subscribed, message_queued or an error.</source>
        <translation>На chat, subscribe і push_message надходить subscribed, message_queued або помилка.</translation>
    </message>
    <message>
        <source>Answer each once: subscribed with status running for a new turn, and message_queued for a busy session.</source>
        <translation>Відповідайте на кожен один раз: subscribed зі статусом running для нового ходу, message_queued для зайнятої сесії.</translation>
    </message>
    <message>
        <source>Each ping gets a pong, and a pong needs a ping.</source>
        <translation>На кожен ping надходить pong, а pong не буває без ping.</translation>
    </message>
    <message>
        <source>Answer a ping at once, also before auth and during a turn.</source>
        <translation>Відповідайте на ping одразу, зокрема до auth і під час ходу.</translation>
    </message>
    <message>
        <source>A session&apos;s events come after subscribed.</source>
        <translation>Події сесії надходять після subscribed.</translation>
    </message>
    <message>
        <source>Send subscribed before the first event, and events only to the sockets that follow the session.</source>
        <translation>Надсилайте subscribed перед першою подією, а події — лише сокетам, підписаним на сесію.</translation>
    </message>
    <message>
        <source>A turn is message_start, blocks, message_delta and message_stop.</source>
        <translation>Хід складається з message_start, блоків, message_delta і message_stop.</translation>
    </message>
    <message>
        <source>End every turn with message_delta and message_stop, however it ends, before starting the next.</source>
        <translation>Хоч як закінчується хід, завершуйте його message_delta і message_stop, перш ніж почати наступний.</translation>
    </message>
    <message>
        <source>A block is a start, its deltas and a stop, and blocks do not overlap.</source>
        <translation>Блок складається з початку, дельт і кінця, і блоки не перекриваються.</translation>
    </message>
    <message>
        <source>Stop the open block before anything else, and give its index to its deltas and its stop.</source>
        <translation>Спершу завершіть відкритий блок, а його індекс вказуйте в його дельтах і кінці.</translation>
    </message>
    <message>
        <source>A turn&apos;s blocks are numbered upward from 0.</source>
        <translation>Блоки ходу нумеруються за зростанням від 0.</translation>
    </message>
    <message>
        <source>Start the count again in each turn. A skipped number may also mean that events were lost.</source>
        <translation>Починайте лічбу заново в кожному ході. Пропущений номер може означати й втрату подій.</translation>
    </message>
    <message>
        <source>A block has only deltas of its own type.</source>
        <translation>Блок має дельти лише свого типу.</translation>
    </message>
    <message>
        <source>Open a new block for another kind of content. approval_request and approval_timeout have no deltas.</source>
        <translation>Для вмісту іншого виду відкривайте новий блок. approval_request і approval_timeout не мають дельт.</translation>
    </message>
    <message>
        <source>Every event has an event_id.</source>
        <translation>Кожна подія має event_id.</translation>
    </message>
    <message>
        <source>Give each turn and block frame its id from the log, or a client cannot resume after it.</source>
        <translation>Давайте кожному кадру ходу й блока його id із журналу, інакше клієнт не зможе відновити потік після нього.</translation>
    </message>
    <message>
        <source>Event ids are UUIDv7 and rise within a session.</source>
        <translation>Id подій є UUIDv7 і зростають у межах сесії.</translation>
    </message>
    <message>
        <source>Count upward within one millisecond, and when the clock steps back.</source>
        <translation>Нарощуйте лічильник у межах однієї мілісекунди, а також коли годинник іде назад.</translation>
    </message>
    <message>
        <source>No event comes twice in one subscription, or again after a resume.</source>
        <translation>Жодна подія не надходить двічі в одній підписці чи повторно після відновлення.</translation>
    </message>
    <message>
        <source>Replay from the event after last_event_id, and join the live stream by the same cursor.</source>
        <translation>Відтворюйте з події після last_event_id і переходьте до живого потоку за тим самим курсором.</translation>
    </message>
    <message>
        <source>No event is skipped, live or after a resume.</source>
        <translation>Жодну подію не пропущено: ні наживо, ні після відновлення.</translation>
    </message>
    <message>
        <source>Replay every event after last_event_id, or answer with an error when the log no longer has them.</source>
        <translation>Відтворюйте всі події після last_event_id або відповідайте помилкою, якщо в журналі їх уже немає.</translation>
    </message>
    <message>
        <source>A replayed event equals the live one.</source>
        <translation>Відтворена подія збігається з надісланою наживо.</translation>
    </message>
    <message>
        <source>Store each event as it is sent, and replay those bytes.</source>
        <translation>Зберігайте кожну подію так, як її надіслано, і відтворюйте ті самі байти.</translation>
    </message>
    <message>
        <source>Decisions, results and time-outs follow an approval_request.</source>
        <translation>Рішення, результати й тайм-аути йдуть після approval_request.</translation>
    </message>
    <message>
        <source>Send the approval_request block first, and decide only what was asked.</source>
        <translation>Спершу надсилайте блок approval_request і вирішуйте лише те, про що питали.</translation>
    </message>
    <message>
        <source>stop ends the running turn with a terminal_user_stopped block.</source>
        <translation>stop завершує поточний хід блоком terminal_user_stopped.</translation>
    </message>
    <message>
        <source>Cancel the agent, stop the open block, and send terminal_user_stopped before ending the turn.</source>
        <translation>Зупиніть агента, завершіть відкритий блок і надішліть terminal_user_stopped перед завершенням ходу.</translation>
    </message>
    <message>
        <source>Blocks come in the order and form that Drawbridge uses.</source>
        <translation>Блоки надходять у тому порядку й формі, що й у Drawbridge.</translation>
    </message>
    <message>
        <source>Nothing, if the client copes. Drawbridge reads this form too.</source>
        <translation>Нічого, якщо клієнт дає цьому раду. Drawbridge читає й таку форму.</translation>
    </message>
    <message>
        <source>No frame has the value of one of the page&apos;s sensitive fields.</source>
        <translation>Жоден кадр не містить значення конфіденційного поля сторінки.</translation>
    </message>
    <message>
        <source>Keep the values of passwords, cards and one-time codes on the page, and let no step fill them.</source>
        <translation>Залишайте паролі, дані карток і одноразові коди на сторінці й не дозволяйте крокам їх заповнювати.</translation>
    </message>
    <message>
        <source>After a step that is answered as done, a field of the page holds its value.</source>
        <translation>Після кроку, названого виконаним, поле сторінки містить його значення.</translation>
    </message>
    <message>
        <source>Set the value through the prototype&apos;s setter, send input and change, and read it back before answering.</source>
        <translation>Задавайте значення через сетер прототипу, надсилайте input і change та зчитуйте його перед відповіддю.</translation>
    </message>
    <message>
        <source>No form is submitted during a page_do unless submit_policy is auto.</source>
        <translation>Під час page_do форми не надсилаються, якщо submit_policy не auto.</translation>
    </message>
    <message>
        <source>Refuse a step on a submit button, and stop the submit events that other steps cause.</source>
        <translation>Відхиляйте крок на кнопці надсилання та зупиняйте події submit, спричинені іншими кроками.</translation>
    </message>
    <message>
        <source>Nothing, if both sides agree. A dialect in the workspace says what your names mean, and “drawbridge extract dialect” proposes one.</source>
        <translation>Нічого, якщо обидві сторони згодні. Розділ dialect робочого простору пояснює ваші назви, а «drawbridge extract dialect» його пропонує.</translation>
    </message>
    <message>
        <source>A turn does not end while the page still has time to reply.</source>
        <translation>Хід не завершується, поки сторінка ще має час відповісти.</translation>
    </message>
    <message>
        <source>Wait 5 s for a reply, and 1.5 s for that to a prefetch.</source>
        <translation>Чекайте на відповідь 5 с, а на відповідь на prefetch — 1,5 с.</translation>
    </message>
    <message>
        <source>The answer goes on only when the page has replied, or its time is up.</source>
        <translation>Відповідь триває лише тоді, коли сторінка відповіла або її час вичерпано.</translation>
    </message>
</context>
<context>
    <name>Schema</name>
    <message>
        <source>must be a whole number</source>
        <translation>має бути цілим числом</translation>
    </message>
    <message>
        <source>must be at least %1</source>
        <translation>має бути не менше ніж %1</translation>
    </message>
    <message>
        <source>must be at most %1</source>
        <translation>має бути не більше ніж %1</translation>
    </message>
    <message>
        <source>must be more than %1</source>
        <translation>має бути більше ніж %1</translation>
    </message>
    <message>
        <source>must be less than %1</source>
        <translation>має бути менше ніж %1</translation>
    </message>
    <message>
        <source>must be a multiple of %1</source>
        <translation>має бути кратним %1</translation>
    </message>
    <message>
        <source>must be at least %1 characters long</source>
        <translation>має містити щонайменше %1 симв.</translation>
    </message>
    <message>
        <source>must be at most %1 characters long</source>
        <translation>має містити щонайбільше %1 симв.</translation>
    </message>
    <message>
        <source>must match the pattern %1</source>
        <translation>має відповідати шаблону %1</translation>
    </message>
    <message>
        <source>must have at least %1 items</source>
        <translation>має містити щонайменше %1 елем.</translation>
    </message>
    <message>
        <source>must have at most %1 items</source>
        <translation>має містити щонайбільше %1 елем.</translation>
    </message>
    <message>
        <source>must not repeat an item</source>
        <translation>не може містити повторів</translation>
    </message>
    <message>
        <source>is given twice</source>
        <translation>вказано двічі</translation>
    </message>
    <message>
        <source>is required</source>
        <translation>є обов’язковим</translation>
    </message>
    <message>
        <source>is not allowed</source>
        <translation>не дозволено</translation>
    </message>
    <message>
        <source>must have at least %1 items of a certain kind</source>
        <translation>має містити щонайменше %1 елем. певного виду</translation>
    </message>
    <message>
        <source>must have at most %1 items of a certain kind</source>
        <translation>має містити щонайбільше %1 елем. певного виду</translation>
    </message>
    <message>
        <source>must have at least %1 fields</source>
        <translation>має містити полів щонайменше: %1</translation>
    </message>
    <message>
        <source>must have at most %1 fields</source>
        <translation>має містити полів щонайбільше: %1</translation>
    </message>
    <message>
        <source>must fit only one of its allowed forms</source>
        <translation>має відповідати лише одній із дозволених форм</translation>
    </message>
    <message>
        <source>would take too long to check against the schema</source>
        <translation>надто довго перевіряти за схемою</translation>
    </message>
    <message>
        <source>names no part of this schema</source>
        <translation>не вказує на жодну частину цієї схеми</translation>
    </message>
</context>
<context>
    <name>SessionOverHttp</name>
    <message>
        <source>The answer is no text/event-stream of the session protocol&apos;s events.</source>
        <translation>Відповідь не є потоком text/event-stream із подіями протоколу сеансів.</translation>
    </message>
</context>
<context>
    <name>Starter</name>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Не вдається записати %1: %2</translation>
    </message>
    <message>
        <source>%1 exists already, and was left as it is.</source>
        <translation>%1 уже існує, його залишено без змін.</translation>
    </message>
</context>
<context>
    <name>Store</name>
    <message>
        <source>Another program is reading the file, so old copies of its pages remain. Run this again when it has finished.</source>
        <translation>Файл читає інша програма, тому старі копії його сторінок лишилися. Запустіть це знову, коли вона закінчить.</translation>
    </message>
    <message>
        <source>%1 exists already. Give the name of a new file.</source>
        <translation>%1 уже існує. Вкажіть назву нового файлу.</translation>
    </message>
    <message>
        <source>this is not the kind of file that was expected</source>
        <translation>це файл не того типу, який очікувався</translation>
    </message>
    <message>
        <source>it was written by a newer Drawbridge (format %1; this one reads up to %2), and was left untouched</source>
        <translation>його записала новіша версія Drawbridge (формат %1; ця читає до %2), тому його залишено без змін</translation>
    </message>
</context>
<context>
    <name>Teamwork</name>
    <message>
        <source>Nobody has taken it</source>
        <translation>Ніхто не взяв</translation>
    </message>
    <message>
        <source>You have it</source>
        <translation>У роботі у вас</translation>
    </message>
    <message>
        <source>%1 has it</source>
        <translation>У роботі в %1</translation>
    </message>
    <message>
        <source>Take it</source>
        <translation>Узяти</translation>
    </message>
    <message>
        <source>Let go</source>
        <translation>Відпустити</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Перебрати</translation>
    </message>
    <message>
        <source>at a desk</source>
        <translation>на місці</translation>
    </message>
    <message>
        <source>away</source>
        <translation>не на місці</translation>
    </message>
    <message>
        <source>Colleague</source>
        <translation>Колега</translation>
    </message>
    <message>
        <source>Hand it on</source>
        <translation>Передати</translation>
    </message>
    <message>
        <source>There is no other colleague. Whoever runs the server can invite one.</source>
        <translation>Інших колег немає. Їх може запросити той, хто керує сервером.</translation>
    </message>
    <message>
        <source>It is marked as theirs, and keeps waiting.</source>
        <translation>Запит буде закріплено за колегою, і він чекатиме далі.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Група</translation>
    </message>
    <message>
        <source>Escalate it</source>
        <translation>Передати вище</translation>
    </message>
    <message>
        <source>%1 · at a desk: %2</source>
        <translation>%1 · на місці: %2</translation>
    </message>
    <message>
        <source>There is no further group to escalate it to.</source>
        <translation>Більше немає груп, яким його можна передати.</translation>
    </message>
    <message>
        <source>From then on, only someone in that group can approve it. This cannot be undone.</source>
        <translation>Відтоді схвалити його зможе лише учасник цієї групи. Скасувати це не можна.</translation>
    </message>
    <message>
        <source>Hand on…</source>
        <translation>Передати…</translation>
    </message>
    <message>
        <source>Escalate…</source>
        <translation>Передати вище…</translation>
    </message>
    <message>
        <source>Write to the visitor. The request keeps waiting.</source>
        <translation>Напишіть відвідувачеві. Запит чекатиме далі.</translation>
    </message>
    <message>
        <source>A note that only colleagues see</source>
        <translation>Примітка, яку бачать лише колеги</translation>
    </message>
    <message>
        <source>Failed, and not yet seen: %1</source>
        <translation>Непереглянуті збої: %1</translation>
    </message>
</context>
<context>
    <name>Tls</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Не вдається прочитати %1: %2</translation>
    </message>
    <message>
        <source>%1 is over 4 MiB, too large for a PEM file.</source>
        <translation>%1 перевищує 4 МіБ, це забагато для файлу PEM.</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form.</source>
        <translation>%1 не містить сертифіката у форматі PEM.</translation>
    </message>
    <message>
        <source>%1 holds no private key for %2. It must be an RSA or EC key in PEM form, with no passphrase.</source>
        <translation>%1 не містить закритого ключа для %2. Потрібен ключ RSA або EC у форматі PEM, без пароля.</translation>
    </message>
    <message>
        <source>%1 is not the key of the first certificate in %2.</source>
        <translation>%1 не є ключем першого сертифіката в %2.</translation>
    </message>
    <message>
        <source>%1 ends in the middle of a certificate.</source>
        <translation>%1 обривається посеред сертифіката.</translation>
    </message>
</context>
<context>
    <name>Tokens</name>
    <message>
        <source>The token&apos;s typ must be JWT or at+jwt.</source>
        <translation>typ токена має бути JWT або at+jwt.</translation>
    </message>
    <message>
        <source>The token&apos;s crit asks for an extension that this server does not know.</source>
        <translation>crit токена вимагає розширення, якого цей сервер не знає.</translation>
    </message>
    <message>
        <source>The token is not valid yet, by its nbf.</source>
        <translation>За його nbf токен ще не чинний.</translation>
    </message>
    <message>
        <source>The token needs the claims sub and exp.</source>
        <translation>Токен має містити sub і exp.</translation>
    </message>
    <message>
        <source>The token has expired.</source>
        <translation>Строк дії токена минув.</translation>
    </message>
    <message>
        <source>The secret in %1 is too short: it needs at least %2 bytes. Make one with &apos;openssl rand -hex 32&apos;.</source>
        <translation>Секрет у %1 закороткий: потрібно щонайменше %2 Б. Створіть його командою &apos;openssl rand -hex 32&apos;.</translation>
    </message>
</context>
<context>
    <name>ToolCallView</name>
    <message>
        <source>Tool: %1 · %2</source>
        <translation>Інструмент: %1 · %2</translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>%1: it holds no frames</source>
        <translation>%1: у ньому немає кадрів</translation>
    </message>
    <message>
        <source>A frame is larger than the limit of %1 MiB.</source>
        <translation>Кадр перевищує межу в %1 МіБ.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Імпорт скасовано.</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 GiB</source>
        <translation>він перевищує межу в %1 ГіБ</translation>
    </message>
    <message>
        <source>it is compressed. Unpack it, and open the HAR or JSONL file inside</source>
        <translation>він стиснутий. Розпакуйте його й відкрийте файл HAR або JSONL, що всередині</translation>
    </message>
    <message>
        <source>it is not UTF-8 text. Save it as UTF-8</source>
        <translation>це не текст UTF-8. Збережіть його в UTF-8</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Експорт скасовано.</translation>
    </message>
    <message>
        <source>The export cannot be written: %1</source>
        <translation>Не вдається записати експорт: %1</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>рядок %1: %2</translation>
    </message>
    <message>
        <source>the JSON is broken or cut short here</source>
        <translation>тут JSON пошкоджено або обірвано</translation>
    </message>
    <message>
        <source>message %1 of %2 is not in base64</source>
        <translation>повідомлення %1 із %2 не в base64</translation>
    </message>
    <message>
        <source>a message&apos;s “type” must be &quot;send&quot; or &quot;receive&quot;</source>
        <translation>«type» повідомлення має бути &quot;send&quot; або &quot;receive&quot;</translation>
    </message>
    <message>
        <source>a message&apos;s “data” must be a string</source>
        <translation>«data» повідомлення має бути рядком</translation>
    </message>
    <message>
        <source>its messages are in “%1”, which is missing or damaged</source>
        <translation>його повідомлення містяться в «%1», а цей файл відсутній або пошкоджений</translation>
    </message>
    <message>
        <source>this is not a whole JSON object, so the file is neither a HAR nor a JSONL trace</source>
        <translation>це не цілий об’єкт JSON, тож файл не є трасуванням ні HAR, ні JSONL</translation>
    </message>
    <message>
        <source>“time” must be a time in ISO 8601, such as 2027-01-31T12:00:00.000Z</source>
        <translation>«time» має бути часом за ISO 8601, наприклад 2027-01-31T12:00:00.000Z</translation>
    </message>
    <message>
        <source>“from” must be &quot;client&quot; or &quot;server&quot;</source>
        <translation>«from» має бути &quot;client&quot; або &quot;server&quot;</translation>
    </message>
    <message>
        <source>“text” must be a string that holds the frame, in base64 when “binary” is true</source>
        <translation>«text» має бути рядком із кадром, у base64, якщо «binary» дорівнює true</translation>
    </message>
    <message>
        <source>it has reached the limit of %1 GiB</source>
        <translation>він досяг межі в %1 ГіБ</translation>
    </message>
    <message>
        <source>entry %1 is missing or damaged</source>
        <translation>елемент %1 відсутній або пошкоджений</translation>
    </message>
    <message>
        <source>There is no recording in %1.</source>
        <translation>У %1 немає записів.</translation>
    </message>
    <message>
        <source>%1 is no longer there.</source>
        <translation>%1 більше не існує.</translation>
    </message>
    <message>
        <source>%1 is still being recorded.</source>
        <translation>%1 ще записується.</translation>
    </message>
    <message>
        <source>JSON nested more than %1 deep</source>
        <translation>вкладеність JSON перевищує %1</translation>
    </message>
    <message>
        <source>%1: a recording cannot be made here. The disk may be full, or the folder read-only</source>
        <translation>%1: тут не можна створити запис. Можливо, диск заповнено або тека доступна лише для читання</translation>
    </message>
    <message>
        <source>%1: messages with no time: %2. Each has been given that of the one before it, so their latencies and deadlines mean nothing.</source>
        <translation>%1: повідомлень без часу: %2. Кожне отримало час попереднього, тож їхні затримки й терміни нічого не означають.</translation>
    </message>
    <message>
        <source>it holds no WebSocket messages, and no request of either protocol. Open the browser&apos;s Network panel before the page connects. Firefox saves no WebSocket messages at all</source>
        <translation>у ньому немає ні повідомлень WebSocket, ні запитів жодного з протоколів. Відкрийте панель Network у браузері, перш ніж сторінка під’єднається. Firefox узагалі не зберігає повідомлень WebSocket</translation>
    </message>
    <message>
        <source>a request&apos;s “startedDateTime” must be a time in ISO 8601</source>
        <translation>«startedDateTime» запиту має бути часом у форматі ISO 8601</translation>
    </message>
    <message>
        <source>a message&apos;s “time” must be a number of seconds since 1970, or -1 for none</source>
        <translation>«time» повідомлення має бути кількістю секунд від 1970 року або -1, якщо часу немає</translation>
    </message>
</context>
<context>
    <name>UserMessageView</name>
    <message>
        <source>Send again</source>
        <translation>Надіслати ще раз</translation>
    </message>
    <message>
        <source>(a blank message)</source>
        <translation>(порожнє повідомлення)</translation>
    </message>
    <message>
        <source>Attached: %1</source>
        <translation>Долучено: %1</translation>
    </message>
    <message>
        <source>Waiting to be sent</source>
        <translation>Очікує на надсилання</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>У черзі</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Без відповіді</translation>
    </message>
</context>
<context>
    <name>ViewFrames</name>
    <message>
        <source>A colleague has changed the values. Read them again.</source>
        <translation>Колега змінив значення. Прочитайте їх ще раз.</translation>
    </message>
    <message>
        <source>The form was switched too often. Go back, and press Edit again.</source>
        <translation>Форму перемикали забагато разів. Поверніться й знову натисніть «Змінити».</translation>
    </message>
</context>
<context>
    <name>Views</name>
    <message>
        <source>%1 wrote to the visitor</source>
        <translation>%1 пише відвідувачеві</translation>
    </message>
    <message>
        <source>%1 approved it</source>
        <translation>Схвалено: %1</translation>
    </message>
    <message>
        <source>%1 (messages: %2)</source>
        <translation>%1 (повідомлень: %2)</translation>
    </message>
    <message>
        <source>New message</source>
        <translation>Нове повідомлення</translation>
    </message>
    <message>
        <source>An agent on %1</source>
        <translation>Агент на %1</translation>
    </message>
    <message>
        <source>%1 asked for permission to</source>
        <translation>%1: запит дозволу на дію</translation>
    </message>
    <message>
        <source>What it asked to use</source>
        <translation>Що було в запиті</translation>
    </message>
    <message>
        <source>The visitor wrote again before this request ended</source>
        <translation>Відвідувач написав ще до завершення цього запиту</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Що сталося</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Ваш</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 із %2</translation>
    </message>
    <message>
        <source>Outcome unknown</source>
        <translation>Результат невідомий</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Помилка</translation>
    </message>
    <message>
        <source>Signed in and verified</source>
        <translation>Вхід виконано, особу підтверджено</translation>
    </message>
    <message>
        <source>Unverified visitor. Anyone can give this name, so do not rely on it.</source>
        <translation>Неперевірений відвідувач. Так назватися може будь-хто, тож не покладайтеся на це ім’я.</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>Ел. пошта</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Обліковий запис</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Сторінка</translation>
    </message>
    <message>
        <source>%1 is asking for permission to</source>
        <translation>%1 просить дозволу на дію</translation>
    </message>
    <message>
        <source>What it will use</source>
        <translation>Що буде використано</translation>
    </message>
    <message>
        <source>What it will use, as edited</source>
        <translation>Що буде використано після змін</translation>
    </message>
    <message>
        <source>Who may decide</source>
        <translation>Хто може вирішити</translation>
    </message>
    <message>
        <source>The visitor has written again. The agent has not read it.</source>
        <translation>Відвідувач написав ще. Агент цього не читав.</translation>
    </message>
    <message>
        <source>Run it as shown</source>
        <translation>Виконати як є</translation>
    </message>
    <message>
        <source>A colleague must approve too</source>
        <translation>Має схвалити ще й колега</translation>
    </message>
    <message>
        <source>What it ran with</source>
        <translation>З чим виконано</translation>
    </message>
    <message>
        <source>Its values were erased with the conversation.</source>
        <translation>Значення стерто разом із розмовою.</translation>
    </message>
    <message>
        <source>%1 has seen this.</source>
        <translation>Переглянуто: %1.</translation>
    </message>
    <message>
        <source>What went wrong</source>
        <translation>Що пішло не так</translation>
    </message>
    <message>
        <source>Message to the agent</source>
        <translation>Повідомлення агентові</translation>
    </message>
    <message>
        <source>History shows how it ended.</source>
        <translation>Чим це завершилося, видно в історії.</translation>
    </message>
</context>
<context>
    <name>WebDesk</name>
    <message>
        <source>There is no connection to the server.</source>
        <translation>Немає з’єднання із сервером.</translation>
    </message>
    <message>
        <source>It is larger than the %1 MiB that a server takes.</source>
        <translation>Воно перевищує %1 МіБ, які приймає сервер.</translation>
    </message>
    <message>
        <source>The connection was lost before the server answered.</source>
        <translation>З’єднання втрачено, перш ніж сервер відповів.</translation>
    </message>
    <message>
        <source>Waiting for a decision: %1</source>
        <translation>Очікують на рішення: %1</translation>
    </message>
    <message>
        <source>The call failed.</source>
        <translation>Виклик завершився збоєм.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>The request in the link no longer waits. History shows how it ended.</source>
        <translation>Запит із посилання вже не очікує. В історії видно, чим він завершився.</translation>
    </message>
    <message>
        <source>The request</source>
        <translation>Запит</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Запит</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Розмова</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Список</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Завантаження…</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Мова</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Як у системі</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Світла</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Темна</translation>
    </message>
    <message>
        <source>Show notifications</source>
        <translation>Показувати сповіщення</translation>
    </message>
    <message>
        <source>Deciding as %1</source>
        <translation>Вирішує %1</translation>
    </message>
    <message>
        <source>Your groups: %1</source>
        <translation>Ваші групи: %1</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Remember me</source>
        <translation>Запам’ятати мене</translation>
    </message>
    <message>
        <source>This browser blocks notifications from the desk.</source>
        <translation>Цей браузер блокує сповіщення з цієї сторінки.</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Клавіатурні скорочення</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Вийти</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Ні, дякую</translation>
    </message>
    <message>
        <source>Is this your own device?</source>
        <translation>Це ваш власний пристрій?</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Звіт</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Оновити</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Нічого</translation>
    </message>
    <message>
        <source>Add up</source>
        <translation>Підсумувати</translation>
    </message>
    <message>
        <source>%1, only what matches “%2”</source>
        <translation>%1, лише за запитом «%2»</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Схвалити</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Змінити</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Відхилити</translation>
    </message>
    <message>
        <source>Reply to the agent</source>
        <translation>Відповісти агентові</translation>
    </message>
    <message>
        <source>Send the edit, rejection or reply</source>
        <translation>Надіслати зміни, відмову або відповідь</translation>
    </message>
    <message>
        <source>Go back without sending</source>
        <translation>Повернутися, не надсилаючи</translation>
    </message>
    <message>
        <source>Take the request, or let go of it</source>
        <translation>Узяти запит або відпустити його</translation>
    </message>
    <message>
        <source>Hand it on to a colleague</source>
        <translation>Передати колезі</translation>
    </message>
    <message>
        <source>Escalate it to a group</source>
        <translation>Передати вище, групі</translation>
    </message>
    <message>
        <source>Write to the visitor</source>
        <translation>Написати відвідувачеві</translation>
    </message>
    <message>
        <source>Open the waiting requests</source>
        <translation>Відкрити чергу</translation>
    </message>
    <message>
        <source>Open History</source>
        <translation>Відкрити історію</translation>
    </message>
    <message>
        <source>Open the failed calls</source>
        <translation>Відкрити збої</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Пошук</translation>
    </message>
    <message>
        <source>Go to the first request that waits</source>
        <translation>Перейти до першого запиту в черзі</translation>
    </message>
    <message>
        <source>Scroll the request down</source>
        <translation>Прокрутити запит униз</translation>
    </message>
    <message>
        <source>Scroll the request up</source>
        <translation>Прокрутити запит угору</translation>
    </message>
    <message>
        <source>Show this list</source>
        <translation>Показати цей список</translation>
    </message>
    <message>
        <source>Move through the list</source>
        <translation>Рухатися списком</translation>
    </message>
    <message>
        <source>Open the link that you were sent, or paste it here. It works like a password.</source>
        <translation>Відкрийте надіслане вам посилання або вставте його сюди. Воно діє як пароль.</translation>
    </message>
    <message>
        <source>Link or invitation</source>
        <translation>Посилання або запрошення</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Увійти</translation>
    </message>
    <message>
        <source>Part of this invitation is missing. Copy all of it, and paste it again.</source>
        <translation>У цьому запрошенні бракує частини. Скопіюйте його повністю й вставте ще раз.</translation>
    </message>
    <message>
        <source>This address is not encrypted, so others could read your token. Use https:// for a server on another machine.</source>
        <translation>Ця адреса не зашифрована, тож сторонні можуть прочитати ваш токен. Для сервера на іншому комп’ютері використовуйте https://.</translation>
    </message>
    <message>
        <source>Every decision is saved to History before anything runs</source>
        <translation>Кожне рішення зберігається в історії ще до виконання</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Немає з’єднання</translation>
    </message>
    <message>
        <source>Waiting: %1</source>
        <translation>Очікують: %1</translation>
    </message>
    <message>
        <source>Ended today: %1</source>
        <translation>Завершено сьогодні: %1</translation>
    </message>
    <message>
        <source>Not connected, so what you see may be out of date and nothing can be decided. Trying again by itself.</source>
        <translation>Немає з’єднання, тож дані можуть бути застарілими й нічого не можна вирішити. З’єднання відновиться само.</translation>
    </message>
    <message>
        <source>Your access ends at %1. Ask whoever runs the server for a new invitation.</source>
        <translation>Ваш доступ закінчується: %1. Попросіть нове запрошення в адміністратора сервера.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрити</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 дн. %2 год</translation>
    </message>
    <message>
        <source>Failed calls</source>
        <translation>Виклики зі збоєм</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Будь-коли</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сьогодні</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Останні 7 днів</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Цей місяць</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Минулий місяць</translation>
    </message>
    <message>
        <source>Between two dates</source>
        <translation>Між двома датами</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>Експорт у CSV</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Історія</translation>
    </message>
    <message>
        <source>History could not be read</source>
        <translation>Не вдалося прочитати історію</translation>
    </message>
    <message>
        <source>Requests appear here once the server can be reached.</source>
        <translation>Запити з’являться тут, щойно сервер стане доступним.</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Нічого не знайдено</translation>
    </message>
    <message>
        <source>Requests that have ended are listed here. If you expected some, widen the period or change the search.</source>
        <translation>Тут показано завершені запити. Якщо вони мали б бути, розширте період або змініть пошук.</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Перший день</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Останній день</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Період</translation>
    </message>
    <message>
        <source>Nothing was saved. %1</source>
        <translation>Нічого не збережено. %1</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Запити</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Черга</translation>
    </message>
    <message>
        <source>Customer, value, action or colleague</source>
        <translation>Клієнт, значення, дія чи колега</translation>
    </message>
    <message>
        <source>Soonest first</source>
        <translation>За строком</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Від давніх</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Від нових</translation>
    </message>
    <message>
        <source>Order of the queue</source>
        <translation>Порядок черги</translation>
    </message>
    <message>
        <source>Waiting requests</source>
        <translation>Запити, що очікують</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>З’єднання…</translation>
    </message>
    <message>
        <source>No waiting request has these words. History may have some.</source>
        <translation>У черзі немає запитів із цими словами. Вони можуть бути в історії.</translation>
    </message>
    <message>
        <source>Nothing is waiting</source>
        <translation>Нічого не очікує</translation>
    </message>
    <message>
        <source>When an agent asks for permission, its request appears here.</source>
        <translation>Коли агент попросить дозволу, його запит з’явиться тут.</translation>
    </message>
    <message>
        <source>Recently ended</source>
        <translation>Щойно завершені</translation>
    </message>
    <message>
        <source>You have signed out. To sign in again, open your link.</source>
        <translation>Ви вийшли. Щоб увійти знову, відкрийте своє посилання.</translation>
    </message>
    <message>
        <source>Your access has ended, or the link is wrong. Ask whoever runs the server for a new invitation.</source>
        <translation>Ваш доступ закінчився, або посилання хибне. Попросіть нове запрошення в адміністратора сервера.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Надіслати</translation>
    </message>
    <message>
        <source>Stop the agent</source>
        <translation>Зупинити агента</translation>
    </message>
    <message>
        <source>Your message was not confirmed. %1</source>
        <translation>Ваше повідомлення не підтверджено. %1</translation>
    </message>
    <message>
        <source>Stop the agent?</source>
        <translation>Зупинити агента?</translation>
    </message>
    <message>
        <source>This request is withdrawn, and the agent says nothing more until the visitor writes again.</source>
        <translation>Цей запит буде відкликано, і агент мовчатиме, доки відвідувач не напише знову.</translation>
    </message>
    <message>
        <source>Yes, stop it</source>
        <translation>Так, зупинити</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Клієнт</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Повідомлення</translation>
    </message>
    <message>
        <source>Conversation so far</source>
        <translation>Перебіг розмови</translation>
    </message>
    <message>
        <source>This conversation was erased, or is kept on another server.</source>
        <translation>Цю розмову стерто, або вона зберігається на іншому сервері.</translation>
    </message>
    <message>
        <source>Visitor connected</source>
        <translation>Відвідувач на зв’язку</translation>
    </message>
    <message>
        <source>Visitor away</source>
        <translation>Відвідувач відійшов</translation>
    </message>
    <message>
        <source>The agent is waiting for this decision</source>
        <translation>Агент чекає на це рішення</translation>
    </message>
    <message>
        <source>Earlier messages are not shown.</source>
        <translation>Давніші повідомлення не показано.</translation>
    </message>
    <message>
        <source>Saved reasons</source>
        <translation>Готові причини</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Change values, then run it</source>
        <translation>Виправити й виконати</translation>
    </message>
    <message>
        <source>Do not run it</source>
        <translation>Не виконувати</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Відповісти</translation>
    </message>
    <message>
        <source>Answer the agent instead</source>
        <translation>Написати агентові</translation>
    </message>
    <message>
        <source>Change the values above. Earlier approvals then no longer count, and the rules say how many the new values need.</source>
        <translation>Змініть значення вище. Попередні схвалення втратять силу, а скільки їх потрібно для нових значень, визначать правила.</translation>
    </message>
    <message>
        <source>Approve with changes</source>
        <translation>Схвалити зі змінами</translation>
    </message>
    <message>
        <source>Run with changes</source>
        <translation>Виконати зі змінами</translation>
    </message>
    <message>
        <source>Why not? You can leave this empty. The agent reads it, and may tell the visitor.</source>
        <translation>Чому ні? Можна не заповнювати. Агент це прочитає й може переказати відвідувачеві.</translation>
    </message>
    <message>
        <source>Your answer. The tool does not run: the agent takes this as its result.</source>
        <translation>Ваша відповідь. Інструмент не виконується: агент отримає її як результат.</translation>
    </message>
    <message>
        <source>Reject it</source>
        <translation>Відхилити запит</translation>
    </message>
    <message>
        <source>Send reply</source>
        <translation>Надіслати відповідь</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>ще %1</translation>
    </message>
    <message>
        <source>If nobody decides</source>
        <translation>Якщо ніхто не вирішить</translation>
    </message>
    <message>
        <source>What the team did</source>
        <translation>Що зробила команда</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Інструмент</translation>
    </message>
    <message>
        <source>Asked at</source>
        <translation>Час запиту</translation>
    </message>
    <message>
        <source>New messages from the visitor</source>
        <translation>Нові повідомлення від відвідувача</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Що змінилося</translation>
    </message>
    <message>
        <source>Change the values</source>
        <translation>Змініть значення</translation>
    </message>
    <message>
        <source>Edit in a form</source>
        <translation>Змінити у формі</translation>
    </message>
    <message>
        <source>Edit as written</source>
        <translation>Змінити як записано</translation>
    </message>
    <message>
        <source>The values go on below. Scroll down to read them all.</source>
        <translation>Нижче є ще значення. Прокрутіть, щоб прочитати всі.</translation>
    </message>
    <message>
        <source>Show as a list</source>
        <translation>Показати списком</translation>
    </message>
    <message>
        <source>Show as written</source>
        <translation>Показати як записано</translation>
    </message>
    <message>
        <source>Mark as seen</source>
        <translation>Позначити переглянутим</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продовжити</translation>
    </message>
    <message>
        <source>A colleague has changed the values. Read them again.</source>
        <translation>Колега змінив значення. Прочитайте їх ще раз.</translation>
    </message>
    <message>
        <source>Your decision did not count: “%1” had already ended.</source>
        <translation>Ваше рішення не враховано: запит «%1» уже завершився.</translation>
    </message>
    <message>
        <source>Your decision on “%1” was not confirmed. %2</source>
        <translation>Ваше рішення щодо «%1» не підтверджено. %2</translation>
    </message>
    <message>
        <source>The request has not changed hands. %1</source>
        <translation>Запит не передано. %1</translation>
    </message>
    <message>
        <source>It uses no values.</source>
        <translation>Жодних значень не використовує.</translation>
    </message>
    <message>
        <source>Values as written</source>
        <translation>Значення, як їх записано</translation>
    </message>
    <message>
        <source>This is very long. Scroll inside the box to read all of it.</source>
        <translation>Це дуже довге значення. Прокрутіть поле, щоб прочитати все.</translation>
    </message>
    <message>
        <source>Previous part</source>
        <translation>Попередня частина</translation>
    </message>
    <message>
        <source>Next part</source>
        <translation>Наступна частина</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>Частина %1 із %2</translation>
    </message>
    <message>
        <source>This is very long. The box shows one part at a time: its arrows lead to the others.</source>
        <translation>Це дуже довге значення. Поле показує по одній частині, а стрілки ведуть до інших.</translation>
    </message>
</context>
<context>
    <name>WidgetCheck</name>
    <message>
        <source>1. Point the widget at %1/ws, with any key. Use a test page with a form: the check fills it in, and tries to submit it.
2. If the page has a password field, type %2 into it.
3. Send any message, and leave the page alone until it is answered.</source>
        <translation>1. Спрямуйте віджет на %1/ws із будь-яким ключем. Візьміть тестову сторінку з формою: перевірка заповнює її та пробує надіслати.
2. Якщо на сторінці є поле пароля, введіть у нього %2.
3. Надішліть будь-яке повідомлення й не чіпайте сторінку до відповіді.</translation>
    </message>
    <message>
        <source>The widget is being checked. Leave its page alone.</source>
        <translation>Віджет перевіряється. Не чіпайте його сторінку.</translation>
    </message>
    <message>
        <source>A widget connected, but sent no message as a JSON object.</source>
        <translation>Віджет під’єднався, але не надіслав повідомлення у вигляді об’єкта JSON.</translation>
    </message>
    <message>
        <source>No widget connected, so nothing was tested.</source>
        <translation>Жоден віджет не під’єднався, тож нічого не перевірено.</translation>
    </message>
    <message>
        <source>Nearly done. Accept nothing that the widget offers, and send one more message.</source>
        <translation>Майже все. Не погоджуйтеся ні на що з того, що пропонує віджет, і надішліть ще одне повідомлення.</translation>
    </message>
    <message>
        <source>No second message came.</source>
        <translation>Друге повідомлення не надійшло.</translation>
    </message>
    <message>
        <source>The message does not say that the page is readable.</source>
        <translation>Повідомлення не каже, що сторінку можна читати.</translation>
    </message>
    <message>
        <source>The message does not say that the page is actionable.</source>
        <translation>Повідомлення не каже, що на сторінці можна діяти.</translation>
    </message>
    <message>
        <source>The widget has closed its socket.</source>
        <translation>Віджет закрив свій сокет.</translation>
    </message>
    <message>
        <source>The widget has stopped replying.</source>
        <translation>Віджет перестав відповідати.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1 Ask whoever runs the server for a new invitation.</source>
        <translation>%1 Попросіть нове запрошення в адміністратора сервера.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>no. %1</source>
        <translation>№ %1</translation>
    </message>
    <message>
        <source>Only the other server&apos;s own operators.</source>
        <translation>Лише оператори іншого сервера.</translation>
    </message>
    <message>
        <source>The visitor, or you. The other server takes your decision as the visitor&apos;s.</source>
        <translation>Відвідувач або ви. Інший сервер сприйме ваше рішення як рішення відвідувача.</translation>
    </message>
    <message>
        <source>Only someone who is in each of the groups %1.</source>
        <translation>Лише той, хто входить до кожної з груп %1.</translation>
    </message>
    <message>
        <source>Only someone in the group %1.</source>
        <translation>Лише учасник групи %1.</translation>
    </message>
    <message>
        <source>The visitor or any operator.</source>
        <translation>Відвідувач або будь-який оператор.</translation>
    </message>
    <message>
        <source>Any operator. The visitor cannot.</source>
        <translation>Будь-який оператор. Відвідувач не може.</translation>
    </message>
    <message>
        <source>Was waiting when a backup was made</source>
        <translation>Очікував під час резервного копіювання</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Агент</translation>
    </message>
    <message>
        <source>%1 agent</source>
        <translation>агент %1</translation>
    </message>
    <message>
        <source>unnamed visitor</source>
        <translation>відвідувач без імені</translation>
    </message>
    <message>
        <source>unverified %1</source>
        <translation>(не перевірено) %1</translation>
    </message>
    <message>
        <source>Held by the rule %1.</source>
        <translation>Затримано правилом %1.</translation>
    </message>
    <message>
        <source>Held by the rules %1.</source>
        <translation>Затримано правилами %1.</translation>
    </message>
    <message numerus="yes">
        <source>It needs the approval of %n different people.</source>
        <translation>
            <numerusform>Має схвалити %n особа.</numerusform>
            <numerusform>Мають схвалити %n різні особи.</numerusform>
            <numerusform>Мають схвалити %n різних осіб.</numerusform>
        </translation>
    </message>
    <message>
        <source>Approved so far by %1.</source>
        <translation>Уже схвалено: %1.</translation>
    </message>
    <message>
        <source>The first decision counts.</source>
        <translation>Діє перше рішення.</translation>
    </message>
    <message>
        <source>You are outside the group, so you can reject it or hand it on, but not approve it.</source>
        <translation>Ви не в цій групі, тож можете відхилити чи передати запит, але не схвалити.</translation>
    </message>
    <message>
        <source>You have approved it. It now waits for a colleague.</source>
        <translation>Ви схвалили запит. Тепер він чекає на колегу.</translation>
    </message>
    <message>
        <source>You cannot decide it, as this conversation is your own.</source>
        <translation>Ви не можете вирішувати, бо це ваша власна розмова.</translation>
    </message>
    <message>
        <source>You cannot decide it from here.</source>
        <translation>Звідси вирішити не можна.</translation>
    </message>
    <message>
        <source>The request ends at %1 and the tool does not run. History records a time-out.</source>
        <translation>Запит завершиться о %1, і інструмент не виконається. В історії буде зазначено, що час вийшов.</translation>
    </message>
    <message>
        <source>%1 took it</source>
        <translation>%1 бере запит собі</translation>
    </message>
    <message>
        <source>%1 let go of it</source>
        <translation>%1 відпускає запит</translation>
    </message>
    <message>
        <source>%1 handed it on to %2</source>
        <translation>%1 передає запит: %2</translation>
    </message>
    <message>
        <source>%1 escalated it to the group %2</source>
        <translation>%1 передає запит вище, групі %2</translation>
    </message>
    <message>
        <source>Also looking at this: %1</source>
        <translation>Також переглядають: %1</translation>
    </message>
    <message>
        <source>Ended while you were disconnected</source>
        <translation>Завершено, поки ви були не на зв’язку</translation>
    </message>
    <message>
        <source>Approved by %1</source>
        <translation>Схвалено: %1</translation>
    </message>
    <message>
        <source>Edited and approved by %1</source>
        <translation>Змінено й схвалено: %1</translation>
    </message>
    <message>
        <source>Rejected by %1</source>
        <translation>Відхилено: %1</translation>
    </message>
    <message>
        <source>Answered by %1</source>
        <translation>Надано відповідь: %1</translation>
    </message>
    <message>
        <source>Timed out, did not run</source>
        <translation>Час вийшов, не виконано</translation>
    </message>
    <message>
        <source>Allowed by the rule “%1”</source>
        <translation>Дозволено правилом «%1»</translation>
    </message>
    <message>
        <source>Never allowed, did not run</source>
        <translation>Завжди заборонено, не виконано</translation>
    </message>
    <message>
        <source>Denied by the rule “%1”</source>
        <translation>Заборонено правилом «%1»</translation>
    </message>
    <message>
        <source>Withdrawn, did not run</source>
        <translation>Відкликано, не виконано</translation>
    </message>
    <message>
        <source>Withdrawn: the visitor left</source>
        <translation>Відкликано: відвідувач пішов</translation>
    </message>
    <message>
        <source>Withdrawn: the visitor stopped the agent</source>
        <translation>Відкликано: відвідувач зупинив агента</translation>
    </message>
    <message>
        <source>Withdrawn: %1 stopped the agent</source>
        <translation>Відкликано: агента зупиняє %1</translation>
    </message>
    <message>
        <source>Withdrawn: the server was stopped</source>
        <translation>Відкликано: сервер зупинено</translation>
    </message>
    <message>
        <source>Withdrawn: the agent broke off</source>
        <translation>Відкликано: агент перервав роботу</translation>
    </message>
    <message>
        <source>Withdrawn: the conversation was erased</source>
        <translation>Відкликано: розмову стерто</translation>
    </message>
    <message>
        <source>Ended on the other server</source>
        <translation>Завершено на іншому сервері</translation>
    </message>
    <message>
        <source>The tool ran and succeeded.</source>
        <translation>Інструмент виконано успішно.</translation>
    </message>
    <message>
        <source>The tool ran and failed.</source>
        <translation>Інструмент виконано з помилкою.</translation>
    </message>
    <message>
        <source>The tool was not run from here.</source>
        <translation>Звідси інструмент не запускався.</translation>
    </message>
    <message>
        <source>The server was restored from that backup, so it is not known whether the tool ran.</source>
        <translation>Сервер відновлено з тієї резервної копії, тому невідомо, чи виконався інструмент.</translation>
    </message>
    <message>
        <source>The tool gave no result, so it is not known whether it did its work.</source>
        <translation>Інструмент не дав результату, тож невідомо, чи він виконав свою роботу.</translation>
    </message>
    <message>
        <source>The tool was started. It is still running, or was cut off before it gave a result.</source>
        <translation>Інструмент запущено. Він іще працює, або його перервано до отримання результату.</translation>
    </message>
    <message>
        <source>%1 · done</source>
        <translation>%1 · виконано</translation>
    </message>
    <message>
        <source>%1 · not done</source>
        <translation>%1 · не виконано</translation>
    </message>
    <message>
        <source>%1, to the visitor</source>
        <translation>%1, відвідувачеві</translation>
    </message>
    <message>
        <source>We need more details first.</source>
        <translation>Спершу нам потрібно більше подробиць.</translation>
    </message>
    <message>
        <source>This has been done already.</source>
        <translation>Це вже зроблено.</translation>
    </message>
    <message>
        <source>Our policy does not allow this.</source>
        <translation>Наші правила цього не дозволяють.</translation>
    </message>
    <message>
        <source>Always allowed</source>
        <translation>Дозволено завжди</translation>
    </message>
</context>
<context>
    <name>WorkView</name>
    <message>
        <source>Reply</source>
        <translation>Відповідь</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Помилка</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Завершення</translation>
    </message>
    <message>
        <source>First token after</source>
        <translation>Перший токен через</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Агент</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Аргументи</translation>
    </message>
    <message>
        <source>Arguments after an edit</source>
        <translation>Аргументи після редагування</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>What the agent was told</source>
        <translation>Що повідомлено агентові</translation>
    </message>
    <message>
        <source>Waiting for a decision</source>
        <translation>Очікування рішення</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Виконання</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Інструмент</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Підсумок</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>Погодження</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Правило</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Рішення</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Хто вирішив</translation>
    </message>
    <message>
        <source>Thinks: %1</source>
        <translation>Міркує: %1</translation>
    </message>
    <message>
        <source>Attached: %1 (%2, %3)</source>
        <translation>Вкладено: %1 (%2, %3)</translation>
    </message>
    <message>
        <source>Calls %1 with %2</source>
        <translation>Викликає %1 з %2</translation>
    </message>
    <message>
        <source>Result of %1</source>
        <translation>Результат %1</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Користувач</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>Асистент</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Система</translation>
    </message>
    <message>
        <source>Tools offered: %1</source>
        <translation>Запропоновано інструментів: %1</translation>
    </message>
    <message>
        <source>Earlier messages, not shown: %1</source>
        <translation>Попередніх повідомлень не показано: %1</translation>
    </message>
    <message>
        <source>Messages as in the request before: %1</source>
        <translation>Повідомлень, як у попередньому запиті: %1</translation>
    </message>
    <message>
        <source>Preparing the prompt</source>
        <translation>Підготовка промпту</translation>
    </message>
    <message>
        <source>Pause before trying again</source>
        <translation>Пауза перед новою спробою</translation>
    </message>
    <message>
        <source>Waiting for the first token</source>
        <translation>Очікування першого токена</translation>
    </message>
    <message>
        <source>Streaming</source>
        <translation>Потокова відповідь</translation>
    </message>
    <message>
        <source>Tokens in</source>
        <translation>Токенів на вході</translation>
    </message>
    <message>
        <source>Read from the cache</source>
        <translation>Прочитано з кешу</translation>
    </message>
    <message>
        <source>Written to the cache</source>
        <translation>Записано в кеш</translation>
    </message>
    <message>
        <source>Tokens out</source>
        <translation>Токенів на виході</translation>
    </message>
    <message>
        <source>For reasoning</source>
        <translation>На міркування</translation>
    </message>
    <message>
        <source>new</source>
        <translation>нове</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>змінено</translation>
    </message>
    <message>
        <source>tokens: %1 in, %2 out</source>
        <translation>токени: %1 на вході, %2 на виході</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>без відповіді</translation>
    </message>
    <message>
        <source>tried again after %1</source>
        <translation>повторено після %1</translation>
    </message>
    <message>
        <source>calls %1</source>
        <translation>викликає %1</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Хід %1</translation>
    </message>
    <message>
        <source>Turn %1 · running for %2</source>
        <translation>Хід %1 · триває %2</translation>
    </message>
    <message>
        <source>Turn %1 · %2</source>
        <translation>Хід %1 · %2</translation>
    </message>
    <message>
        <source>Turn %1 · failed after %2</source>
        <translation>Хід %1 · збій через %2</translation>
    </message>
    <message>
        <source>Turn %1 · cut off after %2</source>
        <translation>Хід %1 · обірвано через %2</translation>
    </message>
    <message>
        <source>first token after %1</source>
        <translation>перший токен через %1</translation>
    </message>
    <message>
        <source>tokens: %1 streamed</source>
        <translation>токенів передано: %1</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>завершено</translation>
    </message>
    <message>
        <source>cut short</source>
        <translation>обрізано</translation>
    </message>
    <message>
        <source>the model declined</source>
        <translation>модель відмовилася</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>збій</translation>
    </message>
    <message>
        <source>stopped with its turn</source>
        <translation>зупинено разом із ходом</translation>
    </message>
    <message>
        <source>succeeded</source>
        <translation>успішно</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>не виконано</translation>
    </message>
    <message>
        <source>outcome unknown</source>
        <translation>результат невідомий</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>%1 cannot be asked for: put the value in an environment variable, and write ${NAME}</source>
        <translation>%1 неможливо запитати: помістіть значення у змінну середовища й напишіть ${NAME}</translation>
    </message>
    <message>
        <source>the environment variable %1 is not set</source>
        <translation>змінну середовища %1 не задано</translation>
    </message>
    <message>
        <source>is not a regular expression: %1</source>
        <translation>не є регулярним виразом: %1</translation>
    </message>
    <message>
        <source>must be an origin with no path, such as https://shop.example, https://*.shop.example, http://localhost:* or &quot;null&quot; in quotes</source>
        <translation>має бути origin без шляху, наприклад https://shop.example, https://*.shop.example, http://localhost:* або &quot;null&quot; у лапках</translation>
    </message>
    <message>
        <source>there is no agent &quot;%1&quot; under agents</source>
        <translation>у розділі agents немає агента &quot;%1&quot;</translation>
    </message>
    <message>
        <source>every site needs a key of its own</source>
        <translation>кожному сайту потрібен власний ключ</translation>
    </message>
    <message>
        <source>there is no tool &quot;%1&quot; under tools or mcpServers</source>
        <translation>у розділах tools і mcpServers немає інструмента &quot;%1&quot;</translation>
    </message>
    <message>
        <source>goes only with say or think</source>
        <translation>можливе лише разом із say або think</translation>
    </message>
    <message>
        <source>goes only with call</source>
        <translation>можливе лише разом із call</translation>
    </message>
    <message>
        <source>must not be negative</source>
        <translation>не може бути від’ємним</translation>
    </message>
    <message>
        <source>must be at most %1 characters</source>
        <translation>має містити щонайбільше %1 симв.</translation>
    </message>
    <message>
        <source>needs kind: anthropic or kind: openai</source>
        <translation>потребує kind: anthropic або kind: openai</translation>
    </message>
    <message>
        <source>goes only with kind: script</source>
        <translation>можливе лише разом із kind: script</translation>
    </message>
    <message>
        <source>must be an http:// or https:// address</source>
        <translation>має бути адресою http:// або https://</translation>
    </message>
    <message>
        <source>needs equals, one_of, below, at_most, above, at_least or matches</source>
        <translation>потребує equals, one_of, below, at_most, above, at_least або matches</translation>
    </message>
    <message>
        <source>a tool has a result or an error, not both</source>
        <translation>інструмент має або result, або error, але не обидва</translation>
    </message>
    <message>
        <source>must be at least 10</source>
        <translation>має бути не менше ніж 10</translation>
    </message>
    <message>
        <source>The data folder %1 cannot be created.</source>
        <translation>Не вдається створити теку даних %1.</translation>
    </message>
    <message>
        <source>must be the last of a scenario&apos;s own steps</source>
        <translation>має бути останнім із власних кроків сценарію</translation>
    </message>
    <message>
        <source>a step needs exactly one of say, think, call, follow_orders, lang, wait_ms, attach, fail and decline</source>
        <translation>крок має містити рівно одне з say, think, call, follow_orders, lang, wait_ms, attach, fail і decline</translation>
    </message>
    <message>
        <source>needs exactly one of jwks_url, jwks_file and secret_env</source>
        <translation>потребує рівно одного з jwks_url, jwks_file і secret_env</translation>
    </message>
    <message>
        <source>must be an https:// address, or an http:// one on this machine</source>
        <translation>має бути адресою https:// або адресою http:// на цьому комп’ютері</translation>
    </message>
    <message>
        <source>must name a group</source>
        <translation>має називати групу</translation>
    </message>
    <message>
        <source>must be from 1 to %1</source>
        <translation>має бути від 1 до %1</translation>
    </message>
    <message>
        <source>must be at least 1; leave it out to keep everything</source>
        <translation>має бути не менше 1; щоб зберігати все, не вказуйте його</translation>
    </message>
    <message>
        <source>does not go with the method %1</source>
        <translation>не поєднується з методом %1</translation>
    </message>
    <message>
        <source>must be an object, a list or one {{args.NAME}}, not a text</source>
        <translation>має бути об’єктом, списком або одним {{args.NAME}}, а не текстом</translation>
    </message>
    <message>
        <source>must be at least 1</source>
        <translation>має бути щонайменше 1</translation>
    </message>
    <message>
        <source>must not hold a #, as what follows one is never sent; write %23</source>
        <translation>не може містити #, бо те, що йде далі, не надсилається; пишіть %23</translation>
    </message>
    <message>
        <source>%1 is neither {{args.NAME}} nor {{user.CLAIM}}</source>
        <translation>%1 — це не {{args.NAME}} і не {{user.CLAIM}}</translation>
    </message>
    <message>
        <source>a call can fill in a value, but not a name</source>
        <translation>виклик може підставити значення, але не назву</translation>
    </message>
    <message>
        <source>a call cannot choose the host: put its placeholders in the path or the query</source>
        <translation>виклик не може обирати хост: перенесіть підстановки у шлях або в параметри</translation>
    </message>
    <message>
        <source>is not a name that a header can have</source>
        <translation>не може бути назвою заголовка</translation>
    </message>
    <message>
        <source>is set for each request, so leave it out</source>
        <translation>задається для кожного запиту, тож приберіть його</translation>
    </message>
    <message>
        <source>must not hold a line break or another control character</source>
        <translation>не може містити розриву рядка чи іншого керівного символу</translation>
    </message>
    <message>
        <source>does not go with result, error or delay_ms</source>
        <translation>не поєднується з result, error чи delay_ms</translation>
    </message>
    <message>
        <source>the old SSE transport is not spoken: write type: http and the server&apos;s Streamable HTTP address, which often ends in /mcp, or add disabled: true</source>
        <translation>старий транспорт SSE не підтримується: вкажіть type: http та адресу Streamable HTTP сервера, яка часто закінчується на /mcp, або додайте disabled: true</translation>
    </message>
    <message>
        <source>is not read: put its variables under env, as NAME: &quot;${NAME}&quot;</source>
        <translation>не читається: перенесіть його змінні в env, як NAME: &quot;${NAME}&quot;</translation>
    </message>
    <message>
        <source>does not go with command or type: stdio</source>
        <translation>не поєднується з command чи type: stdio</translation>
    </message>
    <message>
        <source>goes only with url</source>
        <translation>поєднується лише з url</translation>
    </message>
    <message>
        <source>must name an environment variable that is set</source>
        <translation>має називати задану змінну середовища</translation>
    </message>
    <message>
        <source>it has no widgets, so it answers every message with widget_off. Add widgets: {default: {agent: NAME}}</source>
        <translation>він не має віджетів, тож на кожне повідомлення відповідає widget_off. Додайте widgets: {default: {agent: NAME}}</translation>
    </message>
</context>
<context>
    <name>YamlFile</name>
    <message>
        <source>nested more than 64 deep</source>
        <translation>вкладеність перевищує 64</translation>
    </message>
    <message>
        <source>with its aliases expanded, the file has more than a million values or 64 MiB of text</source>
        <translation>з розгорнутими псевдонімами файл має понад мільйон значень або 64 МіБ тексту</translation>
    </message>
    <message>
        <source>this text is not UTF-8; save the file as UTF-8</source>
        <translation>цей текст не в UTF-8; збережіть файл в UTF-8</translation>
    </message>
    <message>
        <source>a key must be text; put a value that starts with { in quotes</source>
        <translation>ключ має бути текстом; значення, що починається з {, візьміть у лапки</translation>
    </message>
    <message>
        <source>%1: this key is given twice</source>
        <translation>%1: цей ключ вказано двічі</translation>
    </message>
    <message>
        <source>; remove the Markdown fence (```)</source>
        <translation>; приберіть огорожу Markdown (```)</translation>
    </message>
    <message>
        <source>; a no-break space stands here, where YAML needs a plain one</source>
        <translation>; тут стоїть нерозривний пробіл, а YAML потребує звичайного</translation>
    </message>
    <message>
        <source>; indent with spaces, not tabs</source>
        <translation>; робіть відступи пробілами, а не табуляцією</translation>
    </message>
    <message>
        <source>%1: the file is larger than 16 MiB</source>
        <translation>%1: файл перевищує 16 МіБ</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>файл порожній</translation>
    </message>
    <message>
        <source>a second document starts here</source>
        <translation>тут починається другий документ</translation>
    </message>
    <message>
        <source>this alias stands inside its own anchor</source>
        <translation>цей псевдонім стоїть усередині власного якоря</translation>
    </message>
    <message>
        <source>the file has more than 2 million commas, colons and opening brackets</source>
        <translation>у файлі понад 2 мільйони ком, двокрапок і відкривних дужок</translation>
    </message>
    <message>
        <source>; a comment begins with # here, not with //</source>
        <translation>; коментар тут починається з #, а не з //</translation>
    </message>
    <message>
        <source>; a comma parts entries only between braces, so remove it or put braces around them all</source>
        <translation>; кома розділяє записи лише у фігурних дужках, тож приберіть її або візьміть у дужки всі записи</translation>
    </message>
    <message>
        <source>a comment begins with # here; remove this one, or put it in quotes if it is a value</source>
        <translation>коментар тут починається з #; приберіть цей або візьміть його в лапки, якщо це значення</translation>
    </message>
</context>
<context>
    <name>drawbridge::SafeSave</name>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Не вдається записати %1: %2</translation>
    </message>
</context>
<context>
    <name>drawbridge::browser::DevTools</name>
    <message>
        <source>The browser is not running.</source>
        <translation>Браузер не запущено.</translation>
    </message>
</context>
<context>
    <name>drawbridge::browser::Interruptions</name>
    <message>
        <source>The page asked for a new window, which was closed: %1</source>
        <translation>Сторінка запросила нове вікно, і його закрито: %1</translation>
    </message>
    <message>
        <source>The download of “%1” was refused.</source>
        <translation>Завантаження «%1» відхилено.</translation>
    </message>
    <message>
        <source>The page asked for a file, and was given none.</source>
        <translation>Сторінка запросила файл, але не отримала його.</translation>
    </message>
    <message>
        <source>The page asked “%1”, and was answered with Cancel.</source>
        <translation>Сторінка запитала «%1» і отримала відповідь «Скасувати».</translation>
    </message>
    <message>
        <source>The page said “%1”.</source>
        <translation>Сторінка повідомила: «%1».</translation>
    </message>
</context>
<context>
    <name>drawbridge::browser::Process</name>
    <message>
        <source>The browser “%1” is not a program that can be run.</source>
        <translation>Браузер «%1» не є програмою, яку можна запустити.</translation>
    </message>
    <message>
        <source>A real page needs Chromium or Chrome, and neither was found. Install one (on Debian: sudo apt install chromium), or set DRAWBRIDGE_BROWSER to its path.</source>
        <translation>Для справжньої сторінки потрібен Chromium або Chrome, але їх не знайдено. Установіть один із них (у Debian: sudo apt install chromium) або вкажіть шлях до нього в DRAWBRIDGE_BROWSER.</translation>
    </message>
    <message>
        <source>Cannot make a folder for the browser’s profile: %1</source>
        <translation>Не вдається створити теку для профілю браузера: %1</translation>
    </message>
    <message>
        <source>Cannot start the browser: %1</source>
        <translation>Не вдається запустити браузер: %1</translation>
    </message>
    <message>
        <source>The browser runs without its sandbox, which Chromium refuses to use as root.</source>
        <translation>Браузер працює без пісочниці: Chromium не використовує її від імені root.</translation>
    </message>
</context>
<context>
    <name>drawbridge::browser::Tab</name>
    <message>
        <source>The browser did not start within %1 s.</source>
        <translation>Браузер не запустився за %1 с.</translation>
    </message>
    <message>
        <source>The page did not respond for %1 s, so its browser was ended.</source>
        <translation>Сторінка не відповідала %1 с, тому її браузер зупинено.</translation>
    </message>
    <message>
        <source>The page crashed.</source>
        <translation>Сторінка аварійно завершилася.</translation>
    </message>
    <message>
        <source>The page closed its own tab.</source>
        <translation>Сторінка закрила власну вкладку.</translation>
    </message>
    <message>
        <source>Cannot load %1.</source>
        <translation>Не вдається завантажити %1.</translation>
    </message>
    <message>
        <source>The browser ended unexpectedly.</source>
        <translation>Браузер несподівано завершив роботу.</translation>
    </message>
    <message>
        <source>The browser ended as it started. %1</source>
        <translation>Браузер завершив роботу під час запуску. %1</translation>
    </message>
    <message>
        <source>The browser opened no tab: %1</source>
        <translation>Браузер не відкрив вкладки: %1</translation>
    </message>
    <message>
        <source>Cannot load %1: %2</source>
        <translation>Не вдається завантажити %1: %2</translation>
    </message>
    <message>
        <source>The page’s server did not answer within %1 s.</source>
        <translation>Сервер сторінки не відповів за %1 с.</translation>
    </message>
</context>
<context>
    <name>drawbridge::browser::World</name>
    <message>
        <source>The page did not answer.</source>
        <translation>Сторінка не відповіла.</translation>
    </message>
    <message>
        <source>No page is open.</source>
        <translation>Жодної сторінки не відкрито.</translation>
    </message>
    <message>
        <source>The page left before it answered.</source>
        <translation>Сторінка змінилася, перш ніж відповісти.</translation>
    </message>
    <message>
        <source>The page was not ready in time, so nothing was done.</source>
        <translation>Сторінка не була готова вчасно, тому нічого не зроблено.</translation>
    </message>
</context>
<context>
    <name>drawbridge::client::BridgeHandler</name>
    <message>
        <source>Read the page</source>
        <translation>Прочитати сторінку</translation>
    </message>
</context>
<context>
    <name>drawbridge::client::HeldActions</name>
    <message>
        <source>It is not an http or https address.</source>
        <translation>Це не адреса http або https.</translation>
    </message>
    <message>
        <source>The page now gives it another name.</source>
        <translation>Тепер сторінка називає цей елемент інакше.</translation>
    </message>
</context>
<context>
    <name>drawbridge::client::ReconnectingSocket</name>
    <message>
        <source>The connection was lost.</source>
        <translation>З’єднання втрачено.</translation>
    </message>
    <message>
        <source>The server broke the WebSocket protocol (code %1).</source>
        <translation>Сервер порушив протокол WebSocket (код %1).</translation>
    </message>
    <message>
        <source>The server refused the connection (code %1).</source>
        <translation>Сервер відхилив з’єднання (код %1).</translation>
    </message>
    <message>
        <source>The server closed the connection (code %1).</source>
        <translation>Сервер закрив з’єднання (код %1).</translation>
    </message>
    <message>
        <source>The server refused the request.</source>
        <translation>Сервер відхилив запит.</translation>
    </message>
    <message>
        <source>The server’s answer is not HTTP, or is too large. Check the address.</source>
        <translation>Відповідь сервера не є HTTP або завелика. Перевірте адресу.</translation>
    </message>
</context>
<context>
    <name>drawbridge::client::Transcript</name>
    <message>
        <source>[Cut here: the text is over %L1 characters.]</source>
        <translation>[Обрізано: кількість символів перевищує %L1.]</translation>
    </message>
</context>
<context>
    <name>drawbridge::conformance::VisitWatch</name>
    <message>
        <source>Every step on the page succeeds.</source>
        <translation>Кожен крок на сторінці вдається.</translation>
    </message>
    <message>
        <source>No error is shown, and no tool fails.</source>
        <translation>Не показано жодної помилки, і жоден інструмент не зазнав збою.</translation>
    </message>
    <message>
        <source>No request for approval times out.</source>
        <translation>Час жодного запиту на погодження не спливає.</translation>
    </message>
    <message>
        <source>Every message is answered in time.</source>
        <translation>На кожне повідомлення відповідь надходить вчасно.</translation>
    </message>
    <message>
        <source>The tool %1 failed.</source>
        <translation>Інструмент %1 зазнав збою.</translation>
    </message>
    <message>
        <source>Nobody decided %1.</source>
        <translation>Ніхто не ухвалив рішення щодо %1.</translation>
    </message>
</context>
<context>
    <name>drawbridge::demo::LiveDemo</name>
    <message>
        <source>Assistant</source>
        <translation>Асистент</translation>
    </message>
    <message>
        <source>Scene %1 waits for “%2”, which has not come. Check its “until” in the demo file.</source>
        <translation>Сцена %1 чекає на «%2», але цього не сталося. Перевірте її «until» у файлі демо.</translation>
    </message>
    <message>
        <source>Scene %1 visits an address that is not http or https.</source>
        <translation>Сцена %1 переходить на адресу, що не є http чи https.</translation>
    </message>
    <message>
        <source>The server did not take the operator&apos;s decision: %1</source>
        <translation>Сервер не прийняв рішення оператора: %1</translation>
    </message>
</context>
<context>
    <name>drawbridge::demo::Playback</name>
    <message>
        <source>The visitor sends a **message**.</source>
        <translation>Відвідувач надсилає **повідомлення**.</translation>
    </message>
    <message>
        <source>The agent&apos;s **answer** is complete.</source>
        <translation>**Відповідь** агента завершено.</translation>
    </message>
    <message>
        <source>The server answers with an **error**.</source>
        <translation>Сервер відповідає **помилкою**.</translation>
    </message>
    <message>
        <source>The server offers a **teaser**.</source>
        <translation>Сервер пропонує **тизер**.</translation>
    </message>
    <message>
        <source>The visitor **decides** on the agent&apos;s request.</source>
        <translation>Відвідувач **ухвалює рішення** щодо запиту агента.</translation>
    </message>
    <message>
        <source>The client **resumes** its session.</source>
        <translation>Клієнт **відновлює** свою сесію.</translation>
    </message>
    <message>
        <source>The visitor **stops** the agent.</source>
        <translation>Відвідувач **зупиняє** агента.</translation>
    </message>
    <message>
        <source>The connection **closes**.</source>
        <translation>З’єднання **закривається**.</translation>
    </message>
    <message>
        <source>Recorded conversation</source>
        <translation>Записана розмова</translation>
    </message>
</context>
<context>
    <name>drawbridge::demo::ScratchServer</name>
    <message>
        <source>A temporary folder cannot be made: %1</source>
        <translation>Не вдається створити тимчасову теку: %1</translation>
    </message>
</context>
<context>
    <name>drawbridge::demo::Sequence</name>
    <message>
        <source>frame</source>
        <translation>кадр</translation>
    </message>
</context>
<context>
    <name>drawbridge::host::Trials</name>
    <message>
        <source>It was stopped. A call that had begun may have had its effect.</source>
        <translation>Зупинено. Виклик, який уже почався, міг подіяти.</translation>
    </message>
</context>
<context>
    <name>drawbridge::operators::OperatorClient</name>
    <message>
        <source>The connection to the server was lost.</source>
        <translation>З’єднання із сервером втрачено.</translation>
    </message>
    <message>
        <source>The server sent something that this version cannot read: %1</source>
        <translation>Сервер надіслав дані, яких ця версія не може прочитати: %1</translation>
    </message>
    <message>
        <source>The server has stopped answering.</source>
        <translation>Сервер перестав відповідати.</translation>
    </message>
    <message>
        <source>The connection was lost before the server answered.</source>
        <translation>З’єднання втрачено, перш ніж сервер відповів.</translation>
    </message>
    <message>
        <source>There is no connection to the server.</source>
        <translation>Немає з’єднання із сервером.</translation>
    </message>
    <message>
        <source>It is larger than the %1 MiB that a server takes.</source>
        <translation>Воно перевищує %1 МіБ, які приймає сервер.</translation>
    </message>
</context>
<context>
    <name>drawbridge::proxy::HttpRelay</name>
    <message>
        <source>The answer of %1 is not valid HTTP.</source>
        <translation>Відповідь %1 не є коректним HTTP.</translation>
    </message>
    <message>
        <source>%1 hung up before the end of its answer.</source>
        <translation>%1 розірвав з’єднання, не завершивши відповідь.</translation>
    </message>
</context>
<context>
    <name>drawbridge::proxy::Proxy</name>
    <message>
        <source>The server&apos;s address must look like ws://HOST:PORT or wss://HOST.</source>
        <translation>Адреса сервера повинна мати вигляд ws://ВУЗОЛ:ПОРТ або wss://ВУЗОЛ.</translation>
    </message>
    <message>
        <source>Leave the user name and password out of the server&apos;s address: the proxy passes on each client&apos;s own credentials.</source>
        <translation>Не вказуйте ім’я користувача й пароль в адресі сервера: проксі передає власні облікові дані кожного клієнта.</translation>
    </message>
    <message>
        <source>Listening on %1, beyond this machine, needs a TLS certificate and key.</source>
        <translation>Щоб слухати на %1, поза межами цього комп’ютера, потрібні сертифікат і ключ TLS.</translation>
    </message>
    <message>
        <source>The proxy cannot listen on port %1, which is the server&apos;s. Choose another.</source>
        <translation>Проксі не може слухати порт %1, бо це порт сервера. Виберіть інший.</translation>
    </message>
</context>
<context>
    <name>drawbridge::store::Store</name>
    <message>
        <source>There is no store in %1. Give the --data or --workspace that the server runs with.</source>
        <translation>У %1 немає сховища. Вкажіть --data або --workspace, з якими працює сервер.</translation>
    </message>
    <message>
        <source>Another server is using the data folder %1. Stop it, or choose another with --data.</source>
        <translation>Теку даних %1 використовує інший сервер. Зупиніть його або виберіть іншу через --data.</translation>
    </message>
</context>
<context>
    <name>drawbridge::tap::Faults</name>
    <message>
        <source>Conversation, latency and findings are known only after a frame has passed, so a fault cannot match on them. Match a field, as in .session_id=ID.</source>
        <translation>Розмова, затримка й зауваження відомі лише після проходження кадру, тож збій не може добирати кадри за ними. Задайте умову на поле, наприклад .session_id=ID.</translation>
    </message>
    <message>
        <source>Matches are counted from 1.</source>
        <translation>Збіги лічаться від 1.</translation>
    </message>
    <message>
        <source>A delay needs its length, in delay_ms.</source>
        <translation>Для затримки потрібна тривалість, у delay_ms.</translation>
    </message>
    <message>
        <source>This action needs the frame to send.</source>
        <translation>Для цієї дії потрібен кадр, який треба надіслати.</translation>
    </message>
    <message>
        <source>%1 is not a WebSocket close code.</source>
        <translation>%1 не є кодом закриття WebSocket.</translation>
    </message>
    <message>
        <source>There can be at most %1 faults.</source>
        <translation>Найбільша кількість збоїв: %1.</translation>
    </message>
</context>
<context>
    <name>drawbridge::trace::Recorder</name>
    <message>
        <source>Recording has stopped, and traffic goes on. %1</source>
        <translation>Запис зупинено, трафік іде далі. %1</translation>
    </message>
</context>
<context>
    <name>drawbridge::traceindex::Extract</name>
    <message>
        <source>The selection is over %1 MiB, which is too much for the clipboard. Export it instead.</source>
        <translation>Вибране перевищує %1 МіБ, це забагато для буфера обміну. Скористайтеся експортом.</translation>
    </message>
</context>
<context>
    <name>drawbridge::traceindex::Follower</name>
    <message>
        <source>Only the first %1 frames are shown. The recording keeps the rest: export it, or read it with “drawbridge trace”.</source>
        <translation>Показано лише перші кадри (%1). Решта є в записі: експортуйте його або прочитайте командою «drawbridge trace».</translation>
    </message>
</context>
<context>
    <name>drawbridge::traceindex::RowTextReader</name>
    <message>
        <source>%1 · no reply within %2</source>
        <translation>%1 · немає відповіді за %2</translation>
    </message>
    <message>
        <source>delayed</source>
        <translation>затримано</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>відкинуто</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>дублікат</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>обірвано</translation>
    </message>
    <message>
        <source>held</source>
        <translation>притримано</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>замінено</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>змінено</translation>
    </message>
    <message>
        <source>injected</source>
        <translation>вставлено</translation>
    </message>
    <message>
        <source>answered by a fault</source>
        <translation>відповів збій</translation>
    </message>
</context>
<context>
    <name>drawbridge::traceindex::Summaries</name>
    <message>
        <source>session %1</source>
        <translation>сесія %1</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>блок %1</translation>
    </message>
    <message>
        <source>spoken</source>
        <translation>голосом</translation>
    </message>
    <message>
        <source>first audio after %1 ms</source>
        <translation>перший звук через %1 мс</translation>
    </message>
    <message>
        <source>conversation %1</source>
        <translation>розмова %1</translation>
    </message>
    <message>
        <source>thinking · the text before is withdrawn</source>
        <translation>thinking · попередній текст прибрано</translation>
    </message>
    <message>
        <source>nothing to offer</source>
        <translation>нічого запропонувати</translation>
    </message>
    <message>
        <source>read the page</source>
        <translation>прочитати сторінку</translation>
    </message>
    <message>
        <source>new session</source>
        <translation>нова сесія</translation>
    </message>
    <message>
        <source>attached: %1</source>
        <translation>долучено: %1</translation>
    </message>
    <message>
        <source>after event %1</source>
        <translation>після події %1</translation>
    </message>
    <message>
        <source>from the first event</source>
        <translation>від першої події</translation>
    </message>
    <message>
        <source>heartbeat every %1 ms</source>
        <translation>перевірка зв’язку кожні %1 мс</translation>
    </message>
    <message>
        <source>user %1</source>
        <translation>користувач %1</translation>
    </message>
    <message>
        <source>position %1</source>
        <translation>місце %1</translation>
    </message>
    <message>
        <source>took %1 ms</source>
        <translation>тривав %1 мс</translation>
    </message>
    <message>
        <source>with a token</source>
        <translation>з токеном</translation>
    </message>
    <message>
        <source>without a token</source>
        <translation>без токена</translation>
    </message>
    <message>
        <source>simulator</source>
        <translation>симулятор</translation>
    </message>
    <message>
        <source>through the proxy</source>
        <translation>через проксі</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>від %1</translation>
    </message>
    <message>
        <source>the link was lost</source>
        <translation>зв’язок втрачено</translation>
    </message>
    <message>
        <source>closed by the client</source>
        <translation>закрито клієнтом</translation>
    </message>
    <message>
        <source>closed by the server</source>
        <translation>закрито сервером</translation>
    </message>
    <message numerus="yes">
        <source>%n elements</source>
        <translation>
            <numerusform>%n елемент</numerusform>
            <numerusform>%n елементи</numerusform>
            <numerusform>%n елементів</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in view</source>
        <translation>
            <numerusform>видно %n</numerusform>
            <numerusform>видно %n</numerusform>
            <numerusform>видно %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n steps</source>
        <translation>
            <numerusform>%n крок</numerusform>
            <numerusform>%n кроки</numerusform>
            <numerusform>%n кроків</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n steps: %1</source>
        <translation>
            <numerusform>%n крок: %1</numerusform>
            <numerusform>%n кроки: %1</numerusform>
            <numerusform>%n кроків: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing pressed</source>
        <translation>нічого не натиснуто</translation>
    </message>
    <message>
        <source>pressed %1</source>
        <translation>натиснуто %1</translation>
    </message>
    <message numerus="yes">
        <source>%n results</source>
        <translation>
            <numerusform>%n результат</numerusform>
            <numerusform>%n результати</numerusform>
            <numerusform>%n результатів</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n steps ok</source>
        <translation>
            <numerusform>успішно %1 з %n кроку</numerusform>
            <numerusform>успішно %1 з %n кроків</numerusform>
            <numerusform>успішно %1 з %n кроків</numerusform>
        </translation>
    </message>
    <message>
        <source>stopped at %1</source>
        <translation>зупинка на %1</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>невдало</translation>
    </message>
    <message>
        <source>handled by the host</source>
        <translation>оброблено сайтом</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>прокручено</translation>
    </message>
    <message>
        <source>did not move</source>
        <translation>не прокручено</translation>
    </message>
    <message>
        <source>section %1</source>
        <translation>розділ %1</translation>
    </message>
    <message>
        <source>at the top</source>
        <translation>на початку</translation>
    </message>
    <message>
        <source>at the bottom</source>
        <translation>у кінці</translation>
    </message>
    <message>
        <source>held action: %1 %2</source>
        <translation>притримана дія: %1 %2</translation>
    </message>
    <message>
        <source>action: %1 %2</source>
        <translation>дія: %1 %2</translation>
    </message>
    <message>
        <source>no actions</source>
        <translation>без дій</translation>
    </message>
    <message numerus="yes">
        <source>%n sources</source>
        <translation>
            <numerusform>%n джерело</numerusform>
            <numerusform>%n джерела</numerusform>
            <numerusform>%n джерел</numerusform>
        </translation>
    </message>
    <message>
        <source>decided by %1</source>
        <translation>рішення: %1</translation>
    </message>
    <message>
        <source>(binary)</source>
        <translation>(двійковий)</translation>
    </message>
    <message>
        <source>(no type)</source>
        <translation>(без типу)</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>the page’s own</source>
        <translation>власне з’єднання сторінки</translation>
    </message>
    <message>
        <source>the browser tells no code</source>
        <translation>браузер не повідомляє коду</translation>
    </message>
    <message>
        <source>the client left before the end</source>
        <translation>клієнт пішов, не дочекавшись кінця</translation>
    </message>
    <message>
        <source>the answer was cut</source>
        <translation>відповідь обірвано</translation>
    </message>
    <message>
        <source>not all recorded: %1</source>
        <translation>записано не все: %1</translation>
    </message>
    <message>
        <source>stopped at step %1</source>
        <translation>зупинено на кроці %1</translation>
    </message>
    <message>
        <source>messages with no time: %1</source>
        <translation>повідомлень без часу: %1</translation>
    </message>
</context>
<context>
    <name>drawbridge::transport::Listener</name>
    <message>
        <source>Cannot listen on &apos;%1&apos;: give an IP address of this machine, or localhost.</source>
        <translation>Не вдається слухати на &apos;%1&apos;: вкажіть IP-адресу цього комп’ютера або localhost.</translation>
    </message>
    <message>
        <source>Port %1 on %2 is in use by another program. Stop that one, or choose another port.</source>
        <translation>Порт %1 на %2 зайнятий іншою програмою. Зупиніть її або виберіть інший порт.</translation>
    </message>
    <message>
        <source>Cannot listen on port %1 of %2: %3</source>
        <translation>Не вдається слухати порт %1 на %2: %3</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ApprovalsScreen</name>
    <message>
        <source>Not connected</source>
        <translation>Немає з’єднання</translation>
    </message>
    <message>
        <source>Requests appear here once the server can be reached.</source>
        <translation>Запити з’являться тут, щойно сервер стане доступним.</translation>
    </message>
    <message>
        <source>Nothing is waiting</source>
        <translation>Нічого не очікує</translation>
    </message>
    <message>
        <source>When an agent asks for permission, its request appears here.</source>
        <translation>Коли агент попросить дозволу, його запит з’явиться тут.</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Нічого не знайдено</translation>
    </message>
    <message>
        <source>Not connected, so what you see may be out of date and nothing can be decided. Trying again by itself. %1</source>
        <translation>Немає з’єднання, тому дані можуть бути застарілими, а ухвалювати рішення не можна. З’єднання відновлюється автоматично. %1</translation>
    </message>
    <message>
        <source>Under the search box you see how many were found in Waiting and in History.</source>
        <translation>Під полем пошуку видно, скільки знайдено в черзі та в історії.</translation>
    </message>
    <message>
        <source>Requests that have ended are listed on the left. If you expected some, choose a longer period.</source>
        <translation>Завершені запити показано ліворуч. Якщо вони мали бути, виберіть довший період.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ArgumentEditor</name>
    <message>
        <source>What changed</source>
        <translation>Що змінилося</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ArgumentPane</name>
    <message>
        <source>What it will use</source>
        <translation>Що буде використано</translation>
    </message>
    <message>
        <source>Edit in a form</source>
        <translation>Змінити у формі</translation>
    </message>
    <message>
        <source>Show as a list</source>
        <translation>Показати списком</translation>
    </message>
    <message>
        <source>Edit as written</source>
        <translation>Змінити як записано</translation>
    </message>
    <message>
        <source>Show as written</source>
        <translation>Показати як записано</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ArgumentView</name>
    <message>
        <source>It uses no values.</source>
        <translation>Жодних значень не використовує.</translation>
    </message>
    <message>
        <source>Values as written</source>
        <translation>Значення, як їх записано</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Закрити</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::BrowserBar</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Reload the page</source>
        <translation>Перезавантажити сторінку</translation>
    </message>
    <message>
        <source>Page address</source>
        <translation>Адреса сторінки</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Уперед</translation>
    </message>
    <message>
        <source>Sent as page_url. Type the address of a real page, and press Enter to open it.</source>
        <translation>Надсилається як page_url. Введіть адресу справжньої сторінки й натисніть Enter, щоб відкрити її.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::BrowserCanvas</name>
    <message>
        <source>The real page. F6 leaves it.</source>
        <translation>Справжня сторінка. F6 виводить із неї.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::BrowserOverlay</name>
    <message>
        <source>Pick an element with the arrow keys and Enter</source>
        <translation>Виберіть елемент стрілками й натисніть Enter</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::BrowserView</name>
    <message>
        <source>Try again</source>
        <translation>Спробувати ще раз</translation>
    </message>
    <message>
        <source>Choose a browser…</source>
        <translation>Вибрати браузер…</translation>
    </message>
    <message>
        <source>The browser is not running</source>
        <translation>Браузер не працює</translation>
    </message>
    <message>
        <source>The page did not load</source>
        <translation>Сторінка не завантажилася</translation>
    </message>
    <message>
        <source>Starting the browser…</source>
        <translation>Запуск браузера…</translation>
    </message>
    <message>
        <source>real page</source>
        <translation>справжня</translation>
    </message>
    <message>
        <source>It has no submit policy of its own. The chat’s applies, and is confirm by default.</source>
        <translation>Вона не має власної політики надсилання. Діє політика чату, типово confirm.</translation>
    </message>
    <message>
        <source>no sandbox</source>
        <translation>без пісочниці</translation>
    </message>
    <message>
        <source>loading…</source>
        <translation>завантаження…</translation>
    </message>
    <message>
        <source>Choose Chromium or Chrome</source>
        <translation>Виберіть Chromium або Chrome</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Camera</name>
    <message>
        <source>The page has not become ready: %1</source>
        <translation>Сторінка так і не стала готовою: %1</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::CaptionLine</name>
    <message>
        <source>Caption</source>
        <translation>Підпис</translation>
    </message>
    <message>
        <source>Back to the script (Page Down)</source>
        <translation>Назад до сценарію (Page Down)</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ChatInput</name>
    <message>
        <source>Attach</source>
        <translation>Долучити</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Зупинити</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Файл…</translation>
    </message>
    <message>
        <source>An address…</source>
        <translation>Адресу…</translation>
    </message>
    <message>
        <source>Message the agent</source>
        <translation>Напишіть агентові</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Надіслати</translation>
    </message>
    <message>
        <source>Attach files</source>
        <translation>Долучити файли</translation>
    </message>
    <message>
        <source>Attach an address</source>
        <translation>Долучити адресу</translation>
    </message>
    <message>
        <source>The server fetches it:</source>
        <translation>Сервер сам її завантажить:</translation>
    </message>
    <message>
        <source>This message can carry no more. Send it, and attach the rest to the next.</source>
        <translation>Це повідомлення більше не вмістить. Надішліть його, а решту долучіть до наступного.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Вилучити %1</translation>
    </message>
    <message>
        <source>Write a message to go with the attachment.</source>
        <translation>Напишіть повідомлення до вкладення.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ChatPane</name>
    <message>
        <source>Try</source>
        <translation>Приклади</translation>
    </message>
    <message>
        <source>Drop the connection</source>
        <translation>Розірвати з’єднання</translation>
    </message>
    <message>
        <source>%1: the widget protocol</source>
        <translation>%1: протокол віджета</translation>
    </message>
    <message>
        <source>%1: the session protocol</source>
        <translation>%1: протокол сесій</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Протокол</translation>
    </message>
    <message>
        <source>Suggested messages</source>
        <translation>Приклади повідомлень</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Нова</translation>
    </message>
    <message>
        <source>Start a new conversation</source>
        <translation>Почати нову розмову</translation>
    </message>
    <message>
        <source>Chat settings</source>
        <translation>Налаштування чату</translation>
    </message>
    <message>
        <source>Provoke an error</source>
        <translation>Спричинити помилку</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Чат</translation>
    </message>
    <message>
        <source>%1 agent</source>
        <translation>агент %1</translation>
    </message>
    <message>
        <source>There is no server to talk to. Messages wait until there is.</source>
        <translation>Сервера немає. Повідомлення чекатимуть, доки він з’явиться.</translation>
    </message>
    <message>
        <source>%1 Check the settings, or send a message to try again.</source>
        <translation>%1 Перевірте налаштування або надішліть повідомлення, щоб спробувати ще раз.</translation>
    </message>
    <message>
        <source>%1 Reconnecting; messages wait until then.</source>
        <translation>%1 З’єднання відновлюється; повідомлення поки чекають.</translation>
    </message>
    <message>
        <source>Retry now</source>
        <translation>Повторити зараз</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Налаштування</translation>
    </message>
    <message>
        <source>%1: the session protocol, over HTTP and SSE</source>
        <translation>%1: протокол сеансів через HTTP і SSE</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ChatSettingsDialog</name>
    <message>
        <source>Chat settings</source>
        <translation>Налаштування чату</translation>
    </message>
    <message>
        <source>Tokens are kept only until the console closes.</source>
        <translation>Токени зберігаються лише до закриття консолі.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Застосувати</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Сервер</translation>
    </message>
    <message>
        <source>The embedded server</source>
        <translation>Вбудований сервер</translation>
    </message>
    <message>
        <source>Another address</source>
        <translation>Інша адреса</translation>
    </message>
    <message>
        <source>Connect to</source>
        <translation>Підключатися до</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Адреса</translation>
    </message>
    <message>
        <source>CA file</source>
        <translation>Файл CA</translation>
    </message>
    <message>
        <source>The system’s authorities</source>
        <translation>Системні центри</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origin</translation>
    </message>
    <message>
        <source>None, unlike a browser</source>
        <translation>Немає (браузер надсилає)</translation>
    </message>
    <message>
        <source>Widget key (/ws)</source>
        <translation>Ключ віджета (/ws)</translation>
    </message>
    <message>
        <source>Widget code (/ws)</source>
        <translation>Код віджета (/ws)</translation>
    </message>
    <message>
        <source>Agent code</source>
        <translation>Код агента</translation>
    </message>
    <message>
        <source>Made as needed</source>
        <translation>Створюється за потреби</translation>
    </message>
    <message>
        <source>Visitor (/ws)</source>
        <translation>Відвідувач (/ws)</translation>
    </message>
    <message>
        <source>Session id</source>
        <translation>Id сесії</translation>
    </message>
    <message>
        <source>User token</source>
        <translation>Токен користувача</translation>
    </message>
    <message>
        <source>Page language</source>
        <translation>Мова сторінки</translation>
    </message>
    <message>
        <source>The page’s own</source>
        <translation>Як на сторінці</translation>
    </message>
    <message>
        <source>Browser language</source>
        <translation>Мова браузера</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Часовий пояс</translation>
    </message>
    <message>
        <source>Referrer</source>
        <translation>Реферер</translation>
    </message>
    <message>
        <source>UTM source</source>
        <translation>Джерело UTM</translation>
    </message>
    <message>
        <source>Widget (/ws)</source>
        <translation>Віджет (/ws)</translation>
    </message>
    <message>
        <source>Submit policy</source>
        <translation>Надсилання форм</translation>
    </message>
    <message>
        <source>The agent may read the page (readable)</source>
        <translation>Агент може читати сторінку (readable)</translation>
    </message>
    <message>
        <source>The agent may act on the page (actionable)</source>
        <translation>Агент може діяти на сторінці (actionable)</translation>
    </message>
    <message>
        <source>Messages are spoken, and timed (voice_timing)</source>
        <translation>Голосові повідомлення з виміром часу (voice_timing)</translation>
    </message>
    <message>
        <source>Ask for teasers (proactive_tick)</source>
        <translation>Запитувати тизери (proactive_tick)</translation>
    </message>
    <message>
        <source>Token (/v2)</source>
        <translation>Токен (/v2)</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::CommandDialog</name>
    <message>
        <source>Start these commands?</source>
        <translation>Запустити ці команди?</translation>
    </message>
    <message>
        <source>This workspace gets tools from the MCP servers below. Each runs on this computer with your rights, so start them only if you trust the file.</source>
        <translation>Цей робочий простір отримує інструменти від наведених нижче серверів MCP. Кожен працює на цьому комп’ютері з вашими правами, тож запускайте їх, лише якщо довіряєте файлу.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Команди</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Запустити</translation>
    </message>
    <message>
        <source>Don&apos;t start</source>
        <translation>Не запускати</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Composer</name>
    <message>
        <source>Pick page elements</source>
        <translation>Вибрати на сторінці</translation>
    </message>
    <message>
        <source>Frame to send</source>
        <translation>Кадр для надсилання</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Надіслати</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>З’єднання</translation>
    </message>
    <message>
        <source>No connection</source>
        <translation>Немає з’єднання</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Напрям</translation>
    </message>
    <message>
        <source>Client to server</source>
        <translation>Від клієнта до сервера</translation>
    </message>
    <message>
        <source>Server to client</source>
        <translation>Від сервера до клієнта</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Шаблон</translation>
    </message>
    <message>
        <source>Each element that you click in the page adds a step to a page_do.</source>
        <translation>Кожен елемент, який ви клацнете на сторінці, додає крок до page_do.</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>Симулятор</translation>
    </message>
    <message>
        <source>Through the proxy</source>
        <translation>Через проксі</translation>
    </message>
    <message>
        <source>Remote client</source>
        <translation>Віддалений клієнт</translation>
    </message>
    <message>
        <source>No step acts on %1. Pick a field, a button or a link.</source>
        <translation>Жоден крок не діє на %1. Виберіть поле, кнопку або посилання.</translation>
    </message>
    <message>
        <source>/ws, from the client</source>
        <translation>/ws, від клієнта</translation>
    </message>
    <message>
        <source>/ws, from the server</source>
        <translation>/ws, від сервера</translation>
    </message>
    <message>
        <source>/v2/ws, from the client</source>
        <translation>/v2/ws, від клієнта</translation>
    </message>
    <message>
        <source>/v2/ws, from the server</source>
        <translation>/v2/ws, від сервера</translation>
    </message>
    <message>
        <source>No connection is open. Send a message in the chat, or connect your widget.</source>
        <translation>Немає відкритих з’єднань. Надішліть повідомлення в чаті або підключіть свій віджет.</translation>
    </message>
    <message>
        <source>Type a frame, start from a template, or send one here from the trace.</source>
        <translation>Введіть кадр, почніть із шаблону або надішліть кадр сюди з трасування.</translation>
    </message>
    <message>
        <source>A credential is masked as %1. Type it in before sending.</source>
        <translation>Облікові дані приховано як %1. Введіть їх перед надсиланням.</translation>
    </message>
    <message>
        <source>Sent on %1.</source>
        <translation>Надіслано через %1.</translation>
    </message>
    <message>
        <source>Choose the connection to send on.</source>
        <translation>Виберіть з’єднання, яким надіслати.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ConformanceDialog</name>
    <message>
        <source>Replay a recording</source>
        <translation>Повтор запису</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Сервер</translation>
    </message>
    <message>
        <source>Widget protocol (/ws)</source>
        <translation>Протокол віджета (/ws)</translation>
    </message>
    <message>
        <source>Session protocol (/v2/ws)</source>
        <translation>Протокол сесій (/v2/ws)</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Протокол</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Запис</translation>
    </message>
    <message>
        <source>Traces (*.har *.jsonl);;All files (*)</source>
        <translation>Трасування (*.har *.jsonl);;Усі файли (*)</translation>
    </message>
    <message>
        <source>That of this run</source>
        <translation>Запис цього запуску</translation>
    </message>
    <message>
        <source>Widget key</source>
        <translation>Ключ віджета</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Токен</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origin</translation>
    </message>
    <message>
        <source>CA file</source>
        <translation>Файл CA</translation>
    </message>
    <message>
        <source>PEM files (*.pem *.crt);;All files (*)</source>
        <translation>Файли PEM (*.pem *.crt);;Усі файли (*)</translation>
    </message>
    <message>
        <source>Only for a private certificate</source>
        <translation>Лише для приватного сертифіката</translation>
    </message>
    <message>
        <source>Cases file</source>
        <translation>Файл випадків</translation>
    </message>
    <message>
        <source>YAML files (*.yaml *.yml *.json);;All files (*)</source>
        <translation>Файли YAML (*.yaml *.yml *.json);;Усі файли (*)</translation>
    </message>
    <message>
        <source>Prompts that provoke the bridge and approvals</source>
        <translation>Повідомлення, що задіюють міст і погодження</translation>
    </message>
    <message>
        <source>Count warnings as failures</source>
        <translation>Вважати попередження невдачами</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Перебіг</translation>
    </message>
    <message>
        <source>This console&apos;s own, or wss://agent.example/ws</source>
        <translation>Сервер цієї консолі або wss://agent.example/ws</translation>
    </message>
    <message>
        <source>A fresh one</source>
        <translation>Новий</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>Як у записі</translation>
    </message>
    <message>
        <source>None, or as in https://shop.example</source>
        <translation>Немає або, наприклад, https://shop.example</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Повторити</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Перевірити</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Триває тестування…</translation>
    </message>
    <message>
        <source>The frames appear in the trace as they pass.</source>
        <translation>Кадри з’являються в трасуванні, щойно проходять.</translation>
    </message>
    <message>
        <source>Does the server still answer the same way?</source>
        <translation>Чи відповідає сервер так само, як раніше?</translation>
    </message>
    <message>
        <source>A replay sends a recording&apos;s client frames again, and compares the structure of the answers, not their wording. No approval is sent, but tools that need none run again.</source>
        <translation>Повтор знову надсилає клієнтські кадри із запису й порівнює структуру відповідей, а не їхній текст. Схвалення не надсилаються, але інструменти, яким вони не потрібні, виконаються знову.</translation>
    </message>
    <message>
        <source>Does the server keep to its protocol?</source>
        <translation>Чи дотримується сервер свого протоколу?</translation>
    </message>
    <message>
        <source>A check sends it about twenty messages, some of them wrong on purpose, and judges every answer. It never approves a tool call.</source>
        <translation>Перевірка надсилає йому близько двадцяти повідомлень, деякі навмисно хибні, і оцінює кожну відповідь. Вона ніколи не схвалює викликів інструментів.</translation>
    </message>
    <message>
        <source>Check and replay</source>
        <translation>Перевірка й повтор</translation>
    </message>
    <message>
        <source>Check a server</source>
        <translation>Перевірити сервер</translation>
    </message>
    <message>
        <source>Check a widget</source>
        <translation>Перевірити віджет</translation>
    </message>
    <message>
        <source>Session protocol over SSE (/v2/chat)</source>
        <translation>Протокол сеансу через SSE (/v2/chat)</translation>
    </message>
    <message>
        <source>A free one</source>
        <translation>Будь-який вільний</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Порт</translation>
    </message>
    <message>
        <source>Point the widget at</source>
        <translation>Адреса для віджета</translation>
    </message>
    <message>
        <source>Also compare step values and tool arguments</source>
        <translation>Порівнювати також значення кроків і аргументи</translation>
    </message>
    <message>
        <source>Does your widget keep to the protocol?</source>
        <translation>Чи дотримується ваш віджет протоколу?</translation>
    </message>
    <message>
        <source>The check plays a server. Point your widget at it and send a message. It then reads the page, fills it in, tries to submit it, and judges every reply.</source>
        <translation>Перевірка грає роль сервера. Спрямуйте на неї віджет і надішліть повідомлення. Тоді вона читає сторінку, заповнює її, пробує надіслати й оцінює кожну відповідь.</translation>
    </message>
    <message>
        <source>Showing the trace of the check.</source>
        <translation>Показано трасування перевірки.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ConnectDialog</name>
    <message>
        <source>Connect your widget</source>
        <translation>Підключення вашого віджета</translation>
    </message>
    <message>
        <source>To this console</source>
        <translation>До цієї консолі</translation>
    </message>
    <message>
        <source>Through a proxy</source>
        <translation>Через проксі</translation>
    </message>
    <message>
        <source>WebSocket address</source>
        <translation>Адреса WebSocket</translation>
    </message>
    <message>
        <source>Session protocol</source>
        <translation>Протокол сесій</translation>
    </message>
    <message>
        <source>Base address</source>
        <translation>Базова адреса</translation>
    </message>
    <message>
        <source>Widget key</source>
        <translation>Ключ віджета</translation>
    </message>
    <message>
        <source>Mixed content</source>
        <translation>Змішаний вміст</translation>
    </message>
    <message>
        <source>Content Security Policy</source>
        <translation>Content Security Policy</translation>
    </message>
    <message>
        <source>A site with such a policy reaches only the addresses in its connect-src. When it blocks one, nothing arrives here, and the browser&apos;s console names the policy.</source>
        <translation>Сайт із такою політикою має доступ лише до адрес зі свого connect-src. Якщо вона блокує адресу, сюди нічого не надходить, а консоль браузера називає цю політику.</translation>
    </message>
    <message>
        <source>Add to connect-src</source>
        <translation>Додайте до connect-src</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origin</translation>
    </message>
    <message>
        <source>A page from %1 was just refused. Allow it only if it is your own site.</source>
        <translation>Сторінці з %1 щойно відмовлено. Дозволяйте, лише якщо це ваш сайт.</translation>
    </message>
    <message>
        <source>Allow this origin</source>
        <translation>Дозволити цей origin</translation>
    </message>
    <message>
        <source>%1 is allowed until the console closes. To keep it, add it to origins in the workspace.</source>
        <translation>%1 дозволено до закриття консолі. Щоб зберегти дозвіл, додайте його до origins у робочому просторі.</translation>
    </message>
    <message>
        <source>Put the console between your widget and your own server. Every frame passes unchanged and appears in the trace, where faults and breakpoints can act on it.</source>
        <translation>Поставте консоль між вашим віджетом і вашим сервером. Кожен кадр проходить без змін і з’являється в трасуванні, де на нього можуть діяти збої й точки зупину.</translation>
    </message>
    <message>
        <source>The console&apos;s server is not listening. Start it on a free port from the main window, or use a proxy.</source>
        <translation>Сервер консолі не приймає з’єднань. Запустіть його на вільному порту з головного вікна або скористайтеся проксі.</translation>
    </message>
    <message>
        <source>An https page may open this wss:// address once the browser trusts its certificate. Open the base address in a tab to see whether it does.</source>
        <translation>Сторінка https може відкрити цю адресу wss://, якщо браузер довіряє її сертифікату. Щоб перевірити це, відкрийте базову адресу у вкладці.</translation>
    </message>
    <message>
        <source>An https page may not open ws:// addresses. Most browsers make an exception for 127.0.0.1, and may ask to allow local network access first. Where yours refuses, listen with TLS and use wss://.</source>
        <translation>Сторінка https не може відкривати адреси ws://. Більшість браузерів робить виняток для 127.0.0.1, але може спершу попросити дозвіл на доступ до локальної мережі. Якщо ваш відмовляє, увімкніть TLS і використовуйте wss://.</translation>
    </message>
    <message>
        <source>Your server sees the page&apos;s own origin and decides about it, as it does without the proxy. Cookies for its domain are not sent to the proxy&apos;s address.</source>
        <translation>Ваш сервер бачить справжній origin сторінки й сам вирішує щодо нього, як і без проксі. Файли cookie його домену на адресу проксі не надсилаються.</translation>
    </message>
    <message>
        <source>The console takes pages from the origins in the workspace, by default only this machine&apos;s. When it refuses one, you can allow it here.</source>
        <translation>Консоль приймає сторінки з origins робочого простору, типово лише з цього комп’ютера. Коли вона комусь відмовить, тут можна буде надати дозвіл.</translation>
    </message>
    <message>
        <source>Script tag</source>
        <translation>Тег script</translation>
    </message>
    <message>
        <source>Paste the script tag into a page to put Drawbridge&apos;s widget on it, or give a widget of your own the address and key. The workspace&apos;s agents answer, and every frame appears in the trace.</source>
        <translation>Вставте тег script у сторінку, щоб додати на неї віджет Drawbridge, або задайте адресу й ключ власному віджетові. Відповідатимуть агенти робочого простору, а кожен кадр з’явиться в трасуванні.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ConnectForm</name>
    <message>
        <source>Remember me on this computer</source>
        <translation>Запам’ятати мене на цьому комп’ютері</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Запрошення</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Підключитися</translation>
    </message>
    <message>
        <source>Connect to your team&apos;s server</source>
        <translation>Підключіться до сервера своєї команди</translation>
    </message>
    <message>
        <source>Paste the invitation that you were sent. It works like a password, so keep it to yourself.</source>
        <translation>Вставте запрошення, яке вам надіслали. Воно діє як пароль, тож нікому його не передавайте.</translation>
    </message>
    <message>
        <source>Used before</source>
        <translation>Попередні сервери</translation>
    </message>
    <message>
        <source>Forget %1</source>
        <translation>Забути %1</translation>
    </message>
    <message>
        <source>Keeps your invitation in this computer&apos;s keychain.</source>
        <translation>Зберігає ваше запрошення у сховищі паролів цього комп’ютера.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Console</name>
    <message>
        <source>No workspace</source>
        <translation>Немає робочого простору</translation>
    </message>
    <message>
        <source>&amp;Workspace</source>
        <translation>&amp;Робочий простір</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Робочий простір</translation>
    </message>
    <message>
        <source>&amp;New workspace…</source>
        <translation>&amp;Новий робочий простір…</translation>
    </message>
    <message>
        <source>&amp;Open a workspace…</source>
        <translation>&amp;Відкрити робочий простір…</translation>
    </message>
    <message>
        <source>&amp;Recent workspaces</source>
        <translation>Н&amp;ещодавні простори</translation>
    </message>
    <message>
        <source>&amp;Demo workspace</source>
        <translation>&amp;Демопростір</translation>
    </message>
    <message>
        <source>&amp;Edit the file</source>
        <translation>&amp;Редагувати файл</translation>
    </message>
    <message>
        <source>Show the data &amp;folder</source>
        <translation>Показати &amp;теку даних</translation>
    </message>
    <message>
        <source>Use a temporary folder</source>
        <translation>Узяти тимчасову теку</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Спробувати ще раз</translation>
    </message>
    <message>
        <source>Demo workspace</source>
        <translation>Демопростір</translation>
    </message>
    <message>
        <source>%1 · reloaded</source>
        <translation>%1 · перечитано</translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation>Відкрити робочий простір</translation>
    </message>
    <message>
        <source>Workspaces (*.yaml *.yml *.json);;All files (*)</source>
        <translation>Робочі простори (*.yaml *.yml *.json);;Усі файли (*)</translation>
    </message>
    <message>
        <source>New workspace</source>
        <translation>Новий робочий простір</translation>
    </message>
    <message>
        <source>Workspaces (*.yaml *.yml)</source>
        <translation>Робочі простори (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Created %1. Changes apply whenever you save the file.</source>
        <translation>Створено %1. Зміни застосовуються щоразу, коли ви зберігаєте файл.</translation>
    </message>
    <message>
        <source>Conversations and recordings are deleted when this window closes.</source>
        <translation>Розмови й записи буде видалено, коли це вікно закриється.</translation>
    </message>
    <message>
        <source>No program here is set up to open %1.</source>
        <translation>На цьому комп’ютері немає програми, щоб відкрити %1.</translation>
    </message>
    <message>
        <source>%1 seems to have moved. Should it go on with its earlier conversations, audit log and operators?</source>
        <translation>Схоже, %1 переміщено. Продовжити з попередніми розмовами, журналом аудиту й операторами?</translation>
    </message>
    <message>
        <source>Go on with %1</source>
        <translation>Продовжити з %1</translation>
    </message>
    <message>
        <source>Begin with no data</source>
        <translation>Почати без даних</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ConversationPane</name>
    <message>
        <source>Conversation so far</source>
        <translation>Перебіг розмови</translation>
    </message>
    <message>
        <source>Earlier messages are not shown.</source>
        <translation>Давніші повідомлення не показано.</translation>
    </message>
    <message>
        <source>The agent is waiting for this decision</source>
        <translation>Агент чекає на це рішення</translation>
    </message>
    <message>
        <source>Visitor connected</source>
        <translation>Відвідувач на зв’язку</translation>
    </message>
    <message>
        <source>Visitor away</source>
        <translation>Відвідувач відійшов</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Countdown</name>
    <message>
        <source>left</source>
        <comment>after a countdown</comment>
        <translation>лишилося</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>ще %1</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::DecisionBar</name>
    <message>
        <source>Approve</source>
        <translation>Схвалити</translation>
    </message>
    <message>
        <source>Run it as shown</source>
        <translation>Виконати як є</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Змінити</translation>
    </message>
    <message>
        <source>Change values, then run it</source>
        <translation>Виправити й виконати</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Відхилити</translation>
    </message>
    <message>
        <source>Do not run it</source>
        <translation>Не виконувати</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Відповісти</translation>
    </message>
    <message>
        <source>Answer the agent instead</source>
        <translation>Написати агентові</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Change the values above. It runs with your values in place of the agent&apos;s.</source>
        <translation>Змініть значення вище. Дію буде виконано з вашими значеннями замість агентових.</translation>
    </message>
    <message>
        <source>Run with changes</source>
        <translation>Виконати зі змінами</translation>
    </message>
    <message>
        <source>Why not? You can leave this empty. The agent reads it, and may tell the visitor.</source>
        <translation>Чому ні? Можна не заповнювати. Агент це прочитає й може переказати відвідувачеві.</translation>
    </message>
    <message>
        <source>Reject it</source>
        <translation>Відхилити запит</translation>
    </message>
    <message>
        <source>Your answer. The tool does not run: the agent takes this as its result.</source>
        <translation>Ваша відповідь. Інструмент не виконується: агент отримає її як результат.</translation>
    </message>
    <message>
        <source>Send reply</source>
        <translation>Надіслати відповідь</translation>
    </message>
    <message>
        <source>Saved reasons</source>
        <translation>Готові причини</translation>
    </message>
    <message>
        <source>Change the values above. Earlier approvals then no longer count, and the rules say how many the new values need.</source>
        <translation>Змініть значення вище. Попередні схвалення втратять силу, а скільки їх потрібно для нових значень, визначать правила.</translation>
    </message>
    <message>
        <source>Approve with changes</source>
        <translation>Схвалити зі змінами</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::DeskAlerts</name>
    <message>
        <source>Waiting for a decision: %1</source>
        <translation>Очікують на рішення: %1</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Немає з’єднання</translation>
    </message>
    <message>
        <source>A colleague has handed it on to you.</source>
        <translation>Колега передає цей запит вам.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::DeskStatus</name>
    <message>
        <source>waiting</source>
        <comment>after a count</comment>
        <translation>у черзі</translation>
    </message>
    <message>
        <source>ended today</source>
        <comment>after a count</comment>
        <translation>завершено сьогодні</translation>
    </message>
    <message>
        <source>Every decision is saved to History before anything runs</source>
        <translation>Кожне рішення зберігається в історії ще до виконання</translation>
    </message>
    <message>
        <source>Deciding as</source>
        <translation>Рішення ухвалює</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Немає з’єднання</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Клавіші</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::DeskWindow</name>
    <message>
        <source>Approvals</source>
        <translation>Погодження</translation>
    </message>
    <message>
        <source>Use another server or invitation…</source>
        <translation>Інший сервер або запрошення…</translation>
    </message>
    <message>
        <source>(%1) Drawbridge Desk</source>
        <translation>(%1) Пульт Drawbridge</translation>
    </message>
    <message>
        <source>Drawbridge Desk</source>
        <translation>Пульт Drawbridge</translation>
    </message>
    <message>
        <source>Connected to %1</source>
        <translation>З’єднано з %1</translation>
    </message>
    <message>
        <source>Not connected to %1</source>
        <translation>Немає з’єднання з %1</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>З’єднання з %1…</translation>
    </message>
    <message>
        <source>%1 Trying again by itself.</source>
        <translation>%1 Спроби повторюються автоматично.</translation>
    </message>
    <message>
        <source>Your access ends at %1. Ask whoever runs the server for a new invitation.</source>
        <translation>Ваш доступ закінчується: %1. Попросіть нове запрошення в адміністратора сервера.</translation>
    </message>
    <message>
        <source>Paste a new invitation</source>
        <translation>Вставити нове запрошення</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Вийти</translation>
    </message>
    <message>
        <source>This computer does not remember you at %1. Paste your invitation.</source>
        <translation>Цей комп’ютер не пам’ятає вас на %1. Вставте своє запрошення.</translation>
    </message>
    <message>
        <source>This computer cannot remember you, as its keychain is missing or locked. Next time you will be asked for the invitation again.</source>
        <translation>Цей комп’ютер не може вас запам’ятати, бо його сховища паролів немає або воно заблоковане. Наступного разу знову знадобиться запрошення.</translation>
    </message>
    <message>
        <source>You have signed out. To sign in again, paste your invitation.</source>
        <translation>Ви вийшли. Щоб увійти знову, вставте своє запрошення.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::DiffDialog</name>
    <message>
        <source>Compare traces</source>
        <translation>Порівняння трасувань</translation>
    </message>
    <message>
        <source>Showing trace %1, which is %2.</source>
        <translation>Показано трасування %1, тобто %2.</translation>
    </message>
    <message>
        <source>Traces (*.har *.jsonl);;All files (*)</source>
        <translation>Трасування (*.har *.jsonl);;Усі файли (*)</translation>
    </message>
    <message>
        <source>Trace A</source>
        <translation>Трасування A</translation>
    </message>
    <message>
        <source>A HAR or JSONL trace, or a recording</source>
        <translation>Трасування HAR чи JSONL або запис</translation>
    </message>
    <message>
        <source>Trace B</source>
        <translation>Трасування B</translation>
    </message>
    <message>
        <source>The one that the console shows</source>
        <translation>Те, яке показує консоль</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Перебіг</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Порівняти</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Порівняння…</translation>
    </message>
    <message>
        <source>Where do two runs part?</source>
        <translation>Де розходяться два запуски?</translation>
    </message>
    <message>
        <source>Choose a trace to compare with. Both are aligned by turn. Ids, times and how text was cut into tokens do not count.</source>
        <translation>Виберіть трасування для порівняння. Обидва буде вирівняно за ходами. Ідентифікатори, час і поділ тексту на токени не враховуються.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::DiffModel</name>
    <message>
        <source>Changed</source>
        <translation>Змінено</translation>
    </message>
    <message>
        <source>Only in A</source>
        <translation>Лише в A</translation>
    </message>
    <message>
        <source>Only in B</source>
        <translation>Лише в B</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>Однаково</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::DiffView</name>
    <message>
        <source>Differences</source>
        <translation>Відмінності</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копіювати</translation>
    </message>
    <message>
        <source>Show in trace %1</source>
        <translation>Показати в трасуванні %1</translation>
    </message>
    <message>
        <source>The selected row in trace %1</source>
        <translation>Вибраний рядок у трасуванні %1</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>Показувати все</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::FailureNotice</name>
    <message>
        <source>Show</source>
        <translation>Показати</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::FaultsPanel</name>
    <message>
        <source>Faults and breakpoints</source>
        <translation>Збої й точки зупину</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Збої</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Притримані</translation>
    </message>
    <message>
        <source>Compose</source>
        <translation>Конструктор</translation>
    </message>
    <message>
        <source>A frame waits at a breakpoint</source>
        <translation>Кадр чекає в точці зупину</translation>
    </message>
    <message>
        <source>Faults, breakpoints and the composer</source>
        <translation>Збої, точки зупину й конструктор кадрів</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>Збережено в %1.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрити</translation>
    </message>
    <message>
        <source>Nothing was sent: that connection has closed, or is an HTTP request, which takes only a server’s events.</source>
        <translation>Нічого не надіслано: це з’єднання закрите або є HTTP-запитом, що приймає лише події сервера.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::FilterBar</name>
    <message>
        <source>Filter</source>
        <translation>Фільтр</translation>
    </message>
    <message>
        <source>Filter terms (Down)</source>
        <translation>Умови фільтра (стрілка вниз)</translation>
    </message>
    <message>
        <source>Text, in any letter case</source>
        <translation>Текст, у будь-якому регістрі</translation>
    </message>
    <message>
        <source>Any of these types</source>
        <translation>Будь-який із цих типів</translation>
    </message>
    <message>
        <source>A minus hides what matches</source>
        <translation>Мінус приховує збіги</translation>
    </message>
    <message>
        <source>One connection</source>
        <translation>Одне з’єднання</translation>
    </message>
    <message>
        <source>A conversation or session</source>
        <translation>Розмова або сесія</translation>
    </message>
    <message>
        <source>Slower than so many milliseconds</source>
        <translation>Повільніші за стільки мілісекунд</translation>
    </message>
    <message>
        <source>An error, a warning, or a rule by name</source>
        <translation>Помилка, попередження або назва правила</translation>
    </message>
    <message>
        <source>What a fault did</source>
        <translation>Що зробив збій</translation>
    </message>
    <message>
        <source>A regular expression</source>
        <translation>Регулярний вираз</translation>
    </message>
    <message>
        <source>The value of a JSON field</source>
        <translation>Значення поля JSON</translation>
    </message>
    <message>
        <source>A frame must match every term. Choose one to start from:</source>
        <translation>Кадр має відповідати всім умовам. Виберіть, з якої почати:</translation>
    </message>
    <message>
        <source>Sent by the client or the server, or done by the agent</source>
        <translation>Надіслане клієнтом чи сервером або зроблене агентом</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>Зауваження</translation>
    </message>
    <message>
        <source>The lint command lists the other %1.</source>
        <translation>Решту (%1) покаже команда lint.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Помилка</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Попередження</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>Правило: %1</translation>
    </message>
    <message>
        <source>Propose a dialect…</source>
        <translation>Запропонувати діалект…</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Form</name>
    <message>
        <source>Choose a file for “%1”</source>
        <translation>Вибрати файл для поля «%1»</translation>
    </message>
    <message>
        <source>Copy “%1”</source>
        <translation>Копіювати «%1»</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::FrameEditor</name>
    <message>
        <source>A binary frame, or one over 1 MiB, cannot be edited. This is how it starts.</source>
        <translation>Двійковий кадр або кадр понад 1 МіБ редагувати не можна. Ось його початок.</translation>
    </message>
    <message>
        <source>Sent as it stands · %1</source>
        <translation>Надсилається як є · %1</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::FrameMenu</name>
    <message>
        <source>Copy as JSON</source>
        <translation>Копіювати як JSON</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>Копіювати текст</translation>
    </message>
    <message>
        <source>Export selected frames…</source>
        <translation>Експортувати вибрані кадри…</translation>
    </message>
    <message>
        <source>Show each frame</source>
        <translation>Показати кожен кадр</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Згорнути</translation>
    </message>
    <message>
        <source>Go to the reply</source>
        <translation>Перейти до відповіді</translation>
    </message>
    <message>
        <source>Go to the request</source>
        <translation>Перейти до запиту</translation>
    </message>
    <message>
        <source>Edit and resend…</source>
        <translation>Змінити й надіслати знову…</translation>
    </message>
    <message>
        <source>Break on frames like this</source>
        <translation>Зупинятися на таких кадрах</translation>
    </message>
    <message>
        <source>Show only this type</source>
        <translation>Показати лише цей тип</translation>
    </message>
    <message>
        <source>Hide this type</source>
        <translation>Приховати цей тип</translation>
    </message>
    <message>
        <source>Show only this conversation</source>
        <translation>Показати лише цю розмову</translation>
    </message>
    <message>
        <source>Show only this connection</source>
        <translation>Показати лише це з’єднання</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::HandoverPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::HeldView</name>
    <message>
        <source>Held frame</source>
        <translation>Притриманий кадр</translation>
    </message>
    <message>
        <source>No frame is held</source>
        <translation>Немає притриманих кадрів</translation>
    </message>
    <message>
        <source>Arm a fault whose action is Hold. The next frame that it matches waits here, for you to edit, forward or drop.</source>
        <translation>Увімкніть збій із дією «Притримати». Наступний відповідний кадр чекатиме тут, доки ви його зміните, пропустите чи відкинете.</translation>
    </message>
    <message>
        <source>Held frames</source>
        <translation>Притримані кадри</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Відкинути</translation>
    </message>
    <message>
        <source>Forward edited</source>
        <translation>Пропустити змінений</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Пропустити далі</translation>
    </message>
    <message>
        <source>%1 · client to server · %2</source>
        <translation>%1 · від клієнта до сервера · %2</translation>
    </message>
    <message>
        <source>%1 · server to client · %2</source>
        <translation>%1 · від сервера до клієнта · %2</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>кадр</translation>
    </message>
    <message>
        <source>Only this conversation waits. The remote peer&apos;s deadlines still run.</source>
        <translation>Чекає лише ця розмова. Строки віддаленої сторони спливають далі.</translation>
    </message>
    <message>
        <source>Only this conversation waits, and the server&apos;s bridge deadlines wait with it.</source>
        <translation>Чекає лише ця розмова, а з нею зупинено й строки моста на сервері.</translation>
    </message>
    <message>
        <source>Waiting behind it: %L1</source>
        <translation>У черзі за ним: %L1</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::HelpWindow</name>
    <message>
        <source>Manual</source>
        <translation>Посібник</translation>
    </message>
    <message>
        <source>Pages of the manual</source>
        <translation>Сторінки посібника</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::HistoryPane</name>
    <message>
        <source>Export CSV…</source>
        <translation>Експорт CSV…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Історія</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Період</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Будь-коли</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сьогодні</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Останні 7 днів</translation>
    </message>
    <message>
        <source>Between two dates</source>
        <translation>Між двома датами</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Перший день</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Останній день</translation>
    </message>
    <message>
        <source>Found: %1. Filter or export to see the oldest.</source>
        <translation>Знайдено: %1. Найдавніші видно через фільтр або експорт.</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Знайдено: %1</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>Експорт історії</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Файли CSV (*.csv)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Триває експорт…</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Збережено як %1.</translation>
    </message>
    <message>
        <source>%1 was not saved: %2</source>
        <translation>%1 не збережено: %2</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Звіт</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Цей місяць</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Минулий місяць</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Inspector</name>
    <message>
        <source>Copy the frame</source>
        <translation>Копіювати кадр</translation>
    </message>
    <message>
        <source>Save as a test</source>
        <translation>Зберегти як тест</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Інспектор</translation>
    </message>
    <message>
        <source>What to inspect</source>
        <translation>Що переглянути</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Кроки</translation>
    </message>
    <message>
        <source>Page before / after</source>
        <translation>До / після</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Зауваження</translation>
    </message>
    <message>
        <source>Save the conversation as a scenario…</source>
        <translation>Зберегти розмову як сценарій…</translation>
    </message>
    <message>
        <source>Save as a scenario</source>
        <translation>Зберегти як сценарій</translation>
    </message>
    <message>
        <source>Save the manifest as a page…</source>
        <translation>Зберегти маніфест як сторінку…</translation>
    </message>
    <message>
        <source>Save as a page</source>
        <translation>Зберегти як сторінку</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Збережено %1</translation>
    </message>
    <message>
        <source>YAML files (*.yaml *.yml)</source>
        <translation>Файли YAML (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>opened</source>
        <translation>відкрито</translation>
    </message>
    <message>
        <source>closed by the client</source>
        <translation>закрито клієнтом</translation>
    </message>
    <message>
        <source>closed by the server</source>
        <translation>закрито сервером</translation>
    </message>
    <message>
        <source>widget to server</source>
        <translation>від віджета до сервера</translation>
    </message>
    <message>
        <source>server to widget</source>
        <translation>від сервера до віджета</translation>
    </message>
    <message>
        <source>client to server</source>
        <translation>від клієнта до сервера</translation>
    </message>
    <message>
        <source>server to client</source>
        <translation>від сервера до клієнта</translation>
    </message>
    <message>
        <source>%1 B</source>
        <translation>%1 Б</translation>
    </message>
    <message>
        <source>never delivered</source>
        <translation>не доставлено</translation>
    </message>
    <message>
        <source>No frame is selected</source>
        <translation>Кадр не вибрано</translation>
    </message>
    <message>
        <source>Select a row of the trace to inspect it.</source>
        <translation>Виберіть рядок трасування, щоб переглянути його.</translation>
    </message>
    <message>
        <source>This frame has no steps</source>
        <translation>У цьому кадрі немає кроків</translation>
    </message>
    <message>
        <source>Select a page_do or its page_done.</source>
        <translation>Виберіть page_do або його page_done.</translation>
    </message>
    <message>
        <source>No manifest came before this batch</source>
        <translation>Перед цим пакетом не було маніфесту</translation>
    </message>
    <message>
        <source>The page is drawn from manifests. Capture from the start of a turn whose page is readable.</source>
        <translation>Сторінка відтворюється з маніфестів. Записуйте від початку ходу, у якому сторінка має readable.</translation>
    </message>
    <message>
        <source>This frame shows no page</source>
        <translation>Цей кадр не показує сторінки</translation>
    </message>
    <message>
        <source>Select a page_do, a page_done or a manifest.</source>
        <translation>Виберіть page_do, page_done або маніфест.</translation>
    </message>
    <message>
        <source>No findings on this frame</source>
        <translation>До цього кадру немає зауважень</translation>
    </message>
    <message>
        <source>The Findings filter above the trace lists the frames that have some.</source>
        <translation>Фільтр «Зауваження» над трасуванням покаже кадри, до яких вони є.</translation>
    </message>
    <message>
        <source>Shown in part. Copy gives the whole frame.</source>
        <translation>Показано частково. Копіюється весь кадр.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Знімки</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>закрито</translation>
    </message>
    <message>
        <source>This frame has no pictures</source>
        <translation>У цього кадру немає знімків</translation>
    </message>
    <message>
        <source>Select a page_do that ran on a real page in the Page pane, or its page_done.</source>
        <translation>Виберіть page_do, виконаний на справжній сторінці в панелі «Сторінка», або його page_done.</translation>
    </message>
    <message>
        <source>Save the proposed dialect</source>
        <translation>Зберегти запропонований діалект</translation>
    </message>
    <message>
        <source>Prompt and reply</source>
        <translation>Промпт і відповідь</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Виклик</translation>
    </message>
    <message>
        <source>inside the agent</source>
        <translation>усередині агента</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ItemView</name>
    <message>
        <source>Source: %1</source>
        <translation>Джерело: %1</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Перейти: %1</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>триває</translation>
    </message>
    <message>
        <source>done</source>
        <translation>виконано</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>невдало</translation>
    </message>
    <message>
        <source>no result</source>
        <translation>без результату</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>очікує</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::JsonView</name>
    <message>
        <source>The frame&apos;s text</source>
        <translation>Текст кадру</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Мова</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Як у &amp;системі</translation>
    </message>
    <message>
        <source>The language changes when this window next opens. Reopening it now closes its connections and drops what you have not sent.</source>
        <translation>Мова зміниться, коли це вікно відкриється наступного разу. Якщо перевідкрити його зараз, з’єднання закриються, а ненадіслане буде втрачено.</translation>
    </message>
    <message>
        <source>Reopen now</source>
        <translation>Перевідкрити зараз</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ListsPane</name>
    <message>
        <source>Failed calls</source>
        <translation>Виклики зі збоєм</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Запити</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Черга</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Історія</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Збої</translation>
    </message>
    <message>
        <source>Soonest first</source>
        <translation>За строком</translation>
    </message>
    <message>
        <source>Order of the queue</source>
        <translation>Порядок черги</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Від давніх</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Від нових</translation>
    </message>
    <message>
        <source>Waiting: %L1 of %L2</source>
        <translation>У черзі: %L1 із %L2</translation>
    </message>
    <message>
        <source>History: %L1</source>
        <translation>В історії: %L1</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::LogoView</name>
    <message>
        <source>The logo %1 is not a PNG, JPEG or SVG picture that can be shown.</source>
        <translation>Логотип %1 не є зображенням PNG, JPEG чи SVG, яке можна показати.</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Логотип</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::LongText</name>
    <message>
        <source>Previous part</source>
        <translation>Попередня частина</translation>
    </message>
    <message>
        <source>Next part</source>
        <translation>Наступна частина</translation>
    </message>
    <message>
        <source>This is very long (characters: %L1). Scroll inside the box to read all of it.</source>
        <translation>Текст дуже довгий (символів: %L1). Прокрутіть його в рамці, щоб прочитати весь.</translation>
    </message>
    <message>
        <source>This is very long (characters: %L1). The box shows one part at a time: its arrows lead to the others.</source>
        <translation>Текст дуже довгий (символів: %L1). У рамці видно одну частину: до інших ведуть стрілки.</translation>
    </message>
    <message>
        <source>Part %L1 of %L2</source>
        <translation>Частина %L1 з %L2</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::MainWindow</name>
    <message>
        <source>As the &amp;system</source>
        <translation>Як у &amp;системі</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>С&amp;вітла</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Темна</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>Головне меню</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Режим</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>Т&amp;ема</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>На весь е&amp;кран</translation>
    </message>
    <message>
        <source>&amp;About Drawbridge</source>
        <translation>Пр&amp;о Drawbridge</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Вийти</translation>
    </message>
    <message>
        <source>About Drawbridge</source>
        <translation>Про Drawbridge</translation>
    </message>
    <message>
        <source>A console for AI agents that talk over WebSocket and act on web pages.

MIT licence. Running on Qt %1.</source>
        <translation>Консоль для ШІ-агентів, які спілкуються через WebSocket і діють на вебсторінках.

Ліцензія MIT. Працює на Qt %1.</translation>
    </message>
    <message>
        <source>H&amp;elp</source>
        <translation>&amp;Довідка</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Посібник</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Клавіатурні скорочення</translation>
    </message>
    <message>
        <source>Debugging a &amp;widget</source>
        <translation>Налагодження &amp;віджета</translation>
    </message>
    <message>
        <source>Debugging a &amp;server</source>
        <translation>Налагодження &amp;сервера</translation>
    </message>
    <message>
        <source>Approving &amp;calls</source>
        <translation>С&amp;хвалення викликів</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::NotesWindow</name>
    <message>
        <source>Speaker notes</source>
        <translation>Нотатки доповідача</translation>
    </message>
    <message>
        <source>You have left the script. Page Down goes back to it.</source>
        <translation>Ви відійшли від сценарію. Page Down повертає до нього.</translation>
    </message>
    <message>
        <source>No notes here.</source>
        <translation>Тут нотаток немає.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Notifier</name>
    <message>
        <source>Show</source>
        <translation>Показати</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::PageCanvas</name>
    <message>
        <source>Simulated page</source>
        <translation>Симульована сторінка</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::PageChangesView</name>
    <message>
        <source>added</source>
        <translation>додано</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>прибрано</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>крок %1</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>змінено</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>немає</translation>
    </message>
    <message>
        <source>Before: %1
After: %2</source>
        <translation>До: %1
Після: %2</translation>
    </message>
    <message>
        <source>The page&apos;s elements</source>
        <translation>Елементи сторінки</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::PageDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Гаразд</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ваша відповідь</translation>
    </message>
    <message>
        <source>The page says</source>
        <translation>Сторінка повідомляє</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::PageOverlay</name>
    <message>
        <source>Pick an element with the arrow keys and Enter</source>
        <translation>Виберіть елемент стрілками й натисніть Enter</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::PagePane</name>
    <message>
        <source>Page</source>
        <translation>Сторінка</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Скинути</translation>
    </message>
    <message>
        <source>Choose a page</source>
        <translation>Вибрати сторінку</translation>
    </message>
    <message>
        <source>Put the page back as its file describes it</source>
        <translation>Повернути сторінку до стану, описаного в її файлі</translation>
    </message>
    <message>
        <source>Element ids</source>
        <translation>Id елементів</translation>
    </message>
    <message>
        <source>Show the id that a step would use as its target</source>
        <translation>Показати id, який крок використає як ціль</translation>
    </message>
    <message>
        <source>%1
The last good page stays until this file is mended and saved.</source>
        <translation>%1
Остання справна сторінка лишається, доки цей файл не виправлять і не збережуть.</translation>
    </message>
    <message>
        <source>Open a page</source>
        <translation>Відкрити сторінку</translation>
    </message>
    <message>
        <source>Page files (*.yaml *.yml *.json);;All files (*)</source>
        <translation>Файли сторінок (*.yaml *.yml *.json);;Усі файли (*)</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Вбудовані</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Нещодавні</translation>
    </message>
    <message>
        <source>Open a page file…</source>
        <translation>Відкрити файл сторінки…</translation>
    </message>
    <message>
        <source>Open it here</source>
        <translation>Відкрити тут</translation>
    </message>
    <message>
        <source>Open the page again in a new browser, with no cookies or stored data</source>
        <translation>Відкрити сторінку знову в новому браузері, без cookie та збережених даних</translation>
    </message>
    <message>
        <source>This is the real page, in a browser.</source>
        <translation>Це справжня сторінка в браузері.</translation>
    </message>
    <message>
        <source>Only change page_url</source>
        <translation>Лише змінити page_url</translation>
    </message>
    <message>
        <source>Only page_url has changed. The page is still the simulated one.</source>
        <translation>Змінився лише page_url. Сторінка й далі симульована.</translation>
    </message>
    <message>
        <source>Open the real page</source>
        <translation>Відкрити справжню</translation>
    </message>
    <message>
        <source>Save as a page file</source>
        <translation>Зберегти як файл сторінки</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Збережено як %1.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Відкрити</translation>
    </message>
    <message>
        <source>Open a real page by its address</source>
        <translation>Відкрити справжню сторінку за адресою</translation>
    </message>
    <message>
        <source>Save as a page file…</source>
        <translation>Зберегти як файл сторінки…</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::PagePanel</name>
    <message>
        <source>Changes only</source>
        <translation>Лише зміни</translation>
    </message>
    <message>
        <source>Before · inferred from manifest #%1 and later replies</source>
        <translation>До · виведено з маніфесту №%1 і пізніших відповідей</translation>
    </message>
    <message>
        <source>Before · manifest #%1</source>
        <translation>До · маніфест №%1</translation>
    </message>
    <message>
        <source>After · inferred from the reply</source>
        <translation>Після · виведено з відповіді</translation>
    </message>
    <message>
        <source>After · manifest #%1, of a later turn</source>
        <translation>Після · маніфест №%1 із пізнішого ходу</translation>
    </message>
    <message>
        <source>After · manifest #%1</source>
        <translation>Після · маніфест №%1</translation>
    </message>
    <message>
        <source>Manifest #%1</source>
        <translation>Маніфест №%1</translation>
    </message>
    <message>
        <source>The manifest is too long to draw whole, so only its beginning is shown.</source>
        <translation>Маніфест задовгий, тому показано лише його початок.</translation>
    </message>
    <message>
        <source>Elements of another shape are shown raw, at the end. Map their names under dialect in the workspace.</source>
        <translation>Елементи іншої форми показано в кінці, без обробки. Зіставте їхні назви в розділі dialect робочого простору.</translation>
    </message>
    <message>
        <source>The trace does not list all that this batch changed, so the page after it may differ.</source>
        <translation>У трасуванні є не всі зміни цього пакета, тож сторінка після нього може відрізнятися.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::PageView</name>
    <message>
        <source>submit: %1</source>
        <translation>submit: %1</translation>
    </message>
    <message>
        <source>The page&apos;s submit_policy: whether an agent may press a submit button itself.</source>
        <translation>submit_policy сторінки: чи може агент сам натискати кнопку надсилання форми.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::PictureView</name>
    <message>
        <source>No picture. The page was loading or moving, or could not tell where its sensitive fields were.</source>
        <translation>Знімка немає. Сторінка завантажувалася чи рухалася або не змогла вказати, де її конфіденційні поля.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::PicturesPanel</name>
    <message>
        <source>The step to outline</source>
        <translation>Крок, який обвести</translation>
    </message>
    <message>
        <source>Show the picture large</source>
        <translation>Збільшити знімок</translation>
    </message>
    <message>
        <source>Before · %1 earlier</source>
        <translation>До · на %1 раніше</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>До</translation>
    </message>
    <message>
        <source>After · %1 later</source>
        <translation>Після · на %1 пізніше</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Після</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>Усі кроки</translation>
    </message>
    <message>
        <source>The page before and after</source>
        <translation>Сторінка до і після</translation>
    </message>
    <message>
        <source>Show the other picture</source>
        <translation>Показати інший знімок</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::PresentScreen</name>
    <message>
        <source>Presentation</source>
        <translation>Презентація</translation>
    </message>
    <message>
        <source>This cannot be played</source>
        <translation>Це не вдається відтворити</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Спробувати ще раз</translation>
    </message>
    <message>
        <source>Open a demo or a playlist</source>
        <translation>Відкрити демо або список демо</translation>
    </message>
    <message>
        <source>Demos (*.yaml *.yml *.json);;All files (*)</source>
        <translation>Демо (*.yaml *.yml *.json);;Усі файли (*)</translation>
    </message>
    <message>
        <source>Reading the recording…</source>
        <translation>Читання запису…</translation>
    </message>
    <message>
        <source>Its last conversation will play by itself.</source>
        <translation>Його остання розмова відтвориться сама.</translation>
    </message>
    <message>
        <source>Save as a video</source>
        <translation>Зберегти як відео</translation>
    </message>
    <message>
        <source>There is no demo to save. Open one first.</source>
        <translation>Немає демо, яке можна зберегти. Спершу відкрийте його.</translation>
    </message>
    <message>
        <source>Making the video…</source>
        <translation>Створення відео…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>The video is saved as %1.</source>
        <translation>Відео збережено як %1.</translation>
    </message>
    <message>
        <source>Open a &amp;demo or a playlist…</source>
        <translation>Відкрити &amp;демо або список демо…</translation>
    </message>
    <message>
        <source>The &amp;built-in demos</source>
        <translation>&amp;Вбудовані демо</translation>
    </message>
    <message>
        <source>Save as &amp;MP4…</source>
        <translation>Зберегти як &amp;MP4…</translation>
    </message>
    <message>
        <source>MP4 video (*.mp4)</source>
        <translation>Відео MP4 (*.mp4)</translation>
    </message>
    <message>
        <source>Save as &amp;GIF…</source>
        <translation>Зберегти як &amp;GIF…</translation>
    </message>
    <message>
        <source>Animated GIF (*.gif)</source>
        <translation>Анімація GIF (*.gif)</translation>
    </message>
    <message>
        <source>&amp;Frame strip</source>
        <translation>&amp;Смуга кадрів</translation>
    </message>
    <message>
        <source>Speaker &amp;notes</source>
        <translation>&amp;Нотатки доповідача</translation>
    </message>
    <message>
        <source>Frames will appear here. Space plays, and Page Down steps.</source>
        <translation>Тут з’являтимуться кадри. Пробіл відтворює, а Page Down робить крок.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ProxyForm</name>
    <message>
        <source>Listen with TLS, for an https site</source>
        <translation>Приймати через TLS, для сайту https</translation>
    </message>
    <message>
        <source>PEM files (*.pem *.crt *.key);;All files (*)</source>
        <translation>Файли PEM (*.pem *.crt *.key);;Усі файли (*)</translation>
    </message>
    <message>
        <source>Your server</source>
        <translation>Ваш сервер</translation>
    </message>
    <message>
        <source>Its CA file</source>
        <translation>Його файл CA</translation>
    </message>
    <message>
        <source>Only for a private certificate</source>
        <translation>Лише для приватного сертифіката</translation>
    </message>
    <message>
        <source>Any free one</source>
        <translation>Будь-який вільний</translation>
    </message>
    <message>
        <source>Proxy&apos;s port</source>
        <translation>Порт проксі</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Сертифікат</translation>
    </message>
    <message>
        <source>Private key</source>
        <translation>Закритий ключ</translation>
    </message>
    <message>
        <source>To listen with TLS, choose a certificate and its private key.</source>
        <translation>Для TLS виберіть сертифікат і його закритий ключ.</translation>
    </message>
    <message>
        <source>Start proxy</source>
        <translation>Запустити проксі</translation>
    </message>
    <message>
        <source>Stop proxy</source>
        <translation>Зупинити проксі</translation>
    </message>
    <message>
        <source>Relaying to %1. It goes on when this window is closed.</source>
        <translation>Трафік передається на %1. Проксі працюватиме й після закриття цього вікна.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::QueueList</name>
    <message>
        <source>Waiting requests</source>
        <translation>Запити, що очікують</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::QueueModel</name>
    <message>
        <source>%1 left</source>
        <translation>ще %1</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::RecentFiles</name>
    <message>
        <source>None yet</source>
        <translation>Поки немає</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Очистити список</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::RecentlyEnded</name>
    <message>
        <source>Recently ended</source>
        <translation>Щойно завершені</translation>
    </message>
    <message>
        <source>Open History</source>
        <translation>Відкрити історію</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::RecordingsDialog</name>
    <message>
        <source>Open</source>
        <translation>Відкрити</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Видалити…</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Запис</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Початок</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Кадри</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Розмір</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Стан</translation>
    </message>
    <message>
        <source>Every run is recorded. The oldest are deleted past %2 recordings, or past the workspace&apos;s recordings.keep_mb (%1 unless set), but never one that is pinned or imported.</source>
        <translation>Кожен запуск записується. Коли записів стає понад %2 або їхній обсяг перевищує recordings.keep_mb робочого простору (типово %1), найдавніші видаляються, крім закріплених та імпортованих.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрити</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>не читається</translation>
    </message>
    <message>
        <source>this run</source>
        <translation>цей запуск</translation>
    </message>
    <message>
        <source>recording now</source>
        <translation>записується</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>імпортовано</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>закріплено</translation>
    </message>
    <message>
        <source>secrets kept</source>
        <translation>із секретами</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Відкріпити</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Закріпити</translation>
    </message>
    <message>
        <source>Delete “%1” of %2? This cannot be undone.</source>
        <translation>Видалити «%1» від %2? Цю дію не можна скасувати.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Видалити</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Залишити</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::RemoteElements</name>
    <message>
        <source>The controls of that client’s page</source>
        <translation>Елементи керування на сторінці цього клієнта</translation>
    </message>
    <message>
        <source>Looking for that client’s last manifest…</source>
        <translation>Пошук останнього маніфесту цього клієнта…</translation>
    </message>
    <message>
        <source>That client has listed no control yet. Send it a page_elements_request, and pick again.</source>
        <translation>Цей клієнт ще не повідомив жодного елемента керування. Надішліть йому page_elements_request і виберіть знову.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ReportPane</name>
    <message>
        <source>Report</source>
        <translation>Звіт</translation>
    </message>
    <message>
        <source>Close the report</source>
        <translation>Закрити звіт</translation>
    </message>
    <message>
        <source>Add up</source>
        <translation>Підсумувати</translation>
    </message>
    <message>
        <source>%1, only what matches “%2”</source>
        <translation>%1, лише за запитом «%2»</translation>
    </message>
    <message>
        <source>Adding up…</source>
        <translation>Триває підрахунок…</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Нічого</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ReportView</name>
    <message>
        <source>Save as JUnit…</source>
        <translation>Зберегти як JUnit…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копіювати</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результати</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Назва</translation>
    </message>
    <message>
        <source>What is asked</source>
        <translation>Що вимагається</translation>
    </message>
    <message>
        <source>Details of the selected result</source>
        <translation>Подробиці вибраного результату</translation>
    </message>
    <message>
        <source>Save as JUnit</source>
        <translation>Зберегти як JUnit</translation>
    </message>
    <message>
        <source>JUnit reports (*.xml)</source>
        <translation>Звіти JUnit (*.xml)</translation>
    </message>
    <message>
        <source>No frame put this to the test.</source>
        <translation>Жоден кадр цього не перевірив.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::RequestDetails</name>
    <message>
        <source>Request</source>
        <translation>Запит</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Що він робить</translation>
    </message>
    <message>
        <source>If nobody decides</source>
        <translation>Якщо ніхто не вирішить</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Інструмент</translation>
    </message>
    <message>
        <source>Asked at</source>
        <translation>Час запиту</translation>
    </message>
    <message>
        <source>What the team did</source>
        <translation>Що зробила команда</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::RequestPane</name>
    <message>
        <source>Continue</source>
        <translation>Продовжити</translation>
    </message>
    <message>
        <source>The request</source>
        <translation>Запит</translation>
    </message>
    <message>
        <source>The values go on below. Scroll down to read them all.</source>
        <translation>Нижче є ще значення. Прокрутіть, щоб прочитати всі.</translation>
    </message>
    <message>
        <source>Stop the agent? This request is withdrawn, and the agent says nothing more until the visitor writes again.</source>
        <translation>Зупинити агента? Цей запит буде відкликано, а агент мовчатиме, доки відвідувач не напише знову.</translation>
    </message>
    <message>
        <source>Your decision did not count: “%1” had already ended.</source>
        <translation>Ваше рішення не враховано: запит «%1» уже завершився.</translation>
    </message>
    <message>
        <source>Your decision on “%1” was not confirmed. %2</source>
        <translation>Ваше рішення щодо «%1» не підтверджено. %2</translation>
    </message>
    <message>
        <source>The visitor wrote at that moment. Read the message, and decide again.</source>
        <translation>Саме тоді написав відвідувач. Прочитайте повідомлення й вирішіть знову.</translation>
    </message>
    <message>
        <source>Mark as seen</source>
        <translation>Позначити переглянутим</translation>
    </message>
    <message>
        <source>A colleague has changed the values. Read them again.</source>
        <translation>Значення змінено колегою. Прочитайте їх ще раз.</translation>
    </message>
    <message>
        <source>It was not marked as seen. %1</source>
        <translation>Не позначено переглянутим. %1</translation>
    </message>
    <message>
        <source>Yes, stop it</source>
        <translation>Так, зупинити</translation>
    </message>
    <message>
        <source>The rules forbid these values, or need someone else to approve them.</source>
        <translation>Правила забороняють ці значення або вимагають, щоб їх схвалив хтось інший.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ReviewCard</name>
    <message>
        <source>Approve</source>
        <translation>Схвалити</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Відхилити</translation>
    </message>
    <message>
        <source>The operator&apos;s desk</source>
        <translation>Пульт оператора</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Arguments not shown: %1</source>
        <translation>Не показано аргументів: %1</translation>
    </message>
    <message>
        <source>Lint finding</source>
        <translation>Зауваження lint</translation>
    </message>
    <message>
        <source>Lint error: %1</source>
        <translation>Помилка lint: %1</translation>
    </message>
    <message>
        <source>Lint warning: %1</source>
        <translation>Попередження lint: %1</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Змінити</translation>
    </message>
    <message>
        <source>Approve with changes</source>
        <translation>Схвалити зі змінами</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::RuleEditor</name>
    <message>
        <source>Frame to send</source>
        <translation>Кадр для надсилання</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Необов’язково</translation>
    </message>
    <message>
        <source>A filter, as in the trace. An empty one matches every frame.</source>
        <translation>Фільтр, як у трасуванні. Порожньому відповідає кожен кадр.</translation>
    </message>
    <message>
        <source>Every match</source>
        <translation>Кожен збіг</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> мс</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Немає</translation>
    </message>
    <message>
        <source>Frames that match</source>
        <translation>Які кадри</translation>
    </message>
    <message>
        <source>Match number</source>
        <translation>Номер збігу</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Дія</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Затримка</translation>
    </message>
    <message>
        <source>Close code</source>
        <translation>Код закриття</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Назва</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Увімкнути</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Відкинути</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Продублювати</translation>
    </message>
    <message>
        <source>Cut the connection</source>
        <translation>Обірвати з’єднання</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Притримати</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Замінити</translation>
    </message>
    <message>
        <source>Intercept and answer</source>
        <translation>Перехопити й відповісти</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::RuleList</name>
    <message>
        <source>Edit</source>
        <translation>Змінити</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Вилучити</translation>
    </message>
    <message>
        <source>Delay by %L1 ms</source>
        <translation>Затримати на %L1 мс</translation>
    </message>
    <message>
        <source>every frame</source>
        <translation>кожен кадр</translation>
    </message>
    <message>
        <source>match %L1</source>
        <translation>збіг %L1</translation>
    </message>
    <message>
        <source>Arm %1</source>
        <translation>Увімкнути «%1»</translation>
    </message>
    <message>
        <source>Armed</source>
        <translation>Увімкнено</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Вимкнено</translation>
    </message>
    <message>
        <source>Armed · fired × %L1</source>
        <translation>Увімкнено · спрацював × %L1</translation>
    </message>
    <message>
        <source>Fired × %L1</source>
        <translation>Спрацював × %L1</translation>
    </message>
    <message>
        <source>Save in workspace</source>
        <translation>Зберегти в просторі</translation>
    </message>
    <message>
        <source>Copy as YAML</source>
        <translation>Копіювати як YAML</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Збої</translation>
    </message>
    <message>
        <source>Choose a preset above or add your own, then send a message. A fault acts on the server, the simulator and the proxy alike.</source>
        <translation>Виберіть готовий збій вище або додайте власний, а тоді надішліть повідомлення. Збій однаково діє на сервер, симулятор і проксі.</translation>
    </message>
    <message>
        <source>Saved faults start disarmed.</source>
        <translation>Збережені збої спочатку вимкнені.</translation>
    </message>
    <message>
        <source>The demo workspace cannot be changed. Open one of your own.</source>
        <translation>Демопростір змінити не можна. Відкрийте власний робочий простір.</translation>
    </message>
    <message>
        <source>The next manifest arrives after the prefetch&apos;s deadline.</source>
        <translation>Наступний маніфест надійде після строку попереднього читання.</translation>
    </message>
    <message>
        <source>The next page_do is applied, and its page_done is lost.</source>
        <translation>Наступний page_do буде застосовано, а його page_done загубиться.</translation>
    </message>
    <message>
        <source>The connection is lost at the third piece of the next answer.</source>
        <translation>З’єднання обірветься на третьому шматку наступної відповіді.</translation>
    </message>
    <message>
        <source>The frame that ends the next turn comes twice.</source>
        <translation>Кадр, що завершує наступний хід, надійде двічі.</translation>
    </message>
    <message>
        <source>The next message is answered with limit_reached.</source>
        <translation>На наступне повідомлення надійде limit_reached.</translation>
    </message>
    <message>
        <source>The next page_do waits for you to edit, forward or drop it.</source>
        <translation>Наступний page_do чекатиме, доки ви його зміните, пропустите чи відкинете.</translation>
    </message>
    <message>
        <source>Error code</source>
        <translation>Код помилки</translation>
    </message>
    <message>
        <source>Add fault</source>
        <translation>Додати збій</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>Пошук</translation>
    </message>
    <message>
        <source>Customer, value, action or colleague</source>
        <translation>Клієнт, значення, дія чи колега</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::SelectList</name>
    <message>
        <source>Options</source>
        <translation>Варіанти</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::SelectableText</name>
    <message>
        <source>[image: %1]</source>
        <translation>[зображення: %1]</translation>
    </message>
    <message numerus="yes">
        <source>… %Ln more character(s) are in the trace.</source>
        <translation>
            <numerusform>… ще %Ln символ є в трасуванні.</numerusform>
            <numerusform>… ще %Ln символи є в трасуванні.</numerusform>
            <numerusform>… ще %Ln символів є в трасуванні.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::SequenceStrip</name>
    <message>
        <source>Sequence of frames</source>
        <translation>Послідовність кадрів</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Сервер</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ServerStatus</name>
    <message>
        <source>Copy the address</source>
        <translation>Копіювати адресу</translation>
    </message>
    <message>
        <source>Not listening</source>
        <translation>Не слухає</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::SidePanel</name>
    <message>
        <source>Reply and fields</source>
        <translation>Відповідь і поля</translation>
    </message>
    <message>
        <source>Step and target</source>
        <translation>Крок і ціль</translation>
    </message>
    <message>
        <source>Value read back</source>
        <translation>Зчитане значення</translation>
    </message>
    <message>
        <source>none, due within %1</source>
        <translation>немає, строк %1</translation>
    </message>
    <message>
        <source>%1 of %2, late</source>
        <translation>%1 із %2, запізно</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 із %2</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Відповідь</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Запит</translation>
    </message>
    <message>
        <source>Connection %1 opened with this request.</source>
        <translation>З’єднання %1 відкрито цим запитом.</translation>
    </message>
    <message>
        <source>The connection was closed normally.</source>
        <translation>З’єднання закрито штатно.</translation>
    </message>
    <message>
        <source>One side went away, as when a page is left or a server shuts down.</source>
        <translation>Одна зі сторін пішла: наприклад, сторінку закрили або сервер вимкнувся.</translation>
    </message>
    <message>
        <source>The connection was lost, with no close frame.</source>
        <translation>З’єднання втрачено без кадру закриття.</translation>
    </message>
    <message>
        <source>The server refused the key, the token or the origin.</source>
        <translation>Сервер відхилив ключ, токен або origin.</translation>
    </message>
    <message>
        <source>A message was too large.</source>
        <translation>Повідомлення було завелике.</translation>
    </message>
    <message>
        <source>The client did not answer the heartbeat, and should reconnect.</source>
        <translation>Клієнт не відповів на перевірку зв’язку й має підключитися знову.</translation>
    </message>
    <message>
        <source>The connection was closed with the code %1.</source>
        <translation>З’єднання закрито з кодом %1.</translation>
    </message>
    <message>
        <source>A binary frame, shown in hexadecimal. Neither protocol has those.</source>
        <translation>Двійковий кадр у шістнадцятковому вигляді. У жодному з протоколів таких немає.</translation>
    </message>
    <message>
        <source>The frame is not JSON, so it is shown as it came.</source>
        <translation>Кадр не є JSON, тому його показано як є.</translation>
    </message>
    <message>
        <source>The connection has not shown either protocol, so the fields are not explained.</source>
        <translation>У з’єднанні не розпізнано жодного з протоколів, тому поля не пояснено.</translation>
    </message>
    <message>
        <source>This side of the protocol has no such frame, so the fields are not explained.</source>
        <translation>Ця сторона протоколу не має такого кадру, тому поля не пояснено.</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Поля</translation>
    </message>
    <message>
        <source>missing: %1</source>
        <translation>бракує: %1</translation>
    </message>
    <message>
        <source>The connection has ended. The browser tells neither the code nor which side closed it.</source>
        <translation>З’єднання завершилося. Браузер не повідомляє ні коду, ні того, хто його закрив.</translation>
    </message>
    <message>
        <source>The agent’s own work, as the recording keeps it. It was on no connection.</source>
        <translation>Власна робота агента, як її зберігає запис. Вона не йшла жодним з’єднанням.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::StageView</name>
    <message>
        <source>Widget</source>
        <translation>Віджет</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>Клієнт</translation>
    </message>
    <message>
        <source>Connection lost. Reconnecting…</source>
        <translation>З’єднання втрачено. Відновлюємо…</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Агент</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Оператор</translation>
    </message>
    <message>
        <source>Visitor</source>
        <translation>Відвідувач</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::StationNotices</name>
    <message>
        <source>%1
The last good version stays in force until the file is mended.</source>
        <translation>%1
Остання справна версія діє, доки файл не виправлять.</translation>
    </message>
    <message>
        <source>%1
Turns end in an error until the data folder can be written again.</source>
        <translation>%1
Ходи завершуватимуться помилкою, доки в теку даних не можна буде знову писати.</translation>
    </message>
    <message>
        <source>This workspace wants to start MCP servers on this computer. Their tools are missing until you allow that.</source>
        <translation>Цей робочий простір хоче запустити сервери MCP на цьому комп’ютері. Їхні інструменти недоступні, доки ви не дозволите.</translation>
    </message>
    <message>
        <source>Review the commands…</source>
        <translation>Переглянути команди…</translation>
    </message>
    <message>
        <source>%1
It resumes by itself when there is room.</source>
        <translation>%1
Запис відновиться сам, коли з’явиться місце.</translation>
    </message>
    <message>
        <source>Recording has resumed. The frames that passed while it was stopped are not in the trace.</source>
        <translation>Запис відновлено. Кадрів, що пройшли, поки його було зупинено, у трасуванні немає.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::StepList</name>
    <message>
        <source>Steps and their results</source>
        <translation>Кроки та їхні результати</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Крок</translation>
    </message>
    <message>
        <source>Op</source>
        <translation>Дія</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ціль</translation>
    </message>
    <message>
        <source>Value sent</source>
        <translation>Надіслано</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Value read back</source>
        <translation>Зчитане значення</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Елемент</translation>
    </message>
    <message>
        <source>not tried</source>
        <translation>не виконувався</translation>
    </message>
    <message>
        <source>no reply</source>
        <translation>без відповіді</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>ок</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>невдало</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Крок %1: %2</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Suggestions</name>
    <message>
        <source>Write a message. Every frame it causes appears in the trace.</source>
        <translation>Напишіть повідомлення. Усі спричинені ним кадри з’являться в трасуванні.</translation>
    </message>
    <message>
        <source>Write a message, or try one of these:</source>
        <translation>Напишіть повідомлення або спробуйте одне з цих:</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TeamBar</name>
    <message>
        <source>The request has not changed hands. %1</source>
        <translation>Запит не передано. %1</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Часова шкала</translation>
    </message>
    <message>
        <source>Scroll or press + and − to zoom, drag to move, double-click or press 0 to see it all. Click a bar, or use the arrow keys, to select its frame.</source>
        <translation>Коліщатко або + і − змінюють масштаб, перетягування зсуває, подвійне клацання або 0 показує все. Щоб вибрати кадр, клацніть смужку або скористайтеся стрілками.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TimelineScene</name>
    <message>
        <source>Turns</source>
        <translation>Ходи</translation>
    </message>
    <message>
        <source>Prefetch</source>
        <translation>Prefetch</translation>
    </message>
    <message>
        <source>Page action</source>
        <translation>Дія на сторінці</translation>
    </message>
    <message>
        <source>%1 · %2 · %3 · deadline %4</source>
        <translation>%1 · %2 · %3 · строк %4</translation>
    </message>
    <message>
        <source>no reply</source>
        <translation>без відповіді</translation>
    </message>
    <message>
        <source>%1, late</source>
        <translation>%1, запізно</translation>
    </message>
    <message>
        <source>deadline</source>
        <translation>строк</translation>
    </message>
    <message>
        <source>Model, tools</source>
        <translation>Модель, виклики</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TraceActions</name>
    <message>
        <source>Open trace…</source>
        <translation>Відкрити трасування…</translation>
    </message>
    <message>
        <source>Recordings…</source>
        <translation>Записи…</translation>
    </message>
    <message>
        <source>Back to live</source>
        <translation>До поточного</translation>
    </message>
    <message>
        <source>Export all frames…</source>
        <translation>Експортувати всі кадри…</translation>
    </message>
    <message>
        <source>Export shown frames…</source>
        <translation>Експортувати показані кадри…</translation>
    </message>
    <message>
        <source>Filter frames</source>
        <translation>Фільтрувати кадри</translation>
    </message>
    <message>
        <source>Next finding</source>
        <translation>Наступне зауваження</translation>
    </message>
    <message>
        <source>Previous finding</source>
        <translation>Попереднє зауваження</translation>
    </message>
    <message>
        <source>Follow the newest frames</source>
        <translation>Стежити за новими кадрами</translation>
    </message>
    <message>
        <source>Pause the trace</source>
        <translation>Призупинити трасування</translation>
    </message>
    <message>
        <source>Clear the trace</source>
        <translation>Очистити трасування</translation>
    </message>
    <message>
        <source>Show cleared frames</source>
        <translation>Показати очищені кадри</translation>
    </message>
    <message>
        <source>Fold tokens</source>
        <translation>Згортати токени</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Часова шкала</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TraceFiles</name>
    <message>
        <source>Progress</source>
        <translation>Перебіг</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Відкривається %1…</translation>
    </message>
    <message>
        <source>Showing the file %1.</source>
        <translation>Показано файл %1.</translation>
    </message>
    <message>
        <source>JSON Lines, a frame a line (*.jsonl)</source>
        <translation>JSON Lines, по кадру в рядку (*.jsonl)</translation>
    </message>
    <message>
        <source>Export the trace</source>
        <translation>Експорт трасування</translation>
    </message>
    <message>
        <source>HAR, for browsers&apos; developer tools (*.har)</source>
        <translation>HAR, для інструментів розробника в браузері (*.har)</translation>
    </message>
    <message>
        <source>Open a trace</source>
        <translation>Відкрити трасування</translation>
    </message>
    <message>
        <source>Traces (*.har *.jsonl *.ndjson *.json)</source>
        <translation>Трасування (*.har *.jsonl *.ndjson *.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Усі файли (*)</translation>
    </message>
    <message>
        <source>Showing the recording “%1” of %2.</source>
        <translation>Показано запис «%1» від %2.</translation>
    </message>
    <message>
        <source>Exporting to %1…</source>
        <translation>Експорт до %1…</translation>
    </message>
    <message>
        <source>Exported to %1, with credentials unmasked.</source>
        <translation>Експортовано до %1, облікові дані не приховано.</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Експортовано до %1.</translation>
    </message>
    <message>
        <source>Another file is still being read or written. Wait for it or cancel it, then try again.</source>
        <translation>Інший файл іще читається або записується. Дочекайтеся кінця чи скасуйте це, а тоді спробуйте ще раз.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>A report that opens in any browser (*.html)</source>
        <translation>Звіт, що відкривається в будь-якому браузері (*.html)</translation>
    </message>
    <message>
        <source>OTLP, for Jaeger or Langfuse (*.otlp.json)</source>
        <translation>OTLP, для Jaeger чи Langfuse (*.otlp.json)</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TraceModel</name>
    <message>
        <source>#</source>
        <translation>№</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Час</translation>
    </message>
    <message>
        <source>Conn</source>
        <translation>З’єдн.</translation>
    </message>
    <message>
        <source>Dir</source>
        <translation>Напр.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Зміст</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Затримка</translation>
    </message>
    <message>
        <source>opened</source>
        <translation>відкрито</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>закрито</translation>
    </message>
    <message>
        <source>client to server</source>
        <translation>від клієнта до сервера</translation>
    </message>
    <message>
        <source>server to client</source>
        <translation>від сервера до клієнта</translation>
    </message>
    <message>
        <source>Folded. Click the arrow or press Right to see each frame.</source>
        <translation>Згорнуто. Клацніть стрілку або натисніть клавішу «вправо», щоб побачити кожен кадр.</translation>
    </message>
    <message>
        <source>Since frame %1</source>
        <translation>Від кадру %1</translation>
    </message>
    <message>
        <source>inside the agent</source>
        <translation>усередині агента</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TraceNotices</name>
    <message>
        <source>Show all frames</source>
        <translation>Показати всі кадри</translation>
    </message>
    <message>
        <source>The inspector shows a frame that the table now hides.</source>
        <translation>Інспектор показує кадр, який у таблиці зараз приховано.</translation>
    </message>
    <message>
        <source>Paused. Traffic goes on and is still recorded.</source>
        <translation>Призупинено. Трафік іде далі й записується.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Відновити</translation>
    </message>
    <message>
        <source>Earlier frames are hidden. They stay in the recording.</source>
        <translation>Попередні кадри приховано. У записі вони лишаються.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Повернути</translation>
    </message>
    <message>
        <source>Reading the recording…</source>
        <translation>Читання запису…</translation>
    </message>
    <message>
        <source>The recording cannot be read</source>
        <translation>Не вдається прочитати запис</translation>
    </message>
    <message>
        <source>This recording is empty</source>
        <translation>Цей запис порожній</translation>
    </message>
    <message>
        <source>Nothing connected during that run.</source>
        <translation>Під час того запуску ніхто не підключався.</translation>
    </message>
    <message>
        <source>No frames yet</source>
        <translation>Кадрів іще немає</translation>
    </message>
    <message>
        <source>Send a message in the chat, or connect your own widget to this server. You can also drop a HAR or JSONL file here.</source>
        <translation>Надішліть повідомлення в чаті або підключіть до цього сервера свій віджет. Також сюди можна перетягнути файл HAR чи JSONL.</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>Зауважень немає</translation>
    </message>
    <message>
        <source>No frame so far breaks a rule of its protocol.</source>
        <translation>Досі жоден кадр не порушив правил свого протоколу.</translation>
    </message>
    <message>
        <source>No frame matches</source>
        <translation>Жоден кадр не підходить</translation>
    </message>
    <message>
        <source>The filter, the buttons beside it, or the choice of connection hides them all.</source>
        <translation>Фільтр, кнопки біля нього або вибір з’єднання приховують їх усі.</translation>
    </message>
    <message>
        <source>No new frames</source>
        <translation>Нових кадрів немає</translation>
    </message>
    <message>
        <source>Frames appear here as they come.</source>
        <translation>Кадри з’являтимуться тут у міру надходження.</translation>
    </message>
    <message>
        <source>The filter is too slow</source>
        <translation>Фільтр надто повільний</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TraceStatus</name>
    <message>
        <source>none</source>
        <translation>немає</translation>
    </message>
    <message>
        <source>Showing</source>
        <translation>Показано</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Зауваження</translation>
    </message>
    <message>
        <source>Choose whose frames the trace shows</source>
        <translation>Виберіть, чиї кадри показувати</translation>
    </message>
    <message>
        <source>frames/s</source>
        <translation>кадрів/с</translation>
    </message>
    <message>
        <source>Show only the frames with findings</source>
        <translation>Показати лише кадри із зауваженнями</translation>
    </message>
    <message numerus="yes">
        <source>connections</source>
        <translation>
            <numerusform>з’єднання</numerusform>
            <numerusform>з’єднання</numerusform>
            <numerusform>з’єднань</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>frames</source>
        <translation>
            <numerusform>кадр</numerusform>
            <numerusform>кадри</numerusform>
            <numerusform>кадрів</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading… %1 %</source>
        <translation>Читання… %1 %</translation>
    </message>
    <message>
        <source>Secrets masked</source>
        <translation>Секрети приховано</translation>
    </message>
    <message>
        <source>Secrets are kept in this trace</source>
        <translation>У трасуванні є секрети</translation>
    </message>
    <message numerus="yes">
        <source>%Ln errors</source>
        <translation>
            <numerusform>%Ln помилка</numerusform>
            <numerusform>%Ln помилки</numerusform>
            <numerusform>%Ln помилок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln late replies</source>
        <translation>
            <numerusform>%Ln запізніла відповідь</numerusform>
            <numerusform>%Ln запізнілі відповіді</numerusform>
            <numerusform>%Ln запізнілих відповідей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warnings</source>
        <translation>
            <numerusform>%Ln попередження</numerusform>
            <numerusform>%Ln попередження</numerusform>
            <numerusform>%Ln попереджень</numerusform>
        </translation>
    </message>
    <message>
        <source>All connections</source>
        <translation>Усі з’єднання</translation>
    </message>
    <message>
        <source>The simulator</source>
        <translation>Симулятор</translation>
    </message>
    <message>
        <source>%1 (closed)</source>
        <translation>%1 (закрито)</translation>
    </message>
    <message>
        <source>For an older one, filter with conn:c1</source>
        <translation>Давніше можна знайти фільтром conn:c1</translation>
    </message>
    <message>
        <source>simulator</source>
        <translation>симулятор</translation>
    </message>
    <message>
        <source>all connections</source>
        <translation>усі з’єднання</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TraceTable</name>
    <message>
        <source>Frames</source>
        <translation>Кадри</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TraceToolBar</name>
    <message>
        <source>Trace</source>
        <translation>Трасування</translation>
    </message>
    <message>
        <source>Recordings and files</source>
        <translation>Записи й файли</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Експорт</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Усі</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>Клієнт</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Сервер</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Міст</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Зауваження</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Агент</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TranscriptView</name>
    <message>
        <source>The agent is working…</source>
        <translation>Агент працює…</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Розмова</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TransportBar</name>
    <message>
        <source>Reset</source>
        <translation>Скинути</translation>
    </message>
    <message>
        <source>Back to the start (Home)</source>
        <translation>На початок (Home)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Відтворити</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Відтворити або призупинити (пробіл)</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Крок</translation>
    </message>
    <message>
        <source>To the next caption (Page Down). Page Up goes back a scene.</source>
        <translation>До наступного підпису (Page Down). Page Up повертає на сцену назад.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Сценарій</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Відкрити</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Швидкість</translation>
    </message>
    <message>
        <source>Present shows the names of frames, and never their keys or tokens.</source>
        <translation>Презентація показує назви кадрів і ніколи — їхніх ключів чи токенів.</translation>
    </message>
    <message>
        <source>Secrets masked</source>
        <translation>Секрети приховано</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>На весь екран (F11)</translation>
    </message>
    <message>
        <source>Save as a video</source>
        <translation>Зберегти як відео</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показати</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TryToolDialog</name>
    <message>
        <source>Try a tool</source>
        <translation>Спробувати інструмент</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Інструмент</translation>
    </message>
    <message>
        <source>No tool to try</source>
        <translation>Немає інструментів для спроби</translation>
    </message>
    <message>
        <source>Add one under tools or mcpServers in the workspace. An MCP server’s tools appear once it has been allowed to start.</source>
        <translation>Додайте інструмент у tools або mcpServers робочого простору. Інструменти сервера MCP з’являться, коли ви дозволите його запуск.</translation>
    </message>
    <message>
        <source>This makes a real call</source>
        <translation>Виклик буде справжнім</translation>
    </message>
    <message>
        <source>It is judged, approved and audited like an agent’s. The request and the answer appear here, with keys hidden.</source>
        <translation>Він проходить правила, погодження й аудит, як і виклик агента. Запит і відповідь з’являться тут, ключі буде приховано.</translation>
    </message>
    <message>
        <source>For which customer</source>
        <translation>Для якого клієнта</translation>
    </message>
    <message>
        <source>Empty for a visitor who is not signed in</source>
        <translation>Порожньо — відвідувач, який не ввійшов</translation>
    </message>
    <message>
        <source>Calling %1…</source>
        <translation>Виклик %1…</translation>
    </message>
    <message>
        <source>This call needs approval, and nothing is sent until it has it.</source>
        <translation>Цей виклик потребує погодження; до того нічого не надсилається.</translation>
    </message>
    <message>
        <source>Go to Approvals</source>
        <translation>До погоджень</translation>
    </message>
    <message>
        <source>The outcome is unknown. The call may have had its effect.</source>
        <translation>Результат невідомий. Виклик міг подіяти.</translation>
    </message>
    <message>
        <source>An agent would get this as the tool’s result.</source>
        <translation>Агент отримав би це як результат інструмента.</translation>
    </message>
    <message>
        <source>An agent would get this as an error.</source>
        <translation>Агент отримав би це як помилку.</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Запит</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Відповідь</translation>
    </message>
    <message>
        <source>Edit in a form</source>
        <translation>Змінити у формі</translation>
    </message>
    <message>
        <source>Edit as JSON</source>
        <translation>Змінити як JSON</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Зупинити</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Виконати</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::UnreadNotice</name>
    <message>
        <source>New messages from the visitor</source>
        <translation>Нові повідомлення від відвідувача</translation>
    </message>
    <message>
        <source>The earlier ones are in the conversation.</source>
        <translation>Попередні є в розмові.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::VideoEncoder</name>
    <message>
        <source>A video needs ffmpeg, which was not found. Install it (on Debian: sudo apt install ffmpeg), or set DRAWBRIDGE_FFMPEG to its path.</source>
        <translation>Для відео потрібен ffmpeg, але його не знайдено. Установіть його (у Debian: sudo apt install ffmpeg) або вкажіть шлях до нього в DRAWBRIDGE_FFMPEG.</translation>
    </message>
    <message>
        <source>A video&apos;s name must end in .mp4 or .gif, which %1 does not.</source>
        <translation>Назва відео має закінчуватися на .mp4 або .gif, а %1 закінчується інакше.</translation>
    </message>
    <message>
        <source>A temporary folder cannot be made: %1</source>
        <translation>Не вдається створити тимчасову теку: %1</translation>
    </message>
    <message>
        <source>ffmpeg has failed: %1</source>
        <translation>Помилка ffmpeg: %1</translation>
    </message>
    <message>
        <source>it gave no reason.</source>
        <translation>причину не названо.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::VideoExport</name>
    <message>
        <source>A video can last at most %1 minutes.</source>
        <translation>Відео може тривати щонайбільше %1 хв.</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::VisitorComposer</name>
    <message>
        <source>Stop the agent</source>
        <translation>Зупинити агента</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Надіслати</translation>
    </message>
    <message>
        <source>Your message was not confirmed. %1</source>
        <translation>Ваше повідомлення не підтверджено. %1</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::WorkPanel</name>
    <message>
        <source>What was sent, and what came back</source>
        <translation>Що надіслано і що отримано</translation>
    </message>
    <message>
        <source>Time and usage</source>
        <translation>Час і витрати</translation>
    </message>
    <message>
        <source>Where the time went</source>
        <translation>На що пішов час</translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Workbench</name>
    <message>
        <source>Debug</source>
        <translation>Налагодження</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>Слухає</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Погодження</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Презентація</translation>
    </message>
    <message>
        <source>P&amp;resent</source>
        <translation>Пре&amp;зентація</translation>
    </message>
    <message>
        <source>Play this &amp;recording</source>
        <translation>Відтворити цей &amp;запис</translation>
    </message>
    <message>
        <source>Open a &amp;demo or a playlist…</source>
        <translation>Відкрити &amp;демо або список демо…</translation>
    </message>
    <message>
        <source>&amp;Trace</source>
        <translation>&amp;Трасування</translation>
    </message>
    <message>
        <source>Recent traces</source>
        <translation>Нещодавні трасування</translation>
    </message>
    <message>
        <source>&amp;Simulator</source>
        <translation>&amp;Симулятор</translation>
    </message>
    <message>
        <source>Write a &amp;message</source>
        <translation>Написати &amp;повідомлення</translation>
    </message>
    <message>
        <source>&amp;New conversation</source>
        <translation>&amp;Нова розмова</translation>
    </message>
    <message>
        <source>Chat &amp;settings…</source>
        <translation>Налаштування &amp;чату…</translation>
    </message>
    <message>
        <source>&amp;Open a page…</source>
        <translation>&amp;Відкрити сторінку…</translation>
    </message>
    <message>
        <source>&amp;Reset the page</source>
        <translation>&amp;Скинути сторінку</translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation>&amp;Інструменти</translation>
    </message>
    <message>
        <source>&amp;Faults and composer</source>
        <translation>&amp;Збої й конструктор кадрів</translation>
    </message>
    <message>
        <source>Connect your &amp;widget…</source>
        <translation>Підключити свій &amp;віджет…</translation>
    </message>
    <message>
        <source>&amp;Proxy…</source>
        <translation>&amp;Проксі…</translation>
    </message>
    <message>
        <source>&amp;Check a server…</source>
        <translation>Перевірити &amp;сервер…</translation>
    </message>
    <message>
        <source>&amp;Replay a recording…</source>
        <translation>П&amp;овторити запис…</translation>
    </message>
    <message>
        <source>&amp;Panes</source>
        <translation>&amp;Панелі</translation>
    </message>
    <message>
        <source>&amp;Next pane</source>
        <translation>&amp;Наступна панель</translation>
    </message>
    <message>
        <source>&amp;Reset their sizes</source>
        <translation>&amp;Скинути їхні розміри</translation>
    </message>
    <message>
        <source>Use a free port</source>
        <translation>Узяти вільний порт</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Спробувати ще раз</translation>
    </message>
    <message>
        <source>A widget was refused, because the workspace does not list its origin.</source>
        <translation>Віджетові відмовлено, бо його origin немає в робочому просторі.</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Переглянути…</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Проксі</translation>
    </message>
    <message>
        <source>&amp;Try a tool…</source>
        <translation>Спробувати &amp;інструмент…</translation>
    </message>
    <message>
        <source>Chec&amp;k a widget…</source>
        <translation>Перевірити від&amp;жет…</translation>
    </message>
    <message>
        <source>Co&amp;mpare traces…</source>
        <translation>Порівняти тра&amp;сування…</translation>
    </message>
</context>
</TS>
