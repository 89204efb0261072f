#pragma once

#include "core/GameType.h"
#include "ui/common/Draft.h"
#include "ui/common/Task.h"
#include "ui_LevelEditor.h"

#include <QButtonGroup>
#include <QTimer>

#include <map>

namespace warren {

/// Edits a level for any game. Clicks and drags rewrite the level's text, so painting and typing
/// share one undo history, and a level that cannot be won can still be saved.
class LevelEditor : public QWidget {
    Q_OBJECT

public:
    using ViewMaker = std::function<std::unique_ptr<BoardScene>(const GameType&)>;

    explicit LevelEditor(QWidget* parent = nullptr);

    /// Must be called once, before any level is opened.
    void setViewMaker(ViewMaker maker) { makeView_ = std::move(maker); }

    /// Opens `text`, which must name its game. That game's previous draft is saved as a copy.
    /// `path` may be empty.
    void edit(const QString& text, const QString& path);
    /// Opens the game's draft, or a blank level if there is no draft.
    void resume(const GameType& game);
    /// Asks for a file name and saves the level. Throws InputError.
    void save();
    /// Stores the level as a draft. On failure, shows the error and returns false.
    bool keepDraft();

Q_SIGNALS:
    void playWanted(const warren::Board& board);
    void saved(const QString& path);
    void left();
    /// Emitted when an earlier level is restored, so the editor should be brought to the front.
    void wanted();

protected:
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void begin(const GameType& game, const QString& text, const QString& path);
    void switchTo(const GameType& game);
    void preview();
    void validate();
    void showVerdict(const QString& verdict);
    void showTools(const GameType& game);
    void click(QPointF scenePoint);
    void drag(Cell from, Cell to, bool isFirst);
    void applyStrokes();
    /// Copies a draft to a file before it is replaced, and tells the user. Throws InputError.
    void keepCopy(const GameType& game, const QString& draft);
    /// Reassigns the draft if the text now names a different game family. Throws InputError.
    void moveDraft();
    const Draft& draftOf(const GameType& game);
    void startBlank();

    Ui::LevelEditor ui_{};
    std::map<QString, Draft> drafts_; ///< Keyed by draftKey().
    const GameType* game_ = nullptr;
    const GameType* draftsGame_ = nullptr; ///< The game whose draft is being edited.
    QString draft_;                        ///< The text when it last named draftsGame_.
    std::vector<EditorClick> strokes_;     ///< Strokes not yet applied to the text.
    bool hasPainted_ = false;              ///< Whether the current drag has changed the text.
    std::unique_ptr<BoardScene> scene_;
    QButtonGroup tools_;
    ViewMaker makeView_;
    QTimer validateTimer_;
    QString path_;
    QString savedText_;
    Task verdictTask_;
};

} // namespace warren
