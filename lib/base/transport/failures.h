#pragma once

#include <QString>

class QAbstractSocket;
class QUrl;

namespace drawbridge::transport {

/// As "example.com:443". It names a server in a message without the credentials that a URL may hold.
QString hostAndPort(const QUrl& url);

/// Why `socket` did not get through to `url`, and what to try, in plain words.
QString describeFailure(const QAbstractSocket& socket, const QUrl& url);
QString describeSilence(const QUrl& url);

} // namespace drawbridge::transport
