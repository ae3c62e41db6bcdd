#pragma once

#include "lib/model/workspace/suggestion.h"
#include "lib/protocol/dialect/dialect.h"
#include "lib/protocol/protocol.h"
#include "lib/protocol/widget/widget.h"

#include <QUrl>

namespace drawbridge::client {

/// Where a client connects, and whom it plays.
struct Settings {
    QUrl url;
    QString caFile;
    /// When it is empty, no Origin header is sent.
    QString origin;
    QString agentCode;
    /// The server's own words, which the client reads and speaks.
    widget::Dialect dialect;

    // For /v2/ws.
    QString token;

    // For /ws.
    QString key;
    QString widgetCode;
    /// When it is empty, the page's language is sent.
    QString language;
    /// Sent as session_id.
    QString visitorId;
    QString userToken;
    widget::Visitor visitor;
    bool readable = true;
    bool actionable = true;
    /// When it is absent, the page's policy is sent.
    std::optional<widget::SubmitPolicy> submitPolicy;
    bool spoken = false;
    /// Whether to ask for teasers.
    bool ticks = false;

    /// Whether a socket opened with `other` serves these settings too.
    bool sharesSocketWith(const Settings& other) const;
};

/// A message, and the settings that differ for it alone. A setting that is empty here stays as it is.
struct Outgoing {
    QString text;
    /// URLs, for /v2/ws.
    QStringList attachments;
    QString key;
    QString token;
    QString origin;
    QString widgetCode;
    QString agentCode;
    QString language;
    bool spoken = false;
    /// Goes out as it stands, in place of the frame that would carry `text`.
    QByteArray frame;

    static Outgoing from(const workspace::Suggestion& suggestion);
    Settings appliedTo(Settings settings) const;
};

/// The usual path of the protocol's socket.
QString pathOf(Protocol protocol);
/// The socket's URL for an address as people paste it: http(s) becomes ws(s), and no path becomes the protocol's.
/// An address of the session protocol over HTTP stays as it is.
Result<QUrl> socketUrl(const QString& address, Protocol protocol);

/// Whether a link may be followed: only http and https.
bool isWebUrl(const QUrl& url);

constexpr qint64 maxAttachmentBytes = 2 << 20;
/// A local file as a data: URL.
Result<QString> attachmentUrl(const QString& path);
/// A few words for an attachment's URL, however long that is.
QString attachmentName(const QString& url);

} // namespace drawbridge::client
