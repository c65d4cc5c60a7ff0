#include <csignal>
#include <iostream>

#include "app/cli/run.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

#ifdef __MINGW32__
// Windows' shells leave `part*.study` for the program to expand. This asks the C library to.
extern "C" {
int _dowildcard = -1;
}
#endif

namespace {

#ifdef _WIN32
// Makes the standard streams carry the same bytes as elsewhere. The manifest makes arguments UTF-8.
class Terminal {
 public:
  Terminal() {
    // Text mode would damage UTF-16. At a console it is what makes Ctrl+Z end the input.
    if (DWORD mode = 0; !GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode))
      _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
    takes_escapes_ = GetConsoleMode(errors_, &mode_) &&
                     SetConsoleMode(errors_, mode_ | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  // The console outlives the program.
  ~Terminal() {
    SetConsoleOutputCP(code_page_);
    if (takes_escapes_) SetConsoleMode(errors_, mode_);
  }

  bool shows_progress() const { return takes_escapes_; }

 private:
  HANDLE errors_ = GetStdHandle(STD_ERROR_HANDLE);
  UINT code_page_ = GetConsoleOutputCP();
  DWORD mode_ = 0;
  bool takes_escapes_ = false;
};
#else
struct Terminal {
  bool shows_progress() const { return is_terminal; }

  bool is_terminal = isatty(STDERR_FILENO) != 0;
};
#endif

}  // namespace

int main(int argc, char** argv) {
#ifdef SIGXFSZ
  // A limit on file size then fails a write with a message, as a full disk does.
  std::signal(SIGXFSZ, SIG_IGN);
#endif
  const Terminal terminal;
  return explorer::cli::run({argv + 1, argv + argc},
                            {std::cin, std::cout, std::cerr, terminal.shows_progress()});
}
