#include "lib/server/agents/modelhistory.h"

#include "lib/server/agents/modelmessages.h"
#include "lib/server/engine/files.h"

namespace drawbridge::agents {
namespace {

/// A result that is cut shorter than this is of little use.
constexpr qsizetype leastDataCharacters = 1000;

qint64 weightOfAll(const QList<store::MessageRecord>& messages)
{
    qint64 weight = 0;
    for (const store::MessageRecord& message : messages)
        weight += weightOf(message);
    return weight;
}

bool hasImageOrPdf(const store::MessageRecord& message)
{
    return std::ranges::any_of(message.attachments,
                               [](const store::Attachment& file) { return engine::isImageOrPdf(file.mimeType); });
}

} // namespace

ModelHistory::ModelHistory(const engine::Prompt& prompt, std::optional<qint64> room) : m_turn(prompt.turn), m_room(room)
{
    if (prompt.screen)
        m_screen = prompt.screen->content;
}

Result<void> ModelHistory::readEarlier(const engine::EarlierTurns::Reader& read, const QString& model,
                                       const RefusalMemory& refused)
{
    if (m_room) {
        while (weightOfAll(preparedTurn()) > *m_room) {
            if (!shortenData())
                break;
        }
    }

    qint64 roomLeft = m_room ? *m_room - weightOfAll(preparedTurn()) : defaultCharacters;
    Result<QList<store::MessageRecord>> earlier = read([&](store::MessageRecord& message) {
        if (refused.contains(model, {Omission::Kind::TurnAndAllBefore, message.turnId}))
            return false;
        prepareForModel(message, maxEarlierResultCharacters, maxResultCharacters);
        // Signed thinking is checked against all before it, and the screens of earlier turns are not kept.
        message.native = {};
        roomLeft -= weightOf(message);
        return roomLeft >= 0;
    });
    if (!earlier)
        return earlier.error();
    m_earlier = std::move(*earlier);
    m_earlier.removeIf([&](const store::MessageRecord& message) {
        return refused.contains(model, {Omission::Kind::Turn, message.turnId});
    });

    for (const store::MessageRecord& message : m_earlier + m_turn) {
        if (hasImageOrPdf(message) && refused.contains(model, {Omission::Kind::FilesOfMessage, message.id}))
            m_messagesWithRefusedFiles.insert(message.id);
    }
    return {};
}

QList<store::MessageRecord> ModelHistory::preparedTurn() const
{
    QList<store::MessageRecord> turn = m_turn;
    for (store::MessageRecord& message : turn)
        prepareForModel(message, m_mostData, m_mostData);
    if (m_screen)
        addScreen(turn.first(), *m_screen, m_mostData);
    return turn;
}

QList<store::MessageRecord> ModelHistory::messages() const
{
    QList<store::MessageRecord> all = m_earlier + preparedTurn();
    for (store::MessageRecord& message : all) {
        if (m_messagesWithRefusedFiles.contains(message.id) || m_messagesWithSuspectFiles.contains(message.id))
            replaceFilesWithNotes(message);
    }
    makeCallIdsUnique(all);
    return all;
}

qint64 ModelHistory::earlierWeight() const
{
    return weightOfAll(m_earlier);
}

qsizetype ModelHistory::longestData() const
{
    qsizetype longest = m_screen ? m_screen->size() : 0;
    for (const store::MessageRecord& message : m_turn) {
        if (message.role == store::Role::Tool)
            longest = std::max(longest, message.text.size());
        for (const store::Attachment& file : message.attachments) {
            if (!engine::isImageOrPdf(file.mimeType))
                longest = std::max(longest, file.base64.size() / 4 * 3);
        }
    }
    return std::min(longest, m_mostData);
}

bool ModelHistory::leaveOutFiles()
{
    QStringList withFiles;
    for (const store::MessageRecord& message : m_earlier + m_turn) {
        if (hasImageOrPdf(message) && !m_messagesWithRefusedFiles.contains(message.id))
            withFiles.append(message.id);
    }
    if (withFiles.isEmpty())
        return false;
    QList<QStringList> choices{withFiles.last(1)};
    if (withFiles.size() > 1) {
        choices.append(withFiles.first(withFiles.size() - 1));
        choices.append(withFiles);
    }
    if (m_fileChoicesTried >= choices.size())
        return false;
    m_messagesWithSuspectFiles = choices.at(m_fileChoicesTried);
    ++m_fileChoicesTried;
    for (const QString& id : std::as_const(m_messagesWithSuspectFiles))
        m_omissions.append({Omission::Kind::FilesOfMessage, id});
    return true;
}

bool ModelHistory::leaveOutOlderHalf()
{
    if (m_earlier.isEmpty())
        return false;
    qint64 toLose = earlierWeight() / 2;
    QString lastTurnLost;
    while (!m_earlier.isEmpty()) {
        // Turns go whole, so that no result is left without its call.
        const bool beginsATurn = m_earlier.first().turnId != lastTurnLost;
        if (beginsATurn && toLose <= 0)
            break;
        const store::MessageRecord lost = m_earlier.takeFirst();
        toLose -= weightOf(lost);
        lastTurnLost = lost.turnId;
    }
    m_omissions.append({Omission::Kind::TurnAndAllBefore, lastTurnLost});
    return true;
}

bool ModelHistory::leaveOutUnansweredTurns()
{
    QSet<QString> unanswered;
    for (const store::MessageRecord& message : std::as_const(m_earlier)) {
        const bool isAnswer = message.role == store::Role::Assistant && message.calls.isEmpty();
        if (isAnswer)
            unanswered.remove(message.turnId);
        else
            unanswered.insert(message.turnId);
    }
    m_earlier.removeIf([&](const store::MessageRecord& message) { return unanswered.contains(message.turnId); });
    for (const QString& id : std::as_const(unanswered))
        m_omissions.append({Omission::Kind::Turn, id});
    return !unanswered.isEmpty();
}

bool ModelHistory::shortenData()
{
    const qsizetype half = longestData() / 2;
    if (half < leastDataCharacters)
        return false;
    m_mostData = half;
    return true;
}

bool ModelHistory::leaveOutProviderFields()
{
    bool hadAny = false;
    for (store::MessageRecord& message : m_turn) {
        hadAny = hadAny || !message.native.isNull();
        message.native = {};
    }
    return hadAny;
}

bool ModelHistory::addReasoningToEarlierCalls()
{
    bool addedAny = false;
    for (store::MessageRecord& message : m_earlier) {
        if (message.calls.isEmpty() || !message.native.isNull())
            continue;
        // Reasoning is stored only for an agent that shows it.
        message.native.set("reasoning_content", message.thinking.isEmpty() ? "[not kept]" : message.thinking);
        addedAny = true;
    }
    return addedAny;
}

QList<Omission> ModelHistory::takeOmissions()
{
    return std::exchange(m_omissions, {});
}

} // namespace drawbridge::agents
