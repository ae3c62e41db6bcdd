#pragma once

#include "lib/server/endpoints/presence.h"
#include "lib/server/endpoints/widgetturn.h"

namespace drawbridge::server {

/// One connection to /ws. Frames carry no ids, so this gives each its one answer in the order of arrival.
/// It deletes itself when the connection ends.
class WidgetSocket : public QObject
{
    Q_OBJECT
public:
    static constexpr size_t maxUnanswered = 1000;
    static constexpr qsizetype maxWaitingBytes = 16 << 20;
    /// A close with this reason is the visitor's own Stop, which also withdraws a request with `keep_waiting`.
    static constexpr QStringView stopReason = u"stop";

    WidgetSocket(std::unique_ptr<transport::Link> link, Admission& admission, QObject* parent);
    ~WidgetSocket() override;

private:
    struct Unadmitted {
        widget::Message message;
        qsizetype bytes;
        qint64 sentAt;
        bool hasAskedForKeys = false;
    };
    /// An answer that is ready to send, or a message.
    using Waiting = std::variant<QByteArray, Unadmitted>;

    void receive(const QByteArray& bytes, transport::Payload payload);
    void receiveAuthenticated(const Json& json, qsizetype bytes);
    void enqueue(const Unadmitted& next);
    void showToApprovers(const Unadmitted& next);
    void answerInOrder(const widget::ServerFrame& frame);
    void advance();
    bool awaitKeys();
    void begin(const Unadmitted& next);
    void keepAlive();
    void leave(const transport::Closure& closure = {});
    void queueInTheEngine(const Unadmitted& next, const QString& conversationId);

    std::unique_ptr<transport::Link> m_link;
    Admission& m_admission;
    std::deque<Waiting> m_waiting;
    int m_waitingMessages = 0;
    /// Messages that there was no room for during the present turn.
    qint64 m_refusedMessages = 0;
    qsizetype m_waitingBytes = 0;
    std::shared_ptr<WidgetTurn> m_turn;
    /// The first waiting message needs a key that is being fetched, and all behind it wait too.
    bool m_awaitsKeys = false;
    Presence m_presence;
    std::shared_ptr<tools::SensitiveValues> m_sensitive = std::make_shared<tools::SensitiveValues>();
    qint64 m_requests = 0;
    Timer m_heartbeat;
};

} // namespace drawbridge::server
