#pragma once

#include "cli/Terms.h"

/// The two halves of `warren grade`, and what they share.
namespace warren::cli {

/// With --strict, for a row that has no mark.
constexpr int unmarkedStatus = 3;

void gradePlayer(const Arguments& given);
/// For `--class`, a saved marking, or both.
void gradeClass(const Arguments& given);

QString gradeFormatOf(const Arguments& given);
QCommandLineOption jobsOption();
int jobsOf(const Arguments& given);
/// Says what the seed is, if it is a fresh one.
void announceSeed(const Arguments& given, Seed seed);
/// What there is to say of the terms. It comes before the games, so that a run which is cut short
/// has said it.
void announce(const Arguments& given, const Job& job, bool isForMarks);
void printRows(const Markbook& book, const QString& format);

} // namespace warren::cli
