#include "lib/trace/index/summary.h"

#include "lib/base/json/jsoncursor.h"
#include "lib/base/transport/closecode.h"
#include "lib/base/transport/httpparser.h"
#include "lib/protocol/dialect/dialect.h"
#include "lib/protocol/dialect/usualnames.h"
#include "lib/trace/inspect/workwords.h"
#include "lib/trace/lint/agentwatch.h"
#include "lib/trace/lint/listing.h"

#include <QCoreApplication>
#include <QLocale>
#include <QUrl>

namespace drawbridge::traceindex {
namespace {

/// A value within a frame's bytes. What is absent, or of another type than asked for, reads as empty.
class Peek
{
public:
    explicit Peek(QByteArrayView json) : m_json(json) {}

    Peek operator[](const char* key) const { return Peek(memberOf(m_json, key)); }
    bool exists() const { return !m_json.isEmpty() && m_json != "null"; }
    bool isTrue() const { return m_json == "true"; }
    bool isFalse() const { return m_json == "false"; }
    qsizetype size() const { return m_json.size(); }
    QByteArrayView head(qsizetype most) const { return m_json.first(qMin(size(), most)); }

    QString whole() const { return exists() ? unquoted(m_json) : QString(); }
    /// Enough of a long value to fill a line.
    QString text() const
    {
        constexpr qsizetype enough = 8 * summaryLength;
        return m_json.size() <= enough ? whole() : unquoted(m_json.first(enough).toByteArray() + m_json.back());
    }

    QList<Peek> items() const
    {
        QList<Peek> found;
        JsonCursor cursor(m_json);
        cursor.items([&] { found.append(Peek(cursor.value())); });
        return found;
    }

