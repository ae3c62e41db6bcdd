#include "ui/kit/copybutton.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTimer>

namespace drawbridge::ui {

CopyButton::CopyButton(const QString& text, std::function<QString()> source, Look look) : ToolButton("copy", text, look)
{
    connect(this, &ToolButton::clicked, this, [this, source = std::move(source)] {
        QGuiApplication::clipboard()->setText(source());
        setIconName("check");
        QTimer::singleShot(std::chrono::seconds(2), this, [this] { setIconName("copy"); });
    });
}

} // namespace drawbridge::ui
