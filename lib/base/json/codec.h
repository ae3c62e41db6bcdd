#pragma once

// Converts between Json and structs, for frames and files alike. A struct lists its fields once:
//
//     static void describe(auto& self, auto& field)
//     {
//         field.required("op", self.op);       // must be there
//         field.optional("value", self.value); // may be absent or null; left out when false, zero or empty
//         field.always("rows", self.rows);     // may be absent or null; always written
//     }
//
// A field may be given further arguments, which are for other visitors. The codec passes over them.
// A std::variant of such structs is told apart by the key "type", from each one's `static constexpr auto type`.
// A struct may add `Mismatch validate() const`. An enum needs `constexpr auto enumNames(E)` beside it, giving an array
// of Name<E>. Any other type needs `Mismatch fromJson(const Json&, T&, Keys)` and `Json toJson(const T&)` beside it.

#include "lib/base/json/json.h"

#include <QMap>
#include <QStringList>
#include <array>
#include <chrono>
#include <limits>

namespace drawbridge {

/// Why a value could not be decoded, and where in it the fault is.
struct DecodeError {
    /// Keys and list indexes, from the root to the value at fault.
    QStringList path;
    Phrase problem;

    /// As in "steps[2].op: must be a string, not a number". In English, for peers and commands.
    QString message() const;
    /// The same for the window.
    QString translated() const;
};

/// How a value fails to fit its type, or nothing when it fits. So it is TRUE ON AN ERROR, unlike a Result: read
/// `if (mismatch)` as "if there is a mismatch", and `return {};` as "it fits". Only the functions that the codec calls
/// give one. Everyone else calls decode(), which gives a Result.
using Mismatch = std::optional<DecodeError>;

/// How strictly an object is read.
enum class Keys {
    /// For frames that we judge: a key that no field describes is passed over.
    Lenient,
    /// For files: such a key is a mistake.
    Strict,
    /// For other people's frames: a field that is missing or misshapen keeps its default, and such a list item is
    /// dropped.
    Forgiving,
};

/// In a variant of records, stands for any `type` that the others lack. Without it, such a type is a mismatch.
struct Unknown {
    Json whole;
};

/// How one value of an enum is spelled in JSON.
template <class E>
struct Name {
    E value;
    const char* text;
    /// For a word of a protocol: what it means, marked for translation.
    const char* meaning = nullptr;
};

template <class E>
concept NamedEnum = requires(E value)
{
    enumNames(value);
};

template <NamedEnum E>
QString nameOf(E value)
{
    for (const Name<E>& name : enumNames(value)) {
        if (name.value == value)
            return QString::fromLatin1(name.text);
    }
    return {};
}

template <NamedEnum E>
std::optional<E> enumFromName(QStringView text)
{
    for (const Name<E>& name : enumNames(E{})) {
        if (text == QLatin1String(name.text))
            return name.value;
    }
    return std::nullopt;
}

namespace codec {

DecodeError wrongType(const Json& found, Json::Type wanted);
DecodeError notOneOf(const Json& found, const QStringList& wanted);
DecodeError missing(const char* key);
/// Puts `step` in front of the path of a mismatch, if there is one.
Mismatch within(const QString& step, Mismatch inner);
Mismatch unknownKey(const Json& object, const QList<const char*>& known);
Mismatch readInteger(const Json& json, qint64& out, qint64 least, qint64 most);

/// Stands in for a Reader or a Writer, to find out whether a type has a describe().
struct FieldProbe {
    void required(const char*, const auto&...) {}
    void optional(const char*, const auto&...) {}
    void always(const char*, const auto&...) {}
};

template <class T>
concept Record = requires(T& value, FieldProbe& probe)
{
    T::describe(value, probe);
};

/// As in is<T, QList>: whether T is some instance of that template.
template <class T, template <class...> class Template>
constexpr bool is = false;
template <template <class...> class Template, class... Arguments>
constexpr bool is<Template<Arguments...>, Template> = true;

template <class T>
Mismatch read(const Json& json, T& out, Keys keys);
template <class T>
Json write(const T& value);

/// Given to describe(), it fills each field from the object. It keeps the first mismatch, and reads no further.
struct Reader {
    const Json& object;
    Keys keys;
    Mismatch mismatch;
    /// The keys that were described, noted only for Keys::Strict.
    QList<const char*> known;

