#pragma once

#include "classroom/similarity/Features.h"

#include <span>

namespace warren {

/// Knows which students have each feature, and so how rare the feature is, and scores their pairs.
/// A ring of copies counts as one student, so that a copy does not become an idiom by spreading.
class FeatureIndex {
public:
    /// What the class says about one feature.
    struct Entry {
        std::size_t hash;
        Feature::Kind kind;
        int first;        ///< The index of the feature's first posting.
        int holders = 0;  ///< How many students have the feature.
        float rarity = 1; ///< From 0 if everyone would write this anyway, to 1.
    };

    /// Adds the next student. `features` may repeat a feature, and point into `files`.
    void add(std::vector<Feature> features, const QList<SourceFile>& files);
    /// Works out the rarities. Call this once, after the last add(). Throws Cancelled.
    void finish(const Cancel& cancel);

    /// Returns how alike `student` is to each earlier student, from 0 to 1.
    std::vector<double> scoresOf(int student) const;
    /// Returns null if no student has the feature.
    const Entry* find(std::size_t hash) const;

private:
    /// Says that one student has one feature.
    struct Posting {
        std::size_t hash;
        int student;
        float weight;
        int function; ///< An index into `functionHolders_`.
        Feature::Kind kind;
    };
    /// The total weight of some features, split into three kinds of evidence.
    struct Weights {
        float structure = 0;
        float wording = 0;
        float oddities = 0;
    };

    static float Weights::*partFor(Feature::Kind kind);
    std::span<const Posting> postingsOf(const Entry& entry) const;
    void sumTotals();
    std::vector<Weights> sharedWithEarlier(int student) const;
    std::vector<double> ringSizes(const Cancel& cancel) const;
    void findMisspellings();

    std::vector<Posting> postings_; ///< Sorted by hash and then by student.
    std::vector<Entry> entries_;    ///< Sorted by hash.
    /// For each student, the index of the entry and of the posting of each feature.
    std::vector<std::vector<std::pair<int, int>>> students_;
    std::vector<Weights> totals_;
    QHash<std::size_t, int> functions_;   ///< The index of each long function.
    std::vector<int> functionHolders_{1}; ///< The first stands for every short function.
    QHash<std::size_t, QString> words_;
};

} // namespace warren
