#pragma once

#include "core/GameType.h"
#include "ui/panels/code/CodeFile.h"
#include "ui/panels/code/CodeTerms.h"
#include "ui_CodePanel.h"

#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QMenu>
#include <QTimer>

namespace warren {

/// The code editor beside the board. Each game family has its own open file. Unsaved text is kept
/// as a draft and restored with its file. The widget's actions() are added to its Tools menu.
class CodePanel : public QWidget {
    Q_OBJECT

public:
    explicit CodePanel(QWidget* parent = nullptr);

    void setGame(const GameType& game);
    /// Returns the open file's path, or an empty string.
    QString path() const { return file_ ? file_->path() : QString(); }

    /// Sets the assignment's terms, or null for no assignment. The panel keeps the pointer.
    void setTerms(const CodeTerms* terms);
    /// Shows or hides the switch between writing the game's assignment and writing a player.
    void offerAssignment(bool isOffered) { ui_.kindSwitch->setVisible(isOffered); }
    /// Places `companion` to the left of the code, and takes ownership of it.
    void setCompanion(QWidget* companion);
    CodeSheets& sheets() const { return *ui_.sheets; }
    /// Shows the code that played `record`. Files other than the open one get read-only tabs.
    void showProgramOf(const Record& record);

    /// openFile(), createPlayer(), save(), saveAndRun() and restore() throw InputError.
    void openFile(const QString& path);
    /// Saves the starter code in a new folder, opens it and emits runWanted().
    void createPlayer(Language language);
    void save();
    void saveAndRun();
    /// Restores an earlier version of the open file and its helper files, then saves and runs it.
    void restore(const QList<SourceFile>& files);

    /// Stores unsaved text as a draft. On failure, shows the error and returns false.
    bool keepDraft();
    void startFind();
    /// Lists and underlines `problems`, whose lines refer to the text that was last run. The cursor
    /// does not move. An empty heading clears the list.
    void showProblems(const QString& heading, const QList<SourceNote>& problems = {});

Q_SIGNALS:
    void runWanted();
    void openWanted(const QString& path);
    void assignmentChosen();
    /// Emitted when the file is opened, saved, or reloaded after an outside change.
    void saved();
    void pathChanged();

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    CodeEditor& editor() const { return ui_.sheets->editor(); }
    QString fileName() const { return QFileInfo(path()).fileName(); }
    bool isModified() const { return file_ && editor().text() != file_->saved(); }
    void adopt(std::unique_ptr<CodeFile> file);
    void noteSaved();
    void notifyLater(const QString& message);
    void showFileMessages();
    void showState();
    void connectButtons();
    void listTools();
    void saveAs();
    void noticeOutsideChange();

    Ui::CodePanel ui_{};
    const GameType* game_ = nullptr;
    const CodeTerms* terms_ = nullptr;
    std::unique_ptr<CodeFile> file_;
    QString otherPlayer_;         ///< The name of the player whose code is shown read-only, if any.
    QString lastRun_;             ///< The text that problems refer to.
    QList<qsizetype> underlined_; ///< The index of the problem behind each underline.
    QMenu tools_;
    QFileSystemWatcher watcher_;
    QTimer draftTimer_;
    QTimer reloadTimer_;
};

} // namespace warren
