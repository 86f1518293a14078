/*
 * head  = {heading} column column {column}    a column is B, or D(B),p(B) and the like
 * row   = {heading's cell} {value}            the cells name the node taken, or say "distance"
 * value = [distance] [parent]                 in either order
 * line  = {node distance [parent | path]}  |  "parents" {node parent}  |  "order" {node}
 */
#include "exercises/answers/distances.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "exercises/answers/cover.h"
#include "exercises/answers/tokens.h"

#include <string.h>

enum {
    LONGEST_LINE = 20000,
    MOST_CLAIMS = 200000
};

struct cell {
    char *text;
    int left; /* its columns on the line */
    int right;
    astar_node node;  /* that it heads, or ASTAR_NO_NODE */
    bool is_counting; /* it heads the steps' numbers */
};

struct cells {
    ARRAY_OF(struct cell);
};

/* A name, a number, or a word for none. A node that is called 3 is both of the first two. */
struct item {
    astar_node node;
    struct written_value number;
};

/* A line or a cell, without the signs and words that only hold it together. */
struct phrase {
    ARRAY_OF(struct item);
    size_t names;
    size_t numbers;
    size_t first[SYMBOL_DOUBT + 1]; /* where each symbol first comes, from 1; or 0 */
    bool has_other_words;
};

struct table_reader {
    const struct lexicon *lexicon;
    astar_node start;
    struct distance_answer *answer;
    size_t line;
    struct cells head; /* of the table under way */
    char separator;
    size_t rows;
    size_t step;
    struct nodes taken;
    enum symbol first_label; /* SYMBOL_COST or SYMBOL_VIA, whichever a heading has named first */
};

/* ---- Phrases ---- */

/* The d of d(B), though a node may be called so. */
static bool is_function(const struct token *at) {
    return at->symbol != SYMBOL_NUMBER && at->text.length <= strlen("pred") &&
           (!at->is_name || strchr("dDpPg", *at->text.text) != NULL) &&
           at[1].symbol == SYMBOL_LEFT && at[1].text.text == at->text.text + at->text.length &&
           at[2].is_name && at[3].symbol == SYMBOL_RIGHT;
}

static bool is_glue(const struct token *at) {
    if (at->symbol == SYMBOL_WORD) {
        return at->text.length == 1 && strchr("|/\t\\", *at->text.text) != NULL;
    }
    return at->symbol < SYMBOL_NOT && at->symbol != SYMBOL_NODE && at->symbol != SYMBOL_PLUS &&
           at->symbol != SYMBOL_COUNT;
}

/* In a sentence, only the map's own letter case makes a name, since "a" is also a word. */
static struct phrase phrase_of(const struct lexicon *lexicon, const char *text, bool is_cell) {
    struct phrase phrase = {0};
    struct tokens tokens = {0};
    tokens_cut(lexicon, text, &tokens);
    for (const struct token *at = tokens.items; at->symbol != SYMBOL_END; at++) {
        bool is_name = at->is_name && at->node != ASTAR_NO_NODE && !is_function(at) &&
                       (is_cell || at->is_exact || at->text.length > 1);
        bool is_number = at->symbol == SYMBOL_NUMBER;
        struct item item = {is_name ? at->node : ASTAR_NO_NODE, at->number};
        if (at->symbol == SYMBOL_NO_PATH) {
            item.number = (struct written_value){ASTAR_INFINITY, .is_given = true};
        }
        if (is_name || is_number || at->symbol == SYMBOL_NO_PATH || at->symbol == SYMBOL_NONE) {
            ARRAY_PUSH(&phrase, item);
            phrase.names += is_name;
            phrase.numbers += item.number.is_given;
            phrase.has_other_words |= at->is_miscalculated;
        } else {
            phrase.has_other_words |= !is_glue(at) && !is_function(at);
            size_t *first = &phrase.first[at->symbol];
            *first = *first > 0 ? *first : (size_t)(at - tokens.items) + 1;
        }
    }
    ARRAY_FREE(&tokens);
    return phrase;
}

static bool has_turn(const struct phrase *phrase) {
    return phrase->first[SYMBOL_NOT] + phrase->first[SYMBOL_OR] + phrase->first[SYMBOL_DOUBT] > 0;
}

