#pragma once

// Finds credentials in the text of frames and handshakes. Where to look for one is the Masker's business.

#include "lib/protocol/credentials.h"

namespace drawbridge::trace {

using credentials::findSecretsInUrl;
using credentials::maskedUrl;
using credentials::namesSecretMember;
using credentials::Secret;
using credentials::withMasks;

/// For text that is no JSON object: any quoted token and, in what looks like a bridge frame, any quoted value.
/// `valueKeys` are a dialect's further names for a value.
QList<Secret> secretsInBroken(QByteArrayView text, const QStringList& valueKeys);

QString maskedSubprotocols(const QString& offered);
QString maskedHeader(const QString& name, const QString& value);

/// Finds the members that are named like credentials, at any depth, in JSON that may come in pieces.
class MemberScanner
{
public:
    /// With Quoted, each piece is what stands between the quotes of a JSON string.
    enum class Spelling { Plain, Quoted };

    explicit MemberScanner(Spelling spelling = Spelling::Quoted) : m_spelling(spelling) {}

    /// The masked pieces, put together, are valid JSON if the pieces were.
    void scan(QByteArrayView piece, QList<Secret>& secrets);

private:
    enum class Phase { Outside, AfterColon, InSecret };

    /// True for a character of a secret.
    bool take(char character);

    Spelling m_spelling;
    Phase m_phase = Phase::Outside;
    bool m_inString = false;
    bool m_escaped = false;
    /// Within the secret.
    qsizetype m_depth = 0;
    /// The end of the latest string outside a secret.
    QByteArray m_name;
};

} // namespace drawbridge::trace
