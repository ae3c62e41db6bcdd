#include "tests/lib/server/agents/pagescript.h"

#include <QRandomGenerator>

using namespace drawbridge;
using namespace drawbridge::testing;

class OrdersTest : public QObject
{
    Q_OBJECT

    static page::Description form()
    {
        return pageFromYaml(R"(
sections:
- id: main
  label: Details
  elements:
  - {id: a, kind: input, label: "Name *", required: true}
  - {id: b, kind: input, label: "City:"}
  - {id: c, kind: input, label: Pay with card}
  - {id: d, kind: textarea, label: Message}
  - {id: e, kind: select, label: Delivery, options: [Standard, {value: x, label: Express (€5)}, Pay in store]}
  - {id: f, kind: radio, label: Reason for visit, options: [Good for me, Work trip, Work meeting]}
  - {id: g, kind: checkbox, label: This is a gift, shows: [h]}
  - {id: h, kind: input, label: Card text, hidden: true}
  - {id: i, kind: checkbox, label: I do not agree}
  - {id: j, kind: input, type: password, label: Password, value: CANARY-1}
  - {id: k, kind: input, label: Card number, value: CANARY-2}
  - {id: l, kind: input, type: date, label: Day}
  - {id: m, kind: input, label: Прізвище}
  - {id: rows, kind: list, rows: 2, fields: [{id: qty, kind: input, label: Quantity}]}
  - {id: add, kind: button, label: Add item, adds_row: rows}
  - {id: both, kind: button, label: Save and check out}
  - {id: off, kind: button, label: Export, disabled: true}
  - {id: wipe, kind: button, label: Delete account}
  - {id: send, kind: button, label: Place order, submit: true}
- id: far
  label: Terms of sale
  min_height: 2000
)");
    }

    /// Each step that was sent, as in "fill a Ada; click add".
    static QString stepsSent(const PageScript& script)
    {
        QStringList steps;
        for (const Json& frame : std::as_const(script.bridge->wire)) {
            if (frame["type"].string().startsWith("page_scroll") && !frame.find("ok"))
                steps.append("scroll " + frame["target"].string() + frame["direction"].string());
            for (const Json& step : frame["steps"].items()) {
                const QString value = step.find("checked") ? step["checked"].text() : step["value"].string();
                steps.append((step["op"].string() + ' ' + step["target"].string() + ' ' + value).trimmed());
            }
        }
        return steps.join("; ");
    }

private slots:
    void follows_data()
    {
        QTest::addColumn<QString>("message");
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("answer");
        const auto row = [](const char* message, const char* steps, const char* answer) {
            QTest::newRow(message) << QString(message) << QString(steps) << QString(answer);
        };
        row("fill Name with Ada", "fill a Ada", "I filled in “Name” with “Ada”.");
        row("FILL name WITH Ada Lovelace.", "fill a Ada Lovelace", "“Ada Lovelace”");
        row("Please fill in the city field with Kyiv, please", "fill b Kyiv", "“City”");
        row("fill \"Name *\" with 'O'Neil and press Add.'", "fill a O'Neil and press Add.", "O'Neil");
        row("fill Name with “”", "fill a", "I cleared “Name”.");
        row("fill Pay with card with yes", "fill c yes", "“Pay with card”");
        row("fill Message with Tea with milk, and cake.", "fill d Tea with milk, and cake.", "cake.”");
        row("fill ПРІЗВИЩЕ with Коваль", "fill m Коваль", "Коваль");
        row("fill Name with Ada and City with Kyiv", "fill a Ada; fill b Kyiv", "Kyiv");
        row("type Ada into Name; set Delivery to standard", "fill a Ada; select e Standard", "I chose “Standard”");
        row("fill Quantity #2 with 3", "fill el_2 3", "“Quantity #2”");
        row("fill Name with **a** [b](c) <d>", "fill a **a** [b](c) <d>", R"(\*\*a\*\* \[b\](c) \<d\>)");
        row("choose express for delivery", "select e Express (€5)", "I chose “Express (€5)” for “Delivery”.");
        row("choose x for Delivery", "select e Express (€5)", "Express");
        row("choose Good for me for Reason for visit", "select f Good for me", "“Reason for visit”");
        row("select Pay in store", "select e Pay in store", "for “Delivery”");
        row("check Work trip", "select f Work trip", "I chose");
        row("check Gift", "check g true", "I checked “This is a gift”. The page now shows “Card text”.");
        row("check Gift then fill Card text with Hi, then uncheck gift", "check g true; fill h Hi; check g false",
            "I unchecked");
        row("press Add", "click add", "I pressed “Add item”.");
        row("click on the \"Add item\" button.", "click add", "I pressed");
        row("press Save and check out", "click both", "I pressed “Save and check out”.");
        row("1. press Add\r\n2. fill Quantity #3 with 9\r\n", "click add; fill el_3 9", "“Quantity #3”");
        row("scroll to Terms. Scroll up", "scroll far; scroll up", "I scrolled to “Terms of sale”.\n\nI scrolled up.");
        row("fill Name with Ada and tell me what you see", "fill a Ada", "- **Name**: “Ada” (required)");

        row("fill Quantity with 3", "", "“Quantity #1” (row 1) or “Quantity #2” (row 2)");
        row("fill Nome with Ada and press Add", "", "did not follow the order after it");
        row("fill Name with Ada, press Subtract", "fill a Ada", "I see no button or link called “Subtract”.");
        row("choose Work for Reason", "", "could be “Work trip” or “Work meeting”");
        row("choose Drone for Delivery", "select e Drone", "no option “Drone”. It can be “Standard”");
        row("press account", "", "Do you mean “Delete account”");
        row("check agree", "", "Do you mean “I do not agree”");
        row("press Export", "click off", "it is disabled");
        row("fill Day with tomorrow, fill Name with Ada", "fill l tomorrow; fill a Ada", "YYYY-MM-DD");
        row("fill Password with CANARY-3", "", "“Password” is private");
        row("fill Card number with CANARY-4", "fill k CANARY-4", "with what you gave me");
        row("fill Pasword with CANARY-5 with more", "", "no field called “Pasword”");

        row("Fill in the form", "", "no order");
        row("I pressed it, so check that", "", "no order");
        row("checkout", "", "no order");
    }

