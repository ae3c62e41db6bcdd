#pragma once

// What the commands that serve as gates in CI have in common.

#include "lib/client/conformance/gate.h"

#include <QCommandLineParser>

namespace drawbridge::app {

/// --junit.
void addJUnitOption(QCommandLineParser& parser);
/// Writes --junit if it was given, and gives the exit status.
int exitStatusOf(const conformance::Report& report, const QCommandLineParser& parser);

/// --require, --ignore and --strict.
void addGateOptions(QCommandLineParser& parser, const QString& whatStrictDoes = {});
conformance::Gate readGate(const QCommandLineParser& parser);

/// --data, for a command that records its own frames.
void addKeepingOption(QCommandLineParser& parser);
/// A new path in --data, or else in the user's cache. Exits with BadUsage when --data cannot be written.
QString pathForTrace(const QCommandLineParser& parser);

} // namespace drawbridge::app
