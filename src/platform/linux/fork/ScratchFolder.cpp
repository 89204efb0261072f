#include "platform/linux/fork/ScratchFolder.h"

#include "platform/posix/PosixSandbox.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <climits>
#include <cstdio>
#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

// The supervisor is forked from a multithreaded program, so this file may only make system calls.
namespace warren::platform {
namespace {

constexpr int deepestScratchFolder = 32;

/// A file or folder that is open for reading. If it could not be opened, it reads as empty.
class OpenEntry {
public:
    OpenEntry(int folder, const char* name)
        : descriptor_(openat(folder, name, O_RDONLY | O_CLOEXEC)),
          error_(descriptor_ < 0 ? errno : 0) {}
    ~OpenEntry() { close(descriptor_); }
    Q_DISABLE_COPY_MOVE(OpenEntry)

    int descriptor() const { return descriptor_; }
    int error() const { return error_; }

    template <typename Visit>
    void forEachName(Visit visit) const {
        alignas(dirent64) std::array<char, 8192> entries{};
        for (ssize_t size = 0;
             (size = getdents64(descriptor_, entries.data(), entries.size())) > 0;)
            for (ssize_t at = 0; at < size;) {
                const auto* entry = reinterpret_cast<const dirent64*>(&entries[at]);
                if (const std::string_view name(entry->d_name); name != "." && name != "..")
                    visit(entry->d_name);
                at += entry->d_reclen;
            }
    }

    /// Visits each piece of the text that ends with `separator`. A very long piece is cut short.
    template <typename Visit>
    void forEachPiece(char separator, Visit visit) const {
        std::array<char, 4096> block{};
        std::array<char, PATH_MAX + 256> piece{};
        std::size_t length = 0;
        for (ssize_t size = 0; (size = read(descriptor_, block.data(), block.size())) > 0;)
            for (const char letter : std::string_view(block.data(), size)) {
                if (letter == separator)
                    visit(std::string_view(piece.data(), std::exchange(length, 0)));
                else if (length < piece.size())
                    piece[length++] = letter;
            }
    }

private:
    int descriptor_;
    int error_;
};

template <typename Number>
Number leadingNumberOf(std::string_view text) {
    Number number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

/// Returns a number as a file name.
std::array<char, 16> numberAsName(int number) {
    std::array<char, 16> name{};
    std::to_chars(name.data(), name.data() + name.size() - 1, number);
    return name;
}

/// Returns an entry's status. A folder is made readable, because a program chooses its mode.
struct stat unlockedStatusOf(int folder, const char* name) {
    struct stat status {};
    if (fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) == 0 && S_ISDIR(status.st_mode) &&
        (status.st_mode & S_IRWXU) != S_IRWXU)
        fchmodat(folder, name, S_IRWXU, 0);
    return status;
}

/// Adds up the space that a program's scratch files take, counting each file once.
class ScratchTally {
public:
    explicit ScratchTally(std::string_view folderName) : folderName_(folderName) {}

    bool isOver() const { return bytes_ > scratchLimit; }
    /// Returns whether the files that cannot be measured could be what passes the limit.
    bool mayBeOver() const { return bytes_ + unmeasured_ * scratchLimit > scratchLimit; }

    void addFolder(const OpenEntry& folder, int depth) {
        if (depth > deepestScratchFolder)
            bytes_ += scratchLimit;
        folder.forEachName([&](const char* name) {
            if (isOver())
                return;
            const struct stat status = unlockedStatusOf(folder.descriptor(), name);
            addFile(status);
            if (S_ISDIR(status.st_mode))
                addFolder(OpenEntry(folder.descriptor(), name), depth + 1);
        });
    }

    /// Adds the deleted files that this process's descendants keep open or mapped into memory.
    void addDeletedFiles() {
        const OpenEntry proc(AT_FDCWD, "/proc");
        addChildren(OpenEntry(proc.descriptor(), "thread-self"));
        if (proc.error() != 0)
            addUnknown();
        for (std::size_t next = 0; next < processCount_ && !isOver(); ++next) {
            const OpenEntry process(proc.descriptor(), numberAsName(processes_[next]).data());
            const OpenEntry threads(process.descriptor(), "task");
            bool hasReadMaps = false;
            // Threads share their mappings, but each may have its own descriptors and children.
            threads.forEachName([&](const char* name) {
                const OpenEntry thread(threads.descriptor(), name);
                addChildren(thread);
                addOpenFiles(thread);
                hasReadMaps = hasReadMaps || addMappedFiles(thread);
            });
        }
    }

private:
    /// Empty files use disk space too.
    static constexpr qint64 leastCost = 16384;

    /// Returns false if the file has been counted already, or there are too many to remember.
    bool remember(ino_t file) {
        const ino_t* first = files_.data();
        if (fileCount_ == files_.size() || std::count(first, first + fileCount_, file) > 0)
            return false;
        files_[fileCount_++] = file;
        return true;
    }

