#include "lib/model/page/fields.h"

#include "lib/model/page/node.h"
#include "lib/protocol/widget/widget.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace drawbridge::page {
namespace {

struct FieldWords {
    Q_DECLARE_TR_FUNCTIONS(Fields)
};

QString preferredLanguage(const QStringList& offered, const QString& language)
{
    for (const QString& wanted : {language, widget::primaryLanguage(language), QStringLiteral("en")}) {
        if (offered.contains(wanted))
            return wanted;
    }
    return std::ranges::min(offered);
}

bool isEmail(const QString& text)
{
    static const QRegularExpression email(R"(\A[^@\s]+@[^@\s]+\z)");
    return email.match(text).hasMatch();
}

} // namespace

bool holds(const ElementSpec& element, const QString& text, EntryMode entry)
{
    if (element.takesChoice())
        return element.options.contains(text);
    const auto characters = std::ranges::count_if(text, [](QChar c) { return !c.isLowSurrogate(); });
    if (characters > element.maxLength.value_or(maxTextLength))
        return false;
    if (element.kind == Kind::Input && (text.contains('\n') || text.contains('\r')))
        return false;
    if (element.type != InputType::Number || text.isEmpty())
        return true;
    static const QRegularExpression number(R"(\A-?([0-9]+(\.[0-9]+)?|\.[0-9]+)([eE][-+]?[0-9]+)?\z)");
    return number.match(text).hasMatch() || (entry == EntryMode::Typing && number.match(text + '0').hasMatch());
}

std::optional<QStringList> withValue(const ElementSpec& element, QStringList texts, const widget::FieldValue& value,
                                     const QString& language)
{
    const QStringList& languages = element.languages;
    if (!value.byLanguage) {
        texts[languages.isEmpty() ? 0 : languages.indexOf(preferredLanguage(languages, language))] = value.text;
        return texts;
    }
    const QMap<QString, QString>& given = *value.byLanguage;
    if (languages.isEmpty() && !given.isEmpty())
        return QStringList{given[preferredLanguage(given.keys(), language)]};
    if (std::ranges::none_of(languages, [&](const QString& own) { return given.contains(own); }))
        return std::nullopt;
    for (qsizetype at = 0; at < languages.size(); ++at)
        texts[at] = given.value(languages[at], texts[at]);
    return texts;
}

QString problemWith(const Node& node)
{
    const ElementSpec& element = *node.element;
    if (!element.isControl() || element.readonly || !node.isEnabled())
        return {};
    if (element.kind == Kind::Checkbox)
        return element.required && !node.checked ? FieldWords::tr("Tick this box to go on.") : QString();
    if (element.required && std::ranges::all_of(node.texts, &QString::isEmpty))
        return element.takesChoice() ? FieldWords::tr("Choose an option.") : FieldWords::tr("Fill in this field.");
    for (const QString& text : node.texts) {
        if (element.type == InputType::Email && !text.isEmpty() && !isEmail(text))
            return FieldWords::tr("Enter an email address.");
        if (element.type == InputType::Number && !holds(element, text))
            return FieldWords::tr("Enter a number.");
    }
    return {};
}

} // namespace drawbridge::page
