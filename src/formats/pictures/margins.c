/*
 * The lines around a map in an exercise's input file: counts above it, and the start and the goal
 * below. A line is taken for one of these only if the map between them bears it out.
 */
#include "base/memory.h"
#include "formats/build.h"
#include "formats/scripts/script.h"
#include "text/number.h"

#include <string.h>

enum {
    MOST_COUNTS = 2,
    MOST_END_LINES = 2,
    MOST_WORDS = 6 /* as in "start 0 0 goal 4 4" */
};

/* A short line, cut into words. */
struct margin {
    char text[2 * ASTAR_MAX_NAME];
    size_t starts[MOST_WORDS];
    size_t count; /* 0 if the line has too many */
    const char *begins;
    struct place place;
};

struct margins {
    const struct source *whole;
    uint64_t counts[MOST_COUNTS];
    size_t count_count;
    struct place count_place;
    struct source body; /* from below the counts to the end */
    size_t body_lines;
    struct margin last[MOST_END_LINES + 1]; /* the last line first */
};

static struct margin cut_words(const char *line, struct place place) {
    static const char gaps[] = " \t,;:=()\"";
    struct margin margin = {.begins = line, .place = place};
    size_t length = strcspn(line, "\n");
    memcpy(margin.text, line, length < sizeof margin.text ? length : 0);
    for (char *at = margin.text; *(at += strspn(at, gaps)) != '\0';) {
        if (margin.count == MOST_WORDS) {
            margin.count = 0;
            break;
        }
        margin.starts[margin.count++] = (size_t)(at - margin.text);
        at += strcspn(at, gaps);
        if (*at != '\0') {
            *at++ = '\0';
        }
    }
    return margin;
}

static const char *word_of(const struct margin *margin, size_t index) {
    return margin->text + margin->starts[index];
}

static bool take_counts(struct margins *margins, struct margin line) {
    if (line.count == 0 || margins->count_count + line.count > MOST_COUNTS) {
        return false;
    }
    for (size_t i = 0; i < line.count; i++) {
        const char *word = word_of(&line, i);
        if (*word == '0' || !number_parse_count(word, &margins->counts[margins->count_count + i])) {
            return false;
        }
    }
    margins->count_place = margins->count_count == 0 ? line.place : margins->count_place;
    margins->count_count += line.count;
    return true;
}

static void survey(struct margins *margins, size_t most_count_lines) {
    const struct source *whole = margins->whole;
    *margins = (struct margins){.whole = whole, .body = *whole};
    struct place place = {whole->name, whole->first_line};
    for (const char *line = whole->text; *line != '\0'; place.line++) {
        size_t length = strcspn(line, "\n");
        const char *next = line + length + (line[length] == '\n');
        if (strspn(line, " \t,;") >= length) {
            line = next;
            continue;
        }
        if (margins->body_lines == 0 && most_count_lines > 0 &&
            take_counts(margins, cut_words(line, place))) {
            most_count_lines--;
            margins->body = (struct source){whole->name, (char *)next, place.line + 1};
        } else {
            margins->body_lines++;
            for (size_t i = MOST_END_LINES; i > 0; i--) {
                margins->last[i].begins = margins->last[i - 1].begins;
                margins->last[i].place = margins->last[i - 1].place;
            }
            margins->last[0].begins = line;
            margins->last[0].place = place;
        }
        line = next;
    }
    for (size_t i = 0; i <= MOST_END_LINES && i < margins->body_lines; i++) {
        margins->last[i] = cut_words(margins->last[i].begins, margins->last[i].place);
    }
}

/* One count is the side of a square, or the number of rows. */
static bool is_size(const struct margins *margins, size_t width, size_t height) {
    const uint64_t *counts = margins->counts;
    if (margins->count_count == 1) {
        return counts[0] == height;
    }
    return (counts[0] == height && counts[1] == width) ||
           (counts[0] == width && counts[1] == height);
}

/* A graph may have nodes that no edge names, but `is_strict` allows none. */
static bool counts_fit(const struct margins *margins, const struct reading *reading,
                       bool is_strict) {
    const astar_map *map = reading->problem->map;
    const uint64_t *counts = margins->counts;
    if (!reading->has_names) {
        return is_size(margins, (size_t)astar_grid_width(map), (size_t)astar_grid_height(map));
    }
    size_t nodes = astar_map_node_count(map);
    size_t edges = astar_graph_edge_count(map);
    if (margins->count_count == 1) {
        return !is_strict && (counts[0] == nodes || counts[0] == edges);
    }
    return (counts[1] == edges && (is_strict ? counts[0] == nodes : counts[0] >= nodes)) ||
           (!is_strict && counts[1] == nodes && (counts[0] == edges || counts[0] == nodes));
}

/* The words that name the start and the goal: one each on a graph, two each on a grid. */
struct ends {
    const char *words[2][2];
    struct place places[2];
    size_t filled[2];
    bool is_labeled;
};

static bool gather_ends(struct ends *ends, const struct margin *line, struct reading *reading) {
    size_t size = reading->has_names ? 1 : 2;
    size_t which = ends->filled[0] == size;
    for (size_t i = 0; i < line->count; i++) {
        const char *word = word_of(line, i);
        uint64_t number = 0;
        if (reading->has_names ? build_find(reading, word) != ASTAR_NO_NODE
                               : number_parse_count(word, &number)) {
            which += which == 0 && ends->filled[0] == size;
            if (ends->filled[which] == size) {
                return false;
            }
            ends->words[which][ends->filled[which]++] = word;
            ends->places[which] = line->place;
            continue;
        }
        enum purpose label = script_purpose((struct span){word, strlen(word)});
        if (label != PURPOSE_START && label != PURPOSE_GOAL) {
            return false;
        }
        which = label == PURPOSE_GOAL;
        ends->is_labeled = true;
    }
    return ends->filled[0] % size == 0 && ends->filled[1] % size == 0;
}

