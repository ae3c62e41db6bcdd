#include "lib/client/simulator/browserpage.h"

#include "lib/client/browser/process.h"
#include "lib/client/simulator/notices.h"
#include "lib/model/page/page.h"
#include "lib/protocol/dialect/targets.h"

namespace drawbridge::client {
namespace {

struct AnswerCall {
    static constexpr auto function = "answer";
    /// The frame goes to the server as the bridge wrote it.
    using Reply = Json;
    Json request;

    static void describe(auto& self, auto& field) { field.always("request", self.request); }
};

struct LookCall : browser::NoFields {
    static constexpr auto function = "look";
    struct Reply {
        QString title;
        QString language;
        widget::KindCounts counts;
        QList<widget::Element> elements;

        static void describe(auto& self, auto& field)
        {
            field.always("title", self.title);
            field.always("language", self.language);
            field.always("counts", self.counts);
            field.always("elements", self.elements);
        }
    };
};

} // namespace

BrowserPage::BrowserPage(Clock& clock) : m_tab(clock)
{
    connect(&m_tab, &browser::Tab::changed, this, &BridgedPage::changed);
    connect(&m_world, &browser::World::ready, this, [this](const QString& language) {
        m_language = language;
        emit changed();
    });
    connect(&m_interruptions, &browser::Interruptions::noted, this, &BridgedPage::noted);
    connect(&m_tab, &browser::Tab::attached, this, [this] {
        m_pressed.clear();
        if (!browser::Process::isSandboxed())
            emit noted(browser::Process::sandboxWarning());
    });
    connect(&m_tab, &browser::Tab::documentLeft, this, [this] {
        m_elements.clear();
        emit replaced();
    });
}

QString BrowserPage::url() const
{
    const QUrl address(m_tab.url());
    return address.userInfo().isEmpty() ? m_tab.url() : address.toString(QUrl::RemoveUserInfo | QUrl::FullyEncoded);
}

bool BrowserPage::mayNavigateUnasked(const QUrl& url) const
{
    const QUrl here(m_tab.url());
    const int usualPort = url.scheme() == u"https" ? 443 : 80;
    return url.scheme() == here.scheme() && url.host() == here.host() && url.port(usualPort) == here.port(usualPort);
}

void BrowserPage::setAttended(bool attended)
{
    m_isAttended = attended;
    addWaiting(0);
}

void BrowserPage::addWaiting(int calls)
{
    m_waiting += calls;
    m_interruptions.setDialogsWait(m_isAttended && m_waiting == 0);
}

void BrowserPage::look(QObject* context, std::function<void()> then)
{
    addWaiting(1);
    m_world.call(LookCall(), this, [this, context = QPointer(context), then = std::move(then)](const auto& reply) {
        addWaiting(-1);
        const LookCall::Reply seen = reply ? *reply : LookCall::Reply();
        m_problem = reply ? QString() : reply.error().message;
        m_title = seen.title;
        m_language = seen.language;
        m_counts = seen.counts;
        m_elements = seen.elements;
        if (context)
            then();
    });
}

std::optional<widget::Element> BrowserPage::find(const QString& target) const
{
    const auto found = std::ranges::find_if(m_elements, [&](const widget::Element& element) {
        return element.id == target || widget::addressOf(element) == target;
    });
    return found == m_elements.end() ? std::nullopt : std::optional(*found);
}

void BrowserPage::answer(const BridgeCall& call)
{
    addWaiting(1);
    ask(call.request, [this, call](const Result<Json>& reply) {
        addWaiting(-1);
        if (reply)
            call.reply(*reply);
        else
            call.fail(reply.error().message);
    });
}

void BrowserPage::pressHeld(const QString& target, widget::SubmitPolicy policy, QObject* context,
                            std::function<void(const QString& problem)> then)
{
    // The visitor was shown the server's name for an element that is not in the manifest, and that may be any name.
    if (!find(target))
        return then(notices::forReason(widget::Reason::NotFound));
    using enum widget::SubmitPolicy;
    // The visitor has confirmed this press, so only `never` still stops it.
    const widget::PageDo press{.steps = {{nameOf(page::Op::Click), target}},
                               .submitPolicy = nameOf(policy == Never ? Never : Auto)};
    const auto report = [context = QPointer(context), then = std::move(then)](const Result<Json>& reply) {
        if (!context)
            return;
        if (!reply)
            return then(reply.error().message);
        const auto done = decode<widget::PageDone>(*reply, Keys::Forgiving);
        const widget::StepResult result = done ? done->results.value(0) : widget::StepResult();
        then(result.ok ? QString() : notices::forReason(result.reason.value_or(widget::Reason::Rejected)));
    };
    ask(widget::frameJson(widget::ServerFrame(press)), report);
}

void BrowserPage::ask(const Json& request, std::function<void(const Result<Json>& reply)> then)
{
    emit requestStarted(request);
    const auto onReply = [this, request, then = std::move(then)](const Result<Json>& reply) {
        if (reply) {
            learnFrom(*reply);
            emit requestAnswered(request, *reply);
        }
        then(reply);
    };
    // After its deadline the agent has been told that a batch failed, and may have sent the same steps again.
    const bool isBatch = request["type"].string() == widget::PageDo::type;
    const Millis longestWait = isBatch ? widget::bridgeDeadline : browser::World::patience;
    m_world.call(AnswerCall{request}, this, onReply, longestWait);
}

void BrowserPage::learnFrom(const Json& reply)
{
    const auto frame = widget::readClientFrame(reply, Keys::Forgiving);
    if (!frame)
        return;
    if (const auto* manifest = std::get_if<widget::PageElements>(&*frame))
        m_elements = manifest->elements;
    if (const auto* done = std::get_if<widget::PageDone>(&*frame)) {
        m_elements = done->added + m_elements;
        m_pressed += done->pressed;
        m_pressed = m_pressed.last(std::min<qsizetype>(m_pressed.size(), page::Page::maxHistory));
    }
}

} // namespace drawbridge::client
