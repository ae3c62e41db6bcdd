#include "ui/debug/page/browserbar.h"

#include "ui/kit/icons.h"
#include "ui/kit/toolbutton.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QShortcut>

namespace drawbridge::ui {

BrowserBar::BrowserBar(QWidget* parent)
    : QWidget(parent), m_back(new ToolButton("arrow-left", tr("Back"), ToolButton::Look::IconOnly)),
      m_forward(new ToolButton("arrow-right", tr("Forward"), ToolButton::Look::IconOnly)),
      m_reload(new ToolButton("reset", tr("Reload the page"), ToolButton::Look::IconOnly)), m_address(new QLineEdit),
      m_lock(m_address->addAction(icon("lock", lightColor(Color::Secondary)), QLineEdit::LeadingPosition)),
      m_remark(new QLabel)
{
    m_address->setAccessibleName(tr("Page address"));
    m_address->setToolTip(tr("Sent as page_url. Type the address of a real page, and press Enter to open it."));
    applyPageStyle(m_address);
    QPalette colors = paletteOf(Scheme::Light);
    colors.setColor(QPalette::Mid, lightColor(Color::Base));
    colors.setColor(QPalette::WindowText, lightColor(Color::Secondary));
    setPalette(colors);
    m_remark->setTextFormat(Qt::PlainText);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(5, 0, 10, 0);
    row->setSpacing(0);
    row->addWidget(m_back);
    row->addWidget(m_forward);
    row->addWidget(m_reload);
    row->addSpacing(5);
    row->addWidget(m_address, 1);
    row->addWidget(m_remark);
    m_remark->setContentsMargins(10, 0, 0, 0);

    connect(m_back, &ToolButton::clicked, this, &BrowserBar::backRequested);
    connect(m_forward, &ToolButton::clicked, this, &BrowserBar::forwardRequested);
    connect(m_reload, &ToolButton::clicked, this, &BrowserBar::reloadRequested);
    connect(m_address, &QLineEdit::returnPressed, this, [this] {
        m_address->setModified(false);
        emit addressEntered(m_address->text());
    });
    // What was typed and then left is not the page's address.
    connect(m_address, &QLineEdit::editingFinished, this, &BrowserBar::showAddress);
    new QShortcut(QKeySequence::Cancel, m_address, this, &BrowserBar::showAddress, Qt::WidgetShortcut);
    setZoom({});
}

void BrowserBar::setZoom(Zoom zoom)
{
    setFixedHeight(zoom(36));
    m_address->setFont(zoom.font(textSize::small));
    m_address->setFixedHeight(zoom(24));
    m_remark->setFont(zoom.font(textSize::badge));
    for (ToolButton* button : {m_back, m_forward, m_reload})
        button->setIconSize(QSize(metric::iconSize, metric::iconSize) * zoom.factor);
}

void BrowserBar::setRemarkShown(bool shown)
{
    m_remark->setVisible(shown);
}

void BrowserBar::editAddress()
{
    m_address->setFocus();
    m_address->selectAll();
}

void BrowserBar::display(const Shown& shown)
{
    m_url = shown.url;
    if (!m_address->isModified() && m_address->text() != m_url)
        showAddress();
    m_lock->setVisible(m_url.startsWith("https://"));
    m_back->setEnabled(shown.canGoBack);
    m_forward->setVisible(shown.canGoForward.has_value());
    m_forward->setEnabled(shown.canGoForward.value_or(false));
    m_remark->setText(shown.remark);
    m_remark->setToolTip(shown.remarkHelp);
}

void BrowserBar::showAddress()
{
    m_address->setText(m_url);
    m_address->setCursorPosition(0);
}

} // namespace drawbridge::ui
