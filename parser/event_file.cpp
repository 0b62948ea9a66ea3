#include "parser/event_file.hpp"

#include "parser/binary/common_events.hpp"
#include "parser/binary/envelope.hpp"
#include "parser/binary/map.hpp"
#include "parser/text/event_code.hpp"
#include "parser/text/event_export.hpp"
#include "parser/text/export_reader.hpp"

namespace wolfev {
namespace {

[[noreturn]] void refuse_eventless() {
  refuse(message("this is one of the editor's files, but not one that holds events",
                 "ウディタのファイルですが、イベントは含まれていません"),
         message("give the game's folder, CommonEvent.dat, or a .mps or .common file",
                 "ゲームのフォルダ、CommonEvent.dat、.mps、.common のいずれかを指定してください"));
}

EventFile read_text(std::string_view text, Storage& storage) {
  const std::optional<text::ExportKind> kind = text::export_kind(text);
  if (!kind) return text::read_event_code(text, storage);
  switch (*kind) {
    case text::ExportKind::common_events: return text::read_common_event_export(text, storage);
    case text::ExportKind::map:
    case text::ExportKind::map_events: return text::read_map_export(text, storage);
    default: refuse_eventless();
  }
}

}  // namespace

EventFile read_event_file(const EventBytes& input, Storage& storage) {
  const auto [bytes, extension, text_encoding] = input;
  if (binary::is_common_event_dat(bytes)) return binary::read_common_event_dat(bytes, storage);
  if (binary::is_map(bytes)) return binary::read_map(bytes, storage);
  if (binary::is_common_export(bytes)) return binary::read_common_export(bytes, storage);

  binary::refuse_if_encrypted(bytes, extension);
  if (binary::is_data_file(bytes) || extension == ".project") refuse_eventless();
  // These readers say what is wrong with a file that has their extension but not their header.
  if (extension == ".dat") return binary::read_common_event_dat(bytes, storage);
  if (extension == ".mps") return binary::read_map(bytes, storage);
  if (extension == ".common") return binary::read_common_export(bytes, storage);
  return read_text(to_utf8(bytes, text_encoding, storage), storage);
}

std::string write_event_file(const EventFile& file) {
  switch (file.format) {
    case EventFormat::common_event_dat:
    case EventFormat::common_export: return binary::write_common_events(file);
    case EventFormat::map: return binary::write_map(file);
    case EventFormat::text_export:
    case EventFormat::event_code: break;
  }
  return text::write_text_file(file);
}

std::string_view to_utf8(std::string_view bytes, Encoding encoding, Storage& storage) {
  if (encoding == Encoding::utf8) return bytes;
  const Decoded decoded = decode_valid_prefix(bytes, encoding);
  const std::string_view text = storage.keep_text(decoded.text);
  if (decoded.bytes_read < bytes.size()) {
    text::LineReader(text).fail(
        message("the text is not {}", "文字コードが {} ではありません", name_of(encoding)),
        message("check --encoding: it takes UTF-8 (the default), CP932 and UTF-16",
                "--encoding の指定を確認してください。UTF-8（既定）、CP932、UTF-16 が使えます"),
        text.data() + text.size());
  }
  return text;
}

}  // namespace wolfev
