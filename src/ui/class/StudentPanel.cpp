#include "ui/class/StudentPanel.h"

#include "ui/assignment/AssignedOpponent.h"
#include "ui/class/StudentPlayer.h"
#include "ui/common/Theme.h"

namespace warren {

StudentPanel::StudentPanel(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    ui_.studentName->setFont(theme::font(1.2, true));
    ui_.studentMark->setFont(theme::font(1.2, true));
    connect(ui_.lostGames, &LossList::gameChosen, this,
            [this](const QString& id) { openGame({id}, ui_.lostGames->keptGame(id)); });
    connect(ui_.requirementList, &RequirementList::judged, this,
            [this](const QString& name, std::optional<bool> holds) {
                document_->judge(index_, tr("Verdict"), [&](Judgement& judgement) {
                    judgement.verdicts.remove(name);
                    if (holds)
                        judgement.verdicts[name] = *holds;
                });
            });
    connect(ui_.runHandout, &QPushButton::clicked, this, [this] {
        const Markbook& book = document_->book();
        if (const auto source = sourceOf(student(), book.assignment, anonymizer_))
            Q_EMIT handoutChosen(anonymizer_.nameOf(student()), source->files);
    });
}

void StudentPanel::openGame(const Board& board, const std::optional<Record>& kept) {
    if (!document_->mayRunCode())
        return;
    if (const auto source = sourceOf(student(), document_->book().assignment, anonymizer_))
        Q_EMIT gameChosen(
            board,
            playerOf(student(), *source, anonymizer_, document_->isConfined()).withFixedGame(kept),
            assignedOpponent(std::get<PlayerTask>(document_->book().assignment.task),
                             document_->isConfined()));
}

QString StudentPanel::alikeText() const {
    const Markbook& book = document_->book();
    QStringList others;
    if (const auto* group = book.similarity ? book.similarity->groupOf(index_) : nullptr)
        for (const int other : group->students)
            if (other != index_)
                others.append(anonymizer_.nameOf(book.students[other]));
    return others.isEmpty()
               ? QString()
               : tr("In the Alike tab, its group also has: %1.").arg(abbreviatedList(others));
}

QString StudentPanel::reportText() const {
    const StudentReport& row = document_->report().students[index_];
    QList<StudentReport::Step> working = row.steps;
    // The details below repeat the headline, so the first step need not.
    if (row.computedMark)
        working[0].words = tr("The work earns");
    QStringList steps;
    for (const StudentReport::Step& step : working)
        steps.append(step.points.isEmpty() ? step.words
                                           : QString("%1: %2").arg(step.words, step.points));
    QStringList parts{(row.explainedFlags() << alikeText()).join(' ').trimmed(),
                      steps.size() > 1 ? steps.join('\n') : QString(),
                      anonymizer_.isHiding() ? QString() : row.corrections(),
                      row.result->isWaiting()
                          ? tr("It is waiting to be graded.")
                          : document_->report().detailsOf(row, Seeds::Shown).text};
    parts.removeAll(QString());
    return anonymizer_.redacted(student(), parts.join("\n\n"));
}

void StudentPanel::showStudent(MarkingDocument* document, int index, const Anonymizer& anonymizer) {
    document_ = document;
    index_ = index;
    anonymizer_ = anonymizer;
    const bool isSomeone = document != nullptr && index >= 0;
    const Student shown = isSomeone ? student() : Student();
    const bool hasRequirements =
        document != nullptr && !document->book().assignment.info().requirements.isEmpty();
    ui_.studentName->setText(anonymizer.nameOf(shown));
    ui_.studentMark->setText(isSomeone ? document->report().students[index].markText : QString());
    // Setting the same text again would scroll the report to its top.
    if (const QString text = isSomeone ? reportText() : QString();
        text != ui_.report->toPlainText())
        ui_.report->setPlainText(text);
    ui_.report->setFont(hasRequirements ? CodeEditor::codeFont() : font());
    ui_.codeSheet->showStudent(document, index, anonymizer);
    ui_.judgement->showStudent(document, index);
    ui_.judgement->setVisible(!anonymizer.isHiding());

    QTabWidget& sheets = *ui_.studentSheets;
    for (const auto& [sheet, suits] : {std::pair<QWidget*, bool>{ui_.lostGames, !hasRequirements},
                                       {ui_.requirementSheet, hasRequirements}})
        if (sheets.isTabVisible(sheets.indexOf(sheet)) != suits)
            sheets.setTabVisible(sheets.indexOf(sheet), suits);
    ui_.runHandout->setEnabled(!shown.result->file.isEmpty());
    ui_.requirementList->showStudent(shown);
    if (std::exchange(listed_, shown.result) == shown.result)
        return;
    if (shown.result->grade().games > 0)
        ui_.lostGames->setGrading({shown.result->grade(), {}});
    else
        ui_.lostGames->clear();
}

void StudentPanel::correctCode() const {
    ui_.studentSheets->setCurrentWidget(ui_.codeSheet);
    ui_.codeSheet->correct();
}

} // namespace warren
