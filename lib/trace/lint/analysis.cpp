#include "lib/trace/lint/analysis.h"

#include <QCoreApplication>
#include <QLocale>
#include <algorithm>

namespace drawbridge::lint {

QString durationText(qint64 microseconds)
{
    if (microseconds >= 1'000'000 && microseconds % 100'000 == 0)
        return QCoreApplication::translate("Lint", "%1 s").arg(QLocale().toString(microseconds / 1e6));
    if (microseconds < 10'000 && microseconds % 1000 != 0)
        return QCoreApplication::translate("Lint", "%1 ms").arg(QLocale().toString(microseconds / 1e3, 'f', 1));
    return QCoreApplication::translate("Lint", "%1 ms").arg(QLocale().toString((microseconds + 500) / 1000));
}

QString Finding::advice() const
{
    const QString remedy = ruleInfo(rule).remedy();
    if (byConsole)
        return QCoreApplication::translate("Lint", "Nothing to mend: the composer or a fault sent this frame.");
    if (rule == Rule::ErrorAnswer || rule == Rule::CutOff)
        return remedy;
    return (byClient ? QCoreApplication::translate("Lint", "To mend in the client: %1")
                     : QCoreApplication::translate("Lint", "To mend in the server: %1"))
        .arg(remedy);
}

std::span<const Finding> Analysis::findingsOf(qint64 entry) const
{
    const std::span<const Finding> all(findings.constData(), findings.size());
    const auto found = std::ranges::lower_bound(all, entry, {}, &Finding::entry);
    return {found, std::ranges::upper_bound(found, all.end(), entry, {}, &Finding::entry)};
}

const AgentWork* Analysis::workAt(qint64 entry) const
{
    const auto found = std::ranges::lower_bound(work, entry, {}, &AgentWork::entry);
    return found != work.end() && found->entry == entry ? &*found : nullptr;
}

int Analysis::conversationOf(const Facts& facts) const
{
    return facts.conversation == none && facts.turn != none ? turns[facts.turn].conversation : facts.conversation;
}

qint64 Analysis::frameNumber(qint64 entry) const
{
    return entry - (std::ranges::lower_bound(nonFrames, entry) - nonFrames.begin());
}

} // namespace drawbridge::lint
