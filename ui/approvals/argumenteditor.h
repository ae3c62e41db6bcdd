#pragma once

#include "lib/model/desk/arguments.h"

#include <QWidget>
#include <functional>

class QPlainTextEdit;

namespace drawbridge::ui {

class ArgumentCard;
class Banner;
class RevealedText;

/// A form, or raw JSON, for changing a call's arguments, above a list of what has changed.
/// A value keeps its type, and one that is not touched keeps its exact spelling.
class ArgumentEditor : public QWidget
{
    Q_OBJECT

public:
    /// To fill in a new call, nothing need differ from the original, and no changes are listed.
    enum class Purpose { Change, Fill };

    ArgumentEditor(Json original, Schema schema, bool compact, QWidget* parent = nullptr);

    /// The arguments, when they are well formed, fit the schema and differ from the original.
    const std::optional<Json>& result() const { return m_result; }

    void setPurpose(Purpose purpose);
    bool isRaw() const { return m_isRaw; }
    /// Switches between the form and raw JSON. It does nothing while what was typed cannot be read.
    void setRaw(bool raw);

signals:
    void changed();

private:
    struct Field {
        QStringList path;
        /// Gives nothing while the field is as it started.
        std::function<Result<std::optional<Json>>()> read;
    };

    void build(const Json& args, bool raw);
    /// These add rows to the card, and give the control that should take the focus.
    QWidget* addField(const operators::Argument& argument);
    QWidget* addJsonBox(const Json& args);
    QWidget* addReadOnly(const QString& label, const QString& text, const QFont& font);
    /// These make a control, and note in m_fields how to read it.
    QWidget* makeChoice(const operators::Argument& argument, const Json::Array& choices);
    QWidget* makeTextField(const operators::Argument& argument);
    QPlainTextEdit* makeTextBox(const QString& text, int height);
    Result<Json> typed() const;
    /// Reads what was typed, and shows what has changed or what is wrong.
    void review();

    Json m_original;
    Schema m_schema;
    /// What the fields started from.
    Json m_start;
    std::optional<Json> m_result;
    QList<Field> m_fields;
    Purpose m_purpose = Purpose::Change;
    bool m_isRaw = false;
    /// The box of raw JSON. It is null in the form, and for JSON that is too long to edit.
    QPlainTextEdit* m_raw = nullptr;
    ArgumentCard* m_card;
    Banner* m_problem;
    QWidget* m_changesHeading;
    RevealedText* m_changes;
};

} // namespace drawbridge::ui
