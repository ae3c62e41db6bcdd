#pragma once

#include "lib/protocol/localtext.h"
#include "lib/runtime/demo/pacer.h"
#include "lib/runtime/demo/steprun.h"

#include <QMap>
#include <QSet>

namespace drawbridge::demo {

class Stage;

/// Answers bridge requests slowly enough to follow: the pointer goes to each element, under a caption.
class PageWork
{
public:
    using BeginRun = std::function<std::shared_ptr<StepRun>(const Json& request)>;

    PageWork(client::BridgedPage& page, BeginRun beginRun, Pacer& pacer, Stage& stage)
        : m_page(page), m_beginRun(std::move(beginRun)), m_pacer(pacer), m_stage(stage)
    {}

    /// By a step's target, in place of the captions that would be made up.
    void setCaptions(QMap<QString, LocalText> captions) { m_captions = std::move(captions); }
    void take(const client::BridgeCall& call);

private:
    Cue nextStep(const client::BridgeCall& call, const std::shared_ptr<StepRun>& run);
    /// Acts on the page now, and cues the reply. Gives `wait`.
    Millis answerAfter(Millis wait, const client::BridgeCall& call);
    Millis readOrScroll(const client::BridgeCall& call);
    QSet<QString> elementIds() const;
    void showWhatAppeared(const QSet<QString>& idsBefore);

    client::BridgedPage& m_page;
    BeginRun m_beginRun;
    Pacer& m_pacer;
    Stage& m_stage;
    QMap<QString, LocalText> m_captions;
};

} // namespace drawbridge::demo
