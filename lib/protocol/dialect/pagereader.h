#pragma once

// The one reader of what a bridge frame says about a page. The server's guards, the masker and lint all go by it.
// It takes any shape: keys count in any letter case and however often they come, and the most cautious reading wins.

#include "lib/protocol/dialect/dialect.h"
#include "lib/protocol/dialect/pageitem.h"

namespace drawbridge::widget {

/// What one bridge frame holds.
struct PageFrame {
    QString reqId;
    QList<PageItem> elements;
    QList<PageItem> added;
    QList<PageItem> removed;
    QList<PageItem> steps;
    QList<PageItem> results;
    /// More was added or removed than the lists hold.
    bool hasUnlistedChanges = false;
    /// Some items were past PageReader::maxItems.
    bool isOverlong = false;
    /// The values of those items, and whatever lies deeper than PageReader::maxDepth.
    QList<ValuePlace> unreadValues;
};

class PageReader
{
public:
    static constexpr qsizetype maxItems = 500'000;
    /// Of objects and lists within one item.
    static constexpr int maxDepth = 32;

    explicit PageReader(Dialect dialect = {}) : m_dialect(std::move(dialect)) {}

    PageFrame read(const JsonSource& frame) const;
    PageFrame read(const Json& frame) const;
    PageItem readElement(const Json& element) const;
    PageItem readStep(const Json& step) const;

    /// Whether a frame's member of this name is one that read() takes as telling of the page.
    static bool isAboutPage(QAnyStringView key);
    /// The dialect's own names for `value`.
    QStringList valueKeys() const;
    /// Whether the dialect says how its widget flags a submit.
    bool namesSubmitFlag() const;

private:
    Dialect m_dialect;
};

} // namespace drawbridge::widget
