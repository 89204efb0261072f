#include "ui/PageStack.h"

#include "core/Settings.h"
#include "games/Catalog.h"
#include "ui/common/Notice.h"
#include "ui/handout/HandoutPage.h"

namespace warren {

PageStack::PageStack(QWidget* parent) : QStackedWidget(parent) {
    ui_.setupUi(this);
    ui_.levelEditor->setViewMaker([](const GameType& game) { return partsOf(game).makeView(); });
    connect(ui_.startPage, &StartPage::chosen, this,
            [this](const GameParts& parts, GamePage::Mode mode) {
                const Handout* handout = handoutOf(catalog::game(parts.family));
                if (mode == GamePage::Mode::Code && handout != nullptr &&
                    settings::writesHandout(parts.family).get())
                    Notice::of(this).runUserAction([&] { openHandout(*handout); });
                else
                    enter(parts, mode);
            });
    connect(ui_.gamePage, &GamePage::wanted, this, [this] { showPage(ui_.gamePage); });
    connect(&ui_.gamePage->editor(), &EditorLink::assignmentChosen, this, [this] {
        Notice::of(this).runUserAction([this] { openHandout(*handoutOf(controller()->game())); });
    });
    connect(ui_.levelEditor, &LevelEditor::wanted, this, [this] { showPage(ui_.levelEditor); });
    connect(ui_.levelEditor, &LevelEditor::left, this, [this] {
        showPage(controller() != nullptr ? static_cast<QWidget*>(ui_.gamePage) : ui_.startPage);
    });
    connect(ui_.levelEditor, &LevelEditor::playWanted, this, [this](const Board& board) {
        Notice::of(this).attempt([&] { ui_.gamePage->navigator().load(board); });
    });
}

void PageStack::showPage(QWidget* page) {
    const bool isGame = page == ui_.gamePage;
    if (!isGame)
        ui_.gamePage->navigator().pause();
    setCurrentWidget(page);
    page->setFocus();
    ui_.gamePage->refresh();
    Q_EMIT pageShown(page);
    if (page != ui_.levelEditor)
        settings::family().set(isGame ? controller()->game().info().family : QString());
}

void PageStack::enter(const GameParts& parts, GamePage::Mode mode) {
    ui_.gamePage->navigator().showFamily(parts);
    if (mode == GamePage::Mode::Watch)
        ui_.gamePage->navigator().startDemo();
    else
        ui_.gamePage->enter(mode);
}

HandoutPage* PageStack::handoutInFront() const {
    return qobject_cast<HandoutPage*>(currentWidget());
}

void PageStack::openHandout(const Handout& handout, const QString& folder) {
    auto* page = findChild<HandoutPage*>(handout.facts().name);
    if (page == nullptr) {
        page = new HandoutPage(handout);
        addWidget(page);
        connect(page, &HandoutPage::homeWanted, this,
                [this] { Notice::of(this).runUserAction([this] { showPage(ui_.startPage); }); });
        connect(page, &HandoutPage::playerWanted, this, [this, &handout] {
            settings::writesHandout(handout.facts().game->info().family).forget();
            enter(partsOf(*handout.facts().game), GamePage::Mode::Code);
        });
    }
    settings::writesHandout(handout.facts().game->info().family).set(true);
    showPage(page);
    if (folder.isEmpty())
        page->resume();
    else
        page->openFolder(folder);
}

void PageStack::resumeLevelEditor() {
    ui_.levelEditor->resume(controller() != nullptr ? controller()->game()
                                                    : *catalog::games().front());
    showPage(ui_.levelEditor);
}

void PageStack::editBoard() {
    GameController& game = *controller();
    const Board& board = game.board();
    game.markAssisted();
    // The level's own text has its comments, so it is used while it still matches the position.
    if (!board.level.isEmpty() && game.game().levelBody(game.timeline().now()) ==
                                      game.game().levelBody(game.timeline().start()))
        ui_.levelEditor->edit(board.level, QFileInfo(board.id).isFile() ? board.id : QString());
    else
        ui_.levelEditor->edit(LevelText::heading(game.game().info().name, tr("My level")) +
                                  game.game().levelBody(game.timeline().now()),
                              {});
    showPage(ui_.levelEditor);
}

Workspace* PageStack::workspace() const {
    if (const HandoutPage* page = handoutInFront())
        return &page->workspace();
    return currentWidget() == ui_.gamePage ? &ui_.gamePage->workspace() : nullptr;
}

QString PageStack::title() const {
    if (currentWidget() == ui_.gamePage)
        return tr("%1 – Warren")
            .arg(catalog::game(controller()->game().info().family).info().title);
    if (const HandoutPage* page = handoutInFront())
        return tr("%1 – Warren").arg(page->handout().facts().title);
    return currentWidget() == ui_.levelEditor ? tr("Level Editor – Warren") : tr("Warren");
}

QString PageStack::manualPage() const {
    if (currentWidget() == ui_.gamePage)
        return controller()->game().info().manualPage;
    if (const HandoutPage* page = handoutInFront())
        return page->handout().facts().manualPage;
    return currentWidget() == ui_.levelEditor ? "levels.md" : "playing.md";
}

bool PageStack::saveText() {
    if (currentWidget() == ui_.levelEditor)
        ui_.levelEditor->save();
    else if (HandoutPage* page = handoutInFront())
        page->workspace().project().save();
    else if (ui_.gamePage->editor().isFileInFront())
        ui_.gamePage->workspace().project().save();
    else
        return false;
    return true;
}

bool PageStack::keepDrafts() {
    return ui_.gamePage->remember() && ui_.levelEditor->keepDraft() &&
           std::ranges::all_of(findChildren<HandoutPage*>(), [](const HandoutPage* page) {
               return page->workspace().project().saveOrKeepDrafts();
           });
}

} // namespace warren
