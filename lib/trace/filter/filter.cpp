#include "lib/trace/filter/filter.h"

#include "lib/base/json/jsoncursor.h"
#include "lib/base/text/regex.h"
#include "lib/trace/filter/textsearch.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <algorithm>
#include <span>

namespace drawbridge::trace {
namespace {

using EntryTest = std::function<std::optional<bool>(const Entry&)>;
using FactTest = std::function<bool(const FilterFacts&)>;
using TermTest = std::variant<Error, EntryTest, FactTest>;
using ValueTest = std::function<bool(QByteArrayView)>;

/// About half a second.
constexpr qint64 stepsPerFrame = 50'000'000;

constexpr char quotedPattern[] = R"("(?:\\.|[^"\\])*+")";
constexpr char regexPattern[] = R"(/((?:\\.|[^/\\])++)/(i?))";

QRegularExpression wholeTerm(const char* pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(QString::fromLatin1(pattern)));
}

QString withoutQuotes(const QString& text)
{
    static const QRegularExpression quoted = wholeTerm(quotedPattern);
    return quoted.match(text).hasMatch() ? unquoted(text.toUtf8()) : text;
}

/// The longest plain text that every match of a regular expression holds; empty where that is in doubt. A frame without
/// it is spared the search, which in a long one can be slow.
QString requiredText(const QString& pattern)
{
    // An alternative, a group with options, or an escape that may stand for a letter.
    static const QRegularExpression doubt(R"(\||\([?*]|\\(?![dDsSwWbB])\w)");
    // From the first group or class to the last; an escape; what may be absent; any other sign.
    static const QRegularExpression notPlain(R"([\[(].*[\])]|\\.|.?\{[^}]*\}|.?[?*]|[^\w ":,=-])",
                                             QRegularExpression::DotMatchesEverythingOption);
    if (pattern.contains(doubt))
        return {};
    return std::ranges::max(pattern.split(notPlain), {}, &QString::size);
}

/// Whether a value at `path` passes. A list in the way that no number picks from stands for any of its items.
bool holdsAtPath(JsonCursor& cursor, std::span<const QByteArray> path, const ValueTest& test)
{
    if (path.empty())
        return test(cursor.value());
    bool holds = false;
    if (cursor.peek() == '[') {
        bool isIndex = false;
        const int wanted = path.front().toInt(&isIndex);
        const std::span<const QByteArray> rest = isIndex ? path.subspan(1) : path;
        int index = 0;
        cursor.items([&] {
            if (!holds && (!isIndex || index == wanted))
                holds = holdsAtPath(cursor, rest, test);
            ++index;
        });
    } else {
        cursor.members([&](QByteArrayView key) {
            if (!holds && key == path.front())
                holds = holdsAtPath(cursor, path.subspan(1), test);
        });
    }
    return holds;
}

/// Makes the test for one term.
class TermReader
{
    Q_DECLARE_TR_FUNCTIONS(Filter)
public:
    static TermTest read(const QString& term)
    {
        static const QRegularExpression regex = wholeTerm(regexPattern);
        static const QRegularExpression dotted(R"(^\.[\w.\[\]-]+[=~<>])");
        static const QHash<QString, TermTest (*)(const QString&)> readers = {
            {"type", type},       {"from", from},      {"conn", connection},           {"connection", connection},
            {"fault", fault},     {"field", field},    {"conversation", conversation}, {"conv", conversation},
            {"latency", latency}, {"finding", finding}};

        if (const QRegularExpressionMatch match = regex.match(term); match.hasMatch())
            return pattern(match.captured(1), match.capturedLength(2) > 0);
        if (dotted.match(term).hasMatch())
            return field(term.sliced(1));
        const qsizetype colon = term.indexOf(u':');
        const QString keyword = colon > 0 ? term.first(colon).toLower() : QString();
        if (const auto reader = readers.value(keyword)) {
            if (colon + 1 == term.size())
                return Error{tr("it needs a value after the colon")};
            return reader(withoutQuotes(term.sliced(colon + 1)));
        }
        return EntryTest(
            [search = TextSearch(withoutQuotes(term))](const Entry& entry) { return search.isIn(entry.data); });
    }

private:
    static QStringList choices(const QString& value) { return value.toLower().split(u',', Qt::SkipEmptyParts); }

