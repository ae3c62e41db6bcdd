#pragma once

#include "ui/approvals/recordlist.h"
#include "ui/kit/surface.h"

namespace drawbridge::ui {

class HistoryModel;

/// The last few requests that ended, under the queue.
class RecentlyEnded : public Surface
{
    Q_OBJECT

public:
    explicit RecentlyEnded(operators::OperatorClient& client, QWidget* parent = nullptr);

    /// It shows as many rows as fit that height, and hides itself when it has none.
    void setRoom(int height);

signals:
    /// With 0, no record in particular.
    void historyWanted(qint64 recordId);

private:
    void fit();

    HistoryModel* m_records;
    RecordList* m_list;
    int m_room = 0;
};

} // namespace drawbridge::ui
