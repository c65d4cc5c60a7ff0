#pragma once

#include <csignal>

#include "tests/support/skip.hpp"

#ifndef _WIN32
#include <sys/resource.h>
#endif

namespace explorer::test {

#ifdef _WIN32
struct FullDisk {
  explicit FullDisk(std::size_t /*room*/) {
    skip_the_rest("A full disk needs POSIX's limit on file size.");
  }
};
#else
// While it lives, the system really fails any write past this many bytes of a file.
class FullDisk {
 public:
  explicit FullDisk(rlim_t room) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &usual_);
    const rlimit small{room, usual_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &small);
  }
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;
  ~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &usual_);
    std::signal(SIGXFSZ, handler_);
  }

 private:
  rlimit usual_{};
  void (*handler_)(int);
};
#endif

}  // namespace explorer::test
