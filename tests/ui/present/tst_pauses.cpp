#include "lib/client/browser/script.h"
#include "tests/ui/present/presenting.h"

using namespace drawbridge;
using namespace drawbridge::testing;

namespace {

/// Words of a caption, and what must be in sight at its pause. See sights(). A leading ! is what must not be.
struct Pause {
    QString caption;
    QStringList sights;
};

const QMap<QString, QList<Pause>> pausesOfDemo{
    {"checkout",
     {{"asks the shop's chat widget", {"chat Is Express next-day?", "next working day"}},
      {"to **do the work**", {"chat Order this as a gift", "page name=;"}},
      {"**reads the page**", {"frame page_elements", "page name=;"}},
      {"visitor's **name**", {"pointer name", "page name=visitor-7f3a;", "page email=;"}},
      {"**email**", {"pointer email", "page email=visitor-7f3a@mail.example;"}},
      {"**address**", {"pointer address", "page address=1 Sample Street"}},
      {"**Express**", {"pointer delivery", "page delivery=Express;"}},
      {"**2 packs**", {"page items[1].qty=2;"}},
      {"uncovers a field", {"pointer gift", "page gift=ticked;", "page note=;"}},
      {"**adds a row**", {"pointer add", "page add=;", "page items[2].product=;"}},
      {"**just appeared**", {"page items[2].product=Gooseneck kettle;"}},
      {"may only ask", {"pointer send", "page send=;", "!pressed Place order"}},
      {"The press is **held**", {"held Place order", "page send=;", "!pressed Place order", "!page placed"}},
      {"only then is the order placed", {"pressed Place order", "page placed=;", "!held"}}}},
    {"refund",
     {{"wants their money back", {"chat The dripper came cracked"}},
      {"**waits for an operator**", {"label 49", "button Approve", "!on its way"}},
      {"**corrects the amount**", {"label 49 → 28", "label Edited and approved", "!button Approve"}},
      {"**28, not 49**", {"€28 is on its way", "label Edited and approved by operator-1"}}}},
    {"resume",
     {{"begins to stream in", {"chat Here", "frame content_block_delta", "!Connection lost", "!Rinse the paper"}},
      {"**fails mid-sentence**",
       {"label Connection lost", "frame close", "Rinse the paper", "!frame subscribe;", "!Pour slowly"}},
      {"signs in again", {"frame subscribe;", "!Connection lost"}},
      {"**Nothing is lost**", {"medium-ground coffee.\n3. Wet it with 40 g", "Grind finer next time."}}}},
    {"late-reply",
     {{"the server asks the widget", {"frame page_elements_request;", "!frame page_elements;", "!next working day"}},
      {"goes on without the page", {"chat Yes", "frame page_elements;"}},
      {"**Lint** names the frame", {"next working day", "label Late reply"}}}},
    {"ukrainian",
     {{"opens the subscription page", {"address https://shop.example/uk/subscription"}},
      {"offers a **teaser**", {"teaser Не знаєте", "!chat"}},
      {"recommends **the weekly one**", {"chat Який план", "Раджу план **«Щотижня»**"}},
      {"Sign me up", {"chat Оформіть", "page plan=;"}},
      {"**weekly** plan", {"pointer plan", "page plan=Щотижня;"}},
      {"**filter**", {"pointer grind", "page grind=Під фільтр;"}},
      {"**name**", {"pointer name", "page name=visitor-7f3a;"}},
      {"The last press is held", {"held Підписатися", "button Натиснути", "page send=;", "!pressed"}},
      {"**the subscription is made**", {"pressed Підписатися", "page thanks=;", "!held"}}}},
    {"real-page",
     {{"**a real page**", {"address http://127.0.0.1", "chat Fill Name", "page name=;"}},
      {"**by its label**", {"pointer name", "page name=Ada;"}},
      {"**Express**", {"pointer delivery", "page delivery=Express;"}},
      {"**reads the page**", {"frame page_elements;"}},
      {"it is **held**", {"held Place order", "page send=;", "!pressed"}},
      {"only then is the order placed", {"pressed Place order", "page send=;", "!held"}}}},
};

QStringList simulatedPageSights(const page::Page& page)
{
    QStringList sights;
    for (const page::Node* node : page.reachable()) {
        const QRect& box = node->geometry.box;
        if (node->inSight(box).size() == box.size())
            sights.append("page " + node->address() + '=' + (node->checked ? "ticked" : node->texts.value(0)));
    }
    return sights;
}

QStringList realPageSights(client::BrowserPage& page)
{
    std::optional<QStringList> ids;
    QObject context;
    page.world().call(browser::script::Locate{{}, true}, &context,
                      [&](const auto& boxes) { ids = boxes ? boxes->controls.keys() : QStringList(); });
    if (!waitFor([&] { return ids.has_value(); }, "the page's controls") || !client::lookAndWait(page))
        return {};
    QStringList sights;
    for (const QString& id : std::as_const(*ids)) {
        const Json value = encode(page.find(id).value_or(widget::Element()))["value"];
        sights.append("page " + id + '=' + value.string());
    }
    return sights;
}

QStringList chatSights(demo::Performance& performance)
{
    QStringList sights;
    for (const QString& line : spokenLines(performance))
        sights.append("chat " + line);
    const client::Transcript& transcript = performance.client().transcript();
    for (const client::ItemId id : transcript.ids()) {
        const auto* held = transcript.get<client::HeldAction>(id);
        if (held && held->state == client::HeldAction::State::Held)
            sights.append("held " + held->action.label);
        if (const auto* teaser = transcript.get<client::TeaserItem>(id))
            sights.append("teaser " + teaser->teaser.text);
    }
    return sights;
}

} // namespace

