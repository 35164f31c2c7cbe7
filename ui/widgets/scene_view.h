#pragma once

#include "ui/theme/art.h"
#include "ui/widgets/boxes.h"

#include <QWidget>

namespace duelo {

/** A window on one of the game's scenes, with a character standing in it and room for widgets in front. */
class SceneView : public QWidget {
    Q_OBJECT

public:
    /** The scene and the figure, which may be empty, are names from Art. The radius of the corners is in design units.
     */
    explicit SceneView(QString scene, QString figure = {}, int radius = 18);

    /** Where the widgets in front go. */
    VBox *column() const { return m_column; }

    /** Stands a drawing in the middle, as tall as there is room for; or two, face to face. */
    void setFigure(const QString &artName, const QString &rival = {});

    /** Turns a lone figure to face left. */
    void setMirrored(bool mirrored) { m_mirrored = mirrored; }

protected:
    /** Paints the scene and the figure. */
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_scene;
    QString m_figure;
    QString m_rival;
    int m_radius;
    bool m_mirrored = false;
    VBox *m_column;
};

} // namespace duelo
