#include "lib/base/files/yamltext.h"
#include "lib/protocol/dialect/dialect.h"
#include "lib/protocol/widget/widget.h"
#include "lib/trace/extract/extract.h"
#include "lib/trace/extract/pagedraft.h"
#include "lib/trace/inspect/analysed.h"
#include "lib/trace/recording/recording.h"

#include <QCoreApplication>
#include <QUrl>

namespace drawbridge::extract {
namespace {

struct PageWords {
    Q_DECLARE_TR_FUNCTIONS(Extract)
};

/// The exchange whose reply is that frame, if the frame is a manifest.
int manifestInFrame(const lint::Analysis& analysis, const inspect::PageHistory& history, qint64 frame)
{
    for (int index = 0; index < analysis.exchanges.size(); ++index) {
        const qint64 reply = analysis.exchanges[index].reply;
        if (reply != lint::none && analysis.frameNumber(reply) == frame && history.shown(index))
            return index;
    }
    return lint::none;
}

/// The first manifest of the connection that has the last one, so that the most batches follow it.
int defaultManifest(const lint::Analysis& analysis, const inspect::PageHistory& history)
{
    auto last = static_cast<int>(analysis.exchanges.size()) - 1;
    while (last >= 0 && !history.shown(last))
        --last;
    if (last < 0)
        return lint::none;
    int first = last;
    for (int at = analysis.exchanges[last].previous; at != lint::none; at = analysis.exchanges[at].previous) {
        if (history.shown(at))
            first = at;
    }
    return first;
}

/// The message whose turn an exchange belongs to, as far as the trace has it.
widget::Message messageOf(int exchange, const lint::Analysis& analysis, const inspect::PageHistory& history)
{
    const int turn = analysis.exchanges[exchange].turn;
    const auto message = decode<widget::Message>(
        history.frame(turn == lint::none ? lint::none : analysis.turns[turn].firstEntry), Keys::Forgiving);
    return message ? *message : widget::Message();
}

Result<QByteArray> pageFileText(const page::Description& description, const QString& comment)
{
    const Json file = encode(description);
    if (const auto checked = decode<page::Description>(file, Keys::Strict); !checked)
        return Error{PageWords::tr("The manifest does not make a page: %1").arg(checked.error().translated())};
    return yamlText(comment, file);
}

} // namespace

Result<QByteArray> extractPage(trace::Recording& recording, std::optional<qint64> frame, const widget::Dialect& dialect)
{
    const Result<lint::Analysis> analysis = inspect::analyse(recording, dialect);
    if (!analysis)
        return analysis.error();
    const inspect::EntryReader read = inspect::readerOf(recording);
    const inspect::PageHistory history(*analysis, read, dialect);
    const int exchange = frame ? manifestInFrame(*analysis, history, *frame) : defaultManifest(*analysis, history);
    const std::optional<inspect::PageState> state = exchange == lint::none ? std::nullopt : history.shown(exchange);
    if (!state)
        return Error{frame ? PageWords::tr("Frame #%1 is not a manifest that answers a request.").arg(*frame)
                           : PageWords::tr("The trace has no manifest.")};
    if (state->shortened)
        return Error{PageWords::tr("A page may have at most %1 elements.").arg(page::maxElements)};
    if (state->manifest.elements.isEmpty())
        return Error{PageWords::tr("No element of the manifest has an id and a kind that Drawbridge knows. Map their "
                                   "names under dialect in the workspace.")};

    const widget::Message message = messageOf(exchange, *analysis, history);
    PageDraft draft(state->manifest);
    lint::Manifest page = state->manifest;
    for (int later = history.next(exchange); later != lint::none; later = history.next(later)) {
        if (messageOf(later, *analysis, history).pageUrl != message.pageUrl)
            break;
        if (std::optional<inspect::PageState> shown = history.shown(later)) {
            page = std::move(shown->manifest);
        } else if (analysis->exchanges[later].type == FrameType::PageDo) {
            const lint::BatchReport batch = history.batch(later, page);
            draft.learn(batch, page);
            batch.applyTo(page);
        }
    }

    page::Description description{
        .title = QUrl(message.pageUrl).host(), .url = message.pageUrl, .sections = draft.sections()};
    if (!message.pageLang.isEmpty())
        description.lang = message.pageLang;
    description.submitPolicy = widget::submitPolicyFrom(message.page ? message.page->submitPolicy : std::nullopt);
    for (const widget::Rename& op : dialect.ops) {
        if (const std::optional<page::Op> ours = enumFromName<page::Op>(op.ours))
            description.opAliases.insert(op.theirs, *ours);
    }
    return pageFileText(description,
                        PageWords::tr("A page made from frame #%1 of a trace. Elements left out for their shape: %2.")
                            .arg(analysis->frameNumber(state->entry))
                            .arg(state->manifest.unmapped.size()));
}

Result<QByteArray> pageFileOf(page::Description outline, const QList<widget::Element>& elements)
{
    outline.sections = PageDraft(lint::Manifest{elements}).sections();
    return pageFileText(
        outline,
        PageWords::tr("A page made from a real one. Its buttons do nothing until you say what they show or hide."));
}

} // namespace drawbridge::extract
