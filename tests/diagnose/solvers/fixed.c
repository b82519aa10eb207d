/* A patrol solver for labs of one size. With any argument it also obstructs the start. */
#include <stdio.h>
#include <string.h>

#define N 130

static char grid[N][N + 2];
static unsigned char seen[N][N];

/* Returns 1 if she loops. */
static int walk(int r, int c) {
  static const int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
  memset(seen, 0, sizeof seen);
  for (int d = 0; !(seen[r][c] >> d & 1);) {
    seen[r][c] |= 1 << d;
    const int nr = r + dr[d], nc = c + dc[d];
    if (nr < 0 || nr >= N || nc < 0 || nc >= N) return 0;
    if (grid[nr][nc] == '#') {
      d = (d + 1) % 4;
    } else {
      r = nr, c = nc;
    }
  }
  return 1;
}

int main(int argc, char** argv) {
  static unsigned char route[N][N];
  FILE* file = fopen("input.txt", "r");
  int start_row = 0, start_col = 0, visited = 0, loops = 0;
  for (int r = 0; r < N && fgets(grid[r], N + 2, file); r++) {
    const char* guard = strchr(grid[r], '^');
    if (guard) start_row = r, start_col = (int)(guard - grid[r]);
  }
  walk(start_row, start_col);
  memcpy(route, seen, sizeof seen);
  for (int r = 0; r < N; r++) {
    for (int c = 0; c < N; c++) {
      const char was = grid[r][c];
      visited += route[r][c] != 0;
      if (!route[r][c] || (was == '^' && argc == 1)) continue;
      grid[r][c] = '#';
      loops += walk(start_row, start_col);
      grid[r][c] = was;
    }
  }
  printf("%d\n%d\n", visited, loops);
}
