#include "ui/live/qr_code.h"

#include "ui/theme/theme.h"

#include <QPainter>
#include <qrcodegen/qrcodegen.hpp>

namespace duelo {

QrCode::QrCode()
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void QrCode::setText(const QString &text)
{
    constexpr int QuietZone = 4;
    const auto code = qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::LOW);
    m_modules = QImage(QSize(1, 1) * (code.getSize() + 2 * QuietZone), QImage::Format_RGB32);
    for (int y = 0; y < m_modules.height(); ++y) {
        for (int x = 0; x < m_modules.width(); ++x)
            m_modules.setPixelColor(x, y, code.getModule(x - QuietZone, y - QuietZone) ? Qt::black : Qt::white);
    }
    update();
}

QSize QrCode::minimumSizeHint() const
{
    return {Theme::px(150), Theme::px(150)};
}

void QrCode::paintEvent(QPaintEvent * /*event*/)
{
    if (m_modules.isNull())
        return;
    const int side = std::min(width(), height()) / m_modules.width() * m_modules.width();
    QRect box(0, 0, side, side);
    box.moveCenter(rect().center());
    QPainter(this).drawImage(box, m_modules);
}

} // namespace duelo
