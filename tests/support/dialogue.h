#pragma once

// A trace from a line of words, for tests of the analysis and of what shows it.
//
//     start  token{'text':5}  done{'answer':'-'}   a frame's example, with fields changed, or removed by '-'
//     ask                                          a message without a page
//     >ping  <{'any':'json'}  >text  >binary       the sender, where the type does not tell
//     +1700                                        milliseconds pass
//     #3                                           the number in the next event's id
//     @2  live                                     another connection; one that was recorded from its opening
//     <close:1008                                  who closed, and with what
//     POST:/v2/chat  body{}  answer:200{}          an HTTP request, its body and its JSON answer
//     <close:1000:502                              the end of a request, with its status
//     note{'leak':{}}                              what the console's browser saw
//     ^page_do                                     a frame that the composer sent
//     !token                                       a frame to remember
//
// A space ends a word, so ~ stands for one inside a frame.

#include "lib/protocol/framespec.h"
#include "lib/trace/entries/requestline.h"
#include "lib/trace/exchange/exchange.h"
#include "lib/trace/inspect/inspection.h"
#include "lib/trace/lint/analyzer.h"
#include "tests/support/testing.h"

#include <QDateTime>
#include <QSet>

namespace drawbridge::testing {

class Dialogue
{
public:
    explicit Dialogue(const QString& script)
    {
        for (const QString& word : script.split(u' ', Qt::SkipEmptyParts))
            add(word.toUtf8());
    }

    qint64 size() const { return m_entries.size(); }
    trace::Entry at(qint64 number) const
    {
        trace::Entry entry = m_entries[number];
        entry.data = m_data[number];
        return entry;
    }
    /// The entries of the frames marked with "!".
    const QList<qint64>& marked() const { return m_marked; }

    lint::Analysis analyse(const widget::Dialect& dialect = {}, QList<lint::Facts>* facts = nullptr) const
    {
        lint::Analyzer analyzer(dialect);
        for (qint64 number = 0; number < size(); ++number) {
            const lint::Facts learnt = analyzer.feed(at(number));
            if (facts)
                facts->append(learnt);
        }
        analyzer.finish();
        return analyzer.analysis();
    }

    /// Of the first marked frame.
    std::shared_ptr<const inspect::Inspection> inspect(const widget::Dialect& dialect = {}) const
    {
        QList<lint::Facts> facts;
        const lint::Analysis learnt = analyse(dialect, &facts);
        const qint64 entry = m_marked.first();
        return inspect::inspect(
            entry, facts[entry], learnt, [this](qint64 number) { return at(number); }, dialect);
    }

    /// Imports the frames into a new recording, and gives its path.
    QString record() const
    {
        QByteArray lines;
        for (qint64 number = 0; number < size(); ++number) {
            const trace::Entry entry = at(number);
            const Json line = Json::Object{
                {"time", QDateTime::fromMSecsSinceEpoch(entry.time / 1000).toUTC().toString(Qt::ISODateWithMs)},
                {"connection", trace::connectionName(entry.connection)},
                {"from", nameOf(entry.from)},
                {"text", QString::fromUtf8(entry.data)}};
            lines += entry.isFrame() ? line.compact() + '\n' : QByteArray();
        }
        const QString path = scratchFolder() + "/recording";
        if (const Result<void> imported =
                trace::importTrace(writeFile("dialogue.jsonl", lines), path, trace::Secrets::Mask);
            !imported)
            qFatal("%s", qPrintable(imported.error().message));
        return path;
    }

private:
    void add(QByteArray word)
    {
        if (word.startsWith('+'))
            m_time += word.toLongLong() * 1000;
        else if (word.startsWith('#'))
            m_event = word.sliced(1).toInt();
        else if (word.startsWith('@'))
            m_connection = word.sliced(1).toUInt();
        else if (word.startsWith("note{"))
            append({.kind = trace::EntryKind::Note}, json(word.sliced(4)).compact());
        else if (word == "live")
            open(trace::Vantage::Proxy);
        else if (word.startsWith("POST:") || word.startsWith("GET:"))
            openRequest(word.split(':'));
        else if (word.startsWith("body{") || word.startsWith("answer:"))
            addToRequest(word);
        else
            addFrame(word);
    }

