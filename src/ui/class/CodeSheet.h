#pragma once

#include "ui/class/Anonymizer.h"
#include "ui/class/MarkingDocument.h"
#include "ui_CodeSheet.h"

namespace warren {

/// Shows a student's files. The teacher can comment on lines, choose another player to grade, or
/// correct a copy.
class CodeSheet : public QWidget {
    Q_OBJECT

public:
    explicit CodeSheet(QWidget* parent = nullptr);

    /// Shows nobody if `document` is null or `index` is -1.
    void showStudent(MarkingDocument* document, int index, const Anonymizer& anonymizer);
    /// Opens the dialog in which the teacher corrects the file that is shown, if there is a file.
    void correct();
    /// Asks for a comment on the selected lines, or to change the comment that is exactly there.
    void comment();
    /// Moves the focus to the file that is shown or, if the focus is there already, to the next
    /// file.
    void readNextFile();

private:
    void listFiles();
    void showComments();
    /// `before` is the comment to change, or has no text for a new comment.
    void askForComment(const LineComment& before);
    void goToComment(int row);
    void showFile();
    SourceFile currentFile() const { return files_.value(ui_.studentFiles->currentIndex()); }
    /// Returns the first failure in the file, or a note whose line is 0 if there is none.
    SourceNote firstNoteIn(const SourceFile& file) const;

    Ui::CodeSheet ui_{};
    MarkingDocument* document_ = nullptr;
    int index_ = -1;
    Student student_;
    Anonymizer anonymizer_;
    QList<SourceFile>
        files_; ///< The corrected files, with the graded file first, and the documents.
};

} // namespace warren
