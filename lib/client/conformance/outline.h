#pragma once

#include "lib/base/json/json.h"
#include "lib/protocol/frametype.h"

#include <QCoreApplication>
#include <QMap>
#include <QSet>
#include <array>

namespace drawbridge::conformance {

/// What a server said on one connection, without its wording: which frames, in which order, with which fields.
/// A run of streamed frames counts as one. The session protocol's control frames are kept apart from its turns,
/// because where they fall inside a turn is a matter of timing.
class Outline
{
    Q_DECLARE_TR_FUNCTIONS(Outline)
public:
    enum Track { Turns, Control };

    /// Where one frame stands.
    struct Spot {
        Track track = Turns;
        qsizetype answer = 0;
        qsizetype shape = 0;
    };
    /// How far each track has come: the answers that have ended, and the shapes since.
    using Position = std::array<std::pair<qsizetype, qsizetype>, 2>;

    explicit Outline(Protocol protocol) : m_protocol(protocol) {}

    Spot add(const Json& frame);
    /// What follows in the current turn depends on timing or on a person, and is not to be compared.
    void distrustRestOfTurn();

    Position position() const;
    bool hasReached(const Position& position) const;
    bool hasReached(const Spot& spot) const;
    /// Names a bridge request by its answer, its type and its number among those, so that it has the same name in the
    /// recording and in the replay. Call it after add().
    QString slotOf(const Json& request) const;
    /// The id in that field of the frame at `spot`, or else of the nearest one before or after it in its answer.
    QString idAt(const Spot& spot, const QString& field) const;

    /// What is compared besides the frames' structure.
    struct Comparison {
        /// An answer too many is a difference too.
        bool isWhole = false;
        /// The values of steps, and the arguments of tools.
        bool values = false;
        /// The fields of `connected` and `auth_ok`, which a server sends only on a socket.
        bool handshake = true;
    };
    /// How `live` differs from this recorded outline.
    QStringList differences(const Outline& live, const Comparison& comparison) const;

    /// The fields that hold an id which a client may send back.
    static const QStringList& idFields();

private:
    /// One frame, or one run of streamed frames.
    struct Shape {
        QString signature;
        QMap<QString, QString> ids;
        /// A page_do's steps, or a tool call's arguments.
        Json values;
        /// The arguments, when they come in deltas.
        QString streamedValues;

        Json wholeValues() const;
    };
    /// All that answers one frame of the client.
    struct Answer {
        QList<Shape> shapes;
        bool ended = false;
        /// When present, only so many shapes are compared.
        std::optional<qsizetype> trusted;
    };

    Answer& openAnswer(Track track);
    static QString difference(const QString& name, const Answer& recorded, const Answer& live);
    static QStringList valueDifferences(const QString& name, const Answer& recorded, const Answer& live);
    QStringList fieldDifferences(const Outline& live, bool withHandshake) const;

    Protocol m_protocol;
    std::array<QList<Answer>, 2> m_tracks;
    /// For each type of frame, block and delta, every field that was seen in one, as "sources[].url (string)".
    QMap<QString, QSet<QString>> m_fields;
};

} // namespace drawbridge::conformance
