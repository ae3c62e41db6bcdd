#pragma once

#include "lib/trace/lint/listing.h"
#include "ui/debug/inspector/jsoncolors.h"

#include <QPlainTextEdit>

namespace drawbridge::ui {

/// A frame's listing, with line numbers. Lines are highlighted when they first come into view.
class JsonView : public QPlainTextEdit
{
    Q_OBJECT
public:
    explicit JsonView(QWidget* parent = nullptr);

    /// Keeps the reader's place when the text is the same.
    void setListing(const lint::Listing& listing);
    /// Marks a step's lines and brings them into view; a negative index marks none.
    void markStep(int index);

signals:
    /// The user put the cursor on that step's lines.
    void stepChosen(int index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void recolor();
    void colorVisibleLines();
    void layOutGutter();
    void paintGutter();
    void forVisibleLines(const std::function<void(int line, const QRect& area)>& visit) const;
    bool isMarked(int line) const;
    void followCursor();

    QWidget* m_gutter;
    lint::Listing m_listing;
    JsonColors m_colors;
    /// How many lines, from the top, have their colours.
    int m_coloredLines = 0;
    /// The marked step, or -1.
    int m_step = -1;
};

} // namespace drawbridge::ui
