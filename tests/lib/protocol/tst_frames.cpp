#include "lib/protocol/framespec.h"
#include "lib/protocol/secretfields.h"
#include "lib/protocol/session/session.h"
#include "lib/protocol/widget/widget.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

using namespace drawbridge;

namespace {

QByteArray withDoubleQuotes(QByteArray text)
{
    return text.replace('\'', '"');
}

template <class Frame>
QString problemOf(const Result<Frame, DecodeError>& frame)
{
    if (!frame)
        return frame.error().message();
    return std::holds_alternative<Unknown>(*frame) ? "unknown" : QString();
}

QString problemOfExample(const FrameSpec& spec)
{
    const Json example = spec.example();
    if (spec.protocol == Protocol::Widget && spec.sender == Side::Client)
        return problemOf(widget::readClientFrame(example));
    if (spec.protocol == Protocol::Widget)
        return problemOf(widget::readServerFrame(example, Keys::Lenient));
    if (spec.sender == Side::Client)
        return problemOf(session::readClientFrame(example));
    return problemOf(session::readServerFrame(example, Keys::Lenient));
}

QString namesOf(const FieldSpecs& fields)
{
    QStringList names;
    for (const FieldSpec& field : fields)
        names.append(field.requiredBy ? QString(field.name) : QString(field.name) + '?');
    return names.join(' ');
}

QString framesWhere(bool (*holds)(FrameType))
{
    QStringList names;
    for (const FrameSpec& spec : allFrames()) {
        if (holds(spec.type))
            names.append(typeName(spec.type));
    }
    names.removeDuplicates();
    return names.join(' ');
}

} // namespace

class FramesTest : public QObject
{
    Q_OBJECT

private slots:
    void everyExampleDecodes()
    {
        for (const FrameSpec& spec : allFrames())
            QCOMPARE(problemOfExample(spec), QString());
    }

    void everyExampleHasItsType()
    {
        for (const FrameSpec& spec : allFrames()) {
            const QByteArray text = spec.example().compact();
            QCOMPARE(frameTypeOf(spec.example(), spec.sender), spec.type);
            QCOMPARE(frameTypeOf(QByteArrayView(text), spec.sender), spec.type);
            QCOMPARE(typeNameOf(text, spec.sender).toByteArray(), typeName(spec.type));
        }
    }

    void classesHoldTheirFrames()
    {
        QCOMPARE(framesWhere(isVisitorMessage), "message chat push_message");
        QCOMPARE(framesWhere(isBridgeRequest), "page_elements_request page_do page_scroll page_scroll_by");
        QCOMPARE(framesWhere(isBridgeReply), "page_elements page_done page_scrolled");
        QCOMPARE(framesWhere(isStreamed), "token reasoning content_block_delta");
        QCOMPARE(framesWhere(endsWidgetTurn), "done limit_reached error");
        QCOMPARE(framesWhere(isEvent),
                 "message_start content_block_start content_block_delta content_block_stop message_delta message_stop");
        QCOMPARE(classOf(FrameType::Unknown), FrameClass::Undeclared);
    }

    void everyBridgeRequestHasAReply()
    {
        for (const FrameSpec& spec : allFrames())
            QCOMPARE(isBridgeReply(replyTypeOf(spec.type)), isBridgeRequest(spec.type));
    }

    void hasEveryErrorCode()
    {
        const auto check = [](Protocol protocol, const auto& names) {
            const FieldSpec& code = frameSpec(protocol, Side::Server, FrameType::Error)->fields.front();
            QCOMPARE(code.words.size(), names.size());
            for (const auto& name : names)
                QVERIFY2(code.word(name.text) && code.word(name.text)->meaningText, name.text);
        };
        check(Protocol::Widget, enumNames(widget::ErrorCode()));
        check(Protocol::Session, enumNames(session::ErrorCode()));
    }

    void wordsBringTheirOwnFields()
    {
        const FieldSpec& decisions = frameSpec(Protocol::Session, Side::Client, FrameType::Approval)->fields.back();
        QCOMPARE(namesOf(decisions.fields), "type");
        const FieldSpec& type = decisions.fields.front();
        QCOMPARE(namesOf(type.word("approve")->fields), "");
        QCOMPARE(namesOf(type.word("edit")->fields), "args");
        QCOMPARE(namesOf(type.word("reject")->fields), "message?");
        QCOMPARE(namesOf(type.word("respond")->fields), "message");
    }

