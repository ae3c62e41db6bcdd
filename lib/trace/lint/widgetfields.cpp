#include "lib/trace/lint/fieldbuilder.h"

namespace drawbridge::lint {

std::vector<FrameSpec> FieldTable::widgetFrames()
{
    using namespace kinds;
    using enum Sender;
    constexpr TracedProtocol widget = TracedProtocol::Widget;

    const FieldSpec key =
        must("widget_key", string, QT_TR_NOOP("The site's public key, checked with the Origin on every frame."),
             "'wk_demo'");
    const FieldSpec widgetCode = may("widget_code", string, QT_TR_NOOP("Which of the site's widgets is speaking."));
    const FieldSpec userToken = may("user_token", string, QT_TR_NOOP("The site's own token for a signed-in visitor."));
    const Text agentCode = QT_TR_NOOP("The agent that should answer; default is the widget's own.");
    const Text pageUrl = QT_TR_NOOP("The address of the visitor's page.");
    const Text pageLang = QT_TR_NOOP("The language of the visitor's page.");
    const Text messageId = QT_TR_NOOP("The id of the answer.");
    const FieldSpec conversation =
        must("conversation_id", string, QT_TR_NOOP("The id to send with the next message."), "'conv_1'");
    const FieldSpec url = should("url", string, QT_TR_NOOP("Where the link leads."), "'https://shop.example/pricing'");
    const FieldSpec label = should("label", string, QT_TR_NOOP("The words shown to the visitor."), "'See the plans'");

    return {
        {FrameType::Message,
         widget,
         Client,
         QT_TR_NOOP("The visitor's message. It is the one frame without a type."),
         {
             key,
             may("agent_code", string, agentCode, "'default'"),
             widgetCode,
             must("message", string, QT_TR_NOOP("What the visitor wrote or said."), "'Show me the plans'"),
             may("conversation_id", string, QT_TR_NOOP("The conversation to continue. Without it, a new one starts.")),
             may("page_url", string, pageUrl, "'https://shop.example/checkout'"),
             may("page_lang", string, pageLang, "'en'"),
             may("session_id", string, QT_TR_NOOP("The visitor, for rate limits.")),
             userToken,
             may("spoken", boolean, QT_TR_NOOP("The answer will be read aloud.")),
             may("visitor", object, QT_TR_NOOP("What the browser says about the visitor."))
                 .of({
                     may("referrer", string, QT_TR_NOOP("The page that the visitor came from.")),
                     may("utm_source", string, QT_TR_NOOP("The campaign that brought the visitor.")),
                     may("browser_language", string, QT_TR_NOOP("The browser's language.")),
                     may("timezone", string, QT_TR_NOOP("The browser's time zone.")),
                 }),
             may("page", object,
                 QT_TR_NOOP("What this turn may do on the screen. Without it, no bridge request is sent."),
                 "{'readable':true,'actionable':true}")
                 .of({
                     may("readable", boolean, QT_TR_NOOP("The agent may read the screen.")),
                     may("actionable", boolean, QT_TR_NOOP("The agent may act on the page.")),
                     may("counts", object, QT_TR_NOOP("How many elements of each kind the page has.")),
                     might("submit_policy", string, QT_TR_NOOP("Whether the agent may press a submit button."))
                         .oneOf({{"auto"}, {"confirm"}, {"never"}}),
                 }),
         }},
        {FrameType::ProactiveTick,
         widget,
         Client,
         QT_TR_NOOP("Asks whether there is a teaser for this page. It starts no conversation."),
         {
             key,
             must("agent_code", string, agentCode, "'default'"),
             widgetCode,
             must("page_url", string, pageUrl, "'https://shop.example/pricing'"),
             must("page_lang", string, pageLang, "'en'"),
             userToken,
             may("shown_ago_ms", number, QT_TR_NOOP("Milliseconds since a teaser was last shown.")),
         }},
        {FrameType::VoiceTiming,
         widget,
         Client,
         QT_TR_NOOP("How soon a spoken answer was heard. It gets no answer."),
         {
             key,
             must("message_id", string, messageId, "'msg_1'").ourType(),
             must("done_ms", number, QT_TR_NOOP("Milliseconds until the answer was complete."), "900"),
             must("first_audio_requested_ms", number, QT_TR_NOOP("Milliseconds until speech was first asked for."),
                  "300"),
             must("first_audio_played_ms", number, QT_TR_NOOP("Milliseconds until speech was first heard."), "450"),
         }},
        {FrameType::Start, widget, Server, QT_TR_NOOP("The turn has begun."), {conversation}},
        {FrameType::Lang,
         widget,
         Server,
         QT_TR_NOOP("The answer's language, before the first token and again if it changes."),
         {must("language", string, QT_TR_NOOP("A language code."), "'en'")}},
        {FrameType::Token,
         widget,
         Server,
         QT_TR_NOOP("A piece of the answer."),
         {must("text", string, QT_TR_NOOP("Text to append."), "'Hello '")}},
        {FrameType::Reasoning,
         widget,
         Server,
         QT_TR_NOOP("A piece of the model's reasoning, when the owner has turned that on."),
         {must("text", string, QT_TR_NOOP("Text to append."), "'Checking the page. '")}},
        {FrameType::Speakable,
         widget,
         Server,
         QT_TR_NOOP("The tokens that follow may be read aloud as they come."),
         {}},
        {FrameType::Step,
         widget,
         Server,
         QT_TR_NOOP("Says what the text just streamed was."),
         {
             must("role", string, QT_TR_NOOP("What the text just streamed was."))
                 .oneOf({
                     {"thinking", QT_TR_NOOP("That text was a tool's preamble: the widget removes it.")},
                     {"answer", QT_TR_NOOP("That text is the answer.")},
                 }),
         }},
        {FrameType::Done,
         widget,
         Server,
         QT_TR_NOOP("The turn has ended."),
         {
             must("message_id", string, messageId, "'msg_1'").ourType(),
             must("answer", string, QT_TR_NOOP("The whole answer, without withdrawn preambles."), "'Hello'"),
             must("sources", list, QT_TR_NOOP("What the answer drew on."), "[]")
                 .of({should("title", string, QT_TR_NOOP("The source's name.")), url}),
             must("actions", list, QT_TR_NOOP("What the widget should do, or offer to do."), "[]")
                 .of({
                     should("kind", string, QT_TR_NOOP("What the action does."))
                         .oneOf({
                             {"navigate", QT_TR_NOOP("Opens an address."), {url}},
                             {"press",
                              QT_TR_NOOP("Presses a button that was held for the visitor."),
                              {should("target", string, QT_TR_NOOP("The id of the button."))}},
                         }),
                     label,
                     may("confirm", boolean, QT_TR_NOOP("The action is held until the visitor accepts it.")),
                 }),
             must("nav_suggestions", list, QT_TR_NOOP("Links to offer below the answer."), "[]").of({label, url}),
             may("confirm_strings", object,
                 QT_TR_NOOP("The buttons' words for a held action, in the answer's language."))
                 .of({
                     should("confirm.accept", string, QT_TR_NOOP("Accepts a held navigation.")),
                     should("confirm.decline", string, QT_TR_NOOP("Declines a held navigation.")),
                     should("confirm.press", string, QT_TR_NOOP("Accepts a held press.")),
                     should("confirm.dontPress", string, QT_TR_NOOP("Declines a held press.")),
                 }),
             must("metadata", object, QT_TR_NOOP("Anything else that the server adds."), "{}").ourType(),
         }},
        {FrameType::LimitReached,
         widget,
         Server,
         QT_TR_NOOP("The monthly ceiling is reached. It follows start, in place of an answer."),
         {
             conversation,
             must("message", string, QT_TR_NOOP("Words for the visitor."), "'The monthly limit is reached.'"),
         }},
        {FrameType::Error,
         widget,
         Server,
         QT_TR_NOOP("A frame was refused, or its turn failed."),
         {
             must("code", string, QT_TR_NOOP("What went wrong."))
                 .oneOf({
                     {"bad_request", QT_TR_NOOP("The frame was not a JSON object, or failed validation.")},
                     {"unauthorized", QT_TR_NOOP("The widget key is unknown. The socket closes with 1008.")},
                     {"forbidden",
                      QT_TR_NOOP("The page's origin is not allowed for this key. The socket closes with 1008.")},
                     {"no_agent", QT_TR_NOOP("The widget has no agent.")},
                     {"not_found", QT_TR_NOOP("The agent or the conversation is unknown.")},
                     {"rate_limited",
                      QT_TR_NOOP("The account or this visitor has sent too many messages. No credit was spent.")},
                     {"widget_off", QT_TR_NOOP("This widget, or every widget of the site, is turned off.")},
                     {"agent_error", QT_TR_NOOP("The agent failed while answering.")},
                     {"busy", QT_TR_NOOP("Too many messages were waiting, so this one did not run. Send it again.")},
                     {"declined", QT_TR_NOOP("The model refused to answer. Nothing was stored.")},
                 }),
             must("message", string, QT_TR_NOOP("Details, in words."), "'The frame is not valid.'"),
         }},
        {FrameType::ProactiveTeaser,
         widget,
         Server,
         QT_TR_NOOP("Something to show the visitor, in answer to a tick."),
         {
             must("text", string, QT_TR_NOOP("The teaser, in at most 300 characters."), "'Compare plans?'"),
             must("action", object | null, QT_TR_NOOP("What a click on the teaser does."))
                 .of({
                     must("kind", string, QT_TR_NOOP("What the action does."))
                         .oneOf({
                             {"ask",
                              QT_TR_NOOP("Sends a message for the visitor."),
                              {must("text", string, QT_TR_NOOP("The message to send."), "'Compare plans'")}},
                             {"navigate",
                              QT_TR_NOOP("Opens an address."),
                              {
                                  must("url", string, QT_TR_NOOP("Where the link leads.")),
                                  should("route", string, QT_TR_NOOP("The same place as the site's own route.")),
                              }},
                         }),
                 }),
             must("codes", list, QT_TR_NOOP("The codes of the findings behind the teaser."), "[]"),
         }},
        {FrameType::ProactiveNone, widget, Server, QT_TR_NOOP("There is nothing to show, in answer to a tick."), {}},
    };
}

Fields FieldTable::elementFields()
{
    using namespace kinds;
    return {
        should("id", string, QT_TR_NOOP("Names the element for as long as it exists, and no other after it."),
               "'name'"),
        should("kind", string, QT_TR_NOOP("What sort of element it is."))
            .oneOf({{"input"},
                    {"textarea"},
                    {"select"},
                    {"radio"},
                    {"checkbox"},
                    {"button"},
                    {"link"},
                    {"text"},
                    {"list"},
                    {"scroll"},
                    {"dialog"},
                    {"section"}}),
        should("label", string, QT_TR_NOOP("The element's words on the page."), "'Name'"),
        might("section", string, QT_TR_NOOP("The id of the section that holds it."), "'contact'"),
        might("in_view", boolean, QT_TR_NOOP("Some of it is in the viewport."), "true"),
        might("type", string, QT_TR_NOOP("What sort of element it is.")),
        might("value", string | object, QT_TR_NOOP("What the field holds: a text, or one for each language."), "''"),
        might("checked", boolean, QT_TR_NOOP("The checkbox is ticked.")),
        might("options", list, QT_TR_NOOP("The values that can be chosen.")),
        might("languages", list, QT_TR_NOOP("The languages that the field has a text for.")),
        might("required", boolean, QT_TR_NOOP("The form cannot be sent while this is empty.")),
        might("disabled", boolean, QT_TR_NOOP("It cannot be used now.")),
        might("readonly", boolean, QT_TR_NOOP("It cannot be changed.")),
        might("submit", boolean, QT_TR_NOOP("Pressing it sends the form, so submit_policy applies.")),
        might("sensitive", boolean, QT_TR_NOOP("Its value is never read or filled.")),
        might("error", string, QT_TR_NOOP("The validation message that the page shows for it.")),
        might("list", string, QT_TR_NOOP("The id of the list that it is in.")),
        might("row", number, QT_TR_NOOP("Its row in that list, from 0.")),
        might("field", string, QT_TR_NOOP("Its name within the row.")),
    };
}

std::vector<FrameSpec> FieldTable::bridgeFrames()
{
    using namespace kinds;
    using enum Sender;
    constexpr TracedProtocol widget = TracedProtocol::Widget;

    const FieldSpec reqId =
        must("req_id", string, QT_TR_NOOP("Links a bridge request and its reply."), "'r1'").ourType();
    const FieldSpec reason = might("reason", string, QT_TR_NOOP("Why it failed."));

    return {
        {FrameType::PageElementsRequest,
         widget,
         Server,
         QT_TR_NOOP("Asks the widget to scan the screen and answer with page_elements."),
         {
             reqId,
             may("reason", string, QT_TR_NOOP("Why the screen is read."))
                 .oneOf(
                     {{"prefetch", QT_TR_NOOP("The reading at the start of a turn, which has 1.5 s instead of 5 s.")}}),
         }},
        {FrameType::PageElements,
         widget,
         Client,
         QT_TR_NOOP("The manifest: what the page shows now."),
         {
             reqId,
             must("elements", list, QT_TR_NOOP("The elements on the screen.")).of(elementFields()),
         }},
        {FrameType::PageDo,
         widget,
         Server,
         QT_TR_NOOP("Asks the widget to apply steps and answer with page_done."),
         {
             reqId,
             must("steps", list, QT_TR_NOOP("At most 40 steps, run in order until one fails."))
                 .of({
                     must("op", string, QT_TR_NOOP("What to do; Drawbridge has fill, select, check and click."),
                          "'fill'"),
                     must("target", string,
                          QT_TR_NOOP(
                              "An id from the manifest, $new[.n] for what an earlier step added, or list[n].field."),
                          "'name'")
                         .ourType(),
                     may("value", any, QT_TR_NOOP("The text or option, or a map from language to text."),
                         "'visitor-7f3a'"),
                     may("checked", boolean, QT_TR_NOOP("Whether to tick the checkbox.")),
                 }),
             might("submit_policy", string, QT_TR_NOOP("The server's policy, for targets that it cannot see through.")),
         }},
        {FrameType::PageDone,
         widget,
         Client,
         QT_TR_NOOP("What each step did, and what the batch added to the screen or removed."),
         {
             reqId,
             must("results", list, QT_TR_NOOP("One result for each step tried."))
                 .of({
                     should("ok", boolean, QT_TR_NOOP("The step succeeded."), "true"),
                     might("target", string, QT_TR_NOOP("The step's target."), "'name'"),
                     reason,
                     might("value", string | object, QT_TR_NOOP("What the field held afterwards.")),
                     might("options", list, QT_TR_NOOP("The values that can be chosen.")),
                 }),
             must("added", list, QT_TR_NOOP("Up to 20 of the elements that appeared."), "[]")
                 .ourType()
                 .of(elementFields()),
             must("removed", list, QT_TR_NOOP("Up to 20 of the elements that left."), "[]")
                 .ourType()
                 .of(elementFields()),
             must("addedTotal", number, QT_TR_NOOP("How many elements appeared."), "0").ourType(),
             must("removedTotal", number, QT_TR_NOOP("How many elements left."), "0").ourType(),
             must("pressed", list, QT_TR_NOOP("The labels of the buttons and links pressed."), "[]").ourType(),
             must("stoppedAt", number | null, QT_TR_NOOP("The index of the step that failed, or null."), "null")
                 .ourType(),
             must("plannedSteps", number, QT_TR_NOOP("How many steps the batch had."), "1").ourType(),
             must("rows", object, QT_TR_NOOP("Each list's number of rows afterwards."), "{}").ourType(),
         }},
        {FrameType::PageScroll,
         widget,
         Server,
         QT_TR_NOOP("Asks the widget to scroll to a place and answer with page_scrolled."),
         {
             reqId,
             must("target", string, QT_TR_NOOP("The id or label of an element or section."), "'contact'"),
         }},
        {FrameType::PageScrollBy,
         widget,
         Server,
         QT_TR_NOOP("Asks the widget to scroll the page and answer with page_scrolled."),
         {
             reqId,
             must("direction", string, QT_TR_NOOP("Most of a viewport down or up, or to an end."))
                 .oneOf({{"down"}, {"up"}, {"top"}, {"bottom"}}),
         }},
        {FrameType::PageScrolled,
         widget,
         Client,
         QT_TR_NOOP("Where the page stands after scrolling."),
         {
             reqId,
             must("ok", boolean, QT_TR_NOOP("The request could be followed."), "true"),
             reason,
             might("moved", boolean, QT_TR_NOOP("Something scrolled."), "true"),
             might("at_top", boolean, QT_TR_NOOP("The page is at its top.")),
             might("at_bottom", boolean, QT_TR_NOOP("The page is at its bottom.")),
             might("section", string, QT_TR_NOOP("The section at the top of the viewport.")),
             might("next", string, QT_TR_NOOP("The section after that one.")),
             might("handled_by_host", boolean,
                   QT_TR_NOOP("The host page scrolls by itself, and the widget moved nothing.")),
         }},
    };
}

} // namespace drawbridge::lint
