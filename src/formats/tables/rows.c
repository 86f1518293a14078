#include "formats/tables/rows.h"

#include "formats/build.h"
#include "text/unicode.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* ---- Cells and titles ---- */

size_t cells_count_filled(const struct splitter *row) {
    size_t filled = 0;
    for (size_t i = 0; i < row->count; i++) {
        filled += *splitter_cell(row, i) != '\0';
    }
    return filled;
}

size_t cells_next_filled(const struct splitter *row, size_t column) {
    while (column < row->count && *splitter_cell(row, column) == '\0') {
        column++;
    }
    return column;
}

bool cells_starts_number(const char *cell) {
    cell += *cell == '-' || *cell == '+';
    cell += *cell == '.' || *cell == ',';
    return isdigit((unsigned char)*cell);
}

bool cells_is_number(const char *cell) {
    return cells_starts_number(cell) && splitter_number(cell, ',').fault != NUMBER_MALFORMED;
}

bool cells_has_number(const struct splitter *row) {
    for (size_t i = 0; i < row->count; i++) {
        if (cells_is_number(splitter_cell(row, i))) {
            return true;
        }
    }
    return false;
}

bool cells_is_infinity(const char *cell) {
    cell += *cell == '+';
    return number_is_infinity(cell) || strcmp(cell, "math.inf") == 0 ||
           strcmp(cell, "float('inf')") == 0;
}

size_t cells_heading_rank(const char *cell, const char *const *words) {
    size_t partial = NO_COLUMN;
    for (size_t i = 0; words[i] != NULL; i++) {
        size_t length = strlen(words[i]);
        if (strncasecmp(cell, words[i], length) != 0) {
            continue;
        }
        if (cell[length] == '\0') {
            return i;
        }
        bool ends_word =
            strchr(" _([", cell[length]) != NULL || strncmp(cell + length, "（", strlen("（")) == 0;
        partial = partial == NO_COLUMN && ends_word ? PARTIAL_HEADING + i : partial;
    }
    return partial;
}

size_t cells_find_heading(const struct splitter *row, const char *const *words) {
    size_t best = NO_COLUMN;
    size_t best_rank = NO_COLUMN;
    for (size_t i = 0; i < row->count; i++) {
        size_t rank = cells_heading_rank(splitter_cell(row, i), words);
        best = rank < best_rank ? i : best;
        best_rank = rank < best_rank ? rank : best_rank;
    }
    return best;
}

bool cells_number(struct reading *reading, const struct splitter *row, const char *cell,
                  astar_cost *value) {
    struct cell_number number = splitter_number(cell, row->separator);
    if (number.fault != NUMBER_OK) {
        return FAIL(reading->error, row->place,
                    number.fault == NUMBER_TOO_LARGE ? MSG_NUMBER_TOO_LARGE : MSG_NUMBER_MALFORMED,
                    {"value", cell}, {"limit", number_exact(ASTAR_MAX_COST).text});
    }
    if (number.is_doubtful && !reading->has_doubted_number) {
        reading->has_doubted_number = true;
        NOTE(&reading->problem->notes, row->place, MSG_TABLE_DOUBTFUL_NUMBER, {"text", cell},
             {"value", number_exact(number.value).text});
    }
    *value = number.value;
    return true;
}

bool cells_cost(struct reading *reading, const struct splitter *row, const char *cell,
                astar_cost *cost) {
    if (!cells_number(reading, row, cell, cost)) {
        return false;
    }
    build_warn_if_rounded(reading, cell, *cost, row->place);
    return *cost >= 0 || FAIL(reading->error, row->place, MSG_NUMBER_NEGATIVE, {"value", cell});
}

void titles_add_line(struct titles *titles, const char *line, struct place place) {
    if (titles->count++ == 0) {
        titles->place = place;
        unicode_copy(titles->text, sizeof titles->text, line);
    }
}

void titles_add(struct titles *titles, const struct splitter *table) {
    struct sentence row = {""};
    for (size_t i = 0; titles->count == 0 && i < table->count; i++) {
        sentence_add(&row, row.text[0] != '\0' ? " " : "");
        sentence_add(&row, splitter_cell(table, i));
    }
    titles_add_line(titles, row.text, table->place);
}

void titles_note(const struct titles *titles, struct reading *reading) {
    if (titles->count > 0) {
        NOTE(&reading->problem->notes, titles->place,
             titles->count == 1 ? MSG_IMPORT_TITLE : MSG_IMPORT_TITLES, {"text", titles->text},
             {"count", number_count(titles->count - 1).text});
    }
}

/* ---- Walking ---- */

struct walk walk_open(const struct rows *rows, enum split_style style) {
    struct walk walk = {.rows = rows, .row = {.separator = ',', .place = {rows->source->name, 0}}};
    if (rows->list != NULL) {
        walk.next = literal_first(rows->list);
    } else if (rows->is_packed) {
        walk.lines = lines_open(rows->source);
    } else {
        walk.row = splitter_open(rows->source, style);
        walk.row.nodes = rows->nodes;
        walk.row.header_line = rows->header_line;
    }
    return walk;
}

static const char *cell_text(struct literals *document, const struct literal *value) {
    if (value->kind == LITERAL_BOOLEAN) {
        return literal_is_true(document, value) ? "1" : "0";
    }
    if (value->kind == LITERAL_NONE || (value->kind == LITERAL_DICT && value->size == 1)) {
        return "";
    }
    const char *text = literal_text(document, value);
    return strcmp(text, " ") == 0 ? "." : text;
}

