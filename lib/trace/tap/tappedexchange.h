#pragma once

#include "lib/trace/entries/entry.h"
#include "lib/trace/tap/answerlink.h"
#include "lib/trace/tap/eventrecords.h"
#include "lib/trace/tap/inflater.h"

namespace drawbridge::tap {

/// The ends of one request inside the tap. The other two last as long as `front` does.
struct RequestEnds {
    /// What is sent here is recorded, passes the faults, and then reaches `client`.
    std::unique_ptr<transport::Link> front;
    AnswerLink* client = nullptr;
    /// What will be recorded when the request ends.
    trace::Closing* closing = nullptr;
};

/// The exchange that a request's handler gets in place of the real one. It cuts the answer into frames for the tap,
/// and lets whatever is no frame go straight to the client.
class TappedExchange : public transport::HttpExchange
{
public:
    TappedExchange(transport::HttpRequest request, RequestEnds ends);
    ~TappedExchange() override;

    void respond(int status, transport::Headers headers, QByteArrayView body) override;
    void respondText(int status, const QString& text) override;
    void begin(int status, const transport::Headers& headers) override;
    void write(QByteArrayView bytes) override;
    void writeEvent(QByteArrayView record, QByteArrayView data) override;
    void end() override;
    void cut() override;
    bool isCongested() const override { return m_ends.front->isCongested(); }
    void nameConversation(const QString& id) override { m_ends.closing->conversationId = id; }

private:
    enum class Phase { NotBegun, GatheringJson, StreamingEvents, PassingOn, Ended };

    void beginEvents(int status, const transport::Headers& headers);
    void writeEvents(QByteArrayView bytes);
    void writeRecord(const EventRecord& record);
    void sendJson();
    /// Lets the rest of the answer pass unrecorded. `why` is empty when nothing is lost by that.
    void passOn(const QString& why);
    void close(int code, const QString& reason = {});

    RequestEnds m_ends;
    Phase m_phase = Phase::NotBegun;
    QByteArray m_json;
    EventRecords m_records;
    /// Set for a compressed answer.
    std::optional<Inflater> m_inflater;
};

/// Gives a request to its handler once its body has passed the tap, which a fault may delay, change or repeat.
class RequestGate : public QObject
{
public:
    using Handler = std::function<void(std::unique_ptr<transport::HttpExchange>)>;

    /// It is a child of `context`, and destroys itself when its job is done.
    RequestGate(RequestEnds ends, QObject* context, Handler handler);

    /// Sends the body through the tap if it is to be recorded, and else hands the request over as it is.
    void open();

private:
    void handOver(const QByteArray& body);

    RequestEnds m_ends;
    transport::HttpRequest m_request;
    Handler m_handler;
};

} // namespace drawbridge::tap
