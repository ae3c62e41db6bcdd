#pragma once

#include "lib/client/simulator/bridgedpage.h"

#include <QCoreApplication>

namespace drawbridge::demo {

/// The captions that are made up for the agent's work on a page. So that a line has one language, they name an element
/// only on a page that is in the audience's.
class Narration
{
    Q_DECLARE_TR_FUNCTIONS(Narration)
public:
    static QString ofReading();
    /// Without a target, the page is scrolled by a distance.
    static QString ofScroll(const client::BridgedPage& page, const QString& target);
    /// `id`, when known, is what the step's target leads to.
    static QString ofStep(const client::BridgedPage& page, const widget::Step& step, const QString& id);
    static QString ofRefusal(widget::Reason reason);
};

} // namespace drawbridge::demo