/* Of "distance from A" and "previous node", the first label counts. */
static bool says(const struct phrase *phrase, enum symbol label, enum symbol before) {
    return phrase->first[label] > 0 &&
           (phrase->first[before] == 0 || phrase->first[label] < phrase->first[before]);
}

static struct entry_claim *claim(struct table_reader *reader, astar_node node, size_t step) {
    ARRAY_PUSH(reader->answer,
               (struct entry_claim){node, step, reader->line, .parent = ASTAR_NO_NODE});
    return &reader->answer->items[reader->answer->count - 1];
}

static void doubt_if(struct table_reader *reader, bool is_guess) {
    reader->answer->guess = is_guess ? reader->line : reader->answer->guess;
}

/* Takes the nodes that were not listed before, as in a growing set. Returns how many. */
static size_t take_new(struct table_reader *reader, const struct phrase *phrase) {
    size_t count = 0;
    for (const struct item *at = phrase->items; at < phrase->items + phrase->count; at++) {
        bool is_new = at->node != ASTAR_NO_NODE;
        for (size_t i = 0; is_new && i < reader->taken.count; i++) {
            is_new = reader->taken.items[i] != at->node;
        }
        if (is_new) {
            ARRAY_PUSH(&reader->taken, at->node);
            claim(reader, at->node, reader->taken.count)->is_taken = true;
            count++;
        }
    }
    return count;
}

/* ---- Tables with a column a node ---- */

static void cells_free(struct cells *cells) {
    for (size_t i = 0; i < cells->count; i++) {
        free(cells->items[i].text);
    }
    ARRAY_FREE(cells);
}

/* A space stands for a gap of two or more, and a NUL for any gap. Quotes and brackets bind. */
static struct cells split(const char *line, char separator) {
    struct cells cells = {0};
    const char *measured = line;
    int left = 0;
    bool is_by_gaps = separator == ' ' || separator == '\0';
    const char *at = line + (separator == '\t' ? 0 : strspn(line, " "));
    for (at += separator == '|' && *at == '|'; *at != '\0';) {
        left += unicode_span_width((struct span){measured, (size_t)(at - measured)});
        measured = at;
        const char *end = at;
        bool is_quoted = false;
        for (int depth = 0; *end != '\0'; end++) {
            is_quoted ^= *end == '"';
            depth += (strchr("([{", *end) != NULL) - (strchr(")]}", *end) != NULL);
            bool is_gap = *end == ' ' &&
                          (end[1] == ' ' || (separator == '\0' && end[1] != '(' && end[-1] != ','));
            if (!is_quoted && (depth <= 0 || separator == '|') &&
                (is_by_gaps ? is_gap : *end == separator)) {
                break;
            }
        }
        struct span text = {at, (size_t)(end - at)};
        ARRAY_PUSH(&cells, (struct cell){memory_copy_span(at, text.length), left,
                                         .right = left + unicode_span_width(text)});
        at = end + (is_by_gaps ? strspn(end, " ") : *end != '\0');
    }
    return cells;
}

/* Gives the cell its node: B, or the B of D(B),p(B). False if it can be no heading. */
static bool read_heading(const struct table_reader *reader, struct cell *cell) {
    struct phrase all = phrase_of(reader->lexicon, cell->text, true);
    /* N' is the set of nodes taken, though some node's name may begin with N. */
    bool is_column =
        all.names > 0 && all.first[SYMBOL_VIA] == 0 && strstr(cell->text, "N'") == NULL;
    cell->node = is_column ? all.items->node : ASTAR_NO_NODE;
    cell->is_counting = all.first[SYMBOL_COUNTER] > 0 || strchr(cell->text, '#') != NULL;
    bool is_heading = all.numbers <= all.names && !has_turn(&all) &&
                      (all.count <= 1 || all.items[all.count - 1].node == cell->node);
    ARRAY_FREE(&all);
    return is_heading;
}

