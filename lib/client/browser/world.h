#pragma once

#include "lib/client/browser/cdpruntime.h"

namespace drawbridge::browser {

class Tab;

/// Runs ui/web/console in every document of a tab, in a world of its own that the page cannot see, and calls its
/// functions. A call is a record with a `static constexpr auto function` and a `Reply`. What the script tells unasked
/// is a record with a `static constexpr auto event`.
class World : public QObject
{
    Q_OBJECT
public:
    /// How long a call may take, the wait for its document included. The time of an open dialog does not count.
    static constexpr Millis patience{45'000};

    /// The tab must outlive this.
    explicit World(Tab& tab);

    /// Whether a call would begin at once.
    bool isReady() const;

    /// Calls the top document, or the next one while the tab is between two. Calls begin in order, and none is ever
    /// begun twice. `then` is called once, from the event loop, unless `context` is gone by then.
    /// A call that has waited for its document for longer than `longestWait` fails, and is never begun.
    template <class Call>
    void call(const Call& call, QObject* context, std::function<void(const Result<typename Call::Reply>&)> then,
              Millis longestWait = patience)
    {
        using Reply = typename Call::Reply;
        const auto decodeReply = [then = std::move(then)](const Result<Json>& reply) {
            if (!reply)
                return then(reply.error());
            const auto decoded = decode<Reply>(*reply, Keys::Forgiving);
            then(decoded ? Result<Reply>(*decoded) : Result<Reply>(Error{decoded.error().translated()}));
        };
        enqueue(Call::function, encode(call), context, decodeReply, longestWait);
    }

    /// Calls the frame that an event came from, and waits for nothing.
    template <class Call>
    void tell(int frame, const Call& call)
    {
        tellJson(frame, Call::function, encode(call));
    }

    /// Calls `handler` with each such event and the frame that it came from, for as long as `context` lives.
    template <class Event>
    void listen(QObject* context, std::function<void(const Event&, int frame)> handler)
    {
        connect(this, &World::posted, context,
                [handler = std::move(handler)](const QString& event, const Json& fields, int frame) {
                    if (event != QLatin1String(Event::event))
                        return;
                    if (const auto decoded = decode<Event>(fields, Keys::Forgiving))
                        handler(*decoded, frame);
                });
    }

signals:
    /// A new top document has loaded and settled.
    void ready(const QString& language);
    /// For listen().
    void posted(const QString& event, const drawbridge::Json& fields, int frame);

private:
    struct PendingCall {
        QString expression;
        QPointer<QObject> context;
        std::function<void(const Result<Json>&)> then;
        std::unique_ptr<Timer> deadline;
        /// In the time of the tab's clock.
        Millis latestStart{0};
        /// The unique id of the document that it was sent to. Empty while it waits.
        QString sentTo;
        bool hasBegun = false;
    };

    void inject();
    void enqueue(const char* function, const Json& argument, QObject* context,
                 std::function<void(const Result<Json>&)> then, Millis longestWait);
    void tellJson(int frame, const char* function, const Json& argument);
    /// Sends or fails each waiting call, as far as the state of the tab allows.
    void dispatch();
    void sendToDocument(qint64 id, PendingCall& pending);
    void probeSoon();
    void onSent(qint64 id, bool hasBegun);
    void onPost(const cdp::BindingCalled& post);
    void onDocumentLeft();
    void finish(qint64 id, const Result<Json>& result);
    /// A copy, so that calls can be finished while it is walked.
    QList<qint64> pendingIds() const;

    Tab& m_tab;
    /// Our world in the top document.
    cdp::Context m_document;
    /// That document has told us that it is ready.
    bool m_hasSettled = false;
    qint64 m_lastId = 0;
    std::map<qint64, PendingCall> m_pending;
    Timer m_probe;
};

} // namespace drawbridge::browser
