#include "classroom/markbook/Student.h"

namespace warren {

Student Student::of(Result result) {
    Student student{{result.file}};
    student.result = std::make_shared<Result>(std::move(result));
    return student;
}

QList<SourceFile> Student::corrected() const {
    QList<SourceFile> files = work.sources;
    for (SourceFile& file : files)
        file.text = judgement.corrections.value(file.path, file.text);
    return files;
}

std::shared_ptr<const Result> Student::settledResult() const {
    if (judgement.verdicts.isEmpty() || result->checklist().findings.isEmpty())
        return result;
    auto settled = std::make_shared<Result>(*result);
    settled->measured = result->checklist().settled(judgement.verdicts);
    return settled;
}

bool Student::hasSameCodeAs(const Student& other) const {
    return judgement.file == other.judgement.file &&
           judgement.corrections == other.judgement.corrections && work.isSameAs(other.work);
}

} // namespace warren