class PausesTest : public Presenting
{
    Q_OBJECT

    /// What an audience can see, each as its kind, its words and a semicolon.
    QString sights()
    {
        demo::Performance& shown = performance();
        QStringList all = shown.realPage() ? realPageSights(*shown.realPage()) : simulatedPageSights(shown.page());
        all << chatSights(shown) << "address " + shown.bridgedPage().url()
            << "pointer " + shown.stage().pointer().target;
        for (const QString& label : shown.bridgedPage().pressed())
            all.append("pressed " + label);
        for (const demo::Arrow& arrow : shown.stage().sequence().arrows())
            all.append("frame " + arrow.name);
        for (const QString& words : wordsIn(*m_screen))
            all.append("label " + words);
        for (const QAbstractButton* button : m_screen->findChildren<QAbstractButton*>()) {
            if (button->isVisible())
                all.append("button " + button->text());
        }
        return "\n" + all.join(";\n") + ';';
    }

    static bool isAmong(const QString& wanted, const QString& sights)
    {
        // A single word stands for a kind.
        const auto contains = [&](const QString& words) {
            return sights.contains(words.contains(' ') ? words : '\n' + words + ' ');
        };
        return wanted.startsWith('!') ? !contains(wanted.mid(1)) : contains(wanted);
    }

    bool isShown(const Pause& pause)
    {
        const QString caption = performance().stage().caption();
        QString seen;
        const auto showsAll = [&] {
            seen = sights();
            return std::ranges::all_of(pause.sights, [&](const QString& each) { return isAmong(each, seen); });
        };
        // The chat and a browser draw a moment after the pause.
        if (caption.contains(pause.caption) && QTest::qWaitFor(showsAll))
            return true;
        qWarning().noquote() << "expected" << pause.caption << pause.sights << "but saw" << caption << seen;
        return false;
    }

private slots:
    void eachPauseShowsWhatItsCaptionSays_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QSize>("size");
        QStringList names = demo::builtInNames();
        names.removeOne("tour");
        for (const QString& name : std::as_const(names)) {
            for (const QSize size : {QSize(1024, 768), QSize(1280, 720), QSize(1920, 1080)})
                QTest::addRow("%s at %d", qPrintable(name), size.width()) << name << size;
        }
    }

    void eachPauseShowsWhatItsCaptionSays()
    {
        QFETCH(QString, name);
        QFETCH(QSize, size);
        openScreen(size);
        m_screen->open(demo::pathOfDemo(name));
        for (const Pause& pause : pausesOfDemo[name]) {
            QVERIFY(clickOn(1));
            QVERIFY(isShown(pause));
        }
        QVERIFY(performance().pacer().isFinished());
    }

    void goingBackShowsEachSceneAsItWas_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : pausesOfDemo.keys())
            QTest::newRow(qPrintable(name)) << name;
    }

    void goingBackShowsEachSceneAsItWas()
    {
        QFETCH(QString, name);
        m_screen->open(demo::pathOfDemo(name));
        QList<Pause> firstOfScenes;
        for (const Pause& pause : pausesOfDemo[name]) {
            QVERIFY(clickOn(1));
            if (performance().pacer().place().caption == 0)
                firstOfScenes.prepend(pause);
        }
        for (const Pause& pause : firstOfScenes.mid(1)) {
            press(Qt::Key_PageUp);
            QVERIFY(awaitPause(player()));
            QVERIFY(isShown(pause));
        }
    }
};

DRAWBRIDGE_TEST(PausesTest)
#include "tst_pauses.moc"
