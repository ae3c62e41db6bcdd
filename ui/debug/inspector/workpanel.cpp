#include "ui/debug/inspector/workpanel.h"

#include "lib/trace/inspect/inspection.h"
#include "ui/debug/inspector/parts.h"
#include "ui/kit/label.h"
#include "ui/kit/painting.h"
#include "ui/kit/surface.h"
#include "ui/kit/theme.h"

#include <QPainter>
#include <QScrollArea>
#include <QTextEdit>
#include <QVBoxLayout>

namespace drawbridge::ui {
namespace {

using inspect::WorkView;

/// Where a phase lies within the whole.
class PhaseBar : public QWidget
{
public:
    explicit PhaseBar(WorkView::Phase phase) : m_phase(std::move(phase)) { setFixedHeight(6); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        constexpr double thinnest = 3;
        Color ink = m_phase.kind == WorkView::Phase::Kind::Working ? Color::Server : Color::Border;
        if (m_phase.kind == WorkView::Phase::Kind::Failed)
            ink = Color::Error;
        QPainter painter(this);
        paintBox(painter, rect(), color(Color::Raised), Qt::transparent, 2);
        const double left = std::min(m_phase.start * width(), width() - thinnest);
        const QRectF part(left, 0, std::max(thinnest, m_phase.length * width()), height());
        paintBox(painter, part, color(ink), Qt::transparent, 2);
    }

private:
    WorkView::Phase m_phase;
};

QTextCharFormat inkOf(Color role, const QFont& font)
{
    QTextCharFormat format;
    format.setFont(font);
    format.setForeground(color(role));
    return format;
}

constexpr auto firstNewAnchor = "new";

} // namespace

WorkPanel::WorkPanel(QWidget* parent) : QSplitter(parent), m_text(new QTextEdit)
{
    m_text->setObjectName("passages");
    m_text->setAccessibleName(tr("What was sent, and what came back"));
    m_text->setReadOnly(true);
    m_text->setUndoRedoEnabled(false);
    m_text->setFrameShape(NoFrame);
    m_text->document()->setDocumentMargin(metric::panePadding);

    auto* content = new Surface(Color::Window);
    m_side = new QVBoxLayout(content);
    m_side->setContentsMargins(0, 8, 0, 8);
    m_side->addStretch();
    auto* side = new QScrollArea;
    side->setAccessibleName(tr("Time and usage"));
    side->setFrameShape(NoFrame);
    side->setWidgetResizable(true);
    side->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    side->setMinimumWidth(220);
    side->setWidget(content);

    setChildrenCollapsible(false);
    addWidget(m_text);
    addWidget(side);
    setSizes(textAndSideSizes);
}

void WorkPanel::setInspection(const inspect::Inspection& inspection)
{
    const WorkView view = inspection.work.value_or(WorkView());
    showPassages(view);
    showFigures(view, inspection.turn);
}

void WorkPanel::showPassages(const WorkView& view)
{
    m_text->clear();
    QTextCursor cursor(m_text->document());
    cursor.beginEditBlock();
    bool hasOld = false;
    bool hasAnchor = false;
    for (const WorkView::Passage& passage : view.passages) {
        const bool isMarked = passage.novelty != inspect::Prompt::Novelty::Same;
        QTextBlockFormat body;
        if (isMarked)
            body.setBackground(color(Color::Paired));
        QTextBlockFormat head = body;
        head.setTopMargin(cursor.atStart() ? 0 : 10);
        if (cursor.atStart())
            cursor.setBlockFormat(head);
        else
            cursor.insertBlock(head);

        QTextCharFormat heading =
            inkOf(passage.isError ? Color::Error : Color::Secondary, textFont(textSize::small, QFont::DemiBold));
        if (isMarked && hasOld && !hasAnchor) {
            heading.setAnchor(true);
            heading.setAnchorNames({firstNewAnchor});
            hasAnchor = true;
        }
        hasOld = hasOld || !isMarked;
        cursor.insertText(passage.heading, heading);
        if (isMarked)
            cursor.insertText("  " + passage.mark, inkOf(Color::Accent, textFont(textSize::badge, QFont::DemiBold)));
        if (passage.text.isEmpty())
            continue;
        cursor.insertBlock(body);
        cursor.insertText(passage.text,
                          inkOf(Color::Text, view.isModelRequest ? textFont(textSize::small) : monoFont()));
    }
    cursor.endEditBlock();
    m_text->moveCursor(QTextCursor::Start);
    m_text->scrollToAnchor(firstNewAnchor);
}

void WorkPanel::showFigures(const WorkView& view, const QString& turn)
{
    const QFont font = textFont(textSize::small);
    QVBoxLayout* column = renewColumn(m_figures, m_side, 0);
    if (!view.phases.isEmpty())
        column->addWidget(makePanelHeading(tr("Where the time went")));
    for (const WorkView::Phase& phase : view.phases) {
        const Color ink = phase.kind == WorkView::Phase::Kind::Failed ? Color::Error : Color::Secondary;
        column->addSpacing(2);
        addLine(column, makeShortLine(phase.name, ink, font), new Label(phase.duration, Color::Text, monoFont()));
        column->addWidget(new PhaseBar(phase));
    }
    if (!view.phases.isEmpty())
        addDivider(column);
    for (const WorkView::Fact& fact : view.facts)
        addLine(column, new Label(fact.name, Color::Secondary, font), makeShortLine(fact.value, Color::Text, font));
    if (turn.isEmpty())
        return;
    addDivider(column);
    column->addWidget(makeParagraph(turn));
}

} // namespace drawbridge::ui
