#include "lib/base/files/yamlfile.h"

#include <QCoreApplication>
#include <QFile>

namespace drawbridge {
namespace {

struct YamlWords {
    Q_DECLARE_TR_FUNCTIONS(YamlFile)
};

/// The line of the deepest part of the path that the file has.
int lineOf(const Json& value, const YamlPlace& place, const QStringList& path)
{
    if (path.isEmpty())
        return place.line;
    for (qsizetype index = 0; index < place.parts.size(); ++index) {
        if (value.isArray() && QString::number(index) == path.first())
            return lineOf(value.items()[index], place.parts[index], path.sliced(1));
        if (value.isObject() && value.members()[index].key == path.first())
            return lineOf(value.members()[index].value, place.parts[index], path.sliced(1));
    }
    return place.line;
}

/// YAML counts a lone carriage return as a line break, and yaml-cpp does not.
QByteArray withLineFeeds(QByteArray text)
{
    return text.contains('\n') ? text : text.replace('\r', '\n');
}

/// yaml-cpp's own words for these slips do not name them.
QString likelyCause(const QByteArray& text, int line)
{
    const QByteArray nearby = '\n' + text.split('\n').mid(std::max(line - 1, 0), 2).join('\n');
    if (nearby.contains("\n```"))
        return YamlWords::tr("; remove the Markdown fence (```)");
    if (nearby.contains("\xC2\xA0"))
        return YamlWords::tr("; a no-break space stands here, where YAML needs a plain one");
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
        return errorAt(name, mistake.line, mistake.problem);
    // JSON is YAML, but yaml-cpp refuses JSON's escaped surrogate pairs.
    const Result<Json> json = Json::parse(text);
    if (!json)
        return errorAt(name, mistake.line, mistake.problem + likelyCause(source, mistake.line));
    file.m_content = *json;
    return file;
}

Error YamlFile::explain(const DecodeError& error) const
{
    if (!m_place)
        return Error{m_name + ": " + error.translated()};
    return errorAt(m_name, lineOf(m_content, *m_place, error.path), error.translated());
}

} // namespace drawbridge
