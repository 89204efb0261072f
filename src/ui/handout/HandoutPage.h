#pragma once

#include "ui/handout/HandoutView.h"
#include "ui/handout/LiveRun.h"
#include "ui/handout/RunEventPlayer.h"
#include "ui_HandoutPage.h"

#include <QMenu>

namespace warren {

/// Where a student does a handout: their files, its checklist, and their code as the game.
/// Its window must have a Notice.
class HandoutPage : public QWidget {
    Q_OBJECT

public:
    explicit HandoutPage(const Handout& handout, QWidget* parent = nullptr);

    const Handout& handout() const { return handout_; }
    /// These throw InputError.
    /// Nothing for the handout's own.
    void setLevel(const std::optional<Board>& level);
    /// A folder, one of the files, or an archive, which is unpacked into a new folder.
    void openFolder(const QString& path);
    /// Opens what was open last time, unless something is open.
    void resume();
    /// Shows someone else's work, to read and to run.
    void review(const QString& who, const QList<SourceFile>& files, bool confined = true);
    /// Saves, checks, and runs from the start.
    void save();
    /// Saves and checks, and if it builds, writes the code, its runs and its checklist as one file.
    void handIn();

    bool isReview() const { return isReview_; }
    /// Those that were last checked.
    const QList<SourceFile>& files() const { return files_; }
    /// False if there is unsaved text and it could not be kept.
    bool keepDrafts() { return ui_.fileTabs->keepDrafts(); }
    /// Whether it is checking, or has beats to play.
    bool isBusy() { return checker_.isRunning() || player_.animator().isActive(); }

Q_SIGNALS:
    void checked(const warren::Checklist& checklist);
    /// The code does not compile, or could not be checked.
    void checkFailed();
    void homeWanted();
    /// The student would rather write a player.
    void playerWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    // HandoutPage.cpp: the board and its controls.
    void connectControls();
    void applySpeed();
    void clearBoard();
    void run();
    void send(const QString& line);
    void play(const RunEvent& event);
    void playExample(const Finding& finding);

    // HandoutPageFiles.cpp: the files and their check.
    void connectFiles();
    void attempt(const std::function<void()>& action);
    void showState();
    void startFolder(const QList<SourceFile>& files);
    void addClass();
    void check(const std::function<void(const Checklist&)>& then = {});
    void showProblems(const QString& heading, const QList<SourceNote>& problems);

    const Handout& handout_;
    std::unique_ptr<HandoutView> view_;
    Ui::HandoutPage ui_{};
    QMenu filesMenu_;
    Handout::Terms terms_;
    QString source_; ///< What was opened; empty if nothing was, or for a review.
    QString folder_; ///< That, or the folder that it is in.
    QList<SourceFile> files_;
    QList<SourceNote> problems_;
    bool isReview_ = false;
    bool builds_ = false;
    RunEventPlayer player_;
    LiveRun run_;
    Task checker_;
};

} // namespace warren
