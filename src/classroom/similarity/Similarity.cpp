#include "classroom/similarity/Similarity.h"

#include "core/Text.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <numeric>

namespace warren {
namespace {

bool isHandedOut(const StudentCode& code) {
    return !code.handedOut.isEmpty() && code.files.size() == 1 &&
           Outline(code.files[0].text, languageOfFile(code.files[0].name).value_or(Language()))
               .code.contains(QRegularExpression(code.handedOut));
}

/// Returns a hash of the files' text with white space collapsed, or nothing if they are blank.
QByteArray textHashOf(const QList<SourceFile>& files) {
    QStringList texts;
    for (const SourceFile& file : files)
        texts.append(file.text.simplified());
    texts.sort();
    const QString all = texts.join('\n').trimmed();
    return all.isEmpty() ? QByteArray()
                         : QCryptographicHash::hash(all.toUtf8(), QCryptographicHash::Sha256);
}

} // namespace

Similarity::Similarity(std::vector<StudentCode> students, const QList<Starter>& starters,
                       const Cancel& cancel, int leastPercent)
    : students_(std::move(students)) {
    indexStudents(starters, cancel);
    findPairs(leastPercent, cancel);
    findGroups();
}

void Similarity::indexStudents(const QList<Starter>& starters, const Cancel& cancel) {
    QSet<std::size_t> givenFeatures;
    QSet<std::size_t> givenPrograms;
    for (const Starter& starter : starters) {
        const Fingerprint print = Fingerprint::of(starter, cancel);
        givenPrograms.insert(print.statements);
        for (const Feature& feature : print.features)
            givenFeatures.insert(feature.hash);
    }
    for (const StudentCode& code : students_) {
        Fingerprint print = Fingerprint::of(code.files, cancel);
        const bool isStarter = !print.features.empty() &&
                               (givenPrograms.contains(print.statements) || isHandedOut(code));
        likenesses_.push_back(isStarter ? Likeness::Starter : Likeness::None);
        std::erase_if(print.features, [&](const Feature& feature) {
            return isStarter || givenFeatures.contains(feature.hash);
        });
        index_.add(std::move(print.features), code.files);
    }
    index_.finish(cancel);
}

void Similarity::findPairs(int leastPercent, const Cancel& cancel) {
    std::vector<QByteArray> texts;
    for (int b = 0; b < std::ssize(students_); ++b) {
        cancel.check();
        texts.push_back(likenesses_[b] == Likeness::Starter ? QByteArray()
                                                            : textHashOf(students_[b].files));
        const std::vector<double> scores = index_.scoresOf(b);
        for (int a = 0; a < b; ++a) {
            const bool isIdentical = !texts[b].isEmpty() && texts[a] == texts[b];
            if (const Pair pair{a, b, isIdentical ? 1 : scores[a], isIdentical};
                pair.percent() >= leastPercent)
                pairs_.push_back(pair);
        }
    }
    std::ranges::stable_sort(pairs_, std::greater(), &Pair::similarity);
}

/// Joins the flagged pairs, the most alike first, as in Kruskal's spanning tree.
void Similarity::findGroups() {
    std::vector<int> labels(students_.size());
    std::iota(labels.begin(), labels.end(), 0);
    std::vector<Pair> links;
    for (const Pair& pair : pairs_) {
        if (!pair.isFlagged())
            break;
        for (const int student : {pair.a, pair.b})
            likenesses_[student] = std::max(
                likenesses_[student], pair.isIdentical ? Likeness::Identical : Likeness::Alike);
        if (const int from = labels[pair.a], to = labels[pair.b]; from != to) {
            std::ranges::replace(labels, from, to);
            links.push_back(pair);
        }
    }
    QHash<int, int> indexOfLabel;
    for (const Pair& link : links) {
        if (!indexOfLabel.contains(labels[link.a])) {
            indexOfLabel[labels[link.a]] = static_cast<int>(groups_.size());
            groups_.emplace_back();
        }
        groups_[indexOfLabel[labels[link.a]]].links.push_back(link);
    }
    for (int student = 0; student < std::ssize(students_); ++student)
        if (const int index = groupIndexes_.emplace_back(indexOfLabel.value(labels[student], -1));
            index >= 0)
            groups_[index].students.append(student);
}

const Similarity::Group* Similarity::groupOf(int student) const {
    return groupIndexes_[student] < 0 ? nullptr : &groups_[groupIndexes_[student]];
}

bool Similarity::isWithinGroup(const Pair& pair) const {
    return groupOf(pair.a) != nullptr && groupOf(pair.a) == groupOf(pair.b);
}

QString Similarity::advice() const {
    const auto withCode = std::ranges::count_if(
        students_, [](const StudentCode& code) { return !code.files.isEmpty(); });
    const bool isMost = std::ranges::any_of(groups_, [&](const Group& group) {
        return group.students.size() > std::max<qsizetype>(3, withCode / 2);
    });
    return isMost ? Text::tr("Most of the class is in one group. If you handed out the code that "
                             "they share, give that code as the starter.")
                  : QString();
}

} // namespace warren