    void follows()
    {
        QFETCH(QString, message);
        QFETCH(QString, steps);
        QFETCH(QString, answer);
        PageScript script(form());
        const QString said = script.say(message);
        QCOMPARE(stepsSent(script), steps);
        QVERIFY2(said.contains(answer), qPrintable(said));
        QVERIFY2(!said.contains("CANARY"), qPrintable(said));
    }

    void aSubmitIsHeldOrRefused()
    {
        PageScript script(form());
        QCOMPARE(script.say("fill Name with Ada, press place order and press Add"),
                 "I filled in “Name” with “Ada”.\n\n"
                 "“Place order” may send the form, so I have not pressed it. It waits for you to confirm.\n\n"
                 "I stopped there, and did not follow the order after it.");
        QCOMPARE(script.bridge->tools.heldPresses().value(0).target, "send");

        script.policy = widget::SubmitPolicy::Never;
        QVERIFY(script.say("press Place order").contains("the submit policy leaves to you"));
        QCOMPARE(script.bridge->sent(), "");
        QCOMPARE(script.page.pressed(), QStringList());
    }

    void saysWhatItSeesButNoSecret()
    {
        PageScript script(form(), "{say: '{{page}}'}");
        const QString said = script.say("Hello");
        for (const char* part : {"- **Name**: empty (required)", "- **This is a gift**: not checked",
                                 "- **Delivery**: nothing chosen (can be “Standard”, “Express (€5)” or “Pay in store”)",
                                 "- **Password**: private", "- **Card number**: private", "“Export” (disabled)",
                                 "“Place order” (sends the form)"})
            QVERIFY2(said.contains(part), qPrintable(part + said));
        QVERIFY(!said.contains("CANARY"));
    }

    void aLongPageIsSummedUpBriefly()
    {
        const QString said = PageScript(longPage(500)).say("What do you see?");
        QVERIFY2(said.endsWith("- **Field 29**: empty\n- and 470 more"), qPrintable(said));
    }

    void learnsHowAClosedDropdownSpellsItsOptions()
    {
        PageScript script(form());
        script.answerer = [](const Json& request) {
            if (!request.find("steps"))
                return json("{'elements':[{'id':'to','kind':'select','label':'Country'}]}");
            if (request.atPath("steps.0.value").string() == "Peru")
                return json("{'results':[{'ok':true,'value':'Peru'}]}");
            return json("{'results':[{'ok':false,'reason':'no_such_option','options':['Chad','Peru']}]}");
        };
        QCOMPARE(script.say("choose peru for country"), "I chose “Peru” for “Country”.");
        QVERIFY(script.say("choose Mars for country").endsWith("It can be “Chad” or “Peru”."));
    }

    void saysWhyItCannotUseThePage()
    {
        PageScript script(form());
        script.isActionable = false;
        QVERIFY(script.say("press Add").contains("not act on it"));
        script.isReadable = false;
        QVERIFY(script.say("press Add").startsWith("I cannot see a page"));

        PageScript silent(form());
        silent.answerer = [&](const Json& request) {
            return request.find("steps") ? Json() : page::answer(silent.page, request).value_or(Json());
        };
        QVERIFY(silent.say("press Add").contains("outcome unknown"));
    }

    void tooMuchIsRefusedWhole()
    {
        PageScript script(form());
        for (const QString& message :
             {QString("press Add, ").repeated(41), "fill Name with " + QString("😀").repeated(5'000)}) {
            QVERIFY(script.say(message).contains("I did none of it"));
            QCOMPARE(script.bridge->sent(), "");
        }
    }

    void anyMixOfWordsGetsAnAnswerAndSubmitsNothing()
    {
        const QStringList words = QString("fill|with|choose|for|press|check|scroll to|and|,|.|\"|'|“|\n|Name|Delivery|"
                                          "Place order|Gift|the|please|set|to|#2|\uFFFC\uFFFC|what do you see")
                                      .split('|');
        QRandomGenerator random(13);
        PageScript script(form());
        script.say("fill Name with Ada");
        for (int round = 0; round < 200; ++round) {
            QString message = QStringList{"fill", "choose", "press", "check"}.at(random.bounded(4));
            for (int count = random.bounded(12); count > 0; --count)
                message += ' ' + words.at(random.bounded(int(words.size())));
            QVERIFY2(!script.say(message).isEmpty(), qPrintable(message));
            QVERIFY2(!script.bridge->sent().contains("send"), qPrintable(message));
        }
    }
};

DRAWBRIDGE_TEST(OrdersTest)
#include "tst_orders.moc"
