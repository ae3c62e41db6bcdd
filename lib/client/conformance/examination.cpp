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
    const bool isError = type() == widget::ErrorFrame::type;
    if (typesOrCodes.contains(type()) || (isError && typesOrCodes.contains(code())))
        return {};
    const QString wanted = typesOrCodes.join(" / ");
    if (last.isNull() && closeCode)
        return {Grade::Failed,
                Probe::tr("The server closed the connection with %1 where %2 was due.").arg(*closeCode).arg(wanted)};
    if (last.isNull())
        return {Grade::Failed, Probe::tr("%1 was due, and did not come in time.").arg(wanted)};
    const QString sent = isError ? QString::fromUtf8(last.compact()) : type();
    return {Grade::Failed, Probe::tr("The server sent %1 where %2 was due.").arg(sent, wanted)};
}

Dialogue::Dialogue(Examination& examination, const std::optional<QString>& origin)
    : m_examination(examination),
      m_link({std::bind_front(&Dialogue::receive, this), std::bind_front(&Dialogue::weigh, this)},
             examination.target.dialect)
{
    const Target& target = examination.target;
    const transport::DialRequest request{
        .url = target.urlFor(examination.protocol), .origin = origin, .caFile = target.caFile};
    const Result<void, transport::DialError> opened = m_link.open(examination.logbook, request);
    if (!opened) {
        m_wasHandshakeRefused = opened.error().httpStatus != 0;
        examination.lockedOut = Error{opened.error().message};
    }
}

Heard Dialogue::until(const std::function<bool(const Json&)>& isLast, Millis patience)
{
    Heard heard;
    const auto take = [&] {
        while (heard.last.isNull() && !m_queue.empty()) {
            const Json frame = m_queue.front();
            m_queue.pop_front();
            heard.frames.append(frame);
            if (isLast(frame))
                heard.last = frame;
        }
        return !heard.last.isNull();
    };
    m_link.waitUntil(take, patience);
    if (m_link.closure() && m_link.closure()->byPeer)
        heard.closeCode = m_link.closure()->code;
    return heard;
}

void Dialogue::receive(const Json& frame)
{
    const bool isRateLimit = frame["code"].string() == nameOf(widget::ErrorCode::RateLimited);
    if (isRateLimit || typeOf(frame) == widget::LimitReached::type)
        m_examination.throttled = true;
    if (!m_react || m_react(frame))
        m_queue.push_back(frame);
}

void Dialogue::weigh(qsizetype bytes)
{
    m_bytes += bytes;
    ++m_frames;
    if (m_frames > maxFrames || m_bytes > (maxMebibytes << 20)) {
        m_examination.flooded = true;
        m_link.close();
    }
}

} // namespace drawbridge::conformance
