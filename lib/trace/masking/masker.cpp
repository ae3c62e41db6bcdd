#include "lib/trace/masking/masker.h"

#include "lib/base/json/jsoncursor.h"
#include "lib/trace/masking/textsource.h"

#include <algorithm>

namespace drawbridge::trace {
namespace {

/// The frames that come by the million. The protocols give none of them a field for a secret.
bool isStreamedText(const Entry& entry)
{
    if (entry.from != Side::Server)
        return false;
    const QByteArrayView type = typeOf(entry);
    if (type != "content_block_delta")
        return type == "token" || type == "reasoning";
    constexpr std::string_view start = R"("delta":{"type":")";
    const size_t at = std::string_view(entry.data.data(), entry.data.size()).find(start);
    const QByteArrayView rest =
        at == start.npos ? QByteArrayView() : entry.data.sliced(qsizetype(at) + std::ssize(start));
    return rest.startsWith("text_delta\"") || rest.startsWith("thinking_delta\"");
}

/// Empty for a value that is no string.
QByteArrayView insideQuotes(QByteArrayView value)
{
    return value.startsWith('"') ? value.sliced(1, value.size() - 2) : QByteArrayView();
}

bool isAmong(QByteArrayView key, std::initializer_list<QByteArrayView> names)
{
    return std::ranges::find(names, key) != names.end();
}

/// The value is a URL, an object that has one, or a list of either.
void findInAddresses(QByteArrayView value, QList<Secret>& secrets)
{
    const auto findInOne = [&](QByteArrayView one) {
        findSecretsInUrl(insideQuotes(one), secrets);
        JsonCursor cursor(one);
        cursor.members([&](QByteArrayView key) {
            if (key == "url" || key == "referrer")
                findSecretsInUrl(insideQuotes(cursor.value()), secrets);
        });
    };
    findInOne(value);
    JsonCursor list(value);
    list.items([&] { findInOne(list.value()); });
}

/// Some servers repeat the visitor's token in every frame.
bool mayHaveUserToken(const Entry& entry)
{
    return std::string_view(entry.data.data(), entry.data.size()).find("user_token") != std::string_view::npos;
}

/// In a member of a frame. `token` is left to the caller, as only an `auth` frame's is a credential.
void findInMember(QByteArrayView key, QByteArrayView value, QList<Secret>& secrets)
{
    if (isAmong(key, {"page_url", "content_urls", "visitor", "content_block", "sources", "actions", "action",
                      "nav_suggestions"}))
        findInAddresses(value, secrets);

    const bool isNested = value.startsWith('{') || value.startsWith('[');
    const bool isFlag = value == "true" || value == "false";
    const bool isCommon = isAmong(key, {"type", "token", "req_id", "session_id", "event_id", "index", "delta"});
    if (!isCommon && !isFlag && namesSecretMember(QString::fromUtf8(key))) {
        secrets.append({QString::fromUtf8(key), value});
    } else if (isNested) {
        credentials::findSecretsInLinks(value, secrets);
        if (!widget::PageReader::isAboutPage(QUtf8StringView(key.data(), key.size())))
            MemberScanner(MemberScanner::Spelling::Plain).scan(value, secrets);
    }
}

Opening maskedOpening(Opening opening)
{
    opening.url = maskedUrl(opening.url);
    opening.label = maskedUrl(opening.label);
    opening.subprotocol = maskedSubprotocols(opening.subprotocol);
    for (Header& header : opening.headers)
        header.value = maskedHeader(header.name, header.value);
    return opening;
}

} // namespace

Entry Masker::masked(const Entry& entry)
{
    if (m_secrets == Secrets::Keep || (isStreamedText(entry) && !mayHaveUserToken(entry)))
        return entry;
    Entry result = entry;
    if (entry.kind == EntryKind::Open)
        result.data = m_text = maskedOpening(Opening::read(entry)).data();
    else if (entry.kind == EntryKind::Close)
        m_known.remove(entry.connection);
    else if (const QList<Secret> secrets = secretsIn(entry, m_known[entry.connection]); !secrets.isEmpty())
        result.data = m_text = withMasks(entry.data, secrets);
    return result;
}

QByteArray Masker::preview(const Entry& frame) const
{
    return withMasks(frame.data, secretsWithoutLearning(frame));
}

