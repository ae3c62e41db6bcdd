#include "lib/base/files/yamltree.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QSet>
#include <sstream>
#include <unordered_map>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

namespace drawbridge {
namespace {

constexpr qint64 maxYamlValues = 1'000'000;
constexpr qint64 maxYamlText = 64 << 20;
constexpr qsizetype maxYamlDepth = 64;

/// yaml-cpp ends an unquoted text at a question mark within brackets, as in {say: Can I?}. So it is given this byte,
/// which UTF-8 never has, for each one that does not begin a key.
constexpr char hiddenQuestionMark = '\xFF';

bool canHideQuestionMarks(const QByteArray& text)
{
    return text.isValidUtf8() && !text.contains('\0');
}

QByteArray withQuestionMarksHidden(QByteArray text)
{
    char before = '\n';
    for (char& byte : text) {
        const bool mayBeginKey = std::string_view("\n-{[,").find(before) != std::string_view::npos;
        const bool isBeforeBlank = QChar::isSpace(uchar(*(&byte + 1)));
        if (byte != ' ' && byte != '\t')
            before = byte;
        if (byte == '?' && !(mayBeginKey && isBeforeBlank))
            byte = hiddenQuestionMark;
    }
    return text;
}

/// Digits after a plus or a zero stay text: they are a telephone number or a postcode far more often than not.
Json plainScalar(const QString& text)
{
    static const QRegularExpression number("^(-?)(?=\\.?[0-9])(0|[1-9][0-9]*)?(?:\\.([0-9]*))?([eE][-+]?[0-9]+)?\\z");
    static const QRegularExpression hexOrOctal("^0(?:x([0-9a-fA-F]{1,15})|o([0-7]{1,20}))\\z");
    if (text == u"true" || text == u"True" || text == u"TRUE")
        return true;
    if (text == u"false" || text == u"False" || text == u"FALSE")
        return false;
    if (const auto parts = number.match(text); parts.hasMatch()) {
        const QString whole = parts.hasCaptured(2) ? parts.captured(2) : "0";
        const QString fraction = parts.capturedLength(3) > 0 ? '.' + parts.captured(3) : QString();
        return Json::number((parts.captured(1) + whole + fraction + parts.captured(4)).toLatin1());
    }
    if (const auto parts = hexOrOctal.match(text); parts.hasMatch())
        return text.sliced(2).toLongLong(nullptr, parts.hasCaptured(1) ? 16 : 8);
    return text;
}

/// Works from the parser's events, as yaml-cpp's own tree reads `no` as false, takes a key twice, and has no limits.
/// An alias shares its anchor's value, so it costs nothing here, but it counts as a copy.
class YamlBuilder : public YAML::EventHandler
{
    Q_DECLARE_TR_FUNCTIONS(YamlFile)
public:
    explicit YamlBuilder(bool hasHiddenQuestionMarks) : m_hasHiddenQuestionMarks(hasHiddenQuestionMarks) {}

    YamlTree tree;

private:
    using Anchor = YAML::anchor_t;
    using Mark = YAML::Mark;
    using Style = YAML::EmitterStyle::value;

    /// What a value counts towards the limits.
    struct Weight {
        qint64 values = 0;
        qint64 bytes = 0;
    };
    struct Node {
        YamlTree tree;
        /// A scalar as it was written, which is what a key is.
        std::optional<QString> text;
        Weight weight;
        qsizetype depth = 0;
    };
    /// A list or a map whose end has not come yet.
    struct OpenContainer {
        bool isMap;
        bool isInBrackets;
        Anchor anchor;
        YamlPlace place;
        Weight totalBefore;
        qsizetype depth = 0;
        Json::Array items;
        Json::Object members;
        /// Of the members that have their value.
        QSet<QString> keys;

        bool wantsKey() const { return isMap && keys.size() == members.size(); }
    };

    void OnDocumentStart(const Mark& mark) override
    {
        // At a stray comma, the parser would find empty documents for ever.
        ++m_documents;
        if (m_documents > 1 && mark.pos == m_documentStart)
            throw YAML::ParserException(mark, YAML::ErrorMsg::UNKNOWN_TOKEN);
        m_documentStart = mark.pos;
    }
    void OnDocumentEnd() override {}

    void OnNull(const Mark& mark, Anchor anchor) override
    {
        // An empty further document, as after a closing "---", is no mistake.
        if (m_documents == 1)
            addLeaf({.tree = {Json(), {mark.line}}, .weight = {.values = 1}}, anchor);
    }

    void OnScalar(const Mark& mark, const std::string& tag, Anchor anchor, const std::string& scalar) override
    {
        std::string written = scalar;
        if (m_hasHiddenQuestionMarks)
            std::ranges::replace(written, hiddenQuestionMark, '?');
        if (!QByteArrayView(written).isValidUtf8())
            refuse(mark.line, tr("this text is not UTF-8; save the file as UTF-8"));
        const QString text = textFromUtf8(written);
        const bool isUnquoted = tag == "?";
        if (isUnquoted && isAJsonComment(text))
            refuse(mark.line,
                   tr("a comment begins with # here; remove this one, or put it in quotes if it is a value"));
        m_followsQuotedText = !isUnquoted;
        const Json value = isUnquoted ? plainScalar(text) : Json(text);
        const Weight weight{.values = 1, .bytes = qint64(written.size())};
        addLeaf({.tree = {value, {mark.line}}, .text = text, .weight = weight}, anchor);
    }

