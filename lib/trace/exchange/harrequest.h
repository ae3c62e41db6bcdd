#pragma once

// HTTP requests in a HAR's standard fields, where a body is one text with no times inside.

#include "lib/base/core/result.h"
#include "lib/trace/exchange/harconnection.h"

#include <functional>

namespace drawbridge::trace {

/// The members of one entry, as JSON text.
struct HarEntryText {
    QByteArrayView request;
    QByteArrayView response;
    QByteArrayView timings;
};

/// Gives the content of a file that lies beside the HAR.
using AttachmentReader = std::function<Result<QByteArray>(const QString& name)>;

/// Whether an entry that is no socket is worth importing.
bool isWantedRequest(Opening opening, const HarEntryText& entry);
/// Adds the request's frames and its close to a connection that has its opening and its start. Events that the
/// connection has already, with times of their own, stand in place of the answer's body.
Result<void> readHarRequest(const HarEntryText& entry, const AttachmentReader& attachment, HarConnection& connection);

/// Puts a request's bodies together again from its frames, for an export.
class HarBodies
{
public:
    void add(const Entry& frame);

    /// Null when there was no body.
    Json postData(const Opening& opening) const;
    Json content(const Closing& closing) const;

private:
    QByteArray m_request;
    QByteArray m_answer;
    bool m_hasEvents = false;
};

} // namespace drawbridge::trace
