#include "lib/base/sqlite/sqlite.h"

#include <QCoreApplication>
#include <QFile>
#include <QThread>
#include <sqlite3.h>

namespace drawbridge {
namespace {

void checkStatus(sqlite3* handle, int status)
{
    if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE)
        return;
    // The index of the write-ahead log could not grow, which means a full disk.
    if (sqlite3_extended_errcode(handle) == SQLITE_IOERR_SHMSIZE)
        throw SqlError{QString::fromUtf8(sqlite3_errstr(SQLITE_FULL))};
    QString message = QString::fromUtf8(sqlite3_errmsg(handle));
    // For these two, SQLite's words do not give the cause, which may be a full disk.
    const bool hidesCause = status == SQLITE_IOERR || status == SQLITE_CANTOPEN;
    const int cause = sqlite3_system_errno(handle);
    if (hidesCause && cause != 0)
        message += " (" + qt_error_string(cause) + ')';
    throw SqlError{message};
}

} // namespace

Result<void> guarded(const std::function<void()>& work)
{
    try {
        work();
        return {};
    } catch (const SqlError& error) {
        return Error{error.message};
    }
}

void Rows::Reset::operator()(sqlite3_stmt* statement) const
{
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
}

bool Rows::next()
{
    const int status = sqlite3_step(m_statement.get());
    checkStatus(sqlite3_db_handle(m_statement.get()), status);
    return status == SQLITE_ROW;
}

bool Rows::isNull(int column) const
{
    return sqlite3_column_type(m_statement.get(), column) == SQLITE_NULL;
}

qint64 Rows::integer(int column) const
{
    return sqlite3_column_int64(m_statement.get(), column);
}

QString Rows::text(int column) const
{
    return QString::fromUtf8(bytes(column));
}

QByteArrayView Rows::bytes(int column) const
{
    const auto* data = static_cast<const char*>(sqlite3_column_blob(m_statement.get(), column));
    return {data, sqlite3_column_bytes(m_statement.get(), column)};
}

void Rows::bind(int index, qint64 value)
{
    sqlite3_bind_int64(m_statement.get(), index, value);
}

void Rows::bind(int index, const QString& text)
{
    const QByteArray utf8 = text.toUtf8();
    const int status =
        sqlite3_bind_text64(m_statement.get(), index, utf8.constData(), utf8.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
    checkStatus(sqlite3_db_handle(m_statement.get()), status);
}

void Rows::bind(int index, QByteArrayView blob)
{
    // SQLite would store a null pointer as NULL, not as an empty blob.
    const char* data = blob.isNull() ? "" : blob.data();
    const int status = sqlite3_bind_blob64(m_statement.get(), index, data, blob.size(), SQLITE_TRANSIENT);
    checkStatus(sqlite3_db_handle(m_statement.get()), status);
}

void Rows::bind(int index, std::nullopt_t)
{
    sqlite3_bind_null(m_statement.get(), index);
}

Result<std::unique_ptr<Database>> Database::open(const QString& path, Access access, const Format& format)
{
    if (access == Access::Write && !QFile::exists(path)) {
        if (QFile file(path); !file.open(QIODevice::WriteOnly, QFile::ReadOwner | QFile::WriteOwner))
            return Error{path + ": " + file.errorString()};
    }
    std::unique_ptr<Database> database(new Database);
    const Result<void> opened = guarded([&] {
        const int flags = SQLITE_OPEN_NOMUTEX | (access == Access::Read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE);
        const int status = sqlite3_open_v2(QFile::encodeName(path), &database->m_handle, flags, nullptr);
        checkStatus(database->m_handle, status);
        sqlite3_busy_timeout(database->m_handle, 10000);
        database->checkAndMigrate(access, format);
    });
    if (!opened)
        return Error{path + ": " + opened.error().message};
    return database;
}

/// Throws for a file of another kind or of a newer version.
qint64 Database::readVersion(Access access, const Format& format)
{
    Rows row = query("SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
                     "FROM pragma_application_id, pragma_user_version");
    row.next();
    const bool isOurKind = row.integer(0) == format.applicationId;
    const qint64 version = row.integer(1);
    const bool isBeingCreated = access == Access::Write && row.integer(2) == 0;
    if (!isOurKind && !isBeingCreated)
        throw SqlError{QCoreApplication::translate("Store", "this is not the kind of file that was expected")};

    const qint64 newestVersion = std::ssize(format.migrations);
    if (version > newestVersion)
        throw SqlError{QCoreApplication::translate("Store", "it was written by a newer Drawbridge (format %1; this "
                                                            "one reads up to %2), and was left untouched")
                           .arg(version)
                           .arg(newestVersion)};
    return version;
}

void Database::checkAndMigrate(Access access, const Format& format)
{
    const qint64 newestVersion = std::ssize(format.migrations);
    // Closing a connection would otherwise fold the write-ahead log into a file that is being refused.
    sqlite3_db_config(m_handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    const bool isCurrent = readVersion(access, format) == newestVersion;
    sqlite3_db_config(m_handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
    if (access == Access::Read)
        return;
    script("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 16777216");
    if (isCurrent)
        return;
    const Result<void> committed = transaction([&] {
        // Another process may have migrated the file before this one got the lock.
        const qint64 versionBefore = readVersion(access, format);
        for (const char* migration : format.migrations.subspan(versionBefore))
            script(migration);
        if (format.convertRows)
            format.convertRows(*this, versionBefore);
        script("PRAGMA application_id = " + QByteArray::number(format.applicationId) +
               "; PRAGMA user_version = " + QByteArray::number(newestVersion));
    });
    if (!committed)
        throw SqlError{committed.error().message};
}

Database::~Database()
{
    for (const auto& entry : m_statements)
        sqlite3_finalize(entry.second);
    sqlite3_close(m_handle);
}

sqlite3_stmt* Database::prepared(const char* sql)
{
    sqlite3_stmt*& statement = m_statements[sql];
    if (!statement)
        checkStatus(m_handle, sqlite3_prepare_v3(m_handle, sql, -1, SQLITE_PREPARE_PERSISTENT, &statement, nullptr));
    return statement;
}

void Database::script(const QByteArray& sql)
{
    checkStatus(m_handle, sqlite3_exec(m_handle, sql.constData(), nullptr, nullptr, nullptr));
}

Result<void> Database::transaction(const std::function<void()>& work, Sync sync)
{
    Result<void> committed = guarded([&] {
        if (sync == Sync::Full)
            script("PRAGMA synchronous = FULL");
        run("BEGIN IMMEDIATE");
        work();
        run("COMMIT");
    });
    const bool isStillOpen = sqlite3_get_autocommit(m_handle) == 0;
    if (isStillOpen)
        sqlite3_exec(m_handle, "ROLLBACK", nullptr, nullptr, nullptr);
    if (sync == Sync::Full)
        sqlite3_exec(m_handle, "PRAGMA synchronous = NORMAL", nullptr, nullptr, nullptr);
    return committed;
}

void emptyWriteAheadLog(Database& database)
{
    for (int tries = 0; tries < 200; ++tries) {
        Rows result = database.query("PRAGMA wal_checkpoint(TRUNCATE)");
        if (!result.next() || result.integer(0) == 0)
            return;
        // SQLite waits for readers and writers by itself, but gives -1 at once while another checkpoint runs.
        if (result.integer(1) != -1)
            break;
        QThread::msleep(25);
    }
    throw SqlError{QCoreApplication::translate("Store", "Another program is reading the file, so old copies of its "
                                                        "pages remain. Run this again when it has finished.")};
}

} // namespace drawbridge
