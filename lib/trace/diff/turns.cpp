#include "lib/trace/diff/turns.h"

#include "lib/trace/diff/steadyframes.h"
#include "lib/trace/diff/turndraft.h"
#include "lib/trace/lint/analyzer.h"
#include "lib/trace/recording/recording.h"

#include <QCoreApplication>
#include <deque>
#include <unordered_set>

namespace drawbridge::diff {
namespace {

/// The other frames only keep a connection going, come by the clock, or show in the events that they cause.
bool isCompared(const trace::Entry& entry, FrameType type)
{
    using trace::Implied;
    if (entry.implied == Implied::Request || entry.implied == Implied::Answer || entry.implied == Implied::History)
        return false;
    constexpr std::array leftOut{FrameClass::Handshake,  FrameClass::Heartbeat, FrameClass::Command,
                                 FrameClass::Acceptance, FrameClass::Tick,      FrameClass::Notice};
    return type != FrameType::ProactiveNone && std::ranges::find(leftOut, classOf(type)) == leftOut.end();
}

Json contentOf(const trace::Entry& entry)
{
    if (entry.binary)
        return Json::Object{{"bytes", QString::fromLatin1(entry.data.toByteArray().toBase64())}};
    const Result<Json> parsed = Json::parse(entry.data);
    return parsed && parsed->isObject() ? *parsed : Json::Object{{"text", textFromUtf8(entry.data)}};
}

/// Sorts the frames of a trace into turns. Lint tells which turn a frame is of, as far as one connection shows that.
class TurnReader
{
    Q_DECLARE_TR_FUNCTIONS(Diff)
public:
    explicit TurnReader(const widget::Dialect& dialect) : m_dialect(dialect), m_analyzer(dialect) {}

    Result<QList<Turn>> read(trace::Recording& recording, const Progress& progress)
    {
        constexpr qint64 entriesBetweenReports = 1024;
        bool isCancelled = false;
        const Result<void> scanned = recording.scan([&](qint64 number, const trace::Entry& entry) {
            feed(entry);
            if (progress && number % entriesBetweenReports == 0)
                isCancelled = !progress(double(number) / double(recording.entryCount()));
            return !isCancelled;
        });
        if (!scanned)
            return scanned.error();
        if (isCancelled)
            return Error{tr("The comparison was cancelled.")};
        QList<Turn> turns = finish();
        if (turns.isEmpty())
            return Error{tr("it has no turn of the widget protocol or the session protocol")};
        return turns;
    }

private:
    struct Draft {
        TurnDraft turn;
        /// In lint's analysis.
        int span = lint::none;
    };
    struct Peer {
        bool isRequest = false;
        ElementNames names;
        Draft* latest = nullptr;
    };
    /// Several connections may follow one session, and each event counts on the first that shows it.
    struct SessionTurns {
        Draft* running = nullptr;
        /// Those whose message was taken, in order.
        std::deque<Draft*> accepted;
    };

    void feed(const trace::Entry& entry)
    {
        const lint::Facts facts = m_analyzer.feed(entry);
        if (entry.kind == trace::EntryKind::Open)
            m_peers[entry.connection].isRequest = trace::Opening::read(entry).isRequest();
        else if (entry.kind == trace::EntryKind::Close)
            m_peers.remove(entry.connection);
        if (!entry.isFrame())
            return;
        const qint64 number = m_frames++;
        if (!facts.protocol || !entry.wasDelivered())
            return;

        Json content = widget::inOurWords(contentOf(entry), m_dialect);
        if (classOf(facts.type) == FrameClass::Acceptance && m_bySpan.contains(facts.turn))
            sessionOf(entry, content).accepted.push_back(m_bySpan[facts.turn]);
        if (!isCompared(entry, facts.type) || isRepeat(facts.type, content))
            return;

        Peer& peer = m_peers[entry.connection];
        if (isBridgeRequest(facts.type) || isBridgeReply(facts.type) || facts.type == FrameType::Done)
            content = peer.names.rename(content);
        Draft& draft = isEvent(facts.type) ? draftOfEvent(facts, sessionOf(entry, content)) : draftOf(facts, peer);
        if (facts.type != FrameType::ProactiveTeaser)
            peer.latest = &draft;
        if (peer.isRequest && facts.type == FrameType::Message)
            draft.turn.markPosted();
        const bool isDeclared = classOf(facts.type) != FrameClass::Undeclared;
        const QString kind = isDeclared ? QString(typeName(facts.type)) : content["type"].string();
        draft.turn.add(facts.type, {entry.from, kind.isEmpty() ? "?" : kind, content, number});
    }

