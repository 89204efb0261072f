#pragma once

#include "core/Match.h"

#include <deque>
#include <variant>

namespace warren {

/// What the seat to move is allowed to know. It is valid only during the call that receives it.
class Observation {
public:
    explicit Observation(const Match& match) : match_(match) {}

    void appendTo(std::vector<int>& numbers) const { match_.observe(match_.seatToMove(), numbers); }
    /// Returns the observation in the game's own types. `Rules` must be the class of the Match.
    template <typename Rules>
    decltype(auto) sight() const {
        return static_cast<const Rules&>(match_).sight();
    }

private:
    const Match& match_;
};

/// The Answer of an agent that has not chosen a move yet.
struct Waiting {};
struct Quit {};
using Answer = std::variant<Move, Waiting, Quit, Fault>;

/// Chooses the moves for one seat of one game: a person, a built-in player or a program.
class Agent {
public:
    Agent() = default;
    virtual ~Agent() = default;
    Q_DISABLE_COPY_MOVE(Agent)

    /// Tells the agent that it is to move, so that it can think while other games go on.
    virtual void prompt(const Observation& /*observation*/) {}
    /// Called after prompt(), with the same observation.
    virtual Answer answer(const Observation& observation) = 0;
    /// Returns what the agent has printed since the last call.
    virtual QString takePrinted() { return {}; }
    /// Returns the trace of the last answer (partial after a failure), if tracing is on.
    virtual std::optional<Trace> takeTrace() { return std::nullopt; }
    virtual bool hasMoveLimit() const { return true; }
};

/// An agent that plays the moves queued with hand(), and answers Waiting when it has none.
class Person final : public Agent {
public:
    /// A `fallback` agent is asked on every turn, and its answer is used if no move is queued.
    explicit Person(std::unique_ptr<Agent> fallback = nullptr) : fallback_(std::move(fallback)) {}

    void hand(Move move) { moves_.push_back(move); }

    Answer answer(const Observation& observation) override {
        Answer otherwise = fallback_ ? fallback_->answer(observation) : Waiting();
        if (moves_.empty())
            return otherwise;
        const Move move = moves_.front();
        moves_.pop_front();
        return move;
    }
    bool hasMoveLimit() const override { return false; }

private:
    std::unique_ptr<Agent> fallback_;
    std::deque<Move> moves_;
};

/// Adapts a built-in player to Agent. `Mind::next(sight)` must return the player's Move.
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

/// Plays a single-seat game to the end without a Referee, so that `mind` can be inlined.
template <typename Rules, typename Mind>
void playAlone(Rules& match, Mind mind) {
    for (int left = match.moveLimit(); left > 0 && !match.isOver(); --left)
        match.apply(mind.next(match.sight()).action);
}

} // namespace warren
