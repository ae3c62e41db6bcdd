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
    /// It then gets the requests in place of the page.
    void setResponder(Responder responder) { m_responder = std::move(responder); }

    /// `frame` is `request` as it was read. `offer` is the settings of the message whose turn this is.
    void handle(const widget::ServerFrame& frame, Json request, const Settings& offer);
    void endTurn();
    /// Replies that are still owed would go to a socket that never asked.
    void forgetCalls() { ++m_generation; }

private:
    /// The tasks of one request, within an Activity.
    struct Span {
        ItemId activity = 0;
        qsizetype first = 0;
        qsizetype count = 0;
    };

    QStringList captionsOf(const widget::ServerFrame& frame) const;
    Span show(const QStringList& captions);
    void showStep(const Span& span, int index, const QString& caption);
    void showReply(const Span& span, const Json& reply);
    void showFailure(const Span& span, const QString& problem);

    BridgedPage* m_page;
    Transcript& m_transcript;
    ReconnectingSocket& m_connection;
    Responder m_responder;
    ItemId m_activity = 0;
    int m_generation = 0;
};

} // namespace drawbridge::client
