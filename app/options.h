#pragma once

#include "lib/base/core/result.h"
#include "lib/protocol/dialect/dialect.h"

#include <QCommandLineParser>

namespace drawbridge::host {
struct TracingOptions;
}

namespace drawbridge::app {

// Options that several commands share. Each add…() comes before parseArguments(), and its readers after.

/// --workspace and --data.
void addDataOptions(QCommandLineParser& parser);
/// Exits with BadUsage when the workspace has moved and its user must choose.
QString dataFolder(const QCommandLineParser& parser);

/// --port.
void addPortOption(QCommandLineParser& parser);
/// Exits with BadUsage when --port is given and is no port number.
std::optional<quint16> port(const QCommandLineParser& parser);

/// --keep-secrets and --faults.
void addTracingOptions(QCommandLineParser& parser);
host::TracingOptions tracingOptions(const QCommandLineParser& parser, const QString& title);

/// --token and --ca.
void addClientOptions(QCommandLineParser& parser);
/// From --token, else from DRAWBRIDGE_TOKEN.
QString token(const QCommandLineParser& parser);

/// --workspace, for a command that takes only its dialect.
void addDialectOption(QCommandLineParser& parser);
/// The dialect of --workspace; empty without that option.
Result<widget::Dialect> workspaceDialect(const QCommandLineParser& parser);

} // namespace drawbridge::app
