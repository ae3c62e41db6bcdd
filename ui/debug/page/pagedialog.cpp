#include "ui/debug/page/pagedialog.h"

#include "lib/client/browser/interruptions.h"
#include "ui/kit/layouts.h"
#include "ui/kit/style.h"
#include "ui/kit/surface.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>

namespace drawbridge::ui {
namespace {

constexpr qsizetype longestDialogMessage = 600;

} // namespace

PageDialog::PageDialog(browser::Interruptions& interruptions, QWidget& canvas)
    : m_interruptions(interruptions), m_canvas(canvas), m_message(wrappedLabel({}, Color::Text, textFont())),
      m_text(new QLineEdit), m_cancel(new QPushButton(tr("Cancel"))), m_accept(new QPushButton(tr("OK")))
{
    hide();
    // However much a page says, it must not make the pane grow.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_text->setAccessibleName(tr("Your answer"));
    makePrimary(m_accept);

    auto* card = new Surface(Color::Base, Color::Divider, metric::cardRadius);
    QHBoxLayout* buttons = rowOf(nullptr, 8);
    buttons->addStretch();
    buttons->addWidget(m_cancel);
    buttons->addWidget(m_accept);
    QVBoxLayout* column = columnOf(card, 10, {16, 14, 16, 14});
    column->addWidget(new Label(tr("The page says"), Color::Secondary, textFont(textSize::small)));
    column->addWidget(m_message);
    column->addWidget(m_text);
    column->addLayout(buttons);
    QVBoxLayout* around = columnOf(this, 0, {32, 16, 32, 16});
    around->addWidget(card);
    around->addStretch();

    connect(&interruptions, &browser::Interruptions::dialogChanged, this, &PageDialog::mirror);
    connect(m_cancel, &QPushButton::clicked, this, [this] { answer(false); });
    connect(m_accept, &QPushButton::clicked, this, [this] { answer(true); });
}

void PageDialog::mirror()
{
    using enum browser::cdp::DialogType;
    const std::optional<browser::Interruptions::Dialog>& dialog = m_interruptions.dialog();
    if (!dialog) {
        if (isAncestorOf(window()->focusWidget()))
            m_canvas.setFocus();
        return hide();
    }
    m_message->setText(dialog->message.left(longestDialogMessage));
    m_text->setText(dialog->defaultPrompt);
    m_text->setVisible(dialog->type == Prompt);
    m_cancel->setVisible(dialog->type != Alert);
    show();
    if (!m_canvas.hasFocus())
        return;
    if (dialog->type == Prompt)
        m_text->setFocus(Qt::TabFocusReason);
    else
        m_accept->setFocus();
}

void PageDialog::answer(bool accept)
{
    m_interruptions.answerDialog(accept, m_text->text());
}

void PageDialog::paintEvent(QPaintEvent*)
{
    QPainter(this).fillRect(rect(), QColor(0, 0, 0, 70));
}

void PageDialog::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        answer(false);
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        answer(!m_cancel->hasFocus());
    else
        QWidget::keyPressEvent(event);
}

} // namespace drawbridge::ui
