#pragma once

#include "classroom/Markbook.h"

/// What is written for each student. Whatever writes throws InputError or Cancelled.
namespace warren {

/// A page each, in a zip that the download's own system takes, or else under their names. Returns
/// what the teacher should know, a sentence each.
QStringList writeFeedbackZip(const Markbook& book, const QString& path, const Cancel& cancel);
/// The same pages in a folder.
void writeFeedbackPages(const Markbook& book, const QString& folder, const Cancel& cancel);
/// Saves each listed loss of a program as a record, in a folder for each student if there are
/// several.
void writeLostGames(const Markbook& book, const QString& folder);
/// The code that was graded, as it was handed in, for JPlag, Dolos and MOSS. `folder` must be new
/// or empty. It gets a folder for each language, with `submissions/STUDENT/FILE`, `starter/FILE`
/// and `info.csv`.
void writeSources(const Markbook& book, const QString& folder, const Cancel& cancel);

} // namespace warren
