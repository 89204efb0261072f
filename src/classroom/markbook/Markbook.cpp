#include "classroom/markbook/Markbook.h"

#include "classroom/markbook/ClassList.h"

namespace warren {
namespace {

bool isUnnamed(const Student& student) {
    return student.name == "anon_" + student.userId;
}

/// Returns the index of the same person in `students`, or -1. Names may change, but IDs do not.
qsizetype placeOf(const Student& student, const QList<Student>& students) {
    qsizetype place = -1;
    int sameNumber = 0;
    for (qsizetype index = 0; index < students.size(); ++index) {
        const Student& other = students[index];
        // An upload keeps its number when Canvas reveals the names in an anonymous assignment.
        const bool isRevealed = isUnnamed(other) != isUnnamed(student) &&
                                other.attempts.last().upload > 0 &&
                                other.attempts.last().upload == student.attempts.last().upload;
        if (other.isMissing() ||
            (other.userId != student.userId && !isRevealed &&
             !other.otherIds.contains(student.userId) && !student.otherIds.contains(other.userId)))
            continue;
        if (other.name == student.name)
            return index;
        place = index;
        ++sameNumber;
    }
    return sameNumber == 1 && !student.userId.isEmpty() ? place : -1;
}

/// Returns the index in `before` of a group for which another member has now uploaded, or -1.
/// Canvas then has the new upload in place of the old, under the same name with another ID.
qsizetype placeOfGroup(const Student& student, const QList<Student>& before,
                       const QList<Student>& newer) {
    const auto same = std::ranges::find(before, student.name, &Student::name);
    return same != before.end() && !same->isMissing() && placeOf(*same, newer) < 0
               ? same - before.begin()
               : -1;
}

void makeWait(Student& student) {
    if (!student.isMissing())
        student.result = std::make_shared<Result>();
}

/// A student who loses an item needs another look, since another item may be meant to replace it.
void forgetRemovedItems(Review& review, const Rubric& rubric) {
    if (review.rubricItems.removeIf([&](const QString& id) { return !rubric.has(id); }) > 0 ||
        rubric.isEmpty())
        review.isRubricFinished = false;
}

/// An earlier download may already have another student of this name.
QString unusedName(const Student& student, const QList<Student>& students) {
    QString name = student.name;
    while (std::ranges::any_of(
        students, [&](const Student& other) { return other.name == name && !other.isMissing(); }))
        name += " (" + student.userId + ')';
    return name;
}

/// Brings the student at `place` up to date from a newer download, and notes what changed.
void update(Markbook& book, qsizetype place, const Student& newer, Markbook::News& news) {
    Student& student = book.students[place];
    const Student before = student;
    const Attempt& latest = newer.attempts.last();
    if (latest.work.isDamaged() && !before.attempts.last().work.isDamaged()) {
        if (latest.upload >= before.attempts.last().upload)
            news.damaged.append(before.shownName());
        return;
    }
    const bool isReplaced = addAttempts(student, newer);
    if (isUnnamed(before))
        student.otherIds.clear();
    if (before.plainName() != newer.plainName() && !isUnnamed(newer)) {
        student.name = unusedName(newer, book.students);
        std::ranges::replace(book.groups, before.name, student.name);
    }
    const QDateTime& due = book.assignment.scheme.due;
    if (isReplaced)
        news.replaced.append(before.shownName());
    else if (student.counted().timing.daysLate(due) != before.counted().timing.daysLate(due))
        news.retimed.append(before.shownName());
}

} // namespace

Markbook Markbook::of(const Download& download, const Assignment& assignment, Seed seed,
                      const Cancel& cancel) {
    Markbook book{assignment, seed};
    QSet<QString> texts;
    const auto attemptOf = [&](const ListedAttempt& listed) {
        cancel.check();
        Submission work = download.read(listed, assignment);
        // Many students hand in the same copy of the rules, and the copies can share memory.
        for (QList<SourceFile>* files : {&work.sources, &work.documents})
            for (SourceFile& file : *files)
                file.text = *texts.insert(file.text);
        return Attempt{work, listed.upload, listed.timing};
    };
    for (const ListedWork& listed : download.submissions()) {
        Student& student = book.students.emplace_back(Student{listed});
        student.attempts = {attemptOf(listed.earlier.empty() ? listed : listed.earlier[0])};
        for (std::size_t next = 1; next <= listed.earlier.size(); ++next)
            student.take(attemptOf(next < listed.earlier.size() ? listed.earlier[next] : listed));
    }
    book.downloadPath = download.path();
    book.layout = download.roster().layout;
    book.contents = download.roster().describe();
    book.systemFiles = download.roster().systemFiles;
    if (const QByteArray& sheet = download.roster().gradebook; !sheet.isEmpty()) {
        try {
            book.setGradebook(Gradebook::read(sheet), {});
        } catch (const InputError& error) {
            // The work can still be graded, and another gradebook can be read later.
            book.contents +=
                ' ' + Text::tr("Its gradebook cannot be used. %1").arg(error.message());
        }
    }
    return book;
}

bool Markbook::isContinuedBy(const Markbook& newer) const {
    int common = 0;
    int unchanged = 0;
    for (const Student& student : newer.students) {
        const qsizetype place = placeOf(student, students);
        if (place < 0 || student.work().sources.isEmpty())
            continue;
        ++common;
        unchanged += students[place].attempts.last().work.isSameAs(student.work()) ? 1 : 0;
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
    // With a gradebook, matchClassList() knows a group for certain. A download that is only part of
    // the class would make a namesake look like a group.
    const bool findsGroups = !gradebook && layout->namesUploader && isContinuedBy(newer);
    for (const Student& student : newer.students) {
        if (student.isMissing())
            continue;
        qsizetype place = placeOf(student, before);
        // The match must hold both ways, or two students who share an ID would be merged.
        if (place >= 0 &&
            placeOf(before[place], newer.students) != &student - newer.students.constData())
            place = -1;
        if (place < 0 && findsGroups)
            place = placeOfGroup(student, before, newer.students);
        if (place >= 0) {
            update(*this, place, student, news);
            continue;
        }
        const QString name = unusedName(student, students);
        students.emplace_back(student).name = name;
        news.added.append(student.name);
    }
    downloadPath = newer.downloadPath;
    contents = newer.contents;
    systemFiles = newer.systemFiles;
    if (newer.gradebook)
        std::tie(gradebook, column) = std::pair(newer.gradebook, newer.column);
    matchClassList(*this);
    applyGradebookTimes(*this, false);
    return news;
}

void Markbook::replaceWork(const Markbook& other) {
    const QList<Student> before = std::exchange(students, other.students);
    for (Student& student : students)
        if (const qsizetype place = placeOf(student, before);
            place >= 0 && before[place].attempts.last().work.isSameAs(student.work()))
            student = before[place];
    layout = other.layout;
    contents = other.contents;
    systemFiles = other.systemFiles;
    matchClassList(*this);
}

void Markbook::setTerms(const Assignment& next, Seed nextSeed) {
    const bool keepsResults = measuresSameAs({next, nextSeed});
    if (!keepsResults) {
        std::ranges::for_each(students, makeWait);
        baselines.reset();
    }
    if (!keepsResults || next.starter != assignment.starter)
        similarity.reset();
    const Rubric& rubric = next.scheme.rubric;
    for (Student& student : students) {
        forgetRemovedItems(student.judgement.review, rubric);
        for (Attempt& attempt : student.attempts)
            forgetRemovedItems(attempt.shelved.review, rubric);
    }
    assignment = next;
    seed = nextSeed;
}

void Markbook::setGradebook(const Gradebook& book, const QString& title) {
    column = book.columnTitled(title).title;
    wasSent = wasSent && gradebook && gradebook->sheet.bytes() == book.sheet.bytes();
    gradebook = std::make_shared<Gradebook>(book);
    matchClassList(*this);
    applyGradebookTimes(*this, true);
}

void Markbook::setGroups(const GroupNames& names) {
    checkGroups(*this, names);
    groups.insert(names);
    matchClassList(*this);
}

void Markbook::setGroup(const QString& entryId, const std::optional<QString>& group) {
    groups.remove(entryId);
    if (group)
        groups[entryId] = *group;
    matchClassList(*this);
}

void Markbook::judge(int index, const Judgement& judgement) {
    const Student before = students[index];
    Student& student = students[index];
    student.judgement = judgement;
    student.judgement.attempt = before.judgement.attempt;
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
    if (judgement.corrections != was.corrections)
        for (const SourceFile& file : before.work().sources)
            student.judgement.review.followEdit(file.path,
                                                was.corrections.value(file.path, file.text),
                                                judgement.corrections.value(file.path, file.text));
    student.count(judgement.attempt);
    if (!student.hasSameCodeAs(before))
        makeWait(student);
    if (judgement.file != was.file || judgement.attempt != was.attempt)
        similarity.reset();
    if (judgement.entryId != was.entryId) {
        matchClassList(*this);
        applyGradebookTimes(*this, false);
    }
}

QStringList Markbook::zeroMissing() {
    QStringList passedOver;
    for (Student& student : students) {
        if (!student.isMissing() || student.judgement.isExcused || student.judgement.mark)
            continue;
        if (mayHaveWork(student))
            passedOver.append(student.shownName());
        else
            student.judgement.mark = 0;
    }
    return passedOver;
}

bool Markbook::mayHaveWork(const Student& student) const {
    const auto isOwnerless = [this](const Student& other) {
        return isUnmatched(other) && !other.judgement.isExcused &&
               (!other.userId.isEmpty() || !other.work().sources.isEmpty());
    };
    return student.isGroupUnknown || (student.isMissing() && !groups.contains(student.userId) &&
                                      std::ranges::any_of(students, isOwnerless));
}

bool Markbook::isAnonymous() const {
    return std::ranges::any_of(students, isUnnamed);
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
    wasSent = wasSent || (other.wasSent && gradebook == other.gradebook);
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

std::vector<StudentCode> Markbook::code(const Cancel& cancel) const {
    std::vector<StudentCode> all;
    for (const Student& student : students) {
        cancel.check();
        const Source source = assignment.findWork(student.work().sources, student.judgement.file)
                                  .source.value_or(Source());
        all.push_back({student.name, student.shownName(), source.files,
                       source.game != nullptr ? source.game->info().kit.handedOut : QString()});
    }
    return all;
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
    if (!retimed.isEmpty())
        sentences << Text::tr("The same work, but its lateness has changed: %1.")
                         .arg(abbreviatedList(retimed));
    if (!damaged.isEmpty())
        sentences << Text::tr("Could not be read, so the earlier work stands: %1.")
                         .arg(abbreviatedList(damaged));
    return sentences.isEmpty() ? Text::tr("That download has no new work.") : sentences.join(' ');
}

} // namespace warren
