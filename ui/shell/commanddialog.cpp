#include "ui/shell/commanddialog.h"

#include "lib/model/desk/hiddentext.h"
#include "ui/kit/label.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace drawbridge::ui {

CommandDialog::CommandDialog(const QStringList& commands, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Start these commands?"));
    auto* warning = new Label(tr("This workspace gets tools from the MCP servers below. Each runs on this computer "
                                 "with your rights, so start them only if you trust the file."));
    warning->setWordWrap(true);

    QStringList lines;
    for (const QString& command : commands)
        lines.append("$ " + operators::escapeHidden(command));
    auto* list = new QPlainTextEdit(lines.join("\n\n"));
    list->setAccessibleName(tr("Commands"));
    list->setReadOnly(true);
    list->setFont(monoFont());

    auto* buttons = new QDialogButtonBox;
    buttons->addButton(tr("Start"), QDialogButtonBox::AcceptRole)->setAutoDefault(false);
    buttons->addButton(tr("Don't start"), QDialogButtonBox::RejectRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->addWidget(warning);
    column->addWidget(list);
    column->addWidget(buttons);
    resize(560, 300);
}

} // namespace drawbridge::ui