static bool next_in_list(struct walk *walk) {
    const struct literal *row = walk->next;
    if (row == NULL) {
        return false;
    }
    walk->next = literal_next(walk->rows->list, row);
    splitter_begin_row(&walk->row, row->line);
    bool is_list = row->kind == LITERAL_LIST;
    const struct literal *cell = is_list ? literal_first(row) : row;
    for (; cell != NULL && walk->row.fault == MSG_NONE; cell = literal_next(row, cell)) {
        const char *text = cell_text(walk->rows->document, cell);
        splitter_add_cell(&walk->row, text, strlen(text));
    }
    return walk->row.fault == MSG_NONE;
}

static bool next_packed(struct walk *walk) {
    const char *line = lines_next_filled(&walk->lines);
    if (line == NULL) {
        return false;
    }
    splitter_begin_row(&walk->row, walk->lines.place.line);
    for (; *line != '\0' && walk->row.fault == MSG_NONE; line += unicode_next(line).size) {
        splitter_add_cell(&walk->row, line, unicode_next(line).size);
    }
    return walk->row.fault == MSG_NONE;
}

bool walk_next(struct walk *walk) {
    if (walk->rows->list != NULL) {
        return next_in_list(walk);
    }
    return walk->rows->is_packed ? next_packed(walk) : splitter_next(&walk->row);
}

bool walk_close(struct walk *walk, struct diagnostic *error) {
    struct diagnostic unwanted;
    lines_close(&walk->lines);
    return splitter_close(&walk->row, error != NULL ? error : &unwanted);
}

/* ---- Which kind of table it is ---- */

bool rows_read(struct reading *reading, const struct rows *rows) {
    enum format asked = reading->asked;
    if (asked == FORMAT_EDGES || asked == FORMAT_ADJACENCY) {
        return asked == FORMAT_EDGES ? edges_read(reading, rows) : adjacency_read(reading, rows);
    }
    if (asked == FORMAT_MATRIX || asked == FORMAT_MAZE || rows->is_packed ||
        reading->has_cell_ends) {
        return matrix_read(reading, rows);
    }
    if (edges_has_header(rows)) {
        return edges_read(reading, rows);
    }
    if (adjacency_has_names(rows)) {
        return adjacency_read(reading, rows);
    }
    return matrix_recognizes(rows, reading->options->wall != NULL) ? matrix_read(reading, rows)
                                                                   : edges_read(reading, rows);
}

/* A header behind a # is above the first row of data, and is as wide as that row. */
static size_t find_hashed_header(const struct rows *rows) {
    struct walk data = walk_open(rows, SPLIT_WITH_COMMENTS);
    size_t line = walk_next(&data) ? data.row.place.line : 0;
    size_t width = data.row.width;
    walk_close(&data, NULL);
    struct rows trial = *rows;
    for (size_t tries = 0; tries < HEAD_ROWS && line-- > rows->source->first_line; tries++) {
        trial.header_line = line;
        struct walk top = walk_open(&trial, SPLIT_WITH_COMMENTS);
        bool fits = walk_next(&top) && top.row.place.line == line && top.row.width == width &&
                    !cells_has_number(&top.row);
        walk_close(&top, NULL);
        if (fits && (edges_has_header(&trial) || adjacency_has_names(&trial)) &&
            !edges_has_header(rows) && !adjacency_has_names(rows)) {
            return line;
        }
    }
    return 0;
}

/* Rewords the error if the rows are of three or more single marks, mostly letters. Returns false.
 */
static bool name_letters(struct reading *reading) {
    struct lines lines = lines_open(reading->source);
    size_t rows = 0;
    size_t width = 0;
    size_t letters = 0;
    char corner[2] = "";
    const char *line = NULL;
    while ((line = lines_next_filled(&lines)) != NULL) {
        size_t marks = 0;
        size_t words = 0;
        for (const char *at = line; *at != '\0'; at++) {
            bool is_mark = strchr(" \t,;", *at) == NULL;
            letters += isalpha((unsigned char)*at) != 0;
            marks += is_mark;
            words += is_mark && strchr(" \t,;", at[1]) != NULL;
        }
        if (marks >= 3 && (words == 1 || words == marks) && (rows == 0 || marks == width)) {
            corner[0] = (char)(rows++ == 0 && (unsigned char)*line < 0x80 ? *line : corner[0]);
            width = marks;
        } else if (rows > 0) {
            break;
        }
    }
    lines_close(&lines);
    return line == NULL && rows > 1 && 2 * letters > rows * width &&
           DOUBT(reading, TRY_MARK, reading_place(reading), MSG_FOREIGN_LETTERS, {"mark", corner});
}

/* Rewords the error if the first line is one sign over and over, as a maze's wall is. Returns
 * false. */
static bool name_border(struct reading *reading) {
    const char *text = reading->source->text;
    char mark[2] = {*text, '\0'};
    size_t length = strspn(text, mark);
    return ispunct((unsigned char)*text) && length > 3 && text[length] == '\n' &&
           text[length + 1] == *text &&
           DOUBT(reading, TRY_MARK, reading_place(reading), MSG_FOREIGN_BORDER, {"mark", mark});
}

static bool read_table(struct reading *reading) {
    struct rows rows = {.source = reading->source};
    if (reading->drawing.kind != DRAWING_NONE && reading->asked != FORMAT_EDGES) {
        titles_note(&reading->drawing.titles, reading);
        rows = (struct rows){.source = &reading->drawing.body, .is_packed = true};
    } else {
        rows.header_line = find_hashed_header(&rows);
    }
    return rows_read(reading, &rows) || (reading->error->class == ERROR_NO_MAP &&
                                         (name_letters(reading) || name_border(reading)));
}

static enum text_fit fit_table(const struct reading *reading) {
    return reading->drawing.kind == DRAWING_DIGITS ? FITS_MARKS : FITS_NOT;
}

const struct reader table_reader = {fit_table, read_table, true};
