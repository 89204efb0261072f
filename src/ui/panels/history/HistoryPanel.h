#pragma once

#include "ui_HistoryPanel.h"

namespace warren {

/// The versions of the player in the editor: their progress, and what changed between any two.
class HistoryPanel : public QWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(QWidget* parent = nullptr);

    /// Reads that file's history again, now or when it is next shown. Empty for no file.
    void setPlayer(const QString& path);

Q_SIGNALS:
    void compareWanted(const warren::PlayerChoice& one, const warren::PlayerChoice& other);
    void restoreWanted(const QList<warren::SourceFile>& files);

protected:
    void showEvent(QShowEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void reload();
    /// Versions are known by their numbers here; 0 is none.
    int chosen() const;
    int other() const { return ui_.otherVersion->currentData().toInt(); }
    void choose(int number);
    void listOthers();
    void showChanges();

    Ui::HistoryPanel ui_{};
    QString path_;
    QList<Version> versions_;
};

} // namespace warren
