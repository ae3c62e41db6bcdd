#include "lib/protocol/credentials.h"
#include "tests/support/testing.h"

using namespace drawbridge;

class CredentialsTest : public QObject
{
    Q_OBJECT
private slots:
    void masksOnlyTheCredentialsInAValue_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const char* text) { QTest::newRow(name) << QByteArray(text); };
        row("members", "{'a':[{'Password':'SECRET','api_key':'SECRET'}],'key':'k','page_token':'p','amount':1.50}");
        row("any service's token", "{'github_token':'SECRET','csrfToken':'SECRET','reset-token':'SECRET'}");
        row("harmless tokens", "{'nextPageToken':'p','time_to_first_token':0.2,'max_tokens':5}");
        row("passwords", "{'password2':'SECRET','password_hash':'SECRET','pass':'SECRET','boarding_pass':'12A'}");
        row("repeated member", "{'token':'SECRET','token':'SECRET'}");
        row("members that tell nothing", "{'password':'','secret':null,'pin':true}");
        row("signed link", "['https://files.example/a.pdf?X-Amz-Signature=SECRET&size=2']");
        row("sign-in link", "['https://a.example/?code=SECRET&sid=SECRET&Session=SECRET&widget_code=w']");
        row("session in a path", "['https://a.example/cart;jsessionid=SECRET']");
        row("password in a link", "['postgres://me:SECRET@db.example/x']");
        row("links in prose", "['See [it](https://a.example/f?sig=SECRET), or /f?token=SECRET. Why?code=1']");
        row("JSON in a string", "{'text':'{\\'otp\\':\\'SECRET\\',\\'n\\':1}'}");
        row("JSON after words", "['It answered HTTP 422. {\\'token\\': \\'SECRET\\',\\'pin\\':\\'\\'}']");
        row("JSON after a stray quote", "['A 5\\' screen: {\\'token\\':\\'SECRET\\'}']");
        row("two parts of JSON", "['{\\'n\\':1}\\n{\\'name\\':\\'otp\\',\\'value\\':\\'SECRET\\'}']");
        row("JSON that is cut short", "['{\\'password\\':\\'SECRET\\',\\'n']");
        row("quoted words", "['Say \\'password\\' at 10:30']");
        row("clean JSON in a string", "{'text':'{ \\'n\\' : 1 }'}");
    }
    void masksOnlyTheCredentialsInAValue()
    {
        QFETCH(QByteArray, text);
        QCOMPARE(credentials::masked(testing::json(text)), testing::json(QByteArray(text).replace("SECRET", "***")));
    }

    void aLinkInJsonTextEndsAtItsString()
    {
        const QByteArray text = "[\"https:\\/\\/a.example\\/?a=1\\u0026sig=SECRET\\nnext\",\"\\\"/f?key=SECRET\\\"\"]";
        QList<credentials::Secret> secrets;
        credentials::findSecretsInLinks(text, secrets);
        QCOMPARE(credentials::withMasks(text, secrets), QByteArray(text).replace("SECRET", "***"));
    }
};

DRAWBRIDGE_TEST(CredentialsTest)
#include "tst_credentials.moc"
