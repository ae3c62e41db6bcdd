#include "lib/base/files/yamltext.h"

#include <QRegularExpression>
#include <algorithm>
#include <yaml-cpp/emitter.h>

namespace drawbridge {
namespace {

void emitString(YAML::Emitter& out, const QString& text)
{
    // The emitter would leave 49 and true unquoted, and they would read back as a number and a boolean.
    static const QRegularExpression word(R"(\A(?!(true|false|null)\z)[a-z_][a-z0-9_]*\z)",
                                         QRegularExpression::CaseInsensitiveOption);
    out << (word.match(text).hasMatch() ? YAML::Auto : YAML::DoubleQuoted) << text.toStdString();
}

/// What holds no object is short enough to be written on one line.
bool holdsObject(const Json& value)
{
    const auto isOrHolds = [](const Json& inner) { return inner.isObject() || holdsObject(inner); };
    return std::ranges::any_of(value.items(), isOrHolds) ||
           std::ranges::any_of(value.members(), isOrHolds, &Json::Member::value);
}

void emitValue(YAML::Emitter& out, const Json& value)
{
    if (value.isString()) {
        emitString(out, value.string());
    } else if (value.isNull()) {
        out << YAML::LowerNull << YAML::Null;
    } else if (value.isArray()) {
        out << (holdsObject(value) ? YAML::Block : YAML::Flow) << YAML::BeginSeq;
        for (const Json& item : value.items())
            emitValue(out, item);
        out << YAML::EndSeq;
    } else if (value.isObject()) {
        out << (holdsObject(value) || value.members().size() == 1 ? YAML::Block : YAML::Flow) << YAML::BeginMap;
        for (const Json::Member& member : value.members()) {
            out << YAML::Key;
            emitString(out, member.key);
            out << YAML::Value;
            emitValue(out, member.value);
        }
        out << YAML::EndMap;
    } else {
        out << value.compact().toStdString();
    }
}

} // namespace

QByteArray yamlText(const QString& comment, const Json& value)
{
    YAML::Emitter out;
    emitValue(out, value);
    return "# " + comment.toUtf8().replace("\n", "\n# ") + '\n' + out.c_str() + '\n';
}

} // namespace drawbridge
