#pragma once

#include "core/Settings.h"
#include "ui/workspace/files/CodeSheets.h"
#include "ui/workspace/files/ProjectFiles.h"

namespace warren {

/// The files that a student has open, as one whole: a player with its helpers, or a handout. The
/// functions that change files throw InputError, and then lose nothing.
class Project : public QObject {
    Q_OBJECT

public:
    /// `sheets` must outlive this object.
    explicit Project(CodeSheets& sheets) : sheets_(sheets) {}

    /// The assignment says which files are the student's work.
    const Assignment& assignment() const { return assignment_; }
    void setAssignment(const Assignment& assignment) { assignment_ = assignment; }

    bool isOpen() const { return !path_.isEmpty(); }
    /// Returns the file or folder that was opened, or an empty string.
    const QString& path() const { return path_; }
    /// Returns the path of the first file, under which the history is kept, or an empty string.
    QString mainFile() const { return isOpen() ? sheets_.files()[0]->path() : QString(); }

    /// open() and close() return false, and change nothing, if unsaved text could not be kept.
    bool open(const QString& path);
    bool close();
    /// Closes the project, and opens the one whose path is in `setting`. If that has gone, says so.
    void resume(const Setting<QString>& setting);
    /// Opens those of the files that are not open yet.
    void addFiles(const QStringList& names);

    /// Writes every file, and emits saved(). If the main file has gone, this only says so and
    /// returns false, because writing it again would split a project that has been moved in two.
    bool save();
    /// Calls FileSheet::saveOrKeepDraft() for every file, and returns whether all of them
    /// succeeded.
    bool saveOrKeepDrafts();
    /// Returns whether some text could not be saved, so that the disk differs from the screen.
    bool hasUnsavedText() const;

    void addClass(const QString& name);
    /// Renames a file, and its class wherever the project uses that class.
    void rename(FileSheet& sheet, const QString& name);
    bool canRemove(const FileSheet& sheet) const;
    /// Moves a file to the desktop's trash.
    void remove(FileSheet& sheet);
    /// Brings back a version from the history, after keeping the present text as another version.
    void restore(const QList<SourceFile>& files);

Q_SIGNALS:
    /// path() or mainFile() has changed.
    void pathChanged();
    /// The student has changed some text.
    void edited();
    /// Typing has paused, and the text has been saved if that was safe.
    void paused();
    /// The files were opened, saved by a command, or changed by another editor.
    void saved();

private:
    FileSheet* openSheet(const QString& name, qsizetype index);
    QString pathOf(const QString& name) const;
    /// Returns `fileName` beside `neighbour`. Throws unless a new class may have that name.
    QString freeNameBeside(const FileSheet& neighbour, const QString& fileName) const;
    void reportGone(FileSheet* sheet);
    void writeAll();
    void remember() const;

    CodeSheets& sheets_;
    Assignment assignment_;
    QString path_;
    QString folder_;
};

} // namespace warren
