#pragma once

#include "lib/model/page/description.h"
#include "lib/protocol/widget/widget.h"

#include <QObject>
#include <QUrl>
#include <functional>

namespace drawbridge::client {

/// One bridge request, to be answered now or later. Its functions may be called at any time in the client's thread,
/// and do nothing once the socket that asked, or the client, is gone.
struct BridgeCall {
    Json request;
    /// Shows that this step of a page_do is under way, on the element with this id, and that those before it are done.
    std::function<void(int step, const QString& elementId)> beginStep = [](int, const QString&) {};
    /// Sends the whole reply frame.
    std::function<void(const Json& reply)> reply;
    /// In place of a reply, when the page is gone. The server hears nothing, as from a visitor whose tab has crashed.
    std::function<void(const QString& problem)> fail = [](const QString&) {};
};

/// Sets a page_do's submit_policy to the stricter of its own and `policy`. A real page has no policy besides this one.
Json withPolicy(Json request, widget::SubmitPolicy policy);

/// Answers bridge requests in place of the page.
using Responder = std::function<void(const BridgeCall& call)>;

/// A page that answers the bridge: the simulated one, or a real one in a browser. Each `then` is called once, either
/// at once or later, unless its `context` is gone by then.
class BridgedPage : public QObject
{
    Q_OBJECT
public:
    virtual QString url() const = 0;
    /// False while it is loading, and when it has failed to.
    virtual bool isReady() const = 0;
    /// The policy that applies when the chat names none.
    virtual widget::SubmitPolicy submitPolicy() const = 0;
    virtual std::optional<page::Op> opNamed(const QString& name) const = 0;
    /// The labels of the buttons and links that have been pressed.
    virtual QStringList pressed() const = 0;

    /// Brings the five getters below up to date. Without it, they may tell what was last seen.
    virtual void look(QObject* context, std::function<void()> then) = 0;
    /// Why the page could not be looked at. Empty when it could.
    virtual QString problem() const = 0;
    virtual QString language() const = 0;
    virtual widget::KindCounts counts() const = 0;
    virtual QList<widget::Element> manifest() const = 0;
    /// The element with this id or `list[n].field` address.
    virtual std::optional<widget::Element> find(const QString& target) const = 0;

    virtual void answer(const BridgeCall& call) = 0;
    /// A press that the server held and the visitor accepted. It passes the policy `confirm`, but not `never`.
    /// `then` is told why it was not made, or else nothing.
    virtual void pressHeld(const QString& target, widget::SubmitPolicy policy, QObject* context,
                           std::function<void(const QString& problem)> then) = 0;
    virtual void navigate(const QUrl& url) = 0;
    /// Whether a server may take the page to this address without asking the visitor.
    virtual bool mayNavigateUnasked(const QUrl& url) const = 0;

signals:
    /// The address, among other things, may have changed.
    void changed();
    /// Every element is new.
    void replaced();
    /// Something that the user should know, such as a dialog that was dismissed.
    void noted(const QString& line);
};

} // namespace drawbridge::client
