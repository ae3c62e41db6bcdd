#include "lib/protocol/credentials.h"

#include "lib/protocol/memberscanner.h"

#include <QRegularExpression>

namespace drawbridge::credentials {
namespace {

/// JSON within a string within JSON, and so on, is followed this far. A string that goes deeper is masked whole.
constexpr int maxLayers = 8;

bool isSecretParameter(const QString& name, const QString& value)
{
    // These are what a sign-in leaves in an address. As a header's or a member's name, each is ordinary.
    static const QRegularExpression names(
        "^(auth[-_]?)?code$|^ticket$|(^|[-_.])(sid|session)$|sess(ion)?[-_]?(id|key)$",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(names) || isSecretHeader(name, value);
}

/// `nested` is for the address in a parameter such as `next`, which is masked whole if it has a credential.
void findSecretsInQuery(QByteArrayView url, bool nested, QList<Secret>& secrets)
{
    // Some JSON writers escape slashes and ampersands.
    static const QRegularExpression pattern(
        R"(^[\w+.-]+:(?:\\*/){2}[^/?#:]*:([^/?#]+)@|)"
        R"((?:[?&#]|;(?=(?i:jsessionid)=)|(?<!\\)\\++u0026)([^?&#=\\]++)(?:=|\\+u003[dD]))"
        R"(((?:[^&#\\]++|\\++(?!u0026))++))");
    // As Latin-1, a character's position is its byte's.
    for (const QRegularExpressionMatch& match : pattern.globalMatch(QString::fromLatin1(url))) {
        const int last = match.lastCapturedIndex();
        const QString name = QString::fromLatin1(QByteArray::fromPercentEncoding(match.captured(2).toLatin1()));
        const QByteArrayView value = url.sliced(match.capturedStart(last), match.capturedLength(last));
        QList<Secret> inner;
        if (!nested)
            findSecretsInQuery(QByteArray::fromPercentEncoding(value.toByteArray()), true, inner);
        const bool isPasswordBeforeHost = last == 1;
        if (isPasswordBeforeHost || !inner.isEmpty() || isSecretParameter(name, match.captured(last)))
            secrets.append({u'?' + name, value, maskedText});
    }
}

/// The text with what `find` finds masked. Text with nothing to mask is not converted, so it keeps every character.
QString maskedBy(void (*find)(QByteArrayView, QList<Secret>&), const QString& text)
{
    const QByteArray utf8 = text.toUtf8();
    QList<Secret> secrets;
    find(utf8, secrets);
    return secrets.isEmpty() ? text : textFromUtf8(withMasks(utf8, secrets));
}

Json maskedValue(const Json& value, int layer);

QString maskedString(const QString& text, int layer)
{
    const QStringView trimmed = QStringView(text).trimmed();
    const bool mayBeJson = trimmed.startsWith(u'{') || trimmed.startsWith(u'[');
    if (mayBeJson) {
        if (const Result<Json> inner = Json::parse(trimmed.toUtf8())) {
            if (layer == maxLayers)
                return maskedText;
            const Json maskedInner = maskedValue(*inner, layer + 1);
            return maskedInner == *inner ? text : maskedInner.text();
        }
    }
    const bool mayHaveSecret = text.contains(u'/') || text.contains(u'"');
    return mayHaveSecret ? maskedBy(findSecretsInText, text) : text;
}

Json maskedValue(const Json& value, int layer)
{
    if (value.isString())
        return maskedString(value.string(), layer);
    if (value.isArray()) {
        Json::Array items = value.items();
        for (Json& item : items)
            item = maskedValue(item, layer);
        return items;
    }
    if (!value.isObject())
        return value;
    Json::Object members = value.members();
    for (Json::Member& member : members) {
        const bool tellsNothing = member.value.isNull() || member.value.isBool() || member.value == Json("");
        if (!tellsNothing)
            member.value = namesSecretMember(member.key) ? Json(maskedText) : maskedValue(member.value, layer);
    }
    return members;
}

} // namespace

bool namesSecretMember(const QString& name)
{
    static const QRegularExpression names(
        "(pass(word|wd|phrase|code)[-_]?(confirm(ation)?|hash|[0-9])?|secret|authorization|credentials?|"
        "card[-_]?number|(api|access|private|secret)[-_]?key|token|"
        "(^|[-_])(pwd|jwt|otp|pin|cvv|cvc)|^pass|^cookies?)$",
        QRegularExpression::CaseInsensitiveOption);
    // Any service may lend its name to a token, so it is the harmless ones that are listed: those of paging and of
    // models.
    static const QRegularExpression harmlessTokens(
        "(page|next|previous|continuation|pagination|cursor|sync|(^|[-_])(first|per|stop))[-_]?token$",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(names) && !name.contains(harmlessTokens);
}

bool namesSecretField(const QString& name)
{
    // The short words count only when they stand alone, also in camel case: "pin" is in "shipping".
    static const QRegularExpression words(
        R"((?i:passw|pass[-_ ]?(?:phrase|code)|card[-_ ]?(?:num|no\b|code)|(?:credit|debit)[-_ ]?card|)"
        R"(\bcc[-_ ]?(?:num|csc|exp)|cvv|cvc|(?:security|verification|one[-_ ]?time)[-_ ]?code|)"
        R"((?:api|access|private|secret) key|(?:access|auth|api) token|^(?:pass|pw)[0-9]?$|)"
        R"(парол|пін[- ]код|номер (?:\S+ )?карт|mật khẩu|số thẻ)|)"
        R"((?<![A-Za-z])(?:[Pp]in|[Oo]tp|[Pp]wd|[Cc]sc|PIN|OTP|PWD|CSC)(?![a-z]|[A-Z]{2})|)"
        R"((?<=[a-z])(?:Pin|Otp|Pwd|PIN|OTP)(?![a-z]))");
    if (name.isEmpty())
        return false;
    return name.normalized(QString::NormalizationForm_C).contains(words) ||
           namesSecretMember(name.sliced(name.lastIndexOf(u'.') + 1));
}

bool isSecretHeader(const QString& name, const QString& value)
{
    static const QRegularExpression names("authorization|cookie|api[-_]?key|(access|subscription)[-_]key|"
                                          "token(?!s|iz)|secret|passw|signature|credential|"
                                          "(^|[-_])(auth|jwt|sig|bearer|pwd|otp)$|^key$",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression jwt(R"(^(Bearer )?eyJ[\w-]+\.[\w-]+\.)");
    return name.contains(names) || value.contains(jwt);
}

void findSecretsInUrl(QByteArrayView url, QList<Secret>& secrets)
{
    findSecretsInQuery(url, false, secrets);
}

void findSecretsInLinks(QByteArrayView text, QList<Secret>& secrets)
{
    // A link starts with a scheme, or with a slash at a word's start. Of JSON's escapes, it goes on through those that
    // stand for a character of an address.
    static const QRegularExpression link(R"((?:[A-Za-z]{1,12}:(?=(?:\\*+/){2})|(?<![^\s"'(\[<])(?=\\*+/)))"
                                         R"((?:[^\s"<>\\]++|\\++(?:/|u(?!00(?:[01]|2[02]|3[cCeE]))))++)");
    const std::string_view bytes(text.data(), text.size());
    if (bytes.find_first_of("?#@;") == bytes.npos)
        return;
    constexpr std::string_view endsOfSentence = ".,;:!?)]'";
    for (const QRegularExpressionMatch& match : link.globalMatch(QString::fromLatin1(text))) {
        QByteArrayView url = text.sliced(match.capturedStart(), match.capturedLength());
        while (endsOfSentence.find(url.back()) != endsOfSentence.npos)
            url.chop(1);
        findSecretsInUrl(url, secrets);
    }
}

void findSecretsInText(QByteArrayView text, QList<Secret>& secrets)
{
    findSecretsInLinks(text, secrets);
    MemberScanner(MemberScanner::Spelling::Plain).scan(text, secrets);
    secrets.removeIf([](const Secret& secret) { return secret.text == R"("")"; });
    putInOrder(secrets);
}

void putInOrder(QList<Secret>& secrets)
{
    std::ranges::sort(secrets, {},
                      [](const Secret& secret) { return std::pair(secret.text.begin(), -secret.text.size()); });
    QList<Secret> apart;
    for (const Secret& secret : std::as_const(secrets)) {
        if (apart.isEmpty() || secret.text.begin() >= apart.last().text.end())
            apart.append(secret);
    }
    secrets = apart;
}

QByteArray withMasks(QByteArrayView text, const QList<Secret>& secrets)
{
    QByteArray result;
    const char* copied = text.begin();
    for (const Secret& secret : secrets) {
        result.append(QByteArrayView(copied, secret.text.begin())).append(secret.mask);
        copied = secret.text.end();
    }
    return result.append(QByteArrayView(copied, text.end()));
}

QString maskedUrl(const QString& url)
{
    return maskedBy(findSecretsInUrl, url);
}

QString maskedInText(const QString& text)
{
    return maskedString(text, 0);
}

Json masked(const Json& value)
{
    return maskedValue(value, 0);
}

} // namespace drawbridge::credentials
