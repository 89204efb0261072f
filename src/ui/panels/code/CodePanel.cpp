#include "ui/panels/code/CodePanel.h"

#include "core/InputError.h"
#include "core/Settings.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/Notice.h"
#include "ui/workspace/files/KnownProjects.h"

#include <QDir>

namespace warren {

CodePanel::CodePanel(QWidget* parent) : QStackedWidget(parent) {
    ui_.setupUi(this);
    const auto attempting = [this](const std::function<void()>& action) {
        return [this, action] { Notice::of(this).attempt(action); };
    };
    for (const auto& [button, language] : {std::pair{ui_.newJava, Language::Java},
                                           {ui_.newPython, Language::Python},
                                           {ui_.newCpp, Language::Cpp}})
        connect(button, &QPushButton::clicked, this,
                attempting([this, language = language] { createPlayer(language); }));
    connect(ui_.openFile, &QPushButton::clicked, this, [this] {
        const QString path = dialogs::fileToOpen(this, tr("Players (*.java *.py *.cpp *.cc *.h)"));
        if (!path.isEmpty())
            Q_EMIT openWanted(path);
    });
    connect(ui_.actionSaveAs, &QAction::triggered, this, attempting([this] { saveAs(); }));
    workspace().addAction(ui_.actionSaveAs);
    connect(ui_.startAssignment, &RoundButton::clicked, this, &CodePanel::assignmentChosen);
    connect(&workspace().kindSwitch(), &KindSwitch::otherChosen, this,
            &CodePanel::assignmentChosen);
    connect(&workspace().project(), &Project::pathChanged, this, [this] {
        if (!path().isEmpty())
            settings::program(game_->info().family).set(path());
        showState();
    });
}

void CodePanel::setGame(const GameType& game, const CodeTerms* terms) {
    const GameType* before = std::exchange(game_, &game);
    terms_ = terms;
    for (const auto& [button, language] : {std::pair{ui_.newJava, Language::Java},
                                           {ui_.newPython, Language::Python},
                                           {ui_.newCpp, Language::Cpp}})
        button->setVisible(terms == nullptr || terms->assignment.allows(language));
    workspace().setAssignment(terms != nullptr ? terms->assignment : Assignment::forGame(game),
                              terms != nullptr);
    if (before == &game)
        return;
    ui_.assignmentOffer->setVisible(handoutOf(game) != nullptr);
    workspace().kindSwitch().setVisible(handoutOf(game) != nullptr);
    workspace().sheets().setGame(game);
    if (before == nullptr || before->info().family != game.info().family)
        Notice::of(this).attempt(
            [&] { workspace().project().resume(settings::program(game.info().family)); });
}

void CodePanel::showProgramOf(const Record& record) {
    const bool isOwn = record.player == PlayerId::program(path());
    workspace().showProgram(record.code, isOwn ? QString() : labelOfPlayer(record.player.name()));
    showState();
}

void CodePanel::showState() {
    const bool hasCode = !path().isEmpty() || workspace().sheets().showsOtherProgram();
    setCurrentWidget(hasCode ? ui_.working : ui_.welcome);
}

void CodePanel::createPlayer(Language language) {
    const Assignment& assignment = workspace().project().assignment();
    if (!assignment.allows(language))
        throw InputError(tr("Your assignment does not allow that language."));
    const QList<SourceFile> starter = assignment.starter.isEmpty()
                                          ? laidOut({starterFor(*game_, language)})
                                          : assignment.starterIn(language);
    const QDir folder(knownProjects::newFolder(game_->info().name));
    for (const SourceFile& file : starter)
        writeFileAndFolder(folder.filePath(file.path), file.bytes());
    // Noting the new project first keeps it from being taken for an old starter that has moved.
    knownProjects::remember(folder.filePath(starter[0].path), starter[0].bytes());
    if (!workspace().project().open(folder.filePath(starter[0].path)))
        return;
    workspace().setFocus();
    workspace().run();
}

void CodePanel::saveAs() {
    const QString chosen =
        dialogs::fileToSave(this, tr("Save Player"), QFileInfo(path()).fileName());
    if (chosen.isEmpty())
        return;
    if (chosen != path())
        writeFile(chosen, workspace().sheets().files()[0]->bytes());
    if (workspace().project().open(chosen))
        workspace().run();
}

void CodePanel::focusInEvent(QFocusEvent* /*event*/) {
    if (currentWidget() == ui_.working) {
        workspace().setFocus();
        return;
    }
    for (QAbstractButton* button : std::initializer_list<QAbstractButton*>{
             ui_.newCpp, ui_.newPython, ui_.newJava, ui_.startAssignment})
        if (button->isVisibleTo(this))
            button->setFocus();
}

} // namespace warren
