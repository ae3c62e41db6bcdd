#include "lib/client/simulator/widgetclient.h"
#include "lib/model/desk/hiddentext.h"
#include "ui/approvals/guardedbutton.h"
#include "ui/debug/chat/itemview.h"
#include "ui/debug/chat/selectabletext.h"
#include "ui/kit/layouts.h"
#include "ui/kit/surface.h"

namespace drawbridge::ui {
namespace {

/// A press or a navigation that waits for the visitor's yes or no.
class HeldActionView : public ItemView
{
public:
    HeldActionView(const RowContext& context, const client::HeldAction& held)
        : ItemView(context), m_icon(new IconLabel("pointer", Color::Warning, context.iconSize() + 4)),
          m_status(wrappedLabel({}, Color::Secondary, context.smallFont()))
    {
        auto* question = new SelectableText(Color::Text, context.font(QFont::DemiBold));
        question->showPlain(operators::escapeHidden(held.question()));
        QVBoxLayout* words = columnOf(nullptr, 0);
        words->addWidget(question);
        words->addWidget(m_status);

        auto* card = new Surface(Color::Window, Color::Divider, metric::cardRadius);
        columnOf(this, 0)->addWidget(card);
        QHBoxLayout* row = rowOf(nullptr, 10);
        row->addWidget(m_icon);
        row->addLayout(words, 1);
        QHBoxLayout* buttons = rowOf(nullptr, 10);
        buttons->addWidget(makeButton(held.acceptText, true));
        buttons->addWidget(makeButton(held.declineText, false));
        QBoxLayout* parts = rowOf(card, 10, context.padding() + QMargins(0, 2, 0, 2));
        // Large type leaves no room for the buttons beside the question.
        if (context.pixels > textSize::body)
            parts->setDirection(QBoxLayout::TopToBottom);
        parts->addLayout(row, 1);
        parts->addLayout(buttons);
    }

    void display(const client::Item& item, const Chunk&) override
    {
        using enum client::HeldAction::State;
        const auto& held = std::get<client::HeldAction>(item);
        m_live = held.state == Held;
        m_status->setText(held.status());
        if (m_live)
            return;
        if (held.state == Done)
            m_icon->setIcon("check", Color::Success);
        else if (held.state == Failed)
            m_icon->setIcon("error", Color::Error);
        else
            m_icon->setIcon("close", Color::Secondary);
        releaseFocus(*this);
        for (GuardedButton* button : std::as_const(m_buttons))
            button->hide();
    }

    bool isLive() const override { return m_live; }

    void guard() override
    {
        for (GuardedButton* button : std::as_const(m_buttons))
            button->arm();
    }

private:
    void showEvent(QShowEvent*) override { guard(); }

    GuardedButton* makeButton(const QString& text, bool accept)
    {
        auto* button = new GuardedButton(context().guardClock, withoutMnemonic(operators::glimpse(text)));
        button->setFont(context().font(QFont::Medium));
        button->setMinimumSize(context().pixels * 15 / 2, context().pixels * 2);
        connect(button, &QPushButton::clicked, this, [this, accept] {
            static_cast<client::WidgetClient&>(context().client).resolve(context().id, accept);
            releaseFocus(*this);
            keepFocusNear();
        });
        m_buttons.append(button);
        return button;
    }

    IconLabel* m_icon;
    Label* m_status;
    QList<GuardedButton*> m_buttons;
    bool m_live = true;
};

} // namespace

ItemView* makeView(const RowContext& context, const client::HeldAction& held)
{
    return new HeldActionView(context, held);
}

} // namespace drawbridge::ui