    void addFile(const struct stat& status) {
        if (remember(status.st_ino))
            bytes_ += std::max<qint64>(leastCost, status.st_blocks * S_BLKSIZE);
    }

    /// A process that cannot be inspected could hold any number of files.
    void addUnknown() { unmeasured_ += 2; }

    void addChildren(const OpenEntry& thread) {
        OpenEntry(thread.descriptor(), "children").forEachPiece(' ', [&](std::string_view child) {
            if (processCount_ < processes_.size())
                processes_[processCount_++] = leadingNumberOf<pid_t>(child);
            else
                addUnknown();
        });
    }

    void addOpenFiles(const OpenEntry& thread) {
        const OpenEntry files(thread.descriptor(), "fd");
        files.forEachName([&](const char* name) {
            struct stat status {};
            if (fstatat(files.descriptor(), name, &status, 0) != 0 || status.st_nlink > 0)
                return;
            // An upgrade can delete a toolchain's open files, and those must not count.
            std::array<char, PATH_MAX> path{};
            const ssize_t length = readlinkat(files.descriptor(), name, path.data(), path.size());
            if (length < 0 || namesFolder(std::string_view(path.data(), length)))
                addFile(status);
        });
    }

    /// Linux does not tell the size of a file that only a mapping holds. Returns false if the
    /// thread has no mappings to read, as when it has ended.
    bool addMappedFiles(const OpenEntry& thread) {
        constexpr int fieldsBeforeInode = 4;
        const OpenEntry maps(thread.descriptor(), "maps");
        if (maps.error() == EACCES)
            addUnknown();
        bool hasAny = false;
        maps.forEachPiece('\n', [&](std::string_view line) {
            hasAny = true;
            if (!namesFolder(line))
                return;
            for (int field = 0; field < fieldsBeforeInode; ++field)
                line.remove_prefix(line.find(' ') + 1);
            if (remember(leadingNumberOf<ino_t>(line)))
                ++unmeasured_;
        });
        return hasAny;
    }

    bool namesFolder(std::string_view text) const {
        return text.find(folderName_) != std::string_view::npos;
    }

    std::string_view folderName_;
    qint64 bytes_ = 0;
    qint64 unmeasured_ = 0; ///< The number of files of unknown size.
    std::array<ino_t, scratchLimit / leastCost + 1> files_{};
    std::size_t fileCount_ = 0;
    std::array<pid_t, 1024> processes_{};
    std::size_t processCount_ = 0;
};

/// Empties a folder, and returns whether anything went. To bound the recursion, a folder that is
/// too deep is moved to `top` for a later call, and named by the count in `moved`.
bool emptyScratchFolder(const OpenEntry& folder, int depth, int top, int& moved) {
    bool hasChanged = false;
    folder.forEachName([&](const char* name) {
        const int parent = folder.descriptor();
        const bool isFolder = S_ISDIR(unlockedStatusOf(parent, name).st_mode);
        if (isFolder && depth == deepestScratchFolder) {
            // The program may have taken the name, and the next call then tries another.
            hasChanged |= renameat(parent, name, top, numberAsName(++moved).data()) == 0 ||
                          errno == ENOTEMPTY || errno == EEXIST || errno == ENOTDIR;
            return;
        }
        if (isFolder)
            hasChanged |= emptyScratchFolder(OpenEntry(parent, name), depth + 1, top, moved);
        hasChanged |= unlinkat(parent, name, isFolder ? AT_REMOVEDIR : 0) == 0;
    });
    return hasChanged;
}

} // namespace

ScratchFolder::ScratchFolder(const char* path)
    : path_(path), name_(path), descriptor_(open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    name_.remove_prefix(name_.rfind('/') + 1);
    // The folder keeps this date until the program makes something in it, which most never do.
    const std::array<timespec, 2> epoch{};
    futimens(descriptor_, epoch.data());
}

bool ScratchFolder::isOverfull() {
    // A file that is made or deleted during one check can seem to be of unknown size.
    constexpr int mostDoubtfulChecks = 3;
    if (struct stat folder{}; fstat(descriptor_, &folder) == 0 && folder.st_mtime == 0)
        return false;
    ScratchTally tally(name_);
    tally.addFolder(OpenEntry(descriptor_, "."), 0);
    tally.addDeletedFiles();
    doubtfulChecks_ = tally.mayBeOver() ? doubtfulChecks_ + 1 : 0;
    return tally.isOver() || doubtfulChecks_ > mostDoubtfulChecks;
}

void ScratchFolder::remove() const {
    for (int moved = 0; emptyScratchFolder(OpenEntry(descriptor_, "."), 0, descriptor_, moved);) {
    }
    rmdir(path_);
}

} // namespace warren::platform
