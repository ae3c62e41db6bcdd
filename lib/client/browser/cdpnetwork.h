#pragma once

// The commands and events of the DevTools domain "Network". A `timestamp` is in seconds from an arbitrary moment, and
// a `wallTime` is the same moment in Unix seconds.

#include "lib/client/browser/devtools.h"

namespace drawbridge::browser::cdp {

using Headers = QMap<QString, QString>;

struct EnableNetwork : NoFields {
    static constexpr auto method = "Network.enable";
};

/// What most events of this domain have.
struct NetworkEvent {
    QString requestId;
    double timestamp = 0;

    static void describe(auto& self, auto& field)
    {
        field.always("requestId", self.requestId);
        field.always("timestamp", self.timestamp);
    }
};

struct NetworkRequest {
    QString url;
    Headers headers;
    QString postData;
    QString method;

    static void describe(auto& self, auto& field)
    {
        field.always("url", self.url);
        field.always("headers", self.headers);
        field.always("postData", self.postData);
        field.always("method", self.method);
    }
};

struct RequestEvent : NetworkEvent {
    double wallTime = 0;
    NetworkRequest request;
    /// Such as "Fetch", "XHR" or "EventSource".
    QString resourceType;

    static void describe(auto& self, auto& field)
    {
        NetworkEvent::describe(self, field);
        field.always("wallTime", self.wallTime);
        field.always("request", self.request);
        field.always("type", self.resourceType);
    }
};

struct RequestWillBeSent : RequestEvent {
    static constexpr auto method = "Network.requestWillBeSent";
};

struct SocketHandshakeSent : RequestEvent {
    static constexpr auto method = "Network.webSocketWillSendHandshakeRequest";
};

struct Response {
    QString mimeType;
    Headers headers;
    int status = 0;

    static void describe(auto& self, auto& field)
    {
        field.always("mimeType", self.mimeType);
        field.always("status", self.status);
        field.always("headers", self.headers);
    }
};

struct ResponseEvent : NetworkEvent {
    Response response;

    static void describe(auto& self, auto& field)
    {
        NetworkEvent::describe(self, field);
        field.always("response", self.response);
    }
};

struct ResponseReceived : ResponseEvent {
    static constexpr auto method = "Network.responseReceived";
};

struct SocketHandshakeAnswered : ResponseEvent {
    static constexpr auto method = "Network.webSocketHandshakeResponseReceived";
};

struct SocketCreated {
    static constexpr auto method = "Network.webSocketCreated";
    QString requestId;
    QString url;

    static void describe(auto& self, auto& field)
    {
        field.always("requestId", self.requestId);
        field.always("url", self.url);
    }
};

struct SocketFrame {
    static constexpr int textOpcode = 1;
    int opcode = textOpcode;
    /// In base64, unless it is text.
    QString payloadData;

    static void describe(auto& self, auto& field)
    {
        field.always("opcode", self.opcode);
        field.always("payloadData", self.payloadData);
    }
};

struct SocketFrameEvent : NetworkEvent {
    SocketFrame frame;

    static void describe(auto& self, auto& field)
    {
        NetworkEvent::describe(self, field);
        field.always("response", self.frame);
    }
};

struct SocketFrameSent : SocketFrameEvent {
    static constexpr auto method = "Network.webSocketFrameSent";
};

struct SocketFrameReceived : SocketFrameEvent {
    static constexpr auto method = "Network.webSocketFrameReceived";
};

/// It tells neither the code nor which side closed.
struct SocketClosed : NetworkEvent {
    static constexpr auto method = "Network.webSocketClosed";
};

struct DataEvent : NetworkEvent {
    QString data;

    static void describe(auto& self, auto& field)
    {
        NetworkEvent::describe(self, field);
        field.always("data", self.data);
    }
};

struct EventSourceMessage : DataEvent {
    static constexpr auto method = "Network.eventSourceMessageReceived";
};

/// Its data is in base64, and is there only after StreamContent.
struct DataReceived : DataEvent {
    static constexpr auto method = "Network.dataReceived";
};

struct LoadingFinished : NetworkEvent {
    static constexpr auto method = "Network.loadingFinished";
};

struct LoadingFailed : NetworkEvent {
    static constexpr auto method = "Network.loadingFailed";
    /// The page gave the request up itself.
    bool canceled = false;
    QString errorText;

    static void describe(auto& self, auto& field)
    {
        NetworkEvent::describe(self, field);
        field.always("canceled", self.canceled);
        field.always("errorText", self.errorText);
    }
};

/// It fails once the response has ended.
struct StreamContent {
    static constexpr auto method = "Network.streamResourceContent";
    struct Reply {
        /// What has come so far, in base64.
        QString bufferedData;

        static void describe(auto& self, auto& field) { field.always("bufferedData", self.bufferedData); }
    };
    QString requestId;

    static void describe(auto& self, auto& field) { field.always("requestId", self.requestId); }
};

struct GetResponseBody {
    static constexpr auto method = "Network.getResponseBody";
    struct Reply {
        QString body;
        bool base64Encoded = false;

        static void describe(auto& self, auto& field)
        {
            field.always("body", self.body);
            field.always("base64Encoded", self.base64Encoded);
        }
    };
    QString requestId;

    static void describe(auto& self, auto& field) { field.always("requestId", self.requestId); }
};

} // namespace drawbridge::browser::cdp
