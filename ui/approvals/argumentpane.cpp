#include "ui/approvals/argumentpane.h"

#include "ui/approvals/argumenteditor.h"
#include "ui/approvals/argumentview.h"
#include "ui/kit/layouts.h"
#include "ui/kit/toolbutton.h"

namespace drawbridge::ui {

ArgumentPane::ArgumentPane(QWidget* parent)
    : QWidget(parent),
      m_heading(new Label(tr("What it will use"), Color::Text, textFont(textSize::reading, QFont::DemiBold))),
      m_toggle(new ToolButton({}, {}, ToolButton::Look::Link)), m_view(new ArgumentView)
{
    m_heading->setElideMode(Qt::ElideRight);
    QHBoxLayout* header = rowOf(nullptr, 8);
    header->addWidget(m_heading, 1);
    header->addWidget(m_toggle);
    QVBoxLayout* column = columnOf(this, 7);
    column->addLayout(header);
    column->addWidget(m_view);
    connect(m_toggle, &ToolButton::clicked, this, &ArgumentPane::toggleWritten);
    refresh();
}

void ArgumentPane::setArguments(const Json& args, const Json& schema)
{
    m_args = args;
    m_schema = foreignSchema(schema);
    m_rows = operators::valuesView(args, m_schema);
    showAfresh();
}

void ArgumentPane::present(const operators::HeadedValues& values, const Json& schema)
{
    setHeading(values.heading);
    m_args = values.args;
    m_schema = foreignSchema(schema);
    m_rows = values.values;
    showAfresh();
}

void ArgumentPane::showAfresh()
{
    if (m_editor)
        setEditing(false);
    else
        refresh();
}

void ArgumentPane::setHeading(const QString& heading)
{
    m_heading->setText(heading);
}

void ArgumentPane::setCompact()
{
    m_view->setCompact(true);
    m_heading->setFont(textFont(textSize::small, QFont::DemiBold));
    layout()->setSpacing(0);
    refresh();
}

void ArgumentPane::setEditing(bool editing)
{
    if (editing == bool(m_editor))
        return;
    releaseFocus(*this);
    delete m_editor;
    m_editor = nullptr;
    m_view->setVisible(!editing);
    if (editing) {
        m_editor = new ArgumentEditor(m_args, m_schema, m_view->isCompact());
        connect(m_editor, &ArgumentEditor::changed, this, &ArgumentPane::edited);
        layout()->addWidget(m_editor);
        m_editor->show();
        m_editor->setFocus();
    }
    refresh();
}

std::optional<Json> ArgumentPane::editedArguments() const
{
    return m_editor ? m_editor->result() : std::nullopt;
}

QString ArgumentPane::editProblem() const
{
    return m_editor ? m_editor->problem() : QString();
}

void ArgumentPane::toggleWritten()
{
    if (m_editor)
        m_editor->setWritten(!m_editor->isWritten());
    else
        m_showsWritten = !m_showsWritten;
    refresh();
}

void ArgumentPane::refresh()
{
    if (m_editor) {
        m_toggle->setText(m_editor->isWritten() ? tr("Edit in a form") : tr("Edit as written"));
        m_toggle->show();
        return;
    }
    m_toggle->setText(m_showsWritten ? tr("Show as a list") : tr("Show as written"));
    // Values that are too many for a list have only the one view.
    m_toggle->setVisible(!m_rows.isWritten);
    m_view->present(m_showsWritten ? operators::writtenView(m_args) : m_rows);
}

} // namespace drawbridge::ui
