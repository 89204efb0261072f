#include "cli/Command.h"

#include "classroom/assignment/MarkScheme.h"
#include "core/InputError.h"
#include "games/Catalog.h"
#include "programs/GoAhead.h"
#include "programs/find/Unpacker.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>

namespace warren::cli {

Arguments::Arguments(const QStringList& arguments, const QString& operand,
                     const QString& description, const QList<QCommandLineOption>& options) {
    parser_.setApplicationDescription(description);
    parser_.addOptions(options);
    parser_.addOption({{"h", "help"}, Text::tr("Show this help.")});
    if (!parser_.parse(arguments))
        throw InputError(parser_.errorText());
    const QString usage = ("warren " + arguments[0] + ' ' + operand).trimmed();
    if (parser_.isSet("help")) {
        print(Text::tr("Usage: %1 [options]").arg(usage) + '\n' +
              parser_.helpText().section('\n', 1));
        throw Exit{0};
    }
    if (operand.isEmpty() && !parser_.positionalArguments().isEmpty())
        throw InputError(Text::tr("\"%1\" takes only options.").arg(usage));
    const qsizetype count = parser_.positionalArguments().size();
    if (!operand.isEmpty() && (count > 1 || (count == 0 && !operand.startsWith('['))))
        throw InputError(Text::tr("Give one %1, as in \"%2\".")
                             .arg(QString(operand).remove('[').remove(']'), usage));
}

QString Arguments::required(const QString& option, const QString& what) const {
    if (!has(option))
        throw InputError(Text::tr("Give --%1, with %2.").arg(option, what));
    return value(option);
}

QString Arguments::choice(const QString& option, const QStringList& choices) const {
    QString chosen = value(option).toLower();
    if (!choices.contains(chosen))
        throw InputError(
            has(option) ? Text::tr("--%1 must be one of %2, not \"%3\".")
                              .arg(option, choices.join(", "), excerpt(chosen))
                        : Text::tr("Give --%1, with one of %2.").arg(option, choices.join(", ")));
    return chosen;
}

double Arguments::number(const QString& option, double least, double most) const {
    bool isNumber = false;
    const double read = value(option).toDouble(&isNumber);
    if (!isNumber || !(read >= least && read <= most))
        throw InputError(
            Text::tr("--%1 must be a number from %2 to %3, not \"%4\".")
                .arg(option, pointsText(least), pointsText(most), excerpt(value(option))));
    return read;
}

QStringList Arguments::inputs() const {
    QStringList paths = parser_.positionalArguments();
    for (const char* option : {"player", "opponent", "against", "level", "class", "gradebook",
                               "groups", "metadata", "archive"})
        if (has(option))
            paths += values(option);
    return paths;
}

void Arguments::requireGoAheadFor(const QString& what) const {
    requireConfinement(!has("unconfined"), Text::tr("The code in %1").arg(what),
                       Text::tr("add --unconfined"));
}

void Arguments::requireGoAheadIfArchive(const QString& option) const {
    if (has(option) && Unpacker::isArchive(value(option)) && QFileInfo(value(option)).isFile())
        requireGoAheadFor(value(option));
}

bool Arguments::confines() const {
    if (has("unconfined"))
        return false;
    const QString warning = unconfinedWarning();
    if (!warning.isEmpty() && !std::exchange(hasWarned_, true))
        printNote(warning);
    return warning.isEmpty();
}

bool Arguments::namesProgram(const QString& option, const GameType& game) const {
    return !game.info().players.contains(value(option).toLower()) && QFile::exists(value(option));
}

ComputerPlayer Arguments::player(const QString& option, const GameType& game, Tracing first) const {
    const GameInfo& info = game.info();
    if (!has(option))
        throw InputError(Text::tr("Give --%1, with a program's file or one of: %2.")
                             .arg(option, info.players.join(", ")));
    requireGoAheadIfArchive(option);
    ComputerPlayer player = ComputerPlayer::named(
        game, value(option), namesProgram(option, game) && confines(), Cancel(), first);
    if (!player.whyPicked().isEmpty())
        printNote(player.whyPicked());
    if (player.program() != nullptr && player.program()->writtenFor != info.name)
        printNote(Text::tr("%1 is written for the other rules, and scores differently under these. "
                           "To use its own, give the game as %2.")
                      .arg(player.name(), player.program()->writtenFor));
    return player;
}

std::optional<ComputerPlayer> Arguments::opponent(const GameType& game) const {
    if (!has("opponent"))
        return std::nullopt;
    requireGoAheadIfArchive("opponent");
    ComputerPlayer opponent = ComputerPlayer::opponentNamed(
        game, value("opponent"), namesProgram("opponent", otherSideOf(game)) && confines(),
        Cancel());
    if (!opponent.whyPicked().isEmpty())
        printNote(opponent.whyPicked());
    return opponent;
}

QCommandLineOption Arguments::opponentOption() {
    return {"opponent", Text::tr("The fox for a rabbit (given), or the rabbit for a fox (dodger)."),
            "P"};
}

QCommandLineOption Arguments::playerOption() {
    return {"player", Text::tr("A built-in player's name, or the path of a program."), "P"};
}

QCommandLineOption Arguments::unconfinedOption() {
    return {"unconfined", Text::tr("Run programs with your own access to files and the network.")};
}

QCommandLineOption Arguments::formatOption(const QStringList& formats) {
    return {"format", formats.join(", ") + '.', "FORMAT", formats[0]};
}

void print(const QByteArray& bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) !=
            static_cast<std::size_t>(bytes.size()) ||
        std::fflush(stdout) != 0)
        throw InputError(Text::tr("Cannot write the output: %1.").arg(qt_error_string()));
}

void print(const QString& text) {
    print(printable(text).toUtf8());
}

void print(const QJsonObject& json) {
    print(QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n');
}

void printNote(const QString& message) {
    std::fputs(("warren: " + printable(message) + '\n').toUtf8().constData(), stderr);
}

} // namespace warren::cli
