#include "lib/server/endpoints/sessionhttp.h"

#include "lib/server/endpoints/eventstream.h"
#include "lib/server/endpoints/history.h"
#include "lib/server/endpoints/jsonbody.h"
#include "lib/server/endpoints/sessions.h"

namespace drawbridge::server {
namespace {

void refuseCall(HttpCall* call, const SessionRefusal& refusal)
{
    call->refuse(nameOf(refusal.code), refusal.message);
}

void answerOk(HttpCall* call, const OrRefusal<void>& outcome)
{
    if (outcome)
        call->answer(Json::Object{{"ok", true}});
    else
        refuseCall(call, outcome.error());
}

/// The body as that frame, with `fixed` in place of its own members. A body that is not one is refused here.
template <class Frame>
std::optional<Frame> bodyAs(HttpCall* call, const Json::Object& fixed = {})
{
    const Result<Json> body = parseFrame(call->request().body);
    const auto frame =
        body ? session::readClientFrame(body->members() + fixed + Json::Object{Json::Member{"type", Frame::type}})
             : DecodeError{{}, body.error().message};
    if (frame)
        return std::get<Frame>(*frame);
    refuseCall(call, {session::ErrorCode::BadRequest, frame.error().message()});
    return std::nullopt;
}

void streamChat(HttpCall* call, Sessions& sessions, const Claims& claims)
{
    const auto joined = [call, &sessions, claims](const OrRefusal<Joining>& joining) {
        if (joining)
            new EventStream(call, *joining, claims, sessions.engine());
        else
            refuseCall(call, joining.error());
    };
    if (const QString lastEventId = call->header("Last-Event-ID"); !lastEventId.isEmpty()) {
        if (const auto subscribe = bodyAs<session::Subscribe>(call, {Json::Member{"last_event_id", lastEventId}}))
            joined(sessions.subscribe(claims, *subscribe));
    } else if (const auto chat = bodyAs<session::Chat>(call)) {
        sessions.chat(claims, *chat, call, joined);
    }
}

void answerAboutSession(HttpCall* call, Sessions& sessions, const Claims& user, const QString& id, const QString& topic)
{
    const OrRefusal<SessionPtr> found = sessions.find(user, id);
    if (!found)
        return refuseCall(call, found.error());
    store::Store& store = sessions.engine().store();
    if (topic == u"terminate") {
        (*found)->conversation()->stop();
        store.confirm(call, [call](const Result<void>& stored) {
            if (stored)
                answerOk(call, {});
            else
                refuseCall(call, SessionRefusal::unavailable(stored.error()));
        });
    } else if (topic == u"history") {
        if (const Result<void> begun = HistoryStream::begin(call, **found, store); !begun)
            refuseCall(call, SessionRefusal::unavailable(begun.error()));
    } else if (call->request().method == "GET") {
        const ApprovalRequest* request = (*found)->pendingRequest();
        call->answer(Json::Object{Json::Member{
            "approvals", request ? Json::Array{session::blockJson(requestBlock(*request))} : Json::Array()}});
    } else if (const auto approval = bodyAs<session::ApprovalFrame>(call, {Json::Member{"session_id", id}})) {
        sessions.decide(user, *approval, call, std::bind_front(answerOk, call));
    }
}

} // namespace

void answerSessionRequest(HttpCall* call, Sessions& sessions)
{
    static const QHash<QString, QList<QByteArray>> methodsByTopic{
        {"history", {"GET"}}, {"terminate", {"POST"}}, {"approvals", {"GET", "POST"}}};
    if (const OrRefusal<void> allowed = sessions.checkOrigin(call->origin()); !allowed)
        return refuseCall(call, allowed.error());
    call->allowOrigin();
    const QStringList path = call->request().url.path().split('/', Qt::SkipEmptyParts).mid(1);
    const bool isChat = path == QStringList{"chat"};
    const bool isAboutASession = path.size() == 3 && path[0] == u"sessions" && methodsByTopic.contains(path[2]);
    if (!isChat && !isAboutASession)
        return refuseCall(call, {session::ErrorCode::NotFound, Sessions::tr("There is nothing at this path.")});
    if (!call->expectMethod(isChat ? QList<QByteArray>{"POST"} : methodsByTopic[path[2]]))
        return;

    const std::optional<QString> token = bearerTokenIn(call->header("Authorization"));
    if (!token)
        return refuseCall(call, {session::ErrorCode::Unauthorized,
                                 Sessions::tr("Send the header Authorization: Bearer, with a token.")});
    sessions.authenticate(*token, call, [call, &sessions, isChat, path](const OrRefusal<Claims>& claims) {
        if (!claims)
            refuseCall(call, claims.error());
        else if (isChat)
            streamChat(call, sessions, *claims);
        else
            answerAboutSession(call, sessions, *claims, path[1], path[2]);
    });
}

} // namespace drawbridge::server
