// The rows that are only read: messages, answers, links, teasers and notices.

#include "lib/client/simulator/widgetclient.h"
#include "lib/model/desk/hiddentext.h"
#include "ui/debug/chat/itemview.h"
#include "ui/debug/chat/selectabletext.h"
#include "ui/kit/flowlayout.h"
#include "ui/kit/layouts.h"
#include "ui/kit/surface.h"
#include "ui/kit/toolbutton.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace drawbridge::ui {
namespace {

class UserMessageView : public ItemView
{
    Q_DECLARE_TR_FUNCTIONS(UserMessageView)
public:
    explicit UserMessageView(const RowContext& context)
        : ItemView(context), m_bubble(new Surface(Color::Selection, {}, metric::cardRadius, this)),
          m_text(new SelectableText(Color::Text, context.font())),
          m_status(new Label({}, Color::Secondary, context.smallFont())), m_again(makeLink("reset", tr("Send again"))),
          m_footer(new QWidget(this))
    {
        columnOf(m_bubble, 0, context.padding() - QMargins(2, 1, 2, 3))->addWidget(m_text);
        QHBoxLayout* footer = rowOf(m_footer, 8);
        footer->addStretch();
        footer->addWidget(m_status);
        footer->addWidget(m_again);
        connect(m_again, &ToolButton::clicked, this, [this] { this->context().client.say(m_message); });
    }

    void display(const client::Item& item, const Chunk&) override
    {
        using enum client::UserMessage::State;
        const auto& said = std::get<client::UserMessage>(item);
        m_message = said.message;
        QStringList lines{m_message.text.trimmed().isEmpty() ? tr("(a blank message)") : m_message.text};
        for (const QString& url : std::as_const(m_message.attachments))
            lines.append(tr("Attached: %1").arg(client::attachmentName(url)));
        m_text->showPlain(lines.join('\n'));
        if (said.state == Unsent)
            m_status->setText(tr("Waiting to be sent"));
        else if (said.state == Queued)
            m_status->setText(tr("Queued"));
        else
            m_status->setText(tr("Not answered"));
        m_again->setVisible(said.state == Failed);
        m_footer->setHidden(said.state == Sent || said.state == Taken);
        place();
    }

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return bubbleSize(width).height() + footerHeight(); }

private:
    void resizeEvent(QResizeEvent*) override { place(); }

    /// As wide as its text, up to most of the row, which no stock layout can measure.
    QSize bubbleSize(int rowWidth) const
    {
        const int width = std::min(m_bubble->sizeHint().width(), rowWidth * 85 / 100);
        return {width, m_bubble->heightForWidth(width)};
    }
    int footerHeight() const { return m_footer->isHidden() ? 0 : m_footer->sizeHint().height() + 2; }
    void place()
    {
        const QSize size = bubbleSize(width());
        m_bubble->setGeometry({{width() - size.width(), 0}, size});
        m_footer->setGeometry(0, size.height() + 2, width(), m_footer->sizeHint().height());
    }

    client::Outgoing m_message;
    Surface* m_bubble;
    SelectableText* m_text;
    Label* m_status;
    ToolButton* m_again;
    QWidget* m_footer;
};

class ProseView : public ItemView
{
    Q_DECLARE_TR_FUNCTIONS(ProseView)
public:
    ProseView(const RowContext& context, bool reasoning)
        : ItemView(context), m_text(reasoning ? new SelectableText(Color::Secondary, context.smallFont())
                                              : new SelectableText(Color::Text, context.font()))
    {
        m_text->setParent(this);
        if (reasoning) {
            m_rule = new Surface(Color::Divider, {}, 0, this);
            m_heading = new Label(tr("Reasoning"), Color::Secondary,
                                  textFont(context.smallFont().pixelSize(), QFont::DemiBold), this);
        }
        m_text->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(m_text, &QWidget::customContextMenuRequested, this, &ProseView::showMenu);
    }

    void display(const client::Item& item, const Chunk& chunk) override
    {
        const QString& text = std::get<client::Prose>(item).text;
        const bool isReasoning = m_heading != nullptr;
        if (!isReasoning) {
            m_text->showMarkdown(chunk.markdown(text));
            return;
        }
        m_heading->setVisible(chunk.start == 0);
        m_text->showPlain(chunk.of(text).trimmed().toString());
    }

    // The parts are placed by hand, because a layout would also measure the text at widths that it never gets.
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return textTop() + m_text->heightForWidth(width - textLeft()); }

private:
    int textLeft() const { return m_rule ? 10 : 0; }
    int textTop() const { return m_heading && !m_heading->isHidden() ? m_heading->sizeHint().height() + 2 : 0; }

    void resizeEvent(QResizeEvent*) override
    {
        m_text->setGeometry(rect().adjusted(textLeft(), textTop(), 0, 0));
        if (!m_rule)
            return;
        m_rule->setGeometry(0, 0, 1, height());
        m_heading->setGeometry({{textLeft(), 0}, m_heading->sizeHint()});
    }

    void showMenu(const QPoint& at)
    {
        QMenu* menu = m_text->createStandardContextMenu(at);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(tr("Copy the whole text"), this, [this] {
            if (const auto* prose = context().client.transcript().get<client::Prose>(context().id))
                QApplication::clipboard()->setText(prose->text);
        });
        menu->popup(m_text->mapToGlobal(at));
    }

    SelectableText* m_text;
    /// Only reasoning has these two.
    QWidget* m_rule = nullptr;
    Label* m_heading = nullptr;
};

