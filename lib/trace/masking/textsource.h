#pragma once

#include "lib/protocol/dialect/pagereader.h"

namespace drawbridge::trace {

/// Lets the page reader read valid JSON text where it lies, so that each value is found as its exact bytes.
class TextSource : public widget::JsonSource
{
public:
    explicit TextSource(QByteArrayView text) : m_text(text.trimmed()) {}

    bool isObject() const override { return m_text.startsWith('{'); }
    bool isArray() const override { return m_text.startsWith('['); }
    void forEachMember(const MemberVisitor& visit) const override;
    void forEachItem(const ItemVisitor& visit) const override;
    Json scalar() const override;
    widget::ValuePlace place() const override { return {.text = m_text}; }

private:
    QByteArrayView m_text;
};

} // namespace drawbridge::trace
