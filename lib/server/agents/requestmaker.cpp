#include "lib/server/agents/requestmaker.h"

namespace drawbridge::agents {
namespace {

constexpr qint64 maxStreamBytes = 128 << 20;

qint64 charactersOfTurn(const engine::Prompt& prompt)
{
    qint64 characters = prompt.screen ? prompt.screen->content.size() : 0;
    for (const store::MessageRecord& message : prompt.turn) {
        characters += message.text.size();
        for (const store::Attachment& file : message.attachments)
            characters += file.base64.size();
    }
    return characters;
}

Json withExtraBody(Json body, const Json& extraBody)
{
    for (const Json::Member& member : extraBody.members()) {
        if (member.value.isNull())
            body.remove(member.key);
        else
            body.set(member.key, member.value);
    }
    return body;
}

} // namespace

RequestMaker::RequestMaker(const engine::Prompt& prompt, QByteArray key, std::shared_ptr<RefusalMemory> refused)
    : briefing(Briefing::of(prompt, refused->quirksOf(prompt.spec))),
      api(prompt.spec.kind == workspace::AgentKind::Anthropic ? anthropicApi() : openAiApi()), m_spec(prompt.spec),
      m_key(std::move(key)), m_refused(std::move(refused)),
      m_turnIsShort(charactersOfTurn(prompt) <= engine::EarlierTurns::shortBytes)
{}

Result<http::Request> RequestMaker::make(const engine::EarlierTurns::Reader& readEarlier)
{
    if (!m_hasReadEarlier) {
        if (const Result<void> read = briefing.history.readEarlier(readEarlier, m_spec.model, *m_refused); !read)
            return read.error();
        m_hasReadEarlier = true;
    }
    ModelRequest wanted = api->request(m_spec, m_key, briefing);
    wanted.headers.emplaceBack("Content-Type", "application/json");
    wanted.headers.emplaceBack("Accept", "text/event-stream");
    // The reply watches for silence instead of limiting the whole time.
    return http::Request{.method = "POST",
                         .url = wanted.url,
                         .headers = wanted.headers,
                         .body = withExtraBody(wanted.body, m_spec.extraBody).compact(),
                         .caFile = m_spec.caFile,
                         .timeLimit = Millis(0),
                         .maxAnswerBytes = maxStreamBytes,
                         .mayBeRepeated = true};
}

} // namespace drawbridge::agents
