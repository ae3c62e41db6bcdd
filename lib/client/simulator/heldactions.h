#pragma once

#include "lib/client/simulator/transcript.h"

namespace drawbridge::page {
class Page;
}

namespace drawbridge::client {

/// The actions that come with an answer: those that wait for the visitor, and those that need not.
class HeldActions : public QObject
{
    Q_OBJECT
public:
    static constexpr qsizetype maxPerAnswer = 20;

    HeldActions(page::Page& page, Transcript& transcript);

    /// `language` is the reply's, for a server that sends no strings of its own.
    void offer(const widget::Done& done, const QString& language);
    /// Does nothing for an action that is no longer held.
    void resolve(ItemId id, bool accept, std::optional<widget::SubmitPolicy> policy);
    /// Takes the simulated page to an http(s) address, which may be relative. Nothing is fetched.
    bool navigate(const QString& url);

private:
    Result<void> carryOut(const widget::Action& action, std::optional<widget::SubmitPolicy> policy);
    void lapse();

    page::Page& m_page;
    Transcript& m_transcript;
    QList<ItemId> m_held;
};

} // namespace drawbridge::client
