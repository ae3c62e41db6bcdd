#include "ui/approvals/visitorcomposer.h"

#include "lib/model/desk/teamview.h"
#include "ui/approvals/deskkeys.h"
#include "ui/approvals/notebox.h"
#include "ui/kit/banner.h"
#include "ui/kit/layouts.h"
#include "ui/kit/toolbutton.h"

#include <QPushButton>
#include <QShortcut>

namespace drawbridge::ui {

VisitorComposer::VisitorComposer(operators::OperatorClient& client, QWidget* parent)
    : Surface(Color::Window, {}, 0, parent), m_client(client), m_problem(new Banner), m_note(new NoteBox),
      m_stop(new ToolButton({}, tr("Stop the agent"), ToolButton::Look::Link)), m_send(new QPushButton(tr("Send")))
{
    m_note->setToolTip(keysInWords(DeskKey::Write));
    m_send->setFocusPolicy(Qt::TabFocus);
    QHBoxLayout* buttons = rowOf(nullptr, 8);
    buttons->addWidget(m_stop);
    buttons->addStretch(1);
    buttons->addWidget(m_send);
    QVBoxLayout* column = columnOf(this, 8, {16, 10, 16, 10});
    column->addWidget(m_problem);
    column->addWidget(m_note);
    column->addLayout(buttons);
    setDividers(Qt::TopEdge);
    hide();
    new QShortcut(keysOf(DeskKey::Write), m_note, [this] { m_note->setFocus(); });

    connect(m_stop, &ToolButton::clicked, this, &VisitorComposer::stopRequested);
    connect(m_send, &QPushButton::clicked, this, &VisitorComposer::send);
    connect(m_note, &NoteBox::submitted, m_send, &QPushButton::click);
    connect(m_note, &NoteBox::textChanged, this, &VisitorComposer::refresh);
    connect(m_note, &NoteBox::cancelled, this, [this] {
        m_note->clearFocus();
        emit focusReleased();
    });
    connect(&client, &operators::OperatorClient::stateChanged, this, &VisitorComposer::refresh);
    connect(&client, &operators::OperatorClient::requestEnded, this,
            [this](const QString& key) { m_drafts.remove(key); });
}

void VisitorComposer::present(const ShownRequest* shown)
{
    const QString key = shown && !shown->ended ? shown->request.key : QString();
    if (key == m_key)
        return;
    if (m_client.waiting().contains(m_key) && !m_note->note().isEmpty())
        m_drafts.insert(m_key, m_note->toPlainText());
    m_key = key;
    releaseFocus(*this);
    m_problem->hide();
    m_note->setPlainText(m_drafts.take(key));
    m_note->moveCursor(QTextCursor::End);
    setVisible(!key.isEmpty());
    if (key.isEmpty())
        return;
    const QString prompt = operators::teamView(shown->request, m_client.powersOver(key), {}).writePrompt;
    m_note->setPrompt(prompt);
    m_note->setVisible(!prompt.isEmpty());
    m_send->setVisible(!prompt.isEmpty());
    refresh();
}

void VisitorComposer::send()
{
    m_sending = true;
    m_problem->hide();
    refresh();
    m_client.writeToVisitor(m_key, m_note->note(), this, [this, key = m_key](const auto& reply) {
        m_sending = false;
        if (!reply)
            m_problem->showMessage(Banner::Tone::Error,
                                   tr("Your message was not confirmed. %1").arg(reply.error().message));
        else if (key == m_key)
            m_note->clear();
        else
            m_drafts.remove(key);
        refresh();
    });
}

void VisitorComposer::refresh()
{
    const bool isLive = m_client.state() == operators::OperatorClient::State::Live;
    const bool canSend = isLive && !m_sending && !m_note->note().isEmpty();
    if (!canSend && m_send->hasFocus())
        m_note->setFocus();
    m_send->setEnabled(canSend);
    m_note->setReadOnly(m_sending);
}

} // namespace drawbridge::ui
