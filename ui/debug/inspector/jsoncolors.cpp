#include "ui/debug/inspector/jsoncolors.h"

#include "ui/kit/theme.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>

namespace drawbridge::ui {
namespace {

Color colorOfStyle(KSyntaxHighlighting::Theme::TextStyle style)
{
    using Style = KSyntaxHighlighting::Theme;
    switch (style) {
    case Style::DataType:
        return Color::Accent;
    case Style::String:
        return Color::Success;
    case Style::SpecialChar:
    case Style::Keyword:
    case Style::DecVal:
    case Style::Float:
        return Color::Warning;
    default:
        return Color::Text;
    }
}

} // namespace

class JsonColors::Highlighter : public KSyntaxHighlighting::AbstractHighlighter
{
public:
    Highlighter()
    {
        static const KSyntaxHighlighting::Repository repository;
        setDefinition(repository.definitionForName(QStringLiteral("JSON")));
    }

    QList<QTextLayout::FormatRange> nextLine(const QString& line)
    {
        m_state = highlightLine(line, m_state);
        return std::exchange(m_ranges, {});
    }

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) override
    {
        QTextCharFormat look;
        look.setForeground(color(colorOfStyle(format.textStyle())));
        m_ranges.append({offset, length, look});
    }

private:
    KSyntaxHighlighting::State m_state;
    QList<QTextLayout::FormatRange> m_ranges;
};

JsonColors::JsonColors() = default;
JsonColors::~JsonColors() = default;

void JsonColors::restart()
{
    m_highlighter.reset();
}

QList<QTextLayout::FormatRange> JsonColors::nextLine(const QString& line)
{
    if (!m_highlighter)
        m_highlighter = std::make_unique<Highlighter>();
    return m_highlighter->nextLine(line);
}

} // namespace drawbridge::ui
