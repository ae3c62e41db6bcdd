#include "ui/approvals/deskstatus.h"

#include "lib/model/desk/hiddentext.h"
#include "ui/approvals/deskkeys.h"
#include "ui/kit/layouts.h"
#include "ui/kit/surface.h"
#include "ui/kit/toolbutton.h"

#include <QDate>

namespace drawbridge::ui {
namespace {

Label* statusWords(const QString& text = {})
{
    return new Label(text, Color::Secondary, textFont(textSize::small));
}

Label* statusValue()
{
    return new Label({}, Color::Text, textFont(textSize::small, QFont::Medium));
}

} // namespace

DeskStatus::DeskStatus(operators::OperatorClient& client, QWidget* parent)
    : QWidget(parent), m_client(client), m_role(statusWords()), m_name(statusValue()), m_waiting(statusValue()),
      m_ended(statusValue())
{
    QHBoxLayout* row = rowOf(this, 5, {12, 0, 12, 0});
    row->addWidget(new IconLabel("user"));
    row->addWidget(m_role);
    m_name->setElideMode(Qt::ElideRight);
    row->addWidget(m_name);
    for (const auto& [count, caption] : {std::pair(m_waiting, tr("waiting", "after a count")),
                                         std::pair(m_ended, tr("ended today", "after a count"))}) {
        row->addSpacing(7);
        row->addWidget(makeDivider(Qt::Vertical));
        row->addSpacing(7);
        row->addWidget(count);
        row->addWidget(statusWords(caption));
    }
    Label* promise = statusWords(tr("Every decision is saved to History before anything runs"));
    promise->setElideMode(Qt::ElideRight);
    row->addStretch(1);
    row->addWidget(promise);
    auto* keys = new ToolButton({}, tr("Shortcuts"), ToolButton::Look::Link);
    keys->setToolTip(keysInWords(DeskKey::Shortcuts));
    keys->setMaximumHeight(metric::statusHeight - 1);
    connect(keys, &ToolButton::clicked, this, [this] { showDeskKeys(*window()); });
    row->addSpacing(7);
    row->addWidget(keys);

    m_recount.setSingleShot(true);
    m_recount.setInterval(200);
    m_recount.callOnTimeout(this, &DeskStatus::countEnded);
    const auto recountSoon = [this] {
        refresh();
        if (!m_recount.isActive())
            m_recount.start();
    };
    connect(&client, &operators::OperatorClient::stateChanged, this, recountSoon);
    connect(&client, &operators::OperatorClient::recorded, this, recountSoon);
    connect(&client, &operators::OperatorClient::requestAdded, this, recountSoon);
    recountSoon();
}

void DeskStatus::refresh()
{
    const bool live = m_client.state() == operators::OperatorClient::State::Live;
    m_role->setText(live ? tr("Deciding as") : tr("Not connected"));
    const QString groups = m_client.groups().isEmpty() ? QString() : " (" + m_client.groups().join(", ") + u')';
    m_name->setText(live ? operators::glimpse(m_client.operatorName() + groups) : QString());
    m_waiting->setText(QLocale().toString(m_client.waiting().size()));
}

void DeskStatus::countEnded()
{
    // The count that is under way may be out of date already, so another follows it.
    if (m_counting) {
        m_recount.start();
        return;
    }
    m_counting = true;
    const AuditFilter today{QDate::currentDate().startOfDay().toMSecsSinceEpoch()};
    m_client.readHistory(
        {.filter = today, .limit = 1}, this, [this](const Result<operators::History, operators::ErrorFrame>& reply) {
            m_counting = false;
            m_ended->setText(reply ? QLocale().toString(reply->page.total.value_or(0)) : QStringLiteral("–"));
        });
}

} // namespace drawbridge::ui
