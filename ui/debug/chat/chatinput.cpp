#include "ui/debug/chat/chatinput.h"

#include "lib/protocol/session/session.h"
#include "ui/kit/filedrop.h"
#include "ui/kit/flowlayout.h"
#include "ui/kit/layouts.h"
#include "ui/kit/toolbutton.h"

#include <QAbstractTextDocumentLayout>
#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QPlainTextEdit>

namespace drawbridge::ui {

ChatInput::ChatInput(Send send, int pixels, QWidget* parent)
    : QWidget(parent), m_send(std::move(send)), m_edit(new QPlainTextEdit),
      m_attach(new ToolButton("attach", tr("Attach"), ToolButton::Look::IconOnly)),
      m_stop(new ToolButton("stop", tr("Stop"))), m_problem(wrappedLabel({}, Color::Error, textFont(textSize::small))),
      m_chips(new QWidget)
{
    new FlowLayout(m_chips, 4);
    QVBoxLayout* column = columnOf(this, 4);
    column->addWidget(m_problem);
    column->addWidget(m_chips);
    column->addWidget(makeBox(pixels));
    for (QWidget* part : std::initializer_list<QWidget*>{m_problem, m_chips, m_attach, m_stop})
        part->hide();
    setFocusProxy(m_edit);

    auto* menu = new QMenu(this);
    menu->addAction(tr("A file…"), this,
                    [this] { attachFiles(QFileDialog::getOpenFileNames(this, tr("Attach files"))); });
    menu->addAction(tr("An address…"), this, &ChatInput::askForAddress);
    m_attach->setMenu(menu);
    connect(m_stop, &ToolButton::clicked, this, &ChatInput::stopRequested);
}

QWidget* ChatInput::makeBox(int pixels)
{
    m_edit->setFont(textFont(pixels));
    m_edit->setFrameShape(QFrame::NoFrame);
    m_edit->setPlaceholderText(tr("Message the agent"));
    m_edit->setAccessibleName(m_edit->placeholderText());
    m_edit->setTabChangesFocus(true);
    m_edit->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_edit->installEventFilter(this);
    attachFilesDroppedOn(*m_edit->viewport());
    connect(m_edit->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &ChatInput::fitToText);
    fitToText();

    auto* sendButton = new ToolButton("arrow-up", tr("Send"), ToolButton::Look::IconOnly);
    connect(sendButton, &ToolButton::clicked, this, &ChatInput::send);
    m_box = new Surface(Color::Base, Color::Border, metric::controlRadius);
    QHBoxLayout* row = rowOf(m_box, 0, {5, pixels - 10, 3, pixels - 10});
    row->addWidget(m_edit, 1);
    for (ToolButton* button : {m_stop, m_attach, sendButton}) {
        button->setFocusPolicy(Qt::TabFocus);
        button->setIconSize({pixels + 1, pixels + 1});
        button->setFont(textFont(pixels));
        row->addWidget(button, 0, Qt::AlignBottom);
    }
    return m_box;
}

void ChatInput::fitToText()
{
    constexpr int mostLines = 5;
    const int lines = std::clamp(int(m_edit->document()->size().height()), 1, mostLines);
    const int margins = 2 * int(m_edit->document()->documentMargin());
    m_edit->setFixedHeight(lines * m_edit->fontMetrics().lineSpacing() + margins + 1);
}

void ChatInput::setText(const QString& text)
{
    m_edit->setPlainText(text);
}

void ChatInput::setCanAttach(bool can)
{
    m_attach->setVisible(can);
    m_chips->setVisible(can && !m_attachments.isEmpty());
}

void ChatInput::setCanStop(bool can)
{
    if (!can && m_stop->hasFocus())
        m_edit->setFocus();
    m_stop->setVisible(can);
}

void ChatInput::attachFilesDroppedOn(QWidget& area)
{
    acceptDroppedFiles(
        area, [this](const QStringList&) { return !m_attach->isHidden(); },
        [this](const QStringList& paths) { attachFiles(paths); });
}

void ChatInput::attachFiles(const QStringList& paths)
{
    for (const QString& path : paths)
        attach(QUrl::fromLocalFile(path));
}

void ChatInput::askForAddress()
{
    const QString address =
        QInputDialog::getText(this, tr("Attach an address"), tr("The server fetches it:")).trimmed();
    if (!address.isEmpty())
        attach(QUrl(address));
}

void ChatInput::attach(const QUrl& source)
{
    const Result<QString> url = source.isLocalFile() ? client::attachmentUrl(source.toLocalFile()) : source.toString();
    if (!url) {
        showProblem(url.error().message);
        return;
    }
    qsizetype size = url->size();
    for (const Attachment& attachment : std::as_const(m_attachments))
        size += attachment.url.size();
    // Base64 takes four characters for three bytes, and the whole frame must stay under a server's 4 MiB.
    const bool isTooLarge = size > client::maxAttachmentBytes * 3 / 2;
    if (isTooLarge || m_attachments.size() >= session::maxContentUrls) {
        showProblem(tr("This message can carry no more. Send it, and attach the rest to the next."));
        return;
    }

    const QString name = source.isLocalFile() ? source.fileName() : client::attachmentName(*url);
    auto* chip = new ToolButton("close", name, ToolButton::Look::Outlined);
    chip->setAccessibleName(tr("Remove %1").arg(name));
    connect(chip, &ToolButton::clicked, this, [this, chip] {
        m_attachments.removeIf([chip](const Attachment& attachment) { return attachment.chip == chip; });
        m_edit->setFocus();
        chip->deleteLater();
        m_chips->setHidden(m_attachments.isEmpty());
    });
    m_attachments.append({chip, *url});
    m_chips->layout()->addWidget(chip);
    m_chips->show();
    showProblem({});
}

void ChatInput::showProblem(const QString& text)
{
    m_problem->setText(text);
    m_problem->setHidden(text.isEmpty());
}

void ChatInput::send()
{
    client::Outgoing message{m_edit->toPlainText().trimmed()};
    const bool attaching = !m_chips->isHidden();
    if (message.text.isEmpty()) {
        showProblem(attaching ? tr("Write a message to go with the attachment.") : QString());
        return;
    }
    if (attaching) {
        for (const Attachment& attachment : std::as_const(m_attachments))
            message.attachments.append(attachment.url);
    }
    if (!m_send(message))
        return;
    m_edit->clear();
    showProblem({});
    if (attaching) {
        m_attachments.clear();
        emptyLayout(*m_chips->layout());
        m_chips->hide();
    }
}

bool ChatInput::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::InputMethod)
        m_composing = !static_cast<QInputMethodEvent*>(event)->preeditString().isEmpty();
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        m_box->setColors(Color::Base, event->type() == QEvent::FocusIn ? Color::Accent : Color::Border);
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool isEnter = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
    if (!isEnter || key->modifiers().testFlag(Qt::ShiftModifier))
        return false;
    if (!m_composing)
        send();
    return true;
}

} // namespace drawbridge::ui
