#include "lib/server/notify/courier.h"

#include "lib/base/core/ids.h"
#include "lib/base/http/transfer.h"

#include <QLoggingCategory>
#include <QMessageAuthenticationCode>

// A webhook's path is its secret, so the log names only its host.

namespace drawbridge::notify {
namespace {

Q_LOGGING_CATEGORY(courierLog, "drawbridge.notify", QtWarningMsg)

} // namespace

void Courier::post(const QByteArray& body)
{
    const bool isFull = m_undelivered.size() >= maxUndelivered;
    if (isFull && !m_isOverflowing)
        qCWarning(courierLog).noquote() << "Too many notifications wait for" << m_webhook.url.host()
                                        << "- new ones are dropped.";
    m_isOverflowing = isFull;
    if (isFull)
        return;
    const QString id = "msg_" + randomUuid();
    m_undelivered[id] = {body, 0, std::make_unique<Timer>(m_clock)};
    m_due.push_back(id);
    sendNext();
}

void Courier::sendNext()
{
    if (m_isSending || m_due.empty())
        return;
    m_isSending = true;
    const QString id = m_due.front();
    m_due.pop_front();
    http::fetch(requestFor(id), this, [this, id](const Result<http::Answer, http::Failure>& answer) {
        m_isSending = false;
        if (answer && answer->isSuccess())
            m_undelivered.erase(id);
        else
            noteFailure(id, answer ? QString("It answered %1.").arg(answer->status) : answer.error().message);
        sendNext();
    });
}

http::Request Courier::requestFor(const QString& id) const
{
    const QByteArray& body = m_undelivered.at(id).body;
    const QByteArray seconds = QByteArray::number(m_clock.utc() / 1000);
    transport::Headers headers{
        {"Content-Type", "application/json"}, {"webhook-id", id.toLatin1()}, {"webhook-timestamp", seconds}};
    if (!m_webhook.signingKey.isEmpty()) {
        const QByteArray signedText = id.toLatin1() + '.' + seconds + '.' + body;
        const QByteArray code =
            QMessageAuthenticationCode::hash(signedText, m_webhook.signingKey, QCryptographicHash::Sha256);
        headers.emplaceBack("webhook-signature", "v1," + code.toBase64());
    }
    return {.method = "POST",
            .url = m_webhook.url,
            .headers = headers,
            .body = body,
            .timeLimit = std::chrono::seconds(15),
            .mayBeRepeated = true};
}

void Courier::noteFailure(const QString& id, const QString& problem)
{
    Post& post = m_undelivered.at(id);
    if (post.failedTries == retryDelays.size()) {
        qCWarning(courierLog).noquote() << "Gave up a notification to" << m_webhook.url.host() + ':' << problem;
        m_undelivered.erase(id);
        return;
    }
    if (post.failedTries == 0)
        qCWarning(courierLog).noquote() << "A notification to" << m_webhook.url.host()
                                        << "will be tried again:" << problem;
    post.retry->start(retryDelays.at(post.failedTries), [this, id] {
        m_due.push_back(id);
        sendNext();
    });
    ++post.failedTries;
}

} // namespace drawbridge::notify
