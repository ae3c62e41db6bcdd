#include "ui/approvals/requestpane.h"

#include "ui/approvals/argumentpane.h"
#include "ui/approvals/decisionbar.h"
#include "ui/approvals/deskkeys.h"
#include "ui/approvals/guardedbutton.h"
#include "ui/approvals/requestdetails.h"
#include "ui/approvals/teambar.h"
#include "ui/approvals/unreadnotice.h"
#include "ui/approvals/wording.h"
#include "ui/kit/banner.h"
#include "ui/kit/layouts.h"

#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>

namespace drawbridge::ui {

RequestPane::RequestPane(operators::OperatorClient& client, QWidget* parent)
    : QWidget(parent), m_client(client), m_team(new TeamBar(client)), m_details(new RequestDetails),
      m_scroll(new QScrollArea), m_scrollHint(new Surface(Color::WarningFill)), m_unread(new UnreadNotice),
      m_obstacleRow(new Surface(Color::Raised)), m_obstacle(wrappedLabel({}, Color::Text, textFont())),
      m_notice(new Banner), m_bar(new DecisionBar(client.clock(), m_details->arguments(), DecisionBar::Size::Full)),
      m_next(new QPushButton(tr("Continue"))), m_seen(new GuardedButton(client.clock(), tr("Mark as seen")))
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
    QHBoxLayout* obstacle = rowOf(m_obstacleRow, 8, {40, 6, 40, 6});
    obstacle->addWidget(new IconLabel("lock"));
    obstacle->addWidget(m_obstacle, 1);

    QVBoxLayout* column = columnOf(this, 0);
    column->addWidget(m_team);
    column->addWidget(m_scroll, 1);
    column->addWidget(m_scrollHint);
    // These take their room from the request above them, so the buttons stay where they are.
    column->addWidget(m_unread);
    column->addWidget(m_obstacleRow);
    column->addWidget(m_notice);
    column->addWidget(makeFooter());
    new QShortcut(keysOf(DeskKey::ScrollDown), this, [this] { scrollByPages(1); });
    new QShortcut(keysOf(DeskKey::ScrollUp), this, [this] { scrollByPages(-1); });

    connect(m_bar, &DecisionBar::decided, this, &RequestPane::decide);
    connect(m_team, &TeamBar::focusReleased, this, &RequestPane::focusReleased);
    connect(m_seen, &QPushButton::clicked, this, &RequestPane::markSeen);
    connect(m_bar, &DecisionBar::stepClosed, this, &RequestPane::focusReleased);
    connect(m_next, &QPushButton::clicked, this, &RequestPane::finished);
    connect(&client, &operators::OperatorClient::stateChanged, this, &RequestPane::refresh);
    connect(m_scroll->verticalScrollBar(), &QScrollBar::valueChanged, this, &RequestPane::updateScrollHint);
    connect(m_scroll->verticalScrollBar(), &QScrollBar::rangeChanged, this, &RequestPane::updateScrollHint,
            Qt::QueuedConnection);
}

QWidget* RequestPane::makeFooter()
{
    auto* footer = new Surface;
    footer->setDividers(Qt::TopEdge);
    footer->setMinimumHeight(106);
    QHBoxLayout* row = rowOf(footer, 12, {40, 21, 40, 21});
    row->addWidget(m_bar, 1);
    for (QPushButton* button : std::initializer_list<QPushButton*>{m_seen, m_next}) {
        button->setFont(textFont(textSize::reading, QFont::Medium));
        button->setMinimumSize(std::max(157, button->sizeHint().width()), metric::tallButtonHeight);
        button->hide();
        row->addWidget(button);
    }
    return footer;
}

void RequestPane::present(const ShownRequest& shown, Place place)
{
    const operators::Request before = m_shown.request;
    const bool isAnother = shown.request.key != before.key;
    const operators::RequestView view = shown.view(m_client);
    if (isAnother || (shown.ended && m_offersToStop))
        m_notice->hide();
    m_shown = shown;
    if (isAnother) {
        m_bar->arm();
        m_bar->setSavedReasons(operators::savedReasonsIn({.savedReasons = m_client.savedReasons()}));
        m_seen->arm();
        m_scroll->verticalScrollBar()->setValue(0);
    } else if (!shown.ended) {
        guardAgainstChange(before);
    }
    m_team->present(shown);
    m_unread->present(shown.request.unread, view);
    showFooter(view, place);
    m_details->present(shown, view);
    refresh();
}

