#pragma once

#include "lib/runtime/demo/demofile.h"
#include "lib/runtime/demo/livedemo.h"
#include "lib/runtime/demo/player.h"
#include "tests/support/peers.h"

namespace drawbridge::testing {

/// The server's clock is held while the page or a person is to act, so a busy machine meets no deadline.
constexpr double testSpeed = 60;

/// What was said, one item a line: the visitor's messages, the answers and any notice.
inline QStringList spokenLines(demo::Performance& performance)
{
    QStringList lines;
    const client::Transcript& transcript = performance.client().transcript();
    for (const client::ItemId id : transcript.ids()) {
        if (const auto* said = transcript.get<client::UserMessage>(id))
            lines.append(said->message.text);
        else if (const auto* prose = transcript.get<client::Prose>(id);
                 prose && prose->role == client::Prose::Role::Answer)
            lines.append(prose->text);
        else if (const auto* notice = transcript.get<client::Notice>(id))
            lines.append("notice: " + notice->line());
    }
    return lines;
}

inline QStringList brokenRules(demo::Performance& performance)
{
    QStringList names;
    for (const lint::Finding& finding : static_cast<demo::LiveDemo&>(performance).findings())
        names.append(lint::ruleInfo(finding.rule).name);
    return names;
}

inline bool playToEnd(demo::Performance& performance)
{
    performance.pacer().setSpeed(testSpeed);
    performance.pacer().play();
    return waitFor([&] { return performance.pacer().isFinished(); }, "the end of the demo");
}

inline bool awaitPause(demo::Player& player)
{
    const auto hasPaused = [&] {
        const demo::Pacer& pacer = player.performance()->pacer();
        return pacer.isPaused() || pacer.isFinished();
    };
    return waitFor(hasPaused, "the pause after a step");
}

inline bool stepTimes(demo::Player& player, int count)
{
    for (int step = 0; step < count; ++step) {
        player.step();
        if (!awaitPause(player))
            return false;
    }
    return true;
}

} // namespace drawbridge::testing
