#include "lib/trace/lint/shapecheck.h"

#include "lib/protocol/dialect/shapes.h"

namespace drawbridge::lint {

QString ShapeCheck::Path::text(bool withIndexes) const
{
    const QString before = parent ? parent->text(withIndexes) : QString();
    if (key)
        return (parent ? before + u'.' : before) + QLatin1String(key);
    return before + u'[' + (withIndexes ? QString::number(index) : QString()) + u']';
}

bool ShapeCheck::run(Protocol protocol)
{
    const Place& place = m_frame.place;
    const FrameType type = m_frame.type;
    const bool isObject =
        m_journal.check(Rule::NotJsonObject, place, type != FrameType::Binary && type != FrameType::Malformed, [&] {
            return type == FrameType::Binary ? tr("The frame is binary")
                                             : tr("The frame is not a JSON object (%1)").arg(m_frame.problem);
        });
    if (!isObject)
        return false;
    // The frame was not parsed because a glance showed its shape to be right.
    const bool isOfThisProtocol = (protocol == Protocol::Session) == isEvent(type);
    if (m_frame.json.isNull() && isOfThisProtocol)
        return true;

    const FrameSpec* spec = frameSpec(protocol, place.sender(), type);
    const bool typeless =
        type == FrameType::Message || (type == FrameType::Unknown && !m_frame.json["type"].isString());
    if (!spec && typeless) {
        m_journal.reportMissing(place, "type");
        return false;
    }
    const bool backwards = !spec && frameSpec(protocol, opposite(place.sender()), type);
    m_journal.check(Rule::WrongDirection, place, !backwards, [&] {
        return (place.client ? tr("Only the server sends %1") : tr("Only the client sends %1")).arg(typeName(type));
    });
    m_journal.checkHabit(Rule::UnknownFrame, place, spec || backwards, [&] {
        return tr("The protocol has no frame of type %1")
            .arg(quoted(type == FrameType::Unknown ? m_frame.json["type"] : typeName(type)));
    });
    if (spec)
        checkObject(m_frame.json, spec->fields, nullptr);
    return spec != nullptr;
}

void ShapeCheck::judge(Rule rule, Authority authority, const Path& path, bool holds,
                       const std::invocable<QString> auto& message)
{
    constexpr int mostErrorsInAFrame = 8;
    if (authority == Authority::Drawbridge) {
        m_journal.exercise(Rule::UnusualShape);
        // With no indexes in it, the message is the same for every item of a list, and so counts once.
        if (!holds && !m_frame.place.isInjected)
            m_journal.reportUnusualShape(m_frame.place, message(path.text(false)));
        return;
    }
    if (!holds)
        ++m_errors;
    if (holds || m_errors <= mostErrorsInAFrame)
        m_journal.check(rule, m_frame.place, holds, [&] { return message(path.text(true)); });
}

void ShapeCheck::checkObject(const Json& object, const FieldSpecs& fields, const Path* parent)
{
    for (const FieldSpec* field : fieldsOf(fields, object)) {
        const Path path{parent, field->name};
        const Json* value = object.find(QLatin1String(field->name));
        if (const std::optional<Authority> authority = field->requiredBy) {
            judge(Rule::MissingField, *authority, path, value != nullptr, [&](const QString& name) {
                return authority == Authority::Protocol
                           ? tr("Required field %1 is missing").arg(name)
                           : tr("Drawbridge expects a field %1 in %2").arg(name, typeName(m_frame.type));
            });
        }
        if (value && (field->requiredBy || !value->isNull()))
            checkValue(*value, *field, path);
    }
}

void ShapeCheck::checkValue(const Json& value, const FieldSpec& field, const Path& path)
{
    const auto checkType = [this](const Json& held, int allowed, Authority authority, const Path& at) {
        const bool fits = allowed & jsontypes::setOf(held.type());
        judge(Rule::WrongType, authority, at, fits, [&](const QString& name) {
            return tr("%1 is %2, not %3").arg(name, describeType(held.type()).translated, describeTypes(allowed));
        });
        return fits;
    };
    if (!checkType(value, field.types, field.typedBy, path))
        return;
    if (!field.words.empty()) {
        const bool isElementKind = field.word(nameOf(widget::ElementKind::Input)) != nullptr;
        const bool isKnown = field.word(value) || (isElementKind && widget::flaggedKinds.contains(value.string()));
        judge(Rule::WrongValue, field.typedBy, path, isKnown, [&](const QString& name) {
            QStringList words;
            for (const WordSpec& word : field.words)
                words.append(word.name);
            return tr("%1 is %2, not one of %3").arg(name, quoted(value), words.join(", "));
        });
    }
    if (field.fields.empty())
        return;
    if (value.isObject())
        checkObject(value, field.fields, &path);
    const bool itemsAreTheProtocols = field.fields.front().requiredBy == Authority::Protocol;
    for (qsizetype index = 0; index < value.items().size(); ++index) {
        const Path item{&path, nullptr, index};
        if (checkType(value.items()[index], jsontypes::object,
                      itemsAreTheProtocols ? Authority::Protocol : Authority::Drawbridge, item))
            checkObject(value.items()[index], field.fields, &item);
    }
}

} // namespace drawbridge::lint
