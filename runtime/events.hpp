#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "runtime/address.hpp"
#include "runtime/operators.hpp"

namespace wolf {

inline constexpr Number no_event = -1;

enum class Start : std::uint8_t { when_called, automatic, parallel };

struct StartCondition {
  Number variable = 0;
  Comparison comparison = Comparison::equal;
  Number value = 0;
};

/// A common event or a map event's page.
struct Event {
  Number id = 0;
  std::string_view name{};
  /// Which map it is on, or `no_event` for a common event.
  Number map = no_event;
  /// The CSelf that it returns, if any.
  Number result = -1;
  Start start = Start::when_called;
  /// All must hold for it to start, and for a page to be active.
  std::span<const StartCondition> conditions{};

  bool is_common() const { return map == no_event; }

  std::optional<Variable> result_variable() const {
    if (!Variable{Bank::own_self, 0, result}.has_address()) return std::nullopt;
    return Variable{Bank::common_self, id, result};
  }
};

/// An event's place in the `EventList`.
using EventIndex = std::size_t;

/// Every event of a game; the pages of a map event follow one another.
class EventList {
 public:
  void add(const Event& event) {
    if (event.is_common()) {
      commons_[event.id] = all_.size();
      const auto [named, added] = by_name_.emplace(event.name, all_.size());
      if (!added && all_[named->second].id < event.id) named->second = all_.size();
    } else {
      pages_[{event.map, event.id}].push_back(all_.size());
    }
    all_.push_back(event);
  }

  const std::vector<Event>& all() const { return all_; }
  const Event& operator[](EventIndex index) const { return all_[index]; }

  std::optional<EventIndex> common(Number id) const { return find(commons_, id); }
  /// Among equal names, the one with the highest ID.
  std::optional<EventIndex> named(std::string_view name) const { return find(by_name_, name); }

  std::span<const EventIndex> pages(Number map, Number id) const {
    const auto found = pages_.find({map, id});
    if (found == pages_.end()) return {};
    return found->second;
  }

 private:
  static std::optional<EventIndex> find(const auto& index, const auto& key) {
    const auto found = index.find(key);
    if (found == index.end()) return std::nullopt;
    return found->second;
  }

  std::vector<Event> all_;
  std::unordered_map<Number, EventIndex> commons_;
  std::unordered_map<std::string_view, EventIndex> by_name_;
  std::map<std::pair<Number, Number>, std::vector<EventIndex>> pages_;
};

}  // namespace wolf
