#include "lib/base/core/worker.h"
#include "lib/server/store/operators.h"
#include "tests/support/rawsocket.h"
#include "tests/ui/approvals/screenrig.h"
#include "ui/kit/preferences.h"
#include "ui/shell/attach/deskwindow.h"
#include "ui/shell/attach/keychain.h"
#include "ui/shell/attach/knownservers.h"

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace std::chrono_literals;

namespace {

struct MemoryVault : ui::TokenVault {
    void read(const QUrl& server, QObject* context, std::function<void(const QString&)> done) override
    {
        postTo(context, [=, this] { done(tokens.value(server)); });
    }
    void write(const QUrl& server, const QString& token, QObject* context,
               std::function<void(const Result<void>&)> done) override
    {
        if (outcome)
            tokens[server] = token;
        postTo(context, [=, this] { done(outcome); });
    }
    void remove(const QUrl& server) override { tokens.remove(server); }

    QHash<QUrl, QString> tokens;
    Result<void> outcome;
};

struct TlsServer : DeskRig {
    TlsServer()
        : DeskRig({}, "listen: {tls: {certificate: " + loopbackCertificate().certificate.toUtf8() +
                          ", key: " + loopbackCertificate().key.toUtf8() + "}}")
    {
        fingerprint = must(transport::certificateFingerprint(loopbackCertificate().certificate));
    }
};

struct AttachedDesk {
    explicit AttachedDesk(MemoryVault& vault) : window(person.client, vault) { window.show(); }

    void paste(const operators::Invitation& invitation) const
    {
        auto* field = named<QLineEdit>(window, "Invitation");
        field->setText(invitation.text());
        QTest::keyClick(field, Qt::Key_Return);
    }

    Operator person;
    ui::DeskWindow window;
};

} // namespace

class DeskWindowTest : public QObject
{
    Q_OBJECT
private slots:
    void init()
    {
        ui::Theme::install();
        ui::Preferences().remove("desk");
    }

    void twoDesksRaceOnOneRequestOverTls()
    {
        TlsServer server;
        MemoryVault vault;
        AttachedDesk one(vault);
        AttachedDesk two(vault);
        one.paste(server.invitation(server.token("operator-1")));
        two.paste(server.invitation(server.token("operator-2")));
        const DeskRig::Asked asked = server.ask();
        for (AttachedDesk* desk : {&one, &two}) {
            QVERIFY(comesToSay(desk->window, "is asking for permission"));
            desk->person.clock.advance(ui::GuardedButton::guardTime());
        }
        click(one.window, "Approve");
        click(two.window, "Approve");

        QCOMPARE(asked.answer(), "refunded 49.10");
        QCOMPARE(server.audit().size(), 1);
        const QString winner = server.audit().first().decidedBy;
        const bool firstWon = winner == "operator-1";
        QVERIFY(comesToSay((firstWon ? one : two).window, "Nothing is waiting"));
        QVERIFY(comesToSay((firstWon ? two : one).window, "Approved by " + winner));
        QVERIFY(comesToSay((firstWon ? two : one).window, "Your decision did not count"));
    }

    void anotherCertificateIsNotTrusted_data()
    {
        QTest::addColumn<QByteArray>("fingerprint");
        QTest::newRow("wrong pin") << QByteArray(32, 'x');
        QTest::newRow("no pin") << QByteArray();
    }
    void anotherCertificateIsNotTrusted()
    {
        QFETCH(QByteArray, fingerprint);
        TlsServer server;
        MemoryVault vault;
        AttachedDesk desk(vault);
        desk.paste({server.url, fingerprint, server.token("operator-1")});
        QVERIFY(comesToSay(desk.window, "certificate"));
        QCOMPARE(desk.person.client.state(), operators::OperatorClient::State::Stale);
        QVERIFY(ui::knownServers().isEmpty() && vault.tokens.isEmpty());
    }

