#pragma once

#include "ui/page/GameNavigator.h"
#include "ui/stage/EndingCard.h"
#include "ui_GameActions.h"

#include <QMenu>

namespace warren {

/// Holds the game page's actions, and keeps their text and state in step with the game. It handles
/// the actions that need only the game; the page's widgets handle the rest through on().
class GameActions : public QObject, public Ui::GameActions {
    Q_OBJECT

public:
    /// The actions for each of the window's menus, in order and with separators.
    struct Menus {
        QList<QAction*> game;
        QList<QAction*> play;
        QList<QAction*> player;
        QList<QAction*> view;
        QList<QAction*> help;
        QList<QAction*> edit;
    };

    GameActions(QWidget& page, GameNavigator& navigator);

    Menus menus();
    /// Calls `handler` when the action is triggered, and shows any InputError in the banner.
    void on(QAction* action, const std::function<void()>& handler);
    /// Hides the banner, calls `handler`, and shows any InputError in the banner.
    void attempt(const std::function<void()>& handler) const;
    /// Enables or disables every action that was passed to on().
    void setAvailable(bool isAvailable);
    void refresh(bool isGalleryOpen);
    /// Returns the action for a key that means the same in every game, or null.
    QAction* forKey(int key) const;
    /// Returns the ending card's buttons. `programPath` is the file in the editor.
    EndingCard::Offers endingOffers(const QString& programPath) const;

Q_SIGNALS:
    void aboutToHandle(QAction* action);

private:
    GameController& controller() const { return *navigator_.controller(); }
    void connectPlayback();
    void connectNavigation();
    void listMoves();

    QWidget& page_;
    GameNavigator& navigator_;
    QMenu moves_;
    QList<QAction*> handled_;
};

} // namespace warren
