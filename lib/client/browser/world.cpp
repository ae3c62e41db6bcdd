#include "lib/client/browser/world.h"

#include "lib/client/browser/cdppage.h"
#include "lib/client/browser/tab.h"

#include <QFile>

namespace drawbridge::browser {
namespace {

constexpr auto worldName = "drawbridge";
// These two names are also in ui/web/console/channel.ts.
constexpr auto postBinding = "drawbridgePost";
constexpr auto callFunction = "drawbridgeCall";

constexpr Millis probeInterval{2000};

/// What the script posts: the answer to a call, or an event.
struct Post {
    qint64 call = 0;
    QString event;
    Json value;
    QString error;

    static void describe(auto& self, auto& field)
    {
        field.optional("call", self.call);
        field.optional("event", self.event);
        field.optional("value", self.value);
        field.optional("error", self.error);
    }
};

QString callExpression(qint64 id, const char* function, const Json& argument)
{
    // The call goes as text for JSON.parse(), since a key "__proto__" means something else in a JavaScript literal.
    const Json call = Json::Object{{"id", id}, {"name", function}, {"argument", argument}};
    const Json text = QString::fromUtf8(call.compact());
    return QString("%1(%2)").arg(callFunction, QString::fromUtf8(text.compact()));
}

} // namespace

World::World(Tab& tab) : m_tab(tab), m_probe(tab.clock())
{
    connect(&tab, &Tab::attached, this, &World::inject);
    connect(&tab, &Tab::changed, this, &World::dispatch);
    connect(&tab, &Tab::documentLeft, this, &World::onDocumentLeft);
    tab.devTools().listen<cdp::BindingCalled>(this, [this](const auto& post) { onPost(post); });
    tab.devTools().listen<cdp::ContextCreated>(this, [this](const auto& event) {
        if (event.context.name == QLatin1String(worldName) && event.context.auxData.frameId == m_tab.id())
            m_document = event.context;
    });
}

void World::inject()
{
    QFile script(":/web/console.js");
    if (!script.open(QIODevice::ReadOnly))
        qFatal("The console's script is not built in.");
    m_tab.devTools().send(cdp::EnableRuntime());
    m_tab.devTools().send(cdp::AddBinding{postBinding, worldName});
    m_tab.devTools().send(cdp::AddScript{QString::fromUtf8(script.readAll()), worldName});
}

bool World::isReady() const
{
    return m_hasSettled && !m_tab.isNavigating() && m_tab.problem().isEmpty();
}

void World::enqueue(const char* function, const Json& argument, QObject* context,
                    std::function<void(const Result<Json>&)> then, Millis longestWait)
{
    const qint64 id = ++m_lastId;
    PendingCall pending{callExpression(id, function, argument), context, std::move(then),
                        std::make_unique<Timer>(m_tab.clock()), m_tab.clock().now() + longestWait};
    pending.deadline->start(patience, [this, id] { finish(id, Error{tr("The page did not answer.")}); });
    m_pending.emplace(id, std::move(pending));
    dispatch();
}

void World::tellJson(int frame, const char* function, const Json& argument)
{
    m_tab.devTools().send(cdp::Evaluate{.expression = callExpression(0, function, argument), .contextId = frame});
}

void World::dispatch()
{
    const bool isClosed = m_tab.state() == Tab::State::Closed;
    const QString problem = isClosed ? tr("No page is open.") : m_tab.problem();
    for (const qint64 id : pendingIds()) {
        PendingCall& pending = m_pending.at(id);
        // A press that has opened a dialog goes on once a person has answered it, however long that takes.
        pending.deadline->setPaused(m_tab.isDialogOpen());
        if (!pending.sentTo.isEmpty())
            continue;
        if (!problem.isEmpty())
            finish(id, Error{problem});
        else if (m_tab.clock().now() > pending.latestStart)
            finish(id, Error{tr("The page was not ready in time, so nothing was done.")});
        else if (isReady())
            sendToDocument(id, pending);
    }
    if (!m_pending.empty() && !m_probe.isActive())
        probeSoon();
}

void World::sendToDocument(qint64 id, PendingCall& pending)
{
    pending.sentTo = m_document.uniqueId;
    const cdp::Evaluate command{.expression = pending.expression, .uniqueContextId = pending.sentTo};
    m_tab.devTools().send(command, this, [this, id](const auto& reply) { onSent(id, bool(reply)); });
}

void World::probeSoon()
{
    // Answers come as events, so a page that hangs would owe no reply, and nobody would notice.
    m_probe.start(probeInterval, [this] {
        if (!m_pending.empty() && m_tab.state() == Tab::State::Running)
            m_tab.devTools().send(cdp::Evaluate{"0"});
        dispatch();
    });
}

void World::onSent(qint64 id, bool hasBegun)
{
    const auto found = m_pending.find(id);
    if (found == m_pending.end())
        return;
    PendingCall& pending = found->second;
    pending.hasBegun = hasBegun;
    if (hasBegun)
        return;
    // Its document had gone, so it waits for the next.
    if (pending.sentTo == m_document.uniqueId)
        m_hasSettled = false;
    pending.sentTo.clear();
    dispatch();
}

void World::onPost(const cdp::BindingCalled& called)
{
    const Result<Json> json = Json::parse(called.payload.toUtf8());
    if (called.name != QLatin1String(postBinding) || !json)
        return;
    const auto post = decode<Post>(*json);
    if (!post)
        return;
    const bool answersCall = post->event.isEmpty();
    if (answersCall)
        return finish(post->call, post->error.isEmpty() ? Result<Json>(post->value) : Error{post->error});
    if (post->event != u"ready")
        return emit posted(post->event, post->value, called.executionContextId);
    if (called.executionContextId == m_document.id) {
        m_hasSettled = true;
        dispatch();
        emit ready(post->value["language"].string());
    }
}

void World::onDocumentLeft()
{
    m_hasSettled = false;
    const bool browserEnded = m_tab.state() != Tab::State::Running;
    const bool hasReason = browserEnded && !m_tab.problem().isEmpty();
    const Error why{hasReason ? m_tab.problem() : tr("The page left before it answered.")};
    for (const qint64 id : pendingIds()) {
        const PendingCall& pending = m_pending.at(id);
        const bool mayHaveBegun = pending.hasBegun || (browserEnded && !pending.sentTo.isEmpty());
        if (mayHaveBegun)
            finish(id, why);
    }
}

void World::finish(qint64 id, const Result<Json>& result)
{
    auto node = m_pending.extract(id);
    if (node.empty() || !node.mapped().context)
        return;
    const auto tell = [then = std::move(node.mapped().then), result] { then(result); };
    QMetaObject::invokeMethod(node.mapped().context, tell, Qt::QueuedConnection);
}

QList<qint64> World::pendingIds() const
{
    QList<qint64> ids;
    for (const auto& [id, pending] : m_pending)
        ids.append(id);
    return ids;
}

} // namespace drawbridge::browser
