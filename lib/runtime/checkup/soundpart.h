#pragma once

#include "lib/model/workspace/workspace.h"

namespace drawbridge::checkup {

/// What is left of a workspace without its mistakes. The codec stops at the first mistake, so each one is cut out of
/// the document in turn, and the rest is read again.
class SoundPart
{
public:
    static constexpr qsizetype mostCuts = 300;

    explicit SoundPart(Json document);

    /// Its references may be broken.
    const workspace::Workspace& workspace() const { return m_workspace; }
    /// Without those that only follow from a cut.
    const QList<DecodeError>& mistakes() const { return m_mistakes; }
    /// For a mistake that was found in workspace(), whose lists may have lost items.
    DecodeError placedInTheFile(DecodeError mistake) const;

private:
    bool hasCutWithin(const QStringList& path) const;

    workspace::Workspace m_workspace;
    QList<DecodeError> m_mistakes;

    struct Cut {
        /// In the document as it was just before this cut.
        QStringList path;
        QStringList pathInTheFile;
        bool isListItem = false;
    };
    QList<Cut> m_cuts;
};

} // namespace drawbridge::checkup
