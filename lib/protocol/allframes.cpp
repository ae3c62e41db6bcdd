// Builds a FrameSpec from each frame's struct.

#include "lib/protocol/framespec.h"
#include "lib/protocol/session/session.h"
#include "lib/protocol/widget/widget.h"

#include <algorithm>

namespace drawbridge {
namespace {

template <class Record>
FieldSpecs fieldSpecsOf();

void setWords(FieldSpec& spec, std::span<const FieldWord> words)
{
    spec.words.clear();
    for (const FieldWord& word : words)
        spec.words.push_back({word.text, word.meaning});
}

/// The `type` of a variant: each case is a word that brings its own fields.
template <class Variant>
FieldSpec tagOf(const FieldRule& rule)
{
    FieldSpec tag{"type", jsontypes::string, rule.requiredBy, Authority::Drawbridge, rule.tagMeaning};
    forEachDeclared(std::type_identity<Variant>(), [&]<class Case>(std::type_identity<Case>) {
        tag.words.push_back({Case::type, Case::meaning, fieldSpecsOf<Case>()});
    });
    return tag;
}

/// Fills in the JSON type, the words and the inner fields that a member of type T has.
template <class T>
void takeFromType(FieldSpec& spec, const FieldRule& rule)
{
    if constexpr (std::same_as<T, bool>) {
        spec.types = jsontypes::boolean;
    } else if constexpr (std::is_arithmetic_v<T>) {
        spec.types = jsontypes::number;
    } else if constexpr (std::same_as<T, QString>) {
        spec.types = jsontypes::string;
    } else if constexpr (NamedEnum<T>) {
        spec.types = jsontypes::string;
        setWords(spec, wordsOf<T>);
    } else if constexpr (codec::is<T, std::optional>) {
        takeFromType<typename T::value_type>(spec, rule);
    } else if constexpr (codec::is<T, QList>) {
        spec.types = jsontypes::list;
        if constexpr (codec::Record<typename T::value_type>)
            spec.fields = fieldSpecsOf<typename T::value_type>();
    } else if constexpr (codec::is<T, QMap>) {
        spec.types = jsontypes::object;
    } else if constexpr (codec::is<T, std::variant>) {
        spec.types = jsontypes::object;
        spec.fields = {tagOf<T>(rule)};
    } else if constexpr (codec::Record<T>) {
        spec.types = jsontypes::object;
        spec.fields = fieldSpecsOf<T>();
    } else {
        spec.types = jsontypes::any;
    }
}

/// Visits the fields of one record. It takes no field without a FieldRule, so the compiler reports a missing one.
class FieldCollector
{
public:
    void required(const char* key, const auto& member, const FieldRule& rule) { always(key, member, rule); }
    void optional(const char* key, const auto& member, const FieldRule& rule) { always(key, member, rule); }

    template <class T>
    void always(const char* key, const T&, const FieldRule& rule)
    {
        FieldSpec spec{key, 0, rule.requiredBy, rule.typedBy, rule.meaning, rule.example, rule.secrecy};
        takeFromType<T>(spec, rule);
        add(std::move(spec), rule);
    }

    FieldSpecs take() { return std::move(m_fields); }

private:
    void add(FieldSpec spec, const FieldRule& rule)
    {
        spec.types = rule.types.value_or(spec.types);
        if (rule.words)
            setWords(spec, *rule.words);
        if (!rule.onlyForWord) {
            m_fields.push_back(std::move(spec));
            return;
        }
        addUnderWord(rule.onlyForWord, spec);
        if (rule.optionalForWord) {
            spec.requiredBy.reset();
            addUnderWord(rule.optionalForWord, spec);
        }
    }

    void addUnderWord(std::string_view name, const FieldSpec& spec)
    {
        for (WordSpec& word : m_fields.at(0).words) {
            if (word.name == name)
                word.fields.push_back(spec);
        }
    }

    FieldSpecs m_fields;
};

template <class Record>
FieldSpecs fieldSpecsOf()
{
    const Record record{};
    FieldCollector collector;
    Record::describe(record, collector);
    return collector.take();
}

template <class Variant>
void addFrames(std::vector<FrameSpec>& frames, Protocol protocol, Side sender)
{
    forEachDeclared(std::type_identity<Variant>(), [&]<class Frame>(std::type_identity<Frame>) {
        frames.push_back({Frame::info.type, protocol, sender, Frame::info.meaning, fieldSpecsOf<Frame>()});
    });
}

std::vector<FrameSpec> collectFrames()
{
    std::vector<FrameSpec> frames;
    addFrames<widget::ClientFrame>(frames, Protocol::Widget, Side::Client);
    addFrames<widget::ServerFrame>(frames, Protocol::Widget, Side::Server);
    addFrames<session::ClientFrame>(frames, Protocol::Session, Side::Client);
    addFrames<session::ServerFrame>(frames, Protocol::Session, Side::Server);

    const FieldSpecs envelope = fieldSpecsOf<session::Envelope>();
    for (FrameSpec& frame : frames) {
        if (isEvent(frame.type))
            frame.fields.insert(frame.fields.end(), envelope.begin(), envelope.end());
    }
    std::ranges::stable_sort(frames, {}, &FrameSpec::type);
    return frames;
}

} // namespace

const std::vector<FrameSpec>& allFrames()
{
    static const std::vector<FrameSpec> frames = collectFrames();
    return frames;
}

} // namespace drawbridge
