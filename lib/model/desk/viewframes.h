#pragma once

// The operator API for a client that only draws, as the web desk does. Where others are sent requests and records, it
// is sent their views, in its own language. docs/operator-api.md describes the frames.

#include "lib/protocol/operators/frames.h"

namespace drawbridge::operators {

/// The operator whom a frame is for.
struct Addressee {
    QString name;
    /// As in "uk". Empty for a client that takes requests and records as they are.
    QString language;

    bool takesViews() const { return !language.isEmpty(); }
};

/// The frame as the addressee takes it. Empty when it tells them nothing that another frame does not.
QByteArray serializeFor(const Addressee& addressee, const ServerFrame& frame);

/// A part of the queue in one frame, for an addressee who takes views. A browser is slow to take thousands of frames.
QByteArray serializeRowsFor(const Addressee& addressee, const QList<const Request*>& requests);

/// Each of these gives the frame that answers the question.
QByteArray answerFor(const Addressee& addressee, const ReadView& question, const Request& request, const Powers& may);
QByteArray answerFor(const Addressee& addressee, const ReadView& question, const AuditRecord& record);
QByteArray answerFor(const Addressee& addressee, const ReviewEdit& question, const Request& request);
QByteArray answerFor(const Addressee& addressee, const ReadHandoverForm& question, const Request& request,
                     const Team& team);

} // namespace drawbridge::operators
