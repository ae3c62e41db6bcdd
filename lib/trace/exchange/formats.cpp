#include "lib/trace/exchange/formats.h"

#include "lib/base/core/clock.h"
#include "lib/base/json/jsoncursor.h"

#include <QCoreApplication>
#include <QIODevice>
#include <algorithm>

namespace drawbridge::trace {

Error fileTooLarge()
{
    return {QCoreApplication::translate("Trace", "it is larger than the limit of %1 GiB").arg(maxFileSize >> 30)};
}

bool ExportOutput::advance(double done)
{
    if (text.size() >= 256 << 10)
        write();
    const bool isTimeToReport = m_calls % 4096 == 0;
    ++m_calls;
    if (isTimeToReport && m_outcome && m_progress && !m_progress(done))
        m_outcome = Error{QCoreApplication::translate("Trace", "The export was cancelled.")};
    return bool(m_outcome);
}

Result<void> ExportOutput::finish()
{
    write();
    return m_outcome;
}

void ExportOutput::write()
{
    // A disk that fills up takes a part, and only the next write says why.
    for (QByteArrayView rest = text; m_outcome && !rest.isEmpty();) {
        if (const qint64 written = m_device.write(rest.data(), rest.size()); written > 0) {
            rest = rest.sliced(written);
        } else {
            m_outcome = Error{
                QCoreApplication::translate("Trace", "The export cannot be written: %1").arg(m_device.errorString())};
        }
    }
    text.resize(0);
}

void appendFrameString(QByteArray& out, const Entry& entry)
{
    out += '"';
    if (entry.binary)
        out += entry.data.toByteArray().toBase64();
    else
        appendEscaped(out, entry.data);
    out += '"';
}

QByteArrayView readFrameString(QByteArrayView value, bool binary, QByteArray& scratch)
{
    if (!value.startsWith('"'))
        return {};
    const QByteArrayView text = unquoted(value, scratch);
    if (!binary || text.isEmpty())
        return text;
    const auto decoded = QByteArray::fromBase64Encoding(text.toByteArray(), QByteArray::AbortOnBase64DecodingErrors);
    scratch = *decoded;
    return decoded ? QByteArrayView(scratch) : QByteArrayView();
}

Mark readMark(QByteArrayView value)
{
    return value.isNull() ? Mark::None : enumFromName<Mark>(unquoted(value)).value_or(Mark::None);
}

Implied readImplied(QByteArrayView value)
{
    return value.isNull() ? Implied::None : enumFromName<Implied>(unquoted(value)).value_or(Implied::None);
}

Error atLine(QByteArrayView text, qsizetype offset, const QString& problem)
{
    return {QCoreApplication::translate("Trace", "line %1: %2").arg(text.first(offset).count('\n') + 1).arg(problem)};
}

std::optional<qint64> IsoMicros::read(QByteArrayView text)
{
    const char* point = std::ranges::find(text, '.');
    const char* zone = point == text.end() ? point : point + 1;
    qint64 fraction = 0;
    for (int unit = 100'000; zone != text.end() && *zone >= '0' && *zone <= '9'; unit /= 10) {
        fraction += (*zone - '0') * unit;
        ++zone;
    }

    const QByteArrayView before(text.begin(), point);
    const QByteArrayView after(zone, text.end());
    const bool isSameSecond =
        m_text.size() == before.size() + after.size() && m_text.startsWith(before) && m_text.endsWith(after);
    if (!isSameSecond) {
        m_text = before.toByteArray().append(after);
        m_second = parseIsoTime(QString::fromUtf8(m_text));
    }
    return m_second ? std::optional(*m_second * 1000 + fraction) : std::nullopt;
}

void IsoMicros::append(QByteArray& out, qint64 time, int decimals)
{
    // The remainder is made positive, for a time before 1970.
    qint64 fraction = (time % 1'000'000 + 1'000'000) % 1'000'000;
    if (const qint64 second = (time - fraction) / 1000; m_second != second) {
        m_second = second;
        m_text = isoTime(second).section(u'.', 0, 0).toLatin1() + '.';
    }
    char digits[6];
    for (int place = 5; place >= 0; --place) {
        digits[place] = char('0' + fraction % 10);
        fraction /= 10;
    }
    out.append(m_text).append(digits, decimals).append('Z');
}

ConnectionId ConnectionNumbers::assign(const QString& name, Opening& opening)
{
    ConnectionId id = name.mid(1).toUInt();
    const bool isOneOfOurNames = id != 0 && id <= largestKept && connectionName(id) == name;
    if (!isOneOfOurNames || m_used.contains(id)) {
        ++m_last;
        while (m_used.contains(m_last))
            ++m_last;
        id = m_last;
        opening.label = name;
    }
    m_used.insert(id);
    return id;
}

} // namespace drawbridge::trace
