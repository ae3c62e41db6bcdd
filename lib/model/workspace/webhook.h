#pragma once

#include "lib/model/workspace/teamspec.h"

#include <QUrl>

namespace drawbridge::workspace {

/// An entry of `notify`, with what it reads from the environment.
struct Webhook {
    QUrl url;
    /// Empty when its posts are not signed.
    QByteArray signingKey;
};

Result<Webhook, DecodeError> webhookOf(const NotifySpec& spec, const QString& workspaceFolder);

} // namespace drawbridge::workspace
