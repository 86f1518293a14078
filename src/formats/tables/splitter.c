#include "formats/tables/splitter.h"

#include "base/array.h"
#include "base/minmax.h"
#include "text/unicode.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum {
    SAMPLE_ROWS = 100,
    MOST_COUNTED = 64,   /* separators in a row */
    SAMPLE_BYTES = 1024, /* of each row */
    LONGEST_NUMBER = 64,
    LONGEST_LOOSE_QUOTE = 512
};

static const char candidates[] = {'\t', ';', ','};

static size_t length_if_at(const char *text, const char *sign) {
    return *text == *sign && strncmp(text, sign, strlen(sign)) == 0 ? strlen(sign) : 0;
}

/* The length of the blank at `text`, which may be a no-break or a full-width space, or 0. */
static size_t separator_blank_at(const char *text) {
    if ((unsigned char)*text < 0x80) {
        return *text == ' ' || *text == '\t';
    }
    return length_if_at(text, "\u00a0") + length_if_at(text, "\u3000");
}

/* The length of the separator at `text`, which may be its full-width form, or 0. */
static size_t separator_at(const char *text, char separator) {
    if (separator == ' ') {
        return separator_blank_at(text);
    }
    if ((unsigned char)*text < 0x80 || separator == '\t') {
        return *text == separator;
    }
    return length_if_at(text, separator == ',' ? "，" : "；");
}

bool separator_is_comment(const char *line) {
    /* A row that starts with a spreadsheet's error is data gone wrong, and must not vanish. */
    static const char *const errors[] = {"#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!"};
    for (size_t i = 0; line[0] == '#' && i < COUNT_OF(errors); i++) {
        if (length_if_at(line, errors[i]) > 0) {
            return false;
        }
    }
    return line[0] == '#' || (line[0] == '/' && line[1] == '/');
}

/* Whether the comma is inside a number that stands among other words, as in `A B 2,5`. */
static bool is_decimal_comma(const char *line, const char *comma) {
    const char *start = comma;
    while (start > line && (isdigit((unsigned char)start[-1]) || start[-1] == '-')) {
        start--;
    }
    const char *end = comma + 1 + strspn(comma + 1, "0123456789.");
    bool ends_word = *end == '\n' || *end == '\0' || separator_blank_at(end) > 0;
    bool stands_apart = start == line ? end[strspn(end, " \t")] > ' ' : start[-1] == ' ';
    return start < comma && end > comma + 1 && ends_word && stands_apart;
}

/* How often the separator comes outside quotes; 0 unless one has something on each side. */
static size_t count_splits(const char *line, size_t length, char separator) {
    size_t count = 0;
    bool is_quoted = false;
    bool has_separator = false;
    bool splits = false;
    char last = '\0';
    for (const char *at = line; at < line + length; at++) {
        size_t size = is_quoted ? 0 : separator_at(at, separator);
        if (size > 0) {
            bool is_padding = separator == '\t' && (last == ',' || last == ';');
            has_separator |=
                last != '\0' && !is_padding && !(separator == ',' && is_decimal_comma(line, at));
            at += size - 1;
            count++;
        } else if (*at != ' ' && *at != '\t') {
            splits |= has_separator;
            is_quoted ^= *at == '"';
            last = *at;
        }
    }
    /* A spreadsheet pads a title, or a row with one value, to the width of the table. */
    splits |= has_separator && separator != '\t' && length > 1 && line[length - 2] == separator;
    return splits ? min_size(count, MOST_COUNTED) : 0;
}

/* A row goes on past a line's end inside quotes, if they close soon. */
static size_t row_length(const char *text) {
    bool is_quoted = false;
    for (size_t i = 0; i < SAMPLE_BYTES; i++) {
        is_quoted ^= text[i] == '"';
        if (text[i] == '\0' || (text[i] == '\n' && !is_quoted)) {
            return is_quoted ? strcspn(text, "\n") : i;
        }
    }
    return strcspn(text, "\n");
}

/* How one candidate splits the first rows. */
struct tally {
    size_t hits;
    size_t rows_since_first;
    size_t rows_by_count[MOST_COUNTED + 1];
    size_t usual_count; /* of it in a row */
};

static void tally_row(struct tally *tally, const char *row, size_t length, char separator) {
    size_t count = count_splits(row, length, separator);
    if (count > 0) {
        tally->hits++;
        if (++tally->rows_by_count[count] >= tally->rows_by_count[tally->usual_count]) {
            tally->usual_count = count;
        }
    }
    tally->rows_since_first += tally->hits > 0;
}

/* Into as many cells at least, so that a decimal comma does not beat the semicolons around it. */
static bool splits_more_rows_alike(const struct tally *tally, const struct tally *other) {
    return tally->rows_by_count[tally->usual_count] > other->rows_by_count[other->usual_count] &&
           tally->usual_count >= other->usual_count;
}

