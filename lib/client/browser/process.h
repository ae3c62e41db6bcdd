#pragma once

#include "lib/base/json/json.h"

#include <QProcess>
#include <QTemporaryDir>
#include <memory>

namespace drawbridge::browser {

/// The program to run: `chosen` if it is given, else what DRAWBRIDGE_BROWSER names, else a Chromium or Chrome on the
/// PATH. The error says what to install.
Result<QString> findProgram(const QString& chosen = {});

/// A headless Chromium with a profile of its own, and the pipe to it. Destroying this ends the browser and removes the
/// profile, and so does the death of this program.
class Process : public QObject
{
    Q_OBJECT
public:
    /// A longer message ends the browser, so that a page cannot fill our memory.
    static constexpr qsizetype maxMessageBytes = 256 << 20;

    /// `pixelRatio` is how many pixels of a picture stand for one CSS pixel.
    static Result<std::unique_ptr<Process>> start(const QString& program, double pixelRatio);
    /// Chromium refuses to use its sandbox as root.
    static bool isSandboxed();
    static QString sandboxWarning();
    ~Process() override;

    void write(const Json& message);
    /// Begins to end the browser. No signal follows.
    void stop();

signals:
    void received(const drawbridge::Json& message);
    /// `lastWords` is the last line of its error output.
    void ended(const QString& lastWords);

private:
    Process();
    void readMessages();
    void readErrors();

    /// The tether removes it too, unless it is ended before it has begun its work.
    QTemporaryDir m_folder;
    QProcess m_process;
    QByteArray m_unfinished;
    QByteArray m_errors;
};

} // namespace drawbridge::browser
