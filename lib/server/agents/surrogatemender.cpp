#include "lib/server/agents/surrogatemender.h"

#include <QRegularExpression>

namespace drawbridge::agents {

QByteArray SurrogateMender::mend(const QByteArray& json)
{
    const std::string_view bytes(json.constData(), json.size());
    const bool hasAHalf = bytes.find("\\ud") != std::string_view::npos || bytes.find("\\uD") != std::string_view::npos;
    if (!hasAHalf)
        return json;
    static const QRegularExpression beforeSecondHalf(R"((?<=")(?=\\u[dD][c-fC-F]))");
    // An even run of backslashes is text, and is passed over.
    static const QRegularExpression firstHalf(R"(\\\\(*SKIP)(*FAIL)|\\u[dD][89abAB]\w\w(?="))");
    // Latin-1 takes every byte there and back unchanged.
    QString text = QString::fromLatin1(json);
    if (text.contains(beforeSecondHalf)) {
        text.replace(beforeSecondHalf, QString::fromLatin1(m_firstHalf));
        m_firstHalf.clear();
    }
    if (const QRegularExpressionMatch match = firstHalf.match(text); match.hasMatch())
        m_firstHalf = match.captured().toLatin1();
    return text.remove(firstHalf).toLatin1();
}

} // namespace drawbridge::agents
