#include "tests/support/pasted.hpp"

#include <iterator>
#include <sstream>
#include <stdexcept>

#include "model/variable_spelling.hpp"
#include "runtime/session.hpp"
#include "tests/support/code.hpp"
#include "tests/support/program.hpp"

namespace wolfev::test {
namespace {

Project project_around(const std::string& code, bool in_map) {
  Project project = project_of(in_map ? map_export({code}) : common_export({{code}}));
  project.engine = Engine::v2;
  return project;
}

}  // namespace

std::vector<std::string> words_of(const std::string& command_line) {
  std::istringstream in(command_line);
  return {std::istream_iterator<std::string>(in), {}};
}

std::string generated(const std::string& arguments) {
  const cli::Transcript result = run_wolfev(words_of("gen " + arguments));
  if (result.status != Status::clean) throw std::runtime_error(arguments + ": " + result.errors);
  const std::size_t first = result.output.find('[');
  return result.output.substr(first, result.output.rfind("WoditorEvCOMMAND_END") - first);
}

Pasted::Pasted(const std::string& code, bool in_map)
    : project_(project_around(code, in_map)), game_(project_, profile_, host_) {
  if (in_map) game_.map = 0;
}

wolf::Int& Pasted::operator[](const std::string& variable) {
  wolf::Int*& found = variables_[variable];
  if (found != nullptr) return *found;
  game_.map_event = game_.events[0].id;
  found = &game_.numbers[*game_.resolve({game_.events[0].id}, parse_variable(variable)->address())];
  return *found;
}

void Pasted::run(std::optional<std::int64_t> frames) {
  const wolf::Plan plan{.from_map_event = game_.events[0].id, .frames = frames, .alone = true};
  wolf::Session session(game_, plan);
  session.run([&] { game_.renew_limit(); });
  frames_ = session.frames();
}

}  // namespace wolfev::test
