#pragma once

// Shows that no hunt can affect another, so that many can be played at once. That is so if the
// program's own table of symbols has no global or static variable of the student's, and none of
// the library's ways to keep something from one hunt to the next.

#include "warren/link.h"

namespace warren::kit {

/// The parts of a 64-bit ELF file that are read. <elf.h> would take thousands of players' names.
struct Elf {
    struct Header {
        std::array<char, 40> start;
        std::uint64_t sections;
        std::array<char, 12> middle;
        std::uint16_t sectionCount;
        std::uint16_t sectionNames;
    };
    struct Section {
        std::uint32_t name, type;
        std::uint64_t flags, address, offset, size;
        std::uint32_t names, info;
        std::uint64_t alignment, entrySize;
    };
    struct Symbol {
        std::uint32_t name;
        std::uint16_t kind, section;
        std::uint64_t value, size;
    };
};

inline bool hasAny(const char* text, std::initializer_list<const char*> parts, bool atStart) {
    for (const char* part : parts) // NOLINT(readability-use-anyofallof): it compiles faster.
        if (const char* at = std::strstr(text, part); at != nullptr && (!atStart || at == text))
            return true;
    return false;
}

/// `section` is null for a symbol that a library defines.
inline bool isShared(const char* name, const char* section) {
    if (section == nullptr)
        return hasAny(name,
                      {"rand", "strtok", "fopen", "fstream", "filebuf", "pthread_create",
                       "St6thread", "setenv", "putenv"},
                      false);
    return hasAny(section, {".data", ".bss", ".tdata", ".tbss"}, true) &&
           !hasAny(section, {".rel.ro"}, false) && !hasAny(name, {"N6warren3kit", "@"}, false) &&
           !hasAny(name, {"completed.", "DW.ref.", "_ZSt", "_ZT", "__"}, true);
}

inline bool sharesNothingIn(const char* bytes) {
    const auto* const header = reinterpret_cast<const Elf::Header*>(bytes);
    const auto* const sections = reinterpret_cast<const Elf::Section*>(bytes + header->sections);
    constexpr std::uint32_t symbolTable = 2;
    const Elf::Section* table = sections;
    while (table->type != symbolTable)
        if (++table == sections + header->sectionCount)
            return false;
    const auto* const symbols = reinterpret_cast<const Elf::Symbol*>(bytes + table->offset);
    for (std::size_t index = 0; index < table->size / sizeof(Elf::Symbol); ++index) {
        const Elf::Symbol& symbol = symbols[index];
        const char* const name = bytes + sections[table->names].offset + symbol.name;
        if (symbol.section == 0 ? isShared(name, nullptr)
                                : symbol.size > 0 && symbol.section < header->sectionCount &&
                                      isShared(name, bytes + sections[header->sectionNames].offset +
                                                         sections[symbol.section].name))
            return false;
    }
    return true;
}

inline bool sharesNothing() {
#ifndef __ELF__
    return false; // Programs on Windows and macOS are not ELF files.
#else
    const int file = open("player", O_RDONLY);
    const off_t length = lseek(file, 0, SEEK_END);
    if (length <= 0 || sizeof(void*) != 8)
        return false;
    char* const bytes = new char[length];
    const bool isClear = pread(file, bytes, length, 0) == length && sharesNothingIn(bytes);
    delete[] bytes;
    close(file);
    return isClear;
#endif
}

} // namespace warren::kit
