#pragma once

#include "ui/theme/art.h"

#include <QWidget>

namespace duelo {

/** A drawing from Art that scales with the window. It is decoration: the text beside it must say as much. */
class ArtView : public QWidget {
    Q_OBJECT

public:
    /** The size is in design units. */
    ArtView(QString name, QSize size, bool mirrored = false);

    /** A square picture from resources/art/symbols. */
    static ArtView *symbol(const QString &name, int size);

    /** A character, by id. */
    static ArtView *figure(const QString &characterId, Pose pose, int height, bool mirrored = false);

    /** Shows another drawing. */
    void setName(const QString &name);

    /** Lets a layout shrink it to a third, to make room for text, and returns it for use in an expression. */
    ArtView *flexible();

    /** The size that was asked for, scaled; or a third of it if flexible. */
    QSize sizeHint() const override;

    /** The same. */
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    /** Paints the drawing whole and centred. */
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_name;
    QSize m_size;
    bool m_mirrored;
    bool m_flexible = false;
};

} // namespace duelo
