#pragma once

#include "tests/support/traffic.h"
#include "ui/debug/trace/filterbar.h"
#include "ui/debug/trace/tracepane.h"
#include "ui/debug/trace/tracetable.h"
#include "ui/kit/banner.h"
#include "ui/kit/preferences.h"
#include "ui/kit/theme.h"

#include <QAbstractButton>
#include <QScrollBar>
#include <QVBoxLayout>

namespace drawbridge::testing {

/// A window with a trace pane and its status bar, following `traffic`.
struct PaneFixture {
    PaneFixture()
    {
        ui::Preferences().remove("trace");
        pane = new ui::TracePane;
        auto* column = new QVBoxLayout(&window);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(pane, 1);
        column->addWidget(pane->statusWidget());
        table = pane->findChild<ui::TraceTable*>();
        filter = pane->findChild<ui::FilterBar*>();
        pane->setDataFolder(traffic.folder, trace::Secrets::Mask);
        pane->setLiveRecording(traffic.path);
        QObject::connect(traffic.recorder.get(), &trace::Recorder::committed, pane, &ui::TracePane::refreshLive);
        window.resize(860, 860);
        window.show();
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }

    const traceindex::Snapshot& snapshot() const { return table->traceModel().snapshot(); }
    int rows() const { return table->model()->rowCount(); }
    bool catchUp() const
    {
        return QTest::qWaitFor([this] { return snapshot().catalog.size() == traffic.entries; }, 60'000);
    }
    bool isAtBottom() const { return table->verticalScrollBar()->value() == table->verticalScrollBar()->maximum(); }

    QRect cell(int entry, int column = ui::TraceModel::Summary) const
    {
        return table->visualRect(table->model()->index(snapshot().rowOf(entry), column));
    }
    void clickEntry(int entry) const { QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, cell(entry).center()); }

    /// Clicks the visible button that has this text.
    void click(const QString& text) const
    {
        // A new button shows from the event loop.
        QCoreApplication::processEvents();
        for (QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->text() == text)
                return QTest::mouseClick(button, Qt::LeftButton);
        }
        QFAIL(qPrintable("no button " + text));
    }
    void trigger(const QString& text) const
    {
        for (QAction* action : window.findChildren<QAction*>()) {
            if (action->text() == text && action->isEnabled())
                return action->trigger();
        }
        QFAIL(qPrintable("no action " + text));
    }
    /// Whether a visible label or button holds this text.
    bool says(const QString& text) const
    {
        return std::ranges::any_of(window.findChildren<QWidget*>(), [&](const QWidget* widget) {
            return widget->isVisible() && widget->property("text").toString().contains(text);
        });
    }

    Traffic traffic;
    QWidget window;
    ui::TracePane* pane;
    ui::TraceTable* table;
    ui::FilterBar* filter;
};

} // namespace drawbridge::testing
