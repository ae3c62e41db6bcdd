#pragma once

#include <QCommandLineParser>

namespace drawbridge::app {

/// The part of `extract` that makes tools from an OpenAPI description.
struct ExtractTools {
    Q_DECLARE_TR_FUNCTIONS(Command)
public:
    static void addOptions(QCommandLineParser& parser);
    static bool isOwnOption(const QString& name);
    /// After the arguments are parsed. Gives the exit status.
    static int run(const QCommandLineParser& parser);
};

} // namespace drawbridge::app
