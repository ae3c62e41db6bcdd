#pragma once

#include "lib/base/core/result.h"

#include <QUrl>
#include <functional>

class QObject;

namespace drawbridge::ui {

/// Where tokens are kept between runs, by server. Answers come from the event loop, unless `context` is gone.
class TokenVault
{
public:
    virtual ~TokenVault() = default;

    /// Gives an empty token when there is none, or it cannot be read.
    virtual void read(const QUrl& server, QObject* context, std::function<void(const QString&)> done) = 0;
    virtual void write(const QUrl& server, const QString& token, QObject* context,
                       std::function<void(const Result<void>&)> done) = 0;
    virtual void remove(const QUrl& server) = 0;
};

/// The system's keychain. Where there is none, nothing is kept: a token is never written to a plain file.
class Keychain : public TokenVault
{
public:
    void read(const QUrl& server, QObject* context, std::function<void(const QString&)> done) override;
    void write(const QUrl& server, const QString& token, QObject* context,
               std::function<void(const Result<void>&)> done) override;
    void remove(const QUrl& server) override;
};

} // namespace drawbridge::ui
