#include "ui/panels/debug/Debugger.h"

#include "ui/common/Theme.h"

namespace warren {

Debugger::Debugger(CodeSheets& sheets, QWidget* parent)
    : QWidget(parent), sheets_(sheets), log_(new LogView) {
    ui_.setupUi(this);
    ui_.stepTitle->setFont(theme::font(1.1, true));
    ui_.pick->setFixedHeight(2 * fontMetrics().height() + 2);
    sheets.addTab(log_, tr("Output"));
    connect(&sheets, &CodeSheets::pickChanged, this, &Debugger::showPick);
    connect(ui_.stepList, &StepList::pointed, this, &Debugger::drawOnBoard);
    connect(log_, &LogView::decisionChosen, this, &Debugger::goTo);
}

void Debugger::setGame(GameController& game) {
    game_ = &game;
    index_ = TraceIndex(game.timeline());
    log_->setLog(index_.log());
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

void Debugger::refresh() {
    if (game_ == nullptr)
        return;
    const Timeline& timeline = game_->timeline();
    if (const int before = std::exchange(position_, timeline.cursor()); before != position_) {
        const int decision = TraceIndex::decisionAt(timeline);
        if (std::exchange(decision_, decision) != decision || before < 0)
            showDecision();
    }
    // Scroll only while paused: code that scrolled at every step could not be read or clicked.
    if (!game_->isRunning() && isVisible() && !std::exchange(isRevealed_, true))
        sheets_.reveal(record().traces.value(decision_).returned);
}

void Debugger::showEvent(QShowEvent* /*event*/) {
    position_ = -1;
    refresh();
}

void Debugger::goTo(int decision) {
    game_->seek(decision + 1);
    // A failure and the move before it share the last position.
    if (std::exchange(decision_, decision) != decision)
        showDecision();
    refresh();
}

void Debugger::jump(bool isForwards) {
    QList<int> stops = index_.decisionsThatRan(sheets_.pickedLine());
    if (stops.isEmpty())
        stops = index_.decisions();
    if (stops.isEmpty())
        return;
    const qsizetype next = isForwards
                               ? std::ranges::upper_bound(stops, decision_) - stops.begin()
                               : std::ranges::lower_bound(stops, decision_) - stops.begin() - 1;
    goTo(stops[(next + stops.size()) % stops.size()]);
    // Keep the picked line in view, even if goTo() scrolled to the line that returned.
    sheets_.reveal(sheets_.pickedLine());
}

void Debugger::searchLog() {
    sheets_.setCurrentWidget(log_);
    log_->startFind();
}

void Debugger::showDecision() {
    isRevealed_ = false;
    if (isVisible()) {
        const QString message = emptyMessage();
        ui_.stepTitle->setText(message.isEmpty() ? title() : tr("Step by step"));
        ui_.stepList->setRows(message.isEmpty() ? rowsOf(record(), decision_)
                                                : QList<StepRow>{{StepRow::Kind::Remark, message}});
        highlightCode();
        log_->showDecision(decision_);
    }
    drawOnBoard();
}

QString Debugger::emptyMessage() const {
    if (record().code.isEmpty() && index_.log().isEmpty())
        return tr("Once your code has run, this shows what it saw and what its variables held, at "
                  "any step of the game.");
    return decision_ < 0 ? tr("Step forward (F8) to see the first decision.") : QString();
}

QString Debugger::title() const {
    const int step =
        game_->timeline().at(std::min(decision_ + 1, record().length()))->outcome().steps;
    for (const GameController::Command& command : game_->traits().commands)
        if (decision_ < record().length() && command.action == record().moves[decision_].action)
            return tr("Step %1: %2").arg(step).arg(command.label);
    return step == 0 ? tr("Before the first step") : tr("After step %1").arg(step);
}

void Debugger::highlightCode() {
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
    sheets_.setHighlights(highlights);
}

void Debugger::drawOnBoard() {
    if (game_ == nullptr)
        return;
    const int look = isVisible() ? ui_.stepList->pointedLook() : -1;
    game_->view().setDrawing({record().traces.value(decision_).tints,
                              look < 0 ? QList<Cell>() : game_->lineOfSight(decision_, look)});
}

void Debugger::showPick() {
    const SourceLine line = sheets_.pickedLine();
    marks_.picked = index_.stepsOf(index_.decisionsThatRan(line));
    const qsizetype count = marks_.picked.size();
    const bool hasLines = game_ != nullptr && !record().code.value(0).runnable.isEmpty();
    ui_.pick->setText(
        count == 1  ? tr("Line %1 ran at step %2.").arg(sheets_.cursorLine()).arg(marks_.picked[0])
        : count > 1 ? tr("Line %1 ran at %2 steps.").arg(sheets_.cursorLine()).arg(count)
        : index_.neverRan(line.file).contains(line.line)
            ? tr("Line %1 never ran in this game.").arg(sheets_.cursorLine())
        : sheets_.isEdited() ? tr("Press F5 to run your changes.")
        : hasLines           ? tr("Click a line to see when it ran.")
                             : QString());
    Q_EMIT marksChanged();
}

} // namespace warren
