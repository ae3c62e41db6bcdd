#include "lib/client/conformance/replay.h"

#include "lib/client/conformance/rawframes.h"
#include "lib/client/conformance/script.h"
#include "lib/client/conformance/testlink.h"
#include "lib/client/conformance/waiting.h"
#include "lib/model/page/bridge.h"
#include "lib/model/page/page.h"
#include "lib/protocol/session/session.h"

#include <QDeadlineTimer>
#include <deque>

namespace drawbridge::conformance {
namespace {

/// One recorded connection, live again.
struct Rerun {
    Rerun(const Script::RecordedConnection& recorded, const widget::Dialect& dialect)
        : recorded(recorded), outline(recorded.protocol), link({std::bind_front(&Rerun::hear, this)}, dialect)
    {}

    void hear(const Json& frame)
    {
        // A request has no handshake, so the one of the link that replays it is not compared.
        const bool isHandshake = classOf(frameTypeOf(frame, Side::Server)) == FrameClass::Handshake;
        if (isHandshake && recorded.opening.isRequest()) {
            ++handshakeFrames;
            return;
        }
        outline.add(frame);
        if (frame["session_id"].isString())
            sessionId = frame["session_id"].string();
        sessionsSeen.insert(sessionId);
        // A replay decides no approval request, and stopping the turn withdraws it.
        if (blockTypeOf(frame) == session::ApprovalRequestBlock::type)
            link.send(session::serialize(session::Stop{sessionId}));
        if (endsWidgetAnswer(frame))
            awaited.clear();
        if (!isBridgeRequest(frame))
            return;
        const QString slot = outline.slotOf(frame);
        requestIds.insert(slot, frame["req_id"]);
        const bool wasAnsweredInTime = recorded.requests.value(slot);
        if (wasAnsweredInTime) {
            awaited.insert(slot);
        } else if (!recorded.requests.contains(slot)) {
            // The recording has no reply to a request that is new, so an empty page answers it.
            page::Page blank;
            link.send(page::answer(blank, frame).value_or(Json()).compact());
        }
    }

    /// Whether the server has come as far as it had when the recorded client took this step.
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
    TestLink link;
    int handshakeFrames = 0;
    QString sessionId;
    QSet<QString> sessionsSeen;
    /// By slot.
    QHash<QString, Json> requestIds;
    /// The slots of the requests that wait for their recorded reply.
    QSet<QString> awaited;
    CheckResult outcome;
};

/// Plays a script's steps in order, each on its own connection.
class Replayer
{
    Q_DECLARE_TR_FUNCTIONS(Replay)
public:
    Replayer(transport::Dialer& dialer, const Target& target, Script script, Compared compared)
        : m_dialer(dialer), m_target(target), m_script(std::move(script)), m_compared(compared)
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
        while (!m_lingering.empty())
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
    struct Lingering {
        Rerun* rerun;
        int closeCode;
        QDeadlineTimer quiet;
    };
    static constexpr size_t maxLingering = 32;

    /// An address that ends as one protocol's usually does is for that protocol alone.
    bool isForTarget(const Script::RecordedConnection& connection) const
    {
        if (m_target.isOverHttp()) {
            // What a socket does before it uses a session has no counterpart over HTTP.
            const bool isMoreThanHandshake = connection.usedSession && !connection.wasThrownOut;
            return connection.protocol == Protocol::Session && (connection.opening.isRequest() || isMoreThanHandshake);
        }
        const QString path = m_target.url.path();
        if (path.endsWith("/v2/ws"))
            return connection.protocol == Protocol::Session;
        if (path.endsWith("/ws"))
            return connection.protocol == Protocol::Widget;
        return true;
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
        while (!m_lingering.empty() && (m_lingering.size() >= maxLingering || m_lingering.front().quiet.hasExpired()))
            finishOldest();
        if (step.kind == trace::EntryKind::Open)
            return open(step.connection);
        Rerun& rerun = m_reruns.at(step.connection);
        const bool isDue = rerun.link.waitUntil([&] { return rerun.isDue(step); }, m_target.timeout);
        if (!isDue)
            rerun.link.close();
        if (step.kind == trace::EntryKind::Close)
            close(rerun, step.closeCode);
        else
            send(rerun, step);
        return {};
    }

    void close(Rerun& rerun, int closeCode)
    {
        if (rerun.recorded.wasThrownOut)
            finish(rerun, closeCode, m_target.promptly());
        else if (rerun.recorded.isWhole)
            m_lingering.push_back({&rerun, closeCode, QDeadlineTimer(m_target.quiet)});
        else
            finish(rerun, closeCode, Millis(0));
    }

    QUrl urlFor(const Script::RecordedConnection& recorded) const
    {
        QUrl url = m_target.urlFor(recorded.protocol, QUrl(recorded.opening.url).path(QUrl::FullyEncoded));
        // With no path given, a request is replayed as a request.
        if (recorded.opening.isRequest() && !m_target.hasPath())
            url.setScheme(url.scheme().replace("ws", "http"));
        return url;
    }

