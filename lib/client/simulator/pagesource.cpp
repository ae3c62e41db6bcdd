#include "lib/client/simulator/pagesource.h"

#include "lib/client/browser/address.h"
#include "lib/client/simulator/browserpage.h"
#include "lib/client/simulator/simulatedpage.h"
#include "lib/model/page/page.h"

#include <QEventLoop>
#include <QThread>

namespace drawbridge::client {

Result<PageSource> loadPageSource(const QString& page)
{
    if (browser::isAddress(page)) {
        const Result<QUrl> url = browser::readAddress(page);
        if (!url)
            return url.error();
        return PageSource(*url);
    }
    Result<page::Description> description = page::loadDescription(page);
    if (!description)
        return description.error();
    return PageSource(std::move(*description));
}

std::unique_ptr<BridgedPage> openPage(const PageSource& source, Clock& clock)
{
    if (const auto* url = std::get_if<QUrl>(&source)) {
        auto real = std::make_unique<BrowserPage>(clock);
        real->navigate(*url);
        return real;
    }
    auto* model = new page::Page(std::get<page::Description>(source));
    auto simulated = std::make_unique<SimulatedPage>(*model);
    model->setParent(simulated.get());
    return simulated;
}

bool lookAndWait(BridgedPage& page)
{
    QEventLoop loop;
    bool hasLooked = false;
    page.look(&loop, [&] {
        hasLooked = true;
        loop.quit();
    });
    // A request for interruption comes with no event of its own, so it must be looked for.
    constexpr Millis pollInterval{100};
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
        if (QThread::currentThread()->isInterruptionRequested())
            loop.quit();
    });
    poll.start(pollInterval);
    if (!hasLooked)
        loop.exec();
    return hasLooked && page.problem().isEmpty();
}

} // namespace drawbridge::client
