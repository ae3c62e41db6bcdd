#include "lib/model/workspace/variables.h"

#include "lib/protocol/credentials.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace drawbridge::workspace {
namespace {

/// A pattern for the ways in which a URL, JSON and HTML write this character.
QString spellingsOf(char32_t code)
{
    const QString character = QString::fromUcs4(&code, 1);
    if (code < 128 && QChar::isLetterOrNumber(code))
        return character;
    const QString itself = QRegularExpression::escape(character);
    const QString inUrl = "%(?:25)?" + QString::fromLatin1(character.toUtf8().toHex('%')).replace("%", "%(?:25)?");
    QString inJson;
    for (const QChar unit : character)
        inJson += R"(\\+u)" + QString::number(unit.unicode(), 16).rightJustified(4, '0');
    const QString inHtml = QString("&#0*%1;|&#x0*%2;|&[a-z]{2,6};").arg(quint32(code)).arg(quint32(code), 0, 16);
    QStringList spellings{inUrl, inJson, inHtml, R"(\\{0,7})" + itself};
    if (code == ' ')
        spellings.append(R"(\+)");
    return "(?i:" + spellings.join('|') + ')';
}

/// No escaping changes this part, so a text without it is spared the search for the rest.
QString longestPlainPart(const QString& value)
{
    static const QRegularExpression escapable("[^A-Za-z0-9]+");
    return std::ranges::max(value.split(escapable), {}, &QString::size);
}

void hideAsWritten(QString& text, const QString& value, const QString& standIn)
{
    // A setting such as "prod" must not garble "products".
    static const QRegularExpression shortWord("\\A[a-z]{1,7}\\z");
    if (!value.contains(shortWord))
        text.replace(value, standIn);
    else if (text.contains(value))
        text.replace(QRegularExpression(value + "(?![a-z])"), standIn);
}

void hideEscaped(QString& text, const QString& value, const QString& standIn)
{
    const QString plainPart = longestPlainPart(value);
    if (plainPart == value || !text.contains(plainPart))
        return;
    QString pattern;
    for (const uint code : value.toUcs4())
        pattern += spellingsOf(code);
    const QRegularExpression spelled(pattern);
    if (spelled.isValid())
        text.replace(spelled, standIn);
}

} // namespace

void ExpandedValues::add(const QString& standIn, const QString& value)
{
    // Such an address is no key, and links in an answer begin with it.
    static const QRegularExpression bareOrigin(R"(^https?://[\w.:\[\]-]+/?$)");
    if (value.contains(bareOrigin))
        return;
    addLines(standIn, value);

    // A server that quotes these leaves their first part out.
    static const QRegularExpression withPrefix(R"(^(?:(?:Bearer|Basic|Token) +(\S+)|https?://[^/]+(/\S{16,}))$)",
                                               QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = withPrefix.match(value);
    addLines(standIn, match.captured(1) + match.captured(2));
}

void ExpandedValues::addThoseIn(const QString& url, const QMap<QString, QString>& headers)
{
    const auto addUnlessKnown = [this](const QString& value) {
        if (hideIn(value) == value)
            add(credentials::maskedText, value);
    };
    const QByteArray address = url.toUtf8();
    QList<credentials::Secret> secrets;
    credentials::findSecretsInUrl(address, secrets);
    for (const credentials::Secret& secret : std::as_const(secrets))
        addUnlessKnown(QUrl::fromPercentEncoding(secret.text.toByteArray()));

    // A name and a password in an address are sent as a Basic header.
    if (const QUrl parsed(url); !parsed.userInfo().isEmpty())
        addUnlessKnown(QString::fromLatin1((parsed.userName() + ':' + parsed.password()).toUtf8().toBase64()));

    for (auto header = headers.begin(); header != headers.end(); ++header) {
        if (credentials::isSecretHeader(header.key(), *header))
            addUnlessKnown(*header);
    }
}

void ExpandedValues::addLines(const QString& standIn, const QString& value)
{
    // A value such as 1 is no secret, and hiding it would garble every message.
    constexpr qsizetype shortestHidden = 4;
    static const QStringList switches{"true", "false", "null"};
    if (switches.contains(value, Qt::CaseInsensitive))
        return;
    // Logs are written line by line, so each line of a value is hidden by itself.
    for (const QString& line : value.split('\n')) {
        const QString trimmed = line.trimmed();
        if (trimmed.size() >= shortestHidden)
            m_entries.append(Entry{standIn, trimmed});
    }
    std::ranges::sort(m_entries,
                      [](const Entry& one, const Entry& other) { return one.value.size() > other.value.size(); });
}

QString ExpandedValues::hideIn(QString text) const
{
    for (const Entry& entry : m_entries) {
        hideAsWritten(text, entry.value, entry.standIn);
        hideEscaped(text, entry.value, entry.standIn);
    }
    return text;
}

QString VariableExpander::expand(const QString& text, const QStringList& place, Spelling spelling)
{
    static const QRegularExpression reference(R"(\$\{(?:/|(?:input|config|command|workspaceFolder):(?!-)[^{}]*|)"
                                              R"((?|env:(?!-)([^{}:]+)|([A-Za-z_]\w*))(?::-([^{}]*))?)\})");
    QString expanded;
    qsizetype copiedUpTo = 0;
    for (const QRegularExpressionMatch& match : reference.globalMatch(text)) {
        const QString name = match.captured(1);
        const bool takesDefault = match.hasCaptured(2) && qEnvironmentVariableIsEmpty(qPrintable(name));
        const Result<QString> value = takesDefault ? match.captured(2) : valueOf(match.captured(), name);
        if (!value) {
            if (!mistake)
                mistake = DecodeError{place, value.error().message};
            return {};
        }
        expanded += text.sliced(copiedUpTo, match.capturedStart() - copiedUpTo);
        expanded += spelling == Spelling::Plain ? *value : QString::fromLatin1(QUrl::toPercentEncoding(*value));
        copiedUpTo = match.capturedEnd();
    }
    return expanded + text.sliced(copiedUpTo);
}

Result<QString> VariableExpander::valueOf(const QString& reference, const QString& name)
{
    // Cursor and VS Code define these themselves.
    if (reference == u"${workspaceFolder}")
        return m_workspaceFolder;
    if (reference == u"${workspaceFolderBasename}")
        return QDir(QDir::cleanPath(m_workspaceFolder)).dirName();
    if (reference == u"${pathSeparator}" || reference == u"${/}")
        return QString(QDir::separator());
    if (reference == u"${userHome}")
        return QDir::homePath();
    // These are the rest of VS Code's own.
    if (name.isEmpty())
        return Error{
            tr("%1 cannot be asked for: put the value in an environment variable, and write ${NAME}").arg(reference)};
    if (!qEnvironmentVariableIsSet(qPrintable(name)))
        return Error{tr("the environment variable %1 is not set").arg(name)};
    const QString value = qEnvironmentVariable(qPrintable(name));
    values.add("${" + name + '}', value);
    return value;
}

} // namespace drawbridge::workspace
