#pragma once

#include "lib/trace/lint/journal.h"

#include <QCoreApplication>

namespace drawbridge::lint {

/// The order and content of the frames within one turn of the widget protocol.
class WidgetTurnWatch
{
    Q_DECLARE_TR_FUNCTIONS(Lint)
public:
    WidgetTurnWatch(Journal& journal, int index) : m_journal(&journal), m_index(index) {}

    /// In Analysis::turns.
    int index() const { return m_index; }
    /// False when its start is not in the trace, so that more may be missing.
    bool isWhole() const { return m_whole; }
    bool hasStreamed() const { return m_streamed; }

    /// `spoken` is the message's field, when the trace shows which message that is.
    void start(std::optional<bool> spoken);
    void receive(const Frame& frame);

private:
    void token(const Frame& frame);
    void done(const Frame& frame);

    Journal* m_journal;
    int m_index;
    bool m_whole = false;
    bool m_langDue = false;
    bool m_maySpeak = true;
    bool m_streamed = false;
    /// Of the tokens that have not been withdrawn. A hash takes no more memory however long the answer is.
    quint64 m_answerHash = 0;
    QByteArray m_scratch;
};

} // namespace drawbridge::lint
