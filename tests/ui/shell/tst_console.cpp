#include "lib/server/store/auditquery.h"
#include "lib/trace/recording/recording.h"
#include "tests/support/controls.h"
#include "tests/support/dropping.h"
#include "tests/support/menus.h"
#include "tests/support/pages.h"
#include "tests/support/peers.h"
#include "tests/support/traffic.h"
#include "ui/approvals/approvalsscreen.h"
#include "ui/approvals/argumenteditor.h"
#include "ui/debug/chat/chatpane.h"
#include "ui/debug/inspector/steplist.h"
#include "ui/debug/page/pagepane.h"
#include "ui/debug/page/pageview.h"
#include "ui/debug/trace/tracemodel.h"
#include "ui/debug/trace/tracepane.h"
#include "ui/debug/trytool/trytooldialog.h"
#include "ui/kit/preferences.h"
#include "ui/kit/theme.h"
#include "ui/kit/toolbutton.h"
#include "ui/shell/console.h"
#include "ui/shell/debugscreen.h"
#include "ui/shell/workbench.h"

#include <QAccessible>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QProcess>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTableView>
#include <QTextEdit>

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace drawbridge::ui;

namespace {

std::unique_ptr<Console> shownConsole(const QString& workspace = {}, const QString& data = scratchFolder(),
                                      quint16 port = 0)
{
    auto console = std::make_unique<Console>(Console::Options{.port = port});
    std::ignore = console->openWorkspace(workspace, data);
    console->resize(1440, 900);
    console->show();
    console->activateWindow();
    if (!QTest::qWaitForWindowActive(console.get()))
        qFatal("the window did not appear");
    return console;
}

/// Waits until a button whose text starts so can be pressed, and clicks it.
void clickWhenReady(const QWidget& window, const QString& start)
{
    QAbstractButton* ready = nullptr;
    const auto look = [&] {
        for (QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->isEnabled() && button->text().remove('&').startsWith(start))
                ready = button;
        }
        return ready != nullptr;
    };
    if (waitFor(look, qPrintable(start)))
        QTest::mouseClick(ready, Qt::LeftButton);
}

QModelIndexList rowsOfType(const QTableView& table, const QString& type)
{
    const QAbstractItemModel& model = *table.model();
    return model.match(model.index(0, TraceModel::Type), Qt::DisplayRole, type, -1, Qt::MatchExactly);
}

void clickItem(QAbstractItemView& view, const QModelIndex& index)
{
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
}

QString noticesOf(const Console& console)
{
    QStringList texts;
    for (const Banner* banner : console.findChildren<Banner*>()) {
        if (banner->isVisible())
            texts.append(banner->text());
    }
    return texts.join('\n');
}

void awaitNotice(const Console& console, const QString& words)
{
    waitFor([&] { return noticesOf(console).contains(words); }, qPrintable(words));
}

QByteArray answering(const QByteArray& answer)
{
    return "sites: [{key: wk_test, widgets: {default: {agent: one}}}]\n"
           "agents: {one: {scenarios: [{steps: [{say: " +
           answer + "}]}]}}\n";
}

QUrl socketOf(const Console& console)
{
    return {"ws://" + console.workbench()->address().authority() + "/ws"};
}

QString answerOf(const Console& console)
{
    const auto peer = connectTo({socketOf(console)});
    peer->send("{'widget_key':'wk_test','message':'Hello'}");
    return peer->take("done")["answer"].string();
}

void overwrite(const QString& path, const QByteArray& content)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(content);
}

QAction* actionNamed(const QWidget& parent, const QString& text)
{
    for (QAction* action : parent.findChildren<QAction*>()) {
        if (action->text().remove('&').endsWith(text))
            return action;
    }
    qFatal("no action is named '%s'", qPrintable(text));
}

} // namespace

