#include "os/scratch.hpp"

#include <cerrno>
#include <cstdlib>
#include <deque>
#include <fstream>
#include <set>
#include <string>
#include <system_error>

#include "os/interrupt.hpp"

namespace gridfate::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t largest_file = std::uintmax_t{32} << 20;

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

void Scratch::copy_file(const fs::path& file) const {
  const fs::path copy = mirror(file);
  fs::create_directories(copy.parent_path());
  std::error_code unreadable;
  if (!fs::copy_file(file, copy, fs::copy_options::skip_existing, unreadable)) return;
  fs::permissions(copy, fs::perms::owner_write, fs::perm_options::add);
  // With its old time, so that build tools do not start afresh.
  fs::last_write_time(copy, fs::last_write_time(file, unreadable), unreadable);
}

bool Scratch::admit(const fs::directory_entry& entry) {
  std::error_code error;
  if (entry.is_directory(error)) {
    if (entry.path().filename() == ".git" || fs::exists(entry.path() / "pyvenv.cfg", error)) {
      return false;
    }
    // A link may lead back up the tree, or to this scratch folder.
    const fs::path target = fs::canonical(entry, error);
    const fs::path here = fs::canonical(entry.path().parent_path(), error);
    return !error && target != path_ && !(here / "").string().starts_with((target / "").string());
  }
  if (!entry.is_regular_file(error)) return false;
  const std::uintmax_t size = entry.file_size(error);
  if (error) return false;
  if (size > largest_file || size > bytes_left_) {
    partial_ = true;
    return false;
  }
  bytes_left_ -= size;
  return true;
}

void Scratch::copy_folders(const std::vector<fs::path>& folders) {
  std::deque<fs::path> queue(folders.begin(), folders.end());
  for (const fs::path& folder : folders) fs::create_directories(mirror(folder));
  for (std::set<fs::path> done; !queue.empty(); queue.pop_front()) {
    if (!done.insert(mirror(queue.front())).second) continue;
    std::error_code error;
    for (fs::directory_iterator entry(queue.front(), error), end; entry != end;
         entry.increment(error)) {
      stop_if_interrupted();
      if (--entries_left_ < 0) {
        partial_ = true;
        return;
      }
      if (!admit(*entry)) continue;
      if (entry->is_directory(error)) {
        fs::create_directories(mirror(*entry));
        queue.push_back(*entry);
      } else {
        copy_file(*entry);
      }
    }
  }
}

void replace_file(const fs::path& path, std::string_view text) {
  fs::create_directories(path.parent_path());
  fs::remove(path);
  std::ofstream file(path, std::ios::binary);
  if (!(file << text).flush()) throw std::runtime_error("cannot write " + path.string());
}

}  // namespace gridfate::cli
