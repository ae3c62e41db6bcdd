#include "trace/pagesecrets.h"

#include "trace/jsoncursor.h"

#include <QRegularExpression>

namespace drawbridge::trace {
namespace {

/// Every row's field goes by one name: "items[].code".
size_t hashOfTarget(const QString& target)
{
    static const QRegularExpression row(R"(\[\d+\])");
    return qHash(target.contains(u'[') ? QString(target).replace(row, "[]") : target);
}

} // namespace

/// An element of a manifest, a step, or a step's result.
struct PageSecrets::Item {
    QString name;
    QString list;
    QString field;
    bool sensitive = false;
    QList<QByteArrayView> values;
};

void PageSecrets::visit(QByteArrayView pageUrl)
{
    if (const size_t url = qHash(pageUrl); std::exchange(m_url, url) != url)
        m_ordinary.clear();
}

void PageSecrets::find(QByteArrayView frame, const workspace::Dialect& dialect, QList<Secret>& secrets)
{
    QList<Item> elements, steps, results;
    qsizetype added = 0;
    qsizetype addedTotal = 0;
    JsonCursor cursor(frame);
    cursor.members([&](QByteArrayView key) {
        const qsizetype before = elements.size();
        if (key == "elements" || key == "added" || key == "removed")
            readItems(cursor.value(), dialect.element, elements);
        else if (key == "steps")
            readItems(cursor.value(), dialect.step, steps);
        else if (key == "results")
            readItems(cursor.value(), dialect.result, results);
        else if (key == "addedTotal")
            addedTotal = cursor.value().toInt();
        added += key == "added" ? elements.size() - before : 0;
    });

    const auto check = [&](const Item& item, Standing standing) {
        for (const QByteArrayView value : item.values) {
            // A mask that an edit has left in place is wanted too, whatever its target now is.
            const Secret secret{u'=' + item.name, value};
            if (standing != Standing::Ordinary || item.sensitive || value == secret.mask)
                secrets.append(secret);
        }
    };

    bool newIsOrdinary = added > 0 && added >= addedTotal;
    for (const Item& element : std::as_const(elements)) {
        learn(element.name, element.sensitive);
        if (!element.list.isEmpty())
            learn(element.list + "[]." + element.field, element.sensitive);
        const bool sensitive = element.sensitive || standingOf(element.name) == Standing::Sensitive;
        newIsOrdinary = newIsOrdinary && !sensitive;
        check(element, sensitive ? Standing::Sensitive : Standing::Ordinary);
    }

    if (!steps.isEmpty())
        m_steps.clear();
    for (const Item& step : std::as_const(steps)) {
        m_steps.append(step.name);
        check(step, standingOf(step.name));
    }

    for (qsizetype index = 0; index < results.size(); ++index) {
        const Item& result = results[index];
        // A result may name what its step did, the element that it led to, or nothing.
        const QString name = result.name.isEmpty() ? m_steps.value(index) : result.name;
        if (result.sensitive)
            learn(name, true);
        if (standingOf(m_steps.value(index)) == Standing::Sensitive)
            check(result, Standing::Sensitive);
        else
            check(result, newIsOrdinary && name.startsWith(u"$new") ? Standing::Ordinary : standingOf(name));
    }
}

void PageSecrets::readItems(QByteArrayView list, const workspace::Renames& renames, QList<Item>& items)
{
    JsonCursor cursor(list);
    cursor.items([&] {
        Item& item = items.emplaceBack();
        cursor.members([&](QByteArrayView theirs) {
            const QByteArray renamed =
                renames.isEmpty() ? QByteArray() : renames.value(QString::fromUtf8(theirs)).toUtf8();
            const QByteArrayView key = renamed.isEmpty() ? theirs : renamed;
            const QByteArrayView value = cursor.value();
            if (key == "value")
                item.values.append(value);
            else if (key == "target" || (key == "id" && item.name.isEmpty()))
                item.name = unquoted(value);
            else if (key == "list")
                item.list = unquoted(value);
            else if (key == "field")
                item.field = unquoted(value);
            else if (key == "sensitive")
                item.sensitive |= value == "true";
            else if (key == "reason")
                item.sensitive |= value == R"("sensitive")";
            else if (key == "type" || key == "kind")
                item.sensitive |= value.compare(R"("password")", Qt::CaseInsensitive) == 0;
        });
    });
}

void PageSecrets::learn(const QString& target, bool sensitive)
{
    if (target.isEmpty() || target.startsWith(u"$new") || m_sensitive.size() > maxSensitive)
        return;
    if (m_ordinary.size() > maxOrdinary)
        m_ordinary.clear();
    (sensitive ? m_sensitive : m_ordinary).insert(hashOfTarget(target));
}

PageSecrets::Standing PageSecrets::standingOf(const QString& target) const
{
    const size_t hash = hashOfTarget(target);
    if (m_sensitive.contains(hash) || m_sensitive.size() > maxSensitive)
        return Standing::Sensitive;
    return m_ordinary.contains(hash) ? Standing::Ordinary : Standing::Unknown;
}

} // namespace drawbridge::trace
