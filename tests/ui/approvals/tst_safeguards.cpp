#include "lib/model/desk/hiddentext.h"
#include "tests/ui/approvals/screenrig.h"
#include "ui/approvals/longtext.h"

#include <QComboBox>
#include <QGlyphRun>
#include <QPlainTextEdit>
#include <QRandomGenerator>
#include <QTextLayout>

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace std::chrono_literals;

/// The five ways in which approval prompts are known to go wrong.
class SafeguardsTest : public QObject
{
    Q_OBJECT

    static void retype(const QWidget& window, const QString& field, const QString& text)
    {
        auto* line = named<QLineEdit>(window, field);
        line->selectAll();
        QTest::keyClicks(line, text);
    }

private slots:
    void keysMeantForTheChatDecideNothing()
    {
        ScreenRig rig;
        const DeskRig::Asked asked = rig.server.ask();
        QVERIFY(rig.comesToShow(asked.key));
        click(rig.window, "Approve");
        rig.press(Qt::Key_A, Qt::AltModifier);
        QCOMPARE(rig.waitingAtServer(), 1);

        rig.waitOutGuard();
        rig.chat->clear();
        QCOMPARE(QApplication::focusWidget(), rig.chat);
        rig.press(Qt::Key_Space);
        rig.press(Qt::Key_Return);
        rig.press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(rig.chat->text(), " ");
        QCOMPARE(rig.waitingAtServer(), 1);

        click(rig.window, "Approve");
        QCOMPARE(asked.answer(), "refunded 49.10");
        QCOMPARE(QApplication::focusWidget(), rig.chat);
    }

