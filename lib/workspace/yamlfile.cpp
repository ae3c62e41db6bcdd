#include "workspace/yamlfile.h"

#include <QCoreApplication>
#include <QFile>
#include <QRegularExpression>
#include <QSet>
#include <sstream>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

namespace drawbridge::workspace {
namespace {

/// Types scalars by YAML 1.2's core schema; yaml-cpp on its own would read `no` as false.
class YamlConverter
{
    Q_DECLARE_TR_FUNCTIONS(YamlFile)
public:
    Json convert(const YAML::Node& node, int depth = 0)
    {
        if (depth > 64)
            refuse(node, tr("nested more than 64 deep"));
        m_bytes += node.IsScalar() ? static_cast<qint64>(node.Scalar().size()) : 0;
        if (++m_values > YamlFile::maxValues || m_bytes > 4 * YamlFile::maxBytes)
            refuse(node, tr("with its aliases expanded, the file has more than a million values or 64 MiB of text"));
        if (node.IsSequence()) {
            Json::Array items;
            for (const YAML::Node& item : node)
                items.append(convert(item, depth + 1));
            return items;
        }
        if (node.IsMap())
            return convertMap(node, depth);
        if (!node.IsScalar())
            return {};
        return node.Tag() == "?" ? plainScalar(textOf(node)) : textOf(node);
    }

private:
    [[noreturn]] static void refuse(const YAML::Node& node, const QString& problem)
    {
        throw YAML::Exception(node.Mark(), problem.toStdString());
    }

    static QString textOf(const YAML::Node& node)
    {
        if (!QByteArrayView(node.Scalar()).isValidUtf8())
            refuse(node, tr("this text is not UTF-8; save the file as UTF-8"));
        return QString::fromStdString(node.Scalar());
    }

    Json convertMap(const YAML::Node& node, int depth)
    {
        Json::Object members;
        QSet<QString> seen;
        for (const auto& entry : node) {
            if (!entry.first.IsScalar())
                refuse(entry.first, tr("a key must be text; put a value that starts with { in quotes"));
            const QString key = textOf(entry.first);
            if (seen.contains(key))
                refuse(entry.first, tr("%1: this key is given twice").arg(key));
            seen.insert(key);
            members.append({key, convert(entry.second, depth + 1)});
        }
        return members;
    }

    /// Digits after a plus or a zero stay text: they are a telephone number or a postcode far more often than not.
    static Json plainScalar(const QString& text)
    {
        static const QRegularExpression number(
            "^(-?)(?=\\.?[0-9])(0|[1-9][0-9]*)?(?:\\.([0-9]*))?([eE][-+]?[0-9]+)?\\z");
        static const QRegularExpression based("^0(?:x([0-9a-fA-F]{1,15})|o([0-7]{1,20}))\\z");
        if (text == u"true" || text == u"True" || text == u"TRUE")
            return true;
        if (text == u"false" || text == u"False" || text == u"FALSE")
            return false;
        if (const auto parts = number.match(text); parts.hasMatch()) {
            const QString whole = parts.hasCaptured(2) ? parts.captured(2) : "0";
            const QString fraction = parts.capturedLength(3) > 0 ? '.' + parts.captured(3) : QString();
            return Json::number((parts.captured(1) + whole + fraction + parts.captured(4)).toLatin1());
        }
        if (const auto parts = based.match(text); parts.hasMatch())
            return text.sliced(2).toLongLong(nullptr, parts.hasCaptured(1) ? 16 : 8);
        return text;
    }

    qint64 m_values = 0;
    qint64 m_bytes = 0;
};

/// Looks past the first document. YAML::LoadAll would too, but at a stray comma it finds empty documents for ever.
class SecondDocument : public YAML::EventHandler
{
public:
    static std::optional<int> lineIn(const std::string& source)
    {
        std::istringstream stream(source);
        YAML::Parser parser(stream);
        SecondDocument seen;
        while (parser.HandleNextDocument(seen) && !seen.m_line) {
        }
        return seen.m_line;
    }

private:
    using Anchor = YAML::anchor_t;
    using Mark = YAML::Mark;
    using Style = YAML::EmitterStyle::value;

