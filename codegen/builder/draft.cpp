#include "codegen/builder/draft.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include <utility>

#include "runtime/calculation.hpp"

namespace wolfev::gen {
namespace {

using Addresses = std::set<std::int32_t>;

struct Operands {
  std::vector<Operand*> read;
  Operand* written = nullptr;
};

struct OperandsOf {
  Operands operator()(SetVariable& view) const {
    if (view.target.indirect) return {{&view.left, &view.right, &view.target}};
    if (!wolf::reads_target(view.assignment)) return {{&view.left, &view.right}, &view.target};
    return {{&view.left, &view.right, &view.target}, &view.target};
  }
  Operands operator()(Tests& tests) const {
    Operands all;
    for (NumberTest& test : tests) all.read.insert(all.read.end(), {&test.left, &test.right});
    return all;
  }
  Operands operator()(CountedLoop& view) const { return {{&view.count}}; }
  Operands operator()(Wait& view) const { return {{&view.frames}}; }
  Operands operator()(PictureMove& view) const {
    if (view.position) return {{&view.number, &view.position->x, &view.position->y}};
    return {{&view.number, &view.opacity, &view.zoom, &view.angle}};
  }
  Operands operator()(PictureRead& view) const { return {{&view.query.picture}, &view.target}; }
};

/// The variable that a line copies, if that is all that it does.
std::optional<std::int32_t> copied_by(const DraftLine& line) {
  const auto* view = std::get_if<SetVariable>(&line.view);
  const bool copies = view != nullptr && view->assignment == Assignment::set &&
                      view->op == Operator::add && view->right == Operand() &&
                      !view->target.indirect && !view->left.indirect && !view->left.constant();
  return copies ? std::optional(view->left.value) : std::nullopt;
}

/// Which variables hold needed values at the same time, and which would best be the same one.
struct Interference {
  /// Needed at the end, and whenever other events can look.
  Addresses results;
  std::map<std::int32_t, Addresses> conflicts;
  std::map<std::int32_t, std::vector<std::int32_t>> partners;

  /// Takes what is needed after the code, and returns what is needed before it.
  Addresses walk(Draft& draft, Addresses needed) {
    for (DraftLine& line : draft | std::views::reverse) {
      if (std::holds_alternative<CountedLoop>(line.view)) {
        // The second walk knows what the next iteration needs.
        for (int pass = 0; pass < 2; ++pass) needed.merge(walk(line.bodies.front(), needed));
      } else if (!line.bodies.empty()) {
        const Addresses after = std::exchange(needed, {});
        for (Draft& body : line.bodies) needed.merge(walk(body, after));
      }
      if (std::holds_alternative<Wait>(line.view)) needed.insert(results.begin(), results.end());
      const Operands operands = std::visit(OperandsOf(), line.view);
      if (operands.written != nullptr) write(line, operands.written->value, needed);
      for (const Operand* operand : operands.read) {
        if (!operand->constant()) needed.insert(operand->value);
      }
    }
    return needed;
  }

 private:
  void write(const DraftLine& line, std::int32_t target, Addresses& needed) {
    needed.erase(target);
    conflicts.try_emplace(target);
    const std::optional<std::int32_t> copied = copied_by(line);
    for (const std::int32_t other : needed) {
      if (other == copied) continue;
      conflicts[target].insert(other);
      conflicts[other].insert(target);
    }
    const auto* view = std::get_if<SetVariable>(&line.view);
    if (view == nullptr || view->assignment != Assignment::set || view->left.constant()) return;
    partners[target].push_back(view->left.value);
    partners[view->left.value].push_back(target);
  }
};

void rename(Draft& draft, const auto& place_of) {
  for (DraftLine& line : draft) {
    Operands operands = std::visit(OperandsOf(), line.view);
    if (operands.written != nullptr && std::ranges::count(operands.read, operands.written) == 0) {
      operands.read.push_back(operands.written);
    }
    for (Operand* operand : operands.read) {
      if (!operand->constant() && is_unplaced(operand->value)) {
        operand->value = place_of(operand->value);
      }
    }
    for (Draft& body : line.bodies) rename(body, place_of);
  }
  std::erase_if(draft, [](const DraftLine& line) {
    const std::optional<std::int32_t> copied = copied_by(line);
    return copied && copied == std::get<SetVariable>(line.view).target.value;
  });
}

/// `x = x / 3` costs twice what `x /= 3` does.
SetVariable in_place(SetVariable view) {
  if (view.assignment != Assignment::set || view.target != view.left) return view;
  const auto assignment = static_cast<Assignment>(static_cast<int>(view.op) + 1);
  return {view.target, assignment, view.right};
}

Block encode_lines(const Draft& draft, Storage& storage);

struct Encoder {
  const DraftLine& line;
  Storage& storage;

  Statement operator()(const auto& view) const { return {view.encode(storage)}; }
  Statement operator()(const SetVariable& view) const { return {in_place(view).encode(storage)}; }
  Statement operator()(const PictureRead& view) const {
    return {view.query.encode(storage, view.target.value)};
  }
  Statement operator()(const CountedLoop& view) const {
    return new_loop(storage, view.count, encode_lines(line.bodies.front(), storage));
  }
  Statement operator()(const Tests& tests) const {
    std::vector<TestedArm> arms;
    for (const NumberTest& test : tests) {
      arms.push_back({test, encode_lines(line.bodies[arms.size()], storage)});
    }
    return new_condition(storage, std::move(arms), encode_lines(line.bodies.back(), storage));
  }
};

Block encode_lines(const Draft& draft, Storage& storage) {
  Block block;
  for (const DraftLine& line : draft)
    block.push_back(std::visit(Encoder{line, storage}, line.view));
  return block;
}

}  // namespace

std::size_t share_temporaries(Draft& draft, std::span<const std::int32_t> results,
                              std::span<const std::int32_t> lent) {
  Interference graph{{results.begin(), results.end()}};
  graph.walk(draft, graph.results);

  std::vector<std::int32_t> places(lent.begin(), lent.end());
  std::map<std::int32_t, std::int32_t> placed;
  const auto place_of = [&](std::int32_t address) {
    if (!is_unplaced(address)) return address;
    return placed.contains(address) ? placed[address] : 0;
  };
  // From the last, which is the one that becomes the result.
  for (const auto& entry : graph.conflicts | std::views::reverse) {
    if (!is_unplaced(entry.first)) continue;
    std::vector<std::int32_t> wishes;
    for (const std::int32_t partner : graph.partners[entry.first]) {
      if (std::ranges::count(places, place_of(partner)) > 0) wishes.push_back(place_of(partner));
    }
    wishes.insert(wishes.end(), places.begin(), places.end());
    const auto wish = std::ranges::find_if(wishes, [&](std::int32_t place) {
      return std::ranges::count(entry.second, place, place_of) == 0;
    });
    if (wish == wishes.end()) {
      places.push_back(first_unplaced + static_cast<std::int32_t>(places.size() - lent.size()));
    }
    placed[entry.first] = wish == wishes.end() ? places.back() : *wish;
  }
  rename(draft, place_of);
  return places.size() - lent.size();
}

Block encode(Draft draft, std::span<const Variable> temporaries, Storage& storage) {
  rename(draft, [&](std::int32_t address) {
    return temporaries[static_cast<std::size_t>(address - first_unplaced)].address();
  });
  return encode_lines(draft, storage);
}

}  // namespace wolfev::gen
