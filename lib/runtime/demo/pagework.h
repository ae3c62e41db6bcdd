#pragma once

#include "lib/client/simulator/responder.h"
#include "lib/runtime/demo/pacer.h"

#include <QCoreApplication>
#include <QMap>

namespace drawbridge::page {
class Batch;
}

namespace drawbridge::demo {

class Stage;

/// Answers bridge requests slowly enough to follow: the pointer goes to each element, under a caption.
class PageWork
{
    Q_DECLARE_TR_FUNCTIONS(PageWork)
public:
    PageWork(page::Page& page, Pacer& pacer, Stage& stage) : m_page(page), m_pacer(pacer), m_stage(stage) {}

    /// By a step's target, in place of the captions that would be made up.
    void setCaptions(QMap<QString, QString> captions) { m_captions = std::move(captions); }
    void take(const client::BridgeCall& call);

private:
    Cue nextStep(const client::BridgeCall& call, const std::shared_ptr<page::Batch>& batch);
    /// Acts on the page now, and cues the reply. Gives `wait`.
    Millis answerAfter(Millis wait, const client::BridgeCall& call);
    Millis readOrScroll(const client::BridgeCall& call);

    page::Page& m_page;
    Pacer& m_pacer;
    Stage& m_stage;
    QMap<QString, QString> m_captions;
};

} // namespace drawbridge::demo
