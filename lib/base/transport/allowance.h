#pragma once

#include <QtGlobal>
#include <memory>

namespace drawbridge::transport {

/// A number of bytes that the connections or conversations of one thread may hold together. Its shares may outlive it.
class Allowance
{
public:
    /// What one of them holds, until it is destroyed.
    class Share
    {
    public:
        explicit Share(const Allowance& allowance) : m_left(allowance.m_left) {}
        ~Share() { release(); }
        Q_DISABLE_COPY_MOVE(Share)

        /// Holds that much in place of what it held. Gives false, with nothing held, when the others have left less.
        [[nodiscard]] bool hold(qsizetype bytes)
        {
            release();
            if (bytes > *m_left)
                return false;
            m_held = bytes;
            *m_left -= bytes;
            return true;
        }

        void release()
        {
            *m_left += m_held;
            m_held = 0;
        }

    private:
        std::shared_ptr<qsizetype> m_left;
        qsizetype m_held = 0;
    };

    /// An answer of up to this many bytes is ordinary, and takes no share.
    static constexpr qsizetype smallAnswer = 1 << 20;

    explicit Allowance(qsizetype bytes) : m_left(std::make_shared<qsizetype>(bytes)) {}

private:
    std::shared_ptr<qsizetype> m_left;
};

} // namespace drawbridge::transport
