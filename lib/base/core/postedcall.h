#pragma once

#include <QObject>
#include <atomic>
#include <functional>

namespace drawbridge {

/// Runs an action from the event loop, once, however often it was asked for in the meantime.
class PostedCall
{
public:
    /// The action runs in the thread of `context`. This object must last for as long as `context` gets events, which a
    /// member of `context` does. The action may destroy them both.
    PostedCall(QObject* context, std::function<void()> action);
    Q_DISABLE_COPY_MOVE(PostedCall)

    /// Does nothing while a run is waiting. During a run, it asks for another. Any thread may call it.
    void post()
    {
        // This is called for every token, and a run is usually waiting, so that case costs only a read.
        if (!m_isPosted)
            enqueue();
    }

    /// Whether a run is waiting to begin.
    bool isPosted() const { return m_isPosted; }

private:
    void enqueue();
    void run();

    QObject* m_context;
    std::function<void()> m_action;
    std::atomic<bool> m_isPosted = false;
};

} // namespace drawbridge
