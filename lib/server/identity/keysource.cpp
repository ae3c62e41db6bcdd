#include "lib/server/identity/keysource.h"

#include "lib/base/core/worker.h"
#include "lib/base/http/transfer.h"

namespace drawbridge::identity {

Q_LOGGING_CATEGORY(identityLog, "drawbridge.identity")

namespace {

constexpr Millis keyFetchTimeLimit = std::chrono::seconds(10);

Result<QList<Key>> keysInAnswer(const Result<http::Answer, http::Failure>& answer)
{
    if (!answer)
        return Error{answer.error().message};
    if (!answer->isSuccess())
        return Error{QString("the answer has the status %1").arg(answer->status)};
    return readKeySet(answer->body);
}

/// An address may hold a key in its query.
QString placeOfKeys(const workspace::IdentitySpec& spec)
{
    if (!spec.jwksUrl.isEmpty())
        return QUrl(spec.jwksUrl).toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment);
    return spec.jwksFile.isEmpty() ? spec.secretEnv : spec.jwksFile;
}

} // namespace

KeySource::KeySource(workspace::IdentitySpec spec, Clock& clock)
    : m_spec(std::move(spec)), m_clock(clock), m_patience(clock), m_refresh(clock), m_expiry(clock)
{
    if (m_spec.jwksUrl.isEmpty())
        load();
}

KeySource::~KeySource()
{
    releaseWaiters();
}

bool KeySource::renew(QObject* context, std::function<void()> resume)
{
    const bool isFirstLoad = !m_nextAskAt;
    if (!m_isFetching && (isFirstLoad || m_clock.now() >= *m_nextAskAt)) {
        load();
        // The first load is not counted, so that a key which is published just after it is found at once.
        if (!isFirstLoad)
            m_nextAskAt = m_clock.now() + restBetweenAsks;
    }
    if (!m_patience.isActive())
        return false;
    m_waiters.push_back({context, std::move(resume)});
    return true;
}

void KeySource::load()
{
    m_nextAskAt = m_nextAskAt.value_or(m_clock.now());
    m_refresh.stop();
    if (m_spec.jwksUrl.isEmpty())
        take(readLocalKeys(m_spec));
    else
        fetch();
}

void KeySource::fetch()
{
    m_isFetching = true;
    m_patience.start(m_problem.isEmpty() ? patience : patienceAfterFailure, [this] {
        if (m_problem.isEmpty())
            qCWarning(identityLog).noquote() << "The keys are slow to come from" << placeOfKeys(m_spec) + '.'
                                             << "Visitors whose tokens need them are unverified meanwhile.";
        releaseWaiters();
    });
    const http::Request request{.url = QUrl(m_spec.jwksUrl),
                                .headers = {{"Accept", "application/jwk-set+json, application/json"}},
                                .timeLimit = keyFetchTimeLimit,
                                .maxAnswerBytes = maxKeySetBytes,
                                .mayBeRepeated = true};
    http::fetch(request, this, [this](const Result<http::Answer, http::Failure>& answer) {
        m_isFetching = false;
        take(keysInAnswer(answer));
        releaseWaiters();
    });
}

void KeySource::take(const Result<QList<Key>>& loaded)
{
    if (loaded) {
        setKeys(*loaded);
        m_expiry.start(keyLifetime, [this] {
            setKeys({});
            report(Error{std::exchange(m_problem, {})});
        });
    }
    report(loaded ? checkHasKeys(*loaded) : loaded.error());
    m_refresh.start(m_problem.isEmpty() ? refreshInterval : retryInterval, [this] { load(); });
}

void KeySource::setKeys(const QList<Key>& keys)
{
    if (m_keys == keys)
        return;
    m_keys = keys;
    emit keysChanged();
}

/// A problem that lasts is logged once.
void KeySource::report(const Result<void>& outcome)
{
    const bool wasFailing = !m_problem.isEmpty();
    if (outcome) {
        m_problem.clear();
        if (wasFailing)
            qCInfo(identityLog).noquote() << "The keys have come from" << placeOfKeys(m_spec) + '.';
        return;
    }
    m_problem = outcome.error().message;
    if (wasFailing)
        return;
    const char* effect = m_keys.isEmpty() ? "visitors are unverified" : "the earlier ones serve for up to an hour";
    qCWarning(identityLog).noquote()
        << QString("The keys cannot be fetched from %1, so %2: %3").arg(placeOfKeys(m_spec), effect, m_problem);
}

void KeySource::releaseWaiters()
{
    m_patience.stop();
    for (const Waiter& waiter : std::exchange(m_waiters, {})) {
        if (waiter.context)
            postTo(waiter.context, waiter.resume);
    }
}

} // namespace drawbridge::identity
