#pragma once

#include "lib/base/transport/sse.h"
#include "lib/client/browser/cdpnetwork.h"
#include "lib/trace/entries/entry.h"

namespace drawbridge::browser {
class Tab;
}

namespace drawbridge::witness {

/// Tells of the WebSockets and event streams of a tab's page as connections with frames. Each has a name of its own,
/// is opened before its first frame, and is closed once. Times are Unix microseconds.
class Traffic : public QObject
{
    Q_OBJECT
public:
    /// The tab must outlive this.
    explicit Traffic(browser::Tab& tab);

signals:
    void opened(const QString& name, qint64 time, const drawbridge::trace::Opening& opening);
    void framed(const QString& name, qint64 time, drawbridge::trace::Side from, const QByteArray& data, bool binary);
    void closed(const QString& name, qint64 time);

private:
    /// A socket, or a request that may turn out to be answered with events.
    struct Channel {
        browser::cdp::NetworkRequest request;
        qint64 start = 0;
        bool isEventSource = false;
        bool isOpen = false;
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
