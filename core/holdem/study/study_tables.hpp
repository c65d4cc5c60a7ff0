#pragma once

// What a study's tables hold. All of these throw SQLite::Exception.

#include <SQLiteCpp/Database.h>

#include "core/holdem/study/study.hpp"

namespace explorer::holdem {

inline constexpr int kStudyApplicationId = 0x53584554;  // "SXET"

bool is_blank(SQLite::Database& database);
void create_tables(SQLite::Database& database);
void check_integrity(SQLite::Database& database);

std::optional<std::string> load_settings(SQLite::Database& database);
void store_settings(SQLite::Database& database, const std::string& settings);

StudyContents load_contents(SQLite::Database& database);
std::optional<TurnTable> load_finished(SQLite::Database& database, const Flop& flop);
std::vector<std::string> load_bases(SQLite::Database& database);

void store_waiting(SQLite::Database& database, const FlopList& flops);
void store_finished(SQLite::Database& database, const StudyFlop& flop);

}  // namespace explorer::holdem
