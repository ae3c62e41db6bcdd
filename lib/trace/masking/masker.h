#pragma once

#include "lib/protocol/dialect/sensitivewatch.h"
#include "lib/trace/entries/entry.h"
#include "lib/trace/masking/credentials.h"

#include <QHash>

namespace drawbridge::trace {

/// Replaces credentials with maskedText and leaves every other byte. It learns from what it masks, so it must see each
/// connection's entries once, in order.
class Masker
{
public:
    /// With more blocks of tools than this open on one connection, the deltas of further ones are masked whole.
    static constexpr qsizetype maxToolBlocks = 1024;

    explicit Masker(Secrets secrets) : m_secrets(secrets) {}

    void setDialect(const widget::Dialect& dialect);

    /// The data of the result lasts as long as the entry's, and until the next call.
    Entry masked(const Entry& entry);
    /// A frame as it would be masked now. Nothing is learnt from it.
    QByteArray preview(const Entry& frame) const;
    /// An edit of preview(original), with each credential that was left masked put back.
    QByteArray unmasked(const QByteArray& edited, const Entry& original) const;

private:
    /// What one connection has shown.
    struct Known {
        widget::SensitiveWatch page{widget::SensitiveWatch::Doubtful::Find};
        /// It is a request, whose page may have told of its elements by another one.
        bool mayLackElements = false;
        /// By session: how far its open tool_use or tool_result block has been read.
        QHash<QByteArray, MemberScanner> toolBlocks;
    };

    /// In the order of the text.
    QList<Secret> secretsIn(const Entry& frame, Known& known) const;
    QList<Secret> secretsWithoutLearning(const Entry& frame) const;
    void findInBridgeFrame(QByteArrayView frame, Known& known, QList<Secret>& secrets) const;
    void followBlocks(const Entry& frame, FrameType type, Known& known, QList<Secret>& secrets) const;

    Secrets m_secrets;
    widget::PageReader m_reader;
    /// The keys and paths under which a dialect has a tool's arguments and result as text.
    QByteArrayList m_toolTextPaths;
    QHash<ConnectionId, Known> m_known;
    QByteArray m_text;
};

} // namespace drawbridge::trace
