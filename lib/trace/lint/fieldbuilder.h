#pragma once

#include "lib/trace/lint/fieldtable.h"

#include <QCoreApplication>

namespace drawbridge::lint {

/// Spells a FieldSpec in one line of the table.
struct FieldBuilder : FieldSpec {
    FieldBuilder& of(Fields inner)
    {
        fields = std::move(inner);
        return *this;
    }
    FieldBuilder& oneOf(std::vector<WordSpec> allowed)
    {
        words = std::move(allowed);
        return *this;
    }
    /// The protocol names the field and leaves its type to us.
    FieldBuilder& ourType()
    {
        typedBy = Authority::Drawbridge;
        return *this;
    }
};

class FieldTable
{
    Q_DECLARE_TR_FUNCTIONS(Fields)
public:
    static std::vector<FrameSpec> widgetFrames();
    static std::vector<FrameSpec> bridgeFrames();
    static std::vector<FrameSpec> sessionFrames();

private:
    using Text = const char*;

    // What the protocol requires, and what it allows.
    static FieldBuilder must(Text name, int kinds, Text meaning, Text example = nullptr)
    {
        return {{name, kinds, Authority::Protocol, Authority::Protocol, meaning, example}};
    }
    static FieldBuilder may(Text name, int kinds, Text meaning, Text example = nullptr)
    {
        return {{name, kinds, std::nullopt, Authority::Protocol, meaning, example}};
    }
    // The same for Drawbridge's own choices.
    static FieldBuilder should(Text name, int kinds, Text meaning, Text example = nullptr)
    {
        return {{name, kinds, Authority::Drawbridge, Authority::Drawbridge, meaning, example}};
    }
    static FieldBuilder might(Text name, int kinds, Text meaning, Text example = nullptr)
    {
        return may(name, kinds, meaning, example).ourType();
    }

    static Fields elementFields();
    static FieldSpec decisionsField();
    static std::vector<WordSpec> blockTypes();
    static std::vector<WordSpec> deltaTypes();
    static std::vector<FrameSpec> eventFrames();
};

} // namespace drawbridge::lint
