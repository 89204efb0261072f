#pragma once

#include "core/LineDiff.h"
#include "ui_CodeSheets.h"

namespace warren {

/// The tabs of the Code panel: the student's editor, the other files of the program that is on the
/// board, and what there is to read. A traced line is found again in text that has been edited.
class CodeSheets : public QTabWidget {
    Q_OBJECT

public:
    using Lights = QMap<QString, CodeEditor::Lights>; ///< By TracedFile::path.

    explicit CodeSheets(QWidget* parent = nullptr);

    CodeEditor& editor() const { return *ui_.editor; }
    /// The editor in front, or else the student's, which is then brought there.
    CodeEditor& frontEditor();
    /// `fileName` is that of the text in the editor; empty if there is none.
    void setGame(const GameType& game, const QString& fileName);

    /// The code that played the game on the board. If `isOwn`, its first file is the editor's.
    void showProgram(const QList<TracedFile>& code, bool isOwn);
    /// Whether that is some other program than the editor's.
    bool hasGuest() const { return !code_.isEmpty() && !isOwn_; }
    /// Whether the editor's text is no longer the text that played.
    bool isEdited() const;
    void setLights(const Lights& lights);
    /// Scrolls to a line, if the sheet in front is the program's and nothing has been edited.
    void reveal(const SourceLine& place);
    /// The line of the program that the cursor is on; 0 if it is on none.
    SourceLine pickedLine() const;
    /// The number that the same line has now.
    int cursorLine() const;

Q_SIGNALS:
    /// pickedLine() or isEdited() may have changed.
    void pickChanged();

private:
    void showReferences();
    void followEdits();
    void light();

    Ui::CodeSheets ui_{};
    const GameType* game_ = nullptr;
    QString fileName_;
    QList<TracedFile> code_;
    QList<CodeEditor*> sheets_; ///< For each of those.
    bool isOwn_ = false;
    QList<DiffLine> edits_; ///< From the text that played to the editor's; empty if none.
    Lights lights_;
};

} // namespace warren
