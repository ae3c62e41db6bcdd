#include "ui/shell/serverstatus.h"

#include "ui/kit/copybutton.h"
#include "ui/kit/label.h"

#include <QHBoxLayout>

namespace drawbridge::ui {

ServerStatus::ServerStatus(QString listeningText, QWidget* parent)
    : QWidget(parent), m_listeningText(std::move(listeningText)), m_light(new IconLabel("dot")),
      m_state(new Label({}, Color::Text, textFont(textSize::small))),
      m_address(new Label({}, Color::Secondary, monoFont())),
      m_copy(new CopyButton(tr("Copy the address"), [this] { return m_address->text(); }))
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
    setAddress({});
}

void ServerStatus::setAddress(const QUrl& address)
{
    const bool listening = !address.isEmpty();
    m_light->setIcon(listening ? "dot" : "error", listening ? Color::Success : Color::Error);
    m_state->setText(listening ? m_listeningText : tr("Not listening"));
    m_address->setText(address.toString());
    m_address->setVisible(listening);
    m_copy->setVisible(listening);
}

} // namespace drawbridge::ui
