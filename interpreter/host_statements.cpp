#include <utility>
#include <vector>

#include "analyzer/host_calls.hpp"
#include "interpreter/lowering.hpp"
#include "model/views/choices.hpp"
#include "model/views/files.hpp"

namespace wolfev {
namespace {

/// Gives a function that fills the record in.
template <class Record>
auto lower_record(const Lowering& in, const HostCall<Record>& call, std::string Record::* text) {
  std::vector<std::pair<std::int32_t Record::*, NumberSource>> numbers;
  numbers.reserve(call.numbers.size());
  for (const auto& argument : call.numbers) {
    numbers.emplace_back(argument.member, in.number(argument.value));
  }
  return [&game = in.game, fixed = call.fixed, text, numbers = std::move(numbers),
          source = call.text ? std::optional(in.text(*call.text)) : std::nullopt] {
    Record record = fixed;
    if (source) record.*text = source->read(game);
    game.stored((record.*text).size());
    for (const auto& [member, number] : numbers) record.*member = number.read(game);
    return record;
  };
}

Action lower_picture(const Lowering& in, const Command& command) {
  return [&game = in.game,
          fill = lower_record(in, picture_call(command), &wolf::PictureCommand::content)] {
    game.host.change_picture(fill());
    return Yield();
  };
}

Action lower_key_input(const Lowering& in, const KeyInput& view) {
  return
      [&game = in.game, scope = in.routine.scope, target = view.target, fixed = key_request(view),
       only = view.only_key ? std::optional(in.number(*view.only_key)) : std::nullopt] {
        wolf::KeyRequest request = fixed;
        if (only) request.codes = {only->read(game)};
        const std::int32_t key = game.host.read_key(request);
        game.set(scope, target, key);
        return Yield{request.waits ? 1 : 0, key == 0};
      };
}

Action lower_download(const Lowering& in, const Download& view) {
  return [&game = in.game, url = in.literal(view.url), file = in.literal(view.file.value_or("")),
          reply = view.reply, waits = view.waits] {
    const std::string address = url.read(game);
    std::string text = game.host.download(address, file.read(game));
    if (reply) game.set_text(url.scope, *reply, std::move(text));
    return Yield{waits ? 1 : 0};
  };
}

Action lower_unmodelled(const Lowering& in, const Command& command) {
  const UnmodelledCall call = unmodelled_call(command, in.game.fast_path());
  return [&game = in.game, scope = in.routine.scope, perform = lower_request(in, command),
          emptied = call.emptied, frames = call.takes_a_frame ? 1 : 0] {
    perform();
    if (emptied) game.set_text(scope, *emptied, "");
    return Yield{frames};
  };
}

}  // namespace

std::function<std::int32_t()> lower_request(const Lowering& in, const Command& command) {
  UnmodelledCall call = unmodelled_call(command, in.game.fast_path());
  wolf::Request fixed{std::move(call.name)};
  for (const std::string_view text : command.strings()) {
    fixed.texts.push_back(decode(text, in.script.file->encoding));
  }
  std::vector<NumberSource> numbers;
  numbers.reserve(call.numbers.size());
  for (const Operand& number : call.numbers) numbers.push_back(in.number(number));
  const ScriptLine place{in.script,
                         static_cast<Line>(&command - in.script.script->commands.data())};
  return
      [&game = in.game, place, request = std::move(fixed), numbers = std::move(numbers)]() mutable {
        game.performer = place;
        request.numbers.clear();
        for (const NumberSource& number : numbers) request.numbers.push_back(number.read(game));
        return game.host.perform(request);
      };
}

Action lower_host_command(const Lowering& in, const Command& command) {
  Interpreter& game = in.game;
  if (!is_modelled(command, in.engine())) return lower_unmodelled(in, command);
  switch (command.code()) {
    case Code::show_message:
    case Code::debug_text:
      return [&game, source = in.literal(command.string_at(0)),
              is_message = command.code() == Code::show_message] {
        if (!is_message && !game.host.takes_debug_text()) return Yield();
        const std::string text = source.read(game);
        game.stored(text.size());
        is_message ? game.show_message(text) : game.host.show_debug_text(text);
        return Yield{is_message ? 1 : 0};
      };
    case Code::picture: return lower_picture(in, command);
    case Code::sound:
      return [&game, fill = lower_record(in, sound_call(command), &wolf::SoundCommand::file)] {
        game.host.play_sound(fill());
        return Yield();
      };
    case Code::key_input: return lower_key_input(in, KeyInput::of(command));
    case Code::download: return lower_download(in, Download::of(command));
    default: return []() -> Yield { throw wolf::GameEnded(); };
  }
}

Selection lower_choices(const Lowering& in, const Command& command) {
  const Choices view = Choices::of(command);
  std::vector<TextSource> sources;
  for (const std::string_view text : view.texts) sources.push_back(in.literal(text));
  return [&game = in.game, sources = std::move(sources), cancel = view.cancel] {
    std::vector<std::string> texts;
    texts.reserve(sources.size());
    for (const TextSource& source : sources) texts.push_back(source.read(game));
    return game.host.choose(texts, cancel);
  };
}

}  // namespace wolfev
