#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/arithmetic.hpp"

namespace wolf {

struct Field {
  std::string_view name{};
  bool is_text = false;
  Number initial = 0;
};

/// A database type as the editor saved it. Values go record by record, each kind in its own list.
struct TableData {
  std::string_view name{};
  std::span<const Field> fields{};
  std::span<const std::string_view> record_names{};
  std::span<const Number> numbers{};
  std::span<const std::string_view> texts{};
  bool named_by_first_text = false;
};

/// One database type (タイプ). Its data must outlive it; positions must be in range.
class Table {
 public:
  struct Text {
    std::string value{};
    /// Typed into the editor, so its special codes are expanded on each reading.
    bool from_editor = false;
  };

  explicit Table(const TableData& data)
      : data_(data),
        records_(data.record_names.size()),
        numbers_(data.numbers.begin(), data.numbers.end()) {
    for (const Field& field : data.fields) {
      slots_.push_back(field.is_text ? texts_per_record_++ : defaults_.size());
      if (!field.is_text) defaults_.emplace_back(field.initial);
    }
    for (const std::string_view text : data.texts) texts_.push_back({std::string(text), true});
    for (std::size_t record = 0; record < records_; ++record) {
      records_by_name_.emplace(data.record_names[record], record);
    }
  }

  const TableData& data() const { return data_; }
  std::size_t records() const { return records_; }
  std::size_t fields() const { return slots_.size(); }
  /// Whether it has ever had more records than at the start.
  bool has_grown() const { return most_records_ > data_.record_names.size(); }
  std::size_t most_records() const { return most_records_; }

  Int& number(std::size_t record, std::size_t field) {
    return numbers_[record * defaults_.size() + slots_[field]];
  }
  Text& text(std::size_t record, std::size_t field) {
    return texts_[record * texts_per_record_ + slots_[field]];
  }
  const std::vector<Text>& texts() const { return texts_; }

  /// New records hold the fields' defaults.
  void grow_to(std::size_t count) {
    for (; records_ < count; ++records_) {
      numbers_.insert(numbers_.end(), defaults_.begin(), defaults_.end());
    }
    texts_.resize(records_ * texts_per_record_);
    most_records_ = std::max(most_records_, records_);
  }

  void reset(std::size_t record) {
    std::ranges::copy(defaults_, numbers_.data() + record * defaults_.size());
    std::fill_n(texts_.data() + record * texts_per_record_, texts_per_record_, Text());
  }

  void reset() {
    numbers_.clear();
    texts_.clear();
    records_ = 0;
    grow_to(data_.record_names.size());
  }

  /// A `live` name is the first text as it is now, not as it was at the start.
  std::string_view record_name(std::size_t record, bool live) const {
    if (live && texts_per_record_ > 0) {
      return record < records_ ? std::string_view(texts_[record * texts_per_record_].value) : "";
    }
    return record < data_.record_names.size() ? data_.record_names[record] : "";
  }

  /// The lowest with that name.
  std::optional<std::size_t> find_record(std::string_view name, bool live) const {
    for (std::size_t record = 0; live && record < records_; ++record) {
      if (record_name(record, live) == name) return record;
    }
    const auto found = records_by_name_.find(name);
    if (live || found == records_by_name_.end()) return std::nullopt;
    return found->second;
  }

  std::optional<std::size_t> find_field(std::string_view name) const {
    const auto found = std::ranges::find(data_.fields, name, &Field::name);
    if (found == data_.fields.end()) return std::nullopt;
    return static_cast<std::size_t>(found - data_.fields.begin());
  }

 private:
  TableData data_;
  std::size_t records_;
  std::size_t most_records_ = records_;
  /// For each field, its place among a record's numbers or texts.
  std::vector<std::size_t> slots_;
  std::vector<Int> defaults_;
  std::size_t texts_per_record_ = 0;
  std::vector<Int> numbers_;
  std::vector<Text> texts_;
  std::map<std::string_view, std::size_t> records_by_name_;
};

}  // namespace wolf
