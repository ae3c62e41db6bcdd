#include "tests/languages/clipping.h"
#include "tests/support/controls.h"
#include "tests/ui/approvals/officerig.h"
#include "ui/approvals/approvalsscreen.h"
#include "ui/debug/chat/chatpane.h"
#include "ui/debug/faults/faultspanel.h"
#include "ui/debug/trace/tracemodel.h"
#include "ui/debug/trace/tracepane.h"
#include "ui/kit/language.h"
#include "ui/kit/preferences.h"
#include "ui/kit/segmentedcontrol.h"
#include "ui/kit/theme.h"
#include "ui/kit/toolbutton.h"
#include "ui/present/presentscreen.h"
#include "ui/shell/attach/deskwindow.h"
#include "ui/shell/attach/keychain.h"
#include "ui/shell/console.h"
#include "ui/shell/debugscreen.h"
#include "ui/shell/workbench.h"

#include <QApplication>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QTableView>

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace drawbridge::ui;

namespace {

constexpr QSize smallScreen(1280, 720);

QString worded(const QByteArray& uiClass, const char* text)
{
    return QCoreApplication::translate("drawbridge::ui::" + uiClass, text);
}

QAbstractButton* awaitButton(const QWidget& parent, const QString& text)
{
    QAbstractButton* found = nullptr;
    const auto look = [&] {
        for (QAbstractButton* button : parent.findChildren<QAbstractButton*>())
            found = button->isVisible() && button->isEnabled() && button->text() == text ? button : found;
        return found != nullptr;
    };
    if (!waitFor(look, qPrintable(text)))
        qFatal("the walk cannot go on");
    return found;
}

} // namespace

class FitTest : public QObject
{
    Q_OBJECT

    std::optional<Language> m_language;
    std::unique_ptr<Console> m_console;
    QStringList m_clipped;

    DebugScreen& debug() const { return m_console->workbench()->debugScreen(); }

    void look(const QWidget& window)
    {
        for (int pass = 0; pass < 8; ++pass)
            QCoreApplication::processEvents();
        // Each level of nested layouts answers in a pass of its own. No reply may change a text meanwhile.
        for (int pass = 0; pass < 8; ++pass)
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        m_clipped += clippedIn(window);
        if (window.width() > smallScreen.width() || window.height() > smallScreen.height())
            m_clipped.append(QString("%1 is %2 by %3, larger than the screen")
                                 .arg(window.windowTitle())
                                 .arg(window.width())
                                 .arg(window.height()));
    }

    void lookAtEveryTab(const QWidget& part)
    {
        look(*part.window());
        for (QTabBar* tabs : part.findChildren<QTabBar*>()) {
            for (int tab = tabs->count() - 1; tab >= 0 && tabs->isVisible(); --tab) {
                tabs->setCurrentIndex(tab);
                look(*part.window());
            }
        }
        for (const SegmentedControl* control : part.findChildren<SegmentedControl*>()) {
            for (ToolButton* segment : control->findChildren<ToolButton*>()) {
                if (segment->isVisible())
                    segment->click();
                look(*part.window());
            }
        }
    }

    void say(const QString& message) const
    {
        auto* input = named<QPlainTextEdit>(debug().chat(), worded("ChatInput", "Message the agent"));
        input->setPlainText(message);
        QTest::keyClick(input, Qt::Key_Return);
    }

    void verifyNothingWasClipped()
    {
        m_clipped.removeDuplicates();
        QVERIFY2(m_clipped.isEmpty(), qPrintable('\n' + m_clipped.join('\n')));
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("code");
        for (const QString& code : Language::codes())
            QTest::newRow(qPrintable(code)) << code;
    }

    void initTestCase() { Theme::install(); }

