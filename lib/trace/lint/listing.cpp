#include "lib/trace/lint/listing.h"

#include "lib/base/text/characters.h"
#include "lib/base/text/mixedscripts.h"

#include <QCoreApplication>
#include <QLocale>
#include <algorithm>
#include <map>

namespace drawbridge::lint {
namespace {

constexpr qsizetype inlineWidth = 100;
/// An item of a list, such as a step or an element, reads better on one line, even a long one.
constexpr qsizetype inlineItemWidth = 240;
constexpr qsizetype maxNotes = 200;

QString headOf(const QString& text, qsizetype most)
{
    const bool cutsACharacter = text.size() > most && text[most - 1].isHighSurrogate();
    return text.left(cutsACharacter ? most - 1 : most);
}

/// What is left of `room` once the value is on one line; negative as soon as it does not fit.
qsizetype roomAfter(const Json& value, qsizetype room)
{
    room -= value.string().size() + value.digits().size() + 4;
    for (auto item = value.items().begin(); room >= 0 && item != value.items().end(); ++item)
        room = roomAfter(*item, room);
    for (auto member = value.members().begin(); room >= 0 && member != value.members().end(); ++member)
        room = roomAfter(member->value, room - member->key.size() - 4);
    return room;
}

/// Writes the text of a Listing, and notes what each key means as it goes.
class ListingWriter
{
    Q_DECLARE_TR_FUNCTIONS(Listing)
public:
    /// A value, the same in our words, and how it is to be explained.
    struct Node {
        const Json& value;
        const Json& ours;
        const FieldSpecs* fields = nullptr;
        QString path;
    };

    void write(const Node& node, int depth, bool oneLine);
    Listing take() { return std::move(m_listing); }

private:
    bool isFull();
    void separate(bool first, int depth, bool oneLine);
    void writeString(const QString& text);
    void writeObject(const Node& node, int depth, bool oneLine);
    void writeList(const Node& node, int depth, bool oneLine);
    qsizetype note(const QString& path, const FieldSpec* field, const Json* value);
    static QString formOf(const FieldSpec& field);

