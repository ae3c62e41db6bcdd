#pragma once

#include "trace/entry.h"
#include "workspace/debugging.h"

#include <QSet>
#include <functional>
#include <unordered_map>

namespace drawbridge::trace {

class JsonCursor;

/// Replaces credentials with maskedText and leaves every other byte. It learns from manifests which elements are
/// sensitive, so it must see each connection's entries in order.
class Masker
{
public:
    /// With more sensitive elements than this on one connection, every element's value there is masked.
    static constexpr qsizetype maxSensitive = 10'000;

    explicit Masker(Secrets secrets) : m_secrets(secrets) {}

    void setDialect(const workspace::Dialect& dialect) { m_dialect = dialect; }

    /// The data of the result lasts as long as the entry's, and until the next call.
    Entry masked(const Entry& entry);
    /// An edit of masked(original), with each credential that was left masked put back.
    QByteArray unmasked(const QByteArray& edited, const Entry& original);

private:
    struct Secret {
        /// Says which one it is, within its frame.
        QString name;
        QByteArrayView text;
        /// Else it is a whole JSON value.
        bool withinString = false;

        QByteArrayView mask() const;
    };
    struct Item;
    struct Known {
        QSet<QString> targets;
        /// The steps of the latest page_do that went to one of them.
        QSet<qsizetype> steps;
    };

    /// The JSON lists of a bridge frame that hold values of elements.
    struct Lists {
        QList<QByteArrayView> elements;
        QList<QByteArrayView> steps;
        QList<QByteArrayView> results;
    };

    static Opening masked(Opening opening);
    /// In the order of the text.
    QList<Secret> secretsIn(const Entry& entry);
    /// The next value is a URL or a list of them.
    static void findInUrls(JsonCursor& cursor, QList<Secret>& secrets);
    /// In text that is no JSON object, any quoted token counts.
    static QList<Secret> secretsInBroken(QByteArrayView text);
    void findInBridgeFrame(const Lists& lists, Known& known, QList<Secret>& secrets) const;
    static QList<Item> readItems(const QList<QByteArrayView>& lists, const workspace::Renames& renames);
    static QByteArray spliced(QByteArrayView text, const QList<Secret>& secrets,
                              const std::function<QByteArrayView(const Secret&)>& replacement);

    Secrets m_secrets;
    workspace::Dialect m_dialect;
    std::unordered_map<ConnectionId, Known> m_known;
    QByteArray m_text;
};

} // namespace drawbridge::trace
