#pragma once

#include "lib/base/core/phrase.h"
#include "lib/base/core/result.h"

#include <QByteArray>
#include <QList>
#include <concepts>

namespace drawbridge {

/// A JSON value that keeps the order of keys and the digits of numbers. Copies are cheap and may cross threads.
class Json
{
public:
    enum class Type { Null, Bool, Number, String, Array, Object };
    struct Member;
    using Array = QList<Json>;
    using Object = QList<Member>;

    static constexpr int maxDepth = 256;

    Json() = default;
    Json(std::nullptr_t) {}
    Json(QString text) : m_value(std::move(text)) {}
    Json(const char* text) : m_value(QString::fromUtf8(text)) {}
    Json(Array items) : m_value(std::move(items)) {}
    Json(Object members) : m_value(std::move(members)) {}
    Json(double value);
    template <std::integral T>
    Json(T value)
    {
        if constexpr (std::same_as<T, bool>)
            m_value = value;
        else
            m_value = QByteArray::number(value);
    }

    /// A number spelled as `digits`, which must be in JSON's grammar.
    static Json number(QByteArray digits);
    /// An escaped lone surrogate, as browsers send, becomes U+FFFD. A failure is in English, as peers get it.
    static Result<Json> parse(QByteArrayView utf8);

    Type type() const { return static_cast<Type>(m_value.index()); }
    bool isNull() const { return type() == Type::Null; }
    bool isBool() const { return type() == Type::Bool; }
    bool isNumber() const { return type() == Type::Number; }
    bool isString() const { return type() == Type::String; }
    bool isArray() const { return type() == Type::Array; }
    bool isObject() const { return type() == Type::Object; }

    // On a value of another type, each of these gives false, zero or something empty.
    bool toBool() const;
    double toDouble() const;
    /// Also for a whole number spelled like 3.0 or 1e3.
    std::optional<qint64> toInteger() const;
    const QByteArray& digits() const;
    const QString& string() const;
    const Array& items() const;
    const Object& members() const;

    /// The last member of that name, as in JavaScript; nullptr when there is none.
    const Json* find(QAnyStringView key) const;
    /// As find(), but a missing member reads as null.
    const Json& operator[](QAnyStringView key) const;
    /// As in "items.0.price". A member whose own name is the whole path comes first. Null when there is none.
    Json atPath(const QString& path) const;
    /// Replaces or appends a member. A value that is no object becomes one.
    void set(const QString& key, Json value);
    void remove(QAnyStringView key);

    QByteArray compact() const;
    QByteArray pretty() const;
    /// A string's own text; compact JSON for anything else.
    QString text() const;

    /// Key order and the spelling of numbers count.
    bool operator==(const Json& other) const;

private:
    /// The alternatives stand in the order of Type. A number is held as its digits.
    std::variant<std::monostate, bool, QByteArray, QString, Array, Object> m_value;
};

struct Json::Member {
    QString key;
    Json value;
    bool operator==(const Member&) const = default;
};

/// "a string", "an object" and so on, for messages.
Phrase describeType(Json::Type type);

/// As QString::fromUtf8(), but a leading U+FEFF is content, not a byte order mark.
QString textFromUtf8(QByteArrayView utf8);

/// Appends UTF-8 text as it stands between the quotes of a JSON string.
void appendEscaped(QByteArray& out, QByteArrayView utf8);

} // namespace drawbridge
