#include "lib/protocol/framespec.h"

#include <QCoreApplication>
#include <algorithm>

namespace drawbridge {
namespace {

struct SpecWords {
    Q_DECLARE_TR_FUNCTIONS(Fields)
};

void addExamples(Json& object, const FieldSpecs& fields)
{
    for (const FieldSpec& field : fields) {
        if (field.example) {
            object.set(field.name, *Json::parse(QByteArray(field.example).replace('\'', '"')));
        } else if (field.requiredBy && !field.words.empty()) {
            object.set(field.name, field.words.front().name);
            addExamples(object, field.words.front().fields);
        } else if (field.requiredBy) {
            Json inner = Json::Object();
            addExamples(inner, field.fields);
            const bool isList = field.types & jsontypes::list;
            object.set(field.name, isList ? Json(Json::Array{inner}) : inner);
        }
    }
}

} // namespace

const WordSpec* FieldSpec::word(const Json& value) const
{
    const auto isHeld = [&](const WordSpec& word) { return value.string() == QLatin1String(word.name); };
    const auto found = std::ranges::find_if(words, isHeld);
    return found == words.end() ? nullptr : &*found;
}

QString FieldSpec::meaning(const Json& value) const
{
    const WordSpec* held = word(value);
    return SpecWords::tr(held && held->meaningText ? held->meaningText : meaningText);
}

std::vector<const FieldSpec*> fieldsOf(const FieldSpecs& fields, const Json& object)
{
    std::vector<const FieldSpec*> all;
    all.reserve(fields.size());
    for (const FieldSpec& field : fields) {
        all.push_back(&field);
        if (field.words.empty())
            continue;
        if (const WordSpec* word = field.word(object[QLatin1String(field.name)])) {
            for (const FieldSpec& further : word->fields)
                all.push_back(&further);
        }
    }
    return all;
}

QString describeTypes(int types)
{
    if (types == jsontypes::any)
        return SpecWords::tr("any value");
    using enum Json::Type;
    QString text;
    for (const Json::Type type : {Object, Array, String, Number, Bool, Null}) {
        if (!(types & jsontypes::setOf(type)))
            continue;
        const QString name = describeType(type).translated;
        text = text.isEmpty() ? name : SpecWords::tr("%1 or %2").arg(text, name);
    }
    return text;
}

QString FrameSpec::meaning() const
{
    return SpecWords::tr(meaningText);
}

Json FrameSpec::example() const
{
    Json frame = Json::Object();
    if (type != FrameType::Message)
        frame.set("type", typeName(type));
    addExamples(frame, fields);
    return frame;
}

const FrameSpec* frameSpec(Protocol protocol, Side sender, FrameType type)
{
    const auto found = std::ranges::find_if(allFrames(), [&](const FrameSpec& spec) {
        return spec.type == type && spec.protocol == protocol && spec.sender == sender;
    });
    return found == allFrames().end() ? nullptr : &*found;
}

} // namespace drawbridge
