#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "runtime/arithmetic.hpp"
#include "runtime/host.hpp"
#include "runtime/picture_items.hpp"

namespace wolf {

/// A value on its way to another. The engine rounds toward the end.
struct Motion {
  Number start = 0;
  Number end = 0;

  constexpr Number after(std::int64_t elapsed, Number frames) const {
    if (elapsed >= frames) return end;
    return static_cast<Number>(end - (std::int64_t{end} - start) * (frames - elapsed) / frames);
  }
};

/// The state of every picture, as events can read it back. Nothing is drawn.
class Pictures : public PictureItems {
 public:
  struct Picture {
    PictureCommand::Action source = PictureCommand::Action::show_file;
    std::string content{};
    std::array<Motion, item_count> values{};
    std::int64_t started = 0;
    Number frames = 0;
    bool has_corners = false;
    bool is_fading_out = false;
  };

  const std::map<Number, Picture>& all() const { return pictures_; }

  void change(const PictureCommand& command) {
    const Number last = command.last == PictureCommand::same ? command.number : command.last;
    if (command.action == Action::drop_delayed) {
      std::erase_if(delayed_, [&](const auto& entry) {
        return entry.second.number >= command.number && entry.second.number <= last;
      });
    } else if (command.action <= Action::show_window) {
      for (std::int64_t number = command.number; number <= last; ++number) {
        reserve(static_cast<Number>(number), command.content);
        schedule(command, static_cast<Number>(number));
      }
    } else {
      auto next = pictures_.lower_bound(command.number);
      while (next != pictures_.end() && next->first <= last) schedule(command, next++->first);
    }
  }

  void advance_frame() {
    ++frame_;
    while (!delayed_.empty() && delayed_.begin()->first <= frame_) {
      apply(delayed_.extract(delayed_.begin()).mapped());
    }
  }

  /// Nothing where it depends on an image file or a font.
  std::optional<Number> item(Number number, Number asked) {
    const auto which = static_cast<std::size_t>(asked);
    const Picture* picture = find(number);
    if (which == in_use) return picture != nullptr ? 1 : 0;
    if (picture == nullptr) return -1;
    const auto now = [&](std::size_t index) {
      return picture->values[index].after(frame_ - picture->started, picture->frames);
    };
    switch (which) {
      case width:
      case height:
        if (picture->source != Action::show_window) return std::nullopt;
        return slow::clamped(std::int64_t{now(which)} *
                             now(which == width ? width_zoom : height_zoom) / 100);
      case zoom: return now(width_zoom);
      case under_mouse: return 0;
      case text_finished: return picture->source == Action::show_text ? 1 : -1;
      default: break;
    }
    if (which >= item_count) return std::nullopt;
    if (which < top_left_x) return now(which);
    if (!picture->has_corners) return -1;
    return now(which <= top_left_y ? which - top_left_x : which);
  }

 private:
  using Action = PictureCommand::Action;

  /// A picture that has faded out is forgotten when it is next looked for.
  Picture* find(Number number) {
    const auto found = pictures_.find(number);
    if (found == pictures_.end()) return nullptr;
    Picture& picture = found->second;
    if (!picture.is_fading_out || frame_ - picture.started < picture.frames) return &picture;
    pictures_.erase(found);
    return nullptr;
  }

  /// A number is in use from the moment that a show is issued, even a delayed one.
  void reserve(Number number, const std::string& content) {
    constexpr std::size_t most_bytes = std::size_t{256} << 20U;
    const std::size_t each = sizeof(Picture) + sizeof(PictureCommand) + content.size();
    if ((pictures_.size() + delayed_.size()) * each > most_bytes) {
      give_up("there are too many pictures", "ピクチャが多すぎます");
    }
    if (find(number) == nullptr) pictures_[number];
  }

  void schedule(PictureCommand command, Number number) {
    command.number = number;
    if (command.delay <= 0) {
      apply(command);
    } else if (find(number) != nullptr) {
      reserve(number, command.content);
      delayed_.emplace(frame_ + command.delay, std::move(command));
    }
  }

  void apply(const PictureCommand& command) {
    const bool shows = command.action <= Action::show_window;
    if (shows) reserve(command.number, command.content);
    Picture* picture = find(command.number);
    if (picture == nullptr) return;
    const bool is_new = picture->values[in_use].end == 0;
    for (Motion& value : picture->values) {
      value.start = value.end = value.after(frame_ - picture->started, picture->frames);
    }
    picture->started = frame_;
    picture->frames = command.frames;
    picture->is_fading_out = command.action == Action::erase;
    if (picture->is_fading_out) {
      picture->values[opacity].end = 0;
      find(command.number);
      return;
    }
    if (is_new) {
      for (const Item whole : {width_zoom, height_zoom}) picture->values[whole].end = 100;
      picture->values[opacity].end = 255;
      picture->values[pattern].end = picture->values[in_use].end = 1;
    }
    aim(*picture, command, shows);
    if (!is_new) return;
    for (Motion& value : picture->values) value.start = value.end;
    picture->values[opacity].start = 0;
  }

  static void aim(Picture& picture, const PictureCommand& to, bool shows) {
    const auto set = [&](Item which, Number value) {
      if (value != PictureCommand::same) picture.values[which].end = value;
    };
    const auto place = [&](Item which, Number value) {
      picture.values[which].end = Int(to.relative != 0 ? picture.values[which].end : 0) + value;
    };
    if (shows) {
      picture.source = to.action;
      picture.content = to.content;
      set(width, to.width);
      set(height, to.height);
    }
    place(x, to.x);
    place(y, to.y);
    set(pattern, to.pattern);
    picture.values[pattern].start = picture.values[pattern].end;
    set(opacity, to.opacity);
    set(rotation, to.angle);
    set(width_zoom, to.width_zoom);
    set(height_zoom, to.height_zoom);
    picture.has_corners = to.top_right_x != PictureCommand::same;
    if (!picture.has_corners) return;
    place(top_right_x, to.top_right_x);
    place(top_right_y, to.top_right_y);
    place(bottom_left_x, to.bottom_left_x);
    place(bottom_left_y, to.bottom_left_y);
    place(bottom_right_x, to.bottom_right_x);
    place(bottom_right_y, to.bottom_right_y);
  }

  std::map<Number, Picture> pictures_;
  /// By the frame that each is due in.
  std::multimap<std::int64_t, PictureCommand> delayed_;
  std::int64_t frame_ = 0;
};

}  // namespace wolf
