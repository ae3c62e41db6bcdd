#include "lib/runtime/checkup/checkup.h"

#include "lib/base/files/yamlfile.h"
#include "lib/model/workspace/references.h"
#include "lib/runtime/checkup/needs.h"
#include "lib/runtime/checkup/soundpart.h"

namespace drawbridge::checkup {
namespace {

/// An entry that was left out for a mistake of its own is still there for others to name.
QList<DecodeError> referencesToNothing(workspace::Workspace sound, const Json& written)
{
    const auto addMissing = [](auto& entries, const Json& section) {
        for (const Json::Member& member : section.members()) {
            if (!entries.contains(member.key))
                entries.insert(member.key, {});
        }
    };
    addMissing(sound.agents, written["agents"]);
    addMissing(sound.tools, written["tools"]);
    addMissing(sound.mcpServers, written["mcpServers"]);
    return workspace::brokenReferences(sound);
}

} // namespace

Result<QStringList> mistakesIn(const QString& workspaceFile)
{
    const Result<YamlFile> file = YamlFile::read(workspaceFile);
    if (!file)
        return file.error();
    const SoundPart sound(file->content());
    workspace::Workspace workspace = sound.workspace();
    workspace.placeAt(workspaceFile);

    QList<DecodeError> mistakes = sound.mistakes();
    for (const DecodeError& mistake : referencesToNothing(workspace, file->content()) + unmetNeedsOf(workspace))
        mistakes.append(sound.placedInTheFile(mistake));

    QStringList lines = file->explainEach(mistakes);
    lines.removeDuplicates();
    const auto lineNumberIn = [&](const QString& line) {
        return line.mid(workspaceFile.size()).section(':', 1, 1).toInt();
    };
    std::ranges::stable_sort(lines, {}, lineNumberIn);
    if (!lines.isEmpty())
        return lines;

    // What `serve` refuses, or warns of, is never called sound.
    const Result<workspace::WorkspacePtr> loaded = workspace::loadWorkspaceToServe(workspaceFile);
    if (!loaded)
        return QStringList(loaded.error().message);
    return (*loaded)->warnings;
}

} // namespace drawbridge::checkup
