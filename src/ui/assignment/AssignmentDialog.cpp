#include "ui/assignment/AssignmentDialog.h"

#include "classroom/assignment/Autograder.h"
#include "games/Catalog.h"
#include "programs/find/Zip.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/PlayerChoice.h"
#include "ui/common/Screen.h"

#include <QStandardItemModel>
#include <QTimeZone>

namespace warren {
namespace {

QString askForCode(QWidget* parent) {
    return dialogs::fileToOpen(
        parent,
        AssignmentDialog::tr("Code, or a zip of it (*.java *.py *.cpp *.zip);;All files (*)"));
}

} // namespace

QString AssignmentDialog::filter() {
    return tr("Assignments (*.%1);;All files (*)").arg(Assignment::format().suffix);
}

AssignmentDialog::AssignmentDialog(const Assignment& assignment, std::optional<Seed> seed,
                                   QWidget* parent)
    : QDialog(parent), isMarking_(seed.has_value()) {
    ui_.setupUi(this);
    fitOnScreen(*this);
    if (isMarking_)
        setWindowTitle(tr("Terms of the Marking"));
    else
        ui_.buttons->button(QDialogButtonBox::Ok)->setText(tr("Save…"));
    ui_.markingSeed->setText(QString::number(seed.value_or(freshPrivateSeed())));
    for (const QString& name : Assignment::names()) {
        const QString subject = Assignment::named(name).info().subject;
        ui_.subject->addItem(catalog::isGame(name) ? tr("A player of %1").arg(subject) : subject,
                             name);
    }
    QWidget* last = ui_.newSeed;
    for (const LanguageSupport* language : languages()) {
        auto* box = new QCheckBox(language->facts().title, this);
        box->setObjectName(language->facts().name + "Allowed");
        ui_.languageRow->addWidget(box);
        setTabOrder(std::exchange(last, box), box);
        languages_[language->facts().language] = box;
    }
    ui_.languageRow->addStretch();
    ui_.weights->header()->setStretchLastSection(false);
    ui_.weights->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    ui_.boardSource->setMenu(&levels_);
    showAssignment(assignment);

    connect(&levels_, &QMenu::aboutToShow, this, &AssignmentDialog::offerLevels);
    connect(ui_.hasDue, &QCheckBox::toggled, this, &AssignmentDialog::showDue);
    connect(ui_.due, &QDateTimeEdit::dateTimeChanged, this, &AssignmentDialog::showDue);
    connect(ui_.subject, &QComboBox::activated, this, &AssignmentDialog::changeSubject);
    connect(ui_.scale, &QComboBox::activated, this, [this] { showFullMarks({}); });
    connect(ui_.opponent, &QComboBox::activated, this, [this] {
        auto& task = std::get<PlayerTask>(draft_.task);
        ui_.notice->runUserAction([&] { chooseOpponent(task); });
        showOpponent(task);
    });
    connect(ui_.buttons, &QDialogButtonBox::accepted, this, &AssignmentDialog::accept);
    connect(ui_.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(ui_.rubric, &RubricList::edited, this, [this](const Rubric& rubric) {
        draft_.scheme.rubric.items = rubric.items;
        showRubric();
    });
    on(ui_.addRubricItem, [this] { ui_.rubric->addItem(); });
    on(ui_.editRubricItem, [this] { ui_.rubric->editItem(); });
    on(ui_.newSeed, [this] { ui_.markingSeed->setText(QString::number(freshPrivateSeed())); });
    on(ui_.autograder, [this] { makeAutograder(); });
    on(ui_.openAssignment, [this] {
        if (const QString path = dialogs::fileToOpen(this, filter()); !path.isEmpty())
            showAssignment(Assignment::open(path));
    });
    on(ui_.chooseStarter, [this] {
        if (const QString path = askForCode(this); !path.isEmpty())
            draft_.readStarter(path);
        showStarter();
    });
    on(ui_.usualStarter, [this] {
        draft_.starter.clear();
        showStarter();
    });
}

void AssignmentDialog::on(QAbstractButton* button, const std::function<void()>& action) {
    connect(button, &QAbstractButton::clicked, this,
            [this, action] { ui_.notice->runUserAction(action); });
}

void AssignmentDialog::showAssignment(const Assignment& assignment) {
    draft_ = assignment;
    ui_.assignmentTitle->setText(draft_.title);
    ui_.brief->setPlainText(draft_.brief);
    ui_.subject->setCurrentIndex(ui_.subject->findData(draft_.name()));
    const QList<Language> possible = Assignment::named(draft_.name()).usableLanguages();
    for (const auto& [language, box] : languages_) {
        box->setEnabled(possible.contains(language) && possible.size() > 1);
        box->setChecked(possible.contains(language) && draft_.allows(language));
    }
    ui_.coach->setCurrentIndex(static_cast<int>(draft_.coach));
    ui_.points->setValue(draft_.scheme.points);
    ui_.rubricPoints->setMaximum(MarkScheme::mostPoints);
    ui_.rubricPoints->setValue(draft_.scheme.rubric.points);
    showRubric();
    ui_.latePenalty->setValue(draft_.scheme.latePenalty);
    ui_.penaltyBy->setCurrentIndex(draft_.scheme.isPenaltyBySystem ? 1 : 0);
    const QDateTime& due = draft_.scheme.due;
    ui_.hasDue->setChecked(due.isValid());
    ui_.due->setDate(due.isValid() ? due.date() : QDate::currentDate().addDays(7));
    ui_.due->setTime(due.isValid() ? due.time() : QTime(23, 59));
    showDue();
    std::visit([this](const auto& task) { showTask(task); }, draft_.task);
    showStarter();
    showWeights();
}

QDateTime AssignmentDialog::due() const {
    if (!ui_.hasDue->isChecked())
        return {};
    // A due date that was set in another zone stays in that zone.
    const QDateTime& before = draft_.scheme.due;
    const QDateTime local = ui_.due->dateTime();
    const bool isElsewhere =
        before.isValid() && before.offsetFromUtc() != before.toLocalTime().offsetFromUtc();
    return QDateTime(local.date(), local.time(), QTimeZone::utc())
        .addSecs(-(isElsewhere ? before : local).offsetFromUtc())
        .toOffsetFromUtc((isElsewhere ? before : local).offsetFromUtc());
}

void AssignmentDialog::showDue() {
    ui_.due->setEnabled(ui_.hasDue->isChecked());
    ui_.dueZone->setText(due().timeZoneAbbreviation());
}

void AssignmentDialog::showTask(const PlayerTask& task) {
    constexpr int efficiency = static_cast<int>(MarkScheme::Scale::Efficiency);
    ui_.boardSize->setText(sizeText(task.size));
    ui_.gameCount->setValue(
        static_cast<int>(task.levels.isEmpty() ? task.games : PlayerTask().games));
    ui_.scale->show();
    static_cast<QStandardItemModel*>(ui_.scale->model())
        ->item(efficiency)
        ->setEnabled(task.game->scoring().ranksWins());
    ui_.scale->setCurrentIndex(static_cast<int>(draft_.scheme.scale));
    ui_.fields->setRowVisible(ui_.fullMarksAt, true);
    ui_.fields->setRowVisible(ui_.coach, true);
    showFullMarks(draft_.scheme.fullMarksAt);
    ui_.boardSource->setEnabled(true);
    showOpponent(task);
    showLevels(task.levels);
}

void AssignmentDialog::showTask(const HandoutTask& task) {
    ui_.scale->hide();
    ui_.fields->setRowVisible(ui_.fullMarksAt, false);
    ui_.fields->setRowVisible(ui_.coach, false);
    ui_.fields->setRowVisible(ui_.opponent, false);
    ui_.boardSource->setEnabled(task.handout->facts().takesLevel);
    showLevels(task.level ? QList<Board>{*task.level} : QList<Board>());
}

void AssignmentDialog::showFullMarks(std::optional<double> figure) {
    const GameInfo& info = draft_.info().game->info();
    const bool isEfficiency =
        ui_.scale->currentIndex() == static_cast<int>(MarkScheme::Scale::Efficiency);
    ui_.fullMarksAt->setSuffix(isEfficiency ? tr("% efficiency") : tr("% of the games won"));
    ui_.fullMarksAt->setSpecialValueText(
        isEfficiency ? tr("doing as well as %1").arg(info.players[info.bestFairPlayer()])
                     : tr("winning every game"));
    ui_.fullMarksAt->setValue(figure.value_or(0));
}

void AssignmentDialog::readTask(PlayerTask& task, MarkScheme& scheme) const {
    if (task.levels.isEmpty()) {
        task.size = parseSize(ui_.boardSize->text().trimmed());
        task.games = ui_.gameCount->value();
    }
    scheme.scale = static_cast<MarkScheme::Scale>(ui_.scale->currentIndex());
    const double figure = ui_.fullMarksAt->value();
    scheme.fullMarksAt =
        figure > 0 ? std::optional(std::max(figure, MarkScheme::leastFullMarksAt)) : std::nullopt;
}

void AssignmentDialog::readTask(HandoutTask& task, MarkScheme& scheme) const {
    const QList<Requirement>& all = task.handout->facts().requirements;
    for (const Requirement& requirement : all)
        if (const double weight = weights_[requirement.name]->value();
            twoPlaces(weight) != twoPlaces(weightOf(requirement, all, draft_.scheme.weights)))
            scheme.weights[requirement.name] = weight;
    if (scheme.weights != draft_.scheme.weights)
        checkExtraCredit(all, scheme.weights);
}

void AssignmentDialog::changeSubject() {
    if (ui_.subject->currentData() == draft_.name())
        return;
    const int games = ui_.gameCount->value();
    showAssignment(withCommonFields().withSubject(ui_.subject->currentData().toString()));
    ui_.gameCount->setValue(games);
}

void AssignmentDialog::showOpponent(const PlayerTask& task) {
    const GameType* other = task.game->otherSide();
    ui_.opponent->clear();
    ui_.fields->setRowVisible(ui_.opponent, other != nullptr);
    if (other == nullptr)
        return;
    const QString chosen =
        task.opponent.isEmpty() ? task.game->info().defaultOpponent : task.opponent;
    QStringList names = other->info().players + QStringList(chosen);
    names.removeDuplicates();
    for (const QString& name : std::as_const(names))
        ui_.opponent->addItem(labelOfPlayer(name), name);
    ui_.opponent->addItem(tr("A program, which students are given…"));
    ui_.opponent->setCurrentIndex(static_cast<int>(names.indexOf(chosen)));
}

void AssignmentDialog::chooseOpponent(PlayerTask& task) {
    const QVariant listed = ui_.opponent->currentData();
    const QString name = listed.isValid() ? listed.toString() : askForCode(this);
    if (name.isEmpty() || name == task.opponent)
        return;
    PlayerTask next = task;
    next.readOpponent(name);
    task = next;
}

void AssignmentDialog::showLevels(const QList<Board>& levels) {
    const bool isGenerated = draft_.info().usesSeed;
    shownLevels_ = levels;
    QStringList names;
    for (const Board& level : levels)
        names.append(catalog::titleOf(level).isEmpty() ? level.id : catalog::titleOf(level));
    ui_.levelNames->setText(
        names.isEmpty() ? tr("The handout’s own")
        : names.size() == 1
            ? names[0]
            : tr("%1 levels: %2").arg(QString::number(names.size()), names.join(", ")));
    ui_.levelNames->setVisible(!isGenerated);
    ui_.boardSize->setVisible(isGenerated);
    ui_.gameCount->setVisible(isGenerated);
    ui_.fields->setRowVisible(ui_.markingSeedLabel, isMarking_ && isGenerated);
}

void AssignmentDialog::showStarter() {
    QStringList paths;
    for (const SourceFile& file : std::as_const(draft_.starter))
        paths.append(file.path);
    ui_.starterName->setText(paths.isEmpty() ? tr("Warren’s own") : paths.join(", "));
    ui_.usualStarter->setVisible(!paths.isEmpty());
}

void AssignmentDialog::showRubric() {
    const Rubric& rubric = draft_.scheme.rubric;
    ui_.rubric->showRubric(rubric);
    for (QWidget* part :
         std::initializer_list<QWidget*>{ui_.rubric, ui_.editRubricItem, ui_.rubricShare})
        part->setVisible(!rubric.isEmpty());
}

void AssignmentDialog::showWeights() {
    constexpr double heaviest = 1000;
    ui_.weights->clear();
    weights_.clear();
    const QList<Requirement> requirements = draft_.info().requirements;
    ui_.fields->setRowVisible(ui_.weights, !requirements.isEmpty());
    for (const Requirement& requirement : requirements) {
        auto* item = new QTreeWidgetItem(
            ui_.weights, {requirement.isExtra ? tr("%1 (extra credit)").arg(requirement.name)
                                              : requirement.name});
        item->setToolTip(0, requirement.title);
        auto* box = weights_[requirement.name] = new QDoubleSpinBox;
        box->setObjectName(requirement.name + "Weight");
        box->setAccessibleName(requirement.name);
        box->setRange(0, heaviest);
        box->setValue(weightOf(requirement, requirements, draft_.scheme.weights));
        ui_.weights->setItemWidget(item, 1, box);
    }
}

void AssignmentDialog::offerLevels() {
    const GameType& game = *draft_.info().game;
    levels_.clear();
    levels_.addAction(tr("Add Your Own…"), this, [this, &game] {
        ui_.notice->runUserAction([&] {
            QList<Board> boards;
            for (const QString& path : dialogs::filesToOpen(
                     this, tr("Levels (*.%1);;All files (*)").arg(game.info().levelSuffix)))
                boards.append(catalog::boardInFile(path));
            addLevels(boards);
        });
    });
    QMenu* const built = levels_.addMenu(tr("Add One of Warren’s"));
    connect(&levels_, &QMenu::aboutToShow, built, &QObject::deleteLater);
    for (int number = 0; number < game.info().levels.size(); ++number) {
        const Board level = catalog::level(game, number);
        built->addAction(catalog::titleOf(level), this,
                         [this, level] { ui_.notice->runUserAction([&] { addLevels({level}); }); });
    }
    built->setEnabled(!built->isEmpty());
    levels_
        .addAction(tr("Remove the Levels"), this,
                   [this] {
                       draft_.setLevels({});
                       showLevels({});
                   })
        ->setEnabled(!shownLevels_.isEmpty());
}

void AssignmentDialog::addLevels(const QList<Board>& boards) {
    if (boards.isEmpty())
        return;
    // A handout takes one level, so a new level replaces the old.
    const QList<Board> levels =
        draft_.info().requirements.isEmpty() ? shownLevels_ + boards : boards;
    Assignment trial = Assignment::named(draft_.name());
    trial.setLevels(levels);
    trial.check();
    draft_.setLevels(levels);
    showLevels(levels);
}

Assignment AssignmentDialog::withCommonFields() const {
    Assignment set = draft_;
    set.title = ui_.assignmentTitle->text().simplified();
    set.brief = ui_.brief->toPlainText();
    set.scheme.points = ui_.points->value();
    set.scheme.rubric.points = set.scheme.rubric.isEmpty() ? 0 : ui_.rubricPoints->value();
    set.scheme.latePenalty = ui_.latePenalty->value();
    set.scheme.isPenaltyBySystem = ui_.penaltyBy->currentIndex() == 1;
    set.scheme.due = due();
    set.coach = static_cast<Assignment::Coach>(ui_.coach->currentIndex());
    return set;
}

Assignment AssignmentDialog::assignment() const {
    Assignment set = withCommonFields();
    std::visit([&](auto& task) { readTask(task, set.scheme); }, set.task);
    set.languages.clear();
    for (const auto& [language, box] : languages_)
        if (box->isChecked())
            set.languages.append(language);
    if (set.languages.isEmpty())
        throw InputError(tr("Allow at least one language."));
    if (set.languages == Assignment::named(set.name()).usableLanguages())
        set.languages.clear();
    set.check();
    return set;
}

void AssignmentDialog::makeAutograder() {
    const Assignment set = assignment();
    const Seed marking = seed();
    const QString archive = dialogs::fileToOpen(
        this, tr("Warren’s portable archive, to run on Gradescope (warren*.tar.gz)"));
    if (archive.isEmpty())
        return;
    const QByteArray zip = autograderFor(set, marking, archive);
    const QString path = dialogs::fileToSave(this, tr("Save Autograder"), "autograder.zip");
    if (path.isEmpty())
        return;
    checkMayReplaceZip(path, ZipKind::Autograder, {archive});
    writeFile(path, zip);
    ui_.notice->tell(
        tr("Upload %1 to Gradescope. It marks on seed %2: keep both from the students.")
            .arg(path, QString::number(marking)));
}

void AssignmentDialog::accept() {
    ui_.notice->runUserAction([this] {
        const Assignment set = assignment();
        seed();
        if (!isMarking_) {
            path_ =
                dialogs::fileToSave(this, tr("Save Assignment"),
                                    fileNameFor(set.heading()) + '.' + Assignment::format().suffix);
            if (path_.isEmpty())
                return;
            set.save(path_);
        }
        QDialog::accept();
    });
}

} // namespace warren
