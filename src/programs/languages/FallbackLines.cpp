#include "programs/languages/FallbackLines.h"

#include "programs/languages/Spelling.h"

#include <QRegularExpression>

namespace warren {

FallbackLines FallbackLines::of(const Source& source, const QString& file) {
    static const QRegularExpression declaration(
        R"((?<![\w$.])(?:(class|struct)\s+([\w$]+)|(return|new)\s+[\w$]+|([\w$]+)\s*\())",
        QRegularExpression::UseUnicodePropertiesOption);
    const QString& text = source.files[0].text;
    const QString& entry = source.game->info().kit.entry;
    FallbackLines lines{file};
    int misspelt = 0;
    const auto note = [&](int& line, const QRegularExpressionMatch& match) {
        if (line == 0)
            line = static_cast<int>(QStringView(text).left(match.capturedStart()).count(u'\n') + 1);
    };
    const QString code = Outline(text, source.language).code;
    for (const auto& match : declaration.globalMatch(code)) {
        const QString name = match.captured(4);
        if (match.captured(2) == source.className) {
            // A constructor found before the player's class belongs to another class.
            lines.constructor = lines.type == 0 ? 0 : lines.constructor;
            note(lines.type, match);
        } else if (name == source.className || name == "__init__") {
            note(lines.constructor, match);
        } else if (name == entry) {
            note(lines.entry, match);
        } else if (isNearMiss(name, entry)) {
            note(misspelt, match);
        }
    }
    lines.entry = lines.entry > 0 ? lines.entry : misspelt;
    return lines;
}

int FallbackLines::lineFor(const QString& message) const {
    static const QRegularExpression ofConstruction(
        R"(constructor|__init__|takes no arguments|\b(\w+)::\1\()");
    const int line = message.contains(ofConstruction) ? constructor : entry;
    return line > 0 ? line : type > 0 || file.isEmpty() ? type : 1;
}

} // namespace warren
