#pragma once

#include "programs/languages/ProgramError.h"
#include "programs/languages/Source.h"

#include <QTabWidget>

namespace warren {

class FileSheet;

/// A handout's brief, and then a tab for each of a student's files.
class FileTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit FileTabs(QWidget* parent = nullptr);

    void setBrief(const QString& markdown);
    /// Closes the files. False, and it does not, if their unsaved text cannot be kept.
    bool closeFiles();
    /// Opens those that are not open. They are within `folder`, or to read only if that is empty.
    /// Throws InputError.
    void addFiles(const QList<SourceFile>& files, const QString& folder);
    /// Throws InputError.
    void saveAll();
    bool keepDrafts();
    void underline(const QList<SourceNote>& problems);
    /// Brings a file to the front, with the cursor on that line.
    void goTo(const QString& file, int line);

Q_SIGNALS:
    /// A file has been taken up again, after a change outside.
    void reloaded();

private:
    QList<FileSheet*> sheets() const;
    FileSheet* sheetFor(const QString& file) const;
    void showNames();
};

} // namespace warren
