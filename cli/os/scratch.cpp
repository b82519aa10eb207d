#include "os/scratch.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <ctime>
#include <deque>
#include <fstream>
#include <set>
#include <string>
#include <system_error>

#include "os/interrupt.hpp"

namespace gridfate::cli {
namespace {

namespace fs = std::filesystem;

// An access time that any read replaces, even where they are updated but once a day.
constexpr std::time_t never_read = 1'000'000'000;

fs::path make_temporary_folder() {
  std::string name = fs::temp_directory_path() / "gridfate-XXXXXX";
  if (!mkdtemp(name.data())) {
    throw std::system_error(errno, std::generic_category(), "cannot make the folder " + name);
  }
  return fs::canonical(name);
}

}  // namespace

Scratch::Scratch() : path_(make_temporary_folder()) {}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path Scratch::mirror(const fs::path& original) const {
  return path_ / "root" / fs::absolute(original).lexically_normal().relative_path();
}

fs::path Scratch::original(const fs::path& copy) const {
  return "/" / copy.lexically_relative(path_ / "root");
}

void Scratch::copy_file(const fs::path& file) const {
  const fs::path copy = mirror(file);
  make_folder(copy.parent_path());
  std::error_code unreadable;
  if (fs::exists(fs::symlink_status(copy)) || !fs::copy_file(file, copy, unreadable)) return;
  fs::permissions(copy, fs::perms::owner_write, fs::perm_options::add);
  // With its old time, so that build tools do not start afresh.
  fs::last_write_time(copy, fs::last_write_time(file, unreadable), unreadable);
}

bool Scratch::is_wanted(const fs::directory_entry& entry) const {
  std::error_code error;
  if (!entry.is_directory(error)) return entry.is_regular_file(error);
  if (entry.path().filename() == ".git" || fs::exists(entry.path() / "pyvenv.cfg", error)) {
    return false;
  }
  // A link may lead back up the tree, or to this scratch folder.
  const fs::path target = fs::canonical(entry, error);
  const fs::path here = fs::canonical(entry.path().parent_path(), error);
  return !error && target != path_ && !(here / "").string().starts_with((target / "").string());
}

bool Scratch::copy_folders(const std::vector<fs::path>& folders, Bounds bounds) const {
  bool whole = true;
  std::deque<fs::path> queue(folders.begin(), folders.end());
  for (const fs::path& folder : folders) make_folder(mirror(folder));
  for (std::set<fs::path> done; !queue.empty(); queue.pop_front()) {
    if (!done.insert(mirror(queue.front())).second) continue;
    std::error_code error;
    for (fs::directory_iterator entry(queue.front(), error), end; entry != end;
         entry.increment(error)) {
      stop_if_interrupted();
      if (--bounds.entries < 0) return false;
      if (!is_wanted(*entry)) continue;
      if (entry->is_directory(error)) {
        make_folder(mirror(*entry));
        queue.push_back(*entry);
      } else if (const std::uintmax_t size = entry->file_size(error);
                 size <= std::min(bounds.largest_file, bounds.bytes)) {
        bounds.bytes -= size;
        copy_file(*entry);
      } else {
        whole = false;
      }
    }
  }
  return whole;
}

void Scratch::make_folder(const fs::path& folder) const {
  fs::path reached = path_;
  for (const fs::path& name : folder.lexically_relative(path_)) {
    reached /= name;
    if (fs::is_directory(fs::symlink_status(reached))) continue;
    fs::remove(reached);
    fs::create_directory(reached);
  }
}

void Scratch::write(const fs::path& file, std::string_view text) const {
  make_folder(file.parent_path());
  fs::remove_all(file);
  if (!(std::ofstream(file, std::ios::binary) << text << std::flush)) {
    throw std::runtime_error("cannot write " + file.string());
  }
  // It may be a script with the map pasted in.
  fs::permissions(file, fs::perms::owner_exec, fs::perm_options::add);
  const std::array<timespec, 2> read_and_written{{{never_read, 0}, {0, UTIME_OMIT}}};
  utimensat(AT_FDCWD, file.c_str(), read_and_written.data(), AT_SYMLINK_NOFOLLOW);
}

bool has_been_read(const fs::path& file) {
  struct stat status{};
  return lstat(file.c_str(), &status) == 0 && status.st_atime > never_read;
}

}  // namespace gridfate::cli
