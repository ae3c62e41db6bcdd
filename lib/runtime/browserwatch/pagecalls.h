#pragma once

// What is asked of ui/web/console/witness, and is told by it. Its times are Unix milliseconds.

#include "lib/client/browser/script.h"
#include "lib/trace/entries/pagenote.h"
#include "lib/trace/witness/secretvalues.h"
#include "lib/trace/witness/watchedbatch.h"

namespace drawbridge::witness::pagecalls {

/// The page tells nothing until it is first asked something.
struct Watch : browser::NoFields {
    static constexpr auto function = "watch";
    using Reply = browser::NoFields;
};

struct ReadSecrets : browser::NoFields {
    static constexpr auto function = "secrets";
    struct Reply {
        QList<FieldSecret> secrets;

        static void describe(auto& self, auto& field) { field.always("secrets", self.secrets); }
    };
};

struct SecretsEdited {
    static constexpr auto event = "secrets";
    QList<FieldSecret> secrets;
    /// They are whole values, and not what has been typed so far.
    bool settled = false;

    static void describe(auto& self, auto& field)
    {
        field.always("secrets", self.secrets);
        field.always("settled", self.settled);
    }
};

struct Submitted {
    static constexpr auto event = "submitted";
    QString form;
    qint64 time = 0;
    /// When a person last pressed a key or the pointer on the page.
    qint64 lastHand = 0;

    static void describe(auto& self, auto& field)
    {
        field.always("form", self.form);
        field.always("time", self.time);
        field.always("lastHand", self.lastHand);
    }
};

/// The page looks different, and has come to rest.
struct Changed : browser::NoFields {
    static constexpr auto event = "changed";
};

/// It fails when the page cannot tell all that must be blanked.
struct Measure {
    static constexpr auto function = "measure";
    struct Reply {
        /// Differs from one document to the next.
        double document = 0;
        int width = 0;
        int height = 0;
        QList<browser::script::Box> blanks;

        static void describe(auto& self, auto& field)
        {
            field.always("document", self.document);
            field.always("width", self.width);
            field.always("height", self.height);
            field.always("blanks", self.blanks);
        }
    };
    /// Unless it is 0, the page remembers under this number where its controls are.
    qint64 picture = 0;

    static void describe(auto& self, auto& field) { field.always("picture", self.picture); }
};

/// Where a batch's targets were in a picture.
struct OutlineTargets {
    static constexpr auto function = "outline";
    struct Reply {
        QList<trace::PageOutline> outlines;

        static void describe(auto& self, auto& field) { field.always("outlines", self.outlines); }
    };
    qint64 picture = 0;
    QList<IntendedStep> steps;
    qint64 since = 0;
    qint64 until = 0;
    bool ownBridge = false;

    static void describe(auto& self, auto& field)
    {
        field.always("picture", self.picture);
        field.always("steps", self.steps);
        field.always("since", self.since);
        field.always("until", self.until);
        field.always("ownBridge", self.ownBridge);
    }
};

struct CheckValues {
    static constexpr auto function = "check";
    struct Reply {
        QList<int> lostSteps;

        static void describe(auto& self, auto& field) { field.always("lostSteps", self.lostSteps); }
    };
    QList<IntendedStep> steps;
    qint64 since = 0;

    static void describe(auto& self, auto& field)
    {
        field.always("steps", self.steps);
        field.always("since", self.since);
    }
};

} // namespace drawbridge::witness::pagecalls
