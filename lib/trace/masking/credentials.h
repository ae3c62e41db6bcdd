#pragma once

// Finds credentials in the text of frames and handshakes. Where to look for one is the Masker's business.

#include "lib/protocol/memberscanner.h"

namespace drawbridge::trace {

using credentials::findSecretsInUrl;
using credentials::maskedUrl;
using credentials::MemberScanner;
using credentials::namesSecretMember;
using credentials::Secret;
using credentials::withMasks;

/// For text that is no JSON object: any quoted token and, in what looks like a bridge frame, any quoted value.
/// `valueKeys` are a dialect's further names for a value.
QList<Secret> secretsInBroken(QByteArrayView text, const QStringList& valueKeys);

QString maskedSubprotocols(const QString& offered);
QString maskedHeader(const QString& name, const QString& value);

} // namespace drawbridge::trace
