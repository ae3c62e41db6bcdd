#pragma once

#include "lib/base/transport/link.h"
#include "lib/server/endpoints/admission.h"
#include "lib/server/tools/pagetools.h"

#include <QPointer>

namespace drawbridge::server {

/// An operator's note, as a part of a widget's answer.
QString asParagraph(const QString& note);
/// What the visitor reads while a call of that tool waits for a person. It may be empty.
QString waitingTextFor(const workspace::Workspace& workspace, const QString& tool, const QString& language);

/// A frame as it goes to a widget: in the workspace's dialect, if that is to be spoken.
QByteArray textForWidget(const widget::ServerFrame& frame, const engine::Engine& engine);

/// Says one turn in the widget protocol's frames.
class WidgetTurn : public QObject, public engine::TurnListener, public std::enable_shared_from_this<WidgetTurn>
{
    Q_OBJECT
public:
    struct Outlet {
        /// Takes every frame but the last. Null for POST /message, which streams nothing and has no page.
        transport::Link* link = nullptr;
        std::function<QString()> nextRequestId;
        /// Takes the last frame, from the event loop, once the turn is in the store.
        std::function<void(const widget::ServerFrame&)> answer;
        /// What the socket has learnt of its page's secrets. Null where `link` is.
        std::shared_ptr<tools::SensitiveValues> sensitive;
    };

    WidgetTurn(engine::Engine& engine, const widget::Message& message, Admitted admitted, Outlet outlet);

    /// `sentAt` is for a message that has waited outside the engine.
    void run(std::optional<qint64> sentAt = {});
    /// The client has gone: the outlet is not used again. Gives true if the turn goes on without it.
    bool leave();
    /// The same, but the turn ends even if its request could keep waiting.
    void cancel(Withdrawal why);
    const QString& conversationId() const { return m_admitted.conversation->record.id; }
    tools::PageTools* pageTools() { return m_page ? &*m_page : nullptr; }

private:
    bool wantsLanguage() const override { return true; }
    void started(const store::TurnRecord& record) override;
    void languageChanged(const QString& language) override;
    void thought(QByteArrayView utf8) override;
    void said(QByteArrayView utf8) override;
    void attached(const workspace::AnswerExtras& extras) override { m_extras.add(extras); }
    void toolCalled(const ToolCall& call, const QString& title) override;
    void approvalRequested(const ApprovalRequest& request) override;
    void operatorWrote(const QString& text) override;
    void approvalEnded(const AuditRecord&) override { withdrawText(); }
    void ended(const store::TurnRecord& record, const engine::TurnEnd& end) override;
    bool isCongested() const override { return m_isOutOfRoom || (m_outlet.link && m_outlet.link->isCongested()); }
    engine::PageBridge* page() override { return m_isAlone ? nullptr : pageTools(); }

    void send(const widget::ServerFrame& frame);
    void sendText(QByteArrayView head, QByteArrayView utf8);
    void withdrawText();
    void announceLanguage();
    void announceText();
    widget::ServerFrame lastFrame(const QString& messageId, const engine::TurnEnd& end);
    widget::Done makeDone(const QString& messageId, const engine::TurnEnd& end);
    void answerOnceKept(std::function<widget::ServerFrame()> make);

    engine::Engine& m_engine;
    Admitted m_admitted;
    Outlet m_outlet;
    QString m_message;
    QPointer<engine::Turn> m_turn;
    std::optional<tools::PageTools> m_page;

    QString m_language;
    QString m_announcedLanguage;
    bool m_languageDue = true;
    bool m_speakableDue;
    /// The text since the last tool call, which `done` repeats.
    QByteArray m_answer;
    /// What operators have written to the visitor. It stays at the head of the answer, whatever else is withdrawn.
    QByteArray m_notes;
    /// The turn goes on, and its client and page have gone.
    bool m_isAlone = false;
    workspace::AnswerExtras m_extras;
    transport::Allowance::Share m_answerShare{m_admitted.answers};
    /// The server has no room for more of its answer, so the turn is about to fail.
    bool m_isOutOfRoom = false;
};

} // namespace drawbridge::server
