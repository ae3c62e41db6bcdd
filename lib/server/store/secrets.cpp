#include "lib/server/store/secrets.h"

#include "lib/protocol/credentials.h"

namespace drawbridge::store {
namespace {

// A shorter value is masked only where it is named, as the same characters elsewhere are likely to mean something else.
constexpr qsizetype shortestRepeatedSecret = 6;
/// A link's `code` may be a coupon that the answer has good reason to spell out. A signature is longer.
constexpr qsizetype shortestRepeatedLinkSecret = 16;
/// Each costs a pass over the turn's text.
constexpr qsizetype mostRepeatedSecrets = 64;

/// For {"target": "password", "value": …} in a page's step, and {"name": "Authorization", "value": …} in a list.
Json withLabelledValuesMasked(const Json& data, const QSet<QString>& secretTargets)
{
    Json::Array items = data.items();
    for (Json& item : items)
        item = withLabelledValuesMasked(item, secretTargets);
    if (!data.isObject())
        return data.isArray() ? Json(items) : data;
    const auto namesSecret = [&](const char* label) {
        return data[label].isString() && credentials::namesSecretMember(data[label].string());
    };
    const bool isLabelledSecret =
        namesSecret("target") || namesSecret("name") || secretTargets.contains(data["target"].string());
    const bool holdsSecret = isLabelledSecret && !data["value"].isNull();
    Json::Object members = data.members();
    for (Json::Member& member : members) {
        const bool isSecret = holdsSecret && member.key == u"value";
        member.value = isSecret ? Json(credentials::maskedText) : withLabelledValuesMasked(member.value, secretTargets);
    }
    return members;
}

Json withNamedSecretsMasked(const Json& data, const QSet<QString>& secretTargets)
{
    return credentials::masked(withLabelledValuesMasked(data, secretTargets));
}

} // namespace

void TurnSecrets::learnFrom(const MessageRecord& message)
{
    for (const ToolCall& call : message.calls)
        learnFrom(call.args);
    for (const Attachment& file : message.attachments)
        learnFromDifference(file.url, credentials::maskedUrl(file.url));
    if (message.role == Role::Tool) {
        learnFrom(message.editedArgs);
        learnFrom(Json(message.text));
    }
}

void TurnSecrets::learnFrom(const Json& data)
{
    learnFromDifference(data, withNamedSecretsMasked(data, m_secretTargets));
}

void TurnSecrets::learnFromDifference(const Json& clear, const Json& masked)
{
    if (clear == masked)
        return;
    m_foundAny = true;
    if (masked == Json(credentials::maskedText)) {
        // Of a whole object that is named like a credential, its own credentials are the ones to look for.
        if (clear.isObject() || clear.isArray())
            learnFrom(clear);
        else
            remember(clear.text(), shortestRepeatedSecret);
    } else if (clear.isString()) {
        const QByteArray utf8 = clear.string().trimmed().toUtf8();
        const Result<Json> inner = Json::parse(utf8);
        const Result<Json> maskedInner = Json::parse(masked.string().toUtf8());
        if (inner && maskedInner)
            return learnFromDifference(*inner, *maskedInner);
        QList<credentials::Secret> inText;
        credentials::findSecretsInText(utf8, inText);
        for (const credentials::Secret& secret : std::as_const(inText)) {
            const Result<Json> member = Json::parse(secret.text);
            if (secret.text.startsWith('"') && member)
                remember(member->string(), shortestRepeatedSecret);
            else
                remember(QString::fromUtf8(secret.text), shortestRepeatedLinkSecret);
        }
    } else {
        // Masking keeps the order of items and of members.
        for (qsizetype index = 0; index < std::min(clear.items().size(), masked.items().size()); ++index)
            learnFromDifference(clear.items()[index], masked.items()[index]);
        for (qsizetype index = 0; index < std::min(clear.members().size(), masked.members().size()); ++index)
            learnFromDifference(clear.members()[index].value, masked.members()[index].value);
    }
}

void TurnSecrets::remember(const QString& secret, qsizetype leastLength)
{
    if (secret.size() < leastLength)
        return;
    // A tool's result may be JSON text, where the secret has its quotes and backslashes escaped.
    const QString asInJson = textFromUtf8(Json(secret).compact().sliced(1).chopped(1));
    for (const QString& spelling : {secret, asInJson}) {
        if (m_values.size() == mostRepeatedSecrets || m_values.contains(spelling))
            continue;
        const auto firstShorter =
            std::ranges::find_if(m_values, [&](const QString& known) { return known.size() < spelling.size(); });
        m_values.insert(firstShorter, spelling);
    }
}

QString TurnSecrets::maskedInWords(QString text) const
{
    for (const QString& value : m_values)
        text.replace(value, credentials::maskedText);
    return text;
}

Json TurnSecrets::maskedInData(const Json& data) const
{
    if (data.isString())
        return maskedInWords(data.string());
    Json::Array items = data.items();
    for (Json& item : items)
        item = maskedInData(item);
    Json::Object members = data.members();
    for (Json::Member& member : members)
        member.value = maskedInData(member.value);
    if (data.isArray())
        return items;
    if (data.isObject())
        return members;
    return data;
}

MessageRecord TurnSecrets::maskedIn(MessageRecord message) const
{
    if (message.role == Role::Tool)
        message.text = credentials::maskedInText(message.text);
    message.text = maskedInWords(message.text);
    message.thinking = maskedInWords(message.thinking);
    for (ToolCall& call : message.calls)
        call.args = maskedInData(withNamedSecretsMasked(call.args, m_secretTargets));
    message.editedArgs = maskedInData(withNamedSecretsMasked(message.editedArgs, m_secretTargets));
    for (VisitorNote& note : message.notes)
        note.text = maskedInWords(note.text);
    for (Attachment& file : message.attachments)
        file.url = credentials::maskedUrl(file.url);
    // It repeats the calls, and a model is given it only within its own turn.
    message.native = {};
    return message;
}

AuditRecord withoutSecrets(AuditRecord record, const QStringList& secretTargets)
{
    TurnSecrets secrets(secretTargets);
    const QSet<QString> targets(secretTargets.begin(), secretTargets.end());
    for (Json* args : {&record.request.call.args, &record.request.askedArgs, &record.argsRun}) {
        secrets.learnFrom(*args);
        *args = withNamedSecretsMasked(*args, targets);
    }
    // Another server describes the call and not the tool, so its words may repeat the arguments.
    if (!record.request.conversation.otherServer.isEmpty())
        record.request.description = secrets.maskedInWords(credentials::maskedInText(record.request.description));
    if (record.message)
        record.message = secrets.maskedInWords(credentials::maskedInText(*record.message));
    if (record.failure)
        record.failure = secrets.maskedInWords(credentials::maskedInText(*record.failure));
    for (VisitorNote& note : record.request.notes)
        note.text = secrets.maskedInWords(note.text);
    for (Handover& handover : record.request.handovers)
        handover.note = secrets.maskedInWords(handover.note);
    for (UnreadMessage& unread : record.request.unread.messages)
        unread.text = secrets.maskedInWords(unread.text);
    return record;
}

} // namespace drawbridge::store
