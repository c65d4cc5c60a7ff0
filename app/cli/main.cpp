#include <csignal>
#include <iostream>

#include "app/cli/run.hpp"

#ifdef _WIN32
#include "app/cli/windows_console.hpp"
#else
#include <unistd.h>
#endif

int main(int argc, char** argv) {
#ifdef _WIN32
  explorer::cli::WindowsConsole windows;
  const explorer::cli::Console console = windows.console();
#else
  // A limit on file size then fails a write with a message, as a full disk does.
  std::signal(SIGXFSZ, SIG_IGN);
  const explorer::cli::Console console{std::cin, std::cout, std::cerr, isatty(STDERR_FILENO) != 0};
#endif
  return explorer::cli::run({argv + 1, argv + argc}, console);
}
