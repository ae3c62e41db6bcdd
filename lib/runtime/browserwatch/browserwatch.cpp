#include "lib/runtime/browserwatch/browserwatch.h"

#include "lib/client/simulator/browserpage.h"
#include "lib/trace/tap/tap.h"
#include "lib/trace/witness/witness.h"

#include <QDateTime>
#include <QSet>

namespace drawbridge::witness {
namespace {

/// One look then serves all the frames of a burst.
constexpr Millis lookDelay{20};

template <class T>
void keepLatest(QList<T>& list, const T& item)
{
    constexpr qsizetype kept = 64;
    list.append(item);
    if (list.size() > kept)
        list.removeFirst();
}

/// The page tells time in whole milliseconds.
qint64 pageTimeOf(qint64 microseconds)
{
    return microseconds / 1000;
}

/// What is known already stays when the page can no longer tell.
void setOutlines(std::optional<trace::PagePicture>& picture, const QList<trace::PageOutline>& outlines)
{
    if (picture && !outlines.isEmpty())
        picture->outlines = outlines;
}

} // namespace

BrowserWatch::BrowserWatch(client::BrowserPage& page, tap::Tap& tap, trace::Secrets secrets)
    : m_page(page), m_witness(new Witness(secrets)), m_traffic(page.tab()), m_camera(page.tab(), page.world()),
      m_look(page.tab().clock())
{
    m_witness->moveToThread(tap.thread());
    tellWitness([&tap](Witness& witness) { witness.attachTo(tap); });
    // These are queued even within one thread, since the witness may be in the middle of a frame.
    connect(m_witness, &Witness::lookWanted, this, &BrowserWatch::look, Qt::QueuedConnection);
    connect(m_witness, &Witness::batchBegan, this, &BrowserWatch::beginReview, Qt::QueuedConnection);
    connect(m_witness, &Witness::batchEnded, this, &BrowserWatch::endReview, Qt::QueuedConnection);
    connect(&page.tab(), &browser::Tab::changed, this, &BrowserWatch::followTab);
    relayTraffic();
    listenToPage();
}

BrowserWatch::~BrowserWatch()
{
    m_witness->deleteLater();
}

void BrowserWatch::tellWitness(std::function<void(Witness&)> job)
{
    postTo(m_witness, [witness = m_witness, job = std::move(job)] { job(*witness); });
}

void BrowserWatch::setDialect(const widget::Dialect& dialect)
{
    tellWitness([dialect](Witness& witness) { witness.setDialect(dialect); });
}

void BrowserWatch::followTab()
{
    using enum browser::Tab::State;
    const bool hasBrowser = m_page.tab().state() == Starting || m_page.tab().state() == Running;
    if (hasBrowser == m_isWatching)
        return;
    m_isWatching = hasBrowser;
    tellWitness([hasBrowser](Witness& witness) { witness.setWatching(hasBrowser); });
}

void BrowserWatch::relayTraffic()
{
    // They go the same way as all else that the witness is told, so that it hears everything in order.
    connect(&m_traffic, &Traffic::requested, m_witness, &Witness::expectRequest, Qt::QueuedConnection);
    connect(&m_traffic, &Traffic::opened, m_witness, &Witness::captureOpen, Qt::QueuedConnection);
    connect(&m_traffic, &Traffic::framed, m_witness, &Witness::captureFrame, Qt::QueuedConnection);
    connect(&m_traffic, &Traffic::closed, m_witness, &Witness::captureClose, Qt::QueuedConnection);
}

void BrowserWatch::listenToPage()
{
    browser::World& world = m_page.world();
    connect(&world, &browser::World::ready, this,
            [this] { m_page.world().call(pagecalls::Watch(), this, [](const auto&) {}); });
    world.listen<pagecalls::Submitted>(this, [this](const auto& submit, int) { keepLatest(m_submits, submit); });
    world.listen<pagecalls::SecretsEdited>(this, [this](const auto& edit, int) {
        tellWitness([edit](Witness& witness) {
            witness.secretValues().updateCurrent(edit.secrets);
            if (edit.settled)
                witness.secretValues().remember(edit.secrets);
        });
    });
    connect(&m_page, &client::BrowserPage::requestStarted, this, [this](const Json& request) {
        keepLatest(m_ownRequests, request["req_id"].text());
        // A request with no id is a held press, which the visitor has accepted in the console's chat.
        if (request["req_id"].isNull() || request["req_id"] == Json(""))
            m_lastAcceptance = QDateTime::currentMSecsSinceEpoch();
    });
}

void BrowserWatch::look()
{
    m_look.start(lookDelay, [this] {
        m_page.world().call(pagecalls::ReadSecrets(), this, [this](const auto& reply) {
            tellWitness([reply](Witness& witness) {
                if (reply)
                    witness.secretValues().setCurrent(reply->secrets);
                witness.finishLook();
            });
        });
    });
}

void BrowserWatch::beginReview(const WatchedBatch& batch)
{
    keepLatest(m_batches, batch);
    Review& review = m_reviews[batch.number];
    review.batch = batch;
    review.note.reqId = batch.reqId;
    const std::optional<Still> before = m_camera.latestBefore(batch.start);
    if (!before)
        return;
    review.note.before = before->picture;
    review.numberOfBefore = before->number;
    // This is asked again at the end, when more is known. But by then a step may have taken the page away.
    outline(batch, before->number, [this, number = batch.number](const QList<trace::PageOutline>& outlines) {
        if (const auto found = m_reviews.find(number); found != m_reviews.end())
            setOutlines(found->second.note.before, outlines);
    });
}

void BrowserWatch::endReview(const WatchedBatch& batch)
{
    const qint64 number = batch.number;
    // A check of a server dials as the console's chat does, and has a page of its own.
    const bool wasAnotherPages = batch.ownBridge && !m_ownRequests.contains(batch.reqId);
    if (wasAnotherPages) {
        m_reviews.erase(number);
        return tellWitness([number](Witness& witness) { witness.finishBatch(number, std::nullopt); });
    }
    m_reviews.at(number).batch = batch;
    outline(batch, m_reviews.at(number).numberOfBefore, [this, number](const QList<trace::PageOutline>& outlines) {
        setOutlines(m_reviews.at(number).note.before, outlines);
        m_camera.take([this, number](const std::optional<Still>& after) { addAfter(number, after); });
    });
    QTimer::singleShot(aftermath, this, [this, number] { checkValues(number); });
}

void BrowserWatch::addAfter(qint64 number, const std::optional<Still>& after)
{
    if (after)
        m_reviews.at(number).note.after = after->picture;
    outline(m_reviews.at(number).batch, after ? after->number : 0, [this, number](const auto& outlines) {
        Review& review = m_reviews.at(number);
        setOutlines(review.note.after, outlines);
        review.hasPictures = true;
        finishIfWhole(number);
    });
}

/// `then` gets none when the page cannot tell.
void BrowserWatch::outline(const WatchedBatch& batch, qint64 picture,
                           std::function<void(const QList<trace::PageOutline>&)> then)
{
    const qint64 until = batch.end == 0 ? QDateTime::currentMSecsSinceEpoch() : pageTimeOf(batch.end);
    const pagecalls::OutlineTargets call{picture, batch.steps, pageTimeOf(batch.start), until, batch.ownBridge};
    m_page.world().call(call, this, [then = std::move(then)](const auto& reply) {
        then(reply ? reply->outlines : QList<trace::PageOutline>());
    });
}

void BrowserWatch::checkValues(qint64 number)
{
    const WatchedBatch& batch = m_reviews.at(number).batch;
    const pagecalls::CheckValues call{stepsThatMustLast(batch), pageTimeOf(batch.start)};
    m_page.world().call(call, this, [this, number](const auto& reply) {
        Review& review = m_reviews.at(number);
        if (reply)
            review.note.lostSteps = reply->lostSteps;
        review.note.submittedForms = formsSubmittedDuring(review.batch);
        review.hasVerdict = true;
        finishIfWhole(number);
    });
}

/// The batch's steps, less the values of those whose target a later step, of any batch, has aimed at again.
QList<IntendedStep> BrowserWatch::stepsThatMustLast(const WatchedBatch& batch) const
{
    QSet<QString> laterTargets;
    for (const WatchedBatch& other : m_batches) {
        if (other.number <= batch.number)
            continue;
        for (const IntendedStep& step : other.steps)
            laterTargets.insert(step.target);
    }
    QList<IntendedStep> steps = batch.steps;
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        if (!step->target.isEmpty() && laterTargets.contains(step->target))
            step->values.clear();
        laterTargets.insert(step->target);
    }
    return steps;
}

QStringList BrowserWatch::formsSubmittedDuring(const WatchedBatch& batch) const
{
    const qint64 start = pageTimeOf(batch.start);
    qint64 end = pageTimeOf(batch.end) + aftermath.count();
    // What happens once the next batch has begun is that one's doing.
    for (const WatchedBatch& other : m_batches) {
        if (other.start > batch.end)
            end = std::min(end, pageTimeOf(other.start) - 1);
    }
    QStringList forms;
    for (const pagecalls::Submitted& submit : m_submits) {
        const bool mayBeByHand =
            submit.lastHand >= start || (m_lastAcceptance >= start && m_lastAcceptance <= submit.time);
        if (submit.time >= start && submit.time <= end && !mayBeByHand)
            forms.append(submit.form);
    }
    forms.removeDuplicates();
    return forms;
}

void BrowserWatch::finishIfWhole(qint64 number)
{
    const Review& review = m_reviews.at(number);
    if (!review.hasPictures || !review.hasVerdict)
        return;
    tellWitness([number, note = review.note](Witness& witness) { witness.finishBatch(number, note); });
    m_reviews.erase(number);
}

} // namespace drawbridge::witness
