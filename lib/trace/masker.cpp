#include "trace/masker.h"

#include "trace/jsoncursor.h"

#include <QRegularExpression>
#include <QUrl>
#include <algorithm>

namespace drawbridge::trace {
namespace {

const QByteArray maskedValue = Json(maskedText).compact();

/// The frames that come by the million, none of which has a field for a secret.
bool isStreamed(const Entry& entry)
{
    if (entry.from != Side::Server)
        return false;
    const QByteArrayView type = typeOf(entry);
    return type == "token" || type == "content_block_delta" || type == "reasoning";
}

bool namesCredential(const QString& name)
{
    static const QRegularExpression pattern("authorization|cookie|api[-_]?key|(access|subscription)[-_]key|"
                                            "token(?!s|iz)|secret|passw|signature|credential|"
                                            "(^|[-_])(auth|jwt|sig|bearer)$|^key$",
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern.match(name).hasMatch();
}

struct UrlSecret {
    QString name;
    qsizetype start = 0;
    qsizetype size = 0;
};

/// In order. The URL may be spelled as in JSON, where some writers escape its slashes and ampersands.
QList<UrlSecret> secretsInUrl(const QString& url)
{
    static const QRegularExpression pattern(R"(^\w+:(?:\\?/){2}[^/?#:]*:([^/?#]+)@|)"
                                            R"((?:[?&#]|\\u0026)([^?&#=\\]++)(?:=|\\u003[dD]))"
                                            R"(((?:(?!\\u0026)[^&#])++))");
    QList<UrlSecret> secrets;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(url)) {
        const int value = match.lastCapturedIndex();
        const QString name = QUrl::fromPercentEncoding(match.captured(2).toUtf8());
        if (value == 1 || namesCredential(name))
            secrets.append({name, match.capturedStart(value), match.capturedLength(value)});
    }
    return secrets;
}

QString maskUrl(const QString& url)
{
    QString masked = url;
    const QList<UrlSecret> secrets = secretsInUrl(url);
    for (auto secret = secrets.rbegin(); secret != secrets.rend(); ++secret)
        masked.replace(secret->start, secret->size, QLatin1String(maskedText));
    return masked;
}

/// A browser can set no header, so some pages offer their token as a subprotocol.
QString maskSubprotocols(const QString& offered)
{
    static const QRegularExpression token(R"(((?i:bearer|token|api[-_]?key)(?:\s*,\s*|\.))[^,\s]+|eyJ[\w.-]+)");
    return QString(offered).replace(token, QStringLiteral("\\1") + QLatin1String(maskedText));
}

/// Every row's field goes by one name: "items[].code".
QString anyRow(QString target)
{
    static const QRegularExpression row(R"(\[\d+\])");
    return target.replace(row, "[]");
}

} // namespace

/// An element of a manifest, a step, or a step's result.
struct Masker::Item {
    QString name;
    QString list;
    QString field;
    bool sensitive = false;
    QList<QByteArrayView> values;
};

QByteArrayView Masker::Secret::mask() const
{
    return withinString ? QByteArrayView(maskedText) : QByteArrayView(maskedValue);
}

Entry Masker::masked(const Entry& entry)
{
    if (m_secrets == Secrets::Keep || (entry.isFrame() && isStreamed(entry)))
        return entry;
    Entry result = entry;
    if (entry.kind == Kind::Open) {
        result.data = m_text = masked(Opening::read(entry)).data();
    } else if (entry.kind == Kind::Close) {
        m_known.erase(entry.connection);
    } else if (const QList<Secret> secrets = secretsIn(entry); !secrets.isEmpty()) {
        result.data = m_text = spliced(entry.data, secrets, [](const Secret& secret) { return secret.mask(); });
    }
    return result;
}

Opening Masker::masked(Opening opening)
{
    opening.url = maskUrl(opening.url);
    opening.label = maskUrl(opening.label);
    opening.subprotocol = maskSubprotocols(opening.subprotocol);
    for (Header& header : opening.headers) {
        if (namesCredential(header.name))
            header.value = QString::fromLatin1(maskedText);
        else if (header.name.compare(u"sec-websocket-protocol", Qt::CaseInsensitive) == 0)
            header.value = maskSubprotocols(header.value);
        else
            header.value = maskUrl(header.value);
    }
    return opening;
}

QByteArray Masker::unmasked(const QByteArray& edited, const Entry& original)
{
    QList<Secret> originals = secretsIn(original);
    Entry changed = original;
    changed.data = edited;
    return spliced(edited, secretsIn(changed), [&](const Secret& secret) {
        const auto found = std::ranges::find(originals, secret.name, &Secret::name);
        const QByteArrayView was =
            found == originals.end() ? secret.text : originals.takeAt(found - originals.begin()).text;
        return secret.text == secret.mask() ? was : secret.text;
    });
}

QByteArray Masker::spliced(QByteArrayView text, const QList<Secret>& secrets,
                           const std::function<QByteArrayView(const Secret&)>& replacement)
{
    QByteArray result;
    const char* copied = text.begin();
    for (const Secret& secret : secrets) {
        result.append(QByteArrayView(copied, secret.text.begin())).append(replacement(secret));
        copied = secret.text.end();
    }
    return result.append(QByteArrayView(copied, text.end()));
}

QList<Masker::Secret> Masker::secretsIn(const Entry& entry)
{
    QList<Secret> secrets;
    QList<Secret> tokens;
    Lists lists;
    bool isAuth = false;
    bool isBridge = false;
    JsonCursor cursor(entry.data);
    const bool isObject = cursor.peek() == '{';
    cursor.members([&](QByteArrayView key) {
        if (key == "type") {
            QByteArray scratch;
            const QByteArrayView type = unquoted(cursor.value(), scratch);
            isAuth = isAuth || type.compare("auth", Qt::CaseInsensitive) == 0;
            isBridge = isBridge || type.startsWith("page_");
        } else if (key == "user_token" || key == "token") {
            (key == "token" ? tokens : secrets).append({QString::fromUtf8(key), cursor.value()});
        } else if (key == "page_url" || key == "content_urls") {
            findInUrls(cursor, secrets);
        } else if (key == "visitor" || key == "content_block") {
            cursor.member(key == "visitor" ? "referrer" : "url", [&] { findInUrls(cursor, secrets); });
        } else if (key == "elements" || key == "added" || key == "removed") {
            lists.elements.append(cursor.value());
        } else if (key == "steps" || key == "results") {
            (key == "steps" ? lists.steps : lists.results).append(cursor.value());
        }
    });

    if (!isObject || !cursor.isFinished())
        return secretsInBroken(entry.data);
    if (isAuth)
        secrets += tokens;
    if (isBridge)
        findInBridgeFrame(lists, m_known[entry.connection], secrets);
    // That a credential was left empty is worth seeing.
    secrets.removeIf([](const Secret& secret) { return secret.text == "null" || secret.text == "\"\""; });
    std::ranges::sort(secrets, {}, [](const Secret& secret) { return secret.text.begin(); });
    return secrets;
}

void Masker::findInUrls(JsonCursor& cursor, QList<Secret>& secrets)
{
    if (cursor.peek() == '[')
        return cursor.items([&] { findInUrls(cursor, secrets); });
    const QByteArrayView value = cursor.value();
    if (!value.startsWith('"'))
        return;
    const QByteArrayView url = value.sliced(1, value.size() - 2);
    // As Latin-1, a character's position is its byte's.
    for (const UrlSecret& secret : secretsInUrl(QString::fromLatin1(url)))
        secrets.append({u'?' + secret.name, url.sliced(secret.start, secret.size), true});
}

QList<Masker::Secret> Masker::secretsInBroken(QByteArrayView text)
{
    // The second form is a frame that was turned into a JSON string twice.
    static const QRegularExpression pattern(R"re((["'])((?:user_)?token)\1\s*:\s*((["'])(?:\\.|(?!\4).)*+\4?)|)re"
                                            R"re(\\"((?:user_)?token)\\":\s*\\"([^"\\]+))re");
    QList<Secret> secrets;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(QString::fromLatin1(text))) {
        const bool twice = match.hasCaptured(6);
        const int value = twice ? 6 : 3;
        secrets.append(
            {match.captured(value - 1), text.sliced(match.capturedStart(value), match.capturedLength(value)), twice});
    }
    return secrets;
}

