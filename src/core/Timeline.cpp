#include "core/Timeline.h"

#include "core/InputError.h"

namespace warren {

Timeline::Timeline(std::unique_ptr<Match> start, Record record)
    : record_(std::move(record)), start_(std::move(start)), now_(start_->clone()),
      end_(start_->clone()) {
    int number = 0;
    for (Move& move : record_.moves) {
        ++number;
        if (end_->isOver() || (!record_.isByHand() && number > end_->moveLimit()))
            throw InputError(
                Text::tr("Move %1 breaks the rules: the game was already over.").arg(number));
        if (!end_->rulesMoveNext()) {
            end_->apply(move.action);
            continue;
        }
        const Move made = end_->moveByRules();
        if (made.action != move.action)
            throw InputError(
                Text::tr("Move %1 breaks the rules: it is not the move that the fox makes.")
                    .arg(number));
        move = made;
    }
    addRulesMoves();
}

void Timeline::seek(int position) {
    position = std::clamp(position, 0, length());
    if (position < cursor_) {
        now_ = start_->clone();
        cursor_ = 0;
    }
    for (; cursor_ < position; ++cursor_) {
        if (now_->rulesMoveNext())
            now_->moveByRules();
        else
            now_->apply(record_.moves[cursor_].action);
    }
}

void Timeline::act(Move move) {
    if (!atEnd()) {
        record_.moves.resize(cursor_);
        end_ = now_->clone();
    }
    append(move);
}

void Timeline::append(Move move) {
    end_->apply(move.action);
    record_.moves.push_back(move);
    addRulesMoves();
}

void Timeline::addRulesMoves() {
    while (!end_->isOver() && end_->rulesMoveNext())
        record_.moves.push_back(end_->moveByRules());
}

} // namespace warren
