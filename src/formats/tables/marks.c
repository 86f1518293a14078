#include "formats/tables/marks.h"

#include "formats/tables/row_cells.h"
#include "formats/tables/rows.h"
#include "formats/tables/splitter.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum {
    SAMPLE_ROWS = 60
};

static astar_cost parse_character(char mark) {
    if (isdigit((unsigned char)mark)) {
        return (mark - '0') * ASTAR_UNIT;
    }
    if (strchr("#%Xx", mark) != NULL) {
        return MARK_WALL;
    }
    if (strchr("._", mark) != NULL) {
        return MARK_FLOOR;
    }
    if (strchr("Ss", mark) != NULL) {
        return MARK_START;
    }
    return strchr("GEFgef", mark) != NULL ? MARK_GOAL : MARK_UNKNOWN;
}

astar_cost marks_parse(const char *cell, char separator) {
    if (cell[0] != '\0' && cell[1] == '\0') {
        return parse_character(cell[0]);
    }
    if (cells_is_infinity(cell)) {
        return MARK_INFINITY;
    }
    if (strcasecmp(cell, "true") == 0 || strcasecmp(cell, "false") == 0) {
        return strcasecmp(cell, "true") == 0 ? ASTAR_UNIT : 0;
    }
    struct cell_number number = splitter_number(cell, separator);
    if (number.fault == NUMBER_TOO_LARGE) {
        return ASTAR_MAX_COST;
    }
    return number.fault == NUMBER_OK ? number.value : MARK_UNKNOWN;
}

struct row_look marks_look_at(const struct splitter *row) {
    struct row_look look = {0};
    for (size_t i = cells_next_filled(row, 0); i < row->count; i = cells_next_filled(row, i + 1)) {
        const char *cell = splitter_cell(row, i);
        astar_cost mark = marks_parse(cell, row->separator);
        look.filled++;
        if (mark == MARK_UNKNOWN) {
            look.unknown++;
        } else if (mark > ASTAR_MAX_COST && mark != MARK_INFINITY) {
            *(isalpha((unsigned char)*cell) ? &look.letters : &look.strokes) += 1;
        } else {
            look.costs += mark != 0 && mark != ASTAR_UNIT;
        }
    }
    return look;
}

bool marks_is_comment(const struct splitter *row, struct row_look look) {
    const char *first = splitter_cell(row, 0);
    return separator_is_comment(first) && look.unknown > 0 &&
           (row->separator == ' ' ? look.unknown >= look.strokes : 2 * look.unknown > look.filled);
}

struct sample {
    struct row_look rows[SAMPLE_ROWS];
    size_t count;
    size_t width;
};

static struct sample take_sample(const struct rows *rows) {
    struct sample sample = {.count = 0};
    struct walk walk = walk_open(rows, SPLIT_EVERYTHING);
    for (size_t row = 0; sample.count < SAMPLE_ROWS && row < ASTAR_MAX_SIDE && walk_next(&walk);
         row++) {
        sample.rows[sample.count] = marks_look_at(&walk.row);
        sample.count += !marks_is_comment(&walk.row, sample.rows[sample.count]);
    }
    walk_close(&walk, NULL);

    /* A row of marks outweighs a row of words, and of two as common the wider wins. */
    size_t most = 0;
    for (size_t i = 0; i < sample.count; i++) {
        size_t votes = 0;
        for (size_t j = 0; j < sample.count; j++) {
            size_t weight = sample.rows[j].unknown == 0 ? 3 : 2;
            votes += sample.rows[j].filled == sample.rows[i].filled ? weight : 0;
        }
        if (votes > most || (votes == most && sample.rows[i].filled > sample.width)) {
            most = votes;
            sample.width = sample.rows[i].filled;
        }
    }
    return sample;
}

size_t marks_usual_width(const struct rows *rows) {
    return take_sample(rows).width;
}

bool matrix_recognizes(const struct rows *rows, bool has_wall_flag) {
    struct sample sample = take_sample(rows);
    struct row_look all = {0};
    size_t counted = 0;
    size_t clean_rows = 0;
    for (const struct row_look *row = sample.rows; row < sample.rows + sample.count; row++) {
        bool is_title = counted == 0 && 2 * row->unknown > row->filled && row->costs == 0;
        if (row->filled == sample.width && !is_title) {
            all.strokes += row->strokes;
            all.letters += row->letters;
            all.costs += row->costs;
            all.unknown += row->unknown;
            counted++;
            clean_rows += row->unknown == 0;
        }
    }
    if (sample.width > 3 || all.strokes > 0 || has_wall_flag) {
        return counted > 0 &&
               (3 * all.unknown < counted * sample.width || all.strokes > all.unknown);
    }
    /* As narrow as an edge list, so the nodes' names must tell. */
    if (sample.width < 2 || counted == 0 || 2 * clean_rows < counted ||
        all.letters + all.unknown > counted) {
        return false;
    }
    return all.costs == 0 || (sample.width == 3 && all.unknown == 0);
}
