#include "lib/trace/diff/wording.h"

#include <QCoreApplication>

namespace drawbridge::diff {
namespace {

class DiffWords
{
    Q_DECLARE_TR_FUNCTIONS(Diff)
};

/// A part of a peer's text, with nothing in it that a terminal would take for a command.
QString excerptOf(const QString& text, qsizetype start = 0, qsizetype characters = ShownChange::usualCharacters)
{
    QString shown = start > 0 ? "…" : "";
    for (const char32_t character : text.mid(start, characters).toUcs4()) {
        if (QChar::isSpace(character) && !QChar::isPrint(character))
            shown += ' ';
        else
            shown += QChar::fromUcs4(QChar::isPrint(character) ? character : char32_t(QChar::ReplacementCharacter));
    }
    return text.size() > start + characters ? shown + u'…' : shown;
}

QString spellingOf(const Json& value)
{
    return value.isNull() ? DiffWords::tr("(nothing)") : QString::fromUtf8(value.compact());
}

QString headingOf(const TurnPair& turn)
{
    if (!turn.a || !turn.b) {
        const TurnLabel& only = turn.a ? *turn.a : turn.b.value();
        const QString words =
            turn.a ? DiffWords::tr("%1 (only in A, from #%2)") : DiffWords::tr("%1 (only in B, from #%2)");
        return words.arg(titleOf(only), QString::number(only.firstFrame));
    }
    if (turn.a->number == turn.b->number)
        return titleOf(*turn.a);
    return DiffWords::tr("%1 (turn %2 of B)").arg(titleOf(*turn.a), QString::number(turn.b->number));
}

QStringList linesOf(const MomentPair& moment)
{
    const QString kind = excerptOf(moment.either().kind);
    if (!moment.a || !moment.b) {
        const QString words = moment.a ? DiffWords::tr("%1, only in A (#%2)") : DiffWords::tr("%1, only in B (#%2)");
        return {"  " + words.arg(kind, QString::number(moment.either().frame)),
                (moment.a ? "      A: " : "      B: ") + glimpseOf(moment.either())};
    }
    QStringList lines{"  " + DiffWords::tr("%1 (#%2 in A, #%3 in B)")
                                 .arg(kind, QString::number(moment.a->frame), QString::number(moment.b->frame))};
    for (const Change& change : moment.changes) {
        const ShownChange shown = ShownChange::of(change);
        lines << "    " + shown.path << "      A: " + shown.a << "      B: " + shown.b;
    }
    if (moment.changes.size() == MomentPair::maxChanges)
        lines.append("    " + DiffWords::tr("There may be more changes."));
    return lines;
}

Json jsonOf(const std::optional<TurnLabel>& turn)
{
    if (!turn)
        return {};
    return Json::Object{{"turn", turn->number}, {"message", turn->message}, {"frame", turn->firstFrame}};
}

Json jsonOf(const MomentPair& moment)
{
    Json::Array changes;
    for (const Change& change : moment.changes)
        changes.append(Json::Object{{"path", change.path}, {"a", change.a}, {"b", change.b}});
    return Json::Object{{"match", nameOf(moment.match)},
                        {"type", moment.either().kind},
                        {"frame_a", moment.a ? Json(moment.a->frame) : Json()},
                        {"frame_b", moment.b ? Json(moment.b->frame) : Json()},
                        {"changes", changes}};
}

} // namespace

ShownChange ShownChange::of(const Change& change, qsizetype characters)
{
    constexpr qsizetype lead = 24;
    const QString a = spellingOf(change.a);
    const QString b = spellingOf(change.b);
    const qsizetype alike = std::ranges::mismatch(a, b).in1 - a.begin();
    const qsizetype start =
        alike > ShownChange::usualCharacters / 2 && std::max(a.size(), b.size()) > characters ? alike - lead : 0;
    return {excerptOf(change.path), excerptOf(a, start, characters), excerptOf(b, start, characters)};
}

QString titleOf(const TurnLabel& turn)
{
    const QString title = DiffWords::tr("Turn %1").arg(turn.number);
    return turn.message.isEmpty() ? title : title + ": " + excerptOf(turn.message);
}

QString glimpseOf(const Moment& moment)
{
    return excerptOf(QString::fromUtf8(moment.content.compact()));
}

QString summaryOf(const Comparison& comparison)
{
    return DiffWords::tr("Turns that are the same: %1. Changed: %2. Only in A: %3. Only in B: %4.")
        .arg(comparison.count(Match::Same))
        .arg(comparison.count(Match::Changed))
        .arg(comparison.count(Match::OnlyInA))
        .arg(comparison.count(Match::OnlyInB));
}

QString textReport(const Comparison& comparison)
{
    QStringList lines;
    for (const TurnPair& turn : comparison.turns) {
        if (turn.match == Match::Same)
            continue;
        lines.append(headingOf(turn));
        for (const MomentPair& moment : turn.moments) {
            if (turn.match == Match::Changed && moment.match != Match::Same)
                lines += linesOf(moment);
        }
        lines.append(QString());
    }
    lines.append(summaryOf(comparison));
    return lines.join('\n');
}

Json jsonReport(const Comparison& comparison)
{
    Json::Array turns;
    for (const TurnPair& turn : comparison.turns) {
        if (turn.match == Match::Same)
            continue;
        Json::Array frames;
        for (const MomentPair& moment : turn.moments) {
            if (moment.match != Match::Same)
                frames.append(jsonOf(moment));
        }
        turns.append(Json::Object{
            {"match", nameOf(turn.match)}, {"a", jsonOf(turn.a)}, {"b", jsonOf(turn.b)}, {"frames", frames}});
    }
    return turns;
}

} // namespace drawbridge::diff
