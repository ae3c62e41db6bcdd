#include "lib/runtime/demo/recordedtalk.h"

#include "lib/base/files/yamlfile.h"
#include "lib/trace/extract/extract.h"
#include "lib/trace/inspect/analysed.h"
#include "lib/trace/masking/remasking.h"
#include "lib/trace/recording/recording.h"

#include <QCoreApplication>
#include <QUrl>

namespace drawbridge::demo {
namespace {

struct TalkWords {
    Q_DECLARE_TR_FUNCTIONS(RecordedTalk)
};

/// Gives each connection a talk, and joins one that carries on a conversation to the talk where that began.
class Sorter
{
public:
    void add(qint64 number, const trace::Entry& entry, const lint::Facts& facts)
    {
        if (!m_talkOfConnection.contains(entry.connection)) {
            m_talkOfConnection.insert(entry.connection, m_talks.size());
            m_talks.emplaceBack();
        }
        qsizetype& index = m_talkOfConnection[entry.connection];
        if (facts.conversation != lint::none) {
            const qsizetype began = m_talkOfConversation.value(facts.conversation, index);
            m_talkOfConversation.insert(facts.conversation, began);
            if (began != index && !m_placed.contains(entry.connection))
                m_talks[began].moments.append(std::exchange(m_talks[std::exchange(index, began)].moments, {}));
            m_placed.insert(entry.connection);
        }
        if (entry.isFrame() || entry.kind == trace::EntryKind::Close)
            m_talks[index].moments.append({number, facts.type});
        if (facts.protocol)
            m_talks[index].protocol = facts.protocol;
    }

    QList<RecordedTalk> take()
    {
        for (RecordedTalk& talk : m_talks) {
            std::ranges::sort(talk.moments, {}, &RecordedTalk::Moment::entry);
            talk.messageCount = int(std::ranges::count_if(talk.moments, isVisitorMessage, &RecordedTalk::Moment::type));
        }
        // A socket that only greeted or asked for teasers is of interest when there is nothing else.
        const bool anySpoke = std::ranges::any_of(m_talks, &RecordedTalk::messageCount);
        m_talks.removeIf(
            [&](const RecordedTalk& talk) { return talk.moments.isEmpty() || (anySpoke && talk.messageCount == 0); });
        return m_talks.last(std::min(m_talks.size(), RecordedTalk::maxPerRecording));
    }

private:
    QList<RecordedTalk> m_talks;
    QHash<trace::ConnectionId, qsizetype> m_talkOfConnection;
    QHash<int, qsizetype> m_talkOfConversation;
    QSet<trace::ConnectionId> m_placed;
};

/// A built-in page where the talk was held on one, else the page that its first manifest describes.
page::Description pageAt(const QString& url, const RecordedTalk& talk, trace::Recording& recording,
                         const widget::Dialect& dialect)
{
    if (const auto builtIn = page::loadDescription(page::defaultPagePath); builtIn && builtIn->url == url)
        return *builtIn;
    page::Description description;
    const auto manifest = std::ranges::find(talk.moments, FrameType::PageElements, &RecordedTalk::Moment::type);
    if (manifest != talk.moments.end()) {
        const auto text = extract::extractPage(recording, talk.analysis.frameNumber(manifest->entry), dialect);
        const auto file = text ? YamlFile::parse(*text, {}) : text.error();
        if (const auto extracted = file ? file->as<page::Description>() : file.error())
            description = *extracted;
    }
    description.url = url;
    return description;
}

} // namespace

Result<QList<RecordedTalk>> readTalks(const QString& recordingPath, const widget::Dialect& dialect)
{
    const auto masking = std::make_shared<trace::Remasking>(dialect);
    const auto opened = trace::Recording::open(recordingPath, masking);
    if (!opened)
        return opened.error();
    trace::Recording& recording = **opened;
    Sorter sorter;
    const auto analysis = inspect::analyse(recording, dialect, [&](qint64 number, const lint::Facts& facts) {
        if (const Result<trace::Entry> entry = recording.at(number))
            sorter.add(number, *entry, facts);
    });
    if (!analysis)
        return analysis.error();
    QList<RecordedTalk> talks = sorter.take();
    if (talks.isEmpty())
        return Error{TalkWords::tr("The recording has no frames yet. Send a message in Debug, and play it again.")};

    QHash<QString, page::Description> pages;
    for (auto talk = talks.rbegin(); talk != talks.rend(); ++talk) {
        talk->recordingPath = recordingPath;
        talk->masking = masking;
        talk->analysis = *analysis;
        const auto first = std::ranges::find_if(talk->moments, isVisitorMessage, &RecordedTalk::Moment::type);
        const auto entry = first == talk->moments.end() ? Error() : recording.at(first->entry);
        const Result<Json> parsed = entry ? Json::parse(entry->data) : entry.error();
        const Json message = parsed ? *parsed : Json();
        constexpr qsizetype longestTitle = 60;
        const QString words = message["message"].string().left(longestTitle).simplified();
        talk->title = words.isEmpty() ? TalkWords::tr("Recording") : TalkWords::tr("Recording: “%1”").arg(words);
        // Either part of an address may hold a credential.
        const QString url = QUrl(message["page_url"].string())
                                .toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment);
        if (!pages.contains(url) && pages.size() < RecordedTalk::maxPages)
            pages.insert(url, pageAt(url, *talk, recording, dialect));
        talk->page = pages.value(url, {.url = url});
    }
    return talks;
}

} // namespace drawbridge::demo
