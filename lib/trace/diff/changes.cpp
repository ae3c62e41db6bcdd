#include "lib/trace/diff/changes.h"

#include "lib/protocol/credentials.h"
#include "lib/trace/diff/alignment.h"

#include <QHash>

namespace drawbridge::diff {
namespace {

bool isMasked(const Json& value)
{
    return value.string() == QString(credentials::maskedText);
}

bool isSameScalar(const Json& a, const Json& b)
{
    if (a.isNumber() && b.isNumber())
        return a.toInteger() == b.toInteger() && a.toDouble() == b.toDouble();
    const bool haveBothValues = !a.isNull() && !b.isNull();
    return a == b || (haveBothValues && (isMasked(a) || isMasked(b)));
}

/// Of a repeated key, the last counts.
QHash<QString, Json> membersByKey(const Json& object)
{
    QHash<QString, Json> members;
    for (const Json::Member& member : object.members())
        members.insert(member.key, member.value);
    return members;
}

QList<Likeness> likenessesOfItems(const Json& list)
{
    QList<Likeness> likenesses;
    for (const Json& item : list.items())
        likenesses.append({fingerprintOf(item), fingerprintOf(item["target"])});
    return likenesses;
}

class ChangeFinder
{
public:
    explicit ChangeFinder(qsizetype most) : m_most(most) {}

    void compare(const QString& path, const Json& a, const Json& b)
    {
        if (changes.size() >= m_most)
            return;
        if (a.isObject() && b.isObject())
            compareMembers(path, a, b);
        else if (a.isArray() && b.isArray())
            compareItems(path, a, b);
        else if (!isSameScalar(a, b))
            changes.append({path, a, b});
    }

    QList<Change> changes;

private:
    void compareMembers(const QString& path, const Json& a, const Json& b)
    {
        const QString prefix = path.isEmpty() ? QString() : path + '.';
        QHash<QString, Json> inA = membersByKey(a);
        QHash<QString, Json> inB = membersByKey(b);
        for (const Json::Member& member : a.members() + b.members())
            compare(prefix + member.key, inA.take(member.key), inB.take(member.key));
    }

    void compareItems(const QString& path, const Json& a, const Json& b)
    {
        for (const Pair& pair : align(likenessesOfItems(a), likenessesOfItems(b), Leftovers::Pair)) {
            const qsizetype index = pair.a == Pair::absent ? pair.b : pair.a;
            compare(path + '[' + QString::number(index) + ']', a.items().value(pair.a), b.items().value(pair.b));
        }
    }

    qsizetype m_most;
};

} // namespace

QList<Change> changesBetween(const Json& a, const Json& b, qsizetype most)
{
    if (a == b)
        return {};
    ChangeFinder finder(most);
    finder.compare({}, a, b);
    return finder.changes;
}

size_t fingerprintOf(const Json& value)
{
    size_t fingerprint = qHashMulti(0, int(value.type()), value.string(), value.toDouble(), value.toBool());
    for (const Json& item : value.items())
        fingerprint = qHashMulti(0, fingerprint, fingerprintOf(item));
    // A sum is the same in any order.
    for (const Json::Member& member : value.members()) {
        if (!member.value.isNull())
            fingerprint += qHash(member.key, fingerprintOf(member.value));
    }
    return fingerprint;
}

} // namespace drawbridge::diff
