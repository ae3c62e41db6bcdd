#include "lib/trace/diff/comparison.h"

#include <QHash>

namespace drawbridge::diff {
namespace {

Likeness likenessOf(const Moment& moment)
{
    const size_t subject = qHashMulti(0, int(moment.from), moment.kind);
    return {qHashMulti(0, subject, fingerprintOf(moment.content)), subject};
}

Likeness likenessOf(const Turn& turn)
{
    size_t whole = 0;
    size_t form = 0;
    for (const Moment& moment : turn.moments) {
        const Likeness part = likenessOf(moment);
        whole = qHashMulti(0, whole, part.whole);
        form = qHashMulti(0, form, part.subject);
    }
    return {whole, qHash(turn.message), form};
}

template <class Item>
QList<Likeness> likenessesOf(const QList<Item>& items)
{
    QList<Likeness> likenesses;
    for (const Item& item : items)
        likenesses.append(likenessOf(item));
    return likenesses;
}

/// As much of a socket's turn as POST /message would have shown.
QList<Moment> asIfPosted(const Turn& turn)
{
    QList<Moment> moments = turn.moments;
    moments.removeIf([](const Moment& moment) {
        return moment.kind != typeName(FrameType::Message) && !endsWidgetTurn(typeNamed(QStringView(moment.kind)));
    });
    if (!moments.isEmpty())
        moments.first().content.remove("page");
    return moments;
}

Match matchOf(const Pair& pair, bool hasChanged)
{
    if (pair.hasBoth())
        return hasChanged ? Match::Changed : Match::Same;
    return pair.a == Pair::absent ? Match::OnlyInB : Match::OnlyInA;
}

QList<MomentPair> compareMoments(const QList<Moment>& a, const QList<Moment>& b)
{
    QList<MomentPair> moments;
    for (const Pair& pair : align(likenessesOf(a), likenessesOf(b), Leftovers::KeepApart)) {
        MomentPair& moment = moments.emplaceBack();
        if (pair.a != Pair::absent)
            moment.a = a[pair.a];
        if (pair.b != Pair::absent)
            moment.b = b[pair.b];
        if (pair.hasBoth())
            moment.changes = changesBetween(a[pair.a].content, b[pair.b].content, MomentPair::maxChanges);
        moment.match = matchOf(pair, !moment.changes.isEmpty());
    }
    return moments;
}

std::optional<TurnLabel> labelOf(const QList<Turn>& turns, qsizetype index)
{
    if (index == Pair::absent)
        return std::nullopt;
    return TurnLabel{index + 1, turns[index].message, turns[index].moments.first().frame};
}

} // namespace

Comparison Comparison::of(const QList<Turn>& a, const QList<Turn>& b)
{
    Comparison comparison;
    for (const Pair& pair : align(likenessesOf(a), likenessesOf(b), Leftovers::Pair)) {
        const Turn inA = a.value(pair.a);
        const Turn inB = b.value(pair.b);
        QList<MomentPair> moments = pair.hasBoth() && inA.isPosted != inB.isPosted
                                        ? compareMoments(asIfPosted(inA), asIfPosted(inB))
                                        : compareMoments(inA.moments, inB.moments);
        const bool isSame = std::ranges::count(moments, Match::Same, &MomentPair::match) == moments.size();
        comparison.turns.append({matchOf(pair, !isSame), labelOf(a, pair.a), labelOf(b, pair.b),
                                 isSame ? QList<MomentPair>() : std::move(moments)});
    }
    return comparison;
}

qsizetype Comparison::count(Match match) const
{
    return std::ranges::count(turns, match, &TurnPair::match);
}

} // namespace drawbridge::diff
