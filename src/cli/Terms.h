#pragma once

#include "classroom/markbook/Markbook.h"
#include "cli/Command.h"

/// Reads the options that the teacher's commands share. Whatever fails throws InputError.
namespace warren::cli {

/// Returns the options that set or override an assignment's terms.
QList<QCommandLineOption> termsOptions();
/// Returns the assignment that an operand names: a game, a handout or an assignment file.
Assignment assignmentNamed(const QString& operand);
/// Applies the terms options but --opponent, which a single grade takes as a player of its own.
Assignment withTermsButOpponent(Assignment assignment, const Arguments& given);
Assignment withTerms(Assignment assignment, const Arguments& given);

/// Returns whether the operand is the path of a saved marking.
bool isMarking(const QString& operand);

/// Returns --seed, or `otherwise` if the option is absent. Either may ask for a fresh seed, by
/// "fresh" or by nullopt, and a fresh seed is then reported on standard error if `reports` is set.
Seed seedOf(const Arguments& given, std::optional<Seed> otherwise, bool reports = true);
QCommandLineOption jobsOption();
int jobsOf(const Arguments& given);

/// Returns the options --class, --layout and --choose.
QList<QCommandLineOption> classOptions();
/// Lists the download that --class names. `cancel` must outlive the result.
Download downloadOf(const Arguments& given, const Cancel& cancel);
/// Reads the download that --class names as a new marking.
Markbook classOf(const Arguments& given, const Assignment& assignment, Seed seed);
/// Applies --choose.
void chooseFiles(const Arguments& given, Markbook& book);

/// Calls `edit` for each STUDENT=VALUE that the option is given, and applies the edited judgement.
void judgeEach(const Arguments& given, const QString& option, Markbook& book,
               const std::function<void(const Student&, const QString& value, Judgement&)>& edit);

} // namespace warren::cli
