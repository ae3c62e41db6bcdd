#include "ui/kit/icons.h"
#include "ui/kit/style.h"

#include <QHeaderView>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QStyleOption>
#include <QTextEdit>

namespace drawbridge::ui {
namespace {

constexpr int tabGap = 20;

/// Qt's own routine leaves room for arrow buttons, which these scroll bars lack.
QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part)
{
    constexpr int shortestHandle = 28;
    const bool horizontal = bar.orientation == Qt::Horizontal;
    const int length = horizontal ? bar.rect.width() : bar.rect.height();
    const qint64 whole = qMax<qint64>(1, qint64(bar.maximum) - bar.minimum + bar.pageStep);
    const int handle = qMin(length, qMax(shortestHandle, int(qint64(bar.pageStep) * length / whole)));
    const int start =
        QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition, length - handle, bar.upsideDown);
    const auto span = [&](int from, int size) {
        return horizontal ? QRect(from, 0, size, bar.rect.height()) : QRect(0, from, bar.rect.width(), size);
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove:
        return span(0, length);
    case QStyle::SC_ScrollBarSlider:
        return span(start, handle);
    case QStyle::SC_ScrollBarSubPage:
        return span(0, start);
    case QStyle::SC_ScrollBarAddPage:
        return span(start + handle, length - start - handle);
    default:
        return {};
    }
}

} // namespace

Style::Style() : QProxyStyle("Fusion") {}

void Style::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    if (auto* header = qobject_cast<QHeaderView*>(widget))
        header->setHighlightSections(false);
    // A scroll bar has no track of its own: what is behind it shows through.
    if (qobject_cast<QScrollBar*>(widget))
        widget->setAttribute(Qt::WA_OpaquePaintEvent, false);
    // A text area's frame paints the background, as its square viewport would cover the round corners.
    auto* area = qobject_cast<QAbstractScrollArea*>(widget);
    if (isTextArea(area) && area->frameShape() == QFrame::StyledPanel)
        area->viewport()->setAutoFillBackground(false);
}

bool Style::isTextArea(const QWidget* widget)
{
    return qobject_cast<const QPlainTextEdit*>(widget) || qobject_cast<const QTextEdit*>(widget);
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ButtonShiftHorizontal:
    case PM_ButtonShiftVertical:
    case PM_ButtonDefaultIndicator:
    case PM_TabBarTabShiftVertical:
    case PM_TabBarTabOverlap:
    case PM_TabBarBaseOverlap:
    case PM_TabBarTabHSpace:
        return 0;
    case PM_SplitterWidth:
    case PM_MenuPanelWidth:
        return 1;
    case PM_MenuVMargin:
    case PM_MenuHMargin:
    case PM_ToolTipLabelFrameWidth:
        return 4;
    case PM_HeaderMargin:
        return 6;
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
    case PM_CheckBoxLabelSpacing:
    case PM_RadioButtonLabelSpacing:
        return 8;
    case PM_ScrollBarExtent:
        return 10;
    case PM_ButtonIconSize:
    case PM_SmallIconSize:
        return metric::iconSize;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
        return 15;
    case PM_MessageBoxIconSize:
        return 32;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget, QStyleHintReturn* result) const
{
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut:
        return 0;
    case SH_Table_GridLineColor:
        return option ? int(option->palette.color(QPalette::Mid).rgba()) : 0;
    case SH_FormLayoutLabelAlignment:
        return Qt::AlignLeft | Qt::AlignVCenter;
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const
{
    const QSize stock = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int line = option ? option->fontMetrics.height() : 0;
    const int control = qMax(metric::buttonHeight, line + 10);
    switch (type) {
    case CT_PushButton:
        return {contents.width() + 28, qMax(control, contents.height() + 8)};
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox:
        return {stock.width() + 12, control};
    case CT_TabBarTab:
        return {contents.width() + tabGap, metric::headerHeight - 1};
    case CT_HeaderSection:
        return {stock.width(), qMax(stock.height(), metric::buttonHeight)};
    case CT_ItemViewItem:
        return stock.expandedTo({0, metric::rowHeight});
    case CT_MenuItem: {
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        if (item && item->menuItemType == QStyleOptionMenuItem::Separator)
            return {contents.width(), item->text.isEmpty() ? 9 : control};
        return {contents.width() + 72, control};
    }
    default:
        return stock;
    }
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const
{
    const QRect stock = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    const bool isFramed = frame && frame->lineWidth > 0;
    if (element == SE_LineEditContents && isFramed)
        return stock.adjusted(5, 0, -5, 0);
    if (element == SE_TabBarTabRightButton)
        return stock.translated(4 - tabGap / 2, 0);
    return stock;
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                            const QWidget* widget) const
{
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (bar && control == CC_ScrollBar)
        return scrollBarPart(*bar, part);
    const QRect stock = QProxyStyle::subControlRect(control, option, part, widget);
    const bool isField = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                         (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return isField ? stock.adjusted(4, 0, 0, 0) : stock;
}

QIcon Style::standardIcon(StandardPixmap standard, const QStyleOption* option, const QWidget* widget) const
{
    switch (standard) {
    case SP_LineEditClearButton:
        return icon("close");
    case SP_ArrowBack:
        return icon("arrow-left");
    case SP_ArrowForward:
        return icon("arrow-right");
    case SP_FileDialogToParent:
        return icon("arrow-up");
    case SP_FileDialogNewFolder:
        return icon("plus");
    case SP_FileDialogListView:
        return icon("menu");
    case SP_FileDialogDetailedView:
        return icon("debug");
    case SP_MessageBoxInformation:
    case SP_MessageBoxQuestion:
        return icon("info", Color::Accent);
    case SP_MessageBoxWarning:
        return icon("warning", Color::Warning);
    case SP_MessageBoxCritical:
        return icon("error", Color::Error);
    default:
        return QProxyStyle::standardIcon(standard, option, widget);
    }
}

} // namespace drawbridge::ui
