#pragma once

#include "ui/panels/code/CodeEditor.h"
#include "ui/panels/code/CodeFile.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace warren {

/// An editor for one of a student's files. It keeps unsaved text as a draft, and reloads the file
/// when another editor changes it.
class FileSheet : public CodeEditor {
    Q_OBJECT

public:
    /// Opens `path`, or shows `source` read-only if `path` is empty. Throws InputError.
    FileSheet(const SourceFile& source, const QString& path);

    /// Returns the source's SourceFile::path.
    const QString& name() const { return name_; }
    bool isModified() const { return file_ && text() != file_->saved(); }
    /// Throws InputError.
    void save();
    /// Stores unsaved text as a draft. On failure, shows the error and returns false.
    bool keepDraft();

Q_SIGNALS:
    void reloaded();

private:
    void noticeOutsideChange();
    void showFileMessages();

    QString name_;
    std::unique_ptr<CodeFile> file_;
    QFileSystemWatcher watcher_;
    QTimer syncTimer_;
};

} // namespace warren
