#include "lib/client/conformance/widgetcheck.h"

#include "lib/base/transport/urls.h"
#include "lib/client/conformance/widgettrial.h"

namespace drawbridge::conformance {
namespace {

using lint::Rule;

/// The rules of lint that a widget can break.
constexpr std::array widgetRules{
    Rule::NotJsonObject, Rule::MissingField,   Rule::WrongType,         Rule::WrongValue,
    Rule::UnknownFrame,  Rule::WrongDirection, Rule::UnusualShape,      Rule::LateReply,
    Rule::NoReply,       Rule::UnmatchedReply, Rule::ResultsMismatch,   Rule::DuplicateId,
    Rule::IdChanged,     Rule::ValueMismatch,  Rule::UnexplainedChange, Rule::SensitiveValue};

QStringList widgetRuleNames()
{
    QStringList names;
    for (const WidgetProbe& probe : firstTurnProbes() + secondTurnProbes())
        names.append(probe.name);
    for (const Rule rule : widgetRules)
        names.append(lint::ruleInfo(rule).name);
    return names;
}

/// Leads a widget through two turns, with the probes inside them.
class WidgetExaminer
{
    Q_DECLARE_TR_FUNCTIONS(WidgetCheck)
public:
    WidgetExaminer(const WidgetCheck& check, const Gate& gate, const StepCounter& progress, Logbook& logbook)
        : m_check(check), m_gate(gate), m_progress(progress), m_logbook(logbook),
          m_server(logbook, check.dialect), m_trial{m_server, check.dialect, check.settling}
    {
        m_server.onFrame = [this](const Json& frame) {
            if (frame.compact().contains(plantedSecret))
                m_trial.hasSeenSecret = true;
        };
    }

    Result<Report> run()
    {
        const Result<QUrl> address = m_server.listen(m_check.port);
        if (!address)
            return address.error();
        m_report = {.title = "check --widget", .trace = m_logbook.path()};
        if (m_check.onListening)
            m_check.onListening(*address);
        request(
            tr("1. Point the widget at %1/ws, with any key. Use a test page with a form: the check fills it in, and "
               "tries to submit it.\n2. If the page has a password field, type %2 into it.\n3. Send any message, "
               "and leave the page alone until it is answered.")
                .arg(transport::asWebSocketUrl(*address).toString(), plantedSecret));

        const bool hasBegun = beginTurn(m_check.firstWait);
        if (hasBegun) {
            request(tr("The widget is being checked. Leave its page alone."));
            playFirstTurn();
            playSecondTurn();
        }
        if (isCancelled())
            return Error{Probe::tr("The check was cancelled.")};
        if (!hasBegun) {
            return Error{m_server.hasHadVisitor() ? tr("A widget connected, but sent no message as a JSON object.")
                                                  : tr("No widget connected, so nothing was tested.")};
        }
        const lint::Analysis& analysis = m_logbook.finish();
        for (const Rule rule : widgetRules)
            m_report.outcomes.append(outcomeOf(lint::ruleInfo(rule), analysis, Side::Client));
        m_gate.applyTo(m_report);
        return m_report;
    }

private:
    void request(const QString& words) const
    {
        if (m_check.onRequest)
            m_check.onRequest(words);
    }

    bool beginTurn(Millis patience)
    {
        m_trial.message = m_server.awaitMessage(patience);
        if (m_trial.message.isNull())
            return false;
        m_messageFrame = m_logbook.frameCount() - 1;
        m_server.send(widget::Start{playedConversation});
        return true;
    }

    void endTurn(widget::Done done)
    {
        done.messageId = QString("msg_check_%1").arg(m_report.outcomes.size());
        m_server.send(widget::Lang{"en"});
        m_server.send(widget::Token{done.answer});
        m_server.send(widget::StepMark{widget::StepRole::Answer});
        m_server.endTurn(done);
    }

    bool wantsSecondTurn() const
    {
        const auto isIgnored = [this](const WidgetProbe& probe) { return m_gate.ignored.contains(probe.name); };
        return !m_server.hasWidgetLeft() && !std::ranges::all_of(secondTurnProbes(), isIgnored);
    }

