#pragma once

#include "programs/ComputerPlayer.h"

#include <QCommandLineParser>

/// The commands, and what they share. Each takes its arguments with its own name first, and
/// fails by throwing InputError or ProgramError.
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
void doctor(const QStringList& arguments);

/// Thrown to end with this exit status, once everything has been said.
struct Exit {
    int status;
};

/// A command's one operand, or none if it has no name, and its options.
class Arguments {
public:
    Arguments(const QStringList& arguments, const QString& operand, const QString& description,
              const QList<QCommandLineOption>& options);

    QString operand() const { return parser_.positionalArguments()[0]; }
    bool has(const QString& option) const { return parser_.isSet(option); }
    QString value(const QString& option) const { return parser_.value(option); }
    QStringList values(const QString& option) const { return parser_.values(option); }
    /// The option's value in lower case, which must be one of `choices`.
    QString choice(const QString& option, const QStringList& choices) const;

    /// Whether programs are to be confined: unless `--unconfined` is given, or they cannot be.
    bool confines() const;
    /// The player that the option names, saying on standard error what the user should know of it.
    ComputerPlayer player(const QString& option, const GameType& game,
                          Tracing first = Tracing::Off) const;
    /// The same for `--opponent`; nothing if it is not given.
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

/// Results go to standard output.
void print(const QString& text);
void print(const QByteArray& bytes);
void print(const QJsonObject& json);
/// Prints a whole game, as text or JSON.
void printGame(const Record& record, const QString& format, Tracing tracing);
/// A diagnostic, on standard error.
void printNote(const QString& message);

} // namespace warren::cli
