#pragma once

#include "lib/server/engine/agent.h"

#include <QHash>

namespace drawbridge::agents {

/// A prompt made ready for any model: history cut to size, page content marked as data, tools under names it accepts.
struct Briefing {
    /// About 100,000 tokens.
    static constexpr qint64 maxHistoryCharacters = 400'000;
    static constexpr qsizetype maxResultCharacters = 200'000;
    static constexpr qsizetype maxEarlierResultCharacters = 8'000;

    struct Tool {
        QString name;
        QString description;
        Json schema;
    };

    /// Fails when the conversation's earlier turns cannot be read.
    static Result<Briefing> of(const engine::Prompt& prompt);

    /// The workspace's name for a tool that the model called.
    QString toolNamed(const QString& modelName) const { return m_realNames.value(modelName, modelName); }

    QString system;
    /// Each message's attachments are images and PDFs only: the rest have become part of its text.
    QList<store::MessageRecord> messages;
    QList<Tool> tools;

private:
    Briefing(const engine::Prompt& prompt, QList<store::MessageRecord> earlier);

    QHash<QString, QString> m_realNames;
};

} // namespace drawbridge::agents
