#pragma once

// What colleagues do with a waiting request, as a desk draws it: who has it, how it changes hands, and the note to the
// visitor. It is in the reader's language, and `me` is the name of the operator who reads it.

#include "lib/model/desk/requestview.h"

namespace drawbridge::operators {

/// A button with which the request changes hands.
struct HandoverOffer {
    HandoverKind kind = HandoverKind::Take;
    QString label;
    /// It opens a HandoverForm. Any other is sent at once.
    bool hasForm = false;

    static void describe(auto& self, auto& field)
    {
        field.always("kind", self.kind);
        field.always("label", self.label);
        field.optional("form", self.hasForm);
    }
};

struct TeamView {
    /// Who has it, or that nobody has.
    Status holder;
    QList<HandoverOffer> offers;
    /// The last handover that came with a note, which belongs above the values.
    std::optional<Happening> lastNote;
    /// The name of the box for writing to the visitor. Empty when they cannot be written to.
    QString writePrompt;

    static void describe(auto& self, auto& field)
    {
        field.always("holder", self.holder);
        field.always("offers", self.offers);
        field.optional("last_note", self.lastNote);
        field.always("write_prompt", self.writePrompt);
    }
};
TeamView teamView(const ApprovalRequest& request, const Powers& may, const QString& me);

struct Recipient {
    /// For HandOver::to.
    QString name;
    QString label;

    static void describe(auto& self, auto& field)
    {
        field.always("name", self.name);
        field.always("label", self.label);
    }
};

struct HandoverForm {
    /// What the handover does, or why there is nobody to choose.
    QString prompt;
    QString recipientLabel;
    /// Of colleagues, those at a desk come first.
    QList<Recipient> recipients;
    QString noteLabel;
    QString confirm;

    static void describe(auto& self, auto& field)
    {
        field.always("prompt", self.prompt);
        field.always("recipient_label", self.recipientLabel);
        field.always("recipients", self.recipients);
        field.always("note_label", self.noteLabel);
        field.always("confirm", self.confirm);
    }
};
/// `kind` is that of an offer which has a form.
HandoverForm handoverForm(HandoverKind kind, const ApprovalRequest& request, const Team& team, const QString& me);

/// For a row of the list: who has it open besides `me`. Nothing when nobody has.
std::optional<Status> viewersMark(QStringList names, const QString& me);
/// The heading of the failed calls that nobody has seen.
QString failuresInWords(qint64 total);

} // namespace drawbridge::operators
