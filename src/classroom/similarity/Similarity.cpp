#include "classroom/similarity/Similarity.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <cmath>

namespace warren {
namespace {

constexpr qsizetype gramLength = 9;
/// Scores are divided by at least this weight, so that very short programs are not flagged.
constexpr double leastEvidence = 90;

/// Returns 1 for a k-gram that only two students have, falling to 0 at about half of the class.
double weightOfGram(double holders, double classSize) {
    const double others = std::max(0.0, holders - 2);
    return std::sqrt(2 / (2 + others)) * std::max(0.0, 1 - others / (classSize / 2 + 3));
}

bool isHandedOut(const Similarity::Code& code) {
    return !code.handedOut.isEmpty() && code.files.size() == 1 &&
           Outline(code.files[0].text, code.language)
               .code.contains(QRegularExpression(code.handedOut));
}

} // namespace

Similarity::Fingerprint Similarity::fingerprintOf(const Code& code) {
    Fingerprint print;
    const std::vector<Token> tokens = tokensOf(code.files, code.language);
    std::vector<std::size_t> hashes;
    qsizetype first = 0; // The method's first token. No k-gram spans two, so order is ignored.
    for (qsizetype at = 0; at < std::ssize(tokens); ++at) {
        hashes.push_back(qHash(tokens[at].text, 0));
        if (tokens[at].startsMethod || tokens[at].file != tokens[first].file)
            first = at;
        if (const qsizetype from = at + 1 - gramLength; from >= first)
            print.grams.push_back({qHashBits(&hashes[from], gramLength * sizeof(std::size_t)),
                                   tokens[at].file, tokens[from].start, tokens[at].end});
    }
    print.tokenHash = qHashBits(hashes.data(), hashes.size() * sizeof(std::size_t));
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
    QSet<std::size_t> starterGrams;
    QSet<std::size_t> starterHashes;
    for (const Code& starter : starters) {
        const Fingerprint print = fingerprintOf(starter);
        starterHashes.insert(print.tokenHash);
        for (const KGram& gram : print.grams)
            starterGrams.insert(gram.hash);
    }
    QHash<std::size_t, std::vector<int>> holders;
    double classSize = 0;
    for (int student = 0; student < std::ssize(codes_); ++student) {
        cancel.check();
        Fingerprint& print = prints_.emplace_back(fingerprintOf(codes_[student]));
        if (!print.text.isEmpty() &&
            (starterHashes.contains(print.tokenHash) || isHandedOut(codes_[student]))) {
            print.likeness = Likeness::Starter;
            print.grams.clear();
        }
        classSize += print.grams.empty() ? 0 : 1;
        std::erase_if(print.grams,
                      [&](const KGram& gram) { return starterGrams.contains(gram.hash); });
        for (const KGram& gram : print.grams)
            if (std::vector<int>& owners = holders[gram.hash];
                owners.empty() || owners.back() != student)
                owners.push_back(student);
    }
    for (auto gram = holders.cbegin(); gram != holders.cend(); ++gram)
        weights_[gram.key()] = weightOfGram(static_cast<double>(gram->size()), classSize);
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
        for (const KGram& gram : prints_[b].grams) {
            const double weight = weights_.value(gram.hash);
            if (weight == 0 || counted.contains(gram.hash))
                continue;
            counted.insert(gram.hash);
            totals[b] += weight;
            for (const int a : *holders.find(gram.hash))
                shared[a] += weight;
        }
        for (int a = 0; a < b; ++a) {
            const bool isIdentical = prints_[b].likeness != Likeness::Starter &&
                                     !prints_[b].text.isEmpty() &&
                                     prints_[a].text == prints_[b].text;
            // Divide by the geometric mean, so that padding a copy with extra code hides little.
            const double size = std::max(leastEvidence, std::sqrt(totals[a] * totals[b]));
            const double similarity = isIdentical ? 1 : std::min(1.0, shared[a] / size);
            if (similarity >= listThreshold)
                pairs_.push_back({a, b, similarity, isIdentical});
        }
    }
    for (const Pair& pair : pairs_)
        if (pair.isFlagged())
            for (const int student : {pair.a, pair.b})
                prints_[student].likeness =
                    std::max(prints_[student].likeness,
                             pair.isIdentical ? Likeness::Identical : Likeness::Alike);
    std::ranges::stable_sort(pairs_, std::greater(), [](const Pair& pair) {
        return std::pair(pair.isIdentical, pair.similarity);
    });
}

std::vector<Similarity::Passage> Similarity::passages(int student, int other) const {
    QHash<std::size_t, const KGram*> theirs;
    for (const KGram& gram : prints_[other].grams)
        if (weights_.value(gram.hash) > 0 && !theirs.contains(gram.hash))
            theirs.insert(gram.hash, &gram);
    std::vector<Passage> found;
    for (const KGram& gram : prints_[student].grams) {
        const KGram* match = theirs.value(gram.hash);
        if (match == nullptr)
            continue;
        if (!found.empty() && found.back().file == gram.file && found.back().end >= gram.start)
            found.back().end = gram.end;
        else
            found.push_back({gram.file, gram.start, gram.end, match->file, match->start});
    }
    return found;
}

} // namespace warren
