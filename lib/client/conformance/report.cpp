#include "lib/client/conformance/report.h"

#include "lib/base/files/safesave.h"

#include <QXmlStreamWriter>

namespace drawbridge::conformance {
namespace {

constexpr qsizetype maxDetailCharacters = 400;

void writeTestCase(QXmlStreamWriter& xml, const QString& suite, const CheckResult& outcome)
{
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", suite);
    xml.writeAttribute("name", outcome.name);
    if (outcome.verdict == Grade::Warned) {
        xml.writeTextElement("system-out", outcome.details.join('\n'));
    } else if (outcome.verdict != Grade::Passed) {
        const bool failed = outcome.verdict == Grade::Failed;
        xml.writeStartElement(failed ? "failure" : "skipped");
        xml.writeAttribute("message", failed ? outcome.demand : verdictName(outcome.verdict));
        xml.writeCharacters(outcome.details.join('\n'));
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

QStringList linesOf(const CheckResult& outcome)
{
    QStringList lines{verdictName(outcome.verdict).leftJustified(14) + ' ' + outcome.name.leftJustified(24) + ' ' +
                      outcome.demand};
    for (const QString& detail : outcome.details)
        lines.append(QString(17, ' ') + detail);
    return lines;
}

} // namespace

QString verdictName(Grade verdict)
{
    switch (verdict) {
    case Grade::Passed:
        return Report::tr("passed");
    case Grade::Failed:
        return Report::tr("FAILED");
    case Grade::Warned:
        return Report::tr("warning");
    case Grade::NotExercised:
        return Report::tr("not exercised");
    case Grade::Ignored:
        break;
    }
    return Report::tr("ignored");
}

void CheckResult::note(const QString& detail)
{
    if (details.size() == maxDetails)
        details.append(Report::tr("There are more like these."));
    if (detail.isEmpty() || details.size() > maxDetails)
        return;
    QString shown;
    for (const char32_t character : detail.left(maxDetailCharacters).toUcs4()) {
        if (QChar::isPrint(character))
            shown += QChar::fromUcs4(character);
        else
            shown += QChar(QChar::ReplacementCharacter);
    }
    if (detail.size() > maxDetailCharacters)
        shown += u'…';
    if (!details.contains(shown))
        details.append(shown);
}

qsizetype Report::count(Grade verdict) const
{
    return std::ranges::count(outcomes, verdict, &CheckResult::verdict);
}

QString Report::summary() const
{
    return tr("Passed: %1. Failed: %2. Warnings: %3. Not exercised: %4.")
        .arg(count(Grade::Passed))
        .arg(count(Grade::Failed))
        .arg(count(Grade::Warned))
        .arg(count(Grade::NotExercised));
}

QString Report::text() const
{
    QStringList lines;
    for (const CheckResult& outcome : outcomes)
        lines += linesOf(outcome);
    lines << QString() << summary();
    if (!trace.isEmpty())
        lines.append(tr("The trace is in %1").arg(trace));
    return lines.join('\n');
}

QString Report::failuresText() const
{
    QStringList lines;
    for (const CheckResult& outcome : outcomes) {
        if (outcome.verdict == Grade::Failed)
            lines += linesOf(outcome);
    }
    if (!lines.isEmpty() && !trace.isEmpty())
        lines.append(tr("The trace is in %1").arg(trace));
    return lines.join('\n');
}

Result<void> Report::saveJUnit(const QString& path) const
{
    SafeSave file(path);
    if (const Result<void> opened = file.open(); !opened)
        return opened;
    QXmlStreamWriter xml(&file.device());
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", title);
    xml.writeAttribute("tests", QString::number(outcomes.size()));
    xml.writeAttribute("failures", QString::number(count(Grade::Failed)));
    xml.writeAttribute("errors", "0");
    xml.writeAttribute("skipped", QString::number(count(Grade::NotExercised) + count(Grade::Ignored)));
    for (const CheckResult& outcome : outcomes)
        writeTestCase(xml, title, outcome);
    xml.writeEndDocument();
    return file.commit();
}

} // namespace drawbridge::conformance
