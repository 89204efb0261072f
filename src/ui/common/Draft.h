#pragma once

#include <QDateTime>
#include <QLockFile>

#include <functional>
#include <memory>
#include <optional>

namespace warren {

/// Stores unsaved text on disk, so that it survives a restart. Each Draft locks its own slot for a
/// key, so that windows never overwrite each other. Failures throw InputError.
class Draft {
public:
    struct Text {
        QString text;
        QString base; ///< The `base` passed to save(). First-release drafts have none.
        QDateTime time;
    };

    /// Locks a free slot for `key`, such as a file's path, preferring a slot that holds a draft.
    explicit Draft(const QString& key);

    /// Passes each unlocked draft for `key` to `keep`, then deletes the draft. Such drafts are left
    /// behind when several windows were open at once.
    static void collectOrphans(const QString& key, const std::function<void(const QString&)>& keep);

    /// Gives the drafts for the key `from` to the key `to`, without replacing any of its own.
    static void move(const QString& from, const QString& to);

    std::optional<Text> load() const;
    /// `base` identifies the version of the file that was edited, such as by a digest.
    void save(const QString& text, const QString& base = {}) const;
    void drop() const;

private:
    QString stem_;
    std::unique_ptr<QLockFile> lock_;
};

} // namespace warren
