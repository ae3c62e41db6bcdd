#include "lib/trace/masking/masker.h"

#include "lib/base/json/jsoncursor.h"
#include "lib/protocol/dialect/shapes.h"
#include "lib/protocol/secretfields.h"
#include "lib/protocol/session/blocks.h"
#include "lib/trace/masking/textsource.h"

#include <QVarLengthArray>
#include <algorithm>

namespace drawbridge::trace {
namespace {

/// Whether the frame's delta is a piece of the answer or of the reasoning, and not of a tool's arguments or result.
bool hasDeltaOfWords(QByteArrayView frame)
{
    constexpr std::string_view key = R"("delta":)";
    constexpr std::string_view opening = R"({"type":")";
    const std::string_view text(frame.data(), frame.size());
    // A frame has far fewer braces than quotes, so the search is for the opening.
    size_t at = text.find(opening, key.size());
    while (at != text.npos && !text.substr(0, at).ends_with(key))
        at = text.find(opening, at + 1);
    if (at == text.npos)
        return false;
    const std::string_view rest = text.substr(at + opening.size());
    const std::string_view type = rest.substr(0, rest.find('"'));
    return type == session::TextDelta::type || type == session::ThinkingDelta::type;
}

/// The frames that come by the million. The protocols give none of them a field for a secret.
bool isStreamedText(const Entry& entry)
{
    if (entry.from != Side::Server || !entry.isFrame() || entry.binary)
        return false;
    const TypeMember type = TypeMember::of(entry.data);
    if (type.isRepeated)
        return false;
    const FrameClass itsClass = classOf(typeNamed(type.name()));
    return itsClass == FrameClass::StreamedText ||
           (itsClass == FrameClass::StreamedEvent && hasDeltaOfWords(entry.data));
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
            if (isInnerAddress(key))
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

/// Finds the secrets that a member's name shows, whatever the frame's type.
void findInMember(QByteArrayView key, QByteArrayView value, QList<Secret>& secrets)
{
    if (holdsAddresses(key))
        findInAddresses(value, secrets);

    const bool isNested = value.startsWith('{') || value.startsWith('[');
    const bool isFlag = value == "true" || value == "false";
    // `token` is left to the caller, as only some frames have a credential there. The others are here for speed.
    const bool isCommon = isAmong(key, {"type", "token", "req_id", "session_id", "event_id", "index", "delta"});
    if (!isCommon && !isFlag && namesSecretMember(QString::fromUtf8(key))) {
        secrets.append({QString::fromUtf8(key), value});
    } else if (isNested) {
        credentials::findSecretsInLinks(value, secrets);
        if (!widget::PageReader::isAboutPage(QUtf8StringView(key.data(), key.size())))
            MemberScanner(MemberScanner::Spelling::Plain).scan(value, secrets);
    }
}

/// What a frame may be taken for. Receivers differ on a repeated key and on letter case, so every reading counts.
struct PossibleTypes {
    QVarLengthArray<FrameType, 2> declared;
    bool mayBeAboutPage = false;
    /// The last one given.
    QByteArray name;

    void add(QByteArrayView value)
    {
        name = unquoted(value).toLower().toUtf8();
        mayBeAboutPage |= drawbridge::mayBeAboutPage(name);
        if (const FrameType type = typeNamed(name); !declared.contains(type))
            declared.append(type);
    }

    bool declaresSecret(const QString& key) const
    {
        if (declared.isEmpty())
            return isSecretIn(FrameType::Message, key);
        return std::ranges::any_of(declared, [&](FrameType type) { return isSecretIn(type, key); });
    }

    /// Whether it may begin, continue or end a block. A `subscribed` ends one, as events may have been skipped.
    bool bearsOnBlocks() const { return name.startsWith("content_block_") || typeNamed(name) == FrameType::Subscribed; }
};

Opening maskedOpening(Opening opening)
{
    opening.url = maskedUrl(opening.url);
    opening.label = maskedUrl(opening.label);
    opening.subprotocol = maskedSubprotocols(opening.subprotocol);
    for (Header& header : opening.headers)
        header.value = maskedHeader(header.name, header.value);
    return opening;
}

Closing maskedClosing(Closing closing)
{
    for (Header& header : closing.headers)
        header.value = maskedHeader(header.name, header.value);
    return closing;
}

/// A tool's result is text there, which is often JSON itself.
void findInHistory(QByteArrayView history, QList<Secret>& secrets)
{
    JsonCursor cursor(history);
    const auto findInBlock = [&] { MemberScanner().scan(insideQuotes(memberOf(cursor.value(), "content")), secrets); };
    const auto findInMessage = [&] { cursor.member("content", [&] { cursor.items(findInBlock); }); };
    cursor.member("messages", [&] { cursor.items(findInMessage); });
}

/// The first text that one of the paths leads to, or else the member of our name.
QByteArrayView toolTextIn(QByteArrayView object, QByteArrayView ourKey, const QByteArrayList& paths)
{
    for (const QByteArray& path : paths) {
        QByteArrayView value = object;
        for (const QByteArray& key : path.split('.'))
            value = memberOf(value, key);
        if (value.isEmpty())
            value = memberOf(object, path);
        if (value.startsWith('"'))
            return value;
    }
    return memberOf(object, ourKey);
}

} // namespace

void Masker::setDialect(const widget::Dialect& dialect)
{
    m_reader = widget::PageReader(dialect);
    m_toolTextPaths.clear();
    for (const char* shape :
         {session::ToolResultBlock::type, session::ToolResultDelta::type, session::InputJsonDelta::type}) {
        for (const widget::FieldMapping& mapping : widget::shapeNamed(shape)->mapIn(dialect)) {
            if (mapping.ours == u"content" || mapping.ours == u"partial_json")
                m_toolTextPaths.append(mapping.theirs.toUtf8());
        }
    }
}

Entry Masker::masked(const Entry& entry)
{
    if (m_secrets == Secrets::Keep || entry.isNote() || (isStreamedText(entry) && !mayHaveUserToken(entry)))
        return entry;
    Entry result = entry;
    if (entry.kind == EntryKind::Open) {
        const Opening opening = Opening::read(entry);
        if (opening.isRequest())
            m_known[entry.connection].mayLackElements = true;
        m_text = maskedOpening(opening).data();
        result.data = m_text;
    } else if (entry.kind == EntryKind::Close) {
        m_known.remove(entry.connection);
        if (const Closing closing = Closing::read(entry); !closing.headers.isEmpty()) {
            m_text = maskedClosing(closing).data();
            result.data = m_text;
        }
    } else if (const QList<Secret> secrets = secretsIn(entry, m_known[entry.connection]); !secrets.isEmpty()) {
        m_text = withMasks(entry.data, secrets);
        result.data = m_text;
    }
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
    // Each secret's "mask" becomes the text that should be sent: the original if it was left masked, else the edit.
    const auto restore = [&](Secret& secret, const auto& isItsOriginal) {
        const auto found = std::ranges::find_if(originals, isItsOriginal);
        if (found == originals.end())
            return false;
        const bool wasLeftMasked = secret.text == secret.mask;
        secret.mask = wasLeftMasked ? found->text : secret.text;
        originals.erase(found);
        return true;
    };
    QList<Secret*> renamed;
    for (Secret& secret : secrets) {
        if (!restore(secret, [&](const Secret& other) { return other.name == secret.name; }))
            renamed.append(&secret);
    }
    // A step whose target was corrected keeps its value.
    const auto isValue = [](const Secret& secret) { return secret.name.startsWith(u'='); };
    for (Secret* secret : std::as_const(renamed)) {
        const bool isMaskedValue = isValue(*secret) && secret->text == secret->mask;
        const bool wasRestored = isMaskedValue && restore(*secret, isValue);
        if (!wasRestored)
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
    QList<Secret> secretInSomeFrames;
    PossibleTypes types;
    JsonCursor cursor(frame.data);
    const bool isObject = cursor.peek() == '{';
    cursor.members([&](QByteArrayView key) {
        const QByteArrayView value = cursor.value();
        if (key == "type")
            types.add(value);
        if (isSecretInAnyFrame(key))
            secretInSomeFrames.append({QString::fromUtf8(key), value});
        findInMember(key, value, secrets);
    });

    if (!isObject || !cursor.isFinished()) {
        secrets = secretsInBroken(frame.data, m_reader.valueKeys());
        // A request's body or answer may well be a list.
        if (frame.implied != Implied::None && JsonCursor(frame.data).peek() == '[') {
            MemberScanner(MemberScanner::Spelling::Plain).scan(frame.data, secrets);
            credentials::putInOrder(secrets);
        }
        return secrets;
    }
    // Nothing is declared of what such a body or answer holds.
    const bool isOfUnknownShape = frame.implied == Implied::Request || frame.implied == Implied::Answer;
    for (const Secret& member : std::as_const(secretInSomeFrames)) {
        if (isOfUnknownShape || types.declaresSecret(member.name))
            secrets.append(member);
    }
    if (frame.implied == Implied::History)
        findInHistory(frame.data, secrets);
    if (types.mayBeAboutPage)
        findInBridgeFrame(frame.data, known, secrets);
    if (types.bearsOnBlocks())
        followBlocks(frame, typeNamed(types.name), known, secrets);
    // That a credential was left empty is worth seeing.
    secrets.removeIf([](const Secret& secret) { return secret.text == "null" || secret.text == "\"\""; });
    credentials::putInOrder(secrets);
    return secrets;
}

void Masker::findInBridgeFrame(QByteArrayView frame, Known& known, QList<Secret>& secrets) const
{
    const widget::PageFrame page = m_reader.read(TextSource(frame));
    for (const widget::SensitiveWatch::Found& found : known.page.find(page))
        secrets.append({u'=' + found.target, found.place.text});
    if (!page.elements.isEmpty())
        known.mayLackElements = false;
    if (!known.mayLackElements)
        return;
    // Nothing tells which of the targets are sensitive.
    for (const widget::PageItem& item : page.steps + page.results) {
        for (const widget::ValuePlace& value : item.values)
            secrets.append({u'=' + item.id, value.text});
    }
}

void Masker::followBlocks(const Entry& frame, FrameType type, Known& known, QList<Secret>& secrets) const
{
    QByteArrayView session, block, delta;
    JsonCursor(frame.data).fields({{"session_id", &session}, {"content_block", &block}, {"delta", &delta}});
    const QByteArray id = session.toByteArray();
    if (type != FrameType::BlockDelta) {
        known.toolBlocks.remove(id);
        if (insideQuotes(memberOf(block, "type")).startsWith("tool_") && known.toolBlocks.size() < maxToolBlocks)
            known.toolBlocks.insert(id, MemberScanner());
        MemberScanner().scan(insideQuotes(toolTextIn(block, "content", m_toolTextPaths)), secrets);
        return;
    }

    const QByteArrayView deltaType = insideQuotes(memberOf(delta, "type"));
    const bool isArguments = deltaType == QByteArrayView(session::InputJsonDelta::type);
    const bool isResult = deltaType == QByteArrayView(session::ToolResultDelta::type);
    if (!isArguments && !isResult)
        return;
    const QByteArrayView piece = toolTextIn(delta, isArguments ? "partial_json" : "content", m_toolTextPaths);
    const auto scanner = known.toolBlocks.find(id);
    // Out of its place, as after a resume, a piece of the arguments that is not their start may be inside a secret.
    const bool repeats = frame.mark == Mark::Duplicated || frame.mark == Mark::Edited || frame.mark == Mark::Injected;
    if (scanner != known.toolBlocks.end() && !repeats)
        scanner->scan(insideQuotes(piece), secrets);
    else if (isResult || piece.startsWith("\"{"))
        MemberScanner().scan(insideQuotes(piece), secrets);
    else if (piece.startsWith('"'))
        secrets.append({"delta", piece});
}

} // namespace drawbridge::trace
