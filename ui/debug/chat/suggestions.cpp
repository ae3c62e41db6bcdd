#include "ui/debug/chat/suggestions.h"

#include "ui/kit/flowlayout.h"
#include "ui/kit/layouts.h"
#include "ui/kit/toolbutton.h"

#include <QMenu>

namespace drawbridge::ui {

Suggestions::Suggestions(QWidget* parent)
    : QWidget(parent), m_hint(wrappedLabel({}, Color::Secondary, textFont())), m_chips(new QWidget),
      m_menu(new QMenu(this))
{
    new FlowLayout(m_chips, 6);
    QVBoxLayout* column = columnOf(this, 8);
    column->addWidget(m_hint);
    column->addWidget(m_chips);
    setSuggestions({});
}

void Suggestions::setSuggestions(const QList<workspace::Suggestion>& suggestions)
{
    // The first few, and then the first of each further group, so that the chips show the range.
    constexpr int leadingChips = 3;
    constexpr int mostChips = 6;
    m_hint->setText(suggestions.isEmpty() ? tr("Write a message. Every frame it causes appears in the trace.")
                                          : tr("Write a message, or try one of these:"));
    QLayout& chips = *m_chips->layout();
    emptyLayout(chips);
    m_menu->clear();
    qDeleteAll(m_menu->findChildren<QMenu*>());

    QHash<QString, QMenu*> groups{{QString(), m_menu}};
    for (const workspace::Suggestion& suggestion : suggestions) {
        const QString label = (suggestion.label.isEmpty() ? suggestion.text : suggestion.label).simplified();
        const auto choose = [this, suggestion] { emit chosen(suggestion); };
        const bool opensGroup = !groups.contains(suggestion.group);
        if (opensGroup)
            groups.insert(suggestion.group, m_menu->addMenu(withoutMnemonic(suggestion.group)));
        groups[suggestion.group]->addAction(withoutMnemonic(label), this, choose);
        const int limit = opensGroup || suggestion.group.isEmpty() ? mostChips : leadingChips;
        if (chips.count() < limit) {
            auto* chip = new ToolButton({}, label, ToolButton::Look::Outlined);
            connect(chip, &ToolButton::clicked, this, choose);
            chips.addWidget(chip);
        }
    }
}

} // namespace drawbridge::ui