    void aServerIsRememberedAndForgotten()
    {
        TlsServer server;
        MemoryVault vault;
        const QString token = server.token("operator-1");
        AttachedDesk first(vault);
        first.paste(server.invitation(token));
        QVERIFY(comesToSay(first.window, "Nothing is waiting"));
        ui::Preferences settings;
        for (const QString& key : settings.allKeys())
            QVERIFY(!settings.value(key).toString().contains(token));

        AttachedDesk second(vault);
        click(second.window, server.url.toString());
        QVERIFY(comesToSay(second.window, "Nothing is waiting"));

        operators::Invitation address = must(operators::Invitation::parse(server.url.toString()));
        address.token = server.token("operator-2");
        AttachedDesk withAToken(vault);
        withAToken.window.attach(address);
        QVERIFY(comesToSay(withAToken.window, "Nothing is waiting"));
        QCOMPARE(vault.tokens.values(), QStringList(token));

        AttachedDesk third(vault);
        click(third.window, "Forget " + server.url.toString());
        QTRY_VERIFY(ui::knownServers().isEmpty() && vault.tokens.isEmpty());
    }

    void withNoKeychainItAsksEachTime()
    {
        DeskRig server;
        MemoryVault vault;
        vault.outcome = Error{"none here"};
        AttachedDesk first(vault);
        first.paste(server.invitation(server.token("operator-1")));
        QVERIFY(comesToSay(first.window, "you will be asked"));
        QVERIFY(!wordsIn(first.window).contains("none here"));
        AttachedDesk second(vault);
        click(second.window, server.url.toString());
        QVERIFY(comesToSay(second.window, "does not remember you"));
    }

    void signingOutOrRevocationLeavesNothingBehind_data()
    {
        QTest::addColumn<bool>("isRevoked");
        QTest::newRow("signing out") << false;
        QTest::newRow("revocation") << true;
    }
    void signingOutOrRevocationLeavesNothingBehind()
    {
        QFETCH(const bool, isRevoked);
        DeskRig server;
        MemoryVault vault;
        AttachedDesk desk(vault);
        QVERIFY(desk.window.height() < 720);
        desk.paste(server.invitation(server.token("operator-1")));
        server.ask("a private matter");
        QVERIFY(comesToSay(desk.window, "a private matter"));
        if (isRevoked) {
            store::revoke(*must(store::Store::openBeside(server.folder, Database::Access::Write)), "operator-1",
                          server.realClock.utc() + 1000);
            server.realClock.advance(operators::tickInterval);
            QVERIFY(comesToSay(desk.window, "for a new invitation"));
        } else {
            click(desk.window, "Sign out");
            QVERIFY(vault.tokens.isEmpty());
        }
        QVERIFY(!wordsIn(desk.window).contains("a private matter"));
        QVERIFY(desk.person.client.waiting().isEmpty());
        QVERIFY(!desk.window.invitation());
        QTRY_VERIFY(!desk.window.findChild<ui::ApprovalsScreen*>());
    }

    void itWarnsBeforeTheTokenEnds()
    {
        DeskRig server;
        MemoryVault vault;
        AttachedDesk desk(vault);
        desk.paste(server.invitation(server.token("operator-1", true, ui::DeskWindow::expiryWarning + 1h)));
        QVERIFY(comesToSay(desk.window, "Nothing is waiting"));
        QVERIFY(!wordsIn(desk.window).contains("Your access ends"));
        desk.person.clock.advance(2h);
        QVERIFY(comesToSay(desk.window, "Your access ends"));
        QCoreApplication::processEvents();
        click(desk.window, "Paste a new invitation");
        desk.paste(server.invitation(server.token("visitor-7f3a", false)));
        QVERIFY(comesToSay(desk.window, "not an operator's"));
    }
};

DRAWBRIDGE_TEST(DeskWindowTest)
#include "tst_deskwindow.moc"
