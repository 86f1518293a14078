#include "formats/detect/margins.h"

#include "base/memory.h"
#include "formats/build.h"
#include "formats/native/header_lines.h"
#include "formats/tables/rows.h"

#include <ctype.h>
#include <stdio.h>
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

/* The line's end is among the signs, so that the search stops there. */
#define HAS_ANY(line, signs) (strcspn((line)->text.text, signs "\n") < (line)->text.length)

/* Moves `rest` past its next line, whose words are not cut. False at the end. */
static bool pass_line(struct source *rest, struct span *text) {
    while (*rest->text != '\0' && !separator_is_end(rest->text)) {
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
    line->words[0][0] = '\0';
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

enum purpose margins_label(const char *text) {
    enum purpose purpose = script_purpose((struct span){text, strcspn(text, " :")});
    return purpose <= PURPOSE_GOAL ? purpose : PURPOSE_NONE;
}

/* `nodes` is NULL for a grid. */
static bool gather_ends(struct source text, const astar_map *nodes, struct ends *ends) {
    size_t size = nodes != NULL ? 1 : 2;
    *ends = (struct ends){.is_labeled = false};
    for (struct line line; take_line(&text, &line);) {
        size_t which = ends->filled[0] == size;
        for (size_t i = 0; i < line.count && i < MOST_WORDS; i++) {
            const char *word = line.words[i];
            uint64_t number = 0;
            enum purpose label = margins_label(word);
            if (nodes != NULL ? astar_graph_find(nodes, word) != ASTAR_NO_NODE
                              : number_parse_count(word, &number)) {
                which += which == 0 && ends->filled[0] == size;
                if (ends->filled[which] == size) {
                    return false;
                }
                memcpy(ends->words[which][ends->filled[which]++], word, strlen(word) + 1);
                ends->lines[which] = line.number;
            } else if (label != PURPOSE_NONE && ends->filled[label == PURPOSE_GOAL] == 0) {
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
    /* What a look at every row shows. */
    astar_map *nodes; /* that the rows would name, if they were a graph's */
    bool has_names;   /* words that are no numbers */
    bool has_strokes; /* the . or # of a grid, where a name would be */
    bool has_costs;   /* digits other than 0 and 1 */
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

static void look_at_rows(struct parting *parting) {
    parting->nodes = names_new();
    struct source rest = parting->body;
    struct line line;
    for (size_t row = 0; row < parting->rows && take_line(&rest, &line); row++) {
        parting->has_costs |= HAS_ANY(&line, "23456789");
        for (size_t i = 0; i < 2 && i < line.count; i++) {
            bool is_numbered = i == 1 && parting->reading->asked == FORMAT_ADJACENCY;
            names_add(parting->nodes, is_numbered ? number_count(row).text : line.words[i]);
            parting->has_strokes |=
                strcmp(line.words[i], ".") == 0 || strcmp(line.words[i], "#") == 0;
            parting->has_names |= !cells_is_number(line.words[i]);
        }
    }
}

static bool is_like_row(const struct parting *parting, const struct line *line,
                        const struct line *row) {
    bool is_as_long = line->count == row->count &&
                      (row->count > 1 || strlen(line->words[0]) == strlen(row->words[0]));
    return is_as_long &&
           (parting->has_costs || !HAS_ANY(line, "23456789") || has_prose(row->text) ||
            row->count == 1 || (row->count == 2 && parting->count_count == 0));
}

/* One count is the number of rows, or of columns. */
static bool counts_are_size(const struct parting *parting, enum drawing_kind kind) {
    const uint64_t *counts = parting->counts;
    const struct line *row = &parting->first_row;
    size_t width = counts[parting->count_count > 1 && counts[0] == parting->rows];
    bool has_width = kind == DRAWING_NONE ? width == row->count
                                          : width == (size_t)unicode_span_width(row->text) ||
                                                width == strlen(row->words[0]);
    bool could_be_row = parting->rows == 1 && parting->count_line.count == 2 && row->count == 2;
    return !could_be_row && !is_like_row(parting, &parting->count_line, row) &&
           (parting->count_count == 1
                ? counts[0] == parting->rows || has_width
                : (counts[0] == parting->rows || counts[1] == parting->rows) && has_width);
}

/* A graph may have nodes that no edge names, unless the counts could be an edge themselves. */
static bool counts_are_graph(const struct parting *parting, bool has_ends) {
    const uint64_t *counts = parting->counts;
    size_t nodes = astar_map_node_count(parting->nodes);
    size_t edges = parting->rows;
    if (parting->count_count == 1) {
        return counts[0] == nodes || counts[0] == edges;
    }
    if (parting->count_line.count == parting->first_row.count && !parting->has_names && !has_ends) {
        return edges > 1 && counts[0] == nodes && counts[1] == edges;
    }
    return (counts[0] >= nodes && counts[1] == edges) || (counts[0] == edges && counts[1] == nodes);
}

/* A line that is like the row above it is a row, unless two counts leave no room for it. */
static bool ends_fit(const struct parting *parting, enum drawing_kind kind) {
    const struct line *row = &parting->last_row;
    struct source text = parting->ends;
    struct line first;
    struct line second;
    struct ends ends;
    take_line(&text, &first);
    bool is_alone = !take_line(&text, &second);
    bool is_counted = parting->count_count > 0;
    bool is_apart = !is_like_row(parting, &first, row) || HAS_ANY(&first, ":=");
    if (parting->reading->asked != FORMAT_EDGES && !has_prose(row->text) &&
        gather_ends(parting->ends, NULL, &ends)) {
        /* Under a .grid, `start: 0,0` is one of its own lines. */
        bool are_keys = kind == DRAWING_GRID && parting->reading->asked != FORMAT_MATRIX &&
                        HAS_ANY(&first, ":") && header_is_key(first.words[0]) &&
                        (is_alone || header_is_key(second.words[0]));
        return ends.is_labeled
                   ? !are_keys
                   : parting->count_count > 1 || (is_apart && (is_counted || !is_alone));
    }
    /* A lone line of two names may be an edge that lost its cost. */
    bool is_pair = !HAS_ANY(&first, ",;\t") && !HAS_ANY(row, "#\"") && row->count > 1 &&
                   (row->count > MOST_WORDS || cells_starts_number(row->words[row->count - 1]));
    bool is_numbered = parting->count_count > 1 && parting->counts[1] == parting->rows &&
                       parting->counts[0] == astar_map_node_count(parting->nodes);
    return kind == DRAWING_NONE && row->count > 1 &&
           gather_ends(parting->ends, parting->nodes, &ends) &&
           (is_numbered || (ends.is_labeled && !is_alone) ||
            (is_apart && (is_counted || ends.is_labeled || !is_alone || is_pair)));
}

static bool part(struct parting *parting, bool has_ends, struct margins *margins) {
    const struct reading *reading = parting->reading;
    bool is_counted = parting->count_count > 0;
    *margins =
        (struct margins){parting->body, reading->asked, parting->count_line.number, parting->ends};
    margins->body.text =
        memory_copy_span(parting->body.text, (size_t)(parting->ends.text - parting->body.text));
    enum drawing_kind kind = drawing_survey(&margins->body, reading->options->wall).kind;
    look_at_rows(parting);
    size_t width = parting->first_row.count;
    bool may_be_edges = kind == DRAWING_NONE && (width == 2 || width == 3) &&
                        !parting->has_strokes && reading->options->wall == NULL &&
                        (reading->asked == FORMAT_BY_CONTENT || reading->asked == FORMAT_EDGES);
    bool is_size = is_counted && counts_are_size(parting, kind);
    bool is_graph = is_counted && may_be_edges && counts_are_graph(parting, has_ends);
    bool fits = (!is_counted || is_size || is_graph) && (!has_ends || ends_fit(parting, kind));
    /* Counts that are also its whole size leave a table of numbers in doubt. */
    if (is_graph && !parting->has_names && parting->has_costs &&
        !(is_size && (parting->count_count > 1 || parting->rows == 3))) {
        margins->format = FORMAT_EDGES;
    }
    astar_map_free(parting->nodes);
    if (!fits) {
        source_free(&margins->body);
    }
    return fits;
}

/* Most files end in a row like the one above it, and this spares them a look at every row. */
static bool may_be_ends(struct source text, const struct line *row) {
    struct line line;
    struct ends ends;
    return gather_ends(text, NULL, &ends) ||
           (take_line(&text, &line) && line.count <= MOST_WORDS &&
            (line.count != row->count || margins_label(line.words[0]) != PURPOSE_NONE));
}

bool margins_find(const struct reading *reading, struct margins *margins) {
    struct source rest = *reading->source;
    struct source tails[] = {rest, rest, rest, rest}; /* below each of the last lines */
    size_t lines = 0;
    for (struct span text; pass_line(&rest, &text); lines++) {
        memmove(tails + 1, tails, sizeof tails - sizeof *tails);
        tails[0] = rest;
    }
    for (size_t count_lines = MOST_LINES + 1; count_lines-- > 0;) {
        for (size_t end_lines = MOST_LINES + 1; end_lines-- > (count_lines == 0);) {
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
            if (may_fit && take_line(&top, &parting.first_row) &&
                take_line(&bottom, &parting.last_row) &&
                (count_lines > 0 || may_be_ends(parting.ends, &parting.last_row)) &&
                part(&parting, end_lines > 0, margins)) {
                return true;
            }
        }
    }
    return false;
}

static bool take_end(struct reading *reading, const struct ends *ends, size_t i) {
    enum option which = i == 0 ? OPTION_START : OPTION_GOAL;
    struct place place = {reading->source->name, ends->lines[i]};
    if (ends->filled[i] == 0 || reading_is_overridden(reading, which)) {
        return true;
    }
    char text[sizeof ends->words[i]];
    snprintf(text, sizeof text, "%s%s%s", ends->words[i][0], reading->has_names ? "" : " ",
             ends->words[i][1]);
    if (reading->has_names) {
        settings_add(&reading->settings, which, ends->words[i][0], place);
    } else if (!build_end_cell(reading, which, ends->words[i][0], ends->words[i][1], place)) {
        return false;
    }
    NOTE(&reading->problem->notes, place, i == 0 ? MSG_MARGIN_START : MSG_MARGIN_GOAL,
         {"text", text});
    return true;
}

bool margins_apply(struct reading *reading, const struct margins *margins) {
    reading->problem->is_own_format = false;
    if (margins->count_line > 0) {
        NOTE(&reading->problem->notes, reading_line(reading, margins->count_line),
             MSG_MARGIN_COUNTS, NO_FILLS);
    }
    struct source text = margins->ends;
    struct line first;
    struct ends ends;
    if (!take_line(&text, &first)) {
        return true;
    }
    if (!gather_ends(margins->ends, reading->has_names ? reading->problem->map : NULL, &ends)) {
        return FAIL(reading->error, reading_line(reading, first.number), MSG_MARGIN_UNFIT,
                    NO_FILLS);
    }
    return take_end(reading, &ends, 0) && take_end(reading, &ends, 1);
}
