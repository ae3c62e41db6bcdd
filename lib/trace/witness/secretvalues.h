#pragma once

#include <QByteArray>
#include <QList>
#include <QString>
#include <optional>

namespace drawbridge::witness {

struct FieldSecret {
    QString fieldName;
    QString value;

    static void describe(auto& self, auto& field)
    {
        field.always("field", self.fieldName);
        field.always("value", self.value);
    }
};

/// What the sensitive fields of a page hold or have held, to be found in frames of any shape. It is never stored.
class SecretValues
{
public:
    /// A value of at least this length is found anywhere in a text.
    static constexpr qsizetype shortestPart = 6;
    /// A shorter one, such as a card's code, counts only as a whole JSON string, and one shorter than this never does.
    static constexpr qsizetype shortestWhole = 3;
    /// Of values that the fields no longer hold. Past it, the oldest is forgotten.
    static constexpr qsizetype maxRemembered = 256;

    struct Masked {
        QByteArray data;
        /// Of the first value that was found.
        QString fieldName;
    };

    /// All that the fields hold now, in place of what they held before.
    void setCurrent(const QList<FieldSecret>& secrets);
    /// What some fields hold now, in place of what the same fields held before.
    void updateCurrent(const QList<FieldSecret>& secrets);
    /// Values that stay secret when their fields are cleared or gone.
    void remember(const QList<FieldSecret>& secrets);

    /// Nothing when the data has no secret. In JSON, the keys and all that is no secret stay as they are.
    std::optional<Masked> mask(QByteArrayView data) const;

private:
    /// One of the ways in which a value may be written.
    struct Spelling {
        QByteArray text;
        QString fieldName;
        bool isShort = false;
    };
    class Search;

    void respell();

    QList<FieldSecret> m_current;
    QList<FieldSecret> m_remembered;
    /// The longest first, so that a value which begins another does not leave the rest of that one standing.
    QList<Spelling> m_spellings;
};

} // namespace drawbridge::witness
