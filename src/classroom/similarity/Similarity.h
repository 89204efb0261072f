#pragma once

#include "classroom/similarity/FeatureIndex.h"
#include "classroom/similarity/StudentCode.h"

namespace warren {

/// How alike a class's programs are, and which students form groups of alike work. Code that is in
/// a starter counts for nothing. FeatureIndex works out the scores.
class Similarity {
public:
    /// The strongest finding about one student's code.
    enum class Likeness { None, Alike, Identical, Starter };

    struct Pair {
        int a = 0; ///< Indexes into the class, with `a` the lower.
        int b = 0;
        double similarity = 0;    ///< From 0 to 1.
        bool isIdentical = false; ///< Whether the texts differ only in white space.

        /// Rounds down, so that every pair that is shown as flagPercent is flagged.
        int percent() const { return static_cast<int>(similarity * 100); }
        bool isFlagged() const { return percent() >= flagPercent; }
    };

    /// Students who are joined by flagged pairs.
    struct Group {
        QList<int> students; ///< In the order of the class.
        /// The most alike pairs that are enough to join all the students, the most alike first.
        /// Each student's closest match is among them.
        std::vector<Pair> links;
    };

    static constexpr int flagPercent = 45;
    static constexpr int listPercent = 15;

    /// Lists the pairs that score at least `leastPercent`. Throws Cancelled.
    Similarity(std::vector<StudentCode> students, const QList<Starter>& starters,
               const Cancel& cancel, int leastPercent = listPercent);

    /// Returns the listed pairs, the most alike first.
    const std::vector<Pair>& pairs() const { return pairs_; }
    /// Returns the groups, in the order of their most alike pairs.
    const std::vector<Group>& groups() const { return groups_; }
    /// Returns null if the student is in no flagged pair.
    const Group* groupOf(int student) const;
    /// Returns whether both students of the pair are in one group.
    bool isWithinGroup(const Pair& pair) const;
    /// Returns advice if one group is most of the class, and otherwise an empty string.
    QString advice() const;

    const std::vector<StudentCode>& students() const { return students_; }
    /// Starter code still counts as Starter if only its names, comments or layout were changed.
    Likeness likenessOf(int student) const { return likenesses_[student]; }
    const FeatureIndex& index() const { return index_; }

private:
    void indexStudents(const QList<Starter>& starters, const Cancel& cancel);
    void findPairs(int leastPercent, const Cancel& cancel);
    void findGroups();

    std::vector<StudentCode> students_;
    std::vector<Likeness> likenesses_;
    FeatureIndex index_;
    std::vector<Pair> pairs_;
    std::vector<Group> groups_;
    std::vector<int> groupIndexes_; ///< For each student, an index into `groups_`, or -1.
};

} // namespace warren
