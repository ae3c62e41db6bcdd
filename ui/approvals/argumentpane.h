#pragma once

#include "lib/base/schema/schema.h"

#include <QWidget>

namespace drawbridge::ui {

class ArgumentEditor;
class ArgumentView;
class Label;
class ToolButton;

/// "What it will use": a call's arguments as rows or as JSON. A DecisionBar turns it into a form.
class ArgumentPane : public QWidget
{
    Q_OBJECT

public:
    explicit ArgumentPane(QWidget* parent = nullptr);

    /// `schema` is the tool's JSON Schema, or null.
    void setArguments(const Json& args, const Json& schema = {});
    void setHeading(const QString& heading);
    /// Smaller type and tighter rows, for a card in a chat.
    void setCompact();

    void setEditing(bool editing);
    /// Nothing until there is a valid change.
    std::optional<Json> editedArguments() const;

signals:
    void edited();

private:
    void toggleJson();
    void refresh();

    Json m_args;
    Schema m_schema;
    bool m_showsJson = false;
    Label* m_heading;
    ToolButton* m_toggle;
    ArgumentView* m_view;
    ArgumentEditor* m_editor = nullptr;
};

} // namespace drawbridge::ui
