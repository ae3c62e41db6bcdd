#include "lib/client/simulator/items.h"

#include <QCoreApplication>

namespace drawbridge::client {
namespace {

class Items
{
    Q_DECLARE_TR_FUNCTIONS(Items)
};

} // namespace

void Activity::finish()
{
    finished = true;
    for (Task& task : tasks) {
        if (task.progress == WorkState::Waiting || task.progress == WorkState::Running)
            task.progress = WorkState::Skipped;
    }
}

QString HeldAction::question() const
{
    if (action.kind == widget::ActionKind::Press)
        return Items::tr("Press “%1”?").arg(action.label);
    if (action.label.isEmpty())
        return Items::tr("Go to %1?").arg(action.url);
    return Items::tr("Go to “%1” (%2)?").arg(action.label, action.url);
}

QString HeldAction::status() const
{
    switch (state) {
    case State::Done:
        return action.kind == widget::ActionKind::Press ? Items::tr("Pressed") : Items::tr("The page went there");
    case State::Declined:
        return Items::tr("Declined");
    case State::Failed:
        return Items::tr("Not done. %1").arg(problem);
    case State::Lapsed:
        return Items::tr("No longer offered");
    case State::Held:
        break;
    }
    return Items::tr("Held until you confirm");
}

QString Notice::line() const
{
    QStringList parts{summary, advice};
    if (!code.isEmpty() || !detail.isEmpty())
        parts.append('(' + serverWords() + ')');
    parts.removeAll(QString());
    return parts.join(' ');
}

QString Notice::serverWords() const
{
    const bool hasBoth = !code.isEmpty() && !detail.isEmpty();
    return code + (hasBoth ? ": " : "") + detail;
}

} // namespace drawbridge::client
