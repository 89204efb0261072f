#pragma once

#include "grading/reports/GradeReport.h"

namespace warren {

/// What is remembered of one download, so that it is marked the same way whenever it is reopened.
struct StoredClass {
    QString game;
    QStringList batch; ///< As BatchForm::entries().
    Marking marking;
    QString layout;    ///< Empty to recognise it.
    qint64 budget = 0; ///< As in ClassGrader::Terms.

    /// Nothing if that download has never been marked.
    static std::optional<StoredClass> of(const QString& path);
    /// Also makes it the class that the window next opens with.
    void save(const QString& path) const;

    /// The file to grade, for each student whose teacher has chosen one.
    static QMap<QString, QString> choices(const QString& path);
    static void choose(const QString& path, const QString& student, const QString& file);
};

} // namespace warren
