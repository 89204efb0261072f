#pragma once

#include "ui_HistoryPanel.h"

namespace warren {

/// Lists the versions of the open project, with a chart of their grades and a diff of any two.
class HistoryPanel : public QWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(QWidget* parent = nullptr);

    /// Loads the history of `path`, now or when the panel is next shown. `path` may be empty.
    void setMainFile(const QString& path);
    /// Hides the button that grades two versions on the same games, which only a player can play.
    void hideComparison() { ui_.compareVersions->hide(); }

Q_SIGNALS:
    void compareWanted(const warren::PlayerChoice& one, const warren::PlayerChoice& other);
    void restoreWanted(const QList<warren::SourceFile>& files);

protected:
    void showEvent(QShowEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void reload();
    /// chosen() and other() return a Version::number, or 0 for no version.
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
