#include "ui/common/MacKeys.h"

#include <QKeySequence>
#include <QRegularExpression>

namespace warren {
namespace {

/// In Qt's names for the keys of a Mac, Ctrl is Command, Alt is Option and Meta is Control.
QString macKeyFor(const QString& key) {
    static const QHash<QString, QString> keys{{"F1", "Ctrl+?"},
                                              {"Ctrl+F1", "Ctrl+Alt+T"},
                                              {"Shift+F1", "Ctrl+Alt+A"},
                                              {"F2", "Ctrl+Alt+N"},
                                              {"Ctrl+F2", "Ctrl+Alt+R"},
                                              {"F3", "Ctrl+Alt+I"},
                                              {"F4", "Ctrl+Alt+O"},
                                              {"F5", "Ctrl+Return"},
                                              {"F6", "Ctrl+Alt+Return"},
                                              {"F7", "Ctrl+Alt+Left"},
                                              {"F8", "Ctrl+Alt+Right"},
                                              {"F9", "Ctrl+Alt+G"},
                                              {"Ctrl+F9", "Ctrl+\\"},
                                              {"F11", "Ctrl+Meta+F"},
                                              {"Ctrl+H", "Ctrl+Meta+H"},
                                              {"Ctrl+M", "Ctrl+Meta+M"},
                                              {"Ctrl+Space", "Meta+Space"},
                                              {"Ctrl+Tab", "Meta+Tab"},
                                              {"Alt+1", "Ctrl+Meta+1"},
                                              {"Alt+2", "Ctrl+Meta+2"},
                                              {"Alt+3", "Ctrl+Meta+3"},
                                              {"Alt+Home", "Ctrl+Meta+0"},
                                              {"Alt+Up", "Ctrl+Alt+Up"},
                                              {"Alt+Down", "Ctrl+Alt+Down"},
                                              {"Ctrl+Shift+Del", "Ctrl+Shift+Backspace"}};
    const QString shift = "Shift+";
    return keys.value(key, key.startsWith(shift) ? shift + macKeyFor(key.mid(shift.size())) : key);
}

const QRegularExpression& keyName() {
    static const QRegularExpression name(
        R"(\b(?:(?:(?:Ctrl|Alt|Shift)\+)*F1?\d\b|(?:Ctrl|Alt)\+(?:(?:Alt|Shift)\+)*(?:[A-Z][a-z]*\b|[-\d+=/,\[\]])))");
    return name;
}

} // namespace

QString MacKeys::inText(const QString& text) {
    QString changed;
    qsizetype done = 0;
    for (const auto& match : keyName().globalMatch(text)) {
        // Ctrl+C in a terminal is the same key on every system.
        if (match.captured() == "Ctrl+C")
            continue;
        changed += text.mid(done, match.capturedStart() - done) +
                   QKeySequence(macKeyFor(match.captured()), QKeySequence::PortableText)
                       .toString(QKeySequence::NativeText);
        done = match.capturedEnd();
    }
    return changed + text.mid(done);
}

QString MacKeys::translate(const char* context, const char* source, const char* /*disambiguation*/,
                           int /*count*/) const {
    const QString text = QString::fromUtf8(source);
    const auto match = keyName().match(text);
    // Qt names keys in a context of its own, and a null result leaves a text as it is.
    if (!match.hasMatch() || qstrcmp(context, "QShortcut") == 0)
        return {};
    return match.capturedLength() == text.size() ? macKeyFor(text) : inText(text);
}

} // namespace warren
