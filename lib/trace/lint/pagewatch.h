#pragma once

#include "lib/protocol/dialect/sensitivewatch.h"
#include "lib/trace/lint/journal.h"
#include "lib/trace/lint/manifest.h"

#include <QCoreApplication>

namespace drawbridge::lint {

/// Follows one connection's page through its manifests and batches, for the bugs that fill the wrong field.
class PageWatch
{
    Q_DECLARE_TR_FUNCTIONS(Lint)
public:
    explicit PageWatch(Journal& journal) : m_journal(journal) {}

    /// Between turns the visitor may do anything, and at another address every id may mean something else.
    void beginTurn(const QString& pageUrl, widget::SubmitPolicy policy);
    /// For every bridge reply, also one that is late or answers nothing.
    void checkSecrets(const Frame& reply);
    void manifestCame(const Frame& reply);
    void batchSent(const Frame& request);
    void batchDone(const Json& request, const Frame& reply);

private:
    void compare(const Place& place, const Manifest& fresh);
    void compareIdentity(const Place& place, const widget::Element& old, const widget::Element& fresh, bool rowsMoved);
    void compareContent(const Place& place, const widget::Element& old, const widget::Element& fresh);
    void noteStep(const StepReport& report);
    /// Whether a press since the last manifest may have given the field its value, as in a dropdown made of buttons.
    bool mayHaveBeenPicked(const widget::Element& field, const QHash<QString, const widget::Element*>& fresh) const;
    void checkCounts(const Json& request, const Frame& reply, const BatchReport& batch);
    void checkResult(const Place& place, qsizetype index, const StepReport& report);

    Journal& m_journal;
    QString m_url;
    widget::SubmitPolicy m_policy = widget::SubmitPolicy::Auto;
    Manifest m_page;
    widget::SensitiveWatch m_secrets;
    /// Ids that the page had, and has no more.
    QSet<QString> m_gone;
    /// The steps that set each id since the last manifest.
    QHash<QString, StepReport> m_set;
    /// A field that a step has aimed at.
    struct Touch {
        QString field;
        bool wasPressed = false;
    };
    /// A press on what may be an option of the field that was touched before it.
    struct Pick {
        Touch after;
        QString pressed;
    };
    /// Of this turn.
    Touch m_lastTouch;
    /// Since the last manifest.
    QList<Pick> m_picks;
    /// Whether this turn's frames have told every element that the page has, and every step that it took.
    bool m_elementsKnown = false;
    bool m_stepsKnown = false;
    int m_openBatches = 0;
};

} // namespace drawbridge::lint
