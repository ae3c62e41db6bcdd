#pragma once

#include "lib/base/core/result.h"

#include <QCoreApplication>
#include <QStringList>

namespace drawbridge::conformance {

enum class Grade { Passed, Failed, Warned, NotExercised, Ignored };

/// The grade in words, as a report prints it.
QString verdictName(Grade verdict);

/// The result for one rule of a check, or for one connection of a replay.
struct CheckResult {
    static constexpr int maxDetails = 20;

    QString name;
    /// What was asked.
    QString demand;
    Grade verdict = Grade::NotExercised;
    QStringList details;
    /// The frames that the details name, so that a "#12" in a peer's own words is not taken for one.
    QList<qint64> frames;

    /// Adds a detail, which may quote a server: it is shortened, and loses its control characters.
    void note(const QString& detail);
};

/// The results of one check or replay.
struct Report {
    Q_DECLARE_TR_FUNCTIONS(Report)
public:
    QString title;
    QList<CheckResult> outcomes;
    /// The recording whose frames the details name, as in "#12". Empty when none was kept.
    QString trace;

    qsizetype count(Grade verdict) const;
    bool hasFailed() const { return count(Grade::Failed) > 0; }
    QString summary() const;
    /// A line for each outcome, its details below it, and the summary.
    QString text() const;
    /// The same for the failures alone. It is empty when there are none.
    QString failuresText() const;
    /// Replaces the file whole, or leaves it as it was.
    Result<void> saveJUnit(const QString& path) const;
};

} // namespace drawbridge::conformance
