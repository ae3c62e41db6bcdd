#include "lib/runtime/checkup/soundpart.h"

#include "lib/model/workspace/references.h"

namespace drawbridge::checkup {
namespace {

bool beginsWith(const QStringList& path, const QStringList& start)
{
    return path.mid(0, start.size()) == start;
}

const Json* partOf(const Json& value, const QString& step)
{
    if (!value.isArray())
        return value.find(step);
    bool isIndex = false;
    const qsizetype index = step.toUInt(&isIndex);
    return isIndex && index < value.items().size() ? &value.items()[index] : nullptr;
}

struct Reached {
    QStringList path;
    bool isListItem = false;
};

/// As much of the path as the document has.
Reached follow(const Json& document, const QStringList& path)
{
    Reached reached;
    const Json* value = &document;
    for (const QString& step : path) {
        const Json* part = partOf(*value, step);
        if (!part)
            break;
        reached.path.append(step);
        reached.isListItem = value->isArray();
        value = part;
    }
    return reached;
}

/// The document must have that path.
Json without(Json value, const QStringList& path)
{
    const QString& step = path.first();
    const bool isLast = path.size() == 1;
    if (value.isArray()) {
        Json::Array items = value.items();
        const qsizetype index = step.toUInt();
        if (isLast)
            items.removeAt(index);
        else
            items[index] = without(items[index], path.sliced(1));
        return items;
    }
    if (isLast)
        value.remove(step);
    else
        value.set(step, without(value[step], path.sliced(1)));
    return value;
}

/// References are checked last, when all else has been read.
bool isBrokenReference(const DecodeError& mistake, const workspace::Workspace& workspace)
{
    const QList<DecodeError> broken = workspace::brokenReferences(workspace);
    return !broken.isEmpty() && broken.first().message() == mistake.message();
}

} // namespace

SoundPart::SoundPart(Json document)
{
    while (m_cuts.size() < mostCuts) {
        workspace::Workspace read;
        const Mismatch mistake = codec::read(document, read, Keys::Strict);
        if (!mistake || isBrokenReference(*mistake, read)) {
            m_workspace = std::move(read);
            return;
        }
        // For a key that is missing, this is the object that lacks it.
        const Reached atFault = follow(document, mistake->path);
        const QStringList pathInTheFile = placedInTheFile({atFault.path, {}}).path;
        if (!hasCutWithin(pathInTheFile))
            m_mistakes.append(placedInTheFile(*mistake));
        if (atFault.path.isEmpty())
            return;
        document = without(document, atFault.path);
        m_cuts.append({atFault.path, pathInTheFile, atFault.isListItem});
    }
}

bool SoundPart::hasCutWithin(const QStringList& path) const
{
    return std::ranges::any_of(m_cuts, [&](const Cut& cut) { return beginsWith(cut.pathInTheFile, path); });
}

DecodeError SoundPart::placedInTheFile(DecodeError mistake) const
{
    for (auto cut = m_cuts.crbegin(); cut != m_cuts.crend(); ++cut) {
        const qsizetype depth = cut->path.size() - 1;
        const bool isInThatList = mistake.path.size() > depth && beginsWith(mistake.path, cut->path.first(depth));
        if (!cut->isListItem || !isInThatList)
            continue;
        const int index = mistake.path[depth].toInt();
        if (index >= cut->path.last().toInt())
            mistake.path[depth] = QString::number(index + 1);
    }
    return mistake;
}

} // namespace drawbridge::checkup
