#pragma once

#include "lib/protocol/dialect/pagereader.h"
#include "lib/trace/lint/analysis.h"

#include <memory>

namespace drawbridge::trace {
struct Entry;
}

namespace drawbridge::lint {

/// Where a finding goes, and whose fault it is.
struct Place {
    qint64 entry = 0;
    qint64 frame = 0;
    qint64 time = 0;
    qint64 connection = 0;
    bool client = false;
    /// The composer or a fault sent the frame, in its sender's name.
    bool isInjected = false;

    Side sender() const { return client ? Side::Client : Side::Server; }
    /// The same frame, when the fault is its receiver's.
    Place blamingReceiver() const { return {entry, frame, time, connection, !client}; }
};

/// What the rules need of the frames that come by the million. Views of the frame's own bytes, with escapes unresolved.
struct Glance {
    /// Of a token.
    QByteArrayView text;
    QByteArrayView sessionId;
    QByteArrayView eventId;
    QByteArrayView deltaType;
    qint64 index = none;
};

/// What a bridge frame tells of its page, read through the dialect.
struct BridgeContent {
    BridgeContent(Json frame, const widget::PageReader& reader) : asSent(std::move(frame)), page(reader.read(asSent)) {}

    /// The values in `page` lie within this.
    const Json asSent;
    const widget::PageFrame page;
};

/// One frame, read as far as the rules need. It lives no longer than its entry's data.
struct Frame {
    Frame(const trace::Entry& entry, const Place& at);

    Place place;
    QByteArrayView bytes;
    FrameType type = FrameType::Malformed;
    Glance glance;
    /// Null for a streamed frame of the usual shape, which is not parsed, and for one that cannot be.
    Json json;
    /// Set for a bridge frame before the rules see it.
    std::shared_ptr<const BridgeContent> bridge;
    /// Why it is Malformed.
    QString problem;
    /// It is the JSON answer to an HTTP request.
    bool isWholeAnswer = false;
    /// It is a body or an answer that stands for no frame, as a session's history is, and so has no shape to check.
    bool isOfNoProtocol = false;

    /// Puts `json` and `glance` into our words.
    void readThrough(const widget::Dialect& dialect);
    /// Says in `facts` that this is the request's answer.
    void answers(const Place& request, Facts& facts) const;
    /// A member that is a string or a number, as text.
    QString id(const char* key) const;

private:
    /// What `glance` lies in, once a dialect has changed the frame.
    QByteArray m_inOurWords;
};

} // namespace drawbridge::lint
