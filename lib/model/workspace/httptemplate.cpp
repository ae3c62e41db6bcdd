#include "lib/model/workspace/httptemplate.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace drawbridge::workspace {
namespace {

/// Takes one HttpSpec apart. It keeps the first mistake, for the caller to look at in the end.
class HttpTemplateReader
{
    Q_DECLARE_TR_FUNCTIONS(Workspace)
public:
    /// Without an expander, each `${NAME}` stays as it is written.
    explicit HttpTemplateReader(VariableExpander* variables) : m_variables(variables) {}

    HttpTemplate read(const HttpSpec& spec);

    Mismatch mistake;

private:
    /// How the text around the placeholders is to be spelled.
    enum class Encode { Nothing, Variables, Everything };

    TextTemplate readText(const QString& written, const QStringList& place, Encode encode = Encode::Nothing);
    QString readName(const QString& written, const QStringList& place, Encode encode = Encode::Nothing);
    TextTemplate readAddress(const QString& written);
    QList<HttpTemplate::Parameter> readQuery(const HttpSpec& spec);
    HttpTemplate::Header readHeader(const QString& name, const QString& written);
    HttpTemplate::Body readBody(const Json& written, const QStringList& place);
    void note(Mismatch found);

    VariableExpander* m_variables;
};

void HttpTemplateReader::note(Mismatch found)
{
    if (!mistake)
        mistake = std::move(found);
}

HttpTemplate HttpTemplateReader::read(const HttpSpec& spec)
{
    HttpTemplate parsed;
    if (spec.url.contains('#'))
        note(DecodeError{{"url"}, tr("must not hold a #, as what follows one is never sent; write %23")});
    parsed.address = readAddress(spec.url.section('?', 0, 0));
    parsed.query = readQuery(spec);
    for (auto header = spec.headers.begin(); header != spec.headers.end(); ++header)
        parsed.headers.append(readHeader(header.key(), *header));
    if (!spec.body.isNull())
        parsed.body = readBody(spec.body, {"body"});
    parsed.caFile = readName(spec.caFile, {"ca_file"});
    return parsed;
}

TextTemplate HttpTemplateReader::readText(const QString& written, const QStringList& place, Encode encode)
{
    using Spelling = VariableExpander::Spelling;
    TextTemplate text = TextTemplate::of(written);
    for (TextTemplate::Piece& piece : text.pieces) {
        if (piece.kind == TextTemplate::Kind::UnknownPlaceholder)
            note(DecodeError{place, tr("%1 is neither {{args.NAME}} nor {{user.CLAIM}}").arg(piece.text)});
        if (piece.kind != TextTemplate::Kind::Text || !m_variables)
            continue;
        const Spelling spelling = encode == Encode::Variables ? Spelling::PercentEncoded : Spelling::Plain;
        piece.text = m_variables->expand(piece.text, place, spelling);
        note(m_variables->mistake);
        if (encode == Encode::Everything)
            piece.text = QString::fromLatin1(QUrl::toPercentEncoding(piece.text));
    }
    return text;
}

QString HttpTemplateReader::readName(const QString& written, const QStringList& place, Encode encode)
{
    const TextTemplate name = readText(written, place, encode);
    if (name.hasPlaceholders())
        note(DecodeError{place, tr("a call can fill in a value, but not a name")});
    return name.opening();
}

TextTemplate HttpTemplateReader::readAddress(const QString& written)
{
    TextTemplate address = readText(written, {"url"});
    const QString opening = address.opening();
    if (!m_variables && opening.contains(u"${"))
        return address;
    static const QRegularExpression reachesThePath("^[^/]*//[^/]+/");
    if (address.hasPlaceholders() && !opening.contains(reachesThePath))
        note(DecodeError{{"url"}, tr("a call cannot choose the host: put its placeholders in the path or the query")});
    note(codec::within("url", checkWebAddress(opening)));
    return address;
}

QList<HttpTemplate::Parameter> HttpTemplateReader::readQuery(const HttpSpec& spec)
{
    QList<HttpTemplate::Parameter> query;
    for (const QString& written : spec.url.section('?', 1).split('&', Qt::SkipEmptyParts)) {
        HttpTemplate::Parameter& parameter = query.emplaceBack();
        parameter.name = readName(written.section('=', 0, 0), {"url"});
        if (written.contains('='))
            parameter.value = readText(written.section('=', 1), {"url"}, Encode::Variables);
    }
    for (auto written = spec.query.begin(); written != spec.query.end(); ++written) {
        const QStringList place{"query", written.key()};
        query.append({.name = readName(written.key(), place, Encode::Everything),
                      .value = readText(*written, place, Encode::Everything),
                      .repeatsForAList = true});
    }
    return query;
}

HttpTemplate::Header HttpTemplateReader::readHeader(const QString& name, const QString& written)
{
    const QStringList place{"headers", name};
    HttpTemplate::Header header{name, readText(written, place)};
    const QString ownText = header.value.namesOf(TextTemplate::Kind::Text).join(' ');
    note(codec::within("headers", checkHeader(name, ownText)));
    const bool choosesWhereItGoes = name.compare(u"Host", Qt::CaseInsensitive) == 0;
    if (choosesWhereItGoes && header.value.hasPlaceholders())
        note(DecodeError{place, tr("a call cannot choose the host: put its placeholders in the path or the query")});
    return header;
}

HttpTemplate::Body HttpTemplateReader::readBody(const Json& written, const QStringList& place)
{
    HttpTemplate::Body body{.written = written};
    if (written.isString())
        body.text = readText(written.string(), place);
    for (const Json& item : written.items())
        body.parts.append(readBody(item, place + QStringList{QString::number(body.parts.size())}));
    for (const Json::Member& member : written.members()) {
        const QStringList memberPlace = place + QStringList{member.key};
        body.parts.append(readBody(member.value, memberPlace));
        body.parts.last().key = readName(member.key, memberPlace);
    }
    return body;
}

/// The keys that were written into the file, rather than read from the environment.
void addWrittenKeys(HttpTemplate& parsed)
{
    QStringList parameters;
    for (const HttpTemplate::Parameter& parameter : std::as_const(parsed.query)) {
        if (parameter.value && !parameter.value->hasPlaceholders())
            parameters.append(parameter.name + '=' + parameter.value->opening());
    }
    NamedTexts headers;
    for (const HttpTemplate::Header& header : std::as_const(parsed.headers)) {
        if (!header.value.hasPlaceholders())
            headers.insert(header.name, header.value.opening());
    }
    parsed.secrets.addThoseIn(parsed.address.opening() + '?' + parameters.join('&'), headers);
}

} // namespace

