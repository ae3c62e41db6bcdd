#pragma once

#include "lib/base/json/json.h"

#include <QTest>
#include <functional>

namespace drawbridge::testing {

bool registerTest(const char* file, std::function<QObject*()> make);

/// Parses JSON in which ' stands for ", to keep literals readable.
Json json(QByteArray text);

/// Writes a file in a folder that lasts as long as the test process, and gives its path.
QString writeFile(const QString& name, const QByteArray& content);
/// A new, empty folder that lasts as long as the test process.
QString scratchFolder();

} // namespace drawbridge::testing

namespace drawbridge {
char* toString(const Json& value);
}

/// Ends a tst_*.cpp file, before its #include of the .moc file.
#define DRAWBRIDGE_TEST(Class)                                                                                         \
    [[maybe_unused]] static const bool registered##Class =                                                             \
        drawbridge::testing::registerTest(__FILE__, [] { return new (Class); });
