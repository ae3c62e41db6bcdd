#include "lib/server/endpoints/widgetreturn.h"

#include "lib/server/endpoints/httpcall.h"
#include "lib/server/endpoints/jsonbody.h"
#include "lib/server/endpoints/widgetpost.h"
#include "lib/server/endpoints/widgetturn.h"
#include "lib/server/engine/turn.h"
#include "lib/server/store/queries.h"

namespace drawbridge::server {
namespace {

struct ReturnQuestion {
    QString conversationId;
    QString sessionId;
    QString userToken;
    QString pageLang;
    /// The visitor has pressed Stop.
    bool stops = false;

    static void describe(auto& self, auto& field)
    {
        field.required("conversation_id", self.conversationId);
        field.optional("session_id", self.sessionId);
        field.optional("user_token", self.userToken);
        field.optional("page_lang", self.pageLang);
        field.optional("stop", self.stops);
    }
};

struct LoneTurn {
    /// The `message_id` that its `done` has, or would have had.
    QString id;
    QString message;
    /// All that the visitor is to read of it so far.
    QString answer;
    bool hasEnded = false;
    /// It has ended with no reply of the agent's.
    bool hasFailed = false;

    static void describe(auto& self, auto& field)
    {
        field.always("message_id", self.id);
        field.always("message", self.message);
        field.always("answer", self.answer);
        field.always("ended", self.hasEnded);
        field.always("failed", self.hasFailed);
    }
};

QString paragraphsOf(const QList<VisitorNote>& notes)
{
    QString text;
    for (const VisitorNote& note : notes)
        text += asParagraph(note.text);
    return text;
}

/// Those that have not ended. Their earlier calls' notes are in the store, and not yet in their answers.
QList<LoneTurn> openLoneTurns(const engine::Conversation& conversation, const workspace::Workspace& workspace,
                              const QString& language)
{
    QList<LoneTurn> turns;
    for (const engine::Turn* turn : conversation.turns) {
        const store::TurnRecord& record = turn->record();
        if (!record.goesOnAlone)
            continue;
        QString answer = paragraphsOf(record.notes);
        if (record.waiting && answer.isEmpty())
            answer = waitingTextFor(workspace, record.waiting->call.name, language);
        turns.append({record.id, record.message, answer});
    }
    return turns;
}

QList<store::MessageRecord> latestMessages(Database& database, const QString& conversationId)
{
    int messagesLeft = 200;
    qsizetype charactersLeft = 4 << 20;
    return store::readHistory(database, conversationId, [&](store::MessageRecord& message) {
        message.attachments.clear();
        if (message.role == store::Role::Tool)
            message.text.clear();
        --messagesLeft;
        charactersLeft -= message.text.size();
        return messagesLeft >= 0 && charactersLeft >= 0;
    });
}

/// `messages` are all of one turn. Nothing unless it went on alone.
std::optional<LoneTurn> loneTurnOf(const QList<store::MessageRecord>& messages)
{
    if (std::ranges::none_of(messages, &store::MessageRecord::turnGoesOnAlone))
        return std::nullopt;
    LoneTurn turn{.id = messages.first().turnId, .message = messages.first().text, .hasEnded = true};
    for (const store::MessageRecord& message : messages)
        turn.answer += paragraphsOf(message.notes);
    return turn;
}

QList<LoneTurn> readLoneTurns(Database& database, const QString& conversationId, QList<LoneTurn> open)
{
    QStringList turnIds;
    QHash<QString, QList<store::MessageRecord>> messagesByTurn;
    for (const store::MessageRecord& message : latestMessages(database, conversationId)) {
        if (!messagesByTurn.contains(message.turnId))
            turnIds.append(message.turnId);
        messagesByTurn[message.turnId].append(message);
    }
    QList<LoneTurn> ended;
    for (const QString& id : std::as_const(turnIds)) {
        const QList<store::MessageRecord>& messages = messagesByTurn[id];
        std::optional<LoneTurn> turn = loneTurnOf(messages);
        if (!turn)
            continue;
        if (const auto stillOpen = std::ranges::find(open, id, &LoneTurn::id); stillOpen != open.end()) {
            stillOpen->answer.prepend(turn->answer);
            continue;
        }
        const store::MessageRecord& last = messages.last();
        turn->hasFailed = last.role != store::Role::Assistant;
        if (!turn->hasFailed)
            turn->answer += last.text;
        ended.append(*turn);
    }
    return ended + open;
}

void answerWithLoneTurns(HttpCall* call, engine::Engine& engine, const engine::ConversationPtr& conversation,
                         const QString& language)
{
    // A turn that is not among the open ones has ended before this, so the store has all of it after the commit.
    const QList<LoneTurn> open = openLoneTurns(*conversation, *engine.workspace(), language);
    const auto turns = std::make_shared<Result<QList<LoneTurn>>>(open);
    const auto read = [turns, open, id = conversation->record.id](Database& database) {
        *turns = store::Store::readWith(database, readLoneTurns, id, open);
    };
    const auto answer = [call, turns] {
        if (!*turns)
            return call->refuse("unavailable", turns->error().message);
        call->answer(Json::Object{Json::Member{"turns", encode(**turns)}});
    };
    engine.store().confirm(call, [call, &store = engine.store(), read, answer](const Result<void>& stored) {
        if (!stored)
            return call->refuse("unavailable", stored.error().message);
        store.readAside(read, call, answer);
    });
}

void stopLoneTurns(engine::Conversation& conversation)
{
    // The newest goes first, so that none begins only to be stopped.
    for (engine::Turn* turn : std::vector(conversation.turns.rbegin(), conversation.turns.rend())) {
        if (turn->record().goesOnAlone)
            turn->abandon(Withdrawal::VisitorStopped);
    }
}

} // namespace

void answerReturningWidget(HttpCall* call, Admission& admission)
{
    const auto refuse = [call](const WidgetRefusal& refusal) { call->refuse(nameOf(refusal.code), refusal.message); };
    if (!expectWidgetsPost(*call, admission))
        return;
    const QString key = call->header("X-Widget-Key");
    if (const Result<void, WidgetRefusal> known = admission.authenticate(key, call->origin()); !known)
        return refuse(known.error());
    const Result<Json> json = parseFrame(call->request().body);
    if (!json)
        return refuse({widget::ErrorCode::BadRequest, json.error().message});
    const Result<ReturnQuestion, DecodeError> question = decode<ReturnQuestion>(*json);
    if (!question)
        return refuse({widget::ErrorCode::BadRequest, question.error().message()});

    // It is let in exactly if this message would be.
    widget::Message asker;
    asker.widgetKey = key;
    asker.conversationId = question->conversationId;
    asker.sessionId = question->sessionId;
    asker.userToken = question->userToken;
    const auto run = [call, &admission, refuse, asker, question = *question] {
        const Result<engine::ConversationPtr, WidgetRefusal> conversation = admission.ownConversation(asker);
        if (!conversation)
            return refuse(conversation.error());
        if (question.stops)
            stopLoneTurns(**conversation);
        answerWithLoneTurns(call, admission.engine(), *conversation, question.pageLang);
    };
    if (!admission.awaitKeys(asker, call, run))
        run();
}

} // namespace drawbridge::server
