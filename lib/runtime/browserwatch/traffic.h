#pragma once

#include "lib/base/transport/sse.h"
#include "lib/client/browser/cdpnetwork.h"
#include "lib/trace/entries/requestline.h"

namespace drawbridge::browser {
class Tab;
}

namespace drawbridge::witness {

/// Tells of the WebSockets, event streams and protocol requests of a tab's page as connections with frames. Each has a
/// name of its own, is opened before its first frame, and is closed once. Times are Unix microseconds.
class Traffic : public QObject
{
    Q_OBJECT
public:
    /// The tab must outlive this.
    explicit Traffic(browser::Tab& tab);

signals:
    /// A request that a server or a proxy would record is about to be sent. closed() follows, even if opened() does
    /// not.
    void requested(const QString& name, const drawbridge::trace::Opening& opening);
    void opened(const QString& name, qint64 time, const drawbridge::trace::Opening& opening);
    void framed(const QString& name, qint64 time, drawbridge::trace::Side from, const QByteArray& data, bool binary,
                drawbridge::trace::Implied implied = drawbridge::trace::Implied::None);
    void closed(const QString& name, qint64 time, drawbridge::trace::Side by,
                const drawbridge::trace::Closing& closing);

private:
    /// A socket, or a request that may turn out to be answered with events.
    struct Channel {
        browser::cdp::NetworkRequest request;
        qint64 start = 0;
        bool isEventSource = false;
        /// It is a request of either protocol, and so is recorded however it is answered.
        bool isOfTheProtocols = false;
        bool isAnnounced = false;
        bool isOpen = false;
        bool hasJsonAnswer = false;
        /// How it ends, as far as is known.
        trace::Closing closing{.code = trace::Closing::unknownCode};
        trace::Side closedBy = trace::Side::Client;
        /// Set for a `fetch` stream, whose events the browser does not take apart.
        std::optional<transport::SseReader> reader;
        /// What such a stream began with has been asked for, and must come before its replies and its close.
        bool awaitsContent = false;
        qint64 answered = 0;
        QList<QByteArray> earlyReplies;
        bool hasEnded = false;
    };

    void listenToSockets();
    void listenToStreams();
    void onRequest(const browser::cdp::RequestWillBeSent& event);
    void onResponse(const browser::cdp::ResponseReceived& event);
    bool sendOnOpenStream(const browser::cdp::NetworkRequest& request, qint64 time);
    void askForContent(const QString& name);
    void takeFirstContent(const QString& name, const QByteArray& content);
    void readEvents(const QString& name, const QByteArray& bytes, qint64 time);
    void tellSocketFrame(const browser::cdp::SocketFrameEvent& event, trace::Side from);
    void open(const QString& name, const QString& subprotocol);
    void openRequest(const QString& name);
    void onFinished(const QString& name);
    void onFailed(const browser::cdp::LoadingFailed& event);
    void askForJson(const QString& name);
    void end(const QString& name, qint64 time);
    void close(const QString& name, qint64 time);
    void setWallTime(const browser::cdp::RequestEvent& event);
    qint64 timeOf(const browser::cdp::NetworkEvent& event) const;

    browser::Tab& m_tab;
    QHash<QString, Channel> m_channels;
    /// From the browser's timestamps to Unix seconds.
    double m_timeOffset = 0;
};

} // namespace drawbridge::witness
