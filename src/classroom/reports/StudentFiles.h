#pragma once

#include "classroom/reports/Report.h"

/// Writes files for each student. Each function throws InputError or Cancelled.
namespace warren {

/// Writes the zip of feedback that Delivery::ofFeedback() describes.
void writeFeedbackZip(const Report& report, const QString& path, const Cancel& cancel);
void writeFeedbackPages(const Report& report, const QString& folder, const Cancel& cancel);

/// Saves each kept loss as a record, in a folder for each student if there are several students.
void writeLostGames(const Markbook& book, const QString& folder);

/// Writes the assessed code as it was handed in, for JPlag, Dolos and MOSS. `folder` must be new or
/// empty. It gets a folder for each language, with `submissions/STUDENT/FILE`, `starter/FILE` and
/// `info.csv`.
/// Of the starters, the first in each language is written.
void writeSources(const std::vector<StudentCode>& students, const QList<Starter>& starters,
                  const QString& folder, const Cancel& cancel);

} // namespace warren
