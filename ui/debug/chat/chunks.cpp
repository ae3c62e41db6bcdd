#include "ui/debug/chat/chunks.h"

#include <QRegularExpression>
#include <QStringTokenizer>

namespace drawbridge::ui {
namespace {

/// The fence that is open after `line`, given the one open before it.
QString fenceAfter(QStringView line, const QString& open)
{
    line = line.trimmed();
    if (!open.isEmpty()) {
        const bool closes = line.startsWith(open) && line.count(open.front()) == line.size();
        return closes ? QString() : open;
    }
    if (!line.startsWith(u"```") && !line.startsWith(u"~~~"))
        return {};
    const auto length =
        std::find_if(line.begin(), line.end(), [&](QChar c) { return c != line.front(); }) - line.begin();
    const bool isInlineCode = line.mid(length).contains(u'`');
    return isInlineCode ? QString() : line.left(length).toString();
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

/// Where to cut a window of the hard size that no line has ended. `lineEnd` is the end of its last whole line.
qsizetype forcedCut(QStringView window, qsizetype lineEnd)
{
    if (lineEnd >= Chunk::softSize)
        return lineEnd;
    const qsizetype sentenceEnd = window.lastIndexOf(u". ") + 2;
    if (sentenceEnd >= Chunk::softSize)
        return sentenceEnd;
    const qsizetype wordEnd = window.lastIndexOf(u' ') + 1;
    if (wordEnd >= Chunk::softSize)
        return wordEnd;
    return window.back().isHighSurrogate() ? Chunk::hardSize - 1 : Chunk::hardSize;
}

} // namespace

std::optional<Chunk> Chunk::split(QStringView text)
{
    const QStringView window = text.mid(start, hardSize);
    Chunk next{.fence = fence, .tableHead = tableHead, .continues = true};
    const auto cutAt = [&](qsizetype size) {
        end = start + size;
        next.start = start + size;
        // A table begins again under its headings.
        if (!next.tableHead.isEmpty())
            next.continues = false;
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
        lineBefore = cut;
        cut = feed + 1;
        ++lines;

        // Whether the chunk may end here depends on how the next line starts.
        if (cut == window.size())
            continue;
        // An indented line belongs to the list item above it, and a table's headings to their rule.
        const bool isNextIndented = window[cut].isSpace();
        const bool mayBeHeadings = next.tableHead.isEmpty() && line.contains(u'|');
        if (!inCode && (isNextIndented || mayBeHeadings))
            continue;
        const bool endsParagraph = blank && !inCode;
        if (lines >= maxLines || (endsParagraph && cut >= softSize)) {
            next.continues = !endsParagraph;
            return cutAt(cut);
        }
    }
    if (window.size() < hardSize)
        return {};
    return cutAt(forcedCut(window, cut));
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
        const bool isHeadingRuleOrTable = line.startsWith(u'#') || line.startsWith(u"---") || line.contains(u'|');
        inParagraph = !inCode && open.isEmpty() && !line.trimmed().isEmpty() && !isHeadingRuleOrTable;
        result += line.endsWith(u'\r') ? line.chopped(1) : line;
        result += '\n';
    }
    return result;
}

} // namespace drawbridge::ui
