#include "lib/server/agents/pagewords.h"

#include "lib/base/text/characters.h"
#include "lib/protocol/dialect/pagereader.h"

#include <QRegularExpression>

namespace drawbridge::agents {

QString asPlainText(const QString& text)
{
    constexpr qsizetype mostCharacters = 120;
    // An underscore inside a word, and an ampersand that starts no entity, mean nothing in Markdown.
    static const QRegularExpression mark(R"(([\\`*\[\]<>~|]|&(?=#?\w+;)|(?<![[:alnum:]])_|_(?![[:alnum:]])))");
    QString line = text.simplified();
    if (line.size() > mostCharacters)
        line = line.first(characterStart(line, mostCharacters)) + u'…';
    return line.replace(mark, R"(\\1)");
}

QString inQuotes(const QString& text)
{
    return u'“' + asPlainText(text) + u'”';
}

QString asList(QStringList items, qsizetype total, const QString& conjunction)
{
    if (total > items.size())
        items.append(QString("%1 more").arg(total - items.size()));
    if (items.size() < 2)
        return items.value(0);
    const QString last = items.takeLast();
    return items.join(", ") + ' ' + conjunction + ' ' + last;
}

QString listOfOptions(const QList<widget::Option>& options)
{
    constexpr qsizetype mostNamed = 8;
    QStringList labels;
    qsizetype total = 0;
    for (const widget::Option& option : options) {
        // One with no value is a prompt, such as "Choose one".
        if (option.value.isEmpty())
            continue;
        ++total;
        if (labels.size() < mostNamed)
            labels.append(inQuotes(option.label));
    }
    return asList(labels, total, "or");
}

bool holdsSecret(const widget::Element& element)
{
    return widget::PageReader().readElement(encode(element)).isSensitive();
}

} // namespace drawbridge::agents
