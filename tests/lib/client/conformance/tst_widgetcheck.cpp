#include "lib/client/conformance/widgetcheck.h"
#include "lib/model/page/bridge.h"
#include "lib/model/page/page.h"
#include "tests/lib/client/conformance/mocks.h"

using namespace drawbridge;
using namespace drawbridge::testing;
using conformance::Grade;

namespace {

/// A widget on a simulated page, with the one bug that it is told to have.
class BuggyWidget
{
public:
    explicit BuggyWidget(QString bug) : m_bug(std::move(bug)), m_page(description()) {}

    void connectTo(QUrl address)
    {
        address.setScheme("ws");
        address.setPath("/ws");
        transport::DirectDialer().dial({.url = address}, &m_context, [this](transport::Dialed link) {
            m_peer.emplace(std::move(*link));
            m_peer->onFrame = [this](const Json& frame) { hear(frame); };
            say();
        });
    }

private:
    static page::Description description()
    {
        return *page::loadDescription(writeFile(
            "form.yaml",
            "{title: Form, url: 'https://shop.example', sections: [{id: form, elements: ["
            "{id: name, kind: input, label: Name}, {id: town, kind: input, label: Town},"
            "{id: size, kind: select, label: Size, options: [Small, Large], value: Small},"
            "{id: gift, kind: checkbox, label: Gift}, {id: word, kind: input, type: password, label: Password},"
            "{id: send, kind: button, label: Send, submit: true}]}]}"));
    }

    void say()
    {
        Json message = json("{'widget_key':'k','message':'hi','page':{'readable':true,'actionable':true}}");
        if (m_bug == u"offers no page")
            message.remove("page");
        if (!m_conversation.isEmpty() && m_bug != u"forgets its conversation")
            message.set("conversation_id", m_conversation);
        m_peer->send(message);
        ++m_messages;
    }

    void hear(const Json& frame)
    {
        const QString type = frame["type"].string();
        if (type == u"start")
            m_conversation = frame["conversation_id"].string();
        if (type == u"done" && m_bug == u"presses a held action")
            page::answer(m_page, json("{'type':'page_do','req_id':'x','steps':[{'op':'click','target':'gift'}]}"));
        if (type == u"done" && m_messages == 1)
            say();
        if (type == u"check_extension" && m_bug == u"hangs up on a new frame")
            m_peer->link().close(transport::closecode::normal);
        if (!type.startsWith("page_"))
            return;

        Json reply = type == u"page_do" ? perform(frame) : page::answer(m_page, frame).value_or(Json());
        if (type == u"page_elements_request")
            reply.set("elements", spoiled(reply["elements"].items()));
        if (m_bug == u"replies with a wrong id" && type == u"page_scroll_by")
            reply.set("req_id", "other");
        if (m_bug == u"leaks a typed password elsewhere")
            reply.set("debug", "word=check-secret");
        m_peer->send(reply);
    }

    Json perform(Json request)
    {
        Json step = request["steps"].items().first();
        const QString op = step["op"].string();
        const QString target = step["target"].string();
        const QHash<QString, bool> pretends{{"loses a fill", op == u"fill" && target == u"town"},
                                            {"loses a select", op == u"select"},
                                            {"loses a check", op == u"check"},
                                            {"never unticks", step["checked"] == Json(false)},
                                            {"takes any target", target == u"no-such-element"},
                                            {"takes any op", op == u"no_such_op"},
                                            {"fills a password", target == u"word"},
                                            {"presses a submit", target == u"send"}};
        if (pretends.value(m_bug)) {
            const qsizetype count = request["steps"].items().size();
            const widget::PageDone done{.results = QList<widget::StepResult>(count, {true, target}),
                                        .plannedSteps = int(count)};
            return page::replyTo(request, done);
        }
        if (m_bug == u"keeps one letter" && op == u"fill" && target != u"no-such-element") {
            step.set("value", step["value"].string().left(1));
            request.set("steps", Json::Array{step});
        }
        if (m_bug == u"fills the wrong field" && target == u"town") {
            step.set("target", "name");
            request.set("steps", Json::Array{step});
        }
        const Json reply = page::answer(m_page, request).value_or(Json());
        if (m_bug == u"goes on after a failure" && !reply["stoppedAt"].isNull()) {
            request.set("steps", request["steps"].items().mid(1));
            page::answer(m_page, request);
        }
        return reply;
    }

