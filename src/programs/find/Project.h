#pragma once

#include "programs/languages/Language.h"

namespace warren {

/// Someone's files in one language, and how their classes stand to one kit.
class Project {
public:
    using Uses = std::vector<LanguageSupport::Use>;

    /// What a class and its ancestors come to.
    struct Lineage {
        const Kit::ClassNames* cast = nullptr; ///< Whose base it extends; null if none.
        QSet<QString> methods = {};
        QSet<QString> ancestors = {};
        bool hasUnknownBase = false;
    };

    /// `units` and `kit` must outlast it.
    Project(const LanguageSupport& language, const LanguageSupport::ParsedFiles& units,
            const Kit& kit);

    /// Those that are the student's own work, and not copies of the assignment's classes.
    const LanguageSupport::ParsedFiles& units() const { return units_; }
    /// Whether a class of this name is the kit's or its opponent, and so never a player.
    bool isAssignments(const QString& name) const;
    /// The file to build for a class declared in `unit`, and then all that it uses.
    Uses usesOf(const ParsedFile& unit) const;
    Lineage lineageOf(const Outline::Class& type, const ParsedFile& unit) const;

private:
    bool isAssignmentsCopy(const ParsedFile& unit) const;

    const LanguageSupport& language_;
    const Kit& kit_;
    LanguageSupport::ParsedFiles units_;
    QSet<QString> mayDescend_; ///< The names from which some chain of classes reaches a base.
};

} // namespace warren
