#pragma once

#include "lib/base/http/request.h"
#include "lib/model/workspace/webhook.h"

#include <QObject>
#include <deque>

namespace drawbridge::notify {

/// Posts to one webhook, one request at a time, and tries again what was not taken.
class Courier : public QObject
{
public:
    /// Past this many posts that have not been taken yet, a new one is dropped.
    static constexpr size_t maxUndelivered = 1000;
    /// The wait after each failed try. After the last try, the post is given up.
    static constexpr std::array<Millis, 6> retryDelays{std::chrono::seconds(1),  std::chrono::seconds(5),
                                                       std::chrono::seconds(30), std::chrono::minutes(2),
                                                       std::chrono::minutes(10), std::chrono::minutes(30)};

    Courier(workspace::Webhook webhook, Clock& clock) : m_webhook(std::move(webhook)), m_clock(clock) {}

    void post(const QByteArray& body);

private:
    struct Post {
        QByteArray body;
        size_t failedTries = 0;
        std::unique_ptr<Timer> retry;
    };

    void sendNext();
    http::Request requestFor(const QString& id) const;
    void noteFailure(const QString& id, const QString& problem);

    workspace::Webhook m_webhook;
    Clock& m_clock;
    /// By `webhook-id`, which stays the same for each try.
    std::map<QString, Post> m_undelivered;
    std::deque<QString> m_due;
    bool m_isSending = false;
    bool m_isOverflowing = false;
};

} // namespace drawbridge::notify
