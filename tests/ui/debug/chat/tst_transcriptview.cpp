#include "lib/client/simulator/widgetclient.h"
#include "tests/ui/debug/chat/panerig.h"
#include "ui/debug/chat/itemview.h"
#include "ui/debug/chat/selectabletext.h"
#include "ui/debug/chat/transcriptview.h"

#include <QRandomGenerator>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextList>
#include <QTextTable>

using namespace drawbridge;
using namespace drawbridge::testing;

namespace {

QList<ui::Chunk> chunksOf(const QString& text, qsizetype step)
{
    QList<ui::Chunk> chunks(1);
    for (qsizetype size = step; size < text.size() + step; size += step) {
        while (const auto next = chunks.last().split(QStringView(text).left(size)))
            chunks.append(*next);
    }
    return chunks;
}

/// Each paragraph of each chunk, with the number that Qt draws before it.
QStringList paragraphsOf(const QString& text)
{
    QStringList paragraphs;
    for (const ui::Chunk& chunk : chunksOf(text, 50)) {
        ui::SelectableText shown(ui::Color::Text, ui::textFont());
        shown.showMarkdown(chunk.markdown(text));
        for (QTextBlock block = shown.document()->begin(); block.isValid(); block = block.next()) {
            const QString number = block.textList() ? block.textList()->itemText(block) + ' ' : QString();
            if (!block.text().isEmpty())
                paragraphs.append(number + block.text());
        }
    }
    return paragraphs;
}

bool hasInSight(const ui::TranscriptView& view, const QString& text)
{
    return std::ranges::any_of(view.findChildren<ui::SelectableText*>(), [&](const ui::SelectableText* block) {
        return !block->visibleRegion().isEmpty() && block->toPlainText().contains(text);
    });
}

} // namespace

class TranscriptViewTest : public QObject
{
    Q_OBJECT
private slots:
    void initTestCase() { ui::Theme::install(); }

    void markdownHasNoHtmlNoImagesAndOnlyWebLinks()
    {
        ui::SelectableText block(ui::Color::Text, ui::textFont());
        block.showMarkdown("**bold** <b>tag</b> <img src=a.png> ![alt](b.png) [![alt](c.png)](file:c) [local](file:d) "
                           "[mail](mailto:a@mail.example) [web](https://docs.example/a)");
        QVERIFY(block.toPlainText().startsWith("bold <b>tag</b> <img src=a.png> [image: b.png]"));
        QStringList links;
        for (auto at = block.document()->begin().begin(); !at.atEnd(); ++at) {
            QVERIFY(!at.fragment().charFormat().isImageFormat());
            if (at.fragment().charFormat().isAnchor())
                links.append(at.fragment().charFormat().anchorHref());
        }
        QCOMPARE(links, QStringList{"https://docs.example/a"});
    }

