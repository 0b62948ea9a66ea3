#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <boost/endian/conversion.hpp>

#include "parser/binary/wire.hpp"

namespace wolfev::binary {

/// The mirror image of `ByteReader`.
class ByteWriter {
 public:
  const std::string& bytes() const { return bytes_; }

  void put(std::string_view raw) { bytes_ += raw; }
  void byte(std::size_t value) { bytes_ += static_cast<char>(value); }
  void count(std::size_t value) { field(static_cast<std::int32_t>(value)); }

  void integers(std::span<const std::int32_t> values) {
    for (const std::int32_t value : values) field(value);
  }

  template <OneByte T>
  void field(T value) {
    bytes_ += static_cast<char>(value);
  }
  void field(std::int32_t value) {
    std::array<unsigned char, int_size> stored{};
    boost::endian::store_little_s32(stored.data(), value);
    bytes_.append(stored.begin(), stored.end());
  }
  void field(std::string_view value) {
    count(value.size() + 1);
    put(value);
    byte(0);
  }
  template <class T>
  void field(const std::vector<T>& items) {
    count(items.size());
    array(items, items.size());
  }
  void fields(const auto&... values) { (field(values), ...); }

  template <class T>
  void size(const std::vector<T>& items, std::size_t /*item_size*/) {
    count(items.size());
  }

  template <class T>
  void array(const std::vector<T>& items, std::size_t length) {
    for (const T& item : items) field(item);
    for (std::size_t i = items.size(); i < length; ++i) field(T{});
  }

  void choice(bool value, std::uint8_t no, std::uint8_t yes) { field(value ? yes : no); }
  void marker(std::same_as<int> auto... values) { (field(static_cast<std::uint8_t>(values)), ...); }

 private:
  std::string bytes_;
};

}  // namespace wolfev::binary
