#pragma once

#include "lib/client/operators/operatorclient.h"
#include "lib/runtime/demo/demofile.h"
#include "lib/runtime/demo/handwatch.h"
#include "lib/runtime/demo/performance.h"
#include "lib/trace/lint/analyzer.h"

namespace drawbridge::demo {

class ScratchServer;

/// Plays a demo file's visitor and operator against a server of its own, and lints the traffic.
class LiveDemo : public Performance
{
    Q_OBJECT
public:
    /// In real time: how long a scene waits for its `until` once nothing else is under way.
    static constexpr Millis patience{30'000};

    static Result<std::unique_ptr<Performance>> open(const Demo& demo);
    ~LiveDemo() override;

    client::Client& client() override { return *m_client; }
    QString assistant() const override;
    QString visitor() const override;
    Brand brand() const override { return m_demo.brand.value_or(Brand()); }
    void advance(Millis span) override;

    /// The presenter has taken over, as by typing. Nothing moves until they send a message or decide, and the script
    /// does nothing more.
    void leaveScript();
    /// The presenter decides in the operator's place.
    void decideByHand(const Decision& decision);
    /// Whether the chat's input holds part of a message of the script's.
    bool isTyping() const { return m_isTyping; }

    const QList<lint::Finding>& findings() const { return m_analyzer.analysis().findings; }

private:
    LiveDemo(Demo demo, const client::PageSource& page, std::unique_ptr<ScratchServer> server);

    void connectVisitor();
    void connectOperator();
    void connectHand();
    void applyRates();
    void observe(const trace::Entry& entry);

    /// The scene whose action is due next: this one, or once that has acted, the one after it. Null at the end.
    const Scene* dueScene();
    bool isDue(const Decision& decision, const Json& proposed);
    /// Goes on from what the presenter has done: by one caption if the script was about to do the same, and otherwise
    /// off the script.
    void followHand(bool isAsScripted);

    /// Cues the next scene, if the current one has ended.
    void moveOn();
    /// Whether nothing more will happen until a person acts.
    bool isAtRest();
    bool hasEnded(const Scene& scene);
    void showPrompt(const LocalText& notes);
    /// Takes the cards of the last action off the page.
    void clearWhatHasEnded();
    /// Gives how long its caption is read before anything happens.
    Millis openScene(const Scene& scene);
    /// Types the next few characters after the first `typed`, and at the end sends the message.
    Cue typingCue(const QString& text, qsizetype typed);
    void visit(const QString& url);
    void confirm(bool accept);
    void review(Decision decision);
    /// As the operator, on the stage's review if one waits.
    void decide(const Decision& decision);
    /// Shows the operator's pointer changing one argument.
    void cueEdit(const Json::Member& change);
    /// The latest item of the chat that passes the test, or 0.
    template <typename T>
    client::ItemId latest(auto test);
    client::ItemId openCard();
    client::ItemId heldAction();

    Demo m_demo;
    std::unique_ptr<ScratchServer> m_server;
    Clock m_realClock;
    Timer m_patience{m_realClock};
    std::unique_ptr<client::Client> m_client;
    HandWatch m_hand{m_client->transcript()};
    operators::OperatorClient m_operator;
    lint::Analyzer m_analyzer;
    qint64 m_entryCount = 0;
    /// The entry of the last finding that was shown.
    qint64 m_lastFindingEntry = lint::none;
    /// The frame types since the last action or the last `until` that was met, with no two alike in a row.
    QStringList m_seenTypes;
    /// The audience is reading a scene's caption, so the visitor's timers wait.
    bool m_reading = false;
    /// A person is about to act, so the server's timers wait too.
    bool m_aboutToAct = false;
    bool m_awaitingTeaser = false;
    bool m_isTyping = false;
    /// The present scene's action is still to come.
    bool m_owesAction = false;
    /// The presenter has done what the next scene would do.
    bool m_isNextDoneByHand = false;
};

/// The demos of a file or a playlist; see loadDemos().
Result<QList<Piece>> loadPieces(const QString& path);

} // namespace drawbridge::demo
