#include "lib/client/conformance/outline.h"

#include "lib/client/conformance/changedvalues.h"
#include "lib/client/conformance/rawframes.h"
#include "lib/protocol/session/session.h"

namespace drawbridge::conformance {
namespace {

/// The frame's type, followed by that of its block or delta.
QString fullTypeOf(const Json& frame)
{
    return QStringList{typeOf(frame), blockTypeOf(frame) + typeOf(frame["delta"])}.join(' ').trimmed();
}

/// What is compared of a frame: its full type, and the values that decide what happens. Wording is left out.
QString signatureOf(const Json& frame)
{
    // Which of the two a message gets depends on whether the turn before it has ended.
    if (classOf(frameTypeOf(frame, Side::Server)) == FrameClass::Acceptance)
        return QString("%1 / %2").arg(session::Subscribed::type, session::MessageQueued::type);
    QStringList words{fullTypeOf(frame)};
    for (const Json* part : {&frame, &frame["content_block"], &frame["delta"]}) {
        for (const char* key : {"code", "role", "reason", "target", "direction", "name", "status", "stop_reason"})
            words.append((*part)[key].string());
    }
    for (const Json& step : frame["steps"].items())
        words.append(step["op"].string() + ':' + step["target"].string());
    words.removeAll(QString());
    return words.join(' ');
}

void collectFields(const Json& value, const QString& path, QSet<QString>& fields)
{
    // These hold what a model or a tool chose, which is wording.
    static const QStringList opaque{"metadata", "input", "args", "value", "content", "artifact"};
    for (const Json& item : value.items())
        collectFields(item, path + "[]", fields);
    for (const Json::Member& member : value.members()) {
        if (member.value.isNull())
            continue;
        const QString name = path.isEmpty() ? member.key : path + '.' + member.key;
        fields.insert(name + " (" + describeType(member.value.type()).translated + ')');
        if (!opaque.contains(member.key))
            collectFields(member.value, name, fields);
    }
}

Json valuesOf(const Json& frame)
{
    if (blockTypeOf(frame) == session::ToolUseBlock::type)
        return frame["content_block"]["input"];
    Json::Object byStep;
    for (const Json& step : frame["steps"].items()) {
        const QString name = QString("%1 (%2)").arg(byStep.size()).arg(step["target"].string());
        byStep.append({name, Json::Object{{"value", step["value"]}, {"checked", step["checked"]}}});
    }
    return byStep;
}

QString sortedList(const QSet<QString>& items)
{
    QStringList list = items.values();
    list.sort();
    return list.join(", ");
}

} // namespace

const QStringList& Outline::idFields()
{
    static const QStringList fields{"conversation_id", "session_id", "message_id", "event_id"};
    return fields;
}

Outline::Spot Outline::add(const Json& frame)
{
    const QString name = typeOf(frame);
    const FrameType type = typeNamed(name);
    const bool isSession = m_protocol == Protocol::Session;
    // Another server may add events, which it is likely to name after the protocol's own.
    const bool isAddedEvent =
        type == FrameType::Unknown && (name.startsWith("content_block_") || name.startsWith("message_"));
    const bool isControl = isSession && !isEvent(type) && !isAddedEvent;
    const Track track = isControl ? Control : Turns;
    const QString blockType = blockTypeOf(frame);
    const bool endsApproval =
        blockType == session::ApprovalResultBlock::type || blockType == session::ApprovalTimeoutBlock::type;
    if (endsApproval)
        distrustRestOfTurn();

    Answer& answer = openAnswer(track);
    const bool comesInRuns = classOf(type) == FrameClass::StreamedText || type == FrameType::Lang;
    const bool isRepeat = comesInRuns && !answer.shapes.isEmpty() && answer.shapes.last().signature == name;
    // A resume may cut a block's deltas anywhere, so they count as part of the frame before them.
    const bool isDelta = type == FrameType::BlockDelta;
    const bool isNewShape = !isRepeat && !isDelta;
    // Of the many frames of a stream, only the first is searched for fields.
    QSet<QString>& fields = m_fields[fullTypeOf(frame)];
    if (isNewShape || fields.isEmpty())
        collectFields(frame, {}, fields);
    if (isNewShape) {
        Shape& shape = answer.shapes.emplaceBack(Shape{signatureOf(frame)});
        shape.values = valuesOf(frame);
        for (const QString& field : idFields()) {
            if (frame[field].isString())
                shape.ids.insert(field, frame[field].string());
        }
    }
    if (isDelta && !answer.shapes.isEmpty())
        answer.shapes.last().streamedValues += frame["delta"]["partial_json"].string();
    if (isSession)
        answer.ended = isControl || classOf(type) == FrameClass::LastEvent;
    else
        answer.ended = endsWidgetAnswer(frame);
    return {track, m_tracks[track].size() - 1, answer.shapes.size() - 1};
}

Outline::Answer& Outline::openAnswer(Track track)
{
    QList<Answer>& answers = m_tracks[track];
    if (answers.isEmpty() || answers.last().ended)
        answers.emplaceBack();
    return answers.last();
}

void Outline::distrustRestOfTurn()
{
    Answer& answer = openAnswer(Turns);
    if (!answer.trusted)
        answer.trusted = answer.shapes.size();
}

Outline::Position Outline::position() const
{
    Position position;
    for (const Track track : {Turns, Control}) {
        const QList<Answer>& answers = m_tracks[track];
        if (answers.isEmpty() || answers.last().ended)
            position[track] = {answers.size(), 0};
        else
            position[track] = {answers.size() - 1, answers.last().shapes.size()};
    }
    return position;
}

bool Outline::hasReached(const Position& position) const
{
    return std::ranges::equal(this->position(), position, std::greater_equal());
}

bool Outline::hasReached(const Spot& spot) const
{
    return position()[spot.track] > std::pair(spot.answer, spot.shape);
}

QString Outline::slotOf(const Json& request) const
{
    const QString type = typeOf(request);
    const auto count = std::ranges::count_if(
        m_tracks[Turns].last().shapes, [&](const Shape& shape) { return shape.signature.section(' ', 0, 0) == type; });
    return QString("%1 %2 %3").arg(m_tracks[Turns].size()).arg(type).arg(count);
}

QString Outline::idAt(const Spot& spot, const QString& field) const
{
    const QList<Shape> shapes = m_tracks[spot.track].value(spot.answer).shapes;
    QString id;
    for (qsizetype i = 0; i < shapes.size(); ++i) {
        const bool isPastSpot = i > spot.shape;
        if (isPastSpot && !id.isEmpty())
            break;
        id = shapes[i].ids.value(field, id);
    }
    return id;
}

QString Outline::difference(const QString& name, const Answer& recorded, const Answer& live)
{
    const qsizetype compared = recorded.trusted.value_or(recorded.shapes.size());
    for (qsizetype i = 0; i < compared; ++i) {
        const QString& was = recorded.shapes[i].signature;
        if (i == live.shapes.size())
            return tr("%1: the recording has “%2”, which did not come now.").arg(name, was);
        if (live.shapes[i].signature != was)
            return tr("%1: the recording has “%2” where the server now sends “%3”.")
                .arg(name, was, live.shapes[i].signature);
    }
    return {};
}

Json Outline::Shape::wholeValues() const
{
    if (streamedValues.isEmpty())
        return values;
    const Result<Json> parsed = Json::parse(streamedValues.toUtf8());
    return parsed ? *parsed : Json(streamedValues);
}

QStringList Outline::valueDifferences(const QString& name, const Answer& recorded, const Answer& live)
{
    QStringList found;
    const qsizetype compared = std::min(recorded.trusted.value_or(recorded.shapes.size()), live.shapes.size());
    for (qsizetype i = 0; i < compared && recorded.shapes[i].signature == live.shapes[i].signature; ++i) {
        // The arguments of a call whose block was cut off are not whole.
        const bool hasEnded = recorded.shapes[i].streamedValues.isEmpty() || i + 1 < compared;
        if (!hasEnded)
            break;
        for (const QString& change : changedValues(recorded.shapes[i].wholeValues(), live.shapes[i].wholeValues()))
            found.append(tr("%1: %2, in “%3”.").arg(name, change, recorded.shapes[i].signature));
    }
    return found;
}

QStringList Outline::differences(const Outline& live, const Comparison& comparison) const
{
    QStringList found;
    for (const Track track : {Turns, Control}) {
        const QList<Answer>& recorded = m_tracks[track];
        const QList<Answer>& now = live.m_tracks[track];
        const QString name = track == Turns ? tr("Answer %1") : tr("Control frame %1");
        for (qsizetype i = 0; i < recorded.size(); ++i) {
            if (comparison.values)
                found += valueDifferences(name.arg(i + 1), recorded[i], now.value(i));
            found.append(difference(name.arg(i + 1), recorded[i], now.value(i)));
        }
        if (comparison.isWhole && now.size() > recorded.size())
            found.append(tr("%1: the server now sends “%2”, which the recording does not have.")
                             .arg(name.arg(recorded.size() + 1), now[recorded.size()].shapes.value(0).signature));
    }
    found.removeAll(QString());
    return found + fieldDifferences(live, comparison.handshake);
}

QStringList Outline::fieldDifferences(const Outline& live, bool withHandshake) const
{
    QStringList found;
    for (auto recorded = m_fields.begin(); recorded != m_fields.end(); ++recorded) {
        if (!withHandshake && classOf(typeNamed(recorded.key())) == FrameClass::Handshake)
            continue;
        const QSet<QString> now = live.m_fields.value(recorded.key(), *recorded);
        if (const QSet<QString> gone = *recorded - now; !gone.isEmpty())
            found.append(tr("“%1” no longer has: %2").arg(recorded.key(), sortedList(gone)));
        if (const QSet<QString> added = now - *recorded; !added.isEmpty())
            found.append(tr("“%1” now also has: %2").arg(recorded.key(), sortedList(added)));
    }
    return found;
}

} // namespace drawbridge::conformance
