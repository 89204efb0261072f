#pragma once

#include "core/Match.h"

#include <deque>
#include <variant>

namespace warren {

/// What the seat that is to move may know. It lasts for one call.
class Observation {
public:
    explicit Observation(const Match& match) : match_(match) {}

    void appendTo(std::vector<int>& numbers) const { match_.observe(match_.seatToMove(), numbers); }
    /// The same in the game's own types. `Rules` must be the class of the Match.
    template <typename Rules>
    decltype(auto) sight() const {
        return static_cast<const Rules&>(match_).sight();
    }

private:
    const Match& match_;
};

/// The agent has nothing to say yet.
struct Waiting {};
/// The agent gives up.
struct Quit {};
using Answer = std::variant<Move, Waiting, Quit, Fault>;

/// Whoever fills one seat of one game: a person, a built-in player or a program.
class Agent {
public:
    Agent() = default;
    virtual ~Agent() = default;
    Q_DISABLE_COPY_MOVE(Agent)

    /// Says that it is to move, so that it can think while other games go on.
    virtual void prompt(const Observation& /*observation*/) {}
    /// Comes after prompt(), with the same observation.
    virtual Answer answer(const Observation& observation) = 0;
    /// What it has printed since this was last called.
    virtual QString takePrinted() { return {}; }
    /// How it reached its last answer, or how far it had got, if it is being traced.
    virtual std::optional<Trace> takeTrace() { return std::nullopt; }
    virtual bool hasMoveLimit() const { return true; }
};

/// Makes the moves that it is handed, and otherwise waits.
class Person final : public Agent {
public:
    /// A `deputy` is shown every turn, and moves in place of waiting.
    explicit Person(std::unique_ptr<Agent> deputy = nullptr) : deputy_(std::move(deputy)) {}

    void hand(Move move) { moves_.push_back(move); }

    Answer answer(const Observation& observation) override {
        Answer otherwise = deputy_ ? deputy_->answer(observation) : Waiting();
        if (moves_.empty())
            return otherwise;
        const Move move = moves_.front();
        moves_.pop_front();
        return move;
    }
    bool hasMoveLimit() const override { return false; }

private:
    std::unique_ptr<Agent> deputy_;
    std::deque<Move> moves_;
};

/// A built-in player, whose `next(sight)` gives its Move.
template <typename Rules, typename Mind>
class BuiltInAgent final : public Agent {
public:
    template <typename... Arguments>
    explicit BuiltInAgent(Arguments&&... arguments)
        : mind_(std::forward<Arguments>(arguments)...) {}

    Answer answer(const Observation& observation) override {
        return mind_.next(observation.sight<Rules>());
    }

private:
    Mind mind_;
};

/// The same player in a game with one seat, played to the end with no Referee, and so inlined.
template <typename Rules, typename Mind>
void playAlone(Rules& match, Mind mind) {
    for (int left = match.moveLimit(); left > 0 && !match.isOver(); --left)
        match.apply(mind.next(match.sight()).action);
}

} // namespace warren
