#include "lib/trace/index/rowtext.h"

#include "lib/trace/index/summary.h"
#include "lib/trace/inspect/workwords.h"

#include <QDateTime>

namespace drawbridge::traceindex {
namespace {

// A folded row's text comes from its first tokens, and from those close enough to be cheap to read.
constexpr int previewTokens = 80;
constexpr int previewReach = 20'000;

std::tuple<Tone, lint::Severity, bool> gravityOf(const lint::Finding& finding)
{
    return {toneOf(finding), finding.severity(), finding.rule != lint::Rule::UnusualShape};
}

} // namespace

Tone toneOf(const lint::Finding& finding)
{
    const bool error = finding.severity() == lint::Severity::Error && finding.rule != lint::Rule::LateReply;
    return error ? Tone::Error : Tone::Warning;
}

Tone toneOf(const lint::AgentWork& work)
{
    if (work.ending == lint::AgentWork::Ending::Sound)
        return Tone::Plain;
    return work.ending == lint::AgentWork::Ending::Failed ? Tone::Error : Tone::Warning;
}

QString clockText(qint64 time, bool withMilliseconds)
{
    return QDateTime::fromMSecsSinceEpoch(time / 1000)
        .time()
        .toString(withMilliseconds ? Qt::ISODateWithMs : Qt::ISODate);
}

RowText RowTextReader::line(const Snapshot& snapshot, int index)
{
    const Catalog& catalog = snapshot.catalog;
    const Row& row = snapshot.rows[index];
    const Stretch& stretch = catalog.stretchOf(row.first);
    const Content& read = content(snapshot, row);
    RowText line{
        .time = clockText(read.time, true), .type = read.type, .mark = markText(stretch.mark), .summary = read.summary};

    if (stretch.isFrame())
        line.number = QString::number(catalog.analysis.frameNumber(row.first));
    if (row.last != row.first) {
        const QString range = line.number + u'–' + QString::number(catalog.analysis.frameNumber(row.last));
        line.number = range.size() <= RowText::longestRange ? range : line.number + u'…';
    }
    if (stretch.facts.latency != none)
        line.latency = lint::durationText(stretch.facts.latency);
    if (const lint::Exchange* exchange = catalog.exchangeOf(row.first)) {
        line.tag = oneLine(exchange->reqId);
        if (exchange->request == row.first && exchange->isLate())
            line.summary = tr("%1 · no reply within %2").arg(line.summary, lint::durationText(exchange->deadline));
    }
    if (const lint::AgentWork* work = stretch.isSpan() ? catalog.analysis.workAt(row.first) : nullptr) {
        line.tone = toneOf(*work);
        if (line.tone != Tone::Plain)
            line.finding = std::exchange(line.summary, {});
    }
    if (stretch.facts.turn != none) {
        const lint::TurnSpan& turn = catalog.analysis.turns[stretch.facts.turn];
        QStringList parts{inspect::turnFigures(turn), line.summary};
        parts.removeAll(QString());
        if (turn.lastEntry == row.first && turn.state == lint::TurnSpan::State::Done)
            line.summary = parts.join(" · ");
    }
    const std::span<const lint::Finding> findings = catalog.analysis.findingsOf(row.first);
    if (findings.empty())
        return line;
    const lint::Finding& gravest = *std::ranges::max_element(findings, {}, gravityOf);
    line.tone = toneOf(gravest);
    line.finding = oneLine(gravest.message);
    // A finding takes the summary's place, but an error's own words, or what a foreign frame says, matter more.
    const bool hidesError = stretch.facts.type == FrameType::Error && gravest.rule != lint::Rule::ErrorAnswer;
    if (!line.summary.isEmpty() && (hidesError || gravest.rule == lint::Rule::UnusualShape))
        line.finding = line.summary + " · " + line.finding;
    return line;
}

Result<trace::Entry> RowTextReader::entry(const Snapshot& snapshot, int number)
{
    const Result<trace::Recording*> recording = m_recording.reach(snapshot.source(), number + 1);
    if (!recording)
        return recording.error();
    return (*recording)->at(number);
}

const RowTextReader::Content& RowTextReader::content(const Snapshot& snapshot, const Row& row)
{
    if (m_source != snapshot.source() || m_dialect != snapshot.dialect) {
        m_dialect = snapshot.dialect;
        m_source = snapshot.source();
        m_contents.clear();
    }
    const std::pair key(row.first, qMin(row.count, previewTokens + 1));
    if (const Content* known = m_contents.object(key))
        return *known;

    auto* made = new Content;
    m_contents.insert(key, made);
    const Result<trace::Entry> first = entry(snapshot, row.first);
    if (!first) {
        made->summary = first.error().message;
        return *made;
    }
    *made = {first->time, typeLabel(*first),
             summarize(*first, snapshot.catalog.stretchOf(row.first).facts.type, m_dialect.get())};
    if (row.count > 1)
        made->summary = runText(snapshot, row);
    return *made;
}

QString RowTextReader::runText(const Snapshot& snapshot, const Row& row)
{
    const Catalog& catalog = snapshot.catalog;
    const int stretch = catalog.stretchNumbers[row.first];
    const int reach = qMin(row.last, row.first + previewReach);
    QString text;
    QStringList others;
    int taken = 0;
    for (int number = row.first; number <= reach && taken < previewTokens && text.size() < summaryLength; ++number) {
        if (catalog.stretchNumbers[number] != stretch)
            continue;
        const Result<trace::Entry> token = entry(snapshot, number);
        if (!token)
            break;
        ++taken;
        text += streamedText(*token, m_dialect.get());
        // Some deltas carry a status, and no text.
        if (text.isEmpty())
            others.append(summarize(*token, catalog.stretches[stretch].facts.type, m_dialect.get()));
    }
    return text.isEmpty() ? oneLine(others.join(" → ")) : quotedLine(taken < row.count ? text + u'…' : text);
}

QString RowTextReader::markText(trace::Mark mark)
{
    switch (mark) {
    case trace::Mark::Delayed:
        return tr("delayed");
    case trace::Mark::Dropped:
        return tr("dropped");
    case trace::Mark::Duplicated:
        return tr("duplicate");
    case trace::Mark::Cut:
        return tr("cut");
    case trace::Mark::Held:
        return tr("held");
    case trace::Mark::Replaced:
        return tr("replaced");
    case trace::Mark::Edited:
        return tr("edited");
    case trace::Mark::Injected:
        return tr("injected");
    case trace::Mark::Answered:
        return tr("answered by a fault");
    case trace::Mark::None:
        break;
    }
    return {};
}

} // namespace drawbridge::traceindex
