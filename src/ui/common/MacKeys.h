#pragma once

#include <QTranslator>

namespace warren {

/// Gives Warren's shortcuts their keys on a Mac. Qt already turns Ctrl into Command. This replaces
/// the function keys, and the keys that macOS keeps for itself or types characters with. Shortcuts
/// are translatable text, so a translator reaches them all, and every message that names a key.
class MacKeys final : public QTranslator {
public:
    using QTranslator::QTranslator;

    /// Returns `text` with each key that it names replaced by the Mac's key, in the Mac's symbols.
    static QString inText(const QString& text);

    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override;
};

} // namespace warren
