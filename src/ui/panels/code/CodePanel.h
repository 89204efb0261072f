#pragma once

#include "core/GameType.h"
#include "ui/panels/code/CodeFile.h"
#include "ui_CodePanel.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace warren {

/// The editor beside the board. Each family of games has its own open file. Unsaved text is kept
/// as a draft while it is typed, and comes back with its file.
class CodePanel : public QWidget {
    Q_OBJECT

public:
    explicit CodePanel(QWidget* parent = nullptr);

    void setGame(const GameType& game);
    /// Empty if no file is open.
    QString path() const { return file_ ? file_->path() : QString(); }

    /// These four throw InputError.
    void openFile(const QString& path);
    /// Saves a starter in a new folder, opens it and has it play.
    void createPlayer(Language language);
    void save();
    void saveAndRun();

    /// False if there is unsaved text and it could not be kept, which is then reported.
    bool keepDraft();
    void startFind();
    /// Shows an error and points at its line; an empty message clears it.
    void showProblem(const QString& message, const QString& file, int line);

Q_SIGNALS:
    void runWanted();
    void openWanted(const QString& path);

protected:
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool isModified() const { return file_ && ui_.editor->text() != file_->saved(); }
    void adopt(std::unique_ptr<CodeFile> file);
    void tellWords();
    void showState();
    void showReferences();
    void saveAs();
    void noticeOutsideChange();
    void findNext(bool fromSelectionStart);

    Ui::CodePanel ui_{};
    const GameType* game_ = nullptr;
    std::unique_ptr<CodeFile> file_;
    QFileSystemWatcher watcher_;
    QTimer draftTimer_;
    QTimer reloadTimer_;
};

} // namespace warren
