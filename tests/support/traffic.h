#pragma once

#include "lib/base/core/worker.h"
#include "lib/trace/recording/recorder.h"
#include "lib/trace/recording/shelf.h"
#include "tests/support/entries.h"

namespace drawbridge::testing {

/// Writes a recording frame by frame, on a clock of its own. In frames, ' stands for ".
class Traffic
{
public:
    explicit Traffic(const QString& dataFolder = scratchFolder(), const QString& title = "console")
        : folder(dataFolder), path(trace::Shelf(dataFolder).newPath()),
          recorder(std::move(*trace::Recorder::create(path, {title, m_time / 1000}, m_writer)))
    {}

    /// Opens a connection, on which the next frames go.
    Traffic& open(const QString& target = "/ws", bool simulator = true)
    {
        m_connection = ++m_opened;
        const trace::Opening opening{trace::Vantage::Server, simulator, "ws://127.0.0.1:8787" + target};
        return add({.kind = trace::EntryKind::Open, .data = opening.data()});
    }
    Traffic& on(trace::ConnectionId connection)
    {
        m_connection = connection;
        return *this;
    }
    Traffic& wait(int milliseconds)
    {
        m_time += milliseconds * qint64(1000);
        return *this;
    }
    Traffic& client(const QByteArray& frame) { return add({.from = trace::Side::Client, .data = quoted(frame)}); }
    Traffic& server(const QByteArray& frame, trace::Mark mark = trace::Mark::None)
    {
        return add({.from = trace::Side::Server, .mark = mark, .data = quoted(frame)});
    }
    /// A token for each word, with its trailing space.
    Traffic& say(const QByteArray& text, int pause = 0)
    {
        const QByteArrayList words = text.split(' ');
        for (const QByteArray& word : words)
            server("{'type':'token','text':'" + word + (&word == &words.last() ? "'}" : " '}")).wait(pause);
        return *this;
    }
    Traffic& ask(const QByteArray& text)
    {
        return client("{'widget_key':'wk_demo','message':'" + text + "','page':{'readable':true,'actionable':true}}")
            .wait(3)
            .server("{'type':'start','conversation_id':'conv_91c" + QByteArray::number(m_connection) + "'}");
    }
    Traffic& lang() { return server("{'type':'lang','language':'en'}"); }
    Traffic& done(const QByteArray& answer)
    {
        return server("{'type':'step','role':'answer'}")
            .wait(2)
            .server("{'type':'done','message_id':'msg_01','answer':'" + answer +
                    "','sources':[],'actions':[],'nav_suggestions':[],'metadata':{}}");
    }

    /// Two turns, in 27 entries: a late prefetch (entries 3 and 5), tokens (6 to 10), a faulty frame (13), a prefetch
    /// in time (16 and 17), a page action (19 and 20) and tokens (21 to 24).
    Traffic& checkout()
    {
        const QByteArray manifest =
            "'elements':[{'id':'name','kind':'input','label':'Name','section':'contact','in_view':true,'value':''}]}";
        open().ask("How fast is express?").wait(3);
        server("{'type':'page_elements_request','req_id':'r1','reason':'prefetch'}").wait(1502).lang().wait(240);
        client("{'type':'page_elements','req_id':'r1'," + manifest).wait(154);
        say("It comes the next day.", 100).done("It comes the next day.").wait(768);
        client("{'widget_key':'wk_demo','type':'voice_timing','done_ms':1,'first_audio_requested_ms':1,"
               "'first_audio_played_ms':2}");
        wait(2020).ask("Order this for visitor-7f3a.").wait(2);
        server("{'type':'page_elements_request','req_id':'r2','reason':'prefetch'}").wait(118);
        client("{'type':'page_elements','req_id':'r2'," + manifest).wait(2).lang().wait(615);
        server("{'type':'page_do','req_id':'r3','steps':[{'op':'fill','target':'name','value':'visitor-7f3a'}]}");
        wait(612).client("{'type':'page_done','req_id':'r3','results':[{'ok':true,'target':'name','value':"
                         "'visitor-7f3a'}],'added':[],'removed':[],'addedTotal':0,'removedTotal':0,'pressed':[],"
                         "'stoppedAt':null,'plannedSteps':1,'rows':{}}");
        return wait(358).say("Your name is in.", 520).done("Your name is in.");
    }

    /// A model request or a tool call of connection 1's conversation, which took that long until now.
    Traffic& work(const QByteArray& members, int milliseconds, const QByteArray& turn = "t1")
    {
        const qint64 duration = milliseconds * qint64(1000);
        const QByteArray data = quoted("{" + members + ",'conversation_id':'conv_91c1','turn_id':'" + turn +
                                       "','start_us':" + QByteArray::number(m_time - duration) +
                                       ",'duration_us':" + QByteArray::number(duration) + "}");
        return add({.kind = trace::EntryKind::Span, .from = trace::Side::Server, .data = data});
    }
    /// One turn in 10 entries: a request that is tried again (3), a call (4), and a second request (7).
    Traffic& modelTurn()
    {
        const QByteArray request = "'type':'model_request','model':'m','usage':{'input_tokens':700,'output_tokens':5},";
        open().ask("Mugs?").wait(40);
        work(request +
                 "'id':'a','first_token_us':30000,'prompt':[{'message':{'role':'user','text':'Mugs?'}}],'attempts':["
                 "{'duration_us':10000,'http_status':429,'error':'Slow down','then':'retry'},"
                 "{'after_us':20000,'duration_us':20000}]",
             40);
        wait(10).work("'type':'tool_call','tool':'stock','outcome':'succeeded','args':{},'result':'<b>twelve'", 10);
        wait(20).lang().say("Yes");
        work(request + "'id':'b','previous':'a','reply':{'text':'Yes'},'prompt':[{'kept':1},"
                       "{'message':{'role':'tool','tool':'stock','text':'<b>twelve'}}]",
             20);
        return done("Yes");
    }

    Traffic& add(trace::Entry entry)
    {
        entry.time = m_time;
        entry.connection = entry.isSpan() ? trace::agentConnection : m_connection;
        recorder->append(entry);
        ++entries;
        return *this;
    }

private:
    Worker m_writer{"writer"};
    qint64 m_time = 1'798'898'530'000'000;
    trace::ConnectionId m_opened = 0;
    trace::ConnectionId m_connection = 0;

public:
    const QString folder;
    const QString path;
    /// Reset it to end the recording.
    std::unique_ptr<trace::Recorder> recorder;
    int entries = 0;
};

} // namespace drawbridge::testing
