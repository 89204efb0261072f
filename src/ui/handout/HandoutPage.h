#pragma once

#include "ui/handout/HandoutView.h"
#include "ui/handout/LiveRun.h"
#include "ui/handout/RunDebugger.h"
#include "ui/play/Animator.h"
#include "ui_HandoutPage.h"

#include <QQueue>

namespace warren {

/// The page on which a student does a handout: beside the Workspace with their files, it checks
/// those files against the requirements and runs them as the game. The page's window must have a
/// Notice.
class HandoutPage : public QWidget {
    Q_OBJECT

public:
    explicit HandoutPage(const Handout& handout, QWidget* parent = nullptr);

    const Handout& handout() const { return handout_; }
    Workspace& workspace() const { return *ui_.handoutWorkspace; }
    /// The functions from here to review() throw InputError. Pass nullopt for the default level.
    void setLevel(const std::optional<Board>& level);
    /// Opens a folder, one of the files in it, or an archive, which is unpacked into a new folder.
    void openFolder(const QString& path);
    /// Reopens the last session's files, unless files are already open.
    void resume();
    /// Shows another person's files read-only, and checks and runs them.
    void review(const QString& who, const QList<SourceFile>& files, bool confined = true);

    /// Whether the code is being checked, or events are waiting to be played.
    bool isBusy() { return checker_.isRunning() || animator_.isActive() || workspace().isBusy(); }

Q_SIGNALS:
    void checkStarted();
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
    void showPicture(const Picture& picture);
    void send(const QString& line);
    void enqueue(const RunEvent& event);
    /// Plays the waiting events until `count` pictures have been shown, or no event is left.
    void playPictures(qsizetype count);
    void play(const RunEvent& event);
    void playExample(const Finding& finding);

    // The files and their check.
    void connectFiles();
    Project& project() const { return workspace().project(); }
    void addTools();
    void showState();
    void startFolder(const QList<SourceFile>& files);
    /// Reads the saved files, checks them, and starts the run afresh.
    void restart();
    void check();
    void showFailure(const QString& message);
    void keepVersion(const Checklist& checklist);

    const Handout& handout_;
    std::unique_ptr<HandoutView> view_;
    Ui::HandoutPage ui_{};
    std::unique_ptr<RunDebugger> debugger_;
    Handout::Terms terms_;
    QList<SourceFile> files_;  ///< The files as they were last checked and run.
    QString reviewed_;         ///< Whose files are shown read-only, or empty for the user's own.
    bool isEdited_ = false;    ///< Whether the text differs from files_.
    Picture latest_;           ///< The last picture of the live run.
    QQueue<RunEvent> waiting_; ///< The events that have not been played yet.
    Animator animator_;        ///< Shows each picture for as long as one move.
    LiveRun run_;
    Task checker_;
};

} // namespace warren
