#pragma once

#include "lib/base/json/json.h"

#include <functional>

namespace drawbridge::widget {

/// Where a value lies: in a parsed frame, or in a frame's text. It lasts as long as that frame.
struct ValuePlace {
    const Json* json = nullptr;
    QByteArrayView text;
};

/// A JSON value as PageReader needs it. This lets the masker read a frame's text without parsing the whole.
class JsonSource
{
public:
    using MemberVisitor = std::function<void(QAnyStringView key, const JsonSource& value)>;
    using ItemVisitor = std::function<void(const JsonSource& item)>;

    virtual ~JsonSource() = default;

    virtual bool isObject() const = 0;
    virtual bool isArray() const = 0;
    virtual void forEachMember(const MemberVisitor& visit) const = 0;
    virtual void forEachItem(const ItemVisitor& visit) const = 0;
    /// Of a value that is neither an object nor an array.
    virtual Json scalar() const = 0;
    virtual ValuePlace place() const = 0;
};

class ParsedSource : public JsonSource
{
public:
    explicit ParsedSource(const Json& json) : m_json(json) {}

    bool isObject() const override { return m_json.isObject(); }
    bool isArray() const override { return m_json.isArray(); }
    void forEachMember(const MemberVisitor& visit) const override
    {
        for (const Json::Member& member : m_json.members())
            visit(member.key, ParsedSource(member.value));
    }
    void forEachItem(const ItemVisitor& visit) const override
    {
        for (const Json& item : m_json.items())
            visit(ParsedSource(item));
    }
    Json scalar() const override { return m_json; }
    ValuePlace place() const override { return {.json = &m_json}; }

private:
    const Json& m_json;
};

} // namespace drawbridge::widget
