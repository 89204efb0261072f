#include "ui/common/Vector.h"

#ifdef QT_SVG_LIB
#include <QSvgRenderer>
#else
#include <QPicture>
#endif

#include <map>

namespace warren::art {

void drawVector(QPainter& painter, const QString& name, const QRectF& rect) {
    // Each file is parsed only once, because a growing sprite is rendered again for every frame.
#ifdef QT_SVG_LIB
    static std::map<QString, QSvgRenderer> drawings;
    drawings.try_emplace(name, name + ".svg").first->second.render(&painter, rect);
#else
    static std::map<QString, QPicture> pictures;
    QPicture& picture = pictures[name];
    if (picture.isNull())
        picture.load(name + ".pic");
    painter.save();
    painter.translate(rect.topLeft());
    painter.scale(rect.width() / recordedSide, rect.height() / recordedSide);
    picture.play(&painter);
    painter.restore();
#endif
}

} // namespace warren::art
