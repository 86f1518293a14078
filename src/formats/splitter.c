#include "formats/splitter.h"

#include "formats/separator.h"
#include "text/unicode.h"

#include <string.h>
#include <strings.h>

enum {
    LONGEST_NUMBER = 64,
    LONGEST_LOOSE_QUOTE = 512
};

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
    if (*table->rest != *opening || strncmp(table->rest, opening, strlen(opening)) != 0) {
        return;
    }
    const char *start = table->rest + strlen(opening);
    for (const char *at = start; at < start + LONGEST_LOOSE_QUOTE && !ends_row(table, at); at++) {
        if (*at == *closing && strncmp(at, closing, strlen(closing)) == 0) {
            const char *after = at + strlen(closing);
            if (ends_cell(table, after) || ends_cell(table, past_blanks(table, after))) {
                buffer_add_span(&table->text, start, (size_t)(at - start));
                table->rest = after;
            }
            return;
        }
        if (*at == *opening && strncmp(at, opening, strlen(opening)) == 0) {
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

static bool is_end_of_input(const char *line) {
    static const char words[] = "END OF INPUT";
    line += *line == '"';
    if ((*line != 'E' && *line != 'e') || strncasecmp(line, words, strlen(words)) != 0) {
        return false;
    }
    line += strlen(words);
    line += strspn(line, "\",; \t");
    return *line == '\n' || *line == '\0';
}

bool splitter_next(struct splitter *table) {
    table->count = 0;
    while (table->count == 0 && table->fault == MSG_NONE && *table->rest != '\0') {
        splitter_begin_row(table, table->next_line);
        const char *first = table->rest;
        while (*first == ' ' || *first == '\t') {
            first++;
        }
        bool has_comments = table->style == SPLIT_WITH_COMMENTS;
        if (has_comments && is_end_of_input(first)) {
            return false;
        }
        if (*first != '\n' && !(has_comments && separator_is_comment(first))) {
            take_cells(table);
        }
        if (*table->rest != '\n') {
            table->rest += strcspn(table->rest, "\n");
        }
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
