#pragma once

#include <QtGlobal>

namespace drawbridge {

/// What a model's API said that a reply cost, in tokens. The counts mean the same for every provider.
struct TokenUsage {
    /// The whole prompt, with the two parts below.
    qint64 input = 0;
    /// Read from the provider's cache, and written to it.
    qint64 cached = 0;
    qint64 cacheWritten = 0;
    /// The whole reply, with its reasoning.
    qint64 output = 0;
    qint64 reasoning = 0;

    /// A count from a file or an API may be anything, and sums of them must not overflow.
    static constexpr qint64 plausible(qint64 count) { return qBound(qint64(0), count, qint64(1) << 40); }

    TokenUsage& operator+=(const TokenUsage& other)
    {
        input = plausible(input) + plausible(other.input);
        cached = plausible(cached) + plausible(other.cached);
        cacheWritten = plausible(cacheWritten) + plausible(other.cacheWritten);
        output = plausible(output) + plausible(other.output);
        reasoning = plausible(reasoning) + plausible(other.reasoning);
        return *this;
    }
    bool operator==(const TokenUsage&) const = default;

    static void describe(auto& self, auto& field)
    {
        field.always("input_tokens", self.input);
        field.optional("cached_tokens", self.cached);
        field.optional("cache_written_tokens", self.cacheWritten);
        field.always("output_tokens", self.output);
        field.optional("reasoning_tokens", self.reasoning);
    }
};

} // namespace drawbridge
