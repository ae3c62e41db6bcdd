#include "lib/base/core/phrase.h"

#include "lib/base/core/reader.h"

namespace drawbridge {

Phrase Phrase::translate(const char* context, const char* text)
{
    return {QString::fromUtf8(text), ReaderLanguage::translate(context, text)};
}

Phrase Phrase::arg(const Phrase& first) const
{
    return {english.arg(first.english), translated.arg(first.translated)};
}

Phrase Phrase::arg(const Phrase& first, const Phrase& second) const
{
    return {english.arg(first.english, second.english), translated.arg(first.translated, second.translated)};
}

} // namespace drawbridge
