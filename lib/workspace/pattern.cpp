#include "workspace/pattern.h"

#include <QCoreApplication>

#define PCRE2_CODE_UNIT_WIDTH 16
#include <pcre2.h>

namespace drawbridge::workspace {
namespace {

/// What one search may still do. PCRE2's own match limit, which is all that QRegularExpression can set, starts again at
/// each place in the text and does not count a run of characters, so a search within it can take minutes.
struct SearchBudget {
    static constexpr qint64 charactersPerStep = 8;

    /// Called before each item of the pattern is tried.
    static int spend(pcre2_callout_block* at, void* data)
    {
        auto& budget = *static_cast<SearchBudget*>(data);
        const auto position = static_cast<qint64>(at->current_position);
        budget.left -= charactersPerStep + std::abs(position - std::exchange(budget.position, position));
        return budget.left < 0 ? PCRE2_ERROR_MATCHLIMIT : 0;
    }

    qint64 left = 3'000'000 * charactersPerStep;
    qint64 position = 0;
};

/// Vietnamese keyboards differ on whether they compose accents. Qt takes quadratic time to compose them, so it is given
/// short pieces, cut where possible before a character that joins nothing.
QString composed(const QString& text)
{
    QString out;
    for (qsizetype from = 0, to = 0; from < text.size(); from = to) {
        to = std::min(from + 64, text.size());
        while (to < std::min(from + 128, text.size()) && text[to].unicode() >= 0x300)
            ++to;
        out += text.sliced(from, to - from).normalized(QString::NormalizationForm_C);
    }
    return out;
}

} // namespace

Result<Pattern> Pattern::compile(const QString& source, Qt::CaseSensitivity sensitivity)
{
    const QString written = composed(source);
    const uint32_t options =
        PCRE2_UTF | PCRE2_UCP | PCRE2_AUTO_CALLOUT | (sensitivity == Qt::CaseInsensitive ? PCRE2_CASELESS : 0);
    int error = 0;
    PCRE2_SIZE offset = 0;
    Pattern pattern;
    pattern.m_source = source;
    pattern.m_code.reset(pcre2_compile(written.utf16(), written.size(), options, &error, &offset, nullptr),
                         pcre2_code_free);
    if (pattern.m_code)
        return pattern;
    std::array<char16_t, 256> words{};
    pcre2_get_error_message(error, reinterpret_cast<PCRE2_UCHAR*>(words.data()), words.size());
    return Error{
        QCoreApplication::translate("Workspace", "is not a regular expression: %1").arg(QStringView(words.data()))};
}

std::optional<bool> Pattern::isFoundIn(const QString& text) const
{
    if (!m_code)
        return true;
    const std::unique_ptr<pcre2_match_context, decltype(&pcre2_match_context_free)> context(
        pcre2_match_context_create(nullptr), pcre2_match_context_free);
    const std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> match(pcre2_match_data_create(1, nullptr),
                                                                                    pcre2_match_data_free);
    SearchBudget budget;
    pcre2_set_callout(context.get(), SearchBudget::spend, &budget);
    pcre2_set_heap_limit(context.get(), 32 << 10); // KiB
    const QString subject = composed(text);
    const int status = pcre2_match(m_code.get(), subject.utf16(), subject.size(), 0, 0, match.get(), context.get());
    return status >= 0 || status == PCRE2_ERROR_NOMATCH ? std::optional(status >= 0) : std::nullopt;
}

Mismatch fromJson(const Json& json, Pattern& out, Keys keys)
{
    QString source;
    if (Mismatch mismatch = codec::read(json, source, keys))
        return mismatch;
    const Result<Pattern> pattern = Pattern::compile(source, Qt::CaseInsensitive);
    if (!pattern)
        return DecodeError{{}, pattern.error().message};
    out = *pattern;
    return {};
}

Json toJson(const Pattern& pattern)
{
    return pattern.source();
}

} // namespace drawbridge::workspace
