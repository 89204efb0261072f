#pragma once

#include <QStringList>

namespace warren {

/// Who plays a game.
class PlayerId {
public:
    enum class Kind { Person, BuiltIn, Program };

    /// A person.
    PlayerId() = default;
    static PlayerId builtIn(QString name) { return {Kind::BuiltIn, std::move(name)}; }
    /// `name` is its path, or what else to call it.
    static PlayerId program(QString name) { return {Kind::Program, std::move(name)}; }
    /// The player with this name() in a game that has these built-in ones.
    static PlayerId named(const QString& name, const QStringList& builtIns) {
        return name.isEmpty()            ? PlayerId()
               : builtIns.contains(name) ? builtIn(name)
                                         : program(name);
    }

    bool operator==(const PlayerId&) const = default;
    bool isPerson() const { return kind_ == Kind::Person; }
    bool isProgram() const { return kind_ == Kind::Program; }
    /// As files and settings keep it: empty for a person.
    const QString& name() const { return name_; }

private:
    PlayerId(Kind kind, QString name) : kind_(kind), name_(std::move(name)) {}

    Kind kind_ = Kind::Person;
    QString name_;
};

} // namespace warren
