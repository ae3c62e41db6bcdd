#pragma once

#include "lib/base/json/codec.h"

namespace drawbridge {

enum class Protocol : quint8 { Widget, Session };
constexpr auto enumNames(Protocol)
{
    using enum Protocol;
    return std::to_array<Name<Protocol>>({{Widget, "widget"}, {Session, "session"}});
}

/// One end of a connection. The numbers are stored in recordings, so they never change.
enum class Side : quint8 { Client = 0, Server = 1 };
constexpr auto enumNames(Side)
{
    return std::to_array<Name<Side>>({{Side::Client, "client"}, {Side::Server, "server"}});
}

constexpr Side opposite(Side side)
{
    return side == Side::Client ? Side::Server : Side::Client;
}

} // namespace drawbridge
