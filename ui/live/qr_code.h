#pragma once

#include <QImage>
#include <QWidget>

namespace duelo {

/** A black-on-white QR code at the largest size that fits with an integer number of pixels per module. */
class QrCode : public QWidget {
public:
    /** Starts blank. */
    QrCode();

    /** Encodes a short text, such as an address. */
    void setText(const QString &text);

    /** 150 design units square, scannable from the front rows. */
    QSize minimumSizeHint() const override;

protected:
    /** Paints it centred. */
    void paintEvent(QPaintEvent *event) override;

private:
    QImage m_modules;
};

} // namespace duelo
