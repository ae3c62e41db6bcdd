#include "lib/client/conformance/changedvalues.h"

#include "lib/client/conformance/report.h"
#include "lib/protocol/credentials.h"
#include "lib/trace/diff/changes.h"

namespace drawbridge::conformance {
namespace {

class ValueWords
{
    Q_DECLARE_TR_FUNCTIONS(Outline)
};

/// What an object or a list holds is left out, as nothing has judged whether it is a credential.
QString shownValue(const Json& value)
{
    if (value.isArray())
        return ValueWords::tr("a list of %1").arg(value.items().size());
    return value.isObject() ? describeType(value.type()).translated : QString::fromUtf8(value.compact()).left(120);
}

} // namespace

QStringList changedValues(const Json& recorded, const Json& live)
{
    QStringList phrases;
    for (const diff::Change& change : diff::changesBetween(recorded, live, CheckResult::maxDetails + 1)) {
        // The live value has not been masked, so it has the credential that the recording hides.
        if (change.a.string().contains(QString(credentials::maskedText)))
            continue;
        const QString path = change.path.isEmpty() ? "input" : change.path;
        if (change.a.isNull())
            phrases.append(ValueWords::tr("%1 is new").arg(path));
        else
            phrases.append(
                ValueWords::tr("%1 was %2 and is now %3").arg(path, shownValue(change.a), shownValue(change.b)));
    }
    return phrases;
}

} // namespace drawbridge::conformance
