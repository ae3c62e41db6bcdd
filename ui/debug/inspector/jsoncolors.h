#pragma once

#include <QTextLayout>
#include <memory>

namespace drawbridge::ui {

/// Highlights JSON one line after another, with KSyntaxHighlighting and in the theme's colours.
class JsonColors
{
public:
    JsonColors();
    ~JsonColors();

    /// Makes the next line count as the first of a document.
    void restart();
    /// The first call in a process is slow, because it loads the syntax definitions.
    QList<QTextLayout::FormatRange> nextLine(const QString& line);

private:
    class Highlighter;
    std::unique_ptr<Highlighter> m_highlighter;
};

} // namespace drawbridge::ui
