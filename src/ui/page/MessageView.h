#pragma once

#include "ui_MessageView.h"

namespace warren {

/// Tells how the game stands, the last move, and the running tally.
class MessageView : public QWidget {
    Q_OBJECT

public:
    explicit MessageView(QWidget* parent = nullptr);

    void setMessages(const QString& summary, const QString& narration);
    void setTally(const QString& tally);

private:
    Ui::MessageView ui_{};
};

} // namespace warren
