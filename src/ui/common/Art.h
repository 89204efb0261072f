#pragma once

#include <QIcon>
#include <QPainter>

/// The vector art and icons in resources/, by file name without its suffix.
#include <functional>

namespace warren::art {

/// Draws a picture sharply at whatever scale the painter has.
void draw(QPainter& painter, const QString& name, const QRectF& rect, bool mirrored = false);

/// The same for whatever `paint` draws within `rect`, which is kept under `key` for next time.
/// It suits small things with words, which are slow to lay out.
void drawKept(QPainter& painter, const QString& key, const QRectF& rect,
              const std::function<void(QPainter&)>& paint);
QIcon picture(const QString& name);
/// A one-colour icon that follows the palette, turned clockwise by `degrees`.
/// In QIcon::Selected it is white.
QIcon symbol(const QString& name, int degrees = 0);

/// Frees the renderings that are kept for reuse, which take up to 16 MB.
void emptyCache();

} // namespace warren::art
