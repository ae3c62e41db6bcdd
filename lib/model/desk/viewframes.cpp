#include "lib/model/desk/viewframes.h"

#include "lib/base/core/reader.h"
#include "lib/model/desk/editform.h"
#include "lib/model/desk/reportview.h"
#include "lib/model/desk/teamview.h"

namespace drawbridge::operators {
namespace {

class ViewFrames
{
    DECLARE_READER_TR(ViewFrames)
};

enum class RowNews { Waiting, Changed, Ended };
constexpr auto enumNames(RowNews)
{
    using enum RowNews;
    return std::to_array<Name<RowNews>>({{Waiting, "waiting"}, {Changed, "changed"}, {Ended, "ended"}});
}

struct ListedRow {
    RowView row;
    /// The addressee has taken it, or been handed it.
    bool isMine = false;

    static void describe(auto& self, auto& field)
    {
        field.always("row", self.row);
        field.optional("mine", self.isMine);
    }
};

struct RowFrame {
    static constexpr auto type = "row";
    RowNews news = RowNews::Waiting;
    ListedRow listed;

    static void describe(auto& self, auto& field)
    {
        field.always("news", self.news);
        ListedRow::describe(self.listed, field);
    }
};

struct RowsFrame {
    static constexpr auto type = "rows";
    QList<ListedRow> rows;

    static void describe(auto& self, auto& field) { field.always("rows", self.rows); }
};

struct ViewersViewFrame {
    static constexpr auto type = "viewers_view";
    QString key;
    QString words;
    std::optional<Status> mark;

    static void describe(auto& self, auto& field)
    {
        field.always("approval_key", self.key);
        field.always("words", self.words);
        field.optional("mark", self.mark);
    }
};

struct FailureRowsFrame {
    static constexpr auto type = "failure_rows";
    QList<RowView> rows;
    QString heading;

    static void describe(auto& self, auto& field)
    {
        field.always("rows", self.rows);
        field.always("heading", self.heading);
    }
};

struct HistoryRowsFrame {
    static constexpr auto type = "history_rows";
    qint64 id = 0;
    QList<RowView> rows;
    qint64 next = 0;
    std::optional<qint64> total;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        field.always("rows", self.rows);
        field.optional("next", self.next);
        field.optional("total", self.total);
    }
};

struct LineView {
    LineKind kind = LineKind::Visitor;
    qint64 time = 0;
    /// Only a note has one. The request's view names the visitor and the agent.
    QString speaker;
    Revealed text;
    /// In place of the text, for a tool.
    std::optional<Status> tool;

    static void describe(auto& self, auto& field)
    {
        field.always("kind", self.kind);
        field.always("time", self.time);
        field.optional("speaker", self.speaker);
        field.always("text", self.text);
        field.optional("tool", self.tool);
    }
};

struct ConversationViewFrame {
    static constexpr auto type = "conversation_view";
    qint64 id = 0;
    QList<LineView> lines;
    bool hasEarlier = false;
    bool visitorConnected = false;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        field.always("lines", self.lines);
        field.always("has_earlier", self.hasEarlier);
        field.always("visitor_connected", self.visitorConnected);
    }
};

struct ReportViewFrame {
    static constexpr auto type = "report_view";
    qint64 id = 0;
    ReportView view;
    QString usualSum;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        ReportView::describe(self.view, field);
        field.always("usual_sum", self.usualSum);
    }
};

/// What only a request that waits has.
struct WaitingState {
    Powers may;
    /// These two go back with a decision.
    int seen = 0;
    int revision = 0;
    bool needsSeveralApprovals = false;
    TeamView team;
    QString ifNobodyDecides;

    static void describe(auto& self, auto& field)
    {
        field.always("may", self.may);
        field.always("seen", self.seen);
        field.always("revision", self.revision);
        field.always("several_approvals", self.needsSeveralApprovals);
        field.always("team", self.team);
        field.always("if_nobody_decides", self.ifNobodyDecides);
    }
};

