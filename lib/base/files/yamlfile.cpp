#include "lib/base/files/yamlfile.h"

#include <QCoreApplication>
#include <QFile>
#include <QHash>

namespace drawbridge {
namespace {

struct YamlWords {
    Q_DECLARE_TR_FUNCTIONS(YamlFile)
};

/// Finds the lines of paths. Each mapping is gone through once, however many paths lead into it.
class LineFinder
{
public:
    /// The line of the deepest part of the path that the file has.
    int lineOf(const Json& value, const YamlPlace& place, const QStringList& path)
    {
        const qsizetype index = path.isEmpty() ? -1 : indexOf(path.first(), value);
        if (index < 0 || index >= place.parts.size())
            return place.line;
        const Json& inner = value.isArray() ? value.items()[index] : value.members()[index].value;
        return lineOf(inner, place.parts[index], path.sliced(1));
    }

private:
    /// Below zero when it has no such part.
    qsizetype indexOf(const QString& name, const Json& value)
    {
        if (value.isArray()) {
            bool isNumber = false;
            const int index = name.toInt(&isNumber);
            return isNumber ? index : -1;
        }
        QHash<QString, qsizetype>& indexes = m_indexesOfKeys[&value];
        if (indexes.isEmpty()) {
            for (qsizetype index = 0; index < value.members().size(); ++index)
                indexes.insert(value.members()[index].key, index);
        }
        return indexes.value(name, -1);
    }

    QHash<const Json*, QHash<QString, qsizetype>> m_indexesOfKeys;
};

/// YAML counts a lone carriage return as a line break, and yaml-cpp does not.
QByteArray withLineFeeds(QByteArray text)
{
    return text.contains('\n') ? text : text.replace('\r', '\n');
}

/// The line and the one before it, each between line feeds.
QByteArray linesAround(const QByteArray& text, int line)
{
    QByteArray lines;
    int number = 0;
    // The text is not split whole, as it may have millions of lines.
    for (const QLatin1String each : qTokenize(QLatin1String(text), QLatin1Char('\n'))) {
        if (number >= line - 1)
            lines += '\n' + QByteArray(each.data(), each.size());
        if (++number > line)
            break;
    }
    return lines.replace('\r', "") + '\n';
}

/// The words of a mistake do not name these slips.
QString likelyCause(const QByteArray& text, const YamlMistake& mistake)
{
    const QByteArray nearby = linesAround(text, mistake.line);
    const bool hasAComment = nearby.contains(" // ") || nearby.contains("\n//");
    if (hasAComment && !mistake.problem.contains('#'))
        return YamlWords::tr("; a comment begins with # here, not with //");
    if (!mistake.isOfSyntax)
        return {};
    if (nearby.contains("\n```"))
        return YamlWords::tr("; remove the Markdown fence (```)");
    if (nearby.contains("\xC2\xA0"))
        return YamlWords::tr("; a no-break space stands here, where YAML needs a plain one");
    if (nearby.contains("},\n") && mistake.problem == u"end of map not found")
        return YamlWords::tr("; a comma parts entries only between braces, so remove it or put braces around them all");
    return nearby.contains('\t') ? YamlWords::tr("; indent with spaces, not tabs") : QString();
}

Error errorAt(const QString& name, int line, const QString& problem)
{
    return {QString("%1:%2: %3").arg(name, QString::number(std::max(line, 0) + 1), problem)};
}

} // namespace

Result<YamlFile> YamlFile::read(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{path + ": " + file.errorString()};
    if (file.size() > maxBytes)
        return Error{YamlWords::tr("%1: the file is larger than 16 MiB").arg(path)};
    return parse(file.read(file.isSequential() ? maxBytes : file.size()), path);
}

Result<YamlFile> YamlFile::parse(const QByteArray& text, const QString& name)
{
    YamlFile file;
    file.m_name = name;
    const QByteArray source = withLineFeeds(text);
    const Result<YamlTree, YamlMistake> tree = readYamlTree(source);
    if (tree) {
        file.m_content = tree->value;
        file.m_place = YamlPlace{0, tree->place.parts};
        if (file.m_content.isNull())
            return errorAt(name, 0, YamlWords::tr("the file is empty"));
        return file;
    }
    const YamlMistake& mistake = tree.error();
    if (!mistake.isOfSyntax)
        return errorAt(name, mistake.line, mistake.problem + likelyCause(source, mistake));
    // JSON is YAML, but yaml-cpp refuses JSON's escaped surrogate pairs.
    const Result<Json> json = Json::parse(text);
    if (!json)
        return errorAt(name, mistake.line, mistake.problem + likelyCause(source, mistake));
    file.m_content = *json;
    return file;
}

Error YamlFile::explain(const DecodeError& error) const
{
    return {explainEach({error}).first()};
}

QStringList YamlFile::explainEach(const QList<DecodeError>& errors) const
{
    LineFinder finder;
    QStringList messages;
    for (const DecodeError& error : errors) {
        if (m_place)
            messages.append(
                errorAt(m_name, finder.lineOf(m_content, *m_place, error.path), error.translated()).message);
        else
            messages.append(m_name + ": " + error.translated());
    }
    return messages;
}

} // namespace drawbridge
