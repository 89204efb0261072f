#include "ui/class/ClassWindow.h"

#include "core/InputError.h"
#include "core/Settings.h"
#include "games/Catalog.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/Screen.h"
#include "ui/common/Store.h"

#include <QDropEvent>
#include <QJsonDocument>
#include <QThread>

namespace warren {

ClassWindow::ClassWindow(QWidget* parent) : QDialog(parent, Qt::Window) {
    ui_.setupUi(this);
    fitOnScreen(*this);
    ui_.path->setAcceptDrops(false);
    for (const GameType* game : catalog::games())
        ui_.game->addItem(game->info().title, game->info().name);
    ui_.path->setText(settings::classPath().get());
    ui_.game->setCurrentIndex(std::max(0, ui_.game->findData(settings::classGame().get())));
    ui_.batch->setBoardSize(chosenGame().info().usualSize);
    ui_.batch->setEntries(settings::classBatch().get());
    ui_.unconfined->setVisible(!platform::Sandbox::whyNone().isEmpty());
    setUpTable();
    connectExports();

    const auto applyMarking = [this] {
        table_.setMarking({ui_.points->value(), ui_.scale->currentIndex() == 1});
        settings::classPoints().set(ui_.points->value());
        settings::classScale().set(ui_.scale->currentIndex());
        showStudent();
    };
    ui_.points->setValue(settings::classPoints().get());
    ui_.scale->setCurrentIndex(settings::classScale().get());
    applyMarking();
    connect(ui_.points, &QDoubleSpinBox::valueChanged, this, applyMarking);
    connect(ui_.scale, &QComboBox::currentIndexChanged, this, applyMarking);
    connect(ui_.game, &QComboBox::currentIndexChanged, this,
            [this] { ui_.batch->setBoardSize(chosenGame().info().usualSize); });
    connect(ui_.game, &QComboBox::activated, this, [this] { hasChosenGame_ = true; });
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
        const Pick pick = download_->pick(download_->submissions()[currentStudent()],
                                          *row->grade.batch.game, row->file);
        const QString name = tr("%1 (submission)").arg(row->student);
        if (pick.source)
            Q_EMIT gameChosen(
                {id}, {PlayerId::program(name), [source = *pick.source, name, confined = confined_](
                                                    const GameType& game, const Cancel& cancel) {
                           return Contestant(game, name,
                                             Program::build(source, game, confined, cancel));
                       }});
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

Setting<QVariantMap> ClassWindow::storedChoices() const {
    return settings::classChoices(store::digestOf(path_.toUtf8()));
}

QMap<QString, QString> ClassWindow::choices() const {
    QMap<QString, QString> chosen;
    for (const auto& [student, file] : storedChoices().get().toStdMap())
        chosen[student] = file.toString();
    return chosen;
}

void ClassWindow::gradePath(const QString& path) {
    if (path.isEmpty())
        return;
    ui_.path->setText(path);
    read();
}

void ClassWindow::read() {
    // A game that the teacher has just chosen stands, as does the one last used for this download.
    const bool detectsGame =
        !std::exchange(hasChosenGame_, false) && ui_.path->text() != settings::classPath().get();
    ui_.notice->hide();
    if (ui_.path->text().isEmpty()) {
        ui_.notice->tell(tr("Choose the class's zip or folder first."));
        return;
    }
    task_.start([this, detectsGame, path = ui_.path->text()](const Cancel& cancel,
                                                             const Task::Post&) -> Task::Callback {
        const auto download =
            std::make_shared<const Download>(path, Download::Holds::Class, cancel);
        return [=, this, written = download->likeliestGame()] {
            if (detectsGame && !written.isEmpty())
                ui_.game->setCurrentIndex(ui_.game->findData(written));
            ui_.notice->attempt([&] {
                const Batch batch = ui_.batch->batch(chosenGame());
                confined_ = !ui_.unconfined->isChecked();
                ClassGrader::checkConfinement(confined_, tr("tick Run unconfined"));
                path_ = path;
                download_ = download;
                table_.begin(batch, download->submissions());
                grade();
                if (!written.isEmpty() && written != batch.game->info().name)
                    ui_.notice->offer(tr("Most of these players are written for %1.")
                                          .arg(catalog::game(written).info().title),
                                      tr("Grade as that"), [this, written] {
                                          ui_.game->setCurrentIndex(ui_.game->findData(written));
                                          read();
                                      });
            });
        };
    });
}

void ClassWindow::grade() {
    const Batch batch = table_.result().batch;
    settings::classPath().set(path_);
    settings::classGame().set(batch.game->info().name);
    settings::classBatch().set(ui_.batch->entries());
    ui_.table->setColumnHidden(ClassTable::Efficiency, !batch.game->scoring().ranksWins());
    showStudent();
    task_.start([this, download = download_, needsYardsticks = table_.result().yardsticks.empty(),
                 grader = ClassGrader(*download_, batch, confined_, choices())](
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
            return [] {};
        return [this, yardsticks = grader.gradeYardsticks(jobs, cancel)] {
            table_.setYardsticks(yardsticks);
        };
    });
}

void ClassWindow::regradeWith(const QString& file) {
    const Row* row = table_.rowAt(currentStudent());
    if (row == nullptr || row->file == file)
        return;
    QVariantMap chosen = storedChoices().get();
    chosen[row->student] = file;
    storedChoices().set(chosen);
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
    if (row->file.isEmpty())
        return;
    if (const Pick pick = download_->pick(download_->submissions()[currentStudent()],
                                          *row->grade.batch.game, row->file);
        pick.source) {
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
