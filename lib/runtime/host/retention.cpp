#include "lib/runtime/host/retention.h"

#include "lib/trace/recording/erasure.h"
#include "lib/trace/recording/shelf.h"

#include <QLoggingCategory>

namespace drawbridge::host {
namespace {

Q_LOGGING_CATEGORY(retentionLog, "drawbridge.retention")

/// Goes on past a recording that fails, so that as little as possible remains.
Result<void> eraseExpiredFrames(const QString& dataFolder)
{
    const auto database = store::Store::openBeside(dataFolder, Database::Access::Read);
    if (!database)
        return database.error();
    const Result<QStringList> ids = store::Store::readWith(**database, store::readExpiredConversations);
    if (!ids)
        return ids.error();
    Result<void> outcome;
    for (const trace::Shelf::Item& recording : trace::Shelf(dataFolder).list()) {
        // Trying such a file again would not help.
        if (!recording.problem.isEmpty())
            qCWarning(retentionLog).noquote()
                << "Old conversations may remain in" << recording.path << recording.problem;
        else if (const Result<qint64> erased = trace::eraseConversations(recording.path, *ids); !erased)
            outcome = erased.error();
    }
    return outcome;
}

} // namespace

Retention::Retention(engine::Engine& engine)
    : m_engine(engine), m_periods(engine.workspace()->retention), m_nextSweep(engine.services().realClock)
{
    connect(&engine, &engine::Engine::workspaceChanged, this, &Retention::followWorkspace);
    connect(&m_recordingsJob, &BackgroundJob::failed, this, &Retention::fail);
    postTo(this, [this] { sweep(); });
}

void Retention::followWorkspace()
{
    const workspace::RetentionSpec& periods = m_engine.workspace()->retention;
    if (periods.conversationDays == m_periods.conversationDays && periods.auditDays == m_periods.auditDays)
        return;
    m_periods = periods;
    sweep();
}

std::optional<qint64> Retention::cutOffFor(std::optional<quint16> days) const
{
    if (!days)
        return std::nullopt;
    return m_engine.services().realClock.utc() - Millis(std::chrono::days(*days)).count();
}

void Retention::sweep()
{
    m_nextSweep.start(interval, [this] { sweep(); });
    m_mustSweepAgain = m_isSweeping;
    if (m_isSweeping)
        return;
    m_isSweeping = true;
    searchConversations({});
}

void Retention::searchConversations(const store::IdleConversation& last)
{
    const std::optional<qint64> cutOff = cutOffFor(m_periods.conversationDays);
    if (!cutOff)
        return expireAudit();
    const auto found = std::make_shared<Result<QList<store::IdleConversation>>>(QList<store::IdleConversation>());
    const auto search = [found, before = *cutOff, last](Database& database) {
        *found = store::Store::readWith(database, store::readIdleConversations, before, last);
    };
    m_engine.store().readAside(search, this, [this, found] {
        if (*found)
            expireConversations(**found);
        else
            fail(found->error().message);
    });
}

void Retention::expireConversations(const QList<store::IdleConversation>& idle)
{
    const std::optional<qint64> cutOff = cutOffFor(m_periods.conversationDays);
    if (!cutOff || idle.isEmpty())
        return expireAudit();
    for (const store::IdleConversation& conversation : idle) {
        if (conversation.lastActiveAt < *cutOff)
            m_engine.changeIfUnused(conversation.id, store::expireConversation(conversation.id, *cutOff));
        else
            m_engine.store().write(store::noteActivity(conversation));
    }
    afterCommit([this, last = idle.last()] { searchConversations(last); });
}

void Retention::expireAudit()
{
    const std::optional<qint64> cutOff = cutOffFor(m_periods.auditDays);
    if (!cutOff)
        return eraseFromRecordings();
    const Result<bool> hasOld = m_engine.store().read(store::hasAuditBefore, *cutOff);
    if (!hasOld)
        return fail(hasOld.error().message);
    if (!*hasOld)
        return eraseFromRecordings();
    m_engine.store().write(store::expireSomeAudit(*cutOff));
    afterCommit([this] { expireAudit(); });
}

/// The store lists the expired conversations until this is done, so a server that is killed meanwhile takes it up
/// again.
void Retention::eraseFromRecordings()
{
    const Result<bool> hasExpired = m_engine.store().read(store::hasExpiredConversations);
    if (!hasExpired)
        return fail(hasExpired.error().message);
    if (!*hasExpired)
        return endSweep();
    const auto erase = [folder = m_engine.store().dataFolder()](const BackgroundJob::ReportProgress&) {
        return eraseExpiredFrames(folder);
    };
    m_recordingsJob.start(erase, [this] {
        m_engine.store().write(store::clearExpiredConversations());
        afterCommit([this] { endSweep(); });
    });
}

void Retention::endSweep()
{
    m_isSweeping = false;
    if (m_mustSweepAgain)
        sweep();
}

void Retention::fail(const QString& reason)
{
    qCWarning(retentionLog).noquote() << "Not all that is too old was deleted. It is tried again in an hour." << reason;
    endSweep();
}

void Retention::afterCommit(std::function<void()> step)
{
    m_engine.store().whenKept([self = QPointer(this), step = std::move(step)] {
        if (self)
            postTo(self, step);
    });
}

} // namespace drawbridge::host
