#pragma once

#include "ui_KindSwitch.h"

namespace warren {

/// A switch between the two things a student can write for a game: the handout's assignment or a
/// player. Each kind has its own page, so a click emits otherChosen() and leaves the switch as is.
class KindSwitch : public QWidget {
    Q_OBJECT

public:
    enum class Kind { Assignment, Player };

    explicit KindSwitch(QWidget* parent = nullptr);

    /// Sets the kind of the page that holds this switch. The default is Player.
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