class ConsoleTest : public QObject
{
    Q_OBJECT

private slots:
    void aToolIsTriedJudgedAndShownWithoutItsKey()
    {
        qputenv("TRIED_KEY", "CANARY-key");
        const auto console = shownConsole(writeFile(
            "try.yaml",
            "tools: {refund: {rules: [{when: {amount: {above: 99}}, approval: deny}], input_schema: {type: "
            "object, required: [amount], properties: {amount: {type: number, title: Amount}}}, http: {method: "
            "POST, url: 'https://sample-shop.invalid/orders/K-2041/refund', headers: {X-Customer: "
            "'{{user.sub}}', Authorization: 'Bearer ${TRIED_KEY}'}}}}"));
        for (QAction* action : console->findChildren<QAction*>()) {
            if (action->text() == "&Try a tool…")
                action->trigger();
        }
        const auto* dialog = console->findChild<TryToolDialog*>();
        waitFor([&] { return dialog->findChildren<QLineEdit*>().size() == 2; }, "the form");
        const auto run = [&](const QString& amount, const QString& customer) {
            dialog->findChild<ArgumentEditor*>()->findChild<QLineEdit*>()->setText(amount);
            waitFor([&] { return dialog->findChildren<QLineEdit*>().last()->isVisible(); }, "the field");
            named<QLineEdit>(*dialog, "user.sub")->setText(customer);
            clickWhenReady(*dialog, "Run");
        };
        const auto shown = [&] {
            awaitNotice(*console, "An agent would get");
            QString text;
            for (const QPlainTextEdit* box : dialog->findChildren<QPlainTextEdit*>())
                text += box->toPlainText();
            return text;
        };
        run("5", "");
        QVERIFY(shown().contains("only for a verified customer"));
        run("100", "visitor-7f3a");
        QVERIFY(shown().contains("Denied by the rule"));

        run("5", "visitor-7f3a");
        clickWhenReady(*dialog, "Go to Approvals");
        clickWhenReady(*console->findChild<ApprovalsScreen*>(), "Approve");
        const QString text = shown();
        QVERIFY2(text.contains("Authorization: Bearer ${TRIED_KEY}") && text.contains("\"R-"), qPrintable(text));
        QVERIFY(!text.contains("CANARY"));
    }

    void aTriedToolThatNeedsNobodyIsAuditedToo()
    {
        const QString data = scratchFolder();
        const auto console = shownConsole(writeFile("try.yaml", "tools: {ping: {approval: auto, result: pong}}"), data);
        for (QAction* action : console->findChildren<QAction*>()) {
            if (action->text() == "&Try a tool…")
                action->trigger();
        }
        clickWhenReady(*console->findChild<TryToolDialog*>(), "Run");
        awaitNotice(*console, "An agent would get");
        QStringList audited;
        store::scanAudit(**store::Store::openBeside(data, Database::Access::Read), {},
                         [&](const AuditRecord& record) { audited.append(record.request.call.name); });
        QCOMPARE(audited, {"ping"});
    }

    void initTestCase() { Theme::install(); }
    void init() { Preferences().clear(); }

    void theFirstSuggestionFillsTheFormAndHoldsTheOrder()
    {
        const auto console = shownConsole();
        DebugScreen& screen = console->workbench()->debugScreen();
        const page::Page& page = screen.page();
        QVERIFY(!page.find("send")->isInView());

        clickWhenReady(screen, "Order this as a gift");
        waitFor([&] { return page.find("send")->isInView() && page.rowCounts()["items"] == 3; }, "the scroll");
        QCOMPARE(valueOf(page, "name"), "visitor-7f3a");
        QCOMPARE(valueOf(page, "delivery"), "Express");
        QCOMPARE(valueOf(page, "items[1].qty"), "2");
        QCOMPARE(valueOf(page, "items[2].product"), "Gooseneck kettle");
        QCOMPARE(page.pressed(), QStringList{"Add item"});

        clickWhenReady(screen.chat(), "Press");
        QCOMPARE(page.pressed(), (QStringList{"Add item", "Place order"}));
        QVERIFY(page.find("placed"));

        auto* table = screen.trace().findChild<QTableView*>();
        waitFor([&] { return !rowsOfType(*table, "done").isEmpty(); }, "the trace");
        QCOMPARE(rowsOfType(*table, "page_do").size(), 2);
        QCOMPARE(rowsOfType(*table, "page_done").size(), 2);
        QCOMPARE(rowsOfType(*table, "page_scrolled").size(), 1);

        clickItem(*table, rowsOfType(*table, "page_do").first());
        StepList* steps = nullptr;
        const auto findSteps = [&] {
            for (StepList* list : screen.trace().findChildren<StepList*>())
                steps = list->isVisible() && list->topLevelItemCount() == 6 ? list : steps;
            return steps != nullptr;
        };
        QVERIFY(waitFor(findSteps, "the steps"));
        clickItem(*steps, steps->model()->index(3, 0));
        QCOMPARE(screen.pagePane().view().outlined(), QStringList{"delivery"});
    }