    void chunksCoverAnyTextHoweverItArrives()
    {
        const QStringList pieces{"word ", "\n", "\n\n", "```\n", "😀", QString(3000, 'x'), QString("😀").repeated(900)};
        QRandomGenerator random(3);
        for (int round = 0; round < 20; ++round) {
            QString text;
            while (text.size() < 20'000)
                text += pieces[random.bounded(random.bounded(100) == 0 ? 7 : 5)];
            QString joined;
            const QList<ui::Chunk> chunks = chunksOf(text, 1 + random.bounded(500));
            for (const ui::Chunk& chunk : chunks) {
                QVERIFY(chunk.of(text).size() <= ui::Chunk::hardSize && chunk.of(text).isValidUtf16());
                joined += chunk.of(text);
            }
            QCOMPARE(joined, text);
            QCOMPARE(chunks.size(), chunksOf(text, text.size()).size());
        }
    }

    void singleLineBreaksAreKept()
    {
        const QString text = "# Title\r\nOne\r\n**Two**\r\n\r\n1. a\r\n2. b";
        ui::SelectableText block(ui::Color::Text, ui::textFont());
        block.showMarkdown(ui::Chunk().markdown(text));
        QCOMPARE(block.toPlainText(), "Title\nOne\nTwo\na\nb");
        QCOMPARE(block.document()->blockCount(), 4);
    }

    void aLongCodeBlockStaysCode()
    {
        const QString text = "```cpp\n" + QString("a *b* c\n").repeated(400) + "```\n*after*";
        ui::SelectableText block(ui::Color::Text, ui::textFont());
        block.showMarkdown(chunksOf(text, 100).last().markdown(text));
        QVERIFY(block.toPlainText().startsWith("a *b* c"));
        QVERIFY(block.toPlainText().endsWith("\nafter"));
    }

    void aListKeepsItsNumbers_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("paragraphs");
        QStringList items;
        for (int number = 1; number <= 120; ++number)
            items.append(QString("%1. one more cup").arg(number));
        QTest::newRow("long") << items.join('\n') << items;
        QTest::newRow("long, with gaps") << items.join("\n\n") << items;
        QTest::newRow("all ones") << "1. a\n1. b" << QStringList{"1. a", "2. b"};
        QTest::newRow("around code") << "1. a\n\n```\n9. x\n```\n\n2. b\n3. c"
                                     << QStringList{"1. a", "9. x", "2. b", "3. c"};
    }

    void aListKeepsItsNumbers()
    {
        QFETCH(const QString, text);
        QTEST(paragraphsOf(text), "paragraphs");
    }

    void aLongTableStaysATable()
    {
        const QString text = "Prices:\n\n| Cup | Price |\n|---|--:|\n" + QString("| one more | 2 |\n").repeated(400);
        int rows = 0;
        for (const ui::Chunk& chunk : chunksOf(text, 70)) {
            ui::SelectableText block(ui::Color::Text, ui::textFont());
            block.showMarkdown(chunk.markdown(text));
            const auto* table = qobject_cast<QTextTable*>(block.document()->rootFrame()->childFrames().value(0));
            QVERIFY(table);
            QCOMPARE(table->cellAt(0, 1).firstCursorPosition().block().text(), "Price");
            rows += table->rows() - 1;
        }
        QCOMPARE(rows, 400);
    }

    void anIndentedParagraphStaysWithItsItem()
    {
        const QString item = "- " + QString("word ").repeated(150) + "\n\n    more\n\n";
        QCOMPARE(chunksOf(item + "after", 7).last().start, item.size());
    }

    void onlyRowsInSightHaveWidgetsAndTheTailIsFollowedOnlyFromThere()
    {
        ChatWorld world;
        client::WidgetClient client(world.dialer, world.simulated, world.clock);
        client::Transcript& transcript = client.transcript();
        ui::TranscriptView view(client, 18);
        view.resize(456, 400);
        view.show();
        for (int line = 0; line < 3000; ++line)
            transcript.add(client::Prose{.text = QString("line %1.").arg(line)});
        const client::ItemId answer = transcript.add(client::Prose());
        transcript.stream(answer, QString("word ").repeated(100'000) + "END");
        QTRY_VERIFY(hasInSight(view, "END"));

        QTest::keyClick(&view, Qt::Key_Home);
        QVERIFY(hasInSight(view, "line 0."));
        const int range = view.verticalScrollBar()->maximum();
        transcript.stream(answer, QString(" more").repeated(2000) + "LAST");
        QTRY_VERIFY(view.verticalScrollBar()->maximum() > range);
        QVERIFY(hasInSight(view, "line 0."));
        QTest::keyClick(&view, Qt::Key_End);
        QVERIFY(hasInSight(view, "LAST"));
        QVERIFY(view.findChildren<ui::ItemView*>().size() < 40);
    }
};

DRAWBRIDGE_TEST(TranscriptViewTest)
#include "tst_transcriptview.moc"
