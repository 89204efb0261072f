#pragma once

#include "programs/languages/ProgramError.h"
#include "programs/languages/Source.h"

#include <QTabWidget>

namespace warren {

class FileSheet;

/// The handout page's tabs: the brief, followed by an editor for each of the student's files.
class FileTabs : public QTabWidget {
    Q_OBJECT

public:
    using QTabWidget::QTabWidget;

    void setBrief(const QString& markdown);
    /// Closes all the files, or none and returns false if their drafts cannot be stored.
    bool closeFiles();
    /// Opens any of `files` that are not open. Their paths are relative to `folder`; if `folder` is
    /// empty, they are shown read-only. Throws InputError.
    void addFiles(const QList<SourceFile>& files, const QString& folder);
    /// Throws InputError.
    void saveAll();
    bool keepDrafts();
    void underline(const QList<SourceNote>& problems);
    /// Switches to the tab of `file`, and puts the cursor on `line`.
    void goTo(const QString& file, int line);

Q_SIGNALS:
    /// Emitted when a file is reloaded after an outside change.
    void reloaded();

private:
    QList<FileSheet*> sheets() const;
    FileSheet* sheetFor(const QString& file) const;
    void showNames();
};

} // namespace warren
