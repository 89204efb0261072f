#pragma once

#include "games/GameType.h"
#include "ui_LevelEditor.h"

#include <QButtonGroup>
#include <QTimer>

namespace warren {

/// Makes a level for any game. The text is the level: a click on the board rewrites it, so one
/// undo history covers both, and a draft that cannot be won can still be saved.
class LevelEditor : public QWidget {
    Q_OBJECT

public:
    explicit LevelEditor(QWidget* parent = nullptr);

    /// Starts on this text; Undo brings back the level before. `path` may be empty.
    void edit(const QString& text, const QString& path);
    /// Brings back the draft of the last run if nothing has been edited in this one. False if
    /// there is still no level.
    bool resume();
    /// Asks where to save. Throws InputError.
    void save();
    /// False if there is a level and it could not be kept, which is then reported.
    bool keepDraft();

Q_SIGNALS:
    void playWanted(const warren::Board& board);
    void saved(const QString& path);
    void left();

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    void preview();
    void judge();
    void showTools(const GameType& game);
    void stroke(QPointF scenePoint);
    void startBlank();

    Ui::LevelEditor ui_{};
    const GameType* game_ = nullptr;
    std::unique_ptr<BoardScene> scene_;
    QButtonGroup tools_;
    QTimer judgeTimer_;
    QString path_;
    QString savedText_;
};

} // namespace warren
