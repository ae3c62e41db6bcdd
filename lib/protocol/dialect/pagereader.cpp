#include "lib/protocol/dialect/pagereader.h"

#include "lib/protocol/credentials.h"
#include "lib/protocol/dialect/itemmembers.h"

namespace drawbridge::widget {
namespace {

using namespace members;

enum class Part { Element, Step, Result };

/// The Rename or FieldMapping for the peer's word; nullptr when the dialect does not name it.
template <class Entry>
const Entry* entryFor(const QList<Entry>& entries, QAnyStringView word)
{
    const Entry* inOtherCase = nullptr;
    for (const Entry& entry : entries) {
        if (QAnyStringView::compare(word, entry.theirs, Qt::CaseInsensitive) != 0)
            continue;
        if (word == QAnyStringView(entry.theirs))
            return &entry;
        inOtherCase = &entry;
    }
    return inOtherCase;
}

/// Whether some path of the map goes on from this one.
bool leadsInto(const FieldMap& map, QAnyStringView path)
{
    return std::ranges::any_of(map, [path](const FieldMapping& mapping) {
        for (qsizetype dot = mapping.theirs.indexOf(u'.'); dot >= 0; dot = mapping.theirs.indexOf(u'.', dot + 1)) {
            if (QAnyStringView::compare(path, QStringView(mapping.theirs).first(dot), Qt::CaseInsensitive) == 0)
                return true;
        }
        return false;
    });
}

/// Reads the lists of one frame.
class ListWalk
{
public:
    ListWalk(const Dialect& dialect, PageFrame& frame) : m_dialect(dialect), m_frame(frame) {}

    /// Gives the length of the list.
    qsizetype readList(const JsonSource& list, Part part, QList<PageItem>& items, int depth = 0)
    {
        qsizetype count = 0;
        list.forEachItem([&](const JsonSource& item) {
            readItem(item, part, count, items, depth);
            ++count;
        });
        return count;
    }

    /// The items that it holds, as the children of a tree, come before it.
    void readItem(const JsonSource& source, Part part, qsizetype index, QList<PageItem>& items, int depth = 0)
    {
        if (!source.isObject())
            return;
        const qsizetype firstChild = items.size();
        Reading reading{part, items, {.index = index}};
        readMembers(source, reading, depth, false);
        for (qsizetype child = firstChild; child < items.size(); ++child) {
            items[child].index = index;
            items[child].markedSensitive |= reading.item.markedSensitive;
        }
        ++m_itemCount;
        if (m_itemCount <= PageReader::maxItems) {
            items.append(std::move(reading.item));
            return;
        }
        m_frame.isOverlong = true;
        m_frame.unreadValues += reading.item.values;
    }

    /// Our widgets give each list's length in `rows`, but another may give the rows themselves.
    void readRows(const JsonSource& rows)
    {
        QList<PageItem> items;
        readList(rows, Part::Element, items);
        rows.forEachMember([&](QAnyStringView, const JsonSource& list) { readList(list, Part::Element, items); });
        for (const PageItem& item : std::as_const(items)) {
            if (item.isSensitive())
                m_frame.unreadValues += item.values;
        }
    }

private:
    struct Reading {
        Part part;
        QList<PageItem>& siblings;
        PageItem item;
        bool hasKind = false;
    };

    const FieldMap& mapOf(Part part) const
    {
        if (part == Part::Element)
            return m_dialect.element;
        return part == Part::Step ? m_dialect.step : m_dialect.result;
    }

    Meaning meaningOf(QAnyStringView key, Part part) const
    {
        if (const FieldMapping* mapping = entryFor(mapOf(part), key); mapping && mapping->values.isEmpty())
            return meaningOfOurKey(mapping->ours);
        if (const Meaning meaning = meaningOfOurKey(key); meaning != Meaning::Unknown)
            return meaning;
        // A widget that has its own name for a value in one list is likely to use it in the others.
        for (const FieldMap* other : {&m_dialect.element, &m_dialect.step, &m_dialect.result}) {
            const FieldMapping* mapping = entryFor(*other, key);
            if (mapping && mapping->ours == u"value")
                return Meaning::Value;
        }
        return Meaning::Unknown;
    }

