#include "ui/approvals/shownrequest.h"

#include "lib/model/desk/teamview.h"

namespace drawbridge::ui {

operators::RowView ShownRequest::row(const operators::OperatorClient& client) const
{
    if (record)
        return operators::endedRow(*record);
    if (ended)
        return operators::vanishedRow(request);
    const QString& me = client.operatorName();
    operators::RowView row = operators::waitingRow(request, me);
    if (const std::optional<operators::Status> viewers = operators::viewersMark(client.viewersOf(request.key), me))
        row.marks.append(*viewers);
    return row;
}

operators::RequestView ShownRequest::view(const operators::OperatorClient& client) const
{
    if (record)
        return operators::endedView(*record);
    if (ended)
        return operators::vanishedView(request);
    return operators::waitingView(request, client.powersOver(request.key), client.operatorName());
}

QString spokenRow(const operators::RowView& row, const QString& time)
{
    QStringList lines{row.title, row.values, row.customer};
    if (row.ending)
        lines.append(row.ending->words);
    for (const operators::Status& mark : row.marks)
        lines.append(mark.words);
    lines.append(time);
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace drawbridge::ui
