#include "ui/class/StudentPanel.h"

#include "classroom/markbook/UsedTexts.h"
#include "ui/assignment/AssignedOpponent.h"
#include "ui/assignment/RemarkDialog.h"
#include "ui/class/StudentPlayer.h"
#include "ui/common/Notice.h"
#include "ui/common/Theme.h"

namespace warren {

StudentPanel::StudentPanel(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    ui_.studentName->setFont(theme::font(1.2, true));
    ui_.studentMark->setFont(theme::font(1.2, true));
    connect(ui_.lostGames, &LossList::gameChosen, this,
            [this](const QString& id) { openGame({id}, ui_.lostGames->keptGame(id)); });
    connect(ui_.requirementList, &RequirementList::judged, this, &StudentPanel::judgeRequirement,
            Qt::QueuedConnection);
    connect(ui_.judgement, &JudgementForm::overturnWanted, this, &StudentPanel::overturnMark);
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
    QStringList steps = row.sum.texts();
    // The details below repeat the headline, so the first step need not.
    if (row.computedMark)
        steps[0] = tr("The work earns: %1").arg(pointsText(*row.computedMark));
    QStringList parts{row.explainedFlags().join(' '), alikeText(),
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

CodeSheet& StudentPanel::showCode() const {
    ui_.studentSheets->setCurrentWidget(ui_.codeSheet);
    return *ui_.codeSheet;
}

void StudentPanel::overturn() {
    if (const QTreeWidgetItem* item = ui_.requirementList->currentItem();
        item != nullptr && ui_.requirementList->isVisible())
        judgeRequirement(item->text(0), item->checkState(0) != Qt::Checked);
    else
        overturnMark();
}

void StudentPanel::judgeRequirement(const QString& name, std::optional<bool> holds) {
    if (document_ == nullptr || index_ < 0)
        return;
    const QList<Finding> findings = student().result->checklist().findings;
    const auto found = std::ranges::find(findings, name, &Finding::name);
    std::optional<Verdict> verdict;
    if (found != findings.end() && found->result == Finding::Result::ByHand && holds) {
        verdict = Verdict{*holds};
    } else if (found != findings.end() && holds &&
               *holds != (found->result == Finding::Result::Pass)) {
        RemarkDialog dialog(tr("Overturn a Result"),
                            (*holds ? tr("Why is “%1” met after all? The student reads this.")
                                    : tr("Why is “%1” not met after all? The student reads this."))
                                .arg(name),
                            {}, usedReasons(document_->book()), this);
        if (dialog.ask() != RemarkDialog::Answer::Given)
            return showStudent(document_, index_, anonymizer_);
        verdict = Verdict{*holds, dialog.text()};
    }
    document_->judge(index_, tr("Verdict"), [&](Judgement& judgement) {
        judgement.verdicts.remove(name);
        if (verdict)
            judgement.verdicts[name] = *verdict;
    });
    if (student().judgement.review.overturn)
        Notice::of(this).tell(tr("The mark has not changed, because you overturned the whole "
                                 "automatic part. Choose Overturn to change or remove that."));
}

void StudentPanel::overturnMark() {
    if (index_ < 0 || student().isMissing())
        return;
    const MarkScheme automatic = document_->book().assignment.scheme.automaticPart();
    const double points = automatic.points;
    const auto earned = document_->report().students[index_].computedMark;
    const auto before = student().judgement.review.overturn;
    RemarkDialog dialog(tr("Overturn the Automatic Mark"),
                        tr("Why is Warren’s result wrong for this work? The student reads this."),
                        before ? before->reason : QString(), usedReasons(document_->book()), this);
    dialog.askForPoints(
        before ? before->share * points : earned.value_or(0), 0, automatic.highestMark(),
        tr("of %1. The rubric and any late penalty still apply.").arg(pointsText(points)));
    const RemarkDialog::Answer answer = dialog.ask();
    if (answer == RemarkDialog::Answer::Cancelled)
        return;
    document_->judge(index_, tr("Overturn"), [&](Judgement& judgement) {
        judgement.review.overturn.reset();
        if (answer == RemarkDialog::Answer::Given)
            judgement.review.overturn =
                Review::Overturn{points > 0 ? dialog.points() / points : 0, dialog.text()};
    });
}

} // namespace warren
