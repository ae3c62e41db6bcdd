#include "lib/server/agents/thinksplitter.h"

namespace drawbridge::agents {
namespace {

constexpr QByteArrayView thinkOpening = "<think>";
constexpr QByteArrayView thinkClosing = "</think>";

} // namespace

void ThinkSplitter::add(const QByteArray& text, ModelApi::Pieces& pieces)
{
    if (m_phase == Phase::Answering)
        return pieces.push_back({engine::Reply::Chunk::Text, text});
    m_held += text;
    while (m_phase != Phase::Answering) {
        const Phase before = m_phase;
        if (m_phase == Phase::Thinking)
            readThought(pieces);
        else
            readBeforeAnswer();
        const bool needsMoreText = m_phase == before;
        if (needsMoreText)
            return;
    }
    finish(pieces);
}

void ThinkSplitter::readBeforeAnswer()
{
    qsizetype spaces = 0;
    while (spaces < m_held.size() && QByteArrayView(" \t\r\n").contains(m_held.at(spaces)))
        ++spaces;
    m_leadingSpace += m_held.first(spaces);
    m_held.remove(0, spaces);
    if (m_held.startsWith(thinkOpening)) {
        m_held.remove(0, thinkOpening.size());
        m_hasThought = true;
        m_phase = Phase::Thinking;
    } else if (!thinkOpening.startsWith(m_held)) {
        m_phase = Phase::Answering;
    }
}

void ThinkSplitter::readThought(ModelApi::Pieces& pieces)
{
    if (const qsizetype end = m_held.indexOf(thinkClosing); end >= 0) {
        pieces.push_back({engine::Reply::Chunk::Thought, m_held.first(end)});
        m_held.remove(0, end + thinkClosing.size());
        m_phase = Phase::BeforeAnswer;
        return;
    }
    const qsizetype lastBracket = m_held.lastIndexOf('<');
    const bool mayBeClosing = lastBracket >= 0 && thinkClosing.startsWith(QByteArrayView(m_held).sliced(lastBracket));
    const qsizetype known = mayBeClosing ? lastBracket : m_held.size();
    pieces.push_back({engine::Reply::Chunk::Thought, m_held.first(known)});
    m_held.remove(0, known);
}

void ThinkSplitter::finish(ModelApi::Pieces& pieces)
{
    if (!m_hasThought)
        m_held.prepend(m_leadingSpace);
    m_leadingSpace.clear();
    const auto kind = m_phase == Phase::Thinking ? engine::Reply::Chunk::Thought : engine::Reply::Chunk::Text;
    pieces.push_back({kind, m_held});
    m_held.clear();
}

} // namespace drawbridge::agents
