#pragma once

#include "lib/protocol/framespec.h"
#include "lib/trace/lint/journal.h"

#include <QCoreApplication>

namespace drawbridge::lint {

/// Holds one frame against its declaration.
class ShapeCheck
{
    Q_DECLARE_TR_FUNCTIONS(Lint)
public:
    ShapeCheck(Journal& journal, const Frame& frame) : m_journal(journal), m_frame(frame) {}

    /// False for a frame that this side of the protocol does not have.
    bool run(Protocol protocol);

private:
    /// The way to a value, spelled out only for a finding.
    struct Path {
        const Path* parent = nullptr;
        const char* key = nullptr;
        qsizetype index = none;

        QString text(bool withIndexes) const;
    };

    void checkObject(const Json& object, const FieldSpecs& fields, const Path* parent);
    void checkValue(const Json& value, const FieldSpec& field, const Path& path);
    void judge(Rule rule, Authority authority, const Path& path, bool holds,
               const std::invocable<QString> auto& message);

    Journal& m_journal;
    const Frame& m_frame;
    int m_errors = 0;
};

} // namespace drawbridge::lint
