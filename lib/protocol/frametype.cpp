#include "lib/protocol/frametype.h"

#include "lib/protocol/session/session.h"
#include "lib/protocol/widget/widget.h"

#include <algorithm>
#include <string_view>

namespace drawbridge {
namespace {

struct DeclaredType {
    /// Empty for the frame that has no `type`.
    std::string_view name;
    FrameInfo info;
};

/// The name and the FrameInfo of each frame in these variants.
template <class... Variants>
constexpr auto collectTypes()
{
    // Every variant has Unknown, which declares nothing.
    std::array<DeclaredType, ((std::variant_size_v<Variants> - 1) + ...)> types{};
    size_t count = 0;
    const auto add = [&]<class Frame>(std::type_identity<Frame>) { types.at(count++) = {Frame::type, Frame::info}; };
    (forEachDeclared(std::type_identity<Variants>(), add), ...);
    return types;
}

/// The servers' frames come first, because a search by name is nearly always for one of them.
constexpr auto declaredTypes =
    collectTypes<widget::ServerFrame, session::ServerFrame, widget::ClientFrame, session::ClientFrame>();

/// It has a place for every value that a FrameType can hold.
constexpr auto typesByValue = [] {
    std::array<DeclaredType, std::numeric_limits<std::underlying_type_t<FrameType>>::max() + 1> types{};
    for (const DeclaredType& declared : declaredTypes)
        types.at(static_cast<size_t>(declared.info.type)) = declared;
    return types;
}();

constexpr bool agreesWithItsPlace(const DeclaredType& declared)
{
    const DeclaredType& placed = typesByValue.at(static_cast<size_t>(declared.info.type));
    return placed.name == declared.name && placed.info.frameClass == declared.info.frameClass;
}
static_assert(std::all_of(declaredTypes.begin(), declaredTypes.end(), agreesWithItsPlace),
              "Frames that share a FrameType must share their name and their class.");

const DeclaredType& declaredAs(FrameType type)
{
    return typesByValue[static_cast<size_t>(type)];
}

} // namespace

FrameClass classOf(FrameType type)
{
    return declaredAs(type).info.frameClass;
}

const char* typeName(FrameType type)
{
    if (type == FrameType::Message)
        return "message";
    const std::string_view name = declaredAs(type).name;
    return name.empty() ? "" : name.data();
}

FrameType replyTypeOf(FrameType request)
{
    return declaredAs(request).info.reply;
}

bool isVisitorMessage(FrameType type)
{
    return classOf(type) == FrameClass::VisitorMessage;
}

bool isBridgeRequest(FrameType type)
{
    return classOf(type) == FrameClass::BridgeRequest;
}

bool isBridgeReply(FrameType type)
{
    return classOf(type) == FrameClass::BridgeReply;
}

bool isHeartbeat(FrameType type)
{
    return classOf(type) == FrameClass::Heartbeat;
}

bool isEvent(FrameType type)
{
    const FrameClass itsClass = classOf(type);
    return itsClass == FrameClass::Event || itsClass == FrameClass::StreamedEvent || itsClass == FrameClass::LastEvent;
}

bool isStreamed(FrameType type)
{
    const FrameClass itsClass = classOf(type);
    return itsClass == FrameClass::StreamedText || itsClass == FrameClass::StreamedEvent;
}

bool endsWidgetTurn(FrameType type)
{
    const FrameClass itsClass = classOf(type);
    return itsClass == FrameClass::TurnEnd || itsClass == FrameClass::Error;
}

bool mayBeAboutPage(QByteArrayView typeName)
{
    if (typeName.startsWith("page_"))
        return true;
    const FrameType type = typeNamed(typeName);
    return isBridgeRequest(type) || isBridgeReply(type);
}

FrameType typeNamed(QByteArrayView name)
{
    if (name.isEmpty())
        return FrameType::Unknown;
    const std::string_view wanted(name.data(), name.size());
    for (const DeclaredType& declared : declaredTypes) {
        if (declared.name == wanted)
            return declared.info.type;
    }
    return FrameType::Unknown;
}

FrameType typeNamed(QStringView name)
{
    if (name.isEmpty())
        return FrameType::Unknown;
    for (const DeclaredType& declared : declaredTypes) {
        if (name == QLatin1String(declared.name.data(), qsizetype(declared.name.size())))
            return declared.info.type;
    }
    return FrameType::Unknown;
}

} // namespace drawbridge
