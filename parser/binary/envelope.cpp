#include "parser/binary/envelope.hpp"

#include <algorithm>
#include <array>

#include <lz4.h>

#include "parser/binary/byte_writer.hpp"
#include "parser/limits.hpp"

namespace wolfev::binary {
namespace {

constexpr char encoding_placeholder = '?';
constexpr char legacy_encoding = '\x00';
constexpr char utf8_encoding = '\x55';

[[noreturn]] void refuse_unsigned(std::string_view file) {
  constexpr char protection_sign = '\x50';
  if (file.size() > 1 && file[1] == protection_sign) {
    refuse(message("the file is protected by the Pro edition",
                   "プロ版のプロテクトがかかったファイルです"),
           message("turn protection off in the editor and save the game",
                   "エディターでプロテクトを解除して保存し直してください"),
           ByteOffset{1});
  }
  refuse(message("the file lacks the editor's header: it is encrypted, as by editors before 1.20, "
                 "or damaged",
                 "ウディタのヘッダーがありません。暗号化されている（Ver1.20 "
                 "より前の形式など）か、壊れています"),
         message("save it again in a later editor, or restore it from a backup",
                 "新しいエディターで保存し直すか、バックアップから戻してください"),
         ByteOffset{0});
}

bool is_archive(std::string_view file) {
  // "DX" and a small 16-bit version. Pro can give an archive any of several extensions.
  return file.size() >= 4 && file.starts_with("DX") && file[3] == '\0';
}

std::string_view unpack(ByteReader& in) {
  // A block can repeat a byte 255 times for each byte that it takes.
  constexpr std::size_t best_ratio = 255;
  const std::size_t size_offset = in.position();
  const auto size = static_cast<std::uint32_t>(in.integer());
  const std::string_view block = in.take(in.count(1));
  in.expect_end();
  if (size / best_ratio > block.size()) {
    in.fail(message("{} compressed bytes cannot unpack to the stated {}",
                    "{} バイトの圧縮データは、記録された {} バイトには展開できません", block.size(),
                    size),
            size_offset);
  }
  if (size > max_file_size) {
    refuse(message("the file unpacks to more than the limit of {} MiB",
                   "展開後のサイズが上限の {} MiB を超えています", max_file_mebibytes),
           message("restore it from a backup: no real game is this large",
                   "通常のゲームではありえない大きさです。バックアップから戻してください"),
           ByteOffset{size_offset});
  }
  const std::span<char> body = in.storage().allocate<char>(size);
  const int unpacked = LZ4_decompress_safe(block.data(), body.data(),
                                           static_cast<int>(block.size()), static_cast<int>(size));
  if (unpacked != static_cast<int>(size)) {
    in.fail(message("its compressed data does not unpack", "圧縮データを展開できません"),
            in.position() - block.size());
  }
  return {body.data(), body.size()};
}

}  // namespace

bool Signature::agrees_with(std::string_view file) const {
  const auto [expected, found] = std::ranges::mismatch(pattern, file, [](char wanted, char byte) {
    return wanted == encoding_placeholder ? byte == legacy_encoding || byte == utf8_encoding
                                          : byte == wanted;
  });
  return expected == pattern.end() || found == file.end();
}

Encoding Signature::read(ByteReader& in) const {
  if (!agrees_with(in.rest())) {
    refuse_if_encrypted(in.rest(), "");
    refuse_unsigned(in.rest());
  }
  const std::string_view found = in.take(pattern.size());
  return found[pattern.find(encoding_placeholder)] == utf8_encoding ? Encoding::utf8
                                                                    : Encoding::cp932;
}

bool is_data_file(std::string_view file) {
  using namespace std::string_view_literals;
  return Signature{"\0W\0\0OL?FM"sv}.starts(file);
}

void refuse_if_encrypted(std::string_view file, std::string_view lower_case_extension) {
  if (lower_case_extension == ".wolfx" || file.starts_with("WOLFX")) {
    refuse(message("the file is encrypted by the Pro edition",
                   "プロ版の機能で個別に暗号化されたファイルです"),
           message("give the original file instead", "暗号化する前のファイルを指定してください"),
           ByteOffset{0});
  }
  if (lower_case_extension == ".wolf" || is_archive(file)) {
    refuse(
        message("the file is an encrypted release archive", "配布用に暗号化されたアーカイブです"),
        message("give the editor's project folder, not the released game",
                "配布版ではなく、エディターで編集しているゲームのフォルダを指定してください"),
        ByteOffset{0});
  }
}

void refuse_version(std::string_view marker, std::size_t offset) {
  refuse(
      message("the file has the unknown version marker {}",
              "未対応のバージョン（識別子 {}）のファイルです", marker),
      message("wolfev reads the files of editors 1.20 to 3.7; give a text export (Data_AutoTXT) "
              "instead, and report this marker",
              "対応しているのは Ver1.20～3.7 です。代わりにテキスト出力（Data_AutoTXT）を指定し、"
              "この識別子を報告してください"),
      ByteOffset{offset});
}

ByteReader open_body(std::string_view file, const BinaryLayout& layout, Storage& storage) {
  ByteReader in(file, storage, {layout.header.size()});
  if (!layout.compressed) return in;
  return ByteReader(unpack(in), storage, {.unpacked = true});
}

std::string seal_body(std::string_view body, const BinaryLayout& layout) {
  if (!layout.compressed) return std::string(layout.header).append(body);

  const int size = static_cast<int>(body.size());
  const int room = LZ4_compressBound(size);
  std::string block(static_cast<std::size_t>(room), '\0');
  block.resize(
      static_cast<std::size_t>(LZ4_compress_default(body.data(), block.data(), size, room)));
  ByteWriter out;
  out.put(layout.header);
  out.count(body.size());
  out.count(block.size());
  out.put(block);
  return out.bytes();
}

}  // namespace wolfev::binary
