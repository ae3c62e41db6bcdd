#include "ui/approvals/deskkeys.h"

#include "ui/kit/layouts.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>

namespace drawbridge::ui {
namespace {

class DeskKeys
{
    Q_DECLARE_TR_FUNCTIONS(DeskKeys)
};

struct KeyRow {
    DeskKey key;
    QKeySequence keys;
    QString purpose;
};

QList<KeyRow> keyRows()
{
    using enum DeskKey;
    return {
        {Approve, Qt::ALT | Qt::Key_A, DeskKeys::tr("Approve")},
        {Edit, Qt::ALT | Qt::Key_E, DeskKeys::tr("Edit")},
        {Reject, Qt::ALT | Qt::Key_R, DeskKeys::tr("Reject")},
        {Reply, Qt::ALT | Qt::Key_Y, DeskKeys::tr("Reply to the agent")},
        {Confirm, Qt::CTRL | Qt::Key_Return, DeskKeys::tr("Send the edit, rejection or reply")},
        {Back, Qt::Key_Escape, DeskKeys::tr("Go back without sending")},
        {Hold, Qt::ALT | Qt::Key_T, DeskKeys::tr("Take the request, or let go of it")},
        {HandOn, Qt::ALT | Qt::Key_O, DeskKeys::tr("Hand it on to a colleague")},
        {Escalate, Qt::ALT | Qt::Key_S, DeskKeys::tr("Escalate it to a group")},
        {Write, Qt::ALT | Qt::Key_M, DeskKeys::tr("Write to the visitor")},
        {Waiting, Qt::ALT | Qt::Key_W, DeskKeys::tr("Open the waiting requests")},
        {History, Qt::ALT | Qt::Key_H, DeskKeys::tr("Open History")},
        {Failures, Qt::ALT | Qt::Key_F, DeskKeys::tr("Open the failed calls")},
        {Search, Qt::CTRL | Qt::Key_F, DeskKeys::tr("Search")},
        {First, Qt::ALT | Qt::Key_N, DeskKeys::tr("Go to the first request that waits")},
        {ScrollDown, Qt::ALT | Qt::Key_Down, DeskKeys::tr("Scroll the request down")},
        {ScrollUp, Qt::ALT | Qt::Key_Up, DeskKeys::tr("Scroll the request up")},
        {Shortcuts, Qt::CTRL | Qt::Key_Slash, DeskKeys::tr("Show this list")},
    };
}

QDialog* makeKeyList(QWidget& window)
{
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(DeskKeys::tr("Keyboard shortcuts"));
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(40);
    grid->setVerticalSpacing(8);
    for (const KeyRow& row : keyRows()) {
        const int line = grid->count() / 2;
        grid->addWidget(new Label(row.purpose, Color::Text, textFont(textSize::reading)), line, 0);
        grid->addWidget(new Label(keysInWords(row.key), Color::Secondary, monoFont(textSize::body)), line, 1);
    }
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(DeskKeys::tr("Close"), QDialogButtonBox::RejectRole);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QVBoxLayout* column = columnOf(dialog, 16, {24, 24, 24, 16});
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addLayout(grid);
    column->addWidget(buttons);
    return dialog;
}

} // namespace

QKeySequence keysOf(DeskKey key)
{
    const QList<KeyRow> rows = keyRows();
    return std::ranges::find(rows, key, &KeyRow::key)->keys;
}

QString keysInWords(DeskKey key)
{
    return keysOf(key).toString(QKeySequence::NativeText);
}

void showDeskKeys(QWidget& window)
{
    const QString name = QStringLiteral("deskKeys");
    auto* list = window.findChild<QDialog*>(name);
    if (!list) {
        list = makeKeyList(window);
        list->setObjectName(name);
    }
    list->show();
    list->raise();
    list->activateWindow();
}

} // namespace drawbridge::ui
