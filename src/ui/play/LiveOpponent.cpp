#include "ui/play/LiveOpponent.h"

#include "games/Catalog.h"
#include "programs/InteractiveOpponent.h"

namespace warren {

LiveOpponent::LiveOpponent() {
    connect(&task_, &Task::failed, this, [this](const QString& message) {
        dismiss();
        Q_EMIT failed(message);
    });
}

LiveOpponent::~LiveOpponent() {
    dismiss();
}

void LiveOpponent::ask(const PlayerChoice& opponent, const Record& record) {
    if (std::exchange(asked_, record.moves) == record.moves)
        return;
    if (inbox_ == nullptr)
        start(opponent, catalog::gameOf(record.board));
    inbox_->clear();
    inbox_->put(record);
}

void LiveOpponent::start(const PlayerChoice& opponent, const GameType& game) {
    inbox_ = std::make_shared<Inbox<Record>>();
    task_.start([this, opponent, &game, inbox = inbox_](const Cancel& cancel,
                                                        const Task::Post& post) -> Task::Callback {
        InteractiveOpponent program(makeOpponent(opponent, game, cancel), cancel);
        while (const auto record = inbox->take())
            post([this, moves = record->moves, answer = program.answerTo(*record)] {
                if (asked_ != moves)
                    return;
                asked_.reset();
                Q_EMIT answered(answer);
            });
        return [] {};
    });
}

void LiveOpponent::dismiss() {
    asked_.reset();
    task_.cancel();
    if (inbox_ != nullptr)
        std::exchange(inbox_, nullptr)->close();
}

} // namespace warren
