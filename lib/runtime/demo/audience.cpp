#include "lib/runtime/demo/audience.h"

#include "lib/base/core/reader.h"

namespace drawbridge::demo {

QString audienceLanguage()
{
    const QString code = ReaderLanguage::code();
    return ReaderLanguage::codes().contains(code) ? code : QStringLiteral("en");
}

QString forAudience(const LocalText& words, const QString& otherwise)
{
    return words.isEmpty() ? otherwise : words.in(audienceLanguage());
}

} // namespace drawbridge::demo
