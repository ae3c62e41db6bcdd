#pragma once

// What the commands that give, list and use operators' tokens have in common.

#include "lib/base/core/result.h"
#include "lib/protocol/operators/invitation.h"
#include "lib/server/endpoints/tokens.h"

#include <QCommandLineParser>
#include <chrono>

namespace drawbridge::app {

/// The value of an option that counts `unit`s; an error unless it is a whole number of them, up to ten years.
Result<std::chrono::seconds> lifetimeOption(const QCommandLineParser& parser, const QString& name,
                                            std::chrono::seconds unit);

/// Signs a token with the data folder's secret. `claims` needs no times. An operator is also entered in its store, if
/// it has one.
Result<QString> issueToken(const QString& dataFolder, server::Claims claims, std::chrono::seconds lifetime);

/// An address or an invitation, with the token of --token, else the invitation's own, else that of the environment.
Result<operators::Invitation> invitationFrom(const QCommandLineParser& parser, const QString& address);

void addGroupOption(QCommandLineParser& parser);
Result<QStringList> groupsOption(const QCommandLineParser& parser);

} // namespace drawbridge::app
