#pragma once

#include "lib/base/core/result.h"

#include <QByteArray>
#include <QByteArrayView>

namespace drawbridge {

/// Walks JSON text where it lies and gives views of its exact bytes, with no allocation. That is what lets a value be
/// masked with every other byte unchanged, and a million frames be searched. After a mistake every call does nothing.
class JsonCursor
{
public:
    explicit JsonCursor(QByteArrayView text) : m_at(text.data()), m_end(text.data() + text.size()) {}

    /// The first byte of the next value; 0 at the end or after a mistake.
    char peek();
    /// Passes over the next value and gives its text, quotes included.
    QByteArrayView value();

    /// Calls `visit(key)`, with the key unescaped, for each member of the next value; passes over a value that is no
    /// object. `visit` may read the member's value or leave it.
    template <class Visit>
    void members(Visit&& visit)
    {
        QByteArray scratch;
        for (bool more = enter('{', '}'); more; more = proceed('}')) {
            const QByteArrayView name = key(scratch);
            visitValue([&] { visit(name); });
        }
    }

    /// Calls `visit()` for each member of that name.
    template <class Visit>
    void member(QByteArrayView name, Visit&& visit)
    {
        members([&](QByteArrayView key) {
            if (key == name)
                visit();
        });
    }

    /// Calls `visit()` for each item of the next value; passes over a value that is no array.
    template <class Visit>
    void items(Visit&& visit)
    {
        for (bool more = enter('[', ']'); more; more = proceed(']'))
            visitValue(visit);
    }

    /// Reads the next value, an object, and points each view at the text of the member that it is paired with.
    void fields(std::initializer_list<std::pair<QByteArrayView, QByteArrayView*>> wanted);

    /// Ends the walk as a mistake does.
    void stop() { m_failed = true; }
    bool hasFailed() const { return m_failed; }
    /// An error when it has failed at the limit on nesting, which is no mistake in the text.
    Result<void> checkDepth() const;
    /// True when only white space is left, and there was no mistake.
    bool isFinished();
    const char* position() const { return m_at; }

private:
    // These two say whether a member or an item follows.
    bool enter(char open, char close);
    bool proceed(char close);

    QByteArrayView key(QByteArray& scratch);
    void skipString();
    void skipLiteral();

    void visitValue(auto&& visit)
    {
        if (!peek())
            return stop();
        const char* start = m_at;
        visit();
        const bool wasLeftUnread = m_at == start;
        if (wasLeftUnread)
            value();
    }

    const char* m_at;
    const char* m_end;
    int m_depth = 0;
    bool m_failed = false;
};

/// The text of the first member of that name, quotes included; null when there is none. Reads no further than it.
QByteArrayView memberOf(QByteArrayView object, QByteArrayView key);

/// Writes up to four bytes, and gives the position after them.
char* writeUtf8(char32_t character, char* out);
/// Writes what the escape at `at` stands for, in up to four bytes, and gives the position after the escape.
const char* resolveEscape(const char* at, const char* end, char*& out);
/// Appends `text` with JSON's escapes resolved. A lone surrogate becomes U+FFFD, and an unknown escape stays.
void appendUnescaped(QByteArray& out, QByteArrayView text);
/// A string value's own text, or any other value as it is spelled. The view is into `value` or `scratch`.
QByteArrayView unquoted(QByteArrayView value, QByteArray& scratch);
QString unquoted(QByteArrayView value);

} // namespace drawbridge
