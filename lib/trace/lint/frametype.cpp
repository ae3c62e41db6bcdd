#include "lib/trace/lint/frametype.h"

#include <array>

namespace drawbridge::lint {
namespace {

constexpr std::array typeNames{"",
                               "",
                               "",
                               "",
                               "error",
                               "message",
                               "proactive_tick",
                               "voice_timing",
                               "page_elements",
                               "page_done",
                               "page_scrolled",
                               "start",
                               "lang",
                               "token",
                               "reasoning",
                               "speakable",
                               "step",
                               "done",
                               "limit_reached",
                               "proactive_teaser",
                               "proactive_none",
                               "page_elements_request",
                               "page_do",
                               "page_scroll",
                               "page_scroll_by",
                               "auth",
                               "chat",
                               "subscribe",
                               "stop",
                               "push_message",
                               "approval",
                               "ping",
                               "pong",
                               "connected",
                               "auth_ok",
                               "subscribed",
                               "message_queued",
                               "message_start",
                               "message_delta",
                               "message_stop",
                               "content_block_start",
                               "content_block_delta",
                               "content_block_stop"};
static_assert(typeNames.size() == static_cast<size_t>(FrameType::BlockStop) + 1);

} // namespace

const char* typeName(FrameType type)
{
    return typeNames[static_cast<size_t>(type)];
}

FrameType typeNamed(QStringView name)
{
    for (auto at = static_cast<size_t>(FrameType::Error); at < typeNames.size(); ++at) {
        const auto type = static_cast<FrameType>(at);
        if (type != FrameType::Message && name == QLatin1String(typeNames[at]))
            return type;
    }
    return FrameType::Unknown;
}

} // namespace drawbridge::lint
