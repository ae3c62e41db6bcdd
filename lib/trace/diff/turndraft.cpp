#include "lib/trace/diff/turndraft.h"

#include "lib/trace/diff/steadyframes.h"

namespace drawbridge::diff {

void TurnDraft::add(FrameType type, Moment frame)
{
    m_hasEvents = m_hasEvents || isEvent(type);
    // Over HTTP the path says what a socket says in this member.
    frame.content.remove("type");
    if (isVisitorMessage(type)) {
        addMessage(type, std::move(frame));
    } else if (classOf(type) == FrameClass::StreamedText) {
        addToken(std::move(frame));
    } else if (type == FrameType::BlockStart) {
        beginBlock(std::move(frame));
    } else if (type == FrameType::BlockDelta) {
        addDelta(frame);
    } else if (type != FrameType::BlockStop) {
        // Where these fall among the tokens depends on how the text was cut, and on timing.
        const bool mayComeAnywhere = type == FrameType::Lang || frame.from == Side::Client;
        if (!mayComeAnywhere)
            endStream();
        m_turn.moments.append(std::move(frame));
    }
}

void TurnDraft::addMessage(FrameType type, Moment frame)
{
    m_turn.message = frame.content["message"].string();
    // A socket may send push_message for what HTTP sends as a chat.
    if (type == FrameType::PushMessage)
        frame.kind = typeName(FrameType::Chat);
    for (const char* code : {"agent_code", "widget_code"}) {
        if (frame.content[code].string() == u"default")
            frame.content.remove(code);
    }
    m_turn.moments.append(std::move(frame));
}

void TurnDraft::addToken(Moment frame)
{
    const QString text = frame.content["text"].string();
    if (text.isEmpty())
        return;
    const Moment* run = m_streaming ? &m_turn.moments[*m_streaming] : nullptr;
    const bool goesOn = run && run->kind == frame.kind && run->content["aside"] == frame.content["aside"];
    if (!goesOn)
        beginStream(std::move(frame));
    m_texts["text"] += text;
}

void TurnDraft::beginBlock(Moment frame)
{
    Json block = frame.content["content_block"];
    frame.kind = block["type"].string();
    block.remove("type");
    frame.content = block;
    // Each of these holds its text under its own name, and may be cut into several blocks.
    const QString kind = frame.kind;
    const bool isProse = kind == u"text" || kind == u"thinking";
    const bool goesOn = isProse && m_streaming && m_turn.moments[*m_streaming].kind == kind;
    if (!goesOn)
        beginStream(std::move(frame));
    if (isProse)
        m_texts[kind] += block[kind].string();
}

void TurnDraft::addDelta(const Moment& frame)
{
    if (!m_streaming)
        beginStream({frame.from, frame.kind, Json::Object(), frame.frame});
    for (const auto& [key, value] : frame.content["delta"].members()) {
        if (key == u"type")
            continue;
        if (value.isString() && key != u"status")
            m_texts[key] += value.string();
        else
            m_turn.moments[*m_streaming].content.set(key, value);
    }
}

void TurnDraft::beginStream(Moment moment)
{
    endStream();
    m_streaming = m_turn.moments.size();
    m_turn.moments.append(std::move(moment));
}

void TurnDraft::endStream()
{
    if (!m_streaming)
        return;
    Json& content = m_turn.moments[*m_streaming].content;
    for (auto text = m_texts.cbegin(); text != m_texts.cend(); ++text) {
        if (text.key() != u"partial_json") {
            content.set(text.key(), *text);
        } else if (!text->isEmpty()) {
            const Result<Json> arguments = Json::parse(text->toUtf8());
            content.set("input", arguments ? *arguments : Json(*text));
        }
    }
    m_texts.clear();
    m_streaming.reset();
}

Turn TurnDraft::finish()
{
    endStream();
    for (Moment& moment : m_turn.moments)
        moment.content = withoutIdsAndTimes(moment.content);
    return std::move(m_turn);
}

} // namespace drawbridge::diff
