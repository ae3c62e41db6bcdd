#include "lib/client/conformance/replay.h"

#include "lib/client/conformance/script.h"
#include "lib/client/conformance/testlink.h"
#include "lib/model/page/bridge.h"
#include "lib/model/page/page.h"
#include "lib/protocol/session/session.h"

#include <QDeadlineTimer>
#include <deque>

namespace drawbridge::conformance {
namespace {

/// One recorded connection, live again.
struct Rerun {
    explicit Rerun(const Script::RecordedConnection& recorded) : recorded(recorded), outline(recorded.protocol) {}

    void hear(const Json& frame)
    {
        outline.add(frame);
        sessionId = frame["session_id"].isString() ? frame["session_id"].string() : sessionId;
        sessionsSeen.insert(sessionId);
        // Nobody will decide it, and stopping withdraws it.
        if (blockTypeOf(frame) == "approval_request")
            line.send(session::serialize(session::Stop{sessionId}));
        if (endsWidgetAnswer(frame))
            awaited.clear();
        if (!isBridgeRequest(frame))
            return;
        const QString slot = outline.slotOf(frame);
        requestIds.insert(slot, frame["req_id"]);
        if (recorded.requests.value(slot)) {
            awaited.insert(slot);
        } else if (!recorded.requests.contains(slot)) {
            page::Page blank;
            line.send(page::answer(blank, frame).value_or(Json()).compact());
        }
    }

    bool isDue(const Script::Step& step) const
    {
        // A server that waits for a reply further down the script would never get to this step's position.
        if (!awaited.isEmpty())
            return true;
        // A reply that was in time is due when its request has come, or can come no more.
        if (recorded.requests.value(step.slot) && !requestIds.contains(step.slot))
            return outline.position()[Outline::Turns].first > step.after[Outline::Turns].first;
        return outline.hasReached(step.after);
    }

    const Script::RecordedConnection& recorded;
    Outline outline;
    TestLink line{{std::bind_front(&Rerun::hear, this)}};
    QString sessionId;
    QSet<QString> sessionsSeen;
    /// By slot.
    QHash<QString, Json> requestIds;
    /// The slots of the requests that wait for their recorded reply.
    QSet<QString> awaited;
    CheckResult outcome;
};

class Replayer
{
    Q_DECLARE_TR_FUNCTIONS(Replay)
public:
    Replayer(transport::Dialer& dialer, const Target& target, Script script)
        : m_dialer(dialer), m_target(target), m_script(std::move(script))
    {}

    Result<Report> run(const StepCounter& progress)
    {
        std::erase_if(m_script.connections, [this](const auto& each) { return !isForTarget(each.second); });
        if (m_script.connections.empty())
            return Error{
                tr("The trace has no connection to replay at this address. It needs one of the widget protocol, "
                   "or one of the session protocol from its beginning.")};
        if (const Result<void> checked = checkCredentials(); !checked)
            return checked.error();

        for (; m_played < m_script.steps.size() && !isCancelled(); ++m_played) {
            if (progress)
                progress(m_played, m_script.steps.size());
            if (const Result<void> played = play(m_script.steps[m_played]); !played)
                return played.error();
        }
        while (!m_ending.empty())
            finishOldest();
        if (isCancelled())
            return Error{tr("The replay was cancelled.")};
        Report report{"replay " + m_target.name()};
        for (const auto& [id, rerun] : m_reruns)
            report.outcomes.append(rerun.outcome);
        return report;
    }

private:
    /// A connection whose script has ended, and that listens for a frame too many while the next ones play.
    struct Ending {
        Rerun* rerun;
        int closeCode;
        QDeadlineTimer quiet;
    };
    static constexpr size_t maxEnding = 32;

    /// An address that ends as one protocol's usually does is for that protocol alone.
    bool isForTarget(const Script::RecordedConnection& connection) const
    {
        const QString path = m_target.url.path();
        return !path.endsWith("/ws") || path.endsWith("/v2/ws") == (connection.protocol == Protocol::Session);
    }

    Result<void> checkCredentials() const
    {
        for (const auto& [id, connection] : m_script.connections) {
            if (connection.protocol == Protocol::Session && m_target.token.isEmpty())
                return Error{tr("The trace has connections of the session protocol. Give a token for them.")};
        }
        return {};
    }

    Result<void> play(const Script::Step& step)
    {
        if (!m_script.connections.contains(step.connection))
            return {};
        while (!m_ending.empty() && (m_ending.size() >= maxEnding || m_ending.front().quiet.hasExpired()))
            finishOldest();
        if (step.kind == trace::EntryKind::Open)
            return open(step.connection);
        Rerun& rerun = m_reruns.at(step.connection);
        if (!rerun.line.waitUntil([&] { return rerun.isDue(step); }, m_target.timeout))
            rerun.line.close();
        if (step.kind != trace::EntryKind::Close)
            send(rerun, step);
        else if (rerun.recorded.isWhole && !rerun.recorded.wasThrownOut)
            m_ending.push_back({&rerun, step.closeCode, QDeadlineTimer(m_target.quiet)});
        else
            finish(rerun, step.closeCode, rerun.recorded.wasThrownOut ? m_target.promptly() : Millis(0));
        return {};
    }

