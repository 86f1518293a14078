#include "formats/detect/margins.h"

#include "base/memory.h"
#include "formats/build.h"
#include "formats/native/header_lines.h"
#include "formats/scripts/script.h"
#include "formats/tables/row_cells.h"

#include <ctype.h>
#include <string.h>

enum {
    MOST_LINES = 2, /* of counts, and of ends */
    MOST_WORDS = 6  /* as in "start 0 0 goal 4 4" */
};

/* A line that is neither blank nor a comment. */
struct line {
    struct span text;
    size_t number;
    size_t count; /* of its words, of which the first few are kept */
    char words[MOST_WORDS][ASTAR_MAX_NAME + 1];
};

/* Whether it has a letter that is no mark of a grid. */
static bool has_prose(struct span text) {
    for (size_t i = 0; i < text.length; i++) {
        if (isalpha((unsigned char)text.text[i]) && strchr("ABEFGOPSXsgx", text.text[i]) == NULL) {
            return true;
        }
    }
    return false;
}

static bool has_any(const struct line *line, const char *signs) {
    return strcspn(line->text.text, signs) < line->text.length;
}

/* Moves `rest` past its next line, whose words are not cut. False at the end. */
static bool pass_line(struct source *rest, struct span *text) {
    while (*rest->text != '\0') {
        *text = (struct span){rest->text, strcspn(rest->text, "\n")};
        rest->text += text->length + (rest->text[text->length] == '\n');
        rest->first_line++;
        if (strspn(text->text, " \t,;") < text->length &&
            !(separator_is_comment(text->text) && has_prose(*text))) {
            return true;
        }
    }
    return false;
}

static bool take_line(struct source *rest, struct line *line) {
    static const char gaps[] = " \t,;:=()\"";
    if (!pass_line(rest, &line->text)) {
        return false;
    }
    line->number = rest->first_line - 1;
    line->count = 0;
    const char *end = line->text.text + line->text.length;
    for (const char *at = line->text.text; (at += strspn(at, gaps)) < end; line->count++) {
        size_t length = strcspn(at, " \t,;:=()\"\n");
        if (line->count < MOST_WORDS) {
            size_t kept = length <= ASTAR_MAX_NAME ? length : 0;
            memcpy(line->words[line->count], at, kept);
            line->words[line->count][kept] = '\0';
        }
        at += length;
    }
    return true;
}

/* The words that name the start and the goal: one each on a graph, two each on a grid. */
struct ends {
    char words[2][2][ASTAR_MAX_NAME + 1];
    size_t lines[2];
    size_t filled[2];
    bool is_labeled;
};

/* `nodes` is NULL for a grid. */
static bool gather_ends(struct source text, const astar_map *nodes, struct ends *ends) {
    size_t size = nodes != NULL ? 1 : 2;
    *ends = (struct ends){.is_labeled = false};
    for (struct line line; take_line(&text, &line);) {
        size_t which = ends->filled[0] == size;
        for (size_t i = 0; i < line.count && i < MOST_WORDS; i++) {
            const char *word = line.words[i];
            uint64_t number = 0;
            enum purpose label = script_purpose((struct span){word, strlen(word)});
            if (nodes != NULL ? astar_graph_find(nodes, word) != ASTAR_NO_NODE
                              : number_parse_count(word, &number)) {
                which += which == 0 && ends->filled[0] == size;
                if (ends->filled[which] == size) {
                    return false;
                }
                memcpy(ends->words[which][ends->filled[which]++], word, strlen(word) + 1);
                ends->lines[which] = line.number;
            } else if (label == PURPOSE_START || label == PURPOSE_GOAL) {
                which = label == PURPOSE_GOAL;
                ends->is_labeled = true;
            } else {
                return false;
            }
        }
        if (line.count > MOST_WORDS || ends->filled[0] % size + ends->filled[1] % size > 0) {
            return false;
        }
    }
    return ends->filled[1] > 0 || (ends->is_labeled && ends->filled[0] > 0);
}

/* One way to part the lines into counts, rows and ends. */
struct parting {
    const struct reading *reading;
    uint64_t counts[MOST_LINES];
    size_t count_count;
    struct line count_line; /* the last of those */
    struct source body;     /* which runs on past its rows */
    size_t rows;
    struct line first_row;
    struct line last_row;
    struct source ends;
    astar_map *nodes; /* what the rows would name, if they were a graph's */
};

