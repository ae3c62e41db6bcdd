#include "lib/protocol/dialect/usualnames.h"

#include <algorithm>

namespace drawbridge::widget {
namespace {

/// Each text is a list with spaces between.
struct UsualNames {
    /// Empty for every shape that has the field.
    const char* shapes;
    const char* field;
    const char* names;
};

constexpr UsualNames usualNameTable[] = {
    {"element", "id", "ref uid eid elementid handle key nodeid selector index"},
    {"element", "kind", "role control controltype elementtype widget type tag tagname"},
    {"element", "label", "name caption title arialabel accessiblename text"},
    {"element result", "value", "val currentvalue current readback actual got now content text"},
    {"element", "section", "sectionid group region"},
    {"element", "in_view", "visible inviewport onscreen"},
    {"element step", "checked", "ticked selected on state"},
    {"element result", "options", "choices items"},
    {"element", "submit", "submits sends submitsform"},
    {"element", "sensitive", "secret private masked"},
    {"element", "required", "mandatory"},
    {"element", "error", "validationmessage errormessage"},
    {"option", "value", "id key val"},
    {"option", "label", "text name title"},
    {"step", "op", "action do verb command cmd operation type kind"},
    {"step result action", "target", "ref elementid element el id uid handle key selector"},
    {"step", "value", "text input val with content option"},
    {"result", "ok", "success succeeded applied done status outcome state result"},
    {"result", "reason", "error code why cause message"},
    {"source nav_suggestion action", "url", "href link uri route path to"},
    {"source", "title", "label name text caption"},
    {"nav_suggestion action", "label", "title name text caption"},
    {"action", "kind", "type action op"},
    {"action", "confirm", "needsconfirm needsconfirmation requiresconfirm requiresconfirmation held hold ask pending"},
    {"error terminal_error", "code", "errorcode"},
    {"error terminal_error", "message", "msg detail description reason text error"},
    {"", "approval_key", "approvalid approvalrequestid requestid key id"},
    {"approval_request", "actions", "actionrequests toolcalls calls tools requests"},
    {"requested_action tool_use", "name", "tool toolname action"},
    {"requested_action decision", "args", "arguments input params parameters editedargs"},
    {"tool_use", "id", "tooluseid toolcallid callid"},
    {"tool_use", "input", "args arguments params parameters"},
    {"", "tool_use_id", "toolcallid callid id"},
    {"tool_result", "tool_name", "name tool"},
    {"tool_result tool_result_delta", "content", "result output text"},
    {"decision", "type", "decision action verdict kind"},
    {"decision", "message", "reason comment text"},
    {"push_message", "message", "text content"},
    {"auth_ok", "user_id", "user sub uid"},
};

struct UsualWords {
    const char* shape;
    const char* field;
    /// As JSON.
    const char* ours;
    const char* words;
};

constexpr UsualWords usualWordTable[] = {
    {"element", "kind", "\"input\"", "textbox textfield textinput field searchbox spinbutton email number tel"},
    {"element", "kind", "\"textarea\"", "multiline"},
    {"element", "kind", "\"select\"", "combobox dropdown listbox picker choice"},
    {"element", "kind", "\"radio\"", "radiogroup radiobutton"},
    {"element", "kind", "\"checkbox\"", "check switch toggle tickbox"},
    {"element", "kind", "\"button\"", "btn tab menuitem option"},
    {"element", "kind", "\"link\"", "a anchor"},
    {"element", "kind", "\"text\"", "heading paragraph statictext static"},
    {"element", "kind", "\"list\"", "table grid"},
    {"element", "kind", "\"dialog\"", "modal alertdialog"},
    {"element", "kind", "\"section\"", "region group form"},
    {"element", "kind", "\"password\"", "secret"},
    {"element", "kind", "\"submit\"", "submitbutton"},
    {"element", "checked", "true", "checked on yes ticked"},
    {"element", "checked", "false", "unchecked off no"},
    {"step", "op", "\"fill\"", "type input set setvalue settext write typetext entertext"},
    {"step", "op", "\"select\"", "choose pick selectoption"},
    {"step", "op", "\"check\"", "tick toggle setchecked"},
    {"step", "op", "\"click\"", "press tap activate push"},
    {"result", "ok", "true", "ok done success succeeded applied completed passed"},
    {"result", "ok", "false", "failed fail failure error rejected skipped notfound missing blocked"},
    {"action", "kind", "\"navigate\"", "link goto open redirect nav openurl"},
    {"action", "kind", "\"press\"", "click submit tap"},
    {"decision", "type", "\"approve\"", "approved accept accepted allow yes"},
    {"decision", "type", "\"reject\"", "rejected deny denied decline no"},
    {"decision", "type", "\"edit\"", "edited modify"},
    {"decision", "type", "\"respond\"", "response reply answer"},
};

QStringList wordsIn(const char* list)
{
    return QString::fromLatin1(list).split(u' ', Qt::SkipEmptyParts);
}

} // namespace

QStringList usualNames(const QString& shape, const QString& field)
{
    QStringList names{plainName(field)};
    for (const UsualNames& row : usualNameTable) {
        if (field == QLatin1String(row.field) && (*row.shapes == '\0' || wordsIn(row.shapes).contains(shape)))
            names += wordsIn(row.names);
    }
    return names;
}

Json usualMeaning(const QString& shape, const QString& field, const QString& word)
{
    const QString plain = plainName(word);
    for (const UsualWords& row : usualWordTable) {
        if (shape != QLatin1String(row.shape) || field != QLatin1String(row.field))
            continue;
        Json ours = *Json::parse(row.ours);
        if (plain == ours.text() || wordsIn(row.words).contains(plain))
            return ours;
    }
    return {};
}

QString plainName(const QString& name)
{
    return name.toLower().remove(u'_').remove(u'-').remove(u' ');
}

QString usualText(const Json& object, const QString& shape, const QString& field)
{
    for (const QString& name : usualNames(shape, field)) {
        for (const Json::Member& member : object.members()) {
            const bool hasWords = member.value.isNumber() || !member.value.string().trimmed().isEmpty();
            if (hasWords && plainName(member.key) == name)
                return member.value.text();
        }
    }
    return {};
}

QString shownWhole(const Json& value)
{
    constexpr qsizetype longest = 1000;
    const QString text = value.text();
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

ErrorWords readError(const Json& error)
{
    ErrorWords words;
    const Json& inner = error["error"];
    for (const Json* part : {&error, &inner, &error["detail"], &error["data"]}) {
        if (words.code.isEmpty())
            words.code = usualText(*part, "error", "code");
        if (words.message.isEmpty())
            words.message = usualText(*part, "error", "message");
    }
    if (words.code.isEmpty())
        words.code = inner["type"].string();
    const auto isOfOurShape = [](const Json::Member& member) {
        static const QStringList ours{"type", "code", "message", "session_id"};
        return ours.contains(member.key) && !member.value.isObject() && !member.value.isArray();
    };
    // An empty message is the server's choice, as for `declined`.
    const bool hasMessage = !words.message.isEmpty() || error["message"].isString();
    if (!hasMessage && !std::ranges::all_of(error.members(), isOfOurShape))
        words.message = shownWhole(error);
    return words;
}

} // namespace drawbridge::widget
