#include "lib/model/page/layout.h"

#include "lib/model/page/node.h"

#include <QStringTokenizer>
#include <numeric>

namespace drawbridge::page {
namespace {

constexpr int lineHeight = 18;
constexpr int captionHeight = 21;
constexpr int headingHeight = 28;
constexpr int fieldHeight = 30;
constexpr int areaHeight = 60;
constexpr int submitHeight = 34;
constexpr int elementGap = 8;
constexpr int textGap = 2;
constexpr int rowPadding = 9;
constexpr int cellGap = 6;
constexpr int removeWidth = 24;
constexpr int indicatorWidth = 24;
constexpr int columnGap = 22;
constexpr int sectionPadding = 12;
constexpr int scrollPadding = 9;
constexpr int dialogWidth = 380;
constexpr int leftColumnInPercent = 44;
/// Columns stack in a viewport narrower than this.
constexpr int twoColumnWidth = 460;

/// A slightly generous guess at a character's width in 13 px text.
int widthOf(QChar c)
{
    constexpr char16_t firstIdeograph = 0x2E80;
    if (c.unicode() >= firstIdeograph || QStringView(u"MW@%…—ЖШЩЮФМ").contains(c))
        return 13;
    if (QStringView(u"mwжшщюфм").contains(c))
        return 11;
    if (QStringView(u" iljIії.,:;'!|").contains(c))
        return 4;
    if (QStringView(u"trf()/").contains(c))
        return 5;
    return c.isUpper() ? 10 : 8;
}

int widthOf(QStringView text)
{
    return std::accumulate(text.begin(), text.end(), 0, [](int width, QChar c) { return width + widthOf(c); });
}

int wrappedHeight(QStringView text, int width)
{
    constexpr int space = 4;
    width = std::max(width, lineHeight);
    int lines = 0;
    for (const QStringView paragraph : text.tokenize(u'\n')) {
        int used = 0;
        for (const QStringView word : paragraph.tokenize(u' ')) {
            const int needed = widthOf(word);
            if (used > 0 && used + needed > width) {
                ++lines;
                used = 0;
            }
            // A word that is wider than the column runs over several lines.
            lines += (used + needed - 1) / width;
            used = (used + needed - 1) % width + 1 + space;
        }
        ++lines;
    }
    return lines * lineHeight;
}

QSize controlSize(const Node& node, int width)
{
    const ElementSpec& element = *node.element;
    const int lines = int(node.texts.size());
    switch (element.kind) {
    case Kind::Input:
    case Kind::Textarea: {
        const int line = element.kind == Kind::Input ? fieldHeight : element.height.value_or(areaHeight);
        return {width, lines * (line + metrics::languageGap) - metrics::languageGap};
    }
    case Kind::Radio: {
        int widest = 0;
        for (const widget::Option& option : element.options)
            widest = std::max(widest, widthOf(option.label));
        return {std::min(width, indicatorWidth + widest + elementGap),
                std::max(1, int(element.options.size())) * metrics::optionHeight};
    }
    case Kind::Checkbox:
    case Kind::Link: {
        const int needed = widthOf(element.label) + (element.kind == Kind::Checkbox ? indicatorWidth : 0);
        return {std::min(width, needed + elementGap), metrics::optionHeight};
    }
    case Kind::Button:
        if (element.submit)
            return {width, submitHeight};
        if (node.isCell() || element.width)
            return {width, fieldHeight};
        return {std::min(width, widthOf(element.label) + 2 * metrics::margin), fieldHeight};
    case Kind::Text: {
        const int padding = element.notice ? 2 * metrics::noticePadding : 0;
        return {width, wrappedHeight(node.shownText(), width - padding) + padding};
    }
    case Kind::Select:
    case Kind::List:
    case Kind::Scroll:
    case Kind::Dialog:
    case Kind::Section:
        break;
    }
    return {width, fieldHeight};
}

int captionHeightOf(const Node& node)
{
    if (node.isCell() || node.element->label.isEmpty())
        return 0;
    switch (node.element->kind) {
    case Kind::Section:
    case Kind::Dialog:
        return headingHeight;
    case Kind::Checkbox:
    case Kind::Button:
    case Kind::Link:
    case Kind::Text:
        return 0;
    case Kind::Input:
    case Kind::Textarea:
    case Kind::Select:
    case Kind::Radio:
    case Kind::List:
    case Kind::Scroll:
        break;
    }
    return captionHeight;
}

std::optional<int> fixedWidth(const ElementSpec& field)
{
    return field.isCross() ? removeWidth : field.width;
}

void setContentHeight(Node& area, int height)
{
    area.contentHeight = height;
    area.scroll = std::min(area.scroll, area.maxScroll());
}

/// Gives nodes their geometry. Each function places its node at `at`, `width` wide, and gives the y below it.
class NodePlacer
{
public:
    explicit NodePlacer(QSize viewport) : m_viewport(viewport) {}

