#include "lib/trace/spans/spanwriter.h"
#include "tests/support/testing.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class SpanWriterTest : public QObject
{
    Q_OBJECT

    using Pace = spans::SpanWriter::Pace;

    static spans::SpanWriter::MakeReport callOf(const QString& tool)
    {
        return [tool] { return span::ToolRun{.tool = tool}; };
    }

    static spans::SpanWriter::Sink toolsInto(QStringList& tools)
    {
        return [&tools](const trace::Entry& entry) { tools.append((*Json::parse(entry.data))["tool"].string()); };
    }

private slots:
    void reportsKeepTheirOrderAtEitherPace()
    {
        QStringList tools;
        spans::SpanWriter writer(toolsInto(tools));
        writer.write(callOf("a"), Pace::WithOthers);
        writer.write(callOf("b"), Pace::AtOnce);
        writer.write(callOf("c"), Pace::WithOthers);
        QTRY_COMPARE(tools, QStringList({"a", "b", "c"}));
    }

    void whatWaitsIsWrittenAtTheEnd()
    {
        QStringList tools;
        {
            spans::SpanWriter writer(toolsInto(tools));
            writer.write(callOf("a"), Pace::WithOthers);
        }
        QCOMPARE(tools, QStringList{"a"});
    }
};

DRAWBRIDGE_TEST(SpanWriterTest)
#include "tst_spanwriter.moc"
