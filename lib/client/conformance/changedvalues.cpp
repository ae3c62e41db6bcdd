#include "lib/client/conformance/changedvalues.h"

#include "lib/client/conformance/report.h"
#include "lib/protocol/credentials.h"

namespace drawbridge::conformance {
namespace {

class ValueComparison
{
    Q_DECLARE_TR_FUNCTIONS(Outline)
public:
    void compare(const QString& path, const Json& recorded, const Json& live)
    {
        if (changes.size() > CheckResult::maxDetails || recorded.string().contains(QString(credentials::maskedText)))
            return;
        const bool areLikeLists =
            recorded.isArray() && live.isArray() && recorded.items().size() == live.items().size();
        if (recorded.isObject() && live.isObject()) {
            compareMembers(path, recorded, live);
        } else if (areLikeLists) {
            for (qsizetype index = 0; index < live.items().size(); ++index)
                compare(QString("%1[%2]").arg(path, QString::number(index)), recorded.items()[index],
                        live.items()[index]);
        } else if (!isSameScalar(recorded, live)) {
            changes.append(
                tr("%1 was %2 and is now %3").arg(path.isEmpty() ? "input" : path, shown(recorded), shown(live)));
        }
    }

    QStringList changes;

private:
    void compareMembers(const QString& path, const Json& recorded, const Json& live)
    {
        const QString prefix = path.isEmpty() ? QString() : path + '.';
        QHash<QString, Json> now;
        for (const Json::Member& member : live.members())
            now.insert(member.key, member.value);
        for (const Json::Member& member : recorded.members())
            compare(prefix + member.key, member.value, now.take(member.key));
        // Its value is not told, as nothing has judged whether it is a credential.
        for (const Json::Member& member : live.members()) {
            if (!now.value(member.key).isNull())
                changes.append(tr("%1 is new").arg(prefix + member.key));
        }
    }

    static bool isSameScalar(const Json& recorded, const Json& live)
    {
        if (!recorded.isNumber() || !live.isNumber())
            return recorded == live;
        return recorded.toInteger() == live.toInteger() && recorded.toDouble() == live.toDouble();
    }

    /// What an object or a list holds is left out, for the same reason.
    static QString shown(const Json& value)
    {
        if (value.isArray())
            return tr("a list of %1").arg(value.items().size());
        return value.isObject() ? describeType(value.type()).translated : QString::fromUtf8(value.compact()).left(120);
    }
};

} // namespace

QStringList changedValues(const Json& recorded, const Json& live)
{
    ValueComparison comparison;
    comparison.compare({}, recorded, live);
    return comparison.changes;
}

} // namespace drawbridge::conformance
