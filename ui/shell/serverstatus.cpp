#include "shell/serverstatus.h"

#include "theme/label.h"
#include "theme/toolbutton.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QTimer>

namespace drawbridge::ui {

ServerStatus::ServerStatus(QWidget* parent)
    : QWidget(parent), m_light(new IconLabel("dot")), m_state(new Label({}, Color::Text, textFont(textSize::small))),
      m_address(new Label({}, Color::Secondary, monoFont())),
      m_copy(new ToolButton("copy", tr("Copy the server's address"), ToolButton::Look::IconOnly))
{
    m_address->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(m_light);
    row->addWidget(m_state);
    row->addSpacing(4);
    row->addWidget(m_address);
    row->addWidget(m_copy);
    connect(m_copy, &ToolButton::clicked, this, &ServerStatus::copyAddress);
    setAddress({});
}

void ServerStatus::setAddress(const QUrl& address)
{
    const bool listening = !address.isEmpty();
    m_light->setIcon(listening ? "dot" : "error", listening ? Color::Success : Color::Error);
    m_state->setText(listening ? tr("Listening") : tr("Not listening"));
    m_address->setText(address.toString());
    m_address->setVisible(listening);
    m_copy->setVisible(listening);
}

void ServerStatus::copyAddress()
{
    QGuiApplication::clipboard()->setText(m_address->text());
    m_copy->setIconName("check");
    QTimer::singleShot(std::chrono::seconds(2), m_copy, [this] { m_copy->setIconName("copy"); });
}

} // namespace drawbridge::ui
