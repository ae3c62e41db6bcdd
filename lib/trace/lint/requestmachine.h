#pragma once

#include "lib/trace/entries/requestline.h"
#include "lib/trace/lint/eventhistory.h"
#include "lib/trace/lint/machine.h"

namespace drawbridge::lint {

/// The rules for one HTTP request. Its body and its events go to the machine of its protocol, as a socket's frames do.
/// What differs is judged here: a JSON answer, a status, and a command about a session that streams elsewhere.
class RequestMachine : public Machine
{
    Q_DECLARE_TR_FUNCTIONS(Lint)
public:
    RequestMachine(Journal& journal, EventLogs& logs, Protocol protocol, trace::RequestLine line,
                   std::unique_ptr<Machine> stream);

    void receive(const Frame& frame, Facts& facts) override;
    void receiveForeign(const Frame& frame) override;
    void dropped(const Frame& frame) override;
    QList<Overdue> overdue(qint64 time) const override;
    void closing(const trace::Closing& closing) override;
    void closed(const Place& last, int code) override;
    void finish(qint64 time) override;

private:
    void receiveBody(const Frame& frame, Facts& facts);
    void receiveEvent(const Frame& frame, Facts& facts);
    void receiveAnswer(const Frame& frame, Facts& facts);
    void passOnStop(const Frame& answer, int conversation);

    Journal& m_journal;
    EventLogs& m_logs;
    Protocol m_protocol;
    trace::RequestLine m_line;
    /// Null once it is known that no stream answers the request.
    std::unique_ptr<Machine> m_stream;
    std::optional<Place> m_body;
    /// The turn that the body asked for.
    int m_turn = none;
    bool m_hasEvents = false;
    /// The end of the answer says nothing against the server: it follows an error, or a part that was not recorded.
    bool m_mayEnd = false;
};

} // namespace drawbridge::lint
