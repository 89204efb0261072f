#include "ui/panels/level/LevelEditor.h"

#include "core/Files.h"
#include "core/InputError.h"
#include "games/Catalog.h"
#include "ui/common/Announcer.h"
#include "ui/common/Art.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/Notice.h"
#include "ui/common/Store.h"
#include "ui/common/Theme.h"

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
    ui_.canvas->setStage({12, 12, 12, 12});
    ui_.canvas->setReportsDrags(true);
    addAction(tr("Undo"), QKeySequence::Undo, this, [this] { ui_.source->undo(); });
    addAction(tr("Redo"), QKeySequence::Redo, this, [this] { ui_.source->redo(); });
    ui_.leave->setIcon(art::symbol("home"));
    ui_.verdict->setFont(theme::font(1.05, true));
    connect(ui_.showText, &RoundButton::toggled, this, [this](bool isShown) {
        ui_.source->setVisible(isShown);
        setFocus();
        if (isShown)
            ui_.source->setFocus();
    });
    ui_.advice->setForegroundRole(QPalette::PlaceholderText);

    validateTimer_.setSingleShot(true);
    validateTimer_.setInterval(100);
    connect(&validateTimer_, &QTimer::timeout, this, [this] {
        validate();
        keepDraft();
    });
    connect(ui_.source, &QPlainTextEdit::textChanged, this, &LevelEditor::preview);
    connect(ui_.canvas, &BoardView::clicked, this, &LevelEditor::click);
    connect(ui_.canvas, &BoardView::dragged, this, &LevelEditor::drag);
    connect(ui_.blank, &RoundButton::clicked, this, &LevelEditor::startBlank);
    connect(ui_.blankSize, &QLineEdit::returnPressed, this, &LevelEditor::startBlank);
    connect(ui_.leave, &RoundButton::clicked, this, &LevelEditor::left);
    connect(ui_.saveLevel, &RoundButton::clicked, this,
            [this] { Notice::of(this).attempt([this] { save(); }); });
    connect(ui_.playLevel, &RoundButton::clicked, this, [this] {
        const QString text = ui_.source->text();
        Q_EMIT playWanted(
            {text == savedText_ && !path_.isEmpty() ? path_ : tr("unsaved level"), text});
    });
}

void LevelEditor::focusInEvent(QFocusEvent* /*event*/) {
    if (ui_.showText->isChecked())
        ui_.source->setFocus();
}

void LevelEditor::edit(const QString& text, const QString& path) {
    begin(catalog::game(LevelText(text).game()), text, path);
}

void LevelEditor::begin(const GameType& game, const QString& text, const QString& path) {
    switchTo(game);
    const QString before = ui_.source->text();
    if (!before.isEmpty() && before != text && before != savedText_)
        keepCopy(*game_, before);
    path_ = path;
    savedText_ = text;
    if (before.isEmpty())
        ui_.source->setPlainText(text);
    else if (before != text)
        ui_.source->replaceText(text);
    ui_.canvas->zoomToFit();
    validate();
    // The error for an unplayable level refers to a line, so show the text.
    if (!ui_.playLevel->isEnabled())
        ui_.showText->setChecked(true);
}

void LevelEditor::switchTo(const GameType& game) {
    if ((game_ != nullptr && draftKey(*game_) == draftKey(game)) || !keepDraft())
        return;
    showTools(game);
    draftsGame_ = &game;
    path_.clear();
    savedText_.clear();
    draft_.clear();
    ui_.source->setPlainText(draftOf(game).load().value_or(Draft::Text()).text);
    Draft::collectOrphans(draftKey(game), [&](const QString& left) {
        if (left != ui_.source->text())
            keepCopy(game, left);
    });
}

const Draft& LevelEditor::draftOf(const GameType& game) {
    return drafts_.try_emplace(draftKey(game), draftKey(game)).first->second;
}

void LevelEditor::resume(const GameType& game) {
    switchTo(game);
    if (ui_.source->document()->isEmpty())
        edit(blankOf(game, game.info().defaultSize), {});
}

void LevelEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        Q_EMIT left();
    else
        event->ignore();
}

bool LevelEditor::keepDraft() {
    return game_ == nullptr || ui_.source->document()->isEmpty() ||
           Notice::of(this).attempt([this] {
               moveDraft();
               draftOf(*game_).save(ui_.source->text());
           });
}

