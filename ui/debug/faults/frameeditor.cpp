#include "ui/debug/faults/frameeditor.h"

#include "lib/trace/lint/listing.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"

#include <QPlainTextEdit>
#include <QSignalBlocker>
#include <QTextBlock>

namespace drawbridge::ui {
namespace {

/// As the inspector lays it out, unless that would leave something out.
QString editableText(const QByteArray& frame)
{
    const Result<Json> json = Json::parse(frame);
    if (!json)
        return QString::fromUtf8(frame);
    const auto listing = lint::Listing::ofJson(*json, *json, nullptr);
    return listing.shortened ? QString::fromUtf8(json->pretty()) : listing.text;
}

} // namespace

FrameEditor::FrameEditor(const QString& accessibleName, QWidget* parent)
    : QWidget(parent), m_text(new QPlainTextEdit), m_note(wrappedLabel({}, Color::Warning, textFont(textSize::small)))
{
    m_text->setAccessibleName(accessibleName);
    m_text->setFont(monoFont());
    m_text->setTabChangesFocus(true);
    setFocusProxy(m_text);
    QVBoxLayout* column = columnOf(this, 4);
    column->addWidget(m_text, 1);
    column->addWidget(m_note);
    m_note->hide();
    connect(m_text, &QPlainTextEdit::textChanged, this, &FrameEditor::review);
    connect(&Theme::instance(), &Theme::changed, this, &FrameEditor::recolor);
}

void FrameEditor::setFrame(const QByteArray& frame, bool binary)
{
    constexpr qsizetype preview = 2048;
    m_original = frame;
    m_text->setReadOnly(binary || frame.size() > maxEditable);
    const QByteArray start = binary ? frame.left(preview).toHex(' ') : frame.left(preview);
    {
        const QSignalBlocker quiet(m_text);
        m_text->setPlainText(m_text->isReadOnly() ? QString::fromUtf8(start) : editableText(frame));
    }
    m_shown = m_text->document()->toRawText();
    review();
}

void FrameEditor::scrollToEnd()
{
    m_text->moveCursor(QTextCursor::End);
}

bool FrameEditor::isEdited() const
{
    return m_text->document()->toRawText() != m_shown;
}

QByteArray FrameEditor::frame() const
{
    // toPlainText() would turn no-break spaces into plain ones.
    return isEdited() ? m_text->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n').toUtf8() : m_original;
}

void FrameEditor::review()
{
    const QByteArray text = frame();
    QString note;
    if (m_text->isReadOnly())
        note = tr("A binary frame, or one over 1 MiB, cannot be edited. This is how it starts.");
    else if (const Result<Json> json = Json::parse(text); !json && !text.isEmpty())
        note = tr("Sent as it stands · %1").arg(json.error().message);
    m_note->setText(note);
    m_note->setHidden(note.isEmpty());
    recolor();
    emit changed();
}

void FrameEditor::recolor()
{
    constexpr int mostColored = 32 << 10;
    QTextDocument* document = m_text->document();
    if (document->isEmpty() || document->characterCount() > mostColored)
        return;
    m_colors.restart();
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next())
        block.layout()->setFormats(m_colors.nextLine(block.text()));
    const QSignalBlocker quiet(m_text);
    document->markContentsDirty(0, document->characterCount());
}

} // namespace drawbridge::ui
