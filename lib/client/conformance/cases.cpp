#include "lib/client/conformance/cases.h"

#include "lib/base/files/yamlfile.h"
#include "lib/client/browser/address.h"

#include <QCoreApplication>
#include <QDir>

namespace drawbridge::conformance {

Mismatch Cases::validate() const
{
    const QString blank = QCoreApplication::translate("Cases", "must not be blank");
    if (message.trimmed().isEmpty())
        return DecodeError{{"message"}, blank};
    for (qsizetype i = 0; i < prompts.size(); ++i) {
        if (prompts[i].trimmed().isEmpty())
            return DecodeError{{"prompts", QString::number(i)}, blank};
    }
    return {};
}

Result<Cases> loadCases(const QString& path)
{
    Result<Cases> cases = path.isEmpty() ? Cases() : loadFile<Cases>(path);
    if (!cases)
        return cases;
    QString named = cases->pageFile;
    if (named.isEmpty())
        named = page::defaultPagePath;
    else if (!browser::isAddress(named))
        named = QFileInfo(path).dir().filePath(named);
    const Result<client::PageSource> page = client::loadPageSource(named);
    if (!page)
        return page.error();
    cases->page = *page;
    return cases;
}

} // namespace drawbridge::conformance