struct RequestViewFrame {
    static constexpr auto type = "request_view";
    qint64 id = 0;
    RequestView view;
    QString conversation;
    QString agent;
    std::optional<WaitingState> waiting;
    bool isUnseenFailure = false;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        RequestView::describe(self.view, field);
        field.always("conversation", self.conversation);
        field.always("agent", self.agent);
        field.optional("waiting", self.waiting);
        field.optional("unseen_failure", self.isUnseenFailure);
    }
};

struct EditViewFrame {
    static constexpr auto type = "edit_view";
    qint64 id = 0;
    QList<EditField> fields;
    bool isWritten = false;
    Revealed changes;
    QString problem;
    /// As text, because a browser's JSON would round long numbers and reorder keys.
    QString args;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        field.optional("fields", self.fields);
        field.always("written", self.isWritten);
        field.always("changes", self.changes);
        field.always("problem", self.problem);
        field.optional("args", self.args);
    }
};

struct HandoverFormFrame {
    static constexpr auto type = "handover_form";
    qint64 id = 0;
    HandoverForm form;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        HandoverForm::describe(self.form, field);
    }
};

template <class Frame>
QByteArray frameBytes(Frame frame)
{
    return encode(std::variant<Frame>(std::move(frame))).compact();
}

ListedRow listedRow(const Request& request, const QString& me)
{
    return {waitingRow(request, me), request.assignee == me};
}

QList<RowView> endedRows(const QList<AuditRecord>& records)
{
    QList<RowView> rows;
    for (const AuditRecord& record : records)
        rows.append(endedRow(record));
    return rows;
}

LineView lineView(const TranscriptLine& line)
{
    LineView view{line.kind, line.time};
    if (line.kind == LineKind::ToolSucceeded || line.kind == LineKind::ToolFailed)
        view.tool = toolLineInWords(line);
    else
        view.text = {line.text.trimmed()};
    if (line.kind == LineKind::Operator)
        view.speaker = speakerOf(line, {});
    return view;
}

/// Visits a ServerFrame, and gives what stands in its place.
struct AsView {
    const QString& me;

    QByteArray operator()(const auto& frame) const { return serialize(ServerFrame(frame)); }

    // A RequestChanged comes with each of these two.
    QByteArray operator()(const VisitorWrote&) const { return {}; }
    QByteArray operator()(const ApproverChanged&) const { return {}; }

    QByteArray operator()(const Welcome& welcome) const
    {
        Json frame = encode(ServerFrame(welcome));
        frame.set("saved_reasons", encode(savedReasonsIn(welcome)));
        frame.set("missed_ending", encode(endingOf(std::nullopt)));
        return frame.compact();
    }
    QByteArray operator()(const RequestWaiting& news) const
    {
        return frameBytes(RowFrame{RowNews::Waiting, listedRow(news.request, me)});
    }
    QByteArray operator()(const RequestChanged& news) const
    {
        return frameBytes(RowFrame{RowNews::Changed, listedRow(news.request, me)});
    }
    QByteArray operator()(const Ended& news) const
    {
        return frameBytes(RowFrame{RowNews::Ended, ListedRow{endedRow(news.record)}});
    }
    QByteArray operator()(const Viewers& news) const
    {
        return frameBytes(ViewersViewFrame{news.key, viewersInWords(news.names, me), viewersMark(news.names, me)});
    }
    QByteArray operator()(const Failures& failures) const
    {
        return frameBytes(FailureRowsFrame{endedRows(failures.records), failuresInWords(failures.total)});
    }
    QByteArray operator()(const History& reply) const
    {
        const AuditPage& page = reply.page;
        return frameBytes(HistoryRowsFrame{reply.id, endedRows(page.records), page.next, page.total});
    }
    QByteArray operator()(const ReportReply& reply) const
    {
        return frameBytes(ReportViewFrame{reply.id, reportView(reply.report), usualSum(reply.report)});
    }
    QByteArray operator()(const ConversationReply& reply) const
    {
        const TranscriptTail& transcript = reply.transcript;
        ConversationViewFrame frame{reply.id, {}, transcript.hasEarlier, transcript.visitorConnected};
        for (const TranscriptLine& line : transcript.lines)
            frame.lines.append(lineView(line));
        return frameBytes(frame);
    }
};

