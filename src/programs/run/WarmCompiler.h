#pragma once

#include "core/Cancel.h"
#include "core/Inbox.h"
#include "programs/languages/Language.h"

#include <functional>
#include <thread>

namespace warren {

/// Keeps a compiler running between builds, because starting one takes most of a small build's
/// time. Program::build() uses it for a recipe that has a Recipe::warmCompiler, but only while
/// someone holds the object from share(). The compiler is confined like any other, and never runs
/// the code that it is given. Any thread may use this class.
class WarmCompiler {
public:
    struct Output {
        int status = 0; ///< The compiler's exit status.
        QString printed;
        QMap<QString, QByteArray> classes; ///< The files in `classes/`, by their paths within it.
    };

    /// Returns the one WarmCompiler, and creates it if necessary. No process starts until it is
    /// used.
    static std::shared_ptr<WarmCompiler> share();
    /// Returns null unless someone holds the object from share().
    static std::shared_ptr<WarmCompiler> existing();

    WarmCompiler();
    ~WarmCompiler();
    Q_DISABLE_COPY_MOVE(WarmCompiler)

    /// Compiles a recipe together with its library's classes. Returns nullopt if the compiler
    /// itself failed, in which case the caller should start a new one. Throws Cancelled.
    std::optional<Output> compile(const Recipe& recipe, const QMap<QString, QByteArray>& classes,
                                  bool confined, const Cancel& cancel);
    /// Starts the compiler for `recipe` in the background, unless it is running already.
    void prepare(const Recipe& recipe, bool confined);

private:
    class Service;

    Cancel isClosing_;
    Inbox<std::function<void(Service&)>> jobs_;
    /// A process belongs to the thread that started it, so all the work happens on this thread.
    std::thread thread_;
};

} // namespace warren
