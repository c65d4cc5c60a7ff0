#include <csignal>
#include <iostream>

#include "app/cli/run.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

int main(int argc, char** argv) {
#ifdef SIGXFSZ
  // A limit on file size then fails a write with a message, as a full disk does.
  std::signal(SIGXFSZ, SIG_IGN);
#endif
  constexpr int kStandardError = 2;
  return explorer::cli::run({argv + 1, argv + argc},
                            {std::cin, std::cout, std::cerr, isatty(kStandardError) != 0});
}
