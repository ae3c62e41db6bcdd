#include "lib/trace/extract/dialectdraft.h"

#include "lib/base/json/jsoncursor.h"
#include "lib/protocol/dialect/usualnames.h"
#include "lib/trace/entries/entry.h"
#include "lib/trace/lint/listing.h"

#include <map>

namespace drawbridge::extract {
namespace {

using widget::Shape;

/// What the objects of one shape hold under one key or path.
struct SeenField {
    QString path;
    int types = 0;
    QStringList words;
    bool isTaken = false;
};

void noteFields(const Json& object, const QString& prefix, QList<SeenField>& seen)
{
    constexpr qsizetype mostFields = 100;
    constexpr qsizetype mostWords = 30;
    for (const Json::Member& member : object.members().mid(0, mostFields)) {
        const QString path = prefix + member.key;
        if (member.value.isNull())
            continue;
        auto field = std::ranges::find(seen, path, &SeenField::path);
        if (field == seen.end() && seen.size() == mostFields)
            continue;
        if (field == seen.end())
            field = seen.insert(field, SeenField{path});
        field->types |= jsontypes::setOf(member.value.type());
        const QString& word = member.value.string();
        if (!word.isEmpty() && field->words.size() < mostWords && !field->words.contains(word))
            field->words.append(word);
        if (prefix.isEmpty())
            noteFields(member.value, path + u'.', seen);
    }
}

/// Adds to a proposal what the objects of one shape show.
class ShapeGuesser
{
public:
    ShapeGuesser(const Shape& shape, const QList<Json>& objects, DialectDraft::Proposal& proposal)
        : m_shape(shape), m_objects(objects), m_dialect(proposal.dialect), m_unexplained(proposal.unexplained)
    {
        for (const Json& object : objects)
            noteFields(object, {}, m_seen);
    }

    void run()
    {
        const widget::FieldMap known = m_shape.mapIn(m_dialect);
        for (const widget::FieldMapping& mapping : known)
            take(mapping.theirs);
        // In the session protocol, `type` says what an object is.
        if (m_shape.isOfSession && !m_shape.field("type"))
            take("type");
        QList<const FieldSpec*> missing;
        for (const FieldSpec& field : m_shape.fields) {
            const auto mapping = std::ranges::find_if(known, [&](const auto& each) { return each.gives(field.name); });
            SeenField* seen = seenAt(mapping == known.end() ? QString(field.name) : mapping->theirs);
            if (mapping != known.end() && seen && mapping->values.isEmpty())
                guessRenamedWords(field, *seen);
            else if (mapping == known.end() && !(seen && isLent(field)) && !(seen && adopt(field, *seen)))
                missing.append(&field);
        }
        for (const FieldSpec* field : std::as_const(missing))
            guess(*field);
        noteWhatIsLeft();
    }

private:
    SeenField* seenAt(const QString& path)
    {
        const auto found = std::ranges::find(m_seen, path, &SeenField::path);
        return found == m_seen.end() ? nullptr : &*found;
    }

    void take(const QString& path)
    {
        for (SeenField& seen : m_seen)
            seen.isTaken = seen.isTaken || seen.path == path || seen.path.startsWith(path + u'.');
    }

    /// An element's `type` and `name` are ours too, but many peers have the kind and the label there.
    bool isLent(const FieldSpec& field) const
    {
        const std::string_view name = field.name;
        return m_shape.name == u"element" && (name == "type" || name == "name");
    }

    void guess(const FieldSpec& field)
    {
        if (!widget::mayBeRenamed(field))
            return;
        for (const QString& name : widget::usualNames(m_shape.name, field.name)) {
            for (SeenField& seen : m_seen) {
                const bool isCalledSo = widget::plainName(seen.path.section(u'.', -1)) == name;
                if (isCalledSo && !seen.isTaken && adopt(field, seen))
                    return;
            }
        }
    }

    /// Takes what was seen for that field of ours, unless its values cannot be.
    bool adopt(const FieldSpec& field, SeenField& seen)
    {
        const bool takesText = field.types & jsontypes::string;
        const bool fits = seen.types & (field.types | (takesText ? jsontypes::number : 0));
        const QStringList ours = widget::wordsOfField(m_shape, field);
        const auto isOurs = [&](const QString& word) { return ours.isEmpty() || ours.contains(word); };
        widget::FieldMapping mapping{seen.path, field.name};
        if (!fits || (!renamesOf(field) && !std::ranges::all_of(seen.words, isOurs))) {
            const QList<widget::ValueMeaning> values = guessValues(field, seen);
            if (!values.isEmpty())
                mapping = {seen.path, {}, values};
            else if (!fits)
                return false;
        }
        if (mapping.theirs != mapping.ours)
            m_dialect.editMapOf(sectionFor(mapping)).append(mapping);
        guessRenamedWords(field, seen);
        take(seen.path);
        return true;
    }

    /// A name as telling as approval_id means the same all through the session protocol, also in the frames that the
    /// trace lacks because nobody could write them.
    QString sectionFor(const widget::FieldMapping& mapping) const
    {
        constexpr qsizetype longestPlainWord = 6;
        const bool isTelling = mapping.ours.contains(u'_') && mapping.theirs.size() > longestPlainWord;
        return m_shape.isOfSession && isTelling ? "session" : m_shape.name;
    }

