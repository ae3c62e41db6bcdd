#pragma once

#include "lib/base/core/result.h"

#include <QByteArray>
#include <functional>
#include <memory>
#include <span>
#include <unordered_map>

struct sqlite3;
struct sqlite3_stmt;

namespace drawbridge {

/// Thrown by Database and Rows, so that a run of statements needs no check after each. guarded() turns it into a
/// Result.
struct SqlError {
    QString message;
};

Result<void> guarded(const std::function<void()>& work);

/// The rows of a running statement. What bytes() gives is valid until the next call of next().
class Rows
{
public:
    explicit Rows(sqlite3_stmt* statement) : m_statement(statement) {}
    bool next();

    bool isNull(int column) const;
    qint64 integer(int column) const;
    QString text(int column) const;
    QByteArrayView bytes(int column) const;

private:
    friend class Database;
    struct Reset {
        void operator()(sqlite3_stmt* statement) const;
    };

    void bind(int index, qint64 value);
    void bind(int index, const QString& text);
    void bind(int index, QByteArrayView blob);
    void bind(int index, const QByteArray& blob) { bind(index, QByteArrayView(blob)); }
    void bind(int index, std::nullopt_t);
    template <class T>
    void bind(int index, const std::optional<T>& value)
    {
        if (value)
            bind(index, *value);
        else
            bind(index, std::nullopt);
    }

    std::unique_ptr<sqlite3_stmt, Reset> m_statement;
};

/// One connection to an SQLite file in WAL mode, for one thread at a time.
class Database
{
public:
    enum class Access { Read, Write };
    enum class Sync { Normal, Full };

    /// What a kind of file looks like. Its version is the number of migrations that it has been through.
    struct Format {
        qint32 applicationId;
        std::span<const char* const> migrations;
        /// For what SQL cannot do. It runs after the migrations, in their transaction.
        void (*convertRows)(Database& database, qint64 versionBefore) = nullptr;
    };

    /// A writer creates the file, readable by its owner only, and migrates it.
    /// A file of another kind or of a newer version is refused untouched.
    static Result<std::unique_ptr<Database>> open(const QString& path, Access access, const Format& format);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// `sql` must be a literal: its address names the prepared statement. Values bind to ?1, ?2 and so on.
    template <class... Values>
    [[nodiscard]] Rows query(const char* sql, const Values&... values)
    {
        Rows rows(prepared(sql));
        [[maybe_unused]] int index = 0;
        // The fold binds the values in order.
        (rows.bind(++index, values), ...);
        return rows;
    }

    template <class... Values>
    void run(const char* sql, const Values&... values)
    {
        query(sql, values...).next();
    }

    /// Runs several statements, which take no values.
    void script(const QByteArray& sql);

    /// Commits all of `work` or none of it. Sync::Full returns only when it would survive a power cut.
    Result<void> transaction(const std::function<void()>& work, Sync sync = Sync::Normal);

private:
    Database() = default;
    sqlite3_stmt* prepared(const char* sql);
    qint64 readVersion(Access access, const Format& format);
    void checkAndMigrate(Access access, const Format& format);

    sqlite3* m_handle = nullptr;
    std::unordered_map<const char*, sqlite3_stmt*> m_statements;
};

/// The log holds earlier versions of pages, and so what has been deleted. Throws SqlError while a reader is in the way.
void emptyWriteAheadLog(Database& database);

} // namespace drawbridge
