#include "lib/runtime/demo/demofile.h"

#include "lib/base/files/yamlfile.h"
#include "lib/client/browser/address.h"
#include "lib/client/simulator/pagesource.h"
#include "lib/model/workspace/workspace.h"
#include "lib/protocol/frametype.h"
#include "lib/trace/tap/faults.h"

#include <QCoreApplication>
#include <QDir>

namespace drawbridge::demo {
namespace {

struct DemoFileWords {
    Q_DECLARE_TR_FUNCTIONS(DemoFile)
};

/// `written` is the name of a file built into `builtInFolder`, or else a path that is relative to `from`.
QString locate(const QString& written, const QString& builtInFolder, const QString& from)
{
    const QString builtIn = builtInFolder + '/' + written + ".yaml";
    return QFileInfo::exists(builtIn) ? builtIn : QDir::cleanPath(QFileInfo(from).dir().absoluteFilePath(written));
}

Result<Demo> readDemo(const YamlFile& file, const QString& path)
{
    Result<Demo> demo = file.as<Demo>();
    if (!demo)
        return demo;
    if (demo->page.isEmpty())
        demo->page = page::defaultPagePath;
    else if (!browser::isAddress(demo->page))
        demo->page = locate(demo->page, page::builtInFolder, path);
    if (const auto source = client::loadPageSource(demo->page); !source)
        return file.explain({{"page"}, source.error().message});
    demo->workspace = demo->workspace.isEmpty() ? workspace::demoPath : locate(demo->workspace, ":/workspaces", path);
    const Result<workspace::WorkspacePtr> loaded = workspace::loadWorkspace(demo->workspace);
    if (!loaded)
        return file.explain({{"workspace"}, loaded.error().message});
    if (demo->protocol == Protocol::Session)
        return demo;
    if ((*loaded)->sites.isEmpty())
        return file.explain({{"workspace"}, DemoFileWords::tr("has no site, which the widget protocol needs")});
    if (demo->key.isEmpty())
        demo->key = (*loaded)->sites.first().key;
    return demo;
}

} // namespace

Mismatch Scene::validate() const
{
    if (actionCount() > 1)
        return DecodeError{{}, DemoFileWords::tr("a scene takes only one of say, visit, confirm and decide")};
    const bool namesFrame = typeNamed(until) != FrameType::Unknown;
    if (!until.isEmpty() && until != QLatin1String(closeWord) && !namesFrame)
        return DecodeError{{"until"}, DemoFileWords::tr("must be the type of a frame, or %1").arg(closeWord)};
    if (!fault)
        return {};
    if (fault->action == workspace::FaultAction::Hold)
        return DecodeError{{"fault", "action"}, DemoFileWords::tr("nobody in a demo could let a held frame go")};
    if (const auto filter = tap::Faults::compile(*fault); !filter)
        return DecodeError{{"fault"}, filter.error().message};
    return {};
}

Mismatch Demo::validate() const
{
    if (scenes.isEmpty() || scenes.size() > maxScenes)
        return DecodeError{{"scenes"}, DemoFileWords::tr("must list from 1 to %1 scenes").arg(maxScenes)};
    if (protocol == Protocol::Widget)
        return {};
    for (qsizetype index = 0; index < scenes.size(); ++index) {
        const Scene& scene = scenes[index];
        if (scene.confirm || !scene.visit.isEmpty())
            return DecodeError{{"scenes", QString::number(index), scene.confirm ? "confirm" : "visit"},
                               DemoFileWords::tr("needs the widget protocol")};
    }
    return {};
}

Mismatch Playlist::validate() const
{
    if (demos.isEmpty() || demos.size() > maxDemos)
        return DecodeError{{"demos"}, DemoFileWords::tr("must list from 1 to %1 demos").arg(maxDemos)};
    return {};
}

Result<QList<Demo>> loadDemos(const QString& path)
{
    const Result<YamlFile> file = YamlFile::read(path);
    if (!file)
        return file.error();
    if (!file->content().find("demos")) {
        const Result<Demo> demo = readDemo(*file, path);
        if (!demo)
            return demo.error();
        return QList{*demo};
    }
    const Result<Playlist> playlist = file->as<Playlist>();
    if (!playlist)
        return playlist.error();
    QList<Demo> demos;
    for (const QString& written : playlist->demos) {
        const QString listed = locate(written, ":/demos", path);
        const Result<YamlFile> member = YamlFile::read(listed);
        const Result<Demo> demo = member ? readDemo(*member, listed) : member.error();
        if (!demo)
            return file->explain({{"demos", QString::number(demos.size())}, demo.error().message});
        demos.append(*demo);
    }
    return demos;
}

} // namespace drawbridge::demo
