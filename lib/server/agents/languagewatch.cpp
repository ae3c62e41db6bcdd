#include "lib/server/agents/languagewatch.h"

#include "lib/base/core/footprint.h"

#include <cstdio>
// CLD2's header needs FILE to be declared before it.
#include <cld2/public/compact_lang_det.h>

namespace drawbridge::agents {
namespace {

constexpr qsizetype leastBytesToDetect = 24;
constexpr qsizetype bytesOfALongReply = 2048;
constexpr qsizetype mostBytesToDetect = 4096;

} // namespace

QByteArray LanguageWatch::add(QByteArrayView utf8)
{
    Footprint::noteEndOf(m_text);
    if (m_text.size() < mostBytesToDetect)
        m_text.append(utf8);
    if (m_text.size() < m_sizeOfNextLook)
        return {};
    m_sizeOfNextLook = 4 * m_text.size();
    return detect();
}

QByteArray LanguageWatch::finish()
{
    return m_text.size() < bytesOfALongReply ? detect() : QByteArray();
}

QByteArray LanguageWatch::detect()
{
    if (m_text.size() < leastBytesToDetect)
        return {};
    constexpr bool isPlainText = true;
    bool reliable = false;
    const CLD2::Language language =
        CLD2::DetectLanguage(m_text.constData(), static_cast<int>(m_text.size()), isPlainText, &reliable);
    QByteArray code = QByteArray(CLD2::LanguageCode(language)).split('-').first();
    // CLD2 still uses the withdrawn code for Hebrew.
    if (code == "iw")
        code = "he";
    if (!reliable || language == CLD2::UNKNOWN_LANGUAGE || code == m_language)
        return {};
    m_language = code;
    return code;
}

} // namespace drawbridge::agents
