#include "lib/trace/lint/widgetturnwatch.h"

#include "lib/base/json/jsoncursor.h"
#include "lib/protocol/widget/serverframes.h"

#include <algorithm>

namespace drawbridge::lint {
namespace {

/// FNV-1a's step, which gives the same hash however a text is cut into tokens.
quint64 hashOnward(quint64 hash, QByteArrayView text)
{
    for (const uchar byte : text)
        hash = (hash ^ byte) * 0x100000001b3;
    return hash;
}

} // namespace

void WidgetTurnWatch::start(std::optional<bool> spoken)
{
    m_langDue = !m_streamed;
    m_whole = true;
    m_maySpeak = spoken.value_or(true);
}

void WidgetTurnWatch::receive(const Frame& frame)
{
    switch (frame.type) {
    case FrameType::Token:
        token(frame);
        break;
    case FrameType::Reasoning:
        m_streamed = true;
        break;
    case FrameType::Lang:
        m_langDue = false;
        break;
    case FrameType::Speakable:
        m_journal->check(Rule::Speakable, frame.place, m_maySpeak,
                         [] { return tr("speakable came twice, or for a message that was not spoken"); });
        m_maySpeak = false;
        break;
    case FrameType::Step:
        if (frame.json["role"].string() == nameOf(widget::StepRole::Thinking))
            m_answerHash = 0;
        break;
    case FrameType::LimitReached:
        m_journal->check(Rule::LimitInstead, frame.place, !m_streamed,
                         [] { return tr("limit_reached came after the answer had begun"); });
        break;
    case FrameType::Done:
        done(frame);
        break;
    default:
        // No rule says where in a turn any other frame stands.
        break;
    }
}

void WidgetTurnWatch::token(const Frame& frame)
{
    m_streamed = true;
    m_journal->check(Rule::LangFirst, frame.place, !m_langDue, [] { return tr("A token came before lang"); });
    m_langDue = false;
    QByteArrayView text = frame.glance.text;
    if (text.contains('\\')) {
        m_scratch.resize(0);
        appendUnescaped(m_scratch, text);
        text = m_scratch;
    }
    m_answerHash = hashOnward(m_answerHash, text);
}

void WidgetTurnWatch::done(const Frame& frame)
{
    // A server may answer without streaming.
    if (m_whole && m_answerHash != 0) {
        m_journal->check(Rule::AnswerText, frame.place,
                         hashOnward(0, frame.json["answer"].string().toUtf8()) == m_answerHash,
                         [] { return tr("The answer differs from the tokens that were streamed"); });
    }
    const bool holds = std::ranges::any_of(frame.json["actions"].items(),
                                           [](const Json& action) { return action["confirm"].toBool(); });
    const bool hasStrings = !frame.json["confirm_strings"].isNull();
    m_journal->check(Rule::ConfirmStrings, frame.place, holds || !hasStrings,
                     [] { return tr("confirm_strings came with no held action"); });
    m_journal->checkHabit(Rule::UnusualShape, frame.place, hasStrings || !holds,
                          [] { return tr("An action is held, but there are no confirm_strings"); });
}

} // namespace drawbridge::lint
