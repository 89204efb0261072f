#pragma once

#include "core/Inbox.h"
#include "ui/common/PlayerChoice.h"
#include "ui/common/Task.h"

namespace warren {

/// Runs an opponent's program against a person. A thread lives from the first ask() until
/// dismiss(), because the program's process must last from move to move.
class LiveOpponent : public QObject {
    Q_OBJECT

public:
    LiveOpponent();
    ~LiveOpponent() override;

    /// Requests the move that follows `record`, replacing any earlier request. `opponent` must not
    /// change until the next dismiss().
    void ask(const PlayerChoice& opponent, const Record& record);
    bool isThinking() const { return asked_.has_value(); }
    void dismiss();

Q_SIGNALS:
    /// Emitted with the Move or Fault that answers the latest request.
    void answered(const warren::Answer& answer);
    /// Emitted if the program could not be built or started. The next ask() tries again.
    void failed(const QString& message);

private:
    void start(const PlayerChoice& opponent, const GameType& game);

    std::shared_ptr<Inbox<Record>> inbox_; ///< The inbox is null while no thread is running.
    std::optional<std::vector<Move>> asked_;
    Task task_;
};

} // namespace warren
