// The rows that show the agent at work: tool calls, steps on the page, and attachments.

#include "lib/model/desk/arguments.h"
#include "lib/model/desk/hiddentext.h"
#include "ui/debug/chat/itemview.h"
#include "ui/debug/chat/selectabletext.h"
#include "ui/kit/layouts.h"
#include "ui/kit/surface.h"
#include "ui/kit/toolbutton.h"

#include <QCoreApplication>

namespace drawbridge::ui {
namespace {

using client::WorkState;

struct ProgressLook {
    const char* icon;
    Color tint;
    QString word;
};

ProgressLook lookOf(WorkState progress)
{
    switch (progress) {
    case WorkState::Running:
        return {"pointer", Color::Accent, ItemView::tr("under way")};
    case WorkState::Succeeded:
        return {"check", Color::Success, ItemView::tr("done")};
    case WorkState::Failed:
        return {"error", Color::Error, ItemView::tr("failed")};
    case WorkState::Skipped:
        return {"minus", Color::Secondary, ItemView::tr("no result")};
    case WorkState::Waiting:
        break;
    }
    return {"circle", Color::Secondary, ItemView::tr("waiting")};
}

/// One line that unfolds into a card.
class FoldedView : public ItemView
{
public:
    explicit FoldedView(const RowContext& context)
        : ItemView(context), m_toggle(makeLink("chevron-right", {})),
          m_card(new Surface(Color::Window, Color::Divider, metric::cardRadius)),
          m_body(columnOf(m_card, context.pixels / 2, context.padding()))
    {
        m_toggle->setTextColor(Color::Secondary);
        m_toggle->setIconColor(Color::Secondary);
        QVBoxLayout* column = columnOf(this, 2);
        column->addWidget(m_toggle, 0, Qt::AlignLeft);
        column->addWidget(m_card);
        connect(m_toggle, &ToolButton::clicked, this, [this] {
            m_unfoldedByUser = m_card->isHidden();
            if (const client::Item* item = this->context().client.transcript().find(this->context().id))
                display(*item, {});
        });
    }

protected:
    /// Gives whether the card is shown. The user's choice counts for more than `unfolded`.
    bool showLine(const QString& text, Color role, bool unfolded)
    {
        unfolded = m_unfoldedByUser.value_or(unfolded);
        m_toggle->setText(text);
        m_toggle->setTextColor(role);
        m_toggle->setIconName(unfolded ? "chevron-down" : "chevron-right");
        m_card->setVisible(unfolded);
        return unfolded;
    }
    QVBoxLayout& body() { return *m_body; }

private:
    ToolButton* m_toggle;
    Surface* m_card;
    QVBoxLayout* m_body;
    std::optional<bool> m_unfoldedByUser;
};

class ToolCallView : public FoldedView
{
    Q_DECLARE_TR_FUNCTIONS(ToolCallView)
public:
    explicit ToolCallView(const RowContext& context)
        : FoldedView(context), m_input(new SelectableText(Color::Secondary, context.codeFont())),
          m_result(new SelectableText(Color::Text, context.codeFont()))
    {
        body().addWidget(m_input);
        body().addWidget(m_result);
    }

    void display(const client::Item& item, const Chunk&) override
    {
        constexpr qsizetype longest = 4000;
        const auto& tool = std::get<client::ToolCallItem>(item);
        const QString name = operators::glimpse(tool.label.isEmpty() ? operators::nameInWords(tool.name) : tool.label);
        const Color role = tool.progress == WorkState::Failed ? Color::Error : Color::Secondary;
        const bool isUnfolded = showLine(tr("Tool: %1 · %2").arg(name, lookOf(tool.progress).word), role, false);
        if (!isUnfolded)
            return;
        m_input->showPlain(operators::escapeHidden(tool.name) + ' ' + operators::revealedJson(tool.input), longest);
        m_result->showPlain(tool.result, longest);
        m_result->setHidden(tool.result.isEmpty());
    }

private:
    SelectableText* m_input;
    SelectableText* m_result;
};

class ActivityView : public FoldedView
{
    Q_DECLARE_TR_FUNCTIONS(ActivityView)
public:
    using FoldedView::FoldedView;

    void display(const client::Item& item, const Chunk&) override
    {
        const auto& activity = std::get<client::Activity>(item);
        const auto done = std::ranges::count(activity.tasks, WorkState::Succeeded, &client::Task::progress);
        const bool failed = std::ranges::count(activity.tasks, WorkState::Failed, &client::Task::progress) > 0;
        const QString line = headingOf(activity).arg(done).arg(activity.tasks.size());
        const bool isUnfolded = showLine(line, Color::Secondary, failed || !activity.finished);
        if (!isUnfolded)
            return;
        while (m_lines.size() < activity.tasks.size())
            addLine();
        for (qsizetype index = 0; index < activity.tasks.size(); ++index)
            showTask(m_lines[index], activity.tasks[index]);
    }

private:
    struct StepRow {
        IconLabel* icon;
        Label* caption;
    };

    static QString headingOf(const client::Activity& activity)
    {
        if (activity.kind == client::Activity::Kind::Attachments)
            return tr("Attachments · %1 of %2 read");
        if (activity.finished)
            return tr("Worked on the page · %1 of %2 steps done");
        return tr("Working on the page · %1 of %2 steps done");
    }

    void addLine()
    {
        const StepRow line{new IconLabel("circle", Color::Secondary, context().iconSize()),
                           wrappedLabel({}, Color::Text, context().font())};
        QHBoxLayout* row = rowOf(nullptr, context().pixels * 2 / 3);
        body().addLayout(row);
        row->addWidget(line.icon);
        row->addWidget(line.caption, 1);
        line.icon->show();
        line.caption->show();
        m_lines.append(line);
    }

    void showTask(const StepRow& line, const client::Task& task)
    {
        const ProgressLook look = lookOf(task.progress);
        line.icon->setIcon(look.icon, look.tint);
        line.caption->setText(task.problem.isEmpty() ? task.caption
                                                     : tr("%1: %2").arg(task.caption, task.problem.left(500)));
        line.caption->setColor(task.progress == WorkState::Succeeded ? Color::Text : look.tint);
        line.caption->setFont(context().font(task.progress == WorkState::Running ? QFont::DemiBold : QFont::Normal));
        line.caption->setAccessibleDescription(look.word);
    }

    QList<StepRow> m_lines;
};

} // namespace

ItemView* makeView(const RowContext& context, const client::ToolCallItem&)
{
    return new ToolCallView(context);
}

ItemView* makeView(const RowContext& context, const client::Activity&)
{
    return new ActivityView(context);
}

} // namespace drawbridge::ui
