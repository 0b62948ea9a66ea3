#pragma once

#include <span>
#include <string>

#include "analyzer/unused.hpp"
#include "report/terminal.hpp"

namespace wolfev {

/// The uses of one thing, and the lines that may or may not reach it.
struct ReferenceReport {
  const Project& project;
  Message subject;
  std::vector<Reference> certain;
  std::vector<Reference> possible;
};

/// Of the possible ones, only the first few unless `in_full`.
std::string render_references(const ReferenceReport& report, bool in_full, const Style& style);
std::string references_json(const ReferenceReport& report, Language language);

/// `possible` are the lines that could use anything.
std::string render_unused(const Project& project, const Unused& unused, std::size_t possible,
                          const Style& style);
std::string unused_json(const Project& project, const Unused& unused, std::size_t possible,
                        Language language);

/// `udb:2:5 Items / Price`, or the type alone.
std::string spell_field(const Project& project, DatabaseKind database, std::int32_t type,
                        std::optional<std::size_t> field);
/// `V3[Gold]`.
std::string spell_global(const Project& project, std::int32_t address, Language language);

/// As in special codes, in the order of `DatabaseKind`.
inline constexpr std::array<std::string_view, 3> database_prefixes{"cdb", "sdb", "udb"};

}  // namespace wolfev
