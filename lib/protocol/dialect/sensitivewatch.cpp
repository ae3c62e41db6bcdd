#include "lib/protocol/dialect/sensitivewatch.h"

#include "lib/protocol/credentials.h"

namespace drawbridge::widget {
namespace {

/// Letter case does not count, and a list's field has one name in all rows.
size_t hashOfName(const QString& name)
{
    const std::optional<RowAddress> address = RowAddress::parse(name);
    return qHash((address ? address->column() : name).trimmed().toCaseFolded());
}

QString columnOf(const PageItem& element)
{
    return element.isCell() ? RowAddress{element.list, 0, element.field}.column() : QString();
}

/// This is wider than the protocol's `$new.n`, since a widget may be lenient.
bool aimsAtNew(const QString& target)
{
    return target.startsWith(u"$new", Qt::CaseInsensitive);
}

bool isMask(const ValuePlace& place)
{
    if (place.json)
        return place.json->string() == QLatin1String(credentials::maskedText);
    return place.text == credentials::Secret().mask;
}

/// A value that is masked already counts too: it was a secret to whoever masked it.
void collect(const PageItem& item, const QString& target, bool isSecret, QList<SensitiveWatch::Found>& found)
{
    for (const ValuePlace& place : item.values) {
        if (isSecret || isMask(place))
            found.append({target, place});
    }
}

} // namespace

QList<SensitiveWatch::Found> SensitiveWatch::find(const PageFrame& frame)
{
    QList<Found> found;
    for (const ValuePlace& place : frame.unreadValues)
        found.append({{}, place});
    m_hasLostTrack |= frame.isOverlong;

    // All are learnt first, as an id may come twice and be marked only once.
    const auto lists = {&frame.elements, &frame.added, &frame.removed};
    QList<bool> sensitiveItself;
    for (const QList<PageItem>* list : lists) {
        for (const PageItem& element : *list) {
            sensitiveItself.append(element.isSensitive());
            learnFrom(element, sensitiveItself.last());
        }
    }
    qsizetype number = 0;
    for (const QList<PageItem>* list : lists) {
        for (const PageItem& element : *list) {
            const bool isSecret = sensitiveItself[number] || isKnownSensitive(element);
            collect(element, element.id, isSecret, found);
            if (isSecret)
                collectDoubtful(element, element.id, found);
            ++number;
        }
    }
    findInSteps(frame, found);
    findInResults(frame, found);
    return found;
}

void SensitiveWatch::findInSteps(const PageFrame& frame, QList<Found>& found)
{
    if (frame.steps.isEmpty())
        return;
    SentBatch batch{frame.reqId};
    bool mayHaveRevealed = false;
    for (const PageItem& step : frame.steps) {
        const QString target = targetOf(step);
        if (batch.targets.size() < maxRememberedSteps)
            batch.targets.insert(step.index, target);
        const bool aimsAtSecret = step.isSensitive() || isKnownSensitive(step) || target != step.id;
        // Only the reply will tell what kind of field the batch has brought onto the page.
        const bool aimsAtUnseen = aimsAtNew(target) || (mayHaveRevealed && !wasShown(target));
        collect(step, target, aimsAtSecret || aimsAtUnseen, found);
        if (aimsAtSecret || aimsAtNew(target))
            collectDoubtful(step, target, found);
        mayHaveRevealed |= step.values.isEmpty() || step.op == u"select";
    }
    if (m_batches.size() == maxBatches)
        m_batches.removeFirst();
    m_batches.append(std::move(batch));
}

void SensitiveWatch::findInResults(const PageFrame& frame, QList<Found>& found)
{
    if (frame.results.isEmpty())
        return;
    const SentBatch batch = batchOf(frame.reqId);
    const auto isSecret = [this](const PageItem& element) {
        return element.isSensitive() || isKnownSensitive(element);
    };
    const bool newMayBeSensitive =
        frame.added.isEmpty() || frame.hasUnlistedChanges || std::ranges::any_of(frame.added, isSecret);
    const auto mayBeSensitive = [&](const QString& target) {
        if (target.isEmpty())
            return false;
        if (aimsAtNew(target))
            return newMayBeSensitive;
        return isKnownSensitive(target) || credentials::namesSecretField(target) ||
               (frame.hasUnlistedChanges && !wasShown(target));
    };

    for (const PageItem& result : frame.results) {
        // A result may name what its step did, the element that it led to, or nothing.
        const QString asked = batch.targets.value(result.index);
        const QString named = targetOf(result);
        const QString target = named.isEmpty() ? asked : named;
        if (result.markedSensitive) {
            learn(asked);
            learn(result.id);
        }
        const bool couldBeAnyField = target.isEmpty() && !m_sensitive.isEmpty();
        collect(result, target, couldBeAnyField || isSecret(result) || mayBeSensitive(asked) || mayBeSensitive(named),
                found);
        if (isSecret(result) || isKnownSensitive(target) || credentials::namesSecretField(target))
            collectDoubtful(result, target, found);
    }
}

/// An item with no id that we can read may name a sensitive field in a member of its own.
QString SensitiveWatch::targetOf(const PageItem& item) const
{
    if (!item.id.isEmpty())
        return item.id;
    const auto found = std::ranges::find_if(item.unknownTexts, [this](const QString& text) {
        return isKnownSensitive(text) || credentials::namesSecretField(text) || aimsAtNew(text);
    });
    return found == item.unknownTexts.end() ? QString() : *found;
}

void SensitiveWatch::collectDoubtful(const PageItem& item, const QString& target, QList<Found>& found) const
{
    if (m_doubtful == Doubtful::LeaveOut)
        return;
    for (const ValuePlace& place : item.doubtfulValues)
        found.append({target, place});
}

SensitiveWatch::SentBatch SensitiveWatch::batchOf(const QString& reqId) const
{
    const auto found = std::find_if(m_batches.rbegin(), m_batches.rend(),
                                    [&](const SentBatch& batch) { return batch.reqId == reqId; });
    return found == m_batches.rend() ? SentBatch() : *found;
}

void SensitiveWatch::learnFrom(const PageItem& element, bool isSensitive)
{
    const QString column = columnOf(element);
    if (m_shown.size() < maxShownNames) {
        m_shown.insert(hashOfName(element.id));
        if (!column.isEmpty())
            m_shown.insert(hashOfName(column));
    }
    if (!isSensitive)
        return;
    // Some widgets take a label or a name as a target.
    for (const QString& name : QStringList{element.id, column, element.label} + element.otherIds + element.hints)
        learn(name);
    if (!element.id.isEmpty())
        return;
    for (const QString& name : element.unknownTexts)
        learn(name);
}

void SensitiveWatch::learn(const QString& name)
{
    if (name.isEmpty() || aimsAtNew(name) || m_hasLostTrack)
        return;
    m_sensitive.insert(hashOfName(name));
    m_hasLostTrack = m_sensitive.size() > maxSensitiveNames;
}

bool SensitiveWatch::isKnownSensitive(const QString& name) const
{
    return m_hasLostTrack || (!m_sensitive.isEmpty() && m_sensitive.contains(hashOfName(name)));
}

bool SensitiveWatch::isKnownSensitive(const PageItem& item) const
{
    return isKnownSensitive(item.id) || isKnownSensitive(columnOf(item)) ||
           std::ranges::any_of(item.otherIds, [this](const QString& id) { return isKnownSensitive(id); });
}

bool SensitiveWatch::wasShown(const QString& target) const
{
    return !target.isEmpty() && m_shown.contains(hashOfName(target));
}

} // namespace drawbridge::widget
