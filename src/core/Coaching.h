#pragma once

#include "core/Agent.h"

#include <tuple>

namespace warren {

/// What a player faced at one decision, and what it did. Only the game knows what the numbers mean.
struct Situation {
    int position = 0;
    int behaviour = 0;

    bool operator==(const Situation&) const = default;
    bool operator<(const Situation& other) const {
        return std::tie(position, behaviour) < std::tie(other.position, other.behaviour);
    }
};

/// What the coach needs to know of one game. A game that is won or lost supplies situations and
/// alternative moves. A game that ranks its wins supplies wasteIn() instead.
class Coaching {
public:
    /// A run of moves that cost something and achieved nothing. The game is the same without them.
    struct Waste {
        int firstMove;
        int lastMove;
        int amount; ///< In the units of Scoring::spent().
        Situation situation;
    };

    /// The game's own words and numbers, from which the coach makes small changes to a program.
    struct Vocabulary {
        /// Each list has names that could be mistaken for each other. Neighbours are the likeliest.
        QList<QStringList> alikeNames = {};
        QList<int> usefulNumbers = {};
    };

    Coaching() = default;
    virtual ~Coaching() = default;
    Q_DISABLE_COPY_MOVE(Coaching)

    /// These return the two halves of a sentence, as in "The fox is near" and "the rabbit stays".
    virtual QString describePosition(int position) const = 0;
    virtual QString describeBehaviour(int behaviour) const = 0;

    virtual Situation situationOf(const Observation& /*observation*/, Move /*chosen*/) const {
        return {};
    }
    /// Returns sound moves to try instead. The list has the same length for every observation.
    virtual QList<Action> alternatives(const Observation& /*observation*/) const { return {}; }
    /// Returns whether the behaviour is worth pointing out even if it is not shown to lose games.
    virtual bool isCareless(int /*behaviour*/) const { return false; }
    /// Returns a sentence for each thing that a player never did in all these moves of its own.
    virtual QStringList omissionsIn(const std::vector<Move>& /*moves*/) const { return {}; }
    virtual Vocabulary vocabulary() const { return {}; }

    virtual QList<Waste> wasteIn(const Match& /*start*/, const std::vector<Move>& /*moves*/) const {
        return {};
    }
    /// Describes an amount of waste, as in "12 points".
    virtual QString describeWaste(qint64 /*amount*/) const { return {}; }
};

} // namespace warren
