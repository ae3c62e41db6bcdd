#include "ui/debug/proxy/connectdialog.h"

#include "lib/base/transport/urls.h"
#include "ui/debug/proxy/proxyform.h"
#include "ui/kit/banner.h"
#include "ui/kit/form.h"
#include "ui/kit/label.h"
#include "ui/kit/segmentedcontrol.h"
#include "ui/kit/toolbutton.h"

#include <QLineEdit>
#include <QScrollArea>

namespace drawbridge::ui {
namespace {

Label* addParagraph(QVBoxLayout* column, const QString& heading, const QString& text = {})
{
    if (!heading.isEmpty()) {
        column->addSpacing(column->isEmpty() ? 0 : 8);
        column->addWidget(new Label(heading, Color::Text, textFont(textSize::body, QFont::DemiBold)));
    }
    auto* paragraph = new Label(text, Color::Secondary);
    paragraph->setWordWrap(true);
    column->addWidget(paragraph);
    return paragraph;
}

/// What stands before a protocol's own path, such as "/chat" in "/chat/v2/ws". Empty for any other path.
QString basePathOf(const QString& socketPath)
{
    // The longer path comes first, since it ends in the shorter.
    for (const QLatin1String ending : {QLatin1String("/v2/ws"), QLatin1String("/ws")}) {
        if (socketPath.endsWith(ending))
            return socketPath.chopped(ending.size());
    }
    return {};
}

} // namespace

ConnectDialog::ConnectDialog(tap::Tap& tap, QWidget* parent)
    : QDialog(parent), m_refusal(new Banner), m_proxy(new ProxyForm(tap)), m_addresses(new QWidget),
      m_form(new Form(m_addresses))
{
    setWindowTitle(tr("Connect your widget"));
    auto* header = new PaneHeader(windowTitle(), metric::tallHeaderHeight);
    auto* ways = new SegmentedControl;
    ways->addSegment("plug", tr("To this console"))->setChecked(true);
    m_viaProxy = ways->addSegment("swap", tr("Through a proxy"));
    header->row()->addStretch();
    header->row()->addWidget(ways);

    m_tag = m_form->addCopyable(tr("Script tag"));
    m_socket = m_form->addCopyable(tr("WebSocket address"));
    m_session = m_form->addCopyable(tr("Session protocol"));
    m_base = m_form->addCopyable(tr("Base address"));
    m_key = m_form->addCopyable(tr("Widget key"));

    auto* body = new Surface;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(QMargins() + metric::roomyPadding);
    column->setSpacing(12);
    m_introduction = addParagraph(column, {});
    m_introduction->setColor(Color::Text);
    column->addWidget(m_proxy);
    column->addWidget(m_addresses);
    column->addWidget(makeAdvice());
    column->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(body);

    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(0);
    whole->addWidget(header);
    whole->addWidget(m_refusal);
    whole->addWidget(scroller, 1);
    resize(760, 700);

    connect(m_viaProxy, &ToolButton::toggled, this, &ConnectDialog::refresh);
    connect(m_proxy, &ProxyForm::addressChanged, this, [this] {
        refresh();
        emit proxyChanged(m_proxy->address());
    });
    refresh();
}

QWidget* ConnectDialog::makeAdvice()
{
    auto* card = new Surface(Color::Window, Color::Divider, metric::cardRadius);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(QMargins() + metric::panePadding);
    column->setSpacing(4);
    m_mixedContent = addParagraph(column, tr("Mixed content"));
    addParagraph(
        column, tr("Content Security Policy"),
        tr("A site with such a policy reaches only the addresses in its connect-src. When it blocks one, nothing "
           "arrives here, and the browser's console names the policy."));
    m_policyRow = new QWidget;
    auto* policyForm = new Form(m_policyRow);
    m_policy = policyForm->addCopyable(tr("Add to connect-src"));
    column->addWidget(m_policyRow);
    m_origins = addParagraph(column, tr("Origin"));
    return card;
}

void ConnectDialog::setServer(const QUrl& url, const QString& widgetKey)
{
    m_server = url.isEmpty() ? url : transport::asWebSocketUrl(url).resolved(QUrl("/ws"));
    m_key->setText(widgetKey);
    refresh();
}

void ConnectDialog::offerOrigin(const QString& origin)
{
    m_refusal->showMessage(Banner::Tone::Warning,
                           tr("A page from %1 was just refused. Allow it only if it is your own site.").arg(origin));
    m_refusal->addButton(tr("Allow this origin"), [this, origin] {
        emit originAllowed(origin);
        m_refusal->showMessage(
            Banner::Tone::Success,
            tr("%1 is allowed until the console closes. To keep it, add it to origins in the workspace.").arg(origin));
        m_refusal->addCloseButton();
    });
    m_refusal->addCloseButton();
}

void ConnectDialog::showProxy()
{
    m_viaProxy->setChecked(true);
    show();
}

void ConnectDialog::refresh()
{
    const bool viaProxy = m_viaProxy->isChecked();
    const QUrl socket = viaProxy ? m_proxy->address() : m_server;
    if (viaProxy)
        m_introduction->setText(
            tr("Put the console between your widget and your own server. Every frame passes unchanged "
               "and appears in the trace, where faults and breakpoints can act on it."));
    else if (socket.isEmpty())
        m_introduction->setText(
            tr("The console's server is not listening. Start it on a free port from the main window, "
               "or use a proxy."));
    else
        m_introduction->setText(
            tr("Paste the script tag into a page to put Drawbridge's widget on it, or give a widget of "
               "your own the address and key. The workspace's agents answer, and every frame appears in the trace."));
    m_proxy->setVisible(viaProxy);
    m_addresses->setVisible(!socket.isEmpty());
    m_policyRow->setVisible(!socket.isEmpty());
    m_form->setRowVisible(m_session, !viaProxy);
    const bool hasKey = !viaProxy && !m_key->text().isEmpty();
    m_form->setRowVisible(m_tag, hasKey);
    m_form->setRowVisible(m_key, hasKey);

    const QString socketOrigin = socket.toString(QUrl::RemovePath);
    // "ws" becomes "http", and so "wss" becomes "https".
    const QString httpOrigin = "http" + socketOrigin.mid(2);
    m_tag->setText(QString("<script src=\"%1/widget.js\" data-key=\"%2\"></script>")
                       .arg(httpOrigin, m_key->text().toHtmlEscaped()));
    m_socket->setText(socket.toString());
    m_session->setText(socketOrigin + "/v2/ws");
    m_base->setText(httpOrigin + basePathOf(socket.path()));
    m_policy->setText(socketOrigin + ' ' + httpOrigin);

    if (socket.scheme() == "wss")
        m_mixedContent->setText(
            tr("An https page may open this wss:// address once the browser trusts its certificate. "
               "Open the base address in a tab to see whether it does."));
    else
        m_mixedContent->setText(tr("An https page may not open ws:// addresses. Most browsers make an exception for "
                                   "127.0.0.1, and may ask to allow local network access first. Where yours refuses, "
                                   "listen with TLS and use wss://."));
    m_origins->setText(
        viaProxy ? tr("Your server sees the page's own origin and decides about it, as it does without the proxy. "
                      "Cookies for its domain are not sent to the proxy's address.")
                 : tr("The console takes pages from the origins in the workspace, by default only this "
                      "machine's. When it refuses one, you can allow it here."));
}

} // namespace drawbridge::ui
