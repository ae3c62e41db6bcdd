#include "lib/server/tools/pagetools.h"

#include "lib/protocol/widget/pagetoolnames.h"

#include <QCoreApplication>

// Results and descriptions here go to the agent, so they are not translated.

namespace drawbridge::tools {

using engine::ToolResult;

namespace {

constexpr auto screenUnavailable =
    "screen unavailable: the page did not answer in time, which does not mean that it is empty";

/// The text has ' in place of ".
Schema schemaFrom(QByteArray text)
{
    return *decode<Schema>(*Json::parse(text.replace('\'', '"')), Keys::Strict);
}

engine::Tool readTool()
{
    static const Schema schema = schemaFrom("{'type':'object','properties':{}}");
    return {widget::readPageTool, QCoreApplication::translate("Tools", "Read the page"),
            "Lists the elements on the visitor's screen now, with their ids, labels and values.", schema};
}

engine::Tool actTool()
{
    static const Schema schema = schemaFrom(
        "{'type':'object','required':['steps'],'properties':{'steps':{'type':'array','minItems':1,'maxItems':" +
        QByteArray::number(widget::maxStepsPerBatch) +
        ",'items':{'type':'object','required':['op','target'],'properties':{"
        "'op':{'type':'string','description':'fill, select, check or click'},"
        "'target':{'type':'string','description':'An element id; list[n].field with n from 0; or $new.n for the n-th "
        "control that an earlier step of this batch put on screen'},"
        "'value':{'description':'For fill and select: text, or a map from language to text'},"
        "'checked':{'type':'boolean'}}}}}}");
    return {widget::actOnPageTool, QCoreApplication::translate("Tools", "Act on the page"),
            "Applies steps to the visitor's page, in order, stopping at the first that fails. A press that submits a "
            "form may be held for the visitor to confirm: the result then has `held`, and the form is not yet sent.",
            schema};
}

engine::Tool scrollTool()
{
    static const Schema schema =
        schemaFrom("{'type':'object','properties':{'target':{'type':'string','description':'The id or label of an "
                   "element or section'},"
                   "'direction':{'type':'string','enum':['down','up','top','bottom']}}}");
    return {widget::scrollPageTool, QCoreApplication::translate("Tools", "Scroll the page"),
            "Scrolls the visitor's page to a target, or in a direction. Give one of the two.", schema};
}

} // namespace

PageTools::PageTools(Settings settings, Socket socket, Clock& clock)
    : m_settings(std::move(settings)), m_socket(std::move(socket)), m_deadline(clock)
{}

QList<engine::Tool> PageTools::tools()
{
    QList<engine::Tool> tools;
    if (m_settings.readable) {
        engine::Tool tool = readTool();
        tool.run = [this](const Json&, const engine::CallContext&, const Done& done) {
            read({}, m_settings.timeouts.bridge, inAgentsWords(done));
        };
        tools.append(tool);
    }
    if (m_settings.actionable) {
        engine::Tool tool = actTool();
        tool.run = [this](const Json& args, const engine::CallContext&, const Done& done) {
            act(args, inAgentsWords(done));
        };
        tools.append(tool);
    }
    if (m_settings.readable || m_settings.actionable) {
        engine::Tool tool = scrollTool();
        tool.run = [this](const Json& args, const engine::CallContext&, const Done& done) { scroll(args, done); };
        tools.append(tool);
    }
    return tools;
}

void PageTools::prefetch(std::function<void(const std::optional<ToolResult>&)> done)
{
    if (m_settings.readable)
        read(nameOf(widget::ReadReason::Prefetch), m_settings.timeouts.prefetch, inAgentsWords(done));
    else
        done(std::nullopt);
}

PageTools::Done PageTools::inAgentsWords(Done done) const
{
    if (!m_settings.dialect.speakToWidgets)
        return done;
    return [done = std::move(done), dialect = m_settings.dialect](ToolResult result) {
        if (Result<Json> reply = Json::parse(result.content.toUtf8()); reply && reply->isObject()) {
            // A dialect finds its way by a frame's type, and reads all the bridge's frames alike.
            reply->set("type", widget::PageDone::type);
            Json ours = widget::inOurWords(*reply, dialect);
            ours.remove("type");
            result.content = ours.text();
        }
        done(result);
    };
}

template <class Request>
void PageTools::exchange(Request request, const char* replyType, Millis deadline, const Done& failed,
                         std::function<void(const Json&)> answered)
{
    if (m_screenLost)
        return failed({false, screenUnavailable});
    if (m_exchanges == widget::maxExchangesPerTurn)
        return failed({false, QString("This turn has used all its %1 exchanges with the page.").arg(m_exchanges)});
    ++m_exchanges;
    request.reqId = m_socket.nextRequestId();
    m_open = OpenRequest{request.reqId, replyType, std::move(answered)};
    m_deadline.start(deadline, [this, failed] {
        m_open.reset();
        m_screenLost = true;
        if constexpr (std::same_as<Request, widget::PageDo>)
            failed({false, screenUnavailable + QString("; outcome unknown: the steps may have been applied"), true});
        else
            failed({false, screenUnavailable});
    });
    if constexpr (std::same_as<Request, widget::PageDo>)
        m_socket.sensitive->sawRequest(request, m_reader);
    m_socket.send(request);
}

Mismatch PageTools::deliver(const Json& reply)
{
    const bool answersTheOpenRequest =
        m_open && reply["req_id"].string() == m_open->id && reply["type"].string() == m_open->replyType;
    if (!answersTheOpenRequest)
        return {};
    // Only what the protocol itself fixes is checked: the shapes inside are each widget's own.
    using enum Json::Type;
    for (const auto& [key, type] : {std::pair{"elements", Array}, {"results", Array}, {"ok", Bool}}) {
        if (!reply[key].isNull() && reply[key].type() != type)
            return codec::within(key, codec::wrongType(reply[key], type));
    }
    Json content = reply;
    for (const char* key : {"type", "req_id", "widget_key"})
        content.remove(key);
    // The callback may open the next request.
    const auto answered = std::move(m_open->answered);
    close();
    answered(content);
    return {};
}

void PageTools::close()
{
    m_deadline.stop();
    m_open.reset();
}

void PageTools::tighten(widget::SubmitPolicy policy)
{
    // Under `auto` the guard is shown nothing, so it must read the page before it judges a press.
    if (m_settings.policy == widget::SubmitPolicy::Auto)
        m_guard.markOutdated();
    m_settings.policy = std::max(m_settings.policy, policy);
    if (m_settings.policy == widget::SubmitPolicy::Never)
        m_held.clear();
}

void PageTools::read(const QString& reason, Millis deadline, const Done& done)
{
    exchange(widget::PageElementsRequest{{}, reason}, widget::PageElements::type, deadline, done,
             [this, done](const Json& reply) {
                 if (m_settings.policy != widget::SubmitPolicy::Auto)
                     m_guard.sawManifest(m_reader.read(reply));
                 done({true, reply.text()});
             });
}

void PageTools::act(const Json& args, const Done& done)
{
    const auto steps = decode<QList<widget::Step>>(args["steps"]);
    if (!steps)
        return done({false, steps.error().message()});
    if (m_screenLost)
        return done({false, screenUnavailable});
    if (m_settings.policy != widget::SubmitPolicy::Auto) {
        const auto batch = std::make_shared<GuardedBatch>(*steps, m_settings.readable, m_guard, m_reader);
        return advance(batch, done);
    }
    exchange(widget::PageDo{{}, *steps}, widget::PageDone::type, m_settings.timeouts.bridge, done,
             [this, done, asked = *steps](const Json& reply) {
                 noteReadBack(asked, reply);
                 done({!stoppedEarly(reply, m_reader.read(reply)), reply.text()});
             });
}

void PageTools::advance(const std::shared_ptr<GuardedBatch>& batch, const Done& done)
{
    const auto failed = [batch, done](const ToolResult& failure) { done(batch->resultAfter(failure)); };
    const GuardedBatch::Move move = batch->nextMove();
    switch (move.kind) {
    case GuardedBatch::Move::Kind::SendSteps:
        exchange(widget::PageDo{{}, move.steps, nameOf(m_settings.policy)}, widget::PageDone::type,
                 m_settings.timeouts.bridge, failed, [this, batch, done](const Json& reply) {
                     batch->takeReply(reply);
                     advance(batch, done);
                 });
        break;
    case GuardedBatch::Move::Kind::ReadPage:
        read({}, m_settings.timeouts.bridge, [this, batch, done, failed](const ToolResult& manifest) {
            if (manifest.ok)
                advance(batch, done);
            else
                failed(manifest);
        });
        break;
    case GuardedBatch::Move::Kind::End:
        if (const std::optional<widget::Action> press = batch->heldPress(m_settings.policy))
            hold(*press);
        noteReadBack(batch->steps(), batch->merged());
        done(batch->result(m_settings.policy));
        break;
    }
}

void PageTools::hold(const widget::Action& press)
{
    const bool isHeldAlready = std::ranges::find(m_held, press.target, &widget::Action::target) != m_held.end();
    if (!isHeldAlready)
        m_held.append(press);
}

void PageTools::noteReadBack(const QList<widget::Step>& steps, const Json& reply)
{
    const Json::Array& results = reply["results"].items();
    const qsizetype answered = std::min(results.size(), steps.size());
    for (qsizetype index = 0; index < answered; ++index) {
        // A page that shows dots for a password has not read it back.
        const widget::Step& step = steps[index];
        const bool isReadBack = results[index]["value"].text() == step.value.text();
        if (isReadBack)
            m_readBack.insert({step.target, step.value.compact()});
    }
}

/// The trace masks a fill of `$new` because it cannot wait for the reply. We can, and a value that the reply was
/// allowed to show is no secret.
QStringList PageTools::secretTargetsIn(const QString& tool, const Json& args) const
{
    if (tool != widget::actOnPageTool)
        return {};
    const QSet<QString> masked = m_socket.sensitive->maskedTargetsIn(args["steps"], m_reader);
    QStringList targets;
    for (const Json& step : args["steps"].items()) {
        const QString& target = step["target"].string();
        const bool isInDoubt = masked.contains(target) && !m_readBack.contains({target, step["value"].compact()});
        if (isInDoubt || m_socket.sensitive->isSensitive(target))
            targets.append(target);
    }
    return targets;
}

void PageTools::scroll(const Json& args, const Done& done)
{
    const auto answered = [done](const Json& reply) { done({reply["ok"].toBool(), reply.text()}); };
    const std::optional<widget::Direction> direction = enumFromName<widget::Direction>(args["direction"].string());
    if (const QString& target = args["target"].string(); !target.isEmpty())
        exchange(widget::PageScroll{{}, target}, widget::PageScrolled::type, m_settings.timeouts.bridge, done,
                 answered);
    else if (direction)
        exchange(widget::PageScrollBy{{}, *direction}, widget::PageScrolled::type, m_settings.timeouts.bridge, done,
                 answered);
    else
        done({false, "Give a target or a direction."});
}

} // namespace drawbridge::tools
