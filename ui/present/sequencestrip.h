#pragma once

#include "lib/runtime/demo/sequence.h"
#include "ui/present/scale.h"

#include <QWidget>

namespace drawbridge::ui {

/// The latest frames as arrows between client and server. The newest is marked, and those to come are dashed.
class SequenceStrip : public QWidget
{
    Q_OBJECT
public:
    SequenceStrip(const demo::Sequence& sequence, QString clientName, Scale scale, QWidget* parent = nullptr);

    /// What it says until the first frame comes.
    void setPlaceholder(const QString& text) { m_placeholder = text; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    enum class Tense { Past, Present, Future };

    static Color arrowColor(const demo::Arrow& arrow, Tense tense);
    static Color nameColor(const demo::Arrow& arrow, Tense tense);
    QFont nameFont(Tense tense) const;
    int widthOf(const demo::Arrow& arrow) const;
    int railOf(trace::Side side) const;
    void paintArrow(QPainter& painter, const demo::Arrow& arrow, int left, Tense tense) const;

    const demo::Sequence& m_sequence;
    QString m_clientName;
    QString m_placeholder;
    Scale m_scale;
};

} // namespace drawbridge::ui
