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

/// The editor beside the board. Each family of games has its own open file. Unsaved text is kept
/// as a draft while it is typed, and comes back with its file. Its actions() join its Tools menu.
class CodePanel : public QWidget {
    Q_OBJECT

public:
    explicit CodePanel(QWidget* parent = nullptr);

    void setGame(const GameType& game);
    /// Empty if no file is open.
    QString path() const { return file_ ? file_->path() : QString(); }

    /// Null for none. They must outlast their use here.
    void setTerms(const CodeTerms* terms);
    /// Shows the switch between the game's assignment and a player, or hides it.
    void offerAssignment(bool isOffered) { ui_.kindSwitch->setVisible(isOffered); }
    /// Puts a widget beside the code, and takes it over.
    void setCompanion(QWidget* companion);
    CodeSheets& sheets() const { return *ui_.sheets; }
    /// Shows the code that played a game, where that is not what is in the editor already.
    void showProgramOf(const Record& record);

    /// These throw InputError.
    void openFile(const QString& path);
    /// Saves a starter in a new folder, opens it and has it play.
    void createPlayer(Language language);
    void save();
    void saveAndRun();
    /// Takes up an earlier version of the file and its helpers, and has it play.
    void restore(const QList<SourceFile>& files);

    /// False if there is unsaved text and it could not be kept, which is then reported.
    bool keepDraft();
    void startFind();
    /// Lists and underlines what is wrong with the text as it was last run. It never moves the
    /// cursor. An empty heading clears it.
    void showProblems(const QString& heading, const QList<SourceNote>& problems = {});

Q_SIGNALS:
    void runWanted();
    void openWanted(const QString& path);
    void assignmentChosen();
    /// The file has been opened, saved, or taken up again after a change outside.
    void saved();
    /// Another file is open, or none.
    void pathChanged();

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    CodeEditor& editor() const { return ui_.sheets->editor(); }
    QString fileName() const { return QFileInfo(path()).fileName(); }
    bool isModified() const { return file_ && editor().text() != file_->saved(); }
    void adopt(std::unique_ptr<CodeFile> file);
    void noteSaved();
    void tellLater(const QString& words);
    void tellWords();
    void showState();
    void connectButtons();
    void listTools();
    void saveAs();
    void noticeOutsideChange();

    Ui::CodePanel ui_{};
    const GameType* game_ = nullptr;
    const CodeTerms* terms_ = nullptr;
    std::unique_ptr<CodeFile> file_;
    QString guest_;               ///< Whose code is on show besides the editor's, if anyone's.
    QString lastRun_;             ///< The text that problems refer to.
    QList<qsizetype> underlined_; ///< The problem that each underline stands for.
    QMenu tools_;
    QFileSystemWatcher watcher_;
    QTimer draftTimer_;
    QTimer reloadTimer_;
};

} // namespace warren