    void OnDocumentStart(const Mark& mark) override
    {
        if (m_documents++ > 0 && mark.pos == m_start)
            throw YAML::ParserException(mark, YAML::ErrorMsg::UNKNOWN_TOKEN);
        m_start = mark.pos;
    }
    void OnScalar(const Mark& mark, const std::string&, Anchor, const std::string&) override { note(mark); }
    void OnSequenceStart(const Mark& mark, const std::string&, Anchor, Style) override { note(mark); }
    void OnMapStart(const Mark& mark, const std::string&, Anchor, Style) override { note(mark); }
    void OnNull(const Mark&, Anchor) override {}
    void OnAlias(const Mark&, Anchor) override {}
    void OnSequenceEnd() override {}
    void OnMapEnd() override {}
    void OnDocumentEnd() override {}

    void note(const Mark& mark)
    {
        if (m_documents > 1 && !m_line)
            m_line = mark.line;
    }

    int m_documents = 0;
    int m_start = 0;
    std::optional<int> m_line;
};

/// The line, from 0, of the deepest part of the path that the file has.
int lineOf(const YAML::Node& node, const QStringList& path, int fallback)
{
    if (path.isEmpty() || !(node.IsMap() || node.IsSequence()))
        return fallback;
    int index = 0;
    for (const auto& entry : node) {
        if (node.IsMap() && QString::fromStdString(entry.first.Scalar()) == path.first())
            return lineOf(entry.second, path.sliced(1), entry.first.Mark().line);
        if (node.IsSequence() && QString::number(index++) == path.first())
            return lineOf(entry, path.sliced(1), entry.Mark().line);
    }
    return fallback;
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
        return YamlConverter::tr("; remove the Markdown fence (```)");
    if (nearby.contains("\xC2\xA0"))
        return YamlConverter::tr("; a no-break space stands here, where YAML needs a plain one");
    return nearby.contains('\t') ? YamlConverter::tr("; indent with spaces, not tabs") : QString();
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
        return Error{YamlConverter::tr("%1: the file is larger than 16 MiB").arg(path)};
    return parse(file.read(file.isSequential() ? maxBytes : file.size()), path);
}

Result<YamlFile> YamlFile::parse(const QByteArray& text, const QString& name)
{
    YamlFile file;
    file.m_name = name;
    file.m_text = withLineFeeds(text);
    try {
        const std::string source = file.m_text.toStdString();
        if (const std::optional<int> line = SecondDocument::lineIn(source))
            return errorAt(name, *line, YamlConverter::tr("a second document starts here"));
        const YAML::Node document = YAML::Load(source);
        if (document.IsNull())
            return errorAt(name, 0, YamlConverter::tr("the file is empty"));
        file.m_content = YamlConverter().convert(document);
    } catch (const YAML::ParserException& error) {
        // JSON is YAML, but yaml-cpp refuses JSON's escaped surrogate pairs.
        const Result<Json> json = Json::parse(text);
        if (!json)
            return errorAt(name, error.mark.line,
                           QString::fromStdString(error.msg) + likelyCause(file.m_text, error.mark.line));
        file.m_content = *json;
    } catch (const YAML::Exception& error) {
        return errorAt(name, error.mark.line, QString::fromStdString(error.msg));
    }
    return file;
}

Error YamlFile::explain(const DecodeError& error) const
{
    try {
        return errorAt(m_name, lineOf(YAML::Load(m_text.toStdString()), error.path, 0), error.message());
    } catch (const YAML::Exception&) {
        return {m_name + ": " + error.message()};
    }
}

} // namespace drawbridge::workspace
