#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

#include <boost/endian/conversion.hpp>

#include "model/diagnostic.hpp"
#include "model/storage.hpp"
#include "parser/binary/wire.hpp"

namespace wolfev::binary {

/// Reads the formats' primitives with every length checked. `ByteWriter` has the same members, so
/// that one function describes a layout for both directions.
class ByteReader {
 public:
  ByteReader(std::string_view bytes, Storage& storage, ByteOffset start = {})
      : bytes_(bytes), storage_(storage), position_(start.offset), unpacked_(start.unpacked) {}

  Storage& storage() { return storage_; }
  std::size_t position() const { return position_; }
  std::string_view rest() const { return bytes_.substr(position_); }

  std::string_view take(std::size_t size) {
    if (size > remaining()) fail_cut_short();
    position_ += size;
    return {bytes_.data() + position_ - size, size};
  }

  std::uint8_t byte() { return static_cast<std::uint8_t>(take(1).front()); }
  std::int32_t integer() { return load(take(int_size).data()); }

  std::string_view string() {
    const std::string_view stored = take(count(1));
    if (stored.empty() || stored.back() != '\0') fail_unterminated();
    return {stored.data(), stored.size() - 1};
  }

  std::span<const std::int32_t> integers(std::size_t length) {
    const char* source = take(length * int_size).data();
    const std::span<std::int32_t> values = storage_.allocate<std::int32_t>(length);
    for (std::size_t i = 0; i < length; ++i) values[i] = load(source + i * int_size);
    return values;
  }

  /// A count of items that each take at least `item_size` bytes, checked before anything is
  /// allocated for them.
  std::size_t count(std::size_t item_size) {
    const std::int32_t stored = integer();
    const auto size = static_cast<std::uint64_t>(stored);
    if (stored < 0 || size * item_size > remaining()) fail_count(stored);
    return static_cast<std::size_t>(size);
  }

  template <OneByte T>
  void field(T& value) {
    value = static_cast<T>(byte());
  }
  void field(std::int32_t& value) { value = integer(); }
  void field(std::string_view& value) { value = string(); }
  template <class T>
  void field(std::vector<T>& items) {
    size(items, least_size<T>);
    for (T& item : items) field(item);
  }
  void fields(auto&... values) { (field(values), ...); }

  /// A list's count alone.
  template <class T>
  void size(std::vector<T>& items, std::size_t item_size) {
    items.resize(count(item_size));
  }

  /// A list with no count in front.
  template <class T>
  void array(std::vector<T>& items, std::size_t length) {
    items.resize(length);
    for (T& item : items) field(item);
  }

  /// A byte that says yes or no.
  void choice(bool& value, std::uint8_t no, std::uint8_t yes) {
    const std::uint8_t found = byte();
    if (found != no && found != yes) fail_marker(yes, found);
    value = found == yes;
  }

  void marker(std::same_as<int> auto... expected) {
    (expect(static_cast<std::uint8_t>(expected)), ...);
  }

  void expect_end() const;
  [[noreturn]] void fail(const Message& cause, std::size_t offset) const;

 private:
  static std::int32_t load(const char* bytes) {
    return boost::endian::load_little_s32(reinterpret_cast<const unsigned char*>(bytes));
  }

  std::size_t remaining() const { return bytes_.size() - position_; }
  void expect(std::uint8_t expected) {
    if (const std::uint8_t found = byte(); found != expected) fail_marker(expected, found);
  }

  [[noreturn]] void fail_cut_short() const;
  [[noreturn]] void fail_unterminated() const;
  [[noreturn]] void fail_count(std::int32_t count) const;
  [[noreturn]] void fail_marker(std::uint8_t expected, std::uint8_t found) const;

  std::string_view bytes_;
  Storage& storage_;
  std::size_t position_;
  bool unpacked_;
};

}  // namespace wolfev::binary
