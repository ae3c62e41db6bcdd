#pragma once

// What the console's browser saw on its page. It is recorded beside the frames, so that lint and the inspector can
// tell of it later too. It never holds a field's value.

#include "lib/trace/entries/entry.h"

namespace drawbridge::trace {

/// An element that a batch aimed at, in the CSS pixels of a picture.
struct PageOutline {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
    /// Nothing when it is not known which step touched the element.
    std::optional<int> step;

    static void describe(auto& self, auto& field)
    {
        field.always("x", self.x);
        field.always("y", self.y);
        field.always("width", self.width);
        field.always("height", self.height);
        field.optional("step", self.step);
    }
};

struct PagePicture {
    /// Unix microseconds.
    qint64 time = 0;
    /// What it covers, in CSS pixels.
    int width = 0;
    int height = 0;
    /// In base64. Sensitive fields are painted over.
    QString jpeg;
    QList<PageOutline> outlines;

    static void describe(auto& self, auto& field)
    {
        field.always("time", self.time);
        field.always("width", self.width);
        field.always("height", self.height);
        field.optional("outlines", self.outlines);
        field.always("jpeg", self.jpeg);
    }
};

/// What became of the page during the connection's latest page_do with this id.
struct BatchNote {
    QString reqId;
    /// The steps whose value no field held afterwards, whatever the widget answered.
    QList<int> lostSteps;
    /// The names of the forms that were submitted. A name may be empty.
    QStringList submittedForms;
    std::optional<PagePicture> before;
    std::optional<PagePicture> after;

    static void describe(auto& self, auto& field)
    {
        field.always("req_id", self.reqId);
        field.optional("lost_steps", self.lostSteps);
        field.optional("submitted_forms", self.submittedForms);
        field.optional("before", self.before);
        field.optional("after", self.after);
    }
};

/// The connection's next frame had the value of a sensitive field.
struct LeakNote {
    /// Its label, which may be empty.
    QString fieldName;

    static void describe(auto& self, auto& field) { field.always("field", self.fieldName); }
};

/// What a Note entry holds. One that has been erased holds nothing.
struct PageNote {
    std::optional<BatchNote> batch;
    std::optional<LeakNote> leak;

    static PageNote read(const Entry& entry);
    QByteArray data() const;

    static void describe(auto& self, auto& field)
    {
        field.optional("batch", self.batch);
        field.optional("leak", self.leak);
    }
};

} // namespace drawbridge::trace
