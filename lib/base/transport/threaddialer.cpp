#include "lib/base/transport/threaddialer.h"

#include "lib/base/core/postedcall.h"
#include "lib/base/core/slice.h"

#include <QCoreApplication>
#include <QMutex>
#include <QPointer>
#include <deque>

namespace drawbridge::transport {
namespace {

/// How much either end sends before it waits to hear that the other has dealt with it.
constexpr qsizetype windowBytes = 512 << 10;

/// The address of an object that lives in another thread, and may be gone.
template <class Receiver>
class Mailbox
{
public:
    void setReceiver(Receiver* receiver)
    {
        const QMutexLocker lock(&m_mutex);
        m_receiver = receiver;
    }

    /// Calls the receiver's method in the receiver's thread. Calls keep their order.
    template <class Method, class... Arguments>
    void post(Method method, Arguments... arguments)
    {
        const QMutexLocker lock(&m_mutex);
        if (Receiver* receiver = m_receiver)
            QMetaObject::invokeMethod(
                receiver, [=] { (receiver->*method)(arguments...); }, Qt::QueuedConnection);
    }

private:
    QMutex m_mutex;
    Receiver* m_receiver = nullptr;
};

/// Messages, end to end in one buffer.
struct MessageBatch {
    struct Item {
        qsizetype offset;
        qsizetype size;
        Payload payload;
    };
    QByteArray bytes;
    QList<Item> items;

    /// Gives the weight that the message adds. Its item counts too, or empty messages could pile up without limit.
    qsizetype add(QByteArrayView message, Payload payload)
    {
        items.append({bytes.size(), message.size(), payload});
        bytes.append(message);
        return message.size() + qsizetype(sizeof(Item));
    }
    QByteArrayView at(const Item& item) const { return QByteArrayView(bytes).sliced(item.offset, item.size); }
    qsizetype weight() const { return bytes.size() + items.size() * qsizetype(sizeof(Item)); }
};

class NearLink;
class FarEnd;

/// What the two ends of one link share.
struct Crossing {
    Mailbox<NearLink> nearEnd;
    Mailbox<FarEnd> farEnd;
};

/// Holds the real link, in the inner dialer's thread.
class FarEnd : public QObject
{
public:
    FarEnd(std::shared_ptr<Crossing> crossing, QObject& home) : m_crossing(std::move(crossing)), m_home(&home)
    {
        m_crossing->farEnd.setReceiver(this);
    }
    ~FarEnd() override;

    void dial(Dialer* dialer, const DialRequest& request);
    void send(const MessageBatch& batch);
    void ping() { m_link->ping(); }
    void close(int code, const QString& reason) { m_link->close(code, reason); }
    void abort() { m_link->abort(); }
    void acknowledge(qsizetype weight);
    void dismiss() { delete this; }

private:
    void adopt(std::unique_ptr<Link> link);
    void forward();
    void acknowledgeSent();

    std::shared_ptr<Crossing> m_crossing;
    QPointer<QObject> m_home;
    std::unique_ptr<Link> m_link;
    MessageBatch m_batch;
    PostedCall m_forward{this, [this] { forward(); }};
    /// The weight of the messages received that the near end has not given out yet.
    qsizetype m_inFlight = 0;
    /// The weight of the messages sent that the near end has not been told of yet.
    qsizetype m_unacknowledged = 0;
    int m_toldStatus = 0;
};

/// The caller's link. Until the dial has an outcome, it is a child of the caller's context.
class NearLink : public Link
{
public:
    NearLink(std::shared_ptr<Crossing> crossing, QObject* context, Dialer::Callback done)
        : Link(context), m_crossing(std::move(crossing)), m_done(std::move(done))
    {
        m_crossing->nearEnd.setReceiver(this);
    }

    ~NearLink() override
    {
        m_crossing->nearEnd.setReceiver(nullptr);
        forward();
        m_crossing->farEnd.post(&FarEnd::dismiss);
    }

    const Handshake& handshake() const override { return m_handshake; }
    bool isCongested() const override { return m_inFlight > windowBytes; }

    void send(QByteArrayView message, Payload payload) override
    {
        if (m_closure)
            return;
        m_inFlight += m_batch.add(message, payload);
        m_forward.post();
    }

    void ping() override { m_crossing->farEnd.post(&FarEnd::ping); }

    void close(int code, const QString& reason) override
    {
        end({code, reason});
        m_crossing->farEnd.post(&FarEnd::close, code, reason);
    }

    void abort() override
    {
        end({});
        m_crossing->farEnd.post(&FarEnd::abort);
    }

    void setReading(bool reading) override
    {
        m_reading = reading;
        if (reading)
            m_deliver.post();
    }

    void open(const Handshake& handshake)
    {
        m_handshake = handshake;
        setParent(nullptr);
        const Dialer::Callback done = std::exchange(m_done, nullptr);
        done(std::unique_ptr<Link>(this));
    }

    void refuse(const DialError& error)
    {
        const Dialer::Callback done = std::move(m_done);
        delete this;
        done(error);
    }

    void takeAnswer(const Handshake& handshake) { m_handshake = handshake; }

    void take(const MessageBatch& batch)
    {
        if (m_closure)
            return;
        m_inbox.push_back(batch);
        m_deliver.post();
    }

