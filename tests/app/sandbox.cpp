#include "tests/app/sandbox.h"

namespace drawbridge::testing {
namespace {

const char* const sandboxWorkspace = R"(
sites: [{key: wk_test, widgets: {default: {agent: shop}}}]
session: {agent: shop}
faults: [{match: "type:message sabotage", action: answer, frame: {type: error, code: rate_limited, message: Armed}}]
tools:
  refund_order: {description: Refund an order, result: "refunded {{args.amount}}"}
agents:
  shop:
    kind: script
    teasers: [{when: /checkout, text: "Need a hand?"}]
    scenarios:
      - when: ^refund
        steps:
          - {call: refund_order, args: {amount: 49}, on_error: [{say: "no refund: {{result}}"}]}
          - say: "{{result}}"
      - when: ^order
        steps:
          - call: do_page_action
            args: {steps: [{op: fill, target: name, value: visitor-7f3a}, {op: click, target: send}]}
            on_error: [{say: "no order: {{result}}"}]
          - say: Filled
      - when: ^break
        steps: [{fail: It broke}]
      - steps: [{say: "You said {{message}}"}]
)";

QByteArray sandboxTrace()
{
    return traceLine("client", "{'widget_key':'wk_test','message':'hello','user_token':'hush-hush'}") +
           traceLine("server", "{'type':'start','conversation_id':'first'}") +
           traceLine("server", "{'type':'lang','language':'en'}") +
           traceLine("server", "{'type':'token','text':'You said hello'}") +
           traceLine("server", "{'type':'step','role':'answer'}") +
           traceLine("server", "{'type':'done','message_id':'m1','answer':'You said hello','sources':[],'actions':[],"
                               "'nav_suggestions':[],'metadata':{}}");
}

} // namespace

Sandbox::Sandbox() : environment(QProcessEnvironment::systemEnvironment())
{
    for (const char* name : {"DRAWBRIDGE_TOKEN", "DISPLAY", "WAYLAND_DISPLAY", "LANGUAGE", "QT_LOGGING_RULES"})
        environment.remove(name);
    for (const char* name : {"HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
        environment.insert(name, scratchFolder());
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    environment.insert("DRAWBRIDGE_JWT_SECRET", "a secret for tests, longer than 32 bytes");

    const transport::TlsFiles& tls = loopbackCertificate();
    define("cert", tls.certificate);
    define("key", tls.key);
    if (!m_closedPort.bind(QHostAddress(QHostAddress::LocalHost)))
        qFatal("no free port: %s", qPrintable(m_closedPort.errorString()));
    aimAt(QString("http://127.0.0.1:%1").arg(m_closedPort.localPort()));

    write("workspace.yaml", sandboxWorkspace);
    write("tls.yaml", expand("listen: {tls: {certificate: '{cert}', key: '{key}'}}").toUtf8() + sandboxWorkspace);
    write("broken.yaml", "sites: [");
    write("trace.jsonl", sandboxTrace());
}

Sandbox::~Sandbox()
{
    for (Program* program : std::as_const(m_listening)) {
        if (program->isRunning())
            VERIFY_SUCCEEDS(program->stop(SIGTERM));
    }
}

Program& Sandbox::start(const QString& line, const QString& outputFile)
{
    QStringList arguments = QProcess::splitCommand(QString(line).replace('\'', '"'));
    for (QString& argument : arguments)
        argument = expand(argument);
    return m_programs.emplace_back(arguments, m_folder, environment, outputFile);
}

Program& Sandbox::listen(const QString& line)
{
    Program& program = start(line);
    m_listening.prepend(&program);
    const QString address = program.await("listening on (\\S+)\n");
    if (!address.isEmpty())
        aimAt(address);
    return program;
}

Program& Sandbox::serve(const QString& options)
{
    return listen("serve --port 0 --workspace workspace.yaml " + options);
}

Program& Sandbox::serveIn(const QString& folderOptions)
{
    return serve(folderOptions.startsWith("--data") ? folderOptions : QString());
}

Sandbox::Asked Sandbox::askForRefund()
{
    Program& visitor = start("simulate {ws}/v2/ws --token {user} --say refund");
    return {visitor, visitor.await("Waiting for an operator to decide (\\S+)\\.\n")};
}

QString Sandbox::approveRefund()
{
    const Asked asked = askForRefund();
    [&] {
        VERIFY_SUCCEEDS(run("approvals approve " + asked.key + " --url {http} --token {operator}"));
        VERIFY_PRINTS(asked.visitor.finish(), 0, "refunded 49");
    }();
    return asked.key;
}

void Sandbox::recordOrder(const QString& folderOptions)
{
    const QString addressBefore = valueOf("http");
    Program& server = serveIn(folderOptions);
    const Outcome visit = run("simulate {ws}/ws --key wk_test --say order");
    const Outcome served = server.stop(SIGTERM);
    aimAt(addressBefore);
    VERIFY_PRINTS(visit, 0, "Filled");
    VERIFY_SUCCEEDS(served);
}

void Sandbox::aimAt(const QString& address)
{
    define("http", address);
    define("ws", "ws" + address.mid(4));
}

QString Sandbox::valueOf(const QString& name)
{
    // A token costs a run of the executable, so it is made when it is first needed.
    if (name == "user" && !m_values.contains(name))
        define(name, run("token --sub visitor-7f3a --data tokens").output.trimmed());
    if (name == "operator" && !m_values.contains(name))
        define(name, run("token --sub operator-1 --role operator --data tokens").output.trimmed());
    if (!m_values.contains(name))
        qFatal("{%s} is not defined", qPrintable(name));
    return m_values.value(name);
}

QString Sandbox::expand(QString text)
{
    static const QRegularExpression placeholder("\\{(\\w+)\\}");
    const QString original = text;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(original))
        text.replace(match.captured(), valueOf(match.captured(1)));
    return text;
}

void Sandbox::write(const QString& name, const QByteArray& content) const
{
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("cannot write %s", qPrintable(file.fileName()));
}

QByteArray Sandbox::read(const QString& name) const
{
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray traceLine(const char* from, const QByteArray& frame, const char* connection)
{
    const Json line = Json::Object{
        {"time", "2027-01-31T12:00:00.000Z"}, {"connection", connection}, {"from", from}, {"text", json(frame).text()}};
    return line.compact() + '\n';
}

void addCommandColumns()
{
    QTest::addColumn<QString>("line");
    QTest::addColumn<int>("status");
    QTest::addColumn<QString>("text");
    QTest::addColumn<bool>("complains");
}

void rowPrints(const QString& line, int status, const QString& text)
{
    QTest::newRow(qPrintable(line)) << line << status << text << false;
}

void rowComplains(const QString& line, int status, const QString& text)
{
    QTest::newRow(qPrintable(line)) << line << status << text << true;
}

void verifyRow(Sandbox& sandbox)
{
    QFETCH(const QString, line);
    QFETCH(const int, status);
    QFETCH(const QString, text);
    QFETCH(const bool, complains);
    if (complains)
        VERIFY_COMPLAINS(sandbox.run(line), status, text);
    else
        VERIFY_PRINTS(sandbox.run(line), status, text);
}

void addOptionRows(const QStringList& rows)
{
    QTest::addColumn<QString>("options");
    for (const QString& options : rows)
        QTest::newRow(qPrintable(options)) << options;
}

} // namespace drawbridge::testing
