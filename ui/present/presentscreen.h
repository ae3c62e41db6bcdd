#pragma once

#include "ui/kit/surface.h"
#include "ui/present/transportbar.h"

class QBoxLayout;

namespace drawbridge::demo {
class Player;
}
namespace drawbridge::widget {
struct Dialect;
}

namespace drawbridge::ui {

class Banner;
class EmptyState;
class NotesWindow;
class StageView;

/// Present mode. It knows nothing of the console's server: each demo has its own, which runs only while this shows.
class PresentScreen : public Surface
{
    Q_OBJECT
public:
    explicit PresentScreen(QWidget* parent = nullptr);
    ~PresentScreen() override;

    demo::Player& player() { return *m_player; }
    /// A demo file or a playlist. A mistake in it is shown here.
    void open(const QString& path);
    void chooseFile();
    /// Films the chosen demo or conversation, behind a dialog with its progress.
    void saveVideo(const QString& path);
    void playRecording(const QString& path, const widget::Dialect& dialect);

signals:
    /// While true, nothing of the real workspace may be shown: no badge, notice or notification.
    void presentingChanged(bool presenting);
    /// While true, the window should show nothing else.
    void fullScreenChanged(bool fullScreen);

protected:
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void buildMenus();
    void buildBar();
    /// Shortcuts, so that a clicker works wherever in that window the focus is.
    void addClicker(QWidget* window);
    void chooseVideoFile(const QString& suffix, const QString& filter);
    void showMistake(const QString& message);
    void showNotes(bool shown);
    void showPerformance();
    void setFullScreen(bool fullScreen);
    void chooseFullScreen(bool fullScreen);

    std::unique_ptr<demo::Player> m_player;
    Scale m_scale;
    /// It is in no layout, so it has no say in the window's size, which could otherwise never shrink to a smaller
    /// scale.
    QWidget* m_content;
    QBoxLayout* m_column;
    Banner* m_notice;
    EmptyState* m_empty;
    TransportBar::Menus m_menus{};
    QAction* m_showStrip = nullptr;
    QAction* m_showNotes = nullptr;
    std::unique_ptr<StageView> m_stage;
    std::unique_ptr<NotesWindow> m_notes;
    std::unique_ptr<QWidget> m_bar;
    QString m_demoPath;
    /// The player holds the demos of that file, and not a recording.
    bool m_hasDemos = false;
    bool m_fullScreen = false;
};

} // namespace drawbridge::ui
