#pragma once

#include "lib/base/schema/pattern.h"
#include "lib/protocol/dialect/pagereader.h"

namespace drawbridge::tools {

/// Remembers the page as one turn has seen it, and judges whether a step could submit a form. It fails closed: a step
/// that may press is sent only if its target was read and is no submit.
class SubmitGuard
{
public:
    /// On a page with more elements than this, no target counts as read.
    static constexpr qsizetype maxElements = 100'000;

    enum class Handling {
        Send,
        /// It may press a submit, which only the visitor may do.
        Hold,
        /// It may submit by other means than a press, so there is nothing for the visitor to confirm.
        Refuse,
    };

    struct Judgement {
        Handling handling = Handling::Hold;
        /// What to send or to hold. For a label, this is its element's id.
        QString target;
        QString label;
        /// It rests on the lack of knowledge, and may change once the page has told more.
        bool isProvisional = false;
    };

    explicit SubmitGuard(const widget::PageReader& reader) : m_reader(reader), m_flagIsUsed(reader.namesSubmitFlag()) {}

    /// From now on, an element whose label holds one of these is a submit.
    void addSubmitLabels(const QList<Pattern>& labels) { m_submitLabels += labels; }

    void sawManifest(const widget::PageFrame& reply);
    void sawChanges(const widget::PageFrame& reply);
    /// A batch has changed more than it listed, so only a new manifest tells the whole page.
    bool isOutdated() const { return m_isOutdated; }
    /// For a guard that was not shown the page's earlier replies.
    void markOutdated() { m_isOutdated = true; }

    /// `rowsMayChange` says that a press will come between what the guard has seen and this step.
    Judgement judge(const widget::Step& step, bool rowsMayChange) const;
    bool mayPress(const widget::Step& step) const;

private:
    /// The elements that a target may lead to.
    struct Candidates {
        QList<const widget::PageItem*> elements;
        /// It leads to one of them, and to nothing that has not been read.
        bool areCertain = false;
        bool byLabel = false;
    };

    Candidates resolve(const QString& target, bool rowsMayChange) const;
    QList<const widget::PageItem*> elementsWhere(const std::function<bool(const widget::PageItem&)>& fits) const;
    bool hasSubmitLabel(const widget::PageItem& element) const;
    void remember(const QList<widget::PageItem>& elements);

    const widget::PageReader& m_reader;
    QList<Pattern> m_submitLabels;
    QList<widget::PageItem> m_elements;
    /// This widget is known to flag its submits, so an element without the flag is none.
    bool m_flagIsUsed;
    bool m_isOutdated = false;
    bool m_hasTooMany = false;
};

} // namespace drawbridge::tools