RequestViewFrame requestViewFrame(const ReadView& question, const Request& request, RequestView view)
{
    if (question.isWritten) {
        for (HeadedValues& each : view.values)
            each.values = writtenView(each.args);
    }
    return {question.id, std::move(view), request.conversation.id, agentName(request.conversation)};
}

QByteArray refusalOf(const ReviewEdit& question, const QString& reason)
{
    return serialize(ServerFrame(ErrorFrame{ErrorCode::BadRequest, reason, question.id}));
}

} // namespace

QByteArray serializeFor(const Addressee& addressee, const ServerFrame& frame)
{
    if (!addressee.takesViews())
        return serialize(frame);
    const ReaderLanguage language(addressee.language);
    return std::visit(AsView{addressee.name}, frame);
}

QByteArray serializeRowsFor(const Addressee& addressee, const QList<const Request*>& requests)
{
    const ReaderLanguage language(addressee.language);
    RowsFrame frame;
    for (const Request* request : requests)
        frame.rows.append(listedRow(*request, addressee.name));
    return frameBytes(std::move(frame));
}

QByteArray answerFor(const Addressee& addressee, const ReadView& question, const Request& request, const Powers& may)
{
    const ReaderLanguage language(addressee.language);
    RequestViewFrame frame = requestViewFrame(question, request, waitingView(request, may, addressee.name));
    frame.waiting = WaitingState{.may = may,
                                 .seen = request.unread.count,
                                 .revision = request.revision,
                                 .needsSeveralApprovals = request.approvalsNeeded > 1,
                                 .team = teamView(request, may, addressee.name),
                                 .ifNobodyDecides = ifNobodyDecides()};
    return frameBytes(std::move(frame));
}

QByteArray answerFor(const Addressee& addressee, const ReadView& question, const AuditRecord& record)
{
    const ReaderLanguage language(addressee.language);
    RequestViewFrame frame = requestViewFrame(question, record.request, endedView(record));
    frame.isUnseenFailure = record.isUnseenFailure();
    return frameBytes(std::move(frame));
}

QByteArray answerFor(const Addressee& addressee, const ReviewEdit& question, const Request& request)
{
    const ReaderLanguage language(addressee.language);
    if (question.revision != request.revision)
        return refusalOf(question, ViewFrames::tr("A colleague has changed the values. Read them again."));
    if (question.switches.size() > ReviewEdit::mostSwitches)
        return refusalOf(question, ViewFrames::tr("The form was switched too often. Go back, and press Edit again."));

    EditForm form(request.call.args, foreignSchema(request.schema));
    for (const QStringList& typed : question.switches) {
        if (!form.setWritten(!form.isWritten(), typed))
            return refusalOf(question, form.review(typed).problem);
    }
    const EditReview review = form.review(question.typed.value_or(QStringList()));
    EditViewFrame frame{question.id, {}, form.isWritten(), review.changes, review.problem};
    if (!question.typed)
        frame.fields = form.fields();
    if (review.args)
        frame.args = QString::fromUtf8(review.args->compact());
    return frameBytes(std::move(frame));
}

QByteArray answerFor(const Addressee& addressee, const ReadHandoverForm& question, const Request& request,
                     const Team& team)
{
    const ReaderLanguage language(addressee.language);
    return frameBytes(HandoverFormFrame{question.id, handoverForm(question.kind, request, team, addressee.name)});
}

} // namespace drawbridge::operators
