#include "ui/debug/page/browserbar.h"

#include "lib/model/page/page.h"
#include "ui/kit/icons.h"
#include "ui/kit/toolbutton.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace drawbridge::ui {

BrowserBar::BrowserBar(page::Page& page, QWidget* parent)
    : QWidget(parent), m_page(page), m_back(new ToolButton("arrow-left", tr("Back"), ToolButton::Look::IconOnly)),
      m_reload(new ToolButton("reset", tr("Reload the page"), ToolButton::Look::IconOnly)), m_address(new QLineEdit),
      m_lock(m_address->addAction(icon("lock", lightColor(Color::Secondary)), QLineEdit::LeadingPosition)),
      m_policy(new QLabel)
{
    m_address->setAccessibleName(tr("Page address"));
    m_address->setToolTip(tr("Sent as page_url. Edit it and press Enter to try another address."));
    applyPageStyle(m_address);
    QPalette colors = paletteOf(Scheme::Light);
    colors.setColor(QPalette::Mid, lightColor(Color::Base));
    colors.setColor(QPalette::WindowText, lightColor(Color::Secondary));
    setPalette(colors);
    m_policy->setTextFormat(Qt::PlainText);
    m_policy->setToolTip(tr("The page's submit_policy: whether an agent may press a submit button itself."));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(5, 0, 10, 0);
    row->setSpacing(0);
    row->addWidget(m_back);
    row->addWidget(m_reload);
    row->addSpacing(5);
    row->addWidget(m_address, 1);
    row->addWidget(m_policy);
    m_policy->setContentsMargins(10, 0, 0, 0);

    connect(m_back, &ToolButton::clicked, &page, &page::Page::goBack);
    connect(m_reload, &ToolButton::clicked, &page, &page::Page::reset);
    connect(m_address, &QLineEdit::editingFinished, this, [this] {
        m_address->setModified(false);
        m_page.navigate(m_address->text().trimmed());
    });
    connect(&page, &page::Page::changed, this, &BrowserBar::mirror);
    setZoom({});
    mirror();
}

void BrowserBar::setZoom(Zoom zoom)
{
    setFixedHeight(zoom(36));
    m_address->setFont(zoom.font(textSize::small));
    m_address->setFixedHeight(zoom(24));
    m_policy->setFont(zoom.font(textSize::badge));
    for (ToolButton* button : {m_back, m_reload})
        button->setIconSize(QSize(metric::iconSize, metric::iconSize) * zoom.factor);
}

void BrowserBar::setPolicyShown(bool shown)
{
    m_policy->setVisible(shown);
}

void BrowserBar::mirror()
{
    if (!m_address->isModified() && m_address->text() != m_page.url()) {
        m_address->setText(m_page.url());
        m_address->setCursorPosition(0);
    }
    m_lock->setVisible(m_page.url().startsWith("https://"));
    m_back->setEnabled(m_page.canGoBack());
    m_policy->setText(tr("submit: %1").arg(nameOf(m_page.submitPolicy())));
}

} // namespace drawbridge::ui
