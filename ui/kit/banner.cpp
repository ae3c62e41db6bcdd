#include "ui/kit/banner.h"

#include "ui/kit/label.h"
#include "ui/kit/toolbutton.h"

#include <QAccessible>
#include <QHBoxLayout>
#include <QPushButton>

namespace drawbridge::ui {
namespace {

struct BannerLook {
    const char* icon;
    Color tint;
    Color fill;
};

BannerLook lookOf(Banner::Tone tone)
{
    switch (tone) {
    case Banner::Tone::Success:
        return {"check", Color::Success, Color::Raised};
    case Banner::Tone::Warning:
        return {"warning", Color::Warning, Color::WarningFill};
    case Banner::Tone::Error:
        return {"error", Color::Error, Color::ErrorFill};
    case Banner::Tone::Info:
        break;
    }
    return {"info", Color::Accent, Color::Selection};
}

} // namespace

Banner::Banner(QWidget* parent)
    : Surface(Color::Selection, {}, 0, parent), m_icon(new IconLabel("info")), m_text(new Label),
      m_buttons(new QHBoxLayout)
{
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setMinimumSize(1, metric::buttonHeight);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(metric::panePadding, 4, 8, 5);
    row->setSpacing(8);
    row->addWidget(m_icon);
    row->addWidget(m_text, 1);
    row->addLayout(m_buttons);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setDividers(Qt::BottomEdge);
    m_reading.callOnTimeout(this, &Banner::leaveUnlessInUse);
    hide();
}

void Banner::showMessage(Tone tone, const QString& text)
{
    // The old buttons are deleted later, because the click on one of them may be what led here.
    while (m_buttons->count() > 0) {
        const std::unique_ptr<QLayoutItem> item(m_buttons->takeAt(0));
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    m_tone = tone;
    m_leavesByItself = false;
    m_reading.stop();
    const BannerLook look = lookOf(tone);
    setColors(look.fill);
    m_icon->setIcon(look.icon, look.tint);
    m_text->setText(text);
    setAccessibleName(text);
    show();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Banner::addButton(const QString& text, std::function<void()> action)
{
    auto* button = new QPushButton(withoutMnemonic(text));
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, std::move(action));
    m_buttons->addWidget(button);
}

void Banner::addCloseButton()
{
    auto* button = new ToolButton("close", tr("Dismiss"), ToolButton::Look::IconOnly);
    connect(button, &ToolButton::clicked, this, &Banner::hide);
    m_buttons->addWidget(button);
    m_leavesByItself = m_tone == Tone::Info || m_tone == Tone::Success;
    startReading();
}

void Banner::showEvent(QShowEvent* event)
{
    Surface::showEvent(event);
    startReading();
}

void Banner::hideEvent(QHideEvent* event)
{
    Surface::hideEvent(event);
    m_reading.stop();
}

void Banner::startReading()
{
    const bool offersAction = m_buttons->count() > 1;
    if (m_leavesByItself && isVisible())
        m_reading.start(offersAction ? 2 * readingTime : readingTime);
}

void Banner::leaveUnlessInUse()
{
    const bool isInUse = underMouse() || isAncestorOf(window()->focusWidget());
    if (!isInUse)
        hide();
}

QString Banner::text() const
{
    return m_text->text();
}

} // namespace drawbridge::ui