/* Of the candidates that split most of the first rows, the one that splits most alike; else ' '. */
static char separator_choose(const char *text, bool has_comments) {
    size_t rows = 0;
    struct tally tallies[COUNT_OF(candidates)] = {{0}};
    for (text += strspn(text, " \t\n"); *text != '\0' && rows < SAMPLE_ROWS;) {
        size_t length = strcspn(text, "\n");
        if (strspn(text, ",; \t") < length && !(has_comments && separator_is_comment(text))) {
            length = row_length(text);
            rows++;
            for (size_t i = 0; i < COUNT_OF(candidates); i++) {
                tally_row(&tallies[i], text, min_size(length, SAMPLE_BYTES), candidates[i]);
            }
        }
        text += length + strspn(text + length, " \t\n");
    }
    /* Titles come first, so the rows above a separator's first use count for less. */
    const struct tally *best = NULL;
    for (const struct tally *at = tallies; at < tallies + COUNT_OF(tallies); at++) {
        if (2 * at->hits > at->rows_since_first && (at->hits > 1 ? 5 : 2) * at->hits >= rows &&
            (best == NULL || splits_more_rows_alike(at, best))) {
            best = at;
        }
    }
    return (char)(best != NULL ? candidates[best - tallies] : ' ');
}

struct splitter splitter_open(const struct source *source, enum split_style style) {
    return (struct splitter){
        .separator = separator_choose(source->text, style == SPLIT_WITH_COMMENTS),
        .place = {source->name, source->first_line},
        .style = style,
        .start = source->text,
        .rest = source->text,
        .next_line = source->first_line,
    };
}

/* Passes over blanks, but not over a tab that ends a cell. */
static const char *past_blanks(const struct splitter *table, const char *at) {
    while (separator_blank_at(at) > 0 && !(*at == '\t' && table->separator == '\t')) {
        at += separator_blank_at(at);
    }
    return at;
}

/* A # after a cell starts a comment only if it stands alone, so that "Gate #3" is a name. */
static bool ends_row(const struct splitter *table, const char *at) {
    if (*at != '#') {
        return *at == '\n' || *at == '\0';
    }
    return table->style == SPLIT_WITH_COMMENTS && at > table->start &&
           (at[-1] == ' ' || at[-1] == '\t') && (unsigned char)at[1] <= ' ';
}

static bool ends_cell(const struct splitter *table, const char *at) {
    return ends_row(table, at) || separator_at(at, table->separator) > 0;
}

/* As spreadsheets write them: a doubled quote stands for one, and a cell may span lines. */
static void take_double_quoted(struct splitter *table) {
    const char *at = table->rest + 1;
    for (; *at != '\0' && (*at != '"' || at[1] == '"'); at += *at == '"' ? 2 : 1) {
        table->next_line += *at == '\n';
        buffer_add_char(&table->text, *at);
    }
    table->fault = *at == '\0' ? MSG_TABLE_OPEN_QUOTE : MSG_NONE;
    table->rest = at + (*at == '"');
}

/* Other quotes count only around a whole cell, since a name may begin with an apostrophe. */
static void take_loosely_quoted(struct splitter *table, const char *opening, const char *closing) {
    if (length_if_at(table->rest, opening) == 0) {
        return;
    }
    const char *start = table->rest + strlen(opening);
    for (const char *at = start; at < start + LONGEST_LOOSE_QUOTE && !ends_row(table, at); at++) {
        if (length_if_at(at, closing) > 0) {
            const char *after = at + strlen(closing);
            if (ends_cell(table, after) || ends_cell(table, past_blanks(table, after))) {
                buffer_add_span(&table->text, start, (size_t)(at - start));
                table->rest = after;
            }
            return;
        }
        if (length_if_at(at, opening) > 0) {
            return;
        }
    }
}

void splitter_begin_row(struct splitter *table, size_t line) {
    table->place.line = line;
    table->count = table->width = table->text.count = table->starts.count = 0;
}

/* Makes a cell of the text from `start` on. */
static void end_cell(struct splitter *table, size_t start) {
    if (table->width == SPLITTER_MAX_CELLS) {
        table->fault = MSG_TABLE_TOO_WIDE;
        return;
    }
    char *cell = table->text.items + start;
    cell = *cell != '\0' ? unicode_trim(cell) : cell;
    table->text.count++; /* keeps the terminator */
    ARRAY_PUSH(&table->starts, (size_t)(cell - table->text.items));
    table->width++;
    table->count = *cell != '\0' ? table->width : table->count;
}

void splitter_add_cell(struct splitter *table, const char *text, size_t length) {
    size_t start = table->text.count;
    buffer_add_span(&table->text, text, length);
    end_cell(table, start);
}

static void take_cell(struct splitter *table) {
    size_t start = table->text.count;
    if (*table->rest == '"') {
        take_double_quoted(table);
    } else if (*table->rest == '\'') {
        take_loosely_quoted(table, "'", "'");
    } else {
        take_loosely_quoted(table, "“", "”");
    }
    const char *end = table->rest;
    while (!ends_cell(table, end)) {
        end++;
    }
    buffer_add_span(&table->text, table->rest, (size_t)(end - table->rest));
    table->rest = end;
    end_cell(table, start);
}

