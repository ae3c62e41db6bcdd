#pragma once

#include "ui/kit/tokens.h"

#include <QTextBrowser>

namespace drawbridge::ui {

/// Opens an http or https address in the user's browser, and passes over any other.
void openWebLink(const QUrl& url);

/// Someone else's text, as tall as it needs to be. It can be selected, and wraps even inside a long word.
class SelectableText : public QTextBrowser
{
    Q_OBJECT
public:
    /// Past this, plain text ends with a note of how much is left out.
    static constexpr qsizetype maxPlainCharacters = 32'000;

    SelectableText(Color role, const QFont& font, QWidget* parent = nullptr);

    void showPlain(const QString& text, qsizetype limit = maxPlainCharacters);
    /// HTML stays text, images become their addresses, and only http and https links work.
    void showMarkdown(const QString& markdown);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {}; }

protected:
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void setSourceText(const QString& source);
    void render();
    void wrapAt(int width);

    Color m_role;
    QString m_source;
    bool m_markdown = false;
    mutable QSize m_measured;
};

} // namespace drawbridge::ui
