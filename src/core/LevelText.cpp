#include "core/LevelText.h"

#include "core/InputError.h"

#include <QRegularExpression>

namespace warren {
namespace {

/// Removes what spreadsheets add: trailing separators, and quotes around a line with commas.
QString tidyLine(QString line) {
    line = line.simplified();
    while (line.endsWith(',') || line.endsWith(';') || line.endsWith(' '))
        line.chop(1);
    if (line.size() > 1 && line.startsWith('"') && line.endsWith('"'))
        line = line.mid(1, line.size() - 2);
    return line;
}

QString symbolsOf(const LevelText::Line& row, const QString& allowed) {
    QString symbols = row.words().join(QString());
    // Word processors turn three dots into one character.
    symbols.replace(QChar(0x2026), "...");
    for (const QChar symbol : symbols)
        if (!allowed.contains(symbol, Qt::CaseInsensitive))
            throw InputError(
                row.number,
                Text::tr("\"%1\" is an unknown symbol. A cell is one of: %2")
                    .arg(excerpt(symbol), allowed.split(QString(), Qt::SkipEmptyParts).join(' ')));
    return symbols;
}

} // namespace

QStringList LevelText::Line::words() const {
    static const QRegularExpression separators(R"([\s,;]+)");
    return value.toLower().split(separators, Qt::SkipEmptyParts);
}

LevelText::LevelText(const QString& text) {
    int number = 0;
    for (QString raw : text.split('\n')) {
        ++number;
        raw.removeIf([](QChar c) {
            return c == QChar::ByteOrderMark || c == QChar(0x200B) || c == QChar(0x1A);
        });
        // A trailing comment must follow a space, so that a title may hold a web address.
        const qsizetype comment = (' ' + raw.simplified()).indexOf(" //");
        if (comment >= 0) {
            comments_ += raw.simplified().mid(comment) + '\n';
            raw = raw.simplified().left(comment);
        }
        const QString line = tidyLine(raw);
        if (line.isEmpty())
            continue;
        const qsizetype colon = line.indexOf(':');
        if (game_.isEmpty()) {
            game_ = Line{number, {}, line}.words().value(0).section(':', 0, 0);
            firstLine_ = number;
        } else if (colon > 0) {
            add({number, line.left(colon).trimmed().toLower(), line.mid(colon + 1).trimmed()});
        } else {
            add({number, {}, line});
        }
    }
    if (game_.isEmpty())
        throw InputError(
            1,
            Text::tr(
                "There is no level here. Its first line names the game: rabbit, puzzle or demon."));
}

void LevelText::add(Line line) {
    if (line.key == "title") {
        title_ = line.value;
    } else if (line.key == "version") {
        if (line.value.toInt() != version)
            throw InputError(line.number, Text::tr("The level has version %1, and this Warren "
                                                   "reads version %2. A newer Warren may open it.")
                                              .arg(excerpt(line.value), QString::number(version)));
    } else {
        lines_.append(std::move(line));
    }
}

std::optional<LevelText::Line> LevelText::setting(const QString& key) const {
    std::optional<Line> found;
    for (const Line& line : lines_) {
        if (line.key != key)
            continue;
        if (found)
            throw InputError(
                line.number,
                Text::tr("\"%1\" was already given on line %2.").arg(key).arg(found->number));
        found = line;
    }
    return found;
}

void LevelText::allowOnly(const QStringList& keys) const {
    for (const Line& line : lines_)
        if (!line.key.isEmpty() && !keys.contains(line.key))
            throw InputError(line.number,
                             Text::tr("\"%1\" is an unknown setting. This game has: title, %2.")
                                 .arg(excerpt(line.key), keys.join(", ")));
}

LevelText::Picture LevelText::picture(const QString& symbols, int least, int most) const {
    QStringList rows;
    QList<int> numbers;
    for (const Line& line : lines_) {
        if (!line.key.isEmpty())
            continue;
        const QString row = symbolsOf(line, symbols);
        if (row.size() > most || rows.size() == most)
            throw InputError(
                line.number,
                Text::tr("The board is past the limit of %1 rows and %1 columns.").arg(most));
        if (!rows.isEmpty() && row.size() != rows[0].size())
            throw InputError(
                line.number,
                Text::tr(
                    "The rows are ragged: this one has %1 cells, and the one on line %2 has %3.")
                    .arg(row.size())
                    .arg(numbers[0])
                    .arg(rows[0].size()));
        rows.append(row);
        numbers.append(line.number);
    }
    if (rows.size() < least || rows[0].size() < least)
        throw InputError(
            numbers.value(0, firstLine_),
            Text::tr("The board is too small: its rows and columns must each number at least %1.")
                .arg(least));
    Grid<char> cells({static_cast<int>(rows.size()), static_cast<int>(rows[0].size())});
    forEachCell(cells.size(),
                [&](Cell cell) { cells[cell] = rows[cell.row][cell.column].toLatin1(); });
    return {cells, numbers};
}

QString LevelText::heading() const {
    return heading(game_, title_, comments_);
}

QString LevelText::heading(const QString& game, const QString& title, const QString& comments) {
    return game + '\n' + comments + "version: " + QString::number(version) + '\n' +
           (title.isEmpty() ? QString() : "title: " + title + '\n');
}

QString LevelText::forGame(const QString& text, const QString& game) {
    const LevelText level(text);
    QStringList lines = text.split('\n');
    QString& line = lines[level.firstLine() - 1];
    line.replace(line.indexOf(level.game(), 0, Qt::CaseInsensitive), level.game().size(), game);
    return lines.join('\n');
}

QString LevelText::rows(const Grid<char>& cells) {
    QString text = "\n";
    forEachCell(cells.size(), [&](Cell cell) {
        text += QChar(cells[cell]);
        text += cell.column + 1 == cells.size().columns ? '\n' : ' ';
    });
    return text;
}

} // namespace warren
