#pragma once

#include "core/Grid.h"

#include <QList>
#include <QStringList>

#include <optional>

namespace warren {

/// Parses the syntax that all level formats share: the game's name, `//` comments, `key: value`
/// lines and rows of cells. Case, spacing and commas are ignored, and each game interprets the
/// lines. Errors are thrown as InputError, naming the line.
class LevelText {
public:
    static constexpr int version = 1;

    struct Line {
        int number = 0;
        QString key; ///< The text before the colon, in lower case. Empty for a row of cells.
        QString value;

        /// Returns the value's words in lower case, split at spaces, commas and semicolons.
        QStringList words() const;
    };

    struct Picture {
        Grid<char> cells; ///< The symbols in lower case, with row 0 at the top.
        QList<int> lineOfRow;
    };

    explicit LevelText(const QString& text);

    const QString& game() const { return game_; }
    int firstLine() const { return firstLine_; }
    const QString& title() const { return title_; }
    /// Returns every line except the game's name, the title and the version.
    const QList<Line>& lines() const { return lines_; }

    /// Returns the line with this key, if any. Throws if the key appears twice.
    std::optional<Line> setting(const QString& key) const;
    /// Throws if any `key: value` line has a key that is not in `keys`.
    void allowOnly(const QStringList& keys) const;
    /// Returns the rows of cells: a rectangle of `symbols` with sides from `least` to `most`.
    Picture picture(const QString& symbols, int least, int most) const;

    /// Returns the name, comments, version and title, for rewriting the level with a new body.
    QString heading() const;
    static QString heading(const QString& game, const QString& title, const QString& comments = {});
    /// Returns `text` with only the name of its game changed.
    static QString forGame(const QString& text, const QString& game);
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
