#pragma once

#include "lib/base/json/json.h"

namespace drawbridge {

/// Where a value stands, and each of its items or members. Lines count from 0, and a member's is that of its key.
struct YamlPlace {
    int line = 0;
    QList<YamlPlace> parts;
};

struct YamlTree {
    Json value;
    YamlPlace place;
};

struct YamlMistake {
    int line;
    QString problem;
    /// False when the text is good YAML that breaks one of our own rules or limits.
    bool isOfSyntax;
};

/// The one document of a text, typed by YAML 1.2's core schema. It is refused as soon as it passes a million values,
/// 64 MiB of text or 64 levels, counted with its aliases expanded.
Result<YamlTree, YamlMistake> readYamlTree(const QByteArray& text);

} // namespace drawbridge