    Result<void> open(trace::ConnectionId id)
    {
        const Script::RecordedConnection& recorded = m_script.connections.at(id);
        Rerun& rerun = m_reruns.try_emplace(id, recorded).first->second;
        const QUrl url = m_target.urlFor(recorded.protocol, QUrl(recorded.opening.url).path(QUrl::FullyEncoded));
        rerun.outcome = {trace::connectionName(id),
                         tr("%1 answers as it did in the recording.").arg(url.path(QUrl::FullyEncoded))};
        transport::DialRequest request{.url = url, .origin = m_target.origin, .caFile = m_target.caFile};
        if (!request.origin && !recorded.opening.origin.isEmpty())
            request.origin = recorded.opening.origin;
        if (!recorded.opening.subprotocol.isEmpty())
            request.subprotocols = {recorded.opening.subprotocol};
        const std::optional<transport::DialError> refusal = rerun.line.open(m_dialer, request);
        if (refusal && m_reruns.size() == 1)
            return Error{refusal->message};
        if (refusal)
            rerun.outcome.note(refusal->message);
        return {};
    }

    void send(Rerun& rerun, const Script::Step& step)
    {
        const Result<Json> parsed = Json::parse(step.data);
        if (step.binary || !parsed || !parsed->isObject())
            return rerun.line.send(step.data, step.binary ? transport::Payload::Binary : transport::Payload::Text);
        Json frame = *parsed;
        if (!step.slot.isEmpty()) {
            rerun.awaited.remove(step.slot);
            if (!rerun.requestIds.contains(step.slot))
                return;
            frame.set("req_id", rerun.requestIds.value(step.slot));
        }
        renewCredentials(frame, rerun.recorded);
        for (const QString& field : Script::idFields(rerun.recorded.protocol))
            remapId(frame, field);
        // What this sets off in a session would reach those that had left it by now.
        const QString sessionId = frame["session_id"].string();
        const auto follows = [&](const Ending& each) { return each.rerun->sessionsSeen.contains(sessionId); };
        while (!sessionId.isEmpty() && std::ranges::any_of(m_ending, follows))
            finishOldest();
        rerun.line.send(frame.compact());
    }

    void renewCredentials(Json& frame, const Script::RecordedConnection& recorded) const
    {
        if (frame.find("widget_key") && !m_target.key.isEmpty() && !recorded.wasRefused)
            frame.set("widget_key", m_target.key);
        if (typeOf(frame) == session::Auth::type)
            frame.set("token", recorded.wasRefused ? QString(trace::maskedText) : m_target.token);
        if (m_target.userToken.isEmpty())
            frame.remove("user_token");
        else if (frame.find("user_token"))
            frame.set("user_token", m_target.userToken);
    }

    /// An id that no server gave stays as it is. One that has no live counterpart yet is left out, so that a capture
    /// which joined a conversation starts a new one.
    void remapId(Json& frame, const QString& field)
    {
        const auto source = m_script.sources.constFind(frame[field].string());
        if (source == m_script.sources.constEnd())
            return;
        QString id;
        if (const auto found = m_reruns.find(source->connection); found != m_reruns.end()) {
            Rerun& giver = found->second;
            if (source->stepsBefore <= m_played)
                giver.line.waitUntil([&] { return giver.outline.hasReached(source->spot); }, m_target.timeout);
            id = giver.outline.idAt(source->spot, source->field);
        }
        if (id.isEmpty())
            frame.remove(field);
        else
            frame.set(field, id);
    }

    void finishOldest()
    {
        const Ending ending = m_ending.front();
        m_ending.pop_front();
        finish(*ending.rerun, ending.closeCode, Millis(ending.quiet.remainingTime()));
    }

    void finish(Rerun& rerun, int closeCode, Millis listening)
    {
        const Script::RecordedConnection& recorded = rerun.recorded;
        std::optional<int> closed;
        if (recorded.wasThrownOut || recorded.isWhole)
            closed = rerun.line.waitForClose(listening);
        rerun.line.close(closeCode);

        for (const QString& difference : recorded.outline.differences(rerun.outline, recorded.isWhole))
            rerun.outcome.note(difference);
        if (recorded.wasThrownOut && closed != transport::closecode::policyViolation)
            rerun.outcome.note(tr("The server no longer closes the connection with 1008."));
        else if (!recorded.wasThrownOut && closed && *closed != closeCode)
            rerun.outcome.note(tr("The server now closes the connection with %1.").arg(*closed));
        rerun.outcome.verdict = rerun.outcome.details.isEmpty() ? Grade::Passed : Grade::Failed;
    }

    transport::Dialer& m_dialer;
    const Target& m_target;
    Script m_script;
    std::map<trace::ConnectionId, Rerun> m_reruns;
    std::deque<Ending> m_ending;
    qsizetype m_played = 0;
};

} // namespace

Result<Report> replay(transport::Dialer& dialer, const Target& target, trace::Recording& recording,
                      const StepCounter& progress)
{
    Result<Script> script = Script::read(recording);
    if (!script)
        return script.error();
    return Replayer(dialer, target, std::move(*script)).run(progress);
}

} // namespace drawbridge::conformance
