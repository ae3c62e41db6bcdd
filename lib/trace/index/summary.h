#pragma once

#include "lib/protocol/frametype.h"
#include "lib/trace/entries/entry.h"

namespace drawbridge::widget {
struct Dialect;
}

namespace drawbridge::traceindex {

/// About as many characters as the widest window shows on a line.
constexpr int summaryLength = 300;

/// One line about an entry. It reads only the fields that it shows, and makes what it can of a broken frame.
QString summarize(const trace::Entry& entry, FrameType type, const widget::Dialect* dialect = nullptr);
/// The frame's type, or a word for an entry that has none.
QString typeLabel(const trace::Entry& entry);
/// As in "simulator · /ws".
QString describeConnection(const trace::Opening& opening);

/// The text that a token, a piece of reasoning or a block's delta adds.
QString streamedText(const trace::Entry& entry, const widget::Dialect* dialect = nullptr);
/// Shortened, with line breaks as "↵" and with characters that hide or reorder text as escapes.
QString oneLine(const QString& text);
QString quotedLine(const QString& text);

} // namespace drawbridge::traceindex
