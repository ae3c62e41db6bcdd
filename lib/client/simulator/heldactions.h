#pragma once

#include "lib/client/simulator/bridgedpage.h"
#include "lib/client/simulator/transcript.h"

namespace drawbridge::client {

/// The actions that come with an answer: those that wait for the visitor, and those that need not.
class HeldActions : public QObject
{
    Q_OBJECT
public:
    static constexpr qsizetype maxPerAnswer = 20;

    HeldActions(BridgedPage& page, Transcript& transcript);

    /// Whatever is held for the previous page lapses.
    void setPage(BridgedPage& page);
    /// `language` is the reply's, for a server that sends no strings of its own.
    void offer(const widget::Done& done, const QString& language);
    /// Does nothing for an action that is no longer held.
    void resolve(ItemId id, bool accept, std::optional<widget::SubmitPolicy> policy);
    /// Takes the page to an http(s) address, which may be relative.
    bool navigate(const QString& url);
    /// True while the page has yet to name what is offered, or to finish a press.
    bool awaitsPage() const { return m_pageCalls > 0; }

signals:
    /// awaitsPage() may have become false.
    void pageAnswered();

private:
    void show(const widget::Done& done, const QString& language);
    ItemId hold(const HeldAction& action);
    widget::Action namedByPage(widget::Action press) const;
    bool needsConsent(const widget::Action& navigation) const;
    /// The whole address for one that may be relative to the page's.
    QUrl addressFrom(const QString& url) const;
    void press(ItemId id, std::optional<widget::SubmitPolicy> policy);
    void conclude(ItemId id, HeldAction::State state, const QString& problem = {});
    void endPageCall();
    /// Withdraws every action that is still held.
    void lapse();

    BridgedPage* m_page;
    Transcript& m_transcript;
    QList<ItemId> m_held;
    int m_pageCalls = 0;
};

} // namespace drawbridge::client