void RequestPane::guardAgainstChange(const operators::Request& before)
{
    const operators::Request& now = m_shown.request;
    if (now.revision != before.revision && now.key != m_decidingKey) {
        m_bar->arm();
        m_offersToStop = false;
        m_notice->showMessage(Banner::Tone::Warning, tr("A colleague has changed the values. Read them again."));
        m_notice->addCloseButton();
        return;
    }
    const bool hasNewMessage = now.unread.messages != before.unread.messages;
    // One more approval may make this operator's the one that runs it.
    const bool hasOtherTerms = now.approvedBy != before.approvedBy || now.approvalsNeeded != before.approvalsNeeded;
    if (hasNewMessage || hasOtherTerms)
        m_bar->pause();
}

void RequestPane::showFooter(const operators::RequestView& view, Place place)
{
    const std::optional<AuditRecord>& record = m_shown.record;
    if (view.row.ending) {
        const QString& words = view.row.ending->words;
        m_bar->setEnded(record ? QStringLiteral("%1 · %2").arg(words, Wording::moment(record->time, true)) : words);
    } else {
        m_bar->setTerms({m_client.powersOver(view.row.key), view.approveCaption, m_shown.request.approvalsNeeded > 1});
    }
    m_obstacle->setText(view.obstacle);
    m_obstacleRow->setVisible(!view.obstacle.isEmpty());
    const bool isUnseenFailure = record && record->isUnseenFailure();
    releaseFocus(*m_seen);
    releaseFocus(*m_next);
    m_seen->setVisible(isUnseenFailure);
    m_next->setVisible(m_shown.ended && place == Place::Queue && !isUnseenFailure);
}

void RequestPane::decide(const Decision& decision)
{
    const operators::Request& request = m_shown.request;
    m_notice->hide();
    m_decidingKey = request.key;
    m_client.decide(
        {.key = request.key, .decision = decision, .seen = request.unread.count, .revision = request.revision}, this,
        replyHandler());
}

void RequestPane::markSeen()
{
    m_seen->arm();
    m_client.markSeen(m_shown.record.value_or(AuditRecord()).id, this, [this](const auto& reply) {
        if (reply) {
            emit focusReleased();
            return;
        }
        m_offersToStop = false;
        m_notice->showMessage(Banner::Tone::Error, tr("It was not marked as seen. %1").arg(reply.error().message));
    });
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
    m_notice->addButton(tr("Yes, stop it"), [this] { m_client.stopTurn(m_shown.request.key, this, replyHandler()); });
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
        m_decidingKey.clear();
        if (!reply)
            showRefusal(request, reply.error());
        if (request.key != m_shown.request.key)
            return;
        const bool hasOtherValues = request.revision != m_shown.request.revision;
        // It goes on waiting when it needs another approval.
        if (!m_shown.ended && (reply || hasOtherValues))
            m_bar->arm();
        else if (!reply)
            m_bar->resume();
        if (reply)
            emit finished();
    };
}

void RequestPane::showRefusal(const operators::Request& request, const operators::ErrorFrame& error)
{
    m_offersToStop = false;
    const QString title = operators::titleOf(request);
    if (error.code == operators::ErrorCode::AlreadyDecided) {
        m_notice->showMessage(Banner::Tone::Error,
                              tr("Your decision did not count: “%1” had already ended.").arg(title));
        return;
    }
    const operators::Request now = m_client.waiting().value(request.key, request);
    const bool mayBeOutdated = error.code == operators::ErrorCode::BadRequest;
    QString reason = error.message;
    if (mayBeOutdated && now.revision != request.revision)
        reason = tr("A colleague has changed the values. Read them again.");
    else if (mayBeOutdated && now.unread.count > request.unread.count)
        reason = tr("The visitor wrote at that moment. Read the message, and decide again.");
    else if (error.code == operators::ErrorCode::Forbidden)
        reason = tr("The rules forbid these values, or need someone else to approve them.");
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
