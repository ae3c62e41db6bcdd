#include "ui/kit/label.h"

#include "ui/kit/icons.h"
#include "ui/kit/painting.h"
#include "ui/kit/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace drawbridge::ui {

QString plainToolTip(const QString& text)
{
    constexpr int longest = 2000;
    constexpr int longestUnwrapped = 80;
    if (text.isEmpty())
        return {};
    const QString shown = text.size() > longest ? text.first(longest) + QChar(0x2026) : text;
    return QString("<p style='white-space:%1'>%2</p>")
        .arg(text.size() > longestUnwrapped ? "pre-wrap" : "pre", shown.toHtmlEscaped());
}

QString withoutMnemonic(QString text)
{
    return text.replace('&', "&&");
}

Label::Label(const QString& text, Color role, const QFont& font, QWidget* parent) : QLabel(parent), m_color(role)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setFont(font);
    setColor(role);
    connect(&Theme::instance(), &Theme::changed, this, [this] { setColor(m_color); });
}

void Label::setColor(Color role)
{
    m_color = role;
    QPalette colors;
    for (const QPalette::ColorGroup group : {QPalette::Active, QPalette::Inactive}) {
        colors.setColor(group, QPalette::WindowText, color(role));
        colors.setColor(group, QPalette::Text, color(role));
    }
    setPalette(colors);
}

void Label::setElideMode(Qt::TextElideMode mode)
{
    m_elideMode = mode;
    updateGeometry();
}

QSize Label::minimumSizeHint() const
{
    const QSize whole = QLabel::minimumSizeHint();
    return m_elideMode == Qt::ElideNone ? whole : QSize(qMin(whole.width(), 24), whole.height());
}

bool Label::isShortened() const
{
    return m_elideMode != Qt::ElideNone && sizeHint().width() > width();
}

bool Label::event(QEvent* event)
{
    const bool showsTextAsToolTip = event->type() == QEvent::ToolTip && toolTip().isEmpty() && isShortened();
    if (!showsTextAsToolTip)
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
    return true;
}

void Label::paintEvent(QPaintEvent* event)
{
    if (!isShortened()) {
        QLabel::paintEvent(event);
        return;
    }
    QPainter(this).drawText(contentsRect(), int(alignment()) | Qt::TextSingleLine,
                            fontMetrics().elidedText(text(), m_elideMode, contentsRect().width()));
}

IconLabel::IconLabel(QString name, Color tint, int size, QWidget* parent)
    : QWidget(parent), m_name(std::move(name)), m_tint(tint)
{
    setFixedSize(size, size);
}

void IconLabel::setIcon(const QString& name, Color tint)
{
    m_name = name;
    m_tint = tint;
    update();
}

void IconLabel::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintIcon(painter, rect(), m_name, color(m_tint), width());
}

Badge::Badge(QWidget* parent) : QWidget(parent)
{
    setCount(0);
}

void Badge::setCount(int count)
{
    m_count = count;
    setAccessibleName(QString::number(count));
    setFixedSize(count > 0 ? countSize(count) : QSize(0, 0));
    update();
}

void Badge::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintCount(painter, rect(), m_count);
}

} // namespace drawbridge::ui
