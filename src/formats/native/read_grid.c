/* .grid: header lines, then a row of marks a line. */
#include "base/memory.h"
#include "formats/build.h"
#include "formats/native/header_lines.h"
#include "text/number.h"
#include "text/unicode.h"

#include <ctype.h>
#include <string.h>

static const char marks[] = "#.123456789SGsg";

struct row {
    char *marks;
    size_t width;
    struct place place;
};

struct rows {
    ARRAY_OF(struct row);
    size_t lines_since_row; /* comments and header lines, which are no gap between rows */
};

static bool take_row(struct reading *reading, struct rows *rows, const char *line,
                     struct place place) {
    size_t width = strspn(line, marks);
    if (line[width] != '\0') {
        char mark[8];
        unicode_copy(mark, unicode_next(line + width).size + 1, line + width);
        return DOUBT(reading, TRY_MAZE | TRY_MARK, place, MSG_GRID_MARK, {"mark", mark},
                     {"column", number_count(width + 1).text});
    }
    if (rows->count > 0 &&
        rows->items[rows->count - 1].place.line + rows->lines_since_row + 1 != place.line) {
        return FAIL(reading->error, place, MSG_GRID_GAP, NO_FILLS);
    }
    if (!build_check_side(reading, width, place) ||
        !build_check_side(reading, rows->count + 1, place)) {
        return false;
    }
    header_anchor(reading, LINE_ROW, rows->count);
    ARRAY_PUSH(rows, (struct row){memory_copy_text(line), width, place});
    rows->lines_since_row = 0;
    return true;
}

static bool take_line(struct reading *reading, struct rows *rows, char *line, struct place place) {
    char *key = NULL;
    char *value = NULL;
    bool is_comment = header_take_comment(reading, line);
    if (!is_comment && !header_split(line, &key, &value)) {
        return take_row(reading, rows, line, place);
    }
    rows->lines_since_row++;
    return is_comment || header_take(reading, key, value, place);
}

/* The commonest width, so that the error names the odd row even when that is the first. */
static size_t usual_width(const struct rows *rows) {
    size_t votes[ASTAR_MAX_SIDE + 1] = {0};
    size_t usual = 0;
    for (size_t i = 0; i < rows->count; i++) {
        size_t width = rows->items[i].width;
        usual = ++votes[width] > votes[usual] ? width : usual;
    }
    return usual;
}

static bool fill_row(struct reading *reading, const struct row *row, size_t y, size_t width) {
    if (row->width != width) {
        return FAIL(reading->error, row->place, MSG_GRID_RAGGED,
                    {"count", number_count(row->width).text}, {"usual", number_count(width).text});
    }
    for (size_t x = 0; x < width; x++) {
        astar_node cell = (astar_node)(y * width + x);
        int mark = toupper((unsigned char)row->marks[x]);
        if (mark == '#' || isdigit(mark)) {
            astar_grid_set(reading->problem->map, cell, mark == '#' ? ASTAR_WALL : mark - '0');
        } else if (mark != '.' && !build_mark(reading, mark == 'S' ? OPTION_START : OPTION_GOAL,
                                              cell, row->place)) {
            return false;
        }
    }
    return true;
}

static void note_overruled_marks(struct reading *reading, enum option which) {
    const struct setting *line = settings_find(&reading->settings, which);
    if (line != NULL && reading->problem->setup.given[which]) {
        NOTE(&reading->problem->notes, line->place, MSG_GRID_MARK_OVERRULED,
             {"mark", which == OPTION_START ? "S" : "G"});
    }
}

static bool read_grid(struct reading *reading) {
    struct rows rows = {0};
    struct lines lines = lines_open(reading->source);
    bool is_read = true;
    for (char *line = NULL; is_read && (line = lines_next_filled(&lines)) != NULL;) {
        is_read = take_line(reading, &rows, line, lines.place);
    }
    lines_close(&lines);

    size_t width = usual_width(&rows);
    is_read = is_read && build_grid(reading, width, rows.count, reading_place(reading));
    for (size_t y = 0; y < rows.count; y++) {
        is_read = is_read && fill_row(reading, &rows.items[y], y, width);
        free(rows.items[y].marks);
    }
    ARRAY_FREE(&rows);
    note_overruled_marks(reading, OPTION_START);
    note_overruled_marks(reading, OPTION_GOAL);
    reading->problem->is_own_format = true;
    return is_read;
}

static enum text_fit fit_grid(const struct reading *reading) {
    return reading->drawing.kind == DRAWING_GRID ? FITS_MARKS : FITS_NOT;
}

const struct reader grid_reader = {fit_grid, read_grid, true};
