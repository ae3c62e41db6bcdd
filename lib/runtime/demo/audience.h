#pragma once

#include "lib/protocol/localtext.h"

namespace drawbridge::demo {

/// The code of the language that captions are shown in, which is the window's.
QString audienceLanguage();
/// `otherwise` stands in for words that were not given.
QString forAudience(const LocalText& words, const QString& otherwise = {});

} // namespace drawbridge::demo
