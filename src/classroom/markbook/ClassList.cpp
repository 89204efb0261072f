#include "classroom/markbook/ClassList.h"

#include "classroom/gradebooks/Matching.h"

namespace warren {
namespace {

/// Carries over what the teacher decided about a student before this work was known to be theirs.
void inherit(Judgement& judgement, const Judgement& earlier) {
    judgement.isExcused |= earlier.isExcused;
    judgement.isOutdated |= earlier.judgesWork();
    judgement.extension = std::max(judgement.extension, earlier.extension);
    if (!judgement.mark)
        judgement.mark = earlier.mark;
    if (!judgement.daysLate)
        judgement.daysLate = earlier.daysLate;
    if (!earlier.comment.isEmpty())
        judgement.comment = (earlier.comment + '\n' + judgement.comment).trimmed();
}

/// Canvas gives a group's work the group's name and the uploader's ID, so those two disagree.
void findGroupWork(Markbook& book) {
    const Gradebook& gradebook = *book.gradebook;
    QHash<QString, const Gradebook::Entry*> entries;
    if (gradebook.system.hidesGroups && gradebook.system.layout == book.layout->name)
        for (const Gradebook::Entry& entry : gradebook.entries)
            entries.insert(entry.id, &entry);
    for (Student& student : book.students) {
        const Gradebook::Entry* uploader = entries.value(student.userId);
        student.isGroup = uploader != nullptr && !isNameOf(student.plainName(), *uploader);
    }
}

void joinGroupUploads(Markbook& book) {
    QList<Student> joined;
    QHash<QString, qsizetype> places;
    std::ranges::stable_sort(book.students, {},
                             [](const Student& student) { return student.attempts.last().upload; });
    for (const Student& student : std::as_const(book.students)) {
        if (!student.isGroup || !places.contains(student.plainName())) {
            if (student.isGroup)
                places.insert(student.plainName(), joined.size());
            joined.append(student);
            continue;
        }
        Student& group = joined[places[student.plainName()]];
        group.name = group.plainName();
        addAttempts(group, student);
        inherit(group.judgement, student.judgement);
    }
    book.students = joined;
}

/// Returns whether the student is known to be in none of the groups that handed in work.
bool isOutsideGroups(const QString& id, const Markbook& book, bool areAllGroupsNamed) {
    return book.groups.contains(id) && (book.groups[id].isEmpty() || areAllGroupsNamed);
}

void addMissing(Markbook& book, const QMap<QString, Judgement>& earlier) {
    QSet<int> claimed;
    QSet<QString> named;
    for (const QString& group : std::as_const(book.groups))
        named.insert(nameKey(group));
    bool hasGroupWork = false;
    bool areAllGroupsNamed = true;
    for (const Student& student : std::as_const(book.students)) {
        claimed += QSet<int>(student.entries.cbegin(), student.entries.cend());
        hasGroupWork = hasGroupWork || student.isGroup;
        areAllGroupsNamed =
            areAllGroupsNamed && (!student.isGroup || named.contains(nameKey(student.name)));
    }
    const auto nothing = std::make_shared<Result>(
        Result{Result::Status::Missing, Text::tr("The download has no work of theirs.")});
    for (int index = 0; index < book.gradebook->entries.size(); ++index) {
        const Gradebook::Entry& entry = book.gradebook->entries[index];
        if (claimed.contains(index))
            continue;
        Student& student = book.students.emplace_back(Student{{entry.name, entry.id}});
        student.judgement = earlier.value(entry.id, {.entryId = entry.id});
        student.result = nothing;
        student.entries = {index};
        student.isGroupUnknown =
            hasGroupWork && !isOutsideGroups(entry.id, book, areAllGroupsNamed);
    }
}

void matchWork(Markbook& book, const QMap<QString, Judgement>& ofMissing) {
    const Gradebook& gradebook = *book.gradebook;
    QList<StudentIdentity> claims;
    for (const Student& student : std::as_const(book.students))
        claims.append({gradebook.system.sharesIds ? student.plainName() : student.name,
                       student.userId, student.judgement.entryId,
                       student.isGroup ? student.otherIds : QStringList(), student.name});
    const QList<QList<int>> matches =
        matchEntries(gradebook, claims, book.layout->name, book.groups);
    for (qsizetype index = 0; index < claims.size(); ++index) {
        Student& student = book.students[index];
        student.entries = matches[index];
        const bool isAlone = student.entries.size() == 1 && !student.isGroup;
        // One member's excusal is not the group's, so that member keeps a row of their own.
        student.entries.removeIf([&](int entry) {
            return matches[index].size() > 1 &&
                   ofMissing.value(gradebook.entries[entry].id).isExcused;
        });
        for (const int entry : std::as_const(student.entries))
            inherit(student.judgement, ofMissing.value(gradebook.entries[entry].id));
        const QString name = isAlone ? gradebook.entries[student.entries[0]].name : QString();
        student.rosterName = name.contains(QChar::ReplacementCharacter) ? QString() : name;
    }
}

} // namespace

void matchClassList(Markbook& book) {
    QMap<QString, Judgement> ofMissing;
    for (const Student& student : std::as_const(book.students))
        if (student.isMissing())
            ofMissing[student.judgement.entryId] = student.judgement;
    book.students.removeIf([](const Student& student) { return student.isMissing(); });
    if (book.gradebook) {
        findGroupWork(book);
        joinGroupUploads(book);
        matchWork(book, ofMissing);
        addMissing(book, ofMissing);
    }
    std::ranges::stable_sort(book.students, {}, [](const Student& student) {
        return std::tuple(sortKeyOf(student.shownName()), student.isMissing(), student.name);
    });
    book.similarity.reset();
}

void applyGradebookTimes(Markbook& book, bool isFresh) {
    if (!book.gradebook || book.gradebook->system.layout != book.layout->name)
        return;
    for (Student& student : book.students) {
        // Members have their own extensions, and the group is as late as its least late member.
        Timing timing;
        for (const int entry : std::as_const(student.entries))
            timing.update(book.gradebook->entries[entry].timing);
        const bool isAccountedFor =
            std::ranges::any_of(std::as_const(student.attempts), [&](const Attempt& each) {
                return each.timing.stamp == timing.stamp;
            });
        if (!student.isMissing() && (isFresh || !isAccountedFor))
            student.retime(static_cast<int>(student.attempts.size()) - 1, timing);
    }
}

void checkGroups(const Markbook& book, const GroupNames& groups) {
    if (!book.gradebook || !book.gradebook->system.hidesGroups)
        throw InputError(Text::tr("Read the Canvas gradebook first, and then its groups."));
    if (std::ranges::none_of(book.students, &Student::isGroup))
        throw InputError(Text::tr("None of this work was handed in by a group."));
    for (const Student& student : book.students)
        if (student.isGroup && nameKey(groups.value(student.userId)) != nameKey(student.name))
            throw InputError(
                Text::tr("These are not this assignment's groups: the student who uploaded for %1 "
                         "is not in a group of that name. Export the group set that the assignment "
                         "uses.")
                    .arg(excerpt(student.name)));
}

bool addAttempts(Student& student, const Student& newer) {
    const bool isNewer = newer.attempts.last().upload >= student.attempts.last().upload;
    bool changes = false;
    for (const Attempt& attempt : newer.attempts)
        changes = student.take(attempt) || changes;
    student.otherIds << student.userId << newer.userId << newer.otherIds;
    if (isNewer) {
        student.userId = newer.userId;
        student.returnPath = newer.returnPath;
    }
    student.otherIds.removeAll(student.userId);
    student.otherIds.removeDuplicates();
    return changes;
}

} // namespace warren