/* Its columns for nodes stand together, and are most of it. */
static bool read_head(struct table_reader *reader, const char *line) {
    static const char separators[] = "|\t ,;";
    for (size_t i = 0; i < sizeof separators; i++) {
        struct cells head = split(line, separators[i]);
        size_t columns = 0;
        size_t runs = 0;
        bool is_paired = false; /* as D(2) and p(2) are, whose numbers look alike */
        bool is_head = head.count > 0 && strchr(line, ':') == NULL;
        for (size_t j = 0; is_head && j < head.count; j++) {
            is_head = read_heading(reader, &head.items[j]);
            bool is_column = head.items[j].node != ASTAR_NO_NODE;
            columns += is_column;
            is_paired |= is_column && j > 0 && head.items[j - 1].node == head.items[j].node;
            runs += is_column && (j == 0 || head.items[j - 1].node == ASTAR_NO_NODE);
        }
        size_t fewest = min_size(astar_map_node_count(reader->lexicon->map) / 2 + 1, 3);
        if (is_head && runs == 1 && columns >= fewest && head.count <= columns + 3) {
            doubt_if(reader, reader->rows > 0 || is_paired);
            cells_free(&reader->head);
            reader->head = head;
            reader->separator = separators[i];
            reader->rows = reader->step = reader->taken.count = 0;
            return true;
        }
        cells_free(&head);
    }
    return false;
}

/* Where gaps split a row that has blanks, a cell belongs to the heading that it stands under. */
static size_t column_of(const struct cells *head, const struct cell *cell) {
    size_t column = head->count;
    for (size_t i = 0; i < head->count; i++) {
        if (cell->left < head->items[i].right + 1 && head->items[i].left < cell->right + 1) {
            column = column == head->count ? i : SIZE_MAX;
        }
    }
    return column;
}

static bool read_value(struct table_reader *reader, astar_node node, const struct phrase *value,
                       bool is_parent) {
    struct entry_claim *said = claim(reader, node, 0);
    for (const struct item *at = value->items; at < value->items + value->count; at++) {
        if (at->number.is_given && !said->distance.is_given && !is_parent) {
            said->distance = at->number;
        } else if (at->node != ASTAR_NO_NODE && said->parent == ASTAR_NO_NODE) {
            said->parent = at->node;
        } else if (at->node != ASTAR_NO_NODE || at->number.is_given) {
            return false;
        }
    }
    return !value->has_other_words;
}

/* A first row in which only the start has a distance is from before any step. */
static void number_row(struct table_reader *reader, size_t first, bool is_named, bool is_final) {
    struct distance_answer *answer = reader->answer;
    bool is_initial = reader->rows == 0;
    for (const struct entry_claim *at = answer->items + first; at < answer->items + answer->count;
         at++) {
        is_initial &= at->node == reader->start || !at->distance.is_given ||
                      at->distance.value == ASTAR_INFINITY;
    }
    reader->step = is_named ? reader->taken.count : reader->step + !is_initial;
    for (struct entry_claim *at = answer->items + first; at < answer->items + answer->count; at++) {
        at->step = at->is_taken ? at->step : is_final ? AT_THE_END : is_initial ? 0 : reader->step;
    }
    reader->rows += !is_final;
}

static bool read_row(struct table_reader *reader, const char *line) {
    const struct cells *head = &reader->head;
    struct cells row = split(line, reader->separator);
    bool is_placed =
        (reader->separator == ' ' || reader->separator == '\0') && row.count != head->count;
    bool fits = (row.count > 1 || is_placed) && strchr(line, ':') == NULL;
    size_t first = reader->answer->count;
    size_t newly_taken = 0;
    bool is_named = false;
    enum symbol label = SYMBOL_END;
    for (size_t i = 0, last = 0; fits && i < row.count; i++) {
        size_t column = is_placed ? column_of(head, &row.items[i]) : i;
        struct phrase cell = phrase_of(reader->lexicon, row.items[i].text, true);
        /* A head may leave out its first heading, where there are no bars to show the gap. */
        bool is_lead = is_placed && i == 0 && row.items[0].right < head->items[0].left;
        column = is_lead ? 0 : column;
        if (column >= head->count || (column < last && !is_lead)) {
            fits = !is_placed && cell.count == 0 && !cell.has_other_words;
        } else if (head->items[column].node != ASTAR_NO_NODE && !is_lead) {
            fits = read_value(reader, head->items[column].node, &cell, label == SYMBOL_VIA);
        } else if (says(&cell, SYMBOL_COST, SYMBOL_VIA) || cell.first[SYMBOL_VIA] > 0) {
            label = says(&cell, SYMBOL_COST, SYMBOL_VIA) ? SYMBOL_COST : SYMBOL_VIA;
        } else if (!head->items[column].is_counting || cell.numbers == 0) {
            newly_taken += take_new(reader, &cell);
            is_named |= cell.names > 0;
            fits = !cell.has_other_words && cell.numbers <= cell.names + 1;
        }
        fits &= !has_turn(&cell) && newly_taken <= 1;
        last = is_lead ? 0 : column + 1;
        ARRAY_FREE(&cell);
    }
    if (fits) {
        number_row(reader, first, is_named, label != SYMBOL_END);
        doubt_if(reader, is_placed);
    }
    cells_free(&row);
    return fits;
}

