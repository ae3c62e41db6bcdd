#include "lib/model/page/description.h"
#include "tests/support/dialogue.h"
#include "tests/support/phrases.h"
#include "ui/debug/inspector/inspector.h"
#include "ui/debug/inspector/jsonview.h"
#include "ui/debug/inspector/pagechangesview.h"
#include "ui/debug/inspector/pictureview.h"
#include "ui/debug/inspector/steplist.h"
#include "ui/kit/theme.h"
#include "ui/kit/toolbutton.h"

#include <QAbstractItemModelTester>
#include <QBuffer>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTabBar>
#include <QTextBlock>

using namespace drawbridge;
using namespace drawbridge::phrases;
using testing::Dialogue;

namespace {

QString checkout(const QString& beforeReply = {})
{
    return "message start" + scan(input("name") + ',' + cell("r1", 0, "1") + ',' + cell("r2", 1, "1")) +
           "!page_do{'steps':[{'op':'fill','target':'name','value':'<b>x</"
           "b>'},{'op':'fill','target':'items[1].qty','value':'2'}]} " +
           beforeReply +
           " page_done{'results':[{'ok':true,'value':'<b>x</b>'},{'ok':true,'value':'2'}],'plannedSteps':2}";
}

} // namespace

class InspectorTest : public QObject
{
    Q_OBJECT

    template <class T>
    T* shown(const QString& name = {}) const
    {
        const QList<T*> all = m_inspector->findChildren<T*>(name);
        const auto found = std::ranges::find_if(all, &QWidget::isVisible);
        return found == all.end() ? nullptr : *found;
    }

    QString shownText() const
    {
        QCoreApplication::processEvents();
        QStringList texts;
        for (const QLabel* label : m_inspector->findChildren<QLabel*>()) {
            if (label->isVisible() && label->textFormat() == Qt::PlainText)
                texts.append(label->text());
        }
        return texts.join(u'\n');
    }

    void openTab(int index)
    {
        auto* tabs = shown<QTabBar>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
    }

    std::unique_ptr<ui::Inspector> m_inspector;

private slots:
    void initTestCase() { ui::Theme::install(); }

