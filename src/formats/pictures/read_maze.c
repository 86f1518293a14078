/* Text mazes: Pacman's, CS50's from A to B, and those from S to E, F or G. */
#include "base/minmax.h"
#include "formats/build.h"
#include "formats/tables/rows.h"
#include "text/unicode.h"

#include <string.h>

/* What each mark means. Marks are in upper case. */
struct dialect {
    char walls[8];
    const char *floors;
    const char *start;
    const char *goal;
    bool is_padded;  /* short and empty lines are floor */
    bool is_trimmed; /* spaces at the ends of a line are no cells */
};

struct maze_row {
    const char *text; /* in the source */
    size_t length;    /* in marks */
    size_t filled;    /* up to the last that is no space */
    size_t line;
};

struct maze {
    ARRAY_OF(struct maze_row);
    struct dialect dialect;
};

static struct dialect choose_dialect(struct reading *reading) {
    const struct drawing *drawing = &reading->drawing;
    struct dialect dialect = {.floors = " .", .start = "S", .goal = "G"};
    if (drawing_is_pacman(drawing)) {
        dialect = (struct dialect){.floors = " GO1234", .start = "P", .goal = "."};
    } else if (drawing_count(drawing, "S") == 0 && drawing_count(drawing, "AB") > 0) {
        dialect = (struct dialect){.floors = " .", .start = "A", .goal = "B", .is_padded = true};
    } else if (drawing_count(drawing, "G") == 0) {
        dialect.goal = drawing_count(drawing, "F") > drawing_count(drawing, "E") ? "F" : "E";
    }
    dialect.floors = drawing_has_dashed_floor(drawing) ? "-_" : dialect.floors;
    dialect.is_trimmed = !drawing_is_pacman(drawing) && !dialect.is_padded &&
                         drawing_count(drawing, dialect.floors) > 0 &&
                         drawing_count(drawing, " ") == 0;
    unicode_copy(dialect.walls, sizeof dialect.walls, drawing_walls(drawing));
    const char *wall = reading->options->wall;
    if (wall != NULL && strlen(wall) == 1) {
        dialect.walls[0] = drawing_take_mark(&wall);
        dialect.walls[1] = '\0';
        reading->used.wall = true;
    }
    return dialect;
}

static struct maze_row measure_row(const char *text, size_t line, bool is_trimmed) {
    struct maze_row row = {.text = text + (is_trimmed ? strspn(text, " \t") : 0), .line = line};
    for (const char *at = row.text; *at != '\n' && *at != '\0';) {
        char mark = drawing_take_mark(&at);
        row.length++;
        row.filled = mark != ' ' && mark != '\t' ? row.length : row.filled;
    }
    row.length = is_trimmed ? row.filled : row.length;
    return row;
}

/* Blank lines around the maze are no rows, unless they are as many spaces as their neighbor. */
static bool collect_rows(struct reading *reading, struct maze *maze) {
    const struct source *body = &reading->drawing.body;
    struct place place = {body->name, body->first_line};
    size_t kept = 0;
    for (const char *text = body->text; *text != '\0'; place.line++) {
        struct maze_row row = measure_row(text, place.line, maze->dialect.is_trimmed);
        text += *text == '\n' ? 0 : strcspn(text, "\n");
        text += *text == '\n';
        if (row.filled > 0 && (!build_check_side(reading, row.filled, place) ||
                               !build_check_side(reading, maze->count + 1, place))) {
            return false;
        }
        if (row.filled > 0 && kept == 0 && maze->count > 0 && maze->items[0].length != row.length) {
            maze->count = 0;
        }
        if (row.filled == 0 && kept == 0) {
            maze->count = maze->count > 0 && maze->items[0].length == row.length ? maze->count : 0;
        }
        if (maze->count <= ASTAR_MAX_SIDE) {
            ARRAY_PUSH(maze, row);
        }
        kept = row.filled > 0 ? maze->count : kept;
    }
    while (kept > 0 && kept < maze->count &&
           maze->items[kept].length == maze->items[kept - 1].length) {
        kept++;
    }
    maze->count = kept;
    return true;
}

static char mark_at(const struct maze_row *row, size_t x) {
    const char *at = row->text;
    char mark = ' ';
    for (size_t i = 0; x < row->filled && i <= x; i++) {
        mark = drawing_take_mark(&at);
    }
    return mark;
}

/* Spaces that end the lines are floor, unless a wall down the side keeps every route out of them.
 */
