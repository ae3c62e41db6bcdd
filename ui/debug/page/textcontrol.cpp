#include "lib/model/page/fields.h"
#include "lib/model/page/layout.h"
#include "lib/model/page/page.h"
#include "ui/debug/page/pagecontrol.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>

namespace drawbridge::ui {
namespace {

// These overloads hold all that differs between a QLineEdit and a QPlainTextEdit.

QString textOf(const QLineEdit& line)
{
    return line.text();
}

QString textOf(const QPlainTextEdit& area)
{
    // toPlainText() would turn a no-break space into a plain one.
    return area.document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

/// Keeps the caret as far from the end as it was, which is where a refused key leaves it.
void replaceText(QLineEdit& line, const QString& text)
{
    const qsizetype tail = line.text().size() - line.cursorPosition();
    line.setText(text);
    line.setCursorPosition(line.hasFocus() ? int(text.size() - tail) : 0);
}

void replaceText(QPlainTextEdit& area, const QString& text)
{
    const int tail = area.document()->characterCount() - area.textCursor().position();
    area.setPlainText(text);
    QTextCursor caret = area.textCursor();
    caret.setPosition(area.hasFocus() ? qMax(0, area.document()->characterCount() - tail) : 0);
    area.setTextCursor(caret);
}

void prepare(QLineEdit& line, const page::ElementSpec& element, Zoom zoom)
{
    line.setMaxLength(2 * page::maxTextLength);
    line.setEchoMode(element.isSensitive() ? QLineEdit::Password : QLineEdit::Normal);
    line.setTextMargins(zoom(8) - 7, 0, 0, 0);
}

void prepare(QPlainTextEdit& area, const page::ElementSpec&, Zoom zoom)
{
    area.setTabChangesFocus(true);
    area.viewport()->setAutoFillBackground(false);
    area.document()->setDocumentMargin(zoom(7));
}

/// An input or a text area: one editor, or one for each language beside its tag.
template <class Editor>
class TextControl : public PageControl
{
public:
    TextControl(PageCanvas& canvas, const page::Node& node, QWidget* parent) : PageControl(canvas, node, parent)
    {
        const page::ElementSpec& element = *node.element;
        for (qsizetype at = 0; at < node.texts.size(); ++at) {
            const QString language = element.languages.value(at);
            auto* editor = new Editor(this);
            adopt(editor, language.isEmpty() ? element.label : element.label + " (" + language + ')');
            prepare(*editor, element, zoom());
            editor->setReadOnly(element.readonly);
            editor->setPlaceholderText(node.placeholder());
            connect(editor, &Editor::textChanged, this, [this, at] { edited(at); });
            m_editors.append(editor);
            if (!language.isEmpty())
                addTag(language);
        }
        m_mirrored.resize(m_editors.size());
    }

    void mirror(const page::Node& node) override
    {
        const QScopedValueRollback mirroring(m_mirroring, true);
        const int gap = zoom()(page::metrics::languageGap);
        const int pitch = (height() + gap) / int(m_editors.size());
        const int indent = m_tags.isEmpty() ? 0 : zoom()(30);
        for (int at = 0; at < m_editors.size(); ++at) {
            m_editors[at]->setGeometry(indent, at * pitch, width() - indent, pitch - gap);
            if (!m_tags.isEmpty())
                m_tags[at]->setGeometry(0, at * pitch, indent, pitch - gap);
            if (m_mirrored[at] != node.texts[at]) {
                m_mirrored[at] = node.texts[at];
                replaceText(*m_editors[at], node.texts[at]);
            }
        }
    }

    QList<QWidget*> stops() const override { return {m_editors.begin(), m_editors.end()}; }

private:
    void addTag(const QString& language)
    {
        auto* tag = new QLabel(this);
        tag->setTextFormat(Qt::PlainText);
        tag->setText(language.toUpper());
        tag->setFont(zoom().font(textSize::badge, QFont::DemiBold));
        m_tags.append(tag);
    }

    void edited(qsizetype at)
    {
        const page::Node* field = node();
        if (m_mirroring || !field)
            return;
        QStringList texts = field->texts;
        texts[at] = textOf(*m_editors[at]);
        m_mirrored[at] = texts[at];
        // What the field would not hold, such as a letter in a number, is taken back.
        if (page::holds(*field->element, texts[at], page::EntryMode::Typing))
            page().setTexts(*field, texts);
        else
            mirror(*field);
    }

    QList<Editor*> m_editors;
    QList<QLabel*> m_tags;
    /// What each editor was last given or reported, so that an editor is rewritten only when the page differs.
    QStringList m_mirrored;
    bool m_mirroring = false;
};

} // namespace

PageControl* makeTextControl(PageCanvas& canvas, const page::Node& node, QWidget* parent)
{
    if (node.is(page::Kind::Textarea))
        return new TextControl<QPlainTextEdit>(canvas, node, parent);
    return new TextControl<QLineEdit>(canvas, node, parent);
}

} // namespace drawbridge::ui
