#pragma once

// How a credential is told from other text. The trace and the store share these rules, so neither keeps what the other
// hides.

#include "lib/base/json/json.h"

namespace drawbridge::credentials {

/// What stands in a credential's place.
inline constexpr char maskedText[] = "***";

/// A credential within some text.
struct Secret {
    /// Says which one it is, within its frame.
    QString name;
    QByteArrayView text;
    /// What stands in its place.
    QByteArrayView mask = R"("***")";
};

/// Of a JSON member. This is narrower than for a header, as a tool's `key`, `signature` or `page_token` is ordinary
/// data.
bool namesSecretMember(const QString& name);
/// Whether a page field's id, name, label or autocomplete reads like a password or a card's details.
bool namesSecretField(const QString& name);
bool isSecretHeader(const QString& name, const QString& value);

/// Adds the credentials in a URL, which may be spelled as within a JSON string.
void findSecretsInUrl(QByteArrayView url, QList<Secret>& secrets);
/// The same for each link in prose or in JSON text.
void findSecretsInLinks(QByteArrayView text, QList<Secret>& secrets);
/// Those of the links, and the members of any JSON that stands in the text, whole or not. They come in order.
void findSecretsInText(QByteArrayView text, QList<Secret>& secrets);
/// Puts secrets in the order of their text, and drops each that starts within another.
void putInOrder(QList<Secret>& secrets);
/// The text with each secret, in order, replaced by its mask.
QByteArray withMasks(QByteArrayView text, const QList<Secret>& secrets);

QString maskedUrl(const QString& url);
/// Masks what findSecretsInText() finds. Text that is a JSON object or list is masked as masked() does.
QString maskedInText(const QString& text);
/// Masks, at any depth, the members that are named like credentials and what maskedInText() finds in strings. A member
/// that is null, empty, true or false stays. A value with no credential comes back equal.
Json masked(const Json& value);

} // namespace drawbridge::credentials
