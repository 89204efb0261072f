#pragma once

#include "ui/play/Status.h"
#include "ui/stage/OverlayPanel.h"
#include "ui_MessageView.h"

namespace warren {

/// Tells, over the scene, how the game stands and what the last move was.
class MessageView : public OverlayPanel {
    Q_OBJECT

public:
    explicit MessageView(QWidget* parent = nullptr);

    void setMessages(const Gauge& gauge, const QString& summary, const QString& narration);
    /// As a column beside the board, or a strip above it; at `scale` times the usual size.
    void setShape(bool isColumn, double scale);

    /// The height that its words need as a column.
    int heightAt(int width) const;

private:
    Ui::MessageView ui_{};
};

} // namespace warren
