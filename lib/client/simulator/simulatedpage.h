#pragma once

#include "lib/client/simulator/bridgedpage.h"

namespace drawbridge::page {
class Page;
}

namespace drawbridge::client {

/// The simulated page, which must outlive this. It answers everything at once.
class SimulatedPage : public BridgedPage
{
    Q_OBJECT
public:
    explicit SimulatedPage(page::Page& page);

    QString url() const override;
    bool isReady() const override { return true; }
    widget::SubmitPolicy submitPolicy() const override;
    std::optional<page::Op> opNamed(const QString& name) const override;
    QStringList pressed() const override;

    void look(QObject*, std::function<void()> then) override { then(); }
    QString problem() const override { return {}; }
    QString language() const override;
    widget::KindCounts counts() const override;
    QList<widget::Element> manifest() const override;
    std::optional<widget::Element> find(const QString& target) const override;

    void answer(const BridgeCall& call) override;
    void pressHeld(const QString& target, widget::SubmitPolicy policy, QObject* context,
                   std::function<void(const QString& problem)> then) override;
    /// Changes only the address. Nothing is fetched.
    void navigate(const QUrl& url) override;
    bool mayNavigateUnasked(const QUrl&) const override { return true; }

private:
    page::Page& m_page;
};

} // namespace drawbridge::client
