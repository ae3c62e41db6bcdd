#include "ui/debug/chat/chatsettingsdialog.h"

#include "lib/base/transport/tls.h"
#include "ui/kit/form.h"
#include "ui/kit/layouts.h"
#include "ui/kit/style.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>

namespace drawbridge::ui {
namespace {

Form* titledForm(const QString& title)
{
    auto* form = new Form;
    form->addRow(new Label(title, Color::Text, textFont(textSize::body, QFont::DemiBold)));
    return form;
}

QLineEdit* bindText(QLineEdit* edit, QString& value)
{
    edit->setText(value);
    edit->setMinimumWidth(230);
    QObject::connect(edit, &QLineEdit::textChanged, [&value](const QString& text) { value = text.trimmed(); });
    return edit;
}

QLineEdit* addText(Form& form, const QString& label, QString& value, const QString& placeholder)
{
    return bindText(form.addText(label, placeholder), value);
}

void addSwitch(Form& form, const QString& label, bool& value)
{
    auto* box = new QCheckBox(label);
    box->setChecked(value);
    QObject::connect(box, &QCheckBox::toggled, [&value](bool checked) { value = checked; });
    form.addRow(box);
}

} // namespace

ChatSettingsDialog::ChatSettingsDialog(ChatProfile profile, const QString& embeddedKey, QWidget* parent)
    : QDialog(parent), m_profile(std::move(profile)), m_problem(wrappedLabel({}, Color::Error, textFont()))
{
    setWindowTitle(tr("Chat settings"));
    QVBoxLayout* left = columnOf(nullptr, 16);
    left->addLayout(makeServerForm(embeddedKey));
    left->addWidget(wrappedLabel(tr("Tokens are kept only until the console closes."), Color::Secondary,
                                 textFont(textSize::small)));
    left->addStretch();
    QVBoxLayout* right = columnOf(nullptr, 16);
    right->addLayout(makeVisitorForm());
    right->addLayout(makePageForm());
    QHBoxLayout* forms = rowOf(nullptr, 24);
    forms->addLayout(left, 1);
    forms->addLayout(right, 1);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    makePrimary(buttons->addButton(tr("Apply"), QDialogButtonBox::AcceptRole));
    connect(buttons, &QDialogButtonBox::accepted, this, &ChatSettingsDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    QHBoxLayout* foot = rowOf(nullptr, 16);
    foot->addWidget(m_problem, 1);
    foot->addWidget(buttons);

    QVBoxLayout* column = columnOf(this, 16, {16, 16, 16, 16});
    column->addLayout(forms);
    column->addLayout(foot);
}

Form* ChatSettingsDialog::makeServerForm(const QString& embeddedKey)
{
    client::Settings& settings = m_profile.settings;
    Form* form = titledForm(tr("Server"));
    auto* server = new QComboBox;
    server->addItems({tr("The embedded server"), tr("Another address")});
    form->addField(tr("Connect to"), server);
    QLineEdit* address = addText(*form, tr("Address"), m_profile.address, "wss://agent.example");
    bindText(form->addFile(tr("CA file"), {}, tr("The system’s authorities")), settings.caFile);
    addText(*form, tr("Origin"), settings.origin, tr("None, unlike a browser"));
    QLineEdit* key = addText(*form, tr("Widget key (/ws)"), settings.key, {});
    addText(*form, tr("Widget code (/ws)"), settings.widgetCode, "default");
    QLineEdit* token = addText(*form, tr("Token (/v2)"), settings.token, {});
    token->setEchoMode(QLineEdit::Password);
    addText(*form, tr("Agent code"), settings.agentCode, "default");

    const auto showServer = [=, this](int index) {
        m_profile.embedded = index == 0;
        address->setEnabled(!m_profile.embedded);
        key->setPlaceholderText(m_profile.embedded ? embeddedKey : QString());
        token->setPlaceholderText(m_profile.embedded ? tr("Made as needed") : QString());
    };
    server->setCurrentIndex(m_profile.embedded ? 0 : 1);
    showServer(server->currentIndex());
    connect(server, &QComboBox::currentIndexChanged, this, showServer);
    return form;
}

Form* ChatSettingsDialog::makeVisitorForm()
{
    client::Settings& settings = m_profile.settings;
    Form* form = titledForm(tr("Visitor (/ws)"));
    addText(*form, tr("Session id"), settings.visitorId, {});
    addText(*form, tr("User token"), settings.userToken, {})->setEchoMode(QLineEdit::Password);
    addText(*form, tr("Page language"), settings.language, tr("The page’s own"));
    addText(*form, tr("Browser language"), settings.visitor.browserLanguage, {});
    addText(*form, tr("Time zone"), settings.visitor.timezone, {});
    addText(*form, tr("Referrer"), settings.visitor.referrer, {});
    addText(*form, tr("UTM source"), settings.visitor.utmSource, {});
    return form;
}

Form* ChatSettingsDialog::makePageForm()
{
    client::Settings& settings = m_profile.settings;
    Form* form = titledForm(tr("Widget (/ws)"));
    auto* policy = new QComboBox;
    policy->addItem(tr("The page’s own"));
    for (const auto& name : enumNames(widget::SubmitPolicy()))
        policy->addItem(name.text);
    policy->setCurrentText(settings.submitPolicy ? nameOf(*settings.submitPolicy) : QString());
    connect(policy, &QComboBox::currentTextChanged, this,
            [&settings](const QString& word) { settings.submitPolicy = enumFromName<widget::SubmitPolicy>(word); });
    form->addField(tr("Submit policy"), policy);
    addSwitch(*form, tr("The agent may read the page (readable)"), settings.readable);
    addSwitch(*form, tr("The agent may act on the page (actionable)"), settings.actionable);
    addSwitch(*form, tr("Messages are spoken, and timed (voice_timing)"), settings.spoken);
    addSwitch(*form, tr("Ask for teasers (proactive_tick)"), settings.ticks);
    return form;
}

Result<void> ChatSettingsDialog::check() const
{
    const Result<QUrl> url = m_profile.urlAt(m_profile.address, m_profile.protocol);
    if (!m_profile.embedded && !url)
        return url.error();
    if (m_profile.settings.caFile.isEmpty())
        return {};
    const auto tls = transport::clientTls(m_profile.settings.caFile);
    if (!tls)
        return tls.error();
    return {};
}

void ChatSettingsDialog::accept()
{
    if (const Result<void> checked = check(); !checked)
        m_problem->setText(checked.error().message);
    else
        QDialog::accept();
}

} // namespace drawbridge::ui
