#pragma once

#include <QDateTime>
#include <QLockFile>

#include <functional>
#include <memory>
#include <optional>

namespace warren {

/// Unsaved text that outlasts Warren. Each open window has a place of its own for a key, which no
/// other touches while this object lives. Whatever fails throws InputError.
class Draft {
public:
    struct Text {
        QString text;
        QString base;   ///< What save() was given with it; empty for a draft of the first release.
        QDateTime time; ///< When it was saved.
    };

    /// Takes a free place for `key`, such as a file's path: one with a draft, if any has.
    explicit Draft(const QString& key);

    /// Hands over, and then drops, each draft for `key` that no window has: those of windows that
    /// were open at the same time.
    static void collectLeft(const QString& key, const std::function<void(const QString&)>& keep);

    std::optional<Text> load() const;
    /// `base` says what the text was typed over.
    void save(const QString& text, const QString& base = {}) const;
    void drop() const;

private:
    QString stem_;
    std::unique_ptr<QLockFile> lock_;
};

} // namespace warren