    /// `isInner` is for an object within the item, such as its attributes.
    void readMembers(const JsonSource& object, Reading& reading, int depth, bool isInner)
    {
        const bool mayBeDescribed = !isInner && !mapOf(reading.part).isEmpty();
        object.forEachMember([&](QAnyStringView key, const JsonSource& value) {
            if (!mayBeDescribed || !takeDescribed(key, value, reading, depth))
                readMember(key, value, reading, depth, isInner);
        });
    }

    void readMember(QAnyStringView key, const JsonSource& value, Reading& reading, int depth, bool isInner)
    {
        const Meaning meaning = meaningOf(key, reading.part);
        if (meaning == Meaning::Unknown)
            takeUnknown(key.toString(), value, reading, depth);
        else if (isInner)
            takeInner(meaning, value, reading.item);
        else
            take(meaning, value, reading);
    }

    /// False when the dialect says nothing of the member at that path, nor of anything in it.
    bool takeDescribed(QAnyStringView path, const JsonSource& value, Reading& reading, int depth)
    {
        const FieldMap& map = mapOf(reading.part);
        const FieldMapping* mapping = entryFor(map, path);
        const bool isScalar = !value.isObject() && !value.isArray();
        if (mapping && !mapping->values.isEmpty()) {
            takeListedValue(*mapping, isScalar ? value.scalar() : Json(), reading);
            return isScalar;
        }
        if (mapping)
            take(meaningOfOurKey(mapping->ours), value, reading);
        if (!value.isObject() || depth == PageReader::maxDepth || !leadsInto(map, path))
            return mapping != nullptr;

        const QString outer = path.toString();
        const bool holdsValues = isNamedLikeValue(outer) || credentials::namesSecretMember(outer);
        value.forEachMember([&](QAnyStringView key, const JsonSource& inner) {
            if (takeDescribed(QString(outer + u'.' + key.toString()), inner, reading, depth + 1))
                return;
            if (holdsValues)
                reading.item.values.append(inner.place());
            readMember(key, inner, reading, depth + 1, true);
        });
        return true;
    }

    void takeListedValue(const FieldMapping& mapping, const Json& value, Reading& reading) const
    {
        PageItem& item = reading.item;
        const Json ours = mapping.meaningOf(value);
        for (const Json::Member& field : ours.members()) {
            // A value that the dialect supplies is not in the frame, so there is nothing to mask.
            if (field.key != u"value")
                take(meaningOfOurKey(field.key), ParsedSource(field.value), reading);
        }
        if (mapping.gives(u"kind"))
            takeType(value.string(), item);
        const bool isListed = entryFor(mapping.values, value.text()) != nullptr;
        if (isListed || value.isNull())
            return;
        // The dialect does not say what this value means, so it counts as the worst that the field could say.
        const auto isInDoubt = [&](QStringView field) { return mapping.gives(field) && !ours.find(field); };
        item.markedSensitive |= isInDoubt(u"sensitive");
        item.hintsAtSubmit |= isInDoubt(u"submit");
        item.failed |= isInDoubt(u"ok");
        takeType(value.string(), item);
    }

