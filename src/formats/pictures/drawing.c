#include "formats/pictures/drawing.h"

#include "formats/native/header_lines.h"
#include "formats/tables/rows.h"
#include "text/unicode.h"

#include <string.h>

enum {
    SAMPLE_LINES = ASTAR_MAX_SIDE + 2 * ASTAR_MAX_GOALS,
    SAMPLE_MARKS = ASTAR_MAX_SIDE, /* of each line */
    FEWEST_WALLS = 3,              /* a rarer mark is more likely a typo */
    OTHER_MARK = 127
};

static const char digits[] = "0123456789";
static const char strokes[] = "#.%+-|\1";

char drawing_take_mark(const char **text) {
    char byte = **text;
    if ((unsigned char)byte < 0x80) {
        (*text)++;
        return (char)(byte >= 'a' && byte <= 'z' ? byte - 'a' + 'A' : byte);
    }
    struct character character = unicode_next(*text);
    *text += character.size;
    if (character.code == 0xa0) {
        return ' ';
    }
    return character.code == 0x2588 ? DRAWING_BLOCK : OTHER_MARK;
}

static size_t sum_of(const size_t *counts, const char *marks) {
    size_t sum = 0;
    for (; *marks != '\0'; marks++) {
        sum += counts[(unsigned char)*marks];
    }
    return sum;
}

size_t drawing_count(const struct drawing *drawing, const char *marks) {
    return sum_of(drawing->counts, marks);
}

const char *drawing_walls(const struct drawing *drawing) {
    static const char *const families[] = {"#", "%", "\1", "+-|", "X"};
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        if (drawing_count(drawing, families[i]) > 0) {
            return families[i];
        }
    }
    return families[0];
}

bool drawing_is_pacman(const struct drawing *drawing) {
    return drawing_count(drawing, "%") > drawing_count(drawing, "#") &&
           (drawing_count(drawing, "P") > 0 || drawing_count(drawing, "SA") == 0);
}

bool drawing_has_dashed_floor(const struct drawing *drawing) {
    return drawing_count(drawing, "#") > 0 && drawing_count(drawing, "-_") >= FEWEST_WALLS &&
           drawing_count(drawing, ". +|0123456789") == 0;
}

/* What one trimmed line is made of. */
struct line_look {
    size_t counts[128];
    size_t length;
    size_t strokes;
    size_t digits;
    size_t gaps;
    size_t separators;
    size_t prose;       /* letters that are no marks */
    bool has_neighbors; /* two marks with no gap between them */
};

static void look_at(const char *line, char wall, struct line_look *look) {
    *look = (struct line_look){.length = 0};
    for (char last = ' '; *line != '\0' && look->length < SAMPLE_MARKS; look->length++) {
        char mark = drawing_take_mark(&line);
        look->counts[(unsigned char)(mark == wall ? '#' : mark)]++;
        look->has_neighbors |= mark != ' ' && last != ' ';
        last = mark;
    }
    size_t crosses = look->counts['X'];
    look->strokes = sum_of(look->counts, strokes) + (crosses > 1 ? crosses : 0);
    look->digits = sum_of(look->counts, digits);
    look->gaps = look->counts[' '];
    look->separators = sum_of(look->counts, ",;\t");
    look->prose = sum_of(look->counts, "CDHIJKLMNQRTUVWYZ\177");
}

static bool is_title(const struct line_look *look, const char *line) {
    bool is_size = look->gaps + look->separators == 1 && look->digits + 1 == look->length;
    size_t words = look->length - look->strokes - look->gaps;
    bool is_ruled = (line[0] == '#' || line[0] == '-') && look->prose > 1;
    return is_size || is_ruled || (look->prose > 0 && words > 2 * look->strokes && words > 1);
}

static bool is_drawn(const struct line_look *look) {
    if (look->separators > 0) {
        return look->digits == 0 && look->strokes > 2 * look->separators + 2 * look->prose;
    }
    return look->gaps == 0 || (look->strokes > look->prose && 2 * look->digits <= look->strokes);
}

struct tally {
    size_t drawn;
    size_t other;
    size_t keys; /* header lines of a .grid */
    size_t width;
    size_t marks;
    bool has_neighbors;
    bool has_gaps;
    bool is_ragged;
    bool has_margins;
    bool has_solid_row; /* with strokes and no gaps, as no table's comment is */
};

static void count_row(struct drawing *drawing, struct tally *tally, const struct line_look *look) {
    for (size_t i = 0; i < COUNT_OF(look->counts); i++) {
        drawing->counts[i] += look->counts[i];
    }
    *(is_drawn(look) ? &tally->drawn : &tally->other) += 1;
    tally->has_neighbors |= look->has_neighbors;
    tally->has_gaps |= look->gaps > 0;
    tally->has_solid_row |= look->gaps == 0 && look->strokes > 0;
    tally->is_ragged |= tally->width != 0 && tally->width != look->length;
    tally->width = look->length;
    tally->marks += look->length;
}