static bool find_ends(const struct margins *margins, size_t lines, struct reading *reading,
                      struct ends *ends) {
    for (size_t i = lines; i-- > 0;) {
        if (!gather_ends(ends, &margins->last[i], reading)) {
            return false;
        }
    }
    if (ends->is_labeled) {
        return ends->filled[0] + ends->filled[1] > 0;
    }
    /* With nothing else to go on, these may be a row of the map, or a row that lost a cell. */
    const struct margin *first = &margins->last[lines - 1];
    bool has_commas = strcspn(first->begins, ",;\t") < strcspn(first->begins, "\n");
    bool is_like_row =
        first->count == first[1].count || (lines == 1 && (has_commas || !reading->has_names));
    return ends->filled[1] > 0 && (margins->count_count > 0 || !is_like_row);
}

static bool take_ends(struct reading *reading, const struct ends *ends) {
    for (size_t i = 0; i < 2; i++) {
        enum option which = i == 0 ? OPTION_START : OPTION_GOAL;
        if (ends->filled[i] == 0 || reading_is_overridden(reading, which)) {
            continue;
        }
        const char *const *words = ends->words[i];
        struct sentence text = {""};
        sentence_add(&text, words[0]);
        if (reading->has_names) {
            settings_add(&reading->settings, which, words[0], ends->places[i]);
        } else if (build_end_cell(reading, which, words[0], words[1], ends->places[i])) {
            sentence_add(&text, " ");
            sentence_add(&text, words[1]);
        } else {
            return false;
        }
        NOTE(&reading->problem->notes, ends->places[i], i == 0 ? MSG_MARGIN_START : MSG_MARGIN_GOAL,
             {"text", text.text});
    }
    return true;
}

static bool read_body(const struct margins *margins, size_t end_lines, struct reading *reading) {
    struct source body = margins->body;
    size_t length = end_lines > 0 ? (size_t)(margins->last[end_lines - 1].begins - body.text)
                                  : strlen(body.text);
    body.text = memory_copy_span(body.text, length);
    bool is_read = reading_try(reading, &body, reading->asked);
    size_t rows = margins->body_lines - end_lines;
    bool is_matrix = is_size(margins, 3, rows) && (margins->count_count > 1 || rows == 3);
    if (!is_read && reading->error->message == MSG_MATRIX_OR_EDGES && margins->count_count > 0 &&
        !is_matrix) {
        is_read = reading_try(reading, &body, FORMAT_EDGES);
    }
    reading->problem->is_own_format = false;
    source_free(&body);
    return is_read;
}

enum outcome {
    UNFIT,
    REFUSED,
    READ
};

static enum outcome try_margins(const struct margins *margins, size_t end_lines,
                                struct reading *reading, bool is_strict) {
    if (margins->count_count + end_lines == 0 || end_lines >= margins->body_lines ||
        (is_strict && margins->count_count < MOST_COUNTS)) {
        return UNFIT;
    }
    for (size_t i = 0; i < end_lines; i++) {
        if (margins->last[i].count == 0) {
            return UNFIT;
        }
    }
    struct ends ends = {.is_labeled = false};
    if (!read_body(margins, end_lines, reading)) {
        /* If the counts are the map's size, then the fault is the map's own. */
        size_t rows = margins->body_lines - end_lines;
        bool is_counted = margins->count_count > 0 && margins->counts[0] == rows;
        return is_counted ? REFUSED : UNFIT;
    }
    if ((margins->count_count > 0 && !counts_fit(margins, reading, is_strict)) ||
        (end_lines > 0 && !find_ends(margins, end_lines, reading, &ends))) {
        return UNFIT;
    }
    if (margins->count_count > 0) {
        NOTE(&reading->problem->notes, margins->count_place, MSG_MARGIN_COUNTS, NO_FILLS);
    }
    return take_ends(reading, &ends) ? READ : REFUSED;
}

/* Whether the map is past a limit well before its last lines, so that no margin can save it. */
static bool is_far_too_large(const struct margins *margins, const struct diagnostic *error) {
    return (error->message == MSG_LIMIT_SIDE || error->message == MSG_LIMIT_NODES ||
            error->message == MSG_LIMIT_EDGES) &&
           error->line + MOST_COUNTS < margins->last[MOST_END_LINES].place.line;
}

bool margins_read(struct reading *reading, bool is_read) {
    struct diagnostic error = is_read ? (struct diagnostic){.line = 0} : *reading->error;
    struct margins margins = {.whole = reading->source};
    size_t counts_tried = SIZE_MAX;
    for (size_t count_lines = MOST_COUNTS + 1; counts_tried != 0 && count_lines-- > 0;) {
        survey(&margins, count_lines);
        if (!is_read && is_far_too_large(&margins, &error)) {
            break;
        }
        if (margins.count_count == counts_tried) {
            continue;
        }
        counts_tried = margins.count_count;
        for (size_t end_lines = 0; end_lines <= MOST_END_LINES; end_lines++) {
            enum outcome outcome = try_margins(&margins, end_lines, reading, is_read);
            if (outcome == READ) {
                return true;
            }
            error = outcome == REFUSED ? *reading->error : error;
        }
    }
    *reading->error = error;
    return is_read && reading_try(reading, margins.whole, reading->asked);
}
