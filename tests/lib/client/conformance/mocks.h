#pragma once

#include "lib/client/conformance/report.h"
#include "lib/client/conformance/target.h"
#include "tests/support/peers.h"

namespace drawbridge::testing {

inline conformance::Target targetAt(const QUrl& url, const QString& key, const QString& token = {})
{
    return {.url = url, .key = key, .token = token, .timeout = Millis(15'000), .quiet = Millis(5)};
}

inline conformance::CheckResult outcomeNamed(const conformance::Report& report, const QString& name)
{
    const auto found = std::ranges::find(report.outcomes, name, &conformance::CheckResult::name);
    return found == report.outcomes.end() ? conformance::CheckResult{.verdict = conformance::Grade::Ignored} : *found;
}

/// A server that does to each frame what `answer` says.
class ScriptedMock : public MockServer
{
public:
    explicit ScriptedMock(std::function<void(Peer&, const Json&)> answer, const char* greeting = nullptr)
    {
        onPeer = [this, answer, greeting](Peer& peer) {
            if (greeting)
                peer.send(greeting);
            peer.onFrame = [this, answer, &peer](const Json& frame) {
                heard.append(frame);
                answer(peer, frame);
            };
        };
    }

    QList<Json> heard;
};

inline const QByteArray doneFrame = "{'type':'done','message_id':'m','answer':'hi','sources':[],'actions':[],"
                                    "'nav_suggestions':[],'metadata':{}}";

inline void sendTurn(Peer& peer, const QByteArray& conversation = "c")
{
    peer.send(json("{'type':'start','conversation_id':'" + conversation + "'}"));
    peer.send("{'type':'lang','language':'en'}");
    peer.send("{'type':'token','text':'hi'}");
    peer.send(json(doneFrame));
}

/// A JSONL trace from lines such as "c1 client {'type':'stop'}", a millisecond apart. A line "+1700" adds a pause.
inline QString traceFile(const QByteArrayList& lines)
{
    QByteArray text;
    qint64 time = 1'800'000'000'000;
    for (const QByteArray& line : lines) {
        if (line.startsWith('+')) {
            time += line.toInt();
            continue;
        }
        const QString words = QString::fromUtf8(line);
        text += Json(Json::Object{{"time", isoTime(++time)},
                                  {"connection", words.section(' ', 0, 0)},
                                  {"from", words.section(' ', 1, 1)},
                                  {"text", words.section(' ', 2).replace('\'', '"')}})
                    .compact() +
                '\n';
    }
    return writeFile("trace.jsonl", text);
}

} // namespace drawbridge::testing
