#pragma once

#include "classroom/similarity/Evidence.h"
#include "ui/class/Anonymizer.h"
#include "ui_PairsPage.h"

namespace warren {

/// Lists the groups and pairs of students whose code is alike, and shows one pair side by side with
/// the evidence. Clicking a highlighted statement or a clue scrolls to the matching code.
class PairsPage : public QWidget {
    Q_OBJECT

public:
    explicit PairsPage(QWidget* parent = nullptr);

    /// Must be called again after every change to the marking.
    void showClass(const Markbook& book, const Anonymizer& anonymizer);
    /// Selects the most alike of the flagged pairs that include this student, if there is any.
    void showPairOf(int student);
    /// Returns the selected pair, as indexes into the marking's students.
    std::optional<std::pair<int, int>> current() const;

private:
    /// One student of the pair. Their files follow one another in the editor.
    struct Side {
        QLabel* name;
        CodeEditor* code;
        QList<int> starts = {}; ///< The position in the editor at which each file starts.

        /// Returns a cursor that selects the range.
        QTextCursor cursorOver(const CodeRange& range) const;
        void reveal(const CodeRange& range) const;
    };

    /// Returns the number of pairs that are somewhat alike, which may be more than are listed.
    qsizetype listPairs(const Similarity& similarity);
    void addPair(const Similarity::Pair& pair, QTreeWidgetItem* parent);
    /// Returns the selected pair, or a selected group's most alike pair, or else null.
    const Similarity::Pair* currentPair() const;
    void showPair();
    void showSide(int side, int student);
    void follow(int side) const;

    Ui::PairsPage ui_{};
    Markbook book_;
    Anonymizer anonymizer_;
    std::array<Side, 2> sides_{};
    std::vector<std::pair<QTreeWidgetItem*, Similarity::Pair>> listed_;
    Evidence evidence_;
};

} // namespace warren
