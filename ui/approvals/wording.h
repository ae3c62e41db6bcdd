#pragma once

#include "lib/base/core/clock.h"
#include "lib/protocol/operators/records.h"
#include "ui/kit/tokens.h"

#include <QCoreApplication>

namespace drawbridge::ui {

/// Puts requests and their endings into plain words. Whatever came from outside has its hidden characters escaped.
class Wording
{
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    struct Ending {
        QString iconName;
        Color color;
        QString words;
    };

    static QString title(const ApprovalRequest& request);
    static QString agent(const ConversationRecord& conversation);
    static QString visitor(const ConversationRecord& conversation);
    /// The same, marked as unverified where the name is only the visitor's own claim.
    static QString visitorWithTrust(const ConversationRecord& conversation);
    static QString parties(const ConversationRecord& conversation);

    /// Without a record, the request ended while the connection was down.
    static Ending ending(const std::optional<AuditRecord>& record);
    static QString outcome(const AuditRecord& record);
    /// Why the server turned the token down, and what to do about it.
    static QString refusal(const QString& reason);

    /// "3:12", rounded up.
    static QString countdown(Millis left);
    /// In local time, with the date unless it is today.
    static QString moment(qint64 utc, bool withSeconds = false);
};

/// The last minute of a request is shown as a warning.
constexpr bool isUrgent(Millis left)
{
    return left < std::chrono::minutes(1);
}

/// A thin bar whose filled part is the share of the request's time that is left.
void paintTimeBar(QPainter& painter, const QRect& area, const ApprovalRequest& request, Millis left, Color fill);

} // namespace drawbridge::ui
