#include "tests/support/testing.h"
#include "ui/kit/banner.h"
#include "ui/kit/flowlayout.h"
#include "ui/kit/icons.h"
#include "ui/kit/label.h"
#include "ui/kit/theme.h"
#include "ui/kit/toolbutton.h"

#include <QDir>
#include <QLineEdit>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTextDocumentFragment>
#include <cmath>

using namespace drawbridge::ui;

namespace {

/// Relative luminance, as WCAG 2 defines it.
double luminance(const QColor& shade)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(shade.redF()) + 0.7152 * linear(shade.greenF()) + 0.0722 * linear(shade.blueF());
}

double contrast(const QColor& first, const QColor& second)
{
    const double ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
    return qMax(ratio, 1 / ratio);
}

QColor middleOf(const QIcon& drawing)
{
    return drawing.pixmap(16).toImage().pixelColor(8, 8);
}

} // namespace

class ThemeTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { Theme::install(); }

    void everyTextColourIsReadableOnEveryFill()
    {
        using enum Color;
        for (const Scheme scheme : {Scheme::Light, Scheme::Dark}) {
            for (const Color text : {Text, Secondary, Accent, Success, Warning, Error, Client, Server}) {
                for (const Color fill : {Window, Base, Raised, Selection, Paired, WarningFill, ErrorFill})
                    QCOMPARE_GE(contrast(color(text, scheme), color(fill, scheme)), 4.5);
            }
            QCOMPARE_GE(contrast(color(OnAccent, scheme), color(Accent, scheme)), 4.5);
            QCOMPARE(schemeOf(paletteOf(scheme)), scheme);
        }
    }

    void aTextAreaHasTheCornersOfALineEdit()
    {
        const auto cornerOf = [](QWidget& field) {
            field.resize(200, 60);
            return field.grab({0, 0, 4, 4}).toImage();
        };
        QLineEdit line;
        QPlainTextEdit area;
        QCOMPARE(cornerOf(area), cornerOf(line));
    }

    void labelsAndIconsFollowAChoiceThatIsRemembered()
    {
        Theme::instance().choose(Theme::Choice::Light);
        const Label label("Late", Color::Warning);
        const QIcon dot = icon("dot", Color::Success);
        QCOMPARE(middleOf(dot), color(Color::Success, Scheme::Light));

        Theme::instance().choose(Theme::Choice::Dark);
        QCOMPARE(label.palette().color(QPalette::WindowText), color(Color::Warning, Scheme::Dark));
        QCOMPARE(middleOf(dot), color(Color::Success, Scheme::Dark));

        Theme::install();
        QCOMPARE(Theme::instance().choice(), Theme::Choice::Dark);
    }

    void everyIconDrawsSomething()
    {
        QImage blank(16, 16, QImage::Format_ARGB32_Premultiplied);
        blank.fill(Qt::transparent);
        const QFileInfoList files = QDir(":/icons").entryInfoList();
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files)
            QVERIFY2(icon(file.baseName()).pixmap(16).toImage() != blank, qPrintable(file.fileName()));
    }

    void markupStaysText()
    {
        const QString markup = "<img src=x>  &amp; <b>%1</b>";
        QCOMPARE(QTextDocumentFragment::fromHtml(plainToolTip(markup)).toPlainText(), markup);
        QCOMPARE(Label(markup).textFormat(), Qt::PlainText);
    }

    void aBannersButtonMayReplaceItsMessage()
    {
        Banner banner;
        QVERIFY(banner.isHidden());
        banner.showMessage(Banner::Tone::Error, "Busy");
        banner.addButton("Retry", [&] { banner.showMessage(Banner::Tone::Success, "Done"); });
        QTest::mouseClick(banner.findChild<QPushButton*>(), Qt::LeftButton);
        QCOMPARE(banner.text(), "Done");
        QTRY_VERIFY(!banner.findChild<QPushButton*>());
    }

    void aFlowWrapsAndSkipsHiddenWidgets()
    {
        QWidget holder;
        auto* flow = new FlowLayout(&holder, 10);
        for (int count = 0; count < 4; ++count) {
            auto* box = new QWidget;
            box->setFixedSize(40, 20);
            flow->addWidget(box);
            box->setVisible(count != 1);
        }
        QCOMPARE(flow->heightForWidth(140), 20);
        QCOMPARE(flow->heightForWidth(139), 50);
        QCOMPARE(flow->heightForWidth(40), 80);
    }

    void aScrollBarOfManyRowsCanBeDraggedToItsEnd()
    {
        QScrollBar bar(Qt::Vertical);
        bar.setRange(0, 100'000'000);
        bar.resize(10, 300);
        QTest::mousePress(&bar, Qt::LeftButton, {}, {5, 10});
        QTest::mouseMove(&bar, {5, 295});
        QTest::mouseRelease(&bar, Qt::LeftButton, {}, {5, 295});
        QCOMPARE(bar.value(), bar.maximum());
    }

    void lightTextIsNoHeavierThanDarkText()
    {
        Theme::install();
        const auto inkOf = [](Qt::GlobalColor pen, Qt::GlobalColor paper) {
            QImage image(300, 30, QImage::Format_RGB32);
            image.fill(paper);
            QPainter painter(&image);
            painter.setFont(textFont());
            painter.setPen(pen);
            painter.drawText(image.rect(), "one more cup of coffee");
            painter.end();
            double ink = 0;
            for (int at = 0; at < image.width() * image.height(); ++at)
                ink += qAbs(qGray(image.pixel(at % image.width(), at / image.width())) - qGray(QColor(paper).rgb()));
            return ink;
        };
        QVERIFY(inkOf(Qt::white, Qt::black) < 1.05 * inkOf(Qt::black, Qt::white));
    }

    void anAmpersandInAButtonIsNoShortcut()
    {
        ToolButton button("link", "R&D");
        const QSignalSpy pressed(&button, &ToolButton::pressed);
        button.show();
        button.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&button));
        QTest::keyClick(button.windowHandle(), Qt::Key_D, Qt::AltModifier);
        QCOMPARE(pressed.size(), 0);
        button.setShortcut(Qt::Key_F10);
        QTest::keyClick(button.windowHandle(), Qt::Key_F10);
        QCOMPARE(pressed.size(), 1);
    }
};

DRAWBRIDGE_TEST(ThemeTest)
#include "tst_theme.moc"
