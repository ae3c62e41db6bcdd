#include "lib/server/agents/plaindelta.h"

#include "lib/base/json/jsoncursor.h"

namespace drawbridge::agents {
namespace {

// Qt would measure a plain literal each time that it is compared.
using namespace std::string_view_literals;

std::optional<QByteArray> textOfDelta(QByteArrayView value)
{
    if (!value.startsWith('"') || !value.isValidUtf8())
        return std::nullopt;
    QByteArray scratch;
    return unquoted(value, scratch).toByteArray();
}

/// Ends the walk unless the next value is exactly that.
void expectValue(JsonCursor& cursor, QByteArrayView wanted)
{
    if (cursor.value() != wanted)
        cursor.stop();
}

void readPlainChoice(JsonCursor& cursor, QByteArrayView& content)
{
    cursor.members([&](QByteArrayView key) {
        if (key == "finish_reason"sv)
            return expectValue(cursor, "null"sv);
        if (key != "delta"sv)
            return;
        cursor.members([&](QByteArrayView field) {
            if (field == "content"sv)
                content = cursor.value();
            else if (field != "role"sv)
                expectValue(cursor, "null"sv);
        });
    });
}

} // namespace

std::optional<BlockText> plainAnthropicDelta(QByteArrayView event)
{
    QByteArrayView type;
    QByteArrayView index;
    QByteArrayView text;
    JsonCursor cursor(event);
    cursor.members([&](QByteArrayView key) {
        if (key == "type"sv) {
            type = cursor.value();
        } else if (key == "index"sv) {
            index = cursor.value();
        } else if (key == "delta"sv) {
            cursor.members([&](QByteArrayView field) {
                if (field == "text"sv)
                    text = cursor.value();
                else if (field != "type"sv)
                    cursor.stop();
            });
        } else {
            cursor.stop();
        }
    });
    bool isWholeNumber = false;
    const qint64 number = index.toLongLong(&isWholeNumber);
    if (!cursor.isFinished() || type != "\"content_block_delta\""sv || !isWholeNumber)
        return std::nullopt;
    std::optional<QByteArray> utf8 = textOfDelta(text);
    if (!utf8)
        return std::nullopt;
    return BlockText{number, std::move(*utf8)};
}

std::optional<QByteArray> plainOpenAiDelta(QByteArrayView event)
{
    int choices = 0;
    QByteArrayView content;
    JsonCursor cursor(event);
    cursor.members([&](QByteArrayView key) {
        if (key == "error"sv || key == "usage"sv)
            return expectValue(cursor, "null"sv);
        if (key != "choices"sv)
            return;
        cursor.items([&] {
            ++choices;
            readPlainChoice(cursor, content);
        });
    });
    if (!cursor.isFinished() || choices != 1)
        return std::nullopt;
    return textOfDelta(content);
}

} // namespace drawbridge::agents
