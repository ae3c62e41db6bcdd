#pragma once

#include "lib/base/core/clock.h"
#include "lib/protocol/dialect/dialect.h"
#include "lib/protocol/frametype.h"

#include <QUrl>

namespace drawbridge::conformance {

/// The server under test, and how to get in.
struct Target {
    /// Without a path, each protocol's usual socket is used.
    QUrl url;
    /// For the widget protocol.
    QString key;
    QString userToken;
    /// For the session protocol.
    QString token;
    std::optional<QString> origin;
    QString caFile;

    /// The longest silence within an answer. A whole answer may take ten times as long.
    Millis timeout{30'000};
    /// How long to listen for a frame that must not come.
    Millis quiet{250};

    /// The server's own words, which are spoken to it, and which its frames are read and masked by.
    widget::Dialect dialect;
    /// Where a check or a visit keeps its recording; empty for nowhere.
    QString tracePath;

    /// Whether the address is that of the session protocol over HTTP.
    bool isOverHttp() const;
    bool hasPath() const { return url.path().size() > 1; }
    /// Where to connect. If `url` has no path, it gets `path`, which is percent-encoded, or else the protocol's usual
    /// one.
    QUrl urlFor(Protocol protocol, const QString& path = {}) const;
    /// `url` without what may be a credential.
    QString name() const { return url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::FullyEncoded); }
    /// How long to wait for an answer that needs no model.
    Millis promptly() const { return std::min(timeout, Millis(5000)); }
};

/// Is told how many of the steps are done.
using StepCounter = std::function<void(qsizetype done, qsizetype total)>;

} // namespace drawbridge::conformance
