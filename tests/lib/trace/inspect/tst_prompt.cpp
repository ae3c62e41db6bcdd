#include "lib/trace/inspect/analysed.h"
#include "lib/trace/inspect/prompt.h"
#include "lib/trace/inspect/workwords.h"
#include "lib/trace/spans/promptdiffer.h"
#include "tests/support/traffic.h"

#include <QRandomGenerator>

using namespace drawbridge;
using namespace drawbridge::testing;
using Novelty = inspect::Prompt::Novelty;

class PromptTest : public QObject
{
    Q_OBJECT

    static lint::Analysis analysisOf(Traffic& traffic)
    {
        traffic.recorder.reset();
        return *inspect::analyse(*openRecording(traffic.path), {});
    }

private slots:
    void aTurnHasItsTokensAndItsFirstToken()
    {
        Traffic traffic;
        const lint::Analysis analysis = analysisOf(traffic.modelTurn());
        QCOMPARE(inspect::turnText(analysis, 0), "Turn 1 · 75 ms · first token after 73 ms · tokens: 1,400 in, 10 out");
    }

    void workBelongsToTheRunningTurnAndNotToOneInTheQueue()
    {
        const QByteArray call = "'type':'tool_call','tool':'stock'";
        Traffic traffic;
        traffic.open().ask("first").client("{'widget_key':'wk_demo','message':'second'}").wait(10).work(call, 5, "t1");
        traffic.done("one").server("{'type':'start','conversation_id':'conv_91c1'}").wait(10).work(call, 5, "t2");
        traffic.done("two").wait(5000).work(call, 5, "t2").work(call, 5, "of a turn that was not recorded");
        QList<int> turns;
        for (const lint::AgentWork& work : analysisOf(traffic).work)
            turns.append(work.turn);
        QCOMPARE(turns, QList<int>({0, 1, 1, lint::none}));
    }

    /// Messages are added, changed and dropped at random.
    void everyPromptReadsBackAsItWasSent()
    {
        QRandomGenerator random(15);
        Traffic traffic;
        spans::PromptDiffer differ;
        span::WholeRequest whole{.system = "Be brief."};
        QList<QStringList> sent;
        for (int request = 0; request < 200; ++request) {
            const QString id = QString::number(request);
            if (whole.messages.size() > 2 && random.bounded(4) == 0)
                whole.messages.removeAt(random.bounded(whole.messages.size()));
            if (!whole.messages.isEmpty() && random.bounded(4) == 0)
                whole.messages[random.bounded(whole.messages.size())].message.text += " changed in " + id;
            whole.messages.append({id, {.text = "added in " + id}});
            for (const span::Record& record : differ.recordsOf(whole))
                traffic.add({.kind = trace::EntryKind::Span, .data = encode(record).compact()});
            sent.emplaceBack();
            for (const span::WholeRequest::SentMessage& message : std::as_const(whole.messages))
                sent.last().append(message.message.text);
        }

        const lint::Analysis analysis = analysisOf(traffic);
        const auto recording = openRecording(traffic.path);
        const inspect::EntryReader read = inspect::readerOf(*recording);
        inspect::PromptReader reader(analysis, read);
        for (int request = 0; request < sent.size(); ++request) {
            const inspect::Prompt prompt =
                reader.promptOf(analysis.work[request], 100, inspect::PromptReader::Reach::EarlierRequests);
            QCOMPARE(prompt.system, "Be brief.");
            QStringList texts;
            for (const inspect::Prompt::Message& message : prompt.messages) {
                texts.append(message.message.value_or(span::Message()).text);
                QCOMPARE(message.novelty != Novelty::Same, texts.last().endsWith(" in " + QString::number(request)));
            }
            QCOMPARE(texts, sent[request].mid(prompt.earlier));
        }
    }
};

DRAWBRIDGE_TEST(PromptTest)
#include "tst_prompt.moc"
