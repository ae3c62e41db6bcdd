// A dialect as a file has it.

#include "lib/protocol/dialect/dialect.h"

#include "lib/protocol/dialect/shapes.h"

#include <QCoreApplication>
#include <algorithm>

namespace drawbridge::widget {
namespace {

constexpr auto speakKey = "speak_to_widgets";

struct DialectWords {
    Q_DECLARE_TR_FUNCTIONS(Dialect)
};

bool isScalar(const Json& value)
{
    return value.isString() || value.isNumber() || value.isBool();
}

Mismatch checkAmong(const Json& word, const QStringList& allowed)
{
    const bool fits = allowed.isEmpty() || allowed.contains(word.string());
    return fits ? Mismatch() : codec::notOneOf(word, allowed);
}

/// Reads the maps of one section. That of `session` is for many shapes at once.
class SectionReader
{
public:
    explicit SectionReader(std::vector<const Shape*> shapes) : m_shapes(std::move(shapes)) {}

    Mismatch read(const Json& section, FieldMap& out) const
    {
        for (const Json::Member& member : section.members()) {
            FieldMapping& mapping = out.emplaceBack(FieldMapping{member.key});
            if (Mismatch mismatch = readMapping(member.value, mapping))
                return codec::within(member.key, std::move(mismatch));
        }
        return {};
    }

private:
    Mismatch readMapping(const Json& json, FieldMapping& out) const
    {
        if (!json.isObject()) {
            out.ours = json.string();
            return checkField(json);
        }
        if (json.members().isEmpty())
            return DecodeError{{}, DialectWords::tr("must name a field, or say what each value means")};
        for (const Json::Member& value : json.members()) {
            if (Mismatch mismatch = checkMeaning(value.value))
                return codec::within(value.key, std::move(mismatch));
            out.values.append({value.key, value.value.members()});
        }
        return {};
    }

    Mismatch checkField(const Json& name) const
    {
        QStringList names;
        for (const Shape* shape : m_shapes) {
            for (const FieldSpec& field : shape->fields) {
                if (mayBeRenamed(field))
                    names.append(field.name);
            }
        }
        names.removeDuplicates();
        return checkAmong(name, names);
    }

    Mismatch checkMeaning(const Json& meaning) const
    {
        if (meaning.members().isEmpty())
            return DecodeError{{}, DialectWords::tr("must give fields of ours and their values, as in {ok: true}")};
        for (const Json::Member& given : meaning.members()) {
            Mismatch mismatch = checkField(given.key);
            if (!mismatch)
                mismatch = checkValue(given);
            if (mismatch)
                return codec::within(given.key, std::move(mismatch));
        }
        return {};
    }

    /// It is enough that the value fits one of the shapes that have the field.
    Mismatch checkValue(const Json::Member& given) const
    {
        Mismatch mismatch;
        for (const Shape* shape : m_shapes) {
            const FieldSpec* field = shape->field(given.key);
            if (!field)
                continue;
            if (isScalar(given.value) && (field->types & jsontypes::setOf(given.value.type())))
                mismatch = checkAmong(given.value, wordsOfField(*shape, *field));
            else
                mismatch = codec::wrongType(given.value, typeWantedBy(*field));
            if (!mismatch)
                break;
        }
        return mismatch;
    }

    static Json::Type typeWantedBy(const FieldSpec& field)
    {
        using enum Json::Type;
        for (const Json::Type type : {String, Bool, Number, Array}) {
            if (field.types & jsontypes::setOf(type))
                return type;
        }
        return Object;
    }

