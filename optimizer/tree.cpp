#include "optimizer/tree.hpp"

#include <iterator>
#include <ranges>

namespace wolfev::opt {

bool contains(Statements block, Code code) {
  return any_statement(block, [&](const Statement& each) { return each.code() == code; });
}

bool has_own(Statements block, Code exit) {
  return std::ranges::any_of(block, [&](const Statement& each) {
    const auto has_it = [&](const Body& body) { return has_own(body.block, exit); };
    return each.code() == exit || (!each.is_loop() && std::ranges::any_of(each.bodies, has_it));
  });
}

void rewrite_own(Block& block, Code exit, Code replacement) {
  for (Statement& each : block) {
    if (each.code() == exit) each = simple(replacement);
    if (each.is_loop()) continue;
    for (Body& body : each.bodies) rewrite_own(body.block, exit, replacement);
  }
}

bool has_loop_exit(Statements block) {
  return has_own(block, Code::break_loop) || has_own(block, Code::continue_loop);
}

bool falls_through(Statements block, bool is_in_loop) {
  for (const Statement& last : block | std::views::reverse) {
    const Code code = last.code();
    if (is_filler(code)) continue;
    if (code == Code::end_event) return false;
    if (code == Code::break_loop || code == Code::continue_loop) return !is_in_loop;
    return !last.has_else() || std::ranges::any_of(last.bodies, [&](const Body& body) {
      return falls_through(body.block, is_in_loop);
    });
  }
  return true;
}

bool is_only_filler(Statements block) {
  return std::ranges::all_of(block, is_filler, &Statement::code);
}

std::size_t lines_in(Statements block) {
  std::size_t lines = 0;
  each_statement(block, [&](const Statement& each) { lines += own_lines(each); });
  return lines;
}

int depth_of(Statements block) {
  int depth = 0;
  for (const Statement& each : block) {
    for (const Body& body : each.bodies) depth = std::max(depth, 1 + depth_of(body.block));
  }
  return depth;
}

void append(Block& block, Block more) {
  insert(block, block.size(), std::move(more));
}

Block cut(Block& block, std::size_t first, std::size_t end) {
  const auto from = block.begin() + static_cast<std::ptrdiff_t>(first);
  const auto to = block.begin() + static_cast<std::ptrdiff_t>(end);
  Block part(std::move_iterator{from}, std::move_iterator{to});
  block.erase(from, to);
  return part;
}

void insert(Block& block, std::size_t place, Block more) {
  block.insert(block.begin() + static_cast<std::ptrdiff_t>(place), std::move_iterator(more.begin()),
               std::move_iterator(more.end()));
}

}  // namespace wolfev::opt
