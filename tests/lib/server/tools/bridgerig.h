#pragma once

#include "lib/server/tools/pagetools.h"
#include "tests/support/testing.h"

namespace drawbridge::testing {

/// One turn's page tools, with a function in the widget's place.
class BridgeRig
{
public:
    /// Gives the reply's members, or null to leave a request unanswered.
    using Widget = std::function<Json(const Json& request)>;

    BridgeRig(widget::SubmitPolicy policy, Widget widget, const widget::Dialect& dialect = {})
        : m_widget(std::move(widget)), m_reader(dialect),
          tools({true, true, policy, {}, dialect},
                {[this] { return 'r' + QString::number(++m_count); },
                 [this](const widget::ServerFrame& frame) { m_open = *Json::parse(widget::serialize(frame)); },
                 m_sensitive},
                m_clock)
    {
        m_clock.setRate(0);
    }

    engine::ToolResult read() { return call("read_page", Json::Object()); }
    engine::ToolResult act(const Json& steps) { return call("do_page_action", Json::Object{{"steps", steps}}); }

    /// The targets of each page_do, as in "a b | c".
    QString sent() const
    {
        QStringList batches;
        for (const Json& frame : wire) {
            QStringList targets;
            for (const Json& step : frame["steps"].items())
                targets.append(step["target"].string());
            if (!targets.isEmpty())
                batches.append(targets.join(' '));
        }
        return batches.join(" | ");
    }

    engine::ToolResult call(const QString& name, const Json& args)
    {
        std::optional<engine::ToolResult> result;
        const QList<engine::Tool> all = tools.tools();
        std::ranges::find(all, name, &engine::Tool::name)->run(args, {}, [&](const engine::ToolResult& given) {
            result = given;
        });
        while (!result)
            answer(Json(m_open));
        return *result;
    }

private:
    static QString replyTypeFor(const QString& requestType)
    {
        if (requestType.startsWith("page_scroll"))
            return "page_scrolled";
        return requestType == "page_do" ? "page_done" : "page_elements";
    }

    void answer(const Json& request)
    {
        wire.append(request);
        Json reply = m_widget(request);
        if (reply.isNull())
            return m_clock.advance(widget::bridgeDeadline);
        reply.set("type", replyTypeFor(request["type"].string()));
        reply.set("req_id", request["req_id"]);
        wire.append(reply);
        if (tools.deliver(m_sensitive->withheldFrom(reply, m_reader)))
            qFatal("the reply is misshapen");
    }

    Widget m_widget;
    widget::PageReader m_reader;
    Clock m_clock;
    std::shared_ptr<tools::SensitiveValues> m_sensitive = std::make_shared<tools::SensitiveValues>();
    int m_count = 0;
    Json m_open;

public:
    tools::PageTools tools;
    /// Requests and replies, as they were sent.
    QList<Json> wire;
};

} // namespace drawbridge::testing
