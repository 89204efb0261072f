#pragma once

#include "ui/panels/code/CodeEditor.h"
#include "ui/panels/code/CodeFile.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace warren {

/// An editor of one of a student's files. Unsaved text is kept as a draft, and a change made in
/// another editor is taken up.
class FileSheet : public CodeEditor {
    Q_OBJECT

public:
    /// `path` is where it is on the disk. Without one, its text is only to be read.
    /// Throws InputError.
    FileSheet(const SourceFile& source, const QString& path);

    /// SourceFile::path.
    const QString& name() const { return name_; }
    bool isModified() const { return file_ && text() != file_->saved(); }
    /// Throws InputError.
    void save();
    /// False if it could not be kept, which is then reported.
    bool keepDraft();

Q_SIGNALS:
    void reloaded();

private:
    void noticeOutsideChange();
    void tellWords();

    QString name_;
    std::unique_ptr<CodeFile> file_;
    QFileSystemWatcher watcher_;
    QTimer pause_;
};

} // namespace warren
