#include "classroom/markbook/Markbook.h"
#include "classroom/gradebooks/Matching.h"

namespace warren {
namespace {

/// Returns the index of the same person in `students`, or -1. Names may change, but IDs do not.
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
        student.result = std::make_shared<Result>();
}

/// Keeps the teacher's decisions about the student, and drops the corrections and
/// verdicts, which belong to the replaced code.
Student resubmitted(const Student& old, Student newer) {
    const Judgement& was = old.judgement;
    newer.isResubmitted = true;
    newer.judgement = {.mark = was.mark,
                       .isExcused = was.isExcused,
                       .comment = was.comment,
                       .daysLate = was.daysLate,
                       .entryId = was.entryId,
                       .deduction = was.deduction,
                       .isOutdated = was.judgesWork()};
    return newer;
}

/// Carries over what the teacher decided while the student had no work.
void inherit(Judgement& judgement, const Judgement& earlier) {
    judgement.isExcused |= earlier.isExcused;
    judgement.isOutdated |= earlier.judgesWork();
    if (!judgement.mark)
        judgement.mark = earlier.mark;
    if (!judgement.daysLate)
        judgement.daysLate = earlier.daysLate;
    if (!earlier.comment.isEmpty())
        judgement.comment = (earlier.comment + '\n' + judgement.comment).trimmed();
}

} // namespace

Markbook Markbook::of(const Download& download, const Assignment& assignment, Seed seed,
                      const Cancel& cancel) {
    Markbook book{assignment, seed};
    QSet<QString> texts;
    for (const ListedWork& listed : download.submissions()) {
        cancel.check();
        Submission work = download.read(listed, assignment);
        // Many students hand in the same copy of the rules, and the copies can share memory.
        for (SourceFile& file : work.sources)
            file.text = *texts.insert(file.text);
        book.students.append({listed, false, work});
    }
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
        // The match must hold both ways, or two students who share an ID would be merged.
        if (place < 0 ||
            placeOf(before[place], newer.students) != &student - newer.students.constData()) {
            // An earlier download may already have another student of this name.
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
            const bool isKept = student.work.isDamaged() && !before[place].work.isDamaged();
            if (!isKept)
                students[place] = resubmitted(before[place], student);
            (isKept ? news.damaged : news.replaced).append(before[place].shownName());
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

void Markbook::setTerms(const Assignment& next, Seed nextSeed) {
    const bool keepsResults = measuresSameAs({next, nextSeed});
    if (!keepsResults) {
        std::ranges::for_each(students, makeWait);
        baselines.reset();
    }
    if (!keepsResults || next.starter != assignment.starter)
        similarity.reset();
    assignment = next;
    seed = nextSeed;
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
        QList<StudentIdentity> claims;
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
            const Gradebook::Entry& entry = gradebook->entries[student.entries[0]];
            if (!entry.name.contains(QChar::ReplacementCharacter))
                student.rosterName = entry.name;
            inherit(student.judgement, ofMissing.value(entry.id));
        }
        const auto nothing = std::make_shared<Result>(
            Result{Result::Status::Missing, Text::tr("The download has no work of theirs.")});
        for (int index = 0; index < gradebook->entries.size(); ++index)
            if (const Gradebook::Entry& entry = gradebook->entries[index]; !claimed.contains(index))
                students.append({{entry.name, entry.id},
                                 false,
                                 {},
                                 ofMissing.value(entry.id, {.entryId = entry.id}),
                                 nothing,
                                 {index}});
    }
    std::ranges::stable_sort(students, {},
                             [](const Student& student) { return sortKeyOf(student.shownName()); });
    similarity.reset();
}

void Markbook::judge(int index, const Judgement& judgement) {
    const Student before = students[index];
    Student& student = students[index];
    student.judgement = judgement;
    // Replacing everything that was outdated is a decision too.
    const Judgement& was = before.judgement;
    if (was.isOutdated)
        student.judgement.isOutdated &=
            (judgement.mark && judgement.mark == was.mark) ||
            (!judgement.comment.isEmpty() && judgement.comment == was.comment) ||
            (judgement.deduction > 0 && judgement.deduction == was.deduction);
    if (judgement.corrections.isEmpty())
        student.judgement.uncorrected.clear();
    else if (was.corrections.isEmpty())
        student.judgement.uncorrected = before.settledResult()->headline();
    if (!student.hasSameCodeAs(before))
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
        if (student.result->isWorthRetrying())
            makeWait(student);
}

void Markbook::enter(const Student& graded) {
    for (Student& student : students)
        if (student.result->isWaiting() && student.name == graded.name &&
            student.hasSameCodeAs(graded))
            student.result = graded.result;
}

void Markbook::adoptResults(const Markbook& other) {
    if (!measuresSameAs(other))
        return;
    if (!baselines)
        baselines = other.baselines;
    if (waitingCount() > 0)
        for (const Student& graded : other.students)
            if (!graded.result->isWaiting() && !graded.result->isWorthRetrying() &&
                !graded.isMissing())
                enter(graded);
}

bool Markbook::measuresSameAs(const Markbook& other) const {
    return assignment.measuresSameAs(other.assignment) &&
           (seed == other.seed || !assignment.info().usesSeed);
}

qsizetype Markbook::waitingCount() const {
    return std::ranges::count_if(
        students, [](const Student& student) { return student.result->isWaiting(); });
}

qint64 Markbook::secondsAllowed() const {
    return budget > 0 ? budget : std::min(mostBudget, assignment.defaultBudget());
}

League Markbook::league(const Cancel& cancel) const {
    League league;
    if (assignment.info().usesSeed)
        league.setFields(std::get<PlayerTask>(assignment.task).size, Batch::practiceSeed,
                         League::usualHunts);
    for (const League::Side side : League::sides) {
        QList<League::Entrant> entrants;
        for (const Student& student : students) {
            cancel.check();
            if (const auto entrant = League::entrantIn(side, student.shownName(),
                                                       student.corrected(), student.judgement.file))
                entrants.append(*entrant);
        }
        league.setEntrants(side, entrants);
    }
    return league;
}

QString Markbook::News::text() const {
    QStringList sentences;
    if (!added.isEmpty())
        sentences << Text::tr("New work: %1.").arg(abbreviatedList(added));
    if (!replaced.isEmpty())
        sentences << Text::tr("Handed in again: %1.").arg(abbreviatedList(replaced));
    if (!damaged.isEmpty())
        sentences << Text::tr("Could not be read, so the earlier work stands: %1.")
                         .arg(abbreviatedList(damaged));
    return sentences.isEmpty() ? Text::tr("That download has no new work.") : sentences.join(' ');
}

} // namespace warren
