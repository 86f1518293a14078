#include "formats/tables/row_cells.h"

#include "formats/build.h"
#include "text/unicode.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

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
                  astar_cost *value, bool *has_doubted) {
    struct cell_number number = splitter_number(cell, row->separator);
    if (number.fault != NUMBER_OK) {
        return FAIL(reading->error, row->place,
                    number.fault == NUMBER_TOO_LARGE ? MSG_NUMBER_TOO_LARGE : MSG_NUMBER_MALFORMED,
                    {"value", cell}, {"limit", number_exact(ASTAR_MAX_COST).text});
    }
    if (number.is_doubtful && !*has_doubted) {
        *has_doubted = true;
        NOTE(&reading->problem->notes, row->place, MSG_TABLE_DOUBTFUL_NUMBER, {"text", cell},
             {"value", number_exact(number.value).text});
    }
    *value = number.value;
    return true;
}

bool cells_cost(struct reading *reading, const struct splitter *row, const char *cell,
                astar_cost *cost, bool *has_doubted) {
    if (!cells_number(reading, row, cell, cost, has_doubted)) {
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
