#include "ui/debug/trace/filterbar.h"

#include "ui/kit/icons.h"
#include "ui/kit/painting.h"
#include "ui/kit/theme.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace drawbridge::ui {
namespace {

constexpr int searchIconWidth = 26;
constexpr int chipPadding = 5;
constexpr int chipCrossWidth = 14;
constexpr int chipGap = 4;
/// What chips leave free, for typing and for the help button.
constexpr int typingRoom = 76;

} // namespace

FilterBar::FilterBar(QWidget* parent) : QLineEdit(parent)
{
    setAccessibleName(tr("Filter"));
    setPlaceholderText(tr("Filter"));
    setFont(textFont(textSize::small));
    setFixedHeight(24);
    setMinimumWidth(200);
    setMouseTracking(true);
    QAction* help = addAction(icon("info"), TrailingPosition);
    help->setText(tr("Filter terms (Down)"));
    connect(help, &QAction::triggered, this, &FilterBar::showHelp);

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(250);
    m_typingPause.callOnTimeout(this, &FilterBar::apply);
    connect(this, &QLineEdit::textEdited, &m_typingPause, qOverload<>(&QTimer::start));
    layOutChips();
}

QString FilterBar::expression() const
{
    return (m_terms + QStringList(text())).join(' ').trimmed();
}

void FilterBar::setExpression(const QString& expression)
{
    m_typingPause.stop();
    setTerms(trace::Filter::split(expression), {});
    setProblem({});
}

void FilterBar::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    const bool wrong = !m_problem.isEmpty();
    if (wrong)
        paintBox(painter, rect(), Qt::transparent, color(Color::Error));
    paintIcon(painter, {0, 0, searchIconWidth, height()}, wrong ? "error" : "search",
              color(wrong ? Color::Error : Color::Secondary));
    painter.setFont(monoFont());
    for (const Chip& chip : std::as_const(m_chips)) {
        paintBox(painter, chip.area, color(Color::Raised), Qt::transparent, metric::badgeRadius);
        painter.setPen(color(Color::Text));
        painter.drawText(chip.area.adjusted(chipPadding, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine, chip.text);
        if (!chip.isCount()) {
            paintIcon(painter, chip.area.adjusted(chip.area.width() - chipCrossWidth - 2, 0, -2, 0), "close",
                      color(Color::Secondary), 10);
        }
    }
}

void FilterBar::resizeEvent(QResizeEvent* event)
{
    QLineEdit::resizeEvent(event);
    layOutChips();
}

void FilterBar::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        if (apply())
            setExpression(expression());
    } else if (key == Qt::Key_Backspace && text().isEmpty() && !m_terms.isEmpty()) {
        // The last chip becomes text again, to be edited or deleted.
        setTerms(m_terms.first(m_terms.size() - 1), m_terms.last());
        selectAll();
    } else if (key == Qt::Key_Escape && !expression().isEmpty()) {
        // The first press clears what was typed, and the next one the chips.
        setTerms(text().isEmpty() ? QStringList() : m_terms, {});
        apply();
    } else if (key == Qt::Key_Down) {
        showHelp();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void FilterBar::mousePressEvent(QMouseEvent* event)
{
    const Chip* chip = chipAt(event->pos());
    if (!chip || event->button() != Qt::LeftButton)
        return QLineEdit::mousePressEvent(event);
    if (chip->isCount()) {
        setTerms({}, expression());
        return;
    }
    // A click on the cross drops the term. A click elsewhere turns it back into text.
    QStringList terms = m_terms;
    const QString term = terms.takeAt(chip->term);
    const bool onCross = event->pos().x() >= chip->area.right() - chipCrossWidth - 2;
    setTerms(terms, onCross ? text() : (text() + ' ' + term).trimmed());
    apply();
}

void FilterBar::mouseMoveEvent(QMouseEvent* event)
{
    const bool onChip = chipAt(event->pos());
    setCursor(onChip ? Qt::PointingHandCursor : Qt::IBeamCursor);
    if (!onChip)
        QLineEdit::mouseMoveEvent(event);
}

void FilterBar::showHelp()
{
    const std::pair<const char*, QString> terms[] = {
        {"\"place order\"", tr("Text, in any letter case")},
        {"type:token,page_*", tr("Any of these types")},
        {"-type:ping,pong", tr("A minus hides what matches")},
        {"from:client", tr("Sent by the client or the server, or done by the agent")},
        {"conn:c1", tr("One connection")},
        {"conversation:7f3a", tr("A conversation or session")},
        {"latency:>100", tr("Slower than so many milliseconds")},
        {"finding:error", tr("An error, a warning, or a rule by name")},
        {"fault:dropped", tr("What a fault did")},
        {"/order-\\d+/", tr("A regular expression")},
        {".steps.0.op=fill", tr("The value of a JSON field")},
    };
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("A frame must match every term. Choose one to start from:"))->setEnabled(false);
    for (const auto& [example, meaning] : terms) {
        menu->addAction(QString("%1\t%2").arg(example, meaning), this, [this, term = QString(example)] {
            setText((text() + ' ' + term).trimmed());
            setFocus();
            m_typingPause.start();
        });
    }
    menu->popup(mapToGlobal(QPoint(0, height() + 2)));
}

void FilterBar::setTerms(const QStringList& terms, const QString& typed)
{
    setText(typed);
    m_terms = terms;
    setAccessibleDescription(m_terms.join(' '));
    layOutChips();
}

void FilterBar::layOutChips()
{
    const QFontMetrics mono(monoFont());
    const auto widthOf = [&mono](const QString& text) { return mono.horizontalAdvance(text) + 2 * chipPadding; };
    // Chips are made from the newest term backwards while there is room. The newest always gets one.
    int room = width() - searchIconWidth - typingRoom;
    m_chips.clear();
    for (qsizetype term = m_terms.size() - 1; term >= 0; --term) {
        const int countChipWidth = term > 0 ? widthOf("+9") + chipGap : 0;
        const int widestText = room - countChipWidth - chipCrossWidth;
        if (!m_chips.isEmpty() && widthOf(m_terms[term]) > widestText) {
            const QString rest = '+' + QString::number(term + 1);
            m_chips.prepend({{0, 0, widthOf(rest), 0}, rest, -1});
            break;
        }
        const QString shown = mono.elidedText(m_terms[term], Qt::ElideRight, widestText - 2 * chipPadding + 1);
        m_chips.prepend({{0, 0, widthOf(shown) + chipCrossWidth, 0}, shown, term});
        room -= m_chips.first().area.width() + chipGap;
    }
    int x = searchIconWidth;
    for (Chip& chip : m_chips) {
        chip.area = {x, 3, chip.area.width(), height() - 6};
        x += chip.area.width() + chipGap;
    }
    setTextMargins(x - 8, 0, 0, 0);
    update();
}

const FilterBar::Chip* FilterBar::chipAt(const QPoint& position) const
{
    const auto found = std::ranges::find_if(m_chips, [&](const Chip& chip) { return chip.area.contains(position); });
    return found == m_chips.end() ? nullptr : &*found;
}

void FilterBar::setProblem(const QString& problem)
{
    if (m_problem == problem)
        return;
    m_problem = problem;
    update();
    emit problemChanged(problem);
}

bool FilterBar::apply()
{
    m_typingPause.stop();
    const Result<trace::Filter> filter = trace::Filter::parse(expression());
    if (!filter) {
        setProblem(filter.error().message);
        return false;
    }
    setProblem({});
    emit filterChanged(expression(), *filter);
    return true;
}

} // namespace drawbridge::ui