    void init()
    {
        m_inspector = std::make_unique<ui::Inspector>();
        m_inspector->resize(860, 280);
        m_inspector->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_inspector.get()));
    }

    void cleanup() { m_inspector.reset(); }

    void saysWhatToDoWhenEmpty()
    {
        QVERIFY(shownText().contains("No frame is selected"));
        m_inspector->setInspection(Dialogue("!ask").inspect());
        QVERIFY(shownText().contains("What the visitor wrote or said."));
        openTab(1);
        QVERIFY(shownText().contains("This frame has no steps"));
    }

    void showsThePicturesOfABatchOrOfOneStepAndOneLarge()
    {
        m_inspector->setInspection(Dialogue(checkout()).inspect());
        QVERIFY(!shown<QTabBar>()->isTabVisible(4));

        QImage page(80, 60, QImage::Format_RGB32);
        page.fill(Qt::green);
        QBuffer jpeg;
        QVERIFY(page.save(&jpeg, "JPEG"));
        const QString reqId = Dialogue(checkout()).inspect()->bridge->exchange.reqId;
        const QString note = " note{'batch':{'req_id':'" + reqId + "','after':{'width':80,'height':60,'jpeg':'" +
                             jpeg.data().toBase64() + "','outlines':[{'step':0},{'step':1}]}}}";
        m_inspector->setInspection(Dialogue(checkout() + note).inspect());
        openTab(4);
        auto* after = shown<ui::PictureView>("pictureAfter");
        QVERIFY(after && !shown<ui::PictureView>("pictureBefore")->isEnabled());
        QVERIFY(after->grab().toImage().pixelColor(60, 60).red() < 30);
        QCOMPARE(after->outlines().size(), 2);

        QTest::keyClick(shown<QComboBox>("pictureStep"), Qt::Key_End);
        QCOMPARE(after->outlines().size(), 1);
        QCOMPARE(after->outlines().first().step, 1);
        QTest::mouseClick(after, Qt::LeftButton);
        QVERIFY(shown<QDialog>() && shown<QDialog>()->height() > after->height());
    }

    void highlightsKeysStringsAndLiterals()
    {
        const QString items = QStringList(100, "{'a':1}").join(u',');
        m_inspector->setInspection(Dialogue("ask start !page_scrolled{'items':[" + items + "]}").inspect());
        QTest::keyClick(shown<ui::JsonView>(), Qt::Key_End, Qt::ControlModifier);
        const auto colorAt = [&](int line, int column) {
            for (const QTextLayout::FormatRange& range :
                 shown<ui::JsonView>()->document()->findBlockByNumber(line).layout()->formats()) {
                if (column >= range.start && column < range.start + range.length)
                    return range.format.foreground().color();
            }
            return QColor();
        };
        QTRY_COMPARE(colorAt(105, 6), ui::color(ui::Color::Accent));
        QCOMPARE(colorAt(1, 4), ui::color(ui::Color::Accent));
        QCOMPARE(colorAt(1, 13), ui::color(ui::Color::Success));
        QCOMPARE(colorAt(3, 9), ui::color(ui::Color::Warning));
    }

    void aStepNamesItsElement()
    {
        QSignalSpy targets(m_inspector.get(), &ui::Inspector::targetSelected);
        m_inspector->setInspection(Dialogue(checkout()).inspect());
        QVERIFY(shownText().contains("1 ms of 5 s"));
        auto* steps = shown<ui::StepList>();
        QTest::mouseClick(steps->viewport(), Qt::LeftButton, {},
                          steps->visualItemRect(steps->topLevelItem(1)).center());
        QCOMPARE(targets.takeLast(), QVariantList({"items[1].qty", "r2"}));
        QCOMPARE(shown<ui::JsonView>()->textCursor().blockNumber(), 5);

        QTest::keyClick(shown<ui::JsonView>(), Qt::Key_Up);
        QCOMPARE(targets.takeLast(), QVariantList({"name", "name"}));
        m_inspector->setInspection(Dialogue(checkout("+9000")).inspect());
        QCOMPARE(shown<ui::StepList>()->currentIndex().row(), 0);
        m_inspector->setInspection(nullptr);
        QCOMPARE(targets.takeLast(), QVariantList({"", ""}));
    }

    void leadsToTheReplyAndItsFinding()
    {
        QSignalSpy entries(m_inspector.get(), &ui::Inspector::entryRequested);
        m_inspector->setInspection(Dialogue(checkout("+5241")).inspect());
        QVERIFY(shownText().contains("5,242 ms of 5 s, late") || shownText().contains("5242 ms of 5 s, late"));
        QTest::mouseClick(shown<ui::ToolButton>("partner"), Qt::LeftButton);
        QCOMPARE(entries.takeLast().first(), 6);
        openTab(3);
        for (const char* words : {"242 ms past the deadline", "late-reply", "To mend in the client"})
            QVERIFY2(shownText().contains(words), words);
    }

    void marksAnInferredPage()
    {
        m_inspector->setInspection(Dialogue(checkout()).inspect());
        openTab(2);
        QVERIFY(shownText().contains("After · inferred"));
        QCOMPARE(shown<ui::PageChangesView>()->model()->rowCount(), 3);
        QTest::mouseClick(shown<ui::ToolButton>("changesOnly"), Qt::LeftButton);
        QCOMPARE(shown<ui::PageChangesView>()->model()->rowCount(), 2);
    }

    void thePagesRowsAreASoundModel()
    {
        ui::PageChangesView view;
        const QAbstractItemModel& rows = *view.model();
        const QAbstractItemModelTester tester(view.model());
        inspect::Inspection::Page page = *Dialogue(checkout()).inspect()->page;
        view.setPage(page, true);
        QCOMPARE(rows.rowCount(), 2);
        page.unmappedAfter.append("not an element");
        view.setPage(page, false);
        QCOMPARE(rows.rowCount(), 4);
        QVERIFY(!rows.data({}, Qt::AccessibleTextRole).isValid());
        view.setPage({}, false);
        QCOMPARE(rows.rowCount(), 0);
    }

    void copiesAllOfAShortenedFrame()
    {
        const Dialogue dialogue("ask start !token{'text':'" + QString(20'000, u'x') + "'}");
        m_inspector->setInspection(dialogue.inspect());
        QVERIFY(shownText().contains("Shown in part"));
        QTest::mouseClick(shown<ui::ToolButton>("copy"), Qt::LeftButton);
        QCOMPARE(QGuiApplication::clipboard()->text().toUtf8(), dialogue.at(3).data.toByteArray());
    }

    void explainsAClose()
    {
        m_inspector->setInspection(Dialogue("ask !<close:1006").inspect());
        QVERIFY(shownText().contains("The connection was lost"));
    }

    void savesTheManifestAsAPage()
    {
        const Dialogue dialogue(checkout());
        m_inspector->setRecording({dialogue.record()});
        m_inspector->setInspection(dialogue.inspect());
        m_inspector->findChild<QAction*>("savePage")->trigger();
        const QString path = testing::scratchFolder() + "/saved.yaml";
        auto* name = shown<QFileDialog>()->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
        QTRY_VERIFY(shownText().contains("Saved " + path));
        QCOMPARE(page::loadDescription(path)->sections.first().elements.size(), 2);
    }
};

DRAWBRIDGE_TEST(InspectorTest)
#include "tst_inspector.moc"