    void required(const char* key, auto& member, const auto&...)
    {
        always(key, member);
        if (!mismatch && keys != Keys::Forgiving && object[QLatin1String(key)].isNull())
            mismatch = missing(key);
    }
    void optional(const char* key, auto& member, const auto&...) { always(key, member); }

    template <class T>
    void always(const char* key, T& member, const auto&...)
    {
        if (keys == Keys::Strict)
            known.append(key);
        const Json* value = object.find(QLatin1String(key));
        if (mismatch || !value)
            return;
        // An explicit null clears an optional that has a default, which is how a file says "no limit".
        if (value->isNull() && !is<T, std::optional>)
            return;
        // It is read into a copy, so that a field which does not fit keeps its default.
        T copy = member;
        Mismatch fieldMismatch = read(*value, copy, keys);
        if (!fieldMismatch)
            member = std::move(copy);
        else if (keys != Keys::Forgiving)
            mismatch = within(QString::fromLatin1(key), std::move(fieldMismatch));
    }
};

/// Given to describe(), it collects each field as a member of an object.
struct Writer {
    Json::Object members;

    void required(const char* key, const auto& member, const auto&...) { always(key, member); }
    void always(const char* key, const auto& member, const auto&...)
    {
        members.append({QString::fromLatin1(key), write(member)});
    }

