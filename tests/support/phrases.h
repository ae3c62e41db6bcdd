#pragma once

// Phrases for the scripts of dialogue.h.

#include <QString>

namespace drawbridge::phrases {

inline const QString answer = " lang token done ";
inline const QString turn = " start" + answer;
inline const QString signedIn = "connected auth auth_ok ";
inline const QString begun = signedIn + "chat subscribed message_start ";
inline const QString ending = " message_delta message_stop ";

inline QString block(int index, const QString& type = "text", const QString& delta = "{'type':'text_delta','text':'x'}")
{
    const QString head = QString("{'index':%1").arg(index);
    return " content_block_start" + head + ",'content_block':{'type':'" + type + "'}} " +
           (delta.isEmpty() ? QString() : "content_block_delta" + head + ",'delta':" + delta + "} ") +
           "content_block_stop" + head + "} ";
}

/// Marks a phrase's first frame.
inline QString marking(const QString& phrase)
{
    return " !" + phrase.trimmed() + ' ';
}

inline QString input(const QString& id, const QString& value = {}, const QString& more = {})
{
    return "{'id':'" + id + "','kind':'input','label':'L','value':'" + value + "'" + more + "}";
}

inline QString cell(const QString& id, int row, const QString& value = {})
{
    return input(id, value, QString(",'list':'items','row':%1,'field':'qty'").arg(row));
}

/// A reading of the page. With `marked`, its reply is.
inline QString scan(const QString& elements, bool marked = false)
{
    return QString(" page_elements_request %1page_elements{'elements':[%2]} ").arg(marked ? "!" : "", elements);
}

inline QString fill(const QString& target, const QString& value)
{
    return "page_do{'steps':[{'op':'fill','target':'" + target + "','value':'" + value + "'}]} ";
}

inline QString click(const QString& target)
{
    return "page_do{'steps':[{'op':'click','target':'" + target + "'}]} ";
}

} // namespace drawbridge::phrases
