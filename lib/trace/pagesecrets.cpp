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

void PageSecrets::find(QByteArrayView frame, const workspace::Dialect& dialect, QList<Secret>& secrets)
{
    QList<Item> elements, steps, results;
    JsonCursor cursor(frame);
    cursor.members([&](QByteArrayView key) {
        if (key == "elements" || key == "added" || key == "removed")
            readItems(cursor.value(), dialect.element, elements);
        else if (key == "steps")
            readItems(cursor.value(), dialect.step, steps);
        else if (key == "results")
            readItems(cursor.value(), dialect.result, results);
    });

    if (std::max({elements.size(), steps.size(), results.size()}) > maxItems) {
        secrets = secretsInBroken(frame);
        return;
    }

    const auto check = [&](const Item& item, bool sensitive) {
        for (const QByteArrayView value : item.values) {
            // A mask that an edit has left in place is wanted too, whatever its target now is.
            const Secret secret{u'=' + item.name, value};
            if (sensitive || item.sensitive || isSensitive(item.name) || value == secret.mask)
                secrets.append(secret);
        }
    };

    bool newMayBeSensitive = false;
    for (const Item& element : std::as_const(elements)) {
        if (element.sensitive) {
            newMayBeSensitive = true;
            learn(element.name);
            if (!element.list.isEmpty())
                learn(element.list + "[]." + element.field);
        }
        check(element, false);
    }

    if (!steps.isEmpty())
        m_steps.clear();
    for (const Item& step : std::as_const(steps)) {
        m_steps.append(step.name);
        // A step may come before any manifest, and then its target's name is all that there is to go by.
        if (namesSecretMember(step.name.section(u'.', -1)))
            learn(step.name);
        check(step, false);
    }

    for (qsizetype index = 0; index < results.size(); ++index) {
        const Item& result = results[index];
        // A result may name what its step did, the element that it led to, or nothing.
        const QString name = result.name.isEmpty() ? m_steps.value(index) : result.name;
        if (result.sensitive)
            learn(name);
        check(result, isSensitive(m_steps.value(index)) || (newMayBeSensitive && name.startsWith(u"$new")));
    }
}

void PageSecrets::readItems(QByteArrayView list, const workspace::Renames& renames, QList<Item>& items)
{
    JsonCursor cursor(list);
    cursor.items([&] {
        if (items.size() > maxItems)
            return cursor.stop();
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

void PageSecrets::learn(const QString& target)
{
    if (!target.isEmpty() && !target.startsWith(u"$new") && m_sensitive.size() <= maxSensitive)
        m_sensitive.insert(hashOfTarget(target));
}

bool PageSecrets::isSensitive(const QString& target) const
{
    return m_sensitive.size() > maxSensitive || m_sensitive.contains(hashOfTarget(target));
}

} // namespace drawbridge::trace
