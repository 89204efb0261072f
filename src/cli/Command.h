#pragma once

#include "programs/ComputerPlayer.h"

#include <QCommandLineParser>

/// The commands, and what they share. Each command takes its arguments with its own name first,
/// and fails by throwing InputError or ProgramError.
namespace warren::cli {

void play(const QStringList& arguments);
void run(const QStringList& arguments);
void show(const QStringList& arguments);
void grade(const QStringList& arguments);
void compare(const QStringList& arguments);
void holdLeague(const QStringList& arguments);
void assign(const QStringList& arguments);
void handIn(const QStringList& arguments);
void autograder(const QStringList& arguments);
void newPlayer(const QStringList& arguments);
void coachPlayer(const QStringList& arguments);
void doctor(const QStringList& arguments);

/// A command throws this to end with an exit status, after it has printed its own messages.
struct Exit {
    int status;
};

/// A command's parsed arguments: its options, and at most one operand.
class Arguments {
public:
    /// `operand` is the operand's name in the help, or empty if the command takes none. A name in
    /// square brackets makes the operand optional.
    Arguments(const QStringList& arguments, const QString& operand, const QString& description,
              const QList<QCommandLineOption>& options);

    QString operand() const { return parser_.positionalArguments().value(0); }
    bool has(const QString& option) const { return parser_.optionNames().contains(option); }
    QString value(const QString& option) const { return parser_.value(option); }
    QStringList values(const QString& option) const { return parser_.values(option); }
    /// Returns the option's value. If the option is absent, throws an error that asks for `what`.
    QString required(const QString& option, const QString& what) const;
    /// Returns the option's value in lower case, which must be one of `choices`.
    QString choice(const QString& option, const QStringList& choices) const;
    /// Returns the option's value, which must be a number from `least` to `most`.
    double number(const QString& option, double least, double most) const;
    /// Returns the operand and the values of the options that may name a file to read.
    QStringList inputs() const;
    /// Throws InputError if `what` holds someone else's code, nothing can confine that code, and
    /// --unconfined is not given.
    void requireGoAheadFor(const QString& what) const;
    /// Calls requireGoAheadFor() if the option names an archive.
    void requireGoAheadIfArchive(const QString& option) const;
    /// Returns false if --unconfined is given, or with a warning if nothing can confine programs.
    bool confines() const;

    /// Builds the player that the option names, and prints any note on how it was chosen.
    ComputerPlayer player(const QString& option, const GameType& game,
                          Tracing first = Tracing::Off) const;
    /// Builds the player that --opponent names, if that option is given.
    std::optional<ComputerPlayer> opponent(const GameType& game) const;

    static QCommandLineOption playerOption();
    static QCommandLineOption opponentOption();
    static QCommandLineOption unconfinedOption();
    static QCommandLineOption formatOption(const QStringList& formats);

private:
    bool namesProgram(const QString& option, const GameType& game) const;

    QCommandLineParser parser_;
    mutable bool hasWarned_ = false;
};

/// These print results on standard output.
void print(const QString& text);
void print(const QByteArray& bytes);
void print(const QJsonObject& json);
/// Prints a whole game, as text or JSON.
void printGame(const Record& record, const QString& format, Tracing tracing);
/// Prints a message on standard error.
void printNote(const QString& message);

} // namespace warren::cli
