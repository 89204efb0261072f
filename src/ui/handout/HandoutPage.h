#pragma once

#include "ui/handout/HandoutView.h"
#include "ui/handout/LiveRun.h"
#include "ui/play/Animator.h"
#include "ui_HandoutPage.h"

#include <QMenu>
#include <QQueue>

namespace warren {

/// The page on which a student does a handout: it edits their files, checks them against the
/// requirements and runs them as the game. The page's window must have a Notice.
class HandoutPage : public QWidget {
    Q_OBJECT

public:
    explicit HandoutPage(const Handout& handout, QWidget* parent = nullptr);

    const Handout& handout() const { return handout_; }
    /// The functions from here to handIn() throw InputError. Pass nullopt for the default level.
    void setLevel(const std::optional<Board>& level);
    /// Opens a folder, one of the files in it, or an archive, which is unpacked into a new folder.
    void openFolder(const QString& path);
    /// Reopens the last session's files, unless files are already open.
    void resume();
    /// Shows another person's files read-only, and checks and runs them.
    void review(const QString& who, const QList<SourceFile>& files, bool confined = true);
    /// Saves the files, checks them, and restarts the run.
    void save();
    /// Saves and checks the files. If they compile, zips them with their test runs and checklist.
    void handIn();

    bool isReview() const { return isReview_; }
    /// Returns the files as they were last checked.
    const QList<SourceFile>& files() const { return files_; }
    /// Stores unsaved text as drafts. Returns false on failure.
    bool keepDrafts() { return ui_.fileTabs->keepDrafts(); }
    /// Whether a check is running or events are waiting to be played.
    bool isBusy() { return checker_.isRunning() || animator_.isActive(); }

Q_SIGNALS:
    void checked(const warren::Checklist& checklist);
    /// Emitted when the code does not compile or could not be checked.
    void checkFailed();
    void homeWanted();
    /// Emitted when the student switches to writing a player.
    void playerWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    // The board and its controls.
    void connectControls();
    void applySpeed();
    void clearBoard();
    void run();
    void send(const QString& line);
    void enqueue(const RunEvent& event);
    /// Plays the waiting events until `count` pictures have been shown, or no event is left.
    void playPictures(qsizetype count);
    void play(const RunEvent& event);
    void playExample(const Finding& finding);

    // The files and their check.
    void connectFiles();
    void attempt(const std::function<void()>& action);
    void showState();
    void startFolder(const QList<SourceFile>& files);
    void addClass();
    void check(const std::function<void(const Checklist&)>& then = {});
    void showBuildErrors(const QString& heading, const QList<SourceNote>& errors, bool isForHandIn);
    void showProblems(const QString& heading, const QList<SourceNote>& problems);

    const Handout& handout_;
    std::unique_ptr<HandoutView> view_;
    Ui::HandoutPage ui_{};
    QMenu filesMenu_;
    Handout::Terms terms_;
    QString source_; ///< The opened file or folder; empty if there is none, as in a review.
    QString folder_; ///< source_ if it is a folder, or else its parent folder.
    QList<SourceFile> files_;
    QList<SourceNote> problems_;
    bool isReview_ = false;
    bool builds_ = false;
    QQueue<RunEvent> waiting_; ///< The events that have not been played yet.
    Animator animator_;        ///< Shows each picture for as long as one move.
    LiveRun run_;
    Task checker_;
};

} // namespace warren
