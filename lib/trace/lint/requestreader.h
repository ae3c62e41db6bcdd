#pragma once

#include "lib/trace/entries/requestline.h"
#include "lib/trace/lint/frame.h"

namespace drawbridge::lint {

/// Makes the frames of one HTTP request read as a socket's would, by adding what its path, headers and status say.
class RequestReader
{
public:
    explicit RequestReader(const trace::Opening& opening);

    const trace::RequestLine& line() const { return m_line; }
    /// The protocol that the path belongs to, if any.
    std::optional<Protocol> protocol() const;
    void complete(Frame& frame, const trace::Entry& entry) const;

private:
    trace::RequestLine m_line;
};

} // namespace drawbridge::lint
