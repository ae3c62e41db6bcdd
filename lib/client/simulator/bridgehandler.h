#pragma once

#include "lib/client/simulator/bridgedpage.h"
#include "lib/client/simulator/reconnectingsocket.h"
#include "lib/client/simulator/transcript.h"

namespace drawbridge::client {

/// Passes bridge requests to a page, within what the message offered, and shows them in the transcript.
class BridgeHandler : public QObject
{
    Q_OBJECT
public:
    BridgeHandler(BridgedPage& page, Transcript& transcript, ReconnectingSocket& connection);

    void setPage(BridgedPage& page) { m_page = &page; }
    /// A responder gets the requests in place of the page. An empty one gives them back to the page.
    void setResponder(Responder responder) { m_responder = std::move(responder); }

    /// `frame` is `request` as it was read. `offer` is the settings of the message whose turn this is.
    void handle(const widget::ServerFrame& frame, Json request, const Settings& offer);
    void endTurn();
    /// Call it when the socket ends, or the replies that are still owed would go to a socket that never asked.
    void forgetCalls() { ++m_generation; }

private:
    /// The tasks of one request, within an Activity.
    struct TaskRange {
        ItemId activity = 0;
        qsizetype first = 0;
        qsizetype count = 0;
    };

    QStringList captionsOf(const widget::ServerFrame& frame) const;
    TaskRange show(const QStringList& captions);
    void showStep(const TaskRange& range, int index, const QString& caption);
    void showReply(const TaskRange& range, const Json& reply);
    void showFailure(const TaskRange& range, const QString& problem);

    BridgedPage* m_page;
    Transcript& m_transcript;
    ReconnectingSocket& m_connection;
    Responder m_responder;
    ItemId m_activity = 0;
    /// Counts the calls of forgetCalls().
    int m_generation = 0;
};

} // namespace drawbridge::client
