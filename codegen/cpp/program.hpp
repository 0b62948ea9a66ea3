#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/project_facts.hpp"
#include "codegen/cpp/convert.hpp"

namespace wolfev::cpp {

/// An event as a member function of the converted game.
struct Function {
  wolf::EventIndex event = 0;
  std::string name;
  bool is_coroutine = false;
  /// The self variables that an overload takes as parameters. None if it has no such overload.
  std::vector<Variable> parameters;

  std::string body;
  bool uses_self = false;
  bool uses_scope = false;
  bool uses_flow = false;
  bool shares_label_search = false;
};

/// What the functions of one converted game share. Converting them adds what they turn out to need.
class Program {
 public:
  Program(const ProjectFacts& its_facts, const Conversion& what);

  const ProjectFacts& facts;
  const Project& project = facts.project();
  const GameData& data = facts.game();
  const FastPath& fast_path = facts.fast_path();

  /// In the order of the game's events.
  std::map<wolf::EventIndex, Function> functions;
  /// Sys108 is kept, and with it the limit on commands in a frame.
  bool counts_commands = false;
  bool is_recursive = false;
  /// Sys150 may turn special codes off, so they cannot be split up beforehand.
  bool may_disable_codes = false;

  /// The runtime's headers, by name.
  std::set<std::string_view> headers{"arithmetic"};
  bool uses_databases = false;
  /// It needs a `wolf::World`: addresses, databases, a host or frames.
  bool is_world() const { return headers.contains("converted"); }
  void need_world() { headers.insert("converted"); }
  bool has_coroutines() const { return headers.contains("task"); }

  /// The member that an address means in a script, if it is a variable and nothing more.
  std::optional<Variable> variable_at(const ScriptRef& script, std::int32_t address) const;
  /// Its name within the game or within its event's struct. Asking declares it.
  const std::string& member(const Variable& variable);
  /// The same, from anywhere in the game.
  std::string path(const Variable& variable);
  static std::string struct_of(std::int32_t common_event);
  /// The self variable that an event returns.
  std::optional<Variable> result_of(wolf::EventIndex event) const;

  struct VariableOrder {
    bool operator()(const Variable& a, const Variable& b) const {
      return std::tie(a.bank, a.group, a.index) < std::tie(b.bank, b.group, b.index);
    }
  };
  std::map<Variable, std::string, VariableOrder> members;

  /// Throws `Refusal` once the output is larger than any compiler could take.
  void add_output(std::size_t bytes);

 private:
  std::vector<wolf::EventIndex> roots_of(const Conversion& what) const;
  void take_in(std::vector<wolf::EventIndex> pending);
  void add_function(wolf::EventIndex event, bool can_wait, std::set<std::string>& taken);
  std::string name_of(const Variable& variable) const;

  std::size_t output_bytes_ = 0;
};

}  // namespace wolfev::cpp
