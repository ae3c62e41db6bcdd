#include "lib/model/workspace/workspace.h"
#include "lib/protocol/widget/bridge.h"
#include "tests/support/tapbench.h"
#include "ui/debug/faults/composer.h"
#include "ui/debug/faults/faultspanel.h"
#include "ui/kit/theme.h"
#include "ui/kit/toolbutton.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSignalSpy>

using namespace drawbridge;
using namespace drawbridge::testing;

class FaultsPanelTest : public QObject
{
    Q_OBJECT

    struct Scene {
        Scene()
        {
            panel.button()->setParent(&console);
            (new QVBoxLayout(&console))->addWidget(&panel);
            console.resize(580, 360);
            console.show();
        }

        /// Waits for the visible, enabled widget with that text or accessible name.
        template <class Widget = QAbstractButton>
        Widget* find(const QString& name)
        {
            Widget* found = nullptr;
            const auto look = [&] {
                for (Widget* each : console.findChildren<Widget*>()) {
                    if (each->isVisible() && each->isEnabled() &&
                        (each->accessibleName() == name || each->property("text").toString().contains(name)))
                        found = each;
                }
                return found != nullptr;
            };
            if (!waitFor(look, qPrintable(name)))
                qFatal("no widget is called %s", qPrintable(name));
            return found;
        }

        void click(const QString& name) { QTest::mouseClick(find(name), Qt::LeftButton); }
        void open() { QTest::mouseClick(panel.button(), Qt::LeftButton); }

        TapBench bench;
        Peer& server = bench.connect();
        QWidget console;
        ui::FaultsPanel panel{bench.tap, &console};
    };

private slots:
    void initTestCase() { ui::Theme::install(); }

    void aPresetActsOnceAndCanBeArmedAgain()
    {
        Scene scene;
        scene.open();
        scene.click("Silent page_do");
        QTRY_COMPARE(scene.panel.button()->count(), 1);
        scene.bench.client->send("{'type':'page_done','n':1}");
        scene.bench.client->send("{'type':'page_done','n':2}");
        QCOMPARE(scene.server.next()["n"], Json(2));
        scene.find<QLabel>("Fired × 1");
        QCOMPARE(scene.panel.button()->count(), 0);

        scene.click("Silent page_do");
        QTRY_COMPARE(scene.panel.button()->count(), 1);
        QCOMPARE(scene.bench.tap.faults().list().size(), 1);
        QTest::keyClick(scene.find("Arm Silent page_do"), Qt::Key_Space);
        QVERIFY(!scene.bench.tap.faults().isAnyArmed());
        scene.click("Remove");
        scene.find<QLabel>("Choose a preset");
    }

    void aRuleIsWrittenCheckedAndSaved()
    {
        Scene scene;
        const QString file = writeFile("workspace.yaml", "listen: {port: 0}\n");
        scene.panel.setWorkspaceFile(file);
        scene.open();
        scene.click("Add fault");
        auto* match = scene.find<QLineEdit>("Frames that match");
        QTest::keyClicks(match, "from:nobody");
        QTest::keyClick(match, Qt::Key_Return);
        scene.find<QLabel>("from:client, from:server");
        match->setText("type:token");
        scene.find<QComboBox>("Action")->setCurrentText("Replace");
        QTest::keyClick(scene.find<QLineEdit>("Close code"), Qt::Key_Return);
        scene.find<QLabel>("needs the frame");
        scene.find<QComboBox>("Action")->setCurrentText("Delay");
        scene.click("Arm");
        scene.find<QLabel>("Delay by");
        scene.click("Save in workspace");
        QCOMPARE(encode((*workspace::loadWorkspace(file))->faults),
                 json("[{'match':'type:token','action':'delay','delay_ms':1000}]"));
    }

    void aHeldFrameIsEditedWithoutOpeningAnything()
    {
        Scene scene;
        scene.bench.arm("type:message", workspace::FaultAction::Hold);
        scene.bench.client->send("{'message':'one','user_token':'abc'}");
        QTRY_COMPARE(scene.panel.button()->text(), "Held");
        QVERIFY(!scene.panel.isVisible());

        scene.open();
        scene.find<QLabel>("deadlines still run");
        auto* editor = scene.find<QPlainTextEdit>("Held frame");
        QVERIFY(!editor->toPlainText().contains("abc") && editor->find("one"));
        QTest::keyClicks(editor, "two");
        const QByteArray odd = quoted("{ 'message' : 1.0 }");
        scene.bench.client->link().send(odd);
        scene.find<QLabel>("Waiting behind it: 1");
        scene.click("Forward edited");
        QCOMPARE(scene.server.next(), json("{'message':'two','user_token':'abc'}"));

        QTRY_VERIFY(editor->toPlainText().contains("1.0"));
        scene.click("Forward");
        QCOMPARE(scene.server.nextMessage(), odd);
        scene.find<QLabel>("No frame is held");
    }