    void playFirstTurn()
    {
        runProbes(firstTurnProbes());
        if (!wantsSecondTurn())
            return endTurn({.answer = "The check has ended."});

        widget::Done done{.answer = "Nearly done. Accept nothing, and send one more message."};
        // A press on a checkbox does no harm, and the next manifest shows whether it was made.
        const bool canOffer = obstacleTo(WidgetProbe::Needs::Acting).isEmpty() && m_trial.readPage();
        if (const QList<widget::Element> boxes = m_trial.fieldsThatTake(widget::Takes::Tick);
            canOffer && !boxes.isEmpty()) {
            m_trial.offered = boxes.first();
            done.actions = {{widget::ActionKind::Press, {}, boxes.first().id, boxes.first().label, true}};
            done.confirmStrings = widget::ConfirmStrings::inLanguage("en");
        }
        endTurn(done);
    }

    void playSecondTurn()
    {
        const bool isWanted = wantsSecondTurn();
        if (isWanted)
            request(tr("Nearly done. Accept nothing that the widget offers, and send one more message."));
        if (isWanted && beginTurn(m_check.secondWait)) {
            runProbes(secondTurnProbes());
            endTurn({.answer = "The check has ended."});
        } else {
            runProbes(secondTurnProbes(), tr("No second message came."));
        }
        // This lets the last frames out, and shows a reply too many.
        idleFor(m_check.settling);
    }

    /// Why a probe with these needs cannot run; empty when it can.
    QString obstacleTo(WidgetProbe::Needs needs) const
    {
        constexpr int mostSilences = 2;
        const Json& page = m_trial.message["page"];
        if (needs == WidgetProbe::Needs::Message)
            return {};
        if (!page["readable"].toBool())
            return tr("The message does not say that the page is readable.");
        if (needs == WidgetProbe::Needs::Acting && !page["actionable"].toBool())
            return tr("The message does not say that the page is actionable.");
        if (m_server.hasWidgetLeft())
            return tr("The widget has closed its socket.");
        if (m_server.silences() >= mostSilences)
            return tr("The widget has stopped replying.");
        return {};
    }

    void runProbes(const QList<WidgetProbe>& probes, const QString& obstacleToAll = {})
    {
        for (const WidgetProbe& probe : probes) {
            if (m_progress)
                m_progress(m_report.outcomes.size(), firstTurnProbes().size() + secondTurnProbes().size());
            // A step may do harm, so one whose rule is ignored is not sent.
            const bool isSkipped = probe.needs == WidgetProbe::Needs::Acting && m_gate.ignored.contains(probe.name);
            const QString obstacle = obstacleToAll.isEmpty() ? obstacleTo(probe.needs) : obstacleToAll;
            const qint64 firstFrame = m_logbook.frameCount();
            const bool canRun = obstacle.isEmpty() && !isSkipped && !isCancelled();
            const Judgement judgement = canRun ? probe.run(m_trial) : Judgement{Grade::NotExercised, obstacle};

            CheckResult outcome{probe.name, Probe::tr(probe.demand), judgement.verdict};
            outcome.note(judgement.detail);
            if (probe.needs == WidgetProbe::Needs::Message)
                noteFrames(outcome, m_messageFrame, m_messageFrame + 1);
            else
                noteFrames(outcome, firstFrame, m_logbook.frameCount());
            m_report.outcomes.append(outcome);
        }
    }

    const WidgetCheck& m_check;
    const Gate& m_gate;
    const StepCounter& m_progress;
    Logbook& m_logbook;
    PlayedServer m_server;
    WidgetTrial m_trial;
    Report m_report;
    qint64 m_messageFrame = 0;
};

} // namespace

Result<Report> checkWidget(const WidgetCheck& check, const Gate& gate, const StepCounter& progress)
{
    if (const Result<void> valid = gate.validate(widgetRuleNames()); !valid)
        return valid.error();
    transport::DirectDialer neverDials;
    const auto logbook = Logbook::open(neverDials, check.tracePath, "check --widget", check.dialect);
    if (!logbook)
        return logbook.error();
    return WidgetExaminer(check, gate, progress, **logbook).run();
}

} // namespace drawbridge::conformance