void Masker::findInBridgeFrame(const Lists& lists, Known& known, QList<Secret>& secrets) const
{
    const auto learn = [&](const QString& target) {
        if (!target.isEmpty() && known.targets.size() <= maxSensitive)
            known.targets.insert(target);
    };
    const auto check = [&](const Item& item, bool suspect) {
        const bool secret = suspect || item.sensitive || known.targets.contains(anyRow(item.name)) ||
                            known.targets.size() > maxSensitive;
        for (const QByteArrayView value : secret ? item.values : QList<QByteArrayView>())
            secrets.append({item.name, value});
        if (item.sensitive && !item.name.startsWith(u'$'))
            learn(anyRow(item.name));
        return secret;
    };

    bool showsSensitive = false;
    for (const Item& element : readItems(lists.elements, m_dialect.element)) {
        showsSensitive = check(element, false) || showsSensitive;
        if (element.sensitive && !element.list.isEmpty())
            learn(element.list + "[]." + element.field);
    }

    if (!lists.steps.isEmpty())
        known.steps.clear();
    qsizetype index = 0;
    for (const Item& step : readItems(lists.steps, m_dialect.step)) {
        if (check(step, false))
            known.steps.insert(index);
        ++index;
    }

    index = 0;
    for (const Item& result : readItems(lists.results, m_dialect.result))
        check(result, known.steps.contains(index++) || (showsSensitive && result.name.startsWith(u"$new")));
}

QList<Masker::Item> Masker::readItems(const QList<QByteArrayView>& lists, const workspace::Renames& renames)
{
    QList<Item> items;
    for (const QByteArrayView list : lists) {
        JsonCursor cursor(list);
        cursor.items([&] {
            Item& item = items.emplaceBack();
            cursor.members([&](QByteArrayView theirs) {
                const QByteArray renamed = renames.isEmpty() ? "" : renames.value(QString::fromUtf8(theirs)).toUtf8();
                const QByteArrayView key = renamed.isEmpty() ? theirs : renamed;
                const QByteArrayView value = cursor.value();
                if (key == "value")
                    item.values.append(value);
                else if (key == "target" || (key == "id" && item.name.isEmpty()))
                    item.name = unquoted(value);
                else if (key == "list")
                    item.list = unquoted(value);
                else if (key == "field")
                    item.field = unquoted(value);
                else if (key == "sensitive")
                    item.sensitive |= value == "true";
                else if (key == "reason")
                    item.sensitive |= value == R"("sensitive")";
                else if (key == "type" || key == "kind")
                    item.sensitive |= value.compare(R"("password")", Qt::CaseInsensitive) == 0;
            });
        });
    }
    return items;
}

} // namespace drawbridge::trace
