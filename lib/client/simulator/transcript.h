#pragma once

#include "lib/client/simulator/items.h"

#include <QObject>
#include <deque>
#include <unordered_map>

namespace drawbridge::client {

/// Never 0, and never used twice by one transcript.
using ItemId = qint64;

/// One conversation, in reading order: messages that wait for their turn stay below all else.
class Transcript : public QObject
{
    Q_OBJECT
public:
    /// Past either limit on the whole, the oldest items go. One text is cut at its limit, and says so.
    static constexpr qsizetype maxItems = 10'000;
    static constexpr qsizetype maxStreamedCharacters = 32'000'000;
    static constexpr qsizetype maxTextCharacters = 8'000'000;

    using QObject::QObject;

    QList<ItemId> ids() const;
    /// Whether the user has said anything since the last clear().
    bool hasMessages() const { return m_hasMessages; }
    /// These give nullptr for an item that is gone, or of another type.
    const Item* find(ItemId id) const;
    template <class T>
    const T* get(ItemId id) const
    {
        return std::get_if<T>(find(id));
    }

    ItemId add(Item item);
    ItemId addWaiting(const Outgoing& message);
    /// Taken and Failed end a message's wait.
    void setState(ItemId message, UserMessage::State state);
    /// Appends to a Prose, or to a ToolCallItem's result.
    void stream(ItemId id, const QString& text);
    /// Calls `change(T&)`, if the item is there.
    template <class T>
    void edit(ItemId id, auto&& change)
    {
        if (T* item = std::get_if<T>(findMutable(id))) {
            change(*item);
            emit changed(id);
        }
    }
    void remove(ItemId id);
    void clear();

signals:
    void added(drawbridge::client::ItemId id);
    /// Also for each piece of streamed text.
    void changed(drawbridge::client::ItemId id);
    void removed(drawbridge::client::ItemId id);

private:
    struct Stored {
        Item item;
        /// How many characters stream() has counted for it.
        qsizetype streamed = 0;
    };

    Item* findMutable(ItemId id);
    ItemId store(Item item, std::deque<ItemId>& order);

    std::unordered_map<ItemId, Stored> m_items;
    /// The reading order is all of m_settled, and then the messages of m_waiting.
    std::deque<ItemId> m_settled;
    std::deque<ItemId> m_waiting;
    qsizetype m_streamed = 0;
    ItemId m_lastId = 0;
    bool m_hasMessages = false;
};

} // namespace drawbridge::client
