#pragma once

// What the commands that test a server have in common.

#include "lib/client/conformance/report.h"
#include "lib/client/conformance/target.h"

#include <QCommandLineParser>

namespace drawbridge::app {

/// Adds the URL, as the last positional argument, and the options that go with it.
void addTargetOptions(QCommandLineParser& parser);
/// The value of an option that takes seconds.
Result<Millis> readSeconds(const QCommandLineParser& parser, const QString& option);
Result<conformance::Target> readTarget(const QCommandLineParser& parser);

/// Prints the report, writes --junit, and gives the exit status.
int concludeWith(const Result<conformance::Report>& report, const QCommandLineParser& parser);

} // namespace drawbridge::app
