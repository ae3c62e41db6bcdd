#pragma once

#include "ui/approvals/queuemodel.h"

#include <QWidget>

class QBoxLayout;

namespace drawbridge::ui {

class ArgumentPane;
class Label;
class RevealedText;

/// One request in plain words: what is asked, with what, by when, and if it has ended, how.
class RequestDetails : public QWidget
{
    Q_OBJECT

public:
    explicit RequestDetails(QWidget* parent = nullptr);

    ArgumentPane* arguments() const { return m_arguments; }
    /// What is being typed stays when the same request is shown again.
    void present(const ShownRequest& shown, const QString& operatorName);
    void setTimeLeft(Millis left);

private:
    class Countdown;

    void addNote(const QString& iconName, const QString& heading, const QString& text);
    void showDescription(const operators::Request& request);
    void explainEnding(const ShownRequest& shown);

    QString m_key;
    Label* m_asker;
    RevealedText* m_title;
    Countdown* m_countdown;
    QBoxLayout* m_description;
    ArgumentPane* m_arguments;
    ArgumentPane* m_argumentsRun;
    QBoxLayout* m_notes;
    QLayout* m_facts;
};

} // namespace drawbridge::ui
