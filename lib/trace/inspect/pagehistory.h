#pragma once

#include "lib/trace/lint/analysis.h"
#include "lib/trace/lint/manifest.h"

#include <functional>

namespace drawbridge::trace {
struct Entry;
}
namespace drawbridge::widget {
struct Dialect;
}

namespace drawbridge::inspect {

/// Gives the entry at a position of the recording, or nothing when it cannot be read. Its data lasts until the next
/// call.
using EntryReader = std::function<std::optional<trace::Entry>(qint64 entry)>;

/// The page at one moment.
struct PageState {
    lint::Manifest manifest;
    /// The manifest that it comes from.
    qint64 entry = lint::none;
    /// Batches have been applied to that manifest, and no later one shows what they did.
    bool inferred = false;
    /// The manifest has more elements than a page may, and the rest is left out.
    bool shortened = false;
};

/// An element before and after a batch.
struct PageChange {
    enum class Kind { Same, Changed, Added, Removed };

    Kind kind = Kind::Same;
    /// Also absent in a manifest that is shown on its own.
    std::optional<widget::Element> before;
    std::optional<widget::Element> after;
    /// The last step that aimed at it.
    int step = lint::none;

    const widget::Element& element() const { return after ? *after : *before; }
};

/// The elements of both pages in reading order. One that is on both pages is listed once, with both its states.
QList<PageChange> comparePages(const lint::Manifest& before, const lint::Manifest& after,
                               const QList<lint::StepReport>& steps);

/// Reads back what the page looked like around a bridge exchange. It keeps references to what it is given.
class PageHistory
{
public:
    PageHistory(const lint::Analysis& analysis, const EntryReader& read, const widget::Dialect& dialect)
        : m_analysis(analysis), m_read(read), m_dialect(dialect)
    {}

    /// Nothing for `none`, and for an entry that is no JSON.
    std::optional<Json> parsed(qint64 entry) const;
    /// The same in our words, or null.
    Json frame(qint64 entry) const;
    lint::BatchReport batch(int exchange, const lint::Manifest& before) const;
    /// The page that a page_elements_request was answered with; nothing when it has no elements.
    std::optional<PageState> shown(int exchange) const;
    /// Nothing when the connection has had no manifest.
    std::optional<PageState> before(int exchange) const;
    /// The next manifest, unless another batch comes first.
    std::optional<PageState> shownAfter(int exchange) const;
    /// The exchange that follows on the same connection, or `none`.
    int next(int exchange) const;

private:
    const lint::Analysis& m_analysis;
    const EntryReader& m_read;
    const widget::Dialect& m_dialect;
    /// A manifest may have megabytes, and is asked for several times in a row.
    mutable qint64 m_parsedEntry = lint::none;
    mutable std::optional<Json> m_parsed;
    /// The type that it stands for, if it is a request's body or answer.
    mutable QString m_impliedType;
};

} // namespace drawbridge::inspect
