#pragma once

#include "lib/server/store/records.h"

#include <QObject>
#include <functional>

namespace drawbridge::engine {

constexpr qint64 maxFileBytes = 20 << 20;
constexpr qint64 maxFileBytesPerMessage = 2 * maxFileBytes;

/// Whether models take a file of this type as it is. They are given any other as text.
bool isImageOrPdf(const QString& mimeType);
/// Decoded by its byte order mark, the charset in `contentType`, or else as UTF-8. Nothing for what is not such text.
std::optional<QString> textOfFile(const QString& contentType, const QByteArray& content);

/// Reads a data: URL, or fetches an http(s) one if it and each redirect name one of `hosts` (as host or host:port).
/// Text comes back as UTF-8, and a file that no model can be given is an error.
/// `done` is called once, now or later, unless `context` is destroyed first.
void fetchFile(const QString& url, const QStringList& hosts, const QList<store::Attachment>& alreadyRead,
               QObject* context, std::function<void(const Result<store::Attachment>&)> done);

} // namespace drawbridge::engine
