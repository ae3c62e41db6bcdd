#include "lib/model/workspace/texttemplate.h"

#include "lib/base/json/placeholders.h"

#include <QRegularExpression>

namespace drawbridge::workspace {
namespace {

TextTemplate::Piece pieceFor(const QRegularExpressionMatch& placeholder)
{
    const QString name = placeholder.captured(1).trimmed();
    const QString source = name.section('.', 0, 0);
    const QString path = name.section('.', 1);
    if (source == u"args" && !path.isEmpty())
        return {TextTemplate::Kind::Argument, path};
    if (source == u"user" && !path.isEmpty())
        return {TextTemplate::Kind::Claim, path};
    return {TextTemplate::Kind::UnknownPlaceholder, placeholder.captured()};
}

} // namespace

TextTemplate TextTemplate::of(const QString& written)
{
    TextTemplate parsed;
    qsizetype copiedUpTo = 0;
    const auto copyUpTo = [&](qsizetype end) {
        if (end > copiedUpTo)
            parsed.pieces.append({Kind::Text, written.sliced(copiedUpTo, end - copiedUpTo)});
    };
    for (const QRegularExpressionMatch& match : placeholderPattern().globalMatch(written)) {
        copyUpTo(match.capturedStart());
        parsed.pieces.append(pieceFor(match));
        copiedUpTo = match.capturedEnd();
    }
    copyUpTo(written.size());
    return parsed;
}

bool TextTemplate::hasPlaceholders() const
{
    return std::ranges::any_of(pieces, [](const Piece& piece) { return piece.kind != Kind::Text; });
}

QString TextTemplate::opening() const
{
    const bool opensWithText = !pieces.isEmpty() && pieces.first().kind == Kind::Text;
    return opensWithText ? pieces.first().text : QString();
}

QStringList TextTemplate::namesOf(Kind kind) const
{
    QStringList names;
    for (const Piece& piece : pieces) {
        if (piece.kind == kind)
            names.append(piece.text);
    }
    names.removeDuplicates();
    return names;
}

QList<TextTemplate> templatesIn(const Json& value)
{
    if (value.isString())
        return {TextTemplate::of(value.string())};
    QList<TextTemplate> templates;
    for (const Json& item : value.items())
        templates += templatesIn(item);
    for (const Json::Member& member : value.members())
        templates += templatesIn(member.value);
    return templates;
}

} // namespace drawbridge::workspace
