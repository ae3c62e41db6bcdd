#pragma once

#include "lib/base/core/clock.h"
#include "lib/base/json/codec.h"

namespace drawbridge::workspace {

/// Texts by name, such as a request's headers.
using NamedTexts = QMap<QString, QString>;

/// The request that an HTTP tool makes, as it is written. Its strings may hold `{{args.X}}`, `{{user.CLAIM}}` and
/// `${NAME}`.
struct HttpSpec {
    /// Without it, POST when there is a `body` and GET when there is none.
    QString method;
    QString url;
    /// Added to the url's own query. Here a list repeats its parameter.
    NamedTexts query;
    NamedTexts headers;
    /// Null sends the arguments as they are, and an empty string sends nothing.
    Json body;
    /// In a form, a list of plain values is `tag=a&tag=b`, and not `tag[0]=a&tag[1]=b`.
    bool repeatsFormFields = false;
    std::optional<Millis> timeout;
    /// The authorities to trust beside the system's.
    QString caFile;

    QString verb() const;
    bool sendsBody() const;
    Millis callTimeout() const { return timeout.value_or(Millis(30'000)); }
    Mismatch validate() const;
    static void describe(auto& self, auto& field)
    {
        field.optional("method", self.method);
        field.required("url", self.url);
        field.optional("query", self.query);
        field.optional("headers", self.headers);
        field.optional("body", self.body);
        field.optional("repeat_form_fields", self.repeatsFormFields);
        field.optional("timeout_ms", self.timeout);
        field.optional("ca_file", self.caFile);
    }
};

} // namespace drawbridge::workspace
