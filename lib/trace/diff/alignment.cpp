#include "lib/trace/diff/alignment.h"

#include <QHash>
#include <optional>

namespace drawbridge::diff {
namespace {

/// The part of both sequences that is still to be aligned. The ends are not part of it.
struct Stretch {
    qsizetype a = 0;
    qsizetype aEnd = 0;
    qsizetype b = 0;
    qsizetype bEnd = 0;

    bool hasBoth() const { return a < aEnd && b < bEnd; }
};

class Aligner
{
public:
    Aligner(const QList<Likeness>& a, const QList<Likeness>& b, Leftovers leftovers)
        : m_a(a), m_b(b), m_leftovers(leftovers)
    {}

    QList<Pair> run()
    {
        alignBy(&Likeness::whole, {0, m_a.size(), 0, m_b.size()});
        return m_pairs;
    }

private:
    using Key = size_t Likeness::*;

    void alignBy(Key key, Stretch rest)
    {
        const auto pairCommonStart = [&] {
            while (rest.hasBoth() && m_a[rest.a].*key == m_b[rest.b].*key)
                m_pairs.append({rest.a++, rest.b++});
        };
        pairCommonStart();
        const qsizetype wholeEnd = rest.aEnd;
        while (rest.hasBoth() && m_a[rest.aEnd - 1].*key == m_b[rest.bEnd - 1].*key) {
            --rest.aEnd;
            --rest.bEnd;
        }

        while (const std::optional<Pair> next = nextAgreement(key, rest)) {
            alignGap(key, {rest.a, next->a, rest.b, next->b});
            rest.a = next->a;
            rest.b = next->b;
            pairCommonStart();
        }
        alignGap(key, rest);
        for (qsizetype offset = 0; rest.aEnd + offset < wholeEnd; ++offset)
            m_pairs.append({rest.aEnd + offset, rest.bEnd + offset});
    }

    /// For a stretch in which `key` pairs nothing.
    void alignGap(Key key, Stretch gap)
    {
        if (key == &Likeness::whole)
            return alignBy(&Likeness::subject, gap);
        if (key == &Likeness::subject)
            return alignBy(&Likeness::form, gap);
        while (m_leftovers == Leftovers::Pair && gap.hasBoth())
            m_pairs.append({gap.a++, gap.b++});
        while (gap.a < gap.aEnd)
            m_pairs.append({gap.a++, Pair::absent});
        while (gap.b < gap.bEnd)
            m_pairs.append({Pair::absent, gap.b++});
    }

    /// Looks ahead in both at the same pace, so its work is no more than what the caller then passes over.
    std::optional<Pair> nextAgreement(Key key, const Stretch& rest) const
    {
        if (!rest.hasBoth())
            return std::nullopt;
        QHash<size_t, qsizetype> seenInA;
        QHash<size_t, qsizetype> seenInB;
        for (qsizetype a = rest.a, b = rest.b; a < rest.aEnd || b < rest.bEnd; ++a, ++b) {
            const bool hasA = a < rest.aEnd;
            const bool hasB = b < rest.bEnd;
            QList<Pair> found;
            if (hasA && hasB && m_a[a].*key == m_b[b].*key)
                found.append({a, b});
            if (hasA && seenInB.contains(m_a[a].*key))
                found.append({a, seenInB[m_a[a].*key]});
            if (hasB && seenInA.contains(m_b[b].*key))
                found.append({seenInA[m_b[b].*key], b});
            if (!found.isEmpty())
                return std::ranges::max(found, {}, [&](const Pair& each) { return lengthOfRun(key, each, rest); });

            if (hasA && !seenInA.contains(m_a[a].*key))
                seenInA.insert(m_a[a].*key, a);
            if (hasB && !seenInB.contains(m_b[b].*key))
                seenInB.insert(m_b[b].*key, b);
        }
        return std::nullopt;
    }

    /// Where items repeat, several places agree. The right one is likely that which goes on agreeing for longest.
    qsizetype lengthOfRun(Key key, const Pair& from, const Stretch& rest) const
    {
        constexpr qsizetype longEnough = 32;
        const qsizetype most = std::min({longEnough, rest.aEnd - from.a, rest.bEnd - from.b});
        qsizetype length = 0;
        while (length < most && m_a[from.a + length].*key == m_b[from.b + length].*key)
            ++length;
        return length;
    }

    const QList<Likeness>& m_a;
    const QList<Likeness>& m_b;
    Leftovers m_leftovers;
    QList<Pair> m_pairs;
};

} // namespace

QList<Pair> align(const QList<Likeness>& a, const QList<Likeness>& b, Leftovers leftovers)
{
    return Aligner(a, b, leftovers).run();
}

} // namespace drawbridge::diff
