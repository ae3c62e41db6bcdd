#pragma once

/// The WebSocket close codes that have a meaning here. They are plain numbers, since a peer may send any other.
namespace drawbridge::transport::closecode {

constexpr int normal = 1000;
constexpr int goingAway = 1001;
constexpr int protocolError = 1002;
/// Never on the wire: it stands for a close frame without a code.
constexpr int none = 1005;
/// Never on the wire: it stands for a connection that ended without a close frame.
constexpr int lost = 1006;
constexpr int invalidText = 1007;
/// Both protocols refuse credentials and origins with it.
constexpr int policyViolation = 1008;
constexpr int tooBig = 1009;
constexpr int restarting = 1012;
constexpr int tryAgainLater = 1013;
/// The session protocol's own.
constexpr int heartbeatTimeout = 4008;

/// Whether a close frame may carry it.
constexpr bool isSendable(int code)
{
    constexpr int reserved = 1004;
    constexpr int tlsFailure = 1015;
    const bool isInRange = code >= normal && code <= 4999;
    const bool isNeverSent = code == reserved || code == none || code == lost || code == tlsFailure;
    return isInRange && !isNeverSent;
}

} // namespace drawbridge::transport::closecode