    Listing m_listing{.isJson = true};
    /// By path, the meaning of the word held, and whether the field is missing.
    std::map<std::tuple<QString, const char*, bool>, qsizetype> m_notes;
    int m_line = 0;
    bool m_full = false;
};

bool ListingWriter::isFull()
{
    if (!m_full && (m_line >= Listing::maxLines || m_listing.text.size() >= Listing::maxCharacters)) {
        m_full = true;
        m_listing.shortened = true;
        m_listing.text += u"\n…";
    }
    return m_full;
}

void ListingWriter::separate(bool first, int depth, bool oneLine)
{
    if (!first)
        m_listing.text += oneLine ? u", " : u",";
    if (!oneLine) {
        m_listing.text += u'\n' + QString(2 * depth, u' ');
        ++m_line;
    }
}

void ListingWriter::writeString(const QString& text)
{
    QString shown = headOf(text, Listing::maxStringLength);
    if (shown.size() < text.size()) {
        m_listing.shortened = true;
        shown = tr("%1… (%2 more characters)").arg(shown, QLocale().toString(text.size() - shown.size()));
    }
    m_listing.text += withVisibleEscapes(QString::fromUtf8(Json(shown).compact()));
}

void ListingWriter::write(const Node& node, int depth, bool oneLine)
{
    const Json& value = node.value;
    if (value.isString()) {
        writeString(value.string());
    } else if (value.isObject()) {
        // The frame itself gets a line for each member, however short it is.
        const bool isSmall = depth > 0 && roomAfter(value, inlineWidth) >= 0;
        writeObject(node, depth, oneLine || isSmall || value.members().isEmpty());
    } else if (value.isArray()) {
        const bool flat = roomAfter(value, inlineWidth) >= 0 && std::ranges::none_of(value.items(), &Json::isObject);
        writeList(node, depth, oneLine || flat);
    } else {
        const QString literal = value.text();
        m_listing.shortened = m_listing.shortened || literal.size() > Listing::maxStringLength;
        m_listing.text += literal.left(Listing::maxStringLength);
    }
}

void ListingWriter::writeObject(const Node& node, int depth, bool oneLine)
{
    const std::vector<const FieldSpec*> known =
        node.fields ? fieldsOf(*node.fields, node.ours) : std::vector<const FieldSpec*>();
    const auto pathOf = [&](const QString& key) { return node.path.isEmpty() ? key : node.path + u'.' + key; };
    const Json::Object& members = node.value.members();
    m_listing.text += u'{';
    for (qsizetype at = 0; at < members.size() && !isFull(); ++at) {
        const Json::Member& ours = node.ours.members()[at];
        const auto found =
            std::ranges::find_if(known, [&](const FieldSpec* field) { return ours.key == QLatin1String(field->name); });
        const FieldSpec* field = found == known.end() ? nullptr : *found;
        separate(at == 0, depth + 1, oneLine);
        const qsizetype position = m_listing.text.size();
        writeString(members[at].key);
        const QString path = node.fields ? pathOf(withVisibleEscapes(headOf(members[at].key, 80))) : QString();
        if (node.fields && m_listing.notes.size() < maxNotes)
            m_listing.keys.append({position, m_listing.text.size() - position, note(path, field, &ours.value)});
        m_listing.text += u": ";
        write({members[at].value, ours.value, field && !field->fields.empty() ? &field->fields : nullptr, path},
              depth + 1, oneLine);
    }
    for (const FieldSpec* field : known) {
        if (field->requiredBy && !node.ours.find(QLatin1String(field->name)))
            note(pathOf(field->name), field, nullptr);
    }
    if (!m_full) {
        separate(true, depth, oneLine);
        m_listing.text += u'}';
    }
}

void ListingWriter::writeList(const Node& node, int depth, bool oneLine)
{
    const Json::Array& items = node.value.items();
    const bool holdsSteps = node.path == u"steps" || node.path == u"results";
    const QString path = node.path + "[]";
    m_listing.text += u'[';
    for (qsizetype at = 0; at < items.size() && !isFull(); ++at) {
        separate(at == 0, depth + 1, oneLine);
        const int first = m_line;
        write({items[at], node.ours.items()[at], node.fields, path}, depth + 1,
              oneLine || roomAfter(items[at], inlineItemWidth) >= 0);
        if (holdsSteps)
            m_listing.stepLines.append({first, m_line});
    }
    if (!m_full) {
        separate(true, depth, oneLine);
        m_listing.text += u']';
    }
}

QString ListingWriter::formOf(const FieldSpec& field)
{
    const QString types = describeTypes(field.types);
    if (!field.requiredBy)
        return tr("%1, optional").arg(types);
    if (field.requiredBy == Authority::Protocol)
        return tr("%1, required").arg(types);
    return tr("%1, expected by Drawbridge").arg(types);
}

qsizetype ListingWriter::note(const QString& path, const FieldSpec* field, const Json* value)
{
    const WordSpec* word = field && value ? field->word(*value) : nullptr;
    const auto [known, isNew] =
        m_notes.try_emplace({path, word ? word->meaningText : nullptr, !value}, m_listing.notes.size());
    if (isNew && field)
        m_listing.notes.append({path, formOf(*field), field->meaning(value ? *value : Json()), !value});
    else if (isNew)
        m_listing.notes.append({path, {}, tr("The protocol does not have this field.")});
    return known->second;
}

} // namespace

Listing Listing::ofJson(const Json& frame, const Json& ours, const FrameSpec* spec)
{
    FieldSpecs fields;
    if (spec) {
        fields = spec->fields;
        if (spec->type != FrameType::Message)
            fields.push_back({"type", jsontypes::string, Authority::Protocol, Authority::Protocol, spec->meaningText});
    }
    ListingWriter writer;
    writer.write({frame, ours, spec ? &fields : nullptr}, 0, false);
    return writer.take();
}

Listing Listing::ofText(const QByteArray& utf8)
{
    // A line is laid out whole, so a long one would stall the window.
    constexpr qsizetype most = 8 * maxStringLength;
    QStringList lines = QString::fromUtf8(utf8.left(most)).split(u'\n');
    std::ranges::transform(lines, lines.begin(), withVisibleEscapes);
    return {.text = lines.join(u'\n'), .shortened = utf8.size() > most};
}

Listing Listing::ofBytes(const QByteArray& bytes)
{
    constexpr qsizetype perLine = 16;
    QByteArrayList lines;
    for (qsizetype at = 0; at < bytes.size() && lines.size() < maxLines; at += perLine)
        lines.append(bytes.mid(at, perLine).toHex(' '));
    return {.text = QString::fromLatin1(lines.join('\n')), .shortened = bytes.size() > maxLines * perLine};
}

QString withVisibleEscapes(const QString& text)
{
    if (std::ranges::all_of(text, [](QChar character) { return character >= u' ' && character <= u'~'; }))
        return text;
    const QList<qsizetype> strays = strayLetters(text, 0, text.size());
    QString shown;
    shown.reserve(text.size());
    for (qsizetype at = 0; at < text.size();) {
        const char32_t character = characterAt(text, at);
        const bool shapesEmoji = character == 0x200D || character == 0xFE0F;
        const bool escaped = (!shapesEmoji && isHiddenCharacter(character)) || std::ranges::binary_search(strays, at);
        for (const char16_t unit : QChar::fromUcs4(character)) {
            if (escaped)
                shown += QStringLiteral("\\u%1").arg(uint(unit), 4, 16, QChar(u'0'));
            else
                shown += QChar(unit);
            ++at;
        }
    }
    return shown;
}

QString briefJson(const Json& value, qsizetype most)
{
    const QString text = QString::fromUtf8((value.isString() ? Json(headOf(value.string(), most)) : value).compact());
    return withVisibleEscapes(text.size() > most ? headOf(text, most) + u'…' : text);
}

} // namespace drawbridge::lint
