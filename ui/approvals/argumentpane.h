#pragma once

#include "lib/model/desk/requestview.h"

#include <QWidget>

namespace drawbridge::ui {

class ArgumentEditor;
class ArgumentView;
class Label;
class ToolButton;

/// "What it will use": a call's arguments as rows or as written. A DecisionBar turns it into a form.
class ArgumentPane : public QWidget
{
    Q_OBJECT

public:
    explicit ArgumentPane(QWidget* parent = nullptr);

    /// `schema` is the tool's JSON Schema, or null.
    void setArguments(const Json& args, const Json& schema = {});
    /// The same for values that have been worded.
    void present(const operators::HeadedValues& values, const Json& schema);
    const Json& args() const { return m_args; }
    void setHeading(const QString& heading);
    /// Smaller type and tighter rows, for a card in a chat.
    void setCompact();

    void setEditing(bool editing);
    /// Nothing until there is a valid change.
    std::optional<Json> editedArguments() const;
    /// Empty when nothing is wrong with the edit.
    QString editProblem() const;

signals:
    void edited();

private:
    void toggleWritten();
    void showAfresh();
    void refresh();

    Json m_args;
    Schema m_schema;
    operators::ValuesView m_rows;
    bool m_showsWritten = false;
    Label* m_heading;
    ToolButton* m_toggle;
    ArgumentView* m_view;
    ArgumentEditor* m_editor = nullptr;
};

} // namespace drawbridge::ui
