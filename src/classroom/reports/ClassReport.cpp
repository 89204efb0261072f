#include "classroom/reports/ClassReport.h"

#include "core/LineDiff.h"
#include "core/Text.h"

namespace warren {
namespace {

QStringList unreadOf(const Student& student) {
    QStringList causes;
    for (const Work::Unread& unread : student.work.unread)
        causes.append(unread.why);
    return causes;
}

/// The files that could not be read, where they are not already the row's reason.
QString unreadBeside(const Student& student) {
    const QStringList unread = unreadOf(student);
    return unread.isEmpty() || unread == QStringList(student.row->reason)
               ? QString()
               : Text::tr("Not read: %1").arg(unread.mid(0, 5).join(' '));
}

QString joined(QStringList parts, const QString& between) {
    parts.removeAll(QString());
    return parts.join(between);
}

QString notesOf(const Student& student, const Job& job) {
    const Row& row = *student.row;
    return joined(QStringList{row.reason.section('\n', 0, 0), row.why, unreadBeside(student)} +
                      (row.hasRun() ? job.warnings(student) : QStringList()),
                  " ");
}

QJsonValue jsonOf(std::optional<double> mark) {
    return mark ? QJsonValue(*mark) : QJsonValue();
}

QString cellOf(std::optional<double> mark) {
    return mark ? twoPlaces(*mark) : QString();
}

} // namespace

QList<Student> builtInsOf(const Markbook& book) {
    QList<Student> players;
    if (book.baselines)
        for (const Grade& grade : *book.baselines)
            players.append(Student::of(Row::of(grade)));
    return players;
}

QStringList explainFlags(const QStringList& flags) {
    const QMap<QString, QString> sentences{
        {"late", Text::tr("It was handed in late.")},
        {"size", Text::tr("It breaks on boards of other sizes.")},
        {"unrepeatable", Text::tr("It does not play the same game the same way twice.")},
        {"other-rules", Text::tr("It is written for the other version of the game.")},
        {"by-hand", Text::tr("A requirement is for you to check, and is not in the mark yet.")},
        {"several", Text::tr("They handed in several players.")},
        {"unread", Text::tr("One of their files could not be read.")},
        {"starter", Text::tr("It is the starter, untouched.")},
        {"identical", Text::tr("Someone else handed in the same code.")},
        {"alike", Text::tr("Someone else's code is much like it.")},
        {"unmatched", Text::tr("It matches nobody in the gradebook for certain.")},
        {"resubmitted", Text::tr("A newer download replaced their earlier work.")},
        {"corrected", Text::tr("You corrected the code.")},
        {"overridden", Text::tr("You set the mark.")},
        {"excused", Text::tr("You excused them.")}};
    QStringList explained;
    for (const QString& flag : flags)
        explained.append(sentences.value(flag));
    return explained;
}

QString efficiencyOf(const Student& student, const Markbook& book) {
    const Grade& grade = student.row->grade;
    return grade.games > 0 ? grade.scoring().againstBest(grade, book.best()) : QString();
}

QString reportOf(const Student& student, const Markbook& book, Seeds seeds) {
    const Row& row = *student.row;
    return joined({row.why, unreadBeside(student),
                   row.hasRun() ? book.job->report(student, book.best(), seeds) : row.reason},
                  "\n\n");
}

QString correctionsOf(const Student& student) {
    QStringList lines;
    for (const SourceFile& file : student.work.sources) {
        if (!student.judgement.corrections.contains(file.path))
            continue;
        lines << file.path;
        for (const DiffLine& line : diffLines(file.text, student.judgement.corrections[file.path]))
            if (line.isChange())
                lines << QString("%1 %2 %3")
                             .arg(QString::number(std::max(line.before, line.after))
                                      .rightJustified(4),
                                  line.after == 0 ? "-" : "+", line.text);
    }
    return lines.join('\n');
}

QString describeMark(const Student& student, const Markbook& book) {
    const auto mark = book.markOf(student);
    return mark ? Text::tr("Mark: %1 of %2").arg(pointsText(*mark), pointsText(book.job->points()))
           : student.judgement.isExcused ? Text::tr("Excused")
                                         : Text::tr("Not marked yet");
}

QString toText(const Markbook& book) {
    const Job& job = *book.job;
    qsizetype width = 10;
    for (const Student& student : book.students)
        width = std::max(width, std::min<qsizetype>(student.shownName().size(), 32));
    const qsizetype resultWidth = std::max<qsizetype>(10, job.resultLabel().size() + 2);
    const auto line = [&](const QString& name, const QString& result, const QString& mark,
                          const QString& rest) {
        return (name.leftJustified(width) + result.rightJustified(resultWidth) +
                mark.rightJustified(9) + "  " + rest)
                   .trimmed() +
               '\n';
    };
    const auto lineOf = [&](const Student& student, const QString& rest) {
        const auto mark = book.markOf(student);
        return line(student.shownName(), student.row->hasRun() ? job.result(student) : "-",
                    mark ? twoPlaces(*mark) : "-", rest);
    };
    QString text =
        QString("%1, %2\n%3\n\n")
            .arg(book.assignment().heading(), job.terms(Seeds::Shown), book.contents) +
        line(Text::tr("Student"), job.resultLabel(), Text::tr("Mark"), Text::tr("Status"));
    for (int index = 0; index < book.students.size(); ++index) {
        const Student& student = book.students[index];
        text += lineOf(student,
                       joined(QStringList{student.row->statusWord(), efficiencyOf(student, book)} +
                                  book.flagsOf(index),
                              ", "));
        if (const QString notes = notesOf(student, job); !notes.isEmpty())
            text += "    " + notes + '\n';
    }
    if (book.best() != nullptr)
        text += '\n' + Text::tr("Built-in players on the same games") + '\n';
    for (const Student& player : builtInsOf(book))
        text += lineOf(player, player.row->grade.scoring().spending(player.row->grade));
    return text;
}

QJsonObject toJson(const Markbook& book) {
    const Job& job = *book.job;
    QJsonArray students;
    for (int index = 0; index < book.students.size(); ++index) {
        const Student& student = book.students[index];
        const Row& row = *student.row;
        QJsonObject json = job.toJson(student);
        for (const auto& [key, text] : {std::pair{"student", student.name},
                                        {"userId", student.userId},
                                        {"file", row.file},
                                        {"status", row.statusWord()},
                                        {"reason", row.reason},
                                        {"why", row.why},
                                        {"comment", student.judgement.comment},
                                        {"corrections", correctionsOf(student)}})
            json[key] = text;
        json["mark"] = jsonOf(book.markOf(student));
        json["computedMark"] = jsonOf(job.markOf(student));
        json["deduction"] = student.judgement.deduction;
        json["daysLate"] = student.daysLate();
        json["files"] = student.work.count;
        json["unread"] = QJsonArray::fromStringList(unreadOf(student));
        json["candidates"] = QJsonArray::fromStringList(row.candidates);
        json["flags"] = QJsonArray::fromStringList(book.flagsOf(index));
        students.append(json);
    }
    QJsonArray baselines;
    for (const Student& player : builtInsOf(book))
        baselines.append(job.toJson(player));
    QJsonObject json{{"game", book.assignment().name()},
                     {"title", book.assignment().title},
                     {"layout", book.layout != nullptr ? book.layout->name : QString()},
                     {"systemFiles", QJsonArray::fromStringList(book.systemFiles)},
                     {"students", students},
                     {"yardsticks", baselines}};
    if (book.assignment().handout == nullptr) {
        json["size"] = sizeText(job.batch().size);
        json["seed"] = static_cast<qint64>(job.batch().seed);
        json["games"] = job.batch().games;
    }
    return json;
}

QByteArray toCsv(const Markbook& book) {
    const Job& job = *book.job;
    QString csv(QChar::ByteOrderMark);
    for (int index = 0; index < book.students.size(); ++index) {
        const Student& student = book.students[index];
        const Job::Cells cells = Job::Cells{{"student", student.name},
                                            {"user_id", student.userId},
                                            {"file", student.row->file},
                                            {"status", student.row->statusWord()},
                                            {"mark", cellOf(book.markOf(student))},
                                            {"points", pointsText(job.points())}} +
                                 job.cells(student, book.best(),
                                           {{"flags", book.flagsOf(index).join(' ')},
                                            {"notes", notesOf(student, job)}}) +
                                 Job::Cells{{"computed_mark", cellOf(job.markOf(student))},
                                            {"comment", student.judgement.comment}};
        QStringList headings;
        QStringList texts;
        for (const auto& [heading, text] : cells) {
            headings.append(heading);
            texts.append(text);
        }
        csv += (index == 0 ? csvLine(headings) : QString()) + csvLine(texts);
    }
    return csv.toUtf8();
}

QJsonObject toGradescope(const Markbook& book) {
    const Student& student = book.students.front();
    QJsonObject json = book.job->toGradescope(student, reportOf(student, book, Seeds::Hidden));
    json["score"] = book.markOf(student).value_or(0);
    json["output"] = student.row->hasRun() ? book.job->headline(student)
                                           : student.row->reason.section('\n', 0, 0);
    json["output_format"] = "text";
    json["test_output_format"] = "text";
    return json;
}

Gradebook::Filled filledGradebook(const Markbook& book) {
    QMap<int, Gradebook::Result> results;
    for (const Student& student : book.students)
        for (const int entry : student.entries)
            results[entry] = {book.markOf(student), student.judgement.isExcused,
                              student.judgement.comment};
    Gradebook::Filled filled = book.gradebook->filled(book.gradebook->columnTitled(book.column),
                                                      book.job->points(), results);
    filled.notes = book.rosterNotes() + filled.notes;
    return filled;
}

} // namespace warren