    /// Does for a recorded request what its Authorization header did.
    void signIn(Rerun& rerun) const
    {
        rerun.link.waitUntil([&] { return rerun.handshakeFrames >= 1; }, m_target.promptly());
        const QString token = rerun.recorded.wasRefused ? QString(trace::maskedText) : m_target.token;
        rerun.link.send(session::serialize(session::Auth{token}));
        rerun.link.waitUntil([&] { return rerun.handshakeFrames >= 2; }, m_target.promptly());
    }

    Result<void> open(trace::ConnectionId id)
    {
        const Script::RecordedConnection& recorded = m_script.connections.at(id);
        Rerun& rerun = m_reruns.try_emplace(id, recorded, m_target.dialect).first->second;
        const QUrl url = urlFor(recorded);
        rerun.outcome = {trace::connectionName(id),
                         tr("%1 answers as it did in the recording.").arg(url.path(QUrl::FullyEncoded))};
        transport::DialRequest request{.url = url, .origin = m_target.origin, .caFile = m_target.caFile};
        if (!request.origin && !recorded.opening.origin.isEmpty())
            request.origin = recorded.opening.origin;
        if (!recorded.opening.subprotocol.isEmpty())
            request.subprotocols = {recorded.opening.subprotocol};
        const Result<void, transport::DialError> opened = rerun.link.open(m_dialer, request);
        if (opened && recorded.opening.isRequest())
            signIn(rerun);
        if (opened)
            return {};
        // When not even the first connection opens, there is nothing to compare.
        if (m_reruns.size() == 1)
            return Error{opened.error().message};
        rerun.outcome.note(opened.error().message);
        return {};
    }

    void send(Rerun& rerun, const Script::Step& step)
    {
        const Result<Json> parsed = Json::parse(step.data);
        if (step.binary || !parsed || !parsed->isObject())
            return rerun.link.sendAsItIs(step.data,
                                         step.binary ? transport::Payload::Binary : transport::Payload::Text);
        const Json ours = widget::inOurWords(*parsed, m_target.dialect);
        // A page that was recorded in the dialect would lose whatever that has no word for, if it were put back.
        const bool staysAsRecorded = !step.slot.isEmpty() && ours != *parsed;
        Json frame = staysAsRecorded ? *parsed : ours;
        if (!step.slot.isEmpty()) {
            rerun.awaited.remove(step.slot);
            if (!rerun.requestIds.contains(step.slot))
                return;
            frame.set("req_id", rerun.requestIds.value(step.slot));
        }
        renewCredentials(frame, rerun.recorded);
        for (const QString& field : Script::idFields(rerun.recorded.protocol))
            remapId(frame, field);
        // The events that this frame sets off would also reach a lingering connection of the same session, which had
        // closed by now in the recording.
        const QString sessionId = frame["session_id"].string();
        const auto follows = [&](const Lingering& each) { return each.rerun->sessionsSeen.contains(sessionId); };
        while (!sessionId.isEmpty() && std::ranges::any_of(m_lingering, follows))
            finishOldest();
        if (staysAsRecorded)
            rerun.link.sendAsItIs(frame.compact());
        else
            rerun.link.send(frame.compact());
    }

    void renewCredentials(Json& frame, const Script::RecordedConnection& recorded) const
    {
        if (frame.find("widget_key") && !m_target.key.isEmpty() && !recorded.wasRefused)
            frame.set("widget_key", m_target.key);
        // A connection that was refused gets a bad token again.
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
                giver.link.waitUntil([&] { return giver.outline.hasReached(source->spot); }, m_target.timeout);
            id = giver.outline.idAt(source->spot, source->field);
        }
        if (id.isEmpty())
            frame.remove(field);
        else
            frame.set(field, id);
    }

    void finishOldest()
    {
        const Lingering lingering = m_lingering.front();
        m_lingering.pop_front();
        finish(*lingering.rerun, lingering.closeCode, Millis(lingering.quiet.remainingTime()));
    }

    /// Listens a little longer, closes the connection, and compares it with the recorded one.
    void finish(Rerun& rerun, int closeCode, Millis listening)
    {
        const Script::RecordedConnection& recorded = rerun.recorded;
        std::optional<int> closed;
        if (recorded.wasThrownOut || recorded.isWhole)
            closed = rerun.link.waitForClose(listening);
        rerun.link.close(closeCode);

        const Outline::Comparison comparison{
            .isWhole = recorded.isWhole, .values = m_compared == Compared::Values, .handshake = !m_target.isOverHttp()};
        for (const QString& difference : recorded.outline.differences(rerun.outline, comparison))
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
    Compared m_compared;
    std::map<trace::ConnectionId, Rerun> m_reruns;
    std::deque<Lingering> m_lingering;
    qsizetype m_played = 0;
};

} // namespace

Result<Report> replay(transport::Dialer& dialer, const Target& target, trace::Recording& recording, Compared compared,
                      const StepCounter& progress)
{
    Result<Script> script = Script::read(recording, target.dialect);
    if (!script)
        return script.error();
    return Replayer(dialer, target, std::move(*script), compared).run(progress);
}

} // namespace drawbridge::conformance
