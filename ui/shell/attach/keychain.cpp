#include "ui/shell/attach/keychain.h"

#include <qt6keychain/keychain.h>

namespace drawbridge::ui {
namespace {

/// A job deletes itself when it has finished.
template <class Job>
Job* keychainJob(const QUrl& server)
{
    auto* job = new Job(QStringLiteral("Drawbridge"));
    job->setKey(server.toString());
    job->setInsecureFallback(false);
    return job;
}

} // namespace

void Keychain::read(const QUrl& server, QObject* context, std::function<void(const QString&)> done)
{
    auto* job = keychainJob<QKeychain::ReadPasswordJob>(server);
    QObject::connect(job, &QKeychain::Job::finished, context, [job, done] { done(job->textData()); });
    job->start();
}

void Keychain::write(const QUrl& server, const QString& token, QObject* context,
                     std::function<void(const Result<void>&)> done)
{
    auto* job = keychainJob<QKeychain::WritePasswordJob>(server);
    job->setTextData(token);
    QObject::connect(job, &QKeychain::Job::finished, context, [job, done] {
        done(job->error() == QKeychain::NoError ? Result<void>() : Error{job->errorString()});
    });
    job->start();
}

void Keychain::remove(const QUrl& server)
{
    keychainJob<QKeychain::DeletePasswordJob>(server)->start();
}

} // namespace drawbridge::ui
