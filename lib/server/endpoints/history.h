#pragma once

#include "lib/base/core/postedcall.h"
#include "lib/server/endpoints/httpcall.h"
#include "lib/server/endpoints/session.h"

namespace drawbridge::server {

/// Answers GET /v2/sessions/{id}/history with the session as it is now, a message at a time and at the client's pace.
/// It belongs to the call.
class HistoryStream : public QObject
{
    Q_OBJECT
public:
    /// After an error nothing has been sent. A later failure cuts the answer off.
    static Result<void> begin(HttpCall* call, const Session& session, store::Store& store);

private:
    HistoryStream(HttpCall* call, const Session& session, store::Store& store, store::MessageCursor messages);
    void pump();
    Result<void> writeNext();
    void write(const store::MessageRecord& message);

    HttpCall& m_call;
    store::Store& m_store;
    store::MessageCursor m_messages;
    QString m_runningTurn;
    /// The members that follow the messages.
    Json m_rest;
    qint64 m_count = 0;
    PostedCall m_pumpSoon{this, [this] { pump(); }};
};

} // namespace drawbridge::server
