#pragma once

#include <string>

#include "codegen/cpp/body.hpp"
#include "model/command.hpp"
#include "model/views/condition.hpp"

// The commands that do not change which line runs next. Each reads its arguments in the order that
// the interpreter does.

namespace wolfev::cpp {

void write_set_variable(Body& out, const Command& command);
void write_set_variable_plus(Body& out, const Command& command);
void write_database(Body& out, const Command& command);
void write_set_string(Body& out, const Command& command);
void write_call(Body& out, const Command& command);
/// Messages, pictures, input and the like, and every command that is not modelled.
void write_host_command(Body& out, const Command& command);

std::string number_test(Body& out, const NumberTest& test);
std::string string_test(Body& out, const StringTest& test);
/// Asks the player, and gives the number of the arm to run.
Expression choice(Body& out, const Command& command);
/// Hands a command that is not modelled to the host, and gives the answer.
Expression request(Body& out, const Command& command);

}  // namespace wolfev::cpp
