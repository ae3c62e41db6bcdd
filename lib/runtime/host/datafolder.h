#pragma once

#include "lib/base/core/result.h"

#include <QStringList>

namespace drawbridge::host {

/// A workspace may have data from before it moved, and only its user can tell.
struct DataFolderQuestion {
    /// Says how to answer with --data.
    QString message;
    QStringList earlier;
    /// The folder for beginning with no data. Empty when that is among the earlier ones.
    QString fresh;
};

/// `chosen` if it is not empty, else the workspace's own folder, which may not exist yet. A folder stays with the path
/// that opened it, also when a link on that path is repointed. Choosing a folder that a question offers answers it for
/// good.
Result<QString, DataFolderQuestion> findDataFolder(const QString& workspacePath, const QString& chosen = {});

/// Writes a starter workspace, which is known to be new and so is never asked about.
Result<void> createWorkspace(const QString& path);

} // namespace drawbridge::host
