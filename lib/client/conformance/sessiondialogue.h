#pragma once

#include "lib/client/conformance/examination.h"
#include "lib/protocol/session/session.h"

namespace drawbridge::conformance {

/// A probe's client of the session protocol. It rejects every approval request, and stops a turn whose request it may
/// not decide.
class SessionDialogue : public Dialogue
{
public:
    /// Connects, and waits for the greeting.
    explicit SessionDialogue(Examination& examination);

    Heard greeting;
    QString sessionId;

    void send(const session::ClientFrame& frame) { link().send(session::serialize(frame)); }
    /// Waits for a frame of one of these types, or an error. By default it waits as for an answer that needs no model.
    Heard await(const QStringList& types, std::optional<Millis> patience = {});
    /// Waits for the end of a turn.
    Heard turn();

    Heard authenticate(const QString& token);
    /// Sends a chat frame, and waits only until the server has accepted it.
    Heard chat(const QString& text);
    /// Sends a chat frame, and waits for the end of its turn.
    Heard ask(const QString& text);
    Heard subscribe(const QString& session, const QString& lastEventId);

private:
    bool react(const Json& frame);
    void reject(const Json& request);

    /// The start of an approval_request block that has not ended yet.
    Json m_request;
    /// The session whose request was rejected, until the server has taken the rejection.
    std::optional<QString> m_deciding;
};

/// A client that has sent `auth`. If the server did not let it in, what the probe does next fails, and says how.
class SignedInDialogue : public SessionDialogue
{
public:
    explicit SignedInDialogue(Examination& examination) : SessionDialogue(examination)
    {
        authenticate(examination.target.token);
    }
};

} // namespace drawbridge::conformance
