#pragma once

#include "ui/kit/tokens.h"

#include <QObject>

namespace drawbridge::ui {

/// The application's look. A change of scheme repaints every widget, so ask for colours while painting, and
/// connect to changed() only to renew colours that were stored.
class Theme : public QObject
{
    Q_OBJECT

public:
    enum class Choice { System, Light, Dark };
    Q_ENUM(Choice)

    /// Gives the application its style, font and remembered scheme. Call it before making a window.
    static void install();
    static Theme& instance();

    Scheme scheme() const { return m_scheme; }
    Choice choice() const { return m_choice; }
    /// Applies the choice and remembers it.
    void choose(Choice choice);

signals:
    void changed();

private:
    Theme();
    Scheme systemScheme() const;
    void apply();

    Choice m_choice = Choice::System;
    Scheme m_schemeAtStart;
    Scheme m_scheme;
};

/// In the scheme that is shown now.
QColor color(Color role);

} // namespace drawbridge::ui
