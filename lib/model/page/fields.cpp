#include "lib/model/page/fields.h"

#include "lib/base/text/characters.h"
#include "lib/model/page/node.h"
#include "lib/protocol/widget/widget.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace drawbridge::page {
namespace {

struct FieldWords {
    Q_DECLARE_TR_FUNCTIONS(Fields)
};

/// The page's language if it is on offer, else English, else the alphabetically first.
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

QString problemWithText(InputType type, const QString& text)
{
    if (type == InputType::Email && !text.isEmpty() && !isEmail(text))
        return FieldWords::tr("Enter an email address.");
    if (fitsType(type, text, EntryMode::Whole))
        return {};
    const QString format = formatOf(type);
    return format.isEmpty() ? FieldWords::tr("Enter a number.") : FieldWords::tr("Enter it as %1.").arg(format);
}

/// An option may be named by its value, but the field holds its label.
QString asHeldBy(const ElementSpec& element, const QString& text)
{
    const qsizetype option = element.indexOfOption(text);
    return option < 0 ? text : textOfChosen(element.options[option]);
}

} // namespace

bool holds(const ElementSpec& element, const QString& text, EntryMode entry)
{
    if (element.takesChoice())
        return element.indexOfOption(text) >= 0;
    if (characterCount(text) > element.maxLength.value_or(maxTextLength))
        return false;
    const bool hasLineBreak = text.contains('\n') || text.contains('\r');
    if (element.kind == Kind::Input && hasLineBreak)
        return false;
    return fitsType(element.type.value_or(InputType::Text), text, entry);
}

QString textOfChosen(const widget::Option& option)
{
    return option.value.isEmpty() ? QString() : option.label;
}

std::optional<QStringList> withValue(const ElementSpec& element, QStringList texts, const widget::FieldValue& value,
                                     const QString& language)
{
    const QStringList& languages = element.languages;
    if (!value.byLanguage) {
        const qsizetype place = languages.isEmpty() ? 0 : languages.indexOf(preferredLanguage(languages, language));
        texts[place] = asHeldBy(element, value.text);
        return texts;
    }
    const QMap<QString, QString>& given = *value.byLanguage;
    if (languages.isEmpty() && !given.isEmpty()) {
        const QString text = given[preferredLanguage(given.keys(), language)];
        return QStringList{asHeldBy(element, text)};
    }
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
        QString problem = problemWithText(element.type.value_or(InputType::Text), text);
        if (!problem.isEmpty())
            return problem;
    }
    return {};
}

} // namespace drawbridge::page
