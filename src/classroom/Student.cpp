#include "classroom/Student.h"

namespace warren {

bool Student::Files::isSameAs(const Files& other) const {
    return count == other.count && hasTyped == other.hasTyped &&
           unread.size() == other.unread.size() &&
           std::ranges::equal(sources, other.sources, [](const SourceFile& a, const SourceFile& b) {
               return a.path == b.path && a.text == b.text;
           });
}

Student Student::of(Row row) {
    return {.name = row.file, .row = std::make_shared<Row>(std::move(row))};
}

QList<SourceFile> Student::corrected() const {
    QList<SourceFile> files = work.sources;
    for (SourceFile& file : files)
        file.text = judgement.corrections.value(file.path, file.text);
    return files;
}

bool Student::gradesAs(const Student& other) const {
    return judgement.file == other.judgement.file &&
           judgement.corrections == other.judgement.corrections && work.isSameAs(other.work);
}

} // namespace warren
