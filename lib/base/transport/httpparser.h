#pragma once

#include "lib/base/core/result.h"
#include "lib/base/transport/headers.h"

#include <memory>

namespace drawbridge::transport {

/// All of an HTTP message that comes before its body.
struct HttpHead {
    // Only a request has these two.
    QByteArray method;
    QByteArray target;
    // Only a response has this.
    int status = 0;

    Headers headers;
    bool isHttp11 = false;
    bool keepAlive = false;
    bool upgrade = false;
};

/// Reads one HTTP/1 message from bytes that arrive in pieces, with no I/O.
class HttpParser
{
public:
    enum class Kind { Request, Response, ResponseToHead };
    enum class Fault { Malformed, HeadTooLarge, BodyTooLarge };

    static constexpr qsizetype maxHeadBytes = 64 << 10;
    static constexpr qsizetype maxFields = 256;

    HttpParser(Kind kind, qsizetype maxBodyBytes);
    ~HttpParser();
    Q_DISABLE_COPY_MOVE(HttpParser)

    /// Removes what it has read from `input`. The rest is to be offered again, or belongs to the next message.
    Result<void, Fault> parse(QByteArray& input);

    /// Null until the head is whole.
    const HttpHead* head() const;
    /// The body so far, without its chunking. The caller may take bytes out.
    QByteArray& body();
    bool isDone() const;
    /// True for a response whose body ends when its connection does.
    bool endsWithConnection() const;

private:
    class Message;
    template <bool isRequest>
    class Beast;

    std::unique_ptr<Message> m_message;
};

/// As "Not Found" for 404.
QByteArray reasonPhrase(int status);

} // namespace drawbridge::transport
