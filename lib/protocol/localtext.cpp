#include "lib/protocol/localtext.h"

#include <QLocale>

namespace drawbridge {

Mismatch fromJson(const Json& json, LocalText& out, Keys keys)
{
    out = {};
    if (!json.isObject())
        return codec::read(json, out.text, keys);
    for (const Json::Member& member : json.members()) {
        const QString language = member.key.toLower();
        if (keys == Keys::Strict && QLocale::codeToLanguage(language) == QLocale::AnyLanguage)
            return DecodeError{{member.key}, Phrase::translate("LocalText", "is not a language's code, such as en")};
        QString words;
        if (Mismatch mismatch = codec::read(member.value, words, keys))
            return codec::within(member.key, std::move(mismatch));
        if (words.isEmpty())
            continue;
        out.byLanguage.insert(language, words);
        if (out.text.isEmpty() || language == u"en")
            out.text = words;
    }
    return {};
}

Json toJson(const LocalText& words)
{
    if (words.byLanguage.isEmpty())
        return words.text;
    // The text for other readers goes first, so that it is read back as that.
    Json object;
    object.set(words.byLanguage.key(words.text), words.text);
    for (auto each = words.byLanguage.begin(); each != words.byLanguage.end(); ++each)
        object.set(each.key(), each.value());
    return object;
}

} // namespace drawbridge
