#pragma once

#include "lib/protocol/dialect/dialect.h"
#include "lib/trace/entries/pagenote.h"
#include "lib/trace/inspect/pagehistory.h"
#include "lib/trace/inspect/workview.h"
#include "lib/trace/lint/listing.h"

#include <memory>

namespace drawbridge::inspect {

/// All that the inspector shows about one entry.
struct Inspection {
    /// An entry that can be named and gone to.
    struct Reference {
        qint64 entry = lint::none;
        qint64 frame = 0;
        QString type;
    };

    /// The other half of a request and its answer.
    struct Partner : Reference {
        bool isAnswer = false;
        qint64 latency = lint::none;
    };

    /// A bridge exchange, whichever half is inspected.
    struct Bridge {
        lint::Exchange exchange;
        /// Null while there is none.
        Json reply;
        QList<lint::StepReport> steps;
        /// What the console's browser saw of a page_do.
        std::optional<trace::BatchNote> seen;
    };

    struct Page {
        /// Both name a manifest. `before` names none when a manifest is shown on its own.
        Reference before;
        Reference after;
        bool beforeInferred = false;
        bool afterInferred = false;
        /// The visitor may have changed the page before the manifest of `after` was taken.
        bool afterIsOfLaterTurn = false;
        /// The inferred page lacks changes that the reply did not list, or the batch has no reply.
        bool incomplete = false;
        bool shortened = false;
        QList<PageChange> changes;
        Json::Array unmappedBefore;
        Json::Array unmappedAfter;
    };

    Reference self;
    /// Its `data` is empty: see `bytes`.
    trace::Entry entry;
    QByteArray bytes;
    std::optional<Protocol> protocol;
    QString conversation;
    /// Its turn in one line; empty outside any.
    QString turn;
    lint::Listing listing;
    std::optional<Partner> partner;
    std::optional<Bridge> bridge;
    std::optional<Page> page;
    std::optional<WorkView> work;
    /// Its own, and then its partner's.
    QList<lint::Finding> findings;
    widget::Dialect dialect;
};

/// Reads and parses the entry and the few that belong with it, so call it off the GUI thread. nullptr when the entry
/// cannot be read.
std::shared_ptr<const Inspection> inspect(qint64 entry, const lint::Facts& facts, const lint::Analysis& analysis,
                                          const EntryReader& read, const widget::Dialect& dialect);

} // namespace drawbridge::inspect
