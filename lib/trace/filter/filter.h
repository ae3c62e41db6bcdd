#pragma once

#include "lib/trace/entries/entry.h"

#include <functional>
#include <vector>

namespace drawbridge::trace {

/// What only an analysis of the whole trace knows about an entry.
struct FilterFacts {
    struct Finding {
        QString rule;
        bool isError = false;
    };

    QString conversation;
    /// Of a request and of its reply.
    std::optional<double> latencyMs;
    QList<Finding> findings;
};

/// Terms that must all hold, each negated by a leading "-":
///
///     word  "two words"  /regex/  type:token,page_*  from:client  conn:c2  fault:dropped  .steps.0.op=fill
///     conversation:7f3a  latency:>100  finding:error
///
/// An entry passes when it passes test() and, if the filter needsFacts(), its facts match too. Copies are cheap, and
/// any number of threads may use one at once.
class Filter
{
public:
    /// Passes everything.
    Filter() = default;
    static Result<Filter> parse(const QString& expression);
    /// The terms as they are spelled, for showing each on its own.
    static QStringList split(const QString& expression);

    bool needsEntry() const { return !m_entryTerms.empty(); }
    bool needsFacts() const { return !m_factTerms.empty(); }
    bool isEmpty() const { return !needsEntry() && !needsFacts(); }

    /// Fails when a regular expression takes too long on the entry, as the answer is then unknown.
    Result<bool> test(const Entry& entry) const;
    bool matches(const FilterFacts& facts) const;

private:
    struct EntryTerm {
        /// Gives nothing when the search took too long.
        std::function<std::optional<bool>(const Entry&)> holds;
        bool negated = false;
        QString text;
    };
    struct FactTerm {
        std::function<bool(const FilterFacts&)> holds;
        bool negated = false;
    };

    std::vector<EntryTerm> m_entryTerms;
    std::vector<FactTerm> m_factTerms;
};

} // namespace drawbridge::trace
