#pragma once

#include "protocol/widget.h"

#include <QHash>

namespace drawbridge::tools {

/// Remembers which elements this turn has seen marked `submit`, and finds the step that would press one.
class SubmitGuard
{
public:
    struct Cut {
        qsizetype index;
        widget::Action press;
    };

    void sawManifest(const Json::Array& elements);
    void sawAdded(const Json::Array& elements);
    /// Until a manifest has been seen, any click might submit.
    std::optional<Cut> firstSubmit(const QList<widget::Step>& steps) const;

private:
    bool m_sawManifest = false;
    /// Labels by id, and for a list's field by "list[].field".
    QHash<QString, QString> m_submits;
};

} // namespace drawbridge::tools
