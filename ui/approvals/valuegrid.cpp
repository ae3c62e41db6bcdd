#include "ui/approvals/valuegrid.h"

#include "ui/approvals/revealedtext.h"
#include "ui/kit/surface.h"

#include <QGridLayout>

namespace drawbridge::ui {

ValueGrid::ValueGrid(const operators::ValueTable& table, const QFont& font, QWidget* parent) : QWidget(parent)
{
    constexpr int narrowestWords = 48;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(4);
    const int columnCount = int(table.columns.size());
    const auto place = [&](RevealedText* text, int line, int column) {
        if (table.columns[column].holdsNumbers)
            text->alignRight();
        grid->addWidget(text, line, column, Qt::AlignTop);
    };

    for (int column = 0; column < columnCount; ++column) {
        const operators::TableColumn& heading = table.columns[column];
        place(new RevealedText(heading.heading.text, Color::Secondary, textFont(textSize::small)), 0, column);
        // Words take the room that is left, and wrap before a number does.
        if (!heading.holdsNumbers) {
            grid->setColumnStretch(column, 1);
            grid->setColumnMinimumWidth(column, narrowestWords);
        }
    }
    for (const QList<operators::ValueCell>& cells : table.rows) {
        const int dividerLine = grid->rowCount();
        grid->addWidget(makeDivider(Qt::Horizontal), dividerLine, 0, 1, columnCount);
        for (int column = 0; column < columnCount; ++column) {
            const operators::ValueCell& cell = cells[column];
            auto* text = new RevealedText(cell.text.text, cell.isBlank ? Color::Secondary : Color::Text, font);
            text->setAccessibleName(operators::glimpse(table.columns[column].heading.text));
            place(text, dividerLine + 1, column);
        }
    }
}

} // namespace drawbridge::ui
