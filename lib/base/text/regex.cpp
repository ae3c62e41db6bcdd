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
        // The first is for a system that allows no compiling to machine code.
        pcre2_set_heap_limit(m_watched.get(), largestStack >> 10);
        pcre2_jit_stack_assign(m_watched.get(), nullptr, m_stack.get());
    }
    Q_DISABLE_COPY_MOVE(RegexSearcher)

    /// Without a budget, for code that has no callouts.
    std::optional<bool> search(const pcre2_code& code, QByteArrayView text, std::optional<qint64> budget)
    {
        m_bytesLeft = budget.value_or(0) * bytesPerStep;
        m_position = 0;
        // This still ends a search that explodes at one position long before its budget does.
        pcre2_set_match_limit(m_watched.get(), 1'000'000 + 4 * std::min<qsizetype>(text.size(), 1 << 29));
        const int result = pcre2_match(&code, reinterpret_cast<PCRE2_SPTR>(text.isEmpty() ? "" : text.data()),
                                       text.size(), 0, 0, m_data.get(), (budget ? m_watched : m_unwatched).get());
        return result >= 0 || result == PCRE2_ERROR_NOMATCH ? std::optional(result >= 0) : std::nullopt;
    }

private:
    static constexpr qint64 bytesPerStep = 8;
    static constexpr size_t largestStack = 32 << 20;

    /// Called before each item of the pattern is tried.
    static int spend(pcre2_callout_block* at, void* searcher)
    {
        auto& self = *static_cast<RegexSearcher*>(searcher);
        const auto position = static_cast<qint64>(at->current_position);
        self.m_bytesLeft -= bytesPerStep + std::abs(position - std::exchange(self.m_position, position));
        return self.m_bytesLeft < 0 ? PCRE2_ERROR_MATCHLIMIT : 0;
    }

    PcreOwner<pcre2_match_data> m_data{pcre2_match_data_create(1, nullptr), pcre2_match_data_free};
    PcreOwner<pcre2_jit_stack> m_stack{pcre2_jit_stack_create(32 << 10, largestStack, nullptr), pcre2_jit_stack_free};
    PcreOwner<pcre2_match_context> m_unwatched{pcre2_match_context_create(nullptr), pcre2_match_context_free};
    PcreOwner<pcre2_match_context> m_watched{pcre2_match_context_create(nullptr), pcre2_match_context_free};
    qint64 m_bytesLeft = 0;
    qint64 m_position = 0;
};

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
    auto code = std::make_shared<Code>();
    for (PcreOwner<pcre2_code>* form : {&code->plain, &code->withCallouts}) {
        int error = 0;
        PCRE2_SIZE offset = 0;
        form->reset(pcre2_compile(reinterpret_cast<PCRE2_SPTR>(utf8.constData()), utf8.size(),
                                  options | (form == &code->plain ? 0 : PCRE2_AUTO_CALLOUT), &error, &offset,
                                  context.get()));
        if (!*form) {
            std::array<PCRE2_UCHAR, 256> message{};
            pcre2_get_error_message(error, message.data(), message.size());
            return Error{QString::fromLatin1(reinterpret_cast<const char*>(message.data()))};
        }
        pcre2_jit_compile(form->get(), PCRE2_JIT_COMPLETE);
    }
    Regex regex;
    regex.m_code = std::move(code);
    return regex;
}

std::optional<bool> Regex::isFoundIn(QByteArrayView text, qint64 mostSteps) const
{
    if (!m_code)
        return true;
    thread_local RegexSearcher searcher;
    const std::optional<bool> found =
        text.size() <= longestUnwatched ? searcher.search(*m_code->plain, text, std::nullopt) : std::nullopt;
    return found ? found : searcher.search(*m_code->withCallouts, text, mostSteps);
}

} // namespace drawbridge