    QList<widget::ValueMeaning> guessValues(const FieldSpec& field, const SeenField& seen)
    {
        QList<widget::ValueMeaning> values;
        QStringList unknown;
        for (const QString& word : seen.words) {
            const Json meaning = widget::usualMeaning(m_shape.name, field.name, word);
            if (meaning.isNull())
                unknown.append(word);
            else
                values.append({word, {Json::Member{field.name, meaning}}});
        }
        if (!values.isEmpty())
            noteUnexplained(m_shape.name + u'.' + field.name, unknown);
        return values;
    }

    /// Kinds and ops have sections of their own.
    widget::Renames* renamesOf(const FieldSpec& field)
    {
        const std::string_view name = field.name;
        if (m_shape.name == u"element" && name == "kind")
            return &m_dialect.kinds;
        return m_shape.name == u"step" && name == "op" ? &m_dialect.ops : nullptr;
    }

    /// Whether each step with that op has a true or a false, as one on a checkbox does.
    bool alwaysHasFlag(const SeenField& op, const QString& word) const
    {
        return std::ranges::all_of(m_objects, [&](const Json& step) {
            return step.atPath(op.path).string() != word ||
                   std::ranges::any_of(step.members(), &Json::isBool, &Json::Member::value);
        });
    }

    void guessRenamedWords(const FieldSpec& field, const SeenField& seen)
    {
        widget::Renames* renames = renamesOf(field);
        if (!renames)
            return;
        QStringList unknown;
        for (const QString& word : seen.words) {
            if (widget::wordsOfField(m_shape, field).contains(word) ||
                std::ranges::count(*renames, word, &widget::Rename::theirs) > 0)
                continue;
            const Json meaning = widget::usualMeaning(m_shape.name, field.name, word);
            if (meaning.isNull())
                unknown.append(word);
            else
                renames->append({word, meaning == "fill" && alwaysHasFlag(seen, word) ? "check" : meaning.string()});
        }
        noteUnexplained(renames == &m_dialect.ops ? "ops" : "kinds", unknown);
    }

    void noteWhatIsLeft()
    {
        // Every event has an envelope and most frames have more, which no dialect needs to explain.
        if (m_shape.isOfSession)
            return;
        QStringList paths;
        for (const SeenField& seen : std::as_const(m_seen)) {
            if (!seen.isTaken && seen.types != jsontypes::object && !m_shape.field(seen.path))
                paths.append(seen.path);
        }
        noteUnexplained(m_shape.name, paths);
    }

    void noteUnexplained(const QString& place, QStringList words)
    {
        for (QString& word : words)
            word = lint::briefJson(word, 40);
        if (!words.isEmpty())
            m_unexplained.append(place + ": " + words.join(", "));
    }

    const Shape& m_shape;
    const QList<Json>& m_objects;
    widget::Dialect& m_dialect;
    QStringList& m_unexplained;
    QList<SeenField> m_seen;
};

/// By the shapes' names, so that a trace always gives the same proposal.
using Samples = std::map<QString, QList<Json>>;

void addInnerObjects(const Json& object, const Shape& shape, const widget::Dialect& dialect, Samples& samples)
{
    constexpr qsizetype mostObjects = 20'000;
    const widget::FieldMap map = shape.mapIn(dialect);
    for (const Shape::Inner& member : shape.inner) {
        const auto renamed = std::ranges::find(map, QString(member.key), &widget::FieldMapping::ours);
        const Json held = object.atPath(renamed == map.end() ? QString(member.key) : renamed->theirs);
        for (const Json& item : held.isArray() ? held.items() : Json::Array(1, held)) {
            const Shape* inner = item.isObject() ? shape.shapeIn(member, item) : nullptr;
            if (inner && samples[inner->name].size() < mostObjects)
                samples[inner->name].append(item);
        }
    }
}

} // namespace

void DialectDraft::see(const trace::Entry& entry)
{
    constexpr int mostOfAType = 100;
    constexpr qsizetype mostTypes = 200;
    if (!entry.isFrame() || entry.binary || entry.mark != trace::Mark::None)
        return;
    const QByteArray type = trace::typeOf(entry).toByteArray();
    QByteArray sort = type;
    for (const char* inner : {"delta", "content_block"})
        sort += memberOf(memberOf(entry.data, inner), "type").toByteArray();
    if ((m_kept.size() == mostTypes && !m_kept.contains(sort)) || ++m_kept[sort] > mostOfAType)
        return;
    Result<Json> frame = Json::parse(entry.data);
    if (!frame || !frame->isObject())
        return;
    frame->set("type", QString::fromUtf8(type));
    m_frames.append(*frame);
}

DialectDraft::Proposal DialectDraft::propose(const widget::Dialect& known) const
{
    Proposal proposal{known};
    Samples samples;
    for (const Json& frame : m_frames) {
        const Shape* shape = widget::shapeOfFrame(frame);
        if (shape && shape->name.isEmpty())
            addInnerObjects(frame, *shape, known, samples);
        else if (shape)
            samples[shape->name].append(frame);
    }
    // Where an object keeps its inner ones is known only once its own fields are.
    while (!samples.empty()) {
        for (const auto& [name, objects] : std::exchange(samples, {})) {
            const Shape& shape = *widget::shapeNamed(name);
            ShapeGuesser(shape, objects, proposal).run();
            for (const Json& object : objects)
                addInnerObjects(object, shape, proposal.dialect, samples);
        }
    }
    return proposal;
}

} // namespace drawbridge::extract
