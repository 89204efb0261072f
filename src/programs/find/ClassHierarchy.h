#pragma once

#include "programs/languages/Language.h"

namespace warren {

/// A student's files in one language, and how their classes relate to one kit.
class ClassHierarchy {
public:
    using Uses = std::vector<LanguageSupport::Use>;

    /// A summary of a class and its ancestors.
    struct Lineage {
        const Kit::ClassNames* courseNames = nullptr; ///< Null if it extends no kit base.
        QSet<QString> methods = {};
        QSet<QString> ancestors = {};
        bool hasUnknownBase = false;
    };

    /// The parsed files and `kit` must outlive this object.
    ClassHierarchy(const LanguageSupport& language, const LanguageSupport::ParsedFiles& parsedFiles,
                   const Kit& kit);

    /// Returns the student's own files, without copies of the assignment's classes.
    const LanguageSupport::ParsedFiles& parsedFiles() const { return parsedFiles_; }
    /// Returns whether `name` is a class of the kit or the given opponent, and so never a player.
    bool isGivenClass(const QString& name) const;
    /// Returns whether a class in `parsed` only seems to be a player: it has no method that a
    /// player defines, and its base is the student's own class, with the name of the kit's.
    bool extendsNamesake(const Lineage& lineage, const ParsedFile& parsed) const;
    /// Returns the main file for a class declared in `parsed`, and then all the files that it uses.
    Uses usesOf(const ParsedFile& parsed) const;
    Lineage lineageOf(const Outline::Class& type, const ParsedFile& parsed) const;

private:
    bool isKitClass(const QString& name) const;
    bool isCopyOfGivenClass(const ParsedFile& parsed) const;

    const LanguageSupport& language_;
    const Kit& kit_;
    LanguageSupport::ParsedFiles parsedFiles_;
    LanguageSupport::ParsedFiles allFiles_; ///< Includes copies of the assignment's classes.
    QSet<QString> mayDescend_; ///< The names of the kit's bases and their possible subclasses.
};

} // namespace warren
