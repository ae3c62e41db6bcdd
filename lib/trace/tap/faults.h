#pragma once

#include "lib/model/workspace/faultrule.h"
#include "lib/trace/filter/filter.h"

#include <QObject>

namespace drawbridge::tap {

/// A rule, and how it stands.
struct Fault {
    /// 0 for one that was not added yet.
    int id = 0;
    workspace::FaultRule rule;
    bool armed = false;
    /// It came from the workspace, and goes when it is taken out of there.
    bool saved = false;
    /// The frames that it has matched, and those that it has acted on, since it was armed.
    qint64 matches = 0;
    qint64 hits = 0;
};

/// The rules of one tap, on the tap's thread. The first armed rule that matches a frame acts on it.
class Faults : public QObject
{
    Q_OBJECT
public:
    static constexpr int maxRules = 200;

    /// The rule's filter, or what is wrong with the rule.
    static Result<trace::Filter> compile(const workspace::FaultRule& rule);

    /// Takes these in place of the workspace's earlier rules. One that has not changed stays as it stands.
    /// After a failure nothing has changed.
    Result<void> load(const QList<workspace::FaultRule>& rules, bool armed);
    /// Arms the rule: in place of the one with that id, else of its equal, else as a new one.
    Result<void> put(const workspace::FaultRule& rule, int id = 0);
    /// Arming starts the count of matches again.
    void setArmed(int id, bool armed);
    void remove(int id);
    QList<Fault> list() const;

    bool isAnyArmed() const { return m_anyArmed; }
    /// Counts the frame, and gives the rule that acts on it. A rule for the n-th match is disarmed by acting.
    std::optional<workspace::FaultRule> match(const trace::Entry& frame);

signals:
    void changed();

private:
    struct Compiled {
        Fault fault;
        trace::Filter filter;
    };

    std::vector<Compiled>::iterator find(int id);
    void finishChange();

    std::vector<Compiled> m_rules;
    int m_lastId = 0;
    bool m_anyArmed = false;
};

} // namespace drawbridge::tap
