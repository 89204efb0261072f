#pragma once

#include "classroom/similarity/Tokens.h"
#include "core/Cancel.h"

#include <QHash>

namespace warren {

/// How alike a class's programs are, by the short runs of tokens that they share. A run counts for
/// less the more of the class has it, and for nothing if a starter does. How they play is no part
/// of it.
class Similarity {
public:
    /// One student's code. It may have no files.
    struct Code {
        QList<SourceFile> files;
        Language language{};
        QString handedOut = {}; ///< As in its Kit.
    };

    /// The most that can be said of one student's code.
    enum class Likeness { None, Alike, Identical, Starter };

    struct Pair {
        int a = 0; ///< Indexes into the class, with `a` the lower.
        int b = 0;
        double similarity = 0;    ///< From 0 to 1.
        bool isIdentical = false; ///< The same text, but for spacing.

        bool isFlagged() const { return similarity >= flaggedFrom; }
    };

    /// A stretch of one student's code.
    struct Passage {
        int file;
        int start;
        int end;
        int otherFile; ///< Where its like starts in the other's code.
        int otherStart;
    };

    static constexpr double flaggedFrom = 0.45;
    static constexpr double listedFrom = 0.15;

    /// Throws Cancelled.
    Similarity(std::vector<Code> students, const std::vector<Code>& starters, const Cancel& cancel);

    /// Those of `listedFrom` or more, the most alike first.
    const std::vector<Pair>& pairs() const { return pairs_; }
    const Code& codeOf(int student) const { return codes_[student]; }
    /// A starter is one still if only its names, comments or layout are changed.
    Likeness likenessOf(int student) const { return prints_[student].likeness; }
    /// What `student` shares with `other` that counts, in order.
    std::vector<Passage> passages(int student, int other) const;

private:
    struct Run {
        std::size_t hash;
        int file;
        int start;
        int end;
    };

    struct Print {
        std::vector<Run> runs;
        std::size_t shape = 0; ///< A hash of all its tokens,
        QByteArray text;       ///< and of its text.
        Likeness likeness = Likeness::None;
    };

    static Print printOf(const Code& code);
    void findPairs(const QHash<std::size_t, std::vector<int>>& holders, const Cancel& cancel);

    std::vector<Code> codes_;
    std::vector<Print> prints_;
    QHash<std::size_t, double> weights_; ///< By run.
    std::vector<Pair> pairs_;
};

} // namespace warren
