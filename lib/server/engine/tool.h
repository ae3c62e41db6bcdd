#pragma once

#include "lib/model/workspace/workspace.h"
#include "lib/server/store/records.h"

#include <QObject>
#include <functional>

namespace drawbridge::engine {

struct ToolResult {
    bool ok = true;
    QString content;
    /// It failed without an answer, and may have had its effect all the same.
    bool outcomeUnknown = false;
    /// Images and PDFs, for a model.
    QList<store::Attachment> files;
    /// What was sent to the back end, with its keys hidden. Only someone who tries the tool is shown it.
    QString request;
};

/// What a tool knows of a call beside its arguments. No model can set any of it.
struct CallContext {
    /// No other call has it, whatever ids the model gave them.
    QString id;
    /// Nothing for a visitor who is not verified.
    std::optional<Customer> customer;
    /// The people who agreed to the call; empty when nobody was asked.
    QStringList approvers;
    /// Destroying it cancels the run.
    QObject* owner = nullptr;
};

struct Tool {
    using Done = std::function<void(const ToolResult&)>;

    QString name;
    /// A few words for people; never empty.
    QString title;
    QString description;
    Schema schema;
    /// Calls `done` once, now or later, unless the run is cancelled first.
    std::function<void(const Json& args, const CallContext& context, Done done)> run;
    /// Why a run would be refused, so that nobody is asked to approve it. It may be left empty.
    std::function<Result<void>(const Json& args, const std::optional<Customer>& customer)> check;
};

/// For a call that came with no id of its own.
QString newCallId();

/// The title if there is one, else a description that is short enough to serve, else the name.
QString titleFor(const QString& name, const QString& title, const QString& description);

/// The tools that a workspace defines or starts.
class Toolbox
{
public:
    virtual ~Toolbox() = default;

    /// Gives those of the named tools that exist, now or once their servers have started, unless `context` is destroyed
    /// first. A name may end in `*`.
    virtual void find(const workspace::Workspace& workspace, const QStringList& names, QObject* context,
                      std::function<void(const QList<Tool>&)> found) = 0;
};

/// Whether `name` is among `patterns`, each of which may end in `*`.
bool isListed(const QStringList& patterns, const QString& name);

/// The name of the MCP server that would have this tool, if the workspace has one.
std::optional<QString> serverOf(const workspace::Workspace& workspace, const QString& tool);

/// Whether the workspace file itself says what the tool does. An entry that only sets the approval of an MCP tool does
/// not, also when its server is gone.
bool isDefinedIn(const workspace::Workspace& workspace, const QString& tool);

/// The visitor's screen, for one turn.
class PageBridge
{
public:
    virtual ~PageBridge() = default;

    virtual QList<Tool> tools() = 0;
    /// Reads the screen as the turn begins. Gives nothing when it may not be read.
    virtual void prefetch(std::function<void(const std::optional<ToolResult>&)> done) = 0;
    /// The targets into which a call with these arguments types, or for all that is known yet may type, a secret.
    virtual QStringList secretTargetsIn(const QString& tool, const Json& args) const = 0;
};

} // namespace drawbridge::engine
