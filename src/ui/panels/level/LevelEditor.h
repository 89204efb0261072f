#pragma once

#include "core/GameType.h"
#include "ui/common/Task.h"
#include "ui_LevelEditor.h"

#include <QButtonGroup>
#include <QTimer>

namespace warren {

/// Makes a level for any game. The text is the level: a click on the board rewrites it, so one
/// undo history covers both, and a draft that cannot be won can still be saved.
class LevelEditor : public QWidget {
    Q_OBJECT

public:
    using ViewMaker = std::function<std::unique_ptr<BoardScene>(const GameType&)>;

    explicit LevelEditor(QWidget* parent = nullptr);

    /// Call once, first.
    void setViewMaker(ViewMaker maker) { makeView_ = std::move(maker); }

    /// Starts on this text, which must name its game. Undo brings back that game's last draft.
    /// `path` may be empty.
    void edit(const QString& text, const QString& path);
    /// Goes on with this game's draft, or else starts a blank level.
    void resume(const GameType& game);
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
    void keyPressEvent(QKeyEvent* event) override;

private:
    void switchTo(const GameType& game);
    void preview();
    void judge();
    void showVerdict(const QString& verdict);
    void showTools(const GameType& game);
    void stroke(QPointF scenePoint);
    void startBlank();

    Ui::LevelEditor ui_{};
    const GameType* game_ = nullptr;
    std::unique_ptr<BoardScene> scene_;
    QButtonGroup tools_;
    ViewMaker makeView_;
    QTimer judgeTimer_;
    QString path_;
    QString savedText_;
    Task judging_;
};

} // namespace warren
