#include "runner/solver.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "gridfate/text.hpp"

namespace gridfate::cli {
namespace {

namespace fs = std::filesystem;

bool leads_out(const fs::path& path) {
  const fs::path normal = path.lexically_normal();
  return normal.is_absolute() || (!normal.empty() && *normal.begin() == "..");
}

// Whether `program` is an installed one, such as an interpreter, which must run where it is.
bool is_installed(const fs::path& program) {
  const fs::path folder = program.parent_path();
  std::error_code error;
  if (fs::exists(folder.parent_path() / "pyvenv.cfg", error)) return true;
  const bool in_bin = folder.filename() == "bin" || folder.filename() == "shims";
  return in_bin && leads_out(program.lexically_relative(fs::current_path()));
}

bool is_map(const fs::path& file, diagnose::Puzzle puzzle) {
  std::ostringstream text;
  text << std::ifstream(file).rdbuf();
  try {
    diagnose::parse_map(puzzle, text.str());
    return true;
  } catch (const ParseError&) {
    return false;
  }
}

}  // namespace

Solver::Solver(const std::vector<std::string>& command, const std::optional<std::string>& file)
    : launch_{{}, scratch_.mirror(fs::current_path()), scratch_.path() / "map.txt"},
      folders_{fs::current_path()},
      map_files_{launch_.input},
      offered_a_file_(file.has_value()) {
  std::error_code error;
  if (file && leads_out(*file)) {
    throw std::invalid_argument("--file " + *file +
                                " leads out of the scratch folder; run from a folder that holds "
                                "both the solver and its input, and give the path from there");
  }
  if (file &&
      (!fs::path(*file).lexically_normal().has_filename() || fs::is_directory(*file, error))) {
    throw std::invalid_argument("--file '" + *file + "' is not the name of a file");
  }
  for (const std::string& argument : command) {
    launch_.command.push_back(adopt(argument, launch_.command.empty()));
  }
  scratch_.copy_folders(folders_);
  if (!file) return;
  // The solver may look for the file in the current folder, or beside its own source.
  for (const fs::path& folder : folders_) map_files_.push_back(scratch_.mirror(folder / *file));
}

// The argument as the solver gets it: with the map for `{}`, and a path leading to the copy.
std::string Solver::adopt(const std::string& argument, bool is_program) {
  if (argument == "{}" || (argument.starts_with('-') && argument.ends_with("={}"))) {
    offered_a_file_ = true;
    return argument.substr(0, argument.size() - 2) + launch_.input.string();
  }
  std::error_code error;
  const bool on_path = is_program && argument.find('/') == std::string::npos;
  if (on_path || !fs::exists(argument, error)) return argument;
  const fs::path original = fs::absolute(argument).lexically_normal();
  const bool is_device = argument.starts_with("/dev/") || argument.starts_with("/proc/");
  if (is_device || (is_program && is_installed(original))) return original;

  const bool is_folder = fs::is_directory(original, error);
  if (!is_folder) scratch_.copy_file(original);
  const fs::path folder = is_folder ? original : original.parent_path();
  if (std::ranges::find(folders_, folder) == folders_.end()) folders_.push_back(folder);
  return leads_out(argument) ? scratch_.mirror(original).string() : argument;
}

Run Solver::run(std::string_view map, Seconds limit) {
  for (const fs::path& file : map_files_) replace_file(file, map);
  launch_.limit = limit;
  Run run = run_process(launch_);
  // Tracebacks should name the user's own files, and not copies that will be gone.
  const std::string prefix = scratch_.path() / "root";
  for (auto at = run.errors.find(prefix); at != std::string::npos;
       at = run.errors.find(prefix, at)) {
    run.errors.erase(at, prefix.size());
  }
  return run;
}

std::optional<std::string> Solver::likely_input(diagnose::Puzzle puzzle) const {
  constexpr std::uintmax_t largest_input = 20'000;
  std::optional<std::string> best;
  std::uintmax_t best_size = 0;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(launch_.folder, error), end; entry != end;
       entry.increment(error)) {
    const std::uintmax_t size = entry->is_regular_file(error) ? entry->file_size(error) : 0;
    if (size <= best_size || size > largest_input || !is_map(*entry, puzzle)) continue;
    best = entry->path().lexically_relative(launch_.folder);
    best_size = size;
  }
  return best;
}

}  // namespace gridfate::cli