    void init()
    {
        QFETCH_GLOBAL(QString, code);
        Preferences().clear();
        Preferences().setValue("present/fullScreen", false);
        m_clipped.clear();
        m_language.emplace(code);
        m_console = std::make_unique<Console>(Console::Options{.port = 0});
        QVERIFY(m_console->openWorkspace({}, scratchFolder()));
        m_console->resize(smallScreen);
        m_console->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_console.get()));
    }

    void cleanup()
    {
        m_console.reset();
        m_language.reset();
    }

    void debugging()
    {
        look(*m_console);
        say("Order this as a gift");
        auto* table = debug().trace().findChild<QTableView*>();
        const auto rowsOf = [model = table->model()](const QString& type) {
            return model->match(model->index(0, TraceModel::Type), Qt::DisplayRole, type, 1, Qt::MatchExactly);
        };
        QVERIFY(waitFor([&] { return !rowsOf("done").isEmpty(); }, "the turn"));
        table->setCurrentIndex(rowsOf("page_do").first());
        lookAtEveryTab(debug().trace());
        verifyNothingWasClipped();
    }

    void injectingFaults()
    {
        debug().toggleFaults();
        const auto* panel = debug().findChild<FaultsPanel*>();
        QVERIFY(panel->isVisible() && !panel->isWindow());
        lookAtEveryTab(*panel);
        QTest::mouseClick(named<ToolButton>(*panel, worded("RuleList", "Add fault")), Qt::LeftButton);
        QTest::keyClick(named<QComboBox>(*panel, worded("RuleEditor", "Action")), Qt::Key_End);
        look(*m_console);
        verifyNothingWasClipped();
    }

    void approving_data()
    {
        QTest::addColumn<int>("width");
        QTest::newRow("a small screen") << smallScreen.width();
        QTest::newRow("a narrow window") << 1100;
    }

    void approving()
    {
        QFETCH(int, width);
        m_console->resize(width, smallScreen.height());
        say("I want a refund");
        named<ToolButton>(*m_console, worded("Workbench", "Approvals"))->click();
        const auto& screen = *m_console->findChild<ApprovalsScreen*>();
        for (const char* decision : {"Edit", "Reject", "Reply"}) {
            QAbstractButton* button = awaitButton(screen, worded("DecisionBar", decision));
            look(*m_console);
            button->click();
            look(*m_console);
            QTest::keyClick(m_console->focusWidget(), Qt::Key_Escape);
        }
        awaitButton(screen, worded("DecisionBar", "Approve"))->click();
        QVERIFY(waitFor([&] { return named<ToolButton>(*m_console, worded("Workbench", "Approvals"))->count() == 0; },
                        "the decision"));
        lookAtEveryTab(screen);
        if (width < smallScreen.width()) {
            // These two kinds shorten their text and show it whole in a tooltip. Tabs and decisions must stay whole.
            m_clipped.removeIf([](const QString& line) {
                return line.startsWith("drawbridge::ui::Label:") || line.startsWith("drawbridge::ui::ToolButton:");
            });
        }
        verifyNothingWasClipped();
    }

    void presenting()
    {
        named<ToolButton>(*m_console, worded("Workbench", "Present"))->click();
        awaitButton(*m_console->findChild<PresentScreen*>(), worded("TransportBar", "Play"));
        look(*m_console);
        verifyNothingWasClipped();
    }

    void dialogs()
    {
        const QStringList openers = {worded("Workbench", "Chat &settings…"),
                                     worded("Workbench", "Connect your &widget…"),
                                     worded("Workbench", "&Check a server…"), worded("TraceActions", "Recordings…")};
        qsizetype opened = 0;
        for (QAction* action : m_console->findChildren<QAction*>()) {
            if (!openers.contains(action->text()))
                continue;
            action->trigger();
            for (QWidget* dialog : QApplication::topLevelWidgets()) {
                if (dialog->isVisible() && dialog != m_console.get()) {
                    lookAtEveryTab(*dialog);
                    dialog->hide();
                    ++opened;
                }
            }
        }
        QCOMPARE(opened, openers.size());
        verifyNothingWasClipped();
    }

    void aTeamAtTheDesk()
    {
        DeskRig server(OfficeRig::scenarios, {}, OfficeRig::tools);
        Operator colleague;
        colleague.client.open(server.invitation(server.tokenInGroups("lead-2", {"lead"})));
        QVERIFY(colleague.reaches(operators::OperatorClient::State::Live));
        QCOMPARE(colleague.decide(server.ask("cancel").key), "done");
        colleague.client.view(server.ask("pay much").key);

        Preferences().remove("layout");
        Operator person;
        Keychain keychain;
        DeskWindow window(person.client, keychain);
        window.resize(1240, 648);
        window.show();
        window.attach(server.invitation(server.token("operator-1")));
        QVERIFY(comesToSay(window, "Billing is down"));
        awaitButton(window, QCoreApplication::translate("Teamwork", "Hand on…"))->click();
        awaitButton(window, QCoreApplication::translate("Teamwork", "Hand it on"));
        person.clock.advance(GuardedButton::guardTime());
        awaitButton(window, worded("DecisionBar", "Reject"))->click();
        lookAtEveryTab(window);
        window.findChild<QTabBar*>()->setCurrentIndex(1);
        awaitButton(window, worded("HistoryPane", "Report"))->click();
        QVERIFY(comesToSay(window, QCoreApplication::translate("Reports", "By person")));
        look(window);
        QCOMPARE(window.size(), QSize(1240, 648));
        verifyNothingWasClipped();
    }

    void connectingTheDesk()
    {
        Operator person;
        Keychain keychain;
        DeskWindow window(person.client, keychain);
        window.resize(smallScreen);
        window.show();
        look(window);
        verifyNothingWasClipped();
    }
};

DRAWBRIDGE_TEST(FitTest)
#include "tst_fit.moc"
