#include "lib/trace/lint/fieldtable.h"

#include "lib/trace/lint/fieldbuilder.h"

#include <algorithm>

namespace drawbridge::lint {
namespace {

void addExamples(Json& object, const Fields& fields)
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
            object.set(field.name, field.kinds & kinds::list ? Json(Json::Array{inner}) : inner);
        }
    }
}

} // namespace

const WordSpec* FieldSpec::word(const Json& value) const
{
    const auto found =
        std::ranges::find_if(words, [&](const WordSpec& w) { return value.string() == QLatin1String(w.name); });
    return found == words.end() ? nullptr : &*found;
}

QString FieldSpec::meaning(const Json& value) const
{
    const WordSpec* held = word(value);
    return FieldTable::tr(held && held->meaningText ? held->meaningText : meaningText);
}

std::vector<const FieldSpec*> fieldsOf(const Fields& fields, const Json& object)
{
    std::vector<const FieldSpec*> all;
    all.reserve(fields.size());
    for (const FieldSpec& field : fields) {
        all.push_back(&field);
        if (const WordSpec* word = field.words.empty() ? nullptr : field.word(object[QLatin1String(field.name)])) {
            for (const FieldSpec& further : word->fields)
                all.push_back(&further);
        }
    }
    return all;
}

QString describeKinds(int allowed)
{
    if (allowed == kinds::any)
        return FieldTable::tr("any value");
    QString text;
    for (int bit = static_cast<int>(Json::Type::Object); bit >= 0; --bit) {
        if (!(allowed >> bit & 1))
            continue;
        const QString name = describeType(static_cast<Json::Type>(bit)).translated;
        text = text.isEmpty() ? name : FieldTable::tr("%1 or %2").arg(text, name);
    }
    return text;
}

QString FrameSpec::meaning() const
{
    return FieldTable::tr(meaningText);
}

Json FrameSpec::example() const
{
    Json frame = Json::Object();
    if (type != FrameType::Message)
        frame.set("type", typeName(type));
    addExamples(frame, fields);
    return frame;
}

const std::vector<FrameSpec>& allFrames()
{
    static const std::vector<FrameSpec> frames = [] {
        std::vector<FrameSpec> all;
        for (const auto& part : {FieldTable::widgetFrames(), FieldTable::bridgeFrames(), FieldTable::sessionFrames()})
            all.insert(all.end(), part.begin(), part.end());
        return all;
    }();
    return frames;
}

const FrameSpec* frameSpec(TracedProtocol protocol, Sender sender, FrameType type)
{
    const auto found = std::ranges::find_if(allFrames(), [&](const FrameSpec& spec) {
        return spec.type == type && spec.protocol == protocol && spec.sender == sender;
    });
    return found == allFrames().end() ? nullptr : &*found;
}

} // namespace drawbridge::lint
