// The program's commands, each in a file of its own.
#pragma once

#include "command.hpp"

namespace gridfate::cli {

void add_seats_command(Command& program);
void add_patrol_command(Command& program);
void add_life_command(Command& program);
void add_generate_command(Command& program);
void add_why_command(Command& program);
void add_compare_command(Command& program);
void add_check_command(Command& program);
void add_suite_command(Command& program);

}  // namespace gridfate::cli
