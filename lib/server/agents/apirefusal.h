#pragma once

#include "lib/base/json/json.h"

namespace drawbridge::agents {

/// A model API's answer that it will not reply to a request, and what can be told from its words.
struct ApiRefusal {
    int status = 0;
    /// All that it said, with any code of the error.
    QString body;

    /// Of an error that came in a stream whose status was 200.
    static ApiRefusal inStream(const QByteArray& event);

    /// Its status alone says that the same request would bring the same answer.
    bool blamesTheRequest() const;
    /// Its status may be given for the request's sake, but only its words can tell.
    bool mayBlameTheRequest() const;
    /// The same request may be answered a moment later.
    bool saysItIsBusy() const;

    /// The request does not fit the model's window, or is larger than the API or the account takes.
    bool isOverflow() const;
    /// The request has too many bytes, whatever they come to in tokens.
    bool isAboutBytes() const;
    bool isAboutAFile() const;
    bool isAboutTooManyFiles() const;
    bool isAboutImages() const;
    bool isAboutASchema() const;
    bool isAboutCallIds() const;
    bool isAboutRoles() const;
    bool isAboutReasoning() const;
    /// A 403 that is about what was said, and not about the key.
    bool isAboutModeration() const;
    /// As opposed to unwanted.
    bool callsSomethingMissing() const;
};

/// The provider's own words in an error's body or event, whichever of the common shapes that has.
QString errorMessageIn(const Json& body);
/// The same for a body that may be plain text. A proxy's HTML page gives nothing.
QString errorMessageInBody(const QByteArray& body);

} // namespace drawbridge::agents
