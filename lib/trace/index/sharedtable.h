#pragma once

#include <QList>

namespace drawbridge::traceindex {

/// A list that only grows, and whose copy is a cheap snapshot for another thread: after a copy, a change duplicates
/// one chunk, not the whole list.
template <class T>
class SharedTable
{
public:
    int size() const { return m_size; }
    bool isEmpty() const { return m_size == 0; }
    const T& operator[](int index) const { return m_chunks.at(index / chunkSize).at(index % chunkSize); }
    T& edit(int index) { return m_chunks[index / chunkSize][index % chunkSize]; }

    void append(const T& item)
    {
        if (m_size % chunkSize == 0)
            m_chunks.emplaceBack().reserve(chunkSize);
        m_chunks.last().append(item);
        ++m_size;
    }

    /// The first index whose item is not `before`, in a table where those that are come first.
    int partitionPoint(const auto& before) const
    {
        int low = 0;
        for (int high = m_size; low < high;) {
            const int middle = low + (high - low) / 2;
            if (before((*this)[middle]))
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    }

private:
    static constexpr int chunkSize = 2048;

    QList<QList<T>> m_chunks;
    int m_size = 0;
};

} // namespace drawbridge::traceindex
