#pragma once

#include <QtGlobal>

namespace drawbridge::http {

/// Has a slow stream's tokens acknowledged two at a time, since an acknowledgement costs more than parsing a token.
///
/// A server that uses Nagle's algorithm sends nothing until it has its acknowledgement. The system then ends the
/// pairing after 40 ms, as it does at any pause. So pairs are asked for again only where the first ones went well.
class PairedAcks
{
public:
    /// Call it before each read of one answer.
    void noteRead(qintptr socket);

private:
    unsigned m_reads = 0;
    bool m_firstPairsFailed = false;
};

} // namespace drawbridge::http
