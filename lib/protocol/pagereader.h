#pragma once

// The one reader of what a bridge frame says about a page. The server's guards, the masker and lint all go by it.
// It takes any shape: keys count in any letter case and however often they come, and the most cautious reading wins.

#include "protocol/dialect.h"
#include "protocol/targets.h"

#include <functional>

namespace drawbridge::widget {

/// Where a value lies: in a parsed frame, or in a frame's text. It lasts as long as that frame.
struct ValuePlace {
    const Json* json = nullptr;
    QByteArrayView text;
};

/// A JSON value as the reader needs it. This lets the masker read a frame's text without parsing the whole.
class JsonSource
{
public:
    using MemberVisitor = std::function<void(QAnyStringView key, const JsonSource& value)>;
    using ItemVisitor = std::function<void(const JsonSource& item)>;

    virtual ~JsonSource() = default;

    virtual bool isObject() const = 0;
    virtual bool isArray() const = 0;
    virtual void forEachMember(const MemberVisitor& visit) const = 0;
    virtual void forEachItem(const ItemVisitor& visit) const = 0;
    /// Of a value that is neither an object nor an array.
    virtual Json scalar() const = 0;
    virtual ValuePlace place() const = 0;
};

/// An element of a manifest, a step, or a step's result.
struct PageItem {
    /// Its place in its list. One that lies within another has the place of that one.
    qsizetype index = 0;
    /// An element's id, or the target of a step or a result.
    QString id;
    /// What repeated keys also call it.
    QStringList otherIds;
    QString label;
    /// Its `name`, `autocomplete` and the like, which tell what a field is for.
    QStringList hints;
    /// Nothing when it has no kind that we know, or two.
    std::optional<ElementKind> kind;
    QString list;
    std::optional<int> row;
    QString field;
    /// Of a step, in our words.
    QString op;
    /// Of a result.
    bool failed = false;

    /// By a flag, by the kind or type `password`, or by a refusal with the reason `sensitive`.
    bool markedSensitive = false;
    /// The `submit` flag, where it has one.
    std::optional<bool> submitFlag;
    bool hasSubmitType = false;
    /// A member that we do not know speaks of submitting.
    bool hintsAtSubmit = false;
    bool hasUnknownMembers = false;
    QList<ValuePlace> values;

    bool hasId(const QString& wanted) const { return id == wanted || otherIds.contains(wanted); }
    bool isCell() const { return !list.isEmpty() && !field.isEmpty(); }
    /// It is marked so, or is named like a password or a card's details.
    bool isSensitive() const;
    bool isSubmit() const { return submitFlag.value_or(false) || hasSubmitType; }
    /// Whether pressing it is known not to submit. `flagIsUsed` says that this widget flags its submits in a way that
    /// we read, so that the lack of a flag tells something whatever the element's shape.
    bool isNoSubmit(bool flagIsUsed) const;
};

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
