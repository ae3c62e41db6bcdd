#pragma once

#include "lib/base/core/result.h"

#include <QUrl>

namespace drawbridge::browser {

/// Whether the name of a page is meant as an http, https or file address, and not as the path of a page file.
bool isAddress(const QString& page);

/// The URL of such an address, or why it cannot be opened.
Result<QUrl> readAddress(const QString& address);

/// The same for what a person types into an address bar, who may leave the scheme out.
Result<QUrl> readTypedAddress(const QString& typed);

/// Without the user, the query and the fragment, any of which may hold a credential.
QString withoutSecrets(const QUrl& address);

} // namespace drawbridge::browser