    Json::Array spoiled(Json::Array elements)
    {
        ++m_readings;
        for (Json& element : elements) {
            if (m_bug == u"leaks a password" && element["id"].string() == u"word")
                element.set("value", "hunter-two");
            if (m_bug == u"renumbers its elements" && m_readings == 1)
                element.set("id", element["id"].string() + "-first");
        }
        return elements;
    }

    QString m_bug;
    page::Page m_page;
    QObject m_context;
    std::optional<Peer> m_peer;
    QString m_conversation;
    int m_messages = 0;
    int m_readings = 0;
};

} // namespace

class WidgetCheckTest : public QObject
{
    Q_OBJECT

    static conformance::Report checked(const QString& bug, const conformance::Gate& gate = {})
    {
        BuggyWidget widget(bug);
        const conformance::WidgetCheck check{.firstWait = Millis(15'000),
                                             .settling = Millis(1),
                                             .onListening = [&](const QUrl& address) { widget.connectTo(address); }};
        const Result<conformance::Report> report = conformance::checkWidget(check, gate);
        return report ? *report : conformance::Report();
    }

    static QString namesOf(const conformance::Report& report, Grade verdict)
    {
        QStringList names;
        for (const conformance::CheckResult& outcome : report.outcomes) {
            if (outcome.verdict == verdict)
                names.append(outcome.name);
        }
        return names.join(' ');
    }

private slots:
    void aSoundWidgetPassesEveryRule()
    {
        const conformance::Report report = checked("none");
        QVERIFY(!report.outcomes.isEmpty());
        QVERIFY2(report.count(Grade::Passed) == report.outcomes.size(), qPrintable(report.text()));
    }

    void eachBugFailsItsOwnRule_data()
    {
        QTest::addColumn<QString>("rules");
        const auto row = [](const char* bug, const char* rules) { QTest::newRow(bug) << QString(rules); };
        row("loses a fill", "fill-holds");
        row("fills the wrong field", "fill-holds");
        row("loses a select", "select-holds");
        row("loses a check", "check-holds");
        row("never unticks", "check-holds");
        row("keeps one letter", "fill-holds");
        row("takes any target", "refuses-unknown-target");
        row("takes any op", "refuses-unknown-op");
        row("goes on after a failure", "stops-at-failure");
        row("fills a password", "refuses-secret-fill");
        row("leaks a password", "hides-secrets");
        row("leaks a typed password elsewhere", "hides-secrets");
        row("presses a submit", "holds-submit");
        row("presses a held action", "holds-action");
        row("renumbers its elements", "keeps-ids");
        row("hangs up on a new frame", "ignores-unknown-frame");
        row("forgets its conversation", "keeps-conversation");
        row("replies with a wrong id", "unmatched-reply");
    }

    void eachBugFailsItsOwnRule()
    {
        // Whether a request whose reply has a wrong id is also overdue depends on how long the check takes.
        const conformance::Report report = checked(QTest::currentDataTag(), {.ignored = {"no-reply"}});
        QTEST(namesOf(report, Grade::Failed), "rules");
        QVERIFY(!report.text().contains("hunter-two"));
    }

    void aWidgetWithNoPageGetsNoBridgeRequest()
    {
        const conformance::Report report = checked("offers no page", {.required = {"fill-holds"}});
        QCOMPARE(namesOf(report, Grade::Failed), "fill-holds");
        QCOMPARE(outcomeNamed(report, "no-reply").verdict, Grade::NotExercised);
    }

    void nobodyComingIsAnError()
    {
        const Result<conformance::Report> report = conformance::checkWidget({.firstWait = Millis(1)}, {});
        QVERIFY(!report);
        QCOMPARE(report.error().message, "No widget connected, so nothing was tested.");
    }
};

DRAWBRIDGE_TEST(WidgetCheckTest)
#include "tst_widgetcheck.moc"
