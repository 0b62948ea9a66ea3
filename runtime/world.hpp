#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "runtime/calculation.hpp"
#include "runtime/events.hpp"
#include "runtime/state.hpp"

namespace wolf {

/// An event that has been started, with all that it has called.
class Thread {
 public:
  virtual ~Thread() = default;
  /// Runs until it waits. Gives the frames to wait, or 0 once it has ended.
  virtual Number resume() = 0;
};

/// Thrown by タイトル画面へ and ゲーム終了.
struct GameEnded {};

/// A game: its state, its events, and a way to run them.
class World : public State {
 public:
  using State::State;
  virtual ~World() = default;

  EventList events;
  /// The map that the hero is on.
  Number map = no_event;
  /// イベントの予約 has one slot.
  std::optional<EventIndex> reserved;
  /// How many events the running thread is inside.
  Number depth = 0;

  virtual std::unique_ptr<Thread> start(EventIndex event) = 0;

  /// Adds to Sys108.
  void count(Number commands) {
    commands_in_frame += commands;
    if (commands_in_frame >= version.commands_per_frame) exceed_command_limit();
  }

  [[noreturn]] void exceed_command_limit() const {
    error("{} commands ran in one frame; a loop may lack a wait or an exit",
          "1 フレーム内の処理が {} 回に達しました。ループにウェイトや出口がない可能性があります",
          version.commands_per_frame);
  }

  void enter_event() {
    constexpr Number deepest = 502;
    if (depth >= deepest) {
      error("calls are nested over 500 levels deep", "イベントの呼び出しが 500 階層を超えました");
    }
    ++depth;
  }

  bool conditions_hold(const Event& event) {
    const Number caller = std::exchange(map_event, event.is_common() ? no_event : event.id);
    const bool hold = std::ranges::all_of(event.conditions, [&](const StartCondition& condition) {
      const Scope scope{event.is_common() ? event.id : no_event};
      const Int left = operand(scope, condition.variable);
      return holds(left, condition.comparison, operand(scope, condition.value));
    });
    map_event = caller;
    return hold;
  }

  /// The last page whose conditions hold.
  std::optional<EventIndex> active_page(Number id) {
    const std::span<const EventIndex> pages = events.pages(map, id);
    for (std::size_t k = pages.size(); k > 0; --k) {
      if (conditions_hold(events[pages[k - 1]])) return pages[k - 1];
    }
    return std::nullopt;
  }

  /// What a call's target number names. Pages count from 1, and 0 is the active one.
  std::optional<EventIndex> find_event(Scope scope, Number target, Number page) {
    if (target >= first_relative_event) {
      if (scope.common_event == no_event) return std::nullopt;
      return events.common(slow::add(scope.common_event, target - calling_event));
    }
    if (target >= first_common_event) return events.common(target - first_common_event);
    if (map == no_event && target >= 0) {
      host.note({"no map is loaded, so calls of map events do nothing",
                 "マップを読み込んでいないため、マップイベントの呼び出しは何もしません"});
    }
    if (page <= 0) return active_page(target);
    const std::span<const EventIndex> pages = events.pages(map, target);
    const auto index = static_cast<std::size_t>(page - 1);
    return index < pages.size() ? std::optional(pages[index]) : std::nullopt;
  }

  void reserve(std::optional<EventIndex> event) {
    if (event) reserved = event;
  }

  /// The CSelf that receives a call's nth number or string, if the callee has one.
  std::optional<Variable> parameter(EventIndex callee, Number position, bool is_string) const {
    const Variable self{Bank::common_self, events[callee].id,
                        position + (is_string ? first_string_self : 0)};
    if (!events[callee].is_common() || self.is_string() != is_string) return std::nullopt;
    return self;
  }

  void pass(EventIndex callee, Number position, Number value) {
    if (const auto self = parameter(callee, position, false)) numbers[*self] = value;
  }

  void pass_text(EventIndex callee, Number position, std::string text) {
    if (const auto self = parameter(callee, position, true)) texts[*self] = std::move(text);
  }

  /// A number for a string variable is dropped, but a string for a number variable is an error.
  void store_result(Scope scope, Number address, EventIndex callee) {
    const std::optional<Variable> result = events[callee].result_variable();
    if (!result) return;
    if (!result->is_string()) {
      if (!is_text(address)) set(scope, address, numbers[*result]);
    } else if (is_text(address)) {
      set_text(scope, address, texts[*result]);
    } else {
      error("the event returns a string, but its result is stored in a number variable",
            "文字列の返り値を、数値の変数に代入しています");
    }
  }

  /// 文章の表示. `@n` alone on the first line picks the face, Sys0.
  void show_message(std::string_view text) {
    const std::string first = first_line(text);
    if (first.size() > 1 && first[0] == '@' &&
        first.find_first_not_of("0123456789", 1) == std::string::npos) {
      numbers[{Bank::system, 0, 0}] = leading_number(text.substr(1), version);
    }
    host.show_message(text);
  }
};

}  // namespace wolf
