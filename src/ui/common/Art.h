#pragma once

#include <QIcon>
#include <QPainter>

#include <functional>

/// Draws the vector art and icons in resources/, which are named by file name without the suffix.
namespace warren::art {

/// Draws a picture at the painter's device resolution, so that it stays sharp.
void draw(QPainter& painter, const QString& name, const QRectF& rect, bool mirrored = false);

/// Draws what `paint` draws within `rect`, and caches the image under `key`. Use this for small
/// items with text, which is slow to lay out.
void drawCached(QPainter& painter, const QString& key, const QRectF& rect,
                const std::function<void(QPainter&)>& paint);
QIcon picture(const QString& name);
/// Returns a one-colour icon that follows the palette, rotated clockwise by `degrees`. The icon is
/// white in QIcon::Selected mode.
QIcon symbol(const QString& name, int degrees = 0);

/// Frees the cached images, which take up to 16 MB.
void emptyCache();

} // namespace warren::art
