#pragma once

#include "lib/base/core/clock.h"
#include "lib/model/desk/words.h"
#include "ui/kit/tokens.h"

#include <QCoreApplication>

namespace drawbridge::ui {

/// The few words that lib/model/desk leaves to the window: those of its clock, its time zone and its connection.
class Wording
{
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    /// Why the server turned the token down, and what to do about it.
    static QString refusal(const QString& reason);
    /// "3:12", rounded up. From a day on it is as in "1 d 23 h".
    static QString countdown(Millis left);
    /// In local time, with the date unless it is today.
    static QString moment(qint64 utc, bool withSeconds = false);
};

Color colorOf(operators::Tone tone);

/// The last minute of a request is shown as a warning.
constexpr bool isUrgent(Millis left)
{
    return left < std::chrono::minutes(1);
}

/// A thin bar whose filled part is the share of a request's `whole` time that is left.
void paintTimeBar(QPainter& painter, const QRect& area, Millis whole, Millis left, Color fill);

} // namespace drawbridge::ui
