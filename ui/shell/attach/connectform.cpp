#include "ui/shell/attach/connectform.h"

#include "ui/kit/banner.h"
#include "ui/kit/layouts.h"
#include "ui/kit/style.h"
#include "ui/kit/toolbutton.h"
#include "ui/shell/attach/knownservers.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>

namespace drawbridge::ui {

ConnectForm::ConnectForm(QWidget* parent)
    : Surface(Color::Window, {}, 0, parent), m_field(new QLineEdit),
      m_keep(new QCheckBox(tr("Remember me on this computer"))), m_notice(new Banner), m_servers(columnOf(nullptr, 4))
{
    m_field->setAccessibleName(tr("Invitation"));
    m_field->setPlaceholderText(QStringLiteral("drawbridge://…"));
    m_field->setEchoMode(QLineEdit::Password);
    m_field->setMinimumHeight(metric::tallButtonHeight);
    m_keep->setChecked(true);
    m_keep->setToolTip(tr("Keeps your invitation in this computer's keychain."));
    auto* go = new QPushButton(tr("Connect"));
    go->setFont(textFont(textSize::reading, QFont::Medium));
    go->setMinimumSize(120, metric::tallButtonHeight);
    makePrimary(go);
    connect(go, &QPushButton::clicked, this, &ConnectForm::submit);
    connect(m_field, &QLineEdit::returnPressed, this, &ConnectForm::submit);
    setFocusProxy(m_field);

    auto* card = new Surface(Color::Base, Color::Divider, metric::cardRadius);
    card->setFixedWidth(560);
    QHBoxLayout* entry = rowOf(nullptr, 12);
    entry->addWidget(m_field, 1);
    entry->addWidget(go);
    QVBoxLayout* column = columnOf(card, 12, {40, 32, 40, 32});
    column->addWidget(
        wrappedLabel(tr("Connect to your team's server"), Color::Text, textFont(textSize::title, QFont::DemiBold)));
    column->addWidget(
        wrappedLabel(tr("Paste the invitation that you were sent. It works like a password, so keep it to yourself."),
                     Color::Secondary, textFont(textSize::reading)));
    column->addSpacing(4);
    column->addLayout(entry);
    column->addWidget(m_keep);
    column->addWidget(m_notice);
    column->addLayout(m_servers);

    QHBoxLayout* across = rowOf(nullptr, 0);
    across->addStretch(1);
    across->addWidget(card);
    across->addStretch(1);
    QVBoxLayout* page = columnOf(this, 0);
    page->addStretch(1);
    page->addLayout(across);
    page->addStretch(2);
    reset();
}

void ConnectForm::reset()
{
    m_field->clear();
    m_notice->hide();
    emptyLayout(*m_servers);
    const QList<operators::Invitation> servers = knownServers();
    if (!servers.isEmpty()) {
        m_servers->addSpacing(12);
        m_servers->addWidget(
            new Label(tr("Used before"), Color::Secondary, textFont(textSize::small, QFont::DemiBold)));
    }
    for (const operators::Invitation& known : servers)
        m_servers->addWidget(makeServerRow(known));
}

QWidget* ConnectForm::makeServerRow(const operators::Invitation& known)
{
    const QString address = known.server.toDisplayString();
    auto* open = new ToolButton("plug", address, ToolButton::Look::Link);
    auto* forget = new ToolButton("trash", tr("Forget %1").arg(address), ToolButton::Look::IconOnly);
    connect(open, &ToolButton::clicked, this, [this, known] { emit chosen(known, false); });
    // Queued, as the answer destroys this row.
    connect(
        forget, &ToolButton::clicked, this, [this, known] { emit forgetRequested(known.server); },
        Qt::QueuedConnection);
    auto* line = new QWidget;
    QHBoxLayout* row = rowOf(line, 8);
    row->addWidget(open);
    row->addStretch(1);
    row->addWidget(forget);
    return line;
}

void ConnectForm::submit()
{
    const Result<operators::Invitation> invitation = operators::Invitation::parse(m_field->text());
    if (invitation)
        emit chosen(*invitation, m_keep->isChecked());
    else
        m_notice->showMessage(Banner::Tone::Error, invitation.error().message);
}

} // namespace drawbridge::ui
