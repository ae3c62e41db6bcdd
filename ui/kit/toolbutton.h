#pragma once

#include "ui/kit/tokens.h"

#include <QToolButton>
#include <optional>

namespace drawbridge::ui {

/// The small button of headers and bars: an icon, text and a count, each optional. setCheckable() makes it a toggle,
/// and setMenu() adds a chevron to its text. Text is shown literally, and is shortened when there is no room.
class ToolButton : public QToolButton
{
    Q_OBJECT

public:
    enum class Look {
        Flat,
        Outlined, ///< A filter chip.
        Link,
        IconOnly, ///< The text is the tooltip and the accessible name.
    };

    /// `iconName` is as for icon(), or empty.
    ToolButton(QString iconName, const QString& text, Look look = Look::Flat, QWidget* parent = nullptr);

    void setLook(Look look);
    void setIconName(const QString& name);
    /// In place of the colour that follows the button's state.
    void setIconColor(Color role);
    void setTextColor(Color role);
    /// Zero shows nothing. A strong count asks for attention.
    void setCount(int count, bool strong = false);
    int count() const { return m_count; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool showsText() const { return m_look != Look::IconOnly && !text().isEmpty(); }
    int padding() const;
    int widthWithoutText() const;
    Color stateColor() const;

    QString m_iconName;
    Look m_look;
    std::optional<Color> m_iconColor;
    std::optional<Color> m_textColor;
    int m_count = 0;
    bool m_strongCount = false;
};

} // namespace drawbridge::ui
