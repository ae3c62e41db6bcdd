#include "lib/trace/tap/faultfile.h"

#include "lib/base/files/safesave.h"
#include "lib/base/files/yamlfile.h"
#include "lib/trace/tap/faults.h"

#include <QCoreApplication>
#include <QFile>
#include <QRegularExpression>

namespace drawbridge::tap {
namespace {

/// The file's text with `block` in place of its `faults:` block, or at the end when it has none.
QByteArray withFaultsBlock(QByteArray text, QByteArray block)
{
    const QByteArray lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
    block.replace("\n", lineEnd);
    if (!text.isEmpty() && !text.endsWith('\n'))
        text += lineEnd;
    // Comments and blank lines belong to the block only when more of it follows.
    static const QRegularExpression existing(
        R"(^(?:\xEF\xBB\xBF)?\Kfaults[ \t]*:.*\n(?:(?:[ \t\r]*(?:#.*)?\n)*+[ \]-].*\n)*+)",
        QRegularExpression::MultilineOption);
    // As Latin-1, a character's position is its byte's.
    const QRegularExpressionMatch match = existing.match(QString::fromLatin1(text));
    if (!match.hasMatch())
        return text + lineEnd + block;
    return text.replace(match.capturedStart(), match.capturedLength(), block);
}

} // namespace

QByteArray faultsAsYaml(const QList<workspace::FaultRule>& rules)
{
    QByteArray yaml = rules.isEmpty() ? "faults: []\n" : "faults:\n";
    for (const workspace::FaultRule& rule : rules) {
        const Json fields = encode(rule);
        const char* indent = "  - ";
        for (const Json::Member& field : fields.members()) {
            yaml += indent + field.key.toUtf8() + ": " + field.value.compact() + '\n';
            indent = "    ";
        }
    }
    return yaml;
}

Result<void> saveFaults(const QString& workspaceFile, const QList<workspace::FaultRule>& rules)
{
    // The workspace's rules and those added since may be too many together, and the file would then not load.
    if (rules.size() > Faults::maxRules)
        return Error{Faults::tr("There can be at most %1 faults.").arg(Faults::maxRules)};
    QFile file(workspaceFile);
    if (!file.open(QIODevice::ReadOnly))
        return Error{workspaceFile + ": " + file.errorString()};
    const QByteArray before = file.read(YamlFile::maxBytes + 1);
    const Result<YamlFile> original = YamlFile::parse(before, workspaceFile);
    if (!original)
        return original.error();

    const QByteArray after = withFaultsBlock(before, faultsAsYaml(rules));
    const Result<YamlFile> rewritten = YamlFile::parse(after, workspaceFile);
    Json wanted = original->content();
    wanted.set("faults", encode(rules));
    if (!rewritten || rewritten->content() != wanted) {
        return Error{QCoreApplication::translate("Faults", "The faults cannot be added to %1 as it is laid out. Copy "
                                                           "them as YAML, and paste them in yourself.")
                         .arg(workspaceFile)};
    }
    return saveFile(workspaceFile, after);
}

} // namespace drawbridge::tap
