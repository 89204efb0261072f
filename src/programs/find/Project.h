#pragma once

#include "programs/languages/Language.h"

namespace warren {

/// A student's files in one language, and how their classes relate to one kit.
class Project {
public:
    using Uses = std::vector<LanguageSupport::Use>;

    /// A summary of a class and its ancestors.
    struct Lineage {
        const Kit::ClassNames* cast = nullptr; ///< Null if it extends no kit base.
        QSet<QString> methods = {};
        QSet<QString> ancestors = {};
        bool hasUnknownBase = false;
    };

    /// The parsed files and `kit` must outlive this object.
    Project(const LanguageSupport& language, const LanguageSupport::ParsedFiles& units,
            const Kit& kit);

    /// Returns the student's own files, without copies of the assignment's classes.
    const LanguageSupport::ParsedFiles& units() const { return units_; }
    /// Returns whether `name` is a class of the kit or the given opponent, and so never a player.
    bool isAssignments(const QString& name) const;
    /// Returns the main file for a class declared in `parsed`, and then all the files that it uses.
    Uses usesOf(const ParsedFile& unit) const;
    Lineage lineageOf(const Outline::Class& type, const ParsedFile& unit) const;

private:
    bool isAssignmentsCopy(const ParsedFile& unit) const;

    const LanguageSupport& language_;
    const Kit& kit_;
    LanguageSupport::ParsedFiles units_;
    QSet<QString> mayDescend_; ///< The names of the kit's bases and their possible subclasses.
};

} // namespace warren
