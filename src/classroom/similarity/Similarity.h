#pragma once

#include "classroom/similarity/Tokens.h"
#include "core/Cancel.h"

#include <QHash>

namespace warren {

/// Measures how alike a class's programs are by their shared k-grams (short runs of tokens). A
/// k-gram weighs less the more students have it, and nothing if the starter code has it.
class Similarity {
public:
    /// One student's code, which may have no files.
    struct Code {
        QList<SourceFile> files;
        Language language{};
        QString handedOut = {}; ///< The Kit's pattern for the player that was handed out.
    };

    /// The strongest finding about one student's code.
    enum class Likeness { None, Alike, Identical, Starter };

    struct Pair {
        int a = 0; ///< Indexes into the class, with `a` the lower.
        int b = 0;
        double similarity = 0;    ///< From 0 to 1.
        bool isIdentical = false; ///< Whether the texts differ only in white space.

        bool isFlagged() const { return similarity >= flagThreshold; }
    };

    /// A range of one student's code that matches another student's code.
    struct Passage {
        int file;
        int start;
        int end;
        int otherFile; ///< Where the match starts in the other student's code.
        int otherStart;
    };

    static constexpr double flagThreshold = 0.45;
    static constexpr double listThreshold = 0.15;

    /// Throws Cancelled.
    Similarity(std::vector<Code> students, const std::vector<Code>& starters, const Cancel& cancel);

    /// Returns the pairs that score at least listThreshold, the most alike first.
    const std::vector<Pair>& pairs() const { return pairs_; }
    const Code& codeOf(int student) const { return codes_[student]; }
    /// Starter code still counts as Starter if only its names, comments or layout were changed.
    Likeness likenessOf(int student) const { return prints_[student].likeness; }
    /// Returns the passages of `student` that count towards the score with `other`, in order.
    std::vector<Passage> passages(int student, int other) const;

private:
    struct KGram {
        std::size_t hash;
        int file;
        int start;
        int end;
    };

    struct Fingerprint {
        std::vector<KGram> grams;
        std::size_t tokenHash = 0; ///< A hash of all the tokens.
        QByteArray text;           ///< A hash of the text, with white space collapsed.
        Likeness likeness = Likeness::None;
    };

    static Fingerprint fingerprintOf(const Code& code);
    void findPairs(const QHash<std::size_t, std::vector<int>>& holders, const Cancel& cancel);

    std::vector<Code> codes_;
    std::vector<Fingerprint> prints_;
    QHash<std::size_t, double> weights_; ///< Keyed by KGram::hash.
    std::vector<Pair> pairs_;
};

} // namespace warren
