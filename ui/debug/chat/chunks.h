#pragma once

#include <QString>
#include <optional>

namespace drawbridge::ui {

/// A stretch of a long Markdown text that can be laid out by itself. That is what keeps the cost of one more token
/// the same however long the answer has grown.
struct Chunk {
    /// A chunk ends at the first blank line past the soft size, or after so many lines, or else at a line or word
    /// before the hard size.
    static constexpr qsizetype softSize = 600;
    static constexpr int maxLines = 30;
    static constexpr qsizetype hardSize = 2000;

    qsizetype start = 0;
    /// Absent for the last chunk, which runs to the end of the text.
    std::optional<qsizetype> end;
    /// The mark of the code fence that is open at `start`, if any.
    QString fence;
    /// The first two lines of the table that is open at `start`, if any.
    QString tableHead;
    /// It goes on with the paragraph, list or code block of the chunk before.
    bool continues = false;

    /// When enough of `text` has come to close this last chunk, closes it and gives the next.
    std::optional<Chunk> split(QStringView text);
    QStringView of(QStringView text) const;
    /// With its fence or table opened again, and single line breaks kept, as people expect in a chat.
    QString markdown(QStringView text) const;
};

} // namespace drawbridge::ui
