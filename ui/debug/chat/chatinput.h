#pragma once

#include "lib/client/simulator/settings.h"
#include "ui/kit/surface.h"

class QPlainTextEdit;

namespace drawbridge::ui {

class Label;
class ToolButton;

/// Where the visitor types. It is never disabled. Enter sends, and Shift+Enter starts a new line.
class ChatInput : public QWidget
{
    Q_OBJECT
public:
    /// Gives false to leave the text and its attachments where they are.
    using Send = std::function<bool(const client::Outgoing& message)>;

    explicit ChatInput(Send send, int pixels = textSize::body, QWidget* parent = nullptr);

    /// Replaces what has been typed.
    void setText(const QString& text);
    void setCanAttach(bool can);
    void setCanStop(bool can);
    /// A local file, or an address for the server to fetch.
    void attach(const QUrl& source);
    /// Files dropped on `area` are attached, for as long as attaching is allowed. The input must outlive `area`, or go
    /// with it.
    void attachFilesDroppedOn(QWidget& area);

signals:
    void stopRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Attachment {
        ToolButton* chip;
        QString url;
    };

    QWidget* makeBox(int pixels);
    void attachFiles(const QStringList& paths);
    void askForAddress();
    void showProblem(const QString& text);
    void fitToText();
    void send();

    Send m_send;
    Surface* m_box = nullptr;
    QPlainTextEdit* m_edit;
    ToolButton* m_attach;
    ToolButton* m_stop;
    Label* m_problem;
    QWidget* m_chips;
    QList<Attachment> m_attachments;
    /// An input method is in the middle of a word, so Enter belongs to it.
    bool m_composing = false;
};

} // namespace drawbridge::ui
