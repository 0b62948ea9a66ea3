#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "model/code.hpp"
#include "model/route.hpp"

namespace wolfev {

/// What few commands carry beside their arguments.
struct Attachments {
  std::optional<Route> route;
  /// The editor's own state from 3.50, such as whether the block is folded.
  std::string_view extension;

  bool operator==(const Attachments&) const = default;
};

/// One line of an event: a plain record that points into a `Storage` or the file's own bytes.
/// Strings stay in the file's encoding. The typed views in `model/views/` give arguments meaning.
class Command {
 public:
  // What the binary formats can store.
  static constexpr std::size_t max_ints = 254;
  static constexpr std::size_t max_strings = 255;
  static constexpr int max_indent = 255;

  Command(Code code, int indent, std::span<const std::int32_t> ints = {},
          std::span<const std::string_view> strings = {}, const Attachments* attachments = nullptr)
      : ints_(ints.data()),
        strings_(strings.data()),
        attachments_(attachments),
        code_(code),
        role_(role_of(code)),
        indent_(static_cast<std::uint8_t>(indent)),
        int_count_(static_cast<std::uint8_t>(ints.size())),
        string_count_(static_cast<std::uint8_t>(strings.size())) {
    assert(indent >= 0 && indent <= max_indent);
    assert(ints.size() <= max_ints && strings.size() <= max_strings);
  }

  Code code() const { return code_; }
  Role role() const { return role_; }
  int indent() const { return indent_; }
  std::span<const std::int32_t> ints() const { return {ints_, int_count_}; }
  std::span<const std::string_view> strings() const { return {strings_, string_count_}; }

  /// Argument lists stop after the last one needed, so reading past the end is no fault.
  std::int32_t int_at(std::size_t index, std::int32_t absent = 0) const {
    return index < int_count_ ? ints_[index] : absent;
  }
  std::string_view string_at(std::size_t index) const {
    return index < string_count_ ? strings_[index] : std::string_view();
  }

  Command at_indent(int indent) const { return {code_, indent, ints(), strings(), attachments_}; }
  /// The same command with other arguments, which must outlast it.
  Command with(std::span<const std::int32_t> ints) const {
    return {code_, indent_, ints, strings(), attachments_};
  }

  const Route* route() const {
    return attachments_ != nullptr && attachments_->route ? &*attachments_->route : nullptr;
  }
  std::string_view extension() const {
    return attachments_ != nullptr ? attachments_->extension : std::string_view();
  }

  friend bool operator==(const Command& left, const Command& right) {
    return left.code_ == right.code_ && left.indent_ == right.indent_ &&
           std::ranges::equal(left.ints(), right.ints()) &&
           std::ranges::equal(left.strings(), right.strings()) &&
           left.attachments() == right.attachments();
  }

 private:
  Attachments attachments() const {
    return attachments_ != nullptr ? *attachments_ : Attachments();
  }

  const std::int32_t* ints_;
  const std::string_view* strings_;
  const Attachments* attachments_;
  Code code_;
  Role role_;
  std::uint8_t indent_;
  std::uint8_t int_count_;
  std::uint8_t string_count_;
};

}  // namespace wolfev
