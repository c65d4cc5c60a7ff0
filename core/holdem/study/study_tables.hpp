#pragma once

// What a study's tables hold. All of these throw SQLite::Exception.

#include <SQLiteCpp/Database.h>

#include "core/holdem/study/study.hpp"

namespace explorer::holdem {

inline constexpr int kStudyApplicationId = 0x53584554;  // "SXET"

void create_tables(SQLite::Database& database);  // Those of version 1.
// Every function that stores needs this first. Those that load take any version.
void migrate_tables(SQLite::Database& database);
void check_integrity(SQLite::Database& database);

std::optional<std::string> load_settings(SQLite::Database& database);
void store_settings(SQLite::Database& database, const std::string& settings);
void store_seats(SQLite::Database& database, const Seats& seats);  // Those that have a name.

StudyContents load_contents(SQLite::Database& database);
std::optional<StudyFlop> load_finished(SQLite::Database& database, const Flop& flop);
std::vector<std::string> load_bases(SQLite::Database& database);

void store_waiting(SQLite::Database& database, const FlopList& flops);
void store_finished(SQLite::Database& database, const StudyFlop& flop);
void store_values(SQLite::Database& database, const GameValues& values);  // The finer of two stays.

void clear_finished(SQLite::Database& database, const Flop& flop);  // It waits again.
void erase_flop(SQLite::Database& database, const Flop& flop);

}  // namespace explorer::holdem
