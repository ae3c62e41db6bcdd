#pragma once

#include "lib/base/json/codec.h"

namespace drawbridge {

enum class Protocol { Widget, Session };
constexpr auto enumNames(Protocol)
{
    using enum Protocol;
    return std::to_array<Name<Protocol>>({{Widget, "widget"}, {Session, "session"}});
}

} // namespace drawbridge
