#pragma once

#include "ui/OpenRequest.h"
#include "ui/common/Task.h"

class QMenu;

namespace warren {

class AssignmentBar;
class PageStack;
class SecondaryWindows;

/// Opens a file or a board ID in the page or window that suits it, and lists the recent files.
class FileOpener : public QObject {
    Q_OBJECT

public:
    /// The pages' window becomes the parent.
    FileOpener(PageStack& pages, AssignmentBar& assignmentBar, SecondaryWindows& windows);

    /// Throws InputError.
    void open(OpenRequest request);
    /// Opens an ID or a path. A bad one is reported in the banner, and changes nothing.
    void open(const QString& argument);
    void askAndOpen();
    static void addRecent(const QString& path);
    void listRecent(QMenu& menu);

private:
    void beginAssignment(const Assignment& assignment);
    void openWork(const PlayerTask& task, const QString& path);
    void openWork(const HandoutTask& task, const QString& path);

    PageStack& pages_;
    AssignmentBar& assignmentBar_;
    SecondaryWindows& windows_;
    Task reader_;
};

} // namespace warren
