#pragma once

#include "ui/common/PlayerChoice.h"
#include "ui/common/Task.h"

namespace warren {

/// A program that plays against a person. It has a thread of its own from the first question until
/// it is dismissed, since its process must last from move to move.
class LiveOpponent : public QObject {
    Q_OBJECT

public:
    LiveOpponent();
    ~LiveOpponent() override;

    /// Asks for the move at the end of the record, in place of any earlier question. Until the next
    /// dismiss(), it must be the same opponent.
    void ask(const PlayerChoice& opponent, const Record& record);
    bool isThinking() const { return asked_.has_value(); }
    void dismiss();

Q_SIGNALS:
    /// A Move or a Fault, for the latest question.
    void answered(const warren::Answer& answer);
    /// It could not be built or started. The next question tries again.
    void failed(const QString& message);

private:
    class Tray;

    void start(const PlayerChoice& opponent, const GameType& game);

    std::shared_ptr<Tray> tray_; ///< Null while there is no thread.
    std::optional<std::vector<Move>> asked_;
    Task task_;
};

} // namespace warren