/* ---- Lines ---- */

/* What follows a distance: nothing, a parent, a path from the start, or a parent and a path. */
static bool read_route(struct table_reader *reader, astar_node node, const struct item *first,
                       const struct item *end) {
    struct nodes names = {0};
    for (; first < end; first++) {
        if (first->node != ASTAR_NO_NODE) {
            ARRAY_PUSH(&names, first->node);
        }
    }
    size_t from =
        names.count > 1 && (names.items[0] != reader->start || names.items[1] == reader->start);
    if (names.count == 1 || from == 1) {
        claim(reader, node, AT_THE_END)->parent = names.items[0];
    }
    for (size_t i = from + 1; i < names.count; i++) {
        claim(reader, names.items[i], AT_THE_END)->parent = names.items[i - 1];
    }
    bool fits = names.count <= 1 ||
                (names.items[from] == reader->start && names.items[names.count - 1] == node);
    ARRAY_FREE(&names);
    return fits;
}

static bool is_plain_number(const struct item *item) {
    return item->number.is_given && item->node == ASTAR_NO_NODE;
}

/* What comes before a distance: B, "A to B", a path to B with or without B, or B and its parent. */
static astar_node read_subject(struct table_reader *reader, const struct item *first,
                               const struct item *end) {
    astar_node last = end[-1].node;
    if (end - first == 1 || (first->node == reader->start && last != ASTAR_NO_NODE)) {
        return end - first <= 2 || read_route(reader, last, first, end) ? last : ASTAR_NO_NODE;
    }
    bool is_told = first->node == last || reader->first_label == SYMBOL_VIA;
    return is_told && first->node != ASTAR_NO_NODE &&
                   read_route(reader, first->node, first + 1, end)
               ? first->node
               : ASTAR_NO_NODE;
}

static bool read_finals(struct table_reader *reader, const struct phrase *line) {
    const struct item *at = line->items;
    const struct item *end = at + line->count;
    at += line->count > 2 && is_plain_number(at); /* the line's own number */
    while (end - at > 1) {
        const struct item *number = at + 1;
        while (number + 1 < end && !number->number.is_given) {
            number++;
        }
        astar_node node = read_subject(reader, at, number);
        /* The name before the next number is the next node. */
        for (at = number + 1; at < end && (at + 1 == end || !at[1].number.is_given); at++) {
            node = is_plain_number(at) ? ASTAR_NO_NODE : node;
        }
        if (node == ASTAR_NO_NODE || !number->number.is_given ||
            !read_route(reader, node, number + 1, at)) {
            return false;
        }
        claim(reader, node, AT_THE_END)->distance = number->number;
        doubt_if(reader, number->node != ASTAR_NO_NODE && reader->first_label != SYMBOL_COST);
    }
    return at == end;
}

