#include "lib/protocol/dialect/itemmembers.h"

#include <QRegularExpression>

namespace drawbridge::widget::members {

Meaning meaningOfOurKey(QAnyStringView key)
{
    using enum Meaning;
    using Key = QLatin1String;
    static constexpr std::pair<Key, Meaning> meanings[] = {{Key("id"), Id},
                                                           {Key("kind"), Kind},
                                                           {Key("label"), Label},
                                                           {Key("section"), Harmless},
                                                           {Key("in_view"), Harmless},
                                                           {Key("value"), Value},
                                                           {Key("target"), Target},
                                                           {Key("op"), Op},
                                                           {Key("ok"), Ok},
                                                           {Key("reason"), Reason},
                                                           {Key("list"), List},
                                                           {Key("row"), Row},
                                                           {Key("field"), Field},
                                                           {Key("submit"), Submit},
                                                           {Key("sensitive"), Sensitive},
                                                           {Key("type"), Type},
                                                           {Key("name"), Hint},
                                                           {Key("autocomplete"), Hint},
                                                           {Key("placeholder"), Hint},
                                                           {Key("checked"), Harmless},
                                                           {Key("options"), Harmless},
                                                           {Key("languages"), Harmless},
                                                           {Key("required"), Harmless},
                                                           {Key("disabled"), Harmless},
                                                           {Key("readonly"), Harmless},
                                                           {Key("error"), Complaint},
                                                           {Key("url"), Harmless},
                                                           {Key("href"), Harmless}};
    for (const auto& [name, meaning] : meanings) {
        if (isWord(key, name))
            return meaning;
    }
    return Unknown;
}

bool isNamedLikeValue(const QString& key)
{
    static const QRegularExpression valueKey("values?$", QRegularExpression::CaseInsensitiveOption);
    return key.contains(valueKey);
}

bool isNamedLikeText(const QString& key)
{
    static const QRegularExpression textKey("^(val|(inner_?)?text|(text_?)?content)$",
                                            QRegularExpression::CaseInsensitiveOption);
    return key.contains(textKey);
}

bool isNamedLikeSecrecyFlag(const QString& key)
{
    static const QRegularExpression secrecyKey("sensitive|secret|passw", QRegularExpression::CaseInsensitiveOption);
    return key.contains(secrecyKey);
}

bool isNamedLikeDescription(const QString& key)
{
    static const QRegularExpression descriptionKey(
        "(id|ref|selector|path|role|tag|kind|type|action|command|verb|method|status|state|result|outcome|code|"
        "title|caption|name|label|hint|group|target)$|^(el|elem|element|node|key|cmd|do|on|at)$",
        QRegularExpression::CaseInsensitiveOption);
    return key.contains(descriptionKey);
}

bool isRaised(const JsonSource& flag)
{
    if (flag.isObject() || flag.isArray())
        return true;
    const Json value = flag.scalar();
    const QString text = value.text();
    return !value.isNull() && !text.isEmpty() && text != u"0" && !isWord(text, "false");
}

QString textOf(const JsonSource& source)
{
    if (source.isObject() || source.isArray())
        return {};
    const Json value = source.scalar();
    return value.isNull() ? QString() : value.text();
}

} // namespace drawbridge::widget::members
