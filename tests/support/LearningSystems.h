#pragma once

#include "support/Classes.h"

#include <QDateTime>

/// Small models of what five learning systems hand out, and of how they import marks. They follow
/// the systems' source and documentation, and share no code with Warren's readers.
namespace warren::test {

struct Person {
    int number;
    QString first;
    QString last;
    QString login;
};

struct Upload {
    QByteArray code;
    int hoursLate;  ///< Negative for work that is early.
    int member = 0; ///< The index of the member who uploaded.
};

/// A group, or one student who works alone.
struct Team {
    QString name;
    int number;
    QList<Person> members;
    QList<Upload> uploads; ///< Empty if the team handed in nothing.
};

/// What a learning system holds for one student.
struct Grades {
    QString lab;
    QString essay = "12.00"; ///< The mark for another assignment.
    QString comment = {};

    bool operator==(const Grades&) const = default;
};

struct Course {
    QList<Team> teams;
    QMap<QString, Grades> live; ///< By login.

    static QDateTime due();
};

struct LearningSystem {
    Files (*download)(const Course&);
    /// Returns the exported gradebook. The lab is out of 20 wherever the export says.
    QByteArray (*exported)(const Course&);
    /// Changes the live gradebook as an import of this file does. Throws if the file is refused.
    void (*import)(Course&, const QByteArray& file);
};

/// The keys are the names of Warren's layouts.
const QMap<QString, LearningSystem>& learningSystems();

} // namespace warren::test
