#include "ui/debug/chat/chunks.h"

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

/// The line under a table's headings.
bool isTableRule(QStringView line)
{
    return line.contains(u'|') && line.contains(u'-') &&
           std::ranges::all_of(line, [](QChar c) { return QStringView(u"|-: \t\r").contains(c); });
}

} // namespace

std::optional<Chunk> Chunk::split(QStringView text)
{
    const QStringView window = text.mid(start, hardSize);
    Chunk next{0, {}, fence, tableHead, true};
    const auto cutAt = [&](qsizetype size) {
        end = next.start = start + size;
        next.continues &= next.tableHead.isEmpty();
        return next;
    };
    qsizetype cut = 0;
    qsizetype lineBefore = 0;
    int lines = 0;
    for (qsizetype feed = window.indexOf(u'\n'); feed >= 0; feed = window.indexOf(u'\n', cut)) {
        const QStringView line = window.mid(cut, feed - cut);
        next.fence = fenceAfter(line, next.fence);
        const bool inCode = !next.fence.isEmpty();
        const bool blank = line.trimmed().isEmpty();
        if (inCode || blank) {
            next.tableHead.clear();
        } else if (next.tableHead.isEmpty() && isTableRule(line)) {
            next.tableHead = window.mid(lineBefore, feed + 1 - lineBefore).toString();
            // A short table stays in one piece.
            lines = 0;
        }
        lineBefore = std::exchange(cut, feed + 1);
        ++lines;

        // An indented line belongs to the list item above it, and a table's headings to their rule.
        const bool mayBeHeadings = next.tableHead.isEmpty() && line.contains(u'|');
        if (cut == window.size() || (!inCode && (window[cut].isSpace() || mayBeHeadings)))
            continue;
        if (lines >= maxLines || (blank && !inCode && cut >= softSize)) {
            next.continues = inCode || !blank;
            return cutAt(cut);
        }
    }
    if (window.size() < hardSize)
        return {};
    if (cut < softSize)
        cut = std::max(window.lastIndexOf(u". ") + 2, cut);
    if (cut < softSize)
        cut = window.lastIndexOf(u' ') + 1;
    if (cut < softSize)
        cut = hardSize - (window.back().isHighSurrogate() ? 1 : 0);
    return cutAt(cut);
}

QStringView Chunk::of(QStringView text) const
{
    return text.mid(start, end ? *end - start : -1);
}

QString Chunk::markdown(QStringView text) const
{
    QString open = fence;
    QString result = open.isEmpty() ? tableHead : open + '\n';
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
