#include "ui/rabbit/Traits.h"

#include "core/Text.h"
#include "games/rabbit/HuntNarrator.h"
#include "ui/common/Art.h"

namespace warren::rabbit {
namespace {

struct MoveKeys {
    QKeyCombination left;
    QKeyCombination right; ///< The fox's letter key, used only when two people play.
    QKeyCombination digit;
    QKeyCombination arrow;
};

/// This table is indexed by Action.
constexpr std::array<MoveKeys, stayAction + 1> moveKeys{
    {{Qt::Key_W, Qt::Key_I, Qt::Key_8, Qt::Key_Up},
     {Qt::Key_E, Qt::Key_O, Qt::Key_9, Qt::Key_PageUp},
     {Qt::Key_D, Qt::Key_L, Qt::Key_6, Qt::Key_Right},
     {Qt::Key_C, Qt::Key_Period, Qt::Key_3, Qt::Key_PageDown},
     {Qt::Key_X, Qt::Key_Comma, Qt::Key_2, Qt::Key_Down},
     {Qt::Key_Z, Qt::Key_M, Qt::Key_1, Qt::Key_End},
     {Qt::Key_A, Qt::Key_J, Qt::Key_4, Qt::Key_Left},
     {Qt::Key_Q, Qt::Key_U, Qt::Key_7, Qt::Key_Home},
     {Qt::Key_S, Qt::Key_K, Qt::Key_5, Qt::Key_Clear}}};

QList<QKeyCombination> keysOf(Action action) {
    const MoveKeys& keys = moveKeys[action];
    return {keys.left, keys.digit, keys.arrow};
}

QString howToPlayAs(Side side) {
    if (side == Side::Fox)
        return Text::tr(
            "Land on the rabbit within **100 steps**. You both see along eight straight "
            "lines, and bushes block them.\n\n"
            "**Run:** click where to go, or use the arrows. Q, E, Z and C go diagonally.\n\n"
            "**Stay:** Space sits out one step, and F waits until you see the rabbit.\n\n"
            "A good rabbit is hard to catch in the open, so drive it to a corner. You "
            "can choose another rabbit at the top.");
    return Text::tr(
        "Stay away from the fox for **100 steps**. You both see along eight straight "
        "lines, and bushes block them.\n\n"
        "**Hop:** click where to go, or use the arrows. Q, E, Z and C go diagonally.\n\n"
        "**Stay:** Space sits out one step, and F waits until you see the fox.\n\n"
        "The fewer your hops, the more stars.");
}

} // namespace

GameController::Traits traitsOf(Side side) {
    const bool isFox = side == Side::Fox;
    GameController::Traits traits{howToPlayAs(side), Text::tr("Show the whole field"),
                                  isFox ? QString() : Text::tr("Could it have been saved?")};
    traits.howTwoPlay = Text::tr(
        "Take turns, the rabbit first. It wins if it lasts **100 steps**, and the fox wins "
        "by landing on it.\n\n"
        "**Rabbit:** S stays, and the eight keys round it hop.\n\n"
        "**Fox:** K stays, and the eight keys round it run. So do the arrows and the "
        "number pad.\n\n"
        "A click moves the animal in the ring, whose turn it is.");
    traits.revealsWhenWatched = true;
    traits.waitLabel =
        isFox ? Text::tr("Wait until I see the rabbit") : Text::tr("Wait until I see the fox");
    for (const Direction way : Direction::all())
        traits.commands.append({way.index(),
                                (isFox ? Text::tr("Run %1") : Text::tr("Hop %1")).arg(nameOf(way)),
                                art::symbol("arrow", 45 * way.index()),
                                keysOf(way.index()),
                                {1 - way.getDeltaY(), 1 + way.getDeltaX()}});
    traits.commands.append({stayAction,
                            Text::tr("Stay"),
                            art::symbol("stay"),
                            keysOf(stayAction) << Qt::Key_Space,
                            {1, 1}});
    return traits;
}

std::optional<SharedKey> sharedKeyOf(QKeyCombination key) {
    if (key == QKeyCombination(Qt::Key_Space))
        return SharedKey{stayAction, std::nullopt};
    for (Action action = 0; action <= stayAction; ++action) {
        if (key == moveKeys[action].left)
            return SharedKey{action, Side::Rabbit};
        if (key == moveKeys[action].right || keysOf(action).contains(key))
            return SharedKey{action, Side::Fox};
    }
    return std::nullopt;
}

} // namespace warren::rabbit
