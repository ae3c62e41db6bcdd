#pragma once

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSet>
#include <QTabBar>

namespace drawbridge::testing {

/// The text of a label, button, tab bar, choice or placeholder that has less room than it needs, or else nothing.
inline QString clippedText(const QWidget& widget)
{
    const bool narrow = widget.width() < widget.sizeHint().width();
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        const bool clipped = label->wordWrap() ? label->height() < label->heightForWidth(label->width()) : narrow;
        // A request's key is shortened on purpose.
        const bool isKey = label->text().size() > 32 && !label->text().contains(' ');
        return clipped && !isKey ? label->text() : QString();
    }
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget))
        return narrow ? button->text() : QString();
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget))
        return narrow ? tabs->tabText(0) : QString();
    // A field has padding, and shows each of its actions as an icon.
    const qsizetype room = widget.width() - 16 - 24 * widget.actions().size();
    const auto overflowing = [&](const QString& text) {
        return widget.fontMetrics().horizontalAdvance(text) > room ? text : QString();
    };
    if (const auto* choice = qobject_cast<const QComboBox*>(&widget))
        return overflowing(choice->currentText());
    if (const auto* field = qobject_cast<const QLineEdit*>(&widget))
        return overflowing(field->placeholderText());
    return {};
}

/// What is cut off in the window as it is now, a line for each.
inline QStringList clippedIn(const QWidget& window)
{
    // The simulated page is laid out by its own file, and a button inside a field shows only its icon.
    QSet<const QWidget*> exempt;
    for (const QWidget* holder : window.findChildren<QWidget*>()) {
        if (holder->inherits("drawbridge::ui::PageView") || holder->inherits("QLineEdit")) {
            for (const QWidget* part : holder->findChildren<QWidget*>())
                exempt.insert(part);
        }
    }
    QStringList found;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window || exempt.contains(widget))
            continue;
        const QWidget* parent = widget->parentWidget();
        const bool scrolls = qobject_cast<QAbstractScrollArea*>(parent->parentWidget()) != nullptr;
        const QString name = widget->metaObject()->className();
        if (const QString text = clippedText(*widget); !text.isEmpty())
            found.append(name + ": " + text);
        else if (!scrolls && widget->geometry().right() >= parent->width() && widget->width() > 0)
            found.append(name + " reaches out of " + parent->metaObject()->className());
    }
    return found;
}

} // namespace drawbridge::testing
