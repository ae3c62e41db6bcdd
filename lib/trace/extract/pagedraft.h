#pragma once

#include "lib/model/page/description.h"
#include "lib/trace/lint/manifest.h"

#include <QHash>
#include <QSet>

namespace drawbridge::extract {

/// Gathers what a trace shows of a page, and turns it into a description that the simulator accepts.
class PageDraft
{
public:
    explicit PageDraft(const lint::Manifest& manifest);

    /// Learns what a press does, from a batch in which only one can have done it. `before` is the page it acted on.
    void learn(const lint::BatchReport& batch, const lint::Manifest& before);
    QList<page::Section> sections() const;

private:
    struct Effect {
        QStringList shows;
        QStringList hides;
        QString addsRow;
        bool removesRow = false;
    };

    void add(const widget::Element& element, bool hidden);
    void learnOptions(const lint::StepReport& report, const lint::Manifest& before);
    page::ElementSpec describe(const widget::Element& element) const;
    page::ElementSpec describeList(const widget::Element& list) const;
    void addEffect(page::ElementSpec& described, const widget::Element& element) const;

    /// Outside lists, in reading order.
    QList<widget::Element> m_elements;
    QSet<QString> m_ids;
    QSet<QString> m_hidden;
    /// By list. Those that came later have no row, and only tell that the list has such a field.
    QHash<QString, QList<widget::Element>> m_cells;
    /// By element, with one for all the cells of a list's field.
    QHash<QString, Effect> m_effects;
    /// The options that steps have brought to light, with the same keys. A closed dropdown lists none in a manifest.
    QHash<QString, QList<widget::Option>> m_learntOptions;
};

} // namespace drawbridge::extract
