#pragma once

#include "lib/client/simulator/client.h"
#include "ui/debug/chat/chunks.h"
#include "ui/kit/tokens.h"

#include <QWidget>

namespace drawbridge::ui {

class ToolButton;

/// What one row of a transcript shows, and how large.
struct RowContext {
    client::Client& client;
    client::ItemId id;
    /// Runs in real time, for the guards of buttons.
    Clock& guardClock;
    /// The size of body text, which all other sizes follow.
    int pixels;

    QFont font(QFont::Weight weight = QFont::Normal) const { return textFont(pixels, weight); }
    QFont smallFont() const { return textFont(pixels * textSize::small / textSize::body); }
    QFont codeFont() const { return monoFont(pixels * textSize::small / textSize::body); }
    int iconSize() const { return pixels + 1; }
    QMargins padding() const { return {pixels - 1, pixels * 2 / 3, pixels - 1, pixels * 2 / 3}; }
};

/// One row of a TranscriptView. It may be destroyed whenever it is out of sight, unless it is live.
class ItemView : public QWidget
{
    Q_OBJECT
public:
    explicit ItemView(const RowContext& context) : m_context(context) {}

    /// `chunk` is this row's part of a Prose.
    virtual void display(const client::Item& item, const Chunk& chunk) = 0;
    /// Whether the row waits for a decision. It may then hold one that is half made.
    virtual bool isLive() const { return false; }
    /// Makes its buttons ignore input for a moment, because the row has moved and may now be under the pointer.
    virtual void guard() {}

protected:
    const RowContext& context() const { return m_context; }
    /// A button in the row's type size, which a click does not give the focus.
    ToolButton* makeLink(const QString& iconName, const QString& text) const;
    /// When a decision has left no widget with the focus, gives it to the transcript, where keys decide nothing.
    void keepFocusNear();

private:
    RowContext m_context;
};

// One for each type of item.
ItemView* makeView(const RowContext& context, const client::UserMessage&);
ItemView* makeView(const RowContext& context, const client::Prose& prose);
ItemView* makeView(const RowContext& context, const client::Links& links);
ItemView* makeView(const RowContext& context, const client::TeaserItem& teaser);
ItemView* makeView(const RowContext& context, const client::Notice& notice);
ItemView* makeView(const RowContext& context, const client::ToolCallItem&);
ItemView* makeView(const RowContext& context, const client::Activity&);
ItemView* makeView(const RowContext& context, const client::HeldAction& held);
ItemView* makeView(const RowContext& context, const client::ApprovalCard& card);

} // namespace drawbridge::ui
