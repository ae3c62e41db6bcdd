#include "lib/base/files/yamlfile.h"
#include "lib/server/tools/httprequest.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

using namespace drawbridge;
using namespace drawbridge::testing;

namespace {

/// The tool's schema names the arguments a and b. The customer has only a `sub`.
Result<http::Request> requestOfTool(const QByteArray& keys, const Json& args)
{
    qputenv("HTTP_TEST_KEY", "k&{{args.a}}");
    const Result<workspace::HttpSpec> spec = YamlFile::parse('{' + keys + '}', "t")->as<workspace::HttpSpec>();
    if (!spec)
        return spec.error();
    const auto parsed = workspace::templateOf(*spec, "/");
    if (!parsed)
        return Error{parsed.error().message()};
    const engine::CallContext context{.id = "id", .customer = Customer{.claims = {{"sub", "auth0|7"}}}};
    return tools::httpRequestFor(*spec, *parsed, foreignSchema(json("{'properties':{'a':{},'b':{}}}")), args, context);
}

/// The target, the header X or Cookie, and the body, as far as there are any; or else the refusal.
QString outlineOf(const Result<http::Request>& request)
{
    if (!request)
        return request.error().message;
    QByteArrayList parts{request->url.toEncoded(QUrl::RemoveScheme | QUrl::RemoveAuthority)};
    for (const char* name : {"X", "Cookie"})
        parts.append(transport::header(request->headers, name).value_or(QByteArray()));
    parts.append(QByteArray(request->body).replace('"', '\''));
    parts.removeAll(QByteArray());
    return QString::fromUtf8(parts.join(" | "));
}

} // namespace

