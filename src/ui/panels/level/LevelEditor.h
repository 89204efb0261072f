#pragma once

#include "core/GameType.h"
#include "ui/common/Draft.h"
#include "ui/common/Task.h"
#include "ui_LevelEditor.h"

#include <QButtonGroup>
#include <QTimer>

#include <map>

namespace warren {

/// Makes a level for any game. The text is the level: a click or a drag rewrites it, so one
/// undo history covers both, and a draft that cannot be won can still be saved.
class LevelEditor : public QWidget {
    Q_OBJECT

public:
    using ViewMaker = std::function<std::unique_ptr<BoardScene>(const GameType&)>;

    explicit LevelEditor(QWidget* parent = nullptr);

    /// Call once, first.
    void setViewMaker(ViewMaker maker) { makeView_ = std::move(maker); }

    /// Starts on this text, which must name its game. That game's last draft is kept as a copy.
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
    /// It has a level to show, and should come to the front.
    void wanted();

protected:
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void begin(const GameType& game, const QString& text, const QString& path);
    void switchTo(const GameType& game);
    void preview();
    void judge();
    void showVerdict(const QString& verdict);
    void showTools(const GameType& game);
    void click(QPointF scenePoint);
    void drag(Cell from, Cell to, bool isFirst);
    void applyStrokes();
    /// Keeps a draft that is about to be replaced in a file of its own, and says so.
    /// Throws InputError.
    void keepCopy(const GameType& game, const QString& draft);
    /// Makes the text the draft of the game that it now names. Throws InputError.
    void moveDraft();
    const Draft& draftOf(const GameType& game);
    void startBlank();

    Ui::LevelEditor ui_{};
    std::map<QString, Draft> drafts_; ///< By key.
    const GameType* game_ = nullptr;
    const GameType* draftsGame_ = nullptr; ///< Whose stored draft the text is.
    QString draft_;                        ///< The text when it last named that game.
    std::vector<EditorClick> strokes_;     ///< Made, but not yet applied to the text.
    bool hasPainted_ = false;              ///< The drag under way has changed the text.
    std::unique_ptr<BoardScene> scene_;
    QButtonGroup tools_;
    ViewMaker makeView_;
    QTimer judgeTimer_;
    QString path_;
    QString savedText_;
    Task judging_;
};

} // namespace warren
