#pragma once

#include "ui/class/Anonymizer.h"
#include "ui_PairsPage.h"

namespace warren {

/// Lists the pairs of students whose code is alike, and shows one pair side by side. Clicking a
/// highlighted block scrolls to the matching code in the other program.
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
        std::vector<Similarity::Passage> passages = {};
    };

    void showPair();
    void showSide(Side& side, int student, int other);
    static void follow(const Side& from, const Side& to);

    Ui::PairsPage ui_{};
    Markbook book_;
    Anonymizer anonymizer_;
    std::array<Side, 2> sides_{};
};

} // namespace warren
