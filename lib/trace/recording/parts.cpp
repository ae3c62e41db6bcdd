#include "lib/trace/recording/parts.h"

#include <QFile>
#include <QRegularExpression>

namespace drawbridge::trace {

PartName PartName::of(const QString& path)
{
    static const QRegularExpression ending(R"((?:\.part([1-9]\d{0,8}))?\.recording\z)");
    const QRegularExpressionMatch match = ending.match(path);
    if (!match.hasMatch())
        return {path};
    return {path.first(match.capturedStart()), std::max(match.captured(1).toInt(), 1)};
}

QString PartName::path() const
{
    return number == 1 ? run + recordingSuffix : run + ".part" + QString::number(number) + recordingSuffix;
}

QStringList partsFrom(const QString& path)
{
    QStringList paths{path};
    for (PartName part = PartName::of(path).next(); QFile::exists(part.path()); part = part.next())
        paths.append(part.path());
    return paths;
}

} // namespace drawbridge::trace
