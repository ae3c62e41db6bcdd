#include "app/visitgate.h"

#include "app/command.h"
#include "app/gateoptions.h"
#include "lib/base/files/yamlfile.h"

namespace drawbridge::app {

using conformance::Expectations;
using conformance::VisitWatch;

void VisitGate::addOptions(QCommandLineParser& parser)
{
    parser.addOption({"expect", tr("Fail unless the answers and the page end as this file says."), "FILE"});
    addGateOptions(parser, tr("Also fail on a failed step, an error, a time-out or a finding of lint."));
    addJUnitOption(parser);
    addKeepingOption(parser);
}

VisitGate::VisitGate(const QCommandLineParser& parser) : m_parser(parser), m_gate(readGate(parser)) {}

Result<void> VisitGate::open(Protocol protocol, const widget::Dialect& dialect)
{
    if (!m_gate.strict && !(m_gate.required + m_gate.ignored).isEmpty())
        return Error{tr("--require and --ignore need --strict.")};
    const QStringList rules = VisitWatch::ruleNames() + Expectations::ruleNames() + conformance::lintRuleNames();
    if (const Result<void> valid = m_gate.validate(rules); !valid)
        return valid;
    if (const Result<void> read = readExpectations(protocol); !read)
        return read;

    if (!m_gate.strict && !m_parser.isSet("expect") && !m_parser.isSet("data"))
        return {};
    auto logbook = conformance::Logbook::open(m_dialer, pathForTrace(m_parser), "simulate", dialect);
    if (!logbook)
        return logbook.error();
    m_logbook = std::move(*logbook);
    return {};
}

Result<void> VisitGate::readExpectations(Protocol protocol)
{
    if (!m_parser.isSet("expect"))
        return {};
    const QString file = m_parser.value("expect");
    const Result<Expectations> expectations = loadFile<Expectations>(file);
    if (!expectations)
        return expectations.error();
    if (expectations->isAboutPage() && protocol == Protocol::Session)
        return Error{tr("%1: the session protocol has no page, so values and pressed need --key.").arg(file)};
    m_expectations = *expectations;
    return {};
}

transport::Dialer& VisitGate::dialer()
{
    if (m_logbook)
        return *m_logbook;
    return m_dialer;
}

void VisitGate::watch(client::Client& client)
{
    m_watch = std::make_unique<VisitWatch>(client);
}

int VisitGate::conclude(int status, const client::BridgedPage& page)
{
    const bool wasReached = status != BadUsage;
    if (!wasReached || (!m_logbook && !m_parser.isSet("junit")))
        return status;
    conformance::Report report{"simulate", {VisitWatch::turnsOutcome(status == Success)}};
    report.outcomes += m_expectations.judge(m_watch->answers(), page);
    if (m_logbook)
        report.trace = m_logbook->path();
    if (m_gate.strict)
        report.outcomes += m_watch->troubleOutcomes() + conformance::lintOutcomes(m_logbook->finish());
    m_gate.applyTo(report);
    if (report.hasFailed())
        warn(report.failuresText());
    return exitStatusOf(report, m_parser);
}

} // namespace drawbridge::app
