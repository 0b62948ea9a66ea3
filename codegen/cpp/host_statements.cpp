#include "analyzer/host_calls.hpp"
#include "codegen/cpp/enumerators.hpp"
#include "codegen/cpp/statements.hpp"
#include "codegen/cpp/syntax.hpp"
#include "model/views/choices.hpp"
#include "model/views/files.hpp"

namespace wolfev::cpp {
namespace {

template <class Record>
void write_record(Body& out, std::string_view function, const HostCall<Record>& call,
                  std::vector<std::string> members, std::string_view text_member) {
  if (call.text) members.push_back(fmt::format(".{} = {}", text_member, out.text(*call.text).text));
  for (const auto& argument : call.numbers) {
    members.push_back(fmt::format(".{} = {}", argument.name, out.number(argument.value).text));
  }
  out.write("host.{}({{{}}});", function, joined(members));
}

void write_key_input(Body& out, const KeyInput& view) {
  const wolf::KeyRequest request = key_request(view);
  std::vector<std::string> codes;
  codes.reserve(request.codes.size());
  for (const std::int32_t code : request.codes) codes.push_back(number_literal(code));
  if (view.only_key) codes = {out.number(*view.only_key).text};
  const std::string read = fmt::format("host.read_key({{{}, {{{}}}, {}}})", spelled(request.device),
                                       joined(codes), request.waits);
  const Place target = out.place({view.target});
  if (!request.waits) {
    out.store(target, {read});
    return;
  }
  out.add("for (Number key = 0; key == 0;) {");
  out.write("key = {};", read);
  out.store(target, {"key"});
  out.wait("1");
  if (out.program.counts_commands) out.add("if (key == 0) count(1);");
  out.add("}");
}

void write_download(Body& out, const Download& view) {
  const std::string reply = fmt::format("host.download({}, {})", out.literal(view.url).text,
                                        out.literal(view.file.value_or("")).text);
  view.reply ? out.store_text(out.place({*view.reply}), {reply}) : out.write("{};", reply);
  if (view.waits) out.wait("1");
}

void write_unmodelled(Body& out, const Command& command) {
  const UnmodelledCall call = unmodelled_call(command, out.program.fast_path);
  out.write("{};", request(out, command).text);
  if (call.emptied) out.store_text(out.place({*call.emptied}), {string_literal("")});
  if (call.takes_a_frame) out.wait("1");
}

}  // namespace

Expression request(Body& out, const Command& command) {
  out.program.need_world();
  const UnmodelledCall call = unmodelled_call(command, out.program.fast_path);
  std::vector<std::string> numbers;
  numbers.reserve(call.numbers.size());
  for (const Operand& number : call.numbers) numbers.push_back(out.number(number).text);
  std::vector<std::string> texts;
  for (const std::string_view text : command.strings()) {
    texts.push_back(string_literal(decode(text, out.script.file->encoding)));
  }
  return {fmt::format("host.perform({{{{{}, {}}}, {{{}}}{}}})", string_literal(call.name.english),
                      string_literal(call.name.japanese), joined(numbers),
                      texts.empty() ? "" : fmt::format(", {{{}}}", joined(texts)))};
}

Expression choice(Body& out, const Command& command) {
  out.program.need_world();
  const Choices view = Choices::of(command);
  std::vector<std::string> texts;
  for (const std::string_view text : view.texts) texts.push_back(out.literal(text).text);
  return {fmt::format("host.choose({{{}}}, {})", joined(texts), view.cancel)};
}

void write_host_command(Body& out, const Command& command) {
  out.program.need_world();
  if (!is_modelled(command, out.program.project.engine)) {
    write_unmodelled(out, command);
    return;
  }
  switch (command.code()) {
    case Code::show_message:
      out.write("show_message({});", out.literal(command.string_at(0)).text);
      out.wait("1");
      break;
    case Code::debug_text:
      out.write("if (host.takes_debug_text()) host.show_debug_text({});",
                out.literal(command.string_at(0)).text);
      break;
    case Code::picture: {
      const HostCall call = picture_call(command);
      write_record(out, "change_picture", call, {".action = " + spelled(call.fixed.action)},
                   "content");
      break;
    }
    case Code::sound: {
      const HostCall call = sound_call(command);
      write_record(
          out, "play_sound", call,
          {".action = " + spelled(call.fixed.action), ".kind = " + spelled(call.fixed.kind)},
          "file");
      break;
    }
    case Code::key_input: write_key_input(out, KeyInput::of(command)); break;
    case Code::download: write_download(out, Download::of(command)); break;
    default: out.add("throw GameEnded();");
  }
}

}  // namespace wolfev::cpp
