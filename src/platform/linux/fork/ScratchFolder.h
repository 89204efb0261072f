#pragma once

#include <string_view>

namespace warren::platform {

/// The supervisor's view of a program's scratch folder, in which the program can make files and
/// folders but no links. Every member makes only system calls, so it is safe after a fork.
class ScratchFolder {
public:
    /// `path` must outlive this object, and end with a name that no other folder has. The folder
    /// stays open until this process exits or runs another program.
    explicit ScratchFolder(const char* path);

    /// Returns the open folder, or -1 if it could not be opened.
    int descriptor() const { return descriptor_; }
    /// Returns whether the folder is past scratchLimit. A deleted file counts for as long as a
    /// descendant of this process holds it. Call this at regular intervals.
    bool isOverfull();
    /// Removes the folder and all that is in it. The program must have ended.
    void remove() const;

private:
    const char* path_;
    std::string_view name_;
    int descriptor_;
    int doubtfulChecks_ = 0;
};

} // namespace warren::platform
