#pragma once

#include "lib/base/core/clock.h"
#include "lib/base/json/codec.h"

#include <QHash>
#include <QPointer>

namespace drawbridge::browser {

/// The reply to a command that tells nothing, and the fields of a command or event that has none.
struct NoFields {
    static void describe(auto&, auto&) {}
};

/// Speaks the DevTools protocol in structs. Each command and event is a record, as in codec.h, with a
/// `static constexpr auto method`; a command whose reply is read also names its `Reply`. The cdp*.h headers
/// declare them. This has no pipe of its own, so its listeners last from one browser to the next.
class DevTools : public QObject
{
    Q_OBJECT
public:
    /// A browser that owes a reply, and gives none for this long, hangs.
    static constexpr Millis patience{20'000};

    explicit DevTools(Clock& clock) : m_watchdog(clock), m_retry(clock) {}

    template <class Command>
    void send(const Command& command)
    {
        sendJson(Command::method, encode(command), {});
    }

    /// Calls `then` once, unless `context` is gone by then. A browser that ends gives an error.
    template <class Command>
    void send(const Command& command, QObject* context,
              std::function<void(const Result<typename Command::Reply>&)> then)
    {
        using Reply = typename Command::Reply;
        const auto decodeReply = [then = std::move(then)](const Result<Json>& reply) {
            then(reply ? Result<Reply>(read<Reply>(*reply)) : Result<Reply>(reply.error()));
        };
        sendJson(Command::method, encode(command), {context, decodeReply});
    }

    /// Calls `handler` for each such event, for as long as `context` lives.
    template <class Event>
    void listen(QObject* context, std::function<void(const Event&)> handler)
    {
        const auto decodeEvent = [handler = std::move(handler)](const Result<Json>& fields) {
            handler(read<Event>(*fields));
        };
        m_listeners[Event::method].append({context, decodeEvent});
    }

    /// Stops waiting for the replies that `context` is owed, so that their lack is no hang. It is told nothing.
    void abandon(const QObject* context);
    /// Later commands go to this session's tab.
    void setSession(const QString& sessionId) { m_session = sessionId; }
    /// While a page waits for a person or a server, it answers nothing, and that is no hang.
    void setExcused(bool excused);
    void receive(const Json& message);
    void open() { m_isOpen = true; }
    /// Fails every command that waits for its reply, and those that are sent until open().
    void close();

signals:
    void written(const drawbridge::Json& message);
    void hung();

private:
    struct Handler {
        QPointer<QObject> context;
        std::function<void(const Result<Json>&)> call;
    };

    struct SentCommand {
        Json message;
        Handler handler;
    };

    /// Browsers differ in the fields that they send, so one that is missing keeps its default.
    template <class T>
    static T read(const Json& fields)
    {
        auto decoded = decode<T>(fields, Keys::Forgiving);
        return decoded ? std::move(*decoded) : T();
    }

    void sendJson(const char* method, Json parameters, Handler handler);
    void receiveReply(qint64 id, const Json& message);
    void receiveEvent(const Json& message);
    void sendAgainSoon(const Json& message);
    /// Tells the handler, from the event loop, that no browser runs.
    void refuse(const Handler& handler);
    /// Starts the time anew in which the oldest waiting command must get its reply.
    void watchOldest();

    QString m_session;
    qint64 m_lastId = 0;
    /// By id, so the oldest comes first.
    std::map<qint64, SentCommand> m_waiting;
    /// Commands that came between two documents, and are about to be sent again.
    QList<Json> m_turnedAway;
    QHash<QString, QList<Handler>> m_listeners;
    Timer m_watchdog;
    Timer m_retry;
    bool m_isOpen = false;
    bool m_isExcused = false;
};

} // namespace drawbridge::browser
