#pragma once

#include "classroom/Job.h"

namespace warren {

/// Marks players by a batch of games. Each grade is kept in the cache, so a run that was
/// interrupted resumes, and a regrade plays only what changed.
class GamesJob final : public Job {
public:
    using Job::Job;

    FoundPlayer pick(const QList<SourceFile>& files, const QString& preferred) const override;
    Source pickAt(const QString& path, const Cancel& cancel) const override;
    QString whatIsMissing() const override;
    qint64 usualBudget() const override;
    void build(const Source& source, bool confined, const Cancel& cancel) const override;
    Row run(const Source& source, const Running& running, const Cancel& cancel) const override;
    std::vector<Grade> baselines(int jobs, bool confined, const Cancel& cancel) const override;

    // GamesJobReports.cpp
    QString terms(Seeds seeds) const override;
    QString resultLabel() const override;
    QString result(const Student& student) const override;
    QString headline(const Student& student) const override;
    QString report(const Student& student, const Grade* best, Seeds seeds) const override;
    QStringList warnings(const Student& student) const override;
    QStringList flags(const Student& student) const override;
    QString rule() const override;
    QJsonObject toJson(const Student& student) const override;
    Cells cells(const Student& student, const Grade* best,
                const QMap<QString, QString>& shared) const override;
    QJsonObject toGradescope(const Student& student, const QString& feedback) const override;

private:
    std::optional<double> markOfRun(const Student& student) const override;
    QString boardTerms(Seeds seeds) const;
    ProgramError otherLanguage(const Source& source) const;
    Grade play(const Source& source, const Running& running, const Cancel& cancel) const;
    /// A player that could not play has lost every game, if that was its own doing.
    Grade gradeOf(const Student& student) const;
};

} // namespace warren
