#include "lib/base/text/regex.h"

#include "lib/base/text/regexecma.h"

#include <algorithm>
#include <array>
#include <utility>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

namespace drawbridge {
namespace {

// PCRE2's limit on steps starts again at each position of the text, and a step may pass over all the rest. So it bounds
// a search only when both of these are small, and any other search is watched through callouts, which are slower.
constexpr qsizetype longestUnwatched = 2048;
constexpr quint32 mostUnwatchedSteps = 2000;

template <class T>
using PcreOwner = std::unique_ptr<T, void (*)(T*)>;

/// What one thread searches with.
class RegexSearcher
{
public:
    RegexSearcher()
    {
        pcre2_set_match_limit(m_unwatched.get(), mostUnwatchedSteps);
        pcre2_set_callout(m_watched.get(), spend, this);
        // Machine code backtracks on a stack of its own. Where a system allows none, the interpreter uses the heap.
        pcre2_set_heap_limit(m_watched.get(), largestStack >> 10);
        pcre2_jit_stack_assign(m_watched.get(), nullptr, m_stack.get());
    }
    Q_DISABLE_COPY_MOVE(RegexSearcher)

    /// Code that was compiled with callouts needs a budget of steps, and other code takes none.
    std::optional<bool> search(const pcre2_code& code, QByteArrayView text, std::optional<qint64> budget)
    {
        m_bytesLeft = budget.value_or(0) * bytesPerStep;
        m_position = 0;
        // This still ends a search that explodes at one position long before its budget does.
        pcre2_set_match_limit(m_watched.get(), 1'000'000 + 4 * std::min<qsizetype>(text.size(), 1 << 29));
        const auto* subject = reinterpret_cast<PCRE2_SPTR>(text.isEmpty() ? "" : text.data());
        pcre2_match_context* limits = budget ? m_watched.get() : m_unwatched.get();
        const int result = pcre2_match(&code, subject, text.size(), 0, 0, m_data.get(), limits);
        if (result >= 0)
            return true;
        if (result == PCRE2_ERROR_NOMATCH)
            return false;
        return std::nullopt;
    }

private:
    static constexpr qint64 bytesPerStep = 8;
    static constexpr size_t largestStack = 32 << 20;

    /// Called before each item of the pattern is tried.
    static int spend(pcre2_callout_block* at, void* searcher)
    {
        auto& self = *static_cast<RegexSearcher*>(searcher);
        const auto position = static_cast<qint64>(at->current_position);
        const qint64 bytesMoved = std::abs(position - self.m_position);
        self.m_position = position;
        self.m_bytesLeft -= bytesPerStep + bytesMoved;
        return self.m_bytesLeft < 0 ? PCRE2_ERROR_MATCHLIMIT : 0;
    }

    PcreOwner<pcre2_match_data> m_data{pcre2_match_data_create(1, nullptr), pcre2_match_data_free};
    PcreOwner<pcre2_jit_stack> m_stack{pcre2_jit_stack_create(32 << 10, largestStack, nullptr), pcre2_jit_stack_free};
    PcreOwner<pcre2_match_context> m_unwatched{pcre2_match_context_create(nullptr), pcre2_match_context_free};
    PcreOwner<pcre2_match_context> m_watched{pcre2_match_context_create(nullptr), pcre2_match_context_free};
    /// The budget is kept in bytes, so that a move over fewer than eight still counts.
    qint64 m_bytesLeft = 0;
    qint64 m_position = 0;
};

Result<PcreOwner<pcre2_code>> compilePcre(const QByteArray& pattern, quint32 options, pcre2_compile_context* context)
{
    int error = 0;
    PCRE2_SIZE offset = 0;
    const auto* source = reinterpret_cast<PCRE2_SPTR>(pattern.constData());
    PcreOwner<pcre2_code> code{pcre2_compile(source, pattern.size(), options, &error, &offset, context),
                               pcre2_code_free};
    if (!code) {
        std::array<PCRE2_UCHAR, 256> message{};
        pcre2_get_error_message(error, message.data(), message.size());
        return Error{QString::fromLatin1(reinterpret_cast<const char*>(message.data()))};
    }
    // If this fails, the code is interpreted.
    pcre2_jit_compile(code.get(), PCRE2_JIT_COMPLETE);
    return code;
}

} // namespace

struct Regex::Code {
    PcreOwner<pcre2_code> plain{nullptr, pcre2_code_free};
    PcreOwner<pcre2_code> withCallouts{nullptr, pcre2_code_free};
};

Result<Regex> Regex::compile(const QString& source, Qt::CaseSensitivity sensitivity, Syntax syntax)
{
    constexpr quint32 unicodeOptions = PCRE2_UCP | PCRE2_MATCH_INVALID_UTF;
    // With PCRE2_MATCH_INVALID_UTF, the machine code of PCRE2 10.42 lets an ASCII \D match nothing beyond ASCII.
    constexpr quint32 ecmaOptions = PCRE2_DOLLAR_ENDONLY | PCRE2_ALLOW_EMPTY_CLASS | PCRE2_MATCH_UNSET_BACKREF;
    const bool isEcma = syntax == Syntax::Ecma;
    const QByteArray utf8 = (isEcma ? ecmaAsPcre(source) : source).toUtf8();
    const quint32 options = PCRE2_UTF | PCRE2_NEVER_BACKSLASH_C | (isEcma ? ecmaOptions : unicodeOptions) |
                            (sensitivity == Qt::CaseInsensitive ? PCRE2_CASELESS : 0);
    const PcreOwner<pcre2_compile_context> context{pcre2_compile_context_create(nullptr), pcre2_compile_context_free};
    if (isEcma)
        pcre2_set_compile_extra_options(context.get(), PCRE2_EXTRA_ALLOW_SURROGATE_ESCAPES);

    Result<PcreOwner<pcre2_code>> plain = compilePcre(utf8, options, context.get());
    if (!plain)
        return plain.error();
    Result<PcreOwner<pcre2_code>> withCallouts = compilePcre(utf8, options | PCRE2_AUTO_CALLOUT, context.get());
    if (!withCallouts)
        return withCallouts.error();

    auto code = std::make_shared<Code>();
    code->plain = std::move(*plain);
    code->withCallouts = std::move(*withCallouts);
    Regex regex;
    regex.m_code = std::move(code);
    return regex;
}

std::optional<bool> Regex::isFoundIn(QByteArrayView text, qint64 mostSteps) const
{
    if (!m_code)
        return true;
    thread_local RegexSearcher searcher;
    if (text.size() <= longestUnwatched) {
        const std::optional<bool> found = searcher.search(*m_code->plain, text, std::nullopt);
        if (found.has_value())
            return found;
    }
    return searcher.search(*m_code->withCallouts, text, mostSteps);
}

} // namespace drawbridge
