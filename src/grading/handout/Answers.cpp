#include "grading/handout/Answers.h"

#include <QRegularExpression>

#include <set>

namespace warren::demon {
namespace {

enum class Meaning { Door, Wall };

bool hasWord(const QString& text, const QString& words) {
    return text.contains(QRegularExpression(R"((?i)\b(?:)" + words + R"()\b)"));
}

QString withoutScores(const QString& answer) {
    static const QRegularExpression number(R"(\d+)");
    QStringList lines = answer.split('\n');
    for (QString& line : lines)
        if (hasWord(line, "scored?|points?|total"))
            line.remove(number);
    return lines.join('\n');
}

QStringList sentencesOf(const QString& answer) {
    static const QRegularExpression end(R"(\s*[.!,;\n]\s*)");
    return answer.split(end, Qt::SkipEmptyParts);
}

/// Returns what the sentences of `answer` that are not in `other` say lies that way.
std::set<Meaning> meaningsOf(const QString& answer, const QString& other) {
    std::set<Meaning> meanings;
    const QStringList shared = sentencesOf(other);
    for (const QString& sentence : sentencesOf(answer)) {
        if (shared.contains(sentence) || hasWord(sentence, "demon"))
            continue;
        const bool namesWall = hasWord(sentence, "wall|ouch|blocked|bump(?:ed)?");
        const bool namesDoor = hasWord(sentence, "door|through|moved?|beamed");
        const bool isDenied = hasWord(sentence, R"(no|not|false|cannot|unable|failed|\w+n't)");
        if (namesWall || namesDoor || hasWord(sentence, "^(?:yes|no)$|true|false"))
            meanings.insert(namesWall == isDenied ? Meaning::Door : Meaning::Wall);
        if (namesWall && namesDoor)
            return {};
    }
    return meanings;
}

} // namespace

bool answersDiffer(const QString& atDoor, const QString& atWall) {
    return withoutScores(atDoor) != withoutScores(atWall);
}

bool answersAreSwapped(const QString& atDoor, const QString& atWall) {
    return meaningsOf(atDoor, atWall) == std::set{Meaning::Wall} &&
           meaningsOf(atWall, atDoor) == std::set{Meaning::Door};
}

} // namespace warren::demon