static void take_cells(struct splitter *table) {
    while (table->fault == MSG_NONE) {
        table->rest = past_blanks(table, table->rest);
        if (table->separator == ' ' && ends_row(table, table->rest)) {
            return;
        }
        take_cell(table);
        if (ends_row(table, table->rest)) {
            return;
        }
        table->rest += separator_at(table->rest, table->separator);
    }
}

bool separator_is_end(const char *line) {
    static const char words[] = "END OF INPUT";
    line += *line == '"';
    if ((*line != 'E' && *line != 'e') || strncasecmp(line, words, strlen(words)) != 0) {
        return false;
    }
    line += strlen(words);
    line += strspn(line, "\",; \t");
    return *line == '\n' || *line == '\0';
}

static bool is_node(const struct splitter *table, size_t column) {
    const char *cell = splitter_cell(table, column);
    char *name = unicode_normalize(cell);
    bool is_known = *cell == '#' && astar_graph_find(table->nodes, name) != ASTAR_NO_NODE;
    free(name);
    return is_known;
}

static void take_if_data(struct splitter *table, const char *first) {
    size_t line = table->next_line;
    bool is_header = line == table->header_line;
    size_t quotes = 0;
    for (const char *at = first; *at != '\n' && *at != '\0'; at++) {
        quotes += *at == '"';
    }
    if (quotes % 2 != 0 || (!is_header && table->nodes == NULL && !table->shows_hashed_rows)) {
        return;
    }
    table->rest = first + is_header;
    take_cells(table);
    bool is_data = is_header || table->shows_hashed_rows || is_node(table, 0) ||
                   (strlen(splitter_cell(table, 0)) > 1 && is_node(table, 1));
    if (!is_data || table->fault != MSG_NONE) {
        table->fault = MSG_NONE;
        table->count = 0;
        table->rest = first;
        table->next_line = line;
    }
}

bool splitter_next(struct splitter *table) {
    table->count = 0;
    while (table->count == 0 && table->fault == MSG_NONE && *table->rest != '\0') {
        splitter_begin_row(table, table->next_line);
        const char *first = table->rest + strspn(table->rest, " \t");
        bool has_comments = table->style == SPLIT_WITH_COMMENTS;
        if (has_comments && separator_is_end(first)) {
            return false;
        }
        if (*first != '\n' && !(has_comments && separator_is_comment(first))) {
            take_cells(table);
        } else if (*first == '#') {
            take_if_data(table, first);
        }
        table->rest += strcspn(table->rest, "\n");
        table->rest += *table->rest == '\n';
        table->next_line++;
    }
    return table->count > 0 && table->fault == MSG_NONE;
}

const char *splitter_cell(const struct splitter *table, size_t column) {
    return column < table->count ? table->text.items + table->starts.items[column] : "";
}

bool splitter_close(struct splitter *table, struct diagnostic *error) {
    ARRAY_FREE(&table->text);
    ARRAY_FREE(&table->starts);
    return table->fault == MSG_NONE || FAIL(error, table->place, table->fault,
                                            {"limit", number_count(SPLITTER_MAX_CELLS).text});
}

/* How many groups of thousands `mark` sets off, as the 2 in 1,200,000.5. 0 if it does not. */
static size_t thousands_groups(const char *text, char mark) {
    static const char digits[] = "0123456789";
    text += *text == '-' || *text == '+';
    size_t lead = strspn(text, digits);
    if (lead < 1 || lead > 3 || *text == '0') {
        return 0;
    }
    size_t groups = 0;
    for (text += lead; *text == mark && strspn(text + 1, digits) == 3; text += 4) {
        groups++;
    }
    return *text == '\0' || *text == (mark == ',' ? '.' : ',') ? groups : 0;
}

struct cell_number splitter_number(const char *cell, char separator) {
    struct cell_number number = {0};
    if (strpbrk(cell, ",.") == NULL || strlen(cell) >= LONGEST_NUMBER) {
        number.fault = number_parse_signed(cell, &number.value);
        return number;
    }
    bool has_both = strchr(cell, ',') != NULL && strchr(cell, '.') != NULL;
    size_t by_commas = thousands_groups(cell, ',');
    size_t by_points = thousands_groups(cell, '.');
    char grouping = '\0';
    if (by_commas > 1 || (by_commas == 1 && (has_both || separator == ','))) {
        grouping = ',';
    } else if (by_points > 1 || (by_points == 1 && has_both)) {
        grouping = '.';
    }
    char plain[LONGEST_NUMBER] = "";
    for (size_t length = 0; *cell != '\0'; cell++) {
        if (*cell != grouping) {
            plain[length++] = (char)(*cell == ',' ? '.' : *cell);
        }
    }
    number.fault = number_parse_signed(plain, &number.value);
    /* Semicolons are the mark of the countries in which 1.200 is 1200. */
    number.is_doubtful = !has_both && (by_commas == 1 || (by_points == 1 && separator == ';'));
    return number;
}