QByteArray Masker::unmasked(const QByteArray& edited, const Entry& original) const
{
    QList<Secret> originals = secretsWithoutLearning(original);
    Entry changed = original;
    changed.data = edited;
    QList<Secret> secrets = secretsWithoutLearning(changed);
    const auto restore = [&](Secret& secret, const auto& isItsOriginal) {
        const auto found = std::ranges::find_if(originals, isItsOriginal);
        const bool hasOriginal = found != originals.end();
        const QByteArrayView was = hasOriginal ? originals.takeAt(found - originals.begin()).text : secret.text;
        if (hasOriginal)
            secret.mask = secret.text == secret.mask ? was : secret.text;
        return hasOriginal;
    };
    QList<Secret*> renamed;
    for (Secret& secret : secrets) {
        if (!restore(secret, [&](const Secret& other) { return other.name == secret.name; }))
            renamed.append(&secret);
    }
    // A step whose target was corrected keeps its value.
    const auto isValue = [](const Secret& secret) { return secret.name.startsWith(u'='); };
    for (Secret* secret : std::as_const(renamed)) {
        if (!isValue(*secret) || secret->text != secret->mask || !restore(*secret, isValue))
            secret->mask = secret->text;
    }
    return withMasks(edited, secrets);
}

QList<Secret> Masker::secretsWithoutLearning(const Entry& frame) const
{
    Known copy = m_known.value(frame.connection);
    return m_secrets == Secrets::Keep ? QList<Secret>() : secretsIn(frame, copy);
}

QList<Secret> Masker::secretsIn(const Entry& frame, Known& known) const
{
    QList<Secret> secrets;
    QList<Secret> tokens;
    QByteArray type;
    JsonCursor cursor(frame.data);
    const bool isObject = cursor.peek() == '{';
    cursor.members([&](QByteArrayView key) {
        const QByteArrayView value = cursor.value();
        if (key == "type" && type != "auth" && !type.startsWith("page_"))
            type = unquoted(value).toLower().toUtf8();
        if (key == "token")
            tokens.append({"token", value});
        findInMember(key, value, secrets);
    });

    if (!isObject || !cursor.isFinished())
        return secretsInBroken(frame.data, m_reader.valueKeys());
    if (type == "auth")
        secrets += tokens;
    else if (type.startsWith("page_"))
        findInBridgeFrame(frame.data, known, secrets);
    else if (type.startsWith("content_block_") || type == "subscribed")
        followBlocks(frame, type, known, secrets);
    // That a credential was left empty is worth seeing.
    secrets.removeIf([](const Secret& secret) { return secret.text == "null" || secret.text == "\"\""; });
    credentials::putInOrder(secrets);
    return secrets;
}

void Masker::findInBridgeFrame(QByteArrayView frame, Known& known, QList<Secret>& secrets) const
{
    for (const widget::SensitiveWatch::Found& found : known.page.find(m_reader.read(TextSource(frame))))
        secrets.append({u'=' + found.target, found.place.text});
}

void Masker::followBlocks(const Entry& frame, QByteArrayView type, Known& known, QList<Secret>& secrets)
{
    QByteArrayView session, block, delta;
    JsonCursor(frame.data).fields({{"session_id", &session}, {"content_block", &block}, {"delta", &delta}});
    const QByteArray id = session.toByteArray();
    if (type != "content_block_delta") {
        known.toolBlocks.remove(id);
        if (insideQuotes(memberOf(block, "type")).startsWith("tool_") && known.toolBlocks.size() < maxToolBlocks)
            known.toolBlocks.insert(id, MemberScanner());
        MemberScanner().scan(insideQuotes(memberOf(block, "content")), secrets);
        return;
    }

    const QByteArrayView deltaType = insideQuotes(memberOf(delta, "type"));
    if (deltaType != "input_json_delta" && deltaType != "tool_result_delta")
        return;
    const QByteArrayView piece = memberOf(delta, deltaType == "input_json_delta" ? "partial_json" : "content");
    const auto scanner = known.toolBlocks.find(id);
    // Out of its place, as after a resume, a piece of the arguments that is not their start may be inside a secret.
    const bool repeats = frame.mark == Mark::Duplicated || frame.mark == Mark::Edited || frame.mark == Mark::Injected;
    if (scanner != known.toolBlocks.end() && !repeats)
        scanner->scan(insideQuotes(piece), secrets);
    else if (deltaType == "tool_result_delta" || piece.startsWith("\"{"))
        MemberScanner().scan(insideQuotes(piece), secrets);
    else if (piece.startsWith('"'))
        secrets.append({"delta", piece});
}

} // namespace drawbridge::trace
