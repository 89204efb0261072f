#include "core/LineDiff.h"

#include "core/Grid.h"

namespace warren {

QList<DiffLine> diffLines(const QString& before, const QString& after) {
    constexpr qint64 mostPairs = 4'000'000;
    const QStringList was = before.split('\n');
    const QStringList now = after.split('\n');
    const auto head = static_cast<int>(
        std::mismatch(was.begin(), was.end(), now.begin(), now.end()).first - was.begin());
    const auto tail = static_cast<int>(
        std::mismatch(was.rbegin(), was.rend() - head, now.rbegin(), now.rend() - head).first -
        was.rbegin());
    const int rows = static_cast<int>(was.size()) - head - tail;
    const int columns = static_cast<int>(now.size()) - head - tail;
    const bool isSearched = qint64{rows} * columns <= mostPairs;

    // shared[{row, column}] is the longest common subsequence from those two lines onwards.
    Grid<int> shared(isSearched ? Size{rows + 1, columns + 1} : Size());
    for (int row = rows - 1; row >= 0 && isSearched; --row)
        for (int column = columns - 1; column >= 0; --column)
            shared[{row, column}] =
                was[head + row] == now[head + column]
                    ? shared[{row + 1, column + 1}] + 1
                    : std::max(shared[{row + 1, column}], shared[{row, column + 1}]);

    QList<DiffLine> diff;
    for (int from = 0, to = 0; from < was.size() || to < now.size();) {
        const int row = from - head;
        const int column = to - head;
        const bool hasBoth = row < rows && column < columns;
        if (row < 0 || (row >= rows && column >= columns) || (hasBoth && was[from] == now[to]))
            diff.append({was[from], from + 1, to + 1});
        else if (hasBoth ? !isSearched || shared[{row + 1, column}] >= shared[{row, column + 1}]
                         : row < rows)
            diff.append({was[from], from + 1, 0});
        else
            diff.append({now[to], 0, to + 1});
        from = std::max(from, diff.last().before);
        to = std::max(to, diff.last().after);
    }
    return diff;
}

int lineAfter(const QList<DiffLine>& diff, int before) {
    const auto found = std::ranges::find(diff, before, &DiffLine::before);
    return before > 0 && found != diff.end() ? found->after : 0;
}

int lineBefore(const QList<DiffLine>& diff, int after) {
    const auto found = std::ranges::find(diff, after, &DiffLine::after);
    return after > 0 && found != diff.end() ? found->before : 0;
}

} // namespace warren
