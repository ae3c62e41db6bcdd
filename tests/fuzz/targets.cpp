#include "tests/fuzz/targets.h"

#include "lib/base/files/yamlfile.h"
#include "lib/base/transport/framereader.h"
#include "lib/base/transport/httpparser.h"
#include "lib/base/transport/sse.h"
#include "lib/client/conformance/expectations.h"
#include "lib/model/openapi/openapi.h"
#include "lib/model/page/bridge.h"
#include "lib/model/page/page.h"
#include "lib/model/workspace/workspace.h"
#include "lib/protocol/operators/frames.h"
#include "lib/protocol/session/session.h"
#include "lib/runtime/demo/demofile.h"
#include "lib/server/agents/replyreader.h"
#include "lib/server/identity/keyset.h"
#include "lib/trace/diff/steadyframes.h"
#include "lib/trace/diff/turndraft.h"
#include "lib/trace/diff/wording.h"
#include "lib/trace/exchange/formats.h"
#include "lib/trace/extract/dialectdraft.h"
#include "lib/trace/filter/filter.h"
#include "lib/trace/inspect/workview.h"
#include "lib/trace/lint/analyzer.h"
#include "lib/trace/masking/masker.h"
#include "lib/trace/tap/eventrecords.h"
#include "lib/trace/tap/inflater.h"

#include <QSet>