    static TermTest type(const QString& value)
    {
        return EntryTest([names = value.toUtf8().split(',')](const Entry& entry) {
            const QByteArrayView type = typeOf(entry);
            return std::ranges::any_of(names, [&](QByteArrayView name) {
                const bool isPrefix = name.endsWith('*');
                const qsizetype size = isPrefix ? name.size() - 1 : name.size();
                const bool hasTheLength = isPrefix ? type.size() >= size : type.size() == size;
                return hasTheLength && qstrnicmp(type.data(), size, name.data(), size) == 0;
            });
        });
    }

    static TermTest from(const QString& value)
    {
        if (value.toLower() == u"agent")
            return EntryTest([](const Entry& entry) { return entry.isSpan(); });
        const std::optional<Side> side = enumFromName<Side>(value.toLower());
        if (!side)
            return Error{tr("write from:client, from:server or from:agent")};
        return EntryTest([side](const Entry& entry) { return entry.from == *side && !entry.isSpan(); });
    }

    static TermTest connection(const QString& value)
    {
        QList<ConnectionId> ids;
        for (const QString& name : choices(value)) {
            const QString number = name.startsWith(u'c') ? name.sliced(1) : name;
            ids.append(number.toUInt());
        }
        if (ids.contains(0U))
            return Error{tr("name a connection as in conn:c2")};
        return EntryTest([ids](const Entry& entry) { return ids.contains(entry.connection); });
    }

    static TermTest fault(const QString& value)
    {
        const QStringList names = choices(value);
        QStringList known = {"any"};
        QList<Mark> marks;
        for (const Name<Mark>& name : enumNames(Mark())) {
            known.append(QString::fromLatin1(name.text));
            if (names.contains(known.last()) || names.contains(u"any"))
                marks.append(name.value);
        }
        if (!std::ranges::all_of(names, [&](const QString& name) { return known.contains(name); }))
            return Error{tr("write one of: %1").arg(known.join(", "))};
        return EntryTest([marks](const Entry& entry) { return marks.contains(entry.mark); });
    }

    static TermTest pattern(const QString& source, bool anyCase)
    {
        const Result<Regex> regex = Regex::compile(source, anyCase ? Qt::CaseInsensitive : Qt::CaseSensitive);
        if (!regex)
            return regex.error();
        return EntryTest([regex = *regex, hint = TextSearch(requiredText(source))](const Entry& entry) {
            return hint.isIn(entry.data) ? regex.isFoundIn(entry.data, stepsPerFrame) : false;
        });
    }

    /// As in ">100", "<=1.5" or "=3".
    static std::function<bool(double)> comparison(const QString& sign, double bound)
    {
        const bool less = sign.contains(u'<');
        const bool more = sign.contains(u'>');
        const bool same = sign.contains(u'=');
        return [=](double value) {
            if (value < bound)
                return less;
            return value > bound ? more : same;
        };
    }

    /// Empty when the sign compares numbers and `wanted` is none.
    static ValueTest valueTest(const QString& sign, const QString& wanted)
    {
        if (sign.isEmpty())
            return [](QByteArrayView value) { return !value.isEmpty(); };
        if (sign == u'~')
            return [search = TextSearch(wanted)](QByteArrayView value) { return search.isIn(value); };
        if (sign == u'=') {
            return [text = wanted.toUtf8()](QByteArrayView value) {
                QByteArray scratch;
                return unquoted(value, scratch) == text;
            };
        }
        bool numeric = false;
        const auto compare = comparison(sign, wanted.toDouble(&numeric));
        if (!numeric)
            return {};
        return [compare](QByteArrayView value) {
            bool isNumber = false;
            const double number = value.toDouble(&isNumber);
            return isNumber && compare(number);
        };
    }

