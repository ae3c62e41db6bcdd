#include "lib/protocol/operators/textsearch.h"

#include "lib/base/text/characters.h"
#include "lib/protocol/credentials.h"

#include <QRegularExpression>
#include <cstring>

namespace drawbridge {
namespace {

constexpr qsizetype longestSearch = 2000;

QByteArray foldedForSearch(const QString& text)
{
    // This takes a letter apart from its accents, and makes full-width and other variant forms plain.
    const QList<uint> characters = text.normalized(QString::NormalizationForm_KD).toCaseFolded().toUcs4();
    std::u32string folded;
    folded.reserve(size_t(characters.size()));
    for (const char32_t character : characters) {
        const bool isAccent = character >= 0x300 && character <= 0x36F;
        if (QChar::isSpace(character))
            folded += U' ';
        else if (character == U'đ')
            folded += U'd';
        else if (character == U'’' || character == U'ʼ')
            folded += U'\'';
        else if (!isAccent && !isHiddenCharacter(character))
            folded += character;
    }
    return QString::fromStdU32String(folded).toUtf8();
}

class SearchableLines
{
public:
    void add(const QString& text)
    {
        if (text.isEmpty() || text == credentials::maskedText || m_added.contains(text))
            return;
        m_added.insert(text);
        m_text += foldedForSearch(text) + '\n';
    }

    void addValuesOf(const Json& value)
    {
        if (value.isString() || value.isNumber())
            add(value.text());
        for (const Json& item : value.items())
            addValuesOf(item);
        for (const Json::Member& member : value.members())
            addValuesOf(member.value);
    }

    void addRequest(const ApprovalRequest& request)
    {
        add(request.title);
        for (const QString& title : request.titles)
            add(title);
        add(request.call.name);
        addValuesOf(request.call.args);
        addValuesOf(request.askedArgs);
        add(request.conversation.user);
        if (request.customer) {
            add(request.customer->name);
            add(request.customer->email);
            add(request.customer->id.subject);
        }
        add(request.assignee);
        for (const Agreement& agreement : request.approvedBy)
            add(agreement.by);
        for (const Handover& handover : request.handovers)
            add(handover.by);
    }

    const QByteArray& text() const { return m_text; }

private:
    QSet<QString> m_added;
    QByteArray m_text = "\n";
};

/// A desk shows 12500000 as "12,500,000" or "12.500.000", and 49.1 as "49,10". People type what they see.
QByteArrayList spellingsOfWord(const QByteArray& word)
{
    static const QRegularExpression shownNumber(
        QStringLiteral("\\A(?<whole>-?\\d{1,3}(?:[.,]\\d{3})+|-?\\d+)(?:[.,](?<fraction>\\d+))?\\z"));
    const QRegularExpressionMatch number = shownNumber.match(QString::fromUtf8(word));
    if (!number.hasMatch())
        return {word};
    const QByteArray whole = number.captured("whole").remove(u',').remove(u'.').toUtf8();
    QByteArray fraction = number.captured("fraction").toUtf8();
    QByteArrayList spellings{word};
    const auto addSpelling = [&](const QByteArray& spelling) {
        if (!spellings.contains(spelling))
            spellings.append(spelling);
    };
    addSpelling(fraction.isEmpty() ? whole : whole + '.' + fraction);
    // Without its last zeros it must be a whole value, or "49.00" would find 495.
    while (fraction.endsWith('0')) {
        fraction.chop(1);
        addSpelling('\n' + (fraction.isEmpty() ? whole : whole + '.' + fraction) + '\n');
    }
    return spellings;
}

} // namespace

QByteArray searchableText(const ApprovalRequest& request)
{
    SearchableLines lines;
    lines.addRequest(request);
    return lines.text();
}

QByteArray searchableText(const AuditRecord& record)
{
    SearchableLines lines;
    lines.addRequest(record.request);
    lines.addValuesOf(record.argsRun);
    lines.add(record.decidedBy);
    lines.add(record.stoppedBy);
    lines.add(record.message.value_or(QString()));
    return lines.text();
}

TextSearch::TextSearch(const QString& typed)
{
    const QByteArrayList words = foldedForSearch(typed.left(longestSearch)).split(' ');
    for (const QByteArray& word : words) {
        if (!word.isEmpty() && m_words.size() < maxWords)
            m_words.append(spellingsOfWord(word));
    }
}

bool TextSearch::isIn(QByteArrayView searchable) const
{
    // Several times as fast as Qt's own search, for the short words that people type.
    const auto isThere = [searchable](const QByteArray& spelling) {
        return memmem(searchable.data(), size_t(searchable.size()), spelling.data(), size_t(spelling.size()));
    };
    return std::ranges::all_of(m_words, [&](const auto& spellings) { return std::ranges::any_of(spellings, isThere); });
}

} // namespace drawbridge
