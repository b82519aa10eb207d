// Cell sets and maps: from text, from bytes and from seeds, and back.
#include <string>
#include <tuple>

#include "core.hpp"
#include "gridfate/text.hpp"
#include "mistakes/trap.hpp"

namespace gridfate::python {
namespace {

CellSet cells_from_bytes(int width, int height, std::string_view bytes) {
  return CellSet::from_bytes(width, height,
                             {reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()});
}

py::bytearray cells_to_bytes(const CellSet& cells) {
  const std::vector<std::uint8_t> bytes = cells.to_bytes();
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

void add_cell_set(py::module_& core) {
  using State = std::tuple<int, int, std::string>;
  py::class_<CellSet>(core, "CellSet")
      .def(py::init(&cells_from_bytes))
      .def_property_readonly("width", &CellSet::width)
      .def_property_readonly("height", &CellSet::height)
      .def("count", &CellSet::count)
      .def("to_bytes", &cells_to_bytes)
      .def("cells",
           [](const CellSet& set) {
             py::list cells;
             for (const Cell cell : set.cells()) cells.append(py::make_tuple(cell.row, cell.col));
             return cells;
           })
      .def(py::pickle(
          [](const CellSet& set) {
            return py::make_tuple(set.width(), set.height(), cells_to_bytes(set));
          },
          [](const py::tuple& state) {
            return std::apply(cells_from_bytes, state.cast<State>());
          }));
}

// What both kinds of map have.
template <class Map>
py::class_<Map> add_map(py::module_& core, const char* name, Map (*parse)(std::string_view)) {
  return py::class_<Map>(core, name)
      .def_static("parse", parse, WithoutGil())
      .def_property_readonly("width", &Map::width)
      .def_property_readonly("height", &Map::height)
      .def("text", [](const Map& map) { return to_string(map); });
}

// Raises the package's own ParseError, a ValueError that keeps the place.
// NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 asks for this signature.
void translate_parse_error(std::exception_ptr thrown) {
  try {
    if (thrown) std::rethrow_exception(thrown);
  } catch (const ParseError& error) {
    const py::object type = py::module_::import("gridfate").attr("ParseError");
    PyErr_SetObject(type.ptr(), type(error.what(), error.line(), error.column()).ptr());
  }
}

std::string generate_text(std::string_view puzzle, int width, int height, std::uint64_t seed,
                          std::string_view style, std::optional<double> density) {
  const Recipe recipe{.width = width, .height = height, .seed = seed, .density = density};
  return diagnose::text_of(generate_map(puzzle_named(puzzle), style, recipe, interruptible(0)));
}

}  // namespace

void add_maps(py::module_& core) {
  py::register_local_exception_translator(translate_parse_error);
  add_cell_set(core);

  add_map(core, "SeatMap", parse_seats)
      .def(py::init<CellSet, CellSet>())
      .def_property_readonly("seats", &SeatMap::seats)
      .def_property_readonly("occupied", &SeatMap::occupied);

  add_map(core, "PatrolMap", parse_patrol)
      .def(py::init([](const CellSet& obstacles, int row, int col, int heading) {
        return PatrolMap(obstacles, {{row, col}, static_cast<Heading>(heading % 4)});
      }))
      .def_property_readonly("obstacles", &PatrolMap::obstacles)
      .def_property_readonly("guard", [](const PatrolMap& map) {
        const Guard guard = map.guard();
        return std::tuple(guard.cell.row, guard.cell.col, to_string(guard.heading));
      });

  core.def("generate", generate_text, WithoutGil());
}

}  // namespace gridfate::python
