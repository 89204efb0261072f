#include "ui/play/LiveOpponent.h"

#include "games/Catalog.h"
#include "programs/InteractiveOpponent.h"

#include <condition_variable>

namespace warren {

/// Holds the latest request for a move until the opponent's thread takes it.
class LiveOpponent::Mailbox {
public:
    void put(Record record) {
        const std::lock_guard lock(mutex_);
        request_ = std::move(record);
        changed_.notify_one();
    }

    void close() {
        const std::lock_guard lock(mutex_);
        isClosed_ = true;
        changed_.notify_one();
    }

    /// Blocks until there is a request. Returns nullopt after close().
    std::optional<Record> take() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return isClosed_ || request_; });
        return isClosed_ ? std::nullopt : std::exchange(request_, std::nullopt);
    }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    std::optional<Record> request_;
    bool isClosed_ = false;
};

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
    if (mailbox_ == nullptr)
        start(opponent, catalog::gameOf(record.board));
    mailbox_->put(record);
}

void LiveOpponent::start(const PlayerChoice& opponent, const GameType& game) {
    mailbox_ = std::make_shared<Mailbox>();
    task_.start([this, opponent, &game, mailbox = mailbox_](
                    const Cancel& cancel, const Task::Post& post) -> Task::Callback {
        InteractiveOpponent program(makeOpponent(opponent, game, cancel), cancel);
        while (const auto record = mailbox->take())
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
    if (mailbox_ != nullptr)
        std::exchange(mailbox_, nullptr)->close();
}

} // namespace warren