    int placeSections(Node& root, int top) const
    {
        const int fullWidth = m_viewport.width() - 2 * metrics::margin;
        const int leftWidth = (fullWidth - columnGap) * leftColumnInPercent / 100;
        const int rightWidth = fullWidth - leftWidth - columnGap;
        // How far down each column has been filled.
        int leftEnd = top;
        int rightEnd = top;
        for (const std::unique_ptr<Node>& section : root.children) {
            if (section->hidden)
                continue;
            const std::optional<Column> column = section->element->column;
            if (!column || m_viewport.width() < twoColumnWidth) {
                leftEnd = placeSection(*section, {metrics::margin, std::max(leftEnd, rightEnd)}, fullWidth);
                rightEnd = leftEnd;
            } else if (column == Column::Left) {
                leftEnd = placeSection(*section, {metrics::margin, leftEnd}, leftWidth);
            } else {
                rightEnd = placeSection(*section, {metrics::margin + leftWidth + columnGap, rightEnd}, rightWidth);
            }
        }
        return std::max(leftEnd, rightEnd);
    }

private:
    int placeSection(Node& section, QPoint at, int width) const
    {
        Geometry& geometry = section.geometry;
        geometry.caption = {at + QPoint(0, sectionPadding), QSize(width, captionHeightOf(section))};
        const int end = stack(section, {at.x(), geometry.caption.bottom() + 1}, width) + sectionPadding;
        geometry.box = {at, QSize(width, std::max(end - at.y(), section.element->minHeight))};
        geometry.control = geometry.box.adjusted(0, elementGap, 0, -elementGap);
        return geometry.box.bottom() + 1;
    }

    /// Places the children one below the other.
    int stack(Node& parent, QPoint at, int width) const
    {
        const Node* previous = nullptr;
        for (const std::unique_ptr<Node>& child : parent.children) {
            if (child->hidden)
                continue;
            if (child->is(Kind::Dialog)) {
                placeDialog(*child);
                continue;
            }
            const bool continuesText =
                previous && previous->is(Kind::Text) && child->is(Kind::Text) && !child->element->notice;
            if (previous)
                at.ry() += continuesText ? textGap : elementGap;
            at.ry() = place(*child, at, std::min(width, child->element->width.value_or(width)));
            previous = child.get();
        }
        return at.y();
    }

    int place(Node& node, QPoint at, int width) const
    {
        if (node.is(Kind::Section))
            return placeSection(node, at, width);
        Geometry& geometry = node.geometry;
        geometry.caption = {at, QSize(width, captionHeightOf(node))};
        const QPoint below(at.x(), geometry.caption.bottom() + 1);
        if (node.is(Kind::List)) {
            int y = below.y();
            for (const std::unique_ptr<Node>& row : node.children)
                y = placeRow(*row, {at.x(), y}, width);
            geometry.control = {below, QSize(width, std::max(y - below.y(), lineHeight))};
        } else if (node.is(Kind::Scroll)) {
            geometry.control = {below, QSize(width, node.element->height.value_or(2 * areaHeight))};
            // The third padding leaves room for the scroll bar.
            const int contentEnd = stack(node, {scrollPadding, scrollPadding}, width - 3 * scrollPadding);
            setContentHeight(node, contentEnd + scrollPadding);
        } else {
            geometry.control = {below, controlSize(node, width)};
        }
        const int messageHeight = node.error.isEmpty() ? 0 : lineHeight + textGap;
        geometry.message = {at.x(), geometry.control.bottom() + 1, width, messageHeight};
        geometry.box = {at, QSize(width, geometry.message.bottom() + 1 - at.y())};
        return geometry.box.bottom() + 1;
    }

    /// Fields stand side by side, and those with no width of their own share what is left.
    int placeRow(Node& row, QPoint at, int width) const
    {
        int spare = width + cellGap;
        int sharing = 0;
        for (const std::unique_ptr<Node>& cell : row.children) {
            if (cell->hidden)
                continue;
            const std::optional<int> fixed = fixedWidth(*cell->element);
            spare -= fixed.value_or(0) + cellGap;
            sharing += fixed ? 0 : 1;
        }
        QPoint next = at + QPoint(0, rowPadding);
        int end = next.y();
        for (const std::unique_ptr<Node>& cell : row.children) {
            if (cell->hidden)
                continue;
            // A crowded row squeezes its last fields, so that each can still be scrolled into view.
            const int wanted = fixedWidth(*cell->element).value_or(spare / std::max(1, sharing));
            const int cellWidth = std::max(1, std::min(wanted, at.x() + width - next.x()));
            end = std::max(end, place(*cell, next, cellWidth));
            next.rx() = std::min(next.x() + cellWidth + cellGap, at.x() + width - 1);
        }
        row.geometry.box = {at, QSize(width, end + rowPadding - at.y())};
        return end + rowPadding;
    }

    /// A dialog's caption scrolls with its content, so it is the one part given in the dialog's own coordinates.
    void placeDialog(Node& dialog) const
    {
        const QSize room = m_viewport - QSize(2 * metrics::margin, 2 * metrics::margin);
        const int width = std::min(dialog.element->width.value_or(dialogWidth), room.width());
        const int inner = width - 2 * metrics::margin;
        Geometry& geometry = dialog.geometry;
        geometry.caption = {metrics::margin, metrics::margin, inner, captionHeightOf(dialog)};
        const int content = stack(dialog, {metrics::margin, geometry.caption.bottom() + 1}, inner) + metrics::margin;
        geometry.box = {0, 0, width, std::min(content, room.height())};
        geometry.box.moveCenter(QRect({}, m_viewport).center());
        geometry.control = geometry.box;
        setContentHeight(dialog, content);
    }

    QSize m_viewport;
};

} // namespace

void layOut(Node& root, const Description& description, QSize viewport)
{
    root.geometry.box = {{}, viewport};
    root.geometry.control = root.geometry.box;
    root.geometry.caption = {0, 0, viewport.width(), description.brand.isEmpty() ? 0 : metrics::brandHeight};
    const int contentEnd = NodePlacer(viewport).placeSections(root, root.geometry.caption.height());
    setContentHeight(root, contentEnd);
}

} // namespace drawbridge::page