namespace drawbridge::testing {
namespace {

/// However the bytes are cut up, a reader of streams must make the same of them.
bool isSameInPieces(const QByteArray& input, QByteArray (*read)(const QByteArrayList&))
{
    QByteArrayList pieces;
    for (qsizetype at = 0, size = 1; at < input.size(); at += size++)
        pieces.append(input.mid(at, size));
    return read({input}) == read(pieces);
}

trace::Entry frameOf(QByteArrayView line)
{
    trace::Entry entry;
    entry.connection = 1;
    entry.from = line.startsWith('>') ? trace::Side::Client : trace::Side::Server;
    entry.data = line.sliced(line.isEmpty() ? 0 : 1);
    return entry;
}

/// A frame to a line, after > from the client or < from the server.
bool fuzzFrames(const QByteArray& input)
{
    lint::Analyzer analyzer;
    trace::Masker masker(trace::Secrets::Mask);
    for (const QByteArray& line : QString::fromUtf8(input).toUtf8().split('\n')) {
        const trace::Entry entry = frameOf(line);
        const bool maskedIsJson = bool(Json::parse(masker.masked(entry).data));
        analyzer.feed(entry);
        const Result<Json> json = Json::parse(entry.data);
        if (!json)
            continue;
        if (!maskedIsJson || *Json::parse(json->compact()) != *json)
            return false;
        if (json->isObject() && !(widget::readServerFrame(*json) && session::readServerFrame(*json)))
            return false;
        [[maybe_unused]] const bool valid = widget::readClientFrame(*json) || session::readClientFrame(*json);
    }
    analyzer.finish();
    return true;
}

bool fuzzLink(const QByteArray& input)
{
    return isSameInPieces(input, [](const QByteArrayList& pieces) {
        using Event = transport::FrameReader::Event;
        QByteArray seen;
        for (const transport::LinkEnd role : {transport::LinkEnd::Server, transport::LinkEnd::Client}) {
            transport::FrameReader codec(role, 1000);
            Event event = Event::NeedInput;
            for (const QByteArray& piece : pieces) {
                codec.feed(piece);
                while ((event = codec.next()) == Event::Message || event == Event::Ping)
                    seen += (event == Event::Ping ? codec.pingData() : codec.message()) + '|';
            }
            seen += event == Event::NeedInput ? "open" : QByteArray::number(codec.closure().code);
        }
        return seen;
    });
}

bool fuzzHttp(const QByteArray& input)
{
    for (const auto kind : {transport::HttpParser::Kind::Request, transport::HttpParser::Kind::Response}) {
        transport::HttpParser parser(kind, 1000);
        QByteArray rest = input.first(input.size() / 2);
        if (!parser.parse(rest))
            continue;
        rest += input.sliced(input.size() / 2);
        if (!parser.parse(rest))
            continue;
        if (parser.body().size() > 1000 || (parser.isDone() && !parser.head()))
            return false;
    }
    return true;
}

bool fuzzSse(const QByteArray& input)
{
    return isSameInPieces(input, [](const QByteArrayList& pieces) {
        transport::SseReader reader;
        QByteArray seen;
        for (const QByteArray& piece : pieces) {
            const auto events = reader.feed(piece);
            for (const transport::SseEvent& event : *events)
                seen += event.type + '|' + event.id + '|' + event.data + '|';
        }
        return seen;
    });
}

/// A proxied stream reaches its client byte for byte, and gives the same events however it is cut up. It is also read
/// as if it were compressed, which must stay within the limit.
bool fuzzProxiedStream(const QByteArray& input)
{
    constexpr qsizetype limit = 1 << 16;
    if (const Result<QByteArray> plain = tap::Inflater().feed(input, limit); plain && plain->size() > limit)
        return false;
    tap::EventRecords whole;
    QByteArray passed;
    for (const tap::EventRecord& record : whole.feed(input))
        passed += record.bytes;
    if (passed + whole.finish().bytes != input)
        return false;
    return isSameInPieces(input, [](const QByteArrayList& pieces) {
        tap::EventRecords records;
        QByteArray seen;
        for (const QByteArray& piece : pieces) {
            for (const tap::EventRecord& record : records.feed(piece))
                seen += record.data.isEmpty() ? QByteArray() : record.data + '|';
        }
        return seen + records.finish().data;
    });
}

/// The filter on the first line, and a frame after it.
bool fuzzFilter(const QByteArray& input)
{
    const QByteArrayList lines = QString::fromUtf8(input).toUtf8().split('\n');
    const Result<trace::Filter> filter = trace::Filter::parse(QString::fromUtf8(lines.first()));
    if (!filter)
        return !filter.error().message.isEmpty();
    const Result<trace::Filter> rejoined =
        trace::Filter::parse(trace::Filter::split(QString::fromUtf8(lines.first())).join(' '));
    const Result<bool> passes = filter->test(frameOf(lines.last()));
    if (!rejoined || !passes)
        return bool(rejoined);
    const Result<bool> again = rejoined->test(frameOf(lines.last()));
    return !again || *again == *passes;
}

bool hasDistinctIds(const page::Page& page)
{
    QSet<QString> ids;
    const QList<widget::Element> manifest = page.manifest();
    for (const widget::Element& element : manifest)
        ids.insert(element.id);
    return ids.size() == manifest.size();
}

/// A step to a line: op, target and value, with spaces between.
bool fuzzSteps(const QByteArray& input)
{
    static const page::Description description = *page::loadDescription(page::defaultPagePath);
    page::Page page(description);
    widget::PageDo request{"r"};
    for (const QString& line : QString::fromUtf8(input).split('\n'))
        request.steps.append({line.section(' ', 0, 0), line.section(' ', 1, 1), line.section(' ', 2)});
    return page::answer(page, widget::frameJson(request)) && hasDistinctIds(page);
}

bool fuzzTrace(const QByteArray& input)
{
    if (!input.isValidUtf8())
        return true;
    lint::Analyzer analyzer;
    const trace::EntrySink sink = [&](const trace::Entry& entry, double) {
        analyzer.feed(entry);
        return true;
    };
    const Result<void> read =
        trace::isHar(input) ? trace::readHar(input, ":/none", sink) : trace::readJsonl(input, sink);
    return read || !read.error().message.isEmpty();
}

template <class File>
Result<File> parsedAs(const QByteArray& input)
{
    const Result<YamlFile> file = YamlFile::parse(input, "file");
    return file ? file->as<File>() : file.error();
}

bool fuzzWorkspace(const QByteArray& input)
{
    const Result<workspace::Workspace> parsed = parsedAs<workspace::Workspace>(input);
    return parsed || parsed.error().message.startsWith("file:");
}

bool fuzzExpect(const QByteArray& input)
{
    const auto parsed = parsedAs<conformance::Expectations>(input);
    return parsed || parsed.error().message.startsWith("file:");
}

/// Frames as for fuzzFrames(), with an empty line between turns. They equal themselves, and miss a turn that is gone.
bool fuzzDiff(const QByteArray& input)
{
    QList<diff::Turn> turns;
    diff::ElementNames names;
    for (const QString& lines : QString::fromUtf8(input).split("\n\n")) {
        diff::TurnDraft draft;
        for (const QByteArray& line : lines.toUtf8().split('\n')) {
            const trace::Entry entry = frameOf(line);
            if (const Result<Json> json = Json::parse(entry.data))
                draft.add(frameTypeOf(entry), {entry.from, (*json)["type"].string(), names.rename(*json)});
        }
        if (!draft.isEmpty())
            turns.append(draft.finish());
    }
    if (turns.isEmpty())
        return true;
    const diff::Comparison shortened = diff::Comparison::of(turns, turns.sliced(1));
    return diff::Comparison::of(turns, turns).isSame() && shortened.count(diff::Match::OnlyInA) == 1 &&
           !diff::textReport(shortened).isEmpty();
}

/// Frames as for fuzzFrames(). The dialect that they suggest loads, and reads and speaks each of them.
bool fuzzDialect(const QByteArray& input)
{
    const QByteArrayList lines = QString::fromUtf8(input).toUtf8().split('\n');
    extract::DialectDraft draft;
    for (const QByteArray& line : lines)
        draft.see(frameOf(line));
    const auto dialect = decode<widget::Dialect>(encode(draft.propose({}).dialect), Keys::Strict);
    if (!dialect)
        return false;
    lint::Analyzer analyzer(*dialect);
    return std::ranges::all_of(lines, [&](const QByteArray& line) {
        analyzer.feed(frameOf(line));
        const QByteArray frame = line.mid(1);
        const QByteArray spoken = widget::textInTheirWords(widget::textInOurWords(frame, *dialect), *dialect);
        return spoken == frame || Json::parse(spoken);
    });
}

/// A span to a line. Each can be shown, with its phases inside the whole.
bool fuzzSpans(const QByteArray& input)
{
    const QByteArrayList lines = QString::fromUtf8(input).toUtf8().split('\n');
    const inspect::EntryReader read = [&](qint64 number) {
        return trace::Entry{.kind = trace::EntryKind::Span, .data = lines[number]};
    };
    lint::Analyzer analyzer;
    for (const QByteArray& line : lines)
        analyzer.feed({.kind = trace::EntryKind::Span, .data = line});
    inspect::PromptReader reader(analyzer.analysis(), read);
    const auto isInside = [](const inspect::WorkView::Phase& phase) { return phase.start >= 0 && phase.length <= 1; };
    return std::ranges::all_of(analyzer.analysis().work, [&](const lint::AgentWork& work) {
        return std::ranges::all_of(inspect::viewOf(work, reader, inspect::PromptExtent::Whole).phases, isInside);
    });
}

/// Whatever tools come of a description load as a workspace.
bool fuzzOpenApi(const QByteArray& input)
{
    const Result<YamlFile> file = YamlFile::parse(input, "file");
    const auto operations = file ? openapi::operationsOf(file->content()) : file.error();
    const auto tools = operations ? openapi::extractTools(file->content(), *operations, {}) : operations.error();
    return !tools || bool(parsedAs<workspace::Workspace>(tools->file));
}

bool fuzzPage(const QByteArray& input)
{
    const Result<page::Description> parsed = parsedAs<page::Description>(input);
    return parsed ? hasDistinctIds(page::Page(*parsed)) : parsed.error().message.startsWith("file:");
}

/// A line each for a key set, and for a token's header, claims and signature, which no key has made.
bool fuzzIdentity(const QByteArray& input)
{
    const QByteArrayList lines = input.split('\n');
    QByteArrayList parts;
    for (const QByteArray& line : lines.mid(1))
        parts.append(line.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals));
    const Result<QList<identity::Key>> keys = identity::readKeySet(lines.first());
    const std::optional<identity::Jwt> token = identity::Jwt::parse(QString::fromLatin1(parts.join('.')));
    if (!keys || !token)
        return true;
    if (token->checkUsable(0) && token->customer("id").id.subject.isEmpty())
        return false;
    return std::ranges::none_of(*keys, [&](const identity::Key& key) { return key.hasSigned(*token); });
}

bool fuzzDemo(const QByteArray& input)
{
    const auto parsed = parsedAs<demo::Demo>(input);
    return parsed || parsed.error().message.startsWith("file:");
}

/// A model's stream gives the same reply however it is cut up, as either API reads it.
bool fuzzModelStream(const QByteArray& input)
{
    return isSameInPieces(input, [](const QByteArrayList& pieces) {
        QByteArray seen;
        for (const auto& api : {agents::openAiApi(), agents::anthropicApi()}) {
            agents::ReplyReader reader(*api, agents::LanguageWatch());
            for (const QByteArray& piece : pieces) {
                const Result<agents::ModelApi::Progress> progress = reader.read(piece);
                if (!progress || *progress != agents::ModelApi::Progress::Open)
                    break;
            }
            reader.finish();
            while (const std::optional<agents::ModelApi::Piece> piece = reader.takePiece())
                seen += piece->utf8 + '|';
            const engine::Reply::Completion completion = api->completion();
            seen += encode(completion.calls).compact() + completion.native.compact();
        }
        return seen;
    });
}

/// A frame to a line. One that is read can be written and read again.
bool fuzzOperatorFrames(const QByteArray& input)
{
    return std::ranges::all_of(QString::fromUtf8(input).toUtf8().split('\n'), [](const QByteArray& line) {
        const auto fromDesk = operators::readClientFrame(line);
        const auto fromServer = operators::readServerFrame(line);
        return (!fromDesk || operators::readClientFrame(operators::serialize(*fromDesk))) &&
               (!fromServer || operators::readServerFrame(operators::serialize(*fromServer)));
    });
}

/// A tool's text stays JSON if it was, when it is masked whole as in the store and in pieces as in the trace.
bool fuzzToolText(const QByteArray& input)
{
    const QString text = QString::fromUtf8(input);
    const bool staysJson = Json::parse(credentials::maskedInText(text).toUtf8()) || !Json::parse(text.toUtf8());
    const auto maskedInPiecesOf = [&](qsizetype size) {
        credentials::MemberScanner scanner;
        QByteArray masked;
        const QList<uint> characters = text.toUcs4();
        for (qsizetype at = 0; at < characters.size(); at += size) {
            QString piece;
            for (const uint character : characters.mid(at, size))
                piece += QStringView(QChar::fromUcs4(character));
            const QByteArray quoted = Json(piece).compact().sliced(1).chopped(1);
            QList<credentials::Secret> secrets;
            scanner.scan(quoted, secrets);
            masked += credentials::withMasks(quoted, secrets);
        }
        return masked;
    };
    const QByteArray maskedInOnePiece = maskedInPiecesOf(text.size() + 1);
    // A label cannot reach back into an earlier piece.
    const qsizetype value = text.indexOf("value");
    const bool mayLabelLate = value >= 0 && (text.indexOf("name", value) >= 0 || text.indexOf("target", value) >= 0);
    return staysJson && (mayLabelLate || maskedInPiecesOf(3) == maskedInOnePiece);
}

} // namespace

