#include "lib/runtime/demo/stage.h"

namespace drawbridge::demo {

void Stage::setCaption(const QString& caption)
{
    if (m_isOffScript)
        return;
    m_caption = caption;
    emit captionChanged();
}

void Stage::setPrompt(Prompt prompt)
{
    m_prompt = std::move(prompt);
    emit captionChanged();
}

void Stage::leaveScript()
{
    m_isOffScript = true;
    m_caption.clear();
    emit captionChanged();
}

void Stage::setPointer(Pointer pointer)
{
    m_pointer = std::move(pointer);
    emit pointerChanged();
}

void Stage::setReview(std::optional<Review> review)
{
    m_review = std::move(review);
    emit reviewChanged();
}

void Stage::setFinding(std::optional<lint::Finding> finding)
{
    m_finding = std::move(finding);
    if (m_finding)
        m_sequence.markTroubled(m_finding->entry);
    emit findingChanged();
}

} // namespace drawbridge::demo
