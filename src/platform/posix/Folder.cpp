#include "platform/Folder.h"

#include <fstream>

namespace warren::platform {

bool listFolder(const std::filesystem::path& folder, const std::function<void(FolderEntry)>& take) {
    namespace fs = std::filesystem;
    using Kind = FolderEntry::Kind;
    std::error_code error;
    for (fs::directory_iterator next(folder, error); !error && next != fs::directory_iterator();
         next.increment(error)) {
        std::error_code ignored;
        if (next->is_symlink(ignored))
            take({*next, Kind::Link, 0,
                  fs::weakly_canonical(folder / fs::read_symlink(*next, ignored), ignored)});
        else if (next->is_regular_file(ignored))
            take({*next, Kind::File, static_cast<qint64>(next->file_size(ignored))});
        else
            take({*next, next->is_directory(ignored) ? Kind::Folder : Kind::Other});
    }
    return !error;
}

bool readInto(QByteArray& bytes, const std::filesystem::path& file) {
    return !std::ifstream(file, std::ios::binary).read(bytes.data(), bytes.size()).fail();
}

} // namespace warren::platform
