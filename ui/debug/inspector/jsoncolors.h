#pragma once

#include <QTextLayout>
#include <memory>

namespace drawbridge::ui {

/// KSyntaxHighlighting's reading of JSON, one line after another, in the theme's colours.
class JsonColors
{
public:
    JsonColors();
    ~JsonColors();

    /// The next line is a document's first.
    void restart();
    /// The first call in a process loads the definitions.
    QList<QTextLayout::FormatRange> nextLine(const QString& line);

private:
    class Highlighter;
    std::unique_ptr<Highlighter> m_highlighter;
};

} // namespace drawbridge::ui