    void aRefundWaitsInApprovalsUntilItIsApproved()
    {
        const auto console = shownConsole();
        const auto visitor = connectTo({socketOf(*console)});
        visitor->send("{'widget_key':'wk_demo','message':'I want a refund'}");
        const auto* mode = named<ToolButton>(*console, "Approvals");
        waitFor([&] { return mode->count() == 1; }, "the count");
        QVERIFY(console->workbench()->debugScreen().chat().isAncestorOf(console->focusWidget()));

        QTest::keyClick(console->windowHandle(), Qt::Key_2, Qt::ControlModifier);
        waitFor([&] { return mode->isChecked(); }, "the mode");
        clickWhenReady(*console->findChild<ApprovalsScreen*>(), "Approve");
        QVERIFY(visitor->take("done")["answer"].string().startsWith("49 EUR"));
        waitFor([&] { return mode->count() == 0; }, "an empty queue");
    }

    void presentHidesTheBadgeAndNoticesUntilItIsLeft()
    {
        const auto console = shownConsole();
        const auto visitor = connectTo({socketOf(*console)});
        visitor->send("{'widget_key':'wk_demo','message':'I want a refund'}");
        const auto* approvals = named<ToolButton>(*console, "Approvals");
        waitFor([&] { return approvals->count() == 1; }, "the count");
        QVERIFY(!console->openWorkspace(writeFile("broken.yaml", "listne: 1")));

        click(*console, "Present");
        QVERIFY(console->isFullScreen() && !approvals->isVisible());
        QTest::keyClick(console->focusWidget(), Qt::Key_Escape);
        QVERIFY(!console->isFullScreen() && approvals->isVisible());
        QCOMPARE(approvals->count(), 0);
        QCOMPARE(noticesOf(*console), "");

        click(*console, "Debug");
        QCOMPARE(approvals->count(), 1);
        QVERIFY(noticesOf(*console).contains("listne"));
    }

    void aBusyPortIsNamedAndAFreeOneOffered()
    {
        const MockServer squatter;
        const auto console = shownConsole(writeFile("w.yaml", answering("here")), scratchFolder(), squatter.port());
        QVERIFY(noticesOf(*console).contains(QString::number(squatter.port())));
        QVERIFY(console->workbench()->address().isEmpty());

        click(*console, "Use a free port");
        QCOMPARE(answerOf(*console), "here");
        QTRY_COMPARE(noticesOf(*console), "");
    }

    void aBrokenWorkspaceNamesItsLineWhileTheLastGoodOneServes()
    {
        const QString path = writeFile("w.yaml", answering("first"));
        const auto console = shownConsole(path);
        overwrite(path, answering("second") + "lisen: {}\n");
        awaitNotice(*console, "w.yaml:3: lisen");
        QCOMPARE(answerOf(*console), "first");

        overwrite(path, answering("third"));
        waitFor([&] { return noticesOf(*console).isEmpty(); }, "the reload");
        QCOMPARE(answerOf(*console), "third");
    }

    void aRefusedOriginCanBeAllowedForThisRun()
    {
        const auto console = shownConsole(writeFile("w.yaml", answering("welcome")));
        const auto firstAnswer = [&] {
            const auto peer = connectTo({socketOf(*console), "https://shop.example"});
            peer->send("{'widget_key':'wk_test','message':'Hello'}");
            return peer->next();
        };
        QCOMPARE(firstAnswer()["code"].string(), "forbidden");
        clickWhenReady(*console, "Review");
        clickWhenReady(*console, "Allow");
        QCOMPARE(firstAnswer()["type"].string(), "start");
    }

    void theChatExplainsItsOwnRefusedOrigin()
    {
        const auto console = shownConsole();
        ChatPane& chat = console->workbench()->debugScreen().chat();
        chat.suggest({.text = "Hello", .origin = "https://elsewhere.example"});
        const auto explains = [](const QTextEdit* text) { return text->toPlainText().startsWith("forbidden: "); };
        QVERIFY(waitFor([&] { return std::ranges::any_of(chat.findChildren<QTextEdit*>(), explains); }, "the error"));
    }

