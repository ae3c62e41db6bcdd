#include "lib/base/files/yamltext.h"
#include "lib/trace/extract/dialectdraft.h"
#include "lib/trace/extract/extract.h"
#include "lib/trace/recording/recording.h"

#include <QCoreApplication>

namespace drawbridge::extract {
namespace {

struct DialectFileWords {
    Q_DECLARE_TR_FUNCTIONS(Extract)
};

} // namespace

Result<QByteArray> extractDialect(trace::Recording& recording, const widget::Dialect& known)
{
    DialectDraft draft;
    const Result<void> scanned = recording.scan([&](qint64, const trace::Entry& entry) {
        draft.see(entry);
        return true;
    });
    if (!scanned)
        return scanned.error();
    const DialectDraft::Proposal proposal = draft.propose(known);
    QStringList comment{
        DialectFileWords::tr("A dialect guessed from names. Check each line, then copy it into your workspace.")};
    if (encode(proposal.dialect) == encode(known))
        comment = {DialectFileWords::tr("The frames have no name or word that is commonly used in place of ours.")};
    if (!proposal.unexplained.isEmpty())
        comment += DialectFileWords::tr("These were seen too. Add any that says what is a submit or a secret:");
    for (const QString& line : proposal.unexplained)
        comment += "  " + line;
    return yamlText(comment.join(u'\n'), Json::Object{Json::Member{"dialect", encode(proposal.dialect)}});
}

} // namespace drawbridge::extract
