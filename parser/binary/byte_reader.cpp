#include "parser/binary/byte_reader.hpp"

namespace wolfev::binary {

void ByteReader::fail(const Message& cause, std::size_t offset) const {
  refuse(message("the file is damaged or cut short: {}",
                 "ファイルが壊れているか、途中で切れています: {}", cause),
         message("copy or save it again, or restore it from a backup",
                 "コピーか保存をやり直すか、バックアップから戻してください"),
         ByteOffset{offset, unpacked_});
}

void ByteReader::expect_end() const {
  if (remaining() == 0) return;
  fail(message("{} more bytes follow the end of its data",
               "データの終わりの後に {} バイト残っています", remaining()),
       position_);
}

void ByteReader::fail_cut_short() const {
  fail(message("it ends in the middle of its data", "データの途中で終わっています"), bytes_.size());
}

void ByteReader::fail_unterminated() const {
  fail(message("a string lacks its closing zero byte", "文字列の終端がありません"), position_ - 1);
}

void ByteReader::fail_count(std::int32_t count) const {
  fail(message("a count of {} does not fit in the {} bytes that remain",
               "個数 {} が、残りの {} バイトに収まりません", count, remaining()),
       position_ - int_size);
}

void ByteReader::fail_marker(std::uint8_t expected, std::uint8_t found) const {
  fail(message("expected the byte {:02X} but found {:02X}",
               "{:02X} があるはずの位置に {:02X} があります", expected, found),
       position_ - 1);
}

}  // namespace wolfev::binary
