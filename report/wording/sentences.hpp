#pragma once

#include <string>

#include "model/command.hpp"
#include "report/wording/speaker.hpp"

// The sentence of each command that has arguments, by the file that words it. The odd spacing and
// the mix of full- and half-width characters are the editor's.

namespace wolfev::wording {

// branches.cpp
std::string number_condition(Speaker& to, const Command& command);
std::string string_condition(Speaker& to, const Command& command);
std::string choices(Speaker& to, const Command& command);
std::string special_choice_arm(Speaker& to, const Command& command);
/// `opener` is the condition or choice that the arm belongs to, if there is one.
std::string arm(Speaker& to, const Command& command, const Command* opener);

// assignments.cpp
std::string set_variable(Speaker& to, const Command& command);
std::string set_string(Speaker& to, const Command& command);

// queries.cpp
std::string set_variable_plus(Speaker& to, const Command& command);

// calls.cpp
std::string call(Speaker& to, const Command& command);

// database.cpp
std::string database(Speaker& to, const Command& command);
std::string database_csv(Speaker& to, const Command& command);

// files.cpp
std::string save_or_load(Speaker& to, const Command& command);
std::string save_access(Speaker& to, const Command& command);
std::string download(Speaker& to, const Command& command);

// input.cpp
std::string key_input(Speaker& to, const Command& command);
std::string synthesize_input(Speaker& to, const Command& command);
std::string restrict_input(Speaker& to, const Command& command);

// picture.cpp
std::string picture(Speaker& to, const Command& command);

// effects.cpp
std::string effect(Speaker& to, const Command& command);

// screen.cpp
std::string screen_tint(Speaker& to, const Command& command);
std::string set_transition(Speaker& to, const Command& command);
std::string shake_screen(Speaker& to, const Command& command);
std::string scroll_screen(Speaker& to, const Command& command);

// sound.cpp
std::string sound(Speaker& to, const Command& command);
std::string synthetic_voice(Speaker& to, const Command& command);

// map.cpp
std::string transfer(Speaker& to, const Command& command);
std::string erase_event(Speaker& to, const Command& command);
std::string party_graphics(Speaker& to, const Command& command);
std::string set_passability(Speaker& to, const Command& command);
std::string switch_tileset(Speaker& to, const Command& command);
std::string overwrite_chips(Speaker& to, const Command& command);

// route.cpp
std::string move_route(Speaker& to, const Command& command);

}  // namespace wolfev::wording