    void takeClosure(const Closure& closure)
    {
        if (m_done)
            return refuse({QCoreApplication::translate("Dialer", "The program is shutting down.")});
        if (m_closure)
            return;
        m_closure = closure;
        m_deliver.post();
    }

    void acknowledge(qsizetype weight)
    {
        const bool wasCongested = isCongested();
        m_inFlight -= weight;
        if (wasCongested && !isCongested())
            emit drained();
    }

private:
    void forward()
    {
        if (!m_batch.items.isEmpty())
            m_crossing->farEnd.post(&FarEnd::send, std::exchange(m_batch, {}));
    }

    void end(const Closure& closure)
    {
        forward();
        m_inbox.clear();
        takeClosure(closure);
        m_deliver.post();
    }

    void deliver()
    {
        const QPointer<NearLink> alive(this);
        Slice slice;
        while (m_reading && !m_inbox.empty()) {
            if (slice.isOver())
                return m_deliver.post();
            const MessageBatch& batch = m_inbox.front();
            const MessageBatch::Item item = batch.items.at(m_delivered);
            const QByteArray message = batch.at(item).toByteArray();
            ++m_delivered;
            if (m_delivered == batch.items.size()) {
                m_crossing->farEnd.post(&FarEnd::acknowledge, batch.weight());
                m_inbox.pop_front();
                m_delivered = 0;
            }
            emit received(message, item.payload);
            if (!alive)
                return;
        }
        if (m_closure && m_inbox.empty() && !m_reported) {
            m_reported = true;
            emit closed(*m_closure);
        }
    }

    std::shared_ptr<Crossing> m_crossing;
    Dialer::Callback m_done;
    Handshake m_handshake;
    MessageBatch m_batch;
    PostedCall m_forward{this, [this] { forward(); }};
    /// The weight of the messages sent that the far end has not acknowledged yet.
    qsizetype m_inFlight = 0;
    std::deque<MessageBatch> m_inbox;
    PostedCall m_deliver{this, [this] { deliver(); }};
    /// How many messages of the inbox's first batch have been given out.
    qsizetype m_delivered = 0;
    std::optional<Closure> m_closure;
    bool m_reading = true;
    bool m_reported = false;
};

FarEnd::~FarEnd()
{
    m_crossing->farEnd.setReceiver(nullptr);
    forward();
    m_crossing->nearEnd.post(&NearLink::takeClosure, Closure());
}

void FarEnd::dial(Dialer* dialer, const DialRequest& request)
{
    if (!m_home)
        return dismiss();
    setParent(m_home);
    dialer->dial(request, this, [this](Dialed dialed) {
        if (dialed)
            adopt(std::move(*dialed));
        else
            m_crossing->nearEnd.post(&NearLink::refuse, dialed.error());
    });
}

void FarEnd::adopt(std::unique_ptr<Link> link)
{
    m_link = std::move(link);
    m_crossing->nearEnd.post(&NearLink::open, m_link->handshake());
    connect(m_link.get(), &Link::received, this, [this](const QByteArray& message, Payload payload) {
        m_inFlight += m_batch.add(message, payload);
        m_forward.post();
        if (m_inFlight > windowBytes)
            m_link->setReading(false);
    });
    connect(m_link.get(), &Link::drained, this, &FarEnd::acknowledgeSent);
    connect(m_link.get(), &Link::heldChanged, this,
            [this](bool held) { m_crossing->nearEnd.post(&NearLink::heldChanged, held); });
    connect(m_link.get(), &Link::closed, this, [this](const Closure& closure) {
        forward();
        m_crossing->nearEnd.post(&NearLink::takeClosure, closure);
    });
}

void FarEnd::send(const MessageBatch& batch)
{
    for (const MessageBatch::Item& item : batch.items)
        m_link->send(batch.at(item), item.payload);
    m_unacknowledged += batch.weight();
    acknowledgeSent();
}

void FarEnd::acknowledge(qsizetype weight)
{
    m_inFlight -= weight;
    if (m_inFlight <= windowBytes)
        m_link->setReading(true);
}

void FarEnd::forward()
{
    // A request's answer begins after its link has opened.
    if (m_link && m_link->handshake().status != m_toldStatus) {
        m_toldStatus = m_link->handshake().status;
        m_crossing->nearEnd.post(&NearLink::takeAnswer, m_link->handshake());
    }
    if (!m_batch.items.isEmpty())
        m_crossing->nearEnd.post(&NearLink::take, std::exchange(m_batch, {}));
}

void FarEnd::acknowledgeSent()
{
    if (m_unacknowledged == 0 || m_link->isCongested())
        return;
    m_crossing->nearEnd.post(&NearLink::acknowledge, m_unacknowledged);
    m_unacknowledged = 0;
}

} // namespace

void ThreadDialer::dial(const DialRequest& request, QObject* context, Callback done)
{
    const auto crossing = std::make_shared<Crossing>();
    // Each end is given to an owner later: the near one to the caller, and the far one to `m_home`.
    new NearLink(crossing, context, std::move(done));
    auto* farEnd = new FarEnd(crossing, m_home);
    farEnd->moveToThread(m_home.thread());
    crossing->farEnd.post(&FarEnd::dial, &m_inner, request);
}

} // namespace drawbridge::transport