    void openRequest(const QByteArrayList& methodAndPath)
    {
        const trace::Opening opening{
            .role = trace::Vantage::Proxy, .url = "http://localhost" + methodAndPath[1], .method = methodAndPath[0]};
        m_opened.insert(m_connection);
        m_requests.insert(m_connection, trace::RequestLine::of(opening));
        append({.kind = trace::EntryKind::Open}, opening.data());
    }

    void addToRequest(const QByteArray& word)
    {
        const trace::RequestLine line = m_requests.value(m_connection);
        const QByteArray data = json(word.sliced(word.indexOf('{'))).compact();
        if (word.startsWith("body"))
            append({.implied = line.typeOfBody(data)}, data);
        else
            append({.from = trace::Side::Server, .implied = line.typeOfAnswer(word.mid(7, 3).toInt(), data)}, data);
    }

    void open(trace::Vantage role)
    {
        if (m_opened.contains(m_connection))
            return;
        m_opened.insert(m_connection);
        append({.kind = trace::EntryKind::Open}, trace::Opening{.role = role}.data());
    }

    void addFrame(QByteArray word)
    {
        const auto strip = [&](char prefix) { return word.startsWith(prefix) && !word.remove(0, 1).isNull(); };
        open(trace::Vantage::Imported);
        if (strip('!'))
            m_marked.append(size());
        const trace::Mark mark = strip('^') ? trace::Mark::Injected : trace::Mark::None;
        const bool client = strip('>');
        const bool server = strip('<');
        trace::Entry entry{.from = client ? trace::Side::Client : trace::Side::Server, .binary = word == "binary"};
        entry.mark = mark;
        if (word.startsWith("close:")) {
            entry.kind = trace::EntryKind::Close;
            append(
                entry,
                trace::Closing{.code = word.split(':')[1].toInt(), .status = word.split(':').value(2).toInt()}.data());
            return;
        }
        const QByteArray name = word.split('{').first();
        const auto spec = std::ranges::find_if(allFrames(), [&](const FrameSpec& frame) {
            return typeName(frame.type) == (name == "ask" ? "message" : name);
        });
        if (spec == allFrames().end()) {
            append(entry, word.replace('\'', '"').replace('~', ' '));
            return;
        }
        if (!client && !server && spec->sender == Side::Client)
            entry.from = trace::Side::Client;
        append(entry, frameFrom(*spec, name, word.sliced(name.size()).replace('~', ' ')).compact());
    }

    Json frameFrom(const FrameSpec& spec, const QByteArray& name, const QByteArray& changes)
    {
        Json frame = spec.example();
        if (name == "ask")
            frame.remove("page");
        if (spec.type == FrameType::Token)
            frame.set("text", "Hello");
        if (isEvent(spec.type))
            frame.set("event_id", QStringLiteral("01900000-0000-7000-8000-%1").arg(m_event++, 12, 10, QChar(u'0')));
        const Json changed = changes.isEmpty() ? Json() : json(changes);
        for (const Json::Member& member : changed.members()) {
            if (member.value == "-")
                frame.remove(member.key);
            else
                frame.set(member.key, member.value);
        }
        return frame;
    }

    void append(trace::Entry entry, const QByteArray& data)
    {
        entry.time = m_time += 1000;
        entry.connection = m_connection;
        m_entries.append(entry);
        m_data.append(data);
    }

    QList<trace::Entry> m_entries;
    QByteArrayList m_data;
    QList<qint64> m_marked;
    QHash<trace::ConnectionId, trace::RequestLine> m_requests;
    QSet<trace::ConnectionId> m_opened;
    trace::ConnectionId m_connection = 1;
    qint64 m_time = 1'800'000'000'000'000;
    int m_event = 1;
};

} // namespace drawbridge::testing