Result<HttpTemplate, DecodeError> templateOf(const HttpSpec& spec, const QString& workspaceFolder)
{
    VariableExpander variables(workspaceFolder);
    HttpTemplateReader reader(&variables);
    HttpTemplate parsed = reader.read(spec);
    if (reader.mistake)
        return *reader.mistake;
    if (!parsed.caFile.isEmpty())
        parsed.caFile = QDir(workspaceFolder).absoluteFilePath(parsed.caFile);
    parsed.secrets = variables.values;
    addWrittenKeys(parsed);
    return parsed;
}

Mismatch mistakeInTemplate(const HttpSpec& spec)
{
    HttpTemplateReader reader(nullptr);
    reader.read(spec);
    return reader.mistake;
}

Mismatch checkWebAddress(const QString& url)
{
    const QUrl parsed(url);
    const bool isOfTheWeb = parsed.scheme() == u"http" || parsed.scheme() == u"https";
    if (!parsed.isValid() || !isOfTheWeb || parsed.host().isEmpty())
        return DecodeError{{}, HttpTemplateReader::tr("must be an http:// or https:// address")};
    return {};
}

Mismatch checkHeader(const QString& name, const QString& value)
{
    static const QRegularExpression token(R"(\A[-!#$%&'*+.^_`|~0-9A-Za-z]+\z)");
    static const QRegularExpression control(R"([\x00-\x08\x0a-\x1f\x7f])");
    if (!name.contains(token))
        return DecodeError{{name}, HttpTemplateReader::tr("is not a name that a header can have")};
    if (name.toLower() == u"content-length" || name.toLower() == u"transfer-encoding")
        return DecodeError{{name}, HttpTemplateReader::tr("is set for each request, so leave it out")};
    if (value.contains(control))
        return DecodeError{{name}, HttpTemplateReader::tr("must not hold a line break or another control character")};
    return {};
}

} // namespace drawbridge::workspace
