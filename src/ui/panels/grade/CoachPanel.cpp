#include "ui/panels/grade/CoachPanel.h"

#include "games/Catalog.h"
#include "programs/languages/Spelling.h"
#include "ui/common/Announcer.h"
#include "ui/common/Theme.h"
#include "ui/panels/grade/Thumbnail.h"
#include "ui/workspace/editor/CodeEditor.h"
#include "ui_FindingCard.h"

#include <QThread>

namespace warren {

CoachPanel::CoachPanel(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    setFocusProxy(ui_.startCoach);
    connect(ui_.startCoach, &RoundButton::clicked, this, [this] {
        if (task_.isRunning())
            cancel();
        else
            Q_EMIT wanted();
    });
    connect(&task_, &Task::runningChanged, this, [this] {
        ui_.startCoach->setText(task_.isRunning() ? tr("Cancel") : tr("Ask the coach"));
        ui_.coachProgress->reset();
    });
    connect(&task_, &Task::failed, this, [this](const QString& message) {
        ui_.coachStatus->setText(
            tr("The coach could not run your program. %1").arg(message.section('\n', 0, 0)));
    });
}

void CoachPanel::setGame(const GameType& game, const QString& program,
                         LossGallery::MakeView makeView) {
    makeView_ = makeView;
    const bool isNewGame = std::exchange(game_, &game) != &game;
    if (std::exchange(program_, program) == program && !isNewGame)
        return;
    task_.cancel();
    showReport({}, {});
    ui_.coachStatus->setText(
        tr("The coach plays your program many times, with small changes, to find the lines that "
           "cost you the most. It does not write the solution."));
}

void CoachPanel::start(const GradeRequest& request) {
    opponent_ = request.opponent;
    showReport({}, {});
    ui_.coachStatus->setText(tr("The coach is trying changes to your program…"));
    task_.start([this, request, player = PlayerChoice::program(program_)](
                    const Cancel& cancel, const Task::Post& post) -> Task::Callback {
        const auto& task = std::get<PlayerTask>(request.assignment.task);
        const ComputerPlayer built = player.make(*task.game, cancel, Tracing::Off);
        const auto source = built.program()->source;
        const QList<SourceFile> files = source != nullptr ? source->files : QList<SourceFile>();
        const auto progress = [&](const CoachReport& soFar, double done) {
            post([=, this] {
                showReport(soFar, files);
                ui_.coachProgress->setValue(qRound(done * ui_.coachProgress->maximum()));
            });
        };
        const CoachReport report = coach(built,
                                         {task.size,
                                          request.seed,
                                          {},
                                          QThread::idealThreadCount(),
                                          makeOpponent(request.opponent, *task.game, cancel),
                                          progress},
                                         cancel);
        return [this, report, files] {
            showReport(report, files);
            ui_.coachStatus->setText(
                report.findings.isEmpty()
                    ? report.verdict
                    : tr("Your program won %1 of %2 games. The most costly finding comes first.")
                          .arg(grouped(report.wins), grouped(report.games)));
            Announcer::announce(ui_.coachStatus);
            QList<SourceNote> notes;
            for (const CoachFinding& finding : report.findings)
                notes.append({finding.summary, finding});
            Q_EMIT found(notes);
        };
    });
}

void CoachPanel::cancel() {
    if (task_.isRunning())
        ui_.coachStatus->setText(shown_.isEmpty()
                                     ? tr("Cancelled.")
                                     : tr("Cancelled. These are the findings until then."));
    task_.cancel();
}

void CoachPanel::showReport(const CoachReport& report, const QList<SourceFile>& files) {
    ui_.coachNotes->setText(report.notesText());
    ui_.coachNotes->setVisible(!report.notes.isEmpty());
    QStringList evidence;
    for (const CoachFinding& finding : report.findings)
        evidence.append(finding.evidence + QString::number(finding.line));
    if (std::exchange(shown_, evidence) == evidence)
        return;
    qDeleteAll(ui_.coachContents->findChildren<QFrame*>("FindingCard"));
    for (const CoachFinding& finding : report.findings)
        ui_.cards->addWidget(cardOf(finding, files));
}

QWidget* CoachPanel::cardOf(const CoachFinding& finding, const QList<SourceFile>& files) {
    auto* card = new QFrame;
    Ui::FindingCard form{};
    form.setupUi(card);
    const auto file = std::ranges::find(files, finding.file, &SourceFile::path);
    form.findingPlace->setFont(theme::font(1.1, true));
    form.findingPlace->setText(finding.line > 0
                                   ? tr("%1, line %2").arg(finding.file).arg(finding.line)
                                   : tr("A costly situation"));
    form.findingCode->setFont(CodeEditor::codeFont());
    form.findingCode->setText(file == files.end() ? QString()
                                                  : lineOf(file->text, finding.line).trimmed());
    form.findingCode->setVisible(file != files.end());
    form.findingSummary->setText(finding.summary);
    form.findingEvidence->setText(finding.evidence);
    const auto view = makeView_();
    for (const bool isOtherMove : {false, true}) {
        Timeline timeline = catalog::replay(isOtherMove ? finding.other : finding.played);
        timeline.seek(finding.move + 1);
        QToolButton* button = isOtherMove ? form.otherGame : form.playedGame;
        button->setIcon(thumbnailOf(timeline, *view, button->iconSize(), devicePixelRatio()));
        connect(button, &QToolButton::clicked, this,
                [=, this] { Q_EMIT exampleChosen(finding, isOtherMove, opponent_); });
    }
    return card;
}

} // namespace warren
