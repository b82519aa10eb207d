#include "runner/solver.hpp"

#include <algorithm>
#include <utility>

namespace gridfate::cli {
namespace {

namespace fs = std::filesystem;

constexpr Bounds own_folders{.entries = 5000, .bytes = 256 << 20, .largest_file = 32 << 20};
constexpr Bounds folders_above{.entries = 2000, .bytes = 16 << 20, .largest_file = 256 << 10};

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

}  // namespace

Solver::Solver(const std::vector<std::string>& command)
    : launch_{{}, scratch_.mirror(fs::current_path()), scratch_.path() / "map.txt"},
      folders_{fs::current_path()},
      places_{{launch_.input, {}}} {
  set_python_asserts(true);
  for (const std::string& argument : command) {
    launch_.command.push_back(adopt(argument, launch_.command.empty()));
  }
  partial_ = !scratch_.copy_folders(folders_, own_folders);
  outermost_ = folders_;
}

// The argument as the solver gets it: with the map for `{}`, and a path leading to the copy.
std::string Solver::adopt(const std::string& argument, bool is_program) {
  if (is_program) {
    if (argument.find('/') == std::string::npos) return argument;
    const fs::path program = fs::absolute(argument).lexically_normal();
    return is_installed(program) ? program.string() : adopt_path(argument);
  }
  const std::size_t value_at = argument.starts_with('-') ? argument.find('=') + 1 : 0;
  const std::string value = argument.substr(value_at);
  return argument.substr(0, value_at) +
         (value == "{}" ? launch_.input.string() : adopt_path(value));
}

std::string Solver::adopt_path(const std::string& path) {
  if (path.empty() || path.starts_with("/dev/") || path.starts_with("/proc/")) return path;
  const fs::path original = fs::absolute(path).lexically_normal();
  std::error_code error;
  if (fs::exists(original, error)) {
    const bool is_folder = fs::is_directory(original, error);
    if (!is_folder) scratch_.copy_file(original);
    const fs::path folder = is_folder ? original : original.parent_path();
    if (std::ranges::count(folders_, folder) == 0) folders_.push_back(folder);
  } else {
    // It may be a file that the solver is to write.
    const fs::path folder = original.parent_path();
    if (!leads_out(path) || !folder.has_relative_path() || !fs::is_directory(folder, error)) {
      return path;
    }
    scratch_.make_folder(scratch_.mirror(folder));
  }
  return leads_out(path) ? scratch_.mirror(original).string() : path;
}

bool Solver::widen() {
  for (fs::path& folder : outermost_) folder = folder.parent_path();
  std::erase_if(outermost_, [](const fs::path& folder) { return !folder.has_relative_path(); });
  scratch_.copy_folders(outermost_, folders_above);
  return !outermost_.empty();
}

void Solver::offer_in(const fs::path& copy, Mold mold) {
  places_.push_back({copy, std::move(mold)});
}

void Solver::set_final_newline(bool present) {
  for (Place& place : places_) {
    if (place.mold.is_plain()) place.mold.after = present ? place.mold.between : "";
  }
}

void Solver::set_python_asserts(bool on) {
  // Python must not hold back an answer that precedes a crash, nor reuse the compiled form of a
  // source file with another map in it. Cargo must not build outside the copy.
  launch_.environment = {"PYTHONUNBUFFERED=1", "PYTHONDONTWRITEBYTECODE=1", "CARGO_TARGET_DIR"};
  if (!on) launch_.environment.emplace_back("PYTHONOPTIMIZE=1");
}

Run Solver::run(const diagnose::Request& request, Seconds limit) {
  launch_.limit = limit;
  return run(request, launch_);
}

Run Solver::run_watching(const diagnose::Map& map, const std::vector<InputFile>& watched,
                         Seconds limit, Seconds limit_after_reading) {
  Launch launch = launch_;
  launch.limit = limit;
  launch.limit_after_reading = limit_after_reading;
  for (const Place& place : places_) launch.watched.push_back(place.file);
  for (const InputFile& file : watched) {
    scratch_.write(file.path, file.mold.filled_with(file.map));
    launch.watched.push_back(file.path);
  }
  return run(diagnose::request_for(map, {}), launch);
}

bool Solver::took_the_offer(const Run& run) const {
  return run.read_input ||
         std::ranges::any_of(places_, [](const Place& place) { return has_been_read(place.file); });
}

Run Solver::run(const diagnose::Request& request, const Launch& launch) const {
  const bool odd_text = request.text != diagnose::text_of(request.map);
  for (const auto& [file, mold] : places_) {
    scratch_.write(file,
                   odd_text && mold.is_plain() ? request.text : mold.filled_with(request.map));
  }
  scratch_.make_folder(launch.folder);
  Run run = run_process(launch);
  // Tracebacks should name the user's own files, and not copies that will be gone.
  const std::string prefix = scratch_.path() / "root";
  for (auto at = run.errors.find(prefix); at != std::string::npos;
       at = run.errors.find(prefix, at)) {
    run.errors.erase(at, prefix.size());
  }
  return run;
}

}  // namespace gridfate::cli
