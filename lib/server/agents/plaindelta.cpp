#include "lib/server/agents/plaindelta.h"

#include "lib/base/json/jsoncursor.h"

namespace drawbridge::agents {
namespace {

/// Qt's own comparison would measure the word each time.
bool spells(QByteArrayView text, std::string_view word)
{
    return std::string_view(text.data(), text.size()) == word;
}

std::optional<QByteArray> textOfDelta(QByteArrayView value)
{
    if (!value.startsWith('"') || !value.isValidUtf8())
        return std::nullopt;
    QByteArray scratch;
    return unquoted(value, scratch).toByteArray();
}

/// Ends the walk unless the next value is exactly that.
void expectValue(JsonCursor& cursor, std::string_view wanted)
{
    if (!spells(cursor.value(), wanted))
        cursor.stop();
}

void readPlainChoice(JsonCursor& cursor, QByteArrayView& content)
{
    cursor.members([&](QByteArrayView key) {
        if (spells(key, "finish_reason"))
            return expectValue(cursor, "null");
        if (!spells(key, "delta"))
            return;
        cursor.members([&](QByteArrayView field) {
            if (spells(field, "content"))
                content = cursor.value();
            else if (!spells(field, "role"))
                expectValue(cursor, "null");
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
        if (spells(key, "type")) {
            type = cursor.value();
        } else if (spells(key, "index")) {
            index = cursor.value();
        } else if (spells(key, "delta")) {
            cursor.members([&](QByteArrayView field) {
                if (spells(field, "text"))
                    text = cursor.value();
                else if (!spells(field, "type"))
                    cursor.stop();
            });
        } else {
            cursor.stop();
        }
    });
    bool isWholeNumber = false;
    const qint64 number = index.toLongLong(&isWholeNumber);
    if (!cursor.isFinished() || !spells(type, "\"content_block_delta\"") || !isWholeNumber)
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
        if (spells(key, "error") || spells(key, "usage"))
            return expectValue(cursor, "null");
        if (!spells(key, "choices"))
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
