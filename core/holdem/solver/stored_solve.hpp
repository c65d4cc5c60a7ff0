#pragma once

// A saved solve: a line of JSON, every decision's rows in the game's order, and a checksum.
// docs/file-formats.md gives the format.

#include <fstream>

#include "core/holdem/solver/engine.hpp"
#include "core/holdem/solver/solve_header.hpp"

namespace explorer::holdem {

Result<void> store_solve(const std::filesystem::path& file, const Engine& engine,
                         const Progress& progress, std::stop_token stop);

class StoredSolve {
 public:
  // Reads only the header.
  static Result<StoredSolve> open(const std::filesystem::path& file);

  Result<Layout> lay_out() const;
  const Progress& progress() const { return header_.progress; }
  Precision precision() const { return header_.precision; }

  // Fills an engine of that layout.
  Result<void> read_into(Engine& engine, std::stop_token stop);

 private:
  StoredSolve() = default;

  std::ifstream stream_;
  std::string header_line_;
  SolveHeader header_;
};

}  // namespace explorer::holdem
