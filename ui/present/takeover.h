#pragma once

#include <QObject>

namespace drawbridge::demo {
class LiveDemo;
}

namespace drawbridge::ui {

class ChatInput;
class FramedPage;

/// Shares the chat's input and the page between a demo's script and the presenter, who always wins: typing, or using
/// the page, leaves the script, and pressing any other button of the stage pauses it.
class Takeover : public QObject
{
    Q_OBJECT
public:
    /// It becomes a child of `stage`, as the page and the input must be.
    Takeover(demo::LiveDemo& demo, QWidget& stage, FramedPage& page, ChatInput& input);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isPartOfPage(const QWidget& widget) const;

    demo::LiveDemo& m_demo;
    QWidget& m_stage;
    FramedPage& m_page;
    ChatInput& m_input;
    bool m_isScriptTyping = false;
};

} // namespace drawbridge::ui
