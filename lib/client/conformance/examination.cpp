#include "lib/client/conformance/examination.h"

#include "lib/protocol/widget/widget.h"

namespace drawbridge::conformance {

bool Heard::has(const QString& typeOrBlockType) const
{
    return std::ranges::any_of(frames, [&](const Json& frame) {
        return typeOf(frame) == typeOrBlockType || blockTypeOf(frame) == typeOrBlockType;
    });
}

Judgement Heard::expect(const QStringList& typesOrCodes) const
{
    if (typesOrCodes.contains(type()) || (type() == widget::ErrorFrame::type && typesOrCodes.contains(code())))
        return {};
    const QString wanted = typesOrCodes.join(" / ");
    if (last.isNull() && closeCode)
        return {Grade::Failed,
                Probe::tr("The server closed the connection with %1 where %2 was due.").arg(*closeCode).arg(wanted)};
    if (last.isNull())
        return {Grade::Failed, Probe::tr("%1 was due, and did not come in time.").arg(wanted)};
    return {Grade::Failed,
            Probe::tr("The server sent %1 where %2 was due.")
                .arg(type() == widget::ErrorFrame::type ? QString::fromUtf8(last.compact()) : type(), wanted)};
}

Dialogue::Dialogue(Examination& examination, const std::optional<QString>& origin)
    : m_examination(examination), m_id(++examination.connections),
      m_line({std::bind_front(&Dialogue::receive, this), std::bind_front(&Dialogue::record, this)})
{
    const Target& target = examination.target;
    m_refusal = m_line.open(examination.dialer,
                            {.url = target.urlFor(examination.protocol), .origin = origin, .caFile = target.caFile});
    if (m_refusal)
        examination.lockedOut = Error{m_refusal->message};
}

Heard Dialogue::until(const std::function<bool(const Json&)>& isLast, Millis patience)
{
    Heard heard;
    const auto take = [&] {
        for (; heard.last.isNull() && !m_queue.empty(); m_queue.pop_front()) {
            heard.frames.append(m_queue.front());
            if (isLast(m_queue.front()))
                heard.last = m_queue.front();
        }
        return !heard.last.isNull();
    };
    m_line.waitUntil(take, patience);
    if (m_line.closure() && m_line.closure()->byPeer)
        heard.closeCode = m_line.closure()->code;
    return heard;
}

void Dialogue::receive(const Json& frame)
{
    m_examination.throttled |=
        frame["code"].string() == nameOf(widget::ErrorCode::RateLimited) || typeOf(frame) == widget::LimitReached::type;
    if (!m_react || m_react(frame))
        m_queue.push_back(frame);
}

void Dialogue::record(trace::Entry entry)
{
    if (entry.isFrame() && entry.from == trace::Side::Server) {
        m_bytes += entry.data.size();
        if (++m_frames > maxFrames || m_bytes > (maxMebibytes << 20)) {
            m_examination.flooded = true;
            return m_line.close();
        }
    }
    entry.connection = m_id;
    m_examination.analyzer.feed(entry);
}

} // namespace drawbridge::conformance
