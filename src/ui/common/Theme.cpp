#include "ui/common/Theme.h"

#include "platform/Desktop.h"

#include <QApplication>
#include <QFontInfo>
#include <QPalette>

namespace warren::theme {
namespace {

Choice chosenTheme = Choice::System;
bool desktopPrefersDark = false;

QPalette paletteFor(bool dark) {
    const auto colour = [&](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
    QPalette palette(colour(0xf3f2ee, 0x2e3238), colour(0xf3f2ee, 0x292c31));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colour(0x1f2328, 0xe8eaed));
        palette.setColor(QPalette::Disabled, role, colour(0x9a9da1, 0x7d828a));
    }
    palette.setColor(QPalette::Base, colour(0xffffff, 0x1e2024));
    palette.setColor(QPalette::AlternateBase, colour(0xf5f5f2, 0x26292e));
    palette.setColor(QPalette::ToolTipBase, colour(0xffffe8, 0x3a3e45));
    palette.setColor(QPalette::PlaceholderText, colour(0x656a70, 0x9aa0a8));
    palette.setColor(QPalette::Highlight, colour(0x2f7d46, 0x3f9a5a));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colour(0x1a5fb4, 0x8ab8f8));
    return palette;
}

} // namespace

void followDesktop(QObject* owner) {
    desktopPrefersDark = false;
    platform::watchDarkPreference(owner, [](bool prefersDark) {
        if (std::exchange(desktopPrefersDark, prefersDark) != prefersDark)
            apply(chosenTheme);
    });
}

void apply(Choice choice) {
    chosenTheme = choice;
    // An empty palette restores the system's colours.
    QApplication::setPalette(choice == Choice::System ? QPalette()
                                                      : paletteFor(choice == Choice::Dark));
    // KDE gives Qt a dark palette; GNOME only states a preference.
    if (choice == Choice::System && desktopPrefersDark && !isDark())
        QApplication::setPalette(paletteFor(true));
    // Qt's default placeholder colour is translucent black, which is unreadable on a dark window.
    if (QApplication::palette().color(QPalette::PlaceholderText).alpha() < 255) {
        QPalette corrected = QApplication::palette();
        corrected.setBrush(QPalette::PlaceholderText, paletteFor(isDark()).placeholderText());
        QApplication::setPalette(corrected);
    }
    if (!isDark())
        return;
    // Fusion outlines indicators darker than the window, so a dark theme needs a lighter fill.
    QPalette indicators = QApplication::palette();
    indicators.setColor(QPalette::Base, QColor(0x5d646e));
    QApplication::setPalette(indicators, "QCheckBox");
    QApplication::setPalette(indicators, "QRadioButton");
}

bool isDark() {
    return QApplication::palette().color(QPalette::Window).lightness() < 128;
}

QColor pick(QRgb onLight, QRgb onDark) {
    return isDark() ? onDark : onLight;
}

QColor accent() {
    return pick(0x2b7a43, 0x2f8449);
}

QFont font(double scale, bool isBold) {
    QFont font = QApplication::font();
    font.setPixelSize(qRound(std::max(13, QFontInfo(font).pixelSize()) * scale));
    font.setBold(isBold);
    return font;
}

} // namespace warren::theme
