#pragma once

// What a visitor has written and the agent has not read, because it is still busy with an earlier message.
// The keys are part of the store's format.

#include <QList>
#include <QString>

namespace drawbridge {

struct UnreadMessage {
    static constexpr qsizetype maxLength = 8000;

    QString text;
    /// When it reached the server.
    qint64 time = 0;

    /// A text past maxLength is cut, and ends in an ellipsis.
    static UnreadMessage of(const QString& text, qint64 time);

    bool operator==(const UnreadMessage&) const = default;
    static void describe(auto& self, auto& field)
    {
        field.always("text", self.text);
        field.required("time", self.time);
    }
};

/// The unread messages that a request's approver is shown. They are only ever added to.
struct Unread {
    static constexpr qsizetype maxKept = 20;

    /// The last maxKept, oldest first.
    QList<UnreadMessage> messages;
    /// Includes those that are no longer kept.
    int count = 0;

    void add(const UnreadMessage& message);

    static void describe(auto& self, auto& field)
    {
        field.optional("unread", self.messages);
        field.optional("unread_count", self.count);
    }
};

} // namespace drawbridge
