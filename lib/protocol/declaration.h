#pragma once

// How a frame is declared. One struct says all there is to say about it:
//
//     struct Lang {
//         static constexpr auto type = "lang";
//         static constexpr FrameInfo info{FrameType::Lang, FrameClass::TurnPart, "What the frame means."};
//         QString language;
//
//         static void describe(auto& self, auto& field)
//         {
//             field.required("language", self.language, rule::must("What the field means.", "'en'"));
//         }
//     };
//
// The variant that holds the struct, such as widget::ServerFrame, gives its protocol and its sender.
//
// A field's line says two things. required(), optional() and always() tell our codec how to read and write it; see
// codec.h. The FieldRule tells lint what anyone's frame is held to, and the user what the field means.
// Each meaning is marked for translation in the context "Fields".

#include "lib/protocol/frametype.h"

#include <span>

namespace drawbridge {

struct FrameInfo {
    FrameType type = FrameType::Unknown;
    FrameClass frameClass = FrameClass::Undeclared;
    const char* meaning = nullptr;
    /// The frame that answers a bridge request.
    FrameType reply = FrameType::None;
};

/// Lets one branch of a std::visit take all frames of some classes. Unlike a catch-all, it leaves the compiler to ask
/// about a new frame of any other class.
template <class Frame, FrameClass... classes>
concept OfClass = ((Frame::info.frameClass == classes) || ...);

/// Calls `visit(std::type_identity<Case>())` for each case of a variant but Unknown.
template <class... Cases>
constexpr void forEachDeclared(std::type_identity<std::variant<Cases...>>, const auto& visit)
{
    const auto visitOne = [&]<class Case>(std::type_identity<Case> one) {
        if constexpr (!std::same_as<Case, Unknown>)
            visit(one);
    };
    (visitOne(std::type_identity<Cases>()), ...);
}

/// Who says so: the protocol's own document, or only Drawbridge, where that document leaves it open.
enum class Authority : quint8 { Protocol, Drawbridge };

/// How the masker treats a field's value.
enum class Secrecy : quint8 {
    None,
    /// All of it is masked. It is for a top-level field of a frame that is not streamed.
    Secret,
    /// It is a URL, or a list of them, and the credentials in it are masked.
    Address,
};

/// Sets of JSON types.
namespace jsontypes {
constexpr int setOf(Json::Type type)
{
    return 1 << static_cast<int>(type);
}
constexpr int null = setOf(Json::Type::Null);
constexpr int boolean = setOf(Json::Type::Bool);
constexpr int number = setOf(Json::Type::Number);
constexpr int string = setOf(Json::Type::String);
constexpr int list = setOf(Json::Type::Array);
constexpr int object = setOf(Json::Type::Object);
constexpr int any = null | boolean | number | string | list | object;
} // namespace jsontypes

/// A string that a field may hold.
struct FieldWord {
    const char* text = nullptr;
    const char* meaning = nullptr;
};

template <NamedEnum E>
constexpr auto collectWords()
{
    constexpr auto names = enumNames(E());
    std::array<FieldWord, names.size()> words{};
    for (size_t at = 0; at < names.size(); ++at)
        words[at] = {names[at].text, names[at].meaning};
    return words;
}

template <NamedEnum E>
inline constexpr auto wordsOf = collectWords<E>();

/// What is demanded of a field. Its JSON type, its words and its inner fields follow from the C++ type of its member,
/// unless one of the functions below says otherwise. Each of them gives a changed copy.
struct FieldRule {
    /// Who demands that it be there; nobody when it is optional.
    std::optional<Authority> requiredBy;
    /// Who fixes its type and its words.
    Authority typedBy = Authority::Protocol;
    const char* meaning = nullptr;
    /// JSON, with ' for ". A required field without one takes its first word, or is built from its inner fields.
    const char* example = nullptr;

    Secrecy secrecy = Secrecy::None;
    std::optional<int> types;
    std::optional<std::span<const FieldWord>> words;
    const char* onlyForWord = nullptr;
    const char* optionalForWord = nullptr;
    const char* tagMeaning = nullptr;

private:
    // Clang needs these defined before the constexpr functions that call them.
    template <class T>
    constexpr FieldRule with(T FieldRule::*member, T value) const
    {
        FieldRule changed = *this;
        changed.*member = value;
        return changed;
    }

    template <NamedEnum E>
    static constexpr const char* textOf(E word)
    {
        for (const Name<E>& name : enumNames(word)) {
            if (name.value == word)
                return name.text;
        }
        return nullptr;
    }

public:
    constexpr FieldRule secret() const { return with(&FieldRule::secrecy, Secrecy::Secret); }
    constexpr FieldRule address() const { return with(&FieldRule::secrecy, Secrecy::Address); }
    /// The protocol names the field and leaves its type to us.
    constexpr FieldRule ourType() const { return with(&FieldRule::typedBy, Authority::Drawbridge); }
    /// A set of jsontypes.
    constexpr FieldRule holding(int set) const { return with(&FieldRule::types, std::optional(set)); }
    /// For a member that is a QString, so that it can also hold another server's word.
    constexpr FieldRule oneOf(std::span<const FieldWord> allowed) const
    {
        return with(&FieldRule::words, std::optional(allowed));
    }
    /// For a member that is an enum of our words, where others may have their own.
    constexpr FieldRule anyWord() const { return oneOf({}); }
    /// The object has this field only when its first field holds that word.
    constexpr FieldRule onlyFor(NamedEnum auto word) const { return with(&FieldRule::onlyForWord, textOf(word)); }
    /// Beside onlyFor(): with this other word, the field is allowed but not required.
    constexpr FieldRule optionalFor(NamedEnum auto word) const
    {
        return with(&FieldRule::optionalForWord, textOf(word));
    }
    /// For a member that is a variant: the meaning of the `type` that tells its cases apart.
    constexpr FieldRule taggedBy(const char* text) const { return with(&FieldRule::tagMeaning, text); }
};

/// Breaking must() or may() is an error in lint, and breaking should() or might() is a warning.
namespace rule {

/// The protocol requires the field.
constexpr FieldRule must(const char* meaning, const char* example = nullptr)
{
    return {Authority::Protocol, Authority::Protocol, meaning, example};
}

/// The protocol allows the field, and fixes its type.
constexpr FieldRule may(const char* meaning, const char* example = nullptr)
{
    return {std::nullopt, Authority::Protocol, meaning, example};
}

/// Only Drawbridge expects the field.
constexpr FieldRule should(const char* meaning, const char* example = nullptr)
{
    return {Authority::Drawbridge, Authority::Drawbridge, meaning, example};
}

/// The field is optional, and its type is Drawbridge's choice.
constexpr FieldRule might(const char* meaning, const char* example = nullptr)
{
    return {std::nullopt, Authority::Drawbridge, meaning, example};
}

} // namespace rule
} // namespace drawbridge