    static TermTest field(const QString& value)
    {
        static const QRegularExpression parts = wholeTerm("([^=~<>]*)([<>]=?|[=~]|)(.*)");
        const QRegularExpressionMatch match = parts.match(value);
        QByteArrayList path = match.captured(1).replace(u'[', u'.').remove(u']').toUtf8().split('.');
        path.removeAll(QByteArray());
        const ValueTest test = valueTest(match.captured(2), withoutQuotes(match.captured(3)));
        if (path.isEmpty() || !test)
            return Error{tr("write it as in .steps.op=fill, .text~hello or .index>2")};
        return EntryTest([path, test](const Entry& entry) {
            JsonCursor cursor(entry.data);
            return holdsAtPath(cursor, {path.constData(), size_t(path.size())}, test);
        });
    }

    static TermTest conversation(const QString& value)
    {
        return FactTest(
            [value](const FilterFacts& facts) { return facts.conversation.contains(value, Qt::CaseInsensitive); });
    }

    static TermTest latency(const QString& value)
    {
        static const QRegularExpression parts = wholeTerm(R"(([<>]=?|)(\d+(?:\.\d+)?)(ms|s|))");
        const QRegularExpressionMatch match = parts.match(value.toLower());
        if (!match.hasMatch())
            return Error{tr("write it as in latency:>100 (milliseconds) or latency:<1.5s")};
        const QString sign = match.capturedLength(1) > 0 ? match.captured(1) : ">=";
        const double unitInMs = match.captured(3) == u's' ? 1000 : 1;
        const auto compare = comparison(sign, match.captured(2).toDouble() * unitInMs);
        return FactTest([compare](const FilterFacts& facts) { return facts.latencyMs && compare(*facts.latencyMs); });
    }

    static TermTest finding(const QString& value)
    {
        return FactTest([names = choices(value)](const FilterFacts& facts) {
            return std::ranges::any_of(facts.findings, [&](const FilterFacts::Finding& found) {
                return names.contains(u"any") || names.contains(found.isError ? u"error" : u"warning") ||
                       names.contains(found.rule, Qt::CaseInsensitive);
            });
        });
    }
};

} // namespace

QStringList Filter::split(const QString& expression)
{
    static const QRegularExpression term(
        QString(R"(-?%1(?=\s|$)|(?:%2|\S)+)").arg(QLatin1String(regexPattern), QLatin1String(quotedPattern)));
    QStringList terms;
    for (const QRegularExpressionMatch& match : term.globalMatch(expression))
        terms.append(match.captured());
    return terms;
}

Result<Filter> Filter::parse(const QString& expression)
{
    Filter filter;
    for (const QString& term : split(expression)) {
        const bool negated = term.size() > 1 && term.startsWith(u'-');
        const TermTest test = TermReader::read(negated ? term.sliced(1) : term);
        constexpr qsizetype longestNamed = 80;
        const QString named = term.size() > longestNamed ? term.first(longestNamed) + u'…' : term;
        if (const auto* error = std::get_if<Error>(&test))
            return Error{TermReader::tr("The filter term “%1” cannot be read: %2.").arg(named, error->message)};
        if (const auto* onEntry = std::get_if<EntryTest>(&test))
            filter.m_entryTerms.push_back({*onEntry, negated, named});
        else
            filter.m_factTerms.push_back({std::get<FactTest>(test), negated});
    }
    return filter;
}

Result<bool> Filter::test(const Entry& entry) const
{
    for (const EntryTerm& term : m_entryTerms) {
        const std::optional<bool> holds = term.holds(entry);
        if (!holds) {
            return Error{TermReader::tr("The filter term “%1” takes too long on one frame, so the search was stopped. "
                                        "Simplify it: repeats within repeats, or several .* in a row, are the usual "
                                        "cause.")
                             .arg(term.text)};
        }
        if (*holds == term.negated)
            return false;
    }
    return true;
}

bool Filter::matches(const FilterFacts& facts) const
{
    return std::ranges::all_of(m_factTerms, [&](const FactTerm& term) { return term.holds(facts) != term.negated; });
}

} // namespace drawbridge::trace
