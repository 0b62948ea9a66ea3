#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include "codegen/block.hpp"

// Questions about code that its shape alone answers.

namespace wolfev::opt {

using Statements = std::span<const Statement>;

inline Statements only(const Statement& statement) {
  return {&statement, 1};
}

/// Whether any statement, at any depth, passes the test.
bool any_statement(Statements block, const auto& test) {
  return std::ranges::any_of(block, [&](const Statement& statement) {
    return test(statement) || std::ranges::any_of(statement.bodies, [&](const Body& body) {
             return any_statement(body.block, test);
           });
  });
}

void each_statement(Statements block, const auto& visit) {
  any_statement(block, [&](const Statement& statement) {
    visit(statement);
    return false;
  });
}

bool contains(Statements block, Code code);
/// Not counting those of a loop within the block.
bool has_own(Statements block, Code exit);
/// Puts one command in place of each that `has_own` finds.
void rewrite_own(Block& block, Code exit, Code replacement);
/// A break or a continue of the loop around the block.
bool has_loop_exit(Statements block);
/// Whether its end can be reached, going by its last statements. Outside any loop, the lines below
/// a break or a continue run.
bool falls_through(Statements block, bool is_in_loop = true);
bool is_only_filler(Statements block);

/// The command, with its markers and its end.
inline std::size_t own_lines(const Statement& statement) {
  return statement.bodies.size() + (statement.is_branch() ? 2 : 1);
}
/// As the engine scans them, without blanks.
std::size_t lines_in(Statements block);
int depth_of(Statements block);

inline Statement simple(Code code) {
  return {Command(code, 0)};
}

void append(Block& block, Block more);
/// Takes the statements from `first` to before `end` out of a block.
Block cut(Block& block, std::size_t first, std::size_t end);
void insert(Block& block, std::size_t place, Block more);

/// Where a block lies.
struct Place {
  /// The event ends where the block does.
  bool ends_event = false;
  int loops = 0;
  /// It is in an arm, within the innermost loop.
  bool is_conditional = false;
};

/// Visits every block, the outer ones first. `visit` says whether it changed its block.
bool rewrite_blocks(Block& block, Place place, const auto& visit) {
  bool changed = visit(block, place);
  for (std::size_t at = 0; at < block.size(); ++at) {
    if (block[at].bodies.empty()) continue;
    const bool is_last = place.ends_event && is_only_filler(std::span(block).subspan(at + 1));
    const Place inner =
        block[at].is_loop() ? Place{false, place.loops + 1} : Place{is_last, place.loops, true};
    for (Body& body : block[at].bodies) changed |= rewrite_blocks(body.block, inner, visit);
  }
  return changed;
}

}  // namespace wolfev::opt
