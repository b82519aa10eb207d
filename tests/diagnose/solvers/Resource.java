// Part 1 of patrol, with the map as a resource. It counts a cell each time that she enters it.
public class Resource {
  public static void main(String[] arguments) throws Exception {
    String text = new String(Resource.class.getResourceAsStream("/day06.txt").readAllBytes());
    String[] grid = text.split("\n");
    int width = grid[0].length(), start = text.indexOf('^');
    int r = start / (width + 1), c = start % (width + 1), dr = -1, dc = 0, cells = 1;
    while (r + dr >= 0 && r + dr < grid.length && c + dc >= 0 && c + dc < width) {
      if (grid[r + dr].charAt(c + dc) == '#') {
        int turned = -dr;
        dr = dc;
        dc = turned;
      } else {
        r += dr;
        c += dc;
        cells++;
      }
    }
    System.out.println("Visited " + cells + " cells");
  }
}
