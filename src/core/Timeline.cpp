#include "core/Timeline.h"

#include "core/InputError.h"

namespace warren {
namespace {
constexpr int movesBetweenCheckpoints = 16'384;
} // namespace

Timeline::Timeline(const GameType& game, std::unique_ptr<Match> start, Record record)
    : game_(&game), now_(start->clone()) {
    checkpoints_.push_back(std::move(start));
    replay(std::move(record));
}

// A chosen opponent's moves are replayed as recorded, since a later release's champion may differ.
std::unique_ptr<Person> Timeline::seatOpponentOf(const Record& record) const {
    if (!record.opponent)
        return nullptr;
    const GameType* side = game_->otherSide();
    const auto builtIn = static_cast<int>(side->info().players.indexOf(record.opponent->name()));
    return std::make_unique<Person>(builtIn >= 0 && record.isByHand() &&
                                            !record.opponent->isProgram()
                                        ? side->builtIn(builtIn, start())
                                        : nullptr);
}

void Timeline::replay(Record record) {
    const std::vector<Move> moves = std::exchange(record.moves, {});
    const bool isLimited = !record.isByHand();
    auto person = std::make_unique<Person>();
    auto opponent = seatOpponentOf(record);
    persons_ = {person.get(), opponent.get()};
    referee_ = std::make_unique<Referee>(
        game_->referee(start().clone(), std::move(person), std::move(record),
                       Referee::Keeps::Everything, std::move(opponent)));
    checkpoints_.resize(1);
    isPlayerMove_.clear();
    for (const Move& move : moves) {
        if (end().isOver() || (isLimited && length() >= end().moveLimit()))
            throw InputError(
                Text::tr("Move %1 breaks the rules: the game was already over.").arg(length() + 1));
        const Seat seat = end().seatToMove();
        if (seat == playerSeat && move.action == warren::forfeit)
            throw InputError(Text::tr("Move %1 breaks the rules: only an opponent can forfeit.")
                                 .arg(length() + 1));
        if (seat <= opponentSeat && persons_[seat] != nullptr)
            persons_[seat]->hand(move);
        step();
        if (this->record().moves.back().action != move.action)
            throw InputError(
                Text::tr("Move %1 breaks the rules: it is not the move that the %2 makes.")
                    .arg(QString::number(length()), game_->info().seats[seat]));
    }
    while (step()) {
    }
}

bool Timeline::step() {
    const Seat seat = end().seatToMove();
    if (!referee_->step())
        return false;
    isPlayerMove_.push_back(seat == playerSeat);
    if (length() % movesBetweenCheckpoints == 0)
        checkpoints_.push_back(end().clone());
    return true;
}

std::unique_ptr<Match> Timeline::at(int position) const {
    const int checkpoint = position / movesBetweenCheckpoints;
    auto match = checkpoints_[checkpoint]->clone();
    for (int move = checkpoint * movesBetweenCheckpoints; move < position; ++move)
        match->apply(record().moves[move].action);
    return match;
}

int Timeline::playersLastMove() const {
    int move = cursor_ - 1;
    while (move >= 0 && !isPlayerMove_[move])
        --move;
    return move;
}

void Timeline::seek(int position) {
    position = std::clamp(position, 0, length());
    if (position < cursor_ || position > cursor_ + movesBetweenCheckpoints) {
        now_ = at(position);
        cursor_ = position;
    }
    for (; cursor_ < position; ++cursor_)
        now_->apply(record().moves[cursor_].action);
}

void Timeline::act(Move move) {
    if (!atEnd()) {
        // The other seats' agents must forget the dropped moves too.
        Record kept = record();
        kept.moves.resize(cursor_);
        kept.opponentFault.reset();
        replay(std::move(kept));
    }
    append(move);
}

void Timeline::append(Move move) {
    persons_[end().seatToMove()]->hand(move);
    while (step()) {
    }
}

void Timeline::forfeit(Fault fault) {
    referee_->fail(std::move(fault));
    isPlayerMove_.push_back(false);
}

} // namespace warren
