#include "lib/trace/spans/promptdiffer.h"

#include "lib/base/core/ids.h"
#include "lib/protocol/credentials.h"

#include <QCryptographicHash>

namespace drawbridge::spans {
namespace {

/// What has not been used for so long may have been erased with the old conversations that used it.
constexpr qint64 longestReuse = 3'600'000'000;
/// What a conversation costs the memory beside its messages, counted in messages.
constexpr qsizetype conversationOverhead = 20;

size_t fingerprintOf(const span::Message& message)
{
    size_t hash = qHashMulti(0, int(message.role), message.text, message.callId, message.tool, message.isError);
    for (const span::File& file : message.files)
        hash = qHashMulti(hash, file.name, file.bytes);
    for (const ToolCall& call : message.calls)
        hash = qHashMulti(hash, call.id, call.name, call.args.compact());
    return hash;
}

QString idFromContent(const QStringList& texts)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const QString& text : texts) {
        const qsizetype size = text.size();
        hash.addData(QByteArrayView(reinterpret_cast<const char*>(&size), sizeof size));
        hash.addData(QByteArrayView(reinterpret_cast<const char*>(text.constData()), size * qsizetype(sizeof(QChar))));
    }
    return QString::fromLatin1(hash.result().first(8).toHex());
}

QString idOfTools(const QList<span::OfferedTool>& tools)
{
    QStringList texts;
    for (const span::OfferedTool& tool : tools)
        texts << tool.name << tool.description << tool.schema;
    return idFromContent(texts);
}

/// The engine has masked what its turn showed to be secret. A link in the screen or in an earlier turn is left.
span::Message withLinksMasked(span::Message message)
{
    message.text = credentials::maskedInText(message.text);
    return message;
}

} // namespace

QList<span::Record> PromptDiffer::recordsOf(const span::WholeRequest& whole)
{
    QList<span::Record> records;
    span::ModelRequest request = whole.request;
    request.id = randomUuid();
    request.reply = withLinksMasked(request.reply);
    // One that failed before anything was sent has no prompt, and the next must not be measured by it.
    if (whole.messages.isEmpty())
        return {request};

    request.systemPrompt = idFromContent({whole.system});
    if (needsRecording(request.systemPrompt, request.place.start))
        records.append(span::SystemPrompt{request.systemPrompt, credentials::maskedInText(whole.system)});
    if (!whole.tools.isEmpty()) {
        request.toolList = idOfTools(whole.tools);
        if (needsRecording(request.toolList, request.place.start))
            records.append(span::ToolList{request.toolList, whole.tools});
    }

    QList<Fingerprint> fingerprints;
    fingerprints.reserve(whole.messages.size());
    for (const span::WholeRequest::SentMessage& sent : whole.messages)
        fingerprints.append({qHash(sent.id), fingerprintOf(sent.message)});
    const LastPrompt* last = m_lastPrompts.object(request.place.conversationId);
    request.previous = last ? last->requestId : QString();
    request.prompt = partsOf(whole, fingerprints, last ? last->messages : QList<Fingerprint>());
    m_lastPrompts.insert(request.place.conversationId, new LastPrompt{request.id, fingerprints},
                         fingerprints.size() + conversationOverhead);
    records.append(request);
    return records;
}

QList<span::PromptPart> PromptDiffer::partsOf(const span::WholeRequest& whole, const QList<Fingerprint>& now,
                                              const QList<Fingerprint>& before)
{
    QHash<size_t, int> placesBefore;
    placesBefore.reserve(before.size());
    for (int place = 0; place < before.size(); ++place)
        placesBefore.insert(before[place].id, place);

    QList<span::PromptPart> parts;
    for (qsizetype index = 0; index < now.size(); ++index) {
        const int place = placesBefore.value(now[index].id, -1);
        const bool wasThere = place >= 0;
        if (!wasThere || before[place].content != now[index].content) {
            parts.append({.message = withLinksMasked(whole.messages[index].message), .changed = wasThere});
            continue;
        }
        const bool continuesARun =
            !parts.isEmpty() && !parts.last().message && parts.last().from + parts.last().kept == place;
        if (continuesARun)
            ++parts.last().kept;
        else
            parts.append({.from = place, .kept = 1});
    }
    return parts;
}

bool PromptDiffer::needsRecording(const QString& id, qint64 time)
{
    const qint64* lastUse = m_lastUses.object(id);
    const bool isNeeded = !lastUse || time - *lastUse > longestReuse;
    m_lastUses.insert(id, new qint64(time));
    return isNeeded;
}

void PromptDiffer::startOver()
{
    m_lastPrompts.clear();
    m_lastUses.clear();
}

void PromptDiffer::forget(const QString& conversationId)
{
    m_lastPrompts.remove(conversationId);
    // A system prompt that only this conversation used is erased with it.
    m_lastUses.clear();
}

} // namespace drawbridge::spans
