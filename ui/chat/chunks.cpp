#include "chat/chunks.h"

#include <QRegularExpression>
#include <QStringTokenizer>

namespace drawbridge::ui {
namespace {

/// The fence that is open after `line`, given the one open before it.
QString fenceAfter(QStringView line, const QString& open)
{
    line = line.trimmed();
    if (!open.isEmpty())
        return line.startsWith(open) && line.count(open.front()) == line.size() ? QString() : open;
    if (!line.startsWith(u"```") && !line.startsWith(u"~~~"))
        return {};
    const auto length =
        std::find_if(line.begin(), line.end(), [&](QChar c) { return c != line.front(); }) - line.begin();
    return line.mid(length).contains(u'`') ? QString() : line.left(length).toString();
}

/// False for a blank line, and for one that may start a list, heading, quote, table, rule or code.
bool goesOnWithParagraph(QStringView line)
{
    static const QRegularExpression start(R"(\A(?:\*\*[^*]|`[^`]|\d+[^\d.)]|[^\s\d#>*+=`~_|-])[^|]*\z)");
    return start.match(line.toString()).hasMatch();
}

} // namespace

std::optional<Chunk> Chunk::split(QStringView text)
{
    const QStringView window = text.mid(start, hardSize);
    QString open = fence;
    qsizetype cut = 0;
    for (qsizetype feed = window.indexOf(u'\n'); feed >= 0; feed = window.indexOf(u'\n', cut)) {
        const QStringView line = window.mid(cut, feed - cut);
        open = fenceAfter(line, open);
        cut = feed + 1;
        if (cut >= softSize && open.isEmpty() && line.trimmed().isEmpty())
            return Chunk{*(end = start + cut)};
    }
    if (window.size() < hardSize)
        return {};
    if (cut < softSize)
        cut = std::max(window.lastIndexOf(u". ") + 2, cut);
    if (cut < softSize)
        cut = window.lastIndexOf(u' ') + 1;
    if (cut < softSize)
        cut = hardSize - (window.back().isHighSurrogate() ? 1 : 0);
    return Chunk{*(end = start + cut), {}, open, true};
}

QStringView Chunk::of(QStringView text) const
{
    return text.mid(start, end ? *end - start : -1);
}

QString Chunk::markdown(QStringView text) const
{
    QString open = fence;
    QString result = open.isEmpty() ? QString() : open + '\n';
    bool inParagraph = false;
    for (const QStringView line : qTokenize(of(text), u'\n')) {
        if (inParagraph && goesOnWithParagraph(line))
            result.back() = QChar::LineSeparator;
        const bool inCode = !open.isEmpty();
        open = fenceAfter(line, open);
        inParagraph = !inCode && open.isEmpty() && !line.trimmed().isEmpty() && !line.startsWith(u'#') &&
                      !line.startsWith(u"---") && !line.contains(u'|');
        result += line.endsWith(u'\r') ? line.chopped(1) : line;
        result += '\n';
    }
    return result;
}

} // namespace drawbridge::ui
