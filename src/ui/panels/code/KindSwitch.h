#pragma once

#include "ui_KindSwitch.h"

namespace warren {

/// Offers the two things that a student may write for a game: the assignment as its handout sets
/// it, or a player. Each page shows its own kind, so a click only reports the wish for the other.
class KindSwitch : public QWidget {
    Q_OBJECT

public:
    enum class Kind { Assignment, Player };

    explicit KindSwitch(QWidget* parent = nullptr);

    /// The kind of the page that it is on; at first, Player.
    void setKind(Kind kind);

Q_SIGNALS:
    void otherChosen();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Ui::KindSwitch ui_{};
    Kind kind_ = Kind::Player;
};

} // namespace warren
