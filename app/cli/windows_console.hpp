#pragma once

// Windows' standard streams, made to carry UTF-8 as they do elsewhere. The manifest does the same
// for the arguments.

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <iostream>
#include <sstream>

#include "app/cli/run.hpp"
#include "core/common/files.hpp"

namespace explorer::cli {

inline bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) != 0;
}

// A console takes UTF-16 in any code page. The C library would hand it a byte at a time.
class ScreenBuffer : public std::stringbuf {
 public:
  explicit ScreenBuffer(HANDLE screen) : screen_(screen) {}

 protected:
  int sync() override {
    const std::string text = str();
    str({});
    const int size = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    const int length = MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size);
    return length == 0 || WriteConsoleW(screen_, wide.data(), length, nullptr, nullptr) ? 0 : -1;
  }

 private:
  HANDLE screen_;
};

inline std::vector<std::string> files_matching(const std::string& pattern) {
  std::vector<std::string> files;
  WIN32_FIND_DATAW found;
  const HANDLE search = FindFirstFileW(path_from_utf8(pattern).c_str(), &found);
  if (search == INVALID_HANDLE_VALUE) return files;
  const std::string folder = pattern.substr(0, pattern.find_last_of("/\\:") + 1);
  do {
    if ((found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0)
      files.push_back(folder + path_to_utf8(found.cFileName));
  } while (FindNextFileW(search, &found));
  FindClose(search);
  return files;
}

// A pattern that matches nothing stays, so that the error names it.
inline std::vector<std::string> expand_wildcards(const std::vector<std::string>& patterns) {
  std::vector<std::string> paths;
  for (const std::string& pattern : patterns) {
    std::vector<std::string> files;
    if (pattern.find_first_of("*?") != std::string::npos) files = files_matching(pattern);
    if (files.empty()) files = {pattern};
    paths.insert(paths.end(), files.begin(), files.end());
  }
  return paths;
}

class WindowsConsole {
 public:
  WindowsConsole() {
    // Text mode would damage UTF-16. At a console it is what lets Ctrl+Z end the input.
    if (!is_console(GetStdHandle(STD_INPUT_HANDLE))) _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    out_ << std::unitbuf;
    err_ << std::unitbuf;
    takes_escapes_ = GetConsoleMode(errors_, &mode_) &&
                     SetConsoleMode(errors_, mode_ | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
  WindowsConsole(const WindowsConsole&) = delete;
  WindowsConsole& operator=(const WindowsConsole&) = delete;
  // The console outlives the program.
  ~WindowsConsole() {
    if (takes_escapes_) SetConsoleMode(errors_, mode_);
  }

  Console console() {
    return {std::cin, is_console(output_) ? out_ : std::cout,
            is_console(errors_) ? err_ : std::cerr, takes_escapes_, expand_wildcards};
  }

 private:
  HANDLE output_ = GetStdHandle(STD_OUTPUT_HANDLE);
  HANDLE errors_ = GetStdHandle(STD_ERROR_HANDLE);
  ScreenBuffer output_screen_{output_};
  ScreenBuffer error_screen_{errors_};
  std::ostream out_{&output_screen_};
  std::ostream err_{&error_screen_};
  DWORD mode_ = 0;
  bool takes_escapes_ = false;
};

}  // namespace explorer::cli
