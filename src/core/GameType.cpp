#include "core/GameType.h"

#include "core/InputError.h"

namespace warren {

void GameType::checkSize(Size size) const {
    if (std::min(size.rows, size.columns) < info_.leastSide ||
        std::max(size.rows, size.columns) > info_.mostSide)
        throw InputError(Text::tr("The size of %1 must be from %2x%2 to %3x%3, not %4.")
                             .arg(info_.title)
                             .arg(info_.leastSide)
                             .arg(info_.mostSide)
                             .arg(sizeText(size)));
}

} // namespace warren
