#pragma once

#include "lib/protocol/dialect/dialect.h"
#include "lib/runtime/browserwatch/camera.h"
#include "lib/runtime/browserwatch/traffic.h"

namespace drawbridge::client {
class BrowserPage;
}
namespace drawbridge::tap {
class Tap;
}

namespace drawbridge::witness {

class Witness;

/// Puts a real page into the trace: its own traffic, a picture before and after each page_do, and what the page shows
/// of a widget's honesty. It lives on the page's thread, and answers a Witness on the tap's.
class BrowserWatch : public QObject
{
    Q_OBJECT
public:
    /// After a batch's reply, the time in which a page may still submit a form or take a value back.
    static constexpr Millis aftermath{400};

    /// The page and the tap must outlive this.
    BrowserWatch(client::BrowserPage& page, tap::Tap& tap, trace::Secrets secrets);
    ~BrowserWatch() override;

    void setDialect(const widget::Dialect& dialect);

private:
    /// A batch's note while it is being made.
    struct Review {
        WatchedBatch batch;
        trace::BatchNote note;
        qint64 numberOfBefore = 0;
        bool hasPictures = false;
        bool hasVerdict = false;
    };

    void tellWitness(std::function<void(Witness&)> job);
    void followTab();
    void relayTraffic();
    void listenToPage();
    void look();
    void beginReview(const WatchedBatch& batch);
    void endReview(const WatchedBatch& batch);
    void addAfter(qint64 number, const std::optional<Still>& after);
    void outline(const WatchedBatch& batch, qint64 picture, std::function<void(const QList<trace::PageOutline>&)> then);
    void checkValues(qint64 number);
    QList<IntendedStep> stepsThatMustLast(const WatchedBatch& batch) const;
    QStringList formsSubmittedDuring(const WatchedBatch& batch) const;
    void finishIfWhole(qint64 number);

    client::BrowserPage& m_page;
    /// It belongs to the tap.
    Witness* m_witness;
    Traffic m_traffic;
    Camera m_camera;
    bool m_isWatching = false;
    Timer m_look;
    std::map<qint64, Review> m_reviews;
    // The latest of each of these.
    QList<pagecalls::Submitted> m_submits;
    QList<WatchedBatch> m_batches;
    /// The req_ids that the console's own bridge was given.
    QStringList m_ownRequests;
    /// When the visitor last accepted a held press, in Unix milliseconds.
    qint64 m_lastAcceptance = 0;
};

} // namespace drawbridge::witness
