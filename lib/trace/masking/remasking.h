#pragma once

#include "lib/trace/masking/masker.h"

#include <QMutex>
#include <functional>
#include <map>

namespace drawbridge::trace {

class Block;

/// Masks a recording as it is read. It may have been written before its dialect existed, by a version that masked
/// less, or with its secrets kept. The file is not changed.
///
/// A masker must see the entries in order, so this remembers what masking changes in each. All the readers of one
/// recording can share it, on any threads.
class Remasking
{
public:
    /// Loads the block that holds an entry, as the file has it.
    using Loader = std::function<Result<void>(qint64 number, Block& block)>;

    explicit Remasking(const widget::Dialect& dialect);

    /// Loads the block that holds the entry `number`, with its secrets masked.
    Result<void> load(const Loader& loadStored, qint64 number, Block& block);

private:
    /// The part of an entry's data, from its first changed byte to its last.
    struct Change {
        qsizetype start = 0;
        qsizetype length = 0;
        QByteArray masked;
    };

    void learn(const Block& block);

    QMutex m_mutex;
    Masker m_masker{Secrets::Mask};
    /// The first entry that the masker has not seen.
    qint64 m_next = 0;
    std::map<qint64, Change> m_changes;
};

} // namespace drawbridge::trace
