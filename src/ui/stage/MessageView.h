#pragma once

#include "ui/play/Status.h"
#include "ui/stage/OverlayPanel.h"
#include "ui_MessageView.h"

namespace warren {

/// Shows the score, the game's status and a description of the last move over the scene.
class MessageView : public OverlayPanel {
    Q_OBJECT

public:
    explicit MessageView(QWidget* parent = nullptr);

    void setMessages(const Gauge& gauge, const QString& summary, const QString& narration);
    /// Shows what earns the stars. An empty text hides that line.
    void setGoal(const QString& goal);
    /// Lays the panel out as a column beside the board, or else as a strip above the board.
    void setArrangement(bool isColumn, double scale);

    /// Returns heightForWidth(), taking account of text that has only just been set.
    int heightAt(int width) const;

private:
    Ui::MessageView ui_{};
};

} // namespace warren
