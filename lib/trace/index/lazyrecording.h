#pragma once

#include "lib/trace/index/recordingsource.h"

namespace drawbridge::traceindex {

/// One thread's own view of a recording that another thread has already seen grow.
class LazyRecording
{
public:
    /// Opens and refreshes as needed, so that the recording has at least `entries`.
    Result<trace::Recording*> reach(const RecordingSource& source, int entries)
    {
        if (!m_recording || m_source != source) {
            Result<std::unique_ptr<trace::Recording>> opened = source.open();
            if (!opened)
                return opened.error();
            m_recording = std::move(*opened);
            m_source = source;
        }
        if (entries > m_recording->entryCount()) {
            if (const Result<void> refreshed = m_recording->refresh(); !refreshed)
                return refreshed.error();
        }
        return m_recording.get();
    }

private:
    RecordingSource m_source;
    std::unique_ptr<trace::Recording> m_recording;
};

} // namespace drawbridge::traceindex
