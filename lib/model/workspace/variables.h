#pragma once

#include "lib/base/json/codec.h"

#include <QCoreApplication>

namespace drawbridge::workspace {

/// The values that were read from the environment for one tool or server. Any of them may be a secret.
class ExpandedValues
{
public:
    /// `standIn` takes the value's place, as in "${NAME}".
    void add(const QString& standIn, const QString& value);
    /// Adds the credentials that were written into a request itself, in the forms that they are sent in.
    void addThoseIn(const QString& url, const QMap<QString, QString>& headers);
    /// The text with its stand-in in place of each value, also where that is escaped for a URL, JSON or HTML.
    QString hideIn(QString text) const;

private:
    struct Entry {
        QString standIn;
        QString value;
    };

    void addLines(const QString& standIn, const QString& value);

    /// The longest comes first, so that a value is hidden whole even when another is a part of it.
    QList<Entry> m_entries;
};

/// Expands each `${NAME}`, `${env:NAME}` and `${NAME:-default}` from this process's environment. It keeps the first
/// mistake, for the caller to look at in the end.
class VariableExpander
{
    Q_DECLARE_TR_FUNCTIONS(Workspace)
public:
    enum class Spelling { Plain, PercentEncoded };

    explicit VariableExpander(QString workspaceFolder) : m_workspaceFolder(std::move(workspaceFolder)) {}

    /// `place` is where the text stands in its entry. A value is not searched for further names.
    QString expand(const QString& text, const QStringList& place, Spelling spelling = Spelling::Plain);

    ExpandedValues values;
    Mismatch mistake;

private:
    Result<QString> valueOf(const QString& reference, const QString& name);

    QString m_workspaceFolder;
};

} // namespace drawbridge::workspace
