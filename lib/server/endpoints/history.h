#pragma once

#include "lib/server/endpoints/httpcall.h"
#include "lib/server/endpoints/session.h"

namespace drawbridge::server {

/// Answers GET /v2/sessions/{id}/history with the session as it is now, a message at a time and at the client's pace.
/// It belongs to the call.
class HistoryStream : public QObject
{
    Q_OBJECT
public:
    /// Throws SqlError, before anything is sent. A later failure cuts the answer off.
    HistoryStream(HttpCall* call, const Session& session, Database& database);

private:
    void pump();
    void writeNext();

    HttpCall& m_call;
    store::MessageCursor m_messages;
    QString m_runningTurn;
    /// The members that follow the messages.
    Json m_rest;
    qint64 m_count = 0;
    bool m_pumpPosted = false;
};

} // namespace drawbridge::server
