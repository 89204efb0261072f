#pragma once

#include "ui/class/Anonymizer.h"
#include "ui/class/MarkingDocument.h"
#include "ui_CodeSheet.h"

namespace warren {

/// A student's files, from which the teacher may grade another player, or correct a copy.
class CodeSheet : public QWidget {
    Q_OBJECT

public:
    explicit CodeSheet(QWidget* parent = nullptr);

    /// `document` is null, or `index` -1, for nobody.
    void showStudent(MarkingDocument* document, int index, const Anonymizer& anonymizer);
    /// Asks for a correction of the file on show, if there is one.
    void correct();

private:
    void showFile();
    SourceFile currentFile() const { return files_.value(ui_.studentFiles->currentIndex()); }
    /// The first thing wrong with it; its line is 0 if there is none.
    SourceNote firstNoteIn(const SourceFile& file) const;

    Ui::CodeSheet ui_{};
    MarkingDocument* document_ = nullptr;
    int index_ = -1;
    Student student_;
    Anonymizer anonymizer_;
    QList<SourceFile> files_; ///< As corrected, with the one that is graded first.
};

} // namespace warren