static bool take_counts(struct parting *parting) {
    struct line *line = &parting->count_line;
    bool are_counts = take_line(&parting->body, line) && line->count > 0 &&
                      parting->count_count + line->count <= MOST_LINES;
    for (size_t i = 0; are_counts && i < line->count; i++) {
        are_counts = *line->words[i] != '0' &&
                     number_parse_count(line->words[i], &parting->counts[parting->count_count++]);
    }
    return are_counts;
}

static const astar_map *nodes_of(struct parting *parting) {
    if (parting->nodes == NULL) {
        library_checked(astar_graph_new(&parting->nodes));
        struct source rest = parting->body;
        struct line line;
        bool is_numbered = parting->reading->asked == FORMAT_ADJACENCY;
        for (size_t row = 0; row < parting->rows && take_line(&rest, &line); row++) {
            astar_node node = 0;
            for (size_t i = 0; i < 2 && i < line.count; i++) {
                library_checked(astar_graph_add_node(
                    parting->nodes, is_numbered && i == 1 ? number_count(row).text : line.words[i],
                    &node));
            }
        }
    }
    return parting->nodes;
}

/* One count is the side of a square, or the number of rows. */
static bool counts_are_size(const struct parting *parting) {
    const uint64_t *counts = parting->counts;
    const struct line *row = &parting->first_row;
    size_t drawn = (size_t)unicode_span_width(row->text);
    size_t other = counts[counts[0] == parting->rows];
    bool has_width = other == row->count || other == drawn || other == strlen(row->words[0]);
    return parting->count_count == 1
               ? counts[0] == parting->rows
               : (counts[0] == parting->rows || counts[1] == parting->rows) && has_width;
}

/* A graph may have nodes that no edge names, unless the counts could be an edge themselves. */
static bool counts_are_graph(struct parting *parting, bool is_like_row) {
    const struct reading *reading = parting->reading;
    const uint64_t *counts = parting->counts;
    size_t words = parting->first_row.count;
    if (words < 2 || words > 3 || reading->options->wall != NULL ||
        (reading->asked != FORMAT_BY_CONTENT && reading->asked != FORMAT_EDGES) ||
        !isalnum((unsigned char)*parting->first_row.words[0]) ||
        has_any(&parting->last_row, "#%")) {
        return false;
    }
    size_t nodes = astar_map_node_count(nodes_of(parting));
    size_t edges = parting->rows;
    if (parting->count_count == 1) {
        return nodes > 2 && (counts[0] == nodes || counts[0] == edges);
    }
    if (is_like_row) {
        return edges > 1 && counts[0] == nodes && counts[1] == edges;
    }
    return (counts[0] >= nodes && counts[1] == edges) || (counts[0] == edges && counts[1] == nodes);
}

/* Under a .grid, `start: 0,0` is one of its own lines. */
static bool are_keys(struct source text) {
    bool are_all = true;
    for (struct line line; take_line(&text, &line);) {
        are_all &= line.count > 0 && header_is_key(line.words[0]) && has_any(&line, ":");
    }
    return are_all;
}

/* With no counts to go by, a line that is like the row above it is a row. */
static bool ends_fit(struct parting *parting, size_t end_lines, enum drawing_kind kind) {
    const struct line *row = &parting->last_row;
    struct source text = parting->ends;
    struct line first;
    struct ends ends;
    take_line(&text, &first);
    bool is_counted = parting->count_count > 0;
    bool is_unlike = first.count != row->count;
    if (parting->reading->asked != FORMAT_EDGES && gather_ends(parting->ends, NULL, &ends) &&
        !has_prose(row->text)) {
        return ends.is_labeled ? kind != DRAWING_GRID || !are_keys(parting->ends)
                               : is_counted || (end_lines > 1 && is_unlike);
    }
    /* A lone line of two names may be an edge that lost its cost. */
    bool is_pair = row->count > 2 && !has_any(&first, ",;\t") && !has_any(row, "#\"") &&
                   (row->count > MOST_WORDS || cells_starts_number(row->words[row->count - 1]));
    bool may_be_ends = is_counted || has_any(&first, ":=") || (is_unlike && first.count < 5);
    return kind == DRAWING_NONE && may_be_ends &&
           gather_ends(parting->ends, nodes_of(parting), &ends) &&
           (is_counted || ends.is_labeled || end_lines > 1 || is_pair);
}

