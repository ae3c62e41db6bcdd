#pragma once

// The parts of OTLP/JSON that an export uses.

#include "lib/base/json/codec.h"

namespace drawbridge::report::otlp {

/// Exactly one of its members is set. OTLP spells a 64-bit number as text.
struct Value {
    std::optional<QString> text;
    std::optional<QString> integer;

    static void describe(auto& self, auto& field)
    {
        field.optional("stringValue", self.text);
        field.optional("intValue", self.integer);
    }
};

struct Attribute {
    QString key;
    Value value;

    static void describe(auto& self, auto& field)
    {
        field.always("key", self.key);
        field.always("value", self.value);
    }
};

struct Attributes {
    QList<Attribute> list;

    /// Does nothing for an empty text.
    void add(const QString& key, const QString& text)
    {
        if (!text.isEmpty())
            list.append({key, {.text = text}});
    }
    void add(const QString& key, qint64 number) { list.append({key, {.integer = QString::number(number)}}); }
};

/// From Unix microseconds.
inline QString nanoseconds(qint64 time)
{
    return time <= 0 ? QStringLiteral("0") : QString::number(time) + "000";
}

struct Event {
    QString time;
    QString name;
    Attributes attributes;

    static void describe(auto& self, auto& field)
    {
        field.always("timeUnixNano", self.time);
        field.always("name", self.name);
        field.always("attributes", self.attributes.list);
    }
};

struct Failure {
    QString message;
    int code = 2;

    static void describe(auto& self, auto& field)
    {
        field.always("code", self.code);
        field.optional("message", self.message);
    }
};

constexpr int internalKind = 1;
constexpr int clientKind = 3;

struct Span {
    QString traceId;
    QString spanId;
    QString parentSpanId;
    QString name;
    int kind = internalKind;
    QString start;
    QString end;
    Attributes attributes;
    QList<Event> events;
    std::optional<Failure> failure;

    /// `type` is one word, by which failures can be counted.
    void fail(const QString& type, const QString& message)
    {
        attributes.add("error.type", type);
        failure = Failure{message};
    }

    static void describe(auto& self, auto& field)
    {
        field.always("traceId", self.traceId);
        field.always("spanId", self.spanId);
        field.optional("parentSpanId", self.parentSpanId);
        field.always("name", self.name);
        field.always("kind", self.kind);
        field.always("startTimeUnixNano", self.start);
        field.always("endTimeUnixNano", self.end);
        field.always("attributes", self.attributes.list);
        field.optional("events", self.events);
        field.optional("status", self.failure);
    }
};

} // namespace drawbridge::report::otlp
