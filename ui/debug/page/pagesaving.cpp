#include "ui/debug/page/pagesaving.h"

#include "lib/base/files/safesave.h"
#include "lib/client/browser/address.h"
#include "lib/client/simulator/browserpage.h"
#include "lib/trace/extract/extract.h"

namespace drawbridge::ui {

Result<void> saveAsPageFile(const client::BrowserPage& real, const QString& path)
{
    if (!real.problem().isEmpty())
        return Error{real.problem()};
    // A page file is meant to be shared, and the rest of an address may hold a credential.
    page::Description outline{.title = real.title(), .url = browser::withoutSecrets(QUrl(real.url()))};
    if (!real.language().isEmpty())
        outline.lang = real.language();
    const Result<QByteArray> text = extract::pageFileOf(outline, real.manifest());
    if (!text)
        return text.error();
    return saveFile(path, *text);
}

} // namespace drawbridge::ui
