#include "ui/panels/code/GameDebugger.h"

namespace warren {

GameDebugger::GameDebugger(Workspace& workspace)
    : QObject(&workspace), debugger_(workspace.debugger()), sheets_(workspace.sheets()),
      log_(new LogView) {
    sheets_.addTab(log_, tr("Output"));
    debugger_.nameOfDecision = [this](int decision) { return tr("Step %1").arg(stepOf(decision)); };
    debugger_.record = [this](int decision) { return startRecording(decision); };
    debugger_.installEventFilter(this);
    connect(&sheets_, &CodeSheets::pickChanged, this, &GameDebugger::showPick);
    connect(&debugger_, &Debugger::pointed, this, &GameDebugger::drawOnBoard);
    connect(&debugger_, &Debugger::stopped, this, &GameDebugger::follow);
    connect(&debugger_, &Debugger::ranOut, this, [this](bool isForwards) {
        game_->seek(isForwards ? record().length() : 0);
        decision_ = TraceIndex::decisionAt(game_->timeline());
        showDecision();
    });
    connect(log_, &LogView::decisionChosen, this, &GameDebugger::goTo);
    connect(&recorder_, &Task::failed, this, [this] { debugger_.takeRecording({}); });
}

void GameDebugger::setGame(GameController& game) {
    game_ = &game;
    index_ = TraceIndex(game.timeline());
    log_->setLog(index_.log());
    recorder_.cancel();
    debugger_.setTraces(record().traces);
    marks_ = {};
    if (record().player.isProgram()) {
        marks_.span = game.timeline().end().outcome().steps;
        marks_.sightings = game.sightings();
        marks_.output = index_.stepsOf(record().printed.keys());
        marks_.failure = record().fault ? marks_.span : -1;
    }
    position_ = -1;
    showPick();
    refresh();
}

void GameDebugger::refresh() {
    if (game_ == nullptr)
        return;
    const Timeline& timeline = game_->timeline();
    const bool wasAtLine = debugger_.stop().isAtLine();
    if (wasAtLine && timeline.cursor() == debugger_.stop().decision)
        return;
    if (const int before = std::exchange(position_, timeline.cursor());
        before != position_ || wasAtLine) {
        const int decision = TraceIndex::decisionAt(timeline);
        if (std::exchange(decision_, decision) != decision || before < 0 || wasAtLine)
            showDecision();
    }
    // Scroll only while paused: code that scrolled at every step could not be read or clicked.
    if (!game_->isRunning() && debugger_.isVisible() && !std::exchange(isRevealed_, true))
        sheets_.reveal(record().traces.value(decision_).returned);
}

bool GameDebugger::eventFilter(QObject* /*watched*/, QEvent* event) {
    // Nothing is shown while the debugger is hidden, so it must catch up when it appears.
    if (event->type() == QEvent::Show) {
        position_ = -1;
        refresh();
    }
    return false;
}

void GameDebugger::goTo(int decision) {
    game_->seek(decision + 1);
    // A failure and the move before it share the last position.
    decision_ = decision;
    showDecision();
    refresh();
}

void GameDebugger::follow(const Stop& stop) {
    if (!stop.isAtLine()) {
        goTo(stop.decision);
        return;
    }
    decision_ = stop.decision;
    if (game_->timeline().cursor() != stop.decision || game_->isRunning() || game_->isAnimating())
        game_->seek(stop.decision);
    log_->showDecision(decision_);
    drawOnBoard();
}

bool GameDebugger::startRecording(int decision) {
    // Only a program that the user has run is run again, since opening a game never runs one.
    const std::optional<ComputerPlayer>& player = game_->lastComputerPlayer();
    if (!player || player->id() != record().player)
        return false;
    const auto number = static_cast<int>(index_.decisions().indexOf(decision)) + 1;
    recorder_.start([this, number, player = *player,
                     game = record()](const Cancel& cancel, const Task::Post&) -> Task::Callback {
        const Record again =
            player.recordingFrom(number, cancel).withFixedGame(game).trace(game.board, cancel);
        return [this, traces = again.code == game.code ? again.traces : Debugger::Traces()] {
            debugger_.takeRecording(traces);
        };
    });
    return true;
}

void GameDebugger::searchLog() {
    sheets_.setCurrentWidget(log_);
    log_->startFind();
}

void GameDebugger::showDecision() {
    isRevealed_ = false;
    const QString message = emptyMessage();
    if (!debugger_.isVisible()) {
        debugger_.showSummary({decision_});
    } else {
        debugger_.showSummary({decision_, message.isEmpty() ? title() : QString(),
                               message.isEmpty() ? rowsOf(record(), decision_)
                                                 : QList<StepRow>{{StepRow::Kind::Remark, message}},
                               highlights()});
        log_->showDecision(decision_);
    }
    drawOnBoard();
}

QString GameDebugger::emptyMessage() const {
    if (record().code.isEmpty() && index_.log().isEmpty())
        return tr("Once your code has run, this shows what it saw and what its variables held, at "
                  "any step of the game.");
    return decision_ < 0 ? tr("Step forward (F8) to see the first decision, or press F2 to go "
                              "through it line by line.")
                         : QString();
}

int GameDebugger::stepOf(int decision) const {
    return index_.stepsOf({decision})[0];
}

QString GameDebugger::title() const {
    const int step =
        game_->timeline().at(std::min(decision_ + 1, record().length()))->outcome().steps;
    for (const GameController::Command& command : game_->traits().commands)
        if (decision_ < record().length() && command.action == record().moves[decision_].action)
            return tr("Step %1: %2").arg(step).arg(command.label);
    return step == 0 ? tr("Before the first step") : tr("After step %1").arg(step);
}

CodeSheets::Highlights GameDebugger::highlights() const {
    CodeSheets::Highlights highlights;
    for (const TracedFile& file : record().code)
        highlights[file.path].neverRan = index_.neverRan(file.path);
    const Trace trace = record().traces.value(decision_);
    for (const SourceLine& ran : trace.lines)
        highlights[ran.file].ran.insert(ran.line);
    const auto& fault = record().fault;
    const bool hasFailed = fault && decision_ == record().length();
    const SourceLine last =
        hasFailed && fault->line > 0 ? SourceLine{fault->file, fault->line} : trace.returned;
    highlights[last.file].last = last.line;
    highlights[last.file].hasFailed = hasFailed;
    return highlights;
}

void GameDebugger::drawOnBoard() {
    if (game_ == nullptr)
        return;
    const int look = debugger_.litLook();
    game_->view().setDrawing({record().traces.value(decision_).tints,
                              look < 0 ? QList<Cell>() : game_->lineOfSight(decision_, look)});
}

void GameDebugger::showPick() {
    const SourceLine line = sheets_.pickedLine();
    marks_.picked = index_.stepsOf(index_.decisionsThatRan(line));
    const qsizetype count = marks_.picked.size();
    const bool hasLines = game_ != nullptr && !record().code.value(0).runnable.isEmpty();
    const auto* editor = qobject_cast<const CodeEditor*>(sheets_.currentWidget());
    const int number = editor == nullptr ? 0 : editor->cursorLine();
    debugger_.setFootnote(count == 1
                              ? tr("Line %1 ran only in step %2.").arg(number).arg(marks_.picked[0])
                          : count > 1 ? tr("Line %1 ran in %2 of the steps.").arg(number).arg(count)
                          : index_.neverRan(line.file).contains(line.line)
                              ? tr("Line %1 is grey because it never ran in this game.").arg(number)
                          : sheets_.isEdited() ? tr("Press F5 to run your changes.")
                          : hasLines           ? tr("To set a breakpoint, click a line's number.")
                                               : QString());
    Q_EMIT marksChanged();
}

} // namespace warren
