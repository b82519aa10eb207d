// Working memory that starts uninitialised, and lies on huge pages if it is large.
//
// The engines jump about in arrays of many megabytes. With 4 KiB pages, much of their time goes to
// page faults and misses of the TLB.
#pragma once

#include <cstddef>
#include <memory>
#include <new>
#include <type_traits>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace gridfate {

template <class T>
class Buffer {
  static_assert(std::is_trivially_destructible_v<T>);

 public:
  explicit Buffer(std::size_t size) {
    constexpr std::size_t huge_page = std::size_t{1} << 21;
    const std::size_t used = size * sizeof(T);
    // A huge page is resident as a whole, so the last one must be at least half used.
    const std::size_t huge_bytes = (used + huge_page / 2) / huge_page * huge_page;
    const std::size_t alignment = huge_bytes > 0 ? huge_page : 64;
    const std::size_t bytes = (used + alignment - 1) / alignment * alignment;
    std::size_t space = bytes + alignment;
    void* start = ::operator new(space);
    memory_.reset(start);
    first_ = static_cast<T*>(std::align(alignment, bytes, start, space));
#ifdef MADV_HUGEPAGE
    if (huge_bytes > 0) madvise(first_, huge_bytes, MADV_HUGEPAGE);  // Only a hint.
#endif
  }

  T* data() const { return first_; }
  T& operator[](std::size_t index) const { return first_[index]; }

 private:
  struct Release {
    void operator()(void* memory) const { ::operator delete(memory); }
  };

  std::unique_ptr<void, Release> memory_;
  T* first_;
};

}  // namespace gridfate
