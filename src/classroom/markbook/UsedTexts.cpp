#include "classroom/markbook/UsedTexts.h"

namespace warren {
namespace {

QStringList usedTexts(const Markbook& book,
                      const std::function<QStringList(const Judgement&)>& textsOf) {
    QMap<QString, int> counts;
    for (const Student& student : book.students)
        for (const QString& text : textsOf(student.judgement))
            ++counts[text];
    counts.remove({});
    QStringList texts = counts.keys();
    std::ranges::stable_sort(texts, std::greater(),
                             [&](const QString& text) { return counts[text]; });
    return texts;
}

} // namespace

QStringList usedLineComments(const Markbook& book) {
    return usedTexts(book, [](const Judgement& judgement) {
        QStringList texts;
        for (const LineComment& comment : judgement.review.comments)
            texts.append(comment.text);
        return texts;
    });
}

QStringList usedReasons(const Markbook& book) {
    return usedTexts(book, [](const Judgement& judgement) {
        QStringList texts{judgement.review.overturn.value_or(Review::Overturn()).reason};
        for (const Verdict& verdict : judgement.verdicts)
            texts.append(verdict.reason);
        return texts;
    });
}

} // namespace warren
