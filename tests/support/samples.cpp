#include "tests/support/samples.hpp"

#include <cstdint>
#include <initializer_list>

#include <lz4.h>

namespace wolfev::test {
namespace {

using namespace std::string_literals;

std::string u8(std::initializer_list<int> values) {
  std::string bytes;
  for (const int value : values) bytes += static_cast<char>(value);
  return bytes;
}

std::string i32(std::initializer_list<std::int64_t> values) {
  std::string bytes;
  for (const std::int64_t value : values) {
    for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(value >> shift);
  }
  return bytes;
}

std::string str(const std::string& text) {
  return i32({std::ssize(text) + 1}) + text + '\0';
}

std::string times(int count, const std::string& bytes) {
  std::string all;
  for (int i = 0; i < count; ++i) all += bytes;
  return all;
}

/// In CP932 its second byte is a backslash.
std::string kanji(bool utf8) {
  return utf8 ? "表" : "\x95\x5C";
}

std::string commands(bool utf8, bool extended) {
  const std::string plain = extended ? u8({0}) : "";
  const std::string folded = extended ? u8({1, 1}) : "";
  const std::string route = u8({3, 3, 3, 0, 3, 2}) + i32({2}) + u8({26, 0, 1, 0}) + u8({21, 2}) +
                            i32({-1, 3}) + u8({1, 0});
  return i32({6}) +                                                                           //
         u8({2}) + i32({179, 3}) + u8({0, 0, 0}) + folded +                                   //
         u8({1}) + i32({101}) + u8({1, 1}) + str(kanji(utf8) + "\r\n\"") + u8({0}) + plain +  //
         u8({2}) + i32({201, -1}) + u8({1, 0, 1}) + route + plain +                           //
         u8({3}) + i32({7777, -2147483648, 9}) + u8({1, 2}) + str("") + str("x") + u8({0}) + plain +
         u8({1}) + i32({498}) + u8({0, 0, 0}) + plain +  //
         u8({1}) + i32({0}) + u8({0, 0, 0}) + plain;
}

std::string common_event(bool utf8, bool extended, bool with_result) {
  return u8({0x8E}) + i32({7}) + u8({0x23}) + i32({2'000'005, 9}) + u8({1, 0}) + str(kanji(utf8)) +
         commands(utf8, extended) + str("") + str("memo") + u8({0x8F}) +  //
         i32({1}) + str("size") + i32({1}) + u8({2}) + i32({1, 1}) + str("big") + i32({1, 1, 5}) +
         i32({1, 8}) + u8({0x90}) + i32({3}) + times(10, str("")) + str("sum") +
         times(89, str("")) + u8({0x91}) + str("") +
         (with_result ? u8({0x92}) + str("total") + i32({10}) + u8({0x92}) : u8({0x91}));
}

}  // namespace

const char* const sample_code =
    "WoditorEvCOMMAND_START\n"
    "[179][1,0]<0>(3)()\n"
    "[101][0,1]<1>()(\"表<\\n><dqrt>\")\n"
    "[201][1,0]<1>(-1)()(2,[26],[21,-1,3])\n"
    "[7777][2,2]<1>(-2147483648,9)(\"\",\"x\")\n"
    "[498][0,0]<0>()()\n"
    "[0][0,0]<0>()()\n"
    "WoditorEvCOMMAND_END\n";

std::string compressed(const std::string& body) {
  const int size = static_cast<int>(body.size());
  std::string block(static_cast<std::size_t>(LZ4_compressBound(size)), '\0');
  block.resize(static_cast<std::size_t>(
      LZ4_compress_default(body.data(), block.data(), size, LZ4_compressBound(size))));
  return i32({size, std::ssize(block)}) + block;
}

std::string common_event_dat(int marker, bool with_result) {
  const bool utf8 = marker != 0x8F;
  const bool modern = marker == 0x93 || marker == 0xCC;
  const int last = modern ? 0x92 : marker == 0xC9 ? 0x90 : marker == 0xCA ? 0x91 : marker;
  const std::string body = i32({1}) + common_event(utf8, modern, with_result) + u8({last});
  return "\0W\0\0OL"s + u8({utf8 ? 0x55 : 0}) + "FC\0"s + u8({marker}) +
         (modern ? compressed(body) : body);
}

std::string common_file() {
  return u8({0x6C, 0x38, 0x0C, 0x03}) + i32({1}) + common_event(false, false, true);
}

std::string map_file(int format, int revision) {
  const bool utf8 = revision != 0x65;
  const bool extended = format == 0x67;
  const std::string page = u8({0x79}) + i32({-1}) + str("door.png") + u8({2, 1, 255, 0}) + u8({2}) +
                           u8({0x21, 0x20, 0x20, 0x20}) + i32({2'000'003}) +
                           times(3, i32({1'000'000})) + i32({6, 0, 0, 0}) + u8({3, 3, 3, 0, 3, 0}) +
                           i32({0}) + commands(utf8, extended) + i32({3}) + u8({0, 1, 2, 0x7A});
  const std::string body = str("") + i32({0, 2, 1, 1}) + (extended ? i32({3, 4}) : "") +
                           times(extended ? 8 : 6, i32({5})) + u8({0x6F, 0x39, 0x30, 0, 0}) +
                           i32({4}) + str("door") + i32({1, 0, 1, 0}) + page + u8({0x70, 0x66});
  return times(10, u8({0})) + "WOLFM\0"s + u8({utf8 ? 0x55 : 0, 0, 0, 0}) + i32({format}) +
         u8({revision}) + (format == 0x64 ? body : compressed(body));
}

std::string database_dat(int marker) {
  const std::string body = i32({1, -2, 0, 2, 1000, 2000, 2}) + i32({15}) + str("heals") +
                           i32({-3}) + str("say \"hi\",\nbye") + u8({marker});
  return "\0W\0\0OL"s + u8({marker == 0xC1 ? 0 : 0x55}) + "FM\0"s + u8({marker}) +
         (marker == 0xC4 ? compressed(body) : body);
}

std::string database_project() {
  return i32({1}) + str("items") + i32({2}) + str("price") + str("text") + i32({2}) + str("herb") +
         str("a,b") + str("") + i32({100}) + times(100, u8({0})) + i32({2}) + str("") + str("") +
         i32({2, 0, 0}) + i32({2, 0, 0}) + i32({2, 5, 0});
}

std::string database_export() {
  return "[DATABASE_TEXT_OUTPUT]\nTYPE_NUM=1\n----\nTYPE_ID=0\nDATANAME_LOAD_TYPE=0\nITEM_NUM=2\n"
         "DATATYPE_0=1000\nDATATYPE_1=2000\nDATA_NUM=2\nTYPENAME=items\nITEMNAME_NUM=2\n"
         "ITEMNAME0=price\nITEMNAME1=text\nDEFAULT_VAL_NUM=2\nDEFAULT_VAL_0=5\nDEFAULT_VAL_1=0\n"
         "<<--CSV_START-->>\n\"price\",\"text\",\n15,\"heals\",<<!--DATANAME--!>>herb,\n"
         "-3,\"say \"\"hi\"\",\nbye\",<<!--DATANAME--!>>a<<COMMA>>b,\n\n<<--CSV_END-->>\n";
}

std::string game_dat() {
  const std::string head =
      "\0W\0\0OL\0FM\0"s + i32({5}) + u8({32, 0, 0, 0, 30}) + i32({1}) + str("title");
  const std::string words = std::string(32, '\1') + u8({0xC0, 3, 0x1C, 2, 220, 0});
  const std::string tail = i32({0, 19}) + words + "opaque" + u8({0xC2});
  return head + i32({std::ssize(head) + 4 + std::ssize(tail) - 1}) + tail;
}

}  // namespace wolfev::test
