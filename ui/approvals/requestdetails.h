#pragma once

#include "ui/approvals/shownrequest.h"

#include <QWidget>

class QBoxLayout;

namespace drawbridge::ui {

class ArgumentPane;
class Countdown;
class Label;
class RevealedText;

/// One request in plain words: what is asked, with what, by when, what colleagues have done, and how it ended.
class RequestDetails : public QWidget
{
    Q_OBJECT

public:
    explicit RequestDetails(QWidget* parent = nullptr);

    /// The values that will be used, or were.
    ArgumentPane* arguments() const { return m_arguments; }
    /// What is being typed stays for as long as the request and its values do.
    void present(const ShownRequest& shown, const operators::RequestView& view);
    void setTimeLeft(Millis left);

private:
    void showValues(const operators::RequestView& view, const Json& schema, bool isAnother);
    void showExplanations(const ShownRequest& shown, const operators::RequestView& view);
    void showHappenings(const QList<operators::Happening>& happenings);

    QString m_key;
    Millis m_wholeTime{0};
    Label* m_asker;
    RevealedText* m_title;
    Countdown* m_countdown;
    /// What must be read before the values: a colleague's note, or why the call failed.
    QBoxLayout* m_foremost;
    QBoxLayout* m_description;
    ArgumentPane* m_arguments;
    /// After an edit, what the agent asked for.
    ArgumentPane* m_argumentsAsked;
    QBoxLayout* m_explanations;
    QBoxLayout* m_happenings;
    QLayout* m_facts;
};

} // namespace drawbridge::ui
