// Stands in under Wine for g++.exe or addr2line.exe, by running the cross tool of the same name on
// Linux. So the tests build C++ players with Warren's own recipe, for Windows.

#include <windows.h>

#include <filesystem>
#include <fstream>
#include <iostream>

int main(int argc, char** argv) try {
    namespace fs = std::filesystem;
    const std::string name = fs::path(argv[0]).stem().string();
    const fs::path stem =
        fs::temp_directory_path() / ("forward-" + std::to_string(GetCurrentProcessId()));
    const auto fileOf = [&](const char* suffix) { return fs::path(stem) += suffix; };
    const auto quoted = [](const std::string& word) {
        std::string text = " '";
        for (const char letter : word)
            text += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
        return text + '\'';
    };
    std::string command = "x86_64-w64-mingw32-" + name + (name == "g++" ? "-posix" : "");
    for (int index = 1; index < argc; ++index)
        command += quoted(argv[index]);
    // Wine can start a Linux program, but can neither wait for it nor give it a pipe.
    std::ofstream(fileOf(".sh"), std::ios::binary)
        << "PATH=/usr/bin:/bin TMPDIR=/tmp LC_ALL=C.UTF-8 " << command
        << R"( >"${0%.sh}.out" 2>&1; echo $? >"$0"; mv "$0" "${0%.sh}.status")" << '\n';
    const auto unixPathOf = reinterpret_cast<char* (*)(const wchar_t*)>(reinterpret_cast<void*>(
        GetProcAddress(GetModuleHandleW(L"kernel32"), "wine_get_unix_file_name")));
    const std::string script = unixPathOf(fileOf(".sh").c_str());
    std::wstring line(script.size(), 0);
    line.resize(MultiByteToWideChar(CP_UTF8, 0, script.data(), static_cast<int>(script.size()),
                                    line.data(), static_cast<int>(line.size())));
    line = L"sh \"" + line + L'"';
    STARTUPINFOW startup{};
    PROCESS_INFORMATION started{};
    if (CreateProcessW(LR"(Z:\bin\sh)", line.data(), nullptr, nullptr, FALSE, 0, nullptr, nullptr,
                       &startup, &started) == FALSE)
        return 127;
    while (!fs::exists(fileOf(".status")))
        Sleep(2);
    int status = 1;
    std::ifstream(fileOf(".status")) >> status;
    std::cout << std::ifstream(fileOf(".out"), std::ios::binary).rdbuf();
    fs::remove(fileOf(".status"));
    fs::remove(fileOf(".out"));
    return status;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 127;
}
