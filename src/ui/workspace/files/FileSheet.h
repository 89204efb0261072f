#pragma once

#include "ui/workspace/editor/CodeEditor.h"
#include "ui/workspace/files/CodeFile.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace warren {

/// An editor for one of a student's files. It saves the file at each pause in typing, and reloads
/// the file when another editor changes it. The window must have a Notice.
class FileSheet : public CodeEditor {
    Q_OBJECT

public:
    /// `name` is the file's SourceFile::path. Throws InputError.
    FileSheet(QString name, const QString& path);

    const QString& name() const { return name_; }
    const QString& path() const { return file_.path(); }
    QByteArray bytes() const { return file_.bytesWith(text()); }
    bool isModified() const { return text() != file_.saved(); }
    /// Whether the text could not be saved at the last pause, and is only kept as a draft.
    bool isUnsaved() const { return isModified() && !pauseTimer_.isActive(); }

    /// Saves the text even if the file has gone or another editor has changed it, in which case
    /// that editor's version is kept as a copy. Throws InputError.
    void save();
    /// Saves the text if that replaces nobody else's work, and otherwise keeps it as a draft. If
    /// neither works, shows the error and returns false.
    bool saveOrKeepDraft();
    /// Looks at the file now, without waiting to be told that it has changed.
    void noticeOutsideChange();

Q_SIGNALS:
    void edited();
    /// Typing has paused, and saveOrKeepDraft() has been called.
    void paused();
    /// Emitted when isUnsaved() may have changed.
    void saveStateChanged();
    void reloaded();
    /// The file has been deleted, moved or renamed by another program.
    void gone();

private:
    void reload();
    void showFileMessages();

    QString name_;
    CodeFile file_;
    bool isGone_ = false;
    QFileSystemWatcher watcher_;
    QTimer pauseTimer_;
    QTimer reloadTimer_;
};

} // namespace warren
