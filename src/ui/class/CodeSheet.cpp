#include "ui/class/CodeSheet.h"

#include "ui/common/Screen.h"
#include "ui_CorrectionDialog.h"

namespace warren {

CodeSheet::CodeSheet(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    connect(ui_.studentFiles, &QComboBox::activated, this, &CodeSheet::showFile);
    connect(ui_.correct, &QPushButton::clicked, this, &CodeSheet::correct);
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
    if (student.result == student_.result && student.name == student_.name &&
        anonymizer == anonymizer_)
        return;
    student_ = student;
    anonymizer_ = anonymizer;
    files_ = student.corrected();
    std::ranges::stable_sort(files_, {}, [&](const SourceFile& file) {
        return std::tuple(firstNoteIn(file).line == 0, file.path != student.result->file,
                          !student.result->candidates.contains(file.path));
    });
    ui_.studentFiles->clear();
    for (const SourceFile& file : std::as_const(files_)) {
        const QString path = anonymizer.redacted(student, file.path);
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
    ui_.correct->setEnabled(!files_.isEmpty() && !anonymizer_.isHiding());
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
