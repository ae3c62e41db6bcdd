#include "lib/model/workspace/mcplaunch.h"

#include "lib/base/files/yamlfile.h"
#include "lib/model/workspace/workspace.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

namespace drawbridge::workspace {
namespace {

/// Expands the strings of one server's entry. It keeps the first mistake, for the caller to look at in the end.
class VariableExpander
{
    Q_DECLARE_TR_FUNCTIONS(Workspace)
public:
    explicit VariableExpander(QString workspaceFolder) : m_workspaceFolder(std::move(workspaceFolder)) {}

    /// `place` is where the text stands in the entry. A value is not searched for further names.
    QString expand(const QString& text, const QStringList& place)
    {
        static const QRegularExpression reference(R"(\$\{(?:input:[^{}]*|(?:env:)?([A-Za-z_]\w*))\})");
        QString expanded;
        qsizetype copiedUpTo = 0;
        for (const QRegularExpressionMatch& match : reference.globalMatch(text)) {
            const Result<QString> value = valueOf(match.captured(), match.captured(1));
            if (!value) {
                if (!mistake)
                    mistake = DecodeError{place, value.error().message};
                return {};
            }
            expanded += text.sliced(copiedUpTo, match.capturedStart() - copiedUpTo);
            expanded += *value;
            copiedUpTo = match.capturedEnd();
        }
        return expanded + text.sliced(copiedUpTo);
    }

    ExpandedValues values;
    Mismatch mistake;

private:
    Result<QString> valueOf(const QString& reference, const QString& name)
    {
        // Cursor and VS Code define these two themselves.
        if (reference == u"${workspaceFolder}")
            return m_workspaceFolder;
        if (reference == u"${userHome}")
            return QDir::homePath();
        if (reference.startsWith(u"${input:"))
            return Error{tr("%1 cannot be asked for: put the value in an environment variable, and write ${NAME}")
                             .arg(reference)};
        if (!qEnvironmentVariableIsSet(qPrintable(name)))
            return Error{tr("the environment variable %1 is not set").arg(name)};
        const QString value = qEnvironmentVariable(qPrintable(name));
        values.add(name, value);
        return value;
    }

    QString m_workspaceFolder;
};

Mismatch findUnsetVariable(const Workspace& workspace)
{
    for (auto server = workspace.mcpServers.begin(); server != workspace.mcpServers.end(); ++server) {
        if (server->disabled)
            continue;
        const Result<McpLaunch, DecodeError> launch = launchOf(*server, workspace.resolve("."));
        if (!launch)
            return codec::within("mcpServers", codec::within(server.key(), launch.error()));
    }
    return {};
}

} // namespace

void ExpandedValues::add(const QString& name, const QString& value)
{
    // A value such as 1 is no secret, and hiding it would garble every message.
    constexpr qsizetype shortestHidden = 4;
    // Logs are written line by line, so each line of a value is hidden by itself.
    for (const QString& line : value.split('\n')) {
        const QString trimmed = line.trimmed();
        if (trimmed.size() >= shortestHidden)
            m_entries.append(Entry{name, trimmed});
    }
    std::ranges::sort(m_entries,
                      [](const Entry& one, const Entry& other) { return one.value.size() > other.value.size(); });
}

QString ExpandedValues::hideIn(QString text) const
{
    for (const Entry& entry : m_entries)
        text.replace(entry.value, "${" + entry.name + '}');
    return text;
}

Result<McpLaunch, DecodeError> launchOf(const McpServerSpec& spec, const QString& workspaceFolder)
{
    VariableExpander expander(workspaceFolder);
    McpLaunch launch;
    launch.program = expander.expand(spec.command, {"command"});
    for (qsizetype index = 0; index < spec.args.size(); ++index)
        launch.args.append(expander.expand(spec.args[index], {"args", QString::number(index)}));
    for (auto variable = spec.env.begin(); variable != spec.env.end(); ++variable)
        launch.env.insert(variable.key(), expander.expand(*variable, {"env", variable.key()}));
    const QString cwd = expander.expand(spec.cwd, {"cwd"});
    if (expander.mistake)
        return *expander.mistake;

    launch.folder = QDir(workspaceFolder).absoluteFilePath(cwd);
    // A bare name is left to be looked up in PATH.
    if (launch.program.contains('/'))
        launch.program = QDir(launch.folder).absoluteFilePath(launch.program);
    launch.expanded = expander.values;
    return launch;
}

Result<WorkspacePtr> loadWorkspaceToServe(const QString& path)
{
    Result<WorkspacePtr> loaded = loadWorkspace(path);
    if (!loaded)
        return loaded;
    const Workspace& workspace = **loaded;
    const Mismatch unset = findUnsetVariable(workspace);
    if (!unset)
        return loaded;
    // Only the file knows on which line the name stands.
    const Result<YamlFile> file = YamlFile::read(workspace.path);
    return file ? file->explain(*unset) : file.error();
}

} // namespace drawbridge::workspace
