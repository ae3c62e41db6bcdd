#include "lib/server/metrics/families.h"

#include <QLocale>

namespace drawbridge::metrics {
namespace {

constexpr char namePrefix[] = "drawbridge_";

template <class Series>
Series& seriesFor(std::map<QStringList, Series>& all, QStringList values)
{
    for (QString& value : values)
        value.truncate(longestLabelValue);
    if (all.size() >= mostSeries && !all.contains(values))
        values.fill("other");
    return all[values];
}

QByteArray digitsOf(double value)
{
    return QByteArray::number(value, 'f', QLocale::FloatingPointShortest);
}

QByteArray heading(const Family& family, const char* type)
{
    const QByteArray name = namePrefix + family.name;
    return "# HELP " + name + ' ' + family.help + "\n# TYPE " + name + ' ' + type + '\n';
}

QByteArray sample(const QByteArray& name, const QByteArrayList& labels, const QStringList& values, double value)
{
    QByteArrayList pairs;
    for (qsizetype index = 0; index < labels.size(); ++index) {
        const QByteArray escaped =
            values[index].toUtf8().replace('\\', R"(\\)").replace('"', R"(\")").replace('\n', R"(\n)");
        pairs.append(labels[index] + "=\"" + escaped + '"');
    }
    const QByteArray selector = pairs.isEmpty() ? QByteArray() : '{' + pairs.join(',') + '}';
    return namePrefix + name + selector + ' ' + digitsOf(value) + '\n';
}

} // namespace

void Counter::add(const QStringList& values, qint64 amount)
{
    seriesFor(m_series, values) += double(amount);
}

QByteArray Counter::text() const
{
    QByteArray text = heading(m_family, "counter");
    for (const auto& [values, count] : m_series)
        text += sample(m_family.name, m_family.labels, values, count);
    return text;
}

Histogram::Histogram(Family family, QList<double> bounds) : m_family(std::move(family)), m_bounds(std::move(bounds)) {}

void Histogram::observe(const QStringList& values, Millis duration)
{
    // The system's time may have been set back meanwhile.
    duration = std::max(duration, Millis(0));
    Series& series = seriesFor(m_series, values);
    series.within.resize(m_bounds.size());
    for (qsizetype index = 0; index < m_bounds.size(); ++index) {
        if (double(duration.count()) / 1000 <= m_bounds[index])
            ++series.within[index];
    }
    ++series.count;
    series.sum += duration;
}

QByteArray Histogram::text() const
{
    QByteArray text = heading(m_family, "histogram");
    const QByteArrayList bucketLabels = m_family.labels + QByteArrayList{"le"};
    for (const auto& entry : m_series) {
        const QStringList& values = entry.first;
        const Series& series = entry.second;
        const auto bucket = [&](const QString& bound, qint64 count) {
            return sample(m_family.name + "_bucket", bucketLabels, values + QStringList{bound}, double(count));
        };
        for (qsizetype index = 0; index < m_bounds.size(); ++index)
            text += bucket(QString::fromLatin1(digitsOf(m_bounds[index])), series.within[index]);
        text += bucket("+Inf", series.count);
        text += sample(m_family.name + "_sum", m_family.labels, values, double(series.sum.count()) / 1000);
        text += sample(m_family.name + "_count", m_family.labels, values, double(series.count));
    }
    return text;
}

QByteArray gaugeText(const Family& family, double value)
{
    return heading(family, "gauge") + sample(family.name, {}, {}, value);
}

} // namespace drawbridge::metrics