void LevelEditor::moveDraft() {
    if (draftsGame_ != nullptr && draftKey(*draftsGame_) == draftKey(*game_))
        return;
    if (draftsGame_ != nullptr && !draft_.isEmpty())
        draftOf(*draftsGame_).save(draft_);
    if (const auto stored = draftOf(*game_).load(); stored && stored->text != ui_.source->text())
        keepCopy(*game_, stored->text);
    draftsGame_ = game_;
    draft_ = ui_.source->text();
    path_.clear();
}

void LevelEditor::keepCopy(const GameType& game, const QString& draft) {
    const GameInfo& info = catalog::game(game.info().family).info();
    const QString path =
        store::pathOf(QString("earlier-levels/%1.%2")
                          .arg(store::digestOf(draft.toUtf8()).left(12), info.levelSuffix));
    writeFileAndFolder(path, draft.toUtf8());
    Notice::of(this).offer(tr("Your earlier %1 level is kept in %2.").arg(info.title, path),
                           tr("Bring it back"), [this, &game, draft] {
                               begin(game, draft, {});
                               Q_EMIT wanted();
                           });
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
    ui_.blankSize->setText(sizeText(game.info().defaultSize));
    qDeleteAll(tools_.buttons());
    QWidget* previous = ui_.playLevel;
    for (const GameInfo::Tool& tool : game.info().tools) {
        auto* button = new RoundButton(this);
        button->setLook(RoundButton::Quiet);
        button->setCheckable(true);
        button->setText(tool.label);
        button->setIcon(art::picture(tool.art));
        button->setFont(theme::font(1.1));

        tools_.addButton(button, static_cast<int>(tools_.buttons().size()));
        ui_.tools->addWidget(button, 0, Qt::AlignLeft);
        setTabOrder(std::exchange(previous, button), button);
    }
    tools_.button(0)->setChecked(true);
}

void LevelEditor::preview() {
    validateTimer_.start();
    try {
        const LevelText level(ui_.source->text());
        const GameType& game = catalog::game(level.game());
        if (draftsGame_ != nullptr && draftKey(*draftsGame_) == draftKey(game))
            draft_ = ui_.source->text();
        if (&game != game_)
            showTools(game);
        scene_->showStill(Timeline(game, game.read(level, GameType::Reading::Draft), {}),
                          BoardScene::Sight::Editor);
    } catch (const InputError&) {
        // Keep the last picture while a line is half typed. validate() reports the error.
        return;
    }
}

void LevelEditor::validate() {
    try {
        const Board board{{}, ui_.source->text() + '\n'};
        verdictTask_.start([this, &game = catalog::gameOf(board),
                            start = std::shared_ptr<Match>(catalog::start(board))](
                               const Cancel&, const Task::Post&) -> Task::Callback {
            return [this, verdict = game.verdict(*start)] { showVerdict(verdict); };
        });
        ui_.source->markLine(0);
        ui_.playLevel->setEnabled(true);
    } catch (const InputError& error) {
        static const QRegularExpression firstNumber(R"(\d+)");
        verdictTask_.cancel();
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

void LevelEditor::click(QPointF scenePoint) {
    const Cell cell = BoardScene::cellAt(scenePoint);
    const QPointF offset = scenePoint - BoardScene::centreOf(cell);
    const Cell side = std::abs(offset.x()) > std::abs(offset.y())
                          ? Cell{0, offset.x() < 0 ? -1 : 1}
                          : Cell{offset.y() < 0 ? -1 : 1, 0};
    applyStrokes();
    hasPainted_ = false;
    strokes_ = {{tools_.checkedId(), cell, side}};
    applyStrokes();
}

void LevelEditor::drag(Cell from, Cell to, bool isFirst) {
    if (isFirst) {
        applyStrokes();
        hasPainted_ = false;
    }
    // One mouse move can cross many cells, so queue the strokes and lay out the text once.
    if (strokes_.empty())
        QMetaObject::invokeMethod(this, &LevelEditor::applyStrokes, Qt::QueuedConnection);
    strokes_.push_back({tools_.checkedId(), from, to - from, true});
    strokes_.push_back({tools_.checkedId(), to, {}, true});
}

void LevelEditor::applyStrokes() {
    if (strokes_.empty())
        return;
    Notice::of(this).attempt([&] {
        QString text = ui_.source->text();
        for (const EditorClick& stroke : std::exchange(strokes_, {})) {
            const LevelText level(text);
            text = level.heading() + catalog::game(level.game()).edited(level, stroke);
        }
        if (text != ui_.source->text())
            ui_.source->replaceText(text, std::exchange(hasPainted_, true));
    });
    setFocus();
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