static bool read_list(struct table_reader *reader, const struct phrase *line) {
    if (line->count == 0 || has_turn(line)) {
        return false;
    }
    bool is_order = line->first[SYMBOL_ORDER] + line->first[SYMBOL_VISITED] > 0;
    if (is_order && line->names == line->count && line->count > 2) {
        doubt_if(reader, line->has_other_words || line->first[SYMBOL_NOTE] > 0);
        reader->taken.count = 0;
        return take_new(reader, line) == line->count;
    }
    bool are_parents = says(line, SYMBOL_VIA, SYMBOL_SIGN) && line->first[SYMBOL_COST] == 0 &&
                       line->numbers <= line->names && line->count % 2 == 0;
    for (size_t i = 0; i < line->count; i++) {
        are_parents &=
            !is_plain_number(&line->items[i]) && (i % 2 || line->items[i].node != ASTAR_NO_NODE);
    }
    for (size_t i = 0; are_parents && i < line->count; i += 2) {
        claim(reader, line->items[i].node, AT_THE_END)->parent = line->items[i + 1].node;
    }
    return !line->has_other_words && (are_parents || read_finals(reader, line));
}

/* Above the work, a title may have numbers and name the start. Below it, a remark may not. */
static bool is_remark(struct table_reader *reader, const struct phrase *line) {
    bool has_work = reader->answer->count > 0;
    bool is_so = !line->first[SYMBOL_DOUBT] && (!has_work || !has_turn(line));
    for (const struct item *at = line->items; at < line->items + line->count; at++) {
        is_so &= (at->node == ASTAR_NO_NODE && !at->number.is_given) ||
                 (!has_work && (at->number.is_given || at->node == reader->start));
    }
    /* "Next hop" heads no parents. */
    doubt_if(reader, line->first[SYMBOL_THEN] > 0);
    if (line->first[SYMBOL_COST] > 0) {
        reader->first_label = says(line, SYMBOL_COST, SYMBOL_VIA) ? SYMBOL_COST : SYMBOL_VIA;
    }
    return is_so && (line->numbers == 0 || line->has_other_words || line->first[SYMBOL_COUNTER] ||
                     line->first[SYMBOL_START]);
}

static bool read_line(struct table_reader *reader, const char *text, const struct phrase *line) {
    size_t taken = reader->taken.count;
    size_t first = reader->answer->count;
    if (line->first[SYMBOL_ABOUT] == 1 && (first == 0 || line->names == 0)) {
        text += strcspn(text, ": ");
        reader->answer->is_from_sheet |=
            reader->line == 1 && sheet_code_leads(text + strspn(text, ": "));
        return true;
    }
    bool may_be_head =
        line->numbers <= line->names && (line->numbers == 0 || first + reader->head.count == 0);
    if (reader->head.count > 0 && read_row(reader, text)) {
        return true;
    }
    reader->answer->count = first;
    reader->taken.count = taken;
    if ((may_be_head && read_head(reader, text)) || read_list(reader, line)) {
        return true;
    }
    reader->answer->count = first;
    return is_remark(reader, line);
}

struct distance_answer distance_answer_read(const struct lexicon *lexicon,
                                            const struct source *source, size_t part) {
    struct distance_answer answer = {0};
    struct table_reader reader = {lexicon, lexicon->tasks->items[part].setup.start,
                                  .answer = &answer};
    struct lines lines = lines_open(source);
    bool is_elsewhere = false;
    for (const char *text = NULL; (text = lines_next(&lines)) != NULL;) {
        reader.line = lines.place.line;
        bool is_too_much = strlen(text) > LONGEST_LINE || answer.count > MOST_CLAIMS;
        char *narrow = narrow_form(is_too_much ? "" : text);
        struct phrase line = phrase_of(lexicon, narrow, false);
        bool is_rule = narrow[strspn(narrow, " \t,;|:+-=_*`\"")] == '\0';
        if (line.first[SYMBOL_PART] > 0 && line.numbers > 0 && lexicon->tasks->count > 1) {
            is_elsewhere = line.items->number.value != (astar_cost)(part + 1) * ASTAR_UNIT;
        } else if (is_too_much ||
                   (!is_rule && !is_elsewhere && !read_line(&reader, narrow, &line))) {
            ARRAY_PUSH(&answer.unread, reader.line);
        }
        ARRAY_FREE(&line);
        free(narrow);
    }
    lines_close(&lines);
    cells_free(&reader.head);
    ARRAY_FREE(&reader.taken);
    return answer;
}

void distance_answer_free(struct distance_answer *answer) {
    ARRAY_FREE(&answer->unread);
    ARRAY_FREE(answer);
}
