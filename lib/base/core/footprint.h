#pragma once

#include <QByteArray>
#include <array>

namespace drawbridge {

/// The memory that a stream went through for its last token.
///
/// Among hundreds of slow streams, each one's objects have left the processor's cache by its next token, and waiting
/// for them one after another takes longer than the work. So they note themselves as a token passes, and are all
/// fetched at once for the next. This is only a hint: a stale address or a missing note changes no result.
class Footprint
{
public:
    /// Fetches what the footprint holds, and then fills it afresh with what this thread notes while the visit lasts.
    class Visit
    {
    public:
        explicit Visit(Footprint& footprint);
        ~Visit() { visited = m_outer; }
        Q_DISABLE_COPY_MOVE(Visit)

    private:
        Footprint* m_outer;
    };

    static void noteBytes(const void* start, size_t size)
    {
        if (visited && visited->m_count < mostPlaces)
            visited->m_places[visited->m_count++] = {static_cast<const char*>(start), size};
    }

    template <class Object>
    static void note(const Object* object)
    {
        noteBytes(object, sizeof(Object));
    }

    /// For a buffer that grows: its header, and the place of its next bytes.
    static void noteEndOf(QByteArray& buffer)
    {
        note(buffer.data_ptr().d_ptr());
        noteBytes(buffer.constEnd(), bytesOfAToken);
    }

    /// For a buffer that is filled from its start for each token.
    static void noteStartOf(QByteArray& buffer) { noteBytes(buffer.data_ptr().d_ptr(), bytesOfAFrame); }

private:
    struct Place {
        const char* start;
        size_t size;
    };

    static constexpr size_t bytesOfAToken = 16;
    static constexpr size_t bytesOfAFrame = 192;
    static constexpr size_t mostPlaces = 31;
    static inline thread_local Footprint* visited = nullptr;

    size_t m_count = 0;
    std::array<Place, mostPlaces> m_places{};
};

} // namespace drawbridge
