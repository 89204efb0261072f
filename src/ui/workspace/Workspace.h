#pragma once

#include "programs/run/WarmCompiler.h"
#include "ui/common/Task.h"
#include "ui/workspace/files/Project.h"
#include "ui_Workspace.h"

#include <QMenu>

namespace warren {

/// The place where a student edits, debugs and hands in code, whether for a player or a handout.
/// The page that holds the workspace runs the code, and gives the Debugger its traces. The widget's
/// actions() are added to its Tools menu. The window must have a Notice.
class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(QWidget* parent = nullptr);

    Project& project() const { return *project_; }
    CodeSheets& sheets() const { return *ui_.sheets; }
    Debugger& debugger() const { return *ui_.debugger; }
    KindSwitch& kindSwitch() const { return *ui_.kindSwitch; }
    /// Returns the entries of the window's Code menu. The page adds them to itself, so that their
    /// keys work only while that page is in front.
    const QList<QAction*>& commands() const { return commands_; }

    /// Sets what the student is writing. The Hand In button is shown only if `isToBeHandedIn`.
    void setAssignment(const Assignment& assignment, bool isToBeHandedIn);
    /// If set, this returns the transcripts of the saved code's runs, for Hand In.
    std::function<QStringList()> testRuns;
    /// Shows the code that ran. Code that is not the project's is read-only, and is labelled with
    /// `owner`. Run is offered for such code only if `mayRun`.
    void showProgram(const QList<TracedFile>& code, const QString& owner, bool mayRun = false);

    /// Saves the files and emits runWanted(). Throws InputError.
    void run();
    /// Lists and underlines `problems`, whose lines refer to the text that was last saved. The
    /// cursor does not move. An empty heading clears the list.
    void showProblems(const QString& heading, const QList<SourceNote>& problems = {});
    /// Whether the compiler is looking for errors, or Hand In is checking the code.
    bool isBusy() const { return checker_.isRunning() || packer_.isRunning(); }

Q_SIGNALS:
    void runWanted();
    /// A command needs the workspace to be on the screen.
    void wanted();

protected:
    void focusInEvent(QFocusEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void addSeparator();
    void on(QAction* action, const std::function<void()>& handler);
    void connectFileCommands();
    void connectStepCommands();
    void connectProject();
    void listTools();
    void showState();
    void findErrors();
    /// Works like showProblems(), but does not scroll the code.
    void listProblems(const QString& heading, const QList<SourceNote>& problems);
    void goToProblem(qsizetype index);
    void handIn();

    Ui::Workspace ui_{};
    std::unique_ptr<Project> project_;
    QList<QAction*> commands_;
    QMenu tools_;
    bool isToBeHandedIn_ = false;
    QString owner_;
    bool mayRunOther_ = false;
    bool isEdited_ = false; ///< Whether the text has changed since it was last built.
    QList<SourceNote> problems_;
    std::shared_ptr<WarmCompiler> compiler_; ///< Is held from the first time that a project opens.
    Task checker_;
    Task packer_;
};

} // namespace warren
