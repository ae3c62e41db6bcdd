#include "lib/server/agents/languagewatch.h"

#include <cstdio>
// CLD2's header needs FILE to be declared before it.
#include <cld2/public/compact_lang_det.h>

namespace drawbridge::agents {
namespace {

constexpr qsizetype leastToDetect = 24;
constexpr qsizetype mostToDetect = 4096;

} // namespace

QByteArray LanguageWatch::add(QByteArrayView utf8)
{
    if (m_text.size() < mostToDetect)
        m_text.append(utf8);
    if (m_text.size() < m_nextLook)
        return {};
    m_nextLook = 2 * m_text.size();
    return finish();
}

QByteArray LanguageWatch::finish()
{
    if (m_text.size() < leastToDetect)
        return {};
    bool reliable = false;
    const CLD2::Language language =
        CLD2::DetectLanguage(m_text.constData(), static_cast<int>(m_text.size()), true, &reliable);
    QByteArray code = QByteArray(CLD2::LanguageCode(language)).split('-').first();
    if (code == "iw")
        code = "he";
    if (!reliable || language == CLD2::UNKNOWN_LANGUAGE || code == m_language)
        return {};
    return m_language = code;
}

} // namespace drawbridge::agents
