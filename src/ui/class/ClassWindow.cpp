#include "ui/class/ClassWindow.h"

#include "core/InputError.h"
#include "core/Settings.h"
#include "games/Catalog.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/Screen.h"

#include <QDropEvent>
#include <QJsonDocument>
#include <QStandardItemModel>
#include <QThread>

namespace warren {

ClassWindow::ClassWindow(QWidget* parent) : QDialog(parent, Qt::Window) {
    ui_.setupUi(this);
    fitOnScreen(*this);
    ui_.path->setAcceptDrops(false);
    for (const GameType* game : catalog::games())
        ui_.game->addItem(game->info().title, game->info().name);
    ui_.unconfined->setVisible(platform::Sandbox::best() == nullptr);
    setUpTable();
    setUpTerms();
    connectExports();

    connect(ui_.chooseZip, &QPushButton::clicked, this, [this] {
        gradePath(dialogs::fileToOpen(this, tr("Archives (*.zip *.7z *.rar *.tar *.tgz *.gz)")));
    });
    connect(ui_.chooseFolder, &QPushButton::clicked, this,
            [this] { gradePath(dialogs::folder(this)); });
    connect(ui_.start, &QPushButton::clicked, this,
            [this] { task_.isRunning() ? task_.cancel() : read(); });
    connect(ui_.candidates, &QComboBox::textActivated, this, &ClassWindow::regradeWith);
    connect(&task_, &Task::runningChanged, this, &ClassWindow::showProgress);
    connect(&task_, &Task::failed, ui_.notice, &Notice::tell);
    connect(this, &QDialog::finished, &task_, &Task::cancel);
    showProgress();
}

void ClassWindow::setUpTerms() {
    ui_.arrangement->addItem(tr("Any layout"), QString());
    for (const Layout& layout : layouts())
        ui_.arrangement->addItem(&layout == &layouts().last() ? tr("By file or folder name")
                                                              : layout.title,
                                 layout.name);
    ui_.batch->setEntries({{}, QString::number(Batch().games), QString::number(freshSeed())});
    suitGame();
    const auto applyMarking = [this] {
        // Until another class is graded, the table's keeps its own marks.
        if (ui_.path->text() != path_ || download_ == nullptr ||
            table_.result().batch.game != &chosenGame())
            return;
        terms_.marking = marking();
        terms_.save(path_);
        table_.setMarking(terms_.marking);
        showStudent();
    };
    connect(ui_.points, &QDoubleSpinBox::valueChanged, this, applyMarking);
    connect(ui_.scale, &QComboBox::activated, this, applyMarking);
    connect(ui_.game, &QComboBox::currentIndexChanged, this, &ClassWindow::suitGame);
    connect(ui_.game, &QComboBox::activated, this, [this] { hasChosenGame_ = true; });
    connect(ui_.arrangement, &QComboBox::activated, this, [this] {
        if (download_ != nullptr)
            read();
    });
    connect(ui_.path, &QLineEdit::textChanged, this, &ClassWindow::showTermsOf);
    ui_.path->setText(settings::classPath().get());
}

void ClassWindow::suitGame() {
    constexpr int efficiency = static_cast<int>(Marking::Scale::Efficiency);
    const bool ranksWins = chosenGame().scoring().ranksWins();
    ui_.batch->setBoardSize(chosenGame().info().usualSize);
    static_cast<QStandardItemModel*>(ui_.scale->model())->item(efficiency)->setEnabled(ranksWins);
    if (ranksWins || ui_.scale->currentIndex() == efficiency)
        ui_.scale->setCurrentIndex(ranksWins ? efficiency : 0);
}

void ClassWindow::showTermsOf(const QString& path) {
    const auto stored = StoredClass::of(path);
    ui_.arrangement->setItemText(0, tr("Any layout"));
    if (!stored) {
        // A layout that was chosen for one download would misread the next.
        if (download_ != nullptr || StoredClass::of(settings::classPath().get()))
            ui_.arrangement->setCurrentIndex(0);
        return;
    }
    const QSignalBlocker quiet(ui_.points);
    ui_.game->setCurrentIndex(std::max(0, ui_.game->findData(stored->game)));
    ui_.batch->setEntries(stored->batch);
    ui_.points->setValue(stored->marking.points);
    ui_.scale->setCurrentIndex(static_cast<int>(stored->marking.scale));
    ui_.arrangement->setCurrentIndex(std::max(0, ui_.arrangement->findData(stored->layout)));
}

Marking ClassWindow::marking() const {
    return {ui_.points->value(),
            static_cast<Marking::Scale>(std::max(0, ui_.scale->currentIndex()))};
}

void ClassWindow::setUpTable() {
    sorted_.setSourceModel(&table_);
    sorted_.setSortRole(ClassTable::sortRole);
    sorted_.setSortLocaleAware(true);
    ui_.table->setModel(&sorted_);
    ui_.table->sortByColumn(-1, Qt::AscendingOrder);
    ui_.table->verticalHeader()->hide();
    ui_.table->horizontalHeader()->setStretchLastSection(true);
    ui_.table->setColumnHidden(ClassTable::Efficiency, true);
    ui_.table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    ui_.splitter->setSizes({630, 370});
    connect(ui_.table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &ClassWindow::showStudent);
    connect(ui_.losses, &LossList::gameChosen, this, [this](const QString& id) {
        const Row* row = table_.rowAt(currentStudent());
        const Pick pick = currentPick();
        const QString name = tr("%1 (submission)").arg(row->student);
        if (!pick.source)
            return;
        const PlayerChoice player{PlayerId::program(name),
                                  [source = *pick.source, name, confined = confined_](
                                      const GameType& game, const Cancel& cancel, Tracing first) {
                                      return Contestant::built(game, name, source, confined, cancel,
                                                               {}, first);
                                  }};
        Q_EMIT gameChosen({id}, player.keeping(ui_.losses->keptGame(id)));
    });
}

void ClassWindow::connectExports() {
    const auto onSave = [this](QPushButton* button, const QString& name,
                               const std::function<void(const QString&)>& save) {
        connect(button, &QPushButton::clicked, this, [=, this] {
            const QString path = name.isEmpty()
                                     ? dialogs::folder(this)
                                     : dialogs::fileToSave(this, tr("Save Grades"), name);
            if (!path.isEmpty() && ui_.notice->attempt([&] { save(path); }))
                ui_.notice->tell(tr("Saved in %1.").arg(path));
        });
    };
    onSave(ui_.saveCsv, "grades.csv", [this](const QString& path) {
        writeFile(path, toCsv(table_.result(), table_.marking()));
    });
    onSave(ui_.saveJson, "grades.json", [this](const QString& path) {
        writeFile(path, QJsonDocument(toJson(table_.result(), table_.marking())).toJson());
    });
    onSave(ui_.savePages, {}, [this](const QString& path) {
        writeFeedbackPages(table_.result(), table_.marking(), path);
    });
}

const GameType& ClassWindow::chosenGame() const {
    return catalog::game(ui_.game->currentData().toString());
}

void ClassWindow::gradePath(const QString& path) {
    if (path.isEmpty())
        return;
    ui_.path->setText(path);
    read();
}

void ClassWindow::read() {
    const QString path = ui_.path->text();
    // A game that the teacher has just chosen stands, as does the one last used for this download.
    const bool detectsGame = !std::exchange(hasChosenGame_, false) && !StoredClass::of(path);
    ui_.notice->hide();
    if (path.isEmpty()) {
        ui_.notice->tell(tr("Choose the class's zip or folder first."));
        return;
    }
    task_.start([=, this, layout = ui_.arrangement->currentData().toString()](
                    const Cancel& cancel, const Task::Post&) -> Task::Callback {
        const auto download = std::make_shared<const Download>(
            path, layout.isEmpty() ? nullptr : &layoutNamed(layout), cancel);
        return [=, this, written = download->likeliestGame()] {
            written_ = written;
            if (detectsGame && written != nullptr)
                ui_.game->setCurrentIndex(ui_.game->findData(written->info().name));
            ui_.notice->attempt([&] { begin(path, download); });
        };
    });
}

void ClassWindow::begin(const QString& path, const std::shared_ptr<const Download>& download) {
    const Batch batch = ui_.batch->batch(chosenGame());
    ClassGrader::checkConfinement(!ui_.unconfined->isChecked(), tr("tick Run unconfined"));
    confined_ = !ui_.unconfined->isChecked();
    terms_ = {batch.game->info().name, ui_.batch->entries(), marking(),
              ui_.arrangement->currentData().toString(),
              StoredClass::of(path).value_or(StoredClass()).budget};
    path_ = path;
    download_ = download;
    if (terms_.layout.isEmpty())
        ui_.arrangement->setItemText(
            0, tr("Found: %1")
                   .arg(ui_.arrangement->itemText(
                       ui_.arrangement->findData(download->roster().layout->name))));
    ui_.arrangement->setToolTip(download->roster().describe());
    table_.begin(ClassGrader(*download, {batch}).blankResult(), terms_.marking);
    grade();
    showWarnings();
}

void ClassWindow::showWarnings() {
    const ClassResult& result = table_.result();
    const auto isOverBudget = [](const Row& row) { return row.status == Row::Status::OverBudget; };
    ui_.notice->hide();
    if (written_ != nullptr && written_ != result.batch.game) {
        ui_.notice->offer(
            tr("Most of these players are written for %1.").arg(written_->info().title),
            tr("Grade as that"), [this] {
                ui_.game->setCurrentIndex(ui_.game->findData(written_->info().name));
                read();
            });
    } else if (std::any_of(result.rows.begin(), result.rows.end(), isOverBudget)) {
        const qint64 more = std::min(
            ClassGrader::mostBudget,
            4 * (terms_.budget > 0 ? terms_.budget : ClassGrader::usualBudget(result.batch)));
        ui_.notice->offer(result.unmarked(), tr("Allow each %1 minutes").arg((more + 59) / 60),
                          [this, more] {
                              terms_.budget = more;
                              grade();
                          });
    }
    for (const QString& warning : {result.unmarked(), ClassGrader::warningFor(result.batch)})
        if (!warning.isEmpty())
            ui_.notice->add(warning);
}

void ClassWindow::grade() {
    const Batch batch = table_.result().batch;
    terms_.save(path_);
    ui_.table->setColumnHidden(ClassTable::Efficiency, !batch.game->scoring().ranksWins());
    showStudent();
    task_.start([this, download = download_, needsYardsticks = table_.result().yardsticks.empty(),
                 grader = ClassGrader(
                     *download_, {batch, confined_, terms_.budget, StoredClass::choices(path_)})](
                    const Cancel& cancel, const Task::Post& post) -> Task::Callback {
        const int jobs = QThread::idealThreadCount();
        grader.gradeRows(jobs, cancel, [&](int index, const Row& row) {
            post([this, index, row] {
                table_.setRow(index, row);
                showProgress();
                if (index == currentStudent())
                    showStudent();
            });
        });
        if (!needsYardsticks)
            return [this] { showWarnings(); };
        return [this, yardsticks = grader.gradeYardsticks(jobs, cancel)] {
            table_.setYardsticks(yardsticks);
            showWarnings();
        };
    });
}

void ClassWindow::regradeWith(const QString& file) {
    const Row* row = table_.rowAt(currentStudent());
    if (row == nullptr || row->file == file)
        return;
    StoredClass::choose(path_, row->student, file);
    table_.setRow(currentStudent(), Row::waiting(table_.result().batch, row->student));
    grade();
}

void ClassWindow::showProgress() {
    const ClassResult& result = table_.result();
    const int total = static_cast<int>(result.rows.size());
    ui_.start->setText(task_.isRunning()              ? tr("Cancel")
                       : table_.gradedCount() < total ? tr("Resume")
                                                      : tr("Grade"));
    ui_.progress->setVisible(total > 0);
    ui_.histogram->setVisible(total > 0);
    for (QPushButton* button : {ui_.saveCsv, ui_.saveJson, ui_.savePages})
        button->setEnabled(table_.gradedCount() > 0 && !task_.isRunning());
    if (total == 0)
        return;
    ui_.progress->setMaximum(total);
    ui_.progress->setValue(table_.gradedCount());
    ui_.terms->setText(tr("%1, seed %2, %3 games each")
                           .arg(sizeText(result.batch.size), QString::number(result.batch.seed),
                                grouped(result.batch.games)));
    ui_.histogram->setPlot(table_.histogram());
}

int ClassWindow::currentStudent() const {
    return sorted_.mapToSource(ui_.table->currentIndex()).row();
}

Pick ClassWindow::currentPick() const {
    const Row* row = table_.rowAt(currentStudent());
    if (row == nullptr || row->file.isEmpty())
        return {};
    return download_->pick(download_->submissions()[currentStudent()], *row->grade.batch.game,
                           row->file);
}

void ClassWindow::showStudent() {
    const Row* row = table_.rowAt(currentStudent());
    ui_.candidates->clear();
    ui_.candidates->setEnabled(row != nullptr && row->candidates.size() > 1);
    ui_.feedback->clear();
    ui_.code->clear();
    ui_.losses->clear();
    if (row == nullptr)
        return;
    ui_.candidates->addItems(row->candidates);
    ui_.candidates->setCurrentText(row->file);
    ui_.feedback->setPlainText(feedbackOf(*row, table_.result(), table_.marking()));
    ui_.losses->setGrading({row->grade, {}});
    if (const Pick pick = currentPick(); pick.source) {
        QString text;
        for (const SourceFile& file : pick.source->files)
            text += text.isEmpty() ? file.text
                                   : "\n\n======== " + file.path + " ========\n" + file.text;
        ui_.code->setLanguage(pick.source->language);
        ui_.code->setPlainText(text);
    }
}

void ClassWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!dialogs::draggedFile(event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void ClassWindow::dropEvent(QDropEvent* event) {
    gradePath(dialogs::draggedFile(event->mimeData()));
}

} // namespace warren
