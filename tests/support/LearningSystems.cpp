#include "support/LearningSystems.h"

#include <QRegularExpression>

namespace warren::test {
namespace {

using Table = QList<QStringList>;

QByteArray csvOf(const Table& table) {
    QString text;
    for (const QStringList& row : table)
        text += '"' + row.join("\",\"") + "\"\r\n";
    return text.toUtf8();
}

Table tableOf(const QByteArray& csv) {
    static const QRegularExpression cell(R"re((?:^|,)(?:"([^"]*)"|([^,]*)))re");
    Table table;
    for (const QString& line : QString::fromUtf8(csv).split("\r\n", Qt::SkipEmptyParts)) {
        table.emplace_back();
        for (const auto& match : cell.globalMatch(line))
            table.last().append(match.captured(1) + match.captured(2));
    }
    return table;
}

void require(bool holds, const char* why) {
    if (!holds)
        throw std::runtime_error(why);
}

/// Calls `visit` with each student and their team.
template <typename Visit>
void forEveryone(const Course& course, Visit visit) {
    for (const Team& team : course.teams)
        for (const Person& person : team.members)
            visit(person, team);
}

QDateTime timeOf(const Upload& upload) {
    return Course::due().addSecs(qint64{3600} * upload.hoursLate);
}

Files canvasDownload(const Course& course) {
    Files files;
    for (const Team& team : course.teams) {
        if (team.uploads.isEmpty())
            continue;
        const Upload& upload = team.uploads.last();
        const Person& person = team.members[upload.member];
        const QString name = team.members.size() > 1 ? team.name : person.last + person.first;
        files.append(
            {QString("%1%2_%3_%4_rabbit%5.py")
                 .arg(name.toLower().remove(' ').remove(':'), upload.hoursLate > 0 ? "_LATE" : "")
                 .arg(person.number)
                 .arg(qsizetype{9000} * team.uploads.size() + team.number)
                 .arg(team.uploads.size() > 1 ? "-1" : ""),
             upload.code});
    }
    return files;
}

QByteArray canvasExport(const Course& course) {
    Table table{{"Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Essay (70)",
                 "Lab 3 (71)", "Current Score"},
                {"    Points Possible", "", "", "", "", "15.00", "20.00", "(read only)"}};
    forEveryone(course, [&](const Person& person, const Team&) {
        const Grades grades = course.live[person.login];
        table.append({person.last + ", " + person.first, QString::number(person.number),
                      "s" + person.login, person.login, "A", grades.essay, grades.lab, ""});
    });
    return csvOf(table);
}

/// Every cell that differs is applied, even a blank. A member's mark for the lab goes to the group.
void canvasImport(Course& course, const QByteArray& file) {
    const Table table = tableOf(file);
    require(table[0].mid(0, 5) ==
                QStringList{"Student", "ID", "SIS User ID", "SIS Login ID", "Section"},
            "Canvas needs its identity columns first.");
    const qsizetype lab = table[0].indexOf("Lab 3 (71)");
    const qsizetype essay = table[0].indexOf("Essay (70)");
    for (const QStringList& row : table.mid(1)) {
        require(!row[1].isEmpty() || row[lab].toDouble() == 20, "The points were changed.");
        forEveryone(course, [&](const Person& person, const Team& team) {
            if (QString::number(person.number) != row[1])
                return;
            course.live[person.login].essay = row.value(essay, course.live[person.login].essay);
            for (const Person& member : team.members)
                course.live[member.login].lab = row[lab];
        });
    }
}

Files moodleDownload(const Course& course) {
    Files files;
    for (const Team& team : course.teams)
        if (!team.uploads.isEmpty())
            files.append({QString("%1_%2_assignsubmission_file/rabbit.py")
                              .arg(QString(team.name).replace('_', ' ').remove(':'))
                              .arg(team.number),
                          team.uploads.last().code});
    return files;
}

QByteArray moodleExport(const Course& course) {
    Table table{{"Identifier", "Full name", "Email address", "Status", "Group", "Grade",
                 "Maximum Grade", "Grade can be changed", "Last modified (submission)",
                 "Last modified (grade)", "Feedback comments"}};
    forEveryone(course, [&](const Person& person, const Team& team) {
        const Upload upload = team.uploads.value(team.uploads.size() - 1);
        const int hours = upload.hoursLate;
        const QString late =
            hours > 0 ? QString(" - %1 day %2 hours late").arg(hours / 24).arg(hours % 24) : "";
        table.append(
            {"Participant " + QString::number(person.number), person.first + ' ' + person.last,
             person.login + "@example.org",
             team.uploads.isEmpty() ? "No submission" : "Submitted for grading" + late + " -  - ",
             team.name, course.live[person.login].lab, "20.00", "Yes",
             team.uploads.isEmpty()
                 ? "-"
                 : QLocale::c().toString(timeOf(upload), "dddd, d MMMM yyyy, h:mm AP"),
             "-", course.live[person.login].comment});
    });
    return csvOf(table);
}

/// The teacher has allowed recent records to be updated. A blank grade is skipped, but not a blank
/// comment.
void moodleImport(Course& course, const QByteArray& file) {
    const Table table = tableOf(file);
    require(table[0].contains("Last modified (grade)"), "Moodle needs the time of grading.");
    for (const QStringList& row : table.mid(1))
        forEveryone(course, [&](const Person& person, const Team&) {
            if (row[table[0].indexOf("Identifier")] !=
                "Participant " + QString::number(person.number))
                return;
            Grades& grades = course.live[person.login];
            const QString grade = row[table[0].indexOf("Grade")];
            grades.lab = grade.isEmpty() || grade.toDouble() > 20 ? grades.lab : grade;
            grades.comment = row.value(table[0].indexOf("Feedback comments"), grades.comment);
        });
}

Files blackboardDownload(const Course& course) {
    Files files;
    for (const Team& team : course.teams) {
        const Person& person = team.members[0];
        const bool isAlone = team.members.size() == 1;
        for (const Upload& upload : team.uploads) {
            const QString stem = "Lab 3_" +
                                 (isAlone ? person.login : QString(team.name).remove(':')) +
                                 "_Tentative_" + timeOf(upload).toString("yyyy-MM-dd-HH-mm-ss");
            files.append(
                {stem + ".txt",
                 (isAlone ? QString("Nom : %1 %2 (%3)").arg(person.first, person.last, person.login)
                          : "Groupe : " + team.name)
                     .toUtf8()});
            files.append({stem + "_rabbit.py", upload.code});
        }
    }
    return files;
}

constexpr const char* blackboardLab = "Lab 3 [Total Pts: 20 Score] |409581";
constexpr const char* blackboardEssay = "Essay [Total Pts: 15 Score] |409580";

QByteArray blackboardExport(const Course& course) {
    Table table{{"Last Name", "First Name", "Username", "Student ID", "Last Access", "Availability",
                 blackboardEssay, blackboardLab}};
    forEveryone(course, [&](const Person& person, const Team&) {
        const Grades grades = course.live[person.login];
        table.append({person.last, person.first, person.login, "", "2026-10-01 09:00:00", "Yes",
                      grades.essay, grades.lab});
    });
    return csvOf(table);
}

/// Applies the two columns of marks that the table has. `key` holds each login, perhaps after a
/// `#`.
void importByLogin(Course& course, const Table& table, const QString& lab, const QString& essay) {
    require(table[0].contains(lab) && table[0].contains("Username"),
            "The import would make a new column.");
    for (const QStringList& row : table.mid(1)) {
        Grades& grades = course.live[QString(row[table[0].indexOf("Username")]).remove('#')];
        grades.lab = row[table[0].indexOf(lab)];
        grades.essay = row.value(table[0].indexOf(essay), grades.essay);
    }
}

Files brightspaceDownload(const Course& course) {
    Files files{{"index.html", "<html>"}};
    for (const Team& team : course.teams) {
        for (const Upload& upload : team.uploads) {
            const Person& person = team.members[upload.member];
            const QString group =
                team.members.size() > 1 ? QString(team.name).remove(':') + " - " : "";
            files.append(
                {QString("%1-77 - %2%3 %4 - %5/rabbit.py")
                     .arg(QString::number(team.number), group, person.first, person.last,
                          QLocale(QLocale::French).toString(timeOf(upload), "d MMMM yyyy HHmm")),
                 upload.code});
        }
    }
    return files;
}

constexpr const char* brightspaceLab = "Lab 3 Points Grade <Numeric MaxPoints:20 Weight:5>";
constexpr const char* brightspaceEssay = "Essay Points Grade <Numeric MaxPoints:15>";

QByteArray brightspaceExport(const Course& course) {
    Table table{{"OrgDefinedId", "Username", "Last Name", "First Name", "Email", brightspaceEssay,
                 brightspaceLab, "End-of-Line Indicator"}};
    forEveryone(course, [&](const Person& person, const Team&) {
        const Grades grades = course.live[person.login];
        table.append({'#' + QString::number(person.number), '#' + person.login, person.last,
                      person.first, person.login + "@example.org", grades.essay, grades.lab, "#"});
    });
    return csvOf(table);
}

void brightspaceImport(Course& course, const QByteArray& file) {
    const Table table = tableOf(file);
    require(table[0].last() == "End-of-Line Indicator" && table.last().last() == "#",
            "Brightspace needs its last column.");
    require(!table[0].contains("Email") && !table[0].contains("Last Name"),
            "Brightspace takes no names.");
    importByLogin(course, table, brightspaceLab, brightspaceEssay);
}

QByteArray sakaiExport(const Course& course) {
    Table table{{"Lab 3", "SCORE_GRADE_TYPE"},
                {""},
                {"Grupo", "ID", "Usuarios", "nota", "Fecha", "Retraso"}};
    for (const Team& team : course.teams)
        table.append({team.name, "g" + QString::number(team.number), team.members[0].login,
                      course.live[team.members[0].login].lab,
                      team.uploads.isEmpty()
                          ? ""
                          : timeOf(team.uploads.last()).toUTC().toString(Qt::ISODate),
                      "?"});
    return csvOf(table);
}

Files sakaiDownload(const Course& course) {
    Files files{{"Lab 3/grades.csv", sakaiExport(course)}};
    for (const Team& team : course.teams) {
        const QString folder =
            QString("Lab 3/%1 (g%2)/").arg(QString(team.name).remove(':')).arg(team.number);
        files.append({folder + "comments.txt", ""});
        if (team.uploads.isEmpty())
            continue;
        files.append({folder + "timestamp.txt",
                      timeOf(team.uploads.last()).toUTC().toString(Qt::ISODate).toUtf8()});
        files.append({folder + "Adjuntos del envio/rabbit.py", team.uploads.last().code});
    }
    return files;
}

/// Sakai takes a zip, skips three lines of grades.csv, and reads its columns by position.
void sakaiImport(Course& course, const QByteArray& file) {
    const auto files = unzipped(scratchFile("sakai upload.zip", file));
    QByteArray grades;
    for (const auto& [path, bytes] : files.toStdMap()) {
        require(path.count('/') > 1 || path.endsWith("/grades.csv"), "The zip is invalid.");
        grades = path.endsWith("/grades.csv") ? bytes : grades;
    }
    for (const QStringList& row : tableOf(grades).mid(3))
        forEveryone(course, [&](const Person& person, const Team& team) {
            if (row[1] == "g" + QString::number(team.number))
                course.live[person.login].lab = row[3];
        });
}

} // namespace

QDateTime Course::due() {
    return QDateTime::fromString("2026-10-09T23:59:00-04:00", Qt::ISODate);
}

const QMap<QString, LearningSystem>& learningSystems() {
    static const QMap<QString, LearningSystem> all{
        {"canvas", {canvasDownload, canvasExport, canvasImport}},
        {"moodle", {moodleDownload, moodleExport, moodleImport}},
        {"blackboard",
         {blackboardDownload, blackboardExport,
          [](Course& course, const QByteArray& file) {
              importByLogin(course, tableOf(file), blackboardLab, blackboardEssay);
          }}},
        {"brightspace", {brightspaceDownload, brightspaceExport, brightspaceImport}},
        {"sakai", {sakaiDownload, sakaiExport, sakaiImport}}};
    return all;
}

} // namespace warren::test
