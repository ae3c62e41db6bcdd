#pragma once

#include "lib/client/conformance/expectations.h"
#include "lib/client/conformance/gate.h"
#include "lib/client/conformance/logbook.h"
#include "lib/client/conformance/visitwatch.h"

#include <QCommandLineParser>

namespace drawbridge::app {

/// Makes a gate of `simulate`: --strict, --expect and the options that go with them. It must outlive the client.
class VisitGate
{
    Q_DECLARE_TR_FUNCTIONS(Simulate)
public:
    static void addOptions(QCommandLineParser& parser);

    explicit VisitGate(const QCommandLineParser& parser);

    /// Reads the options, and begins the recording if they call for one.
    Result<void> open(Protocol protocol, const widget::Dialect& dialect);
    transport::Dialer& dialer();
    void watch(client::Client& client);
    /// Prints what failed, and gives the exit status of a visit that would otherwise end with `status`.
    int conclude(int status, const client::BridgedPage& page);

private:
    Result<void> readExpectations(Protocol protocol);

    const QCommandLineParser& m_parser;
    conformance::Gate m_gate;
    conformance::Expectations m_expectations;
    transport::DirectDialer m_dialer;
    std::unique_ptr<conformance::Logbook> m_logbook;
    std::unique_ptr<conformance::VisitWatch> m_watch;
};

} // namespace drawbridge::app
