#include "lib/runtime/browserwatch/camera.h"

#include "lib/client/browser/tab.h"
#include "lib/client/browser/world.h"

#include <QBuffer>
#include <QDateTime>
#include <QImage>
#include <QPainter>

namespace drawbridge::witness {
namespace {

constexpr int shotTries = 3;
constexpr Millis capturePatience{2000};
constexpr qsizetype keptStills = 4;
constexpr int storedQuality = 75;
constexpr int longestStoredSide = 1600;
constexpr QRgb blankColor = 0x3A3F47;
/// In CSS pixels. Letters and the blur of compression reach a little past a box.
constexpr qreal blankMargin = 3;

struct CaptureScreenshot {
    static constexpr auto method = "Page.captureScreenshot";
    struct Reply {
        /// In base64.
        QString data;

        static void describe(auto& self, auto& field) { field.always("data", self.data); }
    };
    QString format = "jpeg";
    int quality = 90;

    static void describe(auto& self, auto& field)
    {
        field.always("format", self.format);
        field.always("quality", self.quality);
    }
};

/// Both are in base64. It is empty when the shot cannot be read, or does not show what was measured.
QString blankedJpeg(const QString& shot, const pagecalls::Measure::Reply& layout)
{
    QImage image = QImage::fromData(QByteArray::fromBase64(shot.toLatin1()), "JPEG");
    if (image.isNull() || layout.width <= 0)
        return {};
    const qreal scale = qreal(image.width()) / layout.width;
    const bool isOfThatViewport = qAbs(image.height() / scale - layout.height) <= blankMargin;
    if (!isOfThatViewport)
        return {};

    image.convertTo(QImage::Format_RGB32);
    QPainter painter(&image);
    painter.scale(scale, scale);
    for (const browser::script::Box& box : layout.blanks)
        painter.fillRect(box.rect().adjusted(-blankMargin, -blankMargin, blankMargin, blankMargin), QColor(blankColor));
    painter.end();

    if (qMax(image.width(), image.height()) > longestStoredSide)
        image = image.scaled(longestStoredSide, longestStoredSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QBuffer stored;
    return image.save(&stored, "JPEG", storedQuality) ? QString::fromLatin1(stored.data().toBase64()) : QString();
}

} // namespace

Camera::Camera(browser::Tab& tab, browser::World& world) : m_tab(tab), m_world(world), m_capture(tab.clock())
{
    const auto keepUpToDate = [this] {
        if (m_waiting.isEmpty())
            take([](const std::optional<Still>&) {});
    };
    connect(&world, &browser::World::ready, this, keepUpToDate);
    world.listen<pagecalls::Changed>(this, [keepUpToDate](const auto&, int) { keepUpToDate(); });
    connect(&tab, &browser::Tab::documentLeft, this, [this] {
        m_recent.clear();
        // A browser that has ended fails the command by itself.
        if (m_capture.isActive() && m_tab.state() == browser::Tab::State::Running)
            abandonCapture();
    });
}

std::optional<Still> Camera::latestBefore(qint64 time) const
{
    for (auto still = m_recent.rbegin(); still != m_recent.rend(); ++still) {
        if (still->picture.time < time)
            return *still;
    }
    return std::nullopt;
}

void Camera::take(Receiver then)
{
    m_waiting.append(std::move(then));
    shootNext();
}

void Camera::shootNext()
{
    if (!m_served.isEmpty() || m_waiting.isEmpty())
        return;
    m_served.swap(m_waiting);
    m_triesLeft = shotTries;
    shoot();
}

void Camera::shoot()
{
    --m_triesLeft;
    const qint64 number = ++m_lastNumber;
    m_world.call(pagecalls::Measure{number}, this, [this, number](const auto& layout) {
        if (layout)
            capture(number, *layout);
        else
            retry();
    });
}

void Camera::capture(qint64 number, const pagecalls::Measure::Reply& layout)
{
    m_capture.start(capturePatience, [this] { abandonCapture(); });
    m_tab.devTools().send(CaptureScreenshot(), this, [this, number, layout](const auto& shot) {
        m_capture.stop();
        if (!shot)
            return retry();
        const qint64 time = QDateTime::currentMSecsSinceEpoch() * 1000;
        confirm({number, {time, layout.width, layout.height, shot->data}}, layout);
    });
}

/// The browser never answers for a shot of a document that has left meanwhile.
void Camera::abandonCapture()
{
    m_capture.stop();
    m_tab.devTools().abandon(this);
    retry();
}

void Camera::confirm(Still still, const pagecalls::Measure::Reply& layout)
{
    m_world.call(pagecalls::Measure(), this, [this, still = std::move(still), layout](const auto& later) {
        const bool stoodStill = later && encode(*later) == encode(layout);
        if (stoodStill)
            develop(still, layout);
        else
            retry();
    });
}

void Camera::retry()
{
    if (m_triesLeft > 0)
        shoot();
    else
        finish(std::nullopt);
}

void Camera::develop(Still still, const pagecalls::Measure::Reply& layout)
{
    if (!m_painter)
        m_painter = std::make_unique<Worker>("pictures");
    m_painter->post([this, still = std::move(still), layout]() mutable {
        still.picture.jpeg = blankedJpeg(still.picture.jpeg, layout);
        postTo(this, [this, still] { finish(still.picture.jpeg.isEmpty() ? std::nullopt : std::optional(still)); });
    });
}

void Camera::finish(const std::optional<Still>& still)
{
    if (still) {
        m_recent.append(*still);
        m_recent = m_recent.last(std::min(m_recent.size(), keptStills));
    }
    const QList<Receiver> served = std::exchange(m_served, {});
    for (const Receiver& receive : served)
        receive(still);
    shootNext();
}

} // namespace drawbridge::witness
