#include "lib/server/tools/httptool.h"

#include "lib/base/http/transfer.h"
#include "lib/server/engine/files.h"
#include "lib/server/tools/httprequest.h"
#include "lib/server/tools/resultfiles.h"

// What is said here goes to the agent as a tool's result, so it is not translated.

namespace drawbridge::tools {
namespace {

/// For a tool that has no schema, so that a model and a form know what its request asks for.
Schema schemaOfPlaceholders(const workspace::HttpSpec& spec)
{
    const auto pathsIn = [](const Json& written) {
        QStringList paths;
        for (const workspace::TextTemplate& text : workspace::templatesIn(written))
            paths += text.namesOf(workspace::TextTemplate::Kind::Argument);
        return paths;
    };
    const auto argumentsIn = [&](const Json& written) {
        QStringList names = pathsIn(written);
        for (QString& name : names)
            name = name.section('.', 0, 0);
        names.removeDuplicates();
        return names;
    };
    const QStringList inPath = argumentsIn(spec.url.section('?', 0, 0));
    Json properties = Json::Object();
    for (const QString& name : argumentsIn(encode(spec))) {
        const bool isOnePlainValue = pathsIn(spec.url.section('?', 0, 0)).contains(name);
        const Json plainValue = Json::Object{Json::Member{"type", Json::Array{"string", "number"}}};
        properties.set(name, isOnePlainValue ? plainValue : Json::Object());
    }
    // Without its query, a request that changes something may change everything.
    const QStringList required = spec.verb() == u"GET" ? inPath : argumentsIn(spec.url);
    return foreignSchema(Json::Object{{"type", "object"}, {"properties", properties}, {"required", encode(required)}});
}

QString textOfRequest(const http::Request& request)
{
    QByteArrayList lines{request.method + ' ' + request.url.toEncoded()};
    for (const auto& [name, value] : request.headers)
        lines.append(name + ": " + value);
    if (!request.body.isEmpty())
        lines.append('\n' + request.body);
    return QString::fromUtf8(lines.join('\n'));
}

engine::ToolResult resultOfFile(const QString& type, const QByteArray& content)
{
    engine::ToolResult result;
    const Result<void> added = addResultFile(result, content);
    result.content = added ? QString("[%1]").arg(type) : QString("[%1, left out: %2]").arg(type, added.error().message);
    return result;
}

engine::ToolResult resultOfAnswer(const http::Answer& answer)
{
    const QByteArray contentType = transport::header(answer.headers, "Content-Type").value_or(QByteArray());
    const QString type = QString::fromLatin1(contentType).section(';', 0, 0).trimmed().toLower();
    if (answer.isSuccess() && engine::isImageOrPdf(type))
        return resultOfFile(type, answer.body);

    // Nothing could find a key in an answer that is packed, or in another encoding.
    const QString text =
        answer.body.contains('\0') ? QString("[an answer that is not UTF-8 text]") : QString::fromUtf8(answer.body);
    if (answer.isSuccess())
        return {.content = text};

    constexpr int gatewayTimeout = 504;
    const bool isRedirect = answer.status >= 300 && answer.status < 400;
    QString words = QString("The back end answered HTTP %1").arg(answer.status);
    if (isRedirect)
        words += ", a redirect, which is not followed";
    if (answer.status == gatewayTimeout)
        words += ", a gateway's time-out: outcome unknown";
    words = (words + ". " + text).trimmed();
    return {.ok = false, .content = words, .outcomeUnknown = answer.status == gatewayTimeout};
}

engine::ToolResult resultOfFailure(const http::Failure& failure, Millis timeLimit)
{
    if (!failure.mayHaveArrived)
        return {.ok = false, .content = "The back end cannot be reached, so nothing was sent. " + failure.message};
    QString cause = "The connection to the back end broke off";
    if (failure.kind == http::Failure::Kind::TimedOut)
        cause = QString("The back end did not answer within %1 ms").arg(timeLimit.count());
    if (failure.kind == http::Failure::Kind::TooLarge)
        cause = "The back end's answer is too large, over 1 MiB, and was dropped";
    return {
        .ok = false, .content = cause + ": outcome unknown. The call may have had its effect.", .outcomeUnknown = true};
}

/// All that the calls of one tool share.
struct HttpToolParts {
    workspace::HttpSpec spec;
    Schema schema;
    QString workspaceFolder;
};

struct PreparedRequest {
    http::Request request;
    workspace::ExpandedValues secrets;
};

Result<PreparedRequest> prepareRequest(const HttpToolParts& tool, const Json& args, const engine::CallContext& context)
{
    const Result<workspace::HttpTemplate, DecodeError> parsed = workspace::templateOf(tool.spec, tool.workspaceFolder);
    if (!parsed)
        return Error{"The tool is not set up on the server: " + parsed.error().message()};
    Result<http::Request> request = httpRequestFor(tool.spec, *parsed, tool.schema, args, context);
    if (!request)
        return request.error();
    request->maxAnswerBytes = maxHttpAnswerBytes;
    return PreparedRequest{*request, parsed->secrets};
}

void sendRequest(const PreparedRequest& prepared, QObject* owner, const engine::Tool::Done& done)
{
    http::fetch(prepared.request, owner, [prepared, done](const Result<http::Answer, http::Failure>& answer) {
        engine::ToolResult result =
            answer ? resultOfAnswer(*answer) : resultOfFailure(answer.error(), prepared.request.timeLimit);
        result.content = prepared.secrets.hideIn(result.content);
        result.request = prepared.secrets.hideIn(textOfRequest(prepared.request));
        done(result);
    });
}

} // namespace

engine::Tool httpTool(const QString& name, const workspace::ToolSpec& spec, const QString& workspaceFolder)
{
    const Schema schema = spec.inputSchema ? *spec.inputSchema : schemaOfPlaceholders(*spec.http);
    const auto parts = std::make_shared<const HttpToolParts>(HttpToolParts{*spec.http, schema, workspaceFolder});
    const auto run = [parts](const Json& args, const engine::CallContext& context, const engine::Tool::Done& done) {
        const Result<PreparedRequest> prepared = prepareRequest(*parts, args, context);
        if (prepared)
            sendRequest(*prepared, context.owner, done);
        else
            done({.ok = false, .content = prepared.error().message});
    };
    const auto check = [parts](const Json& args, const std::optional<Customer>& customer) -> Result<void> {
        const Result<PreparedRequest> prepared = prepareRequest(*parts, args, {.customer = customer});
        return prepared ? Result<void>() : prepared.error();
    };
    return {.name = name,
            .title = engine::titleFor(name, spec.title, spec.description),
            .description = spec.description,
            .schema = schema,
            .run = run,
            .check = check};
}

} // namespace drawbridge::tools