static bool part(struct parting *parting, size_t end_lines, struct margins *margins) {
    const struct reading *reading = parting->reading;
    const struct line *counts = &parting->count_line;
    const struct line *row = &parting->first_row;
    bool is_like_row = counts->count == row->count &&
                       (row->count > 1 || strlen(counts->words[0]) == strlen(row->words[0]));
    bool is_size = parting->count_count > 0 && !is_like_row && counts_are_size(parting);
    bool is_graph = parting->count_count > 0 && counts_are_graph(parting, is_like_row);
    if (parting->count_count > 0 ? !is_size && !is_graph : end_lines == 0) {
        return false;
    }
    *margins =
        (struct margins){parting->body,
                         reading->asked,
                         {reading->source->name, parting->count_count > 0 ? counts->number : 0},
                         parting->ends};
    margins->body.text =
        memory_copy_span(parting->body.text, (size_t)(parting->ends.text - parting->body.text));
    enum drawing_kind kind = drawing_survey(&margins->body, reading->options->wall).kind;
    if ((kind != DRAWING_NONE && parting->count_count > 0 && !is_size) ||
        (end_lines > 0 && !ends_fit(parting, end_lines, kind))) {
        source_free(&margins->body);
        return false;
    }
    /* Three rows of three, or counts that are also the size, leave a table of numbers in doubt. */
    bool is_in_doubt = is_size && (parting->count_count > 1 || parting->rows == 3);
    margins->format = is_graph && !is_in_doubt && kind == DRAWING_NONE &&
                              cells_is_number(row->words[0]) && cells_is_number(row->words[1])
                          ? FORMAT_EDGES
                          : reading->asked;
    return true;
}

bool margins_find(const struct reading *reading, struct margins *margins) {
    struct source
        tails[MOST_LINES + 2]; /* the text from each of the last lines on, the end first */
    struct source rest = *reading->source;
    size_t lines = 0;
    tails[0] = tails[1] = tails[2] = tails[3] = rest;
    for (struct span text; pass_line(&rest, &text); lines++) {
        memmove(tails + 1, tails, sizeof tails - sizeof *tails);
        tails[0] = rest;
    }
    tails[0] = rest;
    bool is_found = false;
    for (size_t way = 0; !is_found && way < (size_t)(MOST_LINES + 1) * (MOST_LINES + 1); way++) {
        size_t count_lines = MOST_LINES - way / (MOST_LINES + 1);
        size_t end_lines = way % (MOST_LINES + 1);
        struct parting parting = {.reading = reading,
                                  .body = *reading->source,
                                  .rows = lines - count_lines - end_lines,
                                  .ends = tails[end_lines]};
        bool may_fit = lines > count_lines + end_lines;
        for (size_t i = 0; i < count_lines; i++) {
            may_fit = may_fit && take_counts(&parting);
        }
        struct source top = parting.body;
        struct source bottom = tails[end_lines + 1];
        is_found = may_fit && take_line(&top, &parting.first_row) &&
                   take_line(&bottom, &parting.last_row) && part(&parting, end_lines, margins);
        astar_map_free(parting.nodes);
    }
    return is_found;
}

static bool take_end(struct reading *reading, const struct ends *ends, size_t i) {
    enum option which = i == 0 ? OPTION_START : OPTION_GOAL;
    struct place place = {reading->source->name, ends->lines[i]};
    if (ends->filled[i] == 0 || reading_is_overridden(reading, which)) {
        return true;
    }
    struct sentence text = {""};
    sentence_add(&text, ends->words[i][0]);
    if (reading->has_names) {
        settings_add(&reading->settings, which, ends->words[i][0], place);
    } else if (build_end_cell(reading, which, ends->words[i][0], ends->words[i][1], place)) {
        sentence_add(&text, " ");
        sentence_add(&text, ends->words[i][1]);
    } else {
        return false;
    }
    NOTE(&reading->problem->notes, place, i == 0 ? MSG_MARGIN_START : MSG_MARGIN_GOAL,
         {"text", text.text});
    return true;
}

bool margins_apply(struct reading *reading, const struct margins *margins) {
    reading->problem->is_own_format = false;
    if (margins->count_place.line > 0) {
        NOTE(&reading->problem->notes, margins->count_place, MSG_MARGIN_COUNTS, NO_FILLS);
    }
    struct source text = margins->ends;
    struct line first;
    struct ends ends;
    if (!take_line(&text, &first)) {
        return true;
    }
    if (!gather_ends(margins->ends, reading->has_names ? reading->problem->map : NULL, &ends)) {
        return FAIL(reading->error, ((struct place){text.name, first.number}), MSG_MARGIN_UNFIT,
                    NO_FILLS);
    }
    return take_end(reading, &ends, 0) && take_end(reading, &ends, 1);
}
