#include "ui/present/stageview.h"

#include "lib/base/core/worker.h"
#include "lib/client/browser/address.h"
#include "lib/runtime/demo/audience.h"
#include "lib/runtime/demo/livedemo.h"
#include "ui/approvals/guardedbutton.h"
#include "ui/debug/chat/chatinput.h"
#include "ui/debug/chat/transcriptview.h"
#include "ui/debug/page/browserbar.h"
#include "ui/debug/page/browserview.h"
#include "ui/debug/page/pageview.h"
#include "ui/kit/layouts.h"
#include "ui/kit/painting.h"
#include "ui/kit/theme.h"
#include "ui/present/captionline.h"
#include "ui/present/logo.h"
#include "ui/present/pointerview.h"
#include "ui/present/sequencestrip.h"
#include "ui/present/stagecards.h"
#include "ui/present/takeover.h"

#include <QPainter>
#include <QStyle>

namespace drawbridge::ui {
namespace {

constexpr int chatWidth = 456;
constexpr int cardWidth = 560;
constexpr int tallestForm = 560;
constexpr qreal pageZoom = 1.4;

/// Dims the page while the operator's desk lies over it.
class PageVeil : public QWidget
{
public:
    using QWidget::QWidget;

private:
    void paintEvent(QPaintEvent*) override
    {
        QColor shade = color(Color::Window, Scheme::Dark);
        shade.setAlpha(120);
        QPainter painter(this);
        paintBox(painter, rect(), shade, Qt::transparent, metric::cardRadius);
    }
};

FramedPage* makePageFrame(demo::Performance& performance)
{
    if (client::BrowserPage* real = performance.realPage())
        return new BrowserView(*real);
    return new PageView(performance.page());
}

SequenceStrip* makeStrip(demo::Performance& performance, Scale scale)
{
    const bool isWidget = performance.client().protocol() == Protocol::Widget;
    const QString client = isWidget ? StageView::tr("Widget") : StageView::tr("Client");
    return new SequenceStrip(performance.stage().sequence(), client, scale);
}

std::optional<BrandColors> colorsOf(const demo::Brand& brand)
{
    if (brand.color.isEmpty())
        return std::nullopt;
    return std::make_optional<BrandColors>(QColor(brand.color));
}

} // namespace

StageView::StageView(demo::Performance& performance, Scale scale, const QImage& logo, QWidget* parent)
    : QWidget(parent), m_performance(performance), m_scale(scale), m_colors(colorsOf(performance.brand())),
      m_backdrop(performance.brand().background), m_page(makePageFrame(performance)),
      m_transcript(new TranscriptView(performance.client(), scale(Scale::body))),
      m_strip(makeStrip(performance, scale)), m_offline(new Surface(Color::WarningFill)), m_veil(new PageVeil(this)),
      m_review(std::make_unique<ReviewCard>(m_guardClock, scale, this)),
      m_pointer(new PointerView(performance.pacer().clock(), scale, this))
{
    demo::Stage& stage = performance.stage();
    m_page->setScale(pageZoom * scale.factor);
    m_page->setSpotlight(true);
    m_page->installEventFilter(this);
    QHBoxLayout* panes = rowOf(nullptr, scale(16));
    panes->addWidget(m_page, 1);
    panes->addWidget(makeChat(logo));
    QVBoxLayout* column = columnOf(this, 0, scale.margins(24, 16));
    column->addLayout(panes, 1);
    auto* caption = new CaptionLine(stage, scale, m_backdrop);
    column->addWidget(caption);
    column->addWidget(m_strip);

    connect(caption, &CaptionLine::returnRequested, this, &StageView::returnRequested);
    connect(&stage, &demo::Stage::revealRequested, this, &StageView::reveal);
    connect(m_review.get(), &ReviewCard::reshaped, this, &StageView::placeCards);
    connect(&stage, &demo::Stage::pointerChanged, this, &StageView::showPointer);
    connect(&stage, &demo::Stage::reviewChanged, this, &StageView::showReview);
    connect(&stage, &demo::Stage::findingChanged, this, &StageView::showFinding);
    connect(&performance.pacer(), &demo::Pacer::changed, m_pointer, &PointerView::follow);
    connect(m_page, &FramedPage::elementsMoved, m_pointer, &PointerView::follow);
    connect(&m_page->bar(), &BrowserBar::addressEntered, this, [this](const QString& typed) {
        if (const Result<QUrl> url = browser::readTypedAddress(typed))
            m_performance.bridgedPage().navigate(*url);
    });
    connect(&performance.client().connection(), &client::ReconnectingSocket::stateChanged, this,
            &StageView::showConnection);
    if (auto* live = qobject_cast<demo::LiveDemo*>(&performance))
        connect(m_review.get(), &ReviewCard::decided, live, &demo::LiveDemo::decideByHand);
    showConnection();
    showReview();
    showFinding();
    // The pointer waits until the page has its size, which decides how far the page must scroll.
    postTo(this, [this] { showPointer(); });
}

StageView::~StageView() = default;

void StageView::catchUp()
{
    for (GuardedButton* button : findChildren<GuardedButton*>())
        button->setEnabled(true);
    m_pointer->advance();
}

QWidget* StageView::makeChat(const QImage& logo)
{
    auto* header = new Surface(Color::Base);
    header->setDividers(Qt::BottomEdge);
    header->setFixedHeight(m_scale(48));
    auto* title = new Label(m_performance.assistant(), Color::Text, m_scale.text(17, QFont::DemiBold));
    title->setElideMode(Qt::ElideRight);
    QHBoxLayout* heading = rowOf(header, m_scale(8), m_scale.margins(16, 0));
    if (logo.isNull())
        heading->addWidget(new IconLabel("chat", Color::Accent, m_scale(18)));
    else
        heading->addWidget(new LogoView(logo, m_scale(30)));
    heading->addWidget(title, 1);
    auto* visitor = new Label(m_performance.visitor(), Color::Secondary, m_scale.text(Scale::control));
    visitor->setElideMode(Qt::ElideRight);
    visitor->setMaximumWidth(m_scale(chatWidth / 3));
    heading->addWidget(visitor);

    QHBoxLayout* notice = rowOf(m_offline, m_scale(8), m_scale.margins(16, 10));
    notice->addWidget(new IconLabel("unplug", Color::Warning, m_scale(18)));
    notice->addWidget(
        wrappedLabel(tr("Connection lost. Reconnecting…"), Color::Warning, m_scale.text(Scale::body, QFont::Medium)),
        1);

    auto* chat = new Surface(Color::Base, Color::Divider, metric::cardRadius);
    chat->setFixedWidth(m_scale(chatWidth));
    QVBoxLayout* column = columnOf(chat, 0, {1, 3, 1, 3});
    column->addWidget(header);
    column->addWidget(m_offline);
    column->addWidget(m_transcript, 1);
    if (auto* live = qobject_cast<demo::LiveDemo*>(&m_performance))
        column->addWidget(makeInput(*live));
    return chat;
}

QWidget* StageView::makeInput(demo::LiveDemo& demo)
{
    const auto send = [&demo](const client::Outgoing& message) { return demo.client().say(message); };
    auto* input = new ChatInput(send, m_scale(Scale::body));
    input->setContentsMargins(m_scale(16), m_scale(4), m_scale(16), m_scale(14));
    new Takeover(demo, *this, *m_page, *input);
    return input;
}

void StageView::reveal(const QString& id)
{
    // Outlining is what scrolls an element into view. The pointer's own goes last, and so keeps the outline.
    m_page->outline(id);
    m_page->outline(m_performance.stage().pointer().target);
}

void StageView::showConnection()
{
    const client::ReconnectingSocket& connection = m_performance.client().connection();
    m_offline->setVisible(!connection.problem().isEmpty() &&
                          connection.state() != client::ReconnectingSocket::State::Refused);
}

QRect StageView::areaOf(const QWidget* part) const
{
    return part && part->isVisible() ? QRect(part->mapTo(this, QPoint()), part->size()) : QRect();
}

void StageView::showPointer()
{
    using enum demo::Pointer::Hand;
    const demo::Pointer pointer = m_performance.stage().pointer();
    m_page->outline(pointer.hand == Agent ? pointer.target : QString());
    // The light colours in both themes, since the page under the pointer is always light.
    const auto fill = [](Color role) { return color(role, Scheme::Light); };
    const demo::Brand brand = m_performance.brand();
    if (pointer.hand == Agent) {
        m_pointer->glideTo(tr("Agent"), fill(Color::Accent),
                           [this, pointer] { return m_page->elementRect(pointer.target).translated(m_page->pos()); });
    } else if (pointer.hand == Operator) {
        m_pointer->glideTo(demo::forAudience(brand.operatorName, tr("Operator")), fill(Color::Server),
                           [this, pointer] { return areaOf(m_review->partFor(pointer)); });
    } else if (pointer.hand == Visitor) {
        m_pointer->glideTo(demo::forAudience(brand.visitorName, tr("Visitor")), fill(Color::Client), [this, pointer] {
            QList<GuardedButton*> buttons = m_transcript->findChildren<GuardedButton*>();
            buttons.removeIf([](const QWidget* button) { return !button->isVisible(); });
            // The newest card's yes and no are the last two.
            return areaOf(buttons.value(buttons.size() - (pointer.agrees ? 2 : 1)));
        });
    } else {
        m_pointer->glideTo({}, {}, {});
    }
}

void StageView::showReview()
{
    const std::optional<demo::Review>& review = m_performance.stage().review();
    if (review)
        m_review->display(*review);
    m_review->setVisible(review.has_value());
    m_veil->setVisible(review.has_value());
    placeCards();
}

void StageView::showFinding()
{
    const std::optional<lint::Finding>& finding = m_performance.stage().finding();
    m_finding.reset(finding ? makeFindingCard(*finding, m_scale, this) : nullptr);
    if (m_finding)
        m_finding->show();
    placeCards();
}

bool StageView::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        placeCards();
    return false;
}

void StageView::paintEvent(QPaintEvent*)
{
    QPainter(this).fillRect(rect(), m_backdrop.isValid() ? m_backdrop : color(Color::Window));
}

void StageView::placeCards()
{
    const QRect area = m_page->geometry().marginsRemoved(m_scale.margins(20, 20));
    const auto place = [&](QWidget& card, Qt::Alignment alignment) {
        const int width = std::min(m_scale(cardWidth), area.width());
        card.layout()->invalidate();
        const bool holdsForm = &card == m_review.get() && m_review->isEditing();
        const int height = holdsForm ? std::min(area.height(), tallestForm) : card.layout()->totalHeightForWidth(width);
        card.setGeometry(QStyle::alignedRect(Qt::LeftToRight, alignment, {width, height}, area));
        card.raise();
    };
    m_veil->setGeometry(m_page->geometry());
    m_veil->raise();
    place(*m_review, Qt::AlignCenter);
    if (m_finding)
        place(*m_finding, Qt::AlignHCenter | (m_review->isHidden() ? Qt::AlignBottom : Qt::AlignTop));
    m_pointer->follow();
}

} // namespace drawbridge::ui