    void eventsHaveTheEnvelope()
    {
        QCOMPARE(namesOf(frameSpec(Protocol::Session, Side::Server, FrameType::BlockStop)->fields),
                 "index session_id? message_id? event_id?");
    }

    void knowsSecretsAndAddresses()
    {
        QVERIFY(isSecretIn(FrameType::Auth, "token"));
        QVERIFY(!isSecretIn(FrameType::Chat, "token"));
        for (const char* key : {"page_url", "content_urls", "visitor", "content_block", "sources", "actions", "action",
                                "nav_suggestions"})
            QVERIFY2(holdsAddresses(key), key);
        QVERIFY(!holdsAddresses("message"));
        QVERIFY(isInnerAddress("url") && isInnerAddress("referrer"));
    }

    /// The masker lets these pass unread.
    void streamedFramesHaveNoSecrets()
    {
        for (const FrameSpec& spec : allFrames()) {
            for (const FieldSpec& field : spec.fields)
                QVERIFY2(!isStreamed(spec.type) || (field.secrecy == Secrecy::None && !holdsAddresses(field.name)),
                         field.name);
        }
    }

    void writesTheHeadOfAToken()
    {
        QCOMPARE(widget::streamedHead<widget::Token>().toByteArray(), withDoubleQuotes("{'type':'token','text':'"));
    }

    void readsTheType_data()
    {
        QTest::addColumn<QByteArray>("frame");
        QTest::addColumn<FrameType>("type");
        const auto row = [](const char* name, const QByteArray& frame, FrameType type) {
            QTest::newRow(name) << withDoubleQuotes(frame) << type;
        };
        row("first", "{'type':'chat','message':'type'}", FrameType::Chat);
        row("last", " { 'message' : 'x', 'type' : 'chat' }", FrameType::Chat);
        row("repeated", "{'type':'chat','type':'auth'}", FrameType::Auth);
        row("repeated with an escape", "{'type':'chat','t\\u0079pe':'auth'}", FrameType::Auth);
        row("repeated as null", "{'type':'chat','type':null}", FrameType::Message);
        row("inner", "{'type':'chat','a':{'type':'auth'},'b':{'c':1,'type':'auth'}}", FrameType::Chat);
        row("escaped", "{'type':'\\u0061uth'}", FrameType::Auth);
        row("none", "{'message':'x'}", FrameType::Message);
        row("spelled-out message", "{'type':'message'}", FrameType::Unknown);
        row("empty", "{'type':''}", FrameType::Unknown);
        row("a number", "{'type':7}", FrameType::Unknown);
        row("no object", "['type','chat']", FrameType::Unknown);
        row("cut short", "{'type':'chat','type':'au", FrameType::Chat);
    }

    void readsTheType()
    {
        QFETCH(QByteArray, frame);
        QFETCH(FrameType, type);
        QCOMPARE(frameTypeOf(QByteArrayView(frame), Side::Client), type);
    }

    void readsTextAsTheParserDoes()
    {
        const QByteArrayList members{"'type':'token'",      "'type' : 'done'",  "'typ\\u0065':'start'",
                                     "'type':null",         "'type':'a\\'b'",   "'type':'\\u0064one'",
                                     "'a':{'type':'ping'}", "'text':'\\'type'", "'b':[{'y':1,'type':'pong'}]"};
        QRandomGenerator random(1);
        for (int round = 0; round < 2000; ++round) {
            QByteArrayList chosen;
            for (int count = random.bounded(5); count > 0; --count)
                chosen.append(members[random.bounded(int(members.size()))]);
            const QByteArray text = withDoubleQuotes('{' + chosen.join(round % 2 ? "," : " ,\n") + '}');
            const Json parsed = *Json::parse(text);
            for (const Side from : {Side::Client, Side::Server})
                QVERIFY2(frameTypeOf(QByteArrayView(text), from) == frameTypeOf(parsed, from), text.constData());
        }
    }
};

DRAWBRIDGE_TEST(FramesTest)
#include "tst_frames.moc"