    void take(Meaning meaning, const JsonSource& value, Reading& reading) const
    {
        PageItem& item = reading.item;
        switch (meaning) {
        case Meaning::Id:
            takeId(textOf(value), reading.part == Part::Element, item);
            break;
        case Meaning::Target:
            takeId(textOf(value), reading.part != Part::Element, item);
            break;
        case Meaning::Kind:
            takeKind(textOf(value), reading);
            break;
        case Meaning::Type:
            takeType(textOf(value), item);
            break;
        case Meaning::Label:
            if (!item.label.isEmpty())
                item.hints.append(item.label);
            item.label = textOf(value);
            break;
        case Meaning::Hint:
            item.hints.append(textOf(value));
            break;
        case Meaning::List:
            item.list = textOf(value);
            break;
        case Meaning::Row:
            item.row = textOf(value).toInt();
            break;
        case Meaning::Field:
            item.field = textOf(value);
            break;
        case Meaning::Op:
            item.op = opInOurWords(textOf(value));
            break;
        case Meaning::Ok:
            item.failed |= textOf(value) == u"false";
            break;
        case Meaning::Reason:
            item.markedSensitive |= isWord(textOf(value), "sensitive");
            break;
        case Meaning::Complaint:
            if (reading.part == Part::Result && isRaised(value))
                item.doubtfulValues.append(value.place());
            break;
        case Meaning::Submit:
            if (isRaised(value))
                item.submitFlag = true;
            else if (!item.submitFlag && !textOf(value).isEmpty())
                item.submitFlag = false;
            break;
        case Meaning::Sensitive:
            item.markedSensitive |= isRaised(value);
            break;
        case Meaning::Value:
            item.values.append(value.place());
            break;
        case Meaning::Harmless:
        case Meaning::Unknown:
            break;
        }
    }

    QString opInOurWords(const QString& theirs) const
    {
        const auto found = std::ranges::find(m_dialect.ops, theirs, &Rename::theirs);
        return found == m_dialect.ops.end() ? theirs : found->ours;
    }

    /// An inner object can make an item more delicate, but does not say which item it is.
    static void takeInner(Meaning meaning, const JsonSource& value, PageItem& item)
    {
        if (meaning == Meaning::Value)
            item.values.append(value.place());
        else if (meaning == Meaning::Sensitive)
            item.markedSensitive |= isRaised(value);
        else if (meaning == Meaning::Submit)
            item.hintsAtSubmit |= isRaised(value);
        else if (meaning == Meaning::Kind || meaning == Meaning::Type)
            takeType(textOf(value), item);
        else if (meaning == Meaning::Id || meaning == Meaning::Label || meaning == Meaning::Hint)
            item.hints.append(textOf(value));
    }

    void takeUnknown(const QString& key, const JsonSource& value, Reading& reading, int depth)
    {
        PageItem& item = reading.item;
        if (!isRaised(value))
            return;
        const QString text = textOf(value);
        const bool isFlag = text == u"true";
        const bool holdsCredential = !isFlag && credentials::namesSecretMember(key);
        item.hasUnknownMembers = true;
        item.hintsAtSubmit |= key.contains(u"submit", Qt::CaseInsensitive) || isWord(text, "submit");
        item.markedSensitive |= holdsCredential || isWord(text, "password") || (isFlag && isNamedLikeSecrecyFlag(key));

        if (!value.isObject() && !value.isArray() && value.scalar().isString())
            takeUnknownText(key, value, item);

        // This may be only a caption, but in a sensitive field it may as well be what was typed.
        const bool mayBeTypedText = reading.part != Part::Step && !text.isEmpty() && isNamedLikeText(key);
        if (holdsCredential || mayBeTypedText || isNamedLikeValue(key))
            item.values.append(value.place());
        else if ((value.isObject() || value.isArray()) && depth == PageReader::maxDepth)
            m_frame.unreadValues.append(value.place());
        else if (value.isObject())
            readMembers(value, reading, depth + 1, true);
        else if (value.isArray())
            readList(value, reading.part, reading.siblings, depth + 1);
    }

    static void takeUnknownText(const QString& key, const JsonSource& value, PageItem& item)
    {
        item.unknownTexts.append(textOf(value));
        if (!isNamedLikeDescription(key))
            item.doubtfulValues.append(value.place());
    }

    /// `isOwnKey` is true for an element's `id`, and for the `target` of a step or a result.
    static void takeId(QString id, bool isOwnKey, PageItem& item)
    {
        if (isOwnKey || item.id.isEmpty())
            std::swap(item.id, id);
        if (!id.isEmpty())
            item.otherIds.append(id);
    }

