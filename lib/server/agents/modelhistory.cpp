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

/// Names a message's files of one type, which are sent or left out together.
QString filesIdOf(const store::MessageRecord& message, const store::Attachment& file)
{
    return message.id + ' ' + file.mimeType;
}

QSet<QString> unansweredTurnsIn(const QList<store::MessageRecord>& messages)
{
    QSet<QString> unanswered;
    for (const store::MessageRecord& message : messages) {
        const bool isAnswer = message.role == store::Role::Assistant && message.calls.isEmpty();
        if (isAnswer)
            unanswered.remove(message.turnId);
        else
            unanswered.insert(message.turnId);
    }
    return unanswered;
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
        prepareEarlier(message);
        if (m_textsWithFilesCut.contains(message.id)) {
            const bool wasRefused = refused.contains(model, {Omission::Kind::MostOfTextFiles, message.id});
            if (wasRefused || weightOf(message) > roomLeft)
                message.text = m_textsWithFilesCut.take(message.id);
        }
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
        for (const store::Attachment& file : message.attachments) {
            if (const QString id = filesIdOf(message, file); refused.contains(model, {Omission::Kind::Files, id}))
                m_refusedFiles.insert(id);
        }
    }
    return {};
}

void ModelHistory::prepareEarlier(store::MessageRecord& message)
{
    // Signed thinking is checked against all before it, and the screens of earlier turns are not kept.
    message.native = {};
    if (message.attachments.isEmpty())
        return prepareForModel(message, maxEarlierResultCharacters, maxEarlierResultCharacters);
    store::MessageRecord cut = message;
    prepareForModel(cut, maxEarlierResultCharacters, maxEarlierResultCharacters);
    prepareForModel(message, maxEarlierResultCharacters, maxResultCharacters);
    if (cut.text.size() < message.text.size())
        m_textsWithFilesCut.insert(message.id, cut.text);
}

QList<store::MessageRecord> ModelHistory::preparedTurn() const
{
    QList<store::MessageRecord> turn = m_turn;
    for (store::MessageRecord& message : turn) {
        prepareForModel(message, m_mostData, m_mostData);
        if (m_providerFields == ProviderFields::LeftOut)
            message.native = {};
    }
    if (m_screen)
        addScreen(turn.first(), *m_screen, m_mostData);
    return turn;
}

QList<store::MessageRecord> ModelHistory::messages() const
{
    QList<store::MessageRecord> all = m_earlier + preparedTurn();
    const QStringList suspectFiles = m_fileChoicesTried.isEmpty() ? QStringList() : m_fileChoicesTried.last();
    for (store::MessageRecord& message : all) {
        for (const store::Attachment& file : std::exchange(message.attachments, {})) {
            const QString id = filesIdOf(message, file);
            if (m_refusedFiles.contains(id) || suspectFiles.contains(id))
                noteRefusedFile(message, file);
            else
                message.attachments.append(file);
        }
        if (m_shortensCallIds) {
            for (ToolCall& call : message.calls)
                call.id = shortCallId(call.id);
        }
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

qint64 ModelHistory::fileBytes() const
{
    qint64 bytes = 0;
    for (const store::MessageRecord& message : messages()) {
        for (const store::Attachment& file : message.attachments)
            bytes += file.base64.size();
    }
    return bytes;
}

bool ModelHistory::hasHadAnUnansweredTurn() const
{
    return m_hasLeftOutUnansweredTurns || !unansweredTurnsIn(m_earlier).isEmpty();
}

bool ModelHistory::hasResultWithFiles() const
{
    return std::ranges::any_of(messages(), [](const store::MessageRecord& message) {
        return message.role == store::Role::Tool && !message.attachments.isEmpty();
    });
}

bool ModelHistory::hasOnlyShortCallIds() const
{
    const auto isShort = [](const ToolCall& call) { return call.id == shortCallId(call.id); };
    return std::ranges::all_of(m_earlier + m_turn, [&](const store::MessageRecord& message) {
        return std::ranges::all_of(message.calls, isShort);
    });
}

QList<QStringList> ModelHistory::fileChoices(SuspectFiles first) const
{
    QStringList older;
    QStringList newest;
    for (const store::MessageRecord& message : m_earlier + m_turn) {
        QStringList ids;
        for (const store::Attachment& file : message.attachments) {
            const QString id = filesIdOf(message, file);
            if (engine::isImageOrPdf(file.mimeType) && !m_refusedFiles.contains(id))
                ids.append(id);
        }
        if (!ids.isEmpty())
            older += std::exchange(newest, ids);
    }
    const QStringList newestPdfs = newest.filter("application/pdf");
    switch (first) {
    case SuspectFiles::Older:
        return {older, newest, older + newest};
    case SuspectFiles::Pdfs:
        return {newestPdfs, newest, older, older + newest};
    case SuspectFiles::Newest:
        break;
    }
    return {newest, older, older + newest};
}

bool ModelHistory::leaveOutFiles(SuspectFiles first)
{
    for (const QStringList& choice : fileChoices(first)) {
        if (choice.isEmpty() || m_fileChoicesTried.contains(choice))
            continue;
        m_fileChoicesTried.append(choice);
        for (const QString& id : choice)
            m_omissions.append({Omission::Kind::Files, id});
        return true;
    }
    return false;
}

bool ModelHistory::cutEarlierTextFiles()
{
    bool hasCut = false;
    for (store::MessageRecord& message : m_earlier) {
        if (!m_textsWithFilesCut.contains(message.id))
            continue;
        message.text = m_textsWithFilesCut.take(message.id);
        m_omissions.append({Omission::Kind::MostOfTextFiles, message.id});
        hasCut = true;
    }
    return hasCut;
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
        const bool onlyTheLastIsLeft = !lastTurnLost.isEmpty() && m_earlier.first().turnId == m_earlier.last().turnId;
        if (beginsATurn && (toLose <= 0 || onlyTheLastIsLeft))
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
    const QSet<QString> unanswered = unansweredTurnsIn(m_earlier);
    m_hasLeftOutUnansweredTurns |= !unanswered.isEmpty();
    m_earlier.removeIf([&](const store::MessageRecord& message) { return unanswered.contains(message.turnId); });
    for (const QString& id : unanswered)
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
    const bool hasAny = std::ranges::any_of(m_turn, [](const auto& message) { return !message.native.isNull(); });
    if (!hasAny || m_providerFields != ProviderFields::Sent)
        return false;
    m_providerFields = ProviderFields::LeftOut;
    return true;
}

bool ModelHistory::restoreProviderFields()
{
    if (m_providerFields != ProviderFields::LeftOut)
        return false;
    m_providerFields = ProviderFields::Restored;
    return true;
}

QList<Omission> ModelHistory::takeOmissions()
{
    return std::exchange(m_omissions, {});
}

} // namespace drawbridge::agents
