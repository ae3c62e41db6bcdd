#include "ui/shell/stationnotices.h"

#include "lib/runtime/host/station.h"
#include "ui/kit/banner.h"
#include "ui/kit/layouts.h"
#include "ui/shell/commanddialog.h"

#include <QVBoxLayout>

namespace drawbridge::ui {

using host::Station;

StationNotices::StationNotices(Station& station, QWidget* parent) : QWidget(parent), m_station(station)
{
    columnOf(this, 0);

    Banner* workspace = addBanner();
    connect(&station, &Station::workspaceRejected, workspace, [workspace](const QString& message) {
        workspace->showMessage(Banner::Tone::Error,
                               tr("%1\nThe last good version stays in force until the file is mended.").arg(message));
        workspace->addCloseButton();
    });
    const auto showWarnings = [&station, workspace] {
        constexpr qsizetype mostShown = 3;
        const QStringList& warnings = station.workspace()->warnings;
        if (warnings.isEmpty())
            return workspace->hide();
        workspace->showMessage(Banner::Tone::Warning, warnings.mid(0, mostShown).join(u'\n'));
        workspace->addCloseButton();
    };
    connect(&station, &Station::workspaceReloaded, workspace, showWarnings);
    showWarnings();

    Banner* store = addBanner();
    connect(&station, &Station::storeFailed, store, [store](const QString& message) {
        store->showMessage(Banner::Tone::Error,
                           tr("%1\nTurns end in an error until the data folder can be written again.").arg(message));
    });
    connect(&station, &Station::storeRecovered, store, &Banner::hide);

    Banner* recording = addBanner();
    connect(&station, &Station::recordingFailed, recording, [recording](const QString& message) {
        recording->showMessage(Banner::Tone::Error, tr("%1\nIt resumes by itself when there is room.").arg(message));
        recording->addCloseButton();
    });
    connect(&station, &Station::recordingResumed, recording, [recording] {
        recording->showMessage(
            Banner::Tone::Warning,
            tr("Recording has resumed. The frames that passed while it was stopped are not in the trace."));
        recording->addCloseButton();
    });

    m_commands = addBanner();
    connect(&station, &Station::workspaceReloaded, this, &StationNotices::askAboutCommands);
    askAboutCommands();
}

Banner* StationNotices::addBanner()
{
    auto* banner = new Banner;
    layout()->addWidget(banner);
    return banner;
}

void StationNotices::askAboutCommands()
{
    // What was under review may no longer be what would start.
    delete m_review;
    if (m_station.commandsToAllow().isEmpty()) {
        m_commands->hide();
        return;
    }
    m_commands->showMessage(Banner::Tone::Warning, tr("This workspace wants to start MCP servers on this computer. "
                                                      "Their tools are missing until you allow that."));
    m_commands->addButton(tr("Review the commands…"), [this] { reviewCommands(); });
}

void StationNotices::reviewCommands()
{
    m_review = new CommandDialog(m_station.commandsToAllow(), this);
    m_review->setAttribute(Qt::WA_DeleteOnClose);
    connect(m_review, &QDialog::accepted, this, [this] {
        m_station.allowCommands();
        m_commands->hide();
    });
    m_review->open();
}

} // namespace drawbridge::ui