class HttpRequestTest : public QObject
{
    Q_OBJECT
private slots:
    void valuesGoInTheirPlaces_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QByteArray>("args");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& keys, const QByteArray& args, const char* expected) {
            QTest::newRow(name) << QByteArray("url: 'http://h" + keys) << args << expected;
        };
        row("path", "/{{args.a}}/{{ user.sub }}'", "{'a':'a b?c#'}", "/a%20b%3Fc%23/auth0%7C7");
        row("query", "/?a={{args.a}}&flag'", "{'a':'1&b=2+3'}", "/?a=1%26b%3D2%2B3&flag");
        row("optional", "/?a={{args.a}}&b=x{{args.b}}', headers: {X: '{{args.a}}'}", "{}", "/?b=x");
        row("lists", "/?a={{args.a}}', query: {'b[]': '{{args.a}}'}", "{'a':[1,'x']}", "/?a=1%2Cx&b%5B%5D=1&b%5B%5D=x");
        row("a variable is expanded once", "/?k=${HTTP_TEST_KEY}', headers: {X: '${HTTP_TEST_KEY}'}", "{'a':1}",
            "/?k=k%26%7B%7Bargs.a%7D%7D | k&{{args.a}}");
        row("an argument is not expanded", "/', headers: {X: '{{args.a}}'}", "{'a':'${HTTP_TEST_KEY}{{user.sub}}'}",
            "/ | ${HTTP_TEST_KEY}{{user.sub}}");
        row("cookie", "/', headers: {Cookie: 'a={{args.a}}'}", "{'a':'1; admin=1'}", "/ | a=1%3B%20admin%3D1");
        row("the arguments as the body", "/', method: patch", "{'a':49.10}", "/ | {'a':49.10}");
        row("no body", "/', method: POST, body: ''", "{'a':1}", "/");
        row("types are kept", "/', body: {n: '{{args.a.0}}', all: ['{{args.a}}', 2], text: '${{args.a.0}}'}",
            "{'a':[1.50,true]}", "/ | {'n':1.50,'all':[[1.50,true],2],'text':'$1.50'}");
        row("null is not absence", "/', body: {a: '{{args.a}}', b: '{{args.b}}'}", "{'a':null}", "/ | {'a':null}");
        row("form with repeated fields",
            "/', method: POST, repeat_form_fields: true, headers: {content-type: application/x-www-form-urlencoded}",
            "{'a':[1,2],'b':[{'c':3}]}", "/ | a=1&a=2&b%5B0%5D%5Bc%5D=3");
        row("form", "/', method: POST, headers: {content-type: application/x-www-form-urlencoded}",
            "{'a':'1&c=2','b':{'c':[3]}}", "/ | a=1%26c%3D2&b%5Bc%5D%5B0%5D=3");
    }
    void valuesGoInTheirPlaces()
    {
        QFETCH(QByteArray, keys);
        QFETCH(QByteArray, args);
        QFETCH(QString, expected);
        QCOMPARE(outlineOf(requestOfTool(keys, json(args))), expected);
    }

    void whatCannotStayOneValueIsRefused_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<Json>("value");
        QTest::addColumn<QString>("words");
        const auto row = [](const QByteArray& keys, const Json& value, const char* words) {
            QTest::newRow(QByteArray(keys + ' ' + value.compact())) << keys << value << words;
        };
        for (const Json& value : Json::Array{"", " ", ".", "..", "a/b", "a\\b", "..;x", "%2e%2E", "a%2Fb", Json()})
            row("url: 'http://h/{{args.a}}/x'", value, "is a part of an address");
        row("url: 'http://h', headers: {X: '{{args.a}}'}", "1\r\nY: 2", "goes into a header");
        row("url: 'http://h/?c={{args.c}}'", 1, "\"c\" is missing");
        row("url: 'http://h/?c={{user.email}}'", 1, "needs the claim \"email\"");
        row("url: 'http://h{{args.a}}/'", 1, "cannot choose the host");
        row("url: '${HTTP_TEST_BASE}{{args.a}}'", 1, "cannot choose the host");
        row("url: 'http://h', headers: {host: '{{args.a}}'}", 1, "cannot choose the host");
        row("url: 'http://h/?{{args.a}}=1'", 1, "but not a name");
        row("url: 'http://h/{{arg.a}}'", 1, "is neither");
        row("url: 'file:///{{args.a}}'", 1, "url: ");
        row("url: 'http://h', body: 'a={{args.a}}'", 1, "not a text");
        row("url: 'http://h', method: GET, body: {}", 1, "does not go with the method GET");
        row("url: 'http://h', headers: {X: '${HTTP_TEST_UNSET}'}", 1, "HTTP_TEST_UNSET is not set");
    }
    void whatCannotStayOneValueIsRefused()
    {
        QFETCH(QByteArray, keys);
        QFETCH(Json, value);
        QFETCH(QString, words);
        qputenv("HTTP_TEST_BASE", "http://h");
        const QString outline = outlineOf(requestOfTool(keys, Json::Object{Json::Member{"a", value}}));
        QVERIFY2(outline.contains(words), qPrintable(outline));
    }

    void anyTextArrivesWholeOrNotAtAll()
    {
        const QString alphabet = "aЯ .%2fF&=?#+;@:{}$/\\\n";
        QRandomGenerator random(7);
        int sent = 0;
        for (int round = 0; round < 300; ++round) {
            QString text;
            for (int length = random.bounded(6); length > 0; --length)
                text += alphabet.at(random.bounded(int(alphabet.size())));
            const auto request =
                requestOfTool("url: 'http://h/a/{{args.a}}/z?q={{args.a}}'", Json::Object{Json::Member{"a", text}});
            if (!request)
                continue;
            ++sent;
            const QByteArray encoded = QUrl::toPercentEncoding(text);
            QCOMPARE(request->url.toEncoded(), QByteArray("http://h/a/" + encoded + "/z?q=" + encoded));
        }
        QVERIFY(sent > 100);
    }

    void aSettingGarblesNoResult()
    {
        workspace::ExpandedValues secrets;
        secrets.add("${STAGE}", "prod");
        secrets.add("${READ_ONLY}", "true");
        QCOMPARE(secrets.hideIn("{\"products\":true,\"on\":\"prod\"}"), "{\"products\":true,\"on\":\"${STAGE}\"}");
    }

    void aKeyIsHiddenHoweverItIsSpelled_data()
    {
        QTest::addColumn<QString>("echo");
        for (const char* echo : {"sk/a+é=", "sk%2Fa%2b%C3%A9%3D", "sk\\/a\\u002B\\u00e9=", "sk&#x2F;a&#43;&eacute;=",
                                 "sk%252Fa%252B%25C3%25A9%253D", "Bearer sk/a+é="})
            QTest::newRow(echo) << echo;
    }
    void aKeyIsHiddenHoweverItIsSpelled()
    {
        QFETCH(QString, echo);
        workspace::ExpandedValues secrets;
        secrets.add("${KEY}", "Bearer sk/a+é=");
        secrets.add("${BASE}", "https://shop.example");
        QCOMPARE(secrets.hideIn("https://shop.example/?k=" + echo + '.'), "https://shop.example/?k=${KEY}.");
    }
};

DRAWBRIDGE_TEST(HttpRequestTest)
#include "tst_httprequest.moc"