/* False for a title, which only the lines above the first row can be. */
static bool count_line(struct drawing *drawing, struct tally *tally, char *line) {
    char *key = NULL;
    char *value = NULL;
    if (header_split(line, &key, &value)) {
        tally->keys += header_is_key(key);
        return false;
    }
    struct line_look look;
    look_at(line, drawing->wall, &look);
    bool is_first = tally->drawn + tally->other == 0;
    if (!is_title(&look, line)) {
        count_row(drawing, tally, &look);
        return true;
    }
    /* In a table the titles never end, and a word among them must not pass for a drawing. */
    tally->other += !is_first;
    tally->marks += look.length;
    return false;
}

static bool is_maze(const struct drawing *drawing, const struct tally *tally) {
    const char *walls = drawing_walls(drawing);
    bool has_own_walls = walls[0] != '#' && drawing_count(drawing, walls) >= FEWEST_WALLS;
    if (drawing_is_pacman(drawing) && (has_own_walls || drawing_count(drawing, "P") > 0)) {
        return true;
    }
    bool has_own_ends = drawing_count(drawing, "SG") == 0
                            ? drawing_count(drawing, "A") > 0 && drawing_count(drawing, "B") > 0
                            : drawing_count(drawing, "G") == 0 && drawing_count(drawing, "EF") > 0;
    bool has_own_floor = drawing_count(drawing, ".") + drawing_count(drawing, digits) == 0 &&
                         (tally->has_gaps || (tally->is_ragged && tally->has_margins));
    return tally->keys == 0 &&
           (has_own_walls || has_own_ends || has_own_floor || drawing_has_dashed_floor(drawing));
}

static enum drawing_kind kind_of(const struct drawing *drawing, const struct tally *tally,
                                 bool has_wall_flag) {
    bool has_strokes = drawing_count(drawing, strokes) + drawing_count(drawing, "X") > 0;
    if (tally->drawn + tally->other == 0) {
        return tally->keys > 0 && tally->keys == drawing->titles.count ? DRAWING_GRID
                                                                       : DRAWING_NONE;
    }
    if (drawing_count(drawing, "A") == 1 && drawing_count(drawing, "B") == 1 && has_strokes &&
        drawing_count(drawing, "AB# ") == tally->marks && drawing->titles.count == 0) {
        return DRAWING_MAZE; /* CS50's, however sparse */
    }
    bool is_spaced_table = tally->has_gaps && !tally->has_neighbors;
    if (is_spaced_table || tally->drawn + (tally->has_solid_row ? 1 : 0) <= tally->other) {
        return DRAWING_NONE;
    }
    if (!has_strokes && tally->keys == 0 && drawing_count(drawing, digits) > 0) {
        bool is_matrix = has_wall_flag || drawing_count(drawing, "0") > 0 ||
                         drawing->titles.count > 0 || is_maze(drawing, tally);
        return is_matrix ? DRAWING_DIGITS : DRAWING_GRID;
    }
    if (drawing->wall != '\0' && tally->keys == 0) {
        return drawing_count(drawing, digits) > 0 ? DRAWING_DIGITS : DRAWING_MAZE;
    }
    return is_maze(drawing, tally) ? DRAWING_MAZE : DRAWING_GRID;
}

struct drawing drawing_survey(const struct source *source, const char *wall) {
    struct drawing drawing = {.body = *source};
    if (wall != NULL && strlen(wall) == 1 && strchr("#%. 0123456789", *wall) == NULL) {
        drawing.wall = drawing_take_mark(&wall);
    }
    struct tally tally = {0};
    struct lines lines = lines_open(source);
    bool has_row = false;
    size_t count = 0;
    for (char *line = NULL; count < SAMPLE_LINES && (line = lines_next_filled(&lines)) != NULL;) {
        bool is_comment = strncmp(line, "//", 2) == 0;
        count += !is_comment;
        tally.has_margins |= strlen(line) < lines.copy.count;
        struct titles titles = drawing.titles;
        if (!has_row && !is_comment) {
            titles_add_line(&titles, line, lines.place); /* before the line is cut up */
        }
        has_row |= !is_comment && count_line(&drawing, &tally, line);
        if (!has_row) {
            drawing.titles = titles;
            drawing.body.text = (char *)lines.rest;
            drawing.body.first_line = lines.place.line + 1;
        }
    }
    lines_close(&lines);
    drawing.kind = kind_of(&drawing, &tally, wall != NULL);
    return drawing;
}
