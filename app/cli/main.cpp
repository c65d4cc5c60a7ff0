#include <iostream>

#include "app/cli/run.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

int main(int argc, char** argv) {
  constexpr int kStandardError = 2;
  return explorer::cli::run({argv + 1, argv + argc},
                            {std::cin, std::cout, std::cerr, isatty(kStandardError) != 0});
}
