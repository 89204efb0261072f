#pragma once

#include "core/LineDiff.h"
#include "ui/workspace/files/FileSheet.h"
#include "ui_CodeSheets.h"

namespace warren {

/// A workspace's tabs: the student's files, the read-only files of any other program that ran, and
/// the reference pages. Traced line numbers are mapped onto each file's text as it is edited.
class CodeSheets : public QTabWidget {
    Q_OBJECT

public:
    using Highlights = QMap<QString, CodeEditor::Highlights>; ///< Keyed by TracedFile::path.

    explicit CodeSheets(QWidget* parent = nullptr);

    /// Shows the API and the opponent's code for a player of `game`.
    void setGame(const GameType& game);

    /// Returns the student's files, with the main file first.
    const QList<FileSheet*>& files() const { return files_; }
    /// Takes ownership of `sheet`, and puts it at `index` in files().
    void insertFile(qsizetype index, FileSheet* sheet);
    void removeFile(FileSheet* sheet);
    /// These two return null if there is no such file.
    FileSheet* fileNamed(const QString& name) const;
    FileSheet* currentFile() const { return qobject_cast<FileSheet*>(currentWidget()); }
    /// Returns the current tab's editor, first switching to a code tab if the tab is no editor.
    /// Returns null if there is no code.
    CodeEditor* frontEditor();
    /// Switches to a file's tab, and puts the cursor on the line as it is numbered now.
    void goTo(const SourceLine& place);

    /// Shows the code that ran. If `isOwn`, it is an earlier or the present state of files().
    void showProgram(const QList<TracedFile>& code, bool isOwn);
    /// Whether the program on show is not the student's own.
    bool showsOtherProgram() const { return !code_.isEmpty() && !isOwn_; }
    /// Whether the student's text is no longer the text that ran.
    bool isEdited() const;

    /// The functions from here on number the lines as they were when the program ran.
    void setHighlights(const Highlights& highlights);
    /// Scrolls to `place`, if nothing is edited and a tab of the program is in front.
    void reveal(const SourceLine& place);
    /// Brings the tab of `place` to the front, and scrolls to the line.
    void showLine(const SourceLine& place);
    /// Returns the cursor's line, or line 0 if that line did not exist.
    SourceLine pickedLine() const;
    /// A breakpoint on a line that cannot run, such as a comment, counts for the next line that
    /// can.
    QList<SourceLine> breakpoints() const;
    /// Returns the tooltip for a name in one of the program's files, or an empty string.
    std::function<QString(const QString& file, const QString& name)> describeName;

Q_SIGNALS:
    /// Emitted when pickedLine() or isEdited() may have changed.
    void pickChanged();

private:
    /// One file of the program that ran, and the editor that shows it.
    struct RanFile {
        TracedFile file;
        CodeEditor* editor;
        QList<DiffLine> edits =
            {}; ///< The diff from the text that ran; empty if they are the same.

        int lineNow(int line) const { return edits.isEmpty() ? line : lineAfter(edits, line); }
        int lineThen(int line) const { return edits.isEmpty() ? line : lineBefore(edits, line); }
    };

    void addEditor(qsizetype index, CodeEditor* editor, const QString& name);
    void showTabNames();
    void showReferences();
    void pairCodeWithEditors();
    void followEdits();
    void applyHighlights();

    Ui::CodeSheets ui_{};
    const GameType* game_ = nullptr;
    QList<FileSheet*> files_;
    QList<TracedFile> code_;
    bool isOwn_ = false;
    QList<RanFile> ran_;
    QList<CodeEditor*> readOnly_;
    Highlights highlights_;
};

} // namespace warren