    template <class T>
    void optional(const char* key, const T& member, const auto&...)
    {
        bool absent = false;
        if constexpr (requires { member.isEmpty(); })
            absent = member.isEmpty();
        else if constexpr (std::same_as<T, Json>)
            absent = member.isNull();
        else if constexpr (is<T, std::optional> || std::is_arithmetic_v<T>)
            absent = !member;
        if (!absent)
            always(key, member);
    }
};

template <class T>
Mismatch readRecord(const Json& json, T& out, Keys keys)
{
    if (!json.isObject())
        return wrongType(json, Json::Type::Object);
    Reader reader{json, keys};
    T::describe(out, reader);
    // A misspelt key explains a missing one, so it is reported first.
    if (keys == Keys::Strict) {
        if (Mismatch unknown = unknownKey(json, reader.known))
            return unknown;
    }
    if constexpr (requires { out.validate(); }) {
        if (!reader.mismatch)
            return out.validate();
    }
    return reader.mismatch;
}

/// Reads the case that the key "type" names. A case whose own type is "" is for an object without that key.
template <class... Cases>
Mismatch readTagged(const Json& json, std::variant<Cases...>& out, Keys keys)
{
    if (!json.isObject())
        return wrongType(json, Json::Type::Object);
    const Json& type = json["type"];
    QStringList types;
    Mismatch mismatch;
    const auto tryCase = [&]<class Case>(std::type_identity<Case>) {
        if constexpr (std::same_as<Case, Unknown>) {
            out = Unknown{json};
            return true;
        } else if (*Case::type == '\0' ? type.isNull() : type.string() == QLatin1String(Case::type)) {
            Json fields = json;
            if (keys == Keys::Strict)
                fields.remove("type");
            out = Case{};
            mismatch = read(fields, std::get<Case>(out), keys);
            return true;
        } else {
            if (*Case::type != '\0')
                types.append(QString::fromLatin1(Case::type));
            return false;
        }
    };
    const bool foundCase = (tryCase(std::type_identity<Cases>()) || ...);
    if (!foundCase)
        return within("type", notOneOf(type, types));
    return mismatch;
}

template <class T>
Json writeTagged(const T& value)
{
    if constexpr (std::same_as<T, Unknown>) {
        return value.whole;
    } else {
        Writer writer;
        if (*T::type != '\0')
            writer.members.append(Json::Member{"type", T::type});
        T::describe(value, writer);
        return std::move(writer.members);
    }
}

template <class T>
Mismatch read(const Json& json, T& out, Keys keys)
{
    const auto expect = [&](Json::Type type) {
        return json.type() == type ? Mismatch() : Mismatch(wrongType(json, type));
    };
    if constexpr (std::same_as<T, Json>) {
        out = json;
        return {};
    } else if constexpr (std::same_as<T, bool>) {
        out = json.toBool();
        return expect(Json::Type::Bool);
    } else if constexpr (std::same_as<T, QString>) {
        // In a file, `label: 2027` is text that happens to have no quotes.
        const bool unquoted = keys == Keys::Strict && (json.isNumber() || json.isBool());
        out = unquoted ? json.text() : json.string();
        return unquoted ? Mismatch() : expect(Json::Type::String);
    } else if constexpr (std::same_as<T, double>) {
        out = json.toDouble();
        return expect(Json::Type::Number);
    } else if constexpr (std::integral<T>) {
        qint64 value = 0;
        Mismatch mismatch = readInteger(json, value, std::numeric_limits<T>::min(), std::numeric_limits<T>::max());
        out = static_cast<T>(value);
        return mismatch;
    } else if constexpr (std::same_as<T, std::chrono::milliseconds>) {
        // About 139 years, which leaves room to add a date to it, or to count it in nanoseconds.
        constexpr qint64 longest = qint64(1) << 42;
        qint64 count = 0;
        Mismatch mismatch = readInteger(json, count, 0, longest);
        out = T(count);
        return mismatch;
    } else if constexpr (NamedEnum<T>) {
        if (const std::optional<T> value = enumFromName<T>(json.string())) {
            out = *value;
            return {};
        }
        QStringList names;
        for (const Name<T>& name : enumNames(out))
            names.append(QString::fromLatin1(name.text));
        return notOneOf(json, names);
    } else if constexpr (is<T, std::optional>) {
        out.reset();
        if (json.isNull())
            return {};
        out = typename T::value_type{};
        return read(json, *out, keys);
    } else if constexpr (is<T, QList>) {
        out.clear();
        for (const Json& item : json.items()) {
            Mismatch itemMismatch = read(item, out.emplaceBack(), keys);
            if (!itemMismatch)
                continue;
            if (keys != Keys::Forgiving)
                return within(QString::number(out.size() - 1), std::move(itemMismatch));
            out.removeLast();
        }
        return expect(Json::Type::Array);
    } else if constexpr (is<T, QMap>) {
        out.clear();
        for (const Json::Member& member : json.members()) {
            if (Mismatch mismatch = read(member.value, out[member.key], keys))
                return within(member.key, std::move(mismatch));
        }
        return expect(Json::Type::Object);
    } else if constexpr (is<T, std::variant>) {
        return readTagged(json, out, keys);
    } else if constexpr (Record<T>) {
        return readRecord(json, out, keys);
    } else {
        return fromJson(json, out, keys);
    }
}

template <class T>
Json write(const T& value)
{
    if constexpr (std::same_as<T, Json> || std::same_as<T, QString> || std::is_arithmetic_v<T>) {
        return value;
    } else if constexpr (std::same_as<T, std::chrono::milliseconds>) {
        return static_cast<qint64>(value.count());
    } else if constexpr (NamedEnum<T>) {
        return nameOf(value);
    } else if constexpr (is<T, std::optional>) {
        return value ? write(*value) : Json();
    } else if constexpr (is<T, QList>) {
        Json::Array items;
        items.reserve(value.size());
        for (const auto& item : value)
            items.append(write(item));
        return items;
    } else if constexpr (is<T, QMap>) {
        Json::Object members;
        for (auto at = value.begin(); at != value.end(); ++at)
            members.append({at.key(), write(at.value())});
        return members;
    } else if constexpr (is<T, std::variant>) {
        return std::visit([](const auto& held) { return writeTagged(held); }, value);
    } else if constexpr (Record<T>) {
        Writer writer;
        T::describe(value, writer);
        return std::move(writer.members);
    } else {
        return toJson(value);
    }
}

} // namespace codec

template <class T>
Result<T, DecodeError> decode(const Json& json, Keys keys = Keys::Lenient)
{
    T value{};
    if (Mismatch mismatch = codec::read(json, value, keys))
        return std::move(*mismatch);
    return value;
}

template <class T>
Json encode(const T& value)
{
    return codec::write(value);
}

} // namespace drawbridge
