#include "ui/panels/level/LevelEditor.h"

#include "core/Files.h"
#include "core/InputError.h"
#include "games/Catalog.h"
#include "ui/common/Announcer.h"
#include "ui/common/Art.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/Notice.h"
#include "ui/common/Store.h"

#include <QFileInfo>
#include <QRadioButton>
#include <QRegularExpression>

namespace warren {
namespace {
QString draftKey(const GameType& game) {
    return "level " + game.info().family;
}

QString blankOf(const GameType& game, Size size) {
    return LevelText::heading(game.info().name, LevelEditor::tr("My level")) +
           game.blankLevel(size);
}

} // namespace

LevelEditor::LevelEditor(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    ui_.splitter->setSizes({600, 400});
    ui_.advice->setForegroundRole(QPalette::PlaceholderText);

    judgeTimer_.setSingleShot(true);
    judgeTimer_.setInterval(100);
    connect(&judgeTimer_, &QTimer::timeout, this, [this] {
        judge();
        keepDraft();
    });
    connect(ui_.source, &QPlainTextEdit::textChanged, this, &LevelEditor::preview);
    connect(ui_.canvas, &BoardView::clicked, this, &LevelEditor::stroke);
    connect(ui_.undo, &QPushButton::clicked, ui_.source, &QPlainTextEdit::undo);
    connect(ui_.redo, &QPushButton::clicked, ui_.source, &QPlainTextEdit::redo);
    connect(ui_.source, &QPlainTextEdit::undoAvailable, ui_.undo, &QWidget::setEnabled);
    connect(ui_.source, &QPlainTextEdit::redoAvailable, ui_.redo, &QWidget::setEnabled);
    ui_.undo->setEnabled(false);
    ui_.redo->setEnabled(false);
    connect(ui_.blank, &QPushButton::clicked, this, &LevelEditor::startBlank);
    connect(ui_.blankSize, &QLineEdit::returnPressed, this, &LevelEditor::startBlank);
    connect(ui_.leave, &QPushButton::clicked, this, &LevelEditor::left);
    connect(ui_.saveLevel, &QPushButton::clicked, this,
            [this] { Notice::of(this).attempt([this] { save(); }); });
    connect(ui_.playLevel, &QPushButton::clicked, this, [this] {
        const QString text = ui_.source->text();
        Q_EMIT playWanted(
            {text == savedText_ && !path_.isEmpty() ? path_ : tr("unsaved level"), text});
    });
}

void LevelEditor::focusInEvent(QFocusEvent* /*event*/) {
    ui_.source->setFocus();
}

void LevelEditor::edit(const QString& text, const QString& path) {
    switchTo(catalog::game(LevelText(text).game()));
    const QString before = ui_.source->text();
    if (!before.isEmpty() && before != text && before != savedText_)
        Notice::of(this).tell(tr("Undo brings back the level that you were editing before."));
    path_ = path;
    savedText_ = text;
    if (before.isEmpty())
        ui_.source->setPlainText(text);
    else if (before != text)
        ui_.source->replaceText(text);
    ui_.canvas->zoomToFit();
    judge();
}

void LevelEditor::switchTo(const GameType& game) {
    if ((game_ != nullptr && draftKey(*game_) == draftKey(game)) || !keepDraft())
        return;
    showTools(game);
    path_.clear();
    ui_.source->setPlainText(store::loadDraft(draftKey(game)).value_or(QString()));
}

void LevelEditor::resume(const GameType& game) {
    switchTo(game);
    if (ui_.source->document()->isEmpty())
        edit(blankOf(game, game.info().usualSize), {});
}

void LevelEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        Q_EMIT left();
    else
        event->ignore();
}

bool LevelEditor::keepDraft() {
    return game_ == nullptr || ui_.source->document()->isEmpty() ||
           Notice::of(this).attempt(
               [this] { store::saveDraft(draftKey(*game_), ui_.source->text()); });
}

void LevelEditor::save() {
    const QString suffix = game_ != nullptr ? game_->info().levelSuffix : "txt";
    const QString path = dialogs::fileToSave(
        this, tr("Save Level"), path_.endsWith(suffix) ? path_ : tr("level") + '.' + suffix);
    if (path.isEmpty())
        return;
    writeFile(path, ui_.source->text().toUtf8());
    path_ = path;
    savedText_ = ui_.source->text();
    Q_EMIT saved(path);
}

void LevelEditor::showTools(const GameType& game) {
    game_ = &game;
    auto scene = makeView_(game);
    ui_.canvas->setBoard(scene.get());
    scene_ = std::move(scene);
    ui_.blankSize->setText(sizeText(game.info().usualSize));
    qDeleteAll(tools_.buttons());
    QWidget* previous = ui_.playLevel;
    for (const GameInfo::Tool& tool : game.info().tools) {
        auto* button = new QRadioButton(this);
        button->setText(tool.label);
        button->setIcon(art::picture(tool.art));
        button->setIconSize({26, 26});

        tools_.addButton(button, static_cast<int>(tools_.buttons().size()));
        ui_.tools->addWidget(button);
        setTabOrder(std::exchange(previous, button), button);
    }
    tools_.button(0)->setChecked(true);
}

void LevelEditor::preview() {
    judgeTimer_.start();
    try {
        const LevelText level(ui_.source->text());
        const GameType& game = catalog::game(level.game());
        if (&game != game_)
            showTools(game);
        scene_->showStill(Timeline(game, game.read(level, GameType::Reading::Draft), {}),
                          BoardScene::Sight::Editor);
    } catch (const InputError&) {
        // The last picture stays while a line is half typed; judge() says what is wrong.
        return;
    }
}

void LevelEditor::judge() {
    try {
        const Board board{{}, ui_.source->text() + '\n'};
        judging_.start([this, &game = catalog::gameOf(board),
                        start = std::shared_ptr<Match>(catalog::start(board))](
                           const Cancel&, const Task::Post&) -> Task::Callback {
            return [this, verdict = game.verdict(*start)] { showVerdict(verdict); };
        });
        ui_.source->markLine(0);
        ui_.playLevel->setEnabled(true);
    } catch (const InputError& error) {
        static const QRegularExpression firstNumber(R"(\d+)");
        judging_.cancel();
        ui_.source->markLine(firstNumber.match(error.message()).captured().toInt());
        ui_.playLevel->setEnabled(false);
        showVerdict(error.message());
    }
}

void LevelEditor::showVerdict(const QString& verdict) {
    if (verdict != ui_.verdict->text()) {
        ui_.verdict->setText(verdict);
        Announcer::announce(ui_.verdict);
    }
}

void LevelEditor::stroke(QPointF scenePoint) {
    const Cell cell = BoardScene::cellAt(scenePoint);
    const QPointF offset = scenePoint - BoardScene::centreOf(cell);
    const Cell side = std::abs(offset.x()) > std::abs(offset.y())
                          ? Cell{0, offset.x() < 0 ? -1 : 1}
                          : Cell{offset.y() < 0 ? -1 : 1, 0};
    Notice::of(this).attempt([&] {
        const LevelText level(ui_.source->text());
        const QString text =
            level.heading() +
            catalog::game(level.game()).edited(level, {tools_.checkedId(), cell, side});
        if (text != ui_.source->text())
            ui_.source->replaceText(text);
    });
    ui_.source->setFocus();
}

void LevelEditor::startBlank() {
    Notice::of(this).attempt([this] {
        const GameType& game = game_ != nullptr ? *game_ : *catalog::games().front();
        const Size size = parseSize(ui_.blankSize->text());
        game.checkSize(size);
        edit(blankOf(game, size), {});
    });
}

} // namespace warren