static size_t choose_width(const struct maze *maze) {
    size_t filled = 0;
    size_t shortest = SIZE_MAX;
    size_t longest = 0;
    for (size_t y = 0; y < maze->count; y++) {
        filled = max_size(filled, maze->items[y].filled);
        shortest = min_size(shortest, maze->items[y].length);
        longest = max_size(longest, maze->items[y].length);
    }
    size_t openings = 0;
    for (size_t y = 0; y < maze->count && longest > filled; y++) {
        openings += strchr(maze->dialect.walls, mark_at(&maze->items[y], filled - 1)) == NULL;
    }
    if (openings <= 1) {
        return filled;
    }
    return maze->dialect.is_padded ? longest : max_size(filled, shortest);
}

/* Names the first row that differs from the commonest length, which may be a long one. */
static bool check_lengths(struct reading *reading, const struct maze *maze, size_t width) {
    size_t votes[ASTAR_MAX_SIDE + 1] = {0};
    size_t usual = 0;
    for (size_t y = 0; y < maze->count; y++) {
        size_t length = min_size(maze->items[y].length, width);
        usual = ++votes[length] > votes[usual] && length > 0 ? length : usual;
    }
    for (size_t y = 0; y < maze->count && !maze->dialect.is_padded; y++) {
        size_t length = min_size(maze->items[y].length, width);
        if (length != usual) {
            return FAIL(reading->error, reading_line(reading, maze->items[y].line), MSG_GRID_RAGGED,
                        {"count", number_count(length).text}, {"usual", number_count(usual).text});
        }
    }
    return true;
}

static const char *shown_walls(const struct dialect *dialect) {
    return dialect->walls[0] == DRAWING_BLOCK ? "█" : dialect->walls;
}

static bool fill_row(struct reading *reading, const struct maze *maze, size_t y, size_t width) {
    const struct dialect *dialect = &maze->dialect;
    struct place place = {reading->source->name, maze->items[y].line};
    const char *at = maze->items[y].text;
    bool is_fine = true;
    for (size_t x = 0; is_fine && x < maze->items[y].filled; x++) {
        astar_node cell = (astar_node)(y * width + x);
        const char *written = at;
        char mark = drawing_take_mark(&at);
        if (strchr(dialect->walls, mark) != NULL) {
            astar_grid_set(reading->problem->map, cell, ASTAR_WALL);
        } else if (mark == *dialect->start || mark == *dialect->goal) {
            is_fine = build_mark(reading, mark == *dialect->start ? OPTION_START : OPTION_GOAL,
                                 cell, place);
        } else if (strchr(dialect->floors, mark) == NULL) {
            char shown[8];
            unicode_copy(shown, (size_t)(at - written) + 1, written);
            is_fine = DOUBT(reading, mark == '\t' ? 0 : TRY_MARK, place,
                            mark == '\t' ? MSG_MAZE_TAB : MSG_MAZE_MARK, {"mark", shown},
                            {"column", number_count(x + 1).text}, {"wall", shown_walls(dialect)},
                            {"start", dialect->start}, {"goal", dialect->goal});
        }
    }
    return is_fine;
}

static void add_notes(struct reading *reading, const struct dialect *dialect) {
    struct problem *problem = reading->problem;
    titles_note(&reading->drawing.titles, reading);
    if (!reading->used.wall && dialect->walls[0] == 'X') {
        NOTE(&problem->notes, reading_place(reading), MSG_MAZE_WALL, {"wall", dialect->walls});
    }
    if (*dialect->goal == '.' && problem->setup.goal_count > 1) {
        NOTE(&problem->notes, reading_place(reading), MSG_MAZE_DOTS,
             {"count", number_count(problem->setup.goal_count).text});
    }
}

static bool read_maze(struct reading *reading) {
    struct maze maze = {.dialect = choose_dialect(reading)};
    bool is_read = collect_rows(reading, &maze);
    size_t width = is_read ? choose_width(&maze) : 0;
    is_read = is_read && build_grid(reading, width, maze.count, reading_place(reading)) &&
              check_lengths(reading, &maze, width);
    for (size_t y = 0; is_read && y < maze.count; y++) {
        is_read = fill_row(reading, &maze, y, width);
    }
    add_notes(reading, &maze.dialect);
    ARRAY_FREE(&maze);
    return is_read;
}

static enum text_fit fit_maze(const struct reading *reading) {
    return reading->drawing.kind == DRAWING_MAZE ? FITS_MARKS : FITS_NOT;
}

const struct reader maze_reader = {fit_maze, read_maze, true};
