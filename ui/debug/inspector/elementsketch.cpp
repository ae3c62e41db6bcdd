#include "ui/debug/inspector/elementsketch.h"

#include "lib/trace/lint/manifest.h"
#include "ui/debug/inspector/parts.h"
#include "ui/kit/icons.h"
#include "ui/kit/painting.h"
#include "ui/kit/theme.h"

#include <QPainter>

namespace drawbridge::ui {
namespace {

using widget::ElementKind;

QString elementContent(const widget::Element& element)
{
    const widget::FieldValue value = element.value.value_or(widget::FieldValue());
    if (!value.byLanguage)
        return value.text;
    QStringList texts;
    for (auto text = value.byLanguage->begin(); text != value.byLanguage->end(); ++text)
        texts.append(text.key() + ": " + text.value());
    return texts.join(QStringLiteral(" · "));
}

bool isLocked(const widget::Element& element)
{
    return element.disabled || element.readonly;
}

/// A field has room for one icon, so it shows what matters most. Null when there is nothing to show.
const char* fieldIcon(const widget::Element& element)
{
    if (!element.error.isEmpty())
        return "error";
    if (element.sensitive)
        return "eye-off";
    if (isLocked(element))
        return "lock";
    if (widget::takesChoice(element.kind))
        return "chevron-down";
    return nullptr;
}

void sketchField(QPainter& painter, const QRect& area, const widget::Element& element, std::optional<Color> accent)
{
    const bool invalid = !element.error.isEmpty();
    paintBox(painter, area, color(isLocked(element) ? Color::Raised : Color::Base),
             color(invalid ? Color::Error : accent.value_or(Color::Border)));
    QRect inside = area.adjusted(6, 0, -4, 0);
    if (const char* mark = fieldIcon(element)) {
        paintIcon(painter, QRect(inside.right() - 14, inside.top(), 14, inside.height()), mark,
                  color(invalid ? Color::Error : Color::Secondary), 12);
        inside.setRight(inside.right() - 16);
    }
    drawElided(painter, inside, elementContent(element), Color::Text, textFont(textSize::small));
}

void sketchCheckbox(QPainter& painter, const QRect& area, bool checked, std::optional<Color> accent)
{
    const QRect box(area.left(), area.center().y() - 6, 14, 14);
    paintBox(painter, box, color(checked ? Color::Accent : Color::Base), color(accent.value_or(Color::Border)),
             metric::badgeRadius);
    if (checked)
        paintIcon(painter, box, "check", color(Color::OnAccent), 12);
}

} // namespace

void sketchElement(QPainter& painter, const QRect& area, const widget::Element& element, std::optional<Color> accent)
{
    const int idWidth = area.width() * 28 / 100;
    drawElided(painter, area.adjusted(area.width() - idWidth + 6, 0, 0, 0), widget::addressOf(element), Color::Server,
               monoFont(textSize::badge), Qt::AlignRight);
    const QRect body = area.adjusted(0, 2, -idWidth, -2);
    const QFont font = textFont(textSize::small);
    const Color ink = element.disabled ? Color::Secondary : Color::Text;
    switch (element.kind) {
    case ElementKind::Input:
    case ElementKind::Textarea:
    case ElementKind::Select:
    case ElementKind::Radio:
        drawElided(painter, body.adjusted(0, 0, -body.width() * 6 / 10 - 6, 0), element.label, Color::Secondary, font);
        sketchField(painter, body.adjusted(body.width() * 4 / 10, 0, 0, 0), element, accent);
        break;
    case ElementKind::Checkbox:
        sketchCheckbox(painter, body, element.checked.value_or(false), accent);
        drawElided(painter, body.adjusted(22, 0, 0, 0), element.label, ink, font);
        break;
    case ElementKind::Button: {
        const int labelWidth = QFontMetrics(font).horizontalAdvance(element.label.left(100));
        const QRect button(body.topLeft(), QSize(std::min(body.width(), labelWidth + 20), body.height()));
        paintBox(painter, button, color(Color::Raised), color(accent.value_or(Color::Border)));
        drawElided(painter, button.adjusted(6, 0, -6, 0), element.label, ink, font, Qt::AlignHCenter);
        break;
    }
    case ElementKind::Link:
        drawElided(painter, body, element.label, Color::Accent, font);
        break;
    case ElementKind::Text:
        drawElided(painter, body, element.label + u' ' + elementContent(element), Color::Secondary, font);
        break;
    case ElementKind::List:
    case ElementKind::Scroll:
    case ElementKind::Dialog:
    case ElementKind::Section:
        drawElided(painter, body, element.label, Color::Text, textFont(textSize::small, QFont::DemiBold));
    }
}

} // namespace drawbridge::ui
