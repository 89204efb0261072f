#include "classroom/markbook/Student.h"

namespace warren {

Student Student::of(Result result) {
    Student student{{result.file}};
    student.result = std::make_shared<Result>(std::move(result));
    student.attempts[0].timing.isLate = false;
    return student;
}

QList<SourceFile> Student::corrected() const {
    QList<SourceFile> files = work().sources;
    for (SourceFile& file : files)
        file.text = judgement.corrections.value(file.path, file.text);
    return files;
}

std::shared_ptr<const Result> Student::settledResult() const {
    if (judgement.verdicts.isEmpty() || result->checklist().findings.isEmpty())
        return result;
    auto settled = std::make_shared<Result>(*result);
    settled->measured = result->checklist().settled(judgement.verdicts);
    // A line is no longer marked as a failure once the teacher has overturned that failure.
    settled->notes = Result::of(settled->checklist()).notes;
    return settled;
}

bool Student::hasSameCodeAs(const Student& other) const {
    return judgement.file == other.judgement.file &&
           judgement.corrections == other.judgement.corrections && work().isSameAs(other.work());
}

bool Student::needsAttemptChosen() const {
    return attempts.size() > 1 && !judgement.attempt &&
           std::ranges::any_of(attempts, [](const Attempt& each) {
               return each.upload == 0 && !each.timing.hasZone && !each.timing.isLate &&
                      !each.timing.stamp.isEmpty();
           });
}

void Student::count(std::optional<int> index) {
    const int before = countedIndex();
    judgement.attempt = index;
    if (countedIndex() == before)
        return;
    attempts[before].shelved = judgement;
    const Judgement back = std::exchange(attempts[countedIndex()].shelved, {});
    judgement.daysLate = back.daysLate;
    judgement.verdicts = back.verdicts;
    judgement.review = back.review;
    judgement.file = back.file;
    judgement.corrections = back.corrections;
    judgement.uncorrected = back.uncorrected;
    judgement.isOutdated = judgement.judgesWork();
    result = std::make_shared<Result>();
}

bool Student::take(const Attempt& attempt) {
    const bool isLatest = attempt.upload >= attempts.last().upload;
    const bool wasChosen = judgement.attempt.has_value();
    const int before = countedIndex();
    auto index = static_cast<int>(
        std::ranges::find_if(
            attempts, [&](const Attempt& known) { return known.work.repeats(attempt.work); }) -
        attempts.begin());
    if (index < attempts.size()) {
        const Attempt known = attempts[index];
        retime(index, attempt.timing);
        if (attempt.upload >= known.upload)
            takeDocuments(index, attempt.work);
        attempts[index].upload = std::max(known.upload, attempt.upload);
        const bool isSameUpload = attempt.upload == known.upload && !known.timing.stamp.isEmpty() &&
                                  attempt.timing.stamp == known.timing.stamp;
        if (!isLatest || isSameUpload || index == attempts.size() - 1)
            return false;
        // The student has gone back to earlier code.
        attempts.move(index, attempts.size() - 1);
        judgement.attempt = before == index ? static_cast<int>(attempts.size()) - 1
                                            : before - (before > index ? 1 : 0);
    } else if (isLatest) {
        attempts.append(attempt);
        judgement.attempt = before;
    } else {
        index = static_cast<int>(
            std::ranges::upper_bound(attempts, attempt.upload, {}, &Attempt::upload) -
            attempts.begin());
        attempts.insert(index, attempt);
        if (wasChosen && index <= before)
            judgement.attempt = before + 1;
        return false;
    }
    const bool changes = countedIndex() != attempts.size() - 1;
    count(std::nullopt);
    // The teacher chose an attempt without having seen this one.
    judgement.isOutdated = judgement.isOutdated || (changes && wasChosen);
    return changes;
}

void Student::takeDocuments(int index, const Submission& work) {
    Submission& known = attempts[index].work;
    const auto texts = [](const Submission& each) {
        QSet<QString> all;
        for (const SourceFile& file : each.documents)
            all.insert(file.text);
        return all;
    };
    if (texts(known).contains(texts(work)))
        return;
    // A marking from Warren 1.1 counted the documents, but did not keep them.
    const bool isNew = !known.documents.isEmpty() || known.fileCount != work.fileCount;
    Review& review = (index == countedIndex() ? judgement : attempts[index].shelved).review;
    review.isRubricFinished = review.isRubricFinished && !isNew;
    QList<SourceFile> commented;
    for (const SourceFile& file : std::as_const(known.documents)) {
        if (const auto next = std::ranges::find(work.documents, file.path, &SourceFile::path);
            next != work.documents.end())
            review.followEdit(file.path, file.text, next->text);
        else if (review.hasCommentOn(file.path))
            commented.append(file);
    }
    known.documents = work.documents + commented;
    known.fileCount = work.fileCount + commented.size();
}

void Student::retime(int index, const Timing& timing) {
    Timing& known = attempts[index].timing;
    const Timing before = known;
    known.update(timing);
    if (before.isLate && (known.isLate != before.isLate || known.days != before.days))
        (index == countedIndex() ? judgement : attempts[index].shelved).daysLate.reset();
}

} // namespace warren
