#pragma once

// A page as its manifests and batches tell it. All JSON here is already in our words: see inOurWords().

#include "lib/protocol/dialect/targets.h"

namespace drawbridge::lint {

struct Manifest {
    QList<widget::Element> elements;
    /// The items that have no id or no kind that we know.
    Json::Array unmapped;

    /// `asSent` is the same list before a dialect changed it, for `unmapped`.
    static Manifest read(const Json& list, const Json& asSent = {});
    const widget::Element* find(const QString& id) const;
};

/// One step, with its result once that has come.
struct StepReport {
    enum class Outcome { NotTried, Ok, Failed, Unmapped };

    Json rawStep;
    Json rawResult;
    /// The same two, and the op, as the peer wrote them. Only the inspector's reports have these.
    Json stepAsSent;
    Json resultAsSent;
    QString opAsSent;
    widget::Step step;
    Outcome outcome = Outcome::NotTried;
    QString reason;
    std::optional<widget::FieldValue> readBack;
    /// The element that the target led to, where the trace tells.
    QString id;

    bool setsValue() const { return widget::setsValue(step.op); }
};

/// A page_do and its page_done.
struct BatchReport {
    QList<StepReport> steps;
    Manifest added;
    Manifest removed;
    /// `added` and `removed` are all that changed.
    bool complete = false;

    /// `reply` is null while there is none. Targets are resolved in `before`.
    static BatchReport read(const Json& request, const Json& reply, const Manifest& before);
    /// The page as this batch must have left it.
    void applyTo(Manifest& page) const;
};

} // namespace drawbridge::lint
