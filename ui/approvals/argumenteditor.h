#pragma once

#include "lib/model/desk/editform.h"

#include <QWidget>
#include <functional>

namespace drawbridge::ui {

class ArgumentCard;
class Banner;
class RevealedText;

/// Draws an EditForm, above a list of what has changed.
class ArgumentEditor : public QWidget
{
    Q_OBJECT

public:
    /// To fill in a new call, nothing need differ from the original, and no changes are listed. The form then says
    /// itself what is wrong, which for a change is said beside the button that would send it.
    enum class Purpose { Change, Fill };

    ArgumentEditor(const Json& original, Schema schema, bool compact, QWidget* parent = nullptr);

    /// The arguments, when they are well formed, fit the schema and differ from the original.
    const std::optional<Json>& result() const { return m_result; }
    /// What must be put right; empty when nothing is wrong.
    const QString& problem() const { return m_problemWords; }

    void setPurpose(Purpose purpose);
    bool isWritten() const { return m_form.isWritten(); }
    /// Switches between a field for each value and all of them as written. It does nothing while what was typed cannot
    /// be read.
    void setWritten(bool written);

signals:
    void changed();

private:
    void build();
    /// Adds its row to the card, and gives its control.
    QWidget* addField(const operators::EditField& field);
    /// These make a control, and note in m_readers how to read it.
    QWidget* makeChoice(const operators::EditField& field);
    QWidget* makeLine(const operators::EditField& field);
    QWidget* makeBox(const operators::EditField& field, int height);
    QStringList typed() const;
    /// Shows what has changed, or what is wrong.
    void review();

    Json m_original;
    operators::EditForm m_form;
    /// One for each field, which gives what it holds now.
    QList<std::function<QString()>> m_readers;
    std::optional<Json> m_result;
    QString m_problemWords;
    Purpose m_purpose = Purpose::Change;
    ArgumentCard* m_card;
    Banner* m_problem;
    QWidget* m_changesHeading;
    RevealedText* m_changes;
};

} // namespace drawbridge::ui
