#pragma once

#include "lib/server/agents/briefing.h"

namespace drawbridge::agents {

/// A model API's answer that it will not reply to a request.
struct ApiRefusal {
    int status = 0;
    /// All that it said, with any code of the error.
    QString body;

    /// The request does not fit the model's window, or is larger than the API takes.
    bool isOverflow() const;
    bool isAboutAFile() const;
    /// Sending the same request again would bring the same answer.
    bool blamesTheRequest() const;
};

/// The provider's own words in an error's body or event, whichever of the common shapes that has.
QString errorMessageIn(const Json& body);
/// The same for a body that may be plain text. A proxy's HTML page gives nothing.
QString errorMessageInBody(const QByteArray& body);

/// Changes the briefing so that the request may be accepted. Gives nothing when no such change is left, and otherwise
/// what later requests should go without as well, if this one is then accepted.
std::optional<QList<Omission>> recoverFrom(const ApiRefusal& refusal, Briefing& briefing);

} // namespace drawbridge::agents
