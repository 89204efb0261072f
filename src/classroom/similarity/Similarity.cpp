#include "classroom/similarity/Similarity.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <cmath>

namespace warren {
namespace {

constexpr qsizetype runLength = 9;
/// A program with less of its own than this many runs is too short to be sure of.
constexpr double leastEvidence = 90;

/// 1 for a run that only a pair has, falling to 0 for one that half of the class has.
double weightOfRun(double holders, double classSize) {
    const double others = std::max(0.0, holders - 2);
    return std::sqrt(2 / (2 + others)) * std::max(0.0, 1 - others / (classSize / 2 + 3));
}

bool isHandedOut(const Similarity::Code& code) {
    return !code.handedOut.isEmpty() && code.files.size() == 1 &&
           Outline(code.files[0].text, code.language)
               .code.contains(QRegularExpression(code.handedOut));
}

} // namespace

Similarity::Print Similarity::printOf(const Code& code) {
    Print print;
    const std::vector<Token> tokens = tokensOf(code.files, code.language);
    std::vector<std::size_t> hashes;
    qsizetype first = 0; // Of this method: no run spans two, so their order is of no account.
    for (qsizetype at = 0; at < std::ssize(tokens); ++at) {
        hashes.push_back(qHash(tokens[at].text, 0));
        if (tokens[at].startsMethod || tokens[at].file != tokens[first].file)
            first = at;
        if (const qsizetype from = at + 1 - runLength; from >= first)
            print.runs.push_back({qHashBits(&hashes[from], runLength * sizeof(std::size_t)),
                                  tokens[at].file, tokens[from].start, tokens[at].end});
    }
    print.shape = qHashBits(hashes.data(), hashes.size() * sizeof(std::size_t));
    QStringList texts;
    for (const SourceFile& file : code.files)
        texts.append(file.text.simplified());
    texts.sort();
    if (!tokens.empty())
        print.text =
            QCryptographicHash::hash(texts.join('\n').toUtf8(), QCryptographicHash::Sha256);
    return print;
}

Similarity::Similarity(std::vector<Code> students, const std::vector<Code>& starters,
                       const Cancel& cancel)
    : codes_(std::move(students)) {
    QSet<std::size_t> givenRuns;
    QSet<std::size_t> givenShapes;
    for (const Code& starter : starters) {
        const Print print = printOf(starter);
        givenShapes.insert(print.shape);
        for (const Run& run : print.runs)
            givenRuns.insert(run.hash);
    }
    QHash<std::size_t, std::vector<int>> holders;
    double classSize = 0;
    for (int student = 0; student < std::ssize(codes_); ++student) {
        cancel.check();
        Print& print = prints_.emplace_back(printOf(codes_[student]));
        if (!print.text.isEmpty() &&
            (givenShapes.contains(print.shape) || isHandedOut(codes_[student]))) {
            print.likeness = Likeness::Starter;
            print.runs.clear();
        }
        classSize += print.runs.empty() ? 0 : 1;
        std::erase_if(print.runs, [&](const Run& run) { return givenRuns.contains(run.hash); });
        for (const Run& run : print.runs)
            if (std::vector<int>& those = holders[run.hash];
                those.empty() || those.back() != student)
                those.push_back(student);
    }
    for (auto run = holders.cbegin(); run != holders.cend(); ++run)
        weights_[run.key()] = weightOfRun(static_cast<double>(run->size()), classSize);
    findPairs(holders, cancel);
}

void Similarity::findPairs(const QHash<std::size_t, std::vector<int>>& holders,
                           const Cancel& cancel) {
    const int count = static_cast<int>(prints_.size());
    std::vector<double> totals(count);
    for (int b = 0; b < count; ++b) {
        cancel.check();
        std::vector<double> shared(count);
        QSet<std::size_t> counted;
        for (const Run& run : prints_[b].runs) {
            const double weight = weights_.value(run.hash);
            if (weight == 0 || counted.contains(run.hash))
                continue;
            counted.insert(run.hash);
            totals[b] += weight;
            for (const int a : *holders.find(run.hash))
                shared[a] += weight;
        }
        for (int a = 0; a < b; ++a) {
            const bool isIdentical = prints_[b].likeness != Likeness::Starter &&
                                     !prints_[b].text.isEmpty() &&
                                     prints_[a].text == prints_[b].text;
            // The geometric mean, so that padding a copy hides little.
            const double size = std::max(leastEvidence, std::sqrt(totals[a] * totals[b]));
            const double similarity = isIdentical ? 1 : std::min(1.0, shared[a] / size);
            if (similarity >= listedFrom)
                pairs_.push_back({a, b, similarity, isIdentical});
        }
    }
    for (const Pair& pair : pairs_)
        if (pair.isFlagged())
            for (const int student : {pair.a, pair.b})
                prints_[student].likeness =
                    std::max(prints_[student].likeness,
                             pair.isIdentical ? Likeness::Identical : Likeness::Alike);
    std::stable_sort(pairs_.begin(), pairs_.end(), [](const Pair& one, const Pair& other) {
        return std::pair(one.isIdentical, one.similarity) >
               std::pair(other.isIdentical, other.similarity);
    });
}

std::vector<Similarity::Passage> Similarity::passages(int student, int other) const {
    QHash<std::size_t, const Run*> theirs;
    for (const Run& run : prints_[other].runs)
        if (weights_.value(run.hash) > 0 && !theirs.contains(run.hash))
            theirs.insert(run.hash, &run);
    std::vector<Passage> found;
    for (const Run& run : prints_[student].runs) {
        const Run* like = theirs.value(run.hash);
        if (like == nullptr)
            continue;
        if (!found.empty() && found.back().file == run.file && found.back().end >= run.start)
            found.back().end = run.end;
        else
            found.push_back({run.file, run.start, run.end, like->file, like->start});
    }
    return found;
}

} // namespace warren