const QMap<QString, FuzzTarget>& fuzzTargets()
{
    static const QMap<QString, FuzzTarget> targets{{"frames", fuzzFrames},
                                                   {"link", fuzzLink},
                                                   {"http", fuzzHttp},
                                                   {"sse", fuzzSse},
                                                   {"proxied", fuzzProxiedStream},
                                                   {"filter", fuzzFilter},
                                                   {"steps", fuzzSteps},
                                                   {"trace", fuzzTrace},
                                                   {"workspace", fuzzWorkspace},
                                                   {"page", fuzzPage},
                                                   {"expect", fuzzExpect},
                                                   {"diff", fuzzDiff},
                                                   {"openapi", fuzzOpenApi},
                                                   {"identity", fuzzIdentity},
                                                   {"dialect", fuzzDialect},
                                                   {"spans", fuzzSpans},
                                                   {"demo", fuzzDemo},
                                                   {"model", fuzzModelStream},
                                                   {"operator", fuzzOperatorFrames},
                                                   {"tooltext", fuzzToolText}};
    return targets;
}

} // namespace drawbridge::testing

/// libFuzzer's entry point. FUZZ_TARGET names the target.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    static const auto target = drawbridge::testing::fuzzTargets().value(qEnvironmentVariable("FUZZ_TARGET"));
    if (!target(QByteArray(data, static_cast<qsizetype>(size))))
        qFatal("a promise was broken");
    return 0;
}
