#include "ui/kit/layouts.h"

namespace drawbridge::ui {
namespace {

template <class Layout>
Layout* boxLayout(QWidget* parent, int spacing, const QMargins& margins)
{
    auto* layout = new Layout(parent);
    layout->setSpacing(spacing);
    layout->setContentsMargins(margins);
    return layout;
}

} // namespace

QVBoxLayout* columnOf(QWidget* parent, int spacing, const QMargins& margins)
{
    return boxLayout<QVBoxLayout>(parent, spacing, margins);
}

QHBoxLayout* rowOf(QWidget* parent, int spacing, const QMargins& margins)
{
    return boxLayout<QHBoxLayout>(parent, spacing, margins);
}

Label* wrappedLabel(const QString& text, Color role, const QFont& font)
{
    auto* label = new Label(text, role, font);
    label->setWordWrap(true);
    return label;
}

QWidget* iconNote(const QString& iconName, const QString& text, Color role, const QFont& font,
                  std::optional<Color> tint)
{
    auto* note = new QWidget;
    QHBoxLayout* row = rowOf(note, 6);
    row->addWidget(new IconLabel(iconName, tint.value_or(role)), 0, Qt::AlignTop);
    row->addWidget(wrappedLabel(text, role, font), 1);
    return note;
}

void emptyLayout(QLayout& layout)
{
    while (QLayoutItem* item = layout.takeAt(0)) {
        if (item->widget())
            releaseFocus(*item->widget());
        delete item->widget();
        delete item;
    }
}

void releaseFocus(const QWidget& area)
{
    QWidget* focused = area.window()->focusWidget();
    if (focused && (focused == &area || area.isAncestorOf(focused)))
        focused->clearFocus();
}

} // namespace drawbridge::ui
