#include "lib/protocol/session/session.h"
#include "lib/protocol/widget/widget.h"
#include "lib/trace/lint/fieldtable.h"
#include "tests/support/testing.h"

#include <set>

using namespace drawbridge;
using namespace drawbridge::lint;

namespace {

/// As in "page_do.steps.op".
using Paths = std::set<std::string>;

/// Collects the keys of the typed frames, through their own describe().
struct KeyCollector {
    Paths& paths;
    std::string prefix;

    template <class T>
    void walk()
    {
        if constexpr (codec::is<T, std::optional> || codec::is<T, QList>) {
            walk<typename T::value_type>();
        } else if constexpr (codec::is<T, std::variant>) {
            paths.insert(prefix + ".type");
            [this]<class... Cases>(std::variant<Cases...>*) { (this->walk<Cases>(), ...); }(static_cast<T*>(nullptr));
        } else if constexpr (codec::Record<T>) {
            T value{};
            T::describe(value, *this);
        }
    }

    template <class T>
    void always(const char* key, const T&)
    {
        KeyCollector inner{paths, prefix + '.' + key};
        paths.insert(inner.prefix);
        inner.walk<T>();
    }
    void required(const char* key, const auto& member) { always(key, member); }
    void optional(const char* key, const auto& member) { always(key, member); }
};

template <class... Frames>
Paths typedPaths(const std::variant<Frames...>&)
{
    Paths paths;
    const auto add = [&]<class Frame>(std::type_identity<Frame>) {
        if constexpr (!std::same_as<Frame, Unknown>) {
            KeyCollector collector{paths, *Frame::type ? Frame::type : "message"};
            paths.insert(collector.prefix);
            collector.walk<Frame>();
            if (isEvent(typeNamed(QString(Frame::type))))
                collector.walk<session::Envelope>();
        }
    };
    (add(std::type_identity<Frames>()), ...);
    return paths;
}

void addTablePaths(Paths& paths, const std::string& prefix, const Fields& fields)
{
    for (const FieldSpec& field : fields) {
        paths.insert(prefix + '.' + field.name);
        addTablePaths(paths, prefix + '.' + field.name, field.fields);
        for (const WordSpec& word : field.words)
            addTablePaths(paths, prefix, word.fields);
    }
}

QString differences(const Paths& typed, TracedProtocol protocol, Sender sender)
{
    Paths table;
    for (const FrameSpec& frame : allFrames()) {
        if (frame.protocol == protocol && frame.sender == sender)
            addTablePaths(table, *table.insert(typeName(frame.type)).first, frame.fields);
    }
    std::vector<std::string> odd;
    std::set_symmetric_difference(typed.begin(), typed.end(), table.begin(), table.end(), std::back_inserter(odd));
    QString text;
    for (const std::string& path : odd)
        text += QString::fromStdString(path + ' ');
    return text;
}

template <class Code>
void compareCodes(TracedProtocol protocol)
{
    const FieldSpec& code = frameSpec(protocol, Sender::Server, FrameType::Error)->fields.front();
    QCOMPARE(code.words.size(), enumNames(Code()).size());
    for (const Name<Code>& name : enumNames(Code()))
        QVERIFY2(code.word(name.text), name.text);
}

} // namespace

class FieldTableTest : public QObject
{
    Q_OBJECT

private slots:
    void hasTheTypedFramesFields()
    {
        QCOMPARE(differences(typedPaths(widget::ClientFrame()), TracedProtocol::Widget, Sender::Client), QString());
        QCOMPARE(differences(typedPaths(widget::ServerFrame()), TracedProtocol::Widget, Sender::Server), QString());
        QCOMPARE(differences(typedPaths(session::ClientFrame()), TracedProtocol::Session, Sender::Client), QString());
        QCOMPARE(differences(typedPaths(session::ServerFrame()), TracedProtocol::Session, Sender::Server), QString());
    }

    void hasEveryErrorCode()
    {
        compareCodes<widget::ErrorCode>(TracedProtocol::Widget);
        compareCodes<session::ErrorCode>(TracedProtocol::Session);
    }

    void everyExampleDecodes()
    {
        for (const FrameSpec& spec : allFrames()) {
            const Json example = spec.example();
            const auto problem = [](const auto& frame) {
                return !frame                                    ? frame.error().message()
                       : std::holds_alternative<Unknown>(*frame) ? "unknown"
                                                                 : QString();
            };
            const bool client = spec.sender == Sender::Client;
            if (spec.protocol == TracedProtocol::Widget)
                QCOMPARE(client ? problem(widget::readClientFrame(example))
                                : problem(widget::readServerFrame(example, Keys::Lenient)),
                         QString());
            else
                QCOMPARE(client ? problem(session::readClientFrame(example))
                                : problem(session::readServerFrame(example, Keys::Lenient)),
                         QString());
        }
    }
};

DRAWBRIDGE_TEST(FieldTableTest)
#include "tst_fieldtable.moc"
