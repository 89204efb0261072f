#pragma once

#include "core/Grid.h"

#include <QList>
#include <QStringList>

#include <optional>

namespace warren {

/// What the level formats share: the game's name, `//` comments, `key: value` lines and rows of
/// cells. It forgives letter case, spacing and commas; each game gives the lines their meaning.
/// Every method throws InputError, naming the line.
class LevelText {
public:
    static constexpr int version = 1;

    struct Line {
        int number = 0;
        QString key; ///< Before the colon, in lower case. Empty for a row of cells.
        QString value;

        /// The value's words in lower case, split at spaces and commas.
        QStringList words() const;
    };

    struct Picture {
        Grid<char> cells; ///< In lower case, with the first row at the top.
        QList<int> lineOfRow;
    };

    explicit LevelText(const QString& text);

    const QString& game() const { return game_; }
    int firstLine() const { return firstLine_; }
    const QString& title() const { return title_; }
    /// Every line but the game's name, the title and the version.
    const QList<Line>& lines() const { return lines_; }

    /// The line with this key, which may be given once at most.
    std::optional<Line> setting(const QString& key) const;
    /// Refuses any `key: value` line whose key is not one of `keys`.
    void allowOnly(const QStringList& keys) const;
    /// The rows of cells: a rectangle of `symbols` with sides from `least` to `most`.
    Picture picture(const QString& symbols, int least, int most) const;

    /// The name, comments, version and title, for writing the level again with a new body.
    QString heading() const;
    /// The heading of a new level.
    static QString heading(const QString& game, const QString& title, const QString& comments = {});
    /// `text` with nothing changed but the name of its game.
    static QString forGame(const QString& text, const QString& game);
    /// The rows of a picture as text.
    static QString rows(const Grid<char>& cells);

private:
    void add(Line line);

    QString game_;
    int firstLine_ = 1;
    QString title_;
    QString comments_;
    QList<Line> lines_;
};

} // namespace warren
