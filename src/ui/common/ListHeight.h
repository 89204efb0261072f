#pragma once

#include <QAbstractItemView>

namespace warren {

/// Returns the height at which a list without a header shows exactly this many rows.
inline int heightForRows(const QAbstractItemView& list, int rows) {
    return rows * std::max(list.sizeHintForRow(0), list.fontMetrics().height()) +
           2 * list.frameWidth();
}

} // namespace warren
