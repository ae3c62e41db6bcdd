#pragma once

// A model request or a tool call in words, which the inspector and the HTML report only draw.

#include "lib/trace/inspect/prompt.h"

namespace drawbridge::inspect {

constexpr auto enumNames(Prompt::Novelty)
{
    using enum Prompt::Novelty;
    return std::to_array<Name<Prompt::Novelty>>({{Same, "same"}, {New, "new"}, {Changed, "changed"}});
}

struct WorkView {
    static constexpr qsizetype maxPassageCharacters = 20'000;

    /// One message of the prompt, the reply, or a call's arguments or result.
    struct Passage {
        QString heading;
        QString text;
        Prompt::Novelty novelty = Prompt::Novelty::Same;
        /// The novelty in words. Empty for what is the same.
        QString mark;
        bool isError = false;

        static void describe(auto& self, auto& field)
        {
            field.always("heading", self.heading);
            field.always("text", self.text);
            field.always("novelty", self.novelty);
            field.always("mark", self.mark);
            field.always("is_error", self.isError);
        }
    };

    struct Fact {
        QString name;
        QString value;

        static void describe(auto& self, auto& field)
        {
            field.always("name", self.name);
            field.always("value", self.value);
        }
    };

    /// A stretch of its time.
    struct Phase {
        enum class Kind { Waiting, Working, Failed };
        friend constexpr auto enumNames(Kind)
        {
            return std::to_array<Name<Kind>>(
                {{Kind::Waiting, "waiting"}, {Kind::Working, "working"}, {Kind::Failed, "failed"}});
        }

        Kind kind = Kind::Waiting;
        QString name;
        QString duration;
        /// Both as parts of the whole, from 0 to 1.
        double start = 0;
        double length = 0;

        static void describe(auto& self, auto& field)
        {
            field.always("kind", self.kind);
            field.always("name", self.name);
            field.always("duration", self.duration);
            field.always("start", self.start);
            field.always("length", self.length);
        }
    };

    bool isModelRequest = false;
    QList<Passage> passages;
    QList<Phase> phases;
    QList<Fact> facts;

    static void describe(auto& self, auto& field)
    {
        field.always("passages", self.passages);
        field.always("phases", self.phases);
        field.always("facts", self.facts);
    }
};

enum class PromptExtent {
    /// The last 500 messages.
    Whole,
    /// Only what differs from the request before, so that many views together do not grow with the square.
    WhatIsNew,
};

WorkView viewOf(const lint::AgentWork& work, PromptReader& reader, PromptExtent extent);

} // namespace drawbridge::inspect
