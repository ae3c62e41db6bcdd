#pragma once

// Figures in Prometheus's text format. A family is all the series of one name.

#include "lib/base/core/clock.h"

#include <QStringList>

namespace drawbridge::metrics {

/// Past this many series of one name, the rest are counted together, with each label "other".
constexpr size_t mostSeries = 500;
constexpr qsizetype longestLabelValue = 100;

struct Family {
    /// Without the prefix that all names share.
    QByteArray name;
    QByteArray help;
    QByteArrayList labels;
};

class Counter
{
public:
    explicit Counter(Family family) : m_family(std::move(family)) {}

    /// `values` are those of the family's labels, in their order.
    void add(const QStringList& values, qint64 amount = 1);
    QByteArray text() const;

private:
    Family m_family;
    std::map<QStringList, double> m_series;
};

/// Counts durations, and tells them in seconds.
class Histogram
{
public:
    /// `bounds` are in seconds, and rise.
    Histogram(Family family, QList<double> bounds);

    void observe(const QStringList& values, Millis duration);
    QByteArray text() const;

private:
    struct Series {
        /// For each bound, how many were no longer than it.
        QList<qint64> within;
        qint64 count = 0;
        Millis sum{0};
    };

    Family m_family;
    QList<double> m_bounds;
    std::map<QStringList, Series> m_series;
};

/// A value of this moment, with no labels.
QByteArray gaugeText(const Family& family, double value);

} // namespace drawbridge::metrics
