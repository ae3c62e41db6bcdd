#pragma once

#include "lib/client/browser/interruptions.h"
#include "lib/client/browser/tab.h"
#include "lib/client/browser/world.h"
#include "lib/client/simulator/bridgedpage.h"

namespace drawbridge::client {

/// A real page, with our bridge injected into it. No browser runs until tab() is given an address.
class BrowserPage : public BridgedPage
{
    Q_OBJECT
public:
    /// The clock must keep real time, and outlive this.
    explicit BrowserPage(Clock& clock);

    browser::Tab& tab() { return m_tab; }
    browser::World& world() { return m_world; }
    browser::Interruptions& interruptions() { return m_interruptions; }
    /// Whether a person is there to answer the page's dialogs. Even then, none keeps an agent waiting.
    void setAttended(bool attended);
    /// As of the last look().
    QString title() const { return m_title; }

    /// Without the user and password that it may have been opened with.
    QString url() const override;
    bool isReady() const override { return m_world.isReady(); }
    widget::SubmitPolicy submitPolicy() const override { return widget::SubmitPolicy::Confirm; }
    std::optional<page::Op> opNamed(const QString& name) const override { return enumFromName<page::Op>(name); }
    QStringList pressed() const override { return m_pressed; }

    void look(QObject* context, std::function<void()> then) override;
    QString problem() const override { return m_problem; }
    QString language() const override { return m_language; }
    widget::KindCounts counts() const override { return m_counts; }
    QList<widget::Element> manifest() const override { return m_elements; }
    std::optional<widget::Element> find(const QString& target) const override;

    void answer(const BridgeCall& call) override;
    void pressHeld(const QString& target, widget::SubmitPolicy policy, QObject* context,
                   std::function<void(const QString& problem)> then) override;
    void navigate(const QUrl& url) override { m_tab.open(url); }
    /// Only within the page's origin. Unlike a site's widget, our bridge follows the tab anywhere, so a server could
    /// otherwise read any site that this machine can reach.
    bool mayNavigateUnasked(const QUrl& url) const override;

signals:
    /// A bridge request or a held press is about to go to the page.
    void requestStarted(const drawbridge::Json& request);
    void requestAnswered(const drawbridge::Json& request, const drawbridge::Json& reply);

private:
    void ask(const Json& request, std::function<void(const Result<Json>& reply)> then);
    /// Keeps manifest() and pressed() up to date with what a reply tells.
    void learnFrom(const Json& reply);
    /// Counts the calls that somebody other than the person at the page waits for.
    void addWaiting(int calls);

    browser::Tab m_tab;
    browser::World m_world{m_tab};
    browser::Interruptions m_interruptions{m_tab};
    bool m_isAttended = false;
    int m_waiting = 0;

    QString m_problem;
    QString m_title;
    QString m_language;
    widget::KindCounts m_counts;
    QList<widget::Element> m_elements;
    QStringList m_pressed;
};

} // namespace drawbridge::client
