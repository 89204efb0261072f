#pragma once

#include "core/GameType.h"
#include "games/rabbit/Hunt.h"
#include "games/rabbit/HuntCoaching.h"
#include "games/rabbit/HuntNarrator.h"

namespace warren::rabbit {

/// The base of RabbitGame and FoxGame, which generates, reads and edits fields.
class HuntGame : public GameType {
public:
    enum Tool { BushTool, RabbitTool, FoxTool, GrassTool };

    const Narrator& narrator() const override { return narrator_; }
    const Coaching* coaching() const override { return &coachingOf(side_); }
    std::unique_ptr<Match> deal(Size size, Seed seed) const override;
    Size sizeOf(const Match& start) const override;
    std::unique_ptr<Match> read(const LevelText& level, Reading reading) const override;
    QString levelBody(const Match& match) const override;
    QString edited(const LevelText& level, const EditorClick& click) const override;
    QString blankLevel(Size size) const override;

protected:
    HuntGame(GameInfo info, Rules rules, Side side)
        : GameType(std::move(info)), rules_(rules), side_(side) {}

    /// Returns the parts of GameInfo that are the same for both sides.
    static GameInfo fieldInfo(Rules rules);
    Rules rules() const { return rules_; }

private:
    Rules rules_;
    Side side_;
    HuntNarrator narrator_;
};

/// Returns Rabbit Hunt under `rules`, with the rabbit as the player.
const GameType& rabbitGame(Rules rules);
/// Returns Rabbit Hunt with the fox as the player.
const GameType& foxGame();

} // namespace warren::rabbit