    SessionTurns& sessionOf(const trace::Entry& entry, const Json& content)
    {
        const Json& id = content["session_id"];
        return m_sessions[id.isNull() ? trace::connectionName(entry.connection) : id.text()];
    }

    /// An event comes again in a replay, and a teaser with each tick.
    bool isRepeat(FrameType type, const Json& content)
    {
        QString identity;
        if (type == FrameType::ProactiveTeaser)
            identity = content.text();
        else if (isEvent(type) && !content["event_id"].isNull())
            identity = Json(Json::Array{content["session_id"], content["message_id"], content["event_id"]}).text();
        return !identity.isEmpty() && !m_seen.insert(qHash(identity)).second;
    }

    Draft& draftOfSpan(int span)
    {
        if (Draft* known = m_bySpan.value(span))
            return *known;
        Draft& draft = m_drafts.emplace_back(Draft{.span = span});
        if (span != lint::none)
            m_bySpan.insert(span, &draft);
        return draft;
    }

    /// A frame that is of no turn goes with the turn before it.
    Draft& draftOf(const lint::Facts& facts, const Peer& peer)
    {
        const bool standsAlone = isVisitorMessage(facts.type) || facts.type == FrameType::ProactiveTeaser;
        if (facts.turn == lint::none && peer.latest && !standsAlone)
            return *peer.latest;
        return draftOfSpan(facts.turn);
    }

    Draft& draftOfEvent(const lint::Facts& facts, SessionTurns& session)
    {
        if (session.running && facts.type != FrameType::MessageStart)
            return *session.running;
        while (!session.accepted.empty() && session.accepted.front()->turn.hasEvents())
            session.accepted.pop_front();
        // Lint knows no message for a turn that another connection asked for.
        const bool isAskedElsewhere = !m_bySpan.contains(facts.turn) && !session.accepted.empty();
        session.running = isAskedElsewhere ? session.accepted.front() : &draftOfSpan(facts.turn);
        return *session.running;
    }

    /// How conversations interleave is a matter of timing, so each one's turns are put together.
    QList<Turn> finish()
    {
        m_analyzer.finish();
        QList<QList<Turn>> conversations;
        QHash<int, qsizetype> places;
        for (Draft& draft : m_drafts) {
            if (draft.turn.isEmpty())
                continue;
            const int conversation = m_analyzer.analysis().turns.value(draft.span).conversation;
            if (conversation == lint::none || !places.contains(conversation)) {
                places.insert(conversation, conversations.size());
                conversations.emplaceBack();
            }
            conversations[places[conversation]].append(draft.turn.finish());
        }
        QList<Turn> turns;
        for (const QList<Turn>& conversation : std::as_const(conversations))
            turns += conversation;
        return turns;
    }

    const widget::Dialect& m_dialect;
    lint::Analyzer m_analyzer;
    qint64 m_frames = 0;
    /// A deque, since the members below point into it.
    std::deque<Draft> m_drafts;
    QHash<int, Draft*> m_bySpan;
    QHash<trace::ConnectionId, Peer> m_peers;
    QHash<QString, SessionTurns> m_sessions;
    std::unordered_set<size_t> m_seen;
};

} // namespace

Result<QList<Turn>> readTurns(trace::Recording& recording, const widget::Dialect& dialect, const Progress& progress)
{
    return TurnReader(dialect).read(recording, progress);
}

} // namespace drawbridge::diff
