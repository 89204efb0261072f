#pragma once

#include "core/SourceNote.h"
#include "programs/languages/Source.h"

namespace warren {

/// Finds the variables in `file` that javac's errors show to be declared with the wrong type. Each
/// error that such a variable causes gets the advice to change that declaration.
void adviseOnJavaTypes(QList<SourceNote>& errors, const SourceFile& file);

} // namespace warren
