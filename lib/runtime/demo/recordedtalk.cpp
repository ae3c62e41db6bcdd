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
class TalkSorter
{
public:
    void add(qint64 number, const trace::Entry& entry, const lint::Facts& facts)
    {
        if (entry.isSpan())
            return;
        if (!m_talkOfConnection.contains(entry.connection)) {
            m_talkOfConnection.insert(entry.connection, m_talks.size());
            m_talks.emplaceBack();
        }
        if (facts.conversation != lint::none)
            joinConversation(entry.connection, facts.conversation);
        const qsizetype index = m_talkOfConnection.value(entry.connection);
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
    /// Only a connection's first conversation can move it to another talk.
    void joinConversation(trace::ConnectionId connection, int conversation)
    {
        const qsizetype own = m_talkOfConnection.value(connection);
        const qsizetype began = m_talkOfConversation.value(conversation, own);
        m_talkOfConversation.insert(conversation, began);
        if (began != own && !m_hasConversation.contains(connection)) {
            m_talks[began].moments.append(m_talks[own].moments);
            m_talks[own].moments.clear();
            m_talkOfConnection.insert(connection, began);
        }
        m_hasConversation.insert(connection);
    }

    QList<RecordedTalk> m_talks;
    QHash<trace::ConnectionId, qsizetype> m_talkOfConnection;
    QHash<int, qsizetype> m_talkOfConversation;
    QSet<trace::ConnectionId> m_hasConversation;
};

/// The page that the talk's first manifest describes, or a blank one where that cannot be had.
page::Description pageOfFirstManifest(const RecordedTalk& talk, trace::Recording& recording,
                                      const widget::Dialect& dialect)
{
    const auto manifest = std::ranges::find(talk.moments, FrameType::PageElements, &RecordedTalk::Moment::type);
    if (manifest == talk.moments.end())
        return {};
    const auto text = extract::extractPage(recording, talk.analysis.frameNumber(manifest->entry), dialect);
    if (!text)
        return {};
    const Result<YamlFile> file = YamlFile::parse(*text, {});
    if (!file)
        return {};
    const Result<page::Description> description = file->as<page::Description>();
    return description ? *description : page::Description();
}

/// The built-in page if the talk was held on that, or else one that is rebuilt from the recording.
page::Description pageAt(const QString& url, const RecordedTalk& talk, trace::Recording& recording,
                         const widget::Dialect& dialect)
{
    const auto builtIn = page::loadDescription(page::defaultPagePath);
    if (builtIn && builtIn->url == url)
        return *builtIn;
    page::Description description = pageOfFirstManifest(talk, recording, dialect);
    description.url = url;
    return description;
}

/// The frame of the visitor's first message, or null.
Json firstMessageOf(const RecordedTalk& talk, trace::Recording& recording)
{
    const auto first = std::ranges::find_if(talk.moments, isVisitorMessage, &RecordedTalk::Moment::type);
    if (first == talk.moments.end())
        return {};
    const Result<trace::Entry> entry = recording.at(first->entry);
    if (!entry)
        return {};
    const Result<Json> frame = Json::parse(entry->data);
    return frame ? *frame : Json();
}

} // namespace

Result<QList<RecordedTalk>> readTalks(const QString& recordingPath, const widget::Dialect& dialect)
{
    const auto masking = std::make_shared<trace::Remasking>(dialect);
    const auto opened = trace::Recording::open(recordingPath, masking);
    if (!opened)
        return opened.error();
    trace::Recording& recording = **opened;
    TalkSorter sorter;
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
    // The newest come first, so that it is their pages that are rebuilt.
    for (auto talk = talks.rbegin(); talk != talks.rend(); ++talk) {
        talk->recordingPath = recordingPath;
        talk->masking = masking;
        talk->analysis = *analysis;
        const Json message = firstMessageOf(*talk, recording);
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
