#include "classroom/markbook/UsedTexts.h"

#include "core/Text.h"

namespace warren {
namespace {

QStringList mostUsedFirst(const QStringList& texts) {
    QStringList distinct;
    for (const auto& [text, count] : mostCommon(texts))
        if (!text.isEmpty())
            distinct.append(text);
    return distinct;
}

} // namespace

QStringList usedLineComments(const Markbook& book) {
    QStringList texts;
    for (const Student& student : book.students)
        for (const LineComment& comment : student.judgement.review.comments)
            texts.append(comment.text);
    return mostUsedFirst(texts);
}

QStringList usedReasons(const Markbook& book) {
    QStringList texts;
    for (const Student& student : book.students) {
        texts.append(student.judgement.review.overturn.value_or(Review::Overturn()).reason);
        for (const Verdict& verdict : student.judgement.verdicts)
            texts.append(verdict.reason);
    }
    return mostUsedFirst(texts);
}

} // namespace warren
