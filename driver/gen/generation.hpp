#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "codegen/generators/recipe.hpp"
#include "driver/gen/gen.hpp"
#include "model/project.hpp"

namespace wolfev {

/// What a generator needs to be told.
struct GenInput {
  std::string_view option;
  const Typed& typed;
  /// As an argument of a common event.
  Phrase name;
  /// For a constant.
  std::int32_t least;
  std::int32_t most;
  /// What the editor's call dialog lists for 0, 1, 2 and so on.
  std::vector<Message> choices{};
};

/// One run of a generator, from the options that both have to the output. A common event or a C++
/// function takes as arguments whatever is not given as a constant. Everything throws `Refusal`.
class Generation {
 public:
  Generation(const GenOptions& options, const Style& style);

  bool makes_function() const {
    return options_.form == GenForm::common || options_.emit == GenLanguage::cpp;
  }
  /// The one that was asked for, or else the game's.
  std::optional<Engine> engine() const;

  gen::Expression read(const GenInput& input);
  /// The first of `count` variables in a row that the code may write.
  Variable writable(std::string_view option, const Typed& typed, std::int32_t count = 1) const;
  Variable out(std::int32_t count = 1);
  void warn(Message problem, Message advice = {});
  /// Warns if the option was given.
  void ignore(std::string_view option, bool is_given, const Phrase& because);

  /// A project of the one common event.
  Project event_for(const gen::Recipe& recipe, const Message& name);
  Outcome finish(const gen::Recipe& recipe, const Message& name);
  Outcome finish(std::string table);

 private:
  std::vector<Command> lines_of(const gen::Recipe& recipe, Storage& storage);
  std::vector<Variable> temporaries_for(const gen::Recipe& recipe, std::size_t count) const;
  void require_usable(const gen::Recipe& recipe, const std::vector<Variable>& temporaries);
  std::string_view keep(const Message& text, Storage& storage) const;
  std::string bytes_for(const gen::Recipe& recipe, const Message& name);

  const GenOptions& options_;
  Style style_;
  std::optional<Project> game_;
  std::optional<ScriptRef> host_;
  std::vector<std::pair<Phrase, std::vector<Message>>> parameters_;
  Outcome outcome_;
};

}  // namespace wolfev
