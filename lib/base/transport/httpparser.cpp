#include "lib/base/transport/httpparser.h"

#include <boost/beast/http/basic_parser.hpp>
#include <boost/beast/http/error.hpp>
#include <boost/beast/http/status.hpp>

namespace drawbridge::transport {

namespace http = boost::beast::http;

/// Beast's parsers for a request and for a response are different types. This is what they have in common.
class HttpParser::Message
{
public:
    virtual ~Message() = default;
    virtual Result<void, Fault> parse(QByteArray& input) = 0;

    HttpHead head;
    QByteArray body;
    bool hasHead = false;
    bool done = false;
    bool endsWithConnection = false;
};

template <bool isRequest>
class HttpParser::Beast : public Message, http::basic_parser<isRequest>
{
public:
    Beast(qsizetype maxBodyBytes, bool skipBody)
    {
        this->header_limit(maxHeadBytes);
        this->body_limit(quint64(maxBodyBytes));
        this->skip(skipBody);
        this->eager(true);
    }

    Result<void, Fault> parse(QByteArray& input) override
    {
        if (input.isEmpty() || done)
            return {};
        Code code;
        const size_t used = this->put(boost::asio::const_buffer(input.constData(), input.size()), code);
        input.remove(0, qsizetype(used));
        if (code == http::error::body_limit)
            return Fault::BodyTooLarge;
        // Beast has no limit for a chunk's header or for trailers, which wait in `input` until they are whole.
        if (code == http::error::header_limit || (code == http::error::need_more && input.size() > maxHeadBytes))
            return Fault::HeadTooLarge;
        if (code && code != http::error::need_more)
            return Fault::Malformed;
        return {};
    }

private:
    using Code = boost::beast::error_code;
    using Text = boost::beast::string_view;

    static QByteArray bytes(Text text) { return {text.data(), qsizetype(text.size())}; }

    void on_request_impl(http::verb, Text method, Text target, int version, Code&) override
    {
        head = {.method = bytes(method), .target = bytes(target), .isHttp11 = version >= 11};
    }
    void on_response_impl(int status, Text, int version, Code&) override
    {
        head = {.status = status, .isHttp11 = version >= 11};
    }
    void on_field_impl(http::field, Text name, Text value, Code& code) override
    {
        // Fields after the head are trailers, which nothing here needs.
        if (hasHead)
            return;
        if (head.headers.size() == maxFields)
            code = http::error::header_limit;
        else
            head.headers.emplaceBack(bytes(name), bytes(value));
    }
    void on_header_impl(Code&) override
    {
        hasHead = true;
        head.keepAlive = this->keep_alive();
        head.upgrade = this->upgrade();
        endsWithConnection = this->need_eof();
    }
    void on_body_init_impl(const boost::optional<std::uint64_t>&, Code&) override {}
    void on_chunk_header_impl(std::uint64_t, Text, Code&) override {}
    std::size_t on_body_impl(Text piece, Code&) override
    {
        body.append(piece.data(), qsizetype(piece.size()));
        return piece.size();
    }
    std::size_t on_chunk_body_impl(std::uint64_t, Text piece, Code& code) override { return on_body_impl(piece, code); }
    void on_finish_impl(Code&) override { done = true; }
};

HttpParser::HttpParser(Kind kind, qsizetype maxBodyBytes)
{
    if (kind == Kind::Request)
        m_message = std::make_unique<Beast<true>>(maxBodyBytes, false);
    else
        m_message = std::make_unique<Beast<false>>(maxBodyBytes, kind == Kind::ResponseToHead);
}

HttpParser::~HttpParser() = default;

Result<void, HttpParser::Fault> HttpParser::parse(QByteArray& input)
{
    return m_message->parse(input);
}

const HttpHead* HttpParser::head() const
{
    return m_message->hasHead ? &m_message->head : nullptr;
}

QByteArray& HttpParser::body()
{
    return m_message->body;
}

bool HttpParser::isDone() const
{
    return m_message->done;
}

bool HttpParser::endsWithConnection() const
{
    return m_message->endsWithConnection;
}

QByteArray reasonPhrase(int status)
{
    const boost::beast::string_view phrase = http::obsolete_reason(http::int_to_status(status));
    return {phrase.data(), qsizetype(phrase.size())};
}

} // namespace drawbridge::transport
