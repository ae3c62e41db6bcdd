#pragma once

// Turns stored messages into ones that every model API accepts.

#include "lib/server/store/records.h"

#include <QSet>

namespace drawbridge::agents {

/// For the system prompt. It says what the tags around page content and files mean.
QString untrustedDataNotice();

/// Model APIs take names and ids of up to 64 letters, digits, `_` and `-`. Any other gets a stand-in, always the same.
QString acceptableName(const QString& name);
/// Nine letters and digits, which is all that Mistral's models take. The others take those too.
QString shortCallId(const QString& id);
/// `id` itself, unless it is empty or taken. Adds what it gives to `taken`.
QString claimCallId(const QString& id, QSet<QString>& taken);

/// Marks page content as data, makes text files part of the text, and cuts each of those to the given length.
void prepareForModel(store::MessageRecord& message, qsizetype mostOfAResult, qsizetype mostOfAFile);
void addScreen(store::MessageRecord& question, const QString& screen, qsizetype most);
/// Takes the place of an image or a PDF, so that the model can say that it has not seen it.
void noteRefusedFile(store::MessageRecord& message, const store::Attachment& file);
/// Gives every call an id of its own, and its result the same.
void makeCallIdsUnique(QList<store::MessageRecord>& messages);
/// Roughly how much of a model's window the message takes, in characters.
qint64 weightOf(const store::MessageRecord& message);

} // namespace drawbridge::agents
