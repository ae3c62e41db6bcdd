#include "lib/protocol/dialect/shapes.h"

#include <algorithm>

namespace drawbridge::widget {
namespace {

const FieldSpec& fieldNamed(const FieldSpecs& fields, std::string_view name)
{
    return *std::ranges::find(fields, name, &FieldSpec::name);
}

const FieldSpecs& fieldsOfFrame(FrameType type)
{
    return std::ranges::find(allFrames(), type, &FrameSpec::type)->fields;
}

FieldSpec undeclaredField(const char* name, int types = jsontypes::string)
{
    return {name, types, std::nullopt, Authority::Drawbridge, nullptr};
}

/// Takes in the fields, and those that only some of their words bring. A secret keeps its name, by which it is masked.
void addFields(Shape& shape, const FieldSpecs& fields)
{
    for (const FieldSpec& field : fields) {
        if (field.secrecy != Secrecy::Secret && !shape.field(field.name))
            shape.fields.push_back(field);
        for (const WordSpec& word : field.words)
            addFields(shape, word.fields);
    }
}

class ShapeList
{
public:
    /// A block and a delta of one type share their shape.
    Shape& add(const QString& name, const FieldSpecs& fields)
    {
        auto shape = std::ranges::find(m_shapes, name, &Shape::name);
        if (shape == m_shapes.end())
            shape = m_shapes.insert(shape, Shape{name});
        addFields(*shape, fields);
        return *shape;
    }

    void addOfWidgets()
    {
        // The guards also go by these, though no frame of ours has them.
        const FieldSpecs hints{undeclaredField("name"), undeclaredField("autocomplete"), undeclaredField("placeholder"),
                               undeclaredField("url"), undeclaredField("href")};
        const FieldSpecs secrecy{undeclaredField("sensitive", jsontypes::boolean)};
        const auto itemsOf = [](FrameType type, const char* list) -> const FieldSpecs& {
            return fieldNamed(fieldsOfFrame(type), list).fields;
        };
        add("element", itemsOf(FrameType::PageElements, "elements"));
        add("element", hints).inner = {{"options", "option"}};
        add("option", {undeclaredField("value"), undeclaredField("label")});
        add("step", itemsOf(FrameType::PageDo, "steps"));
        add("step", secrecy);
        add("result", itemsOf(FrameType::PageDone, "results"));
        add("result", secrecy).inner = {{"options", "option"}};
        add("source", itemsOf(FrameType::Done, "sources"));
        add("action", itemsOf(FrameType::Done, "actions"));
        add("nav_suggestion", itemsOf(FrameType::Done, "nav_suggestions"));
        add("error", fieldsOfFrame(FrameType::Error));
    }

    void addOfSessions()
    {
        for (const FrameSpec& frame : allFrames()) {
            if (frame.protocol == Protocol::Session)
                addOfSession(typeName(frame.type), frame.fields);
        }
        std::erase_if(m_shapes, [](const Shape& shape) { return shape.fields.empty(); });
    }

    std::vector<Shape> take() { return std::move(m_shapes); }

private:
    void addOfSession(const QString& name, const FieldSpecs& fields)
    {
        add(name, fields).isOfSession = true;
        for (const FieldSpec& field : fields) {
            if (field.fields.empty())
                continue;
            const char* inner = nameOfInner(field.name, name);
            add(name, {}).inner.push_back({field.name, inner});
            if (inner) {
                addOfSession(inner, field.fields);
                continue;
            }
            for (const WordSpec& type : field.fields.front().words)
                addOfSession(type.name, type.fields);
        }
    }

    static const char* nameOfInner(std::string_view key, const QString& outer)
    {
        if (key == "actions")
            return "requested_action";
        if (key == "review_configs")
            return "review_config";
        if (key == "decisions")
            return "decision";
        return outer == u"message_delta" ? "turn_ending" : nullptr;
    }

    std::vector<Shape> m_shapes;
};

} // namespace

const FieldSpec* Shape::field(QAnyStringView key) const
{
    const auto found =
        std::ranges::find_if(fields, [key](const FieldSpec& field) { return key == QLatin1String(field.name); });
    return found == fields.end() ? nullptr : &*found;
}

FieldMap Shape::mapIn(const Dialect& dialect) const
{
    const FieldMap own = dialect.mapOf(name);
    if (!isOfSession)
        return own;
    FieldMap all = own;
    for (const FieldMapping& shared : dialect.session) {
        const auto isNeeded = [&](const FieldSpec& field) {
            const auto givesIt = [&](const FieldMapping& mapping) { return mapping.gives(field.name); };
            return givesIt(shared) && std::ranges::none_of(own, givesIt);
        };
        if (std::ranges::any_of(fields, isNeeded))
            all.append(shared);
    }
    return all;
}

const Shape* Shape::shapeIn(const Inner& member, const Json& object) const
{
    if (member.shape)
        return shapeNamed(member.shape);
    const std::vector<WordSpec>& types = field(member.key)->fields.front().words;
    const QString& type = object["type"].string();
    const bool belongsHere = std::ranges::any_of(types, [&](const WordSpec& word) { return type == word.name; });
    return belongsHere ? shapeNamed(type) : nullptr;
}

const std::vector<Shape>& allShapes()
{
    static const std::vector<Shape> shapes = [] {
        ShapeList list;
        list.addOfWidgets();
        list.addOfSessions();
        return list.take();
    }();
    return shapes;
}

const Shape* shapeNamed(const QString& name)
{
    const auto found = std::ranges::find(allShapes(), name, &Shape::name);
    return found == allShapes().end() ? nullptr : &*found;
}

const Shape* shapeOfFrame(const Json& frame)
{
    static const Shape bridge{.inner = {{"elements", "element"},
                                        {"added", "element"},
                                        {"removed", "element"},
                                        {"steps", "step"},
                                        {"results", "result"}}};
    static const Shape done{
        .inner = {{"sources", "source"}, {"actions", "action"}, {"nav_suggestions", "nav_suggestion"}}};
    const QString& name = frame["type"].string();
    if (mayBeAboutPage(name.toUtf8()))
        return &bridge;
    const FrameType type = typeNamed(name);
    if (type == FrameType::Done)
        return &done;
    const bool isOfSession =
        frameSpec(Protocol::Session, Side::Server, type) || frameSpec(Protocol::Session, Side::Client, type);
    return isOfSession ? shapeNamed(name) : nullptr;
}

QStringList wordsOfField(const Shape& shape, const FieldSpec& field)
{
    const std::string_view key = field.name;
    if (shape.name == u"step" && key == "op")
        return {"fill", "select", "check", "click"};
    // Each protocol has codes of its own, and a server may add more.
    if (shape.name == u"error")
        return {};
    QStringList words;
    for (const WordSpec& word : field.words)
        words.append(word.name);
    if (shape.name == u"element" && key == "kind")
        words += flaggedKinds;
    return words;
}

bool mayBeRenamed(const FieldSpec& field)
{
    const std::string_view name = field.name;
    return name != "content_block" && name != "delta";
}

} // namespace drawbridge::widget
