#pragma once

// Nearly every event of a model's stream holds some text of the answer and nothing else. These functions find that text
// where it lies, with no Json built. They give nothing for any other event, which is then read in full.

#include <QByteArray>
#include <optional>

namespace drawbridge::agents {

struct BlockText {
    qint64 index = 0;
    QByteArray utf8;
};

std::optional<BlockText> plainAnthropicDelta(QByteArrayView event);
std::optional<QByteArray> plainOpenAiDelta(QByteArrayView event);

} // namespace drawbridge::agents
