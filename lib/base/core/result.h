#pragma once

#include <QString>
#include <optional>
#include <variant>

namespace drawbridge {

/// A failure, in words that can be shown to the user as they are.
struct Error {
    QString message;
};

/// A value, or the reason why there is none. Whatever can fail gives a Result, which is true on success.
template <class T, class E = Error>
class [[nodiscard]] Result
{
public:
    Result(T value) : m_state(std::in_place_index<0>, std::move(value)) {}
    Result(E error) : m_state(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    T& operator*() { return std::get<0>(m_state); }
    const T& operator*() const { return std::get<0>(m_state); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const E& error() const { return std::get<1>(m_state); }

private:
    std::variant<T, E> m_state;
};

/// Success, or the reason for a failure. `return {};` is success.
template <class E>
class [[nodiscard]] Result<void, E>
{
public:
    Result() = default;
    Result(E error) : m_error(std::move(error)) {}

    explicit operator bool() const { return !m_error.has_value(); }
    const E& error() const { return m_error.value(); }

private:
    std::optional<E> m_error;
};

/// Lambdas as one visitor, for std::visit.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace drawbridge