/// For items that never change.
class FixedView : public ItemView
{
public:
    using ItemView::ItemView;
    using ItemView::makeLink;
    void display(const client::Item&, const Chunk&) override {}

    /// Makes the row a card with an icon, and gives the column beside the icon.
    QVBoxLayout* makeCard(const QString& iconName, Color tint, Color fill)
    {
        auto* card = new Surface(fill, {}, metric::cardRadius);
        columnOf(this, 0)->addWidget(card);
        QHBoxLayout* row = rowOf(card, 8, fill == Color::Base ? QMargins() : context().padding());
        QVBoxLayout* side = columnOf(nullptr, 0, {0, 1, 0, 0});
        side->addWidget(new IconLabel(iconName, tint, context().iconSize()));
        side->addStretch();
        row->addLayout(side);
        QVBoxLayout* column = columnOf(nullptr, 2);
        row->addLayout(column, 1);
        return column;
    }
};

void addParagraph(QVBoxLayout& column, const QString& text, Color role, const QFont& font)
{
    constexpr qsizetype longest = 2000;
    if (text.isEmpty())
        return;
    auto* block = new SelectableText(role, font);
    block->showPlain(text, longest);
    column.addWidget(block);
}

void followOnPage(ToolButton& button, client::Client& client, const QString& url)
{
    button.setToolTip(plainToolTip(url));
    QObject::connect(&button, &ToolButton::clicked, &client,
                     [&client, url] { static_cast<client::WidgetClient&>(client).navigate(url); });
}

} // namespace

ItemView* makeView(const RowContext& context, const client::UserMessage&)
{
    return new UserMessageView(context);
}

ItemView* makeView(const RowContext& context, const client::Prose& prose)
{
    return new ProseView(context, prose.role == client::Prose::Role::Reasoning);
}

ItemView* makeView(const RowContext& context, const client::Links& links)
{
    auto* view = new FixedView(context);
    auto* flow = new FlowLayout(view, 6);
    for (const widget::Source& source : links.sources) {
        const QUrl url(source.url);
        ToolButton* button =
            view->makeLink("link", operators::glimpse(source.title.isEmpty() ? source.url : source.title));
        button->setToolTip(plainToolTip(ItemView::tr("Source: %1").arg(source.url)));
        button->setEnabled(client::isWebUrl(url));
        QObject::connect(button, &ToolButton::clicked, [url] { openWebLink(url); });
        flow->addWidget(button);
    }
    for (const widget::NavSuggestion& place : links.suggestions) {
        ToolButton* button =
            view->makeLink("arrow-right", operators::glimpse(place.label.isEmpty() ? place.url : place.label));
        button->setLook(ToolButton::Look::Outlined);
        followOnPage(*button, context.client, place.url);
        flow->addWidget(button);
    }
    return view;
}

ItemView* makeView(const RowContext& context, const client::TeaserItem& teaser)
{
    auto* view = new FixedView(context);
    QVBoxLayout* column = view->makeCard("bell", Color::Accent, Color::Raised);
    addParagraph(*column, teaser.teaser.text, Color::Text, context.font());
    const widget::TeaserAction action = teaser.teaser.action.value_or(widget::TeaserAction());
    ToolButton* button = nullptr;
    if (action.kind == widget::TeaserKind::Ask) {
        button = view->makeLink("chat", operators::glimpse(action.text));
        QObject::connect(button, &ToolButton::clicked, &context.client,
                         [&client = context.client, text = action.text] { client.say({text}); });
    } else if (action.kind == widget::TeaserKind::Navigate) {
        const QString url = action.url.isEmpty() ? action.route : action.url;
        button = view->makeLink("arrow-right", ItemView::tr("Go to %1").arg(operators::glimpse(url)));
        followOnPage(*button, context.client, url);
    }
    if (button)
        column->addWidget(button, 0, Qt::AlignLeft);
    return view;
}

ItemView* makeView(const RowContext& context, const client::Notice& notice)
{
    auto* view = new FixedView(context);
    if (notice.level == client::Notice::Level::Info) {
        QVBoxLayout* column = view->makeCard("info", Color::Secondary, Color::Base);
        addParagraph(*column, notice.line(), Color::Secondary, context.smallFont());
        return view;
    }
    QVBoxLayout* column = view->makeCard("error", Color::Error, Color::ErrorFill);
    addParagraph(*column, notice.summary, Color::Text, context.font(QFont::Medium));
    addParagraph(*column, notice.advice, Color::Text, context.smallFont());
    addParagraph(*column, notice.serverWords(), Color::Secondary, context.codeFont());
    return view;
}

} // namespace drawbridge::ui
