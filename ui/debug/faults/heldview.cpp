#include "ui/debug/faults/heldview.h"

#include "ui/debug/faults/frameeditor.h"
#include "ui/kit/emptystate.h"
#include "ui/kit/layouts.h"

#include <QComboBox>
#include <QPushButton>
#include <QSignalBlocker>
#include <algorithm>

namespace drawbridge::ui {

HeldView::HeldView(QWidget* parent)
    : QStackedWidget(parent), m_choice(new QComboBox), m_editor(new FrameEditor(tr("Held frame"))),
      m_deadlines(wrappedLabel({}, Color::Secondary, textFont(textSize::small))),
      m_behind(new Label({}, Color::Secondary, textFont(textSize::small))), m_forward(new QPushButton)
{
    addWidget(new EmptyState("pause", tr("No frame is held"),
                             tr("Arm a fault whose action is Hold. The next frame that it matches waits here, for you "
                                "to edit, forward or drop.")));
    m_choice->setAccessibleName(tr("Held frames"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* drop = new QPushButton(tr("Drop"));
    QHBoxLayout* buttons = rowOf(nullptr, 8);
    buttons->addWidget(m_behind, 1);
    buttons->addWidget(drop);
    buttons->addWidget(m_forward);

    auto* page = new QWidget;
    QVBoxLayout* column = columnOf(page, 8, {12, 12, 12, 12});
    column->addWidget(m_choice);
    column->addWidget(m_editor, 1);
    column->addWidget(m_deadlines);
    column->addLayout(buttons);
    addWidget(page);

    connect(m_choice, &QComboBox::currentIndexChanged, this, &HeldView::showChosen);
    connect(m_editor, &FrameEditor::changed, this,
            [this] { m_forward->setText(m_editor->isEdited() ? tr("Forward edited") : tr("Forward")); });
    connect(m_forward, &QPushButton::clicked, this, [this] {
        emit forwardRequested(m_shownId, m_editor->isEdited() ? std::optional(m_editor->frame()) : std::nullopt);
    });
    connect(drop, &QPushButton::clicked, this, [this] { emit dropRequested(m_shownId); });
}

void HeldView::setHeld(const QList<tap::HeldFrame>& held)
{
    const bool sameFrames = std::ranges::equal(held, m_held, {}, &tap::HeldFrame::id, &tap::HeldFrame::id);
    if (!sameFrames) {
        const QSignalBlocker quiet(m_choice);
        m_choice->clear();
        for (const tap::HeldFrame& frame : held) {
            const QByteArrayView type = trace::typeOf({.from = frame.from, .binary = frame.binary, .data = frame.data});
            const QString text =
                frame.from == trace::Side::Client ? tr("%1 · client to server · %2") : tr("%1 · server to client · %2");
            m_choice->addItem(text.arg(type.isEmpty() ? tr("frame") : QString::fromUtf8(type).left(60),
                                       trace::connectionName(frame.connection)));
            if (frame.id == m_shownId)
                m_choice->setCurrentIndex(m_choice->count() - 1);
        }
    }
    m_held = held;
    setCurrentIndex(held.isEmpty() ? 0 : 1);
    showChosen();
}

void HeldView::showChosen()
{
    const tap::HeldFrame frame = m_held.value(m_choice->currentIndex());
    if (m_shownId != frame.id) {
        m_shownId = frame.id;
        m_editor->setFrame(frame.data, frame.binary);
    }
    m_deadlines->setText(frame.hasRemotePeer
                             ? tr("Only this conversation waits. The remote peer's deadlines still run.")
                             : tr("Only this conversation waits, and the server's bridge deadlines wait with it."));
    m_deadlines->setColor(frame.hasRemotePeer ? Color::Warning : Color::Secondary);
    m_behind->setText(frame.behind > 0 ? tr("Waiting behind it: %L1").arg(frame.behind) : QString());
}

} // namespace drawbridge::ui
