#include "ui/assignment/AssignmentBar.h"

#include "classroom/time/Timing.h"
#include "core/Settings.h"
#include "platform/System.h"
#include "ui/assignment/AssignedOpponent.h"
#include "ui/common/Art.h"
#include "ui/common/Manual.h"
#include "ui/common/Notice.h"
#include "ui/common/Screen.h"
#include "ui/common/Theme.h"
#include "ui/handout/HandoutPage.h"
#include "ui/page/GamePage.h"
#include "ui_BriefDialog.h"

#include <QDir>
#include <QInputDialog>

namespace warren {
namespace {

/// An assignment always gets the same folder, so opening it again finds the student's work.
QString workFolderOf(const Assignment& assignment) {
    return QString("%1/Warren/%2 (%3)")
        .arg(platform::userFolder(QStandardPaths::DocumentsLocation),
             fileNameFor(assignment.heading()), assignment.name());
}

bool mayConfine() {
    return platform::Sandbox::best() != nullptr;
}

} // namespace

AssignmentBar::AssignmentBar(QWidget* parent) : QFrame(parent) {
    ui_.setupUi(this);
    // The colour is translucent, so that it suits a light or a dark palette.
    QPalette green;
    green.setColor(QPalette::Window, QColor(61, 160, 90, 45));
    setPalette(green);
    ui_.assignmentName->setFont(theme::font(1, true));
    ui_.likelyMark->setFont(theme::font(1, true));
    ui_.leaveAssignment->setIcon(art::symbol("close"));
    hide();
    connect(ui_.showBrief, &RoundButton::clicked, this, &AssignmentBar::showBrief);
    connect(ui_.leaveAssignment, &RoundButton::clicked, this, [this] {
        leave();
        gamePage_->setTerms({});
        refresh();
    });
    connect(&estimator_, &Task::failed, this, [this] { showMark({Result::Status::MachineError}); });
}

std::optional<Language> AssignmentBar::askLanguage(const Assignment& assignment) {
    const QList<Language> usable = assignment.usableLanguages();
    if (usable.size() == 1)
        return usable[0];
    QStringList titles;
    for (const Language language : usable)
        titles.append(titlesOf({language}));
    const auto teachers = languageOfFile(assignment.starter.value(0).path).value_or(usable[0]);
    bool isChosen = false;
    const QString title =
        QInputDialog::getItem(this, assignment.heading(), tr("Which language will you write in?"),
                              titles, static_cast<int>(usable.indexOf(teachers)), false, &isChosen);
    return isChosen ? std::optional(usable[titles.indexOf(title)]) : std::nullopt;
}

QString AssignmentBar::begin(const Assignment& assignment) {
    const QString folder = workFolderOf(assignment);
    QString main;
    try {
        if (QFileInfo(folder).isDir())
            main = assignment.findWorkAt(folder, Cancel()).files[0].path;
    } catch (const ProgramError&) {
        main.clear();
    }
    const bool isNew = main.isEmpty();
    if (isNew) {
        const auto language = askLanguage(assignment);
        if (!language)
            return {};
        const QList<SourceFile> starter = assignment.starterIn(*language);
        // A file that is too broken to be recognised is still the student's, and is kept.
        for (const SourceFile& file : starter)
            if (!QFileInfo::exists(folder + '/' + file.path))
                writeFileAndFolder(folder + '/' + file.path, file.bytes());
        main = starter[0].path;
    }
    // The file that was opened may be an attachment that is soon gone.
    const QString copy = folder + "/terms." + Assignment::format().suffix;
    assignment.save(copy);
    setAssignment(assignment, copy);
    if (isNew && (!assignment.brief.isEmpty() || !assignment.scheme.rubric.isEmpty()))
        showBrief();
    return playerTerms_ ? folder + '/' + main : folder;
}

void AssignmentBar::attach(GamePage& page) {
    gamePage_ = &page;
    connect(&page, &GamePage::modeChanged, this, &AssignmentBar::refresh);
    connect(&page, &GamePage::programSaved, this, [this] {
        isMarkStale_ = true;
        refresh();
    });
    const QString copy = settings::assignment().get();
    settings::assignment().forget();
    if (QFileInfo::exists(copy))
        setAssignment(Assignment::open(copy), copy);
}

void AssignmentBar::setAssignment(const Assignment& assignment, const QString& copy) {
    leave();
    settings::assignment().set(copy);
    assignment_ = assignment;
    ui_.assignmentName->setText(excerpt(assignment.heading()));
    ui_.assignmentTerms->setText(
        tr("%1; in %2").arg(assignment.terms(), titlesOf(assignment.usableLanguages())));
    std::visit([this](const auto& task) { takeUp(task); }, assignment.task);
    gamePage_->setTerms(playerTerms_);
    refresh();
}

void AssignmentBar::takeUp(const PlayerTask& task) {
    playerTerms_ = {assignment_, assignedOpponent(task, mayConfine())};
}

void AssignmentBar::leave() {
    settings::assignment().forget();
    estimator_.cancel();
    delete brief_;
    ui_.likelyMark->clear();
    isMarkStale_ = true;
    playerTerms_.reset();
    handoutTask_ = {};
    if (HandoutPage* page = std::exchange(handoutPage_, nullptr)) {
        page->disconnect(this);
        page->setLevel({});
    }
}

void AssignmentBar::setPageInFront(QWidget* page) {
    front_ = page;
    refresh();
}

void AssignmentBar::follow(HandoutPage& page) {
    handoutPage_ = &page;
    connect(&page, &HandoutPage::checked, this,
            [this](const Checklist& checklist) { showMark(Result::of(checklist)); });
    connect(&page, &HandoutPage::checkStarted, this,
            [this] { ui_.likelyMark->setText(tr("Likely mark: …")); });
    connect(&page, &HandoutPage::checkFailed, this, [this] { ui_.likelyMark->clear(); });
    page.setLevel(handoutTask_.level);
}

bool AssignmentBar::isOverTheirPlayer() const {
    const GameController* game = gamePage_->controller();
    if (front_ != gamePage_ || game == nullptr || gamePage_->mode() != GamePage::Mode::Code)
        return false;
    // A teacher who has tried their own assignment goes on to look at students' programs.
    const PlayerId& player = game->player().id;
    return playerTerms_ && playerTerms_->isFor(game->game()) &&
           (!player.isProgram() || player.name() == gamePage_->programPath());
}

void AssignmentBar::refresh() {
    auto* page = qobject_cast<HandoutPage*>(front_);
    const bool isOverHandout = page != nullptr && &page->handout() == handoutTask_.handout;
    if (isOverHandout && handoutPage_ != page)
        follow(*page);
    setVisible(isOverHandout || isOverTheirPlayer());
    if (isOverTheirPlayer() && std::exchange(isMarkStale_, false))
        estimate();
}

void AssignmentBar::estimate() {
    constexpr qint64 enoughGames = 1000;
    const QString path = gamePage_->programPath();
    if (path.isEmpty())
        return;
    ui_.likelyMark->setText(tr("Likely mark: …"));
    estimator_.start([this, path, assignment = assignment_](const Cancel& cancel,
                                                            const Task::Post&) -> Task::Callback {
        const AssessOptions options{.confined = mayConfine(),
                                    .budget = assignment.defaultBudget(),
                                    .usesCache = true,
                                    .mostGames = enoughGames};
        return [this, result = assess(assignment, path, options, cancel)] { showMark(result); };
    });
}

void AssignmentBar::showMark(const Result& result) {
    const auto mark = markOf(result, assignment_.scheme);
    ui_.likelyMark->setText(
        mark ? (assignment_.scheme.rubric.isEmpty() ? tr("Likely mark: %1 of %2")
                                                    : tr("Likely automatic mark: %1 of %2"))
                   .arg(pointsText(*mark), pointsText(assignment_.scheme.automaticPoints()))
             : tr("Likely mark: unknown"));
    const QString why =
        result.hasRun() && assignment_.info().usesSeed
            ? tr("%1. You will be marked on other games, so your mark may differ a little.")
                  .arg(result.headline())
            : result.headline();
    ui_.likelyMark->setToolTip(Qt::convertFromPlainText(why, Qt::WhiteSpaceNormal));
}

QString AssignmentBar::markdownOf(const Rubric& rubric) {
    static const QRegularExpression punctuation("([[:punct:]])");
    QString text;
    for (const Rubric::Item& item : rubric.items)
        text += QString("\n- **%1** %2")
                    .arg(signedPointsText(item.points),
                         QString(item.text).replace(punctuation, R"(\\1)"));
    return text.isEmpty() ? text : "\n\n## " + tr("What your teacher marks by hand") + '\n' + text;
}

void AssignmentBar::showBrief() {
    const Assignment& assignment = assignment_;
    if (brief_ == nullptr) {
        brief_ = new QDialog(window());
        Ui::BriefDialog form{};
        form.setupUi(brief_);
        brief_->setWindowTitle(assignment.heading());
        connect(form.briefButtons, &QDialogButtonBox::rejected, brief_, &QDialog::reject);
        QStringList terms{tr("%1: %2.").arg(assignment.info().subject, assignment.terms()),
                          tr("Write it in %1.").arg(titlesOf(assignment.usableLanguages())),
                          tr("Full marks are %1. %2")
                              .arg(pointsText(assignment.scheme.points), assignment.rule())};
        const Rubric& rubric = assignment.scheme.rubric;
        if (rubric.points > 0)
            terms << tr("%1 of the points are automatic, and the rubric below gives the other %2.")
                         .arg(pointsText(assignment.scheme.automaticPoints()),
                              pointsText(rubric.points));
        if (assignment.scheme.due.isValid())
            terms << tr("It is due on %1.").arg(dueDateText(assignment.scheme.due));
        if (assignment.scheme.latePenalty > 0)
            terms << tr("Late work loses %1% of the points a day.")
                         .arg(assignment.scheme.latePenalty);
        setUsersMarkdown(*form.briefText, assignment.brief + "\n\n## " + tr("How it is marked") +
                                              "\n\n- " + terms.join("\n- ") + markdownOf(rubric));
        fitOnScreen(*brief_);
    }
    brief_->show();
    brief_->raise();
}

} // namespace warren
