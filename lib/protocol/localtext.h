#pragma once

#include "lib/base/json/codec.h"

namespace drawbridge {

/// Words that a workspace gives once, or for each language, as in `{en: Refund, uk: Повернення}`.
struct LocalText {
    /// For readers of any other language: the English, or else the first that was given.
    QString text;
    /// By lower-case language code. Empty for words that were given once.
    QMap<QString, QString> byLanguage;

    QString in(const QString& language) const { return byLanguage.value(language, text); }
    bool isEmpty() const { return text.isEmpty(); }
    /// Where there is no one reader, as for a model or a log.
    operator const QString&() const { return text; }
    bool operator==(const LocalText&) const = default;
};

Mismatch fromJson(const Json& json, LocalText& out, Keys keys);
Json toJson(const LocalText& words);

} // namespace drawbridge
