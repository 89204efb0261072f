#pragma once

#include "support/Suite.h"

namespace warren::test {

/// As runWarren(), on a machine that has no Landlock and refuses namespaces, as a container on an
/// old kernel does. Neither sandbox works there, whatever PATH holds.
Run runWarrenWithNoSandbox(const QStringList& arguments, const QStringList& environment = {});

} // namespace warren::test
