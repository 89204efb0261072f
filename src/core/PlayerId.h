#pragma once

#include <QStringList>

namespace warren {

/// Identifies a player: a person (the default), a built-in player or a program.
class PlayerId {
public:
    enum class Kind { Person, BuiltIn, Program };

    PlayerId() = default;
    static PlayerId builtIn(QString name) { return {Kind::BuiltIn, std::move(name)}; }
    /// `name` is the program's path or display name.
    static PlayerId program(QString name) { return {Kind::Program, std::move(name)}; }
    /// The inverse of name(), for a game whose built-in players are `builtIns`.
    static PlayerId named(const QString& name, const QStringList& builtIns) {
        return name.isEmpty()            ? PlayerId()
               : builtIns.contains(name) ? builtIn(name)
                                         : program(name);
    }

    bool operator==(const PlayerId&) const = default;
    bool isPerson() const { return kind_ == Kind::Person; }
    bool isProgram() const { return kind_ == Kind::Program; }
    /// Returns the name that files and settings store, which is empty for a person.
    const QString& name() const { return name_; }

private:
    PlayerId(Kind kind, QString name) : kind_(kind), name_(std::move(name)) {}

    Kind kind_ = Kind::Person;
    QString name_;
};

} // namespace warren
