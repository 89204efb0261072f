#pragma once

#include "support/Suite.h"

namespace warren::test {

/// As runWarren(), on a machine that has no Landlock and refuses namespaces, as a container on an
/// old kernel does. Neither sandbox works there, whatever PATH holds.
Run runWarrenWithNoSandbox(const QStringList& arguments, const QStringList& environment = {});
/// Runs the current test again in a new process on such a machine, and returns its exit status.
int rerunTestWithNoSandbox(const QString& suite);

} // namespace warren::test
