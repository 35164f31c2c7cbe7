// record-art FROM TO NAME...: records each FROM/NAME.svg as TO/NAME.picture, which Art plays back without Qt SVG.
// A recording is a QDataStream that holds the drawing's size and then a QPicture.

#include <QDataStream>
#include <QDir>
#include <QGuiApplication>
#include <QPainter>
#include <QPicture>
#include <QSvgRenderer>

namespace {

bool record(const QString &source, const QString &target)
{
    QSvgRenderer renderer(source);
    QFile file(target);
    if (!renderer.isValid() || !QFileInfo(target).dir().mkpath(".") || !file.open(QIODevice::WriteOnly))
        return false;
    const QSizeF size = renderer.viewBoxF().size();
    QPicture picture;
    QPainter painter(&picture);
    renderer.render(&painter, QRectF(QPointF(), size));
    painter.end();
    QDataStream stream(&file);
    stream << size << picture;
    return file.flush();
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "minimal");
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    for (const QString &name : arguments.mid(3)) {
        const QString source = arguments[1] + '/' + name + ".svg";
        if (!record(source, arguments[2] + '/' + name + ".picture")) {
            qCritical("%s could not be recorded.", qPrintable(source));
            return 1;
        }
    }
    return 0;
}
