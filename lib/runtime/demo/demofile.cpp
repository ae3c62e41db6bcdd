#include "lib/runtime/demo/demofile.h"

#include "lib/base/files/yamlfile.h"
#include "lib/client/browser/address.h"
#include "lib/client/browser/process.h"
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

constexpr auto demoFolder = ":/demos";

QString besideFile(const QString& written, const QString& from)
{
    return QDir::cleanPath(QFileInfo(from).dir().absoluteFilePath(written));
}

/// `written` is the name of a file built into `builtInFolder`, or else a path that is relative to `from`.
QString locate(const QString& written, const QString& builtInFolder, const QString& from)
{
    const QString builtIn = builtInFolder + '/' + written + ".yaml";
    return QFileInfo::exists(builtIn) ? builtIn : besideFile(written, from);
}

Mismatch locateLogo(std::optional<Brand>& brand, const QString& from)
{
    if (!brand || brand->logo.isEmpty())
        return {};
    brand->logo = besideFile(brand->logo, from);
    if (const QFileInfo logo(brand->logo); logo.isFile() && logo.isReadable())
        return {};
    return DecodeError{{"brand", "logo"}, DemoFileWords::tr("%1 cannot be read").arg(brand->logo)};
}

Mismatch locatePage(QString& page, const workspace::Workspace& workspace, const QString& from)
{
    if (page == QLatin1String(sampleShopWord)) {
        if (workspace.isDemo())
            return {};
        return DecodeError{{"page"}, DemoFileWords::tr("the sample shop needs the demo workspace")};
    }
    if (page.isEmpty())
        page = page::defaultPagePath;
    else if (!browser::isAddress(page))
        page = locate(page, page::builtInFolder, from);
    if (const auto source = client::loadPageSource(page); !source)
        return DecodeError{{"page"}, source.error().message};
    return {};
}

Result<Demo> readDemo(const YamlFile& file, const QString& path)
{
    Result<Demo> demo = file.as<Demo>();
    if (!demo)
        return demo;
    if (const Mismatch mismatch = locateLogo(demo->brand, path))
        return file.explain(*mismatch);
    demo->workspace = demo->workspace.isEmpty() ? workspace::demoPath : locate(demo->workspace, ":/workspaces", path);
    const Result<workspace::WorkspacePtr> loaded = workspace::loadWorkspace(demo->workspace);
    if (!loaded)
        return file.explain({{"workspace"}, loaded.error().message});
    if (const Mismatch mismatch = locatePage(demo->page, **loaded, path))
        return file.explain(*mismatch);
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

QStringList builtInNames()
{
    QStringList names;
    for (const QFileInfo& file : QDir(demoFolder).entryInfoList(QDir::Files, QDir::Name))
        names.append(file.completeBaseName());
    return names;
}

QString pathOfDemo(const QString& nameOrPath)
{
    return builtInNames().contains(nameOrPath) ? locate(nameOrPath, demoFolder, {}) : nameOrPath;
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
    Result<Playlist> playlist = file->as<Playlist>();
    if (!playlist)
        return playlist.error();
    if (const Mismatch mismatch = locateLogo(playlist->brand, path))
        return file->explain(*mismatch);
    QList<Demo> demos;
    for (const QString& written : std::as_const(playlist->demos)) {
        const QString listed = locate(written, demoFolder, path);
        const Result<YamlFile> member = YamlFile::read(listed);
        Result<Demo> demo = member ? readDemo(*member, listed) : member.error();
        if (!demo)
            return file->explain({{"demos", QString::number(demos.size())}, demo.error().message});
        if (!demo->brand)
            demo->brand = playlist->brand;
        demos.append(*demo);
    }
    if (path == QLatin1String(tourPath) && !browser::findProgram())
        demos.removeIf([](const Demo& demo) { return demo.page == QLatin1String(sampleShopWord); });
    return demos;
}

} // namespace drawbridge::demo
