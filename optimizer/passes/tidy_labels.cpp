// Deletes labels that no jump reaches and jumps that go nowhere, ends the event in place of a jump
// to its end, and shortens the names that a search compares. It needs every name to be plain and
// every jump to be known; a jump then lands below the first label of its name.

#include <unordered_map>
#include <unordered_set>

#include "optimizer/labels.hpp"
#include "optimizer/pass.hpp"

namespace wolfev::opt::tidy_labels {
namespace {

bool is_end(Statements rest, Place place) {
  const auto next = std::ranges::find_if(rest, [](const Statement& each) {
    return !is_filler(each.code()) && each.code() != Code::label;
  });
  return next == rest.end() ? place.ends_event : next->code() == Code::end_event;
}

/// Visits statements in the order of their lines, and deletes those that `is_needless` picks.
bool erase_in_order(Block& block, const auto& is_needless) {
  bool changed = false;
  Block kept;
  for (std::size_t at = 0; at < block.size(); ++at) {
    const bool needless = is_needless(block[at], Statements(block).subspan(at + 1));
    for (Body& body : block[at].bodies) changed |= erase_in_order(body.block, is_needless);
    if (!needless) kept.push_back(std::move(block[at]));
    changed |= needless;
  }
  block = std::move(kept);
  return changed;
}

bool delete_needless(Unit& unit, const Labels& labels) {
  std::unordered_set<std::string_view> seen;
  return erase_in_order(unit.block, [&](const Statement& each, Statements rest) {
    if (each.code() != Code::label && each.code() != Code::jump) return false;
    const Labels::Uses uses = labels[name_of(each)];
    if (each.code() == Code::label) return uses.jumps == 0 || !seen.insert(name_of(each)).second;
    return uses.labels == 0 || (uses.labels == 1 && !rest.empty() &&
                                rest[0].code() == Code::label && name_of(rest[0]) == name_of(each));
  });
}

bool end_in_place_of_jumps(Unit& unit) {
  std::unordered_set<std::string_view> ends;
  rewrite_blocks(unit.block, {true}, [&](Block& block, Place place) {
    for (std::size_t at = 0; at < block.size(); ++at) {
      if (block[at].code() == Code::label && is_end(Statements(block).subspan(at), place))
        ends.insert(name_of(block[at]));
    }
    return false;
  });
  return !ends.empty() && rewrite_blocks(unit.block, {}, [&](Block& block, Place) {
    for (Statement& each : block) {
      if (each.code() == Code::jump && ends.contains(name_of(each))) each = simple(Code::end_event);
    }
    return true;
  });
}

bool shorten_names(Unit& unit, const Labels& labels) {
  const std::size_t digits = std::to_string(labels.all().size()).size();
  constexpr std::size_t least_saving = 4;
  if (std::ranges::none_of(labels.all(), [&](const auto& each) {
        return each.first.size() >= digits + least_saving;
      }))
    return false;
  std::unordered_map<std::string_view, std::string> names;
  return rewrite_blocks(unit.block, {}, [&](Block& block, Place) {
    for (Statement& each : block) {
      if (each.code() != Code::label && each.code() != Code::jump) continue;
      const std::string& name =
          names.try_emplace(name_of(each), std::to_string(names.size())).first->second;
      each.command = new_command(unit.storage(), each.code(), {}, {name});
    }
    return true;
  });
}

bool run(Unit& unit) {
  const Labels labels(unit, unit.block);
  if (labels.is_tangled() || labels.all().empty()) return false;
  // Each step counts on the ones before having found nothing to do.
  return delete_needless(unit, labels) || end_in_place_of_jumps(unit) ||
         (!contains(unit.block, Code::comment) && shorten_names(unit, labels));
}

}  // namespace

constinit const Pass pass{
    .name = "tidy-labels",
    .summary = {"delete unused labels and needless jumps, and shorten names",
                "使われないラベルと不要なジャンプの削除、名前の短縮"},
    .run = run,
};

}  // namespace wolfev::opt::tidy_labels
