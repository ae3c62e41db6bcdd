#pragma once

#include "lib/model/workspace/httpspec.h"
#include "lib/model/workspace/texttemplate.h"
#include "lib/model/workspace/variables.h"

namespace drawbridge::workspace {

/// An HTTP tool's request, taken apart into the places where a call's values go, with every `${NAME}` expanded. It
/// holds keys, so show its HttpSpec instead.
struct HttpTemplate {
    struct Parameter {
        /// The name and the value's own text are spelled as in a URL.
        QString name;
        /// Nothing for a parameter that has no `=`.
        std::optional<TextTemplate> value;
        bool repeatsForAList = false;
    };
    struct Header {
        QString name;
        TextTemplate value;
    };
    /// The shape of the body, whose strings are templates.
    struct Body {
        /// The value as written. Of a string, a list or an object, only the type counts.
        Json written;
        TextTemplate text;
        /// A list's items, or an object's members with their `key`.
        QList<Body> parts;
        QString key;
    };

    /// Up to the query. Its placeholders all stand in the path.
    TextTemplate address;
    QList<Parameter> query;
    QList<Header> headers;
    /// Nothing when the arguments themselves are the body.
    std::optional<Body> body;
    QString caFile;
    ExpandedValues secrets;
};

/// Reads this process's environment, and fails on a name that is not set there.
Result<HttpTemplate, DecodeError> templateOf(const HttpSpec& spec, const QString& workspaceFolder);
/// The mistakes that show without the environment.
Mismatch mistakeInTemplate(const HttpSpec& spec);

/// For an address or a header whose variables have been expanded.
Mismatch checkWebAddress(const QString& url);
Mismatch checkHeader(const QString& name, const QString& value);

} // namespace drawbridge::workspace