    void aFocusedButtonDoesNotCarryOverToTheNextRequest()
    {
        ScreenRig rig;
        rig.askAndLook();
        const DeskRig::Asked second = rig.server.ask();
        named<QPushButton>(rig.window, "Approve")->setFocus(Qt::TabFocusReason);
        rig.press(Qt::Key_Space);
        QVERIFY(rig.comesToShow(second.key));
        rig.waitOutGuard();
        rig.press(Qt::Key_Space);
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.waitingAtServer(), 1);
    }

    void theSecondHalfOfADoubleClickDecidesNothing()
    {
        ScreenRig rig;
        rig.askAndLook();
        const DeskRig::Asked second = rig.server.ask();
        auto* approve = named<QPushButton>(rig.window, "Approve");
        QTest::mouseClick(approve, Qt::LeftButton);
        QVERIFY(rig.comesToShow(second.key));
        QTest::mouseClick(approve, Qt::LeftButton);
        QTest::mousePress(approve, Qt::LeftButton);
        rig.waitOutGuard();
        QTest::mouseRelease(approve, Qt::LeftButton);
        QTest::mouseDClick(approve, Qt::LeftButton);
        QTest::mouseRelease(approve, Qt::LeftButton);
        QCOMPARE(rig.waitingAtServer(), 1);
    }

    void noRowMovesUnderThePointer()
    {
        ScreenRig rig;
        rig.queue->setOrder(ui::QueueModel::Order::Newest);
        QStringList keys;
        const auto ask = [&] {
            rig.server.scenarioClock.advance(1s);
            keys.append(rig.server.ask().key);
            rig.person.sees(rig.waitingAtServer());
        };
        const auto rows = [&] {
            QCoreApplication::processEvents();
            const auto* model = static_cast<ui::QueueModel*>(rig.queue->model());
            QString order;
            for (int row = 0; row < model->rowCount(); ++row)
                order += QString::number(keys.indexOf(model->at(row).request.key));
            return order;
        };
        for (int count = 0; count < 3; ++count)
            ask();
        QTRY_COMPARE(rows(), "210");

        rig.pointAt(rig.queue->viewport(), {100, 130});
        QCOMPARE(rig.person.decide(keys[2]), "done");
        ask();
        QCOMPARE(rows(), "2103");
        QTest::mouseClick(rig.queue->viewport(), Qt::LeftButton, {}, {100, 130});
        QCOMPARE(rig.currentKey(), keys[1]);

        rig.pointAt(rig.chat, {5, 5});
        QTRY_COMPARE(rows(), "310");
        QCOMPARE(rig.currentKey(), keys[1]);
    }

    void allOfALongValueIsShown()
    {
        ScreenRig rig;
        rig.askAndLook(QString("x").repeated(9000) + QString("\n").repeated(40) + "; <b>erase</b> everything");
        auto* value = named<ui::RevealedText>(rig.window, "Text");
        QVERIFY(value->toPlainText().endsWith("; <b>erase</b> everything"));
        QCOMPARE(value->toPlainText().count(QChar(u'x')), 9000);
        QVERIFY(comesToSay(rig.window, "The values go on below"));
        QTRY_VERIFY(value->document()->size().height() <= value->viewport()->height());
        QVERIFY(value->document()->idealWidth() <= value->viewport()->width());

        for (int page = 0; page < 20; ++page)
            rig.press(Qt::Key_Down, Qt::AltModifier);
        QTRY_VERIFY(!wordsIn(rig.window).contains("The values go on below"));
        QVERIFY(value->visibleRegion().contains(QPoint(1, value->height() - 1)));
    }

    void aHugeValueScrollsToItsEnd_data()
    {
        QTest::addColumn<QString>("padding");
        QTest::newRow("one word") << QString("x").repeated(30'000);
        QTest::newRow("blank lines") << QString("\n").repeated(30'000);
    }
    void aHugeValueScrollsToItsEnd()
    {
        QFETCH(QString, padding);
        ScreenRig rig;
        rig.askAndLook("a" + padding + "\u202Eerase everything");
        QVERIFY(comesToSay(rig.window, "Scroll inside the box"));
        QVERIFY(wordsIn(rig.window).contains("changes the direction"));
        auto* box = named<QPlainTextEdit>(rig.window, "Text");
        QVERIFY(box->toPlainText().endsWith("[U+202E]erase everything"));
        QVERIFY(box->toPlainText().count(padding.front()) >= padding.size());
        QTest::keyClick(box, Qt::Key_End, Qt::ControlModifier);
        QVERIFY(box->textCursor().atEnd());
        QTRY_VERIFY(box->viewport()->rect().contains(box->cursorRect().center()));
    }

    void thePartsOfAValueHoldEveryCharacter()
    {
        QString value;
        for (int line = 0; value.size() < 2 * ui::LongText::partLength + 100; ++line)
            value += QString::number(line) + " 🙂🙂\u200B [U+0041]\n";
        ScreenRig rig;
        rig.server.addRequests(1, Json::Object{{"text", value}});
        QVERIFY(comesToSay(rig.window, "Part 1 of 3"));
        auto* box = named<ui::LongText>(rig.window, "Text");
        const auto part = [&] { return operators::unescapeHidden(box->toPlainText()); };
        QString read = part();
        while (named<QAbstractButton>(rig.window, "Next part")->isEnabled()) {
            click(rig.window, "Next part");
            read += part();
        }
        QCOMPARE(read, value);
        QCOMPARE(QApplication::focusWidget(), box);

        QTest::keyClick(box, Qt::Key_PageUp);
        QVERIFY(wordsIn(rig.window).contains("Part 2 of 3"));
        QTest::keyClick(box, Qt::Key_Home, Qt::ControlModifier);
        QVERIFY(part().startsWith("0 🙂"));
        QTest::keyClick(box, Qt::Key_End, Qt::ControlModifier);
        QVERIFY(wordsIn(rig.window).contains("Part 3 of 3") && box->textCursor().atEnd());
    }

    void noLigatureHidesTheCharactersOfAValue()
    {
        ScreenRig rig;
        rig.askAndLook("a->b");
        const QFont font = named<ui::RevealedText>(rig.window, "Text")->font();
        QTextLayout layout("a->b", font);
        layout.beginLayout();
        layout.createLine();
        layout.endLayout();
        const QGlyphRun drawn = layout.glyphRuns().first();
        QCOMPARE(drawn.glyphIndexes(), drawn.rawFont().glyphIndexesForString("a->b"));
    }

    void onlyLongLinesGainBreaks()
    {
        const QStringList pieces{"x", "word", " ", "\n", "🙂"};
        QRandomGenerator random(3);
        for (int round = 0; round < 500; ++round) {
            QString text;
            for (int count = random.bounded(20); count > 0; --count)
                text += pieces[random.bounded(pieces.size())];
            QTextDocument document;
            QTextCursor cursor(&document);
            ui::insertInParagraphs(cursor, text, 8);
            const auto fits = [](const QString& line) { return line.size() <= 8 && line.isValidUtf16(); };
            QString shown = document.toPlainText();
            QVERIFY(std::ranges::all_of(shown.split(u'\n'), fits));
            QCOMPARE(shown == text, std::ranges::all_of(text.split(u'\n'), fits));
            QCOMPARE(shown.remove(u'\n'), text.remove(u'\n'));
        }
    }

    void aValueTooLongToEditIsKeptWhole()
    {
        const QString text(60'000, u'x');
        ScreenRig rig;
        rig.server.addRequests(1, Json::Object{{"text", text}, {"copies", 1}});
        QVERIFY(comesToSay(rig.window, "Part 1 of 2"));
        rig.waitOutGuard();
        click(rig.window, "Edit");
        QVERIFY(comesToSay(rig.window, "too long to change"));
        retype(rig.window, "Copies", "2");
        click(rig.window, "Edit as written");
        QVERIFY(comesToSay(rig.window, "too long to change"));
        rig.press(Qt::Key_Return, Qt::ControlModifier);
        QTRY_COMPARE(rig.server.audit().size(), 1);
        QCOMPARE(rig.server.audit().first().argsRun, Json(Json::Object{{"text", text}, {"copies", 2}}));
    }

    void tooManyValuesForRowsAreShownAsJsonWithTheirWarning()
    {
        Json::Array items(300, Json(1));
        items.append("a\u202Eb");
        ScreenRig rig;
        rig.server.addRequests(1, Json::Object{{"items", items}});
        QVERIFY(comesToSay(rig.window, "changes the direction"));
        QCOMPARE(must(Json::parse(named<QTextEdit>(rig.window, "Values as written")->toPlainText().toUtf8()))["items"],
                 Json(items));
    }

    void hiddenCharactersAreShownInKeysAndValues()
    {
        ScreenRig rig("{when: sly, steps: [{call: save_note, args: {\"t\\u200Bo\": \"a\\u202Etxt.exe\"}}]},");
        rig.askAndLook("sly");
        for (const char* view : {"Show as written", "Show as a list"}) {
            const QString words = wordsIn(rig.window);
            QVERIFY(words.contains("200B") && words.contains("202E") && words.contains("changes the direction"));
            QVERIFY(!words.contains(QChar(0x200B)) && !words.contains(QChar(0x202E)));
            click(rig.window, view);
            QCoreApplication::processEvents();
        }
        click(rig.window, "Edit");
        QCOMPARE(named<QLineEdit>(rig.window, "t[U+200B]o")->text(), "a[U+202E]txt.exe");
    }

    void editingKeepsTypesAndDigits()
    {
        ScreenRig rig;
        const DeskRig::Asked asked = rig.askAndLook();
        click(rig.window, "Edit");
        const auto* run = named<QPushButton>(rig.window, "Run with changes");
        QVERIFY(!run->isEnabled());
        for (const char* wrong : {"five", "1,5", "\"5\"", "901"}) {
            retype(rig.window, "Amount", wrong);
            QVERIFY2(!run->isEnabled(), wrong);
        }
        retype(rig.window, "Amount", "5.50");
        retype(rig.window, "Order", "77");
        QTest::keyClick(named<QComboBox>(rig.window, "Notify"), Qt::Key_Up);
        QTest::keyClick(named<QComboBox>(rig.window, "Speed"), Qt::Key_End);
        QCOMPARE(named<QTextEdit>(rig.window, "What changed")->toPlainText(),
                 "Order: 1042 → 77\nAmount: 49.10 → 5.50\nNotify: No → Yes\nSpeed: added, as 2");
        rig.press(Qt::Key_Enter, Qt::ControlModifier | Qt::KeypadModifier);
        QCOMPARE(asked.answer(), "refunded 5.50");
        QCOMPARE(rig.server.audit().first().argsRun,
                 json("{'order':'77','amount':5.50,'id':9007199254740993,'notify':true,'speed':2}"));
    }

    void rawJsonShowsAChangeOfType()
    {
        ScreenRig rig;
        rig.askAndLook();
        click(rig.window, "Edit");
        click(rig.window, "Edit as written");
        QCoreApplication::processEvents();
        auto* raw = named<QPlainTextEdit>(rig.window, "Values as written");
        raw->selectAll();
        QTest::keyClicks(raw, json("{'order':1042,'amount':49.10,'id':9007199254740993}").text());
        QCOMPARE(named<QTextEdit>(rig.window, "What changed")->toPlainText(), "Order: “1042” → 1,042\nNotify: removed");
        rig.press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(rig.waitingAtServer(), 0);
    }

    void anEndedRequestDoesNotLookLive_data()
    {
        QTest::addColumn<QString>("words");
        for (const char* words : {"Rejected by operator-2", "Timed out", "Withdrawn"})
            QTest::newRow(words) << words;
    }
    void anEndedRequestDoesNotLookLive()
    {
        QFETCH(QString, words);
        ScreenRig rig;
        const DeskRig::Asked asked = rig.askAndLook();
        const auto* approve = named<QPushButton>(rig.window, "Approve");
        rig.press(Qt::Key_Y, Qt::AltModifier);
        const auto* send = named<QPushButton>(rig.window, "Send reply");
        Operator other;
        rig.server.signIn(other, "operator-2");
        if (words == "Timed out")
            rig.server.scenarioClock.advance(5min);
        else if (words == "Withdrawn")
            rig.server.host->engine().stop(asked.conversation);
        else
            other.decide(asked.key, {DecisionKind::Reject});

        QVERIFY(comesToSay(rig.window, words));
        QVERIFY(!approve->isVisible() && !send->isVisible());
        QVERIFY(!wordsIn(rig.window).contains("is asking"));
        QVERIFY(rig.queue->currentIndex().data(Qt::AccessibleTextRole).toString().contains(words));
        click(rig.window, "Continue");
        QVERIFY(comesToSay(rig.window, "Nothing is waiting"));
    }

    void aStaleScreenSaysSoAndDecidesNothing()
    {
        ScreenRig rig;
        rig.askAndLook();
        const auto* approve = named<QPushButton>(rig.window, "Approve");
        rig.server.host.reset();
        QVERIFY(comesToSay(rig.window, "may be out of date"));
        QVERIFY(!approve->isEnabled());
        rig.server.start();
        rig.person.clock.advance(1s);
        QVERIFY(rig.person.reaches(operators::OperatorClient::State::Live));
        QVERIFY(!approve->isEnabled());
        rig.waitOutGuard();
        QVERIFY(approve->isEnabled());
    }
};

DRAWBRIDGE_TEST(SafeguardsTest)
#include "tst_safeguards.moc"
