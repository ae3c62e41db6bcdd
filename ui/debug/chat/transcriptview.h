#pragma once

#include "lib/client/simulator/client.h"
#include "ui/debug/chat/chunks.h"
#include "ui/kit/tokens.h"

#include <QAbstractScrollArea>
#include <QPointer>
#include <QSet>

namespace drawbridge::ui {

class ItemView;

/// A client's conversation, with its cards ready to be decided. Only the rows in sight have widgets, and a long text
/// is many rows, so neither a long answer nor a long conversation slows it. It follows the tail while it is there.
class TranscriptView : public QAbstractScrollArea
{
    Q_OBJECT
public:
    /// The client must outlive the view. `pixels` is the size of body text, which all else follows.
    explicit TranscriptView(client::Client& client, int pixels = textSize::body, QWidget* parent = nullptr);
    ~TranscriptView() override;

protected:
    bool viewportEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Row {
        client::ItemId id = 0;
        Chunk chunk;
        /// A guess, until the row has been in sight.
        int height = 0;
        std::unique_ptr<ItemView> view;
        /// Its item has changed since the view last displayed it.
        bool stale = false;
        /// Where in the window its lower edge was when it was last placed.
        int bottom = 0;
    };
    enum class Cause { Content, Scrolling };

    void noteChange(client::ItemId id);
    void schedule();
    void synchronize();
    void updateRowsOf(client::ItemId id);
    void arrange(Cause cause);
    int measureAround(int top);
    void measure(Row& row);
    void place(Cause cause);
    int gapBefore(const Row& row) const;
    int rowWidth() const;
    int contentHeight() const;
    bool isWaiting() const;
    void noteFocus(QWidget* focused);
    void reveal(const QWidget& control);

    client::Client& m_client;
    int m_pixels;
    /// The last line while a message is unanswered, since a tool may work or wait for minutes with no frame.
    QWidget* m_waiting;
    Clock m_guardClock;
    std::unordered_map<client::ItemId, std::deque<Row>> m_rowsOfItem;
    std::vector<Row*> m_rows;
    QSet<client::ItemId> m_changed;
    QTimer m_update;
    /// What had the focus last, and whether it has yet to be scrolled into sight.
    QPointer<QWidget> m_focused;
    bool m_revealDue = false;
    bool m_following = true;
    bool m_arranging = false;
};

} // namespace drawbridge::ui
