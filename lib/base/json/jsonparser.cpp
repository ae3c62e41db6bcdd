#include "lib/base/json/json.h"

#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>
#include <vector>

namespace drawbridge {
namespace {

/// Keys count too. Each takes about 90 bytes, however few it was written in.
constexpr int maxJsonValues = 4'000'000;

/// Builds a Json from RapidJSON's events. Keys and values wait on a stack until their container ends. A handler gives
/// false to stop the parser.
class TreeBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, TreeBuilder>
{
public:
    bool Null() { return add({}); }
    bool Bool(bool value) { return add(value); }
    bool RawNumber(const char* text, unsigned size, bool) { return add(Json::number(QByteArray(text, size))); }
    bool String(const char* text, unsigned size, bool) { return add(textFromUtf8({text, size})); }
    bool Key(const char* text, unsigned size, bool copy) { return String(text, size, copy); }
    bool StartObject() { return open(); }
    bool StartArray() { return open(); }

    bool EndObject(unsigned count)
    {
        Json::Object members;
        members.reserve(count);
        for (auto at = m_values.end() - 2L * count; at != m_values.end(); at += 2)
            members.append({at->string(), std::move(at[1])});
        return close(2L * count, std::move(members));
    }

    bool EndArray(unsigned count)
    {
        const auto first = m_values.end() - count;
        Json::Array items(std::make_move_iterator(first), std::make_move_iterator(m_values.end()));
        return close(count, std::move(items));
    }

    bool isTooLarge() const { return m_count > maxJsonValues; }
    Json take() { return std::move(m_values.back()); }

private:
    bool add(Json value)
    {
        m_values.push_back(std::move(value));
        ++m_count;
        return !isTooLarge();
    }

    bool open()
    {
        ++m_depth;
        return m_depth <= Json::maxDepth;
    }

    bool close(size_t used, Json container)
    {
        --m_depth;
        m_values.resize(m_values.size() - used);
        return add(std::move(container));
    }

    std::vector<Json> m_values;
    int m_depth = 0;
    int m_count = 0;
};

/// RapidJSON refuses an escaped half of a surrogate pair, so each is respelled as U+FFFD.
QByteArray withoutLoneSurrogates(QByteArrayView json)
{
    QByteArray out = json.toByteArray();
    const auto unitAt = [&](qsizetype at) {
        return out.mid(at, 2) == "\\u" ? out.mid(at + 2, 4).toUInt(nullptr, 16) : 0U;
    };
    for (qsizetype at = out.indexOf('\\'); at >= 0; at = out.indexOf('\\', at + 2)) {
        if (QChar::isHighSurrogate(unitAt(at)) && QChar::isLowSurrogate(unitAt(at + 6)))
            at += 6;
        else if (QChar::isSurrogate(unitAt(at)))
            out.replace(at + 2, 4, "fffd");
    }
    return out;
}

} // namespace

Result<Json> Json::parse(QByteArrayView utf8)
{
    QByteArray mended;
    if (utf8.contains("\\ud") || utf8.contains("\\uD")) {
        mended = withoutLoneSurrogates(utf8);
        utf8 = mended;
    }
    TreeBuilder builder;
    rapidjson::MemoryStream stream(utf8.data(), utf8.size());
    rapidjson::ParseResult result = rapidjson::Reader().Parse<rapidjson::kParseNumbersAsStringsFlag>(stream, builder);
    // RapidJSON takes a NUL byte for the end of its input.
    if (result && stream.Tell() != static_cast<size_t>(utf8.size()))
        result.Set(rapidjson::kParseErrorDocumentRootNotSingular, stream.Tell());
    if (result)
        return builder.take();
    if (builder.isTooLarge())
        return Error{QStringLiteral("JSON with more than %1 keys and values").arg(maxJsonValues)};
    if (result.Code() == rapidjson::kParseErrorTermination)
        return Error{QStringLiteral("JSON nested more than %1 deep").arg(maxDepth)};
    return Error{QStringLiteral("not JSON at byte %1: %2")
                     .arg(result.Offset())
                     .arg(QString::fromLatin1(rapidjson::GetParseError_En(result.Code())))};
}

} // namespace drawbridge
