#include "tests/lib/model/page/sample.h"

#include <QRandomGenerator>

using namespace drawbridge;
using namespace drawbridge::testing;

/// Random batches, aimed also at elements that are long gone.
class PropertiesTest : public QObject
{
    Q_OBJECT

    static QSet<QString> idsOf(const QList<widget::Element>& elements)
    {
        QSet<QString> ids;
        for (const widget::Element& element : elements)
            ids.insert(element.id);
        return ids;
    }

    static QString randomScript(QRandomGenerator& random, const QStringList& cells)
    {
        const auto any = [&](const QStringList& items) { return items[random.bounded(int(items.size()))]; };
        QStringList steps;
        for (int left = random.bounded(1, 5); left > 0; --left) {
            const QString row = "items[" + QString::number(random.bounded(3)) + "].";
            const QString text = QString::number(random.generate());
            steps.append(any({"click add", "click add", "click " + row + "drop", "click " + row + "engrave",
                              "fill " + row + "sku " + text, "fill $new " + text, "fill " + any(cells) + ' ' + text,
                              "click " + any({"ask", "close", "more", "back", "gift", "send"}), "click close"}));
        }
        return steps.join("; ");
    }

private slots:
    void idsAndRepliesStayTrue_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 8; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void idsAndRepliesStayTrue()
    {
        QFETCH(int, seed);
        QRandomGenerator random(seed);
        page::Page page(samplePage());
        QStringList cells{page.find("items[0].sku")->id};
        QSet<QString> dead;
        QHash<QString, QString> written;
        QStringList touched;
        connect(&page, &page::Page::touched, this, [&](const QString& id) { touched.append(id); });

        for (int round = 0; round < 150; ++round) {
            if (random.bounded(40) == 0)
                page.reset();
            const QSet<QString> before = idsOf(page.manifest());
            const widget::PageDone done = act(page, randomScript(random, cells));
            const QList<widget::Element> manifest = page.manifest();
            const QSet<QString> after = idsOf(manifest);

            QCOMPARE(after.size(), manifest.size());
            QVERIFY(!after.intersects(dead));
            QCOMPARE(done.addedTotal, (after - before).size());
            QCOMPARE(done.removedTotal, (before - after).size());
            QVERIFY((after - before).contains(idsOf(done.added)));
            QCOMPARE(done.results.size(), done.stoppedAt ? *done.stoppedAt + 1 : done.plannedSteps);

            for (qsizetype step = 0; step < touched.size(); ++step) {
                QVERIFY(!dead.contains(touched[step]));
                if (const std::optional<widget::FieldValue>& value = done.results[step].value)
                    written[touched[step]] = value->text;
            }
            touched.clear();
            for (const widget::Element& element : manifest) {
                if (element.field != "sku")
                    continue;
                QCOMPARE(encode(element.value).text(), written[element.id]);
                QCOMPARE(page.find("items[" + encode(element.row).text() + "].sku")->id, element.id);
                if (!cells.contains(element.id))
                    cells.append(element.id);
            }
            for (const QString& id : std::as_const(cells)) {
                if (!page.find(id))
                    dead.insert(id);
            }

            const page::Node& sought = *page.find(manifest[random.bounded(int(manifest.size()))].id);
            page.reveal(sought);
            QVERIFY(entryOf(page, sought.id).inView);
        }
        QVERIFY(!dead.isEmpty());
    }
};

DRAWBRIDGE_TEST(PropertiesTest)
#include "tst_properties.moc"
