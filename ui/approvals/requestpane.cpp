#include "ui/approvals/requestpane.h"

#include "ui/approvals/argumentpane.h"
#include "ui/approvals/decisionbar.h"
#include "ui/approvals/requestdetails.h"
#include "ui/approvals/unreadnotice.h"
#include "ui/approvals/wording.h"
#include "ui/kit/banner.h"
#include "ui/kit/layouts.h"

#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace drawbridge::ui {

RequestPane::RequestPane(operators::OperatorClient& client, QWidget* parent)
    : QWidget(parent), m_client(client), m_details(new RequestDetails), m_scroll(new QScrollArea),
      m_scrollHint(new Surface(Color::WarningFill)), m_unread(new UnreadNotice), m_notice(new Banner),
      m_bar(new DecisionBar(client.clock(), m_details->arguments(), DecisionBar::Size::Full)),
      m_next(new QPushButton(tr("Continue")))
{
    m_scroll->setWidget(m_details);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setAccessibleName(tr("The request"));
    m_details->setBackgroundRole(QPalette::Base);
    rowOf(m_scrollHint, 0, {40, 5, 40, 5})
        ->addWidget(iconNote("arrow-down", tr("The values go on below. Scroll down to read them all."), Color::Warning,
                             textFont()));
    m_scrollHint->hide();
    m_next->setFont(textFont(textSize::reading, QFont::Medium));
    m_next->setMinimumSize(157, metric::tallButtonHeight);

    auto* footer = new Surface;
    footer->setDividers(Qt::TopEdge);
    footer->setMinimumHeight(106);
    QHBoxLayout* decision = rowOf(footer, 12, {40, 21, 40, 21});
    decision->addWidget(m_bar, 1);
    decision->addWidget(m_next);
    QVBoxLayout* column = columnOf(this, 0);
    column->addWidget(m_scroll, 1);
    column->addWidget(m_scrollHint);
    // These take their room from the request above them, so the buttons stay where they are.
    column->addWidget(m_unread);
    column->addWidget(m_notice);
    column->addWidget(footer);

    connect(m_bar, &DecisionBar::decided, this, [this](const Decision& decision) {
        m_notice->hide();
        const operators::Request& request = m_shown.request;
        m_client.decide({.key = request.key, .decision = decision, .seen = request.unread.count}, this, replyHandler());
    });
    connect(m_bar, &DecisionBar::stepClosed, this, &RequestPane::focusReleased);
    connect(m_next, &QPushButton::clicked, this, &RequestPane::finished);
    connect(&client, &operators::OperatorClient::stateChanged, this, &RequestPane::refresh);
    connect(m_scroll->verticalScrollBar(), &QScrollBar::valueChanged, this, &RequestPane::updateScrollHint);
    connect(m_scroll->verticalScrollBar(), &QScrollBar::rangeChanged, this, &RequestPane::updateScrollHint,
            Qt::QueuedConnection);
}

void RequestPane::present(const ShownRequest& shown, Place place)
{
    const bool isAnother = shown.request.key != m_shown.request.key;
    if (isAnother || (shown.ended && m_offersToStop))
        m_notice->hide();
    const bool hasNewMessage = !isAnother && shown.request.unread.messages != m_shown.request.unread.messages;
    if (hasNewMessage)
        m_bar->pause();
    m_shown = shown;
    m_unread->present(shown);
    if (isAnother) {
        m_bar->arm();
        m_scroll->verticalScrollBar()->setValue(0);
    }
    if (shown.ended) {
        const QString words = Wording::ending(shown.record).words;
        m_bar->setEnded(shown.record ? QStringLiteral("%1 · %2").arg(words, Wording::moment(shown.record->time, true))
                                     : words);
    }
    releaseFocus(*m_next);
    m_next->setVisible(shown.ended && place == Place::Queue);
    m_details->present(shown, m_client.operatorName());
    refresh();
}

void RequestPane::refresh()
{
    const Millis left(m_shown.request.expiresAt - m_client.serverTime());
    m_details->setTimeLeft(left);
    m_bar->setBlocked(m_client.state() != operators::OperatorClient::State::Live || left <= Millis(0));
}

void RequestPane::offerToStopTurn()
{
    if (m_shown.ended)
        return;
    m_notice->showMessage(Banner::Tone::Warning, tr("Stop the agent? This request is withdrawn, and the agent says "
                                                    "nothing more until the visitor writes again."));
    m_notice->addButton(tr("Stop the turn"), [this] { m_client.stopTurn(m_shown.request.key, this, replyHandler()); });
    m_notice->addCloseButton();
    m_offersToStop = true;
}

void RequestPane::scrollByPages(int pages)
{
    QScrollBar* bar = m_scroll->verticalScrollBar();
    bar->setValue(bar->value() + pages * bar->pageStep() * 9 / 10);
}

operators::OperatorClient::Reply<operators::Acknowledgement> RequestPane::replyHandler()
{
    return [this, request = m_shown.request](const Result<operators::Acknowledgement, operators::ErrorFrame>& reply) {
        const bool stillShown = request.key == m_shown.request.key;
        if (!reply)
            showRefusal(request, reply.error());
        if (!stillShown)
            return;
        if (reply)
            emit finished();
        else
            m_bar->resume();
    };
}

void RequestPane::showRefusal(const operators::Request& request, const operators::ErrorFrame& error)
{
    m_offersToStop = false;
    const QString title = Wording::title(request);
    if (error.code == operators::ErrorCode::AlreadyDecided) {
        m_notice->showMessage(Banner::Tone::Error,
                              tr("Your decision did not count: “%1” had already ended.").arg(title));
        return;
    }
    const bool missedAMessage = error.code == operators::ErrorCode::BadRequest &&
                                m_client.waiting().value(request.key).unread.count > request.unread.count;
    const QString reason =
        missedAMessage ? tr("The visitor wrote at that moment. Read the message, and decide again.") : error.message;
    m_notice->showMessage(Banner::Tone::Error, tr("Your decision on “%1” was not confirmed. %2").arg(title, reason));
}

void RequestPane::updateScrollHint()
{
    // The hint's own room counts as seen, or else the hint could be the only reason that it is needed.
    const int hintHeight = m_scrollHint->isHidden() ? 0 : m_scrollHint->height();
    const int seen = m_scroll->verticalScrollBar()->value() + m_scroll->viewport()->height() + hintHeight;
    m_scrollHint->setVisible(m_details->arguments()->geometry().bottom() > seen);
}

} // namespace drawbridge::ui
