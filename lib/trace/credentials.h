#pragma once

// How a credential is told from other text. Where to look for one is the Masker's business.

#include <QByteArrayView>
#include <QList>
#include <QString>

namespace drawbridge::trace {

/// A credential within some text.
struct Secret {
    /// Says which one it is, within its frame.
    QString name;
    QByteArrayView text;
    /// What stands in its place.
    QByteArrayView mask = R"("***")";
};

/// Narrower than for a header or a query parameter, as a tool's `key`, `signature` or `page_token` is ordinary data.
bool namesSecretMember(const QString& name);
/// Adds the credentials in a URL, which may be spelled as within a JSON string.
void findSecretsInUrl(QByteArrayView url, QList<Secret>& secrets);
/// For text that is no JSON object: any quoted token and, in what looks like a bridge frame, any quoted value.
QList<Secret> secretsInBroken(QByteArrayView text);

/// The text with each secret, in order, replaced by its mask.
QByteArray withMasks(QByteArrayView text, const QList<Secret>& secrets);
QString maskedUrl(const QString& url);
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
