#pragma once

// The form in which a person changes a call's arguments, and what is made of what they type.
// A value keeps its type, and one that is not touched keeps its exact spelling.

#include "lib/model/desk/valuesview.h"

namespace drawbridge::operators {

enum class Control {
    Line,
    /// A line that takes a number.
    Number,
    /// Several lines.
    Box,
    Choice,
    /// All the arguments as the agent wrote them, in a fixed-width font.
    Written,
    /// Too long to change. It is shown in a box that scrolls.
    Fixed,
};
constexpr auto enumNames(Control)
{
    using enum Control;
    return std::to_array<Name<Control>>(
        {{Line, "line"}, {Number, "number"}, {Box, "box"}, {Choice, "choice"}, {Written, "written"}, {Fixed, "fixed"}});
}

struct EditField {
    Control control = Control::Line;
    Revealed label;
    /// What the control holds at first. For a Choice it is an index into `choices`, in digits.
    QString start;
    QStringList choices;
    QString placeholder;
    /// What the tool says of it, or why it is Fixed.
    QString hint;

    static void describe(auto& self, auto& field)
    {
        field.required("control", self.control);
        field.always("label", self.label);
        field.always("start", self.start);
        field.optional("choices", self.choices);
        field.optional("placeholder", self.placeholder);
        field.optional("hint", self.hint);
    }
};

struct EditReview {
    /// For under "What changed": a line for each change, or a sentence on why there is none.
    Revealed changes;
    /// What must be put right; empty when nothing is wrong.
    QString problem;
    /// Set when the arguments are well formed, fit the schema and differ from the original.
    std::optional<Json> args;
    /// Whether what was typed can be read at all, even if it does not fit the schema.
    bool isReadable = false;
};

class EditForm
{
public:
    EditForm(Json original, Schema schema);

    /// Never empty.
    const QList<EditField>& fields() const { return m_fields; }
    /// Whether its one field holds all the arguments as the agent wrote them.
    bool isWritten() const { return m_arguments.isEmpty(); }

    /// `typed` has what each field holds now, in the manner of EditField::start.
    EditReview review(const QStringList& typed) const;
    /// Changes to the other kind of form, and keeps what was typed. Does nothing, and gives false, if that cannot be
    /// read.
    bool setWritten(bool written, const QStringList& typed);

private:
    void build(const Json& args, bool written);
    Result<Json> read(const QStringList& typed) const;

    Json m_original;
    Schema m_schema;
    /// What the fields started from.
    Json m_start;
    /// One for each field, unless the form is written.
    QList<Argument> m_arguments;
    QList<EditField> m_fields;
};

} // namespace drawbridge::operators
