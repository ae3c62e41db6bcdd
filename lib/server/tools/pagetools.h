#pragma once

#include "lib/server/engine/tool.h"
#include "lib/server/tools/guardedbatch.h"
#include "lib/server/tools/sensitivevalues.h"

namespace drawbridge::tools {

/// The page tools of one turn, and the server's end of the bridge beneath them: deadlines, caps and held submits.
class PageTools : public engine::PageBridge
{
public:
    struct Settings {
        bool readable = false;
        bool actionable = false;
        widget::SubmitPolicy policy = widget::SubmitPolicy::Confirm;
        workspace::Timeouts timeouts;
        widget::Dialect dialect;
    };
    struct Socket {
        /// Gives an id that no request on this socket has had.
        std::function<QString()> nextRequestId;
        std::function<void(const widget::ServerFrame&)> send;
        /// Outlives the turn, so that what one turn has learnt holds in the next.
        std::shared_ptr<SensitiveValues> sensitive;
    };

    PageTools(Settings settings, Socket socket, Clock& clock);

    QList<engine::Tool> tools() override;
    void prefetch(std::function<void(const std::optional<engine::ToolResult>&)> done) override;
    QStringList secretTargetsIn(const QString& tool, const Json& args) const override;

    /// Takes a bridge reply that has been through Socket::sensitive, and drops one that answers no open request. One
    /// that does, but is misshapen, is refused.
    Mismatch deliver(const Json& reply);
    /// The open request, if any, is never answered and never times out.
    void close();
    void setPaused(bool paused) { m_deadline.setPaused(paused); }

    /// From now on, the stricter of this policy and the one that it has applies.
    void tighten(widget::SubmitPolicy policy);
    void addSubmitLabels(const QList<Pattern>& labels) { m_guard.addSubmitLabels(labels); }

    /// Presses that wait for the visitor.
    const QList<widget::Action>& heldPresses() const { return m_held; }

private:
    using Done = engine::Tool::Done;
    struct OpenRequest {
        QString id;
        QString replyType;
        std::function<void(const Json& reply)> answered;
    };

    /// An agent whose steps are put into the widget's dialect reads the replies in our words.
    Done inAgentsWords(Done done) const;
    void read(const QString& reason, Millis deadline, const Done& done);
    void act(const Json& args, const Done& done);
    void scroll(const Json& args, const Done& done);
    void advance(const std::shared_ptr<GuardedBatch>& batch, const Done& done);
    void hold(const widget::Action& press);
    void noteReadBack(const QList<widget::Step>& steps, const Json& reply);
    /// `answered` gets the reply less its envelope; every other outcome goes to `failed`.
    template <class Request>
    void exchange(Request request, const char* replyType, Millis deadline, const Done& failed,
                  std::function<void(const Json&)> answered);

    Settings m_settings;
    Socket m_socket;
    widget::PageReader m_reader{m_settings.dialect};
    SubmitGuard m_guard{m_reader};
    Timer m_deadline;
    std::optional<OpenRequest> m_open;
    int m_exchanges = 0;
    /// A request has timed out, so the turn sends the page no more.
    bool m_screenLost = false;
    QList<widget::Action> m_held;
    /// The target and value of each step whose value the page has read back, and the agent was allowed to see.
    QSet<std::pair<QString, QByteArray>> m_readBack;
};

} // namespace drawbridge::tools
