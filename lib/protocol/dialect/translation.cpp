// Puts frames from a dialect into our words, and back.

#include "lib/protocol/dialect/shapes.h"

#include <QSet>
#include <algorithm>

namespace drawbridge::widget {
namespace {

/// Calls `translate` for each object that the shape's inner members hold, and keeps what it gives.
void translateInner(Json& object, const Shape& shape, const Dialect& dialect,
                    Json (*translate)(const Json&, const Shape&, const Dialect&))
{
    for (const Shape::Inner& member : shape.inner) {
        const auto translateOne = [&](const Json& one) {
            const Shape* inner = one.isObject() ? shape.shapeIn(member, one) : nullptr;
            return inner ? translate(one, *inner, dialect) : one;
        };
        const Json& held = object[member.key];
        if (held.isObject()) {
            object.set(member.key, translateOne(held));
        } else if (held.isArray()) {
            Json::Array items = held.items();
            std::ranges::transform(items, items.begin(), translateOne);
            object.set(member.key, std::move(items));
        }
    }
}

void readWord(Json& object, const char* key, const Renames& words)
{
    const Json& held = object[key];
    const auto found = std::ranges::find(words, held.text(), &Rename::theirs);
    if (!held.isNull() && found != words.end())
        object.set(key, found->ours);
}

/// What a mapping makes of a value, less the fields that this shape lacks.
Json::Object fieldsGivenBy(const FieldMapping& mapping, const Json& value, const Shape& shape)
{
    Json::Object given = mapping.values.isEmpty() ? Json::Object{{mapping.ours, value}} : mapping.meaningOf(value);
    if (shape.isOfSession)
        given.removeIf([&](const Json::Member& member) { return !shape.field(member.key); });
    return given;
}

Json::Object readFields(const Json& object, const Shape& shape, const FieldMap& map)
{
    Json::Object members = object.members();
    QList<bool> isOurs(members.size(), false);
    for (const FieldMapping& mapping : map) {
        bool isOwnKey = false;
        for (qsizetype at = 0; at < object.members().size(); ++at) {
            const Json::Member& theirs = object.members()[at];
            if (theirs.key != mapping.theirs)
                continue;
            isOwnKey = true;
            Json::Object given = fieldsGivenBy(mapping, theirs.value, shape);
            if (!given.isEmpty() && !isOurs[at]) {
                members[at] = given.takeFirst();
                isOurs[at] = true;
            }
            members += given;
        }
        const Json inner = isOwnKey || !mapping.theirs.contains(u'.') ? Json() : object.atPath(mapping.theirs);
        if (!inner.isNull())
            members += fieldsGivenBy(mapping, inner, shape);
    }
    isOurs.resize(members.size(), true);

    // The peer may use one of our names for something else, as in {ref: "e1", id: "the DOM's id"}.
    QSet<QString> taken;
    for (qsizetype at = 0; at < members.size(); ++at) {
        if (isOurs[at])
            taken.insert(members[at].key);
    }
    for (qsizetype at = 0; at < members.size(); ++at) {
        if (!isOurs[at] && taken.contains(members[at].key))
            members[at].key.prepend(u"their_");
    }
    return members;
}

Json readObject(const Json& object, const Shape& shape, const Dialect& dialect)
{
    const FieldMap map = shape.mapIn(dialect);
    Json ours = map.isEmpty() ? object : readFields(object, shape, map);
    if (shape.name == u"element")
        readWord(ours, "kind", dialect.kinds);
    else if (shape.name == u"step")
        readWord(ours, "op", dialect.ops);
    translateInner(ours, shape, dialect, readObject);
    return ours;
}

void setAtPath(Json& object, QStringList path, const Json& value)
{
    const QString key = path.takeFirst();
    Json inner = value;
    if (!path.isEmpty()) {
        inner = object[key];
        setAtPath(inner, path, value);
    }
    object.set(key, inner);
}

/// A dialect lists values as text, but `true` and `1` go out as a flag and a number.
Json spokenValue(const QString& text)
{
    const Result<Json> literal = Json::parse(text.toUtf8());
    return literal && (literal->isBool() || literal->isNumber()) ? *literal : Json(text);
}

/// The listed value that says the most about the object, and nothing false. nullptr when there is none.
const ValueMeaning* valueThatFits(const FieldMapping& mapping, const Json& object)
{
    const auto holds = [&](const Json::Member& field) {
        const Json& held = object[field.key];
        // We leave out a flag that is down. Only `checked` means something else by its absence.
        const bool isLeftOut = held.isNull() && field.value == Json(false) && field.key != u"checked";
        return held == field.value || isLeftOut;
    };
    const ValueMeaning* best = nullptr;
    for (const ValueMeaning& value : mapping.values) {
        if (std::ranges::all_of(value.ours, holds) && (!best || value.ours.size() > best->ours.size()))
            best = &value;
    }
    return best;
}

Json speakFields(const Json& object, const FieldMap& map)
{
    QSet<QString> said;
    Json::Object theirs;
    for (const FieldMapping& mapping : map) {
        if (const ValueMeaning* value = valueThatFits(mapping, object)) {
            theirs.append({mapping.theirs, spokenValue(value->theirs)});
            for (const Json::Member& field : value->ours)
                said.insert(field.key);
        } else if (mapping.values.isEmpty() && object.find(mapping.ours) && !said.contains(mapping.ours)) {
            theirs.append({mapping.theirs, object[mapping.ours]});
            said.insert(mapping.ours);
        }
    }
    Json::Object rest = object.members();
    rest.removeIf([&](const Json::Member& member) { return said.contains(member.key); });
    Json spoken = rest;
    for (const Json::Member& member : std::as_const(theirs))
        setAtPath(spoken, member.key.split(u'.'), member.value);
    return spoken;
}

/// True when the peer has a word for `ours`, which the object then holds under `key`.
bool speakWord(Json& object, const char* key, const QString& ours, const Renames& words)
{
    const auto found = std::ranges::find(words, ours, &Rename::ours);
    if (found != words.end())
        object.set(key, found->theirs);
    return found != words.end();
}

void speakKind(Json& element, const Renames& kinds)
{
    if (element["type"].string() == u"password" && speakWord(element, "kind", "password", kinds))
        return;
    if (element["submit"].toBool() && speakWord(element, "kind", "submit", kinds))
        return;
    speakWord(element, "kind", element["kind"].string(), kinds);
}

void speakOp(Json& step, const Renames& ops)
{
    // An agent may name the peer's own op. The guards have judged it by what it means there, so it must stay.
    const QString op = step["op"].string();
    if (std::ranges::find(ops, op, &Rename::theirs) == ops.end())
        speakWord(step, "op", op, ops);
}

Json speakObject(const Json& object, const Shape& shape, const Dialect& dialect)
{
    Json theirs = object;
    translateInner(theirs, shape, dialect, speakObject);
    if (shape.name == u"element")
        speakKind(theirs, dialect.kinds);
    else if (shape.name == u"step")
        speakOp(theirs, dialect.ops);
    const FieldMap map = shape.mapIn(dialect);
    return map.isEmpty() ? theirs : speakFields(theirs, map);
}

QByteArray translateText(const QByteArray& text, const Dialect& dialect, Json (*translate)(const Json&, const Dialect&))
{
    if (dialect.isEmpty())
        return text;
    const Result<Json> frame = Json::parse(text);
    if (!frame)
        return text;
    const Json translated = translate(*frame, dialect);
    return translated == *frame ? text : translated.compact();
}

} // namespace

Json inOurWords(const Json& frame, const Dialect& dialect)
{
    const Shape* shape = dialect.isEmpty() ? nullptr : shapeOfFrame(frame);
    return shape ? readObject(frame, *shape, dialect) : frame;
}

Json inTheirWords(const Json& frame, const Dialect& dialect)
{
    const Shape* shape = dialect.isEmpty() ? nullptr : shapeOfFrame(frame);
    return shape ? speakObject(frame, *shape, dialect) : frame;
}

QByteArray textInOurWords(const QByteArray& frame, const Dialect& dialect)
{
    return translateText(frame, dialect, inOurWords);
}

QByteArray textInTheirWords(const QByteArray& frame, const Dialect& dialect)
{
    return translateText(frame, dialect, inTheirWords);
}

} // namespace drawbridge::widget
