#include "tools/submitguard.h"

#include <QRegularExpression>

namespace drawbridge::tools {

void SubmitGuard::sawManifest(const Json::Array& elements)
{
    m_sawManifest = true;
    sawAdded(elements);
}

void SubmitGuard::sawAdded(const Json::Array& elements)
{
    // Read field by field, not as widget::Element: another widget's element counts whatever else it holds or lacks.
    for (const Json& element : elements) {
        if (!element["submit"].toBool())
            continue;
        m_submits.insert(element["id"].text(), element["label"].string());
        if (element["list"].isString())
            m_submits.insert(element["list"].string() + "[]." + element["field"].string(), element["label"].string());
    }
}

std::optional<SubmitGuard::Cut> SubmitGuard::firstSubmit(const QList<widget::Step>& steps) const
{
    static const QRegularExpression rowIndex("\\[[0-9]+\\]\\.");
    for (qsizetype index = 0; index < steps.size(); ++index) {
        const QString& target = steps[index].target;
        const QString key = m_submits.contains(target) ? target : QString(target).replace(rowIndex, "[].");
        if (steps[index].op != u"click" || (m_sawManifest && !m_submits.contains(key)))
            continue;
        const QString label = m_submits.value(key);
        return Cut{index, {widget::ActionKind::Press, {}, target, label.isEmpty() ? target : label, true}};
    }
    return std::nullopt;
}

} // namespace drawbridge::tools