    /// That member of each item, or the items themselves, with commas between.
    QString list(const char* key = nullptr) const
    {
        QStringList words;
        for (const Peek& item : items().mid(0, summaryLength / 2))
            words.append((key ? item[key] : item).text());
        words.removeAll(QString());
        return words.join(", ");
    }

private:
    QByteArrayView m_json;
};

QString joined(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString when(bool condition, const QString& text)
{
    return condition ? text : QString();
}

/// `pattern` with the value for its %1; nothing when there is no value.
QString filled(const QString& pattern, const QString& value)
{
    return value.isEmpty() ? QString() : pattern.arg(value);
}

QString inQuotes(const Peek& value)
{
    return when(value.exists(), quotedLine(value.text()));
}

/// The start of a long id, which is enough to know it again.
QString shortId(const Peek& value)
{
    const QString id = value.text();
    return id.size() > 20 ? id.first(8) + u'…' + id.last(4) : id;
}

Peek streamedValue(const Peek& frame)
{
    const Peek delta = frame["delta"];
    for (const char* key : {"text", "thinking", "partial_json", "content"}) {
        if (const Peek value = (delta.exists() ? delta : frame)[key]; value.exists())
            return value;
    }
    return Peek({});
}

/// A row is worded on the GUI thread, where a larger frame would take too long to parse.
constexpr qsizetype maxParsedBytes = 256 << 10;

Json parsedIfSmall(QByteArrayView frame)
{
    const Result<Json> json = frame.size() <= maxParsedBytes ? Json::parse(frame) : Error();
    return json && json->isObject() ? *json : Json();
}

/// Null when the frame is to be read as it is.
QByteArray translatedFrame(const trace::Entry& entry, FrameType type, const widget::Dialect* dialect)
{
    Json frame = dialect && !dialect->isEmpty() ? parsedIfSmall(entry.data) : Json();
    if (frame.isNull() || classOf(type) == FrameClass::Undeclared)
        return {};
    // The body of an HTTP request or answer has no type of its own.
    frame.set("type", typeName(type));
    return widget::inOurWords(frame, *dialect).compact();
}

QString errorWords(const Peek& frame)
{
    const Json json = parsedIfSmall(frame.head(frame.size()));
    if (json.isNull())
        return joined({frame["code"].text(), frame["message"].text()});
    const widget::ErrorWords words = widget::readError(json);
    return joined({words.code, words.message});
}

/// The words for each kind of entry. It is a class so that they share one context for translation.
class Summaries
{
    Q_DECLARE_TR_FUNCTIONS(drawbridge::traceindex::Summaries)
public:
    static QString frame(const Peek& frame, FrameType type);
    static QString connection(const trace::Opening& opening);
    static QString closing(const trace::Entry& entry);

private:
    static QString session(const Peek& frame) { return filled(tr("session %1"), shortId(frame["session_id"])); }
    static QString blockNumber(const Peek& frame) { return filled(tr("block %1"), frame["index"].text()); }
    static QString endOfAnswer(const trace::Closing& closing);
    static QString manifest(const Peek& frame);
    static QString steps(const Peek& frame);
    static QString results(const Peek& frame);
    static QString scrolled(const Peek& frame);
    static QString done(const Peek& frame);
    static QString block(const Peek& block);
    static QString delta(const Peek& frame);
};

QString Summaries::frame(const Peek& frame, FrameType type)
{
    switch (type) {
    case FrameType::Binary:
        return joined(
            {QLocale().formattedDataSize(frame.size()), QString::fromLatin1(frame.head(32).toByteArray().toHex(' '))});
    case FrameType::Error:
        return errorWords(frame);

    case FrameType::Message:
        return joined({inQuotes(frame["message"]), when(frame["spoken"].isTrue(), tr("spoken"))});
    case FrameType::ProactiveTick:
        return frame["page_url"].text();
    case FrameType::VoiceTiming:
        return joined({shortId(frame["message_id"]),
                       filled(tr("first audio after %1 ms"), frame["first_audio_played_ms"].text())});
    case FrameType::PageElements:
        return manifest(frame);
    case FrameType::PageDone:
        return results(frame);
    case FrameType::PageScrolled:
        return scrolled(frame);
    case FrameType::Start:
        return filled(tr("conversation %1"), shortId(frame["conversation_id"]));
    case FrameType::Lang:
        return frame["language"].text();
    case FrameType::Token:
    case FrameType::Reasoning:
        return inQuotes(frame["text"]);
    case FrameType::Step:
        return frame["role"].text() == "thinking" ? tr("thinking · the text before is withdrawn")
                                                  : frame["role"].text();
    case FrameType::Done:
        return done(frame);
    case FrameType::LimitReached:
        return frame["message"].text();
    case FrameType::ProactiveTeaser:
        return joined({inQuotes(frame["text"]), frame["action"]["kind"].text()});
    case FrameType::ProactiveNone:
        return tr("nothing to offer");
    case FrameType::PageElementsRequest:
        return frame["reason"].exists() ? frame["reason"].text() : tr("read the page");
    case FrameType::PageDo:
        return steps(frame);
    case FrameType::PageScroll:
        return inQuotes(frame["target"]);
    case FrameType::PageScrollBy:
        return frame["direction"].text();

    case FrameType::Chat:
    case FrameType::PushMessage:
        return joined({inQuotes(frame["message"]), frame["session_id"].exists() ? session(frame) : tr("new session"),
                       filled(tr("attached: %1"), frame["content_urls"].list())});
    case FrameType::Subscribe:
        return joined({session(frame), frame["last_event_id"].exists()
                                           ? tr("after event %1").arg(shortId(frame["last_event_id"]))
                                           : tr("from the first event")});
    case FrameType::Stop:
        return session(frame);
    case FrameType::Approval:
        return joined({frame["decisions"].list("type"), shortId(frame["approval_key"])});
    case FrameType::Connected:
        return joined({shortId(frame["connection_id"]),
                       filled(tr("heartbeat every %1 ms"), frame["heartbeat_interval_ms"].text())});
    case FrameType::AuthOk:
        return filled(tr("user %1"), frame["user_id"].text());
    case FrameType::Subscribed:
        return joined({session(frame), frame["status"].text()});
    case FrameType::MessageQueued:
        return joined({session(frame), filled(tr("position %1"), frame["position"].text())});
    case FrameType::MessageStart:
        return joined({shortId(frame["message_id"]), session(frame)});
    case FrameType::MessageDelta:
        return frame["delta"]["stop_reason"].text();
    case FrameType::MessageStop:
        return joined({shortId(frame["message_id"]), filled(tr("took %1 ms"), frame["duration_ms"].text())});
    case FrameType::BlockStart:
        return joined({blockNumber(frame), block(frame["content_block"])});
    case FrameType::BlockDelta:
        return delta(frame);
    case FrameType::BlockStop:
        return blockNumber(frame);

    case FrameType::Auth:
        return frame["token"].exists() ? tr("with a token") : tr("without a token");
    case FrameType::Speakable:
    case FrameType::Ping:
    case FrameType::Pong:
        return {};
    case FrameType::None:
    case FrameType::Malformed:
    case FrameType::Unknown:
        break;
    }
    return QString::fromUtf8(frame.head(8 * summaryLength));
}

QString Summaries::connection(const trace::Opening& opening)
{
    QString who = opening.label;
    if (opening.simulator)
        who = tr("simulator");
    else if (opening.role == trace::Vantage::Proxy)
        who = tr("through the proxy");
    else if (opening.role == trace::Vantage::Browser)
        who = tr("the page’s own");
    const QString address = QUrl(opening.url).toDisplayString(QUrl::RemoveUserInfo | QUrl::RemoveQuery);
    const QString where = opening.isRequest() ? opening.method + u' ' + address : address;
    return joined({who, where, filled(tr("from %1"), opening.origin.isEmpty() ? opening.peer : opening.origin),
                   when(opening.untimed > 0, tr("messages with no time: %1").arg(opening.untimed))});
}

QString Summaries::closing(const trace::Entry& entry)
{
    const trace::Closing closing = trace::Closing::read(entry);
    if (closing.status != 0)
        return endOfAnswer(closing);
    if (closing.code == trace::Closing::unknownCode)
        return tr("the browser tells no code");
    QString how = entry.from == trace::Side::Client ? tr("closed by the client") : tr("closed by the server");
    if (closing.code == transport::closecode::lost)
        how = tr("the link was lost");
    return joined({QString::number(closing.code), how, when(!closing.reason.isEmpty(), quotedLine(closing.reason))});
}

QString Summaries::endOfAnswer(const trace::Closing& closing)
{
    const bool hasClientLeft = closing.code == transport::closecode::goingAway;
    const bool wasCut = closing.code != transport::closecode::normal && !hasClientLeft;
    const QByteArray status =
        "HTTP " + QByteArray::number(closing.status) + ' ' + transport::reasonPhrase(closing.status);
    return joined({QString::fromLatin1(status.trimmed()), when(hasClientLeft, tr("the client left before the end")),
                   when(wasCut, tr("the answer was cut")),
                   closing.partial ? tr("not all recorded: %1").arg(closing.reason) : closing.reason});
}

QString Summaries::manifest(const Peek& frame)
{
    const QList<Peek> elements = frame["elements"].items();
    const int count = int(elements.size());
    const QString all = tr("%n elements", nullptr, count);
    if (count == 0 || !elements.first()["in_view"].exists())
        return all;
    const auto inView = std::ranges::count_if(elements, [](const Peek& item) { return item["in_view"].isTrue(); });
    return joined({all, tr("%n in view", nullptr, int(inView))});
}

QString Summaries::steps(const Peek& frame)
{
    const int count = int(frame["steps"].items().size());
    const QString ops = frame["steps"].list("op");
    if (ops.isEmpty())
        return tr("%n steps", nullptr, count);
    return tr("%n steps: %1", nullptr, count).arg(ops);
}

QString Summaries::results(const Peek& frame)
{
    const QList<Peek> results = frame["results"].items();
    const QString pressed = frame["pressed"].list();
    const QString presses = pressed.isEmpty() ? tr("nothing pressed") : tr("pressed %1").arg(quotedLine(pressed));
    const int count = int(results.size());
    // Another widget's results may have other fields, and are never guessed at.
    const auto saysOk = [](const Peek& result) { return result["ok"].isTrue() || result["ok"].isFalse(); };
    if (!std::ranges::all_of(results, saysOk)) {
        const QString stop = filled(tr("stopped at step %1"), frame["stoppedAt"].text());
        return joined({tr("%n results", nullptr, count), stop, presses});
    }

    const auto ok = std::ranges::count_if(results, [](const Peek& result) { return result["ok"].isTrue(); });
    const int planned = qMax(frame["plannedSteps"].text().toInt(), count);
    const QString tally = tr("%1 of %n steps ok", nullptr, planned).arg(ok);
    const bool stopped = count > 0 && !results.last()["ok"].isTrue();
    return joined({tally, stopped ? results.last()["reason"].text() : QString(),
                   stopped ? filled(tr("stopped at %1"), results.last()["target"].text()) : QString(), presses});
}

QString Summaries::scrolled(const Peek& frame)
{
    return joined({when(frame["ok"].isFalse(), tr("failed")), frame["reason"].text(),
                   when(frame["handled_by_host"].isTrue(), tr("handled by the host")),
                   when(frame["moved"].isTrue(), tr("moved")), when(frame["moved"].isFalse(), tr("did not move")),
                   filled(tr("section %1"), frame["section"].text()), when(frame["at_top"].isTrue(), tr("at the top")),
                   when(frame["at_bottom"].isTrue(), tr("at the bottom"))});
}

QString Summaries::done(const Peek& frame)
{
    QStringList parts{shortId(frame["message_id"])};
    const QList<Peek> actions = frame["actions"].items();
    for (const Peek& action : actions.mid(0, 10)) {
        const QString pattern = action["confirm"].isTrue() ? tr("held action: %1 %2") : tr("action: %1 %2");
        parts.append(pattern.arg(action["kind"].text(), inQuotes(action["label"])));
    }
    parts.append(when(actions.isEmpty(), tr("no actions")));
    const int sources = int(frame["sources"].items().size());
    parts.append(when(sources > 0, tr("%n sources", nullptr, sources)));
    return joined(parts);
}

QString Summaries::block(const Peek& block)
{
    // Each kind of block has a few of these.
    return joined({block["type"].text(), block["name"].text(), block["tool_name"].text(), block["actions"].list("name"),
                   block["status"].text(), block["input"].text(), block["url"].text(),
                   filled(tr("decided by %1"), block["decided_by"].text()), shortId(block["approval_key"])});
}

QString Summaries::delta(const Peek& frame)
{
    if (const Peek value = streamedValue(frame); value.exists())
        return inQuotes(value);
    const Peek delta = frame["delta"];
    const QString details = joined({delta["status"].text(), delta["reason"].text(), delta["decisions"].list("type"),
                                    delta["code"].text(), delta["message"].text()});
    return details.isEmpty() ? delta["type"].text() : details;
}

} // namespace

QString summarize(const trace::Entry& entry, FrameType type, const widget::Dialect* dialect)
{
    if (entry.isSpan())
        return oneLine(inspect::spanSummary(lint::readSpan(entry.data)));
    if (entry.isFrame()) {
        const QByteArray ours = translatedFrame(entry, type, dialect);
        return oneLine(Summaries::frame(Peek(ours.isNull() ? entry.data : ours), type));
    }
    return entry.kind == trace::EntryKind::Open ? describeConnection(trace::Opening::read(entry))
                                                : oneLine(Summaries::closing(entry));
}

QString typeLabel(const trace::Entry& entry)
{
    const QByteArrayView type = trace::typeOf(entry);
    if (type.isEmpty())
        return entry.binary ? Summaries::tr("(binary)") : Summaries::tr("(no type)");
    return oneLine(QString::fromUtf8(type.first(qMin<qsizetype>(type.size(), summaryLength))));
}

QString describeConnection(const trace::Opening& opening)
{
    return oneLine(Summaries::connection(opening));
}

QString streamedText(const trace::Entry& entry, const widget::Dialect* dialect)
{
    const QByteArray ours =
        dialect ? translatedFrame(entry, frameTypeOf(entry.data, entry.from), dialect) : QByteArray();
    return streamedValue(Peek(ours.isNull() ? entry.data : ours)).whole();
}

QString oneLine(const QString& text)
{
    const QString line =
        lint::withVisibleEscapes(text.left(summaryLength + 1).replace(u'\n', u'↵').replace(u'\t', u' '));
    if (line.size() <= summaryLength)
        return line;
    const bool cutsACharacter = line[summaryLength - 1].isHighSurrogate();
    return line.first(cutsACharacter ? summaryLength - 1 : summaryLength) + u'…';
}

QString quotedLine(const QString& text)
{
    return Summaries::tr("“%1”").arg(oneLine(text));
}

} // namespace drawbridge::traceindex
