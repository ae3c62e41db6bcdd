#include "lib/client/conformance/sessiondialogue.h"

namespace drawbridge::conformance {

SessionDialogue::SessionDialogue(Examination& examination) : Dialogue(examination)
{
    m_react = [this](const Json& frame) { return react(frame); };
    greeting = await({session::Connected::type});
}

Heard SessionDialogue::await(const QStringList& types, std::optional<Millis> patience)
{
    const auto isAwaited = [&](const Json& frame) {
        return types.contains(typeOf(frame)) || typeOf(frame) == session::ErrorFrame::type;
    };
    return until(isAwaited, patience.value_or(m_examination.target.promptly()));
}

Heard SessionDialogue::turn()
{
    return await({session::MessageStop::type}, m_examination.target.timeout);
}

Heard SessionDialogue::authenticate(const QString& token)
{
    send(session::Auth{token});
    return await({session::AuthOk::type});
}

Heard SessionDialogue::chat(const QString& text)
{
    const QString& agent = m_examination.cases.agentCode;
    send(session::Chat{text, sessionId, agent == "default" ? QString() : agent});
    Heard heard = await({session::Subscribed::type, session::MessageQueued::type}, m_examination.target.timeout);
    if (sessionId.isEmpty())
        sessionId = heard.last["session_id"].string();
    return heard;
}

Heard SessionDialogue::ask(const QString& text)
{
    const Heard answer = chat(text);
    const bool wasAccepted = answer.expect({session::Subscribed::type, session::MessageQueued::type}).passed();
    return wasAccepted ? turn() : answer;
}

Heard SessionDialogue::subscribe(const QString& session, const QString& lastEventId)
{
    sessionId = session;
    send(session::Subscribe{session, lastEventId});
    return await({session::Subscribed::type});
}

bool SessionDialogue::react(const Json& frame)
{
    const QString type = typeOf(frame);
    const QString blockType = blockTypeOf(frame);
    const bool isNewRequest = blockType == session::ApprovalRequestBlock::type &&
                              !m_examination.rejected.contains(frame["content_block"]["approval_key"].text());
    if (isNewRequest)
        m_request = frame;
    if (type == session::BlockStop::type && !m_request.isNull()) {
        reject(m_request);
        m_request = {};
    }
    if (blockType == session::ApprovalResultBlock::type || type == session::MessageStop::type)
        m_deciding.reset();

    // The request may be an operator's to decide. That error is no fault, so the probe does not get it.
    const bool refusesRejection = type == session::ErrorFrame::type && m_deciding;
    if (refusesRejection) {
        send(session::Stop{*m_deciding});
        m_deciding.reset();
    }
    return !refusesRejection;
}

void SessionDialogue::reject(const Json& request)
{
    const Json& block = request["content_block"];
    m_deciding = sessionId.isEmpty() ? request["session_id"].string() : sessionId;
    m_examination.rejected.append(block["approval_key"].text());
    const Decision rejection{DecisionKind::Reject, {}, "Rejected by a conformance check."};
    const qsizetype actions = std::max<qsizetype>(1, block["actions"].items().size());
    send(session::ApprovalFrame{*m_deciding, block["approval_key"].string(), QList<Decision>(actions, rejection)});
}

} // namespace drawbridge::conformance