    void aCommandStartsOnlyOnceItIsAllowed()
    {
        const QString path = writeFile("w.yaml", answering("x") + "mcpServers: {m: {command: touch, args: [started]}}");
        const QString mark = QFileInfo(path).dir().filePath("started");
        const auto console = shownConsole(path);

        click(*console, "Review the commands…");
        auto* commands = named<QPlainTextEdit>(*console, "Commands");
        QCOMPARE(commands->toPlainText(), "$ touch started");
        QTest::keyClick(commands->window(), Qt::Key_Return);
        QCOMPARE(answerOf(*console), "x");
        QVERIFY(!QFile::exists(mark));

        click(*console, "Review the commands…");
        click(*console, "Start");
        waitFor([&] { return QFile::exists(mark); }, "the command");
        QCOMPARE(noticesOf(*console), "");
    }

    void aFolderInUseIsExplainedAndATemporaryOneOffered()
    {
        const QString data = scratchFolder();
        const auto first = shownConsole({}, data);
        const auto second = shownConsole({}, data);
        QVERIFY(!second->workbench());
        QVERIFY(noticesOf(*second).contains(data));

        click(*second, "Use a temporary folder");
        QVERIFY(!second->workbench()->address().isEmpty());
        QCOMPARE_NE(second->workbench()->station().dataFolder(), data);
    }

    void aMovedWorkspaceIsOfferedItsEarlierData()
    {
        const auto restore = qScopeGuard([usual = qgetenv("XDG_DATA_HOME")] { qputenv("XDG_DATA_HOME", usual); });
        qputenv("XDG_DATA_HOME", QFile::encodeName(scratchFolder()));
        const QString before = writeFile("r&d.yaml", answering("first"));
        const QString data = shownConsole(before, {})->workbench()->station().dataFolder();
        const QString moved = scratchFolder() + "/moved.yaml";
        QVERIFY(QFile::rename(before, moved));

        const auto console = shownConsole(moved, {});
        QVERIFY(!console->workbench());
        // Qt shows "&&" as one ampersand.
        const auto showsTheName = [](const QAbstractButton* button) {
            return button->text().startsWith("Go on with r&&d-");
        };
        QVERIFY(std::ranges::any_of(console->findChildren<QAbstractButton*>(), showsTheName));
        clickWhenReady(*console, "Go on with rd-");
        QCOMPARE(console->workbench()->station().dataFolder(), data);
    }

    void anotherWorkspaceTakesOverUnlessItIsBroken()
    {
        const QString first = writeFile("first.yaml", answering("first"));
        const auto console = shownConsole(first);
        const qsizetype menus = console->findChildren<QMenu*>().size();

        QVERIFY(!console->openWorkspace(writeFile("broken.yaml", "sites: 3")));
        QVERIFY(noticesOf(*console).contains("broken.yaml:1"));
        QCOMPARE(answerOf(*console), "first");

        QVERIFY(console->openWorkspace(writeFile("second.yaml", answering("second"))));
        QCOMPARE(answerOf(*console), "second");
        QCOMPARE(console->findChildren<QMenu*>().size(), menus);

        QMenu* recent = actionNamed(*console, "Recent workspaces")->menu();
        recent->popup({});
        chooseItem(recent, actionNamed(*recent, "first.yaml"));
        QCOMPARE(answerOf(*console), "first");
    }

    void aNewWorkspaceGetsItsSuffixAndSaysWhenItReloads()
    {
        const auto console = shownConsole();
        const QString name = scratchFolder() + "/mine";
        QTimer::singleShot(0, this, [&] {
            auto* dialog = console->findChild<QFileDialog*>();
            dialog->findChild<QLineEdit*>()->setText(name);
            static_cast<QDialog*>(dialog)->accept();
        });
        actionNamed(*console, "New workspace…")->trigger();
        QCOMPARE(console->workbench()->station().workspace()->path, name + ".yaml");

        overwrite(name + ".yaml", answering("mine"));
        QTRY_COMPARE(named<ToolButton>(*console, "Workspace")->text(), "mine.yaml · reloaded");
    }

