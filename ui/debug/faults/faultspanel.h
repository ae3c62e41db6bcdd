#pragma once

#include "lib/trace/tap/tap.h"
#include "ui/kit/surface.h"

#include <QPointer>

class QStackedWidget;
class QTabBar;

namespace drawbridge::widget {
struct Dialect;
struct Element;
} // namespace drawbridge::widget

namespace drawbridge::ui {

class Badge;
class Banner;
class Composer;
class HeldView;
class RuleEditor;
class RuleList;
class ToolButton;

/// A pane with the faults, the held frames and the composer. It starts hidden, and never opens by itself.
/// The tap may live in another thread, and must outlive the panel.
class FaultsPanel : public Surface
{
    Q_OBJECT
public:
    FaultsPanel(tap::Tap& tap, QWidget* parent);

    /// Opens and closes the panel, and counts armed faults or held frames. It is for a header, which takes it over.
    ToolButton* button() const;
    /// Where faults are saved; empty for the demo workspace.
    void setWorkspaceFile(const QString& path);

    /// These two open the panel.
    void addBreakpoint(const QString& filter);
    void compose(trace::ConnectionId connection, trace::Side from, const QByteArray& frame);

    /// As Composer::setRecording().
    void setRecording(const QString& path, const widget::Dialect& dialect);

    /// For PagePane's signals `picked` and `pickingChanged`.
    void addStep(const QString& target, const widget::Element& element);
    void setPicking(bool picking);

signals:
    void pickingRequested(bool picking);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void connectRules();
    void showStatus(const tap::TapStatus& status);
    void showPage(QWidget* page);
    void present();
    void dismiss();
    /// Runs `work` on the tap's thread, and shows its failure.
    void request(std::function<Result<void>(tap::Tap&)> work);
    void arm(const workspace::FaultRule& rule, int id);
    QList<workspace::FaultRule> rules() const;
    void save();

    tap::Tap& m_tap;
    tap::TapStatus m_status;
    QString m_workspaceFile;
    QPointer<ToolButton> m_button;
    QPointer<QWidget> m_formerFocus;
    QTabBar* m_tabs;
    Badge* m_heldCount;
    Banner* m_banner;
    QStackedWidget* m_pages;
    RuleList* m_rules;
    HeldView* m_held;
    Composer* m_composer;
    RuleEditor* m_editor;
};

} // namespace drawbridge::ui
