#pragma once

#include "core/LineDiff.h"
#include "ui_CodeSheets.h"

namespace warren {

/// The Code panel's tabs: the student's editor, the other files of the program on the board, and
/// the reference pages. Traced line numbers are mapped onto the editor's text as it is edited.
class CodeSheets : public QTabWidget {
    Q_OBJECT

public:
    using Highlights = QMap<QString, CodeEditor::Highlights>; ///< Keyed by TracedFile::path.

    explicit CodeSheets(QWidget* parent = nullptr);

    CodeEditor& editor() const { return *ui_.editor; }
    /// Returns the current tab's editor, first switching to a code tab if the tab is no editor.
    CodeEditor& frontEditor();
    /// `fileName` names the file in the student's editor, and is empty if no file is open.
    void setGame(const GameType& game, const QString& fileName);

    /// Shows the code that played the game. If `isOwn`, its first file is the one in the editor.
    void showProgram(const QList<TracedFile>& code, bool isOwn);
    /// Whether the program on show is not the one in the student's editor.
    bool showsOtherProgram() const { return !code_.isEmpty() && !isOwn_; }
    /// Whether the editor's text is no longer the text that played.
    bool isEdited() const { return !edits_.isEmpty(); }
    void setHighlights(const Highlights& highlights);
    /// Scrolls to `place`, if the current tab is one of the program's files and nothing is edited.
    void reveal(const SourceLine& place);
    /// Returns the cursor's line as numbered when the program ran, or line 0 if it has no number.
    SourceLine pickedLine() const;
    /// Returns the cursor's line as numbered now, or 0 if the current tab is no editor.
    int cursorLine() const;

Q_SIGNALS:
    /// Emitted when pickedLine() or isEdited() may have changed.
    void pickChanged();

private:
    void showReferences();
    void followEdits();
    void applyHighlights();

    Ui::CodeSheets ui_{};
    const GameType* game_ = nullptr;
    QString fileName_;
    QList<TracedFile> code_;
    QList<CodeEditor*> sheets_; ///< The editor for each file of code_.
    bool isOwn_ = false;
    QList<DiffLine> edits_; ///< The diff from the text that played to the editor's text.
    Highlights highlights_;
};

} // namespace warren