    void theComposerSendsEitherWay()
    {
        Scene scene;
        scene.panel.compose(1, trace::Side::Client, "not json");
        scene.find<QLabel>("not JSON");
        scene.click("Send");
        QCOMPARE(scene.server.nextMessage(), "not json");

        const QList<QAction*> actions = scene.panel.findChild<ui::Composer*>()->findChildren<QAction*>();
        (*std::ranges::find(actions, "proactive_none", &QAction::text))->trigger();
        scene.click("Send");
        QCOMPARE(scene.bench.client->next(), json("{'type':'proactive_none'}"));

        scene.bench.client.reset();
        scene.find<QLabel>("No connection is open");
    }

    void aFrameForAClosedConnectionGoesToNobodyElse()
    {
        Scene scene;
        scene.panel.compose(7, trace::Side::Client, "for another");
        scene.find<QLabel>("Choose the connection");
        QTest::keyClick(scene.find<QComboBox>("Connection"), Qt::Key_Down);
        scene.click("Send");
        QCOMPARE(scene.server.nextMessage(), "for another");
    }

    void escapeClosesItAndGivesTheFocusBack()
    {
        Scene scene;
        auto* next = new QLineEdit;
        auto* former = new QLineEdit;
        scene.console.layout()->addWidget(next);
        scene.console.layout()->addWidget(former);
        scene.console.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&scene.console));
        former->setFocus();
        scene.panel.addBreakpoint("type:done");
        QVERIFY(scene.panel.hasFocus());
        QTest::keyClick(scene.console.focusWidget(), Qt::Key_Escape);
        QVERIFY(scene.panel.isHidden() && former->hasFocus());
    }

    void pickedElementsBuildAPageDo()
    {
        Scene scene;
        scene.panel.compose(0, trace::Side::Client, {});
        scene.click("Pick page elements");
        scene.panel.addStep("items[0].qty", {.kind = widget::ElementKind::Input, .value = widget::FieldValue{"2"}});
        scene.panel.addStep("terms", {.kind = widget::ElementKind::Text});
        scene.panel.addStep("gift", {.kind = widget::ElementKind::Checkbox, .checked = true});
        scene.panel.addStep("send", {.kind = widget::ElementKind::Button});
        scene.click("Send");
        QCOMPARE(scene.bench.client->take("page_do")["steps"],
                 json("[{'op':'fill','target':'items[0].qty','value':'2'},"
                      "{'op':'check','target':'gift','checked':false},{'op':'click','target':'send'}]"));
        scene.click("Close");
        QVERIFY(!scene.panel.button()->isChecked());
    }

    void picksInThePagePaneWhileNoOtherClientIsTheTarget()
    {
        Scene scene;
        scene.panel.compose(0, trace::Side::Client, {});
        QSignalSpy picking(&scene.panel, &ui::FaultsPanel::pickingRequested);
        scene.find<QComboBox>("Connection");
        scene.click("Pick page elements");
        QCOMPARE(picking.size(), 0);
        scene.bench.client.reset();
        QTRY_COMPARE(picking.size(), 1);
        scene.click("Close");
        QCOMPARE(picking, QList<QVariantList>({{true}, {false}}));
    }

    void picksFromTheLastManifestOfAnotherClient()
    {
        Scene scene;
        scene.panel.setRecording(scene.bench.recorder->path(), {.element = {{"ref", "id"}}});
        scene.bench.client->send("{'type':'page_elements','elements':[{'ref':'old','kind':'button'}]}");
        scene.bench.client->send("{'type':'page_elements','elements':[{'ref':'t','kind':'text','label':'Terms'},"
                                 "{'ref':'theirs-7','kind':'button','label':'Pay'}]}");
        scene.server.next();
        scene.server.next();
        scene.bench.lines();
        scene.panel.compose(0, trace::Side::Client, {});
        scene.click("Pick page elements");
        auto* list = scene.find<QListWidget>("The controls of that client’s page");
        QTRY_COMPARE(list->item(0)->text(), "Pay · button · theirs-7");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(0)).center());
        scene.click("Send");
        QCOMPARE(scene.bench.client->take("page_do")["steps"], json("[{'op':'click','target':'theirs-7'}]"));
    }

    void aPickedFieldBringsNoSecretThatTheDialectMarks()
    {
        Scene scene;
        scene.bench.client->send("{'type':'page_elements','elements':[{'id':'e1','kind':'input','label':'Word','hush':"
                                 "true,'value':'CANARY'}]}");
        scene.server.next();
        scene.bench.lines();
        scene.panel.setRecording(scene.bench.recorder->path(), {.element = {{"hush", "sensitive"}}});
        scene.panel.compose(0, trace::Side::Client, {});
        scene.click("Pick page elements");
        auto* list = scene.find<QListWidget>("The controls of that client’s page");
        QTRY_COMPARE(list->item(0)->text(), "Word · input · e1");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(0)).center());
        scene.click("Send");
        const QString step = scene.bench.client->take("page_do")["steps"].text();
        QVERIFY2(step.contains("e1") && !step.contains("CANARY"), qPrintable(step));
    }
};

DRAWBRIDGE_TEST(FaultsPanelTest)
#include "tst_faultspanel.moc"
