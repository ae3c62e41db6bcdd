#pragma once

#include "lib/trace/filter/filter.h"

#include <QLineEdit>
#include <QTimer>

namespace drawbridge::ui {

/// A field for a filter, which applies as the user types. Enter turns what was typed into chips, one a term.
class FilterBar : public QLineEdit
{
    Q_OBJECT
public:
    explicit FilterBar(QWidget* parent = nullptr);

    /// The terms of the chips, followed by what is being typed.
    QString expression() const;
    /// Shows the expression as chips. It does not emit filterChanged().
    void setExpression(const QString& expression);
    const QStringList& chips() const { return m_terms; }

signals:
    void filterChanged(const QString& expression, const drawbridge::trace::Filter& filter);
    /// Why the expression cannot be used; empty once it can.
    void problemChanged(const QString& problem);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Chip {
        QRect area;
        QString text;
        /// An index into m_terms, or -1 for the chip such as "+3" that counts the terms that do not fit.
        qsizetype term = 0;

        bool isCount() const { return term < 0; }
    };

    void showHelp();
    void setTerms(const QStringList& terms, const QString& typed);
    void layOutChips();
    const Chip* chipAt(const QPoint& position) const;
    void setProblem(const QString& problem);
    /// False when the expression is not a valid filter.
    bool apply();

    QStringList m_terms;
    QList<Chip> m_chips;
    QString m_problem;
    QTimer m_typingPause;
};

} // namespace drawbridge::ui
