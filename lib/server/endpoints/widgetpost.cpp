#include "lib/server/endpoints/widgetpost.h"

#include "lib/server/endpoints/httpcall.h"
#include "lib/server/endpoints/jsonbody.h"
#include "lib/server/endpoints/widgetturn.h"

namespace drawbridge::server {
namespace {

Result<widget::Message, WidgetRefusal> postedMessage(const HttpCall& call, Admission& admission)
{
    Result<Json> json = parseFrame(call.request().body);
    if (!json)
        return WidgetRefusal{widget::ErrorCode::BadRequest, json.error().message};
    const QString key = call.header("X-Widget-Key");
    if (const Result<void, WidgetRefusal> known = admission.authenticate(key, call.origin()); !known)
        return known.error();
    json->set("widget_key", key);
    json->remove("page");
    const auto frame = widget::readClientFrame(*json);
    if (const auto* message = frame ? std::get_if<widget::Message>(&*frame) : nullptr)
        return *message;
    return WidgetRefusal{widget::ErrorCode::BadRequest,
                         frame ? Admission::tr("A message has no type.") : frame.error().message()};
}

void answerWith(HttpCall& call, const QString& conversationId, const widget::ServerFrame& last)
{
    if (const auto* error = std::get_if<widget::ErrorFrame>(&last))
        return call.refuse(error->code, error->message);
    if (const auto* limit = std::get_if<widget::LimitReached>(&last))
        return call.refuse(widget::LimitReached::type, limit->message);
    Json body = widget::frameJson(last);
    body.remove("type");
    body.set("conversation_id", conversationId);
    call.answer(body);
}

void runPosted(HttpCall* call, Admission& admission, const widget::Message& message, qint64 sentAt)
{
    const Result<Admitted, WidgetRefusal> admitted =
        admission.admit(message, admission.addressOf(call->request().peerAddress, call->request().headers), sentAt);
    if (!admitted)
        return call->refuse(nameOf(admitted.error().code), admitted.error().message);
    call->exchange().nameConversation(admitted->conversation->record.id);
    const auto answer = [call, id = admitted->conversation->record.id](const widget::ServerFrame& last) {
        answerWith(*call, id, last);
    };
    const auto turn =
        std::make_shared<WidgetTurn>(admission.engine(), message, *admitted, WidgetTurn::Outlet{.answer = answer});
    QObject::connect(call, &QObject::destroyed, [turn] { turn->leave(); });
    turn->run();
}

} // namespace

bool expectWidgetsPost(HttpCall& call, Admission& admission)
{
    const auto admitsOrigin = [&](const workspace::Site& site) {
        return workspace::admits(site.origins, call.origin());
    };
    if (std::ranges::any_of(admission.engine().workspace()->sites, admitsOrigin)) {
        call.allowOrigin();
    } else if (call.request().method == "OPTIONS") {
        call.refuse(nameOf(widget::ErrorCode::Forbidden), Admission::tr("No site allows this origin."));
        return false;
    }
    return call.expectMethod({"POST"});
}

void answerPostedMessage(HttpCall* call, Admission& admission)
{
    const auto refuse = [call](const WidgetRefusal& refusal) { call->refuse(nameOf(refusal.code), refusal.message); };
    if (!expectWidgetsPost(*call, admission))
        return;

    const Result<widget::Message, WidgetRefusal> message = postedMessage(*call, admission);
    if (!message)
        return refuse(message.error());
    const auto run = [call, &admission, message = *message, sentAt = admission.engine().services().realClock.utc()] {
        runPosted(call, admission, message, sentAt);
    };
    if (!admission.awaitKeys(*message, call, run))
        run();
}

} // namespace drawbridge::server
