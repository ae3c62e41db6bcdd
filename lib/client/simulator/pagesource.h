#pragma once

// Wherever a page file may be named, so may the address of a real page.

#include "lib/base/core/clock.h"
#include "lib/client/simulator/bridgedpage.h"

namespace drawbridge::client {

using PageSource = std::variant<page::Description, QUrl>;

/// `page` is an http, https or file address, or else the path of a page file, which is read.
Result<PageSource> loadPageSource(const QString& page);

/// A page that nobody watches. The clock must keep real time, and outlive it.
std::unique_ptr<BridgedPage> openPage(const PageSource& source, Clock& clock);

/// As BridgedPage::look(), in an event loop of its own. False when the page has a problem, or the thread is
/// interrupted.
bool lookAndWait(BridgedPage& page);

} // namespace drawbridge::client