    std::vector<const Shape*> m_shapes;
};

Mismatch readRenames(const Json& section, const char* shapeName, const char* field, Renames& out)
{
    const Shape& shape = *shapeNamed(shapeName);
    for (const Json::Member& member : section.members()) {
        if (Mismatch mismatch = checkAmong(member.value, wordsOfField(shape, *shape.field(field))))
            return codec::within(member.key, std::move(mismatch));
        out.append({member.key, member.value.string()});
    }
    return {};
}

Mismatch readSection(const QString& name, const Json& section, Dialect& out)
{
    if (name == QLatin1String(speakKey))
        return codec::read(section, out.speakToWidgets, Keys::Strict);
    if (!section.isObject())
        return codec::wrongType(section, Json::Type::Object);
    if (name == u"ops")
        return readRenames(section, "step", "op", out.ops);
    if (name == u"kinds")
        return readRenames(section, "element", "kind", out.kinds);
    std::vector<const Shape*> shapes;
    for (const Shape& shape : allShapes()) {
        if (shape.name == name || (name == u"session" && shape.isOfSession))
            shapes.push_back(&shape);
    }
    return SectionReader(shapes).read(section, out.editMapOf(name));
}

Mismatch findUnknownSection(const Json& json)
{
    QByteArrayList names{"ops", "kinds", "session", speakKey};
    for (const Shape& shape : allShapes())
        names.append(shape.name.toLatin1());
    QList<const char*> known;
    for (const QByteArray& name : std::as_const(names))
        known.append(name.constData());
    return codec::unknownKey(json, known);
}

Json::Object sectionOf(const FieldMap& map)
{
    Json::Object section;
    for (const FieldMapping& mapping : map) {
        Json::Object values;
        for (const ValueMeaning& value : mapping.values)
            values.append({value.theirs, value.ours});
        section.append({mapping.theirs, values.isEmpty() ? Json(mapping.ours) : Json(values)});
    }
    return section;
}

Json::Object sectionOf(const Renames& renames)
{
    Json::Object section;
    for (const Rename& rename : renames)
        section.append({rename.theirs, rename.ours});
    return section;
}

} // namespace

bool FieldMapping::gives(QAnyStringView ourField) const
{
    const auto hasIt = [&](const ValueMeaning& value) { return Json(value.ours).find(ourField) != nullptr; };
    return ourField == QAnyStringView(ours) || std::ranges::any_of(values, hasIt);
}

Json::Object FieldMapping::meaningOf(const Json& value) const
{
    if (values.isEmpty() || !isScalar(value))
        return {};
    const QString text = value.text();
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const ValueMeaning& listed : values) {
            if (listed.theirs.compare(text, sensitivity) == 0)
                return listed.ours;
        }
    }
    Json::Object turned;
    for (const Json::Member& flag : values.first().ours) {
        const auto agrees = [&](const ValueMeaning& other) { return other.ours.contains(flag); };
        if (flag.value.isBool() && std::ranges::all_of(values, agrees))
            turned.append({flag.key, !flag.value.toBool()});
    }
    return turned;
}

bool Dialect::isEmpty() const
{
    return element.isEmpty() && step.isEmpty() && result.isEmpty() && ops.isEmpty() && kinds.isEmpty() &&
           session.isEmpty() && others.isEmpty();
}

FieldMap Dialect::mapOf(const QString& shape) const
{
    if (shape == u"element")
        return element;
    if (shape == u"step")
        return step;
    return shape == u"result" ? result : others.value(shape);
}

FieldMap& Dialect::editMapOf(const QString& shape)
{
    if (shape == u"element")
        return element;
    if (shape == u"step")
        return step;
    if (shape == u"session")
        return session;
    return shape == u"result" ? result : others[shape];
}

Mismatch fromJson(const Json& json, Dialect& out, Keys)
{
    if (!json.isObject())
        return codec::wrongType(json, Json::Type::Object);
    if (Mismatch unknown = findUnknownSection(json))
        return unknown;
    out = {};
    for (const Json::Member& section : json.members()) {
        if (section.value.isNull())
            continue;
        if (Mismatch mismatch = readSection(section.key, section.value, out))
            return codec::within(section.key, std::move(mismatch));
    }
    return {};
}

Json toJson(const Dialect& dialect)
{
    Json file = Json::Object();
    const auto add = [&](const QString& name, const Json::Object& section) {
        if (!section.isEmpty())
            file.set(name, section);
    };
    for (const Shape& shape : allShapes()) {
        add(shape.name, sectionOf(dialect.mapOf(shape.name)));
        if (shape.name == u"element")
            add("kinds", sectionOf(dialect.kinds));
        else if (shape.name == u"step")
            add("ops", sectionOf(dialect.ops));
    }
    add("session", sectionOf(dialect.session));
    if (dialect.speakToWidgets)
        file.set(speakKey, true);
    return file;
}

} // namespace drawbridge::widget