    /// VS Code's JSON may have comments. Between brackets, YAML would take one for text, with the value after it.
    bool isAJsonComment(const QString& unquoted) const
    {
        const bool isBetweenBrackets = !m_open.empty() && m_open.back().isInBrackets;
        const bool beginsLikeOne = unquoted.startsWith(u"//") || unquoted.startsWith(u"/*");
        // A path such as //nas/share stays a value, unless it stands among quoted ones.
        const bool isAmongJson = m_followsQuotedText || unquoted.contains('"');
        return isBetweenBrackets && beginsLikeOne && (isAmongJson || unquoted.indexOf(' ') == 2);
    }

    void OnAlias(const Mark& mark, Anchor anchor) override
    {
        const auto found = m_anchored.find(anchor);
        if (found == m_anchored.end())
            refuse(mark.line, tr("this alias stands inside its own anchor"));
        Node copy = found->second;
        copy.tree.place.line = mark.line;
        addLeaf(std::move(copy), YAML::NullAnchor);
    }

    void OnSequenceStart(const Mark& mark, const std::string&, Anchor anchor, Style style) override
    {
        open(false, mark.line, anchor, style);
    }
    void OnMapStart(const Mark& mark, const std::string&, Anchor anchor, Style style) override
    {
        open(true, mark.line, anchor, style);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

    [[noreturn]] static void refuse(int line, const QString& problem) { throw YamlMistake{line, problem, false}; }

    void admit(int line, Weight weight, qsizetype depth)
    {
        if (m_documents > 1)
            refuse(line, tr("a second document starts here"));
        if (std::ssize(m_open) + depth > maxYamlDepth)
            refuse(line, tr("nested more than 64 deep"));
        const bool isKey = !m_open.empty() && m_open.back().wantsKey();
        if (!isKey)
            m_total.values += weight.values;
        m_total.bytes += weight.bytes;
        if (m_total.values > maxYamlValues || m_total.bytes > maxYamlText)
            refuse(line, tr("with its aliases expanded, the file has more than a million values or 64 MiB of text"));
    }

    void addLeaf(Node node, Anchor anchor)
    {
        admit(node.tree.place.line, node.weight, node.depth);
        attach(std::move(node), anchor);
    }

    void open(bool isMap, int line, Anchor anchor, Style style)
    {
        const Weight before = m_total;
        admit(line, {1, 0}, 0);
        m_open.push_back({isMap, style == YAML::EmitterStyle::Flow, anchor, {line}, before});
    }

    void close()
    {
        OpenContainer done = std::move(m_open.back());
        m_open.pop_back();
        const Weight weight{m_total.values - done.totalBefore.values, m_total.bytes - done.totalBefore.bytes};
        const Json value = done.isMap ? Json(done.members) : Json(done.items);
        attach({.tree = {value, done.place}, .weight = weight, .depth = done.depth}, done.anchor);
    }

    void attach(Node node, Anchor anchor)
    {
        if (anchor != YAML::NullAnchor)
            m_anchored[anchor] = node;
        if (m_open.empty()) {
            tree = std::move(node.tree);
            return;
        }
        OpenContainer& parent = m_open.back();
        parent.depth = std::max(parent.depth, node.depth + 1);
        if (!parent.isMap) {
            parent.items.append(std::move(node.tree.value));
            parent.place.parts.append(std::move(node.tree.place));
        } else if (parent.wantsKey()) {
            addKey(parent, node);
        } else {
            parent.members.last().value = std::move(node.tree.value);
            parent.place.parts.last().parts = std::move(node.tree.place.parts);
            parent.keys.insert(parent.members.last().key);
        }
    }

    static void addKey(OpenContainer& map, const Node& key)
    {
        const int line = key.tree.place.line;
        if (!key.text)
            refuse(line, tr("a key must be text; put a value that starts with { in quotes"));
        if (map.keys.contains(*key.text))
            refuse(line, tr("%1: this key is given twice").arg(*key.text));
        map.members.append(Json::Member{*key.text, Json()});
        map.place.parts.append(YamlPlace{line});
    }

    bool m_hasHiddenQuestionMarks;
    bool m_followsQuotedText = false;
    std::vector<OpenContainer> m_open;
    std::unordered_map<Anchor, Node> m_anchored;
    Weight m_total;
    int m_documents = 0;
    int m_documentStart = 0;
};

} // namespace

Result<YamlTree, YamlMistake> readYamlTree(const QByteArray& text)
{
    // yaml-cpp scans a bracketed list or map to its end before it gives the first event, so the builder's limits would
    // come too late.
    const auto startsValue = [](char byte) { return byte == ',' || byte == ':' || byte == '[' || byte == '{'; };
    if (std::ranges::count_if(text, startsValue) > 2 * maxYamlValues)
        return YamlMistake{0, YamlBuilder::tr("the file has more than 2 million commas, colons and opening brackets"),
                           false};
    try {
        const bool hides = canHideQuestionMarks(text);
        std::istringstream stream((hides ? withQuestionMarksHidden(text) : text).toStdString());
        YAML::Parser parser(stream);
        YamlBuilder builder(hides);
        while (parser.HandleNextDocument(builder)) {
        }
        return std::move(builder.tree);
    } catch (const YAML::Exception& error) {
        return YamlMistake{error.mark.line, QString::fromStdString(error.msg), true};
    } catch (const YamlMistake& mistake) {
        return mistake;
    }
}

} // namespace drawbridge
