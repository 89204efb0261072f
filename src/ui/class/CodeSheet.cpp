#include "ui/class/CodeSheet.h"

#include "classroom/markbook/UsedTexts.h"
#include "ui/assignment/RemarkDialog.h"
#include "ui/common/ListHeight.h"
#include "ui/common/Screen.h"
#include "ui_CorrectionDialog.h"

#include <QTextBlock>

namespace warren {

CodeSheet::CodeSheet(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    connect(ui_.studentFiles, &QComboBox::activated, this, &CodeSheet::showFile);
    connect(ui_.correct, &QPushButton::clicked, this, &CodeSheet::correct);
    ui_.studentCode->setTextInteractionFlags(Qt::TextSelectableByMouse |
                                             Qt::TextSelectableByKeyboard);
    ui_.otherFiles->setForegroundRole(QPalette::PlaceholderText);
    connect(ui_.commentOnLines, &QPushButton::clicked, this, &CodeSheet::comment);
    connect(ui_.lineComments, &QListWidget::currentRowChanged, this, &CodeSheet::goToComment);
    connect(ui_.lineComments, &QListWidget::activated, this, [this](const QModelIndex& row) {
        askForComment(student_.judgement.review.comments.value(row.row()));
    });
    connect(ui_.gradeThis, &QPushButton::clicked, this, [this] {
        document_->judge(index_, tr("Choice of File"),
                         [this](Judgement& judgement) { judgement.file = currentFile().path; });
    });
}

void CodeSheet::showStudent(MarkingDocument* document, int index, const Anonymizer& anonymizer) {
    const Student student =
        document != nullptr ? document->book().students.value(index) : Student();
    document_ = document;
    index_ = index;
    const bool isSame = student.result == student_.result && student.name == student_.name &&
                        student.work().documents == student_.work().documents &&
                        anonymizer == anonymizer_;
    const bool hasSameComments =
        student.judgement.review.comments == student_.judgement.review.comments;
    student_ = student;
    anonymizer_ = anonymizer;
    if (!isSame)
        listFiles();
    else if (!hasSameComments)
        showComments();
}

void CodeSheet::listFiles() {
    const Student& student = student_;
    files_ = student.corrected();
    std::ranges::stable_sort(files_, {}, [&](const SourceFile& file) {
        return std::tuple(firstNoteIn(file).line == 0, file.path != student.result->file,
                          !student.result->candidates.contains(file.path));
    });
    const qint64 others =
        student.work().fileCount - files_.size() - student.work().documents.size();
    // A document may say anything about its author.
    if (!anonymizer_.isHiding())
        files_ += student.work().documents;
    ui_.otherFiles->setText(
        tr("Files that Warren cannot show, which are in the download: %1.").arg(grouped(others)));
    ui_.otherFiles->setVisible(others > 0);
    ui_.studentFiles->clear();
    for (const SourceFile& file : std::as_const(files_)) {
        const QString path = anonymizer_.redacted(student, file.path);
        ui_.studentFiles->addItem(student.judgement.corrections.contains(file.path)
                                      ? tr("%1 (corrected)").arg(path)
                                      : path);
    }
    showFile();
}

SourceNote CodeSheet::firstNoteIn(const SourceFile& file) const {
    const QList<SourceNote>& notes = student_.result->notes;
    const auto found = std::ranges::find(notes, file.path, &SourceNote::file);
    return found == notes.end() ? SourceNote() : *found;
}

void CodeSheet::showFile() {
    const SourceFile file = currentFile();
    const SourceNote note = firstNoteIn(file);
    ui_.studentFiles->setEnabled(files_.size() > 1);
    ui_.correct->setEnabled(languageOfFile(file.name) && !anonymizer_.isHiding());
    ui_.commentOnLines->setEnabled(!files_.isEmpty() && !anonymizer_.isHiding());
    ui_.gradeThis->setVisible(file.path != student_.result->file &&
                              student_.result->candidates.contains(file.path));
    ui_.studentCode->setLanguage(languageOfFile(file.name));
    ui_.studentCode->setPlainText(
        anonymizer_.redacted(student_, anonymizer_.withoutComments(student_, file).text));
    ui_.studentCode->markLine(note.line);
    if (note.line > 0)
        ui_.studentCode->goToLine(note.line);
    ui_.codeProblem->setText(anonymizer_.redacted(student_, note.message));
    ui_.codeProblem->setVisible(note.line > 0);
    showComments();
}

void CodeSheet::readNextFile() {
    if (ui_.studentCode->hasFocus() && files_.size() > 1) {
        ui_.studentFiles->setCurrentIndex((ui_.studentFiles->currentIndex() + 1) %
                                          ui_.studentFiles->count());
        showFile();
    }
    ui_.studentCode->setFocus();
}

void CodeSheet::showComments() {
    constexpr int mostRows = 4;
    QListWidget& list = *ui_.lineComments;
    CodeEditor::Highlights highlights;
    QStringList rows;
    for (const LineComment& comment :
         anonymizer_.isHiding() ? QList<LineComment>() : student_.judgement.review.comments) {
        rows << QString("%1, %2: %3")
                    .arg(comment.file.section('/', -1), comment.linesText(), comment.text);
        if (comment.file == currentFile().path)
            for (int line = comment.first;
                 line <= std::min(comment.last, ui_.studentCode->blockCount()); ++line)
                highlights.commented.insert(line);
    }
    ui_.studentCode->setHighlights(highlights);
    // The rows are reused, because this can run inside the signal of a row that was just selected.
    const QSignalBlocker quiet(list);
    while (list.count() > rows.size())
        delete list.item(list.count() - 1);
    for (int row = 0; row < rows.size(); ++row)
        (row < list.count() ? list.item(row) : new QListWidgetItem(&list))->setText(rows[row]);
    list.setFixedHeight(heightForRows(list, std::min(list.count(), mostRows)));
    list.setVisible(!rows.isEmpty());
}

void CodeSheet::goToComment(int row) {
    const LineComment comment = student_.judgement.review.comments.value(row);
    const auto file = std::ranges::find(files_, comment.file, &SourceFile::path);
    if (file == files_.end())
        return;
    ui_.studentFiles->setCurrentIndex(static_cast<int>(file - files_.begin()));
    showFile();
    ui_.studentCode->goToLine(comment.first);
}

void CodeSheet::comment() {
    if (!ui_.commentOnLines->isEnabled())
        return;
    const QTextCursor cursor = ui_.studentCode->textCursor();
    const auto lineAt = [&](int position) {
        return cursor.document()->findBlock(position).blockNumber() + 1;
    };
    // A selection that ends at the start of a line does not include that line.
    LineComment wanted{currentFile().path, lineAt(cursor.selectionStart()),
                       lineAt(cursor.selectionEnd() - (cursor.hasSelection() ? 1 : 0))};
    for (const LineComment& comment : std::as_const(student_.judgement.review.comments))
        if (comment.file == wanted.file && comment.first == wanted.first &&
            comment.last == wanted.last)
            wanted = comment;
    askForComment(wanted);
    ui_.studentCode->setFocus();
}

void CodeSheet::askForComment(const LineComment& before) {
    RemarkDialog dialog(tr("Comment"),
                        tr("Your comment on %1 of %2:").arg(before.linesText(), before.file),
                        before.text, usedLineComments(document_->book()), this);
    const RemarkDialog::Answer answer = dialog.ask();
    if (answer == RemarkDialog::Answer::Cancelled || index_ < 0)
        return;
    document_->judge(index_, tr("Comment on Lines"), [&](Judgement& judgement) {
        judgement.review.comments.removeOne(before);
        if (answer == RemarkDialog::Answer::Given)
            judgement.review.addComment({before.file, before.first, before.last, dialog.text()});
    });
}

void CodeSheet::correct() {
    if (!ui_.correct->isEnabled())
        return;
    const SourceFile file = currentFile();
    const QString original =
        std::ranges::find(student_.work().sources, file.path, &SourceFile::path)->text;
    const SourceNote note = firstNoteIn(file);
    QDialog dialog(this);
    Ui::CorrectionDialog form{};
    form.setupUi(&dialog);
    fitOnScreen(dialog);
    dialog.setWindowTitle(tr("Correct %1: %2").arg(file.name, student_.shownName()));
    form.correctionProblem->setText(note.message);
    form.correctionProblem->setVisible(note.line > 0);
    form.correctedCode->setLanguage(languageOfFile(file.name));
    form.correctedCode->setPlainText(file.text);
    form.correctedCode->markLine(note.line);
    form.correctedCode->goToLine(std::max(1, note.line));
    form.deduction->setMaximum(document_->book().assignment.scheme.points);
    form.deduction->setValue(document_->book().students[index_].judgement.deduction);
    form.restore->setVisible(file.text != original);
    form.buttons->button(QDialogButtonBox::Ok)->setText(tr("&Regrade"));
    connect(form.restore, &QPushButton::clicked, &dialog, [&] {
        form.correctedCode->replaceText(original);
        form.deduction->setValue(0);
    });
    connect(form.buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(form.buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted || index_ < 0)
        return;
    document_->judge(index_, tr("Correction"), [&](Judgement& judgement) {
        judgement.corrections[file.path] = form.correctedCode->text();
        if (form.correctedCode->text() == original)
            judgement.corrections.remove(file.path);
        judgement.deduction = form.deduction->value();
    });
}

} // namespace warren