    void aDroppedFileOpensAsWhatItIs()
    {
        const auto console = shownConsole();
        DebugScreen& screen = console->workbench()->debugScreen();
        QVERIFY(!dropFile(screen.chat(), writeFile("photo.png", "x")));

        QVERIFY(dropFile(screen.chat(), writeFile("page.YAML", "title: Dropped\nsections: []")));
        QCOMPARE(screen.page().description().title, "Dropped");
        QVERIFY(dropFile(screen.pagePane(), writeFile("broken.yaml", "sections: 3")));
        QVERIFY(noticesOf(*console).contains("broken.yaml:1: sections"));

        const QSignalSpy opened(&screen.trace(), &TracePane::fileOpened);
        const Json frame = json("{'time':'2027-01-31T12:00:00Z','connection':'c1','from':'server','text':'{}'}");
        QVERIFY(dropFile(screen.pagePane(), writeFile("frames.jsonl", frame.compact())));
        QTRY_COMPARE(opened.size(), 1);

        QVERIFY(dropFile(screen.chat(), writeFile("w.yaml", answering("dropped"))));
        QCOMPARE(answerOf(*console), "dropped");
    }

    /// Runs itself in a second process, which calls exit() in the middle of an answer, as Qt does there.
    void everythingIsWrittenWhenTheDisplayGoesAway()
    {
        constexpr auto variable = "DRAWBRIDGE_TEST_DATA";
        if (qEnvironmentVariableIsSet(variable)) {
            const QDir folder(qEnvironmentVariable(variable));
            const auto console = shownConsole(folder.filePath("w.yaml"), folder.filePath("data"));
            const auto visitor = connectTo({socketOf(*console)});
            visitor->send("{'widget_key':'wk_test','message':'Hello'}");
            visitor->take("token");
            QTimer::singleShot(0, this, [] { std::exit(7); });
            console->run();
        }
        const QDir folder(scratchFolder());
        overwrite(folder.filePath("w.yaml"), answering("'one more ', repeat: 10000, delay_ms: 1"));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(variable, folder.path());
        environment.insert("TMPDIR", folder.path());
        QProcess child;
        child.setProcessEnvironment(environment);
        child.start(QCoreApplication::applicationFilePath(), {"tst_console", QTest::currentTestFunction()});
        QVERIFY(child.waitForFinished(120'000));
        QCOMPARE(child.exitStatus(), QProcess::NormalExit);
        QCOMPARE(child.exitCode(), EXIT_FAILURE);
        // SQLite removes its log once it has closed the file with everything in it.
        QCOMPARE(QDir(folder.filePath("data")).entryList({"store.*"}), QStringList{"store.sqlite"});
        const QDir recordings(folder.filePath("data/recordings"));
        QCOMPARE(recordings.entryList({"*.lock"}), QStringList());
        const auto recording =
            trace::Recording::open(recordings.filePath(recordings.entryList({"*.recording"}).value(0)));
        QVERIFY(recording);
        bool hasToken = false;
        QVERIFY((*recording)->scan([&](qint64, const trace::Entry& entry) {
            hasToken = trace::typeOf(entry).toByteArray() == "token";
            return !hasToken;
        }));
        QVERIFY(hasToken);
    }

    void tabVisitsEveryControlInReadingOrder_data()
    {
        QTest::addColumn<bool>("forward");
        QTest::newRow("Tab") << true;
        QTest::newRow("Shift+Tab") << false;
    }

    void tabVisitsEveryControlInReadingOrder()
    {
        QFETCH(const bool, forward);
        const auto console = shownConsole();
        QList<QWidget*> visited;
        do {
            visited.append(console->focusWidget());
            QTest::keyClick(console->focusWidget(), forward ? Qt::Key_Tab : Qt::Key_Backtab);
        } while (console->focusWidget() != visited.first() && visited.size() < 200);
        QCOMPARE(console->focusWidget(), visited.first());
        if (!forward)
            std::reverse(visited.begin() + 1, visited.end());

        QStringList names;
        for (QWidget* stop : std::as_const(visited))
            names.append(QAccessible::queryAccessibleInterface(stop)->text(QAccessible::Name));
        const QStringList landmarks{"Message the agent", "Send",  "Filter", "Frames",       "Workspace",
                                    "Main menu",         "Reset", "Try",    "Conversation", "Compare the plans"};
        QVERIFY2(!names.contains(""), qPrintable(names.join(", ")));
        names.removeIf([&](const QString& name) { return !landmarks.contains(name); });
        QCOMPARE(names, landmarks);
    }

    void theLayoutIsRemembered()
    {
        QList<int> sizes;
        {
            const auto console = shownConsole();
            console->workbench()->debugScreen().setSizes({500, 939});
            sizes = console->workbench()->debugScreen().sizes();
        }
        const auto console = shownConsole();
        QCOMPARE(console->workbench()->debugScreen().sizes(), sizes);
        actionNamed(*console, "Reset their sizes")->trigger();
        QCOMPARE(console->workbench()->debugScreen().sizes().first(), 580);
    }

    void aShortcutOpensThePaneThatItNeeds_data()
    {
        QTest::addColumn<QKeySequence>("keys");
        QTest::addColumn<int>("column");
        QTest::newRow("faults") << QKeySequence(Qt::Key_F9) << 0;
        QTest::newRow("a message") << QKeySequence(Qt::CTRL | Qt::Key_M) << 0;
        QTest::newRow("the filter") << QKeySequence(Qt::CTRL | Qt::Key_F) << 1;
    }

    void aShortcutOpensThePaneThatItNeeds()
    {
        QFETCH(const QKeySequence, keys);
        QFETCH(const int, column);
        const auto console = shownConsole();
        DebugScreen& screen = console->workbench()->debugScreen();
        for (int round = 0; round < 2; ++round) {
            screen.setSizes({column * 1000, (1 - column) * 1000});
            QCOMPARE(screen.sizes().at(column), 0);
            QTest::keySequence(console->windowHandle(), keys);
            QTRY_VERIFY(screen.sizes().at(column) > 400);
        }
    }

    void theToolsAndTheManualAreAtHand()
    {
        const auto console = shownConsole();
        QVERIFY(named<ToolButton>(*console, "Tools")->menu()->actions().contains(actionNamed(*console, "Proxy…")));
        QTest::keyClick(console->windowHandle(), Qt::Key_F1);
        const auto* manual = named<QTextEdit>(*console, "Manual");
        QVERIFY(manual->toPlainText().startsWith("The console"));
        QCOMPARE(manual->verticalScrollBar()->value(), 0);
        QCOMPARE(manual->horizontalScrollBar()->maximum(), 0);
        actionNamed(*console, "Keyboard shortcuts")->trigger();
        QVERIFY(manual->verticalScrollBar()->value() > 0);
    }

    void aFrameOfAnotherRecordingIsShownByItsNumber()
    {
        Traffic other;
        other.checkout().open().ask("Again").recorder.reset();
        const auto console = shownConsole();
        console->workbench()->debugScreen().trace().showFrame(other.path, "Showing another.", 27);
        const auto* table = named<QTableView>(*console, "Frames");
        QTRY_COMPARE(table->currentIndex().siblingAtColumn(0).data().toString(), "27");
    }

    void onlyANoticeThatIsNoTroubleLeavesByItself()
    {
        Banner banner;
        auto* reading = banner.findChild<QTimer*>();
        banner.showMessage(Banner::Tone::Error, "Not saved.");
        banner.addCloseButton();
        QVERIFY(!reading->isActive());
        banner.showMessage(Banner::Tone::Success, "Saved.");
        banner.addCloseButton();
        QVERIFY(reading->isActive());
    }

    void theKeyboardReachesEveryPaneAndNoShortcutIsTakenTwice()
    {
        const auto console = shownConsole();
        DebugScreen& screen = console->workbench()->debugScreen();
        for (const QWidget* pane :
             QList<QWidget*>{&screen.chat(), &screen.trace(), &screen.pagePane(), &screen.chat()}) {
            QVERIFY2(pane->isAncestorOf(console->focusWidget()), pane->metaObject()->className());
            QTest::keyClick(console->windowHandle(), Qt::Key_F6);
        }

        QSet<QKeySequence> taken;
        for (const QAction* action : console->findChildren<QAction*>()) {
            if (action->shortcut().isEmpty() || action->shortcutContext() != Qt::WindowShortcut)
                continue;
            QVERIFY2(!taken.contains(action->shortcut()), qPrintable(action->text()));
            taken.insert(action->shortcut());
        }
    }
};

DRAWBRIDGE_TEST(ConsoleTest)
#include "tst_console.moc"
