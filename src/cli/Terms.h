#pragma once

#include "classroom/Markbook.h"
#include "cli/Command.h"

/// The options that the teacher's commands share.
namespace warren::cli {

/// Those that set or overrule an assignment's terms.
QList<QCommandLineOption> termsOptions();
/// The game, handout or assignment file that an operand names.
Assignment assignmentNamed(const QString& operand);
/// The same, with any of those options.
Assignment assignmentOf(const Arguments& given);
/// Whether the operand is a saved marking.
bool isMarking(const QString& operand);
/// `assignment` with any of those options.
Assignment overruled(Assignment assignment, const Arguments& given);
/// The same, for when the opponent need not be kept, and so may be any executable.
Assignment overruledButForOpponent(Assignment assignment, const Arguments& given);
/// `--seed`, which may be "fresh".
Seed seedOf(const Arguments& given, Seed usual);

/// `--class`, `--layout` and `--choose`.
QList<QCommandLineOption> classOptions();
/// The download that `--class` names. If most of it is written for something else, it says so.
Markbook classOf(const Arguments& given, const std::shared_ptr<const Job>& job);
/// Applies `--choose`.
void chooseFiles(const Arguments& given, Markbook& book);
/// The option's value. Throws InputError, which ends with `what`, if it is not given.
QString required(const Arguments& given, const QString& option, const QString& what);

} // namespace warren::cli