    static void takeType(const QString& type, PageItem& item)
    {
        item.markedSensitive |= type.contains(u"password", Qt::CaseInsensitive);
        item.hasSubmitType |= type.contains(u"submit", Qt::CaseInsensitive);
        // An HTML input of the type "image" submits its form.
        item.hintsAtSubmit |= isWord(type, "image");
    }

    void takeKind(const QString& theirs, Reading& reading) const
    {
        const Rename* mapped = entryFor(m_dialect.kinds, theirs);
        const QString word = (mapped ? mapped->ours : theirs).toLower();
        takeType(theirs, reading.item);
        if (mapped)
            takeType(word, reading.item);
        // A press on a label is a press on its control, and nothing tells which control that is.
        reading.item.hintsAtSubmit |= word == u"label";

        std::optional<ElementKind> kind = enumFromName<ElementKind>(word);
        if (word == u"password")
            kind = ElementKind::Input;
        else if (word == u"submit")
            kind = ElementKind::Button;
        const bool contradicts = reading.hasKind && reading.item.kind != kind;
        reading.item.kind = contradicts ? std::nullopt : kind;
        reading.hasKind = true;
    }

    const Dialect& m_dialect;
    PageFrame& m_frame;
    qsizetype m_itemCount = 0;
};

PageItem readOne(const Json& json, Part part, const Dialect& dialect)
{
    PageFrame frame;
    QList<PageItem> items;
    ListWalk(dialect, frame).readItem(ParsedSource(json), part, 0, items);
    return items.isEmpty() ? PageItem() : items.takeLast();
}

} // namespace

PageFrame PageReader::read(const JsonSource& source) const
{
    PageFrame frame;
    ListWalk walk(m_dialect, frame);
    qsizetype listedChanges = 0;
    double totalChanges = 0;
    source.forEachMember([&](QAnyStringView key, const JsonSource& value) {
        if (isWord(key, "req_id"))
            frame.reqId = textOf(value);
        else if (isWord(key, "elements"))
            walk.readList(value, Part::Element, frame.elements);
        else if (isWord(key, "added"))
            listedChanges += walk.readList(value, Part::Element, frame.added);
        else if (isWord(key, "removed"))
            listedChanges += walk.readList(value, Part::Element, frame.removed);
        else if (isWord(key, "steps"))
            walk.readList(value, Part::Step, frame.steps);
        else if (isWord(key, "results"))
            walk.readList(value, Part::Result, frame.results);
        else if (isWord(key, "rows"))
            walk.readRows(value);
        else if (isWord(key, "addedTotal") || isWord(key, "removedTotal"))
            totalChanges += textOf(value).toDouble();
    });
    frame.hasUnlistedChanges = totalChanges > double(listedChanges);
    return frame;
}

PageFrame PageReader::read(const Json& frame) const
{
    return read(ParsedSource(frame));
}

PageItem PageReader::readElement(const Json& element) const
{
    return readOne(element, Part::Element, m_dialect);
}

PageItem PageReader::readStep(const Json& step) const
{
    return readOne(step, Part::Step, m_dialect);
}

bool PageReader::isAboutPage(QAnyStringView key)
{
    return std::ranges::any_of(std::array{"elements", "added", "removed", "steps", "results", "rows"},
                               [key](const char* name) { return isWord(key, name); });
}

QStringList PageReader::valueKeys() const
{
    QStringList keys;
    for (const FieldMapping& mapping : m_dialect.element + m_dialect.step + m_dialect.result) {
        if (mapping.ours == u"value")
            keys << mapping.theirs << mapping.theirs.section(u'.', -1);
    }
    keys.removeDuplicates();
    return keys;
}

bool PageReader::namesSubmitFlag() const
{
    return std::ranges::any_of(m_dialect.element, [](const FieldMapping& mapping) { return mapping.gives(u"submit"); });
}

} // namespace drawbridge::widget
