#pragma once

#include <string>

#include "analyzer/invocation.hpp"
#include "codegen/cpp/program.hpp"

// The text around the functions' bodies. Each piece adds to what the program needs, so the class
// is written last.

namespace wolfev::cpp {

/// A function with its heading.
std::string definition_of(Program& program, const Function& function);
/// The databases, the list of events, and how the runtime reaches the members.
std::string setup_of(Program& program);
std::string class_of(Program& program);

/// Declares what `main_of` will use.
void prepare_main(Program& program, const Invocation& invocation);
std::string main_of(Program& program, const Invocation& invocation);

}  // namespace wolfev::cpp
