// Records how Qt Svg draws a picture, for a build whose Qt has only the base modules.
// Usage: record-art IN.svg OUT.pic

#include "ui/common/Vector.h"

#include <QGuiApplication>
#include <QPicture>
#include <QSvgRenderer>

int main(int argc, char** argv) {
    using warren::art::recordedSide;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    QSvgRenderer renderer(arguments.value(1));
    QPicture picture;
    QPainter painter(&picture);
    renderer.render(&painter, QRectF(0, 0, recordedSide, recordedSide));
    painter.end();
    return renderer.isValid() && picture.save(arguments.value(2)) ? 0 : 1;
}
