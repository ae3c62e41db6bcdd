#include "lib/trace/witness/secretvalues.h"

#include "lib/base/json/json.h"
#include "lib/base/json/jsoncursor.h"
#include "lib/protocol/credentials.h"

#include <QRegularExpression>
#include <QSet>
#include <QUrl>

namespace drawbridge::witness {
namespace {

QByteArray maskBytes()
{
    return QString(credentials::maskedText).toUtf8();
}

/// As it is, inside JSON that is itself sent as a string, in an address, and a number without its grouping.
QList<QByteArray> spellingsOf(const QString& value)
{
    QByteArray escaped;
    appendEscaped(escaped, value.toUtf8());
    const QByteArray encoded = QUrl::toPercentEncoding(value);
    const QByteArray asScriptsEncode = QUrl::toPercentEncoding(value, "!'()*");
    const QByteArray asFormsEncode = QUrl::toPercentEncoding(value, " *", "~").replace(' ', '+');
    QList<QByteArray> spellings{value.toUtf8(), escaped, encoded, asScriptsEncode, asFormsEncode};

    static const QRegularExpression groupedNumber(R"(^\d[\d -]{10,}\d$)");
    if (groupedNumber.match(value).hasMatch())
        spellings.append(value.toUtf8().replace(" ", "").replace("-", ""));
    return spellings;
}

} // namespace

/// One pass over one frame.
class SecretValues::Search
{
public:
    Search(const QList<Spelling>& spellings, QByteArrayView data) : m_spellings(spellings), m_data(data) {}

    std::optional<Masked> inJson()
    {
        JsonCursor cursor(m_data);
        visit(cursor, false);
        if (!cursor.isFinished())
            return inPlainText();
        if (!m_fieldName)
            return std::nullopt;
        return Masked{m_masked.append(m_data.sliced(m_copied)), *m_fieldName};
    }

    std::optional<Masked> inPlainText()
    {
        m_fieldName.reset();
        QByteArray text = m_data.toByteArray();
        if (!maskParts(text))
            return std::nullopt;
        return Masked{text, m_fieldName.value_or(QString())};
    }

private:
    /// An id may well equal a short value by chance.
    void visit(JsonCursor& cursor, bool isId)
    {
        const char first = cursor.peek();
        if (first == '{')
            cursor.members(
                [&](QByteArrayView key) { visit(cursor, key == QByteArrayView("id") || key.endsWith("_id")); });
        else if (first == '[')
            cursor.items([&] { visit(cursor, isId); });
        else
            visitValue(cursor.value(), isId);
    }

    void visitValue(QByteArrayView value, bool isId)
    {
        if (value.isEmpty())
            return;
        const bool isString = value.startsWith('"');
        QByteArray scratch;
        QByteArray text = unquoted(value, scratch).toByteArray();
        const bool isMasked = maskWhole(text, isString && !isId) || (isString && maskParts(text));
        if (!isMasked)
            return;
        const qsizetype start = value.data() - m_data.data();
        m_masked.append(m_data.sliced(m_copied, start - m_copied)).append('"');
        appendEscaped(m_masked, text);
        m_masked.append('"');
        m_copied = start + value.size();
    }

    bool maskWhole(QByteArray& text, bool shortOnesCount)
    {
        for (const Spelling& spelling : m_spellings) {
            if (text == spelling.text && (shortOnesCount || !spelling.isShort)) {
                noteFound(spelling);
                text = maskBytes();
                return true;
            }
        }
        return false;
    }

    bool maskParts(QByteArray& text)
    {
        bool isMasked = false;
        for (const Spelling& spelling : m_spellings) {
            if (!spelling.isShort && text.contains(spelling.text)) {
                noteFound(spelling);
                text.replace(spelling.text, maskBytes());
                isMasked = true;
            }
        }
        return isMasked;
    }

    void noteFound(const Spelling& spelling)
    {
        if (!m_fieldName)
            m_fieldName = spelling.fieldName;
    }

    const QList<Spelling>& m_spellings;
    QByteArrayView m_data;
    QByteArray m_masked;
    /// How much of the data `m_masked` stands for.
    qsizetype m_copied = 0;
    std::optional<QString> m_fieldName;
};

void SecretValues::setCurrent(const QList<FieldSecret>& secrets)
{
    m_current = secrets;
    respell();
}

void SecretValues::updateCurrent(const QList<FieldSecret>& secrets)
{
    for (const FieldSecret& secret : secrets)
        m_current.removeIf([&](const FieldSecret& old) { return old.fieldName == secret.fieldName; });
    setCurrent(m_current + secrets);
}

void SecretValues::remember(const QList<FieldSecret>& secrets)
{
    for (const FieldSecret& secret : secrets) {
        m_remembered.removeIf([&](const FieldSecret& old) { return old.value == secret.value; });
        m_remembered.append(secret);
    }
    m_remembered = m_remembered.last(std::min(m_remembered.size(), maxRemembered));
    respell();
}

void SecretValues::respell()
{
    m_spellings.clear();
    QSet<QByteArray> known;
    for (const FieldSecret& secret : m_current + m_remembered) {
        // Some pages show a stored password as a row of stars, which is what a masked value looks like too.
        const bool isStandIn = secret.value.count(u'*') + secret.value.count(u'•') == secret.value.size();
        if (secret.value.size() < shortestWhole || isStandIn)
            continue;
        for (const QByteArray& text : spellingsOf(secret.value)) {
            if (!known.contains(text))
                m_spellings.append({text, secret.fieldName, secret.value.size() < shortestPart});
            known.insert(text);
        }
    }
    std::ranges::stable_sort(m_spellings, std::greater(), [](const Spelling& each) { return each.text.size(); });
}

std::optional<SecretValues::Masked> SecretValues::mask(QByteArrayView data) const
{
    if (m_spellings.isEmpty())
        return std::nullopt;
    return Search(m_spellings, data).inJson();
}

} // namespace drawbridge::witness
