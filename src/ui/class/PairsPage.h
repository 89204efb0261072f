#pragma once

#include "ui/class/Anonymizer.h"
#include "ui_PairsPage.h"

namespace warren {

/// The pairs whose code is alike, and one pair side by side with the matches lit. A click on a
/// match brings its like into view.
class PairsPage : public QWidget {
    Q_OBJECT

public:
    explicit PairsPage(QWidget* parent = nullptr);

    /// Call it again after every change.
    void showClass(const Markbook& book, const Anonymizer& anonymizer);
    /// Chooses the most alike pair that this student is in, if there is one.
    void showPairOf(int student);
    /// Indexes into the marking's students.
    std::optional<std::pair<int, int>> current() const;

private:
    /// One student of the pair. Their files follow one another in the editor.
    struct Side {
        QLabel* name;
        CodeEditor* code;
        QList<int> starts = {}; ///< Of each file.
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
