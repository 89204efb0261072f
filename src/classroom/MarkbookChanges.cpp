#include "classroom/Markbook.h"
#include "classroom/gradebooks/Matching.h"
#include "core/InputError.h"

namespace warren {
namespace {

/// The index of the same person among `students`, or -1. A name may change, and a number does not.
qsizetype placeOf(const Student& student, const QList<Student>& students) {
    qsizetype place = -1;
    int sameNumber = 0;
    for (qsizetype index = 0; index < students.size(); ++index) {
        const Student& other = students[index];
        if (other.isMissing() || other.userId != student.userId)
            continue;
        if (other.name == student.name)
            return index;
        place = index;
        ++sameNumber;
    }
    return sameNumber == 1 && !student.userId.isEmpty() ? place : -1;
}

void makeWait(Student& student) {
    if (!student.isMissing())
        student.row = std::make_shared<Row>();
}

/// What the teacher said of the code goes with the code.
Student resubmitted(const Student& old, Student newer) {
    const Judgement& was = old.judgement;
    newer.isResubmitted = true;
    newer.judgement = {.mark = was.mark,
                       .isExcused = was.isExcused,
                       .comment = was.comment,
                       .daysLate = was.daysLate,
                       .entryId = was.entryId};
    return newer;
}

} // namespace

Markbook Markbook::of(const Download& download, std::shared_ptr<const Job> job,
                      const Cancel& cancel) {
    Markbook book;
    book.students = download.students(*job, cancel);
    book.job = std::move(job);
    book.downloadPath = download.path();
    book.layout = download.roster().layout;
    book.contents = download.roster().describe();
    book.systemFiles = download.roster().systemFiles;
    return book;
}

bool Markbook::isContinuedBy(const Markbook& newer) const {
    int common = 0;
    int unchanged = 0;
    for (const Student& student : newer.students) {
        const qsizetype place = placeOf(student, students);
        if (place < 0 || student.work.sources.isEmpty())
            continue;
        ++common;
        unchanged += students[place].work.isSameAs(student.work) ? 1 : 0;
    }
    return layout == newer.layout && unchanged > 0 && 2 * unchanged >= common;
}

Markbook::News Markbook::add(const Markbook& newer) {
    if (layout != newer.layout)
        throw InputError(Text::tr("That download's layout is %1, and this marking's is %2, so "
                                  "Warren cannot tell who is who.")
                             .arg(newer.layout->title, layout->title));
    News news;
    const QList<Student> before = students;
    for (const Student& student : newer.students) {
        const qsizetype place = placeOf(student, before);
        // Each must be the other's match, or two who share a number would become one.
        if (place < 0 ||
            placeOf(before[place], newer.students) != &student - newer.students.constData()) {
            // Their namesake may have come alone in an earlier download.
            QString name = student.name;
            while (std::ranges::any_of(std::as_const(students), [&](const Student& other) {
                return other.name == name && !other.isMissing();
            }))
                name += " (" + student.userId + ')';
            students.append(student);
            students.last().name = name;
            news.added.append(student.name);
        } else if (student.upload >= before[place].upload &&
                   !student.work.isSameAs(before[place].work)) {
            students[place] = resubmitted(before[place], student);
            news.replaced.append(before[place].shownName());
        }
    }
    downloadPath = newer.downloadPath;
    contents = newer.contents;
    systemFiles = newer.systemFiles;
    if (!news.isEmpty())
        matchRoster();
    return news;
}

void Markbook::replaceWork(const Markbook& other) {
    const QList<Student> before = std::exchange(students, other.students);
    for (Student& student : students)
        if (const qsizetype place = placeOf(student, before);
            place >= 0 && before[place].work.isSameAs(student.work))
            student = before[place];
    layout = other.layout;
    contents = other.contents;
    systemFiles = other.systemFiles;
    matchRoster();
}

void Markbook::setJob(std::shared_ptr<const Job> next) {
    if (!next->gradesAs(*job)) {
        std::ranges::for_each(students, makeWait);
        baselines.reset();
    }
    if (!next->gradesAs(*job) ||
        !std::ranges::equal(next->assignment().starter, assignment().starter, {}, &SourceFile::text,
                            &SourceFile::text))
        similarity.reset();
    job = std::move(next);
}

void Markbook::setGradebook(const Gradebook& book, const QString& title) {
    column = book.columnTitled(title).title;
    gradebook = std::make_shared<Gradebook>(book);
    matchRoster();
}

void Markbook::matchRoster() {
    QMap<QString, Judgement> ofMissing;
    for (const Student& student : std::as_const(students))
        if (student.isMissing())
            ofMissing[student.judgement.entryId] = student.judgement;
    students.removeIf([](const Student& student) { return student.isMissing(); });
    if (gradebook) {
        QList<Claim> claims;
        for (const Student& student : std::as_const(students))
            claims.append({student.name, student.userId, student.judgement.entryId});
        const QList<QList<int>> matches = matchEntries(*gradebook, claims, layout->name);
        QSet<int> claimed;
        for (qsizetype index = 0; index < students.size(); ++index) {
            Student& student = students[index];
            student.entries = matches[index];
            student.rosterName.clear();
            claimed += QSet<int>(student.entries.cbegin(), student.entries.cend());
            if (student.entries.size() != 1)
                continue;
            // Their work has turned up: a zero for having none goes, and the rest stands.
            const Gradebook::Entry& entry = gradebook->entries[student.entries[0]];
            const Judgement earlier = ofMissing.value(entry.id);
            if (!entry.name.contains(QChar::ReplacementCharacter))
                student.rosterName = entry.name;
            student.judgement.isExcused |= earlier.isExcused;
            if (student.judgement.comment.isEmpty())
                student.judgement.comment = earlier.comment;
        }
        const auto nothing = std::make_shared<Row>(
            Row{Row::Status::Missing, Text::tr("The download has no work of theirs.")});
        for (int index = 0; index < gradebook->entries.size(); ++index)
            if (const Gradebook::Entry& entry = gradebook->entries[index]; !claimed.contains(index))
                students.append({.name = entry.name,
                                 .userId = entry.id,
                                 .judgement = ofMissing.value(entry.id, {.entryId = entry.id}),
                                 .row = nothing,
                                 .entries = {index}});
    }
    std::ranges::stable_sort(students, {},
                             [](const Student& student) { return sortKeyOf(student.shownName()); });
    similarity.reset();
}

void Markbook::judge(int index, const Judgement& judgement) {
    const Student before = students[index];
    Student& student = students[index];
    student.judgement = judgement;
    if (judgement.corrections.isEmpty()) {
        student.judgement.deduction = 0;
        student.judgement.uncorrected.clear();
    } else if (before.judgement.corrections.isEmpty()) {
        student.judgement.uncorrected =
            before.row->hasRun() ? job->headline(before) : before.row->reason.section('\n', 0, 0);
    }
    if (!student.gradesAs(before))
        makeWait(student);
    if (judgement.file != before.judgement.file)
        similarity.reset();
    if (judgement.entryId != before.judgement.entryId)
        matchRoster();
}

void Markbook::zeroMissing() {
    for (Student& student : students)
        if (student.isMissing() && !student.judgement.isExcused && !student.judgement.mark)
            student.judgement.mark = 0;
}

void Markbook::retry() {
    for (Student& student : students)
        if (student.row->isWorthRetrying())
            makeWait(student);
}

void Markbook::enter(const Student& graded) {
    for (Student& student : students)
        if (student.row->isWaiting() && student.name == graded.name && student.gradesAs(graded))
            student.row = graded.row;
}

void Markbook::adoptResults(const Markbook& other) {
    if (!job->gradesAs(*other.job))
        return;
    if (!baselines)
        baselines = other.baselines;
    if (waitingCount() > 0)
        for (const Student& graded : other.students)
            if (!graded.row->isWaiting() && !graded.row->isWorthRetrying() && !graded.isMissing())
                enter(graded);
}

} // namespace warren
